"""A view's data for the decisions that are alike in every game: a rival, and a card by hand."""

from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from starhall.effects import rivals, wording
from starhall.effects.by_hand import MOST_ADJUSTMENTS, MOST_OBJECTIONS, ByHand, Review, adjustment
from starhall.effects.events import Adjustment
from starhall.effects.running import EffectState
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary
from starhall.locale.languages import SOURCE, reading_in


class RivalQuestion(TypedDict):
    """Which of these rivals does the effect mean?"""

    step: Literal["pick-rival"]
    effect: str
    """In English, like all of a view."""
    rivals: list[int]


class HandQuestion(TypedDict):
    """A card that `player` carries out by hand, or that the acting seat is to accept."""

    step: Literal["by-hand", "by-hand-review"]
    player: int
    changes: list[Adjustment]
    """What the adjustments so far come to."""
    values: list[dict[str, int]]
    """Each seat's quantities, without those that are secret from the viewer."""
    left: int
    """How many more adjustments may be made."""
    last_try: bool
    """Whether an objection now leaves the card without effect."""


CardQuestion = RivalQuestion | HandQuestion
CardDecision = rivals.ChooseRival | ByHand | Review
"""Each has the `node` and the `source` of its effect."""


@lru_cache(maxsize=1024)
def in_english(words: Vocabulary, effect: Effect) -> str:
    """An effect for a view, which is the same whoever reads it. A board words it afresh."""
    with reading_in(SOURCE):
        return wording.phrase(words, effect)


def card_question(words: Vocabulary, state: EffectState, viewer: int | None) -> CardQuestion | None:
    """The open decision, if it is a `CardDecision`."""
    asked, script = state.decision(), state.script
    if isinstance(asked, rivals.ChooseRival):
        node = script.nodes[asked.node]
        seats = rivals.targets(state, asked.seat, node, asked.source)
        return {"step": "pick-rival", "effect": in_english(words, node.effect), "rivals": seats}
    if not isinstance(asked, ByHand | Review):
        return None
    totals: dict[tuple[int, str], int] = {}
    for whose, number, change in (adjustment(script, action) for action in asked.made):
        key = whose, script.quantities[number].name
        totals[key] = totals.get(key, 0) + change
    return {
        "step": "by-hand-review" if isinstance(asked, Review) else "by-hand",
        "player": asked.player if isinstance(asked, Review) else asked.seat,
        "changes": [
            {"whose": whose, "quantity": name, "change": change}
            for (whose, name), change in totals.items()
            if change
        ],
        "values": [
            {
                q.name: q.get(state, seat)
                for q in script.quantities
                if seat == viewer or not q.secret
            }
            for seat in range(script.seats)
        ],
        "left": MOST_ADJUSTMENTS - len(asked.made),
        "last_try": asked.objections + 1 == MOST_OBJECTIONS,
    }

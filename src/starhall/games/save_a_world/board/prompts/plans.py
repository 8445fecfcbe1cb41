"""Gestures: an action with the obvious decisions that follow it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, cast

from typing_extensions import TypedDict

from starhall.engine.events import Event
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board import amounts
from starhall.games.save_a_world.board.labels import Labels, clause
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.rules.names import TAG_GROUPS
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.rules.tags import supply
from starhall.games.save_a_world.view import View
from starhall.games.save_a_world.view.asking import Asking, Power, effects_asked, question

OUTLAYS = {kind.name for kind in (events.PLACED, events.PLAYED, *amounts.OUTLAYS)}
"""The events that bring a player nothing by themselves."""
SPARED_LAST = ("species", "boost", "action")
"""The order in which cards are given up for tags. A Species loses nothing by it."""


class Unasked(TypedDict):
    """No effect asks anything: the turn is at its end, or chance has a say."""

    step: Literal[""]


@dataclass
class Plan:
    """Actions tried on a copy of the position. `after` is unknown once chance has a say."""

    after: Perspective[View] | None
    actions: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    prefilled: bool = False

    @cached_property
    def legal(self) -> list[str]:
        """The actions that could follow."""
        return self.after.legal_names() if self.after else []

    @cached_property
    def world(self) -> WorldState:
        """A state that fits `after`, to read one public fact without the cost of a whole view."""
        assert self.after is not None
        return cast(WorldState, self.after.sample(0))

    @cached_property
    def asking(self) -> Asking | Unasked:
        """The view's `asking` after the plan."""
        is_asked = self.legal and "end turn" not in self.legal
        return (question(self.world) if is_asked else None) or Unasked(step="")

    @cached_property
    def clauses(self) -> list[str]:
        """The effects that `asking` is about, in the reader's words."""
        return [clause(effect) for effect in effects_asked(self.world)]

    @property
    def is_fruitless(self) -> bool:
        """Whether the turn would be over with nothing to show for it."""
        empty = all(event.kind in OUTLAYS or _is_void(event) for event in self.events)
        return empty and self.legal == ["end turn"]

    def then(self, action: str) -> "Plan":
        """This plan and one more action."""
        assert self.after is not None
        preview = self.after.preview([action])
        events = (*self.events, *preview.events)
        return Plan(preview.after, (*self.actions, action), events, self.prefilled)

    def completed(self) -> "Plan":
        """This plan with every obvious decision that follows."""
        plan = self
        while action := _obvious(plan):
            plan = plan.then(action)
            plan.prefilled = True
        return plan


def _is_void(event: Event) -> bool:
    """Whether it is a gain for which the mat has no room at all."""
    gain = events.GAINED.of(event) or events.RAISED.of(event) or events.TOKEN.of(event)
    return gain is not None and gain["amount"] == 0


def _obvious(plan: Plan) -> str:
    """Tokens pay before resources, and those before Ingenuity. Cards are never given up unasked."""
    asking, legal = plan.asking, plan.legal
    flips = [action for action in legal if action.startswith("flip ")]
    match asking["step"]:
        case "pay" | "pay-tags" if len(flips) == 1:
            return flips[0]
        case "pay" if all(action.startswith("pay ") for action in legal):
            return legal[0]
        case "work" if asking["project"] != "any" and len(asking["prices"]) == 1:
            return next(iter(asking["prices"]))
        case "offer" if plan.actions[0].startswith(("place ", "play ")):
            only_effect = all(event.kind in OUTLAYS for event in plan.events)
            return "accept" if only_effect and "accept" not in plan.actions else ""
    return ""


def tag_sources(labels: Labels, plan: Plan, asking: Power) -> list[tuple[str, int]]:
    """Each token and card that could power the action, with its tags, the cheapest first."""
    world, group = plan.world, TAG_GROUPS.index(asking["tag"])
    flips = [action for action in plan.legal if action.startswith("flip ")]
    cards = [labels.cards[a.partition(" ")[2]] for a in plan.legal if a.startswith("discard ")]
    cards.sort(key=lambda card: SPARED_LAST.index(card.kind))
    return [
        (action, count)
        for action in [*flips, *(f"discard {card.key}" for card in cards)]
        for count in supply(world, world.current_seat, group, world.parse_action(action))
    ]


def powered(plan: Plan, sources: list[tuple[str, int]], count: int) -> Plan:
    """Spend at least so many more tags, sparing what is not needed, and carry out the action."""
    chosen: list[tuple[str, int]] = []
    for source in sources:
        if sum(tags for _, tags in chosen) < count:
            chosen.append(source)
    for source in reversed(chosen.copy()):
        if sum(tags for _, tags in chosen) - source[1] >= count:
            chosen.remove(source)
    for action in [*(action for action, _ in chosen), "done"]:
        # The rules go on by themselves when the tags run out or reach the action's limit.
        if plan.asking["step"] == "power" and action in plan.legal:
            plan = plan.then(action)
    return plan

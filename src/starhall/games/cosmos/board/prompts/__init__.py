"""Turns the legal actions into things to click."""

from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.draft import follow, waiting
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import questions
from starhall.games.cosmos.board.labels import Labels, printed
from starhall.games.cosmos.board.prompts import cards, disk, matter, planet
from starhall.games.cosmos.board.prompts.draft import Draft, step_of
from starhall.games.cosmos.view import View
from starhall.locale import _, sentences

OFFERS: dict[str, Callable[[Draft], None]] = {
    "planet": cards.planets,
    "keep": cards.microorganisms,
    "basic": cards.levels,
    "play": cards.hand,
    "end": cards.market,
    "power": cards.power,
    "card": cards.titles,
    "deck": cards.decks,
    "option": cards.options,
    "accept": cards.offer,
    "decline": matter.refusal,
    "cell": disk.cells,
    "move": disk.moves,
    "orbit": disk.orbits,
    "pay": matter.pay,
    "fuse": matter.pay,
    "discard": matter.discard,
    "element": matter.elements,
    "trade": matter.trades,
    "improve": planet.tracks,
    "deposit": planet.layers,
    "warm": planet.temperature,
    "cool": planet.temperature,
    "invert": planet.invert,
}
"""For each verb, what puts its actions on the page."""

TURN_STEPS = ("play", "finish")
FOLDED = (
    "absorb",
    "move",
    "improve",
    "nudge",
    "change-orbit",
    "take",
    "adjust",
    "absorb-from",
    "fly",
)
"""An optional effect that begins with one of these is accepted by clicking its target."""


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat, or for an onlooker."""
    view = seen.view
    if not seen.legal_actions():
        return waiting(view, names, questions.STEPS[questions.asking_of(view)["step"]].meanwhile)

    def is_unfinished(after: View) -> bool:
        return (
            after["acting"] == view["acting"]
            and questions.asking_of(after)["step"] not in TURN_STEPS
        )

    ahead, staged = follow(seen, selection, is_unfinished)
    draft = Draft(labels, view, ahead, names, staged, selection)
    asking = draft.asking
    if (
        asking["step"] == "pick-rival"
        or asking["step"] == "by-hand"
        or asking["step"] == "by-hand-review"
    ):
        questions.PLAY.ask(draft, asking["card"])
        for rival, action in draft.offered("pick-rival").items():
            draft.spots[f"pick-{rival}"] = draft.plain(action)
        if asking["source"]:
            source = labels.source(asking["source"])
            question = sentences(
                draft.text, printed(source) if asking["step"] != "pick-rival" else ""
            )
            draft.text = _("{source}: {question}", source=source.shown_name, question=question)
    elif folded := _folded(draft):
        draft = folded
    else:
        _fill(draft)
        if "done" in draft.legal:
            is_main = questions.has_started(draft.asking)
            draft.button(questions.stopping(draft.asking), draft.act("done"), primary=is_main)
    if staged:
        draft.cancel()
    return draft.done()


def _fill(draft: Draft) -> None:
    verbs = {name.partition(" ")[0] for name in draft.legal}
    for put in dict.fromkeys(put for verb, put in OFFERS.items() if verb in verbs):
        put(draft)
    if draft.step == "improve":
        planet.other_payments(draft)
    if draft.step in TURN_STEPS or draft.step == "improve":
        planet.explain(draft)


def _folded(offer: Draft) -> Draft | None:
    if offer.step != "offer":
        return None
    preview = offer.seen.preview(["accept"])
    if preview.events or preview.after is None or step_of(preview.after) not in FOLDED:
        return None
    staged = (*offer.staged, "accept")
    draft = Draft(offer.labels, offer.shown, preview.after, offer.names, staged, offer.picked)
    draft.text = offer.text
    _fill(draft)
    draft.button(questions.stopping(offer.asking), offer.plain("decline"))
    return draft

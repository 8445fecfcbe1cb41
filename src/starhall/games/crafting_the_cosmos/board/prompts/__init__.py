"""Turns the legal actions into things to click."""

from starhall.draw import card_play
from starhall.draw.draft import follow, waiting
from starhall.draw.prompt import Prompt, Selection
from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.board.prompts import cards, crafting, energy, jobs, picking
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft, is_unfinished
from starhall.games.crafting_the_cosmos.view import View
from starhall.games.crafting_the_cosmos.view.asking import Asking
from starhall.locale import N_

CRAFTING = ("galaxy", N_("{name} is crafting."))
DECISIONS = {
    "shift": ("energy", N_("{name} is moving marbles.")),
    "draw": ("energy", N_("{name} is taking energy cards.")),
    "draw-nebula": ("energy", N_("{name} is drawing a nebula.")),
    **dict.fromkeys(("keep", "bury"), ("powers", N_("{name} is choosing a power."))),
    "discard": ("powers", N_("{name} is discarding down to the hand limit.")),
}
"""The area that each kind of decision opens, and what onlookers read."""


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat, or for an onlooker."""
    if not seen.legal_actions():
        asking = seen.view["asking"]
        assert asking is not None
        return waiting(seen.view, names, _decision(asking)[1])
    seen, staged = follow(seen, selection, lambda view: is_unfinished(view["asking"]))
    draft = Draft(labels, seen, names, staged, selection)
    _fill(draft)
    if staged:
        draft.cancel()
    draft.area = _decision(draft.asking)[0]
    return draft.done()


def _decision(asking: Asking) -> tuple[str, str]:
    if asking["kind"] == "card":
        step = asking["question"]["step"]
        return "rivals" if step == "by-hand-review" else "powers", card_play.WAITING[step]
    if asking["kind"] == "job":
        area = "energy" if asking["job"] in ("shift-black", "browse") else "galaxy"
        return area, N_("{name} is carrying out a card's effect.")
    return DECISIONS.get(asking["kind"], CRAFTING)


def _fill(draft: Draft) -> None:
    asking = draft.asking
    match asking["kind"]:
        case "shift":
            energy.shift(draft, asking)
        case "draw":
            energy.draw(draft, asking["left"])
        case "draw-nebula":
            energy.draw_nebula(draft, asking["left"])
        case "craft":
            crafting.craft(draft)
        case "move":
            picking.mover(draft, asking)
        case "colour" | "discharge" | "recolour-to":
            picking.colour(draft)
        case "pay":
            cards.pay(draft, asking["left"])
        case "discard":
            cards.discard(draft, asking["left"])
        case "option":
            cards.option(draft, asking["effect"])
        case "offer":
            cards.offer(draft, asking["effect"])
        case "keep":
            cards.keep(draft)
        case "bury":
            cards.bury(draft)
        case "job":
            jobs.job(draft, asking)
        case "card":
            jobs.card(draft, asking)
        case _:
            picking.space(draft)

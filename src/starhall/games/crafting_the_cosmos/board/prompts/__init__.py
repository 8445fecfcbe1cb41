"""Turns the legal actions into things to click."""

from starhall.draw.board import Names
from starhall.draw.draft import follow
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.board.prompts import cards, crafting, energy, picking
from starhall.games.crafting_the_cosmos.board.prompts.draft import PARTS, Draft, is_unfinished
from starhall.games.crafting_the_cosmos.view import View

DOING = {
    "shift": "shifting marbles",
    "draw": "taking energy cards",
    "draw-nebula": "choosing a nebula",
    **dict.fromkeys(("craft", *PARTS), "crafting"),
    **dict.fromkeys(("colour", "discharge", "recolour-to"), "choosing a star"),
    **dict.fromkeys(("pay", "option", "offer"), "using a power"),
    **dict.fromkeys(("keep", "bury"), "choosing a power"),
    "discard": "discarding down to the hand limit",
}


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat, or for an onlooker."""
    if not seen.legal_actions():
        asking, seat = seen.view["asking"], seen.view["acting"]
        assert asking is not None
        assert seat is not None
        return Prompt(f"{names[seat]} is {DOING[asking['kind']]}.")
    seen, staged = follow(seen, selection, lambda view: is_unfinished(view["asking"]))
    draft = Draft(labels, seen, names, staged, selection)
    _fill(draft)
    if staged:
        draft.cancel()
    return draft.done()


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
        case _:
            picking.space(draft)

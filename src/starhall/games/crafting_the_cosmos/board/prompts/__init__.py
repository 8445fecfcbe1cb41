"""Turns the legal actions into things to click."""

from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.draft import follow
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.board.prompts import cards, crafting, energy, picking
from starhall.games.crafting_the_cosmos.board.prompts.draft import PARTS, Draft, is_unfinished

STEPS: dict[str, tuple[Callable[[Draft], None], str]] = {
    "shift": (energy.shift, "shifting marbles"),
    "draw": (energy.draw, "taking energy cards"),
    "draw-nebula": (energy.draw_nebula, "choosing a nebula"),
    "craft": (crafting.craft, "crafting"),
    **dict.fromkeys(PARTS, (picking.space, "crafting")),
    "move": (picking.mover, "crafting"),
    **dict.fromkeys(("colour", "discharge", "recolour-to"), (picking.colour, "choosing a star")),
    "pay": (cards.pay, "using a power"),
    "option": (cards.option, "using a power"),
    "offer": (cards.offer, "using a power"),
    "keep": (cards.keep, "choosing a power"),
    "bury": (cards.bury, "choosing a power"),
    "discard": (cards.discard, "discarding down to the hand limit"),
}


def prompt(labels: Labels, seen: Perspective, names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat, or for an onlooker."""
    view = seen.view
    if not seen.legal_actions():
        return Prompt(f"{names[view['acting']]} is {STEPS[view['asking']['kind']][1]}.")
    seen, staged = follow(seen, selection, is_unfinished)
    draft = Draft(labels, seen, names, staged, selection)
    STEPS[draft.asking["kind"]][0](draft)
    if staged:
        draft.cancel()
    return draft.done()

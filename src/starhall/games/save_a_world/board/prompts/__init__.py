"""Turns the legal actions into things to click.

A click also makes the obvious decisions that follow it, such as the usual payment. The one word
that a selection can hold turns that off, so every other choice stays within reach.
"""

from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.prompt import Control, Prompt, Selection
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board.labels import Labels
from starhall.games.save_a_world.board.prompts import effects, turns
from starhall.games.save_a_world.board.prompts.draft import Sheet
from starhall.games.save_a_world.board.prompts.reasons import why_not

BY_HAND = "by-hand"
STEPS: dict[str, Callable[[Sheet], str]] = {
    "keep-species": turns.keep_species,
    "take-turn": turns.take_turn,
    "final-turn": turns.final_turn,
    "end-turn": turns.end_turn,
    "boost": turns.boost,
    "shuttle": turns.shuttles,
    "choose": effects.choose,
    "offer": effects.offer,
    "power": effects.power,
    "pay-tags": effects.pay_tags,
    "pay": effects.pay,
    "pay-any": effects.pay_any,
    "gain": effects.gain,
    "raise": effects.raise_baseline,
    "token": effects.token,
    "refresh": effects.refresh,
    "cube": effects.cube,
    "work": effects.work,
    "research": effects.research,
    "free-upgrade": effects.free_upgrade,
    "buy": effects.buy,
    "buy-free": effects.buy,
    "trash": effects.trash,
    "recall": effects.recall,
}


def prompt(labels: Labels, seen: Perspective, names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat. Others learn only whose turn it is, as a Boost moment is secret."""
    view = seen.view
    name = names[view["acting"]]
    if not seen.legal_actions():
        doing = "choosing a Species" if view["phase"] == "set-up" else "taking a turn"
        return Prompt(f"{name} is {doing}.")
    sheet = Sheet(labels, seen, names, BY_HAND in selection)
    text = STEPS[sheet.asking["step"]](sheet)
    if sheet.by_hand:
        sheet.button("Fill in for me", Control("Let a click make the usual payment and steps."))
    elif sheet.prefills:
        hint = "Fill in nothing after your next click, so that you choose each payment and step."
        sheet.button("Step by step", Control(hint, select=(BY_HAND,)))
    cause = sheet.asking["cause"]
    source = f" ({labels.cause(cause).name})" if cause else ""
    text = f"{name}{source}: {text}"
    return Prompt(text, sheet.buttons, sheet.choices, sheet.spots, why_not=why_not(sheet))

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
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.board.prompts.reasons import why_not
from starhall.games.save_a_world.view import View

BY_HAND = "by-hand"
STEPS: dict[str, Callable[[Draft], str]] = {
    "keep-species": turns.keep_species,
    "take-turn": turns.take_turn,
    "final-turn": turns.final_turn,
    "end-turn": turns.end_turn,
    "boost": turns.boost,
    "shuttle": turns.shuttles,
    "trash": effects.trash,
    "recall": effects.recall,
}
"""The decisions whose prompts need no particulars."""


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat. Others learn only whose turn it is, as a Boost moment is secret."""
    view = seen.view
    assert view["acting"] is not None
    name = names[view["acting"]]
    if not seen.legal_actions():
        doing = "choosing a Species" if view["phase"] == "set-up" else "taking a turn"
        return Prompt(f"{name} is {doing}.")
    draft = Draft(labels, seen, names, BY_HAND in selection)
    text = _ask(draft)
    if draft.by_hand:
        draft.button("Fill in for me", Control("Let a click make the usual payment and steps."))
    elif draft.prefills:
        hint = "Fill in nothing after your next click, so that you choose each payment and step."
        draft.button("Step by step", Control(hint, select=(BY_HAND,)))
    cause = draft.asking["cause"]
    source = f" ({labels.cause(cause).name})" if cause else ""
    text = f"{name}{source}: {text}"
    return Prompt(text, draft.buttons, draft.choices, draft.spots, why_not=why_not(draft))


def _ask(draft: Draft) -> str:
    """Add the decision's controls, and return its sentence."""
    asking = draft.asking
    match asking["step"]:
        case "choose":
            return effects.choose(draft, asking)
        case "offer":
            return effects.offer(draft, asking)
        case "power":
            return effects.power(draft, asking)
        case "pay-tags":
            return effects.pay_tags(draft, asking)
        case "pay":
            return effects.pay(draft, asking)
        case "pay-any" | "gain" | "raise" | "token" | "refresh":
            return effects.pick(draft, asking)
        case "cube":
            return effects.cube(draft, asking)
        case "work":
            return effects.work(draft, asking)
        case "research":
            return effects.research(draft, asking)
        case "free-upgrade":
            return effects.free_upgrade(draft, asking)
        case "buy" | "buy-free":
            return effects.buy(draft, asking)
    return STEPS[asking["step"]](draft)

"""Turns the legal actions into things to click.

A click also makes the obvious decisions that follow it, such as the usual payment. The one word
that a selection can hold turns that off, so every other choice stays within reach.
"""

from collections.abc import Callable

from starhall.draw.draft import waiting
from starhall.draw.prompt import Prompt, Selection
from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board.labels import CARD_PLAY, Labels
from starhall.games.save_a_world.board.prompts import effects, selecting, turns
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.board.prompts.reasons import why_not
from starhall.games.save_a_world.view import View
from starhall.locale import N_, _, sentences

BY_HAND = "by-hand"
STEPS: dict[str, Callable[[Draft], str]] = {
    "keep-species": turns.keep_species,
    "take-turn": turns.take_turn,
    "final-turn": turns.final_turn,
    "end-turn": turns.end_turn,
    "boost": turns.boost,
    "interject": turns.interject,
    "shuttle": turns.shuttle,
    "choose": effects.choose,
    "offer": effects.offer,
    "trash": effects.trash,
    "recall": effects.recall,
}
"""The decisions whose prompts need no particulars."""


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat. Others learn only whose turn it is, as a Boost moment is secret."""
    if not seen.legal_actions():
        if seen.view["phase"] == "set-up":
            return waiting(seen.view, names, N_("{name} is choosing a Species."))
        if seen.view["active"] != seen.view["acting"]:
            return waiting(seen.view, names, N_("{name} is deciding on a card's effect."))
        return waiting(seen.view, names, N_("{name} is taking a turn."))
    draft = Draft(labels, seen, names, BY_HAND in selection, selection)
    draft.text = _ask(draft)
    if cause := draft.asking["cause"]:
        draft.text = _("{cause}: {prompt}", cause=labels.cause(cause), prompt=draft.text)
    if draft.asking["step"] == "card":
        return draft.done()
    if draft.by_hand:
        hint = _("Let a click make the usual payment and take the usual steps.")
        draft.button(_("Quick play"), draft.select(hint, ()))
    elif draft.prefills:
        hint = _("Choose each payment and step of your next move yourself.")
        draft.button(_("Manual play"), draft.select(hint, (BY_HAND,)))
    draft.why_not = why_not(draft)
    return draft.done()


def _ask(draft: Draft) -> str:
    """Add the decision's controls, and return its sentence."""
    asking = draft.asking
    match asking["step"]:
        case "card":
            CARD_PLAY.ask(draft, asking["question"])
            if asking["question"]["step"] == "pick-rival" or not asking["cause"]:
                return draft.text
            return sentences(draft.labels.face(asking["cause"]).printed, draft.text)
        case "select":
            return selecting.select(draft, asking)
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

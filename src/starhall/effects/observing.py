"""The part of an observation that the games with effects share."""

from typing import Final

from starhall.effects.by_hand import ByHand, Review
from starhall.effects.rivals import ChooseRival
from starhall.effects.running import Choose, EffectState, Offer
from starhall.effects.script import UNDECLARED, Script
from starhall.engine.observation import Axis, Sheet, numbered

NODE_BITS: Final = numbered(16)


def decisions(script: Script) -> list[type]:
    """The kinds of decision that the notation itself can ask with this script."""
    found: list[type] = [Choose, Offer]
    if script.rival.start != UNDECLARED:
        found.append(ChooseRival)
    if script.hand_done != UNDECLARED:
        found.extend([ByHand, Review])
    return found


def write_uses(state: EffectState, sheet: Sheet, seat: int, sources: Axis) -> None:
    """How often a seat has used each source's limited effects."""
    sheet.zeros("uses", sources)
    sheet.explain("How often the player has used each source's limited effects in this period.")
    for use in state.uses:
        if use.seat == seat:
            sheet.add(use.source)


def write_effect(sheet: Sheet, sources: Axis, source: int) -> None:
    """Which effect is asking. `source` is that of a decision of the game's own."""
    asked = sheet.asked
    node = 0
    if isinstance(asked, (Choose, Offer, ChooseRival, ByHand, Review)):  # A tuple compiles best.
        node, source = asked.node + 1, asked.source
    sheet.choice("source", sources, source)
    sheet.explain("The card, power or place whose effect asks, if one does.")
    sheet.bits("clause", NODE_BITS, node)
    sheet.explain("In binary, lowest bit first, the number of the `or` or `may` that asks.")
    sheet.number("times", asked.times if isinstance(asked, Offer) else 0, 3)
    sheet.explain("How many more times the optional effect is on offer.")

"""What one seat may know, built up from nothing. Pages and observations come from this alone."""

from typing_extensions import TypedDict

from starhall.kit import CommonView, knows
from wreck_divers.rules import Wreck


class OwnView(TypedDict):
    round: int
    row: list[str]
    dice: list[int]
    hauls: list[list[str]]
    contracts: list[list[str]]


class View(CommonView, OwnView):
    """Starhall adds the scores, the winners and who is to act."""


def view(state: Wreck, seat: int | None) -> OwnView:
    """The game's own fields, which share no list with the state."""
    return {
        "round": max(state.turns - 2, 0) // state.game.num_seats + 1,
        "row": state.row.copy(),
        "dice": state.dice.copy(),
        "hauls": [haul.copy() for haul in state.hauls],
        "contracts": [
            [hand.source.names[c.face] for c in hand if state.is_over or knows(c.known, seat)]
            for hand in state.contracts
        ],
    }

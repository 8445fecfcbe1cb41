"""What one seat may know, built up from nothing. Pages and observations come from this alone."""

from typing import Any

from starhall.kit import knows
from wreck_divers.rules import Wreck


def view(state: Wreck, seat: int | None) -> dict[str, Any]:
    """The game's own fields. Starhall adds the scores, the winners and who is to act."""
    ids, contract_ids = state.rules.cargo_ids.names, state.rules.contract_ids.names
    return {
        "round": max(state.turns - 2, 0) // state.rules.num_seats + 1,
        "row": [ids[card] for card in state.row],
        "dice": state.dice.copy(),
        "hauls": [[ids[card] for card in haul] for haul in state.hauls],
        "contracts": [
            [contract_ids[card.face] for card in hand if state.is_over or knows(card.known, seat)]
            for hand in state.contracts
        ],
    }

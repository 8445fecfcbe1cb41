"""The board as text or as a picture, for the environments' `render`."""

from typing import Any

from starhall.draw.board import board_for
from starhall.draw.embedding import seat_names
from starhall.engine.state import State
from starhall.rl.extra import needing

RENDER_MODES = ("ansi", "human", "rgb_array")


def as_text(state: State, seat: int | None) -> str:
    """The board as the terminal shows it to a seat or a spectator."""
    game = state.game
    return board_for(game).text(state.seen_by(seat).view, seat_names(game.num_seats))


def rendered(state: State, seat: int | None, mode: str | None) -> Any:
    """The board, returned or printed as the mode says."""
    if mode == "rgb_array":
        return needing("picture").picture(state, seat)
    if mode == "human":
        print(as_text(state, seat))
    return as_text(state, seat) if mode == "ansi" else None

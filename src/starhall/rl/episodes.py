"""What the environments share: rewards, rendering and the checks of their arguments."""

from collections.abc import Sequence

from starhall.draw.board import board_for
from starhall.draw.embedding import seat_names
from starhall.engine.errors import SetupError, unknown
from starhall.engine.state import State

REWARDS = ("result", "score")
RENDER_MODES = ("ansi", "human")
NOT_STARTED = "Call reset() first."


def one_of(kind: str, value: str, known: Sequence[str]) -> str:
    """The value, if it is a known one."""
    if value not in known:
        raise SetupError(unknown(kind, value, known))
    return value


def results(state: State) -> list[float]:
    """Each seat's result, and 0 until the end. A team gets 1 or -1. Among rivals a sole winner
    gets 1 and the others share -1; joint winners pool what their places would get."""
    seats, winners = state.game.num_seats, state.winners()
    if not state.is_over:
        return [0.0] * seats
    if state.game.is_team or seats == 1:
        return [1.0 if winners else -1.0] * seats
    shares = [seats / len(winners) if seat in winners else 0.0 for seat in range(seats)]
    return [(share - 1) / (seats - 1) for share in shares]


def as_text(state: State, seat: int | None) -> str:
    """The board as the terminal shows it to a seat or a spectator."""
    game = state.game
    return board_for(game).text(state.seen_by(seat).view, seat_names(game.num_seats))


def rendered(state: State, seat: int | None, mode: str | None) -> str | None:
    """The board as text, returned or printed as the mode says."""
    if mode == "human":
        print(as_text(state, seat))
    return as_text(state, seat) if mode == "ansi" else None

"""A table's past, step by step, as one seat or a spectator saw it."""

from starhall.draw.board import board_for
from starhall.engine.audience import EVERYONE
from starhall.engine.events import events_seen_by
from starhall.records.match import Match
from starhall.records.moves import Move
from starhall.table.errors import Forbidden, NotFound
from starhall.table.play.room import Room
from starhall.table.play.scene import Line, Scene, closing, scenes_of, tell


class Replay:
    """A step is a move. Those that the viewer never learned of are left out, even of the count."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self.match = match
        self.names = [player.name for player in match.players]
        self.seat = seat
        self.board = board_for(match.game)
        self.steps = [at for at, move in enumerate(match.moves) if self._shows(move)]

    def _shows(self, move: Move) -> bool:
        return move.seat in (None, self.seat) or bool(events_seen_by(move.events, self.seat))

    def lines(self, step: int) -> list[Line]:
        """A step's lines of the log."""
        events = self.match.moves[self.steps[step]].events
        lines = tell(self.board, self.names, events_seen_by(events, self.seat), for_page=True)
        return lines + closing(self.match) if step == len(self.steps) - 1 else lines

    def scenes(self, step: int) -> list[Scene]:
        """The frames of a step."""
        if not 0 <= step < len(self.steps):
            raise NotFound(f"There is no such step. Steps run from 0 to {len(self.steps) - 1}.")
        frames = self.match.frames(self.steps[step])
        return scenes_of(self.match, frames, is_latest=step == len(self.steps) - 1)


def may_see(room: Room, holder: str) -> list[int]:
    """The seats whose eyes a key may look through: its own, and all once the game is over."""
    return list(range(len(room.row.seats))) if room.row.result else room.seats_of(holder)


def may_show(room: Room, holder: str) -> list[int]:
    """The same for a page with no cover. At a shared screen, anyone may be looking."""
    seats = may_see(room, holder)
    return seats if room.row.result or len(seats) == 1 else []


def check_page_sight(room: Room, holder: str, seat: int | None) -> None:
    """Refuse to show a seat's view where another player could see it."""
    check_sight(room, holder, seat)
    if seat is not None and seat not in may_show(room, holder):
        raise Forbidden("Several people share this screen, so their views open when the game ends.")


def check_sight(room: Room, holder: str, seat: int | None) -> None:
    """Refuse a look through another seat's eyes."""
    if seat is not None and seat not in may_see(room, holder):
        raise Forbidden("You do not hold that seat.")


def holds_secrets(match: Match) -> bool:
    """Whether the record shows anything that a spectator may not know."""
    return any(
        move.secret
        or any(outcome.audience != EVERYONE for outcome in move.outcomes)
        or any(event.audience != EVERYONE for event in move.events)
        for move in match.moves
    )

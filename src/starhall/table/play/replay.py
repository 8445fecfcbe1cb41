"""A table's past, step by step, as one seat or a spectator saw it."""

from starhall.draw.board import board_for
from starhall.draw.readers import for_reader, reader_of
from starhall.engine.audience import EVERYONE
from starhall.engine.events import events_seen_by
from starhall.locale import _
from starhall.records.match import Match
from starhall.records.moves import Move
from starhall.records.players import shown_name
from starhall.table.errors import Forbidden, NotFound
from starhall.table.play.log import PageLog, Sent, api_lines, closing, seen_in
from starhall.table.play.room import Room
from starhall.table.play.scene import Scene, scenes_of


class Replay:
    """A step is a move. Those that the viewer never learned of are left out, even of the count."""

    def __init__(self, match: Match, seat: int | None, reader: int | None) -> None:
        """`reader` is the seat that the log calls "you"."""
        self.match = match
        self.names = for_reader([shown_name(player.name) for player in match.players], reader)
        self.seat = seat
        self.board = board_for(match.game)
        self.steps = [at for at, move in enumerate(match.moves) if self._shows(move)]

    def _shows(self, move: Move) -> bool:
        return move.seat in (None, self.seat) or bool(events_seen_by(move.events, self.seat))

    def lines(self, step: int) -> list[Sent]:
        """A step's lines of the API's log."""
        lines = api_lines(self.board, self.names, [self.match.moves[self.steps[step]]], self.seat)
        return lines + closing(self.match) if step == len(self.steps) - 1 else lines

    def page_lines(self) -> list[list[Sent]]:
        """What each step adds to a page's log."""
        log = PageLog(self.board, self.names)
        lines = [log.add(seen_in([self.match.moves[at]], self.seat)) for at in self.steps]
        lines[-1] += closing(self.match, reader_of(self.names))
        return lines

    def told_scenes(self, step: int) -> list[tuple[Scene, list[Sent]]]:
        """The frames of a step, with what each adds to a page's log."""
        scenes = self.scenes(step)
        past = seen_in(self.match.moves[: self.steps[step]], self.seat)
        log = PageLog(self.board, self.names, past)
        last = closing(self.match, reader_of(self.names))
        return [
            (scene, log.add(scene.events(self.seat)) + (last if scene.ends_game else []))
            for scene in scenes
        ]

    def scenes(self, step: int) -> list[Scene]:
        """The frames of a step."""
        if not 0 <= step < len(self.steps):
            raise NotFound(
                _("There is no such step. Steps run from 0 to {last}.", last=len(self.steps) - 1)
            )
        frames = self.match.frames(self.steps[step])
        return scenes_of(self.match, frames, is_latest=step == len(self.steps) - 1)


def reader_at(room: Room, holder: str, seat: int | None) -> int | None:
    """The seat that is "you" in a log of what `seat` knows: a key's own, if it has no other."""
    return seat if room.seats_of(holder) == [seat] else None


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
        raise Forbidden(
            _("Several people share this screen, so their views open when the game ends.")
        )


def check_sight(room: Room, holder: str, seat: int | None) -> None:
    """Refuse a look through another seat's eyes."""
    if seat is not None and seat not in may_see(room, holder):
        raise Forbidden(_("You do not hold that seat."))


def holds_secrets(match: Match) -> bool:
    """Whether the record shows anything that a spectator may not know."""
    return any(
        move.secret
        or any(outcome.audience != EVERYONE for outcome in move.outcomes)
        or any(event.audience != EVERYONE for event in move.events)
        for move in match.moves
    )

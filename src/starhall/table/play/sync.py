"""Keeps a table's row in step with its match: whose turn it is, and how it ended."""

import copy
import time
from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from starhall.bots import USUAL_BOT, bot_names
from starhall.engine.errors import StarhallError
from starhall.engine.journal import Frame
from starhall.locale import _, capital
from starhall.records import history, record
from starhall.records.history import Inconsistent
from starhall.records.match import Match
from starhall.records.players import Player
from starhall.table.errors import Damaged
from starhall.table.keys import new_code
from starhall.table.play.ratings import places
from starhall.table.storage.columns import pack_digest
from starhall.table.storage.rows import Ending, Seat, Stored, TableRow


def players_of(seats: Sequence[Seat]) -> list[Player]:
    """The seats as a record names them."""
    return [
        Player(
            name=seat.name,
            bot=seat.bot if seat.kind == "bot" else None,
            resigned=seat.resigned,
            timed_out=seat.timed_out,
            unmarked_bot_moves=seat.unmarked_bot_moves,
        )
        for seat in seats
    ]


def seats_for(match: Match) -> list[Seat]:
    """A match's players as seats. A person takes over from a bot that is not installed here."""
    seats = []
    for player in match.players:
        level = (player.bot or "").partition(":")[0]
        seat = Seat(player.name, "person", unmarked_bot_moves=player.unmarked_bot_moves)
        if level in bot_names() or (level and match.result()):
            seat = Seat(player.name, "bot", level)
        seat = replace(seat, timed_out=player.timed_out, replaced=player.timed_out == "replaced")
        seats.append(resigned(seat) if player.resigned else seat)
    return seats


def resigned(seat: Seat) -> Seat:
    """The seat once it is given up. A bot plays it out if the others play on."""
    return replace(seat, bot=seat.bot or USUAL_BOT, resigned=True)


def match_of(stored: Stored) -> Match:
    """A stored table as a match whose moves begin at the row's base."""
    row = stored.row
    ending = row.result and {"scores": row.result.scores, "winners": row.result.winners}
    try:
        header = record.Header.model_validate(
            {
                "format": record.FORMAT,
                "version": record.VERSION,
                "game": row.game,
                "rules_version": row.rules_version,
                "options": row.options,
                "players": [vars(player) for player in players_of(row.seats)],
                "result": ending,
                "pack": stored.pack,
            }
        )
        moves = stored.moves[row.base - row.length :]
        return Match.from_checked(record.Record(header, moves), trusted=True)
    except ValidationError as error:
        raise Damaged(_("Its seats or options cannot be read.")) from error
    except Inconsistent as error:
        misfit = _("Move {number} does not fit.", number=row.base + error.move)
        raise Damaged(misfit, f"{capital(error.cause).rstrip('.')}.") from error


def fork(match: Match) -> Match:
    """A match to change, while the first stays as it is until the change has been stored."""
    twin = copy.copy(match)
    twin.moves = list(match.moves)
    return twin


def followed(
    match: Match, row: TableRow, grown: Stored, *, frames: bool
) -> tuple[Match, list[Frame]] | None:
    """The match of a row after the moves that another process has added, and their frames.

    None if they do not simply follow, which only loading the table can mend or explain.
    """
    if row.base + len(match.moves) != row.length:
        return None
    match, shown = fork(match), list[Frame]()
    for move in grown.moves:
        try:
            played = history.replay(match.state, move, frames=frames)
        except StarhallError:
            return None
        if played.move.events != move.events:
            return None
        match.accept(replace(played, move=move))
        shown += played.frames
    del match.moves[: grown.row.base - row.base]
    return match, shown


def first_row(match: Match, seats: tuple[Seat, ...], online: bool, owned: bool) -> TableRow:
    """The row of a new table, which may begin with a match that is under way."""
    row = TableRow(
        id=new_code(),
        game=match.game.name,
        rules_version=match.rules_version,
        options=match.game.options,
        pack=pack_digest(match.game.setup.pack),
        seats=seats,
        invite=new_code() if online else "",
        owned=owned,
    )
    return advanced(row, fork(match))


def advanced(row: TableRow, match: Match) -> TableRow:
    """The row after a change to the match, whose moves begin at `row.base`.

    The match forgets the moves that undo cannot reach, so memory does not grow with a game.
    """
    moves = match.moves
    length = row.base + len(moves)
    barrier = next((at for at in range(len(moves) - 1, -1, -1) if moves[at].final), 0)
    spare = history.last_snapshot(moves, barrier + 1) or 0
    del moves[:spare]
    return settled(replace(row, length=length, base=row.base + spare, position=new_code()), match)


def settled(row: TableRow, match: Match) -> TableRow:
    """The row with all that follows from its seats and the position."""
    may_end = match.state.is_over or any(seat.resigned or seat.timed_out for seat in row.seats)
    ending = row.result or (_ending(seated(match, row), row) if may_end else None)
    if row.gathering and not any(seat.kind == "open" and not seat.bot for seat in row.seats):
        seats = tuple(replace(seat, seen_by=()) for seat in row.seats)
        row = replace(row, gathering=False, seats=seats)
    acting = None if ending or row.gathering else match.state.current_seat
    bot_due = acting is not None and row.seats[acting].bot is not None
    return replace(row, result=ending, acting=acting, bot_due=bot_due, updated=time.time())


def seated(match: Match, row: TableRow) -> Match:
    """The match with the row's players."""
    twin = copy.copy(match)
    twin.players = players_of(row.seats)
    return twin


def _ending(match: Match, row: TableRow) -> Ending | None:
    result, seats = match.result(), row.seats
    if result is None:
        return None
    return Ending(
        result.scores,
        result.winners,
        resigned=result.resigned,
        timed_out=sorted(result.lost_on_time + result.replaced_on_time),
        replaced=[number for number, seat in enumerate(seats) if seat.replaced],
        places=places(match.state, seats, result.winners) if row.rated else None,
    )

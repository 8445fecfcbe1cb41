"""Keeps a table's row in step with its match: whose turn it is, and how it ended."""

import copy
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from starhall.draw.board import board_for
from starhall.draw.words import listed
from starhall.engine import history, record
from starhall.engine.match import Match
from starhall.engine.players import Player
from starhall.table.keys import new_code
from starhall.table.storage.queries import pack_digest
from starhall.table.storage.rows import Result, Seat, TableRow


def players_of(row: TableRow) -> list[Player]:
    """The seats as a record names them."""
    return [Player(name=s.name, bot=s.bot if s.kind == "bot" else None) for s in row.seats]


def record_of(row: TableRow, pack: dict[str, Any], moves: list[dict[str, Any]]) -> dict[str, Any]:
    """A stored table in the record format."""
    return {
        "format": record.FORMAT,
        "version": record.VERSION,
        "game": row.game,
        "rules_version": row.rules_version,
        "options": row.options,
        "players": [player.model_dump() for player in players_of(row)],
        "pack": pack,
        "moves": moves,
    }


def fork(match: Match) -> Match:
    """A match to change, while the first stays as it is until the change has been stored."""
    twin = copy.copy(match)
    twin.moves = list(match.moves)
    return twin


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
    result = row.result or _result(row, match)
    acting = None if result else match.state.current_seat
    bot_due = acting is not None and row.seats[acting].bot is not None
    return replace(row, result=result, acting=acting, bot_due=bot_due, updated=time.time())


def _result(row: TableRow, match: Match) -> Result | None:
    state = match.state
    playing = [number for number, seat in enumerate(row.seats) if not seat.resigned]
    resigned = _listed([seat for seat in row.seats if seat.resigned])
    if state.is_over:
        scores, winners = state.scores(), state.winners()
        verdict = board_for(match.game).verdict(state.seen_by(None).view, row.names)
        if not match.game.is_team and not set(winners) <= set(playing):
            best = max(scores[number] for number in playing)
            winners = [number for number in winners if number in playing] or [
                number for number in playing if scores[number] == best
            ]
            heirs = _listed([row.seats[number] for number in winners])
            verdict += f" But {resigned} had resigned, so the win goes to {heirs}."
        return Result(scores, winners, verdict)
    if not resigned:
        return None
    if len(playing) == 1 and not match.game.is_team:
        return Result(
            state.scores(), playing, f"{resigned} resigned. {row.names[playing[0]]} wins."
        )
    if all(row.seats[number].kind == "bot" for number in playing):
        return Result(state.scores(), [], f"{resigned} resigned.")
    return None


def _listed(seats: Sequence[Seat]) -> str:
    return listed(seat.name for seat in seats)

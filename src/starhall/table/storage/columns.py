"""Turns tables, moves and packs into columns and back, and names what is damaged."""

import hashlib
import json
import zlib
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import JSON, Row, Text, cast

from starhall.engine.events import DAMAGED, Event
from starhall.locale import _
from starhall.records.moves import Move
from starhall.records.record import move_from_dict, move_to_dict
from starhall.table.errors import Damaged
from starhall.table.storage.rows import Announcement, ChatLine, TableRow
from starhall.table.storage.schema import moves, tables

Found = Row[*tuple[Any, ...]]

_JSON_COLUMNS = [column.name for column in tables.c if isinstance(column.type, JSON)]
# JSON is read as text, so that one damaged row cannot fail a query for many.
ROW_COLUMNS = [
    cast(column, Text).label(column.name) if column.name in _JSON_COLUMNS else column
    for column in tables.c
]
MOVE_COLUMNS = [moves.c.number, cast(moves.c.content, Text).label("content"), moves.c.checksum]
_ROW = TypeAdapter(TableRow)
_ANNOUNCEMENT = TypeAdapter(Announcement)


def compact(value: object) -> str:
    """JSON as the database holds it."""
    return json.dumps(value, separators=(",", ":"))


def pack_digest(pack: dict[str, Any]) -> str:
    """The name under which a pack's content is stored once for all tables."""
    return hashlib.sha256(compact(pack).encode()).hexdigest()


def read_pack(content: str, digest: str) -> dict[str, Any]:
    """A stored pack, which must still be the one that its digest names."""
    if hashlib.sha256(str(content).encode()).hexdigest() != digest:
        raise Damaged(_("Its pack is not as it was stored."))
    pack: dict[str, Any] = json.loads(content)
    return pack


def move_columns(table_id: str, number: int, move: Move) -> dict[str, Any]:
    """A row of `moves`."""
    content = compact(move_to_dict(move))
    checksum = zlib.crc32(content.encode())
    return {"table_id": table_id, "number": number, "content": content, "checksum": checksum}


def read_move(found: Found | None, number: int) -> Move:
    """The move in a row of `MOVE_COLUMNS`."""
    if found is None:
        raise Damaged(_("Move {number} is missing.", number=number))
    if found.checksum not in (None, zlib.crc32(found.content.encode())):
        raise Damaged(_("Move {number} is not as it was stored.", number=number))
    try:
        return move_from_dict(json.loads(found.content), number)
    except ValueError as error:
        raise Damaged(_("Move {number} cannot be read.", number=number)) from error


def read_move_or_gap(found: Found | None, number: int) -> Move:
    """The same for a log, which goes on past a damaged move."""
    try:
        return read_move(found, number)
    except Damaged:
        return Move(None, [], [], [Event(DAMAGED)], None, secret=False, final=True)


def line_columns(table_id: str, line: ChatLine) -> dict[str, Any]:
    """A row of `chat`."""
    facts = line.announcement and compact(vars(line.announcement))
    return vars(line) | {"table_id": table_id, "announcement": facts}


def read_line(found: Found) -> ChatLine:
    """The line in a row of `chat`. A damaged announcement is blank, and locks no table."""
    facts = None
    if found.announcement:
        with suppress(ValueError):
            facts = _ANNOUNCEMENT.validate_json(found.announcement)
    return ChatLine(found.number, found.seat, found.name, found.text, facts)


def row_columns(row: TableRow) -> dict[str, Any]:
    """A row of `tables`."""
    return vars(row) | {
        "seats": [vars(seat) for seat in row.seats],
        "result": row.result and asdict(row.result),
        "terms": row.terms and vars(row.terms),
        "finished": row.result is not None,
        "clock": row.clock and asdict(row.clock),
        "alarm": row.clock and row.clock.alarm,
    }


def read_row(found: Found) -> TableRow:
    """The table in a row of `ROW_COLUMNS`."""
    values = found._asdict()
    try:
        values |= {name: json.loads(values[name] or "null") for name in _JSON_COLUMNS}
        return _ROW.validate_python(values)
    except ValueError as error:
        raise Damaged(_("Its seats, options or result cannot be read.")) from error


def read_row_or_stub(found: Found) -> TableRow:
    """The same for a list, where a damaged table has no seats and can still be deleted."""
    try:
        return read_row(found)
    except Damaged:
        return TableRow(found.id, found.game, 0, {}, "", (), "", found.owned, updated=found.updated)

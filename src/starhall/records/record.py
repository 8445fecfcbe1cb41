"""The record format: versioned JSON of a game's setup and moves."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from starhall.engine.audience import EVERYONE
from starhall.engine.chance import Outcome
from starhall.engine.errors import RecordError, quote
from starhall.engine.events import Event
from starhall.engine.journal import Snapshot
from starhall.locale import N_, _, formats
from starhall.records.moves import Move
from starhall.records.players import MOST_NAME, Player, mended_names
from starhall.records.result import Result
from starhall.records.validation import cause_of
from starhall.system.text import decode

FORMAT = "starhall-record"
VERSION = 3
VERSION_WITHOUT_CLOCKS = 2
"""A record states this where it can, so that an older Starhall opens it."""
MOST_BYTES = 16 * 2**20
MOST_MOVES = 20_000
MOST_EVENTS = 300_000
MOST_VALUES = 200_000
"""In one move, and in all that is not moves. Checking junk costs far more than counting it."""


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Event(_Strict):
    kind: str
    seat: int | None = None
    facts: dict[str, Any] = {}
    origin: str = ""
    target: str = ""
    secret: dict[str, Any] = {}
    audience: int = EVERYONE
    hidden: bool = False


class _SecretOutcome(_Strict):
    name: str
    audience: int


class _Snapshot(_Strict):
    state: dict[str, Any]
    drawn: Annotated[int, Field(ge=0)]


class _Move(_Strict):
    seat: int | None = None
    actions: list[str] = []
    outcomes: list[str | _SecretOutcome] = []
    events: list[_Event] = []
    snapshot: _Snapshot | None = None
    secret: bool = False
    final: bool = False
    bot: Annotated[str, Field(max_length=200)] | None = None


class _Player(Player):
    name: Annotated[str, Field(max_length=MOST_NAME)]


class _Result(_Strict):
    scores: list[int]
    winners: list[int]


class Header(_Strict):
    """A record without its moves. Version 2 added resignations and the result, and 3 time-outs."""

    format: str
    version: Annotated[int, Field(ge=1)]
    game: str
    rules_version: Annotated[int, Field(ge=1)]
    options: dict[str, bool | int | str]
    players: Annotated[list[_Player], Field(max_length=64)]
    result: _Result | None = None
    pack: dict[str, Any]
    pack_order: dict[str, list[str]] = {}


@dataclass(frozen=True)
class Record:
    """A record whose shape has been checked. Whether its moves agree is for `Match` to say."""

    header: Header
    moves: list[Move]

    def players(self) -> list[Player]:
        """The players, under names that pass the check."""
        stored = self.header.players
        names = mended_names(player.name for player in stored)
        return [
            Player.model_validate(vars(player) | {"name": name})
            for player, name in zip(stored, names, strict=True)
        ]

    def result(self) -> Result | None:
        """The result as it was written."""
        written, players = self.header.result, self.header.players
        return None if written is None else Result.among(players, written.scores, written.winners)


def parse_record(content: bytes) -> Any:
    """The JSON in a record file, in any encoding that an editor or a shell may have given it."""
    if len(content) > MOST_BYTES:
        raise RecordError(
            _("The record is larger than the limit of {most} MB.", most=MOST_BYTES // 2**20)
        )
    text = decode(content).strip()
    if not text:
        raise RecordError(_("The record is empty."))
    if not text.startswith("{"):
        raise RecordError(_("This is not a Starhall record: it is not a JSON object."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut = not text.endswith("}") or text.count("{") > text.count("}")
        if cut:
            cause = N_("The record is cut short (line {line}, column {column}).")
        else:
            cause = N_("The record is not valid JSON (line {line}, column {column}).")
        raise RecordError(_(cause, line=error.lineno, column=error.colno)) from error
    except (RecursionError, ValueError) as error:
        raise RecordError(_("The record nests too deeply, or holds too long a number.")) from error


def check_record(data: object) -> Record:
    """Check a record's format, version and shape."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        mark = f'"format": "{FORMAT}"'
        raise RecordError(_("This is not a Starhall record: it lacks {mark}.", mark=mark))
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RecordError(
            _(
                "The record has format version {version}, and this Starhall reads up to "
                "{newest}. Open it with a newer Starhall.",
                version=quote(version),
                newest=VERSION,
            )
        )
    rest = {key: value for key, value in data.items() if key != "moves"}
    _check_size(
        rest, N_("Apart from its moves, the record holds more than the limit of {most} values.")
    )
    try:
        header = Header.model_validate(rest)
    except ValidationError as error:
        raise _damaged(error) from error
    moves = _check_moves(data.get("moves"))
    if header.result is None:
        # It may have been cut short to play on from there, before anyone's time ran out.
        noted = {move.seat for move in moves if move.follows_time_out()}
        for seat, player in enumerate(header.players):
            player.timed_out = "replaced" if seat in noted else None
    return Record(header, moves)


def _check_moves(stored: object) -> list[Move]:
    if not isinstance(stored, list) or not 0 < len(stored) <= MOST_MOVES:
        raise RecordError(
            _(
                "The record is damaged at 'moves': they must be a list of 1 to {most}.",
                most=formats.number(MOST_MOVES),
            )
        )
    moves, events = [], 0
    for number, data in enumerate(stored):
        _check_size(
            data,
            N_("Move {number} of the record holds more than the limit of {most} values."),
            number,
        )
        moves.append(move_from_dict(data, number))
        events += len(moves[-1].events) + len(moves[-1].outcomes)
        if events > MOST_EVENTS:
            raise RecordError(
                _(
                    "The record holds more than {most} events and outcomes.",
                    most=formats.number(MOST_EVENTS),
                )
            )
    return moves


def _check_size(data: object, refusal: str, number: int = 0) -> None:
    values = [data]
    for value in values:
        if isinstance(value, dict | list):
            if len(values) + len(value) > MOST_VALUES:
                raise RecordError(_(refusal, number=number, most=formats.number(MOST_VALUES)))
            values.extend(value.values() if isinstance(value, dict) else value)


def move_to_dict(move: Move) -> dict[str, Any]:
    """A move as a record, or a database row, stores it."""
    outcomes = [
        o.name if o.audience == EVERYONE else {"name": o.name, "audience": o.audience}
        for o in move.outcomes
    ]
    fields = vars(move) | {
        "outcomes": outcomes,
        "events": [vars(event) for event in move.events],
        "snapshot": move.snapshot and vars(move.snapshot),
    }
    return _Move.model_validate(fields).model_dump(exclude_defaults=True)


def move_from_dict(data: object, number: int) -> Move:
    """The move that `move_to_dict` wrote. An error names it by its number."""
    try:
        return _read_move(_Move.model_validate(data))
    except ValidationError as error:
        raise _damaged(error, "moves", number) from error


def _read_move(move: _Move) -> Move:
    outcomes = [
        Outcome(o, EVERYONE) if isinstance(o, str) else Outcome(o.name, o.audience)
        for o in move.outcomes
    ]
    events = [Event(**vars(event)) for event in move.events]
    snapshot = Snapshot(move.snapshot.state, move.snapshot.drawn) if move.snapshot else None
    return Move(
        move.seat, move.actions, outcomes, events, snapshot, move.secret, move.final, move.bot
    )


def _damaged(error: ValidationError, *within: object) -> RecordError:
    first = error.errors()[0]
    keys, cause = [str(part) for part in (*within, *first["loc"])], cause_of(first)
    # Pydantic names the first member of a union that it tried, as if that were the only one.
    if keys[:1] == ["options"] and len(keys) > 2:
        keys, cause = keys[:2], _("An option is true, false, a whole number or a word")
    return RecordError(
        _("The record is damaged at {place}: {cause}.", place=quote(".".join(keys)), cause=cause)
    )

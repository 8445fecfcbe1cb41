"""What is stored about a table, as plain values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from starhall.records.moves import Move
from starhall.records.players import TimeOut
from starhall.table.storage.clock_rows import Clock

HOST = -1
"""In a grant, in place of a seat: the right to run the table."""
SERVER = -2
"""In an announcement, in place of a seat: the server's host."""
REISSUED = "reissued "
"""In a grant, before the digest of a reissue's secret. No key matches that, so it shows no hand."""


@dataclass(frozen=True)
class Seat:
    """Whose a seat is. `bot` is the level that plays it now, which may be standing in."""

    name: str
    kind: Literal["person", "open", "bot"]
    bot: str | None = None
    resigned: bool = False
    reserve: str | None = None
    """The level that decides for `bot` while that one fails."""
    unmarked_bot_moves: bool = False
    """A bot stood in here before stored moves said who had made them."""
    profile: str | None = None
    """The id of the member whose seat this is. It then bears their name. None for a guest's."""
    vacated: bool = False
    """Its player's profile was deleted, and nobody holds it."""
    timed_out: TimeOut | None = None
    replaced: bool = False
    """It has been handed to a bot, whether or not it was taken back."""

    def with_bot(self, level: str | None) -> "Seat":
        """The seat once a bot stands in or, with no level, once its person has it back."""
        return replace(self, bot=level, reserve=None, replaced=self.replaced or level is not None)

    def afresh(self) -> "Seat":
        """The seat as a rematch begins with it."""
        kind = "open" if self.vacated else self.kind
        return Seat(self.name, kind, self.bot if kind == "bot" else None, profile=self.profile)


@dataclass(frozen=True)
class Ending:
    """The match's result, kept in the row so that a list opens no match."""

    scores: list[int]
    winners: list[int]
    verdict: str = ""
    """Only the first release stored one."""
    resigned: list[int] | None = None
    """This and the next two are None in a result from before they were noted."""
    timed_out: list[int] | None = None
    """The seats that lost on time, or were handed to a bot for being late."""
    replaced: list[int] | None = None
    """The people's seats that were handed to a bot at any time, other than by resigning."""


@dataclass(frozen=True)
class TableRow:
    """A table without its moves."""

    id: str
    game: str
    rules_version: int
    options: dict[str, Any]
    pack: str
    seats: tuple[Seat, ...]
    invite: str
    """Empty unless the table was made with open seats."""
    owned: bool
    """The server's owner made it."""
    revision: int = 0
    """Rises with every change. A write names the revision that it follows, or fails."""
    position: str = ""
    """Names the position. It is random, since a count would tell of secret decisions."""
    length: int = 0
    base: int = 0
    """The first move that play and undo still need."""
    undos: int = 0
    acting: int | None = None
    bot_due: bool = False
    result: Ending | None = None
    rematch: str = ""
    updated: float = 0.0
    lesson: int | None = None
    """The step of the game's lesson at which the table stands. None in free play."""
    hints: bool = False
    """It was set up with hints for everyone."""
    clock: Clock | None = None

    @property
    def allows_hints(self) -> bool:
        """A person alone may always ask the coach, and several only if it was set up so."""
        return self.hints or sum(seat.kind != "bot" for seat in self.seats) == 1

    @property
    def names(self) -> list[str]:
        """The players' names by seat."""
        return [seat.name for seat in self.seats]

    def with_seat(self, number: int, seat: Seat) -> "TableRow":
        """The row with one seat changed."""
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


@dataclass(frozen=True)
class Grant:
    """The key with the digest `holder` plays a seat. A `link` key is from a private link."""

    holder: str
    seat: int
    link: bool = False
    via: int | None = None
    """The seat, or `HOST`, whose link this is or came by. Replacing that link ends the grant."""

    @property
    def is_reissue(self) -> bool:
        """Whether this only waits to be taken up."""
        return self.holder.startswith(REISSUED)


@dataclass(frozen=True)
class Announcement:
    """What somebody did to a seat, or what befell it. Then it is `by` that seat itself."""

    kind: str
    by: int
    seat: int
    level: str = ""
    reserve: str = ""


@dataclass(frozen=True)
class ChatLine:
    """A line of chat. The first release stored its announcements as `text` without a name."""

    number: int
    seat: int | None
    name: str = ""
    text: str = ""
    announcement: Announcement | None = None


@dataclass(frozen=True)
class Stored:
    """A table as read in one transaction, with its moves from `row.base` or earlier."""

    row: TableRow
    pack: dict[str, Any]
    moves: list[Move]
    grants: frozenset[Grant]
    chat: list[ChatLine]


@dataclass(frozen=True)
class Write:
    """One change to a table: its new row, and whatever else differs."""

    row: TableRow
    moves: Sequence[Move] = ()
    undo: bool = False
    grants: frozenset[Grant] | None = None
    line: ChatLine | None = None

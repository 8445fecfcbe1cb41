"""What is stored about a table, as plain values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from starhall.records.moves import Move
from starhall.records.players import TimeOut, shown_name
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
    kept_for: str | None = None
    """The id of the challenged member, who alone can take this open seat."""
    seen_by: tuple[str, ...] = ()
    """Digests of those who left this seat before the game began, and so have seen its hand."""
    forfeit: int = 0
    """In a rated game, 1 for the first seat that resigned, lost on time or went to a bot."""
    last_rating: tuple[float, float] | None = None
    """A deleted member's `mu` and `sigma`, kept until the rivals have been rated against it."""
    weakened: bool = False
    """A reserve has decided for its bot at some time."""

    @property
    def shown_name(self) -> str:
        """Its name for the reader."""
        return shown_name(self.name)

    @property
    def is_free(self) -> bool:
        """Whether anyone who is let in can take it."""
        return self.kind == "open" and not self.resigned and not self.kept_for

    def with_bot(self, level: str | None) -> "Seat":
        """The seat once a bot stands in or, with no level, once its person has it back."""
        return replace(self, bot=level, reserve=None, replaced=self.replaced or level is not None)

    def afresh(self) -> "Seat":
        """The seat as a rematch begins with it."""
        kind = "open" if self.vacated else self.kind
        return Seat(self.name, kind, self.bot if kind == "bot" else None, profile=self.profile)


@dataclass(frozen=True)
class RatingChange:
    """What a rated game did to a member's rating."""

    before: int
    after: int
    provisional: bool


@dataclass(frozen=True)
class Terms:
    """What a list says about a table's set-up without opening its match."""

    pack: str
    obstacles: tuple[str, ...]
    """The names of what keeps the game from being rated."""
    is_challenge: bool = False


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
    places: list[int] | None = None
    """In a rated game, each seat's place from 1. Seats that tie share one."""
    ratings: list[RatingChange | None] | None = None
    """In a rated game, by seat. None for a bot, a member who has left, and an unearned win."""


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
    rated: bool = False
    gathering: bool = False
    """Nobody can move until every seat is taken."""
    listing: str = ""
    """Its id in the lobby. It stays once the game has begun, which makes that game public."""
    terms: Terms | None = None
    """None at a table from before ratings."""

    @property
    def obstacles(self) -> tuple[str, ...]:
        """What keeps the game from being rated, as far as that was noted."""
        return self.terms.obstacles if self.terms else ()

    @property
    def is_at_stake(self) -> bool:
        """Whether it is a rated game that has begun and is not over."""
        return self.rated and not self.gathering and self.result is None

    @property
    def is_live(self) -> bool:
        """Whether its clock counts minutes."""
        return self.clock is not None and not self.clock.control.days

    @property
    def is_alone(self) -> bool:
        """Whether it has just one seat that is not a bot's."""
        return sum(seat.kind != "bot" for seat in self.seats) == 1

    @property
    def allows_hints(self) -> bool:
        """A person alone may ask the coach in an unrated game, and several if it was set up so."""
        return not self.rated and (self.hints or self.is_alone)

    @property
    def stored_names(self) -> list[str]:
        """The players' names by seat, whoever reads them."""
        return [seat.name for seat in self.seats]

    @property
    def shown_names(self) -> list[str]:
        """The players' names by seat, for the reader."""
        return [shown_name(seat.name) for seat in self.seats]

    def with_seat(self, number: int, seat: Seat) -> "TableRow":
        """The row with one seat changed. A rated game notes the order of its forfeits."""
        gives_up = seat.resigned or seat.replaced or seat.timed_out is not None
        if self.rated and gives_up and not seat.forfeit:
            seat = replace(seat, forfeit=1 + max(each.forfeit for each in self.seats))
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


def roles_in(grants: Iterable[Grant], holder: str) -> set[int]:
    """A holder's seats, and `HOST` if they run the table."""
    return {g.seat for g in grants if g.holder == holder}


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

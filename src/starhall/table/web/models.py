"""The bodies of the JSON API. They are public: fields may be added, never changed."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from typing_extensions import TypeAliasType

from starhall.locale import _
from starhall.records.moves import MOST_ACTIONS
from starhall.records.players import MOST_NAME, TimeOut, checked_name, plain_line
from starhall.table.limits import CHAT_LETTERS
from starhall.table.web.clock_models import TimeControl


def _one_line(text: str) -> str:
    if not (line := plain_line(text)):
        raise ValueError(_("it is blank"))
    return line


Name = Annotated[str, Field(min_length=1, max_length=MOST_NAME), AfterValidator(checked_name)]
Word = Annotated[str, Field(max_length=200)]
Options = dict[str, bool | int | str]
View = TypeAliasType("View", dict[str, Any])
"""Its name gives it a schema of its own, which `schemas.py` replaces by those of the games."""


class Body(BaseModel):
    """A request. Unknown fields are mistakes."""

    model_config = ConfigDict(extra="forbid")


class NewSeat(Body):
    """A `person` is played with the maker's key, and an `open` seat waits for the invite."""

    kind: Literal["person", "open", "bot"]
    name: Name | None = None
    bot: Word | None = Field(None, description="The level of a bot's seat.")
    member: str | None = Field(
        None, pattern=r"^[0-9a-f]{1,64}$", description="Keep an open seat for this member."
    )


class NewTable(Body):
    """A game with its seats. `options` may hold `mode` and the game's own options."""

    game: Word
    options: Options = {}
    seats: list[NewSeat] = Field(min_length=1, max_length=16)
    pack: Word | None = Field(
        None, description="A pack's id, or `house@N`, for the newest built-in one."
    )
    hints: bool = Field(False, description="Allow hints although several people play.")
    clock: TimeControl | None = None
    rated: bool = Field(False, description="A game that cannot be rated is then refused.")
    listed: bool = Field(False, description="Offer its open seats in the lobby.")


class AtPosition(Body):
    """A submission, which names the position that it answers."""

    position: Word


class Gesture(AtPosition):
    """One or more actions of a seat, played wholly or not at all."""

    actions: list[Word] = Field(min_length=1, max_length=MOST_ACTIONS)


class Joining(Body):
    """The part of an invite link after the `#`, and the name to play under."""

    invite: Word
    name: Name | None = Field(None, description="A member's own seat needs none.")


class Secret(Body):
    """The part of a private link after the `#`."""

    key: Word


class Level(Body):
    """A bot's level."""

    level: Word | None = None


class Saying(Body):
    """A line for the chat."""

    text: Annotated[str, Field(min_length=1, max_length=CHAT_LETTERS), AfterValidator(_one_line)]


class Seat(BaseModel):
    """`bot` is the level that plays the seat now, which may be standing in for a person."""

    name: str
    kind: Literal["person", "open", "bot"]
    bot: str | None
    resigned: bool
    reserve: str | None = Field(description="The level that decides for `bot` while that fails.")
    profile: str | None = Field(description="The id of the member whose seat it is.")
    timed_out: TimeOut | None = Field(description="What the others did when its time ran out.")
    kept_for: str | None = Field(description="The id of the member who is challenged to it.")


class RatingChange(BaseModel):
    """What a game did to a member's rating."""

    before: int
    after: int
    provisional: bool


class Result(BaseModel):
    """How the table ended."""

    scores: list[int]
    winners: list[int]
    verdict: str
    places: list[int] | None = Field(description="By seat and from 1, in a rated game.")
    ratings: list[RatingChange | None] | None = Field(description="By seat, in a rated game.")


class Summary(BaseModel):
    """A table, and what the caller holds at it."""

    id: str
    game: str
    options: Options
    seats: list[Seat]
    your_seats: list[int]
    you_host: bool
    your_turn: bool
    hints: bool = Field(description="Whether its players may ask for hints.")
    clock: TimeControl | None
    rated: bool
    unrated: list[str] = Field(description="What would keep the game from being rated.")
    listed: bool = Field(description="Whether it is in the lobby, or began from there.")
    gathering: bool = Field(description="Whether play waits until every seat is taken.")
    result: Result | None
    rematch: str | None = Field(description="The id of the table that followed this one.")
    spectator_url: str
    invite_url: str | None = Field(description="For the host and players, while a seat is open.")


class Table(Summary):
    """A table as one seat, or a spectator, sees it."""

    seat: int | None = Field(description="Whose view this is.")
    position: str | None = Field(description="Given while that seat can move or undo.")
    legal_actions: list[str]
    can_undo: bool
    pack: str = Field(description="Its pack's name, such as `house@1`.")
    notice: str = Field(description="What the bots here lack: a network, or cards played by hand.")
    view: View


class Admission(BaseModel):
    """A table with the caller's key, which is new if the caller had none."""

    key: str | None
    table: Table


class PrivateLink(BaseModel):
    """A key that plays one seat, and the link that carries it."""

    key: str
    url: str


class LogLine(BaseModel):
    """A sentence of the log."""

    text: str
    seat: int | None
    heading: bool


class Log(BaseModel):
    """The log. The lines from `since` on follow the seat's last move."""

    lines: list[LogLine]
    since: int


class ChatLine(BaseModel):
    """A line of the chat. The table's own announcements have an empty name."""

    number: int
    seat: int | None
    name: str
    text: str


class Step(BaseModel):
    """A step of the replay, out of `steps`."""

    steps: int
    lines: list[LogLine]
    view: View


class GameInfo(BaseModel):
    """An installed game."""

    name: str
    title: str
    modes: list[dict[str, Any]]
    options: list[dict[str, Any]]


class Catalogue(BaseModel):
    """The installed games and bots."""

    games: list[GameInfo]
    bots: list[str]


class Health(BaseModel):
    """The server and its database answer."""

    status: Literal["ok"]
    compiled: bool


class Problem(BaseModel):
    """A refusal. With the error `stale`, `table` is the fresh state."""

    error: str
    message: str
    table: Table | None = None
    problems: list[str] | None = Field(None, description="All that is wrong with a pack.")

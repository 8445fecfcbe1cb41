"""The API's bodies for the lobby, challenges, ratings and results. Times are seconds since 1970."""

from pydantic import BaseModel, Field

from starhall.table.storage.challenges import Status
from starhall.table.storage.results import Forfeit, Outcome
from starhall.table.web.clock_models import TimeControl
from starhall.table.web.models import Body, Options, Seat


class Offer(BaseModel):
    """What one agrees to by sitting down at a table."""

    game: str
    options: Options
    pack: str
    clock: TimeControl | None
    hints: bool
    rated: bool
    unrated: list[str] = Field(description="What would keep the game from being rated.")
    listed: bool = Field(description="Whether every member can see its replay and chat afterwards.")
    seats: list[Seat]


class Listing(Offer):
    """A table in the lobby. The id works only while it is listed, and is not the table's."""

    id: str
    table: str | None = Field(description="The table's id, if you sit there.")
    updated: float


class Named(BaseModel):
    """A member."""

    id: str
    name: str


class Challenge(BaseModel):
    """A challenge that you have made or got."""

    table: str
    game: str
    challenger: Named
    challenged: Named
    status: Status
    expires: float
    offer: Offer | None = Field(description="While it is open.")


class Openness(Body):
    """Whether others may challenge you."""

    takes_challenges: bool


class Rating(BaseModel):
    """A rating in one game."""

    rating: int
    provisional: bool
    games: int | None = Field(description="The rated games behind it. Null for a bot.")


class BoardLine(Rating):
    """A member, or a bot as a yardstick."""

    rank: int | None = Field(description="Null for a bot, and while a rating is provisional.")
    name: str
    profile: str | None
    bot: str | None


class GameTally(BaseModel):
    """A member's rating in a game, and a count of the results that you may see."""

    game: str
    rating: Rating | None
    won: int
    drawn: int
    lost: int


class ListedPlayer(Named):
    """A member, as other members see them."""

    takes_challenges: bool


class Player(ListedPlayer):
    """The same, with results by game."""

    joined: float
    games: list[GameTally]


class PastSeat(BaseModel):
    """How a game went for one seat."""

    name: str
    profile: str | None
    bot: str | None
    score: int
    outcome: Outcome
    forfeit: Forfeit | None
    rating_before: int | None
    rating_after: int | None


class PastGame(BaseModel):
    """A game in a member's history, in which they had `seat`."""

    table: str | None = Field(description="Null once the table has been deleted.")
    game: str
    mode: str
    rated: bool
    listed: bool
    ended: float
    seat: int
    seats: list[PastSeat]

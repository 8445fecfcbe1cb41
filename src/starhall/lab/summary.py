"""What a simulation shows. These fields are the keys of `starhall simulate --json`."""

from dataclasses import dataclass, field

from starhall.lab.rates import Rate, Shift, Spread

HALFWAY = 4
"""Its place in `leader_wins`."""


@dataclass(frozen=True)
class Standing:
    """How a bot, or a seat, fared. Scores are means over all of its seats and games."""

    wins: Rate | None
    """The share of games won, with a tie split evenly. None where all seats win together."""
    fair_share: float | None
    mean_score: float
    breakdown: dict[str, float]


@dataclass(frozen=True)
class Component:
    """How one card or location fared. Each game is one trial, however many seats took it."""

    name: str
    games_offered: int
    games_taken: int
    taken: Rate
    """The share of the games with it on offer in which a seat took it."""
    times_a_game: float
    """How often it was taken, in a game with it on offer."""
    uses_a_take: float | None
    takers_win: Rate | None
    """The win rate of a seat that took it. An association: strong seats also take more."""


@dataclass(frozen=True)
class Section:
    """The components of one kind that were ever on offer."""

    verb: str
    repeated: bool
    """Whether only the seats that took a component most often count as its takers."""
    takers_win: float
    """The win rate of a taker of any of them: the mark to hold each against."""
    items: dict[str, Component]


@dataclass(frozen=True)
class Effect:
    """What one component causes for the seat that gets it, by experiment."""

    name: str
    verb: str
    method: str
    """`game` or `turn`: a coin made the seat take it, or go without for that long. `deal`: chance
    dealt it, or another from its pile."""
    trials: int
    wins: Shift
    """In the share of games won."""
    points: Shift
    """In the final lead over the rivals' mean, or in a team's score."""
    wins_gap: Shift | None
    points_gap: Shift | None
    """The same, less the mean effect of its like. None where it has no like."""
    smallest_gap: float | None
    """The gap in wins that so many trials would name four times in five."""
    verdict: str | None
    """`strong` or `weak`, if its gap is large and beyond chance."""
    pays: bool | None = None
    """Whether a seat gains by getting it, or None if the trials do not tell."""


@dataclass(frozen=True)
class Effects:
    """What the experiment shows, by section and id."""

    games_requested: int
    games: int
    only: list[str]
    items: dict[str, dict[str, Effect]]
    unmeasured: dict[str, list[str]]
    """Those that were too seldom chosen by a seat or dealt to one."""


@dataclass(frozen=True)
class Trait:
    """What sets a plan apart: its seats' mean, beside that of all seats."""

    label: str
    mean: float
    usual: float


@dataclass(frozen=True)
class Plan:
    """A way of playing. Its wins are an association: luck also decides which way a seat goes."""

    name: str
    seats: int
    share: float
    wins: Rate
    mean_score: float
    leads_halfway: float | None
    traits: list[Trait]


@dataclass(frozen=True)
class Limit:
    """The smallest difference that the run could see, and the games that the `sought` one needs."""

    question: str
    smallest: float
    sought: float
    games_needed: int
    flag: str


@dataclass(frozen=True)
class Summary:
    """What the finished games show. It holds no timing, so one seed always gives one summary."""

    games: int
    team_wins: Rate | None
    bots: dict[str, Standing]
    seats: list[Standing]
    turn_order: list[Standing]
    """From the seat that moved first to the one that moved last."""
    endings: dict[str, Rate]
    mean_turns: float
    turns: Spread
    scores: Spread
    winning_scores: Spread | None
    winners_breakdown: dict[str, float]
    margins: Spread | None
    """The best score less the second best. None where all seats win together."""
    lead_changes: Spread | None
    leader_wins: list[Rate | None]
    """How often the one seat ahead after 10%, 20% and so on to 90% of a game's turns won it."""
    favourite_wins: Rate | None
    """The same for the seat with the best chance at half time, as the bots judge it."""
    components: dict[str, Section]
    effects: Effects | None = None
    plans: list[Plan] = field(default_factory=list)

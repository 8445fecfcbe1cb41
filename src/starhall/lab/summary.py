"""What a simulation shows. These fields are the keys of `starhall simulate --json`."""

from dataclasses import dataclass

from starhall.lab.rates import Rate, Spread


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
    components: dict[str, Section]

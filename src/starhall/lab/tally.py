"""Sums up a simulation's games as they finish, in constant memory."""

import math
from collections import Counter
from dataclasses import dataclass

from starhall.lab.rates import Rate
from starhall.lab.simulation import GameResult, Simulation

Who = str | int
"""A bot's name, or a seat."""


@dataclass(frozen=True)
class Standing:
    """How a bot, or a seat, fared. Scores are means over all of its seats and games."""

    wins: Rate | None
    """The share of games won, with a tie split evenly. None where all seats win together."""
    fair_share: float | None
    mean_score: float
    breakdown: dict[str, float]


@dataclass(frozen=True)
class Summary:
    """What the finished games show. It holds no timing, so one seed always gives one summary."""

    games: int
    team_wins: Rate | None
    bots: dict[str, Standing]
    seats: list[Standing]
    endings: dict[str, Rate]
    mean_turns: float


class Tally:
    """Running totals. All are whole numbers, so the order of the games cannot change them."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self._totals: Counter[tuple[Who, ...]] = Counter()
        self._whole_win = math.factorial(simulation.game.num_seats)

    @property
    def games(self) -> int:
        """How many games have been added."""
        return self._totals["games",]

    def add(self, result: GameResult) -> None:
        """Count a game wholly or, if Ctrl-C lands in the middle, not at all."""
        totals = self._totals.copy()
        winners = sum(seat.won for seat in result.seats)
        totals["games",] += 1
        totals["turns",] += result.turns
        totals["ending", result.ending] += 1
        totals["team wins",] += winners > 0
        for at, seat in enumerate(result.seats):
            totals["decisions", seat.bot] += seat.decisions
            totals["microseconds", seat.bot] += round(seat.cpu_seconds * 1e6)
            for who in (seat.bot, at):
                totals["wins", who] += self._whole_win // winners if seat.won else 0
                totals["score", who] += seat.score
                for part, points in seat.breakdown.items():
                    totals["part", who, part] += points
        self._totals = totals

    def summary(self) -> Summary:
        """The figures so far. There must be one game at least."""
        game, totals = self.simulation.game, self._totals
        return Summary(
            games=self.games,
            team_wins=Rate.of(totals["team wins",], self.games) if game.is_team else None,
            bots={
                name: self._standing(name, seats)
                for name, seats in Counter(self.simulation.bots).items()
            },
            seats=[self._standing(seat, 1) for seat in range(game.num_seats)],
            endings={
                ending: Rate.of(totals["ending", ending], self.games)
                for ending in game.setup.definition.endings
            },
            mean_turns=totals["turns",] / self.games,
        )

    def milliseconds_a_decision(self) -> dict[str, float]:
        """Each bot's mean CPU time for a decision that was not forced."""
        return {
            name: self._totals["microseconds", name] / 1000 / decisions
            for name in self.simulation.bots
            if (decisions := self._totals["decisions", name])
        }

    def _standing(self, who: Who, seats: int) -> Standing:
        game, totals = self.simulation.game, self._totals
        parts = sorted({str(key[2]) for key in totals if key[0] == "part"})
        wins = Rate.of(totals["wins", who] / self._whole_win, self.games)
        return Standing(
            wins=None if game.is_team else wins,
            fair_share=None if game.is_team else seats / game.num_seats,
            mean_score=totals["score", who] / (self.games * seats),
            breakdown={part: totals["part", who, part] / (self.games * seats) for part in parts},
        )

"""Every bot against every other, from every seat."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, permutations
from typing import Self

from starhall.bots import bot_name
from starhall.engine.errors import SetupError, quote
from starhall.engine.game import Game
from starhall.lab.rates import Rate
from starhall.lab.ratings import Rating, ratings
from starhall.lab.simulation import GameResult, Simulation

MOST_BOTS = 16
USUAL_GAMES = 200


@dataclass(frozen=True)
class Tournament:
    """Numbered games. Each table of bots plays once from every seat, and then the next does."""

    game: Game
    bots: tuple[str, ...]
    tables: tuple[tuple[str, ...], ...]
    games: int
    seed: int

    @classmethod
    def checked(cls, game: Game, bots: Sequence[str], games: int | None, seed: int) -> Self:
        """Without a number of games, whole rounds of all the tables."""
        seats = game.num_seats
        if game.is_team or seats == 1:
            raise SetupError("A tournament needs rivals. For solo and co-op, use simulate.")
        if not 2 <= len(bots) <= MOST_BOTS:
            raise SetupError(f"A tournament takes 2 to {MOST_BOTS} bots, not {len(bots)}.")
        names = tuple(map(bot_name, bots))
        for name, times in Counter(names).items():
            if times > 1:
                raise SetupError(f"The bot {quote(name)} is named twice.")
        tables = list(combinations(names, seats)) or [
            (names * seats)[first:][:seats] for first in range(len(names))
        ]
        random.Random(seed).shuffle(tables)
        a_round = len(tables) * seats
        return cls(game, names, tuple(tables), games or -(-USUAL_GAMES // a_round) * a_round, seed)

    def play(self, number: int) -> GameResult:
        """Play one game. Who sits next to whom is drawn anew for each turn of a table."""
        sitting = number // self.game.num_seats
        table = list(self.tables[sitting % len(self.tables)])
        random.Random(f"{self.seed}/table/{sitting}").shuffle(table)
        return Simulation(self.game, tuple(table), self.games, self.seed).play(number)


@dataclass(frozen=True)
class Entrant:
    """How one bot fared. `ahead_of` is how often it finished above each other bot."""

    bot: str
    rating: Rating
    games: int
    wins: Rate | None
    ahead_of: dict[str, Rate | None]


class Scoreboard:
    """Adds games up exactly, so that their order does not matter."""

    def __init__(self, bots: Sequence[str]) -> None:
        self.games = 0
        self._bots = bots
        self._played: Counter[str] = Counter()
        self._won = dict.fromkeys(bots, Fraction())
        self._met: Counter[tuple[str, str]] = Counter()
        self._ahead = dict.fromkeys(permutations(bots, 2), Fraction())
        self._evidence = self._ahead.copy()

    def add(self, result: GameResult) -> None:
        """Winners rank first and the rest by score. The pairs within one game are far from
        independent, so for the ratings a game of K bots counts 2/K for each pair."""
        places: dict[str, list[tuple[bool, int]]] = {}
        for seat in result.seats:
            places.setdefault(seat.bot, []).append((seat.won, seat.score))
            if seat.won:
                self._won[seat.bot] += Fraction(1, sum(each.won for each in result.seats))
        self.games += 1
        self._played.update(list(places))
        for pair in permutations(places, 2):
            halves = [(a > b) + (a >= b) for a in places[pair[0]] for b in places[pair[1]]]
            share = Fraction(sum(halves), 2 * len(halves))
            self._met[pair] += 1
            self._ahead[pair] += share
            self._evidence[pair] += share * Fraction(2, len(places))

    def entrants(self) -> list[Entrant]:
        """The bots, the strongest first."""
        bots = self._bots
        rated = ratings([[float(self._evidence.get((a, b), 0)) for b in bots] for a in bots])
        found = [
            Entrant(
                name,
                rating,
                self._played[name],
                Rate.if_any(float(self._won[name]), self._played[name]),
                {
                    other: Rate.if_any(float(self._ahead[name, other]), self._met[name, other])
                    for other in bots
                    if other != name
                },
            )
            for name, rating in zip(bots, rated, strict=True)
        ]
        return sorted(found, key=lambda entrant: -entrant.rating.elo)

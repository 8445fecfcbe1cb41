"""Sizes the experiment, and spends its tosses where they tell most.

It runs in waves. The odds of a toss in one wave follow from the whole waves before it, so the
result does not depend on who plays the games, or in which order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from starhall.engine.errors import SetupError, quote, unknown
from starhall.engine.game import Game
from starhall.lab.experiment.effects import TESTS, Measured, measure
from starhall.lab.experiment.offers import Key
from starhall.lab.experiment.tossing import Tossed, Wave
from starhall.lab.rates import EFFECTS_RISK, strict_z
from starhall.lab.simulation import Simulation
from starhall.lab.watching import tracked_in

GAMES_A_PLAIN_GAME = 3
MOST_BY_DEFAULT = 3000
"""Every trial is kept in memory."""
WAVES = (0, 0.05, 0.3, 0.55, 0.8, 1)
"""Where each begins and ends, as a share of the games."""
TOSSES_A_TURN = 0.5
"""More would tell more, but of a game that is played worse."""
AS_A_TEAM = 0.5
"""A team has no rival who is set back as much, so it gets only this share of the tosses."""
MOST_A_GAME = 0.5
"""The tosses that a component gets in a game, however few others there are."""
SUSPECT = 1.5
"""A gap of so many errors earns a closer look."""
SETTLED = 2.0
"""One that is so many times what it takes to be named needs none."""
CLOSER = 5
"""A suspect, or a component that was asked for, gets so many times the tosses."""
FOR_THE_PASSED_OVER = 0.25
"""So does one that the bots pass over, but all those together add at most this share."""


@dataclass(frozen=True)
class Design:
    """How many games the experiment plays. With `only`, it asks about those components alone."""

    games: int
    only: frozenset[Key] = frozenset()

    @classmethod
    def checked(
        cls, simulations: Sequence[Simulation], games: int | None = None, only: Sequence[str] = ()
    ) -> Self:
        """A name in `only` is `SECTION.ID`, an id, or a whole section."""
        keys = [key for each in simulations for key in components_of(each.game)]
        if games is None:
            games = min(GAMES_A_PLAIN_GAME * simulations[0].games, MOST_BY_DEFAULT)
        if only and not games:
            raise SetupError(f"With no experiment, nothing can be asked about {quote(only[0])}.")
        named = frozenset(key for name in only for key in _named(keys, name.strip().lower()))
        return cls(games if keys else 0, named)


def components_of(game: Game) -> list[Key]:
    """All that the lab tracks, in the order of the pack."""
    pack = game.setup.components
    sections = [tracked.section for tracked in tracked_in(game)]
    return [Key(section, key) for section in sections for key in getattr(pack, section)]


def _named(keys: list[Key], name: str) -> list[Key]:
    found = [key for key in keys if name in (*key, ".".join(key))]
    if not found:
        names = [".".join(key) if "." in name else key.id for key in keys]
        raise SetupError(unknown("component", name, dict.fromkeys(names)))
    return found


class Experiment:
    """Takes one pack's games as they finish. `risk` is that of naming any component falsely."""

    def __init__(self, simulation: Simulation, design: Design, risk: float = EFFECTS_RISK) -> None:
        self.simulation, self.design, self._risk = simulation, design, risk
        self._games: list[Tossed] = []

    @property
    def games(self) -> int:
        """How many have finished."""
        return len(self._games)

    @property
    def asked(self) -> list[Key]:
        """The components about which it draws conclusions."""
        only = self.design.only
        return [key for key in components_of(self.simulation.game) if not only or key in only]

    @property
    def z(self) -> float:
        """By how many errors a component must stand out."""
        tried = {trial.key for game in self._games for trial in game.trials}
        return strict_z(TESTS * len(tried.intersection(self.asked)), self._risk)

    def waves(self, passed_over: frozenset[Key] = frozenset()) -> Iterator[Wave]:
        """Ask for the next only when all games of the last have been added.

        Plain games cannot tell whether a component that the bots have `passed_over` is weak or
        misjudged, so it gets more tosses.
        """
        ends = sorted({round(share * self.design.games) for share in WAVES})
        only = self.design.only
        for first, end in pairwise(ends):
            odds = self._odds(frozenset() if only else passed_over) if first else None
            yield Wave(self.simulation, first, end - first, odds, only)

    def add(self, game: Tossed) -> None:
        """Count a game."""
        self._games.append(game)

    def measured(self) -> dict[Key, Measured]:
        """What the games so far show."""
        self._games.sort(key=lambda game: game.number)
        return measure(self._games, self.z)

    def _odds(self, passed_over: frozenset[Key]) -> dict[Key, float]:
        """Each component gets the same number of tosses, as far as it is on offer that often."""
        offers: Counter[Key] = Counter()
        for game in self._games:
            offers.update(dict(game.offers))
        a_game = {key: offers[key] / self.games for key in sorted(offers)}
        suspects = self.design.only or self._suspects()
        rare = passed_over.intersection(a_game)
        more = min(CLOSER, 1 + FOR_THE_PASSED_OVER * len(a_game) / max(len(rare), 1))
        weights = {key: CLOSER if key in suspects else more if key in rare else 1 for key in a_game}
        turns = sum(game.turns for game in self._games) / self.games
        tosses = turns * TOSSES_A_TURN * (AS_A_TEAM if self.simulation.game.is_team else 1)
        each = MOST_A_GAME
        while sum(min(each * weights[key], most) for key, most in a_game.items()) > tosses:
            each *= 0.95
        return {key: min(each * weights[key] / most, 1.0) for key, most in a_game.items()}

    def _suspects(self) -> set[Key]:
        settled, found = SETTLED * self.z, self.measured()
        return {key for key, each in found.items() if SUSPECT < each.surprise < settled}

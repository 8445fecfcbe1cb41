"""The coach counts its work in positions looked at, which no machine's speed changes."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from starhall.bots.judging import judge_for
from starhall.bots.search.race import Pilot
from starhall.engine.game import Game
from starhall.engine.state import COMPILED

PACE = 150_000 if COMPILED else 12_000
MEMORY = 0.9
"""The weight that the measured pace keeps when another task has been timed."""


def usual_pace(game: Game) -> float:
    """About how many positions an ordinary processor looks at in a second."""
    return PACE / (game.num_seats + 1)


class Effort:
    """The positions that one task may look at. It looks at a few however small that number is."""

    def __init__(self, game: Game, allowed: float = math.inf) -> None:
        self.pilot = Pilot(judge_for(game))
        self.allowed = float(allowed)

    @property
    def used(self) -> int:
        """How many it has looked at."""
        return self.pilot.positions

    def use(self, positions: int) -> None:
        """Count work that the pilot has not done."""
        self.pilot.positions += positions

    def is_spent(self, share: float = 1.0) -> bool:
        """Whether that share of the work is used up."""
        return self.used >= share * self.allowed


class Budget:
    """Processor time, handed out as efforts at the pace that the last few tasks kept."""

    def __init__(self, game: Game, seconds: float) -> None:
        self._seconds = seconds
        self._spent = 0.0
        self._recent_seconds = 0.02
        self._recent_positions = self._recent_seconds * usual_pace(game)
        self._efforts: list[Effort] = []

    def left(self, share: float) -> float:
        """The seconds until that share of the time is up."""
        return max(share * self._seconds - self._spent, 0.0)

    def effort(self, game: Game, share: float, part: float) -> Effort:
        """A part of what is left of that share."""
        pace = self._recent_positions / self._recent_seconds
        self._efforts.append(Effort(game, self.left(share) * part * pace))
        return self._efforts[-1]

    @contextmanager
    def charging(self) -> Iterator[None]:
        """Count the time of what runs meanwhile."""
        began = time.thread_time()
        yield
        seconds = time.thread_time() - began
        self._spent += seconds
        if used := sum(effort.used for effort in self._efforts):
            self._recent_seconds = MEMORY * self._recent_seconds + seconds
            self._recent_positions = MEMORY * self._recent_positions + used
        self._efforts.clear()

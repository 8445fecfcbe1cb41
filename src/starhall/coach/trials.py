"""Compares lines by playing each out in the same sampled worlds, so that luck cancels."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from starhall.bots.judging import judge_for
from starhall.bots.search import beam
from starhall.bots.search.race import Race
from starhall.coach.lines import SEED_BITS, Line
from starhall.engine.state import State

FIRST_WORLDS = 4
SURE = 3.0
"""A difference is real at so many standard errors: chance gives that once in 740 times."""


@dataclass(frozen=True)
class Gap:
    """How much better one line did than another, world for world."""

    mean: float
    error: float
    """The standard error of the mean."""
    worlds: int

    @classmethod
    def between(cls, better: Sequence[float], worse: Sequence[float]) -> "Gap":
        """From two lines' results, as far as both go."""
        gaps = [one - other for one, other in zip(better, worse, strict=False)]
        count, mean = len(gaps), fmean(gaps)
        if count < 2:
            return cls(mean, math.inf, count)
        variance = sum((gap - mean) ** 2 for gap in gaps) / (count - 1)
        return cls(mean, math.sqrt(variance / count), count)

    @property
    def noise(self) -> float:
        """The largest gap that the sampling alone could well have made."""
        if self.worlds < FIRST_WORLDS:
            return math.inf
        # Student's t by its Cornish-Fisher expansion, since few worlds misjudge their own spread.
        z, freedom = SURE, self.worlds - 1
        first = (z**3 + z) / 4
        second = (5 * z**5 + 16 * z**3 + 3 * z) / 96
        third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
        return self.error * (z + first / freedom + second / freedom**2 + third / freedom**3)


class _Race(Race):
    """The bots' race, run on the chance of winning alone, and with an eye on the score."""

    def __init__(self, root: State, seed: int) -> None:
        super().__init__(root, judge_for(root.game), seed)
        self.trust = 0.0
        self.points: dict[beam.Line, Counter[str]] = {}

    def result(self, line: beam.Line, end: State) -> float:
        self.points.setdefault(line, Counter()).update(end.breakdown(self.seat))
        return self.judge.chances(end)[self.seat]


class Trial:
    """The lines of the seat that is to act in `root`, which must hold no secret from it.

    Its deadlines are times, or, if it is `counted`, numbers of positions.
    """

    def __init__(self, root: State, seed: int, *, counted: bool = False) -> None:
        self.root = root
        self._race = _Race(root, random.Random(seed).getrandbits(SEED_BITS))
        self._counted = counted
        self._entries: dict[Line, beam.Line] = {}

    def results(self, line: Line) -> list[float]:
        """The seat's chance of winning after a line, in each world so far."""
        return self._entries[line].results

    def chance(self, line: Line) -> float:
        """Their mean."""
        return self._race.value(self._entries[line])

    def points(self, line: Line) -> dict[str, float]:
        """The mean gain in each part of the seat's score, by the end of the play-outs."""
        now, worlds = self.root.breakdown(self._race.seat), len(self.results(line))
        totals = self._race.points[self._entries[line]]
        return {part: total / worlds - now.get(part, 0) for part, total in totals.items()}

    def gap(self, better: Line, worse: Line) -> Gap:
        """The difference between two lines."""
        return Gap.between(self.results(better), self.results(worse))

    def sample(self, lines: Sequence[Line], worlds: int, deadline: float, least: int = 1) -> None:
        """Bring every line up to so many worlds, or as near as time allows past the `least`."""
        self._until(deadline).sample(self._entered(lines), worlds, least)

    def race(
        self,
        lines: Sequence[Line],
        keep: int,
        worlds: int,
        deadline: float,
        pace: Line | None = None,
    ) -> list[Line]:
        """The best `keep` lines, the best first. `pace` runs in every world, but not to compete."""
        entries, beside = self._entered(lines), self._entered([pace] if pace else [])
        best = self._until(deadline).run(entries, keep, FIRST_WORLDS, worlds, beside)
        return [lines[entries.index(entry)] for entry in best]

    def _entered(self, lines: Sequence[Line]) -> list[beam.Line]:
        return [
            self._entries.setdefault(each, beam.Line(each.actions, 0.0, False)) for each in lines
        ]

    def _until(self, deadline: float) -> Race:
        if self._counted:
            self._race.most_positions = float(deadline)
        else:
            self._race.deadline = float(deadline)
        return self._race

"""Ranks the lines at one decision, with a fixed amount of work."""

from collections.abc import Callable

from starhall.coach.effort import Effort, usual_pace
from starhall.coach.lines import Finder, Line, Walk
from starhall.coach.telling import Plan, plan_of
from starhall.coach.trials import FIRST_WORLDS, LEAST_SHORT_GAP, Gap, Trial
from starhall.engine.state import State

SHOWN = 3
FINDING = 0.3
"""The share of the work that goes to finding lines, before any is played out."""
POSITIONS_A_WIDTH = 15_000
"""So much work buys one more unit of width for the beam that finds the first line."""
ALIKE = 0.005
"""Chances this near are as good as equal, however exactly they were sampled."""
BEATEN, BEATEN_NOISE = 0.015, 0.6
"""A line that has once trailed another by so much, and by that share of the noise, is not good."""


class Ranking:
    """`lines` end differently, and are those that can come first."""

    def __init__(self, root: State, seed: int, width: int, seconds: float) -> None:
        self.effort = Effort(root.game, seconds * usual_pace(root.game))
        self.lines = _found(root, seed, width, self.effort)
        self.trial = Trial(root, seed, self.effort)
        self._short = Trial(root, seed, self.effort, short=True)
        self._outclassed: list[Line] = []
        self._best: list[Line] = []
        self._beaten: dict[tuple[Line, int], bool] = {}
        if root.game.long_rounds:
            self._short.sample(self.lines, FIRST_WORLDS)
            ranked = sorted(self.lines, key=lambda line: -self._short.chance(line))
            floor = self._short.chance(ranked[0]) - LEAST_SHORT_GAP
            self.lines = [line for line in ranked if self._short.chance(line) > floor]
            self._outclassed = ranked[len(self.lines) :]
            for line in self.lines:
                self.trial.anchor(line, self._short.chance(line))

    def best(self, worlds: int, until: Callable[[], bool] | None = None) -> list[Line]:
        """Race the lines, and give the best few, the best first."""
        self._best = self.trial.race(self.lines, SHOWN, worlds, until=until)
        return [*self._best, *self._outclassed][:SHOWN]

    def plan(self, line: Line) -> Plan:
        """One of the best, with its results. One that was not raced is set by the last that was."""
        if line in self._best:
            return plan_of(self.trial, line)
        chance = self.trial.chance(self._best[-1]) - self._short.gap(self._best[-1], line).mean
        return Plan(line.actions, max(chance, 0.0), {})

    def is_as_good(self, line: Line) -> bool:
        """Whether one of the best is the first, or within the search's noise of it."""
        if line not in self._best[1:]:
            return line == self._best[0]
        gap = self.trial.gap(self._best[0], line)
        is_near = gap.mean <= max(gap.noise, ALIKE) and not _beats(gap)
        return is_near and not self._is_beaten(line)

    def is_out(self, line: Line) -> bool:
        """Whether a line has left the race that is under way, or has been beaten in it."""
        furthest = max(len(self.trial.results(each)) for each in self.lines)
        return len(self.trial.results(line)) + 1 < furthest or self._is_beaten(line)

    def _is_beaten(self, line: Line) -> bool:
        """Looks back at each doubling of the worlds that the line has gone past."""
        own, worlds = self.trial.results(line), FIRST_WORLDS
        while worlds < len(own):
            if (line, worlds) not in self._beaten:
                rivals = [
                    each for each in map(self.trial.results, self.lines) if each[worlds - 1 :]
                ]
                gaps = [Gap.between(each, own[:worlds]) for each in rivals]
                self._beaten[line, worlds] = any(map(_beats, gaps))
            if self._beaten[line, worlds]:
                return True
            worlds *= 2
        return False


def _beats(gap: Gap) -> bool:
    return gap.mean > max(BEATEN_NOISE * gap.noise, BEATEN)


def _found(root: State, seed: int, width: int, effort: Effort) -> list[Line]:
    finder = Finder(effort, seed)
    first = finder.best(root, 1 + int(effort.allowed) // POSITIONS_A_WIDTH)
    lines: dict[object, Line] = {first.end: first}
    for step, _worth in finder.options(root)[: 3 * width]:
        if len(lines) >= (SHOWN if effort.is_spent(FINDING) else width):
            break
        walk = Walk(root)
        walk.take(step)
        line = finder.finish(walk)
        lines.setdefault(line.end, line)
    return list(lines.values())

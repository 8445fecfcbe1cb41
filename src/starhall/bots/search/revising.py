"""Improves a line that finishes a puzzle turn.

Steps there commute, so a wider beam mostly meets the same turn in other orders. What greedy play
misses is a step that pays only later. So each revision takes one other step somewhere along the
best line, and finishes the turn greedily from there.
"""

import math
import time
from typing import Final, final

from starhall.bots.search.beam import LONGEST_LINE, SLIGHT, Beam, Line
from starhall.bots.search.judge import Judge
from starhall.bots.search.steps import Stop, best_first

MOST_WAYS: Final = 4
"""Of one action at one point, so many ways of completing it are kept as detours."""


@final
class _Detour:
    """Another step than the line's own, after `depth` of its steps. A low `rank` is tried first."""

    def __init__(self, stop: Stop, depth: int, rank: int) -> None:
        self.stop = stop
        self.depth = depth
        self.rank = rank


@final
class Reviser:
    """Steers as the `beam` does, and compares finished turns by the `judge`."""

    def __init__(self, beam: Beam, judge: Judge) -> None:
        self.beam = beam
        self.judge = judge
        self._met: set[int] = set()

    def revised(self, line: Line, most_positions: float) -> Line:
        """The best finished turn that is found before the beam has looked at so many positions."""
        beam, best = self.beam, Line(line.actions, -math.inf, False)
        detours = [_Detour(beam.root, -1, 0)]
        while detours and beam.stepper.positions < most_positions:
            if time.monotonic() > beam.deadline:
                break
            detour = detours.pop()
            trail: list[list[Stop]] = []
            end = self._finish(detour.stop, trail)
            worth = self.judge.worth(end.state, beam.stepper.seat) if end else -math.inf
            is_better = worth > best.worth + SLIGHT
            if end and is_better:
                best = Line(end.actions, worth, False)
            if is_better or detour.depth < 0:
                detours = [each for each in detours if each.depth <= detour.depth]
                detours += _detours(detour, trail)
                detours.sort(key=_urgency)
        return best if best.worth > -math.inf else line

    def _finish(self, start: Stop, trail: list[list[Stop]]) -> Stop | None:
        """Where greedy play ends the turn without a gamble, unless it joins an earlier attempt.

        The `trail` gets the steps that were open at each point, the best first.
        """
        beam, stop = self.beam, start
        end: Stop | None = None
        for _ in range(LONGEST_LINE):
            key = stop.state.key()
            if key in self._met:
                return None
            self._met.add(key)
            going: list[Stop] = []
            for step in beam.steps() if stop is beam.root else best_first(beam.expand(stop, 1)):
                if not beam.is_open(step):
                    end = step if end is None or step.worth > end.worth + SLIGHT else end
                elif not step.is_gamble:
                    going.append(step)
            trail.append(going)
            if not going or (end is not None and going[0].worth <= end.worth):
                break
            stop = going[0]
        return end


def _detours(start: _Detour, trail: list[list[Stop]]) -> list[_Detour]:
    """An action that the line never takes ranks before one that it only takes later."""
    found: list[_Detour] = []
    later: set[int] = set()
    for at in range(len(trail) - 1, -1, -1):
        begun = len((trail[at - 1][0] if at else start.stop).actions)
        own = trail[at][0].actions[begun] if at < len(trail) - 1 else -1
        ways: dict[int, int] = {}
        for step in trail[at]:
            action = step.actions[begun]
            way = ways.get(action, 0)
            ways[action] = way + 1
            if way < MOST_WAYS and (action != own or way > 0):
                is_put_off = action in later and action != own
                found.append(_Detour(step, start.depth + 1 + at, way + int(is_put_off)))
        later.add(own)
    return found


def _urgency(detour: _Detour) -> int:
    return -(detour.rank * LONGEST_LINE + detour.depth)

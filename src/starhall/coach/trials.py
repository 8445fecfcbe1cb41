"""Compares lines by playing each out in the same sampled worlds, so that luck cancels."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from starhall.bots.search import beam
from starhall.bots.search.race import POSITIONS_A_WORLD, WORLD_STRIDE, Race
from starhall.coach.effort import Effort
from starhall.coach.lines import SEED_BITS, Line
from starhall.engine.length import LONGEST_PLAYOUT, endless_playout
from starhall.engine.state import State

FIRST_WORLDS = 4
SURE = 3.0
"""A difference is real at so many standard errors: chance gives that once in 740 times."""
LEAST_SHORT_GAP = 0.03
"""In the middle of a long round, the judge alone is trusted with no smaller difference.

Playing the round out is dear, and no cure: greedy play makes large differences of its own, and
makes the same ones in every world.
"""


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

    def __init__(self, root: State, seed: int, effort: Effort) -> None:
        super().__init__(root, effort.pilot.judge, seed)
        self.pilot = effort.pilot
        self.pilot.met_luck = True  # Or the race would end before its noise can be told.
        self.most_positions = effort.allowed
        self.trust = 0.0
        self.points: dict[beam.Line, Counter[str]] = {}
        self.anchors: dict[beam.Line, float] = {}
        self.until: Callable[[], bool] | None = None

    def result(self, line: beam.Line, end: State) -> float:
        self.points.setdefault(line, Counter()).update(end.breakdown(self.seat))
        if self.until is not None and self.until():
            self.most_positions = 0.0
        chance = self.judge.chances(end)[self.seat]
        return (chance + self.anchors.get(line, chance)) / 2


class _Sprint(_Race):
    """A race that ends with the turn."""

    def _play(self, line: beam.Line, world: int) -> float:
        seed, pilot = self.seed + (world + 1) * WORLD_STRIDE, self.pilot
        state = self.root.resampled(self.seat, seed)
        state.pause_after = state.turns
        own = line.actions[::-1]
        for _ in range(LONGEST_PLAYOUT):
            if not state.legal:
                pilot.positions += POSITIONS_A_WORLD + len(line.actions) // 2
                return self.result(line, state)
            if own and state.current_seat == self.seat:
                if own[-1] in state.legal:
                    state.advance(own.pop())
                    continue
                own.clear()
            # In this world a rival may hold a card that lets it step in.
            for action in pilot.choose(state, seed + state.turns)[: 1 if own else None]:
                if action in state.legal:
                    state.advance(action)
        raise endless_playout()


class Trial:
    """The lines of the seat that is to act in `root`, which must hold no secret from it.

    It plays them out as far as the bots do or, if it is `short`, only to the end of the turn.
    """

    def __init__(self, root: State, seed: int, effort: Effort, *, short: bool = False) -> None:
        self.root = root
        kind = _Sprint if short else _Race
        self._race = kind(root, random.Random(seed).getrandbits(SEED_BITS), effort)
        self._entries: dict[Line, beam.Line] = {}

    def results(self, line: Line) -> list[float]:
        """The seat's chance of winning after a line, in each world so far."""
        return self._entry(line).results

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

    def anchor(self, line: Line, chance: float) -> None:
        """Let another estimate make up half of each of a line's results."""
        self._race.anchors[self._entry(line)] = chance

    def sample(self, lines: Sequence[Line], worlds: int, least: int = 1) -> None:
        """Bring every line up to so many worlds, or as near as work allows past the `least`."""
        self._race.sample([*map(self._entry, lines)], worlds, least)

    def race(
        self,
        lines: Sequence[Line],
        keep: int,
        worlds: int,
        *,
        beside: Sequence[Line] = (),
        until: Callable[[], bool] | None = None,
    ) -> list[Line]:
        """The best `keep` lines, the best first. Those `beside` run too, but do not compete.

        `until` is asked after each play-out, and can end the race early.
        """
        game, entries = self.root.game, [*map(self._entry, lines)]
        # One world says little about a roll of the dice, but there a play-out is cheap.
        first = 1 if game.long_turns or game.long_rounds else FIRST_WORLDS
        self._race.until = until
        best = self._race.run(entries, keep, first, worlds, [*map(self._entry, beside)])
        return [lines[entries.index(entry)] for entry in best]

    def _entry(self, line: Line) -> beam.Line:
        if line not in self._entries:
            self._entries[line] = beam.Line(line.actions, 0.0, False)
        return self._entries[line]

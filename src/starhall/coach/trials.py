"""Compares lines by playing each out in the same sampled worlds, so that luck cancels."""

import math
import random
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from starhall.coach.lines import SEED_BITS, Line, Pilot
from starhall.engine.state import State

FIRST_WORLDS = 4
POSITIONS_A_WORLD = 10
"""Dealing a world and judging its end is about as much work as looking at so many positions."""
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


class Trial:
    """The lines of the seat that is to act in `root`, which must hold no secret from it.

    Its deadlines are times, or, if it is `counted`, numbers of `positions`.
    """

    def __init__(self, root: State, seed: int, *, counted: bool = False) -> None:
        self.root = root
        self.seat = root.current_seat
        self.results: dict[Line, list[float]] = {}
        self.positions = 0
        """How many the play-outs have looked at."""
        self._counted = counted
        self._points: dict[Line, Counter[str]] = {}
        self._first_seed = random.Random(seed).getrandbits(SEED_BITS)

    def chance(self, line: Line) -> float:
        """The seat's chance of winning after a line."""
        return fmean(self.results[line])

    def points(self, line: Line) -> dict[str, float]:
        """The mean gain in each part of the seat's score, by the end of the play-outs."""
        now, worlds = self.root.breakdown(self.seat), len(self.results[line])
        return {
            part: total / worlds - now.get(part, 0) for part, total in self._points[line].items()
        }

    def gap(self, better: Line, worse: Line) -> Gap:
        """The difference between two lines."""
        return Gap.between(self.results[better], self.results[worse])

    def sample(self, lines: Sequence[Line], worlds: int, deadline: float, least: int = 1) -> None:
        """Bring every line up to so many worlds, or as near as time allows past the `least`."""
        for number in range(min(len(self.results.get(line, ())) for line in lines), worlds):
            if number >= least and self._is_past(deadline):
                return
            for line in lines:
                if len(self.results.get(line, ())) == number:
                    self._play(line, number)

    def race(
        self,
        lines: Sequence[Line],
        keep: int,
        worlds: int,
        deadline: float,
        pace: Line | None = None,
    ) -> list[Line]:
        """The best `keep` lines, the best first, by successive halving.

        The `pace` line runs in every world, but does not compete.
        """
        beside = [] if pace is None else [pace]
        alive: list[Line] = []
        for line in lines:
            if len(alive) < keep or not self._is_past(deadline):
                self.sample([line, *beside], 1, deadline)
                alive.append(line)
        wanted = min(FIRST_WORLDS, worlds)
        while True:
            self.sample(alive + beside, wanted, deadline)
            alive = self._ranked(alive)
            if wanted == worlds or self._is_past(deadline):
                return sorted(alive[:keep], key=lambda line: -self.chance(line))
            del alive[max(keep, math.ceil(len(alive) * 0.6)) :]
            wanted = min(2 * wanted, worlds)

    def _is_past(self, deadline: float) -> bool:
        return (self.positions if self._counted else time.monotonic()) > deadline

    def _ranked(self, lines: list[Line]) -> list[Line]:
        """The best first. Lines that fare alike in every world are mirror images, and go last."""
        ranked = sorted(lines, key=lambda line: -self.chance(line))
        firsts: dict[tuple[float, ...], Line] = {}
        for line in ranked:
            firsts.setdefault(tuple(round(result, 9) for result in self.results[line]), line)
        return [*firsts.values(), *(line for line in ranked if line not in firsts.values())]

    def _play(self, line: Line, number: int) -> None:
        seed = self._first_seed + (number << 32)
        state = self.root.resampled(self.seat, seed)
        state.pause_after = state.turns + state.game.horizon - 1
        pilot = Pilot(state.game, seed)
        for action in line.actions:
            # In this world a rival may hold a card that lets it step in.
            while state.legal and state.current_seat != self.seat:
                state.advance(pilot.choose(state)[0])
            if action not in state.legal:
                break
            state.advance(action)
        pilot.play_out(state, seed)
        self.positions += pilot.positions + POSITIONS_A_WORLD
        self.results.setdefault(line, []).append(pilot.judge.chances(state)[self.seat])
        self._points.setdefault(line, Counter()).update(state.breakdown(self.seat))

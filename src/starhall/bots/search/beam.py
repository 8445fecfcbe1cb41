"""Finds lines: what a seat does until it learns something new, or its turn is over.

It is a beam search over steps. At a width of 1 that is greedy play.
"""

import math
import time
from typing import Final, final

from starhall.bots.search.hunches import Hunches
from starhall.bots.search.judge import Judge
from starhall.bots.search.steps import Stepper, Stop, best_first, shortlist
from starhall.engine.state import State

LONGEST_LINE: Final = 100
PATIENCE: Final = 2
"""A search stops after so many steps in a row that gained nothing, and lag a finished line."""
A_SECOND_LOOK: Final = 12
"""The positions spent at a later step on actions that were tried before, for each unit of width."""
SLACK: Final = 0.003
"""How far an unfinished line may lag the best finished one, for each further unit of width."""
MOST_STEADIED: Final = 6
SLIGHT: Final = 1e-9


@final
class Line:
    """Actions to take, and what the judge makes of the position after them."""

    def __init__(self, actions: list[int], worth: float, is_gamble: bool) -> None:
        self.actions = actions
        self.worth = worth
        self.is_gamble = is_gamble
        """The turn goes on after it, from whatever the last action brings."""
        self.results: list[float] = []
        """Its worth when played out, in each sampled world so far."""


@final
class Beam:
    """Searches for the seat that is to act in `world`, which must hold no secret from it."""

    def __init__(self, world: State, judge: Judge, seed: int, samples: int) -> None:
        state = world.clone()
        state.pause_after = state.turns
        state.chance.seed(seed)
        self.game = world.game
        self.root = Stop(state, None, -1)
        guide = judge.guide(self.game)
        # Long turns hold too many gambles to sample them all, so only the leading ones are.
        is_long = self.game.long_turns or self.game.long_rounds
        self.stepper = Stepper(guide, world.current_seat, seed, 1 if is_long else samples)
        self._samples = samples // 2 if is_long else 1
        self.deadline = math.inf
        self.is_exhausted = False
        """The last search dropped nothing, so a wider one would find no more."""
        self.hunches: Hunches | None = None
        """If set, they choose the first actions to try."""
        self._first: list[Stop] = []

    def steps(self) -> list[Stop]:
        """Where each step from the root ends, the best first."""
        if not self._first:
            self._first = self._steadied(self._first_steps())
        return self._first

    def _first_steps(self) -> list[Stop]:
        if self.hunches is None:
            return self._expand(self.root, 1)
        found: list[Stop] = []
        gains: dict[int, float] = {}
        tried: list[tuple[int, float, int]] = []
        for action in self.hunches.worth_trying(shortlist(self.root.state)):
            before = self.stepper.positions
            gain = self._try(self.root, action, gains, found)
            tried.append((action, gain, self.stepper.positions - before))
        self.hunches.note(tried)
        return found

    def lines(self, width: int, most: int) -> list[Line]:
        """At `most` so many lines that end differently, the best first."""
        if self.stepper.breadth <= width:
            self.stepper.breadth, self._first = width + 1, []
        self.is_exhausted = True
        ended: list[Stop] = []
        gambles: list[Stop] = []
        leads: list[float] = []
        met: set[int] = set()
        level, highest, idle = self.steps(), -math.inf, 0
        record = self.stepper.worth(self.root)
        for depth in range(LONGEST_LINE):
            going: list[Stop] = []
            safe, idle = -math.inf, idle + 1
            for stop in level:
                if not self._is_open(stop):
                    ended.append(stop)
                    if stop.worth > highest + SLIGHT:
                        highest, idle = stop.worth, 0
                elif not stop.is_gamble:
                    going.append(stop)
                else:
                    gambles.append(stop)
                    continue
                safe = max(safe, stop.worth)
            leads.extend([safe] * (len(gambles) - len(leads)))
            if not going or (most == 1 and self.game.long_turns and level[0].worth > safe):
                break
            # Where every step loses, a small waste may only put the loss off.
            room = width if going[0].worth >= record or self.game.puzzle_turns else width + 1
            if going[0].worth > min(record, highest) + SLIGHT:
                idle = 0
            record = going[0].worth
            is_late = depth == LONGEST_LINE - 1 or time.monotonic() > self.deadline
            if is_late and record > highest:
                ended.append(going[0])
            if is_late or idle >= PATIENCE + width // 4:
                break
            following: list[Stop] = []
            for stop in self._distinct(going, room, highest - SLACK * (width - 1), met):
                following.extend(self._expand(stop, width))
            level = self._steadied(following)
        return self._ranked(ended, gambles, leads, most)

    def _steadied(self, stops: list[Stop]) -> list[Stop]:
        """The best first. A gamble that leads on its one outcome is judged again, on several."""
        level = best_first(stops)
        for _ in range(MOST_STEADIED if self._samples > 1 and level else 0):
            top = level[0]
            if top.is_blank or not top.is_gamble or not self._is_open(top):
                break
            top.worth, top.is_blank = self._mean_worth(top), True
            level = best_first([s for s in level if s is top or s.actions != top.actions])
        return level

    def _mean_worth(self, gamble: Stop) -> float:
        stepper, total, count = self.stepper, gamble.worth, 1
        for sample in range(1, self._samples):
            state = self.root.state.resampled(stepper.seat, stepper.seed + sample)
            for action in gamble.actions[:-1]:
                if action in state.legal:
                    state.advance(action)
            if gamble.actions[-1] in state.legal:
                outcomes = stepper.complete(Stop(state, None, -1), gamble.actions[-1])
                total, count = total + best_first(outcomes)[0].worth, count + 1
            stepper.positions += len(gamble.actions) // 2
            if sample == 2 and abs(total / count - gamble.worth) < SLIGHT:
                break  # Its luck makes no difference.
        return total / count

    def _is_open(self, stop: Stop) -> bool:
        return len(stop.state.legal) > 0 and stop.state.current_seat == self.stepper.seat

    def _distinct(self, going: list[Stop], room: int, floor: float, met: set[int]) -> list[Stop]:
        """Stops of equal worth are mostly mirror images, so only the first of them goes on."""
        kept: list[Stop] = []
        for stop in going:
            if len(kept) == room or stop.worth <= floor:
                self.is_exhausted = False
                break
            if not kept or abs(stop.worth - kept[-1].worth) > SLIGHT * SLIGHT:
                key = stop.state.key()
                if key not in met:
                    met.add(key)
                    kept.append(stop)
        return kept

    def _expand(self, origin: Stop, width: int) -> list[Stop]:
        """The next steps. Most actions gain as they did a step before, so the poor ones wait."""
        stepper, gains = self.stepper, origin.gains.copy()
        found: list[Stop] = []
        waiting: list[tuple[float, int]] = []
        for action in shortlist(origin.state):
            if action in gains:
                waiting.append((-gains[action], action))
            else:
                self._try(origin, action, gains, found)
        waiting.sort()
        enough = stepper.positions + A_SECOND_LOOK * width
        best = -math.inf
        for loss, action in waiting:
            is_content = not self.game.puzzle_turns or best > max(-loss, 0.0)
            if stepper.positions >= enough and is_content:
                self.is_exhausted = False
                break
            best = max(best, self._try(origin, action, gains, found))
        return found

    def _try(self, origin: Stop, action: int, gains: dict[int, float], found: list[Stop]) -> float:
        stops, gain = self.stepper.complete(origin, action), -math.inf
        for stop in stops:
            stop.gains = gains
            gain = max(gain, stop.worth - self.stepper.worth(origin))
        found.extend(stops)
        # An action that ends a line is always tried.
        if len(stops) > 1 or (not stops[0].is_gamble and self._is_open(stops[0])):
            gains[action] = gain
        return gain

    def _ranked(
        self, ended: list[Stop], gambles: list[Stop], leads: list[float], most: int
    ) -> list[Line]:
        """In a long turn every step gains, so a gamble counts by its lead over the safe steps."""
        ended = best_first(ended)
        ranked = [(-stop.worth, at) for at, stop in enumerate(ended[: 8 * most])]
        for at, stop in enumerate(gambles):
            worth = stop.worth
            if self.game.long_turns and leads[at] > -math.inf:
                worth += (ended[0].worth if ended else leads[-1]) - leads[at]
            ranked.append((SLIGHT - worth, len(ended) + at))
        ranked.sort()
        stops = ended + gambles
        lines: list[Line] = []
        for loss, at in ranked:
            if len(lines) == most:
                break
            if lines and -loss == lines[-1].worth:
                continue
            actions = stops[at].actions
            if not is_among(actions, lines):
                lines.append(Line(actions, -loss, at >= len(ended)))
        return lines or [Line(self.steps()[0].actions, self.steps()[0].worth, True)]


def is_among(actions: list[int], lines: list[Line]) -> bool:
    """Whether one of the lines has these actions."""
    for line in lines:  # noqa: SIM110 - a generator is slow when compiled
        if line.actions == actions:
            return True
    return False

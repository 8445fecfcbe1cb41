"""The search that bots and the coach share: find lines, and race the best of them.

Each line is played out greedily to the game's horizon, in the same sampled worlds, so that luck
cancels. Round by round the worse lines drop out, and the rest meet twice as many worlds.
"""

import math
import time
from typing import Final, final

from mypy_extensions import mypyc_attr

from starhall.bots.search.beam import Beam, Line, is_among
from starhall.bots.search.hunches import Hunches
from starhall.bots.search.judge import Judge
from starhall.engine.length import LONGEST_PLAYOUT, endless_playout
from starhall.engine.state import State

POSITIONS_AN_ITERATION: Final = 25
WHERE_LONG: Final = 60
"""The same, where a search must play out a whole round."""
POSITIONS_A_WORLD: Final = 4
"""Dealing a world and judging its end is about as much work as looking at so many positions."""
ROOT_SAMPLES: Final = 16
DEEP_SAMPLES: Final = 3
"""The outcomes over which a gamble is averaged: at the root, and in a play-out."""
MOST_LINES: Final = 12
MOST_WIDTH: Final = 16
MOST_WORLDS: Final = 1024
WORLD_STRIDE: Final = 1 << 32
SEEDS: Final = 1 << 30
WIDENING: Final = 0.3
"""The share of the work that goes to the beam, where a race can follow."""
MOST_WAYS: Final = 12
"""In a puzzle, so many ways of taking one action can be raced."""
A_FIELD: Final = 6
"""In a puzzle, a race of fewer steps seldom finds a better one than the first."""
A_TURN: Final = 1000
"""The positions that playing a whole puzzle out may take. A short list of steps does not show how
much is left."""
HOPELESS: Final = 0.12
"""A line that looks so much worse than the best is not raced. A trusted judge allows less."""
SURE: Final = 3.0
LEAST_WORLDS: Final = 8
"""A bot stops when the best line leads by so many standard errors, in at least so many worlds."""


@final
class Pilot:
    """Plays greedily for whichever seat decides, without a look at the chance to come."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.positions = 0
        """How many it has looked at: a measure of its work that no machine's speed changes."""
        self.met_luck = False
        self._hunches: dict[int, Hunches] = {}

    def choose(self, state: State, seed: int, hastily: bool = False) -> list[int]:
        """The actions of the line that looks best. In haste, some poor actions go untried."""
        self.positions += 1
        if len(state.legal) == 1:
            return [state.legal[0]]
        beam = Beam(state, self.judge, seed + SEEDS, DEEP_SAMPLES)
        if hastily and state.game.long_rounds:
            beam.hunches = self._hunches.setdefault(state.current_seat, Hunches())
        actions = beam.lines(1, 1)[0].actions
        self.positions += beam.stepper.positions
        self.met_luck = self.met_luck or beam.stepper.met_luck
        return actions

    def play_out(self, state: State, seed: int) -> None:
        """Play on for every seat until the state pauses, and then on to a lull."""
        turn = state.turns
        for _ in range(LONGEST_PLAYOUT):
            if state.is_over or (not state.legal and state.is_lull()):
                return
            if not state.legal:
                state.pause_after += 1
                state.run()
                continue
            if state.turns != turn:
                # Lines that drew unequally often meet the same luck again from here.
                turn = state.turns
                state.chance.seed(seed + turn)
            for action in self.choose(state, seed + turn, hastily=True):
                if action in state.legal:
                    state.advance(action)
        raise endless_playout()


@mypyc_attr(allow_interpreted_subclasses=True)
class Race:
    """Compares lines of the seat that is to act in `root`, which must hold no secret from it.

    It works until the pilot has looked at `most_positions`, or the clock passes `deadline`.
    """

    def __init__(self, root: State, judge: Judge, seed: int) -> None:
        self.root = root
        self.seat = root.current_seat
        self.judge = judge
        self.seed = seed
        self.pilot = Pilot(judge)
        self.trust = judge.trust(root.game)
        self.most_positions = math.inf
        self.deadline = math.inf

    def result(self, line: Line, end: State) -> float:
        """What a play-out of a line came to."""
        return self.judge.worth(end, self.seat)

    @final
    def is_spent(self) -> bool:
        """Whether the work or the time is used up."""
        return self.pilot.positions > self.most_positions or time.monotonic() > self.deadline

    @final
    def value(self, line: Line) -> float:
        """The mean of a line's results, in which the judge's first opinion has a say."""
        total = self.trust * line.worth
        for result in line.results:
            total += result
        return total / (self.trust + len(line.results)) if line.results else line.worth

    @final
    def sample(self, lines: list[Line], worlds: int, least: int) -> None:
        """Bring every line up to so many worlds, or as near as work allows past the `least`."""
        for world in range(min([len(line.results) for line in lines]), worlds):
            if world >= least and self.is_spent():
                return
            due = [line for line in lines if len(line.results) == world]
            results: list[float] = []
            for line in due:
                if world >= least and time.monotonic() > self.deadline:
                    return  # A world that only some lines have met would favour them, or the rest.
                results.append(self._play(line, world))
            for at, line in enumerate(due):
                line.results.append(results[at])

    @final
    def run(
        self, lines: list[Line], keep: int, first: int, worlds: int, beside: list[Line]
    ) -> list[Line]:
        """The best `keep` lines, the best first. None drops out before the `first` worlds.

        The lines `beside` run in every world, but do not compete.
        """
        alive: list[Line] = []
        entries_close = self.pilot.positions + (self.most_positions - self.pilot.positions) / 2
        for line in lines:
            if len(alive) < keep or not (self.is_spent() or self.pilot.positions > entries_close):
                self.sample([line, *beside], 1, 1)
                alive.append(line)
        wanted = min(first, worlds)
        while True:
            self.sample(alive + beside, wanted, 1)
            alive = self._ranked(alive)
            if wanted == worlds or self.is_spent() or (first == 1 and self._is_decided(alive)):
                return sorted(alive[:keep], key=self._shortfall)
            alive = alive[: max(keep, math.ceil(len(alive) * 0.6))]
            wanted = min(2 * wanted, worlds)

    def _is_decided(self, ranked: list[Line]) -> bool:
        best, worlds = ranked[0], len(ranked[0].results)
        if not self.pilot.met_luck or worlds < LEAST_WORLDS:
            return not self.pilot.met_luck
        for other in ranked[1:]:
            gaps = [best.results[at] - other.results[at] for at in range(worlds)]
            mean, spread = math.fsum(gaps) / worlds, 0.0
            for gap in gaps:
                spread += (gap - mean) * (gap - mean)
            if self.value(best) - self.value(other) < SURE * math.sqrt(spread) / worlds:
                return False
        return True

    def _shortfall(self, line: Line) -> float:
        return -self.value(line)

    def _ranked(self, lines: list[Line]) -> list[Line]:
        """The best first. Lines that fare alike in every world are mirror images, and go last."""
        leading: list[Line] = []
        alike: list[Line] = []
        for line in sorted(lines, key=self._shortfall):
            is_alike = len(leading) > 0 and abs(self.value(line) - self.value(leading[-1])) < 1e-12
            (alike if is_alike else leading).append(line)
        return leading + alike

    def _play(self, line: Line, world: int) -> float:
        seed, pilot = self.seed + (world + 1) * WORLD_STRIDE, self.pilot
        state = self.root.resampled(self.seat, seed)
        dealt = state.surprises()
        state.pause_after = state.turns + state.game.horizon - 1
        for action in line.actions:
            # In this world a rival may hold a card that lets it step in.
            while state.legal and state.current_seat != self.seat:
                state.advance(pilot.choose(state, seed)[0])
            if action not in state.legal:
                break
            state.advance(action)
        pilot.play_out(state, seed)
        pilot.positions += POSITIONS_A_WORLD + len(line.actions) // 2
        pilot.met_luck = pilot.met_luck or state.surprises() > dealt
        return self.result(line, state)


def _varied_steps(beam: Beam) -> list[Line]:
    """The best way of taking each action, then the next best of each, and so on.

    In a puzzle a wider beam mostly meets the same turn in other orders. What greedy play misses is
    a step that pays only later, and a play-out shows that. Steps of equal worth are mostly mirror
    images, so all but the first go last.
    """
    ways: dict[int, list[Line]] = {}
    alike: list[Line] = []
    last = math.inf
    for step in beam.steps():
        known = ways.setdefault(step.actions[0], [])
        if len(known) < MOST_WAYS and not is_among(step.actions, known):
            known.append(Line(step.actions, step.worth, step.is_gamble))
            if step.worth == last:
                alike.append(known[-1])
        last = step.worth
    steps = [known[at] for at in range(MOST_WAYS) for known in ways.values() if at < len(known)]
    return [step for step in steps if step not in alike] + alike


def _next_steps(race: Race, beam: Beam, allowed: int) -> list[Line]:
    """The best steps through a puzzle.

    A race costs more the more is left to do, and finds less, since later ones can mend the turn.
    So one that costs more than is allowed is run only now and then.
    """
    steps, now = _varied_steps(beam), beam.stepper.worth(beam.root)
    left = len({step.actions[0] for step in steps if step.worth > now})
    price = A_FIELD * beam.stepper.positions * (left + 1) / 2
    if len(steps) < A_FIELD:
        price = max(price, float(A_FIELD * A_TURN))
    if len(steps) == 1 or race.seed % SEEDS > SEEDS * (allowed / price) ** 2:
        return steps
    race.most_positions, race.trust = float(allowed), 0.0  # A step's worth is not the turn's.
    return race.run(steps, A_FIELD if allowed < 4 * price else 2, 1, MOST_WORLDS, [])


def best_lines(
    world: State, judge: Judge, seed: int, iterations: int, seconds: float | None = None
) -> list[Line]:
    """The best lines of the seat that is to act in `world`, the best first.

    One iteration is greedy play. More of them widen the beam, and then pay for a race.
    """
    race, beam = Race(world, judge, seed), Beam(world, judge, seed, ROOT_SAMPLES)
    if seconds is not None:
        race.deadline = beam.deadline = time.monotonic() + seconds
    each = WHERE_LONG if world.game.long_rounds else POSITIONS_AN_ITERATION
    allowed = (iterations - 1) * each
    if world.game.puzzle_turns and iterations > 1:
        return _next_steps(race, beam, allowed)
    lines = beam.lines(1, MOST_LINES if iterations > 1 else 1)
    greedy = last = beam.stepper.positions
    width = 1
    while width < MOST_WIDTH and not beam.is_exhausted and not race.is_spent():
        if beam.stepper.positions + 2 * last > allowed * WIDENING:
            break
        width *= 2
        last = -beam.stepper.positions
        wider = beam.lines(width, MOST_LINES)
        last += beam.stepper.positions
        if not race.is_spent() and (wider[0].worth >= lines[0].worth or lines[0].is_gamble):
            lines = wider
    race.most_positions = float(allowed - beam.stepper.positions)
    floor = lines[0].worth - HOPELESS / math.sqrt(1.0 + race.trust)
    rivals = [line for line in lines if line.worth >= floor]
    if len(rivals) == 1 or race.most_positions < 2 * greedy or race.is_spent():
        return lines
    return race.run(rivals, 2, 1, MOST_WORLDS, [])

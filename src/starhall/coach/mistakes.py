"""Finds the mistake in a stretch of moves, knowing only what its player knew.

The best of many noisy results always looks too good. So one search names a suspect, and a second,
in fresh worlds, measures it.
"""

from dataclasses import dataclass

from starhall.coach.effort import Effort
from starhall.coach.lines import Finder, Line, Step, Walk
from starhall.coach.past import Past, Stretch, begins_choice
from starhall.coach.telling import Choice, Plan, Teller, opening, plan_of, whole_steps
from starhall.coach.trials import FIRST_WORLDS, LEAST_SHORT_GAP, Gap, Trial
from starhall.draw.readers import Names
from starhall.engine.state import State

LEAST_LOSS = 0.02
"""The judge is not trusted with smaller differences, however exactly they were sampled."""
SUSPICIOUS = 0.75 * LEAST_LOSS
WIDTH = 6
"""So many other steps are tried at a decision."""
MOST_LINES = 24
FINALISTS = 3
FINDING = 0.4
MOST_BEAM_WIDTH = 3
A_BEAM_WIDTH = 10
"""A unit of it needs an effort of so many times the work of listing the steps."""
MOST_OF_THE_GAIN = 0.8
PRECISION = 0.15
"""A sure loss is measured on until its standard error is this share of it."""
ROUND_WORLDS = 2
"""In so many worlds, the rest of a long round may speak for the played line."""
A_ROUND = 500
"""About the positions that this takes in one world, divided by the square of the seats."""


@dataclass(frozen=True)
class Suspect:
    """Two ways on from the moment before `move`."""

    move: int
    played: tuple[Step, ...]
    better: tuple[Step, ...]
    loss: float


@dataclass(frozen=True)
class Mistake:
    """A decision that cost more than the search's noise. Both chances are as its player saw it."""

    moment: int
    turn: str
    seat: int
    loss: float
    error: float
    played: Choice
    better: Choice


@dataclass(frozen=True)
class Finding:
    """A mistake before it is put into words. `seed` samples the world in which it was measured."""

    move: int
    seat: int
    seed: int
    loss: float
    error: float
    played: Plan
    better: Plan
    missed: tuple[int, ...]
    """Equal where one seat misses the same step again in one turn."""

    def told(self, past: Past, names: Names) -> Mistake:
        """The mistake, for the reader of these names."""
        teller, moment = Teller(_as_seen(past, self.move, self.seed), names), self.move - 1
        choices = teller.choices([self.played, self.better])
        turn = past.heading(moment, names)
        return Mistake(moment, turn, self.seat, self.loss, self.error, *choices)


def screen(past: Past, stretch: Stretch, worlds: int, seed: int, effort: Effort) -> Suspect | None:
    """Leave the played line at each of its decisions, and race the lines that result."""
    root = _as_seen(past, stretch.moves[0], seed)
    finder, walk = Finder(effort, seed), Walk(root)
    turnings: list[tuple[int, float, int, Step]] = []
    for depth, at in enumerate(stretch.moves):
        step = tuple(root.parse_action(name) for name in past.match.moves[at].actions)
        if not walk.is_open() or step[0] not in walk.state.legal:
            break
        if begins_choice(walk.state, is_first=depth == 0):
            options = finder.options(walk.state)
            taken = max((worth for other, worth in options if other[0] == step[0]), default=0.0)
            for place, (other, worth) in enumerate(options[:WIDTH]):
                turnings.append((place, taken - worth, depth, other))
        walk.take(step)
    played = walk.line()
    lines: dict[object, tuple[Line, int]] = {}

    def enter(line: Line) -> None:
        depth = _parting(played, line)
        if line.end != played.end and depth >= lines.get(line.end, (line, 0))[1]:
            lines[line.end] = (line, depth)

    # Greedy play misses a line whose first steps only prepare the last.
    width = int(min(effort.allowed / (A_BEAM_WIDTH * (effort.used + 1)), MOST_BEAM_WIDTH))
    if width > 1:
        enter(finder.best(root, width))
    for place, _, depth, other in sorted(turnings)[: 3 * MOST_LINES]:
        if len(lines) >= MOST_LINES or (effort.is_spent(FINDING) and (lines or place > 0)):
            break
        enter(finder.finish(_walk(root, (*played.steps[:depth], other))))
    if not lines:
        return None
    trial = Trial(root, seed, effort, short=True)
    best = trial.race([line for line, _ in lines.values()], FINALISTS, worlds, beside=[played])
    loss = trial.gap(best[0], played).mean
    if loss < SUSPICIOUS:
        return None
    # An early step that merely came in another order is not to blame for a later one.
    enough = [line for line in best if trial.gap(line, played).mean >= MOST_OF_THE_GAIN * loss]
    better, depth = max((lines[line.end] for line in enough), key=lambda found: found[1])
    rest = better.actions[sum(map(len, played.steps[:depth])) :]
    return Suspect(stretch.moves[depth], played.steps[depth:], tuple((a,) for a in rest), loss)


def confirm(past: Past, suspect: Suspect, worlds: int, seed: int, effort: Effort) -> Finding | None:
    """The mistake, if fresh worlds bear the suspicion out."""
    root = _as_seen(past, suspect.move, seed)
    played, better = (_walk(root, steps).line() for steps in (suspect.played, suspect.better))
    if not played.steps or not better.steps:
        return None
    is_short = root.game.long_rounds
    least = LEAST_SHORT_GAP if is_short else LEAST_LOSS
    trial, wanted = Trial(root, seed, effort, short=is_short), FIRST_WORLDS
    while True:
        trial.sample([played, better], min(wanted, worlds), least=FIRST_WORLDS)
        gap = trial.gap(better, played)
        if wanted >= worlds or effort.is_spent() or _is_settled(gap, least):
            break
        wanted *= 2
    if gap.mean < max(gap.noise, least):
        return None
    if is_short and effort.used + A_ROUND * root.game.num_seats**2 < effort.allowed:
        whole = Trial(root, seed, effort)
        whole.sample([played, better], ROUND_WORLDS)
        if whole.gap(better, played).mean < 0:
            return None
    seat, plans = root.current_seat, (plan_of(trial, played), plan_of(trial, better))
    missed = (seat, root.turns, *opening(whole_steps(root, better.actions)))
    return Finding(suspect.move, seat, seed, gap.mean, gap.error, *plans, missed)


def _is_settled(gap: Gap, least: float) -> bool:
    """Whether more worlds would hardly change the verdict."""
    if gap.mean + 2 * gap.error < least:
        return True
    is_sure = gap.worlds > FIRST_WORLDS and gap.mean > max(gap.noise, least + gap.error)
    return is_sure and gap.error < PRECISION * gap.mean


def once_each(found: list[Finding]) -> list[Finding]:
    """The costliest first. A chance that stays open, and is missed all turn, is lost only once."""
    kept: dict[object, Finding] = {}
    for each in sorted(found, key=lambda each: -each.loss):
        kept.setdefault(each.missed, each)
    return list(kept.values())


def _as_seen(past: Past, move: int, seed: int) -> State:
    state = past.before(move)
    assert state is not None
    return state.seen_by(state.current_seat).sample(seed)


def _walk(root: State, steps: tuple[Step, ...]) -> Walk:
    walk = Walk(root)
    for step in steps:
        walk.take(step)
    return walk


def _parting(played: Line, other: Line) -> int:
    """The last move that began a step and up to which the other line does the same."""
    actions, passed = other.actions, 0
    for depth, step in enumerate(played.steps):
        if tuple(actions[passed : passed + len(step)]) != step:
            return depth
        passed += len(step)
    return len(played.steps) - 1

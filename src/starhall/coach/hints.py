"""The best few choices at one decision, from a perspective alone.

A hint counts its work and never looks at a clock. So a position always gets the same advice, and a
review can work out afterwards what a hint has said.
"""

import inspect
from dataclasses import dataclass

from starhall.bots.judging import judge_for
from starhall.bots.search.judge import BY_HAND
from starhall.coach.lines import Finder, Line, Walk
from starhall.coach.telling import Choice, Teller, opening, plan_of, whole_steps
from starhall.coach.trials import Trial
from starhall.draw.board import Names, Odds, board_for
from starhall.draw.readers import for_reader
from starhall.engine.errors import IllegalAction
from starhall.engine.perspective import Perspective
from starhall.engine.state import State
from starhall.locale import _

SHOWN = 3
WIDTH = 24
WORLDS = 128
SECONDS = 1.0
COMPILED_PACE, PLAIN_PACE = 60_000, 5_000
"""About how many positions an ordinary processor looks at in a second, by the kind of rules."""
FINDING = 0.3
"""The share of the work that goes to finding lines, before any is played out."""
POSITIONS_A_WIDTH = 15_000
"""So much work buys one more unit of width for the beam that finds the first line."""
ALIKE = 0.005
"""Chances this near are as good as equal, however exactly they were sampled."""


@dataclass(frozen=True)
class Suggestion(Choice):
    """A choice in a hint."""

    as_good: bool
    """It is within the search's noise of the first."""


@dataclass(frozen=True)
class Hint:
    """The best choices, the best first, and the game's exact odds as the position stands."""

    choices: list[Suggestion]
    odds: list[Odds]
    worlds: int
    """In how many sampled worlds each choice was played out."""
    rough: bool
    """No trained network fits the pack and mode, so the chances are only rough."""


def hint(
    seen: Perspective,
    names: Names,
    *,
    seed: int = 0,
    width: int = WIDTH,
    worlds: int = WORLDS,
    seconds: float = SECONDS,
) -> Hint:
    """Advice for a seat that is to act. `seconds` is work: a slow machine takes longer over it."""
    if not seen.legal_actions():
        raise IllegalAction(_("This seat has no decision to make now."))
    root = seen.sample(seed)
    trial, best = rank(root, seed, width, worlds, seconds)
    teller = Teller(root, for_reader(names, seen.seat))
    choices = [
        Suggestion(
            **vars(teller.choice(plan_of(trial, line))), as_good=_is_as_good(trial, best[0], line)
        )
        for line in best
    ]
    odds = board_for(seen.game).odds(seen)
    return Hint(choices, odds, len(trial.results(best[0])), judge_for(seen.game) is BY_HAND)


def advice(seen: Perspective, seconds: float) -> list[list[str]]:
    """The actions of a hint's first choice, and of those that it calls as good."""
    root = seen.sample(0)
    trial, best = rank(root, 0, WIDTH, WORLDS, seconds)
    good = [line for line in best if line is best[0] or _is_as_good(trial, best[0], line)]
    return [[*map(root.action_name, opening(whole_steps(root, line.actions)))] for line in good]


def _is_as_good(trial: Trial, best: Line, other: Line) -> bool:
    """Whether another line is within the search's noise of the best."""
    gap = trial.gap(best, other)
    return other is not best and gap.mean <= max(gap.noise, ALIKE)


def rank(
    root: State, seed: int, width: int, worlds: int, seconds: float
) -> tuple[Trial, list[Line]]:
    """The best lines that end differently, with their results."""
    is_plain = inspect.getfile(type(root)).endswith(".py")
    allowed = seconds * (PLAIN_PACE if is_plain else COMPILED_PACE)
    finder = Finder(root.game, seed)
    first = finder.best(root, 1 + int(allowed) // POSITIONS_A_WIDTH)
    lines: dict[object, Line] = {first.end: first}
    for step, _worth in finder.options(root)[: 3 * width]:
        late = finder.positions > FINDING * allowed
        if len(lines) >= (SHOWN if late else width):
            break
        walk = Walk(root)
        walk.take(step)
        line = finder.finish(walk)
        lines.setdefault(line.end, line)
    trial = Trial(root, seed, counted=True)
    return trial, trial.race(list(lines.values()), SHOWN, worlds, allowed - finder.positions)

"""The best few choices at one decision, from a perspective alone."""

import math
import time
from dataclasses import dataclass

from starhall.bots.coach.lines import Line, Pilot, Walk
from starhall.bots.coach.telling import Choice, tell
from starhall.bots.coach.trials import Trial
from starhall.draw.board import Names, Odds, board_for
from starhall.engine.errors import IllegalAction
from starhall.engine.perspective import Perspective
from starhall.engine.state import State

SHOWN = 3
WIDTH = 24
WORLDS = 128
FINDING = 0.3
"""The share of the time that goes to finding lines, before any is played out."""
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


def hint(
    seen: Perspective,
    names: Names,
    *,
    seed: int = 0,
    width: int = WIDTH,
    worlds: int = WORLDS,
    seconds: float = math.inf,
) -> Hint:
    """Advice for a seat that is to act. It repeats exactly unless `seconds` cuts it short."""
    if not seen.legal_actions():
        raise IllegalAction("This seat has no decision to make now.")
    root = seen.sample(seed)
    trial, best = rank(root, seed, width, worlds, seconds)
    choices = []
    for line, choice in zip(best, tell(trial, best, names), strict=True):
        gap = trial.gap(best[0], line)
        as_good = line is not best[0] and gap.mean <= max(gap.noise, ALIKE)
        choices.append(Suggestion(**vars(choice), as_good=as_good))
    return Hint(choices, board_for(seen.game).odds(seen), len(trial.results[best[0]]))


def rank(
    root: State, seed: int, width: int, worlds: int, seconds: float
) -> tuple[Trial, list[Line]]:
    """The best lines that end differently, with their results."""
    began = time.monotonic()
    pilot = Pilot(root.game, seed)
    lines: dict[object, Line] = {}
    for step, _ in pilot.options(root)[: 3 * width]:
        late = time.monotonic() > began + FINDING * seconds
        if len(lines) >= (SHOWN if late else width):
            break
        walk = Walk(root)
        walk.take(step)
        line = pilot.finish(walk)
        lines.setdefault(line.end, line)
    trial = Trial(root, seed)
    return trial, trial.race(list(lines.values()), SHOWN, worlds, began + seconds)

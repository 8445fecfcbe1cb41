"""Puts a line into the game's own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from starhall.coach.clicks import Click, Guide
from starhall.coach.lines import Line, Step, Walk
from starhall.coach.trials import Trial
from starhall.draw.board import Names, Odds, board_for
from starhall.draw.words import listed, plural
from starhall.engine.events import TURN
from starhall.engine.perspective import Perspective
from starhall.engine.state import State
from starhall.records.moves import MOST_ACTIONS

MOST_LATER_STEPS = 3
MOST_LETTERS = 200
LEAST_POINTS = 0.25


@dataclass(frozen=True)
class Choice:
    """One way to decide, and where it leads."""

    actions: list[str]
    """The first step, which can be played as one move."""
    text: str
    then: list[str]
    """How the seat would go on, until it learns something new."""
    leads_to: list[str]
    """What is certain to follow, as the log would tell it."""
    points: str
    """What the score gains on average, as far as the coach looked."""
    odds: list[Odds]
    chance: float
    clicks: list[Click]
    """What begins it at the table."""


def tell(trial: Trial, lines: Sequence[Line], names: Names) -> list[Choice]:
    """Lines that have been played out."""
    guide = Guide(Perspective(trial.root, trial.seat), names)
    return [_choice(trial, line, names, guide) for line in lines]


def _choice(trial: Trial, line: Line, names: Names, guide: Guide) -> Choice:
    root, seat, board = trial.root, trial.seat, board_for(trial.root.game)
    steps = whole_steps(root, line.actions)
    runs = [(step, len(list(same))) for step, same in groupby(steps)]
    walk, phrases = Walk(root), []
    for step, times in runs[: 1 + MOST_LATER_STEPS]:
        phrases.append(_times(_phrase(walk.state, step, names), times))
        for _ in range(times):
            walk.take(step)
    for step in steps[len(walk.steps) :]:
        walk.take(step)
    then = [_times(phrase, len(list(same))) for phrase, same in groupby(phrases[1:])]
    if len(runs) > len(phrases):
        then.append(plural(len(runs) - len(phrases), "more step"))
    first, times = runs[0]
    opening = list(first * min(times, MOST_ACTIONS // len(first) or 1))
    gamble = "" if walk.gamble is None else root.action_name(walk.gamble)
    at_the_end = Perspective(walk.state, seat)
    outlook = board.outlook(at_the_end) if gamble else ""
    return Choice(
        actions=[root.action_name(action) for action in opening],
        text=phrases[0],
        then=then,
        leads_to=[outlook] if outlook else _sentences(root, steps, names),
        points=_points(root, trial.points(line)),
        odds=board.odds(at_the_end, gamble) if gamble else [],
        chance=trial.chance(line),
        clicks=guide.clicks([root.action_name(action) for action in line.actions], len(first)),
    )


def whole_steps(root: State, actions: Sequence[int]) -> list[Step]:
    """A line's actions, cut before each decision that does not merely complete the last."""
    walk = Walk(root)
    steps: list[Step] = []
    for action in actions:
        decision = walk.state.decision()
        completes = bool(steps) and decision is not None and decision.is_partial()
        steps.append((*steps.pop(), action) if completes else (action,))
        walk.take((action,))
    return steps


def _phrase(state: State, step: Step, names: Names) -> str:
    """The first clause on each of a step's actions, less those that add nothing."""
    board, walk = board_for(state.game), Walk(state)
    parts: list[str] = []
    for action in step:
        seen = Perspective(walk.state, walk.seat)
        part = re.split("[.:] ", board.describe(seen, state.action_name(action), names))[0].rstrip(
            "."
        )
        if not parts:
            parts.append(part)
        elif not any(other.lower().startswith(f"{part.lower()} ") for other in parts):
            parts.append(part[:1].lower() + part[1:])
        walk.take((action,))
    runs = [list(same) for _, same in groupby(parts, str.lower)]
    return "; ".join(_times(run[0], len(run)) for run in runs)


def _times(phrase: str, times: int) -> str:
    return phrase + {1: "", 2: " (twice)"}.get(times, f" ({times} times)")


def _repeated(sentence: str, times: int) -> str:
    words = sentence.removesuffix(".")
    return _times(words, times) + sentence[len(words) :]


def _sentences(root: State, steps: list[Step], names: Names) -> list[str]:
    """The log of the line. Of a long one, the first step and those that score."""
    board, walk = board_for(root.game), Walk(root)
    every: list[str] = []
    chief: list[str] = []
    for step in steps:
        events = Perspective(walk.state, walk.seat).preview(step).events
        told = [board.tell(event, names) for event in events if event.kind != TURN]
        scores = walk.state.scores()
        walk.take(step)
        chief += told if not every or walk.state.scores() != scores else []
        every += told
    fits = len("".join(set(every))) <= MOST_LETTERS
    kept = [
        _repeated(sentence, every.count(sentence))
        for sentence in dict.fromkeys(filter(None, every if fits else chief))
    ]
    return [each for at, each in enumerate(kept) if len("".join(kept[:at])) < MOST_LETTERS]


def _points(root: State, points: dict[str, float]) -> str:
    board = board_for(root.game)
    parts = sorted(points.items(), key=lambda part: -abs(part[1]))
    return listed(
        f"{board.category(part)} {gain:+.1f}".removesuffix(".0")
        for part, gain in parts
        if abs(gain) >= LEAST_POINTS
    )

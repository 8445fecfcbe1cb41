"""Puts a line into the game's own words, for one reader."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from starhall.coach.clicks import Click, ClickFinder
from starhall.coach.lines import Line, Step, Walk
from starhall.coach.trials import Trial
from starhall.draw.board import Board, Names, Odds, board_for
from starhall.draw.log import told
from starhall.engine.events import TURN, Event
from starhall.engine.perspective import Perspective
from starhall.engine.state import State
from starhall.locale import _, capital, listed, pgettext, signed
from starhall.records.moves import MOST_ACTIONS

MOST_SENTENCES = 3
LEAST_POINTS = 0.25


@dataclass(frozen=True)
class Plan:
    """A line that has been played out, before anything is said about it."""

    actions: list[int]
    chance: float
    points: dict[str, float]
    """What each part of the score gains on average."""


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


@dataclass(frozen=True)
class _Deed:
    """A step, perhaps several times over."""

    before: State
    step: Step
    times: int
    events: list[Event]
    is_last: bool
    """It gambles, or hands the decision on."""


def plan_of(trial: Trial, line: Line) -> Plan:
    """A line with its results."""
    return Plan(line.actions, trial.chance(line), trial.points(line))


def opening(steps: Sequence[Step]) -> list[int]:
    """The first step with its repeats, as far as one move can hold them."""
    first = steps[0]
    times = len(list(takewhile(first.__eq__, steps)))
    return list(first * min(times, MOST_ACTIONS // len(first) or 1))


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


class Teller:
    """Words the plans of the seat that is to act in one position."""

    def __init__(self, root: State, names: Names) -> None:
        self._root = root
        self._seat = root.current_seat
        self._names = names
        self._board: Board = board_for(root.game)
        self._finder = ClickFinder(Perspective(root, self._seat), names)

    def choice(self, plan: Plan) -> Choice:
        """A plan in words."""
        root, board, walk = self._root, self._board, Walk(self._root)
        steps = whole_steps(root, plan.actions)
        first, *later = [self._do(walk, step, len([*same])) for step, same in groupby(steps)]
        gamble = "" if walk.gamble is None else root.action_name(walk.gamble)
        at_the_end = Perspective(walk.state, self._seat)
        outlook = board.outlook(at_the_end) if gamble else ""
        text, follows = self._opening(first, outlook)
        leads_to, then = follows[:MOST_SENTENCES], self._going_on(later)
        # The outlook is of the moment before the gamble.
        if outlook and len(later) > 1:
            then = [*self._going_on(later[:-1]), outlook, *self._going_on(later[-1:])]
        elif outlook:
            leads_to.append(outlook)
        return Choice(
            actions=[root.action_name(action) for action in opening(steps)],
            text=text,
            then=then,
            leads_to=leads_to,
            points=self._points(plan.points),
            odds=board.odds(at_the_end, gamble) if gamble else [],
            chance=plan.chance,
            clicks=self._finder.clicks([*map(root.action_name, plan.actions)], len(first.step)),
        )

    def _do(self, walk: Walk, step: Step, times: int) -> _Deed:
        before, events = walk.state, []
        for _time in range(times):
            events += Perspective(walk.state, self._seat).preview(step).events
            walk.take(step)
        return _Deed(before, step, times, events, not walk.is_open())

    def _opening(self, deed: _Deed, outlook: str) -> tuple[str, list[str]]:
        """What to do, and what comes of it. Only the log can tell several actions as one."""
        lines = self._lines(deed.events)
        if len(deed.step) * deed.times > 1 and lines and deed.events[0].seat == self._seat:
            return as_order(lines[0]), lines[1:]
        return self._described(deed), [] if outlook else lines

    def _going_on(self, deeds: Sequence[_Deed]) -> list[str]:
        """Later steps are told together, so that the log can count what repeats."""
        said: list[str] = []
        for is_logged, same in groupby(deeds, _is_logged):
            group = list(same)
            lines = self._lines([e for deed in group for e in deed.events]) if is_logged else []
            said += map(as_order, lines) if lines else map(self._described, group)
        if len(said) <= MOST_SENTENCES + 1:
            return said
        more = _("{n} more {n:step follows|steps follow}.", n=len(said) - MOST_SENTENCES)
        return [*said[:MOST_SENTENCES], more]

    def _lines(self, events: Sequence[Event]) -> list[str]:
        """As far as the turn goes."""
        own = takewhile(lambda event: event.kind != TURN, events)
        return [str(line.text) for line in told(self._board, own, self._names)]

    def _described(self, deed: _Deed) -> str:
        """Each action by itself, as the terminal's menu has it."""
        walk, said = Walk(deed.before), []
        for action, same in groupby(deed.step):
            seen, times = Perspective(walk.state, self._seat), len([*same])
            name = walk.state.action_name(action)
            said.append(_stopped(self._board.describe(seen, name, self._names)))
            walk.take((action,) * times)
        if deed.times > 1:
            said.append(_("Do this {n:once|# times}.", n=deed.times))
        return " ".join(said)

    def _points(self, points: dict[str, float]) -> str:
        parts = sorted(points.items(), key=lambda part: -abs(part[1]))
        return listed(
            _("{category} {change}", category=self._board.category(part), change=signed(gain))
            for part, gain in parts
            if abs(gain) >= LEAST_POINTS
        )


def as_order(line: str) -> str:
    """A line of the log about the reader, in the voice of the steps that the board describes."""
    subject = pgettext(
        "a pattern for the start of a log line that leaves an order if it is cut off",
        "You (?!(?:and|are|cannot|do|have|may|must|will) )",
    )
    found = re.match(subject, line)
    return capital(line[found.end() :]) if found else line


def _is_logged(deed: _Deed) -> bool:
    """A lone action that ends a line, such as a roll, has no event to say that it was chosen."""
    return bool(deed.events) and not (deed.is_last and len(deed.step) == 1)


def _stopped(description: str) -> str:
    """A board may leave the full stop off a description."""
    return (
        description if description.endswith((".", "!", "?")) else _("{clause}.", clause=description)
    )

"""Puts a line into the game's own words, for one reader."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, takewhile

from starhall.coach.clicks import Click, ClickFinder
from starhall.coach.lines import Line, Step, Walk
from starhall.coach.trials import Trial
from starhall.draw.board import Board, Names, Odds, board_for
from starhall.draw.log import told
from starhall.draw.readers import for_reader
from starhall.engine.events import TURN, Event
from starhall.engine.perspective import Perspective
from starhall.engine.state import State
from starhall.locale import _, capital, listed, sentences, signed
from starhall.locale.languages import SOURCE, language, reading_in
from starhall.records.moves import MOST_ACTIONS

MOST_SENTENCES = 4
LEAST_POINTS = 0.25
SUBJECT = re.compile("You (?!(?:and|are|cannot|do|have|may|must|will) )")
"""Without it, an English line is an order. Other languages keep the log's voice."""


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
    """What is certain to come of the whole line."""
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
    gambles: bool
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


def after_opening(root: State, actions: Sequence[int]) -> object:
    """Equal for lines that begin by doing the same, in whatever order."""
    walk = Walk(root)
    walk.take(tuple(opening(whole_steps(root, actions))))
    return walk.line().end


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

    def choices(self, plans: Sequence[Plan]) -> list[Choice]:
        """Plans that are shown together. Those that would read alike also say how they differ."""
        told = [self.choice(plan) for plan in plans]
        lines = [whole_steps(self._root, plan.actions) for plan in plans]
        found = []
        for choice, line in zip(told, lines, strict=True):
            alike = [each for at, each in enumerate(lines) if told[at].text == choice.text]
            found.append(replace(choice, text=sentences(choice.text, self._unlike(line, alike))))
        return found

    def choice(self, plan: Plan) -> Choice:
        """A plan in words."""
        root, board, walk = self._root, self._board, Walk(self._root)
        steps = whole_steps(root, plan.actions)
        first, *later = [self._do(walk, step, len([*same])) for step, same in groupby(steps)]
        gamble = "" if walk.gamble is None else root.action_name(walk.gamble)
        at_the_end = Perspective(walk.state, self._seat)
        outlook = board.outlook(at_the_end) if gamble else ""
        text, follows = self._opening(first)
        if later and not _is_logged(later[-1]):
            follows += self._effects(later[-1])
        if len(follows) > MOST_SENTENCES + 1:
            follows[MOST_SENTENCES:] = [_("More comes of it.")]
        return Choice(
            actions=[root.action_name(action) for action in opening(steps)],
            text=text,
            then=self._going_on(later),
            leads_to=[outlook] if outlook else follows,
            points=self._points(plan.points),
            odds=board.odds(at_the_end, gamble) if gamble else [],
            chance=plan.chance,
            clicks=self._finder.clicks([*map(root.action_name, plan.actions)], len(first.step)),
        )

    def _unlike(self, line: list[Step], alike: Sequence[list[Step]]) -> str:
        """What can be said of a line, and not of all those like it, at the step where they part."""
        if len(alike) == 1:
            return ""
        shared = len([*takewhile(lambda steps: len(set(steps)) == 1, zip(*alike, strict=False))])

        def said(steps: list[Step]) -> list[list[str]]:
            return [*map(_apart, self._actions(self._root, tuple(chain(*steps[: shared + 1]))))]

        others = [*map(said, alike)]
        own = " ".join(
            sentence
            for at, action in enumerate(said(line))
            for sentence in action
            if not all(at < len(other) and sentence in other[at] for other in others)
        )
        return _("Later: {steps}", steps=own) if own and shared else own

    def _do(self, walk: Walk, step: Step, times: int) -> _Deed:
        before, events = walk.state, []
        for _time in range(times):
            events += Perspective(walk.state, self._seat).preview(step).events
            walk.take(step)
        return _Deed(before, step, times, events, walk.gamble is not None, not walk.is_open())

    def _opening(self, deed: _Deed) -> tuple[str, list[str]]:
        """What to do, and what comes of it. Only the log can tell several actions as one."""
        lines = self._lines(deed.events)
        if len(deed.step) * deed.times > 1 and lines and deed.events[0].seat == self._seat:
            untold = self._untold(deed)
            # Only an English line turns into an order, which can stand beside a description.
            if language() != SOURCE and (untold or len(deed.step) == 1):
                return self._described(deed), lines[1:]
            return sentences(as_order(lines[0]), *untold), lines[1:]
        return self._described(deed), self._effects(deed)

    def _untold(self, deed: _Deed) -> list[str]:
        """The last actions before a gamble, such as the dice to reroll, are logged only with it."""
        if not deed.gambles or deed.times > 1:
            return []
        seen, step = Perspective(deed.before, self._seat), deed.step
        at = len(step)
        while at > 1 and len(seen.preview(step[: at - 1]).events) == len(deed.events):
            at -= 1
        return self._actions(deed.before, step)[at:]

    def _effects(self, deed: _Deed) -> list[str]:
        """The log's lines, less one that only repeats the description, as their English shows."""
        with reading_in(SOURCE):
            order, names = self._described(deed), for_reader(self._names, self._seat)
            repeats = [as_order(line) == order for line in self._lines(deed.events, names)]
        lines = self._lines(deed.events)
        return [line for at, line in enumerate(lines) if not any(repeats[at : at + 1])]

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

    def _lines(self, events: Sequence[Event], names: Names = ()) -> list[str]:
        """As far as the turn goes."""
        own = takewhile(lambda event: event.kind != TURN, events)
        return [str(line.text) for line in told(self._board, own, names or self._names)]

    def _described(self, deed: _Deed) -> str:
        said = self._actions(deed.before, deed.step)
        if deed.times > 1:
            said.append(_("Do this {n:once|# times}.", n=deed.times))
        return " ".join(said)

    def _actions(self, before: State, step: Step) -> list[str]:
        """Each action by itself, as the terminal's menu has it."""
        walk, said = Walk(before), []
        for action in step:
            seen, name = Perspective(walk.state, self._seat), walk.state.action_name(action)
            said.append(stopped(self._board.describe(seen, name, self._names)))
            walk.take((action,))
        return said

    def _points(self, points: dict[str, float]) -> str:
        parts = sorted(points.items(), key=lambda part: -abs(part[1]))
        return listed(
            _("{category} {change}", category=self._board.category(part), change=signed(gain))
            for part, gain in parts
            if abs(gain) >= LEAST_POINTS
        )


def as_order(line: str) -> str:
    """A line of the log about the reader, in the voice of the steps that the board describes."""
    found = SUBJECT.match(line) if language() == SOURCE else None
    return capital(line[found.end() :]) if found else line


def _is_logged(deed: _Deed) -> bool:
    """A lone action that ends a line, such as a roll, has no event to say that it was chosen."""
    return bool(deed.events) and not (deed.is_last and len(deed.step) == 1)


def _apart(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)


def stopped(words: str) -> str:
    """As a sentence. A heading has no full stop, and a board may leave it off a description."""
    return words if words.endswith((".", "!", "?")) else _("{clause}.", clause=words)

"""Rehearses a lesson's script once, which fixes every draw and every number in its text."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, StrictUndefined, TemplateError

from starhall import load
from starhall.draw.board import board_for
from starhall.draw.words import listed, plural
from starhall.engine.chance import DrawNeeded, Tape, Then
from starhall.engine.definition import definition
from starhall.engine.errors import StarhallError
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective
from starhall.records.moves import attempt
from starhall.table.play.lesson_script import LessonError, Script, Step, read_script

LEARNER = 0
"""The learner's seat."""

_TEXTS = Environment(autoescape=True, undefined=StrictUndefined)
_TEXTS.globals.update(listed=listed, plural=plural)


@dataclass(frozen=True)
class Page:
    """A step as the learner sees it. `html` is the author's markup."""

    number: int
    title: str
    html: str
    rule: str
    look: tuple[str, ...]


@dataclass(frozen=True)
class Beat:
    """One action with its outcomes or, with no action, a page to read."""

    page: Page
    seen: Perspective
    """The learner's perspective beforehand."""
    seat: int
    action: str | None = None
    chance: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Lesson:
    """A game's first moves. `chance` holds the outcomes of set-up."""

    game: Game
    chance: tuple[str, ...]
    beats: tuple[Beat, ...]

    @property
    def pages(self) -> int:
        """How many steps it has."""
        return self.beats[-1].page.number

    def ahead(self, at: int) -> list[int]:
        """The beats from `at` on that hold actions, until another seat has one."""
        found = []
        for number, beat in enumerate(self.beats[at:], at):
            if beat.seat != self.beats[at].seat:
                break
            if beat.action is not None:
                found.append(number)
        return found

    def actions(self, beats: Sequence[int]) -> tuple[str | None, ...]:
        """The actions of some beats."""
        return tuple(self.beats[number].action for number in beats)


@cache
def lesson_for(name: str) -> Lesson | None:
    """An installed game's lesson, if it has one."""
    path = definition(name).lesson
    return None if path is None else rehearse(name, read_script(path))


def rehearse(name: str, script: Script) -> Lesson:
    """Play a script through the rules, or say at which step it fails."""
    stage = _Rehearsal(load(name, **definition(name).resolve(script.options)), script.seed)
    where = "set-up"
    try:
        chance = stage.set_up(script.chance)
        for number, step in enumerate(script.steps, 1):
            where = f"step {number} ({step.title})"
            stage.run(number, step)
        if stage.beats[-1].action is not None:
            raise LessonError("The last step must be one that is only read.")
    except (StarhallError, TemplateError) as error:
        raise LessonError(f"The lesson of {name} fails at {where}: {error}") from error
    return Lesson(stage.game, chance, tuple(stage.beats))


class _Rehearsal:
    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.state = game.blank_state()
        self.beats: list[Beat] = []
        self._random = random.Random(seed)
        self._wanted: list[str] = []

    def set_up(self, chance: Sequence[str]) -> tuple[str, ...]:
        self._wanted = list(chance)
        outcomes = self._play([])
        self._all_drawn()
        return outcomes

    def run(self, number: int, step: Step) -> None:
        if self.state.is_over or self.state.current_seat != LEARNER:
            raise LessonError("A step must begin at a decision of the first seat.")
        seen = self.state.seen_by(LEARNER)
        page = Page(number, step.title, self._text(step, seen), step.rule, step.look)
        if not step.play:
            self.beats.append(Beat(page, seen, LEARNER))
        self._wanted = list(step.chance)
        for at, action in enumerate(step.play + step.rival):
            seat, seen = self.state.current_seat, self.state.seen_by(LEARNER)
            if (seat == LEARNER) != (at < len(step.play)):
                raise LessonError(f"{action!r} falls to the wrong seat.")
            self.beats.append(Beat(page, seen, seat, action, self._play([action])))
        self._all_drawn()

    def _text(self, step: Step, seen: Perspective) -> str:
        before = self.beats[-1].page if self.beats else None
        earlier = next((beat.seen for beat in self.beats if beat.page is before), seen)
        facts = {
            "view": seen.view,
            "before": earlier.view,
            "pack": self.game.setup.components,
            "board": board_for(self.game),
        }
        if not _TEXTS.compile_expression(step.check, undefined_to_none=False)(facts):
            raise LessonError(f"It is not so that {step.check}.")
        return " ".join(_TEXTS.from_string(step.text).render(facts).split())

    def _play(self, actions: list[str]) -> tuple[str, ...]:
        """Play again with one more outcome, until no draw is left open."""
        outcomes: list[str] = []
        while True:
            try:
                self.state = attempt(self.state, actions, Tape(outcomes, Then.STOP)).state
            except DrawNeeded as needed:
                outcomes.append(self._draw(needed.odds))
            else:
                return tuple(outcomes)

    def _draw(self, odds: dict[str, float]) -> str:
        for name in self._wanted:
            if name in odds:
                self._wanted.remove(name)
                return name
        return self._random.choices(list(odds), list(odds.values()))[0]

    def _all_drawn(self) -> None:
        if self._wanted:
            raise LessonError(f"No draw could give {self._wanted[0]!r}.")

"""Rehearses a lesson's script once, which fixes every draw and every number in its text."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from jinja2 import TemplateError

from starhall import locale
from starhall.draw.board import board_for
from starhall.draw.prose import with_messages
from starhall.draw.templates import environment
from starhall.engine.definition import definition
from starhall.engine.errors import StarhallError
from starhall.engine.game import Game
from starhall.engine.state import State
from starhall.packs.formats.reading import built_in
from starhall.table.play.lesson_script import MAIN, LessonError, Script, Step, scripts_of
from starhall.table.play.routes import LEARNER, Key, Route, key_of, played, routes


@dataclass(frozen=True, eq=False)
class Page:
    """A step as it was rehearsed. `html` is the author's markup."""

    step: Step
    html: str
    start: State
    end: Key
    draws: tuple[tuple[str, ...], ...]
    """The outcomes of each of its actions."""

    @property
    def script(self) -> Route:
        """The way through it that its author wrote."""
        outcomes = tuple(name for drawn in self.draws for name in drawn)
        return Route(self.step.play + self.step.rival, outcomes)

    @cached_property
    def routes(self) -> dict[Key, Route]:
        """Each position in which a table may stand during the step, with a way on."""
        if not self.step.play:
            return {key_of(self.start): Route((), ())}
        return routes(self.start, self.script, len(self.step.play), self.end)


@dataclass(frozen=True, eq=False)
class Lesson:
    """A guided game. `chance` holds the outcomes of set-up."""

    game: Game
    chance: tuple[str, ...]
    pages: tuple[Page, ...]


def lesson_for(name: str, which: str = MAIN) -> Lesson | None:
    """One of an installed game's lessons, if it has it."""
    return _rehearsed(name, which, locale.language()) if which in scripts_of(name) else None


def lesson_with(name: str, options: Mapping[str, object]) -> Lesson | None:
    """The lesson that is played with these options."""
    resolve = definition(name).resolve
    fitting = (
        which for which, each in scripts_of(name).items() if resolve(each.options) == options
    )
    return lesson_for(name, next(fitting, ""))


@cache
def _rehearsed(name: str, which: str, language: str) -> Lesson:
    return rehearse(name, scripts_of(name)[which])


def rehearse(name: str, script: Script) -> Lesson:
    """Play a script through the rules, or say at which step it fails."""
    stage = Rehearsal(name, script)
    if not stage.pages[-1].step.is_only_read:
        raise LessonError(f"The last step of {name}'s lesson must be one that is only read.")
    return Lesson(stage.game, stage.set_up, tuple(stage.pages))


class Rehearsal:
    """A script, played from set-up to the end of its last step."""

    def __init__(self, name: str, script: Script) -> None:
        found = definition(name)
        self.game = found.build(script.options, built_in(found, script.pack))
        self.state = self.game.blank_state()
        self.pages: list[Page] = []
        self._random = random.Random(script.seed)
        self._wanted = list(script.chance)
        where = "set-up"
        try:
            self.set_up = self.play([])
            self._all_drawn()
            for number, step in enumerate(script.steps, 1):
                where = f"step {number} ({step.title})"
                self.pages.append(self._run(step))
        except (StarhallError, TemplateError) as error:
            raise LessonError(f"The lesson of {name} fails at {where}: {error}") from error

    def play(self, actions: Sequence[str]) -> tuple[str, ...]:
        """Play a move, and return its outcomes."""
        self.state, outcomes = played(self.state, actions, self._draw)
        return outcomes

    def _run(self, step: Step) -> Page:
        start = self.state
        if not start.is_over and start.current_seat != LEARNER:
            raise LessonError("A step must begin at a decision of the first seat.")
        html, draws = self._text(step), []
        self._wanted = list(step.chance)
        for at, action in enumerate(step.skip or step.play + step.rival):
            is_learners = self.state.current_seat == LEARNER
            if not step.skip and is_learners != (at < len(step.play)):
                raise LessonError(f"{action!r} falls to the wrong seat.")
            draws.append(self.play([action]))
        self._all_drawn()
        return Page(step, html, start, key_of(self.state), tuple(draws))

    def _text(self, step: Step) -> str:
        earlier = self.pages[-1].start if self.pages else self.state
        facts = {
            "view": self.state.seen_by(LEARNER).view,
            "before": earlier.seen_by(LEARNER).view,
            "pack": self.game.setup.components,
            "board": board_for(self.game),
        }
        texts = environment(())
        if not texts.compile_expression(step.check, undefined_to_none=False)(facts):
            raise LessonError(f"It is not so that {step.check}.")
        text = with_messages(step.text) if self.game.setup.definition.catalogues else step.text
        return " ".join(texts.from_string(text).render(facts).split())

    def _draw(self, odds: dict[str, float]) -> str:
        for name in self._wanted:
            if name in odds:
                self._wanted.remove(name)
                return name
        return self._random.choices(list(odds), list(odds.values()))[0]

    def _all_drawn(self) -> None:
        if self._wanted:
            raise LessonError(f"No draw could give {self._wanted[0]!r}.")

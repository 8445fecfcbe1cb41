"""A lesson as its author writes it. docs/learning.md is the manual of this format."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from starhall.engine.definition import definition
from starhall.engine.errors import StarhallError
from starhall.packs.versions import HOUSE

MAIN = "main"


class LessonError(StarhallError):
    """A lesson is malformed, or does not fit its game's rules and pack."""


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Step(_Strict):
    """One idea. `text` and `check` are Jinja, and see the position in which the step begins."""

    title: str
    text: str
    rule: str
    """The heading of the rules page that says more."""
    look: tuple[str, ...] = ()
    """The spots, places and regions that the text is about."""
    check: str = "true"
    """What the text takes for granted."""
    play: tuple[str, ...] = ()
    """The learner's actions, in one order that works. With none, the step is only read."""
    rival: tuple[str, ...] = ()
    """The other seats' actions that follow."""
    skip: tuple[str, ...] = ()
    """Instead of those, any seats' actions, which are played at once when the step is read."""
    chance: tuple[str, ...] = ()
    """Outcomes by name. Each draw takes the first that is left and possible."""

    @property
    def is_only_read(self) -> bool:
        """Whether it leaves the position as it is."""
        return not (self.play or self.skip)

    @model_validator(mode="after")
    def _has_one_kind_of_move(self) -> Self:
        if self.skip and (self.play or self.rival):
            raise ValueError("a step with `skip` has no `play` or `rival`")
        return self


class Script(_Strict):
    """A whole lesson. The seed decides every draw that no `chance` names."""

    title: str = ""
    """A word or two on the button of a further lesson, such as "Solo"."""
    options: dict[str, bool | int | str] = {}
    pack: str = HOUSE
    """The version of the built-in pack whose cards it names. By default, the newest."""
    seed: int = 0
    chance: tuple[str, ...] = ()
    steps: tuple[Step, ...] = Field(min_length=1)


@cache
def scripts_of(name: str) -> dict[str, Script]:
    """A game's lessons by name. Beside `lesson.toml`, `lesson-solo.toml` is called solo."""
    game = definition(name)
    if game.lesson is None:
        return {}
    prefix = f"{game.lesson.stem}-"
    further = sorted(game.lesson.parent.glob(f"{prefix}*.toml"), reverse=True)
    paths = {MAIN: game.lesson} | {path.stem.removeprefix(prefix): path for path in further}
    scripts = {which: read_script(path) for which, path in paths.items()}
    # A table knows its lesson by its options.
    options = [game.resolve(script.options) for script in scripts.values()]
    if any(options.count(each) > 1 for each in options):
        raise LessonError(f"Two lessons of {name} have the same options.")
    return scripts


def read_script(path: Path) -> Script:
    """The checked content of a lesson's file."""
    try:
        return Script.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise LessonError(f"{path} cannot be read: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(part) for part in first["loc"])
        raise LessonError(f"{path} is wrong at {where}: {first['msg']}.") from error

"""A lesson as its author writes it. docs/learning.md is the manual of this format."""

import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from starhall.engine.errors import StarhallError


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
    """The learner's actions. With none, the step is only read."""
    rival: tuple[str, ...] = ()
    """The other seats' actions that follow."""
    chance: tuple[str, ...] = ()
    """Outcomes by name. Each draw takes the first that is left and possible."""


class Script(_Strict):
    """A whole lesson. The seed decides every draw that no `chance` names."""

    options: dict[str, bool | int | str] = {}
    seed: int = 0
    chance: tuple[str, ...] = ()
    steps: tuple[Step, ...] = Field(min_length=1)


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

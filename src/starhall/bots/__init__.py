"""Bots by name. They register under the entry point group `starhall.bots`.

A bot may also be named as `module:Class`, which imports and runs code. So a name that comes from a
request, a record or a database goes to `listed_bot`, and only the host's own words to `bot`.
"""

import os
import re
import sys
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from inspect import isabstract, signature
from pathlib import Path
from pkgutil import resolve_name

from starhall.bots.base import Bot
from starhall.engine.errors import SetupError, quote, unknown

USUAL_BOT = "normal"
"""The level that plays where nobody has named one."""
MOST_ITERATIONS = 1_000_000
MOST_NAME = 24
ADDED = "STARHALL_ADDED_BOTS"
"""The variable through which worker processes learn of the classes that `add_bot` listed."""
CLASS_PATH = re.compile(r"((?!\d)\w+(?:\.\w+)*:(?!\d)\w+)(:.*)?", re.DOTALL)


def bot(
    name: str, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
) -> Bot:
    """A bot by level, such as `easy`, or as `module:Class`. A number of iterations may follow
    either, as in `normal:200`.

    With a seed its play repeats exactly, unless the cap of `seconds` a decision cuts it short.
    """
    path, budget = _split(name)
    if ":" not in path:
        return listed_bot(name, seed, iterations, seconds)
    return _own_class(path)(
        seed=seed, iterations=_budget(name, budget, iterations), seconds=seconds
    )


def listed_bot(
    name: str, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
) -> Bot:
    """The same for one of `bot_names` alone. Nothing that the name says is imported."""
    level, colon, budget = "".join(str(name).lower().split()).partition(":")
    if level not in _listed():
        raise SetupError(unknown("bot", level, bot_names()))
    iterations = _budget(name, colon + budget, iterations)
    made: Bot = resolve_name(_listed()[level])(seed=seed, iterations=iterations, seconds=seconds)
    return made


def bot_name(name: str) -> str:
    """A bot's name, checked and in its one spelling."""
    bot(name)
    return "".join(_split(name))


def bot_names() -> list[str]:
    """The installed and the added bots, the weakest first."""
    listed = _listed()
    return sorted(listed, key=lambda name: (resolve_name(listed[name]).rank, name))


def add_bot(name: str) -> str:
    """List a `module:Class` for this process and its workers, `GreedyBot` as `greedy`. Returns
    the name that `listed_bot` takes for it, or for a bot that was listed already."""
    path, budget = _split(bot_name(name))
    if ":" not in path:
        return path + budget
    word = path.partition(":")[2]
    level = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", "-", word.removesuffix("Bot") or word).lower()
    if _listed().get(level, path) != path:
        raise SetupError(f"A bot is already called {level!r}. Give {word} another name.")
    if len(level) > MOST_NAME:
        raise SetupError(f"A bot's name has at most {MOST_NAME} characters, unlike {quote(level)}.")
    os.environ[ADDED] = f"{os.environ.get(ADDED, '')} {level}={path}"
    return level + budget


def _split(name: str) -> tuple[str, str]:
    """A level or a class's path, and the rest from its colon on."""
    text = "".join(str(name).split())
    level, colon, budget = text.lower().partition(":")
    found = CLASS_PATH.fullmatch(text)
    if found and level not in _installed():
        return found[1], found[2] or ""
    return level, colon + budget


def _budget(name: str, budget: str, iterations: int | None) -> int | None:
    if budget:
        if not budget[1:].isdecimal() or len(budget[1:]) > len(str(MOST_ITERATIONS)):
            raise SetupError(f"In {quote(name)}, a number of iterations must follow the colon.")
        iterations = int(budget[1:])
    if iterations is not None and not 1 <= iterations <= MOST_ITERATIONS:
        raise SetupError(f"Iterations run from 1 to {MOST_ITERATIONS:,}, not {iterations}.")
    return iterations


def _own_class(path: str) -> type[Bot]:
    """The module may be installed, or lie in the current folder."""
    name, _, word = path.partition(":")
    top = name.partition(".")[0]
    here = Path.cwd()
    if str(here) not in sys.path and ((here / f"{top}.py").is_file() or (here / top).is_dir()):
        sys.path.append(str(here))
    try:
        module = import_module(name)
    except Exception as error:
        hint = " Leave out the .py." if name.endswith(".py") else ""
        cause = f"{type(error).__name__}: {error}"
        raise SetupError(f"The bot {quote(path)} cannot be imported. {cause}.{hint}") from error
    found = getattr(module, word, None)
    if found is None:
        own = [key for key, value in vars(module).items() if _is_bot(value) and value is not Bot]
        raise SetupError(f"In {name}: {unknown('class', word, own)}")
    if not _is_bot(found) or isabstract(found):
        raise SetupError(f"{path} must be a subclass of starhall.kit.Bot that defines decide.")
    try:
        signature(found).bind(seed=None, iterations=None, seconds=None)
    except TypeError as error:
        wanted = "seed, iterations and seconds by keyword, and needs nothing else"
        raise SetupError(f"{path} must have an __init__ that takes {wanted}.") from error
    made: type[Bot] = found
    return made


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)


def _listed() -> dict[str, str]:
    added = (entry.partition("=") for entry in os.environ.get(ADDED, "").split())
    return {level: path for level, _, path in added} | _installed()


@cache
def _installed() -> dict[str, str]:
    return {entry.name.lower(): entry.value for entry in entry_points(group="starhall.bots")}

"""Bots by name. They register under the entry point group `starhall.bots`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from starhall.bots.base import Bot
from starhall.engine.errors import SetupError, quote, unknown

MOST_ITERATIONS = 1_000_000


def bot(
    name: str, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
) -> Bot:
    """A bot by level, such as `easy`, or with its number of iterations, such as `normal:200`.

    With a seed its play repeats exactly, unless the cap of `seconds` a decision cuts it short.
    """
    level, colon, budget = (part.strip() for part in str(name).lower().partition(":"))
    if level not in _registered():
        raise SetupError(unknown("bot", level, bot_names()))
    if colon:
        if not budget.isdecimal() or len(budget) > len(str(MOST_ITERATIONS)):
            raise SetupError(f"In {quote(name)}, a number of iterations must follow the colon.")
        iterations = int(budget)
    if iterations is not None and not 1 <= iterations <= MOST_ITERATIONS:
        raise SetupError(f"Iterations run from 1 to {MOST_ITERATIONS:,}, not {iterations}.")
    made: Bot = _registered()[level].load()(seed=seed, iterations=iterations, seconds=seconds)
    return made


def bot_names() -> list[str]:
    """The installed bots, the weakest first."""
    return sorted(_registered(), key=lambda name: (_registered()[name].load().rank, name))


@cache
def _registered() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="starhall.bots")}

"""Plays a run's games stage by stage, since what one stage shows may decide the next."""

from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from typing import Any, Generic

from starhall.lab.workers import Job, Pool, Result


@dataclass(frozen=True)
class Stage(Generic[Result]):
    """Games that can be played side by side, with the type of a result and what takes it."""

    name: str
    job: Job[Result]
    kind: Any
    add: Callable[[Result], None]


Source = Callable[[Pool, Stage[Any]], Generator[Any, None, None]]
"""Gives a stage's results as they finish."""


def played_anew(pool: Pool, stage: Stage[Result]) -> Generator[Result, None, None]:
    """The source of a run that keeps no journal."""
    return pool.results(stage.job)


def play_stages(
    stages: Iterable[Stage[Any]],
    pool: Pool,
    advance: Callable[[], None],
    *,
    source: Source = played_anew,
    guard: Callable[[], AbstractContextManager[None]] = nullcontext,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> None:
    """Add each result to its stage, within `guard`. Then call `advance`, and ask `is_cancelled`."""
    for stage in stages:
        with closing(source(pool, stage)) as results:
            for result in results:
                with guard():
                    stage.add(result)
                advance()
                if is_cancelled():
                    return

"""The commands that keep catalogues in step with the source."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from starhall.cli.console import say
from starhall.engine.errors import SetupError, unknown
from starhall.locale.catalogues import Unreadable

if TYPE_CHECKING:
    from starhall.translating.extraction import Part

Names = Annotated[
    list[str] | None,
    typer.Argument(metavar="[PART]...", help="Games, or `starhall` itself. By default, all."),
]


def update(names: Names = None) -> None:
    """Extract the messages, and add the new ones to each language's catalogue."""
    from starhall.translating import files

    for part in _parts(names):
        with _reading():
            files.update(part)
        say(f"Updated {part.folder}.")


def check(names: Names = None) -> None:
    """List each missing, stale or faulty translation. The status is 1 if there is any."""
    from starhall.translating import files

    with _reading():
        problems = [problem for part in _parts(names) for problem in files.problems(part)]
    say("\n".join(problems) or "The catalogues match the source.")
    raise typer.Exit(bool(problems))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise SetupError(str(error)) from error


def _parts(names: list[str] | None) -> list["Part"]:
    from starhall.translating.extraction import parts

    known = {part.name: part for part in parts()}
    for name in names or ():
        if name not in known:
            raise SetupError(unknown("part with catalogues", name, known))
    return [known[name] for name in names or known]

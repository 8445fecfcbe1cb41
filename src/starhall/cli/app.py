"""Puts the commands together, and turns their errors into messages and exit statuses."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from starhall.cli.commands import backups, batches, pack, playing, translations
from starhall.cli.console import INTERRUPTED, MISTAKE, note, say, tolerate_any_encoding
from starhall.engine.errors import StarhallError
from starhall.engine.state import COMPILED
from starhall.locale import _, reading_in
from starhall.locale.languages import SOURCE


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))


def _with_bare_flags(parameters: list[Any]) -> list[Any]:
    """Typer's help would show `<bool>` after a flag that takes no value."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


def _group(app: typer.Typer, *commands: Callable[..., None]) -> typer.Typer:
    for command in commands:
        app.command(cls=_Command)(command)
    return app


app = _group(
    typer.Typer(
        cls=_Group, add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
    ),
    playing.serve,
    backups.backup,
    backups.restore,
    playing.play,
    playing.replay,
    playing.review,
    batches.simulate,
    batches.tune,
    batches.train,
    batches.tournament,
    batches.trajectories,
)
app.add_typer(
    _group(
        typer.Typer(cls=_Group, help="Export a game's components, and check your own."),
        pack.export,
        pack.check,
        pack.move,
        pack.reference,
    ),
    name="pack",
)
app.add_typer(
    _group(
        typer.Typer(cls=_Group, help="Keep the translations in step with the source."),
        translations.update,
        translations.check,
    ),
    name="translations",
)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"starhall {version('starhall')} ({'compiled' if COMPILED else 'uncompiled'})")
        raise typer.Exit


@app.callback()
def _starhall(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, learn and study space board games. With no command, it starts the table."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit. A user's mistake gets one message and status 2."""
    tolerate_any_encoding()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    with reading_in(_language_for(words)):
        sys.exit(_run(words))


def _language_for(words: list[str]) -> str:
    """The commands for designers and hosts stay English, and so does JSON."""
    if words[0] not in ("play", "replay", "review") or "--json" in words:
        return SOURCE
    from starhall.cli.language import terminal_language

    return terminal_language()


def _run(words: list[str]) -> int:
    try:
        status = typer.main.get_command(app).main(words, "starhall", standalone_mode=False)
        sys.stdout.flush()
    except StarhallError as error:
        note(_("Error: {error}", error=error), "red")
        status = MISTAKE
    except typer.TyperException as error:
        note(f"Error: {error.format_message()} (See --help.)", "red")
        status = MISTAKE
    except (KeyboardInterrupt, typer.Abort):
        status = INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    return status or 0

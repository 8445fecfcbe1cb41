"""The commands and their flags. Each imports what it needs only when it runs."""

import os
import secrets
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

from starhall.cli.console import INTERRUPTED, MISTAKE, note, say, tolerate_any_encoding
from starhall.cli.options import Mode, Options, Pack, Players, load_game, split_list
from starhall.engine.definition import game_names
from starhall.engine.errors import StarhallError
from starhall.engine.state import COMPILED

MOST_JOBS = 60
"""Windows cannot wait on many more pipes at once."""

app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
GAMES = ", ".join(game_names())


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


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {GAMES}.")],
    bots: Annotated[
        str,
        typer.Option(
            metavar="LIST", help="Such as easy,normal:200. The last fills the seats that are left."
        ),
    ] = "easy",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same results.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes. One a core by default."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Let bots play many games with their seats rotated, and sum up the results."""
    from starhall.cli.simulate import run
    from starhall.lab.simulation import Simulation
    from starhall.lab.workers import available_cores

    names = split_list(bots, "--bots")
    loaded = load_game(game, players, mode, option, pack, len(names))
    seed = secrets.randbelow(10**9) if seed is None else seed
    jobs = jobs or min(available_cores(), MOST_JOBS)
    run(Simulation.checked(loaded, names, games, seed), jobs, as_json=as_json)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit. A user's mistake gets one message and status 2."""
    tolerate_any_encoding()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    try:
        status = typer.main.get_command(app).main(words, "starhall", standalone_mode=False)
        sys.stdout.flush()
    except StarhallError as error:
        note(f"Error: {error}", "red")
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
    sys.exit(status or 0)

"""The commands and their flags. Each imports what it needs only when it runs."""

import os
import secrets
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from starhall.cli import pack as pack_commands
from starhall.cli import research
from starhall.cli.console import INTERRUPTED, MISTAKE, note, say, tolerate_any_encoding
from starhall.cli.options import (
    AddedBots,
    Jobs,
    Mode,
    Options,
    Pack,
    Players,
    Scheduler,
    add_bots,
    load_game,
    split_list,
)
from starhall.engine.definition import game_names
from starhall.engine.errors import SetupError, StarhallError
from starhall.engine.match import Match
from starhall.engine.state import COMPILED

app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
app.add_typer(pack_commands.app, name="pack")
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
def serve(
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Where to listen. By default, this computer only."),
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8742. 0 takes a free one."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address at which others reach the table.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="By default, SQLite in your data folder.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    open_to_all: Annotated[
        bool, typer.Option("--open-to-all", help="Let every visitor create tables.")
    ] = False,
    added: AddedBots = None,
) -> None:
    """Start the table, to play in a browser."""
    from starhall import table

    add_bots(added)
    table.serve(
        host=host,
        port=port,
        public_url=public_url,
        database=database,
        open_browser=not no_browser,
        open_to_all=open_to_all,
    )


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(help=f"One of: {GAMES}.")] = None,
    people: Annotated[
        str | None, typer.Option(metavar="LIST", help="Such as Ann,Ben. One person by default.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Such as easy,normal. The last fills any seats left."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same dice and bots.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, a file in your data folder.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    added: AddedBots = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Play a game in the terminal."""
    from starhall.cli.play import Sitting
    from starhall.cli.seating import new_record_path, seat_players, unused

    add_bots(added)
    if resume is not None:
        match = Match.load(resume, seed)
        setup = (people, bots, players, mode, option, pack)
        if game not in (None, match.game.name) or any(flag is not None for flag in setup):
            raise SetupError(
                "A saved game keeps its game, seats, options and pack: leave them out."
            )
    elif game is None:
        raise SetupError(f"Name a game ({GAMES}), or a saved one with --resume FILE.")
    else:
        names = ["Player 1"] if people is None else split_list(people, "--people")
        levels = [] if bots is None else split_list(bots, "--bots")
        match = Match(load_game(game, players, mode, option, pack, len(names + levels)), seed)
        match.players = seat_players(match.game, names, levels)
    Sitting(match, unused(save) if save else resume or new_record_path(match.game), seed).run()


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="A record, from `play` or from the table.")],
    step: Annotated[bool, typer.Option("--step", help="Show the board at each turn.")] = False,
) -> None:
    """Check a saved game against the rules, and tell it move by move."""
    from starhall.cli.replay import run

    run(Match.load(file), step=step)


@app.command()
def review(
    file: Annotated[Path, typer.Argument(help="A record, from `play` or from the table.")],
    seconds: Annotated[
        int | None, typer.Option(min=1, max=3600, metavar="N", help="Think so long at most.")
    ] = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Mistakes shown for a seat.")] = 3,
    play_on: Annotated[
        int | None, typer.Option(metavar="MOMENT", help="Play on from there, in a new record.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not text.")] = False,
) -> None:
    """Chart a saved game's chances, and find its mistakes and its luck."""
    from starhall.cli.review import go_on, run

    if play_on is None:
        run(Match.load(file), file, seconds=seconds, top=top, as_json=as_json)
    else:
        go_on(Match.load(file), play_on)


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
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row a game, as .csv or .parquet.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one .html page with charts.")
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(metavar="PACK", help="Play the same seeds with this pack too, or `house`."),
    ] = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Let bots play many games with their seats rotated, and sum up the results."""
    from starhall.cli.running import crew_for
    from starhall.cli.simulate import run
    from starhall.lab.simulation import Simulation
    from starhall.lab.study import Lineup

    names = split_list(bots, "--bots")
    seed = secrets.randbelow(10**9) if seed is None else seed
    packs = [pack] if compare is None else [pack, None if compare == "house" else Path(compare)]
    loaded = [load_game(game, players, mode, option, each, len(names)) for each in packs]
    lineup = Lineup(tuple(Simulation.checked(each, names, games, seed) for each in loaded))
    run(lineup, crew_for(jobs, scheduler, games), as_json=as_json, out=out, report=report)


@app.command()
def tune(
    game: Annotated[str, typer.Argument(help=f"One of: {GAMES}.")],
    vary: Annotated[
        list[str],
        typer.Option(metavar="KEY=VALUES", help="A stand-in, as SECTION.ID.FIELD=1..5. Repeat it."),
    ],
    target: Annotated[
        list[str],
        typer.Option(metavar="FIGURE=VALUE", help="Such as team_wins=70% or turns=30..40."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The pack to write.")] = Path(
        "tuned.toml"
    ),
    trials: Annotated[
        int, typer.Option(min=1, max=1000, metavar="N", help="How many packs to try.")
    ] = 20,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Games for each trial.")] = 100,
    bots: Annotated[str, typer.Option(metavar="LIST", help="Such as normal:200.")] = "easy",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same pack.")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Search for stand-in values that meet your targets, and write them as a pack."""
    from starhall.cli.running import crew_for
    from starhall.cli.tune import run
    from starhall.lab.simulation import Simulation

    names = split_list(bots, "--bots")
    loaded = load_game(game, players, mode, option, pack, len(names))
    seed = secrets.randbelow(10**9) if seed is None else seed
    start = Simulation.checked(loaded, names, games, seed)
    run(start, crew_for(jobs, scheduler, games), vary, target, trials, out)


@app.command()
def train(
    game: Annotated[str, typer.Argument(help=f"One of: {GAMES}.")],
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="For the first mode. Others get a third.")
    ] = 6000,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same network.")
    ] = 1,
    jobs: Jobs = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, a file in your data folder.")
    ] = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Teach the hard bot a pack by self-play, in every mode or in the one that is named."""
    from starhall.lab.extras import require

    require("numpy", "train", "Training")
    from starhall.cli.train import run

    loaded = load_game(game, players, mode, option, pack, 0)
    if players is not None or option:
        note("A network covers all player counts and options of its mode, and learns them all.")
    run(loaded, mode is not None or players is not None, games, seed, jobs, out)


app.command()(research.tournament)
app.command()(research.trajectories)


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

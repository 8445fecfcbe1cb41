"""`starhall pack`: export a game's components, check your own, and look up how to write them."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.console import console, note, say
from starhall.cli.options import GameName, Mode, Options, Pack, Players, load_game
from starhall.engine.definition import Definition, definition
from starhall.engine.errors import PackError, SetupError
from starhall.packs.formats.reading import Reading, built_in, examine, game_of, house_pack
from starhall.packs.versions import HOUSE, name_of

PackFile = Annotated[Path, typer.Argument(help="A .toml, .xlsx or .csv file, or a folder.")]
ItsGame = Annotated[
    str | None, typer.Option(metavar="NAME", help="For a pack that does not tell its game.")
]


def export(
    game: GameName,
    path: Annotated[
        Path, typer.Argument(help="A .toml file, an .xlsx workbook, or a folder for CSV sheets.")
    ],
    stand_ins: Annotated[
        bool, typer.Option("--stand-ins", help="A form to fill in from the box.")
    ] = False,
    changes: Annotated[
        bool, typer.Option("--changes", help="Only what --pack changes in the built-in pack.")
    ] = False,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Write the built-in components, or those of --pack, as a pack that you can edit."""
    from starhall.packs.formats import writing

    if stand_ins and changes:
        raise SetupError("Give --stand-ins or --changes, not both.")
    setup = load_game(game, players, mode, option, pack, 0).setup
    part: writing.Part = "stand-ins" if stand_ins else "changes" if changes else "whole"
    writing.export(setup.definition, setup.pack, path, part)
    say(f"Wrote {path}. After editing it, run: starhall pack check {path}")


def check(
    path: PackFile,
    game: ItsGame = None,
    games: Annotated[
        int, typer.Option(min=0, max=10**6, metavar="N", help="How many games to play with it.")
    ] = 300,
) -> None:
    """List every problem of a pack, play games with it, and say how much is still stand-in."""
    from rich.progress import track

    from starhall.bots.playcheck import play_check
    from starhall.locale import _
    from starhall.packs.formats.summary import summary
    from starhall.packs.problems import listed

    found, reading = _read(path, game)
    problems = reading.problems
    if not problems:
        played = track(
            play_check(found, reading.content, games),
            "Playing",
            games,
            console=console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
        problems = reading.placed(filter(None, played))
    if problems:
        heading = _("{path} has {n} {n:problem|problems}:", path=path, n=len(problems))
        raise PackError("\n  ".join([heading, *listed(problems)]))
    say(f"{path} is a valid pack for {found.title}.", "green")
    for line in summary(found, reading.content, reading.base):
        say(line)
    if reading.base is not (newest := house_pack(found)):
        command = ["starhall", "pack", "move", str(path), "moved.toml"]
        say(
            f"It rests on {name_of(reading.base)}, and stays there. To move it to the newest set, "
            f"{name_of(newest)}, run: {shlex.join(command + ['--game', found.name] * bool(game))}"
        )
    if reading.doubt:
        say(reading.doubt, "yellow")
    if games:
        setups = _("{n} {n:setup|setups}", n=min(games, len(found.setups)))
        played_games = _("{n} {n:game|games}", n=games)
        say(f"Played {played_games} in {setups}: no dead end and no endless loop.")


def move(
    path: PackFile,
    out: Annotated[Path, typer.Argument(help="The new .toml file, .xlsx workbook or folder.")],
    to: Annotated[
        str, typer.Option(metavar="VERSION", help="Such as house@1. By default, the newest.")
    ] = HOUSE,
    game: ItsGame = None,
) -> None:
    """Write your changes anew, over another version of the built-in pack."""
    from starhall.packs.editing.moving import move_summary, moved
    from starhall.packs.formats import writing
    from starhall.packs.problems import refusal

    found, reading = _read(path, game)
    if reading.problems:
        raise refusal(str(path), reading.problems)
    target = built_in(found, to)
    pack = moved(found, reading.content, reading.base, target)
    writing.export(found, pack, out, "changes", target)
    for line in move_summary(found, reading.content, reading.base, target):
        say(line)
    say(f"Wrote {out}, which extends {name_of(target)}. Run: starhall pack check {out}")


def _read(path: Path, game: str | None) -> tuple[Definition, Reading]:
    from starhall.packs.formats.files import read_files
    from starhall.packs.formats.notices import notices

    files = read_files(path)
    found = definition(game) if game else game_of(files)
    reading = examine(found, files)
    for notice in notices(files, reading.content):
        note(notice, "yellow")
    return found, reading


def reference(game: GameName) -> None:
    """Print a game's sections, columns and effect words, with examples."""
    from starhall.packs.formats.reference import reference

    say(reference(definition(game)).rstrip())

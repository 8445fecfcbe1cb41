"""The arguments of every command that names a game."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from starhall.bots import add_bot
from starhall.cli.console import note
from starhall.engine.definition import game_names
from starhall.engine.errors import SetupError, quote
from starhall.engine.game import Game
from starhall.games import load
from starhall.locale import _

GAMES = ", ".join(game_names())
MOST_JOBS = 60
"""Windows cannot wait on many more processes at once."""

GameName = Annotated[str, typer.Argument(help=f"One of: {GAMES}.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes. One a core by default."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="URL", help="Play on the workers of this Dask scheduler.")
]
Players = Annotated[int | None, typer.Option(metavar="N", help="The number of seats.")]
Mode = Annotated[str | None, typer.Option(metavar="NAME", help="One of the game's modes.")]
Options = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="One of the game's own options. Repeat it for more."),
]
Pack = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Your own components, or a built-in set: house@1."),
]
AddedBots = Annotated[
    list[str] | None,
    typer.Option("--add-bot", metavar="MODULE:CLASS", help="Your own bot. Repeat it for more."),
]


def add_bots(names: Sequence[str] | None) -> None:
    """List the host's own bots beside the installed ones."""
    for name in names or ():
        add_bot(name)


def split_list(text: str, flag: str) -> list[str]:
    """The entries of a comma-separated list."""
    entries = [entry.strip() for entry in text.strip().removesuffix(",").split(",")]
    if not all(entries):
        raise SetupError(_("{flag} has an empty entry: {text}.", flag=flag, text=quote(text)))
    return entries


def load_game(
    name: str,
    players: int | None,
    mode: str | None,
    options: Sequence[str] | None,
    pack: Path | None,
    named_seats: int,
) -> Game:
    """The game that the flags describe. A list of several seats implies the player count."""
    flags = [("players", players), ("mode", mode)]
    given: dict[str, object] = {key: value for key, value in flags if value is not None}
    for option in options or ():
        key, equals, value = (part.strip() for part in option.partition("="))
        key = key.lower().replace("-", "_")
        if not (key and equals):
            raise SetupError(_("--option takes KEY=VALUE, not {text}.", text=quote(option)))
        if key == "pack":
            raise SetupError(_("A pack is given with --pack PATH."))
        if key in given:
            raise SetupError(_("The option {key} is given twice.", key=quote(key)))
        given[key] = value
    if named_seats > 1:
        given.setdefault("players", named_seats)
    with warnings.catch_warnings(action="always", category=UnicodeWarning):
        warnings.showwarning = lambda message, *_rest: note(str(message), "yellow")
        return load(name, pack=pack, **given)


def describe_game(game: Game) -> str:
    """The game's title with its options and pack, on one line."""
    settings = ", ".join(f"{key}={str(value).lower()}" for key, value in game.options.items())
    pack = game.setup.components
    return _(
        "{game} ({settings}; pack {pack})",
        game=game.setup.definition.title,
        settings=settings,
        pack=f"{pack.name}@{pack.version}",
    )

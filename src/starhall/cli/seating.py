"""Starts a match for the terminal: who sits where, and where it is saved."""

import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from starhall.bots import USUAL_BOT, add_bot
from starhall.bots.seats import fill_seats
from starhall.engine.errors import RecordError, SetupError, quote
from starhall.engine.game import Game
from starhall.locale import _
from starhall.records.players import Player, checked_name, is_taken, usual_name
from starhall.system.files import data_folder
from starhall.system.privacy import make_folder


def seat_players(game: Game, people: Sequence[str], bots: Sequence[str]) -> list[Player]:
    """The people, then the bots. The last bot also takes any seats that are left."""
    free = game.num_seats - len(people)
    if len(bots) > free:
        raise SetupError(
            _(
                "People and bots number {named}, but this game seats {n}.",
                named=len(people) + len(bots),
                n=game.num_seats,
            )
        )
    names: list[str] = []
    for name in map(checked_name, people):
        if is_taken(name, names):
            raise SetupError(_("Two people are both called {name}.", name=quote(name)))
        names.append(name)
    players = [Player(name=name) for name in names]
    for level in fill_seats(bots or [USUAL_BOT], free):
        names.append(usual_name(len(names), names, is_bot=True))
        players.append(Player(name=names[-1], bot=add_bot(level)))
    return players


def new_record_path(game: Game) -> Path:
    """An unused file name in the user's data folder."""
    folder = data_folder() / "records"
    try:
        make_folder(folder)
    except OSError as error:
        raise RecordError(
            _(
                "Cannot make {folder}: {reason}. Use --save FILE.",
                folder=folder,
                reason=error.strerror,
            )
        ) from error
    stem = f"{game.name}-{time.strftime('%Y-%m-%d')}"
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}.json").exists())


def unused(path: Path) -> Path:
    """The path, if saving there would overwrite nothing."""
    try:
        path = path.expanduser()
        if not path.exists():
            return path
    except (OSError, RuntimeError) as error:
        raise RecordError(_("Cannot use {path} as a file name.", path=quote(str(path)))) from error
    raise RecordError(
        _("{path} already exists. Choose another name, or open it with --resume.", path=path)
    )

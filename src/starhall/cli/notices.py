"""Tells the terminal's user when `hard` or the coach has no network."""

from collections.abc import Iterable

from starhall.bots.judging import missing_for
from starhall.cli.console import note
from starhall.engine.game import Game
from starhall.locale import _


def note_missing_network(game: Game, bots: Iterable[str | None] = ("hard",)) -> None:
    """Say so if one of these bots lacks its network. The coach uses that of `hard`."""
    if missing := missing_for(game, bots):
        pack = game.setup.components
        note(
            _(
                "Pack {pack}@{version}: {missing} `starhall train` makes one.",
                pack=pack.name,
                version=pack.version,
                missing=missing,
            ),
            "yellow",
        )

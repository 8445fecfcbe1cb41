"""Tells the terminal's user what the bots and the coach lack for a pack."""

from collections.abc import Iterable

from starhall.bots.judging import missing_for
from starhall.cli.console import note
from starhall.engine.game import Game
from starhall.locale import _
from starhall.packs.by_hand import notice_for


def note_by_hand(game: Game) -> None:
    """Say what bots do with the pack's cards that are played by hand, if it has any."""
    if notice := notice_for(game):
        note(notice, "yellow")


def note_bots_limits(game: Game, bots: Iterable[str | None] = ("hard",)) -> None:
    """Say so if one of these bots lacks its network, or ignores a card. The coach is `hard`."""
    bots = [bot for bot in bots if bot]
    if bots:
        note_by_hand(game)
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

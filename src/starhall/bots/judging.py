"""Finds the best judge of a game's positions."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from starhall.bots import weights
from starhall.bots.networks import digests, own_networks, shipped_networks
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.bots.search.network import inputs
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.locale import N_, _


@lru_cache(maxsize=64)
def judge_for(game: Game) -> Judge:
    """A network that was trained on this pack and mode, or else the hand-made evaluation.

    One that the user trained comes before the one that is shipped.
    """
    for path, modes in _trained(game):
        if found := modes.get(game.options["mode"]):
            if len(found.amounts) != len(inputs(game.new_state(0))[0]):
                raise SetupError(
                    f"The network {path} has other inputs than this version of the game. "
                    "Delete it, or train again."
                )
            return found.network()
    return BY_HAND


def missing_network(game: Game) -> str:
    """A sentence for players if `hard` and the coach have no network for this game, or else ""."""
    message = _why_missing(game)
    return message and _(message, mode=game.options["mode"])


@lru_cache(maxsize=64)
def _why_missing(game: Game) -> str:
    try:
        if judge_for(game) is not BY_HAND:
            return ""
        others = any(modes for _path, modes in _trained(game))
    except SetupError:
        return N_("The network file for this pack cannot be used by the hard bot or the coach.")
    if others:
        return N_(
            "No network is trained for the {mode} mode of this pack, so the hard bot and the "
            "coach judge positions as the normal bot does."
        )
    return N_(
        "No network is trained for this pack, so the hard bot and the coach judge positions as "
        "the normal bot does."
    )


def missing_for(game: Game, bots: Iterable[str | None]) -> str:
    """That sentence, if one of these bots is `hard`."""
    levels = {bot.partition(":")[0].strip().lower() for bot in bots if bot}
    return missing_network(game) if "hard" in levels else ""


def _trained(game: Game) -> Iterator[tuple[Path, dict[str, weights.Weights]]]:
    names = digests(game)
    for path in (*own_networks(game), *shipped_networks(game)):
        if path.is_file():
            trained_on, modes = weights.read(path)
            if trained_on in names:
                yield path, modes

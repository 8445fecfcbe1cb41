"""Finds the best judge of a game's positions."""

from functools import lru_cache
from pathlib import Path

from starhall.bots import weights
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.bots.search.network import inputs
from starhall.engine.errors import SetupError
from starhall.engine.files import data_folder
from starhall.engine.game import Game

SHIPPED = "network.json"
"""The file beside a game's built-in pack."""


@lru_cache(maxsize=64)
def judge_for(game: Game) -> Judge:
    """A network that was trained on this pack and mode, or else the hand-made evaluation.

    One that the user trained comes before the one that is shipped.
    """
    pack = weights.pack_digest(game.setup.pack)
    for path in (own_network(game), game.setup.definition.house.with_name(SHIPPED)):
        if not path.is_file():
            continue
        trained_on, modes = weights.read(path)
        found = modes.get(game.options["mode"])
        if trained_on == pack and found is not None:
            if len(found.amounts) != len(inputs(game.new_state(0))[0]):
                raise SetupError(
                    f"The network {path} has other inputs than this version of the game. "
                    "Delete it, or train again."
                )
            return found.network()
    return BY_HAND


def own_network(game: Game) -> Path:
    """Where `starhall train` puts the network for this game and pack."""
    name = f"{game.name}-{weights.pack_digest(game.setup.pack)}.json"
    return data_folder() / "networks" / name

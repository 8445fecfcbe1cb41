"""The games behind the standard research interfaces. They need the `rl` extra.

Importing this registers every installed game with Gymnasium and OpenSpiel.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from starhall.engine.definition import definition
from starhall.engine.game import Game
from starhall.packs.formats.reading import built_in, house_pack
from starhall.packs.versions import HOUSE, name_of
from starhall.rl.extra import needing
from starhall.system.extras import MissingExtra

if TYPE_CHECKING:
    from starhall.rl.arrays import Layout
    from starhall.rl.recording import Trajectory
    from starhall.rl.seat_env import SeatEnv
    from starhall.rl.spiel import SpielGame
    from starhall.rl.table_env import TableEnv

__all__ = [
    "gymnasium_env",
    "gymnasium_id",
    "layout",
    "openspiel_game",
    "pettingzoo_env",
    "trajectories",
]


def pettingzoo_env(name: str, /, **options: Any) -> "TableEnv":
    """Every seat as an agent. It takes `reward`, `render_mode` and the options of `load`."""
    env: TableEnv = needing("table_env").TableEnv(name, **options)
    return env


def gymnasium_env(name: str, /, **options: Any) -> "SeatEnv":
    """One seat against others. It takes `opponents`, `seat`, `reward`, `on_illegal`, `render_mode`
    and the options of `load`."""
    env: SeatEnv = needing("seat_env").make(name, options)
    return env


def gymnasium_id(name: str, pack: str = HOUSE) -> str:
    """The id for `gymnasium.make`, with a built-in pack such as `house@1`, or else the newest."""
    built_in(definition(name), pack)
    return str(needing("seat_env").env_id(name, pack))


def openspiel_game(name: str, /, **options: Any) -> "SpielGame":
    """The game with explicit chance nodes. It takes the options of `load`."""
    pack = options.get("pack") or name_of(house_pack(definition(name)))
    game: SpielGame = needing("spiel").make(name, options | {"pack": pack})
    return game


def layout(game: Game) -> "Layout":
    """Makes and explains a game's observations."""
    found: Layout = needing("arrays").layout(game)
    return found


def trajectories(
    game: Game, bots: str | Sequence[str], games: int, seed: int = 0
) -> Iterator["Trajectory"]:
    """Games between bots as arrays, one at a time. They are those that `simulate` plays."""
    played: Iterator[Trajectory] = needing("recording").trajectories(game, bots, games, seed)
    return played


for _module in ("seat_env", "spiel"):
    with suppress(MissingExtra):
        needing(_module).register()

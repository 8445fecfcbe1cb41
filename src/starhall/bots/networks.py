"""Where the networks for a pack are kept."""

from contextlib import suppress
from pathlib import Path

from starhall.bots.first_digests import first_digests
from starhall.bots.weights import FORMAT
from starhall.engine.game import Game
from starhall.packs.digest import play_digest
from starhall.packs.versions import released
from starhall.system.files import data_folder


def own_network(game: Game) -> Path:
    """Where `starhall train` puts the network for this game and pack."""
    return _plain_place(game).with_suffix(f".{FORMAT}.json")


def own_networks(game: Game) -> list[Path]:
    """That place, then each where a network of format 1 was left for the pack.

    An empty file notes each such find, by which it is found again whatever is renamed later.
    """
    own = _plain_place(game)
    stems = {path.name.partition(".")[0] for path in own.parent.glob(f"{game.name}-*")}
    paths = (_filed(game, digest) for digest in (digests(game) if stems else ()))
    found = [path for path in paths if path.stem in stems and path != own]
    for path in found:
        with suppress(OSError):
            own.with_suffix(f".was-{path.stem.rpartition('-')[2]}").touch()
    return [own_network(game), own, *found]


def shipped_networks(game: Game) -> list[Path]:
    """Where a game may keep networks: for each version of its pack, and then for any."""
    found = game.setup.definition
    names = [*(f"network@{version}.json" for version in released(found)), "network.json"]
    folders = (found.house.parent, found.house.parent / "ai")
    return [folder / name for folder in folders for name in names]


def digests(game: Game) -> list[str]:
    """Each digest by which a file may name this pack. The first is the one that is written."""
    own = _plain_place(game)
    noted = sorted(path.name.rpartition("-")[2] for path in own.parent.glob(f"{own.stem}.was-*"))
    every = [play_digest(game.setup.components), *first_digests(game.setup), *noted]
    return list(dict.fromkeys(every))


def _plain_place(game: Game) -> Path:
    return _filed(game, play_digest(game.setup.components))


def _filed(game: Game, digest: str) -> Path:
    return data_folder() / "networks" / f"{game.name}-{digest}.json"

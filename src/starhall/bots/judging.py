"""Finds the best judge of a game's positions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from starhall.bots import weights
from starhall.bots.networks import digests, own_networks, shipped_networks
from starhall.bots.search import first_network
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.bots.search.network import Fitted, Learned, inputs_for
from starhall.bots.weights import ANY_PACK, FirstWeights, Weights
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.engine.inputs import Row
from starhall.locale import N_, _
from starhall.packs.digest import play_digest


def judge_for(game: Game) -> Judge:
    """A network for this pack and mode, or else the hand-made evaluation.

    One that the user trained comes before the one that is shipped.
    """
    found = _best(game)
    return Learned(found) if isinstance(found, Fitted) else found


@lru_cache(maxsize=64)
def _best(game: Game) -> Fitted | Judge:
    found = _weights(game, [*own_networks(game), *shipped_networks(game)])
    if isinstance(found, Weights):
        return Fitted(found.network(), game)
    return found.network() if found else BY_HAND


@lru_cache(maxsize=64)
def has_fitted_chances(game: Game) -> bool:
    """Whether the judge's chances were fitted to games of this very pack."""
    for _path, trained_on, modes in _trained(game, [*own_networks(game), *shipped_networks(game)]):
        if found := modes.get(game.options["mode"]):
            heads = found.heads if isinstance(found, Weights) else {}
            return trained_on != ANY_PACK or play_digest(game.setup.components) in heads
    return False


def shipped_weights(game: Game) -> Weights | None:
    """Those from which training on this pack and mode begins, if the game has any."""
    found = (_weights(game, [path]) for path in shipped_networks(game))
    return next((each for each in found if isinstance(each, Weights)), None)


def _weights(game: Game, paths: Sequence[Path]) -> Weights | FirstWeights | None:
    for path, _pack, modes in _trained(game, paths):
        if found := modes.get(game.options["mode"]):
            if not fits(found, game):
                raise SetupError(
                    f"The network {path} has other inputs than this version of the game. "
                    "Move it away, or delete it."
                )
            if isinstance(found, Weights):
                return found.for_pack(play_digest(game.setup.components))
            return found
    return None


def fits(found: Weights | FirstWeights, game: Game) -> bool:
    """Whether the weights have a row for each of the game's inputs."""
    state = game.new_state(0)
    if isinstance(found, FirstWeights):
        return len(found.amounts) == len(first_network.inputs(state)[0])
    rows = [Row() for _seat in range(game.num_seats)]
    inputs_for(game).read(state, rows, False)
    return found.sizes() == (len(rows[0].numbers), len(rows[0].places))


def missing_network(game: Game) -> str:
    """A sentence for players if `hard` and the coach have no network for this game, or else ""."""
    message = _why_missing(game)
    return message and _(message, mode=game.options["mode"])


@lru_cache(maxsize=64)
def _why_missing(game: Game) -> str:
    try:
        if judge_for(game) is not BY_HAND:
            return ""
        paths = [*own_networks(game), *shipped_networks(game)]
        others = any(modes for _path, _pack, modes in _trained(game, paths))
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


def _trained(
    game: Game, paths: Sequence[Path]
) -> Iterator[tuple[Path, str, dict[str, Weights | FirstWeights]]]:
    for path in filter(Path.is_file, paths):
        trained_on, modes = weights.read(path)
        if trained_on == ANY_PACK or trained_on in digests(game):
            yield path, trained_on, modes

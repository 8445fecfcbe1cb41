"""How a seat stands in a game."""

import math
from functools import lru_cache

from starhall.bots.judging import shipped_weights
from starhall.bots.search.network import Fitted, Learned
from starhall.engine.game import Game
from starhall.engine.state import State

SURE = 0.01
"""No chance counts as nearer than this to 0 or 1."""

Signs = tuple[float, float, float, float, float]
NO_SIGNS: Signs = (0.0, 0.0, 0.0, 0.0, 0.0)
"""Before set-up, every seat stands alike."""


def leads(state: State) -> list[float]:
    """Each seat's points less the mean of its rivals', or a team's mean points."""
    scores = state.scores()
    total, seats = sum(scores), len(scores)
    if state.game.is_team or seats == 1:
        return [total / seats] * seats
    return [own - (total - own) / (seats - 1) for own in scores]


def signs(state: State) -> list[Signs]:
    """For each seat, numbers that foretell its result. They only take noise out of an estimate:
    they are read before the coin is tossed, so a wrong one cannot tilt it."""
    even = 0.5 if state.game.is_team else 1 / state.game.num_seats
    return [
        (lead, plain - even, _odds(plain) - _odds(even), keen - even, _odds(keen) - _odds(even))
        for lead, plain, keen in zip(leads(state), state.evaluate(), _chances(state), strict=True)
    ]


def favourite(state: State) -> int | None:
    """The one seat with the best chance of winning, or None."""
    chances = _chances(state)
    best = max(chances)
    return chances.index(best) if chances.count(best) == 1 and not state.game.is_team else None


def _chances(state: State) -> list[float]:
    fitted = _network(state.game)
    return Learned(fitted).chances(state) if fitted else state.evaluate()


@lru_cache(maxsize=8)
def _network(game: Game) -> Fitted | None:
    """Not one that the user trained, which a cluster's workers may lack."""
    weights = shipped_weights(game)
    return Fitted(weights.network(), game) if weights else None


def _odds(chance: float) -> float:
    chance = min(max(chance, SURE), 1 - SURE)
    return math.log(chance / (1 - chance))

"""Players that push a game into its corners. Each is made from a random generator."""

from collections.abc import Callable
from random import Random

from starhall.engine.state import State

Player = Callable[[State], int]


def verb(state: State, action: int) -> str:
    """The first word of an action's name."""
    return state.action_name(action).partition(" ")[0]


def _obsessed(rng: Random) -> Player:
    """Ranks the verbs once, and always takes the highest that is legal."""
    rank: dict[str, float] = {}

    def choose(state: State) -> int:
        legal = state.legal_actions()
        ranks = [rank.setdefault(verb(state, action), rng.random()) for action in legal]
        return rng.choice([a for a, r in zip(legal, ranks, strict=True) if r == max(ranks)])

    return choose


STYLES: dict[str, Callable[[Random], Player]] = {
    "random": lambda rng: lambda state: rng.choice(state.legal_actions()),
    "first": lambda rng: lambda state: state.legal_actions()[0],
    "last": lambda rng: lambda state: state.legal_actions()[-1],
    "obsessed": _obsessed,
}

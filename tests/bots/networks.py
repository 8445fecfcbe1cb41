"""Networks for tests: random ones, and none."""

import random

from starhall.bots import judging, weights
from starhall.bots.search.network import CARD, inputs_for
from starhall.engine.inputs import Row


def forget():
    """Networks are looked for once in a process."""
    judging._best.cache_clear()
    judging._why_missing.cache_clear()
    judging.has_fitted_chances.cache_clear()


def ship_none(monkeypatch):
    """As in a game that comes without a network. Yield from it in a fixture."""
    monkeypatch.setattr(judging, "shipped_networks", lambda _: [])
    forget()
    yield
    forget()


def rows_of(state, steering=False):
    rows = [Row() for _ in range(state.game.num_seats)]
    inputs_for(state.game).read(state, rows, steering)
    return rows


def noise(game, size=0.02):
    """Weights of that size, with a vector for every term of the pack."""
    rng, places = random.Random(1), inputs_for(game).places
    shapes = weights.shapes(len(rows_of(game.new_state(0))[0].numbers), len(places))

    def numbers(count):
        return [round(rng.gauss(0, size), 3) for _ in range(count)]

    parts = {name: [numbers(wide) for _ in range(high)] for name, (high, wide) in shapes.items()}
    parts["scaling"][1] = [0.5] * shapes["scaling"][1]
    terms = sorted({term for place in places for card in place for term in card})
    return weights.Weights({term: [10 * x for x in numbers(CARD)] for term in terms}, parts)

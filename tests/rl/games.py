"""The setups that the adapters' tests run on: a few every day, and all of them in the long form."""

import pytest

from tests.conformance.players import SETUPS
from tests.lab.games import shortest

SHORT = shortest()[0]
SOLO = dict(zip(("name", "mode"), shortest(team=True, players=1), strict=True))
LONG_SETUPS = [pytest.param(*each.values, id=each.id, marks=pytest.mark.long) for each in SETUPS]


def quick_then_all(*quick):
    """Parametrizes `name` and `options`."""
    first = [pytest.param(name, {}, id=name) for name in quick]
    return pytest.mark.parametrize(("name", "options"), first + LONG_SETUPS)

"""Games for tests that need one of a kind, whichever it is."""

from starhall import game_names
from starhall.engine.definition import definition


def shortest(*, team=False, players=2):
    """The name and the mode of the shortest installed game that fits."""
    fitting = [
        (found.most_decisions, found.name, mode.name)
        for found in map(definition, game_names())
        for mode in found.modes
        if mode.team == team and players in mode.players
    ]
    return min(fitting)[1:]

"""Games for tests that need one of a kind, whichever it is."""

import sys
from pathlib import Path
from unittest.mock import patch

from starhall import game_names, load
from starhall.engine.definition import definition
from starhall.lab.comparison import endings_of
from starhall.lab.simulation import GameResult, SeatResult, Simulation
from starhall.packs.formats.reading import house_pack

EXAMPLE = Path(__file__).parents[2] / "examples" / "wreck-divers"


def divers(**points):
    """A short game from another package. Each cargo is within the first die's reach."""
    with patch.object(sys, "path", [str(EXAMPLE), *sys.path]):
        from wreck_divers import GAME

    pack = house_pack(GAME)
    card = {"kind": next(iter(pack["contracts"])), "depth": 1, "copies": 4, "source": "custom"}
    cargo = {key: card | {"name": f"<{key}>", "points": n} for key, n in points.items()}
    numbers = pack["numbers"] | {"rounds": 2}
    return GAME.build({"players": 2}, pack | {"cargo": cargo, "numbers": numbers})


def shortest(*, team=False, players=2):
    """The name and the mode of the shortest installed game that fits."""
    fitting = [
        (found.most_decisions, found.name, mode.name)
        for found in map(definition, game_names())
        for mode in found.modes
        if mode.team == team and players in mode.players
    ]
    return min(fitting)[1:]


def some_number(game, *, stand_in=True):
    """The key and the value of a whole number in the pack that is, or is not, a stand-in."""
    return next(
        (f"{key}.{field}", value)
        for key, entry in game.setup.components.entries()
        for field, value in entry
        if type(value) is int
        and field in entry.model_fields_set
        and (entry.source_of(field) == "stand-in") == stand_in
    )


def simulation_of(games=1, *, team=False, players=2, bots=("random",)):
    name, mode = shortest(team=team, players=players)
    return Simulation.checked(
        load(name, pack="house@1", mode=mode, players=players), bots, games, 0
    )


def made_up(simulation, number=0, winner=0, scores=(9, 1), **fields):
    """The result of a game that nobody played."""
    seats = tuple(
        SeatResult(bot, at == winner, scores[at], {"points": scores[at]}, 1, 0.0)
        for at, bot in enumerate(simulation.seating(number))
    )
    endings = endings_of(simulation.game)
    usual = {"ending": endings[number % len(endings)], "turns": 10, "turn_order": (0, 1)}
    return GameResult(number=number, seats=seats, **usual | fields)

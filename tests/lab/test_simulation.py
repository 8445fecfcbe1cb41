import pytest

import starhall
from starhall.lab.simulation import Simulation
from tests.lab.games import shortest


@pytest.fixture
def game():
    name, mode = shortest(players=3)
    return starhall.load(name, pack="house@1", mode=mode, players=3)


def test_every_bot_sits_in_every_seat_and_the_last_fills_the_rest(game):
    simulation = Simulation.checked(game, [" Random:7", "random"], 3, 0)
    assert [simulation.seating(number).index("random:7") for number in range(3)] == [0, 2, 1]
    assert simulation.seating(0).count("random") == 2


def test_each_seed_and_number_gives_another_game(game):
    played = [Simulation.checked(game, ["random"], 2, s).play(n) for s in (0, 1) for n in (0, 1)]
    assert len({str([seat.breakdown for seat in result.seats]) for result in played}) == 4

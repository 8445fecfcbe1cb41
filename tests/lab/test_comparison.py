import pytest

from starhall.lab.comparison import Change, Pairs, changes
from tests.lab.games import made_up, simulation_of


def test_pairing_finds_a_small_change_among_games_that_differ_widely():
    simulation = simulation_of()
    pairs = Pairs(simulation.game)
    for number in range(40):
        turns = 10 * number
        longer = made_up(simulation, number, turns=turns + 1 + 2 * (number % 2))
        pairs.add(made_up(simulation, number, turns=turns), longer)
    (turns,) = (found for found in pairs.differences() if found.is_clear)
    assert (turns.figure, turns.first, turns.second, turns.change) == ("Turns", 195, 197, 2)
    assert turns.high - 2 == pytest.approx(1.96 / 39**0.5, abs=1e-4)


def test_changes_leave_out_labels_and_sources():
    first = {"name": "a", "cards": {"x": {"name": "X", "cost": 1, "source": "rulebook"}}}
    second = {"name": "b", "cards": {"x": {"name": "Y", "cost": 1, "source": "custom"}, "z": {}}}
    assert list(changes(first, second)) == [
        Change("cards.x.name", "X", "Y"),
        Change("cards.z", None, {}),
    ]

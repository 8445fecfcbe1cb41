import random

import pytest

from starhall.lab.comparison import endings_of
from starhall.lab.findings import findings
from starhall.lab.tally import Tally
from starhall.lab.watching import Take, tracked_in
from tests.lab.games import made_up, simulation_of


@pytest.fixture(scope="module")
def simulation():
    return simulation_of()


@pytest.fixture(scope="module")
def cards(simulation):
    section = tracked_in(simulation.game)[0].section
    return section, list(getattr(simulation.game.setup.components, section))


def study(simulation, games, fields):
    tally = Tally(simulation)
    for number in range(games):
        tally.add(made_up(simulation, number, **{"winner": number % 2} | fields(number)))
    summary = tally.summary()
    return summary, findings(simulation.game, summary)


def test_chance_alone_names_none_of_many_cards(simulation, cards):
    section, ids = cards
    dice = random.Random(1)

    def fair(_):
        takes = tuple(Take(section, key, 1, (dice.randrange(2),), 0) for key in ids)
        return {"winner": dice.randrange(2), "takes": takes}

    summary, found = study(simulation, 100, fair)
    items = summary.components[section].items.values()
    assert any(not item.takers_win.low < 0.5 < item.takers_win.high for item in items)
    assert found == []


def test_a_card_that_wins_and_one_that_nobody_wants_are_named(simulation, cards):
    section, (strong, weak, *others) = cards

    def skewed(number):
        takes = [Take(section, strong, 2, (number % 2,), 3), Take(section, weak, 0, (), 0)]
        return {"takes": (*takes, *(Take(section, key, 1, (0,), 0) for key in others))}

    summary, found = study(simulation, 200, skewed)
    item = summary.components[section].items[strong]
    assert (item.taken.rate, item.takers_win.rate, item.times_a_game) == (1, 1, 2)
    assert summary.components[section].items[weak].takers_win is None
    assert [finding.ids for finding in found] == [(weak,), (strong,)]
    assert "association" in found[1].text


def test_a_drawn_start_cannot_hide_the_first_players_edge(simulation):
    def first_wins(number):
        return {"turn_order": (number % 2, 1 - number % 2), "leaders": (number % 2,) * 9}

    summary, found = study(simulation, 100, first_wins)
    assert [seat.wins.rate for seat in summary.seats + summary.turn_order] == [0.5, 0.5, 1, 0]
    assert [finding.topic for finding in found] == ["turn_order", "turn_order", "leader_wins"]
    assert found[0].text.startswith("The 1st to play wins 100% (96% to 100%) of games, where 50%")


def test_only_an_ending_of_this_mode_is_missed(simulation):
    usual, *others = endings_of(simulation.game)
    _, found = study(simulation, 100, lambda _: {"ending": usual})
    assert others
    assert [finding.text for finding in found] == [
        f'The ending "{ending}" never came in 100 games.' for ending in others
    ]


def test_a_few_games_give_a_warning_and_no_verdict(simulation):
    _, found = study(simulation, 4, lambda _: {"winner": 0})
    assert [finding.topic for finding in found] == ["games"]

from dataclasses import replace

import pytest

from starhall.lab.comparison import endings_of
from starhall.lab.findings import findings
from starhall.lab.rates import Shift
from starhall.lab.summary import Effect, Effects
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


def test_the_wins_of_a_cards_takers_name_nothing(simulation, cards):
    section, (lucky, *others) = cards

    def skewed(number):
        takes = [Take(section, key, 1, (0,), 1) for key in others]
        return {"takes": (Take(section, lucky, 2, (number % 2,), 3), *takes)}

    summary, found = study(simulation, 200, skewed)
    item = summary.components[section].items[lucky]
    assert (item.taken.rate, item.takers_win.rate, item.times_a_game) == (1, 1, 2)
    assert found == []


def test_a_card_that_nobody_wants_is_dead_only_if_it_was_tried_and_did_not_pay(simulation, cards):
    section, (unwanted, rare, *others) = cards

    def skewed(number):
        takes = [Take(section, key, 1, (0,), 1) for key in others]
        seldom = [Take(section, rare, 0, (), 0)] if number < 5 else []
        return {"takes": (Take(section, unwanted, 0, (), 0), *seldom, *takes)}

    summary, found = study(simulation, 100, skewed)
    assert [(each.ids, each.verdict) for each in found] == [((unwanted,), "neglected")]
    shift = Shift(0, -0.1, 0.1)
    tried = Effect("", "", "game", 99, shift, shift, None, None, None, None)
    for items, verdict, words in (
        ({}, "neglected", "cannot tell"),
        ({unwanted: tried}, "neglected", "cannot tell"),
        ({unwanted: replace(tried, pays=True)}, "neglected", "the bots underrate"),
        ({unwanted: replace(tried, pays=False)}, "dead", "(0 of 100; 99 trials)"),
    ):
        effects = Effects(300, 300, [], {section: items}, {})
        (finding,) = findings(simulation.game, replace(summary, effects=effects))
        assert (finding.ids, finding.verdict, words in finding.text) == ((unwanted,), verdict, True)


def test_a_verdict_gives_the_gap_and_the_figure_that_shows_it(simulation, cards):
    section, (card, *_others) = cards
    summary, _ = study(simulation, 4, lambda _: {})
    wins, points = Shift(0.11, -0.04, 0.27), Shift(8, 2, 14)
    effect = Effect("gold", "bought", "game", 99, wins, points, wins, Shift(9, 3, 15), 0, "strong")
    effects = Effects(9, 9, [f"{section}.{card}"], {section: {card: effect}}, {})
    first, *_rest = findings(simulation.game, replace(summary, effects=effects))
    assert "as its points show: its wins alone could be chance" in first.text
    assert "gives +9.0 (+3.0 to +15.0) points" in first.text


def test_a_card_that_is_bought_and_never_played_is_named(simulation, cards, monkeypatch):
    section, (idle, *others) = cards
    tracked = replace(tracked_in(simulation.game)[0], needs_use=True)
    monkeypatch.setattr("starhall.lab.findings.tracked_in", lambda _: [tracked])
    takes = (Take(section, idle, 1, (0,), 0), *(Take(section, key, 1, (0,), 1) for key in others))
    _, (finding,) = study(simulation, 100, lambda _: {"takes": takes})
    assert (finding.ids, "(100 of 100, but used 0 times)" in finding.text) == ((idle,), True)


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

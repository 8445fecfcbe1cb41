import pytest

import starhall
from starhall.lab.simulation import GameResult, SeatResult, Simulation
from starhall.lab.tally import Tally
from tests.lab.games import shortest


def tally_of(bots, games, *, team=False):
    """Each game is a pair of its winning seats and its scores."""
    name, mode = shortest(team=team, players=len(bots))
    game = starhall.load(name, pack="house@1", mode=mode, players=len(bots))
    tally = Tally(Simulation(game, tuple(bots), len(games), 0))
    for number, (winners, scores) in enumerate(games):
        seats = [
            SeatResult(
                bot, at in winners, scores[at], {"gain": scores[at] + 1, "loss": -1}, 4, 0.01
            )
            for at, bot in enumerate(tally.simulation.seating(number))
        ]
        ending, order = game.setup.definition.endings[0], tuple(reversed(range(len(bots))))
        tally.add(GameResult(number, ending, 10 + number, tuple(seats), order))
    return tally


def test_wins_follow_a_bot_through_the_seats_and_a_tie_is_split():
    tally = tally_of("ab", [([0], [9, 1]), ([1], [3, 7]), ([0, 1], [5, 5]), ([0], [8, 3])])
    summary = tally.summary()
    assert [bot.wins.rate for bot in summary.bots.values()] == [2.5 / 4, 1.5 / 4]
    assert [bot.mean_score for bot in summary.bots.values()] == [6.0, 4.25]
    assert [seat.mean_score for seat in summary.seats] == [6.25, 4.0]
    assert summary.bots["a"].breakdown == {"gain": 7.0, "loss": -1.0}
    assert (summary.team_wins, summary.mean_turns) == (None, 11.5)
    assert next(iter(summary.endings.values())).rate == 1.0
    assert tally.milliseconds_a_decision() == {"a": 2.5, "b": 2.5}


def test_a_bot_in_two_seats_has_the_wins_and_the_fair_share_of_both():
    summary = tally_of("abb", [([1], [0, 4, 2]), ([0], [6, 0, 0])]).summary()
    assert (summary.bots["b"].wins.rate, summary.bots["b"].mean_score) == (1.0, 3.0)
    assert summary.bots["b"].fair_share == pytest.approx(2 / 3)
    assert [seat.wins.rate for seat in summary.seats] == [0.5, 0.5, 0.0]


def test_a_team_wins_or_loses_as_one():
    summary = tally_of("aa", [([0, 1], [1, 1]), *[([], [0, 0])] * 3], team=True).summary()
    assert (summary.team_wins.rate, summary.bots["a"].wins) == (0.25, None)

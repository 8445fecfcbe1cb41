import math
import random
from collections import Counter
from itertools import combinations

import pytest

import starhall
from starhall.lab.ratings import ratings
from starhall.lab.simulation import GameResult, SeatResult, Simulation
from starhall.lab.tournament import Scoreboard, Tournament
from tests.lab.games import shortest


def result(*seats):
    return GameResult(0, "", 0, tuple(SeatResult(*seat, {}, 0, 0.0) for seat in seats), ())


def test_three_wins_in_four_is_191_elo():
    first, second = ratings([[0, 3000], [1000, 0]])
    assert first.elo - second.elo == pytest.approx(400 * math.log10(3), abs=0.2)
    assert first.elo == pytest.approx(-second.elo)
    error = 400 / math.log(10) / math.sqrt(4000 * 3 / 16) / 2
    assert first.high - first.elo == pytest.approx(1.96 * error, rel=0.01)


def test_a_sweep_and_a_bot_without_games_get_wide_finite_intervals():
    winner, loser, absent = ratings([[0, 10**6, 0], [0, 0, 0], [0, 0, 0]])
    assert 500 < winner.elo == pytest.approx(-loser.elo)
    assert winner.high - winner.low > 300
    assert absent.low < loser.elo < winner.elo < absent.high


@pytest.mark.parametrize("seats", [2, 4])
def test_the_intervals_cover_the_true_ratings(seats):
    """Gumbel noise on the scores makes every pair follow the model exactly."""
    true, rng, covered = {"a": 150, "b": 50, "c": -50, "d": -150}, random.Random(1), []
    for _ in range(40):
        board = Scoreboard(list(true))
        for table in list(combinations(true, seats)) * (6 if seats == 2 else 24):
            scores = {b: true[b] / 173.7 - math.log(-math.log(rng.random())) for b in table}
            board.add(result(*((b, False, scores[b]) for b in table)))
        covered += [e.rating.low < true[e.bot] < e.rating.high for e in board.entrants()]
    assert sum(covered) / len(covered) > 0.9


def test_a_tie_break_ranks_above_an_equal_score_and_equals_draw():
    board = Scoreboard(["a", "b", "c"])
    board.add(result(("a", False, 9), ("b", True, 9), ("c", False, 9)))
    best, other, _ = board.entrants()
    assert (best.bot, best.wins.rate, best.ahead_of["a"].rate) == ("b", 1, 1)
    assert sorted(rate.rate for rate in other.ahead_of.values()) == [0, 0.5]


@pytest.mark.parametrize(("bots", "seats"), [(3, 2), (4, 3), (2, 3), (3, 4)])
def test_every_bot_has_every_seat_equally_often(monkeypatch, bots, seats):
    monkeypatch.setattr(Simulation, "play", Simulation.seating)
    game = starhall.load(shortest(players=seats)[0], players=seats)
    event = Tournament.checked(game, [f"normal:{n + 1}" for n in range(bots)], None, 1)
    taken = Counter(seat for n in range(event.games) for seat in enumerate(event.play(n)))
    assert (len(taken), len(set(taken.values()))) == (bots * seats, 1)

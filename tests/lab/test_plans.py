import random
from dataclasses import replace

from starhall.lab.limits import limits
from starhall.lab.plans import Plans
from starhall.lab.tally import Tally
from tests.lab.games import made_up, simulation_of

SOURCES = ("mining", "trade", "war")


def results(simulation, games):
    """Each seat lives off one source, and the one that comes first in `SOURCES` wins."""
    dice = random.Random(0)
    for number in range(games):
        ways = dice.sample(SOURCES, 2)
        result = made_up(simulation, number, winner=ways.index(min(ways)))
        parts = [{s: dice.randrange(3) + 30 * (s == way) for s in SOURCES} for way in ways]
        seats = (replace(s, breakdown=p) for s, p in zip(result.seats, parts, strict=True))
        yield replace(result, seats=tuple(seats))


def plans_of(simulation, played):
    plans = Plans(simulation.game)
    for result in played:
        plans.add(result)
    return plans.found()


def test_three_ways_of_playing_are_found_and_named_in_any_order():
    simulation = simulation_of()
    played = list(results(simulation, 30))
    found = plans_of(simulation, played)
    wins = {plan.name.partition(",")[0]: plan.wins.rate for plan in found}
    assert (wins.pop("Points from Mining"), wins.pop("Points from War")) == (1, 0)
    assert list(wins) == ["Points from Trade"]
    assert plans_of(simulation, reversed(played)) == found


def test_seats_that_play_alike_have_no_plans():
    simulation = simulation_of()
    assert plans_of(simulation, [made_up(simulation, number) for number in range(30)]) == []


def test_four_times_the_games_see_half_the_edge_and_a_question_needs_the_same():
    simulation, found = simulation_of(), []
    for games in (100, 400):
        tally = Tally(simulation)
        for number in range(games):
            tally.add(made_up(simulation, number, winner=number % 2))
        found += limits(tally.summary())
    few, many = found
    assert (few.smallest, few.games_needed) == (2 * many.smallest, many.games_needed)
    assert 1000 < few.games_needed < 2000

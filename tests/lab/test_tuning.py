from dataclasses import replace

import pytest

from starhall.engine.errors import PackError, SetupError
from starhall.lab.experiment.design import components_of
from starhall.lab.rates import Shift
from starhall.lab.summary import Effect, Effects
from starhall.lab.tally import Tally
from starhall.lab.tuning.knobs import read_knobs
from starhall.lab.tuning.search import Search
from starhall.lab.tuning.targets import asked_of_experiment, read_targets
from tests.lab.games import made_up, simulation_of, some_number


@pytest.fixture(scope="module")
def simulation():
    return simulation_of()


@pytest.fixture(scope="module")
def summary(simulation):
    tally = Tally(simulation)
    for number in range(10):
        tally.add(made_up(simulation, number, winner=int(number >= 7)))
    return tally.summary()


@pytest.mark.parametrize(
    ("text", "loss", "met"),
    [
        ("turn_order.*.wins=fair", 16, False),
        (" Seats.0.Wins = 65% ", 1, True),
        ("seats.0.wins=60..80%", 0, True),
        ("seats.0.wins=0.75..0.8", 1, False),
        ("turns=8", 25, False),
        ("bots.random.breakdown.points=5", 0, True),
    ],
)
def test_a_miss_is_counted_in_fives_of_points_or_of_percent(simulation, summary, text, loss, met):
    (target,) = read_targets(simulation.game, [text], summary)
    assert target.loss(summary) == pytest.approx(loss)
    assert {reading.is_met for reading in target.readings(summary)} == {met}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turns", "takes FIGURE=VALUE"),
        ("turn=3", "Did you mean 'turns'"),
        ("seats.2.wins=fair", "Choose from: 0, 1"),
        ("seats.0=1", "such as seats.0.wins"),
        ("team_wins=70%", "This mode has no figure"),
        ("seats.0.wins=70", "is a share"),
        ("turns=70%", "is not a share"),
        ("turns=fair", "Only wins"),
        ("effects.items.*.*.wins=5", "a change in a share"),
        ("effects.items.*.*.points=5%", "is not a share"),
        ("turns=nan", "A target is like"),
    ],
)
def test_a_bad_target_is_named(simulation, summary, text, message):
    with pytest.raises(SetupError, match=message):
        read_targets(simulation.game, [text], summary)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["{key}"], "takes KEY="),
        (["{key}x=1..3"], "Did you mean"),
        (["{key}.0=1..3"], "is one value"),
        (["{key}=3"], "two values at least"),
        (["{key}=1.5|2"], "holds a value like"),
        (["{key}=0..999999999"], "more than 200"),
        (["{key}=-90..-80"], "is a whole number from"),
        (["{key}={now}..{more}", "{key}={now}|{more}"], "twice"),
        (["{printed}=1..3"], "only a stand-in"),
        (["name=a|b"], "not one value of a component"),
    ],
)
def test_a_bad_knob_is_named(simulation, texts, message):
    key, now = some_number(simulation.game)
    printed, _ = some_number(simulation.game, stand_in=False)
    texts = [text.format(key=key, now=now, more=now + 1, printed=printed) for text in texts]
    with pytest.raises(SetupError, match=message):
        read_knobs(simulation.game, texts)


def test_only_a_target_among_the_effects_needs_the_experiment(simulation, summary):
    game = simulation.game
    key = components_of(game)[0]
    texts = ["turns=9", f"effects.items.{key.section}.{key.id}.wins=-5..5%"]
    plain, caused = read_targets(game, texts, summary)
    assert asked_of_experiment(game, [plain]) is None
    assert asked_of_experiment(game, [plain, caused]) == {key}
    shift = Shift(0.15, 0.1, 0.2)
    effect = Effect("", "", "game", 9, shift, shift, None, None, None, None)
    effects = Effects(9, 9, [], {key.section: {key.id: effect}}, {})
    assert caused.loss(replace(summary, effects=effects)) == pytest.approx(4)


def test_a_number_within_a_text_can_vary(simulation):
    key = next(
        key
        for key, entry in simulation.game.setup.components.entries()
        if hasattr(entry, "name") and entry.source_of("name") == "stand-in"
    )
    (knob,) = read_knobs(simulation.game, [f"{key}.name=Mark {{1..3}} b"])
    assert (knob.values, knob.ordered) == (["Mark 1 b", "Mark 2 b", "Mark 3 b"], True)


def test_the_search_plays_no_pack_twice_and_goes_on_past_a_bad_one(simulation, summary):
    key, now = some_number(simulation.game)
    knobs = read_knobs(simulation.game, [f"{key}={now}..{now + 5}"])
    tried = []

    def measure(candidate):
        tried.append(some_number(candidate.game)[1] - now)
        if tried[-1] == 1:
            raise PackError("It never ends.")
        return replace(summary, mean_turns=10 * tried[-1])

    targets = read_targets(simulation.game, ["mean_turns=41"], summary)
    search = Search(simulation, knobs, targets, measure)
    best = min(search.trials(50), key=lambda trial: trial.rank)
    assert (best.values, sorted(tried)) == ((now + 4,), [0, 1, 2, 3, 4, 5])
    assert search.refusals == ["It never ends."]

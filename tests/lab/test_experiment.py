import random
from collections import Counter

import pytest

import starhall
from starhall.lab.conduct import conduct
from starhall.lab.experiment.design import Design, Experiment, components_of
from starhall.lab.experiment.effects import measure
from starhall.lab.experiment.estimates import Estimate, residuals
from starhall.lab.experiment.offers import Key
from starhall.lab.experiment.tossing import Like, Tossed, Trial, Wave
from starhall.lab.experiment.verdicts import effects_of
from starhall.lab.prospects import NO_SIGNS
from starhall.lab.report import report_page
from starhall.lab.simulation import Simulation
from starhall.lab.study import Lineup, Study
from starhall.lab.watching import Take, tracked_in
from tests.lab import games as lab_games
from tests.lab.games import divers

PLAIN = {"a": 8, "b": 8, "c": 8}


def made_up(worths, games, seed=0, section=""):
    """Games in which each card gets a toss, and heads adds its worth to the lead."""
    dice = random.Random(seed)
    for number in range(games):
        heads = {key: dice.random() < 0.5 for key in worths}
        lead = dice.gauss(0, 5) + sum(worths[key] for key in worths if heads[key])
        trials = tuple(
            Trial(Key(section, key), Like(""), 0, heads[key], NO_SIGNS) for key in worths
        )
        offers = tuple((trial.key, 10) for trial in trials)
        yield Tossed(number, 40, (float(lead > 0), float(lead <= 0)), (lead, -lead), trials, offers)


def test_a_planted_card_is_named_in_a_game_that_declares_no_choices():
    outcome = conduct([divers(**PLAIN, gold=30)], seed=1, plain_games=1, experiment_games=50)
    (side,) = outcome.sides
    assert [(each.ids, each.verdict) for each in side.findings if each.ids] == [
        (("gold",), "strong")
    ]
    items = side.summary.effects.items
    assert items["cargo"]["gold"].points.low > 10
    assert {effect.method for effect in items["contracts"].values()} == {"deal"}
    page = report_page(outcome)
    assert ("&lt;gold&gt; is stronger" in page, "<gold>" in page) == (True, False)


def test_heads_forces_a_card_that_the_bot_shuns_and_tails_keeps_one_from_it():
    simulation = Simulation.checked(divers(gold=30, junk=0, also=29), ["easy"], 1, 0)
    for key, sign in (("junk", -1), ("gold", 1)):
        odds = dict.fromkeys(components_of(simulation.game), 0.0) | {Key("cargo", key): 1.0}
        wave = Wave(simulation, 0, 25, odds)
        found = measure([wave.play(number) for number in range(wave.games)], 2)
        assert found[Key("cargo", key)].effect.points.value * sign > 0


def test_a_study_tells_its_progress_and_can_be_cancelled():
    heard = []
    outcome = conduct(
        [divers(**PLAIN)],
        seed=1,
        plain_games=2,
        only=["cargo.a"],
        progress=lambda *counts: heard.append(counts),
        is_cancelled=lambda: len(heard) == 3,
    )
    effects = outcome.sides[0].summary.effects
    assert heard == [(1, 8), (2, 8), (3, 8)]
    assert (effects.games, effects.unmeasured) == (1, {"cargo": ["a"]})


@pytest.mark.parametrize("name", starhall.game_names())
def test_each_section_with_choices_or_deals_has_trials(name):
    found = starhall.load(name, pack="house@1")
    simulation = Simulation.checked(found, ["easy"], 1, 0)
    game = Wave(simulation, 0, 1, dict.fromkeys(components_of(found), 0.3)).play(0)
    tried = {trial.key.section for trial in game.trials} | {key.section for key, _ in game.offers}
    taken = {take.section for take in simulation.play(0).takes if take.times}
    chosen = {each.section for each in tracked_in(found) if each.choices or each.dealt}
    # With the default options, there is just one microorganism.
    assert tried >= (taken & chosen) - {"microorganisms"}


def test_one_gross_card_does_not_make_its_like_look_weak():
    found = measure(list(made_up({"gross": 20, "a": -6, "b": -6, "c": -6}, 200, seed=1)), 3)
    assert [key.id for key, each in found.items() if each.is_clear] == ["gross"]
    effect = found[Key("", "a")].effect.points
    assert effect.value == pytest.approx(-6, abs=effect.margin(3))


def test_intervals_hold_the_truth_as_often_as_they_say():
    held = Counter(
        abs(each.gap.points.value) < each.gap.points.margin(1.96)
        for seed in range(40)
        for each in measure(list(made_up(dict.fromkeys("abcde", 0), 24, seed)), 9).values()
    )
    assert 0.92 < held[True] / held.total() < 0.99


def test_a_suspect_gets_more_tosses_whatever_the_order_of_the_games():
    games = list(made_up({"odd": 4, "a": 0, "b": 0, "c": 0}, 50))
    simulation = Simulation.checked(divers(**PLAIN), ["easy"], 1, 0)
    odds = []
    for order in (games, games[::-1]):
        experiment = Experiment(simulation, Design(1000))
        waves = experiment.waves()
        assert next(waves).odds is None
        for game in order:
            experiment.add(game)
        odds.append(next(waves).odds)
    assert odds[0] == odds[1]
    assert odds[0][Key("", "odd")] == pytest.approx(5 * min(odds[0].values()))


@pytest.mark.parametrize(
    ("games", "worth", "others", "pays"),
    [(24, 0, 0, None), (200, -5, -4, False), (200, -2, -5, None), (200, 5, 5, True)],
)
def test_a_card_does_not_pay_if_many_trials_show_no_gain_and_its_like_do_better(
    games, worth, others, pays
):
    simulation = Simulation.checked(divers(**PLAIN), ["easy"], 1, 0)
    experiment = Experiment(simulation, Design(games))
    for game in made_up({"a": worth, "b": others, "c": others}, games, seed=1, section="cargo"):
        experiment.add(game)
    effect = effects_of(experiment).items["cargo"]["a"]
    assert (effect.pays, effect.verdict) == (pays, None)


def test_a_card_that_the_bots_pass_over_gets_more_tosses():
    simulation = Simulation.checked(divers(**PLAIN, shunned=8), ["easy"], 50, 0)
    study = Study(Lineup((simulation,), Design(100)))
    stages = study.stages()
    takes = (*(Take("cargo", key, 1, (0,), 0) for key in PLAIN), Take("cargo", "shunned", 0, (), 0))
    plain = next(stages)
    for number in range(50):
        plain.add((lab_games.made_up(simulation, number, takes=takes),))
    first = next(stages)
    for game in made_up(dict.fromkeys([*PLAIN, "shunned"], 0), 2, section="cargo"):
        first.add(game)
    odds = next(stages).job.odds
    assert odds[Key("cargo", "shunned")] == pytest.approx(2 * odds[Key("cargo", "a")])


def test_trials_of_one_game_count_as_one():
    apart = Estimate.mean([(game, game % 2) for game in range(200)], 0.25)
    together = Estimate.mean([(game % 50, game % 2) for game in range(200)], 0.25)
    assert together.error / apart.error == pytest.approx(2, rel=0.05)


def test_residuals_ignore_a_column_that_repeats_another():
    column = [0.0, 1.0, 2.0, 3.0]
    values = [2 * x + 5 + noise for x, noise in zip(column, [1, -1, -1, 1], strict=True)]
    assert residuals(values, [column, column, [0.0] * 4]) == pytest.approx([1, -1, -1, 1])

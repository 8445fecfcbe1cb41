import json
from dataclasses import replace

import numpy as np
import pytest

import starhall
from starhall.bots import judging, networks, weights
from starhall.bots.search.network import UNITS, inputs
from starhall.bots.training import course, model, trainer
from starhall.bots.training.calibrating import calibrated
from starhall.bots.training.selfplay import POSITIONS, Games
from tests.conformance.players import positions


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    judging.judge_for.cache_clear()
    yield
    judging.judge_for.cache_clear()


def noisy_model(rows):
    generator = np.random.default_rng(1)
    made = model.Model.fresh(rows.reshape(-1, rows.shape[-1]), generator)
    made.weights += generator.normal(0, 0.02, made.weights.shape).astype(np.float32)
    made.average = made.weights.copy()
    return made


def sample(**options):
    game = starhall.load("cosmic-run", **options)
    states = [state for state in positions(game, 1, 6) if not state.is_over]
    return game, states, np.array([inputs(state) for state in states], np.float32)


SHAPES = [{"players": 3}, {"mode": "co-op", "players": 2}]


@pytest.mark.parametrize("options", SHAPES)
def test_a_network_that_has_learned_nothing_gives_the_hand_made_evaluation(options):
    _, states, rows = sample(**options)
    fresh = model.Model.fresh(rows[:, 0], np.random.default_rng(1)).played().network()
    for state in states:
        assert fresh.chances(state) == pytest.approx(state.evaluate())


@pytest.mark.parametrize("options", SHAPES)
def test_the_network_plays_the_function_that_numpy_trains(options):
    game, states, rows = sample(**options)
    played = noisy_model(rows).played()
    raw = np.hstack([played.amounts, played.gates])
    chances = np.array([played.network().chances(state) for state in states])
    assert chances == pytest.approx(model.chances(rows, raw, game.is_team)[0], abs=1e-4)
    assert abs(chances - [state.evaluate() for state in states]).max() > 0.01


@pytest.mark.parametrize("options", SHAPES)
def test_the_gradient_is_the_slope_of_the_cross_entropy(options):
    game, _, rows = sample(**options)
    made, targets = noisy_model(rows), np.full(rows.shape[:2], 1 / game.num_seats)
    direction = np.random.default_rng(2).normal(size=made.weights.shape)

    def loss(step):
        played = replace(made, average=made.weights + step * direction).played()
        guessed = model.chances(rows, np.hstack([played.amounts, played.gates]), game.is_team)[0]
        if game.is_team:
            return -np.mean(targets * np.log(guessed) + (1 - targets) * np.log(1 - guessed))
        return -np.sum(targets * np.log(guessed)) / len(rows)

    slope = np.sum(made.gradient(rows, targets, game.is_team) * direction)
    assert slope == pytest.approx((loss(1e-6) - loss(-1e-6)) / 2e-6, rel=1e-2)


@pytest.mark.parametrize(("trace", "third"), [(0.8, 0.9), (0.0, 0.5)])
def test_a_result_flows_back_by_lambda_and_stops_at_a_random_move(trace, third):
    rows = np.zeros((1, 4, 2, 2), np.float32)
    even = model.Model.fresh(rows[0, 0], np.random.default_rng(1))
    games = Games(rows, np.array([[1, 0, 1, 1]], np.float32), np.array([[1, 0]], np.float32))
    assert even.targets(games, False, trace)[0, :, 0] == pytest.approx([0.5, 0.5, third, 1])


def invented(perform, tasks):
    """Games that the first seat wins if the second input is set."""
    for task in tasks:
        generator = np.random.default_rng(task.seeds)
        won = generator.integers(2, size=len(task.seeds)).astype(np.float32)
        rows = np.zeros((len(won), POSITIONS, 2, 3), np.float32)
        rows[..., 2], rows[:, :, 0, 1], rows[:, :, 1, 1] = 1, won[:, None], 1 - won[:, None]
        yield Games(rows, np.ones(rows.shape[:2], np.float32), np.stack([won, 1 - won], axis=1))


def test_training_finds_what_wins():
    learner = trainer.Trainer([starhall.load("cosmic-run")], 1)
    for number in range(5):
        played = learner.generation(number, 5, invented).played()
    raw = np.hstack([played.amounts, played.gates])
    assert model.chances(np.array([[0, 1, 1], [0, 0, 1]]), raw, False)[0][0] > 0.55


def fitted(odds, wins, team):
    """The flat network's fit to 1,000 games for each of the log-odds, with so many won."""
    games = []
    for said, count in zip(odds, wins, strict=True):
        rows = np.ones((1000, 1, 2, 2), np.float32)
        rows[..., 0] = (said, said) if team else (said / 2, -said / 2)
        won = (np.arange(1000) < count).astype(np.float32)
        results = np.stack([won, won if team else 1 - won], axis=1)
        games.append(Games(rows, np.ones((1000, 1)), results))
    flat = [[0.0] * UNITS] * 2
    found = calibrated(weights.Weights(flat, flat), games, team)
    return found.sharpness, found.shift


@pytest.mark.parametrize("team", [False, True])
@pytest.mark.parametrize(("wins", "sharpness"), [(750, 0.54), (875, 1.0), (940, 1.38)])
def test_sharpness_brings_the_chances_to_the_rate_won_unless_that_is_noise(team, wins, sharpness):
    """Log-odds of 2 say 88%."""
    found = fitted([2, -2], [wins, 1000 - wins], team)
    assert found == ((1, 0) if sharpness == 1 else pytest.approx((sharpness, 0), abs=0.021))


@pytest.mark.parametrize(("wins", "shift"), [((731, 47), -1.0), ((924, 182), 0.5)])
def test_a_team_that_wins_more_or_less_than_was_said_gets_a_shift(wins, shift):
    assert fitted([2, -2], wins, True) == pytest.approx((1, shift))
    assert fitted([2, -2], wins, False)[1] == 0


def test_a_team_makes_random_moves_to_learn_and_is_calibrated_on_real_wins():
    batches = []

    def noted(perform, tasks):
        batches.append(tasks)
        return invented(perform, tasks)

    learner = trainer.Trainer([starhall.load("cosmic-run", mode="co-op")], 1)
    learner.finished(learner.generation(0, 1, noted).played(), 1, noted)
    learned, fresh = (
        trainer.perform(replace(tasks[0], weights=None, seeds=[3])) for tasks in batches
    )
    assert not learned.faithful.all()
    assert fresh.faithful.all()
    assert set(fresh.results.flat) <= {0, 1}


def test_a_team_is_calibrated_on_each_of_its_levels_alike():
    setups, tried = trainer.setups_of(starhall.load("cosmic-run"), "solo"), []

    def noted(perform, tasks):
        tried.extend(setups.index(task.game) for task in tasks)
        return invented(perform, tasks)

    learner = trainer.Trainer(setups, 1)
    learner.finished(learner.generation(0, 1, invented).played(), 4, noted)
    counts = [tried.count(at) for at in range(len(setups))]
    assert len(counts) > 2
    assert max(counts) - min(counts) <= 1 <= min(counts)


@pytest.mark.parametrize("options", SHAPES)
def test_a_saved_sharpness_scales_the_log_odds(options, tmp_path):
    game, states, rows = sample(**options)
    sure = noisy_model(rows).played()
    weights.write(tmp_path / "n.json", "", {"any": replace(sure, sharpness=0.5)})
    halved = weights.read(tmp_path / "n.json")[1]["any"]

    def odds(judge):
        first, second, *_ = judge.network().chances(states[3])
        return first / (1 - first if game.is_team else second)

    assert odds(halved) ** 2 == pytest.approx(odds(sure), rel=1e-3)


def test_a_saved_shift_is_added_to_the_log_odds_of_a_team(tmp_path):
    _, states, rows = sample(mode="co-op")
    plain = noisy_model(rows).played()
    weights.write(tmp_path / "n.json", "", {"any": replace(plain, shift=1.0)})
    shifted = weights.read(tmp_path / "n.json")[1]["any"]
    before, after = (each.network().chances(states[3])[0] for each in (plain, shifted))
    assert after / (1 - after) == pytest.approx(np.e * before / (1 - before), rel=1e-3)


def test_a_course_that_is_cut_short_resumes_and_plays_no_half_trained_network(tmp_path):
    lessons = course.Course(
        starhall.load("cosmic-run"), ("competitive",), 300, 1, tmp_path / "n.json"
    )
    first = lessons.run("competitive", invented)
    assert [next(first), next(first)] == [3, 2]
    assert not lessons.out.exists()
    assert list(lessons.run("competitive", invented)) == [2, 1, 0]
    assert list(weights.read(lessons.out)[1]) == ["competitive"]
    with pytest.raises(starhall.SetupError, match="another pack or seed"):
        next(replace(lessons, seed=2).run("competitive", invented))
    lessons.checkpoint("competitive").write_bytes(b"PK half a file")
    with pytest.raises(starhall.SetupError, match="Delete it to start afresh"):
        next(lessons.run("competitive", invented))


def test_a_course_keeps_a_copy_of_a_network_that_it_replaces(tmp_path):
    def train(games, mode="competitive"):
        lessons = course.Course(starhall.load("cosmic-run"), (mode,), games, 1, tmp_path / "n.json")
        list(lessons.run(mode, invented))
        return lessons.out.read_bytes(), [path.read_bytes() for path in lessons.kept]

    first, kept = train(200)
    assert (kept, train(200)) == ([], (first, []))
    (tmp_path / "n.competitive.npz").unlink()
    second, kept = train(100)
    assert kept == [first] != [second]
    assert train(200)[1] == [second]
    assert (tmp_path / "n.earlier-1.json").read_bytes() == first


def test_two_courses_that_share_a_file_keep_each_others_modes(tmp_path):
    lessons = course.Course(starhall.load("cosmic-run"), ("solo",), 100, 1, tmp_path / "n.json")
    slow = lessons.run("solo", invented)
    next(slow)
    list(lessons.run("competitive", invented))
    list(slow)
    assert list(weights.read(lessons.out)[1]) == ["competitive", "solo"]


def test_self_play_repeats_and_keeps_the_result():
    task = trainer.Task(starhall.load("cosmic-run", mode="solo"), None, [3])
    games, again = trainer.perform(task), trainer.perform(task)
    assert games.rows.shape[:3] == (1, POSITIONS, 1)
    assert np.array_equal(games.rows, again.rows)
    assert min(games.results[0, 0], 1 - games.results[0, 0]) <= 0.02


@pytest.mark.parametrize(
    "name", ["cosmic-run", "cosmos", "crafting-the-cosmos", "how-to-save-a-world"]
)
def test_a_network_is_shipped_for_each_mode_of_the_built_in_pack(name):
    """After a new version of a pack, or a change to its game's features, run `starhall train`."""
    for options in starhall.setups(name):
        assert judging.judge_for(starhall.load(name, **options)) is not judging.BY_HAND


def test_on_a_pack_without_a_network_hard_plays_as_normal_does(tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "house"\n[numbers]\nstarting_vp = 7\n')
    game = starhall.load("cosmic-run", pack=tmp_path / "pack.toml")
    for state in positions(game, 2, 4):
        seen = state.seen_by(state.current_seat)
        choices = {starhall.bot(level, 1, 5).choose(seen) for level in ("normal", "hard")}
        assert len(choices) == 1


def write_own(game, rows):
    flat = [[0.0] * UNITS] * rows
    pack = networks.digests(game)[0]
    weights.write(networks.own_network(game), pack, {"competitive": weights.Weights(flat, flat)})
    return networks.own_network(game)


def test_the_users_own_network_comes_before_the_shipped_one():
    game, states, rows = sample(players=2)
    write_own(game, rows.shape[-1])
    assert judging.judge_for(game).chances(states[2]) == pytest.approx(states[2].evaluate())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:50], "cannot be used"),
        (lambda text: text.replace('"format":1', '"format":2'), "another version"),
        (lambda text: text.replace("0.0", "NaN", 1), "out of range"),
        (lambda text: text.replace(":1.0", ":-1.0"), "sharpness is out of range"),
        (lambda text: text.replace('"shift":0.0', '"shift":NaN'), "shift is out of range"),
        (lambda text: text.replace("0.0,", "", 1), "wrong shape"),
        (lambda text: json.dumps({"format": 1}), "'pack' is missing"),
        (lambda text: "[" * 10**5, "cannot be used"),
        (lambda text: text + " " * 2**20, "larger than 1 MB"),
        (lambda text: text, "other inputs"),
    ],
)
def test_a_damaged_network_names_its_file_and_the_cause(damage, cause):
    game = starhall.load("cosmic-run")
    path = write_own(game, 3)
    path.write_text(damage(path.read_text()))
    with pytest.raises(starhall.SetupError, match=cause) as caught:
        judging.judge_for(game)
    assert str(path) in str(caught.value)

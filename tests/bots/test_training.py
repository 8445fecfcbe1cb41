from dataclasses import replace
from itertools import product
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import pytest

import starhall
from starhall.bots import judging, weights
from starhall.bots.search.judge import BY_HAND
from starhall.bots.search.network import Fitted, Learned
from starhall.bots.training import chances, course, generation, model, selfplay, trainer
from starhall.bots.training.generation import Generation, Outcome
from starhall.bots.training.selfplay import Played, Recorder
from starhall.engine.errors import Overrun
from starhall.engine.inputs import Inputs
from starhall.packs.versions import released
from tests.bots.networks import noise
from tests.conformance.players import positions


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(trainer, "BATCH", 64)
    monkeypatch.setattr(trainer, "TABLE", 256)
    monkeypatch.setattr(trainer, "HELD", 2048)


def batch_of(games, fitting, positions, seats):
    filling = trainer.Filling(positions, seats, games[0].numbers.shape[2])
    for game in games:
        filling.add(trainer.Kept(game, *trainer.table_of(game.cards, fitting)))
    return filling.batch


@pytest.mark.long
@pytest.mark.parametrize("options", [{"players": 3}, {"mode": "co-op", "players": 2}])
def test_the_network_plays_the_function_that_is_trained(options):
    game = starhall.load("cosmic-run", **options)
    made, recorder = noise(game, 0.05), Recorder(game)
    states = [state for state in positions(game, 1, 5) if not state.is_over]
    ones, shares = np.ones(len(states)), [0] * game.num_seats
    played = Played(recorder.cards, *recorder.read(states), ones, shares, shares)
    fitting = model.Model(made, False)
    # The second copy does not fit whole, and its cards follow the first's.
    batch = batch_of([played, played], fitting, 2 * len(states) - 1, 4)
    states += states[1:]
    units, leads = model.layers(fitting.parameters, batch)
    worth = np.exp(model.log_shares(leads, batch.seated, game.is_team))
    head = np.array(made.head())
    said = np.exp(chances.log_chances(head, units, leads, batch.seated, game.is_team))
    fitted = Fitted(made.network(), game)
    fitted.inputs.belief = 1.0
    judge = Learned(fitted)
    assert worth[:, 0] == pytest.approx([judge.worth(each, 0) for each in states], abs=2e-3)
    assert said[:, 0] == pytest.approx([judge.chances(each)[0] for each in states], abs=2e-3)
    assert abs(worth - said).max() > 0.02
    fitted.inputs.belief = 0.5
    doubter = Learned(fitted)
    assert doubter.chances(states[0]) == judge.chances(states[0])
    assert doubter.worth(states[0], 0) != judge.worth(states[0], 0)


@pytest.mark.long
def test_a_result_flows_back_by_lambda_and_stops_at_an_experiment_and_a_games_end():
    batch = trainer.Filling(5, 1, 1).batch
    batch.faithful[:], batch.is_last[:] = [1, 0, 1, 1, 1], [0, 0, 0, 1, 1]
    values, results = jnp.array([[0.1], [0.2], [0.3], [0.4], [0.5]]), jnp.array([[1]] * 4 + [[0]])
    found = model.returns(values, results, batch, 0.75)
    assert np.array(found[:, 0]) == pytest.approx([0.2, 0.2, 0.75 + 0.25 * 0.4, 1, 0])


@pytest.mark.long
def test_training_finds_the_term_that_wins_and_knows_it_on_another_card(monkeypatch):
    monkeypatch.setattr(trainer, "WARM_UP", 1)
    rng = np.random.default_rng(1)

    def game_won_by(seat, cards):
        held = np.array([[0, seat, 0, 1], [0, 1 - seat, 0, 2]])
        won = [float(each == seat) for each in range(2)]
        return Played(
            cards, rng.normal(size=(1, 2, 1)), held, np.zeros((1, 2)), np.ones(1), won, won
        )

    packs = [[{"good": 1, colour: 1}, {colour: 1}] for colour in ("red", "blue", "green")]
    games = [game_won_by(at % 2, packs[at % 3]) for at in range(600)]
    fitting = model.Model(trainer.Trainer(None, 2, False, 1).learn(games, 1, 0.03), False)
    batch = batch_of(
        [game_won_by(1, [{"good": 1, "blue": 1, "new": 1}, {"red": 1}])], fitting, 1, 2
    )
    leads = model.layers(fitting.parameters, batch)[1]
    assert np.exp(model.log_shares(leads, batch.seated, False))[0, 1] > 0.7


@pytest.mark.long
def test_chances_are_fitted_to_results_and_few_games_move_them_little():
    game = starhall.load("cosmos", mode="solo")
    made, state = noise(game, 0.01), game.new_state(1)
    read = Recorder(game).read([state])
    won, lost = (Played(Recorder(game).cards, *read, np.ones(1), [n], [n]) for n in (1, 0))

    def after(games, first=None):
        found = chances.calibrated(made, games, True, first)
        judge = Learned(Fitted(found.network(), game))
        return found, judge.chances(state)[0], judge.worth(state, 0)

    gloomy, chance, worth = after([won, lost, lost, lost, lost] * 40)
    assert chance == pytest.approx(0.2, abs=0.02)
    assert worth == Learned(Fitted(made.network(), game)).worth(state, 0)
    assert after([won, won, won, won, lost] * 40)[1] == pytest.approx(0.8, abs=0.02)
    assert chance < after([won], gloomy)[1] < after([won])[1] - 0.1


@pytest.mark.long
def test_a_game_that_declares_no_inputs_is_trained_on_its_features(monkeypatch):
    monkeypatch.setattr(selfplay, "inputs_for", Inputs)
    game = starhall.load("cosmos", mode="solo")
    played = Recorder(game).play([BY_HAND], 1, 0)
    made = trainer.Trainer(None, 1, True, 1).learn([played], 0, 10.0)
    assert made.sizes() == (played.numbers.shape[2], 0)
    assert any(map(any, made.parts["out"]))


def test_self_play_repeats_and_keeps_the_result():
    recorder = Recorder(starhall.load("cosmos", mode="solo"))
    game, again = (recorder.play([BY_HAND], 3, 0.2) for _ in range(2))
    assert np.array_equal(game.numbers, again.numbers)
    assert (game.won in ([0], [1]), game.faithful.all()) == (True, False)
    with pytest.raises(Overrun, match="too many choices"):
        Recorder(recorder.game, 10).play([BY_HAND], 3, 0)


def test_a_varied_pack_that_fails_is_given_up_with_its_reason(monkeypatch):
    monkeypatch.setattr(generation, "VARIED", 1)
    monkeypatch.setattr(generation, "MOST_WORK", 1)
    game = starhall.load("cosmic-run")
    outcome = Generation(game, [game.setup.pack], [game.options], True, None, None, "1", 1).play(0)
    assert (outcome.played, "too many choices" in outcome.fault) == ([], True)


class Counting:
    """In place of the trainer, it adds a generation's first game, a number, to one weight."""

    def __init__(self, start, seats, is_team, seed):
        self.start = start

    def learn(self, games, places, rate):
        bias = [[self.start.parts["bias"][0][0] + games[0], *self.start.parts["bias"][0][1:]]]
        self.start = replace(self.start, parts=self.start.parts | {"bias": bias})
        return self.start


def invented(job):
    return [Outcome(0, [1] * job.size, [0.25, 0.75])]


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "Trainer", Counting)
    monkeypatch.setattr(course, "GENERATION", 100)
    monkeypatch.setattr(course, "calibrated", lambda made, *_: made)
    game = starhall.load("cosmos")
    return course.Course(game, ("competitive",), 300, 1, tmp_path / "n.json")


def trained(lessons, mode="competitive"):
    return [now.games for now in lessons.run(mode, invented)]


def test_a_course_begins_from_the_shipped_network_resumes_and_plays_no_half_trained_one(lessons):
    first = lessons.run("competitive", invented)
    assert next(first).weights == judging.shipped_weights(lessons.game) is not None
    assert (next(first).games, lessons.out.exists()) == (100, False)
    assert trained(lessons) == [100, 200, 300, 300]
    assert list(weights.read(lessons.out)[1]) == ["competitive"]
    assert lessons.curve("competitive").read_text().split() == [
        "games,won",
        *(f"{games},0.5" for games in (0, 100, 200)),
    ]
    with pytest.raises(starhall.SetupError, match="another pack or seed"):
        trained(replace(lessons, seed=2))
    other = {"competitive": noise(starhall.load("cosmic-run"))}
    weights.write(lessons.checkpoint("competitive"), weights.read(lessons.out)[0], other, seed=1)
    with pytest.raises(
        starhall.SetupError, match=r"checkpoint cannot be used: it has other inputs"
    ):
        trained(lessons)
    lessons.checkpoint("competitive").write_bytes(b"half a file")
    with pytest.raises(starhall.SetupError, match="cannot be used"):
        trained(lessons)


def test_a_course_keeps_a_copy_of_a_network_that_it_replaces(lessons):
    trained(replace(lessons, games=100))
    first, again, further = (
        lessons.out.read_bytes(),
        replace(lessons, games=100),
        replace(lessons, games=200),
    )
    assert (trained(again), again.kept) == ([100], [])
    trained(further)
    assert [path.read_bytes() for path in further.kept] == [first] != [lessons.out.read_bytes()]


def test_a_course_that_was_stopped_while_watching_still_fits_the_chances_once(lessons, monkeypatch):
    fits = []
    monkeypatch.setattr(course, "calibrated", lambda made, games, *_: fits.append(games) or made)
    next(now for now in lessons.run("competitive", invented) if now.watched)
    assert (fits, lessons.out.exists()) == ([], False)
    assert (trained(lessons), trained(lessons)) == ([300, 300], [300])
    assert list(map(len, fits)) == [75]


def test_a_network_for_any_pack_gives_each_built_in_one_its_own_chances(lessons, monkeypatch):
    def marked(made, games, *_):
        return made.with_head([[games[0], 0.0]] * weights.HEAD[0])

    def by_version(job):
        version = 9 if job.is_varied else job.packs[0]["version"]
        return [Outcome(0, [version] * job.size, [])]

    monkeypatch.setattr(course, "calibrated", marked)
    monkeypatch.setattr(judging, "shipped_networks", lambda _: [lessons.out])
    weights.write(lessons.out, weights.ANY_PACK, {"solo": noise(lessons.game)})
    list(replace(lessons, any_pack=True).run("competitive", by_version))
    packs = ["house@1", "house@2", Path(__file__).parents[2] / "examples/boxes/cosmos.toml"]
    games = [starhall.load("cosmos", pack=pack) for pack in packs]
    biases = [judging.shipped_weights(game).head()[-1] for game in games]
    assert biases == [[1, 0], [2, 0], [9 - weights.DOUBT, 0]]
    assert list(map(judging.has_fitted_chances.__wrapped__, games)) == [True, True, False]


@pytest.mark.parametrize(
    "name", ["cosmic-run", "cosmos", "crafting-the-cosmos", "how-to-save-a-world"]
)
def test_the_shipped_chances_are_fitted_to_every_mode_of_every_built_in_pack(name):
    found = starhall.load(name).setup.definition
    for pack, mode in product(released(found).values(), found.modes):
        assert judging.has_fitted_chances(found.build({"mode": mode.name}, pack))


def test_two_courses_that_share_a_file_keep_each_others_modes(lessons):
    slow = lessons.run("solo", invented)
    next(slow)
    trained(replace(lessons, games=1))
    list(slow)
    assert list(weights.read(lessons.out)[1]) == ["competitive", "solo"]


def test_a_further_mode_begins_from_the_first_where_packs_are_varied(lessons):
    made = noise(lessons.game)
    weights.write(lessons.out, weights.ANY_PACK, {"competitive": made})
    assert next(replace(lessons, any_pack=True).run("solo", invented)).weights == made


def test_a_course_ends_when_its_minutes_are_up(lessons):
    assert trained(replace(lessons, minutes=1e-9)) == [0]

import copy
import pickle
import random
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import starhall
from starhall.engine.audience import knows
from starhall.rl import openspiel_game
from starhall.rl.spiel import short_name
from tests.conformance.players import GAMES
from tests.lab.games import some_number
from tests.rl.games import LONG_SETUPS, SHORT


def walk(state, seed):
    """Yields the state at every node of a random game, and plays on."""
    rng = random.Random(seed)
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))


def nodes(game, seed, count):
    return (
        state for state, _ in zip(walk(game.new_initial_state(), seed), range(count), strict=False)
    )


@pytest.mark.long
@pytest.mark.parametrize(("name", "options"), LONG_SETUPS)
def test_every_setup_passes_random_sim_test(name, options):
    pyspiel.random_sim_test(openspiel_game(name, **options), 1, serialize=True, verbose=False)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_each_game_passes_random_sim_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(short_name(name)), 1, serialize=True, verbose=False)


class Evaluation(mcts.Evaluator):
    """The game's own evaluation, in place of roll-outs, which take long in a long game."""

    def evaluate(self, state):
        return 2 * np.array(state.position.evaluate()) - 1

    def prior(self, state):
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_openspiels_ismcts_bot_plays_a_whole_game(name):
    game, rng = openspiel_game(name), np.random.RandomState(1)
    bots = [ismcts.ISMCTSBot(game, Evaluation(), 1.5, 5, random_state=rng) for _ in range(2)]
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for bot in bots:
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(outcomes, p=odds))
        else:
            state.apply_action(bots[state.current_player()].step(state))
    assert sorted(state.returns()) in ([-1, 1], [0, 0])


@pytest.mark.parametrize("name", GAMES)
def test_chance_nodes_give_the_game_that_the_same_outcomes_script(name):
    game, outcomes, seen = openspiel_game(name), [], 0
    match = action = before = None
    for state in nodes(game, 1, 80):
        last = state.full_history()[-1:]
        if last and last[0].player == pyspiel.PlayerId.CHANCE:
            outcomes.append(before.action_to_string(last[0].action))
        elif last:
            action = last[0].action
        before = state.clone()
        if not state.is_chance_node():
            if match is None:
                match = starhall.Match(game.game, chance=outcomes)
            else:
                match.play(action, chance=outcomes)
            outcomes, seen = [], seen + 1
            assert state.legal_actions() == match.state.legal_actions()
            observed = game.layout.of(match.state, 1)
            assert state.observation_tensor(1) == observed.tolist()
    assert seen > 5


@pytest.mark.parametrize("name", GAMES)
def test_a_player_recalls_everything_and_resampling_keeps_it(name):
    game, rng = openspiel_game(name, players=3), random.Random(1)
    recalled, own = ["", "", ""], [set(), set(), set()]
    for state in nodes(game, 2, 90):
        for seat in range(3):
            text = state.information_state_string(seat)
            assert text.startswith(recalled[seat])
            recalled[seat] = text
        if not state.is_chance_node():
            seat = state.current_player()
            text = recalled[seat]
            assert text not in own[seat]
            own[seat].add(text)
            other = state.resample_from_infostate(seat, rng.random)
            assert other.information_state_string(seat) == text
            assert other.observation_string(seat) == state.observation_string(seat)
            assert other.legal_actions() == state.legal_actions()
        # The digest of the present observation stays only if the seat now acts.
        recalled = [text[: text.rfind("\n") + 1] for text in recalled]


@pytest.mark.parametrize("name", GAMES)
def test_a_secret_draw_changes_only_the_information_of_those_who_see_it(name):
    setups = (openspiel_game(name, **options) for options in starhall.setups(name))
    secret = (
        state
        for game in setups
        for state in nodes(game, 3, 400)
        if state.is_chance_node()
        and not knows(state.moment.draw.audience, 1)
        and knows(state.moment.draw.audience, 0)
        and len(state.legal_actions()) > 1
    )
    state = next(secret, None)
    if state is None:
        assert not starhall.load(name).new_state(0).hands()
        return
    first, second = (state.child(outcome) for outcome in state.legal_actions()[:2])
    while first.is_chance_node():
        common = min(set(first.legal_actions()) & set(second.legal_actions()))
        first, second = first.child(common), second.child(common)
    assert first.information_state_string(0) != second.information_state_string(0)
    assert first.information_state_string(1) == second.information_state_string(1)
    sampled = [each.resample_from_infostate(1, lambda: 0.5) for each in (first, second)]
    assert len({each.information_state_string(0) for each in sampled}) == 1


def test_options_survive_pickling_and_a_state_at_any_node_does():
    game = openspiel_game(SHORT, players=3)
    assert pickle.loads(pickle.dumps(game)).game is game.game
    assert game.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM
    for state in nodes(game, 1, 25):
        twin = pickle.loads(pickle.dumps(state))
        action = state.legal_actions()[-1]
        texts = {each.child(action).information_state_string(0) for each in (state, twin)}
        assert len(texts) == 1


@pytest.mark.parametrize(
    "folder", ["plain", "a, b", "seed=1", "new (2)", "odd(", "[x] y", "50%2C", "Größe,#1", "12"]
)
@pytest.mark.parametrize("by_name", [False, True])
def test_a_state_copies_whatever_its_packs_path(folder, by_name, tmp_path, monkeypatch):
    key, now = some_number(starhall.load(SHORT, pack="house@1"))
    pack = Path(folder, "mine.toml")
    monkeypatch.chdir(tmp_path)
    pack.parent.mkdir()
    pack.write_text(f'extends = "house"\n{key} = {now + 1}')
    changed = starhall.load(SHORT, pack=pack).setup.pack
    if by_name:
        game = pyspiel.load_game(short_name(SHORT), {"pack": str(pack)})
    else:
        game = openspiel_game(SHORT, pack=pack)
    *_, state = nodes(game, 1, 5)
    monkeypatch.chdir(tmp_path.parent)
    stored = pyspiel.serialize_game_and_state(game, state)
    twins = [pickle.loads(pickle.dumps(state)), pyspiel.deserialize_game_and_state(stored)[1]]
    games = [pickle.loads(pickle.dumps(game)), pyspiel.load_game(str(game))]
    assert all(each.game.setup.pack == changed for each in games)
    (tmp_path / pack).unlink()
    for twin in [*twins, copy.deepcopy(state)]:
        assert (twin.history(), str(twin)) == (state.history(), str(state))


def test_a_stored_game_keeps_its_version_of_the_built_in_pack():
    first, newest = (starhall.load(SHORT, pack=pack).setup.pack for pack in ("house@1", None))
    named = pyspiel.load_game(short_name(SHORT))
    assert [each.game.setup.pack for each in (named, pickle.loads(pickle.dumps(named)))] == [
        first
    ] * 2
    for game in (openspiel_game(SHORT), openspiel_game(SHORT, pack="house")):
        assert f"pack=house@{newest['version']}" in str(game)
        assert pyspiel.load_game(str(game)).game.setup.pack == newest


def test_the_observer_names_the_parts_of_its_tensor():
    game = openspiel_game(SHORT)
    state = next(state for state in nodes(game, 1, 99) if not state.is_chance_node())
    observer = make_observation(game)
    observer.set_from(state, 1)
    assert observer.dict["seat"].tolist() == [0, 1]
    assert list(observer.dict) == list(game.layout.fields)


def test_mistakes_are_named():
    with pytest.raises(starhall.SetupError, match="playres"):
        openspiel_game(SHORT, playres=2)
    state = openspiel_game(SHORT).new_initial_state()
    with pytest.raises(starhall.IllegalAction, match="no outcome 999"):
        state.apply_action(999)
    with pytest.raises(starhall.IllegalAction, match="chance node"):
        state.resample_from_infostate(0, random.random)

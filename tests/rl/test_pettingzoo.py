import copy
import dataclasses
import gc
import pickle
import random
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import starhall
from starhall.engine.game import Game
from starhall.engine.state import State
from starhall.rl import pettingzoo_env
from starhall.rl.episodes import results
from tests.conformance.players import GAMES
from tests.rl.games import SHORT, SOLO, quick_then_all


def play(env, seed):
    """The sum of each agent's rewards in a random game, and its last info."""
    env.reset(seed=seed)
    rng, totals, infos = random.Random(seed), dict.fromkeys(env.agents, 0.0), {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, infos[agent] = env.last()
        totals[agent] += reward
        legal = np.flatnonzero(observation["action_mask"])
        env.step(None if terminated or truncated else rng.choice(legal))
    return list(totals.values()), [infos[agent] for agent in totals]


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@quick_then_all(*GAMES)
def test_pettingzoos_own_tests_pass(name, options):
    def make(**more):
        return pettingzoo_env(name, **options, **more)

    api_test(make(), num_cycles=300 if options else 10)
    seed_test(make, num_cycles=50 if options else 5)
    render_test(make)


@pytest.mark.parametrize(
    ("seats", "team", "winners", "rewards"),
    [
        (2, False, [1], [-1, 1]),
        (2, False, [0, 1], [0, 0]),
        (3, False, [0], [1, -1 / 2, -1 / 2]),
        (4, False, [2], [-1 / 3, -1 / 3, 1, -1 / 3]),
        (4, False, [0, 3], [1 / 3, -1 / 3, -1 / 3, 1 / 3]),
        (1, True, [0], [1]),
        (1, True, [], [-1]),
        (3, True, [0, 1, 2], [1, 1, 1]),
        (3, True, [], [-1, -1, -1]),
    ],
)
def test_results(seats, team, winners, rewards):
    class Decided(State):
        def leaders(self):
            return winners

    setup = starhall.load(SHORT).setup
    mode = SimpleNamespace(team=team)
    state = Decided(
        Game(SimpleNamespace(definition=setup.definition, options={"players": seats}, mode=mode))
    )
    state.finish("decided")
    assert results(state) == pytest.approx(rewards)


def test_the_result_is_paid_once():
    totals, infos = play(pettingzoo_env(SHORT, players=3), 1)
    assert totals == [1 if info["won"] else -0.5 for info in infos]
    totals, (info,) = play(pettingzoo_env(SOLO["name"], mode=SOLO["mode"]), 1)
    assert totals == [1 if info["won"] else -1]


def test_score_rewards_add_up_to_the_change_in_score():
    env = pettingzoo_env(SHORT, players=3, reward="score")
    env.reset(seed=2)
    first = env.position.scores()
    totals, infos = play(env, 2)
    assert totals == [info["score"] - start for info, start in zip(infos, first, strict=True)]
    assert any(totals)


def test_an_illegal_action_raises_and_changes_nothing():
    env = pettingzoo_env(SHORT)
    with pytest.raises(starhall.IllegalAction, match="reset"):
        env.step(0)
    env.reset(seed=np.int64(1))
    before = env.position.to_dict()
    for action in (env.last()[0]["action_mask"].argmin(), None, -1, 0.5):
        with pytest.raises(starhall.IllegalAction):
            env.step(action)
    assert env.position.to_dict() == before


def test_one_seed_fixes_a_run_of_different_games():
    def run():
        env, starts = pettingzoo_env(SHORT), []
        for seed in (3, None, None):
            env.reset(seed=seed)
            starts.append(str(env.position.to_dict()))
        return starts

    assert run() == run()
    assert len(set(run())) == 3


def test_an_environment_copies_and_pickles_in_mid_game():
    env = pettingzoo_env(SHORT)
    env.reset(seed=1)
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert (twin.last()[0]["observation"] == env.last()[0]["observation"]).all()
        twin.step(twin.last()[0]["action_mask"].argmax())
        assert twin.position.to_dict() != env.position.to_dict()


def test_a_game_that_does_not_end_is_truncated():
    env = pettingzoo_env(SHORT)
    setup = env.game.setup
    brief = dataclasses.replace(setup.definition, most_decisions=5)
    env.game = brief.build(setup.options, setup.pack)
    totals, infos = play(env, 1)
    assert (totals, env.position.is_over, infos[0]["won"]) == ([0, 0], False, False)


@pytest.mark.parametrize("wrong", [{"reward": "points"}, {"render_mode": "video"}])
def test_unknown_settings_are_named(wrong):
    with pytest.raises(starhall.SetupError, match=next(iter(wrong.values()))):
        pettingzoo_env(SHORT, **wrong)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_episodes_leave_nothing_behind(name):
    env, blocks = pettingzoo_env(name), []
    for _ in range(3):
        for seed in range(40):
            play(env, len(blocks) * 40 + seed)
        play(env, 0)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    # A leak shows in every round, and a cache that is still filling does not.
    assert min(blocks[1] - blocks[0], blocks[2] - blocks[1]) < 40


def test_no_action_is_offered_after_an_episode_is_cut_short():
    env = pettingzoo_env(SHORT)
    env.reset(seed=1)
    env._steps_left = 1
    env.step(env.last()[0]["action_mask"].argmax())
    assert all(env.truncations.values())
    assert not any(env.observe(agent)["action_mask"].any() for agent in env.agents)


@quick_then_all(SHORT)
def test_the_state_holds_every_seats_observation(name, options):
    env = pettingzoo_env(name, **options)
    env.reset(seed=1)
    assert env.state() in env.state_space
    rows = env.state().reshape(len(env.agents), -1)
    assert (rows == [env.observe(agent)["observation"] for agent in env.agents]).all()

"""The batched environment, held to Gymnasium's synchronous one."""

import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

import starhall
from starhall.bots.levels import RandomBot
from starhall.rl import gymnasium_id
from starhall.rl.batch_env import BatchEnv
from starhall.rl.rendering import as_text
from tests.conformance.players import GAMES
from tests.rl.games import SHORT, quick_then_all

COUNT = 3
ROOT = Path(__file__).parents[2]
OTHER_PACKS = sorted([*ROOT.glob("examples/boxes/*.toml"), *ROOT.glob("benchmarks/packs/*.toml")])


def batch(name=SHORT, **options):
    return gymnasium.make_vec(gymnasium_id(name), COUNT, **{"opponents": "random"} | options)


def pair(name=SHORT, autoreset=AutoresetMode.NEXT_STEP, **options):
    options = {"opponents": "random"} | options
    vector = {"autoreset_mode": autoreset}
    looped = gymnasium.make_vec(gymnasium_id(name), COUNT, "sync", vector, **copy.deepcopy(options))
    assert type(looped) is SyncVectorEnv
    return batch(name, **vector, **options), looped


def both(envs, method, *arguments, **named):
    """The answer, which must be the same from each, down to the types."""
    ours, theirs = [getattr(env, method)(*arguments, **copy.deepcopy(named)) for env in envs]
    assert data_equivalence(ours, theirs, exact=True)
    return ours


def compare(envs, steps, illegal=0.0):
    """Plays both at random, and gives the number of episodes that ended."""
    rng, ends = np.random.default_rng(1), 0
    both(envs, "reset", seed=5)
    for _ in range(steps):
        masks = np.stack(both(envs, "call", "action_masks"))
        masks = masks ^ (rng.random((COUNT, 1)) < illegal)
        observations, _, terminated, truncated, _ = both(
            envs, "step", (masks * rng.random(masks.shape)).argmax(axis=1)
        )
        assert observations in envs[0].observation_space
        ended = terminated | truncated
        ends += ended.sum()
        if ended.any() and envs[0].metadata["autoreset_mode"] == AutoresetMode.DISABLED:
            both(envs, "reset", options={"reset_mask": ended})
    return ends


@quick_then_all(*GAMES)
def test_every_game_gives_the_episodes_of_the_loop(name, options):
    envs = pair(name, reward="score", **options)
    assert type(envs[0]) is BatchEnv
    ends = compare(envs, 400 if options else 60)
    assert ends or not options


@pytest.mark.long
@pytest.mark.parametrize("pack", OTHER_PACKS, ids=lambda pack: pack.stem)
def test_no_lasting_part_goes_stale_under_other_effects(pack):
    """The loop writes every observation whole."""
    assert compare(pair(pack.stem, pack=str(pack)), 600)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("limit", [None, 4])
def test_each_autoreset_mode_with_forfeits_and_a_time_limit(mode, limit):
    assert compare(pair(autoreset=mode, max_episode_steps=limit), 15, illegal=0.15) > COUNT


@pytest.mark.parametrize(
    "mode",
    ["NextStep", *(pytest.param(m, marks=pytest.mark.long) for m in ("SameStep", "Disabled"))],
)
def test_whole_games_end_alike(mode):
    assert compare(pair(autoreset=mode), 120)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "seat": 2, "on_illegal": "raise", "pack": "house@1"},
        {"players": 3, "opponents": [RandomBot(1), lambda _, mask: mask.argmax()]},
        {"max_episode_steps": -1, "disable_env_checker": True},
        {"render_mode": "ansi"},
        {"render_mode": "ansi_list"},
    ],
    ids=lambda options: ",".join(options),
)
def test_it_takes_the_arguments_of_the_single_environment(options):
    envs = pair(**options)
    compare(envs, 5)
    if "render_mode" in options:
        assert all(both(envs, "render"))


def test_the_human_mode_prints_each_game_at_each_step(capsys):
    envs = batch(render_mode="human", seat=0)
    envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    boards = [as_text(state, 0) for state in envs.get_attr("position")]
    assert capsys.readouterr().out == "\n".join([*boards, ""])


def test_a_game_that_is_cut_short_ends_alike():
    envs = pair(seat=0)
    actions = both(envs, "reset", seed=1)[1]["action_mask"].argmax(axis=1)
    for env in envs:
        env.envs[1].unwrapped.episode.decisions_left = 1
    assert both(envs, "step", actions)[3].tolist() == [False, True, False]


def test_seeds_and_spaces_are_those_of_the_loop():
    envs = pair()
    assert data_equivalence(envs[0].reset(seed=np.int64(4)), envs[1].reset(seed=4), exact=True)
    both(envs, "reset", seed=[7, 3, 7])
    both(envs, "reset")
    both(envs, "reset", seed=[1, 2, None], options={"reset_mask": np.array([True, False, True])})
    assert both(envs, "get_attr", "np_random_seed") == (1, 3, 7)
    for name in ("observation_space", "action_space", "single_action_space", "metadata"):
        assert getattr(envs[0], name) == getattr(envs[1], name)


def test_gymnasiums_wrappers_work_on_it():
    envs = [
        wrappers.NormalizeReward(wrappers.RecordEpisodeStatistics(env))
        for env in pair(reward="score", max_episode_steps=6)
    ]
    infos = both(envs, "reset", seed=1)[1]
    for _ in range(14):
        actions = infos["action_mask"].argmax(axis=1)
        (*ours, infos), (*theirs, _) = [env.step(actions) for env in envs]
        assert data_equivalence(ours, theirs, exact=True)
    assert list(envs[0].env.length_queue) == [6] * 2 * COUNT
    assert envs[0].env.return_queue == envs[1].env.return_queue
    assert len(wrappers.DictInfoToList(envs[0]).step(actions)[4]) == COUNT


@pytest.mark.parametrize(
    ("last", "cause"),
    [("illegal", "not legal"), (10**6, "Unknown action"), (-1, "Unknown"), (0.5, "integer")],
)
def test_a_refused_action_changes_no_game(last, cause):
    envs = batch(on_illegal="raise")
    masks = envs.reset(seed=1)[1]["action_mask"]
    before = [state.to_dict() for state in envs.get_attr("position")]
    with pytest.raises(starhall.IllegalAction, match=cause):
        envs.step([*masks.argmax(axis=1)[:-1], masks[-1].argmin() if last == "illegal" else last])
    assert [state.to_dict() for state in envs.get_attr("position")] == before


def test_mistakes_are_named():
    with pytest.raises(starhall.SetupError, match="num_envs"):
        gymnasium.make_vec(gymnasium_id(SHORT), 0)
    envs = batch(autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(starhall.IllegalAction, match="reset"):
        envs.step([0] * COUNT)
    with pytest.raises(starhall.IllegalAction, match="reset"):
        envs.reset(options={"reset_mask": np.array([True, False, False])})
    actions = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    for wrong in (actions[1:], 3):
        with pytest.raises(starhall.IllegalAction, match="takes 3 actions"):
            envs.step(wrong)
    envs.step(actions)
    with pytest.raises(starhall.IllegalAction, match="environment 0 is over"):
        envs.step(actions)


def test_an_answer_is_never_overwritten_and_a_copy_plays_on_alike():
    envs = batch()
    answer = envs.step(envs.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    kept, masks = copy.deepcopy(answer), answer[4]["action_mask"]
    twins = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    for _ in range(10):
        actions = masks.argmax(axis=1)
        masks = both(twins, "step", actions)[4]["action_mask"]
        assert (envs.step(actions)[4]["action_mask"] == masks).all()
    assert data_equivalence(answer, kept, exact=True)

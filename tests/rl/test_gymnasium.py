import dataclasses

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import starhall
from starhall.bots.levels import RandomBot
from starhall.engine.definition import definition
from starhall.packs.versions import released
from starhall.rl import gymnasium_env, gymnasium_id, seat_env
from starhall.rl.episodes import RandomPlay
from starhall.rl.picture import picture
from tests.conformance.players import GAMES
from tests.rl.games import SHORT, quick_then_all


def play(env, seed):
    """The rewards of a random game, and the last info."""
    rng, rewards, ended = np.random.default_rng(seed), [], False
    _, info = env.reset(seed=seed)
    while not ended:
        assert (info["action_mask"] == env.action_masks()).all()
        assert env.position.current_seat == env.seat
        action = rng.choice(np.flatnonzero(info["action_mask"]))
        _, reward, ended, truncated, info = env.step(action)
        assert not truncated
        rewards.append(reward)
    return rewards, info


@pytest.mark.filterwarnings("error")
@quick_then_all(*GAMES)
def test_check_env_passes(name, options):
    check_env(gymnasium_env(name, opponents="random", **options))


@quick_then_all(SHORT)
def test_a_whole_episode_pays_the_result_at_its_end(name, options):
    env = gymnasium_env(name, opponents="random", **options)
    rewards, info = play(env, 1)
    assert not any(rewards[:-1])
    assert (rewards[-1] >= 0) == info["won"]
    with pytest.raises(starhall.IllegalAction, match="reset"):
        env.step(0)


def test_score_rewards_add_up_and_a_seed_repeats_the_bots():
    env = gymnasium_env(SHORT, opponents="random", reward="score", seat=1)
    rewards, info = play(env, 4)
    assert sum(rewards) == info["score"] - env.game.new_state(0).scores()[1]
    assert play(env, 4)[0] == rewards


def test_the_seat_is_drawn_unless_it_is_named():
    def seats(**options):
        env = gymnasium_env(SHORT, players=3, opponents="random", **options)
        return {(env.reset(seed=seed), env.seat)[1] for seed in range(12)}

    assert (seats(), seats(seat=2)) == ({0, 1, 2}, {2})


def test_opponents_sit_clockwise_from_the_learner():
    class Noting(RandomBot):
        def decide(self, seen):
            self.seat = seen.seat
            return super().decide(seen)

    left, right = Noting(1), Noting(2)
    play(gymnasium_env(SHORT, players=3, seat=1, opponents=[left, right]), 1)
    assert (left.seat, right.seat) == (2, 0)


def test_the_mask_is_empty_after_an_episode_is_cut_short():
    env = gymnasium_env(SHORT, seat=0, opponents="random")
    mask = env.reset(seed=1)[1]["action_mask"]
    env.episode.decisions_left = 1
    *_, truncated, info = env.step(mask.argmax())
    assert env.position.current_seat == 0
    assert (truncated, info["action_mask"].any(), env.action_masks().any()) == (True, False, False)


def test_an_illegal_action_forfeits_or_raises():
    env = gymnasium_env(SHORT, seat=0)
    wrong = env.reset(seed=1)[1]["action_mask"].argmin()
    with pytest.raises(starhall.IllegalAction, match="Unknown action"):
        env.step(env.game.num_actions)
    _, reward, terminated, _, info = env.step(wrong)
    assert (reward, terminated, info["illegal"], info["won"]) == (-1, True, True, False)
    assert (info["action_mask"].any(), env.action_masks().any()) == (False, False)
    assert env.reset(seed=1)[1]["action_mask"].any()

    env = gymnasium_env(SHORT, seat=0, on_illegal="raise")
    mask = env.reset(seed=1)[1]["action_mask"]
    with pytest.raises(starhall.IllegalAction, match="not legal"):
        env.step(wrong)
    assert env.step(mask.argmax())[2] is False


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"seat": 2}, "no seat 2"),
        ({"opponents": "esay"}, "Did you mean 'easy'"),
        ({"opponents": ["easy", "easy"]}, "room for 1"),
        ({"opponents": []}, "room for 1"),
        ({"opponents": RandomBot}, "Give an instance"),
        ({"opponents": 3}, "Unknown bot"),
        ({"on_illegal": "skip"}, "forfeit, raise"),
        ({"playres": 2}, "playres"),
    ],
)
def test_mistakes_are_named(wrong, cause):
    with pytest.raises(starhall.SetupError, match=cause):
        gymnasium_env(SHORT, **wrong)


def test_the_id_follows_the_rules_and_the_pack(monkeypatch):
    assert gymnasium_id(SHORT) in gymnasium.registry
    later = dataclasses.replace(definition(SHORT), rules_version=2)
    monkeypatch.setattr(seat_env, "definition", lambda _: later)
    assert gymnasium_id(SHORT, "house@1") == f"starhall/{SHORT}-v201"


@pytest.mark.filterwarnings("ignore:.*out of date")
@pytest.mark.parametrize("name", starhall.game_names())
def test_each_built_in_pack_has_an_id_that_plays_it(name):
    for version, pack in released(definition(name)).items():
        env_id = gymnasium_id(name, f"house@{version}")
        assert gymnasium.make(env_id).unwrapped.game.setup.pack == pack
        assert gymnasium.make_vec(env_id, 1).game.setup.pack == pack
        assert gymnasium_env(name, pack=f"house@{version}").spec.id == env_id
    assert gymnasium_id(name) == env_id
    with pytest.raises(starhall.PackError, match="no pack 'house@99'"):
        gymnasium_id(name, "house@99")


@pytest.mark.parametrize("mode", ["sync", pytest.param("async", marks=pytest.mark.long)])
def test_vector_environments_play_on_through_their_resets(mode):
    spawned = {"context": "spawn"} if mode == "async" else {}
    envs = gymnasium.make_vec(gymnasium_id(SHORT), 2, mode, spawned, opponents="random")
    try:
        (_, info), ends = envs.reset(seed=1), 0
        while ends < 3:
            assert (np.stack(envs.call("action_masks")) == info["action_mask"]).all()
            observations, _, ended, _, info = envs.step(info["action_mask"].argmax(axis=1))
            assert "illegal" not in info
            ends += ended.sum()
        assert observations in envs.observation_space
    finally:
        envs.close()


@quick_then_all(*GAMES)
def test_random_opponents_play_as_the_bot_of_that_name_does(name, options):
    class Asked(RandomBot):
        """A subclass is asked for each action, as any bot is."""

    state = starhall.load(name, **options).new_state(1)
    quick, asked = RandomPlay(4), Asked(4)
    for _ in range(40):
        action = state.legal[0]
        if len(state.legal) > 1:
            action = quick.choose(state)
            assert action == asked.choose(state.seen_by(state.current_seat))
        state.apply(action)
        if state.is_over:
            break


@quick_then_all(*GAMES)
def test_a_callable_opponent_gets_what_its_seat_may_know(name, options):
    seats = set()

    def policy(observation, mask):
        seen = env.position.seen_by(env.position.current_seat) if started else None
        if seen:
            assert (observation == env.layout.observe(seen)).all()
            assert (mask == env.layout.mask(seen)).all()
        seats.add(env.layout.unpack(observation)["seat"].argmax())
        return np.flatnonzero(mask)[-1]

    env, started = gymnasium_env(name, opponents=policy, seat=0, **options), False
    mask, started = env.reset(seed=1)[1]["action_mask"], True
    for _ in range(30):
        if mask.any():
            mask = env.step(env.np_random.choice(np.flatnonzero(mask)))[4]["action_mask"]
    assert 0 not in seats
    assert seats or env.game.num_seats == 1


@pytest.mark.parametrize("answer", [np.argmin, np.copy, str, lambda _: None])
def test_a_callable_opponents_wrong_answer_is_not_blamed_on_the_learner(answer):
    env = gymnasium_env(SHORT, opponents=lambda _, mask: answer(mask), seat=1)
    with pytest.raises(starhall.IllegalAction, match="The opponent in seat 0 chose"):
        play(env, 1)


def test_the_learner_does_not_go_on_in_the_seat_of_an_opponent_that_failed():
    env = gymnasium_env(SHORT, opponents=lambda *_: 1 / 0, seat=0)
    with pytest.raises(ZeroDivisionError):
        play(env, 1)
    assert not env.action_masks().any()
    with pytest.raises(starhall.IllegalAction, match="The episode is over"):
        env.step(env.position.legal[0])


@quick_then_all(*GAMES)
def test_a_picture_keeps_its_size_and_shows_the_seats_position(name, options):
    env = gymnasium_env(name, opponents="random", render_mode="rgb_array", **options)
    env.reset(seed=1)
    first = env.render()
    assert (first == picture(env.position.seen_by(env.seat).sample(3), env.seat)).all()
    play(env, 1)
    last = env.render()
    assert (first.shape, first.dtype, first.shape[2]) == (last.shape, np.uint8, 3)
    assert (first != last).any()


def test_a_picture_leaves_out_no_line_of_a_long_board(monkeypatch):
    state = starhall.load(SHORT).new_state(1)
    usual, ends = picture(state, 0), []
    for end in ("one end", "another"):
        text = "a line\n\n" * 200 + end
        monkeypatch.setattr("starhall.rl.picture.as_text", lambda *_, text=text: text)
        ends.append(picture(state, 0))
    assert ends[0].shape == usual.shape
    assert (ends[0] != ends[1]).any()

"""The research environments' speed beside PettingZoo's connect four, and their memory.

    python benchmarks/environments.py [GAME ...] [--rounds N] [--seconds S] [--episodes N]

Speed: one loop drives every PettingZoo environment. It takes the observation and the mask from
`last()`, picks a legal action at random and steps, resets included. Each game runs at its largest
player count, where observations are longest. Connect four runs as `env()` gives it, and also bare,
without PettingZoo's checking wrappers. Rounds are interleaved and timed on CPU time; a figure is
the median of the rounds, and a ratio the median of the rounds' own ratios.

Batches: 128 two-player games against `random`, in Starhall's vector environment and in Gymnasium's
synchronous loop. Both get the same seed and actions, and only `step` is timed, autoresets included.

Memory: the process's resident size after a tenth of the episodes and after all of them, with the
episodes dealt in turn to every game's solo or two-player environment.
"""

import argparse
import gc
import platform
import random
import sys
import time
import warnings
from collections.abc import Callable
from itertools import cycle, islice
from statistics import median
from typing import Any

import gymnasium
import numpy as np
import psutil

import starhall
import starhall.rl
from starhall.cli.console import print_table, say

TARGET = 5
BATCH_TARGET, BATCH, BATCH_STEPS = 4, 128, 60


def episode(env: Any, rng: random.Random) -> int:
    """Play a game at random. Returns the number of steps."""
    env.reset(seed=rng.getrandbits(31))
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            legal = observation["action_mask"].nonzero()[0]
            env.step(int(legal[int(rng.random() * len(legal))]))
            steps += 1
    return steps


def seat_episode(env: Any, rng: random.Random) -> int:
    """The same in Gymnasium. Only the learner's steps count."""
    _, info = env.reset(seed=rng.getrandbits(31))
    steps, ended = 0, False
    while not ended:
        legal = info["action_mask"].nonzero()[0]
        _, _, terminated, truncated, info = env.step(int(legal[int(rng.random() * len(legal))]))
        steps, ended = steps + 1, terminated or truncated
    return steps


def rate(play: Callable[..., int], env: Any, seconds: float, seed: int) -> float:
    """Steps a CPU second, over whole games."""
    rng, steps, began = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        steps += play(env, rng)
    return steps / spent


def player_counts(name: str) -> list[int]:
    return [starhall.load(name, **options).num_seats for options in starhall.setups(name)]


def speed(names: list[str], rounds: int, seconds: float) -> None:
    with warnings.catch_warnings(action="ignore"):
        from pettingzoo.classic.connect_four import connect_four

    runs = {
        "connect four": (episode, connect_four.env()),
        "connect four, bare": (episode, connect_four.raw_env()),
    }
    for name in names:
        players = max(player_counts(name))
        runs[f"{name}, {players}"] = (episode, starhall.rl.pettingzoo_env(name, players=players))
    rates: dict[str, list[float]] = {label: [] for label in runs}
    for number in range(rounds):
        for label, (play, env) in runs.items():
            rates[label].append(rate(play, env, seconds, number))

    def ratio(label: str, base: str) -> str:
        return f"{median(a / b for a, b in zip(rates[label], rates[base], strict=True)):.1f}x"

    rows = [
        [
            label,
            f"{env.observation_space('player_0')['observation'].sample().size:,}",
            f"{median(rates[label]):,.0f}",
            ratio(label, "connect four"),
            ratio(label, "connect four, bare"),
        ]
        for label, (_, env) in runs.items()
    ]
    print_table(["PettingZoo, players", "Observation", "Steps/s", "Ratio", "To bare"], rows)
    say(f"Target: a ratio of {TARGET}x.")
    rows = []
    for name in names:
        envs = [starhall.rl.gymnasium_env(name, opponents=each) for each in ("random", "easy")]
        rows.append([name, *(f"{rate(seat_episode, env, seconds, 0):,.0f}" for env in envs)])
    print_table(["Gymnasium, steps/s against", "random", "easy"], rows)


def batch_rates(name: str, rounds: int) -> list[tuple[float, float]]:
    """For each round, the steps a CPU second of the native environment and of the loop."""
    native, loop = (
        gymnasium.make_vec(starhall.rl.gymnasium_id(name), BATCH, mode, opponents="random")
        for mode in ("vector_entry_point", "sync")
    )
    loop.reset(seed=1)
    rng, masks, rates = np.random.default_rng(1), native.reset(seed=1)[1]["action_mask"], []
    for _ in range(rounds):
        played, native_time = [], 0.0
        for _ in range(BATCH_STEPS):
            played.append((masks * rng.integers(1, 128, masks.shape, np.int8)).argmax(axis=1))
            began = time.process_time()
            masks = native.step(played[-1])[4]["action_mask"]
            native_time += time.process_time() - began
        began = time.process_time()
        for actions in played:
            infos = loop.step(actions)[4]
        loop_time = time.process_time() - began
        assert (infos["action_mask"] == masks).all()
        rates.append((BATCH * BATCH_STEPS / native_time, BATCH * BATCH_STEPS / loop_time))
    return rates


def batches(names: list[str], rounds: int) -> None:
    rows = []
    for name in names:
        rates = batch_rates(name, rounds)
        speeds = [f"{median(each):,.0f}" for each in zip(*rates, strict=True)]
        rows.append([name, *speeds, f"{median(native / loop for native, loop in rates):.1f}x"])
    print_table([f"{BATCH} games, steps/s", "Native", "Synchronous loop", "Ratio"], rows)
    say(f"Target: a ratio of {BATCH_TARGET}x.")


def memory(names: list[str], episodes: int) -> None:
    envs = [starhall.rl.pettingzoo_env(name, players=min(player_counts(name))) for name in names]
    rng, process, sizes = random.Random(0), psutil.Process(), []
    for count in (episodes // 10, episodes - episodes // 10):
        for env in islice(cycle(envs), count):
            episode(env, rng)
        gc.collect()
        sizes.append([f"{process.memory_info().rss / 2**20:.1f}", f"{sys.getallocatedblocks():,}"])
    rows = [[f"{episodes // 10:,}", *sizes[0]], [f"{episodes:,}", *sizes[1]]]
    print_table(["After episodes", "Resident MB", "Python's blocks"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=starhall.game_names())
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.3, help="a round; 0 for batches alone")
    parser.add_argument("--episodes", type=int, default=10_000, help="0 leaves memory out")
    given = parser.parse_args()
    engine = "compiled" if starhall.COMPILED else "uncompiled"
    say(f"Python {platform.python_version()} on {platform.machine()}, {engine}.")
    batches(given.games, given.rounds)
    if given.seconds:
        speed(given.games, given.rounds, given.seconds)
    if given.episodes:
        memory(given.games, given.episodes)


if __name__ == "__main__":
    main()

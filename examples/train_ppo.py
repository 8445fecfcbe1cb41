"""Learn How to Save a World by self-play with PPO, on one core, and measure it against `easy`.

    pip install ".[rl]"
    python examples/train_ppo.py

It uses NumPy and the PettingZoo environment, and saves `ppo.npz` in the current folder at each
point of its curve. From there the policy plays like any other bot:

    starhall simulate how-to-save-a-world --bots examples.train_ppo:PolicyBot,easy --pack house@1
"""

import argparse
import os
import time
from functools import cache
from itertools import pairwise
from math import ceil, sqrt
from pathlib import Path
from typing import Any

# The matrices are too small to gain from threads. NumPy reads this as it loads.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np

import starhall
import starhall.rl
from starhall.kit import Bot, Perspective

Array = np.ndarray[Any, Any]
GAME, PACK, MODEL = "how-to-save-a-world", "house@1", Path("ppo.npz")
ENVS, HORIZON, MINIBATCH, STAGES = 128, 32, 512, 10
HIDDEN, RATE, LAMBDA, CLIP, ENTROPY = (128, 128), 1e-3, 0.88, 0.2, 0.1
POINTS = 20
"""A lead of so many points at the end is worth a reward of 1. A win adds a quarter."""
WORTH = {"stock": 0.4, "baselines": 1.5, "steps": 1.5, "backs": 1.5, "discards": 1.5, "techs": 2}
"""A first guess at what holdings are worth in points. The network learns to correct it."""


def forward(network: list[Array], inputs: Array) -> list[Array]:
    """Each layer's values. The last holds a logit for each action, and then the value."""
    layers = [inputs]
    for weights, bias in zip(network[::2], network[1::2], strict=True):
        layers.append(layers[-1] @ weights + bias)
        if bias is not network[-1]:
            np.maximum(layers[-1], 0, out=layers[-1])
    return layers


def backward(network: list[Array], layers: list[Array], errors: Array) -> list[Array]:
    gradients: list[Array] = []
    for weights, inputs in zip(network[-2::-2], layers[-2::-1], strict=True):
        gradients[:0] = [inputs.T @ errors, errors.sum(0)]
        if inputs is not layers[0]:
            errors = (errors @ weights.T) * (inputs > 0)
    return gradients


def softmax(outputs: Array, masks: Array) -> tuple[Array, Array, Array]:
    """The row, the id and the probability of each legal action. Few actions are legal at once."""
    rows, legal = np.divmod(np.flatnonzero(masks), masks.shape[1])
    odds = np.exp(outputs[rows, legal], dtype=float)
    return rows, legal, odds / np.bincount(rows, odds)[rows]


class Learner:
    """One network plays both seats of many games, and learns from both."""

    def __init__(self, seed: int) -> None:
        self.rng = rng = np.random.default_rng(seed)
        self.envs = [starhall.rl.pettingzoo_env(GAME, players=2, pack=PACK) for _ in range(ENVS)]
        for env in self.envs:
            env.reset(seed=rng.integers(2**62))
        fields, size = env.layout.fields, env.layout.size
        self.guess = np.zeros(size, np.float32)
        self.guess[fields["scores"].slice] = np.array([1, -1]) * fields["scores"].scale / POINTS
        for name, worth in WORTH.items():
            for field, sign in ((fields[f"player-0.{name}"], 1), (fields[f"player-1.{name}"], -1)):
                self.guess[field.slice] = sign * worth * field.scale / POINTS
        self.network: list[Array] = []
        sizes = pairwise([size, *HIDDEN, env.game.num_actions + 1])
        for shape, spread in zip(sizes, (0.1, 0.1, 0.005), strict=True):
            self.network += [rng.normal(0, spread, shape).astype("f"), np.zeros(shape[1], "f")]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.network]
        self.updates = 0

    def look(self) -> tuple[Array, Array, Array, Array]:
        """In each game: what the seat to act sees and may do, the network's outputs, and 1 if it
        is seat 0 or else -1."""
        seen = [env.observe(env.agent_selection) for env in self.envs]
        observations = np.array([each["observation"] for each in seen])
        masks = np.array([each["action_mask"] for each in seen]).view(bool)
        signs = np.array([1 if env.agent_selection == "player_0" else -1 for env in self.envs])
        return observations, masks, forward(self.network, observations)[-1], signs

    def gather(self) -> list[Array]:
        """Some steps of each game, with the advantage of each action and the value to learn."""
        steps, surprises = [], []
        after = self.look()
        for _ in range(HORIZON):
            observations, masks, outputs, signs = after
            _, legal, odds = softmax(outputs, masks)
            drawn = odds.cumsum().searchsorted(np.arange(ENVS) + self.rng.random(ENVS))
            ends = {}
            for row, (env, action) in enumerate(zip(self.envs, legal[drawn].tolist(), strict=True)):
                env.step(action)
                if env.terminations["player_0"]:
                    lead = env.infos["player_0"]["score"] - env.infos["player_1"]["score"]
                    ends[row] = lead / POINTS + env.rewards["player_0"] / 4
                    env.reset()
            after = self.look()
            # Values and surprises are those of seat 0, and the opposite for seat 1.
            values, goes_on = after[3] * (after[0] @ self.guess + after[2][:, -1]), np.ones(ENVS)
            values[list(ends)], goes_on[list(ends)] = list(ends.values()), 0
            surprise = values - signs * (observations @ self.guess + outputs[:, -1])
            surprises.append((surprise, goes_on))
            steps.append((observations, masks, legal[drawn], odds[drawn], outputs[:, -1], signs))
        sums = [np.zeros(ENVS)]
        for surprise, goes_on in reversed(surprises):
            sums.append(surprise + LAMBDA * sums[-1] * goes_on)
        *columns, corrections, signs = map(np.concatenate, zip(*steps, strict=True))
        advantages = signs * np.concatenate(sums[:0:-1])
        return [*columns, advantages / advantages.std(), corrections + advantages]

    def improve(self, left: float) -> None:
        """One pass of PPO over new steps. Its rate and its bonus for entropy shrink with `left`."""
        data, (first, first_bias, *_) = self.gather(), self.network
        # Inputs are learned from as if centred, or their common part would swamp the rest.
        centre = data[0].mean(0)
        data[0] -= centre
        first_bias += centre @ first
        for rows in self.rng.permutation(ENVS * HORIZON).reshape(-1, MINIBATCH):
            gradients = self.gradients(ENTROPY * left, *(column[rows] for column in data))
            self.climb(gradients, RATE * left)
        first_bias -= centre @ first

    def gradients(self, entropy: float, *batch: Array) -> list[Array]:
        """Of the clipped objective with a bonus for entropy, less the value's squared error."""
        observations, masks, actions, old_odds, advantages, targets = batch
        layers = forward(self.network, observations)
        rows, legal, odds = softmax(layers[-1], masks)
        taken = legal == actions[rows]
        ratios = odds[taken] / old_odds
        pulls = advantages * ratios * (np.sign(advantages) * (ratios - 1) < CLIP)
        logs = np.log(odds)
        logs -= np.bincount(rows, odds * logs)[rows]
        errors = np.zeros_like(layers[-1])
        errors[rows, legal] = (taken - odds) * pulls[rows] - entropy * odds * logs
        errors[:, -1] = 4 * (targets - layers[-1][:, -1])
        return backward(self.network, layers, errors)

    def climb(self, gradients: list[Array], rate: float) -> None:
        """A step of Adam."""
        self.updates += 1
        rate *= (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for weights, gradient, (mean, square) in zip(
            self.network, gradients, self.moments, strict=True
        ):
            mean += 0.1 * (gradient + 1e-9 - mean)  # Near 0, arithmetic on floats is slow.
            square += 0.001 * (gradient * gradient + 0.01 - square)
            weights += rate * mean / np.sqrt(square)


class PolicyBot(Bot):
    """Takes the action that the saved network likes best."""

    network: list[Array] | None = None

    def decide(self, seen: Perspective) -> int:
        legal, network = seen.legal_actions(), self.network or saved()
        observation = starhall.rl.layout(seen.game).observe(seen)
        if seen.game.name != GAME or len(observation) != len(network[0]):
            raise starhall.SetupError(f"The policy plays {GAME}, for two, with --pack {PACK}.")
        return int(legal[forward(network, observation)[-1][legal].argmax()])


@cache
def saved() -> list[Array]:
    if not MODEL.is_file():
        raise starhall.SetupError(f"There is no {MODEL} in this folder. Train the policy first.")
    with np.load(MODEL) as arrays:
        return list(arrays.values())


def measure(network: list[Array], seeds: range) -> tuple[float, float]:
    """The policy's share of wins against `easy`, from each seat in turn, and its mean lead."""
    game, wins, lead = starhall.load(GAME, players=2, pack=PACK), 0.0, 0
    policy = PolicyBot()
    policy.network = network
    for seed in seeds:
        state, seat, rival = game.new_state(seed), seed % 2, starhall.bot("easy", seed=seed)
        while not state.is_over:
            player = policy if state.current_seat == seat else rival
            state.apply(player.choose(state.seen_by(state.current_seat)))
        wins += (seat in state.winners()) / len(state.winners())
        lead += state.scores()[seat] - state.scores()[1 - seat]
    return wins / len(seeds), lead / len(seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=12_288_000)
    parser.add_argument("--games", type=int, default=400, help="in the final match")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if MODEL.exists():
        parser.error(f"{MODEL} exists. Move it away first.")
    if given.steps < 1 or given.games < 1 or given.seed < 0:
        parser.error("--steps and --games are 1 or more, and --seed is 0 or more.")
    trial = range(given.games, given.games + ceil(given.games / 4))
    learner, seconds = Learner(given.seed), 0.0
    rounds = ceil(given.steps / (STAGES * ENVS * HORIZON))
    print(f"     Steps  CPU s   Lead  Wins in {len(trial)} games against easy")
    for stage in range(STAGES):
        began = time.process_time()
        for done in range(stage * rounds, (stage + 1) * rounds):
            learner.improve(1 - 0.95 * done / (STAGES * rounds))
        seconds += time.process_time() - began
        with MODEL.open("wb" if stage else "xb") as file:
            np.savez(file, *learner.network)
        share, lead = measure(learner.network, trial)
        steps, bar = (done + 1) * ENVS * HORIZON, "#" * round(50 * share)
        print(f"{steps:10,} {seconds:6.0f} {lead:+6.1f} {share:5.0%} {bar}", flush=True)
    share, lead = measure(learner.network, range(given.games))
    margin = 1.96 * sqrt(share * (1 - share) / given.games)
    print(
        f"Against easy in {given.games} fresh games: won {share:.1%} "
        f"(95% interval {share - margin:.1%} to {share + margin:.1%}), by a mean of {lead:+.1f}."
    )


if __name__ == "__main__":
    main()

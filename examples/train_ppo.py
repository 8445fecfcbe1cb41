"""Learn How to Save a World with PPO, on one core, and measure it against `easy`.

    pip install ".[rl]"
    python examples/train_ppo.py

It needs only NumPy, and saves `ppo.npz` in the current folder. From there the policy plays like any
other bot:

    starhall simulate how-to-save-a-world --bots examples.train_ppo:PolicyBot,easy
"""

import argparse
import os
import time
from collections.abc import Iterator
from functools import cache
from math import ceil, sqrt
from pathlib import Path
from typing import Any

# The matrices are too small to gain from threads. NumPy reads this as it loads.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import gymnasium
import numpy as np

import starhall
import starhall.rl
from starhall.kit import Bot, Perspective

Array = np.ndarray[Any, Any]
GAME = "how-to-save-a-world"
MODEL = Path("ppo.npz")
ENVS, HORIZON, MINIBATCH, EPOCHS = 128, 32, 1024, 2
HIDDEN, RATE, LAMBDA, CLIP, ENTROPY = 64, 1.5e-3, 0.85, 0.2, 0.04
STAGES = (6, 6)
"""The points of the learning curve against `random`, and then in self-play."""
POINTS = 20
"""A lead of so many points is worth a reward of 1."""
WORTH = {"stock": 0.4, "baselines": 1.5, "steps": 1.5, "backs": 1.5, "discards": 1.5, "techs": 2}
"""A guess at what holdings are worth in points. It cancels out at the end of the game."""


class Network:
    """One hidden layer, from an observation to a logit for each action and, last, a value."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights

    def forward(self, observations: Array) -> tuple[Array, Array]:
        first, first_bias, second, second_bias = self.weights
        hidden = np.maximum(observations @ first + first_bias, 0)
        return hidden, hidden @ second.T + second_bias

    def logits(self, observation: Array, legal: Array) -> Array:
        """Only those of the legal actions, for one position. Most of its entries are 0."""
        first, first_bias, second, second_bias = self.weights
        used = (observation != 0).nonzero()[0]
        hidden = np.maximum(observation[used].dot(first.take(used, 0)) + first_bias, 0)
        return second.take(legal, 0).dot(hidden) + second_bias[legal]

    def backward(self, centred: Array, hidden: Array, errors: Array) -> list[Array]:
        inner = (errors @ self.weights[2]) * (hidden > 0)
        return [centred.T @ inner, inner.sum(0), errors.T @ hidden, errors.sum(0)]


class Learner:
    """PPO, rewarded for each change in its lead. A new network plays against `random`, which is
    quick, and a given one against itself."""

    def __init__(self, seed: int, network: Network | None = None) -> None:
        self.rng = rng = np.random.default_rng(seed)
        opponent = self.rival if network else "random"
        self.envs = envs = gymnasium.make_vec(
            starhall.rl.gymnasium_id(GAME), ENVS, opponents=opponent, autoreset_mode="SameStep"
        )
        size, outputs = envs.layout.size, envs.game.num_actions + 1
        shapes = [(size, HIDDEN), HIDDEN, (outputs, HIDDEN), outputs]
        pairs = zip(shapes, (0.08, 0, 0.01, 0), strict=True)
        weights = [rng.normal(0, spread, shape).astype(np.float32) for shape, spread in pairs]
        self.network = network or Network(weights)
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.network.weights]
        self.updates = 0
        self.lead, self.holdings = np.zeros((2, size), np.float32)
        fields = envs.layout.fields
        self.lead[fields["scores"].slice] = np.array([1, -1]) * fields["scores"].scale / POINTS
        for name, worth in WORTH.items():
            for field, sign in ((fields[f"player-0.{name}"], 1), (fields[f"player-1.{name}"], -1)):
                self.holdings[field.slice] = sign * worth * field.scale / POINTS
        self.observations, self.infos = envs.reset(seed=seed * ENVS)

    def rival(self, observation: Array, mask: Array) -> int:
        legal = mask.nonzero()[0]
        logits = self.network.logits(observation, legal)
        return int(legal[(logits + self.rng.gumbel(size=len(legal))).argmax()])

    def gather(self) -> list[Array]:
        """Some steps of each game, with the advantage of each action and the return after it."""
        rows, surprises = [], []
        worth, outputs = self.lead + self.holdings, self.network.forward(self.observations)[1]
        for _ in range(HORIZON):
            before, masks, values = self.observations, self.infos["action_mask"], outputs[:, -1]
            odds = softmax(outputs, masks)
            sums = odds.cumsum(1)
            actions = (sums > self.rng.random((ENVS, 1)) * sums[:, -1:]).argmax(1)
            self.observations, results, terminated, truncated, self.infos = self.envs.step(actions)
            outputs, ended = self.network.forward(self.observations)[1], terminated | truncated
            after = self.observations @ worth + outputs[:, -1]
            for row in ended.nonzero()[0]:
                after[row] = self.infos["final_obs"][row] @ self.lead + results[row] / 4
            surprises.append((after - before @ worth - values, ended))
            rows.append((before, masks, actions, odds[range(ENVS), actions], values))
        advantages = [np.zeros(ENVS, np.float32)]
        for surprise, ended in reversed(surprises):
            advantages.append(surprise + LAMBDA * advantages[-1] * ~ended)
        *columns, values = map(np.concatenate, zip(*rows, strict=True))
        advantage = np.concatenate(advantages[:0:-1])
        return [*columns, (advantage - advantage.mean()) / advantage.std(), values + advantage]

    def improve(self, rate: float) -> None:
        """Inputs are learned from as if centred, or their common part would swamp the rest."""
        data, (first, first_bias, *_) = self.gather(), self.network.weights
        centre = data[0].mean(0)
        for _ in range(EPOCHS):
            for rows in self.rng.permutation(ENVS * HORIZON).reshape(-1, MINIBATCH):
                before = centre @ first
                self.climb(self.gradients(centre, *(column[rows] for column in data)), rate)
                first_bias += before - centre @ first

    def gradients(self, centre: Array, *batch: Array) -> list[Array]:
        """Of the clipped objective with a bonus for entropy, less the value's squared error."""
        observations, masks, actions, old_odds, advantages, returns = batch
        hidden, outputs = self.network.forward(observations)
        odds, taken = softmax(outputs, masks), (range(MINIBATCH), actions)
        ratios = odds[taken] / old_odds
        pulls = advantages * ratios * (np.sign(advantages) * (ratios - 1) < CLIP)
        logs = np.log(odds + 1e-9)
        logs -= (odds * logs).sum(1, keepdims=True)
        errors = np.empty_like(outputs)
        errors[:, :-1] = -odds * (pulls[:, None] + ENTROPY * logs)
        errors[taken] += pulls
        errors[:, -1] = returns - outputs[:, -1]
        return self.network.backward(observations - centre, hidden, errors)

    def climb(self, gradients: list[Array], rate: float) -> None:
        """A step of Adam."""
        self.updates += 1
        rate *= (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for weight, gradient, (mean, square) in zip(
            self.network.weights, gradients, self.moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weight += rate * mean / (np.sqrt(square) + 0.1)


def softmax(outputs: Array, masks: Array) -> Array:
    logits = np.where(masks, outputs[:, :-1], -np.inf)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


class PolicyBot(Bot):
    """Takes the action that the saved network likes best."""

    network: Network | None = None

    def decide(self, seen: Perspective) -> int:
        legal = np.array(seen.legal_actions())
        observation = starhall.rl.layout(seen.game).observe(seen)
        network = self.network or saved()
        if seen.game.name != GAME or len(observation) != len(network.weights[0]):
            raise starhall.SetupError(f"The policy plays {GAME}, for two, with the built-in pack.")
        return int(legal[network.logits(observation, legal).argmax()])


@cache
def saved() -> Network:
    if not MODEL.is_file():
        raise starhall.SetupError(f"There is no {MODEL} in this folder. Train the policy first.")
    with np.load(MODEL) as arrays:
        return Network(list(arrays.values()))


def measure(network: Network, seeds: range) -> tuple[float, float]:
    """The policy's wins against `easy`, from each seat in turn, and its mean lead in points."""
    game, wins, lead = starhall.load(GAME, players=2), 0.0, 0
    policy = PolicyBot()
    policy.network = network
    for seed in seeds:
        state, seat, rival = game.new_state(seed), seed % 2, starhall.bot("easy", seed=seed)
        while not state.is_over:
            player = policy if state.current_seat == seat else rival
            state.apply(player.choose(state.seen_by(state.current_seat)))
        wins += (seat in state.winners()) / len(state.winners())
        lead += state.scores()[seat] - state.scores()[1 - seat]
    return wins, lead / len(seeds)


def train(steps: int, seed: int) -> Iterator[tuple[int, Network]]:
    """The steps so far and the network, at each point of the curve."""
    rounds, taken, network = ceil(steps / (sum(STAGES) * ENVS * HORIZON)), 0, None
    for phase, stages in enumerate(STAGES):
        learner = Learner(seed + phase, network)
        network = learner.network
        for done in range(stages * rounds):
            learner.improve(RATE * (1 - 0.9 * done / (stages * rounds)))
            taken += ENVS * HORIZON
            if (done + 1) % rounds == 0:
                yield taken, network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=1_960_000)
    parser.add_argument("--games", type=int, default=400, help="in the final match")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if MODEL.exists():
        parser.error(f"{MODEL} exists. Move it away first.")
    if given.steps < 1 or given.games < 1 or given.seed < 0:
        parser.error("--steps and --games are 1 or more, and --seed is 0 or more.")
    trial = range(given.games, given.games + ceil(given.games / 8))
    print(f"    Steps  CPU s   Lead  Wins in {len(trial)} games against easy")
    seconds, began = 0.0, time.process_time()
    for steps, network in train(given.steps, given.seed):
        seconds += time.process_time() - began
        wins, lead = measure(network, trial)
        share = wins / len(trial)
        bar = "#" * round(50 * share)
        print(f"{steps:9,} {seconds:6.0f} {lead:+6.1f} {share:5.0%} {bar}", flush=True)
        began = time.process_time()
    with MODEL.open("xb") as file:
        np.savez(file, *network.weights)
    wins, lead = measure(network, range(given.games))
    share = wins / given.games
    margin = 1.96 * sqrt(share * (1 - share) / given.games)
    print(
        f"Against easy in {given.games} fresh games: won {share:.1%} "
        f"(95% interval {share - margin:.1%} to {share + margin:.1%}), by a mean of {lead:+.1f}."
    )


if __name__ == "__main__":
    main()

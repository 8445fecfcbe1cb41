"""Train sb3-contrib's MaskablePPO on Cosmic Run, on the CPU, and measure it against the bots.

    pip install ".[rl]" sb3-contrib
    python examples/train_ppo.py

It saves `ppo.zip` in the current folder. From there the policy plays like any other bot:

    starhall simulate cosmic-run --bots examples.train_ppo:PolicyBot,random
"""

import argparse
import time
from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import starhall
import starhall.rl
from starhall.kit import Bot, Perspective

GAME = "cosmic-run"
MODEL = "ppo.zip"
torch.set_num_threads(1)


class PolicyBot(Bot):
    """Takes the action that the saved policy likes best."""

    def decide(self, seen: Perspective) -> int:
        layout = starhall.rl.layout(seen.game)
        mask = layout.mask(seen).astype(bool)
        action, _ = saved().predict(layout.observe(seen), action_masks=mask, deterministic=True)
        return int(action)


@cache
def saved() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


def train(steps: int, seed: int) -> None:
    """Points are a much denser signal than the result, so the policy learns to score."""
    envs = DummyVecEnv(
        [lambda: starhall.rl.gymnasium_env(GAME, opponents="random", reward="score")] * 32
    )
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=0.97),
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.97,
        gae_lambda=0.9,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    model.learn(steps).save(MODEL)


def measure(opponent: str, games: int) -> str:
    """The policy's share of wins in fresh games, from either seat."""
    game, wins = starhall.load(GAME, players=2), 0
    for number in range(games):
        state, seat = game.new_state(seed=number), number % 2
        policy, rival = PolicyBot(), starhall.bot(opponent, seed=number)
        while not state.is_over:
            player = policy if state.current_seat == seat else rival
            state.apply(player.choose(state.seen_by(state.current_seat)))
        wins += seat in state.winners()
    return f"Against {opponent}: won {wins} of {games} games ({wins / games:.1%})."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print(f"Training for {given.steps:,} steps, which takes some minutes.", flush=True)
    began = time.process_time()
    train(given.steps, given.seed)
    print(f"Trained in {time.process_time() - began:.0f} CPU seconds.", flush=True)
    for opponent in ("random", "easy"):
        print(measure(opponent, given.games), flush=True)


if __name__ == "__main__":
    main()

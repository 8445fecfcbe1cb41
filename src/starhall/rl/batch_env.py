"""Gymnasium's vector environment, with all of its games stepped by one call of compiled code."""

from functools import partial
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from starhall.engine.errors import IllegalAction, SetupError, quote
from starhall.rl.arrays import MASK, Rows
from starhall.rl.episodes import NO_LIMIT, BatchStep, Episode
from starhall.rl.seat_env import SeatEnv, spec_for

Info = dict[str, Any]


class BatchEnv(SyncVectorEnv):  # type: ignore[type-arg, unused-ignore]
    """The synchronous environment with a faster `step`, so seeding and `call` are Gymnasium's."""

    def __init__(
        self,
        num_envs: int,
        name: str,
        *,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise SetupError(f"num_envs is a whole number from 1, not {quote(num_envs)}.")
        make = partial(gymnasium.make, spec_for(name, options), max_episode_steps, **options)
        super().__init__([make] * num_envs, autoreset_mode=autoreset_mode)
        self._seats = [cast("SeatEnv", env.unwrapped) for env in self.envs]
        self.game, self.layout = self._seats[0].game, self._seats[0].layout
        self._rows = Rows(self.layout, int(num_envs))
        self._limit = NO_LIMIT if max_episode_steps is None else max_episode_steps
        mode = self.render_mode or ""
        self._draws_each_step = mode == "human" or mode.endswith("_list")

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Any, Info]:
        """Begin every episode, or those of `options["reset_mask"]`."""
        if options and "reset_mask" in options:
            self._batch()  # The others must have begun.
        seed = int(seed) if isinstance(seed, np.integer) else seed
        _, infos = super().reset(seed=seed, options=options)
        self._batch().observe()
        return self._rows.scaled(), infos

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        """Take an action in each game. If one is refused, no game changes."""
        if self._draws_each_step:
            return super().step(actions)
        chosen = actions.tolist() if hasattr(actions, "tolist") else actions
        if not hasattr(chosen, "__len__") or len(chosen) != self.num_envs:
            raise IllegalAction(f"A step takes {self.num_envs} actions, not {quote(chosen)}.")
        batch = self._batch()
        infos: Info = {}
        deal = self._deal if self.autoreset_mode == AutoresetMode.NEXT_STEP else None
        batch.take(list(chosen), self._limit, deal, partial(self._end, infos))
        infos["action_mask"] = np.frombuffer(batch.masks, MASK).reshape(self.num_envs, -1)
        infos["_action_mask"] = np.ones(self.num_envs, np.bool_)
        return (
            self._rows.scaled(),
            np.array(batch.rewards),
            np.frombuffer(batch.terminated, np.bool_),
            np.frombuffer(batch.truncated, np.bool_),
            infos,
        )

    def _batch(self) -> BatchStep:
        episodes = [seat.latest for seat in self._seats]
        return BatchStep(episodes, self.layout.writer, self._rows.cleared())

    def _deal(self, row: int) -> Episode:
        return self._seats[row].deal()

    def _end(self, infos: Info, row: int) -> Episode:
        seat = self._seats[row]
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            self._add_info(infos, {"final_obs": seat.observe(), "final_info": seat.info()}, row)
            return seat.deal()
        episode = seat.episode
        for key, value in episode.outcome().items():  # As `_add_info`, with fewer arrays made.
            if key not in infos:
                infos[key] = np.zeros(self.num_envs, type(value))
                infos[f"_{key}"] = np.zeros(self.num_envs, np.bool_)
            infos[key][row], infos[f"_{key}"][row] = value, True
        return episode

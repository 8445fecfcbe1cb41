"""PettingZoo: every seat is an agent, and they act in turn."""

import operator
import random
from collections.abc import Iterator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from starhall.engine.errors import IllegalAction
from starhall.engine.observation import action_mask
from starhall.engine.state import State
from starhall.games import load
from starhall.rl.arguments import REWARDS, one_of
from starhall.rl.arrays import MASK, layout
from starhall.rl.episodes import NOT_STARTED, results
from starhall.rl.rendering import RENDER_MODES, rendered


class TableEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` sits in seat N. An illegal action raises and changes nothing."""

    def __init__(
        self, name: str, *, reward: str = "result", render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__()
        self.game = game = load(name, **options)
        self.layout = layout(game)
        self.render_mode = render_mode and one_of("render mode", render_mode, RENDER_MODES)
        self.metadata = {
            "name": game.name,
            "render_modes": list(RENDER_MODES),
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.num_seats)]
        self.agents: list[str] = []
        self.action_spaces = {
            agent: spaces.Discrete(game.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.layout.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(
            0, np.tile(self.layout.high, game.num_seats), dtype=np.float32
        )
        self._by_score = one_of("reward", reward, REWARDS) == "score"
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = random.Random()
        self._position: State | None = None

    @property
    def position(self) -> State:
        """The full state, secrets included."""
        if self._position is None:
            raise IllegalAction(NOT_STARTED)
        return self._position

    def observation_space(self, agent: str) -> spaces.Dict:
        """An `observation` as `layout` describes it, and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        """The game's action ids."""
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Set a game up. A seed also fixes the games that follow without one."""
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        state = self._position = self.game.new_state(self._seeds.getrandbits(64))
        self._scores = state.scores()
        self._steps_left = self.game.setup.definition.most_decisions
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[state.current_seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        """What the agent's seat may know. Its mask is empty unless it is to act."""
        state, seat = self._position or self.position, self._seats[agent]
        mask = np.frombuffer(action_mask(state, seat), MASK)
        if not self._steps_left:
            mask = np.zeros_like(mask)
        return {"observation": self.layout.of(state, seat), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, from seat 0 on, for a critic that may know their secrets."""
        position = self.position
        return np.concatenate([self.layout.of(position, seat) for seat in self._seats.values()])

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """The agent to act, until none is left. A generator costs less than PettingZoo's class."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def step(self, action: Any) -> None:
        """Take the selected agent's action, or `None` once the game is over."""
        state, agent = self._position or self.position, self.agent_selection
        if state.is_over or not self._steps_left:
            if not self.agents:
                raise IllegalAction(f"The game is over. {NOT_STARTED}")
            self._was_dead_step(action)
            return
        state.apply(action)
        self._steps_left -= 1
        self._cumulative_rewards[agent] = 0.0
        if self._by_score:
            before, self._scores = self._scores, state.scores()
            self._pay([now - then for now, then in zip(self._scores, before, strict=True)])
        elif state.is_over:
            self._pay(results(state))
        if state.is_over or not self._steps_left:
            self._end(state)
        else:
            self.agent_selection = self.agents[state.current_seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """The board as a spectator sees it."""
        return rendered(self.position, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _pay(self, rewards: list[Any]) -> None:
        self.rewards = dict(zip(self.agents, map(float, rewards), strict=True))
        self._accumulate_rewards()

    def _end(self, state: State) -> None:
        self.terminations = dict.fromkeys(self.agents, state.is_over)
        self.truncations = dict.fromkeys(self.agents, not state.is_over)
        scores, winners = state.scores(), state.winners()
        for seat, agent in enumerate(self.agents):
            self.infos[agent] = {"score": scores[seat], "won": seat in winners}

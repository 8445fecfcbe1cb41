"""Gymnasium: one seat, with bots in the others."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from starhall.bots import bot
from starhall.bots.base import Bot
from starhall.engine.definition import definition, game_names
from starhall.engine.errors import IllegalAction, SetupError, quote
from starhall.engine.state import State
from starhall.games import load
from starhall.packs.formats.reading import house_pack
from starhall.rl.arrays import layout, mask_of
from starhall.rl.episodes import NOT_STARTED, RENDER_MODES, REWARDS, one_of, rendered, results

Observation = NDArray[np.float32]
ON_ILLEGAL = ("forfeit", "raise")
FORFEIT = -1.0
PACK_VERSIONS = 100
MOST_DEALS = 100


class SeatEnv(gymnasium.Env[Observation, Any]):
    """A step takes one action and lets the bots play until the seat must decide again."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        *,
        opponents: str | Bot | Sequence[str | Bot] = "easy",
        seat: int | None = None,
        reward: str = "result",
        on_illegal: str = "forfeit",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.game = game = load(name, **options)
        self.layout = layout(game)
        self.render_mode = render_mode and one_of("render mode", render_mode, RENDER_MODES)
        self.observation_space = spaces.Box(0, self.layout.high, dtype=np.float32)
        self.action_space = spaces.Discrete(game.num_actions)
        if seat is not None and seat not in range(game.num_seats):
            last = game.num_seats - 1
            raise SetupError(f"There is no seat {quote(seat)}. Seats run from 0 to {last}.")
        self.seat = int(seat or 0)
        """Where the learner sits in this episode."""
        self._draws_seat = seat is None
        self._opponents = _checked(opponents, game.num_seats - 1)
        self._by_score = one_of("reward", reward, REWARDS) == "score"
        self._raises = one_of("on_illegal", on_illegal, ON_ILLEGAL) == "raise"
        self._position: State | None = None
        self._steps_left = self._score = 0
        self._ended = False

    @property
    def position(self) -> State:
        """The full state, secrets included."""
        if self._position is None:
            raise IllegalAction(NOT_STARTED)
        return self._position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Set a game up, and play on to the seat's first decision."""
        super().reset(seed=None if seed is None else operator.index(seed))
        for _ in range(MOST_DEALS):
            state = self._deal()
            if state.current_seat == self.seat:
                return self.layout.of(state, self.seat), self._info(state)
        raise SetupError(f"{MOST_DEALS} games in a row ended before the seat could decide.")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take an action. One that the mask forbids loses the game, or raises if so asked."""
        state, seat = self.position, self.seat
        if self._ended:
            raise IllegalAction(f"The episode is over. {NOT_STARTED}")
        try:
            state.apply(action)
        except IllegalAction:
            state.action_name(action)  # What is no action at all raises in either case.
            if self._raises:
                raise
            self._ended = True
            info = self._info(state) | {"illegal": True}
            return self.layout.of(state, seat), FORFEIT, True, False, info
        self._steps_left -= 1
        self._let_bots_play(state)
        if self._by_score:
            before, self._score = self._score, state.scores()[seat]
            reward = float(self._score - before)
        else:
            reward = results(state)[seat] if state.is_over else 0.0
        cut_short = not (state.is_over or self._steps_left)
        self._ended = state.is_over or cut_short
        if self.render_mode == "human":
            self.render()
        return self.layout.of(state, seat), reward, state.is_over, cut_short, self._info(state)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, under the name that sb3-contrib looks for."""
        return self._mask(self.position).view(np.bool_)

    def render(self) -> Any:
        """The board as the seat sees it."""
        return rendered(self.position, self.seat, self.render_mode)

    def _deal(self) -> State:
        seats = self.game.num_seats
        chance, place, *seeds = self.np_random.integers(2**62, size=seats + 1).tolist()
        if self._draws_seat:
            self.seat = place % seats
        self._bots = [
            each if isinstance(each, Bot) else bot(each, seed)
            for each, seed in zip(self._opponents, seeds, strict=True)
        ]
        state = self._position = self.game.new_state(chance)
        self._score = state.scores()[self.seat]
        self._steps_left = self.game.setup.definition.most_decisions
        self._ended = False
        self._let_bots_play(state)
        return state

    def _let_bots_play(self, state: State) -> None:
        while self._steps_left and not state.is_over and (seat := state.current_seat) != self.seat:
            rival = self._bots[(seat - self.seat) % self.game.num_seats - 1]
            legal = state.legal
            state.apply(legal[0] if len(legal) == 1 else rival.choose(state.seen_by(seat)))
            self._steps_left -= 1

    def _mask(self, state: State) -> NDArray[np.int8]:
        mask = mask_of(state, self.seat)
        return np.zeros_like(mask) if self._ended else mask

    def _info(self, state: State) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self._mask(state)}
        if self._ended:
            info |= {"score": state.scores()[self.seat], "won": self.seat in state.winners()}
        return info


def _checked(opponents: str | Bot | Sequence[str | Bot], count: int) -> list[str | Bot]:
    """One for each other seat, clockwise from the learner. The last fills any that are left."""
    named: list[Any] = list(opponents) if isinstance(opponents, list | tuple) else [opponents]
    if len(named) > max(count, 1) or (count and not named):
        raise SetupError(f"{len(named)} opponents are named, but this game has room for {count}.")
    for each in named:
        if not isinstance(each, Bot):
            bot(each)
    return (named + named[-1:] * count)[:count]


def env_id(name: str) -> str:
    """Version 203 stands for version 2 of the rules with version 3 of the built-in pack."""
    game = definition(name)
    rules = game.episodes_version or game.rules_version
    version = rules * PACK_VERSIONS + house_pack(game)["version"]
    return f"starhall/{game.name}-v{version}"


def make(name: str, options: dict[str, Any]) -> SeatEnv:
    """The environment with its spec and without wrappers."""
    env = gymnasium.make(env_id(name), disable_env_checker=True, **options).unwrapped
    assert isinstance(env, SeatEnv)
    return env


def register() -> None:
    """Make every installed game known to `gymnasium.make`."""
    for name in game_names():
        gymnasium.register(env_id(name), f"{__name__}:SeatEnv", kwargs={"name": name})

"""Gymnasium: one seat, with opponents in the others."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from starhall.engine.definition import definition, game_names
from starhall.engine.errors import IllegalAction, SetupError, quote
from starhall.engine.state import State
from starhall.games import load
from starhall.packs.formats.reading import house_pack
from starhall.packs.versions import name_of, released, version_named
from starhall.rl.arguments import REWARDS, one_of
from starhall.rl.arrays import MASK, layout
from starhall.rl.episodes import NOT_STARTED, Episode, dealt
from starhall.rl.opponents import Player, opponent_makers
from starhall.rl.rendering import RENDER_MODES, rendered

Observation = NDArray[np.float32]
ON_ILLEGAL = ("forfeit", "raise")
PACK_VERSIONS = 100
MOST_DEALS = 100


class SeatEnv(gymnasium.Env[Observation, Any]):
    """A step takes one action and lets the others play until the seat must decide again."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        *,
        opponents: Player | Sequence[Player] = "easy",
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
        self._place = None if seat is None else self.seat
        self._makers = opponent_makers(opponents, self.layout)
        self._by_score = one_of("reward", reward, REWARDS) == "score"
        self._raises = one_of("on_illegal", on_illegal, ON_ILLEGAL) == "raise"
        self.latest: Episode | None = None
        """The episode, or None before the first."""

    @property
    def episode(self) -> Episode:
        """The episode under way, or the one that has just ended."""
        if self.latest is None:
            raise IllegalAction(NOT_STARTED)
        return self.latest

    @property
    def position(self) -> State:
        """The full state, secrets included."""
        return self.episode.state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Set a game up, and play on to the seat's first decision."""
        super().reset(seed=None if seed is None else operator.index(seed))
        self.deal()
        return self.observe(), self.info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take an action. One that the mask forbids loses the game, or raises if so asked."""
        episode = self.episode
        reward = episode.step(episode.checked(action))
        if self.render_mode == "human":
            self.render()
        return self.observe(), reward, episode.terminated, episode.truncated, self.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, under the name that sb3-contrib looks for."""
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        """The board as the seat sees it."""
        return rendered(self.position, self.seat, self.render_mode)

    def deal(self) -> Episode:
        """Begin the next episode of the last seed."""
        game, self.latest = self.game, None
        for _ in range(MOST_DEALS):
            drawn = self.np_random.bit_generator.random_raw(game.num_seats + 1).tolist()
            episode = dealt(game, drawn, self._makers, self._place, self._by_score, self._raises)
            self.latest, self.seat = episode, episode.seat
            if episode.state.current_seat == episode.seat:
                return episode
        raise SetupError(f"{MOST_DEALS} games in a row ended before the seat could decide.")

    def observe(self) -> Observation:
        """What the seat may know now."""
        return self.layout.of(self.episode.state, self.seat)

    def info(self) -> dict[str, Any]:
        """The mask, and the outcome if there is one."""
        return {"action_mask": self._mask(), **self.episode.outcome()}

    def _mask(self) -> NDArray[np.int8]:
        mask = bytearray(self.game.num_actions)
        self.episode.mark(mask, 0)
        return np.frombuffer(mask, MASK)


def env_id(name: str, pack: object = None) -> str:
    """Version 203 stands for version 2 of the rules with version 3 of the built-in pack."""
    game = definition(name)
    rules = game.episodes_version or game.rules_version
    house = version_named(game, pack) or house_pack(game)
    return f"starhall/{game.name}-v{rules * PACK_VERSIONS + house.get('version', 1)}"


def spec_for(name: str, options: dict[str, Any]) -> EnvSpec:
    """What to make. Given an id, Gymnasium would call an earlier pack's out of date."""
    return gymnasium.registry[env_id(name, options.get("pack"))]


def make(name: str, options: dict[str, Any]) -> SeatEnv:
    """The environment with its spec and without wrappers."""
    env = gymnasium.make(spec_for(name, options), disable_env_checker=True, **options).unwrapped
    assert isinstance(env, SeatEnv)
    return env


def register() -> None:
    """Give every installed game an id for each version of its built-in pack."""
    for name in game_names():
        for pack in map(name_of, released(definition(name)).values()):
            gymnasium.register(
                env_id(name, pack),
                f"{__name__}:SeatEnv",
                vector_entry_point=f"{__package__}.batch_env:BatchEnv",
                kwargs={"name": name, "pack": pack},
            )

"""OpenSpiel: registered games with explicit chance nodes."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import unquote_to_bytes
from urllib.request import url2pathname

import numpy as np
import pyspiel

from starhall.engine.definition import Definition, definition, game_names
from starhall.engine.errors import SetupError, quote
from starhall.engine.game import Game
from starhall.engine.perspective import build_view
from starhall.games import load
from starhall.packs.versions import first_version, name_of
from starhall.rl.arrays import layout
from starhall.rl.episodes import results
from starhall.rl.moments import Moment, first_moment
from starhall.rl.rendering import as_text

LEAST_OUTCOMES = 256
"""A bound on the faces of a die or deck. It rises with the actions, which name the cards."""
SEED_BITS = 53
UNSET = {"players": 0, "mode": "", "pack": ""}
Type = pyspiel.GameType


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One of the games. Each registers a subclass that names it."""

    name: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        found = definition(self.name)
        defaults = _parameters(found)
        given = {key: value for key, value in (params or {}).items() if value != defaults.get(key)}
        pack = _pack_of(given.pop("pack", ""))
        # A stored game is only its name and parameters, so one that names no pack keeps the first.
        game = load(self.name, pack=pack or name_of(first_version(found)), **given)
        if pack:
            given["pack"] = _as_parameter(pack, game)
        rivals = not game.is_team and game.num_seats > 1
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            max_chance_outcomes=max(LEAST_OUTCOMES, game.num_actions),
            num_players=game.num_seats,
            min_utility=-1 / (game.num_seats - 1) if rivals else -1.0,
            max_utility=1.0,
            utility_sum=0.0 if rivals else None,
            max_game_length=found.most_decisions,
        )
        utility = Type.Utility.ZERO_SUM if rivals else Type.Utility.IDENTICAL
        super().__init__(_game_type(found, utility), info, given)
        self.game = game
        self.layout = layout(game)
        self._first = first_moment(game)

    def new_initial_state(self) -> "SpielState":
        """Before set-up, whose draws are the first chance nodes."""
        return SpielState(self, self._first)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        """An observer of one seat, or of what is public."""
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise SetupError(f"An observer takes no parameters, so not {quote(params)}.")
        return Observer(self.game, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return (make, (self.name, self.get_parameters()))


class SpielState(pyspiel.State):  # type: ignore[misc]
    """It holds only a moment, which never changes, so a clone costs nothing."""

    def __init__(self, game: SpielGame, moment: Moment) -> None:
        super().__init__(game)
        self.moment = moment

    def __deepcopy__(self, memo: object) -> "SpielState":
        twin: SpielState = self.clone()
        return twin

    @property
    def position(self) -> Any:
        """A copy of the full Starhall state at the last decision, secrets included."""
        return self.moment.state.clone()

    def current_player(self) -> int:
        """A seat, chance or the end."""
        if self.moment.draw is not None:
            return int(pyspiel.PlayerId.CHANCE)
        state = self.moment.state
        return int(pyspiel.PlayerId.TERMINAL) if state.is_over else state.current_seat

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self.moment.state.is_over

    def returns(self) -> list[float]:
        """Each seat's result."""
        return results(self.moment.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """An outcome is the number of a face of the die or deck that is waiting."""
        return self.moment.odds.copy()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with the same information state for the player. Its `history` is empty."""
        seed = int(sampler() * 2**SEED_BITS)
        return SpielState(self.get_game(), self.moment.resampled(player, seed))

    def _legal_actions(self, player: int) -> list[int]:
        return self.moment.state.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.moment = self.moment.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return self.moment.state.action_name(action)
        draw = self.moment.draw
        known = draw is not None and 0 <= action < len(draw.source.names)
        return draw.source.outcome(action) if draw and known else f"outcome {action}"

    def __str__(self) -> str:
        moment = self.moment
        board = as_text(moment.state, None) if moment.is_set_up else "Setting up."
        return board if moment.draw is None else f"{board}\nWaiting for: {moment.draw.label}"


class Observer:
    """With perfect recall, a log and no tensor. Otherwise the view as JSON, and the array."""

    def __init__(self, game: Game, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise SetupError("An observer sees what is public, alone or with one seat's secrets.")
        self._recalls = kind.perfect_recall
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._layout = layout(game)
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if self._seated and not self._recalls:
            self.tensor = np.zeros(self._layout.size, np.float32)
            for name, field in self._layout.fields.items():
                self.dict[name] = self.tensor[field.slice].reshape(field.shape or (1,))

    def set_from(self, state: SpielState, player: int) -> None:
        """Fill the tensor. At a chance node it shows the position at the last decision."""
        if self.tensor is not None:
            moment = state.moment
            self.tensor[:] = self._layout.of(moment.state, player) if moment.is_set_up else 0

    def string_from(self, state: SpielState, player: int) -> str:
        """The information state, or the observation."""
        moment, seat = state.moment, player if self._seated else None
        if self._recalls:
            return moment.recall(seat)
        return json.dumps(build_view(moment.state, seat) if moment.is_set_up else {"seat": seat})


def short_name(name: str) -> str:
    """The name for `pyspiel.load_game`."""
    return f"starhall_{definition(name).name.replace('-', '_')}"


def make(name: str, options: Mapping[str, Any]) -> SpielGame:
    """The game with options as `load` takes them."""
    given = dict(options)
    pack = given.pop("pack", None)
    resolved = definition(name).resolve({key: v for key, v in given.items() if v != UNSET.get(key)})
    game: SpielGame = pyspiel.load_game(
        short_name(name), resolved | {"pack": os.fspath(pack or "")}
    )
    return game


def register() -> None:
    """Make every installed game known to `pyspiel.load_game`."""
    for name in game_names():
        kind = type(short_name(name), (SpielGame,), {"name": name})
        # OpenSpiel drops its reference after Python has shut down, so ours must outlive it.
        globals()[kind.__name__] = kind
        pyspiel.register_game(_game_type(definition(name), Type.Utility.GENERAL_SUM), kind)


def _as_parameter(pack: str, game: Game) -> str:
    """OpenSpiel stores a game as `name(key=value,...)`, with no escapes, and may read that back
    in another folder. So a path is made absolute, and a URL if it would upset the syntax."""
    path = Path(pack).absolute()
    if not path.exists():
        return name_of(game.setup.pack)
    is_plain = str(path).isprintable() and not set(str(path)) & set(",=()")
    return str(path) if is_plain else path.as_uri()


def _pack_of(parameter: str) -> str:
    if not parameter.startswith("file://"):
        return parameter
    url = parameter.removeprefix("file:")
    if os.name == "nt":
        return url2pathname(url)
    return os.fsdecode(unquote_to_bytes(url.removeprefix("//")))


def _parameters(game: Definition) -> dict[str, Any]:
    """OpenSpiel wants one default each. Where ours depends on the mode, it stands for "unset"."""
    return UNSET | {
        option.name: "" if isinstance(option.default, str) else option.default
        for option in game.options
    }


def _game_type(game: Definition, utility: Any) -> Any:
    counts = [count for mode in game.modes for count in mode.players]
    return Type(
        short_name=short_name(game.name),
        long_name=game.title,
        dynamics=Type.Dynamics.SEQUENTIAL,
        chance_mode=Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=Type.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=Type.RewardModel.TERMINAL,
        max_num_players=max(counts),
        min_num_players=min(counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )

"""What a game tells the rest of Starhall about itself, and how games are found."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from pkgutil import resolve_name
from types import new_class
from typing import TYPE_CHECKING, Any, get_type_hints

from typing_extensions import is_typeddict

from starhall.engine.errors import SetupError, unknown
from starhall.engine.events import Kind
from starhall.engine.options import Mode, Option, resolve_options
from starhall.engine.views import CommonView

if TYPE_CHECKING:
    from starhall.engine.game import Game

GAMES_KEPT = 64


@dataclass(frozen=True, eq=False)
class Definition:
    """One game. Register it under the entry point group `starhall.games`.

    The hooks are `module:name` strings, so that listing the games imports none of their code.
    """

    name: str
    title: str
    tagline: str
    designers: str
    publisher: str
    minutes: int
    modes: tuple[Mode, ...]
    """The first is the default."""
    options: tuple[Option, ...]
    setups: tuple[Mapping[str, Any], ...]
    """Options for `load` in which every mode, player count and variant occurs."""
    endings: tuple[str, ...]
    most_decisions: int
    """No game takes more decisions than this, however it is played."""
    rules_version: int
    """Raise it whenever a stored game would replay differently, its events included."""
    house: Path
    """The built-in pack, or a folder with each released version of it as `house@N.toml`."""
    components: str
    """The pack's schema: a subclass of `Pack`."""
    rules: str
    """A function from `Setup` to `Game`."""
    view: str
    """A function from a state and a seat, or None, to a JSON-ready dictionary."""
    board: str
    """A subclass of `Board`."""
    observation: str = ""
    """A function of a state and a `Sheet`. Without one, learners get a digest of the view."""
    tracked: str = ""
    """Optional: a tuple of `Tracked`, for the lab's figures on each card or location."""
    lesson: Path | None = None
    """The guided first game, as a TOML file, if the game has one."""
    evaluator: str = ""
    """A subclass of `Evaluator`. Without one, the state defines `evaluate` itself."""
    events: str = ""
    """The module that declares each `Kind` of event, for the API's schemas and the tests."""
    actions_kept_since: int | None = None
    """The oldest rules version of which every action still has its name. In a game of that
    version or a later one, an unknown action is then known to be damage."""
    episodes_version: int | None = None
    """The rules version that the Gymnasium id names, if the later ones play the built-in pack
    just as it did."""
    inputs: str = ""
    """A subclass of `Inputs`, with which one network plays every pack."""
    catalogues: Path | None = None
    """The folder of its translations. Their messages come from the folder that holds it."""

    def hook(self, name: str) -> Any:
        """Import the thing that a hook names."""
        return _resolve(getattr(self, name))

    def kinds(self) -> list[Kind[Any]]:
        """The kinds of event that the game declares, if it has a module for them."""
        declared = vars(self.hook("events")).values() if self.events else ()
        return list(dict.fromkeys(each for each in declared if isinstance(each, Kind)))

    def view_type(self) -> Any:
        """The `TypedDict` of a whole view, or None unless the view function returns one."""
        try:
            own = get_type_hints(self.hook("view")).get("return")
        except NameError:
            return None
        return new_class("View", (CommonView, own)) if is_typeddict(own) else None

    def resolve(self, given: Mapping[str, object]) -> dict[str, Any]:
        """Check a user's options, and fill in the defaults."""
        return resolve_options(self.title, self.modes, self.options, given)

    def build(self, options: Mapping[str, object], pack: Mapping[str, Any]) -> "Game":
        """The game with these options and this pack content. Equal requests share one game."""
        return _build(self, json.dumps(self.resolve(options)), json.dumps(pack))


def usual_hooks(package: str, init_file: str) -> dict[str, Any]:
    """The hooks and files of a `Definition` that have one place in every built-in game."""
    folder = Path(init_file).parent
    return {
        "house": folder / "packs",
        "lesson": folder / "learn" / "lesson.toml",
        "catalogues": folder / "locale",
        "components": f"{package}.components:Components",
        "view": f"{package}.view:view",
        "observation": f"{package}.ai.observation:observe",
        "events": f"{package}.rules.events",
        "tracked": f"{package}.rules.events:TRACKED",
    }


@dataclass(frozen=True, eq=False)
class Setup:
    """All that fixes a game before play. The pack is its whole content, with nothing to extend."""

    definition: Definition
    options: dict[str, Any]
    pack: dict[str, Any]

    @cached_property
    def components(self) -> Any:
        """The pack as an instance of the game's schema."""
        return self.definition.hook("components").checked(self.pack)

    @property
    def mode(self) -> Mode:
        """The mode that the options chose."""
        return next(mode for mode in self.definition.modes if mode.name == self.options["mode"])

    def recipe(self) -> tuple[Any, ...]:
        """How another process rebuilds the game, in the form that pickle wants."""
        return (rebuild, (self.definition.name, self.options, self.pack))


def game_names() -> list[str]:
    """The names of the installed games, sorted."""
    return sorted(_registered())


def definition(name: str) -> Definition:
    """The installed game with this name."""
    entry = _registered().get(name.strip().lower()) if isinstance(name, str) else None
    if entry is None:
        raise SetupError(unknown("game", name, game_names()))
    found: Definition = _resolve(entry.value)
    return found


def rebuild(name: str, options: Mapping[str, object], pack: Mapping[str, Any]) -> "Game":
    """The game that a record or another process describes."""
    return definition(name).build(options, pack)


@cache
def _registered() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="starhall.games")}


@cache
def _resolve(name: str) -> Any:
    return resolve_name(name)


@lru_cache(maxsize=GAMES_KEPT)
def _build(found: Definition, options: str, pack: str) -> "Game":
    game: Game = found.hook("rules")(Setup(found, json.loads(options), json.loads(pack)))
    if found.evaluator:
        game.evaluator = found.hook("evaluator")(game)
    return game

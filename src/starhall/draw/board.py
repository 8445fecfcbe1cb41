"""What each game's board gives the table, the terminal and the rules page."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from starhall.draw.embedding import embed
from starhall.draw.layout import Layout
from starhall.draw.prompt import Prompt, Selection
from starhall.draw.readers import Names as Names
from starhall.draw.templates import render
from starhall.engine.definition import GAMES_KEPT
from starhall.engine.events import TURN, Event
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective
from starhall.engine.views import View

W = TypeVar("W", bound=Mapping[str, Any], default=View)
"""The view that a board draws."""


@dataclass
class Region:
    """A part of the board: a template and the slice of the view that it shows.

    The page holds it as `<div class="region" id="region-NAME">`, and the table draws it again
    only when the slice changes, so nobody may change a region once it is made.
    """

    name: str
    template: str
    slice: Mapping[str, object]


@dataclass(frozen=True)
class Line:
    """A line of the log, the seat that it is about, and the places on the board that it names."""

    text: str
    seat: int | None = None
    heading: bool = False
    places: tuple[str, ...] = ()


def places_of(events: Iterable[Event]) -> list[str]:
    """The places on the board between which things moved."""
    return [place for event in events for place in (event.origin, event.target) if place]


@dataclass(frozen=True)
class Odds:
    """The exact chance of something that a player may try for, such as a set of dice."""

    what: str
    chance: float


class Board(ABC, Generic[W]):
    """Draws one game from views and events, never from a state.

    Its `folder` holds `board.css`, and `templates/` with the regions' templates, `cover.svg` (the
    picture on the home page, 16:9) and `rules.html` (the body of the rules page). An optional
    `exhibit.html` draws the component `key` of a `section` for the gallery.

    In a region, `data-spot` makes an element clickable when the prompt says so, `data-tip`
    explains it, `data-piece` keeps its identity so that it glides when it moves, and `data-place`
    (or `data-spot`) names it as the origin or target of events.
    """

    folder: ClassVar[Path]
    learn_folder: ClassVar[Path | None] = None
    """A second such folder, to keep the rules page, the aid and the rule links apart."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @classmethod
    def folders(cls) -> tuple[Path, ...]:
        """The folders that hold its style sheets and templates."""
        return (cls.folder, cls.learn_folder) if cls.learn_folder else (cls.folder,)

    @classmethod
    def find(cls, name: str) -> Path | None:
        """One of its files, such as `templates/aid.html`, if it has it."""
        return next((path for each in cls.folders() if (path := each / name).is_file()), None)

    @classmethod
    def styles(cls) -> list[Path]:
        """Its style sheets."""
        return [path for folder in cls.folders() for path in sorted(folder.glob("*.css"))]

    @abstractmethod
    def regions(self, view: W, names: Names) -> list[Region]:
        """The whole board, with the same regions in the same order for every view of a game."""

    @abstractmethod
    def prompt(self, seen: Perspective[W], names: Names, selection: Selection) -> Prompt:
        """The prompt of a game that is not over, with controls only if the seat is to act."""

    @abstractmethod
    def tell(self, event: Event, names: Names) -> str:
        """An event as a plain sentence for the log, or nothing. A `turn` event gives a heading."""

    @abstractmethod
    def verdict(self, view: W, names: Names) -> str:
        """How a finished game ended and who won, with the tie-break if one decided it."""

    @abstractmethod
    def text(self, view: W, names: Names) -> str:
        """The position as plain ASCII text, apart from names, at most 100 columns wide."""

    @abstractmethod
    def describe(self, seen: Perspective[W], action: str, names: Names) -> str:
        """What a legal action does, in a few words, for the terminal's menu."""

    def log_lines(self, events: Sequence[Event], names: Names) -> list[Line]:
        """Events that follow each other within one turn, as lines. By default each is one."""
        return [
            Line(text, event.seat, event.kind == TURN, tuple(places_of([event])))
            for event in events
            if (text := self.tell(event, names))
        ]

    def turn_summary(self, events: Sequence[Event], names: Names) -> str:
        """A whole turn in one line, behind which the page folds the turn's lines away."""
        return ""

    def layout(self) -> Layout | None:
        """The areas that a small window shows one at a time. Without any, the board scrolls."""
        return None

    def addressed(self, prompt: str, name: str) -> str:
        """A prompt's text where several people may read it. By default it names its player."""
        return prompt

    def category(self, key: str) -> str:
        """The heading of one part of a score's breakdown."""
        return key.replace("_", " ").capitalize()

    def outlook(self, seen: Perspective[W]) -> str:
        """For a hint, what a turn has earned so far, where the log tells that only at its end."""
        return ""

    def odds(self, seen: Perspective[W], action: str = "") -> list[Odds]:
        """Exact odds for a hint: as the position stands, or on taking an action that gambles."""
        return []

    def has_secret(self, view: W) -> bool:
        """Whether the view shows something that the next person at the screen must not see."""
        return False

    def draw(self, region: Region) -> str:
        """A region as HTML. Its template sees the slice and `board`."""
        return self.page(region.template, **region.slice)

    def embed(self, seen: Perspective[W]) -> str:
        """The whole board as HTML that needs no server, for a notebook."""
        return embed(self, seen)

    def page(self, template: str, /, **values: Any) -> str:
        """One of the board's templates as HTML."""
        return render(_templates_in(self.folders()), template, {"board": self, **values})


@cache
def _templates_in(folders: tuple[Path, ...]) -> tuple[Path, ...]:
    return tuple(folder / "templates" for folder in folders)


@lru_cache(maxsize=GAMES_KEPT)
def board_for(game: Game) -> Board:
    """The board that draws a game."""
    board: Board = game.setup.definition.hook("board")(game)
    return board

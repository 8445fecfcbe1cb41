"""Draws How to Save a World, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.board import Board, Names, Region
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.events import Event
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board import log, prompts, regions, terminal
from starhall.games.save_a_world.board.labels import Labels
from starhall.games.save_a_world.rules.game import SaveAWorld
from starhall.games.save_a_world.view import View

CATEGORIES = {"effects": "Cards, Techs and rewards"}


class WorldBoard(Board[View]):
    """The projects above two worlds and the asteroid, with the display, the lab and the mats."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    listed_events = log.LISTED
    routine_events = log.ROUTINE

    def __init__(self, game: SaveAWorld) -> None:
        super().__init__(game)
        self.labels = Labels(game)

    def regions(self, view: View, names: Names) -> list[Region]:
        """The regions in the order in which the keyboard reaches them."""
        labels = self.labels
        return [
            Region("sky", "sky.html", {}),
            Region("path", "path.html", regions.path(view)),
            Region("lane", "lane.html", regions.lane(view, names)),
            Region("planet", "world.html", regions.world(labels, view, names, "planet")),
            Region("moon", "world.html", regions.world(labels, view, names, "moon")),
            Region("hand", "hand.html", regions.hand(view, names)),
            Region("mat", "mat.html", regions.mat(view, names)),
            Region("projects", "projects.html", regions.projects(labels, view, names)),
            Region("bag", "bag.html", {"bag": view["bag"], "tray": view["tray"]}),
            Region("display", "display.html", regions.display(view)),
            Region("lab", "lab.html", regions.lab(view, names)),
            Region("rivals", "rivals.html", regions.rivals(view, names)),
        ]

    def prompt(self, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
        """What the acting seat can click."""
        return prompts.prompt(self.labels, seen, names, selection)

    def tell(self, event: Event, names: Names) -> str:
        """An event as a sentence."""
        return log.sentence(self.labels, event, names)

    def verdict(self, view: View, names: Names) -> str:
        """The pivotal project and the winner."""
        return log.verdict(view, names)

    def text(self, view: View, names: Names) -> str:
        """The position for a terminal."""
        return terminal.position(self.labels, view, names)

    def describe(self, seen: Perspective[View], action: str, names: Names) -> str:
        """An action for the terminal's menu."""
        return terminal.describe(self.labels, seen.view, action)

    def category(self, key: str) -> str:
        """The heading of one part of a score."""
        return CATEGORIES.get(key) or super().category(key)

    def has_secret(self, view: View) -> bool:
        """A hand is secret from rivals until the end."""
        if len(view["players"]) == 1 or view["over"] or view["seat"] is None:
            return False
        return bool(view["players"][view["seat"]]["hand"])

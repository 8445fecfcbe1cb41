"""Draws Cosmos, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.board import Board, Names, Region
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.events import Event
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import disk, log, prompts, regions, terminal
from starhall.games.cosmos.board.geometry import Geometry
from starhall.games.cosmos.board.labels import CATEGORIES, Labels
from starhall.games.cosmos.rules.game import Cosmos
from starhall.games.cosmos.view import View


class CosmosBoard(Board[View]):
    """The disk round Beta Eva, the market, and the players' boards and cards."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    listed_events = log.LISTED
    routine_events = log.ROUTINE

    def __init__(self, game: Cosmos) -> None:
        super().__init__(game)
        self.labels = Labels(game)
        self.geometry = Geometry(self.labels.pack)

    def regions(self, view: View, names: Names) -> list[Region]:
        """The regions in the order in which the keyboard reaches them."""
        labels = self.labels
        return [
            Region("sky", "sky.html", {}),
            Region("clock", "clock.html", regions.clock(view)),
            Region("hand", "hand.html", regions.hand(labels, view, names)),
            Region("disk", "disk.html", disk.pieces(labels, view, names)),
            Region("market", "market.html", regions.market(view)),
            Region("planet", "planet.html", regions.planet(view, names)),
            Region("rivals", "goals.html", regions.goals(labels, view))
            if self.game.is_team
            else Region("rivals", "rivals.html", regions.rivals(view, names)),
        ]

    def prompt(self, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
        """What the acting seat can click, given what it has picked."""
        return prompts.prompt(self.labels, seen, names, selection)

    def tell(self, event: Event, names: Names) -> str:
        """An event as a sentence."""
        return log.Teller(self.labels, event, names).tell()

    def verdict(self, view: View, names: Names) -> str:
        """The ending and the winner."""
        return log.verdict(self.labels, view, names)

    def text(self, view: View, names: Names) -> str:
        """The position for a terminal."""
        return terminal.position(self.labels, view, names)

    def describe(self, seen: Perspective[View], action: str, names: Names) -> str:
        """An action for the terminal's menu."""
        return terminal.describe(self.labels, seen.view, action, names)

    def category(self, key: str) -> str:
        """The heading of one part of a score."""
        return CATEGORIES.get(key) or super().category(key)

    def has_secret(self, view: View) -> bool:
        """Only the microorganisms on offer are secret."""
        return not self.game.is_team and any(player["offer"] for player in view["players"])

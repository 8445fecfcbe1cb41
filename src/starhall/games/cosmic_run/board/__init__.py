"""Draws Cosmic Run, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.board import Board, Names, Odds, Region
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.events import Event
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board import lanes, log, odds, prompts, regions, terminal
from starhall.games.cosmic_run.board.labels import Labels
from starhall.games.cosmic_run.rules.game import CosmicRun
from starhall.games.cosmic_run.view import View

CATEGORIES = {
    "start": "Starting VP",
    "tokens": "Infodere tokens",
    "retired": "Retired aliens",
    "aliens": "Aliens kept",
    "crystals": "Crystals kept",
}


class CosmicRunBoard(Board[View]):
    """Six tracks under a meteor shower, with the aliens, the honor board and the dice."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    listed_events = frozenset({"recruited", "token"})

    def __init__(self, game: CosmicRun) -> None:
        super().__init__(game)
        self.labels = Labels(game)

    def regions(self, view: View, names: Names) -> list[Region]:
        """The regions in the order in which the keyboard reaches them."""
        labels = self.labels
        tracks = [
            Region(f"lane-{planet['number']}", "lane.html", lanes.lane(labels, view, planet, names))
            for planet in view["planets"]
        ]
        return [
            Region("sky", "sky.html", {}),
            Region("meteors", "meteors.html", regions.meteors(labels, view)),
            Region("tray", "tray.html", regions.tray(labels, view, names)),
            *tracks,
            Region("toolbox", "toolbox.html", regions.toolbox(labels, view)),
            Region("aliens", "aliens.html", regions.row(labels, view)),
            Region("tech", "tech.html", regions.tech(view, names)),
            Region("honor", "honor.html", {"honor": view["honor"]}),
            Region("players", "players.html", regions.players(view, names)),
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

    def outlook(self, seen: Perspective[View]) -> str:
        """What the assigned dice earn."""
        return odds.outlook(self.labels, seen.view)

    def odds(self, seen: Perspective[View], action: str = "") -> list[Odds]:
        """The odds of completing sets of dice."""
        return odds.of_sets(seen, action)

    def has_secret(self, view: View) -> bool:
        """A rival's tokens are secret until the end."""
        if self.game.is_team or view["over"] or view["seat"] is None:
            return False
        return bool(view["players"][view["seat"]]["tokens"])

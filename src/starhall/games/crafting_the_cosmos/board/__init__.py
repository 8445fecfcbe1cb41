"""Draws Crafting the Cosmos, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.board import Board, Names, Region
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.events import Event
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective
from starhall.engine.views import View
from starhall.games.crafting_the_cosmos.board import log, panels, prompts, terminal
from starhall.games.crafting_the_cosmos.board.labels import Labels

CATEGORIES = {"life": "Advanced life", "cards": "Sets and powers", "goals": "Universal goals"}


class CraftBoard(Board):
    """The wheel of four controls, one galaxy drawn large, and the others beside it."""

    folder = Path(__file__).parent
    listed_events = log.LISTED
    routine_events = log.ROUTINE

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.labels = Labels(game)

    def regions(self, view: View, names: Names) -> list[Region]:
        """The regions in the order in which the keyboard reaches them."""
        labels, seat = self.labels, panels.centre_seat(view)
        seats = self.game.num_seats
        rivals = [
            Region(
                f"rival-{n}", "rival.html", panels.rival(labels, view, (seat + n) % seats, names)
            )
            for n in range(1, seats)
        ]
        return [
            Region("art", "art.html", {}),
            Region("goal", "goal.html", panels.goal(view, names)),
            Region("wheel", "wheel.html", panels.wheel(view, seat, names)),
            Region("supply", "supply.html", panels.supply(view)),
            Region("offer", "offer.html", {"offer": [each for each in view["offer"] if each]}),
            Region("tray", "tray.html", panels.tray(labels, view, seat)),
            Region("galaxy", "galaxy.html", panels.galaxy(labels, view, seat, names)),
            Region("chamber", "chamber.html", panels.own(view, seat, *panels.CHAMBER)),
            Region("sliders", "sliders.html", panels.own(view, seat, "sliders")),
            Region("hand", "hand.html", panels.own(view, seat, "hand", "hidden", "cards")),
            Region("powers", "powers.html", panels.own(view, seat, "powers")),
            *rivals,
        ]

    def prompt(self, seen: Perspective, names: Names, selection: Selection) -> Prompt:
        """What the acting seat can click, given what it has picked."""
        return prompts.prompt(self.labels, seen, names, selection)

    def tell(self, event: Event, names: Names) -> str:
        """An event as a sentence."""
        return log.Teller(self.labels, event, names).tell()

    def verdict(self, view: View, names: Names) -> str:
        """The ending and the winner."""
        return log.verdict(view, names)

    def text(self, view: View, names: Names) -> str:
        """The position for a terminal."""
        return terminal.position(self.labels, view, names)

    def describe(self, seen: Perspective, action: str, names: Names) -> str:
        """An action for the terminal's menu."""
        return terminal.describe(self.labels, seen, action)

    def category(self, key: str) -> str:
        """The heading of one part of a score."""
        return CATEGORIES.get(key) or super().category(key)

    def has_secret(self, view: View) -> bool:
        """A hand is secret, and so are the powers drawn to choose from."""
        if view["over"] or view["seat"] is None:
            return False
        return bool(view["players"][view["seat"]]["cards"]) or any(view["offer"])

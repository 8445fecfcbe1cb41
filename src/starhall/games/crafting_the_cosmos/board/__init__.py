"""Draws Crafting the Cosmos, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.board import Board, Names, Region
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.events import Event
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board import log, prompts, regions, terminal
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.view import View

CATEGORIES = {"life": "Advanced life", "cards": "Sets and powers", "goals": "Universal goals"}


class CraftBoard(Board[View]):
    """The wheel of four controls, one galaxy drawn large, and the others beside it."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    listed_events = log.LISTED
    routine_events = log.ROUTINE

    def __init__(self, game: CraftGame) -> None:
        super().__init__(game)
        self.labels = Labels(game)

    def regions(self, view: View, names: Names) -> list[Region]:
        """The regions in the order in which the keyboard reaches them."""
        labels, seat = self.labels, regions.centre_seat(view)
        seats = self.game.num_seats
        rivals = [
            Region(
                f"rival-{n}", "rival.html", regions.rival(labels, view, (seat + n) % seats, names)
            )
            for n in range(1, seats)
        ]
        return [
            Region("art", "art.html", {}),
            Region("goal", "goal.html", regions.goal(view, names)),
            Region("wheel", "wheel.html", regions.wheel(view, seat, names)),
            Region("supply", "supply.html", regions.supply(view)),
            Region("offer", "offer.html", {"offer": [each for each in view["offer"] if each]}),
            Region("tray", "tray.html", regions.tray(labels, view, seat)),
            Region("galaxy", "galaxy.html", regions.galaxy(labels, view, seat, names)),
            Region("chamber", "chamber.html", regions.own(view, seat, *regions.CHAMBER)),
            Region("sliders", "sliders.html", regions.own(view, seat, "sliders")),
            Region("hand", "hand.html", regions.own(view, seat, "hand", "hidden", "cards")),
            Region("powers", "powers.html", regions.own(view, seat, "powers")),
            *rivals,
        ]

    def prompt(self, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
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

    def describe(self, seen: Perspective[View], action: str, names: Names) -> str:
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

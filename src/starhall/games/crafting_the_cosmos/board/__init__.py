"""Draws Crafting the Cosmos, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.assembly import AssembledBoard, Parts
from starhall.draw.layout import Area, Layout
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board import card_log, log, prompts, regions, terminal
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.view import View
from starhall.locale import N_, _

CATEGORIES = {
    "nebulae": N_("Nebulae"),
    "life": N_("Advanced life"),
    "time_crystals": N_("Time crystals"),
    "cards": N_("Sets and powers"),
    "end_powers": N_("Powers at the end"),
    "goals": N_("Universal goals"),
}


class CraftBoard(AssembledBoard[View, Labels]):
    """The wheel of four controls, one galaxy drawn large, and the others beside it."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    parts = Parts(
        labels=Labels,
        regions=regions.regions,
        prompt=prompts.prompt,
        narrator=card_log.LOG,
        sum_up=log.sum_up,
        verdict=log.verdict,
        text=terminal.position,
        describe=terminal.describe,
        categories=CATEGORIES,
    )

    def layout(self) -> Layout:
        """Each phase of a turn has a tab. The goal and what a player can spend show in all."""
        rivals = tuple(f"rival-{n}" for n in range(1, self.game.num_seats))
        return Layout(
            (
                Area("energy", _("Energy"), "atom", ("wheel", "supply", "tray")),
                Area("galaxy", _("Galaxy"), "sparkle", ("galaxy", "tray", "powers")),
                Area("powers", _("Powers"), "bolt", ("offer", "powers")),
                Area("rivals", _("Rivals"), "person", rivals),
            ),
            pinned=("art", "goal", "hand", "sliders", "chamber", "score"),
        )

    def outlook(self, seen: Perspective[View]) -> str:
        """The log tells a harvest in pieces, between the questions that it asks."""
        view, asking = seen.view, seen.view["asking"]
        if view["phase"] != "energy" or not asking or asking["kind"] == "shift":
            return ""
        if view["active"] is None or view["active"] != view["seat"]:
            return ""
        return Harvest(self.labels, view, view["active"]).in_all()

    def has_secret(self, view: View) -> bool:
        """A hand is secret, and so are the powers drawn to choose from."""
        if view["over"] or view["seat"] is None:
            return False
        return bool(view["players"][view["seat"]]["cards"]) or any(view["offer"])

"""Draws How to Save a World, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.assembly import AssembledBoard, Parts
from starhall.draw.layout import Layout
from starhall.games.save_a_world.board import log, prompts, regions, terminal
from starhall.games.save_a_world.board.labels import Labels
from starhall.games.save_a_world.board.showing import Showing
from starhall.games.save_a_world.rules.vocabulary import TITLES
from starhall.games.save_a_world.view import View
from starhall.locale import N_

CATEGORIES = {
    "leader_bonuses": N_("Leader bonuses"),
    "effects": N_("Other VP during play"),
    **{key: TITLES[key] for key in ("laser", "shield", "evac", "species")},
    "end_scoring": N_("Other cards and Techs"),
}


class WorldBoard(AssembledBoard[View, Labels]):
    """The projects above two worlds and the asteroid, with the market, the lab and the mats."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    parts = Parts(
        labels=Showing,
        regions=regions.regions,
        prompt=prompts.prompt,
        narrator=log.LOG,
        sum_up=log.sum_up,
        verdict=log.verdict,
        text=terminal.position,
        describe=terminal.describe,
        categories=CATEGORIES,
    )

    def layout(self) -> Layout:
        """The tabs of a small window."""
        return regions.layout()

    def has_secret(self, view: View) -> bool:
        """A hand is secret from rivals until the end."""
        if len(view["players"]) == 1 or view["over"] or view["seat"] is None:
            return False
        return bool(view["players"][view["seat"]]["hand"])

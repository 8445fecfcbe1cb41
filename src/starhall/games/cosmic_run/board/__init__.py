"""Draws Cosmic Run, and turns clicks on it into actions."""

from pathlib import Path

from starhall.draw.assembly import AssembledBoard, Parts
from starhall.draw.board import Odds
from starhall.draw.layout import Layout
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board import (
    earnings,
    log,
    odds,
    prompts,
    regions,
    summaries,
    terminal,
)
from starhall.games.cosmic_run.board.labels import CATEGORIES, Labels
from starhall.games.cosmic_run.view import View


class CosmicRunBoard(AssembledBoard[View, Labels]):
    """Six tracks under a meteor shower, with the aliens, the honor board and the dice."""

    folder = Path(__file__).parent
    learn_folder = folder.with_name("learn")
    parts = Parts(
        labels=Labels,
        regions=regions.regions,
        prompt=prompts.prompt,
        narrator=log.LOG,
        sum_up=summaries.sum_up,
        verdict=summaries.verdict,
        text=terminal.position,
        describe=terminal.describe,
        categories=CATEGORIES,
    )

    def layout(self) -> Layout:
        """Every place for a die is on the first tab."""
        return regions.layout(self.labels)

    def outlook(self, seen: Perspective[View]) -> str:
        """What the assigned dice earn, while others are still to be rolled."""
        is_rolling = earnings.dice_at(seen.view, None)
        return earnings.outlook(self.labels, seen.view) if is_rolling else ""

    def odds(self, seen: Perspective[View], action: str = "") -> list[Odds]:
        """The odds of completing sets of dice."""
        return odds.of_sets(seen, action)

    def has_secret(self, view: View) -> bool:
        """A rival's tokens are secret until the end."""
        if self.game.is_team or view["over"] or view["seat"] is None:
            return False
        return bool(view["players"][view["seat"]]["tokens"])

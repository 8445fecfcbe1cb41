"""Draws Cosmos, and turns clicks on it into actions."""

from collections.abc import Sequence
from pathlib import Path

from starhall.draw.assembly import AssembledBoard, Parts
from starhall.draw.board import Line, Names
from starhall.draw.layout import Layout
from starhall.engine.events import Event
from starhall.games.cosmos.board import log, prompts, regions, summaries, terminal
from starhall.games.cosmos.board.labels import CATEGORIES, Labels
from starhall.games.cosmos.rules.events import TURN
from starhall.games.cosmos.view import View
from starhall.locale import _


class CosmosBoard(AssembledBoard[View, Labels]):
    """The disk round Beta Eva, the market, and the players' boards and cards."""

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
        """The tabs of a small window."""
        return regions.layout(self.labels)

    def log_lines(self, events: Sequence[Event], names: Names) -> list[Line]:
        """A Temperature phase in which nothing has happened says so."""
        lines = super().log_lines(events, names)
        opening = TURN.of(events[0]) if len(events) == len(lines) == 1 else None
        if opening and opening["phase"] == "temperature":
            lines.append(Line(_("No planet has warmed or cooled.")))
        return lines

    def has_secret(self, view: View) -> bool:
        """Only the microorganisms on offer are secret, and events that were looked at."""
        is_drafting = any(player["offer"] for player in view["players"])
        return not self.game.is_team and (is_drafting or "foreseen" in view)

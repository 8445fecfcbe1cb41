"""A prompt in the making."""

from pathlib import Path

from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Selection
from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board.earnings import Dice, dice_at, die_spot
from starhall.games.cosmic_run.board.labels import Labels
from starhall.games.cosmic_run.rules.state import Run
from starhall.games.cosmic_run.view import Asking, DieView, View


class Draft(PromptDraft[View, Run]):
    """A draft with the open question, the acting player and the unassigned dice at hand."""

    templates = Path(__file__).parents[1] / "templates"

    def __init__(
        self,
        labels: Labels,
        seen: Perspective[View],
        names: Names,
        staged: Selection,
        picked: Selection,
    ) -> None:
        super().__init__(seen, names, staged, picked)
        self.labels = labels
        assert self.view["asking"] is not None
        self.asking: Asking = self.view["asking"]
        self.player = self.view["players"][self.seat]
        self.loose = dice_at(self.view, None)
        self.area = "planets"

    def picked_among(self, dice: Dice) -> list[DieView]:
        """Those of some dice that are picked."""
        return [die for die in dice if die_spot(die) in self.picked]

"""The controls collected for one decision."""

from pathlib import Path

from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Control, Selection
from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board.amounts import waste
from starhall.games.save_a_world.board.labels import Labels
from starhall.games.save_a_world.board.prompts.plans import Plan
from starhall.games.save_a_world.board.prompts.tips import outcome
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.view import View
from starhall.locale import sentences

AREAS = {
    **dict.fromkeys(("take-turn", "final-turn", "shuttle", "recall"), "worlds"),
    **dict.fromkeys(("work", "cube"), "projects"),
    **dict.fromkeys(("keep-species", "boost", "power", "pay-tags", "trash"), "hand"),
    **dict.fromkeys(("buy", "buy-free"), "market"),
    **dict.fromkeys(("research", "free-upgrade"), "lab"),
}
"""The area that a decision is about. The others are made in the bar, or on the pinned mat."""


class Draft(PromptDraft[View]):
    """With `by_hand`, a click makes one decision only and nothing is prefilled."""

    templates = Path(__file__).parents[1] / "templates"

    def __init__(
        self,
        labels: Labels,
        seen: Perspective[View],
        names: Names,
        by_hand: bool,
        picked: Selection = (),
    ) -> None:
        super().__init__(seen, names, (), picked)
        self.labels = labels
        self.by_hand = by_hand
        self.start = Plan(seen)
        assert self.view["asking"] is not None
        self.asking = self.view["asking"]
        self.area = AREAS.get(self.asking["step"], "")
        self.player = self.view["players"][self.seat]
        self.prefills = False

    def finish(self, plan: Plan) -> Plan:
        """A plan with its obvious decisions, unless the player wants to make them."""
        return plan if self.by_hand else plan.completed()

    def control(self, plan: Plan, badge: str = "", warning: str = "", about: str = "") -> Control:
        """A control that plays a plan, and tells what it yields after what it is `about`."""
        plan = self.finish(plan)
        self.prefills = self.prefills or plan.prefilled
        steps = events.WORKED.among(plan.events)
        return self.play(
            sentences(about, outcome(self.labels, self.view, plan)),
            *plan.actions,
            warning=warning or waste(plan.events),
            badge=badge,
            marks=tuple(f"step-{facts['project']}-{facts['step']}" for facts in steps),
        )

    def begin(self, action: str, badge: str = "") -> Control:
        """A control that begins with this action."""
        return self.control(self.start.then(action), badge)

    def light(self, verb: str, family: str) -> bool:
        """Light the spot of each of a verb's actions, and say whether there is one."""
        offered = self.offered(verb)
        for action in offered.values():
            self.spots[f"{family}-{action.split()[-1]}"] = self.begin(action)
        return bool(offered)

"""The controls collected for one decision."""

from pathlib import Path

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft, picture
from starhall.draw.prompt import Button, Control
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board.labels import Labels
from starhall.games.save_a_world.board.prompts.plans import Plan, outcome
from starhall.games.save_a_world.board.prompts.yields import waste
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.view import View

TEMPLATES = Path(__file__).parents[1] / "templates"


class Draft(PromptDraft[View]):
    """With `by_hand`, a click makes one decision only and nothing is prefilled."""

    def __init__(
        self, labels: Labels, seen: Perspective[View], names: Names, by_hand: bool
    ) -> None:
        super().__init__(seen, names, (), ())
        self.labels = labels
        self.by_hand = by_hand
        self.start = Plan(seen)
        assert self.view["asking"] is not None
        self.asking = self.view["asking"]
        self.player = self.view["players"][self.seat]
        self.prefills = False

    def offered(self, verb: str) -> dict[str, str]:
        """The legal actions of a verb, by what follows it."""
        return {a.removeprefix(f"{verb} "): a for a in self.legal if a.startswith(f"{verb} ")}

    def finish(self, plan: Plan) -> Plan:
        """A plan with its obvious decisions, unless the player wants to make them."""
        return plan if self.by_hand else plan.completed()

    def control(self, plan: Plan, badge: str = "", warning: str = "") -> Control:
        """A control that plays a plan, and tells what it yields."""
        plan = self.finish(plan)
        self.prefills = self.prefills or plan.prefilled
        steps = events.WORKED.among(plan.events)
        return Control(
            outcome(self.labels, self.view, plan),
            plan.actions,
            warning=warning or waste(plan.events),
            badge=badge,
            marks=tuple(f"step-{facts['project']}-{facts['step']}" for facts in steps),
        )

    def begin(self, action: str, badge: str = "") -> Control:
        """A control that begins with this action."""
        return self.control(self.start.then(action), badge)

    def choice(self, label: str, control: Control, icon: str) -> None:
        """Add a picture to the prompt bar's tray."""
        self.choices.append(Button(label, control, picture=picture(TEMPLATES, name=icon)))

"""The controls collected for one decision."""

from pathlib import Path

from starhall.draw.board import Names
from starhall.draw.draft import PromptDraft
from starhall.draw.prompt import Button, Control
from starhall.draw.templates import render
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board.labels import Facts, Labels
from starhall.games.save_a_world.board.prompts.plans import Plan, outcome, waste

TEMPLATES = Path(__file__).parents[1] / "templates"


class Sheet(PromptDraft):
    """With `by_hand`, a click makes one decision only and nothing is prefilled."""

    def __init__(self, labels: Labels, seen: Perspective, names: Names, by_hand: bool) -> None:
        super().__init__(seen, names, (), ())
        self.labels = labels
        self.by_hand = by_hand
        self.start = Plan(seen)
        self.asking: Facts = self.view["asking"]
        self.player: Facts = self.view["players"][self.seat]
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
        steps = (event.facts for event in plan.events if event.kind == "worked")
        return Control(
            outcome(self.labels, self.view, plan),
            plan.actions,
            warning=warning or waste(plan),
            badge=badge,
            marks=tuple(f"step-{facts['project']}-{facts['step']}" for facts in steps),
        )

    def begin(self, action: str, badge: str = "") -> Control:
        """A control that begins with this action."""
        return self.control(self.start.then(action), badge)

    def choice(self, label: str, control: Control, icon: str) -> None:
        """Add a picture to the prompt bar's tray."""
        picture = render(TEMPLATES, "picture.html", {"name": icon})
        self.choices.append(Button(label, control, picture=picture))

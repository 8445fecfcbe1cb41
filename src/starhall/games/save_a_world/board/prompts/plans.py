"""Gestures: an action with the obvious decisions that follow it, and what they would yield."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from starhall.draw.words import capital, listed, ordinal, plural
from starhall.engine.events import Event
from starhall.engine.perspective import Perspective
from starhall.engine.views import View
from starhall.games.save_a_world.board.labels import WORLDS, Facts, Labels, tag_noun
from starhall.games.save_a_world.board.regions import estimate
from starhall.games.save_a_world.rules.names import PROJECTS, TAGS
from starhall.games.save_a_world.rules.scoring import ranking
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.view import outlook, question

OUTLAYS = ("placed", "played", "paid", "flipped", "discarded")
"""The events that bring a player nothing by themselves."""
SPARED_LAST = ("species", "boost", "action")
"""The order in which cards are given up for tags. A Species loses nothing by it."""
NEXT = {
    "boost": "you may play a Boost",
    "choose": "choose an effect",
    "offer": "decide on the rest",
    "power": "choose how many tags to spend",
    "pay-tags": "choose the tags that pay",
    "pay": "choose how to pay",
    "pay-any": "choose what to pay with",
    "gain": "choose a resource",
    "raise": "choose a baseline",
    "token": "choose a token",
    "refresh": "choose a spent token",
    "cube": "choose a project",
    "work": "choose your steps",
    "research": "choose an upgrade",
    "free-upgrade": "choose an upgrade",
    "buy": "choose a card",
    "buy-free": "choose a card",
    "trash": "choose a card to trash",
    "shuttle": "choose a lander",
    "recall": "choose a lander",
}
YIELDS = {
    "paid": "pay {amount} {resource}",
    "gained": "+{amount} {resource}",
    "raised": "{resource} baseline to {baseline}",
    "token": "+{amount} {tag} token",
    "flipped": "spend a {tag} token",
    "refreshed": "reactivate a {tag} token",
    "scored": "+{vp} VP",
    "badge": "take the Start Badge",
    "worked": "{project} to step {step}",
    "bagged": "{count} more {cube} in the bag",
    "leader-bonus": "+{vp} VP as leader",
    "tile-removed": "the reward changes",
}


@dataclass(frozen=True)
class Plan:
    """Actions tried on a copy of the position. `after` is unknown once chance has a say."""

    after: Perspective | None
    actions: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    prefilled: bool = False

    @cached_property
    def legal(self) -> list[str]:
        """The actions that could follow."""
        return self.after.legal_names() if self.after else []

    @cached_property
    def world(self) -> WorldState:
        """A state that fits `after`, to read one public fact without the cost of a whole view."""
        assert self.after is not None
        return cast(WorldState, self.after.sample(0))

    @cached_property
    def asking(self) -> Facts:
        """The view's `asking` after the plan."""
        if self.after is None or not self.legal:
            return {"step": ""}
        if "end turn" in self.legal:
            return {"step": "end-turn"}
        return question(self.world) or {"step": ""}

    @property
    def is_fruitless(self) -> bool:
        """Whether the turn would be over with nothing to show for it."""
        empty = all(e.kind in OUTLAYS or e.facts.get("amount") == 0 for e in self.events)
        return empty and self.legal == ["end turn"]

    def then(self, action: str) -> "Plan":
        """This plan and one more action."""
        assert self.after is not None
        preview = self.after.preview([action])
        events = (*self.events, *preview.events)
        return Plan(preview.after, (*self.actions, action), events, self.prefilled)

    def completed(self) -> "Plan":
        """This plan with every obvious decision that follows."""
        plan = self
        while action := _obvious(plan):
            plan = replace(plan.then(action), prefilled=True)
        return plan


def _obvious(plan: Plan) -> str:
    """Tokens pay before resources, and those before Ingenuity. Cards are never given up unasked."""
    asking, legal = plan.asking, plan.legal
    flips = [action for action in legal if action.startswith("flip ")]
    match asking["step"]:
        case "pay" | "pay-tags" if len(flips) == 1:
            return flips[0]
        case "pay" if all(action.startswith("pay ") for action in legal):
            return legal[0]
        case "work" if asking["project"] != "any" and len(asking["prices"]) == 1:
            return str(next(iter(asking["prices"])))
        case "offer" if plan.actions[0].startswith(("place ", "play ")):
            only_effect = all(event.kind in OUTLAYS for event in plan.events)
            return "accept" if only_effect and "accept" not in plan.actions else ""
    return ""


def tag_sources(labels: Labels, plan: Plan) -> list[tuple[str, int]]:
    """Each token and card that could power the action, with its tags, the cheapest first."""
    group, active = plan.asking["tag"], plan.world.players[plan.world.current_seat].active
    wanted = {"world": ("planet", "moon"), "any": tuple(TAGS)}.get(group, (group,))
    sources = [(f"flip {tag}", 1) for tag in wanted for _ in range(active[TAGS.index(tag)])]
    cards = [labels.cards[a.partition(" ")[2]] for a in plan.legal if a.startswith("discard ")]
    for card in sorted(cards, key=lambda card: SPARED_LAST.index(card.kind)):
        sources.append((f"discard {card.key}", sum(tag in wanted for tag in card.tags)))
    return sources


def powered(plan: Plan, sources: list[tuple[str, int]], count: int) -> Plan:
    """Spend at least so many more tags, sparing what is not needed, and carry out the action."""
    chosen: list[tuple[str, int]] = []
    for source in sources:
        if sum(tags for _, tags in chosen) < count:
            chosen.append(source)
    for source in reversed(chosen.copy()):
        if sum(tags for _, tags in chosen) - source[1] >= count:
            chosen.remove(source)
    for action in [*(action for action, _ in chosen), "done"]:
        # The rules go on by themselves when the tags run out or reach the action's limit.
        if plan.asking["step"] == "power" and action in plan.legal:
            plan = plan.then(action)
    return plan


def outcome(labels: Labels, before: View, plan: Plan) -> str:
    """What a gesture would yield, and what would be asked next."""
    parts = Counter(filter(None, (_yield(labels, event) for event in plan.events)))
    told = ", ".join(part if times == 1 else f"{part} (x{times})" for part, times in parts.items())
    lines = [f"{capital(told)}."] if told else []
    worked = [event.facts["project"] for event in plan.events if event.kind == "worked"]
    if worked and plan.after:
        lines.append(_standing(before, plan.world, worked[-1]))
    step = plan.asking["step"]
    if step == "end-turn" and any(action.startswith("boost ") for action in plan.legal):
        step = "boost"
    if step in NEXT:
        lines.append(f"Next, {NEXT[step]}.")
    return " ".join(lines) or "Nothing comes of it."


def _yield(labels: Labels, event: Event) -> str:
    facts = event.facts
    match event.kind:
        case "discarded" | "trashed" | "bought":
            verb = {"discarded": "discard", "trashed": "trash", "bought": "take"}[event.kind]
            return f"{verb} {labels.cards[facts['card']].name}"
        case "upgraded":
            return f"get {labels.upgrades[facts['upgrade']].name}"
        case "shuttled" | "returned":
            return f"a lander is ready on {WORLDS[facts['world']]}"
    if event.kind not in YIELDS or facts.get("amount") == 0:
        return ""
    titled = {key: each.title() if isinstance(each, str) else each for key, each in facts.items()}
    return YIELDS[event.kind].format_map(titled)


def _standing(before: View, after: WorldState, project: str) -> str:
    was, now = (estimate(each["odds"]["forecast"][project]) for each in (before, outlook(after)))
    change = f"stays at {now}" if was == now else f"goes from {was} to {now}"
    place = ordinal(ranking(after, PROJECTS.index(project)).index(before["seat"]) + 1)
    return f"You would be {place} there, and its chance of being pivotal {change}."


def waste(plan: Plan) -> str:
    """A warning if a gesture would gain what the mat has no room for."""
    lost = []
    for event in plan.events:
        if count := event.facts.get("wasted"):
            what = event.facts.get("resource", "").title()
            if event.kind == "token":
                lost.append(plural(count, tag_noun(event.facts["tag"], "token")))
            elif event.kind == "raised":
                lost.append(plural(count, f"{what} baseline step"))
            else:
                lost.append(f"{count} {what}")
    return f"Your mat has no room for {listed(lost)} of this." if lost else ""

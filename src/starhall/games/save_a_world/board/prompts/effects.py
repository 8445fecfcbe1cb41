"""The decisions within an effect. Each adds its controls, and returns its sentence."""

from starhall.draw.prompt import Control
from starhall.draw.words import capital, plural
from starhall.games.save_a_world import view
from starhall.games.save_a_world.board.labels import LEVELS, tag_noun
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.board.prompts.plans import Plan, powered, tag_sources
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.rules.names import NONE

MOST_CHOICES = 6
PICKS = {
    "pay-any": ("spend", "resource", "", "-", "resource", "pay {} of your choice."),
    "gain": ("gain", "resource", "", "+", "basic resource", "gain {} of your choice."),
    "raise": ("raise", "resource", "raise-", "+", "step", "raise basic baselines by {}."),
    "token": ("token", "token", "token-", "+", "tag token", "take {} of your choice."),
    "refresh": ("refresh", "token", "token-", "+", "spent token", "reactivate {}."),
}
"""For each pick: its verb, how its spots and icons start, a sign, a noun and a sentence."""


def choose(draft: Draft, asking: view.Choice) -> str:
    """One side of an `or`."""
    for number, action in draft.offered("option").items():
        draft.button(capital(asking["options"][int(number) - 1]), draft.begin(action))
    return "choose one."


def offer(draft: Draft, asking: view.Offered) -> str:
    """An optional effect."""
    draft.button("Yes", draft.begin("accept"), primary=True)
    draft.button("No", Control("Go without it.", ("decline",)))
    return f"do you want to {asking['offer']}?"


def power(draft: Draft, asking: view.Power) -> str:
    """Tags one at a time, or any number with the cheapest tokens and cards filled in."""
    spent, sources = asking["amount"], tag_sources(draft.labels, draft.start, asking)
    most = sum(tags for _, tags in sources)
    if asking["limit"]:
        most = min(most, asking["limit"] - spent)
    for count in range(0 if spent else 1, most + 1):
        plan, total = powered(draft.start, sources, count), spent + count
        if plan.asking["step"] == "work":
            _steps(draft, plan, plan.asking, only=total // asking["per"])
        elif not plan.is_fruitless and _tags_spent(plan) == count:
            draft.choice(plural(total, "tag"), draft.control(plan), f"tag-{asking['tag']}")
    _trim(draft)
    _tags(draft)
    label = f"Go on with {plural(spent, 'tag')}" if spent else "Spend none"
    draft.button(label, draft.begin("done"), primary=bool(spent))
    noun = tag_noun(asking["tag"])
    each = noun if asking["per"] == 1 else plural(asking["per"], noun)
    how = "Pick how far to go, or each token and card."
    return f"for each {each} you spend, {asking['each']}. {how if draft.choices else ''}".strip()


def _tags_spent(plan: Plan) -> int:
    from_cards = sum(facts["tags"] for facts in events.DISCARDED.among(plan.events))
    return from_cards + len(events.FLIPPED.among(plan.events))


def _tags(draft: Draft) -> None:
    for tag, action in draft.offered("flip").items():
        draft.spots[f"token-{tag}"] = draft.begin(action)
    for key, action in draft.offered("discard").items():
        plan = draft.start.then(action)
        count = _tags_spent(plan)
        draft.spots[f"card-{key}"] = draft.control(plan, f"x{count}" if count > 1 else "")


def pay_tags(draft: Draft, asking: view.Tagged) -> str:
    """Tags as a cost."""
    _tags(draft)
    owed = plural(asking["amount"], tag_noun(asking["tag"]))
    return f"spend {owed}, from your tokens or cards."


def pay(draft: Draft, asking: view.Pay) -> str:
    """How a price is split between its resource, Ingenuity and Science tags."""
    owed, resource = asking["amount"], asking["resource"]
    for wild, action in draft.offered("pay with").items():
        count = int(wild.split()[0])
        shares = {resource: owed - count, "ingenuity": count}
        label = " + ".join(f"{share} {name.title()}" for name, share in shares.items() if share)
        draft.choice(label, draft.begin(action), resource if count < owed else "ingenuity")
    _tags(draft)
    tags = " Here each Science tag that you spend first pays 1." if draft.spots else ""
    return f"pay {owed} {resource.title()}.{tags}"


def pick(draft: Draft, asking: view.Pick | view.Tagged) -> str:
    """A row of the mat, which is also in the tray. There, one click can also make every pick."""
    verb, spot, icon, sign, noun, sentence = PICKS[asking["step"]]
    amount, offered = asking["amount"], draft.offered(verb)
    for key, action in offered.items():
        control = draft.spots[f"{spot}-{key}"] = draft.begin(action)
        draft.choice(f"{sign}1" if amount > 1 else key.title(), control, icon + key)
    for key, action in offered.items() if amount > 1 else ():
        plan = draft.start.then(action)
        while action in plan.legal and _left(plan) == amount - len(plan.actions):
            plan = plan.then(action)
        if len(plan.actions) == amount:
            draft.choice(f"{sign}{amount}", draft.control(plan), icon + key)
    return sentence.format(plural(amount, noun))


def _left(plan: Plan) -> int:
    """How many picks are still to make."""
    asking = plan.asking
    match asking["step"]:
        case "pay-any" | "gain" | "raise" | "token" | "refresh":
            return asking["amount"]
    return NONE


def cube(draft: Draft, asking: view.Pick) -> str:
    """The project whose cubes go into the bag."""
    for key, action in draft.offered("cube").items():
        control = draft.spots[f"bag-{key}"] = draft.begin(action)
        draft.choice(key.title(), control, f"cube-{key}")
    return f"choose a project, and add {plural(asking['amount'], 'cube')} of it to the bag."


def work(draft: Draft, asking: view.Work) -> str:
    """The step to which a disc advances."""
    _steps(draft, draft.start, asking)
    _trim(draft)
    draft.button("Do not work", Control("Take no step, and get no reward.", ("done",)))
    project, most = asking["project"], asking["amount"]
    track = "one project" if project == "any" else f"the {project.title()}"
    return f"work on {track}: advance {'1 step' if most == 1 else f'up to {most} steps'}."


def _steps(draft: Draft, plan: Plan, asking: view.Work, only: int = 0) -> None:
    for action, price in asking["prices"].items():
        _, project, count = action.split()
        if only in (0, int(count)):
            control = draft.control(plan.then(action))
            step = draft.player["steps"][project] + int(count)
            draft.spots[f"step-{project}-{step}"] = control
            cost = f"{price} {draft.labels.projects[project].resource.title()}"
            draft.choice(f"{plural(int(count), 'step')}: {cost}", control, f"work-{project}")


def _trim(draft: Draft) -> None:
    """Steps on several tracks would overfill the tray, and all of them are on the board."""
    if draft.spots and len(draft.choices) > MOST_CHOICES:
        draft.choices.clear()


def research(draft: Draft, asking: view.Research) -> str:
    """An upgrade for Knowledge."""
    for key, action in draft.offered("upgrade").items():
        price = asking["prices"][key]
        badge = "" if price == draft.labels.pack.upgrades[key].cost else f"for {price}"
        draft.spots[f"upgrade-{key}"] = draft.begin(action, badge)
    draft.button("Stop researching", Control("Buy no more upgrades now.", ("done",)))
    return f"buy {_up_to(asking['amount'], 'upgrade')} in the Tech Lab."


def free_upgrade(draft: Draft, asking: view.FreeUpgrade) -> str:
    """An upgrade at no cost."""
    for key, action in draft.offered("upgrade").items():
        draft.spots[f"upgrade-{key}"] = draft.begin(action)
    noun = f"free {LEVELS.get(asking['level'], '')} upgrade".replace("  ", " ")
    return f"take {plural(asking['amount'], noun)} in the Tech Lab."


def buy(draft: Draft, asking: view.Buy) -> str:
    """A card from the display, at its price or for free."""
    for key, action in draft.offered("buy").items():
        draft.spots[f"card-{key}"] = draft.begin(action)
    draft.button("Take no card", Control("Take no more cards now.", ("done",)))
    kind, price = asking["kind"], asking["price"]
    cards = _up_to(asking["amount"], "card" if kind == "any" else f"{kind.title()} card")
    return f"take {cards} from the display. The next {f'costs {price}' if price else 'is free'}."


def trash(draft: Draft) -> str:
    """A card to lose for good."""
    for key, action in draft.offered("trash").items():
        worth = (draft.player["species_vp"] or {}).get(key)
        warning = f"As things stand, this Species would score {worth} VP." if worth else ""
        draft.spots[f"card-{key}"] = draft.control(draft.start.then(action), warning=warning)
    return "trash a card from your hand or your discards."


def recall(draft: Draft) -> str:
    """A placed lander to take back."""
    for key, action in draft.offered("recall").items():
        draft.spots[f"location-{key}"] = draft.begin(action, "Recall")
    return "take back one of your placed landers."


def _up_to(count: int, noun: str) -> str:
    return plural(count, noun) if count == 1 else f"up to {plural(count, noun)}"

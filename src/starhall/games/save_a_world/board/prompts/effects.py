"""The decisions within an effect. Each adds its controls, and returns its sentence."""

from starhall.games.save_a_world.board import terms
from starhall.games.save_a_world.board.amounts import amount, tags_spent
from starhall.games.save_a_world.board.labels import title
from starhall.games.save_a_world.board.prompts.draft import AREAS, Draft
from starhall.games.save_a_world.board.prompts.plans import Plan, powered, tag_sources
from starhall.games.save_a_world.rules.names import NONE
from starhall.games.save_a_world.view.asking import (
    Buy,
    FreeUpgrade,
    Pay,
    Pick,
    Power,
    Research,
    Tagged,
    Work,
)
from starhall.locale import N_, _, capital, either, listed, pgettext, sentences, signed

MOST_STEPS_IN_TRAY = 3
PICKS = {
    "pay-any": ("spend", "resource", "", N_("Pay {n} {n:resource|resources} of your choice.")),
    "gain": ("gain", "resource", "", N_("Choose {n} basic {n:resource|resources} to gain.")),
    "raise": (
        "raise",
        "resource",
        "raise-",
        N_("Raise {n:a baseline by 1|baselines by a total of #}."),
    ),
    "token": ("token", "token", "token-", N_("Choose {n:a token|# tokens} to gain.")),
    "refresh": ("refresh", "token", "token-", N_("Reactivate {n:a spent token|# spent tokens}.")),
}
"""For each pick: its verb, how its spots and icons start, and its sentence."""


def choose(draft: Draft) -> str:
    """One side of an `or`."""
    for number, action in draft.offered("option").items():
        draft.add_choice(capital(draft.start.clauses[int(number) - 1]), draft.begin(action))
    return _("Choose one.")


def offer(draft: Draft) -> str:
    """An optional effect."""
    draft.button(_("Yes"), draft.begin("accept"), primary=True)
    draft.button(_("No"), draft.play(_("Go without it."), "decline"))
    return _("Do you want to {effect}?", effect=draft.start.clauses[0])


def power(draft: Draft, asking: Power) -> str:
    """Tags one at a time, or any number with the cheapest tokens and cards filled in."""
    spent, sources = asking["amount"], tag_sources(draft.labels, draft.start, asking)
    most = sum(tags for _action, tags in sources)
    if asking["limit"]:
        most = min(most, asking["limit"] - spent)
    for count in range(0 if spent else 1, most + 1):
        plan, total = powered(draft.start, sources, count), spent + count
        if plan.asking["step"] == "work":
            _steps(draft, plan, plan.asking, only=total // asking["per"])
        elif not plan.is_fruitless and tags_spent(plan.events) == count:
            label = amount(total, "any", "tag").text
            draft.add_choice(label, draft.control(plan), name=f"tag-{asking['tag']}")
        if not spent and plan.asking["step"] in ("work", "buy", "research"):
            draft.area = AREAS[plan.asking["step"]]
    _trim(draft)
    _tags(draft)
    label = _("Use {n} {n:tag|tags}", n=spent) if spent else _("Spend none")
    draft.button(label, draft.begin("done"), primary=bool(spent))
    tags, effect = amount(asking["per"], asking["tag"], "tag"), draft.start.clauses[0]
    rule = _("For every {tags} you spend, {effect}.", tags=tags, effect=effect)
    if asking["per"] == 1 and asking["tag"] == "any":
        rule = _("For each tag you spend, {effect}.", effect=effect)
    elif asking["per"] == 1:
        rule = _("For each {tag} tag you spend, {effect}.", tag=title(asking["tag"]), effect=effect)
    return sentences(rule, _("Pick a step.") if draft.area == "projects" else "")


def _tags(draft: Draft) -> None:
    draft.light("flip", "token")
    for key, action in draft.offered("discard").items():
        plan = draft.start.then(action)
        count = tags_spent(plan.events)
        badge = amount(count, "any", "tag").text if count > 1 else ""
        draft.spots[f"card-{key}"] = draft.control(plan, badge)


def pay_tags(draft: Draft, asking: Tagged) -> str:
    """Tags as a cost."""
    _tags(draft)
    owed = amount(asking["amount"], asking["tag"], "tag")
    return _("Spend {tags} from your tokens or cards.", tags=owed)


def pay(draft: Draft, asking: Pay) -> str:
    """How a price is split between its resource, Ingenuity and Science tags."""
    owed, resource = asking["amount"], asking["resource"]
    for wild, action in draft.offered("pay").items():
        count = int(wild.split()[1])
        shares = [
            amount(n, key) for key, n in ((resource, owed - count), ("ingenuity", count)) if n
        ]
        draft.add_choice(listed(shares), draft.begin(action), name=shares[0].icon)
    _tags(draft)
    if not draft.spots:
        return _("Pay {price}.", price=amount(owed, resource))
    draft.area = "hand"
    return _("Pay {price}. Each Science tag you spend pays 1.", price=amount(owed, resource))


def pick(draft: Draft, asking: Pick | Tagged) -> str:
    """A tile of the mat, which is also in the tray. There, one click can also make every pick."""
    verb, family, icon, sentence = PICKS[asking["step"]]
    left, offered, sign = asking["amount"], draft.offered(verb), -1 if verb == "spend" else 1
    for key, action in offered.items():
        control = draft.spots[f"{family}-{key}"] = draft.begin(action)
        draft.add_choice(signed(sign) if left > 1 else title(key), control, name=icon + key)
    for key, action in offered.items() if left > 1 else ():
        plan = draft.start.then(action)
        while action in plan.legal and _left(plan) == left - len(plan.actions):
            plan = plan.then(action)
        if len(plan.actions) == left:
            draft.add_choice(signed(sign * left), draft.control(plan), name=icon + key)
    return _(sentence, n=left)


def _left(plan: Plan) -> int:
    """How many picks are still to make."""
    asking = plan.asking
    match asking["step"]:
        case "pay-any" | "gain" | "raise" | "token" | "refresh":
            return asking["amount"]
    return NONE


def cube(draft: Draft, asking: Pick) -> str:
    """The project whose cubes go into the bag."""
    for key, action in draft.offered("cube").items():
        draft.add_choice(title(key), draft.begin(action), name=f"cube-{key}")
    return _("Which project gets {n:a cube|# cubes} in the bag?", n=asking["amount"])


def work(draft: Draft, asking: Work) -> str:
    """The step to which a disc advances."""
    _steps(draft, draft.start, asking)
    _trim(draft)
    draft.button(_("Do not work"), draft.play(_("Take no step, and get no reward."), "done"))
    project, most = asking["project"], asking["amount"]
    if project == "any":
        return _("Advance {n:1 step|up to # steps} on one project.", n=most)
    return _("Advance {n:1 step|up to # steps} on the {project}.", n=most, project=title(project))


def _steps(draft: Draft, plan: Plan, asking: Work, only: int = 0) -> None:
    for action, price in asking["prices"].items():
        project, count = action.split()[1], int(action.split()[2])
        if only in (0, count):
            control = draft.control(plan.then(action))
            draft.spots[f"step-{project}-{draft.player['steps'][project] + count}"] = control
            cost = (
                amount(price, draft.labels.projects[project].resource)
                if price
                else pgettext("price", "free")
            )
            label = _("{n} {n:step|steps}: {cost}", n=count, cost=cost)
            draft.add_choice(label, control, name=f"work-{project}")


def _trim(draft: Draft) -> None:
    """Many steps would overfill the tray, and all of them are on the tracks."""
    if draft.spots and len(draft.choices) > MOST_STEPS_IN_TRAY:
        draft.choices.clear()


def research(draft: Draft, asking: Research) -> str:
    """An upgrade for Knowledge."""
    shown = terms.of(draft.labels, draft.view, draft.seat)["upgrades"]
    for key, action in draft.offered("upgrade").items():
        price = asking["prices"][key]
        badge = "" if price == shown[key] else pgettext("price", "for {n}", n=price)
        draft.spots[f"upgrade-{key}"] = draft.begin(action, badge)
    draft.button(_("Stop researching"), draft.play(_("Buy no more upgrades now."), "done"))
    return _("Research {n:an upgrade|up to # upgrades}.", n=asking["amount"])


def free_upgrade(draft: Draft, asking: FreeUpgrade) -> str:
    """An upgrade at no cost."""
    draft.light("upgrade", "upgrade")
    level, count = asking["level"], asking["amount"]
    if level == "any":
        return _("Take {n:a free upgrade|# free upgrades}.", n=count)
    return _("Take {n:a|#} free {level} {n:upgrade|upgrades}.", n=count, level=title(level))


def buy(draft: Draft, asking: Buy) -> str:
    """A card from the market, at its price or for free. Only the rows on offer are lit."""
    draft.light("buy", "card")
    draft.button(_("Take no card"), draft.play(_("Take no more cards now."), "done"))
    if not asking["price"]:
        return _("Take {n:a card for free|up to # cards. The next is free}.", n=asking["amount"])
    message = N_("Buy {n:a card for {price}|up to # cards. The next costs {price}}.")
    return _(message, n=asking["amount"], price=_card_price(draft, asking))


def _card_price(draft: Draft, asking: Buy) -> str:
    """In the resources that the cards on offer cost."""
    n, labels = asking["price"], draft.labels
    kinds = [labels.cards[key].kind for key in draft.offered("buy")]
    resources = list(dict.fromkeys(getattr(labels.pack.prices, kind) for kind in kinds))
    if asking.get("in_any_resources") or not resources:
        return _("{n} {n:resource|resources}", n=n)
    if len(resources) == 1:
        return terms.price(n, resources[0])
    return _("{n} {resources}, by its kind", n=n, resources=either(map(title, resources)))


def trash(draft: Draft) -> str:
    """A card to lose for good."""
    for key, action in draft.offered("trash").items():
        worth = (draft.player["species_vp"] or {}).get(key)
        warning = _("As things stand, this Species would score {n} VP.", n=worth) if worth else ""
        draft.spots[f"card-{key}"] = draft.control(draft.start.then(action), warning=warning)
    return _("Trash one of your cards. It leaves the game.")


def recall(draft: Draft) -> str:
    """A placed lander to take back."""
    draft.light("recall", "location")
    return _("Take back one of your landers.")

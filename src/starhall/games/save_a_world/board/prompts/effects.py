"""The decisions within an effect. Each adds its controls, and returns its sentence."""

from starhall.draw.prompt import Control
from starhall.draw.words import capital, plural
from starhall.games.save_a_world.board.labels import LEVELS, tag_noun
from starhall.games.save_a_world.board.prompts.draft import Sheet
from starhall.games.save_a_world.board.prompts.plans import Plan, powered, tag_sources

MOST_CHOICES = 6


def choose(sheet: Sheet) -> str:
    """One side of an `or`."""
    for number, action in sheet.offered("option").items():
        sheet.button(capital(sheet.asking["options"][int(number) - 1]), sheet.begin(action))
    return "choose one."


def offer(sheet: Sheet) -> str:
    """An optional effect."""
    sheet.button("Yes", sheet.begin("accept"), primary=True)
    sheet.button("No", Control("Go without it.", ("decline",)))
    return f"do you want to {sheet.asking['offer']}?"


def power(sheet: Sheet) -> str:
    """Tags one at a time, or any number with the cheapest tokens and cards filled in."""
    asking = sheet.asking
    spent, sources = asking["amount"], tag_sources(sheet.labels, sheet.start)
    most = sum(tags for _, tags in sources)
    if asking["limit"]:
        most = min(most, asking["limit"] - spent)
    for count in range(0 if spent else 1, most + 1):
        plan, total = powered(sheet.start, sources, count), spent + count
        if plan.asking["step"] == "work":
            _steps(sheet, plan, only=total // asking["per"])
        elif not plan.is_fruitless and _tags_spent(plan) == count:
            sheet.choice(plural(total, "tag"), sheet.control(plan), f"tag-{asking['tag']}")
    _trim(sheet)
    _tags(sheet)
    label = f"Go on with {plural(spent, 'tag')}" if spent else "Spend none"
    sheet.button(label, sheet.begin("done"), primary=bool(spent))
    each = plural(asking["per"], tag_noun(asking["tag"])).removeprefix("1 ")
    how = "Pick how far to go, or each token and card."
    return f"for each {each} you spend, {asking['each']}. {how if sheet.choices else ''}".strip()


def _tags_spent(plan: Plan) -> int:
    spending = (event for event in plan.events if event.kind in ("flipped", "discarded"))
    return sum(event.facts.get("tags", 1) for event in spending)


def _tags(sheet: Sheet) -> None:
    for tag, action in sheet.offered("flip").items():
        sheet.spots[f"token-{tag}"] = sheet.begin(action)
    for key, action in sheet.offered("discard").items():
        plan = sheet.start.then(action)
        count = _tags_spent(plan)
        sheet.spots[f"card-{key}"] = sheet.control(plan, f"x{count}" if count > 1 else "")


def pay_tags(sheet: Sheet) -> str:
    """Tags as a cost."""
    _tags(sheet)
    owed = plural(sheet.asking["amount"], tag_noun(sheet.asking["tag"]))
    return f"spend {owed}, from your tokens or cards."


def pay(sheet: Sheet) -> str:
    """How a price is split between its resource, Ingenuity and Science tags."""
    owed, resource = sheet.asking["amount"], sheet.asking["resource"]
    for wild, action in sheet.offered("pay with").items():
        count = int(wild.split()[0])
        shares = {resource: owed - count, "ingenuity": count}
        label = " + ".join(f"{share} {name.title()}" for name, share in shares.items() if share)
        sheet.choice(label, sheet.begin(action), resource if count < owed else "ingenuity")
    _tags(sheet)
    tags = " Here each Science tag that you spend first pays 1." if sheet.spots else ""
    return f"pay {owed} {resource.title()}.{tags}"


def _picks(sheet: Sheet, verb: str, spot: str, icon: str, sign: str) -> None:
    """A row of the mat, which is also in the tray. There, one click can also make every pick."""
    amount, offered = sheet.asking["amount"], sheet.offered(verb)
    for key, action in offered.items():
        control = sheet.spots[f"{spot}-{key}"] = sheet.begin(action)
        sheet.choice(f"{sign}1" if amount > 1 else key.title(), control, icon + key)
    for key, action in offered.items() if amount > 1 else ():
        plan = sheet.start.then(action)
        while action in plan.legal and plan.asking.get("amount") == amount - len(plan.actions):
            plan = plan.then(action)
        if len(plan.actions) == amount:
            sheet.choice(f"{sign}{amount}", sheet.control(plan), icon + key)


def pay_any(sheet: Sheet) -> str:
    """A price in any resource."""
    _picks(sheet, "spend", "resource", "", "-")
    return f"pay {plural(sheet.asking['amount'], 'resource')} of your choice."


def gain(sheet: Sheet) -> str:
    """Basic resources of the player's choice."""
    _picks(sheet, "gain", "resource", "", "+")
    return f"gain {plural(sheet.asking['amount'], 'basic resource')} of your choice."


def raise_baseline(sheet: Sheet) -> str:
    """Basic baselines of the player's choice."""
    _picks(sheet, "raise", "resource", "raise-", "+")
    return f"raise basic baselines by {plural(sheet.asking['amount'], 'step')}."


def token(sheet: Sheet) -> str:
    """Tokens of the player's choice."""
    _picks(sheet, "token", "token", "token-", "+")
    return f"take {plural(sheet.asking['amount'], 'tag token')} of your choice."


def refresh(sheet: Sheet) -> str:
    """Spent tokens to turn back."""
    _picks(sheet, "refresh", "token", "token-", "+")
    return f"reactivate {plural(sheet.asking['amount'], 'spent token')}."


def cube(sheet: Sheet) -> str:
    """The project whose cubes go into the bag."""
    for key, action in sheet.offered("cube").items():
        control = sheet.spots[f"bag-{key}"] = sheet.begin(action)
        sheet.choice(key.title(), control, f"cube-{key}")
    return f"choose a project, and add {plural(sheet.asking['amount'], 'cube')} of it to the bag."


def work(sheet: Sheet) -> str:
    """The step to which a disc advances."""
    _steps(sheet, sheet.start)
    _trim(sheet)
    sheet.button("Do not work", Control("Take no step, and get no reward.", ("done",)))
    project, most = sheet.asking["project"], sheet.asking["amount"]
    track = "one project" if project == "any" else f"the {project.title()}"
    return f"work on {track}: advance {'1 step' if most == 1 else f'up to {most} steps'}."


def _steps(sheet: Sheet, plan: Plan, only: int = 0) -> None:
    for action, price in plan.asking["prices"].items():
        _, project, count = action.split()
        if only in (0, int(count)):
            control = sheet.control(plan.then(action))
            step = sheet.player["steps"][project] + int(count)
            sheet.spots[f"step-{project}-{step}"] = control
            cost = f"{price} {sheet.labels.projects[project].resource.title()}"
            sheet.choice(f"{plural(int(count), 'step')}: {cost}", control, f"work-{project}")


def _trim(sheet: Sheet) -> None:
    """Steps on several tracks would overfill the tray, and all of them are on the board."""
    if sheet.spots and len(sheet.choices) > MOST_CHOICES:
        sheet.choices.clear()


def research(sheet: Sheet) -> str:
    """An upgrade for Knowledge."""
    for key, action in sheet.offered("upgrade").items():
        price = sheet.asking["prices"][key]
        badge = "" if price == sheet.labels.pack.upgrades[key].cost else f"for {price}"
        sheet.spots[f"upgrade-{key}"] = sheet.begin(action, badge)
    sheet.button("Stop researching", Control("Buy no more upgrades now.", ("done",)))
    return f"buy {_up_to(sheet.asking['amount'], 'upgrade')} in the Tech Lab."


def free_upgrade(sheet: Sheet) -> str:
    """An upgrade at no cost."""
    for key, action in sheet.offered("upgrade").items():
        sheet.spots[f"upgrade-{key}"] = sheet.begin(action)
    noun = f"free {LEVELS.get(sheet.asking['level'], '')} upgrade".replace("  ", " ")
    return f"take {plural(sheet.asking['amount'], noun)} in the Tech Lab."


def buy(sheet: Sheet) -> str:
    """A card from the display, at its price or for free."""
    for key, action in sheet.offered("buy").items():
        sheet.spots[f"card-{key}"] = sheet.begin(action)
    sheet.button("Take no card", Control("Take no more cards now.", ("done",)))
    kind, price = sheet.asking["kind"], sheet.asking["price"]
    cards = _up_to(sheet.asking["amount"], "card" if kind == "any" else f"{kind.title()} card")
    return f"take {cards} from the display. The next {f'costs {price}' if price else 'is free'}."


def trash(sheet: Sheet) -> str:
    """A card to lose for good."""
    for key, action in sheet.offered("trash").items():
        worth = sheet.player["species_vp"].get(key)
        warning = f"As things stand, this Species would score {worth} VP." if worth else ""
        sheet.spots[f"card-{key}"] = sheet.control(sheet.start.then(action), warning=warning)
    return "trash a card from your hand or your discards."


def recall(sheet: Sheet) -> str:
    """A placed lander to take back."""
    for key, action in sheet.offered("recall").items():
        sheet.spots[f"location-{key}"] = sheet.begin(action, "Recall")
    return "take back one of your placed landers."


def _up_to(count: int, noun: str) -> str:
    return plural(count, noun) if count == 1 else f"up to {plural(count, noun)}"

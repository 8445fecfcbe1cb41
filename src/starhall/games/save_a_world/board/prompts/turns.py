"""The decisions that open and close a turn. Each adds its controls, and returns its sentence."""

from starhall.draw.prompt import Button, Control
from starhall.draw.words import listed, plural
from starhall.games.save_a_world.board.prompts.draft import Sheet
from starhall.games.save_a_world.board.prompts.plans import Plan, powered, tag_sources


def keep_species(sheet: Sheet) -> str:
    """One of the two dealt Species."""
    for key, action in sheet.offered("keep").items():
        card = sheet.labels.cards[key]
        control = Control(f"Keep it. {card.text}", (action,), marks=(f"card-{key}",))
        sheet.spots[f"card-{key}"] = control
        sheet.buttons.append(Button(f"Keep {card.name}", control))
    return "keep one of your two Species. It gives tags each round, and scores at the end."


def take_turn(sheet: Sheet) -> str:
    """A placement, an Action card, the Express Shuttle or a pass."""
    ways = _main_actions(sheet)
    unused = sum(sheet.player["ready"].values()) if sheet.offered("place") else 0
    warning = f"You still have {plural(unused, 'lander')} to place this round." if unused else ""
    shuttles(sheet)
    ways += ["take the Express Shuttle"] if sheet.offered("shuttle to") else []
    control = Control("Take no more turns this round.", ("pass",), warning=warning)
    sheet.button("Pass", control, primary=not unused and not sheet.offered("play"))
    return f"{listed([*ways, 'pass'], 'or')}." if ways else "you can only pass."


def final_turn(sheet: Sheet) -> str:
    """The Accelerated lander's second placement."""
    _main_actions(sheet)
    return "everyone has passed. Place your Accelerated lander at another Moon location."


def end_turn(sheet: Sheet) -> str:
    """Last Boosts, a follow-up to the Express Shuttle, and the end of the turn."""
    ways = _main_actions(sheet)
    warning = f"Your Tech still lets you {listed(ways, 'or')}." if ways else ""
    ways += ["play a Boost"] if _boosts(sheet) else []
    control = Control("Finish your turn.", ("end turn",), warning=warning)
    sheet.button("End turn", control, primary=True)
    return f"you may {listed(ways, 'or')}, or end your turn." if ways else "end your turn."


def boost(sheet: Sheet) -> str:
    """A Boost between two actions."""
    _boosts(sheet)
    sheet.button("Continue", sheet.begin("continue"), primary=True)
    return "you may play a Boost now, before the rest of your turn."


def shuttles(sheet: Sheet) -> str:
    """The arrows between the ready zones."""
    for world, action in sheet.offered("shuttle to").items():
        sheet.spots[f"shuttle-{world}"] = sheet.begin(action)
    return "shuttle a ready lander to the other world."


def _boosts(sheet: Sheet) -> bool:
    for key, action in sheet.offered("boost").items():
        control = sheet.spots[f"card-{key}"] = sheet.begin(action)
        sheet.choice(sheet.labels.cards[key].name, control, "card-boost")
    return bool(sheet.offered("boost"))


def _main_actions(sheet: Sheet) -> list[str]:
    ways = []
    for verb, spot, way in (
        ("place", "location", "place a lander"),
        ("play", "card", "play an Action card"),
    ):
        for key, action in sheet.offered(verb).items():
            plan = sheet.finish(sheet.start.then(action))
            warning = "You would get nothing from it now." if _is_futile(sheet, plan) else ""
            sheet.spots[f"{spot}-{key}"] = sheet.control(plan, warning=warning)
        ways += [way] if sheet.offered(verb) else []
    return ways


def _is_futile(sheet: Sheet, plan: Plan) -> bool:
    """Whether nothing would come of it, even with tags spent."""
    if plan.asking["step"] == "power":
        sources = tag_sources(sheet.labels, plan)
        count = min(plan.asking["per"], sum(tags for _, tags in sources))
        plan = powered(plan, sources, count)
    return plan.is_fruitless

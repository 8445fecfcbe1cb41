"""Why a thing on the board cannot be used now."""

from starhall.draw.words import listed
from starhall.games.save_a_world.board.labels import WORLDS, name_of, tag_noun
from starhall.games.save_a_world.board.prompts.draft import Sheet

BUSY = "Finish this turn first."


def why_not(sheet: Sheet) -> dict[str, str]:
    """A reason for each location, card, upgrade, step and shuttle that is not on offer."""
    view, player = sheet.view, sheet.player
    reasons = {f"location-{key}": _location(sheet, key) for key in view["locations"]}
    reasons |= {f"shuttle-{world}": _shuttle(sheet, world) for world in WORLDS}
    reasons |= {f"card-{key}": _own_card(sheet, key) for key in player["hand"]}
    reasons |= {
        f"card-{key}": "It comes back to your hand next round." for key in player["discards"]
    }
    for kind, row in view["display"].items():
        reasons |= {f"card-{key}": _for_sale(sheet, kind) for key in row["cards"] if key}
    reasons |= {f"upgrade-{key}": _upgrade(sheet, key) for key in sheet.labels.upgrades}
    if sheet.asking["step"] == "work":
        reasons |= _steps(sheet)
    return {spot: reason for spot, reason in reasons.items() if spot not in sheet.spots}


def _can_open(sheet: Sheet) -> bool:
    return sheet.asking["step"] == "take-turn" or bool(sheet.asking.get("follow_up"))


def _busy(sheet: Sheet) -> str:
    return "Choose your Species first." if sheet.asking["step"] == "keep-species" else BUSY


def _location(sheet: Sheet, key: str) -> str:
    labels, locations, step = sheet.labels, sheet.view["locations"], sheet.asking["step"]
    world, entry = labels.world_of(key), labels.pack.locations[key]
    if step == "recall":
        return "You have no lander here."
    if step == "final-turn" and (world != "moon" or entry.border == "accelerated"):
        return "The Accelerated lander must go to another location on the Moon."
    if step != "final-turn" and not _can_open(sheet):
        return _busy(sheet)
    if not locations[key]["blocked"]:
        return f"You have no lander ready on {WORLDS[world]}."
    if landers := locations[key]["landers"]:
        return f"Taken by {listed(name_of(who, sheet.names) for who in landers)} for this round."
    return (
        f"With two players one lander closes a whole site, and {labels.sites[entry.site]} has one."
    )


def _shuttle(sheet: Sheet, world: str) -> str:
    origin = next(each for each in WORLDS if each != world)
    if sheet.asking["step"] not in ("take-turn", "shuttle"):
        return _busy(sheet)
    if not sheet.player["ready"][origin]:
        return f"You have no lander ready on {WORLDS[origin]}."
    return f"The Express Shuttle costs {sheet.labels.pack.prices.shuttle} Energy."


def _own_card(sheet: Sheet, key: str) -> str:
    kind, step = sheet.labels.cards[key].kind, sheet.asking["step"]
    if key in sheet.player["fresh"]:
        return "A card cannot be used on the turn it was bought."
    if step == "keep-species":
        return "You keep this starter card anyway."
    if step in ("power", "pay-tags"):
        return f"It has no {tag_noun(sheet.asking['tag'])}."
    if kind == "species":
        return "A Species is not played. It gives its tags when an action asks for them."
    if kind == "boost":
        return "A Boost is played right after its condition is met on your turn."
    if _can_open(sheet):
        return f"Playing an Action card costs {sheet.labels.pack.prices.action_card} Energy."
    return "An Action card takes a turn of its own."


def _short(sheet: Sheet, price: int, resource: str) -> str:
    stock = sheet.player["stock"]
    wild = f" and {stock['ingenuity']} Ingenuity" if stock["ingenuity"] else ""
    return f"It costs {price} {resource.title()}, and you have {stock[resource]}{wild}."


def _for_sale(sheet: Sheet, kind: str) -> str:
    asking = sheet.asking
    if asking["step"] not in ("buy", "buy-free"):
        return "To get it you need a Buy action, from a location, a card or a reward."
    if asking["kind"] not in ("any", kind):
        return f"This action takes only {asking['kind'].title()} cards."
    return _short(sheet, asking["price"], sheet.labels.currency(kind))


def _upgrade(sheet: Sheet, key: str) -> str:
    asking = sheet.asking
    if key in sheet.player["techs"]:
        return "You already have this Tech."
    if asking["step"] == "research":
        return _short(sheet, asking["prices"][key], "knowledge")
    if asking["step"] == "free-upgrade":
        return "The free upgrade is of another level."
    return "To get it you need a Research action, from a location or a card."


def _steps(sheet: Sheet) -> dict[str, str]:
    reasons, asking = {}, sheet.asking
    for key, project in sheet.labels.projects.items():
        start = sheet.player["steps"][key]
        for step in range(start + 1, len(project.step_costs) + 1):
            if asking["project"] not in ("any", key):
                reason = f"This action is for the {asking['project'].title()}."
            elif step - start > asking["amount"]:
                reason = f"This action moves you {asking['amount']} at most."
            else:
                reason = f"You have too little {project.resource.title()} to get here."
            reasons[f"step-{key}-{step}"] = reason
    return reasons

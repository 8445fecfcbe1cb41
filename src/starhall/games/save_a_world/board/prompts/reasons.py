"""Why a thing on the board cannot be used now: the rules' refusals in words."""

from starhall.draw.words import listed
from starhall.games.save_a_world.board.labels import WORLDS, name_of, tag_noun
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.rules import names, refusals
from starhall.games.save_a_world.rules.names import Refusal

PLAIN = {
    None: "",
    Refusal.BUSY: "Finish this turn first.",
    Refusal.SETTING_UP: "Choose your Species first.",
    Refusal.NOT_THERE: "You have no lander here.",
    Refusal.NOT_FINAL: "The Accelerated lander must go to another location on the Moon.",
    Refusal.DISCARDED: "It comes back to your hand next round.",
    Refusal.FRESH: "A card cannot be used on the turn it was bought.",
    Refusal.STARTER: "You keep this starter card anyway.",
    Refusal.OWNED: "You already have this Tech.",
    Refusal.OTHER_LEVEL: "The free upgrade is of another level.",
}
MOMENTS = {
    "species": "A Species is not played. It gives its tags when an action asks for them.",
    "boost": "A Boost is played right after its condition is met on your turn.",
    "action": "An Action card takes a turn of its own.",
}


def why_not(draft: Draft) -> dict[str, str]:
    """A reason for each location, card, upgrade, step and shuttle that is not on offer."""
    view, player = draft.view, draft.player
    cards = [*(player["hand"] or ()), *player["discards"]]
    reasons = {f"location-{key}": _location(draft, key) for key in view["locations"]}
    reasons |= {f"shuttle-{world}": _shuttle(draft, world) for world in WORLDS}
    reasons |= {f"card-{key}": _own_card(draft, key) for key in cards}
    for kind, row in view["display"].items():
        reasons |= {f"card-{key}": _for_sale(draft, kind) for key in row["cards"] if key}
    reasons |= {f"upgrade-{key}": _upgrade(draft, key) for key in draft.labels.upgrades}
    reasons |= _steps(draft)
    return {spot: reason for spot, reason in reasons.items() if reason}


def _location(draft: Draft, key: str) -> str:
    labels = draft.labels
    refusal = refusals.location(draft.start.world, labels.game.location_keys.index(key))
    if refusal is Refusal.NO_LANDER:
        return f"You have no lander ready on {WORLDS[labels.world_of(key)]}."
    if refusal is Refusal.TAKEN:
        landers = draft.view["locations"][key]["landers"]
        return f"Taken by {listed(name_of(who, draft.names) for who in landers)} for this round."
    if refusal is Refusal.SITE_CLOSED:
        site = labels.sites[labels.pack.locations[key].site]
        return f"With two players one lander closes a whole site, and {site} has one."
    return PLAIN[refusal]


def _shuttle(draft: Draft, world: str) -> str:
    number = names.WORLDS.index(world)
    refusal = refusals.shuttle(draft.start.world, number)
    if refusal is Refusal.NO_LANDER:
        return f"You have no lander ready on {WORLDS[names.WORLDS[1 - number]]}."
    if refusal is Refusal.TOO_DEAR:
        return f"The Express Shuttle costs {draft.labels.game.shuttle_cost} Energy."
    return PLAIN[refusal]


def _own_card(draft: Draft, key: str) -> str:
    labels, asking = draft.labels, draft.asking
    refusal = refusals.own_card(draft.start.world, list(labels.cards).index(key))
    if refusal is Refusal.NO_TAG and (asking["step"] == "power" or asking["step"] == "pay-tags"):
        return f"It has no {tag_noun(asking['tag'])}."
    if refusal is Refusal.TOO_DEAR:
        return f"Playing an Action card costs {labels.game.action_cost} Energy."
    return MOMENTS[labels.cards[key].kind] if refusal is Refusal.NOT_NOW else PLAIN[refusal]


def _short(draft: Draft, price: int, resource: str) -> str:
    stock = draft.player["stock"]
    wild = f" and {stock['ingenuity']} Ingenuity" if stock["ingenuity"] else ""
    return f"It costs {price} {resource.title()}, and you have {stock[resource]}{wild}."


def _for_sale(draft: Draft, kind: str) -> str:
    asking = draft.asking
    if asking["step"] != "buy" and asking["step"] != "buy-free":
        return "To get it you need a Buy action, from a location, a card or a reward."
    refusal = refusals.row(draft.start.world, names.CARD_KINDS.index(kind))
    if refusal is Refusal.OTHER_KIND:
        return f"This action takes only {asking['kind'].title()} cards."
    return _short(draft, asking["price"], draft.labels.currency(kind)) if refusal else ""


def _upgrade(draft: Draft, key: str) -> str:
    asking = draft.asking
    refusal = refusals.upgrade(draft.start.world, draft.labels.game.upgrade_keys.index(key))
    if refusal is Refusal.TOO_DEAR and asking["step"] == "research":
        return _short(draft, asking["prices"][key], "knowledge")
    if refusal is Refusal.NOT_NOW:
        return "To get it you need a Research action, from a location or a card."
    return PLAIN[refusal]


def _steps(draft: Draft) -> dict[str, str]:
    asking = draft.asking
    if asking["step"] != "work":
        return {}
    reasons = {}
    for key, project in draft.labels.projects.items():
        start = draft.player["steps"][key]
        texts = {
            Refusal.OTHER_KIND: f"This action is for the {asking['project'].title()}.",
            Refusal.TOO_FAR: f"This action moves you {asking['amount']} at most.",
            Refusal.TOO_DEAR: f"You have too little {project.resource.title()} to get here.",
        }
        for step in range(start + 1, len(project.step_costs) + 1):
            if refusal := refusals.steps(
                draft.start.world, names.PROJECTS.index(key), step - start
            ):
                reasons[f"step-{key}-{step}"] = texts[refusal]
    return reasons

"""Why a thing on the board cannot be used now: the rules' refusals in words."""

from starhall.games.save_a_world.board import terms
from starhall.games.save_a_world.board.labels import WORLDS, owner, title, world_name
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.rules import names, refusals, turns
from starhall.games.save_a_world.rules.names import Refusal
from starhall.locale import N_, _, listed

PLAIN = {
    Refusal.BUSY: N_("Finish this turn first."),
    Refusal.SETTING_UP: N_("Choose your Species first."),
    Refusal.CLOSED: N_("This location's rule keeps you out."),
    Refusal.RESERVED: N_("A rival has reserved this location for the round."),
    Refusal.NOT_THERE: N_("You have no lander here."),
    Refusal.NOT_FINAL: N_("The Accelerated lander must go to another location on Fortuna."),
    Refusal.SITE_CLOSED: N_("This site has a lander. With two players, that closes all of it."),
    Refusal.DISCARDED: N_("It comes back to your hand next round."),
    Refusal.FRESH: N_("You cannot use a card on the turn you get it."),
    Refusal.STARTER: N_("You keep this starter card anyway."),
    Refusal.NO_TAG: N_("It has none of the tags that this action takes."),
    Refusal.OWNED: N_("You already have this Tech."),
    Refusal.OTHER_LEVEL: N_("This effect is for an upgrade of another level."),
}
MOMENTS = {
    "species": N_("A Species is not played. It gives its tags when an action asks for them."),
    "boost": N_("You can play a Boost just after its condition is met on your turn."),
    "action": N_("An Action card takes a turn of its own."),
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


def _plain(refusal: Refusal | None) -> str:
    return _(PLAIN[refusal]) if refusal else ""


def _no_lander(world: str) -> str:
    return _("You have no lander ready on {world}.", world=world_name(world))


def _short(draft: Draft, price: int, resource: str) -> str:
    stock, need = draft.player["stock"], terms.price(price, resource)
    if resource == "basic":
        return _("You need {need} and have {have}.", need=need, have=sum(stock.values()))
    if stock["ingenuity"] and resource != "ingenuity":
        message = N_("You need {need}, and have {have} and {wild} Ingenuity.")
        return _(message, need=need, have=stock[resource], wild=stock["ingenuity"])
    return _("You need {need} and have {have}.", need=need, have=stock[resource])


def _location(draft: Draft, key: str) -> str:
    refusal = refusals.location(draft.start.world, draft.labels.locations[key].number)
    if refusal is Refusal.NO_LANDER:
        return _no_lander(draft.labels.world_of(key))
    if refusal is Refusal.TAKEN:
        owners = [owner(each, draft.names) for each in draft.view["locations"][key]["landers"]]
        return _("Taken by {names} for this round.", names=listed(owners))
    return _plain(refusal)


def _shuttle(draft: Draft, world: str) -> str:
    number = names.WORLDS.index(world)
    refusal = refusals.shuttle(draft.start.world, number)
    if refusal is Refusal.NO_LANDER:
        return _no_lander(names.WORLDS[1 - number])
    if refusal is Refusal.TOO_DEAR:
        own = terms.of(draft.labels, draft.view, draft.seat)
        return _short(draft, own["shuttle"], own["fuel"])
    return _plain(refusal)


def _own_card(draft: Draft, key: str) -> str:
    labels = draft.labels
    refusal = refusals.own_card(draft.start.world, list(labels.cards).index(key))
    if refusal is Refusal.TOO_DEAR:
        return _short(draft, turns.action_cost(draft.start.world, draft.seat), "energy")
    return _(MOMENTS[labels.cards[key].kind]) if refusal is Refusal.NOT_NOW else _plain(refusal)


def _for_sale(draft: Draft, kind: str) -> str:
    asking = draft.asking
    if asking["step"] != "buy" and asking["step"] != "buy-free":
        return _("You need a location, card or reward that lets you buy.")
    refusal = refusals.row(draft.start.world, names.CARD_KINDS.index(kind))
    if refusal is Refusal.OTHER_KIND:
        return _("This action takes only {kind} cards.", kind=title(asking["kind"]))
    return _short(draft, asking["price"], draft.labels.currency(kind, asking)) if refusal else ""


def _upgrade(draft: Draft, key: str) -> str:
    asking = draft.asking
    refusal = refusals.upgrade(draft.start.world, draft.labels.upgrades[key].number)
    if refusal is Refusal.TOO_DEAR and asking["step"] == "research":
        return _short(draft, asking["prices"][key], "knowledge")
    if refusal is Refusal.NOT_NOW:
        return _("You need a location or card that lets you research.")
    return _plain(refusal)


def _steps(draft: Draft) -> dict[str, str]:
    asking = draft.asking
    if asking["step"] != "work":
        return {}
    reasons = {}
    for key, project in draft.labels.projects.items():
        start, number = draft.player["steps"][key], names.PROJECTS.index(key)
        texts = {
            Refusal.OTHER_KIND: _(
                "This action is for the {project}.", project=title(asking["project"])
            ),
            Refusal.TOO_FAR: _(
                "This action moves you {n} {n:step|steps} at most.", n=asking["amount"]
            ),
            Refusal.TOO_DEAR: _(
                "You have too little {resource} to get here.", resource=title(project.resource)
            ),
        }
        for step in range(start + 1, len(project.step_costs) + 1):
            if refusal := refusals.steps(draft.start.world, number, step - start):
                reasons[f"step-{key}-{step}"] = texts[refusal]
    return reasons

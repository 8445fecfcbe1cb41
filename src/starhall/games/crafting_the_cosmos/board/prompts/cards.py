"""Energy cards and powers."""

from collections import Counter

from starhall.draw.prompt import Control
from starhall.games.crafting_the_cosmos.board.labels import amount, cards, title
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft
from starhall.games.crafting_the_cosmos.board.prompts.picking import show_subject
from starhall.games.crafting_the_cosmos.rules import events, modifiers, powers
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, NONE
from starhall.locale import _, capital, sentences

ORDERING = "order"


def _open_slots(draft: Draft) -> dict[int, int]:
    """The slot that each price would fill."""
    prices = draft.labels.rules.prices
    slots = {price: powers.open_slot(draft.state, draft.seat, price) for price in prices}
    return {price: slot for price, slot in slots.items() if slot != NONE}


def _purchases(draft: Draft, energy: str) -> dict[int, Control]:
    """By slot, what cards of this energy can buy."""
    purchases = {}
    for price, slot in _open_slots(draft).items():
        if (action := f"buy {energy} {price}") in draft.legal:
            hint = _(
                "Pay {cards} to draw {n} {n:power|powers} and keep one. This cannot be undone.",
                cards=cards({energy: modifiers.slot_cost(draft.state, draft.seat, price)}),
                n=powers.draws(draft.state, draft.seat, ENERGIES.index(energy), price),
            )
            marks = (draft.own(f"hand-{energy}"),)
            purchases[slot] = draft.play(hint, action, marks=marks)
    return purchases


def _payments(draft: Draft, power: str) -> list[str]:
    """The cards that a use is asked for: taken from the smallest piles."""
    paying: list[str] = []
    hand = Counter(draft.player["hand"])
    while (asked := draft.asked_after(f"use {power}", *paying)) and asked["kind"] == "pay":
        left = hand - _spent(draft, f"use {power}", *paying)
        paying.append(f"pay {min(left, key=left.__getitem__)}")
    return paying


def _spent(draft: Draft, *actions: str) -> Counter[str]:
    spent = events.SPEND.among(draft.preview(*actions).events)
    return Counter(each["energy"] for each in spent for _card in range(each["amount"]))


def _use(draft: Draft, power: str, *paying: str) -> Control:
    actions, name = (f"use {power}", *paying), draft.labels.power(power)
    spent = _spent(draft, *actions)
    if not spent:
        return draft.begin(_("Use {power}.", power=name), *actions)
    hint = _("Use {power} for {cards}.", power=name, cards=cards(spent))
    return draft.begin(hint, *actions, marks=tuple(draft.own(f"hand-{each}") for each in spent))


def recolouring(draft: Draft) -> tuple[Control, list[str]]:
    """The use of the first power that would then ask for a star to recolour, and those stars."""
    for power in draft.arguments("use"):
        actions = (f"use {power}", *_payments(draft, power))
        if (then := draft.asked_after(*actions)) and then["kind"] == "recolour":
            after = draft.preview(*actions).after
            assert after is not None
            stars = [action.removeprefix("pick ") for action in after.legal_names()]
            return Control(_use(draft, power, *actions[1:]).hint, actions), stars
    return Control(""), []


def _uses(draft: Draft, energy: str) -> dict[int, Control]:
    """By slot, the powers that a card of this energy can pay for, where there is a choice."""
    if not draft.player["hand"][energy]:
        return {}
    return {
        slot: _use(draft, power, f"pay {energy}")
        for slot, power in enumerate(draft.player["powers"])
        if power and f"use {power}" in draft.legal and _payments(draft, power)
    }


def offer_uses(draft: Draft) -> None:
    """The hand and the powers. An empty slot shows the cards that can buy it."""
    points, slots = draft.limits["set_points"], _open_slots(draft)
    for energy in draft.labels.energies:
        name, trades = draft.own(f"hand-{energy}"), f"trade {energy}" in draft.legal
        purchases = _purchases(draft, energy)
        draft.spots |= {draft.own(f"buy-{slot}-{energy}"): buy for slot, buy in purchases.items()}
        if trades or purchases or _uses(draft, energy):
            hint, badge = _("Pick these cards to spend them."), f"+{points}" * trades
            draft.spots[name] = Control(hint, select=(f"cards:{energy}",), badge=badge)
        draft.why_not[name] = _too_few(draft, energy, slots)
    for slot, power in enumerate(draft.player["powers"]):
        if power:
            _power(draft, draft.own(f"slot-{slot}"), power)


def _too_few(draft: Draft, energy: str, slots: dict[int, int]) -> str:
    if not slots:
        reason = _("Your power slots are full.")
    elif not powers.draws(draft.state, draft.seat, ENERGIES.index(energy), min(slots)):
        reason = _("No {energy} power is left.", energy=title(energy))
    else:
        reason = _(
            "Your cheapest open slot takes {n}.",
            n=modifiers.slot_cost(draft.state, draft.seat, min(slots)),
        )
    return sentences(_("A set takes {n}.", n=draft.limits["set_size"]), reason)


def _power(draft: Draft, name: str, power: str) -> None:
    if f"use {power}" in draft.legal:
        draft.spots[name] = _use(draft, power, *_payments(draft, power))
    elif draft.labels.rules.script.named[f"power {power}"].lasts:
        draft.why_not[name] = _("It acts by itself.")
    else:
        draft.why_not[name] = _("You cannot pay for it, or it has nothing more to give this turn.")


def picked(draft: Draft, energy: str) -> bool:
    """Cards that are picked light what they can pay for."""
    if not draft.player["hand"].get(energy):
        return False
    spots, limits = _purchases(draft, energy), draft.limits
    uses = _uses(draft, energy)
    trades = f"trade {energy}" in draft.legal
    if not (spots or uses or trades):
        return False
    draft.focus(draft.own(f"hand-{energy}"))
    draft.spots |= {draft.own(f"slot-{slot}"): way for slot, way in (spots | uses).items()}
    deal = {
        "cards": cards({energy: limits["set_size"]}),
        "points": amount("point", limits["set_points"]),
    }
    if spots and uses:
        draft.text = _(
            "Pick a slot to buy a {energy} power, or a power to use.", energy=title(energy)
        )
    elif spots:
        draft.text = _("Pick a slot for a {energy} power.", energy=title(energy))
    elif uses:
        draft.text = _("Pick the power that {card} pays for.", card=cards({energy: 1}))
    else:
        draft.text = _("Trade {cards} for {points}?", **deal)
    if trades:
        trade = draft.play(_("Trade {cards} for {points}.", **deal), f"trade {energy}")
        draft.button(_("Trade for {points}", points=deal["points"]), trade, primary=True)
    draft.cancel()
    return True


def pay(draft: Draft, left: int) -> None:
    """The cards of any energy that a power costs."""
    draft.text = _("Pay {n:a card|# cards} for the power.", n=left)
    for energy, action in draft.offered("pay").items():
        hint = _("Pay {cards}.", cards=cards({energy: 1}))
        draft.spots[draft.own(f"hand-{energy}")] = draft.begin(hint, action)
    show_subject(draft)


def discard(draft: Draft, left: int) -> None:
    """The hand limit."""
    limit = draft.limits["hand_limit"]
    draft.text = _("The hand limit is {limit}. Discard {n:a card|# cards}.", limit=limit, n=left)
    for energy, action in draft.offered("discard").items():
        hint = _("Discard {cards}.", cards=cards({energy: 1}))
        draft.spots[draft.own(f"hand-{energy}")] = draft.play(hint, action)


def keep(draft: Draft) -> None:
    """The others go under the deck as drawn, unless the player asks to order them."""
    drawn = list(filter(None, draft.view["offer"]))
    rest: tuple[str, ...] = ()
    draft.text = _("Keep one power. The rest go under the deck.")
    if len(drawn) > 2 and ORDERING in draft.picked:
        draft.text = _("Keep one power. Then put the others in order.")
        draft.cancel(_("Leave as drawn"))
    elif len(drawn) > 2:
        rest = ("bury the rest",)
        hint = _("After keeping one, choose the order in which the others go under the deck.")
        draft.button(_("Order the rest"), draft.select(hint, [ORDERING]))
    for position, power in enumerate(drawn):
        hint = _("Keep {power}.", power=draft.labels.power(power))
        draft.spots[f"offer-{position}"] = draft.play(hint, f"keep {power}", *rest)


def bury(draft: Draft) -> None:
    """The order of the powers that were not kept."""
    draft.text = _("Which power goes under the deck next? The last lies lowest.")
    for position, power in enumerate(filter(None, draft.view["offer"])):
        hint = _("Put {power} under the deck.", power=draft.labels.power(power))
        draft.spots[f"offer-{position}"] = draft.play(hint, f"bury {power}")
    everything = draft.play(_("Put them all under the deck as drawn."), "bury the rest")
    draft.button(_("Leave as drawn"), everything, primary=True)


def option(draft: Draft, effect: str) -> None:
    """One part of an effect's `or`."""
    draft.text = _("Choose one.")
    for number, action in draft.offered("option").items():
        part = f"{effect}/{int(number) - 1}"
        control = draft.begin(draft.labels.text(part), action)
        draft.add_choice(capital(draft.labels.phrase(part)), control)
    if "decline" in draft.legal:
        _go_on(draft, effect)


def offer(draft: Draft, effect: str) -> None:
    """An effect's `may`."""
    if "accept" not in draft.legal:
        _go_on(draft, effect)
        return
    draft.text = _("You may {effect}.", effect=draft.labels.phrase(effect))
    draft.button(_("Do it"), draft.begin(draft.labels.text(effect), "accept"), primary=True)
    draft.button(_("Decline"), draft.play(_("Go on without it."), "decline"))


def _go_on(draft: Draft, effect: str) -> None:
    """Asked only so that rivals learn nothing about the hand."""
    draft.text = _("You cannot {effect}.", effect=draft.labels.phrase(effect))
    draft.button(_("Go on"), draft.play(_("Go on without it."), "decline"), primary=True)

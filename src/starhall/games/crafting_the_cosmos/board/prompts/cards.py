"""Energy cards and powers."""

from starhall.draw.prompt import Button, Control
from starhall.draw.words import capital, listed, plural
from starhall.games.crafting_the_cosmos.board.labels import energy_cards
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft
from starhall.games.crafting_the_cosmos.board.prompts.picking import show_subject
from starhall.games.crafting_the_cosmos.rules import powers
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, NONE

ORDERING = "order"


def _open_slots(draft: Draft) -> dict[int, int]:
    """The slot that each price would fill."""
    prices = draft.labels.rules.prices
    slots = {price: powers.open_slot(draft.state, draft.seat, price) for price in prices}
    return {price: slot for price, slot in slots.items() if slot != NONE}


def _purchases(draft: Draft) -> list[tuple[str, int]]:
    return [(each.split()[0], int(each.split()[1])) for each in draft.arguments("buy")]


def _buy(draft: Draft, energy: str, price: int) -> Control:
    number = powers.draws(draft.state, ENERGIES.index(energy), price)
    drawn = plural(number, f"{capital(energy)} power")
    says = f"Pay {energy_cards(energy, price)}, draw {drawn} and keep one. This cannot be undone"
    return draft.play(says, f"buy {energy} {price}")


def offer_uses(draft: Draft) -> None:
    """The hand, the empty slots and the powers, while nothing is picked."""
    cards, purchases = draft.labels.pack.cards, _purchases(draft)
    for energy in draft.labels.energies:
        uses = ["buy a power"] if any(each == energy for each, _ in purchases) else []
        trades = f"trade {energy}" in draft.legal
        if trades:
            uses.append(f"trade {cards.set_size} for {cards.set_points} points")
        name = draft.own(f"hand-{energy}")
        if uses:
            says, badge = capital(listed(uses, "or")), f"+{cards.set_points}" if trades else ""
            draft.spots[name] = Control(says, select=(f"cards:{energy}",), badge=badge)
        draft.why_not[name] = _too_few(draft, energy)
    slots = _open_slots(draft)
    for slot, power in enumerate(draft.player["powers"]):
        name, price = draft.own(f"slot-{slot}"), cards.power_slots[slot]
        if power is not None:
            _power(draft, name, power)
        elif slots[price] != slot:
            draft.why_not[name] = "Slots of one price fill from the left."
        elif any(each == price for _, each in purchases):
            says = f"Buy a power for {price} matching cards"
            draft.spots[name] = Control(says, select=(f"price:{price}",))
        else:
            draft.why_not[name] = (
                f"It takes {price} matching cards, and a power left in their deck."
            )


def _too_few(draft: Draft, energy: str) -> str:
    slots, reasons = _open_slots(draft), [f"A set takes {draft.labels.pack.cards.set_size}."]
    if not slots:
        reasons.append("Your power slots are full.")
    elif not powers.draws(draft.state, ENERGIES.index(energy), min(slots)):
        reasons.append(f"No {capital(energy)} power is left.")
    else:
        reasons.append(f"Your cheapest open slot takes {min(slots)}.")
    return " ".join(reasons)


def _power(draft: Draft, name: str, power: str) -> None:
    if f"use {power}" in draft.legal:
        draft.spots[name] = draft.begin(f"Use {draft.labels.power(power)}", f"use {power}")
    elif draft.labels.rules.script.named[f"power {power}"].lasts:
        draft.why_not[name] = "It acts by itself."
    else:
        draft.why_not[name] = "You cannot pay for it now, or it has nothing more to give this turn."


def picked(draft: Draft) -> bool:
    """Cards that are picked light the slots that they can fill, and a slot lights the cards."""
    energy, price, slots = draft.chosen("cards"), draft.chosen("price"), _open_slots(draft)
    buys = [each for each in _purchases(draft) if each[0] == energy or str(each[1]) == price]
    trades = f"trade {energy}" in draft.legal
    if not buys and not trades:
        return False
    by_cards = trades or buys[0][0] == energy
    subject = draft.own(f"hand-{energy}" if by_cards else f"slot-{slots[buys[0][1]]}")
    draft.spots, draft.why_not = {subject: Control("Put it back")}, {}
    draft.selected.append(subject)
    for kind, cost in buys:
        name = f"slot-{slots[cost]}" if by_cards else f"hand-{kind}"
        draft.spots[draft.own(name)] = _buy(draft, kind, cost)
    uses = [f"pick a slot for a {capital(energy)} power"] if buys else []
    if trades:
        cards = draft.labels.pack.cards
        deal = f"{energy_cards(energy, cards.set_size)} for {cards.set_points} points"
        label = f"Trade {cards.set_size} for {cards.set_points} points"
        draft.button(label, draft.play(f"Discard {deal}", f"trade {energy}"), primary=True)
        uses.append(f"trade {deal}")
    draft.text = (
        f"{listed(uses, 'or')}."
        if by_cards
        else f"pick the {price} matching cards that pay. The power comes from their deck."
    )
    draft.cancel()
    return True


def pay(draft: Draft, left: int) -> None:
    """The cards of any energy that a power costs."""
    draft.text = f"pay {plural(left, 'card')} from your hand for the power."
    for energy in draft.arguments("pay"):
        control = draft.begin(f"Pay {energy_cards(energy, 1)}", f"pay {energy}")
        draft.spots[draft.own(f"hand-{energy}")] = control
    show_subject(draft)


def discard(draft: Draft, left: int) -> None:
    """The hand limit."""
    limit = draft.labels.pack.cards.hand_limit
    draft.text = f"discard {plural(left, 'card')}. You may keep {limit}."
    for energy in draft.arguments("discard"):
        control = draft.play(f"Discard {energy_cards(energy, 1)}", f"discard {energy}")
        draft.spots[draft.own(f"hand-{energy}")] = control


def keep(draft: Draft) -> None:
    """The others go under the deck as drawn, unless the player asks to order them."""
    drawn = list(filter(None, draft.view["offer"]))
    can_order, ordering = len(drawn) > 2, ORDERING in draft.picked
    rest = ("bury the rest",) if can_order and not ordering else ()
    then = "You then order the others." if can_order and ordering else "The rest go under the deck."
    draft.text = f"keep one power. {then}"
    for position, power in enumerate(drawn):
        says = f"Keep {draft.labels.power(power)}"
        draft.spots[f"offer-{position}"] = draft.play(says, f"keep {power}", *rest)
    if can_order and not ordering:
        says = "After keeping one, choose the order in which the others go under the deck"
        draft.button("Order the rest myself", draft.select(says, [ORDERING]))
    elif can_order:
        draft.cancel("Leave them as drawn")


def bury(draft: Draft) -> None:
    """The order of the powers that were not kept."""
    draft.text = "pick the next power to go under the deck. The last lies lowest."
    for position, power in enumerate(filter(None, draft.view["offer"])):
        says = f"Put {draft.labels.power(power)} under the deck"
        draft.spots[f"offer-{position}"] = draft.play(says, f"bury {power}")
    draft.button("All as drawn", draft.play("Put them all under the deck", "bury the rest"), True)


def option(draft: Draft, effect: str) -> None:
    """One part of an effect's `or`."""
    draft.text = "choose one."
    for number in draft.arguments("option"):
        says = capital(draft.labels.phrase(f"{effect}/{int(number) - 1}"))
        draft.choices.append(Button(says, draft.begin(says, f"option {number}")))


def offer(draft: Draft, effect: str) -> None:
    """An effect's `may`."""
    phrase = draft.labels.phrase(effect)
    draft.text = f"you may {phrase}."
    draft.button("Do it", draft.begin(capital(phrase), "accept"), primary=True)
    draft.button("Decline", draft.play("Go on without it", "decline"))

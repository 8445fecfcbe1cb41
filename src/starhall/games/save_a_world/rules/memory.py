"""What a later part of a turn can refer to: "that project", "the excess", "what you paid".

All of it is public. It is kept for each player, and only in packs whose lines ask for it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.lists import replaced
from starhall.games.save_a_world.rules import names, triggers

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

# These four slots hold one more than the thing's number, so that 0 means none.
PROJECT: Final = 0
RIVAL: Final = 1
LOCATION: Final = 2
"""Of the turn's last placement, whoever made it. Only the first player's slot is used."""
BUYING: Final = 3
EXCESS: Final = 4
EXTRA_TAGS: Final = 5
PEEKED: Final = 6
"""By cube."""
TIMES: Final = 10
"""By the code of a trigger that every pack has."""
PAID: Final = 22
"""By purchase, and then by resource."""
RESOURCE: Final = 52
"""The one named, by anyone. Only the first player's slot is used."""
GAINED: Final = 53
WORLD: Final = 54
DISCOUNTED: Final = 55
CASHED_FOR: Final = 56
"""These five name a thing too, the last two a source."""
DISCOUNT: Final = 57
POWER: Final = 58
BOOSTS: Final = 59
OVERTAKES: Final = 60
STEPS: Final = 61
LAST_STEPS: Final = 64
"""Both by project."""
CASHED: Final = 67
WORK_CARDS: Final = 70
"""Both by kind of card: those discarded for tags, and those of them that the last work used."""
SLOTS: Final = 73


def get(state: WorldState, seat: int, slot: int) -> int:
    """What a slot holds."""
    return state.memory[seat * SLOTS + slot] if state.memory else 0


def put(state: WorldState, seat: int, slot: int, value: int) -> None:
    """Fill a slot."""
    if state.rules.remembers and value != get(state, seat, slot):
        state.memory = state.memory or [0] * (SLOTS * len(state.players))
        state.memory[seat * SLOTS + slot] = value


def add(state: WorldState, seat: int, slot: int, amount: int) -> None:
    """Add to a slot."""
    put(state, seat, slot, get(state, seat, slot) + amount)


def in_round(state: WorldState, seat: int, slot: int) -> int:
    """What `tally` has added to a slot since the Round Start."""
    return state.tallies[seat * SLOTS + slot] if state.tallies else 0


def tally(state: WorldState, seat: int, slot: int, amount: int) -> None:
    """Add to a slot, for both the turn and the round."""
    if state.rules.remembers:
        add(state, seat, slot, amount)
        state.tallies = state.tallies or [0] * (SLOTS * len(state.players))
        state.tallies[seat * SLOTS + slot] += amount


def named(state: WorldState, seat: int, slot: int) -> int:
    """The thing that a slot names, or `NONE`."""
    return get(state, seat, slot) - 1


def name(state: WorldState, seat: int, slot: int, thing: int) -> None:
    """Make a slot name a thing."""
    put(state, seat, slot, thing + 1)


def witness(state: WorldState, seat: int, trigger: triggers.Trigger, value: int) -> None:
    """Keep what the answers to a happening may ask about."""
    if trigger.code < PAID - TIMES:
        tally(state, seat, TIMES + trigger.code, 1)
    rivals = state.rivals_of(seat) if state.script.is_watched(trigger) else []
    for rival in rivals:
        name(state, rival, RIVAL, seat)
    if "{project" in trigger.pattern:
        for each in [seat, *rivals]:
            name(state, each, PROJECT, value)


def paid_slot(purchase: int, resource: int) -> int:
    """Where it is kept how much of a resource paid for a purchase."""
    return PAID + purchase * len(names.RESOURCES) + resource


def begin_purchase(state: WorldState, seat: int, purchase: int) -> None:
    """The payments that follow are for a purchase of this kind, or with `NONE` for an effect."""
    name(state, seat, BUYING, purchase)
    for resource in range(0 if purchase == names.NONE else len(names.RESOURCES)):
        put(state, seat, paid_slot(purchase, resource), 0)


def pay(state: WorldState, seat: int, resource: int, amount: int) -> None:
    """Count a payment towards the purchase that is being made."""
    purchase = named(state, seat, BUYING)
    if purchase != names.NONE:
        add(state, seat, paid_slot(purchase, resource), amount)
    if purchase == names.FOR_CARD and get(state, seat, TIMES + triggers.BOUGHT.code) == 1:
        add(state, seat, paid_slot(names.FOR_FIRST_CARD, resource), amount)


def discount(state: WorldState, seat: int, source: int) -> int:
    """What an effect has taken off its own next purchase."""
    return get(state, seat, DISCOUNT) if named(state, seat, DISCOUNTED) == source else 0


def cash(state: WorldState, seat: int, kind: int, source: int) -> None:
    """Count a card that was discarded for its tags."""
    if named(state, seat, CASHED_FOR) != source:
        name(state, seat, CASHED_FOR, source)
        for each in range(len(names.CARD_KINDS)):
            put(state, seat, CASHED + each, 0)
    add(state, seat, CASHED + kind, 1)


def work(state: WorldState, seat: int, project: int, steps: int, source: int) -> None:
    """Count steps of work, and the cards that powered them."""
    tally(state, seat, STEPS + project, steps)
    put(state, seat, LAST_STEPS + project, steps)
    is_powered = named(state, seat, CASHED_FOR) == source
    for kind in range(len(names.CARD_KINDS)):
        put(state, seat, WORK_CARDS + kind, get(state, seat, CASHED + kind) if is_powered else 0)
    name(state, seat, CASHED_FOR, names.NONE)


def start_round(state: WorldState) -> None:
    """Forget the round's tallies, and add to the stores of the open locations."""
    state.tallies = []
    for location in state.open:
        if location.number in state.rules.storing:
            stores = state.stores or [0] * len(state.rules.locations)
            state.stores = replaced(stores, location.number, stores[location.number] + 1)

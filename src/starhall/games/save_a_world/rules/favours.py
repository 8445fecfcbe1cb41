"""What an effect lets a player do, beyond gains: use a location, take a Reward, draw a card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.running import Resolve, Use
from starhall.effects.script import Node
from starhall.engine.lists import without
from starhall.engine.piles import Card
from starhall.games.save_a_world.rules import (
    bag,
    boosts,
    events,
    gains,
    landers,
    market,
    memory,
    names,
    payments,
    projects,
    triggers,
)
from starhall.games.save_a_world.rules.choosing import Target, select
from starhall.games.save_a_world.rules.holdings import DISCARDED, Cards
from starhall.games.save_a_world.rules.names import NONE

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

RIVALS: Final = 0
OWN: Final = 1
EMPTY: Final = 2
"""Whose lander stands in a location, or whose discards hold a card."""
PLACES: Final = 100
"""More than a player has landers."""


def may_repeat(state: WorldState, seat: int) -> bool:
    """Whether the player has a repeat left this round. Repeats could lead to each other."""
    return state.uses_left(seat, state.rules.repeat_limit, NONE) > 0


def _count_repeat(state: WorldState, seat: int) -> None:
    state.uses = [*state.uses, Use(seat, state.rules.repeat_limit, NONE)]


def replay(state: WorldState, seat: int, face: int) -> None:
    """Use the effect of an Action card, or what follows a Boost's first condition."""
    design = state.rules.designs[face]
    is_boost = design.kind == names.BOOST
    _use(state, seat, design.source, design.whens[0].parts[1] if is_boost else design.effect)


def _use(state: WorldState, seat: int, source: int, effect: Node) -> None:
    _count_repeat(state, seat)
    if state.listener:
        events.USED.emit(state, seat, {"component": list(state.rules.sources[source])})
    state.push(Resolve(seat, effect.number, source, 1))


class Locations(Target):
    """The effect of an open location, used without a lander."""

    def label(self, state: WorldState, value: int) -> str:
        return state.rules.location_keys[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        if not may_repeat(state, seat):
            return []
        theirs = [each for p in state.players if p.seat != seat for each in p.placed]
        own, found = state.players[seat].placed, []
        for location in state.open:
            number = location.number
            fits = [
                number in theirs,
                number in own,
                not location.bit & state.taken,
                True,
                number in own and location.border == names.STAY,
                number in theirs and location.world == names.PLANET,
                number in theirs and location.world == names.MOON,
            ][group]
            if fits and number != source and not landers.is_closed(state, seat, location):
                found.append(number)
        return found

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        _use(state, seat, value, state.rules.lines[value])


@final
class Placements(Locations):
    """One more lander, placed by the usual rules."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        actions = landers.place_actions(state, seat) if may_repeat(state, seat) else []
        numbers = [state.rules.do.place.first(action) for action in actions]
        locations = state.rules.locations
        return [n for n in numbers if group in (names.ANY_WORLD, locations[n].world)]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        _count_repeat(state, seat)
        landers.place(state, seat, state.rules.do.place.of(value))


@final
class Replayed(Cards):
    """The effect of an Action card among the player's own discards, or their rivals'."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        designs = state.rules.designs
        piles = [p.discards for p in state.players if (p.seat == seat) == (group == OWN)]
        faces = [face for pile in piles for face in pile] if may_repeat(state, seat) else []
        return [f for f in faces if designs[f].kind == names.ACTION and designs[f].source != source]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        replay(state, seat, value)


@final
class Played(Cards):
    """An Action card from the hand, at no cost."""

    def faces(self, state: WorldState, seat: int) -> list[int]:
        return DISCARDED.faces(state, seat)

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        boosts.play_action(state, seat, value)


@final
class Retrieved(Cards):
    """A card other than the one that has this effect goes from the discards to the hand."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        designs = state.rules.designs
        faces = state.players[seat].discards if may_repeat(state, seat) else []
        others = [face for face in faces if designs[face].source != source]
        return [face for face in others if names.covers(group, designs[face].kind)]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        _count_repeat(state, seat)
        player = state.players[seat]
        player.discards = without(player.discards, value)
        player.hand.append(Card(value))
        if state.listener:
            facts = state.rules.designs[value].shown()
            events.RETRIEVED.emit(state, seat, facts, f"discards-{seat}", f"hand-{seat}")


@final
class Decks(Target):
    """The top card of a deck, taken face up."""

    def label(self, state: WorldState, value: int) -> str:
        return names.CARD_KINDS[value]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.decks[member].size() + len(state.dropped[member])

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        for _ in range(amount):
            market.draw(state, seat, value)


class Projects(Target):
    def __init__(self, name: str) -> None:
        super().__init__(name, len(names.PROJECTS))

    def label(self, state: WorldState, value: int) -> str:
        return names.PROJECTS[value]


@final
class FreeSteps(Projects):
    """Steps with their cubes, Leader bonuses and removals, but no price and no Reward."""

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.rules.tracks[member].length - state.players[seat].steps[member]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        if projects.advance_freely(state, seat, value, amount, source):
            boosts.note(state, seat, triggers.SCORED, 0, source)


@final
class PaidSteps(Projects):
    """One step of work, at its price but with no Reward."""

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return projects.reach(state, seat, member, member, 1, NONE)

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        cost = projects.price(state, seat, value, 1, source)
        memory.work(state, seat, value, 1, source)
        boosts.note(state, seat, triggers.WORKED, value, source)
        FREE_STEPS.act(state, seat, value, 1, source)
        payments.charge(
            state, seat, state.rules.tracks[value].resource, cost, source, names.FOR_WORK
        )


@final
class Rewards(Projects):
    def held(self, state: WorldState, seat: int, member: int) -> int:
        return int(may_repeat(state, seat))

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        _count_repeat(state, seat)
        projects.reward(state, seat, value)


@final
class MeterSpots(Projects):
    """Cubes from the supply go straight onto their meter."""

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.holes(member)

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        for _ in range(amount):
            bag.meter(state, value, "supply")


@final
class Restocked(Target):
    """A marker rises to its baseline, as at Round Start."""

    def label(self, state: WorldState, value: int) -> str:
        return names.RESOURCES[value]

    def members(self, group: int) -> list[int]:
        return list(range(names.BASICS)) if group == names.BASIC else [group]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        player = state.players[seat]
        return player.baselines[member] - player.stock[member]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        gains.gain(state, seat, value, self.held(state, seat, value), source)


@final
class Swapped(Target):
    """Two basic markers change places. The group is `BASIC`, and then the first one chosen."""

    def label(self, state: WorldState, value: int) -> str:
        return names.RESOURCES[value % names.BASICS]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        stock, basics = state.players[seat].stock, range(names.BASICS)
        if group == names.BASIC:
            return [each for each in basics if stock[each] > min(stock[: names.BASICS])]
        return [(group + 1) * names.BASICS + each for each in basics if stock[each] < stock[group]]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        if value < names.BASICS:
            select(state, seat, self, value, 1, source)
            return
        stock, high, low = (
            state.players[seat].stock,
            value // names.BASICS - 1,
            value % names.BASICS,
        )
        stock[high], stock[low] = stock[low], stock[high]
        if state.listener:
            swapped = [names.RESOURCES[high], names.RESOURCES[low]]
            events.SWAPPED.emit(state, seat, {"resources": swapped})


@final
class Zones(Target):
    """Each lander's world. A group is `PLACES` for each left on Alarria, and 1 on Fortuna."""

    def label(self, state: WorldState, value: int) -> str:
        return names.WORLDS[value % 2]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        ready = state.players[seat].ready[names.PLANET if group >= PLACES else names.MOON]
        return [group * 2, group * 2 + 1] if group and ready else []

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        group, world = value // 2, value % 2
        if world != (names.PLANET if group >= PLACES else names.MOON):
            landers.cross(state, seat, world)
        select(state, seat, self, group - (PLACES if group >= PLACES else 1), 1, source)


def regroup(state: WorldState, seat: int, source: int) -> None:
    """Ask where each ready lander is to stand."""
    ready = state.players[seat].ready
    select(state, seat, ZONES, ready[names.PLANET] * PLACES + ready[names.MOON], 1, source)


ZONES: Final[Zones] = Zones("regroup", 0)
LOCATIONS: Final[Locations] = Locations("use", 0)
PLACEMENTS: Final[Placements] = Placements("place", 0)
REPLAYED: Final[Replayed] = Replayed("replay")
PLAYED: Final[Played] = Played("play")
RETRIEVED: Final[Retrieved] = Retrieved("retrieve")
DECKS: Final[Decks] = Decks("draw", len(names.CARD_KINDS))
FREE_STEPS: Final[FreeSteps] = FreeSteps("advance")
PAID_STEPS: Final[PaidSteps] = PaidSteps("toil")
REWARDS: Final[Rewards] = Rewards("reward")
METER_SPOTS: Final[MeterSpots] = MeterSpots("fill")
RESTOCKED: Final[Restocked] = Restocked("restock", len(names.RESOURCES))
SWAPPED: Final[Swapped] = Swapped("swap", 0)

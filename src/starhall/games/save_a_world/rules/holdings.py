"""What a player can lose, pay or hand over, and the cubes that they can take away."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.engine.lists import without
from starhall.engine.piles import Card, take_card
from starhall.games.save_a_world.rules import (
    bag,
    debts,
    events,
    gains,
    memory,
    names,
    projects,
    triggers,
)
from starhall.games.save_a_world.rules.boosts import discard, happen, note
from starhall.games.save_a_world.rules.choosing import Select, Target
from starhall.games.save_a_world.rules.names import NONE

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


class Holding(Target):
    """Something on a player's mat, or their place on a track."""

    def __init__(self, name: str, labels: list[str]) -> None:
        super().__init__(name, len(labels))
        self.labels = labels

    def label(self, state: WorldState, value: int) -> str:
        return self.labels[value]

    def reduce(self, state: WorldState, seat: int, value: int, amount: int) -> None:
        """Take so many away, and do nothing else."""
        raise NotImplementedError

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        self.reduce(state, seat, value, amount)
        if state.listener:
            facts = events.Lost(holding=self.name, what=self.labels[value], amount=amount)
            if source != NONE:
                facts["cause"] = list(state.rules.sources[source])
            events.LOST.emit(state, seat, facts, state.mat(seat), "supply")
        if self is RESOURCES:
            happen(state, seat, triggers.LOST, value, source)


@final
class Markers(Holding):
    """Resources, or their baselines. The group is the basic ones."""

    def track(self, state: WorldState, seat: int) -> list[int]:
        """The player's own list of these markers."""
        player = state.players[seat]
        return player.stock if self is RESOURCES else player.baselines

    def members(self, group: int) -> list[int]:
        return list(range(names.BASICS)) if group == names.BASIC else [group]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return self.track(state, seat)[member]

    def reduce(self, state: WorldState, seat: int, value: int, amount: int) -> None:
        self.track(state, seat)[value] -= amount

    def give(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        gains.gain(state, seat, value, amount, source)


@final
class Tokens(Holding):
    """A token that is lost is a spent one if there is one. An exhausted one is only flipped."""

    def members(self, group: int) -> list[int]:
        return [tag for tag in range(len(names.TAGS)) if names.in_tag_group(group, tag)]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        player = state.players[seat]
        return player.tokens(member) if self is TOKENS else player.active[member]

    def reduce(self, state: WorldState, seat: int, value: int, amount: int) -> None:
        player = state.players[seat]
        spent = min(amount, player.spent[value]) if self is TOKENS else 0
        player.active[value] -= amount - spent
        player.spent[value] += -spent if self is TOKENS else amount

    def give(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        gains.take_tokens(state, seat, value, amount, source)


@final
class Points(Holding):
    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.players[seat].vp()

    def reduce(self, state: WorldState, seat: int, value: int, amount: int) -> None:
        state.players[seat].effect_vp -= amount

    def give(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        gains.score(state, seat, amount, source)


@final
class Steps(Holding):
    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.players[seat].steps[member]

    def reduce(self, state: WorldState, seat: int, value: int, amount: int) -> None:
        projects.shift(state, seat, value, -amount)
        memory.name(state, seat, memory.PROJECT, value)


@final
class BagCubes(Target):
    """An Asteroid cube goes back to the supply, and a project's leaves the game."""

    def label(self, state: WorldState, value: int) -> str:
        return names.CUBES[value]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.bag[member]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        state.add_to_bag(value, -amount)
        for _ in range(0 if value == names.ASTEROID else amount):
            bag.set_aside(state, value)
        if state.listener:
            facts = events.Cubes(cube=names.CUBES[value], count=amount)
            events.UNBAGGED.emit(state, seat, facts, "bag", "supply")


@final
class MeterCubes(Target):
    """The rightmost cubes of a meter leave the game."""

    def label(self, state: WorldState, value: int) -> str:
        return names.PROJECTS[value]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.filled(member)

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        for _ in range(amount):
            state.set_spot(value, state.filled(value) - 1, NONE)
            bag.set_aside(state, value)
        if state.listener:
            facts = events.Cubes(cube=names.PROJECTS[value], count=amount)
            events.UNMETERED.emit(state, seat, facts, f"meter-{facts['cube']}", "supply")


class Cards(Target):
    """Cards that a player owns. A group is a kind of card, and a value is one card."""

    def __init__(self, name: str) -> None:
        super().__init__(name, 0)

    def faces(self, state: WorldState, seat: int) -> list[int]:
        """The cards of all kinds among which the choice is made."""
        return state.players[seat].cards()

    def label(self, state: WorldState, value: int) -> str:
        return state.rules.designs[value].key

    def members(self, group: int) -> list[int]:
        return [kind for kind in range(len(names.CARD_KINDS)) if names.covers(group, kind)]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return len(self.options(state, seat, member, NONE))

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        designs = state.rules.designs
        return [f for f in self.faces(state, seat) if names.covers(group, designs[f].kind)]


@final
class Trashed(Cards):
    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        trash(state, seat, value, source)


@final
class Discarded(Cards):
    def faces(self, state: WorldState, seat: int) -> list[int]:
        return [card.face for card in state.players[seat].hand if card.face not in state.fresh]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        discard(state, seat, value)
        if state.listener:
            facts = state.rules.designs[value].shown()
            events.SHED.emit(state, seat, facts, f"hand-{seat}", f"discards-{seat}")
        happen(state, seat, triggers.DISCARDED, state.rules.designs[value].kind, source)


@final
class Paid(Cards):
    """Cards discarded as a cost, which must leave enough in the hand for the rest of the price."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        faces = DISCARDED.options(state, seat, group, source)
        owed, asked = debts.pending(state), state.pending[-1]
        if not owed or not isinstance(asked, Select):
            return faces
        owed.append(debts.Debt(group, asked.amount - 1, True))
        return [face for face in faces if _can_spare(state, seat, face, owed)]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        DISCARDED.act(state, seat, value, amount, source)


@final
class Given(Cards):
    """A card changes hands face up. Everyone has the Starter Boost, so that one stays."""

    def faces(self, state: WorldState, seat: int) -> list[int]:
        return [face for face in DISCARDED.faces(state, seat) if face != state.rules.starter_boost]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        take_card(state.players[seat].hand, value)

    def give(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        state.players[seat].hand.append(Card(value))
        if state.listener:
            facts = state.rules.designs[value].shown()
            events.RECEIVED.emit(state, seat, facts, "", f"hand-{seat}")


def _can_spare(state: WorldState, seat: int, face: int, owed: list[debts.Debt]) -> bool:
    means = debts.Means(state, seat)
    means.faces.remove(face)
    return means.covers(owed)


def trash(state: WorldState, seat: int, face: int, source: int) -> None:
    """A card leaves the game, from the hand or the discards, for all to see."""
    player = state.players[seat]
    was_discarded = face in player.discards
    if was_discarded:
        player.discards = without(player.discards, face)
    else:
        take_card(player.hand, face)
    if state.listener:
        facts, pile = state.rules.designs[face].shown(), "discards" if was_discarded else "hand"
        events.TRASHED.emit(state, seat, facts, f"{pile}-{seat}", "supply")
    state.trashed = [*state.trashed, face]
    note(state, seat, triggers.TRASHED, 0, source)


RESOURCES: Final[Markers] = Markers("resource", list(names.RESOURCES))
BASELINES: Final[Markers] = Markers("baseline", list(names.RESOURCES))
TOKENS: Final[Tokens] = Tokens("token", list(names.TAGS))
ACTIVE_TOKENS: Final[Tokens] = Tokens("active-token", list(names.TAGS))
POINTS: Final[Points] = Points("vp", ["vp"])
STEPS: Final[Steps] = Steps("step", list(names.PROJECTS))
BAG: Final[BagCubes] = BagCubes("bag", len(names.CUBES))
METERS: Final[MeterCubes] = MeterCubes("meter", len(names.PROJECTS))
TRASHED: Final[Trashed] = Trashed("trash")
DISCARDED: Final[Discarded] = Discarded("discard")
PAID: Final[Paid] = Paid("discard")
GIVEN: Final[Given] = Given("card")

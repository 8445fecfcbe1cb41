"""Gaining resources, baselines, tokens, VP and cubes. Wild gains go one pick at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, final

from starhall.engine.events import Kind
from starhall.games.save_a_world.rules import events, memory, names, triggers
from starhall.games.save_a_world.rules.boosts import OfferBoosts, happen, note
from starhall.games.save_a_world.rules.steps import Closing, Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

C = TypeVar("C", bound=events.Caused)


def gain(state: WorldState, seat: int, resource: int, amount: int, source: int) -> None:
    """Move a marker up. What passes the end of the track is wasted."""
    stock = state.players[seat].stock
    got = min(amount, state.rules.most_resources - stock[resource])
    stock[resource] += got
    if state.listener:
        facts = events.Gained(resource=names.RESOURCES[resource], amount=got, wasted=amount - got)
        emit_gain(state, events.GAINED, seat, facts, source)
    if got:
        if state.rules.has_extras:
            _note_amount(state, seat, resource, got, source)
        else:
            note(state, seat, triggers.GAINED, resource, source)
    if got < amount:
        memory.put(state, seat, memory.EXCESS, amount - got)
        happen(state, seat, triggers.WASTED, resource, source)


def _note_amount(state: WorldState, seat: int, resource: int, got: int, source: int) -> None:
    memory.name(state, seat, memory.GAINED, resource)
    note(state, seat, triggers.GAINED, resource, source)
    if resource < names.BASICS:
        happen(state, seat, triggers.WINDFALL, min(got, triggers.MOST_VALUES) - 1, source)


def raise_baseline(state: WorldState, seat: int, resource: int, amount: int, source: int) -> None:
    """Move a baseline up. The marker stays where it is."""
    baselines = state.players[seat].baselines
    got = min(amount, state.rules.most_resources - baselines[resource])
    baselines[resource] += got
    if state.listener:
        name, step = names.RESOURCES[resource], baselines[resource]
        facts = events.Raised(resource=name, amount=got, wasted=amount - got, baseline=step)
        emit_gain(state, events.RAISED, seat, facts, source)
    if got:
        note(state, seat, triggers.RAISED, resource, source)


def take_tokens(state: WorldState, seat: int, tag: int, amount: int, source: int) -> None:
    """Fill empty slots with active tokens. A spent token keeps its slot."""
    player = state.players[seat]
    got = max(min(amount, state.slots(seat, tag) - player.tokens(tag)), 0)
    player.active[tag] += got
    if state.listener:
        facts = events.Token(tag=names.TAGS[tag], amount=got, wasted=amount - got)
        emit_gain(state, events.TOKEN, seat, facts, source)
    if got:
        note(state, seat, triggers.TOOK_TOKEN, tag, source)


def refresh(state: WorldState, seat: int, tag: int, source: int) -> None:
    """Turn a spent token back."""
    player = state.players[seat]
    player.spent[tag] -= 1
    player.active[tag] += 1
    if state.listener:
        emit_gain(state, events.REFRESHED, seat, events.Tag(tag=names.TAGS[tag]), source)


def score(state: WorldState, seat: int, points: int, source: int) -> None:
    """Gain VP from an effect."""
    state.players[seat].effect_vp += points
    if state.listener:
        emit_gain(state, events.SCORED, seat, events.Scored(vp=points), source)
    note(state, seat, triggers.SCORED, 0, source)


def claim_badge(state: WorldState, seat: int, source: int) -> None:
    """Lead the next round."""
    holder = state.badge
    state.badge = seat
    if state.listener:
        events.BADGE.emit(state, seat, {"kept": seat == holder}, state.mat(holder), state.mat(seat))
    happen(state, seat, triggers.CLAIMED_BADGE, 0, source)


def add_cubes(state: WorldState, seat: int, cube: int, count: int, source: int) -> None:
    """Put cubes from the supply in the bag."""
    state.add_to_bag(cube, count)
    if state.listener:
        facts = events.Cubes(cube=names.CUBES[cube], count=count)
        events.BAGGED.emit(state, seat, facts, "supply", "bag")
    happen(state, seat, triggers.BAGGED, cube, source)


def emit_gain(state: WorldState, kind: Kind[C], seat: int, facts: C, source: int) -> None:
    """Something comes to a player's mat from the place of its `cause`, or from the supply."""
    origin = "supply"
    if source >= 0:
        cause, key = state.rules.sources[source]
        facts["cause"] = [cause, key]
        places = {"card": f"discards-{seat}", "upgrade": f"lab-{seat}", "simu": "simu"}
        origin = places.get(cause, f"location-{key}")
        if cause == "reward":
            origin = f"reward-{state.rules.pack.rewards[key].project}"
    kind.emit(state, seat, facts, origin, state.mat(seat))


def pick(state: WorldState, decision: Detail) -> None:
    """Begin a wild gain. All of its picks are one action."""
    if decision.amount > 1:
        state.push(ClosePicks(decision.seat))
    state.push(decision)


def with_room(state: WorldState, track: list[int]) -> list[int]:
    """The basic resources whose marker, or baseline, can still rise."""
    return [each for each in range(names.BASICS) if track[each] < state.rules.most_resources]


def with_slots(state: WorldState, seat: int, group: int) -> list[int]:
    """The tags of a group for which the mat has an empty slot."""
    player = state.players[seat]
    return [
        tag
        for tag in range(len(names.TAGS))
        if names.in_tag_group(group, tag) and player.tokens(tag) < state.slots(seat, tag)
    ]


@final
class ClosePicks(Closing):
    """The last pick of a wild gain is made."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: WorldState) -> None:
        if state.occurred:
            state.push(OfferBoosts(self.seat))


@final
class PickResource(Detail):
    """Which basic resource?"""

    def actions(self, state: WorldState) -> list[int]:
        family = state.rules.do.gain
        return [family.of(each) for each in with_room(state, state.players[self.seat].stock)]

    def apply(self, state: WorldState, action: int) -> None:
        if self.amount > 1:
            state.push(PickResource(self.seat, self.what, self.amount - 1, self.source))
        gain(state, self.seat, state.rules.do.gain.first(action), 1, self.source)


@final
class PickBaseline(Detail):
    """Which basic baseline?"""

    def actions(self, state: WorldState) -> list[int]:
        family = state.rules.do.lift
        return [family.of(each) for each in with_room(state, state.players[self.seat].baselines)]

    def apply(self, state: WorldState, action: int) -> None:
        if self.amount > 1:
            state.push(PickBaseline(self.seat, self.what, self.amount - 1, self.source))
        raise_baseline(state, self.seat, state.rules.do.lift.first(action), 1, self.source)


@final
class PickToken(Detail):
    """Which token of the group `what`?"""

    def actions(self, state: WorldState) -> list[int]:
        return [state.rules.do.token.of(tag) for tag in with_slots(state, self.seat, self.what)]

    def apply(self, state: WorldState, action: int) -> None:
        if self.amount > 1:
            state.push(PickToken(self.seat, self.what, self.amount - 1, self.source))
        take_tokens(state, self.seat, state.rules.do.token.first(action), 1, self.source)


@final
class PickRefresh(Detail):
    """Which spent token turns back?"""

    def actions(self, state: WorldState) -> list[int]:
        spent = state.players[self.seat].spent
        return [state.rules.do.refresh.of(tag) for tag in range(len(spent)) if spent[tag]]

    def apply(self, state: WorldState, action: int) -> None:
        if self.amount > 1:
            state.push(PickRefresh(self.seat, self.what, self.amount - 1, self.source))
        refresh(state, self.seat, state.rules.do.refresh.first(action), self.source)


@final
class PickCubes(Detail):
    """Which one project gets all of the cubes?"""

    def actions(self, state: WorldState) -> list[int]:
        return [state.rules.do.cube.of(project) for project in range(len(names.PROJECTS))]

    def apply(self, state: WorldState, action: int) -> None:
        add_cubes(state, self.seat, state.rules.do.cube.first(action), self.amount, self.source)

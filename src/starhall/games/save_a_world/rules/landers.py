"""Moving landers: into locations, between the worlds and back to a ready zone."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.running import Resolve
from starhall.engine.lists import without
from starhall.games.save_a_world.rules import events, marks, memory, names, triggers
from starhall.games.save_a_world.rules.boosts import happen, note
from starhall.games.save_a_world.rules.names import Refusal
from starhall.games.save_a_world.rules.parts import Location
from starhall.games.save_a_world.rules.steps import Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def obstacles(state: WorldState, seat: int) -> int:
    """A bit for each location whose landers are in this player's way."""
    rules = state.rules
    if not state.modifier(seat, triggers.SHARING):
        return state.taken
    taken = 0 if rules.accelerated == names.NONE else state.taken & 1 << rules.accelerated
    for location in state.players[seat].placed:
        taken |= rules.locations[location].bit
    return taken


def is_closed(state: WorldState, seat: int, location: Location) -> bool:
    """Whether the location's own rule keeps this player out."""
    return state.modifier_at(seat, triggers.CLOSED, location.number) > 0


def is_reserved(state: WorldState, seat: int, location: Location) -> bool:
    """Whether a rival keeps the location for themselves."""
    return marks.holder(state, location.number) not in (seat, names.NONE)


def _shunned(state: WorldState, seat: int, world: int) -> list[int]:
    locations = state.rules.locations
    return [n for n in marks.things(state, marks.SHUNNED, seat) if locations[n].world == world]


def is_shunned(state: WorldState, seat: int, location: Location) -> bool:
    """Whether each lander that is ready on that world has been recalled from the site for good."""
    if not state.marks:
        return False
    sites = [state.rules.locations[n].site for n in _shunned(state, seat, location.world)]
    return sites.count(location.site) >= max(state.players[seat].ready[location.world], 1)


def _send(state: WorldState, seat: int, world: int, site: str) -> None:
    """A lander leaves a ready zone. Landers are alike, so it is a recalled one if that may go."""
    for number in _shunned(state, seat, world):
        if state.rules.locations[number].site != site:
            marks.remove(state, marks.SHUNNED, seat, number)
            return


def is_barred(state: WorldState, seat: int, location: Location) -> bool:
    """Whether anything but a lander keeps this player from placing there."""
    is_kept = is_closed(state, seat, location) or is_reserved(state, seat, location)
    return is_kept or is_shunned(state, seat, location)


def refusal(state: WorldState, seat: int, location: Location) -> Refusal | None:
    """Why `place_actions`, which is too hot to ask this of each, leaves a location out."""
    if location.blockers & obstacles(state, seat):
        return Refusal.TAKEN if location.bit & state.taken else Refusal.SITE_CLOSED
    if is_closed(state, seat, location):
        return Refusal.CLOSED
    if is_reserved(state, seat, location):
        return Refusal.RESERVED
    has_lander = state.players[seat].ready[location.world] and not is_shunned(state, seat, location)
    return None if has_lander else Refusal.NO_LANDER


def place_actions(state: WorldState, seat: int) -> list[int]:
    """Every available location on a world where the player has a lander ready."""
    ready = state.players[seat].ready
    actions: list[int] = []
    if ready[names.PLANET] or ready[names.MOON]:
        taken = obstacles(state, seat)
        family = state.rules.do.place
        for location in state.open:
            if ready[location.world] and not location.blockers & taken:
                actions.append(family.of(location.number))
        if state.rules.has_extras:
            locations = state.rules.locations
            return [a for a in actions if not is_barred(state, seat, locations[family.first(a)])]
    return actions


def shuttle_actions(state: WorldState, seat: int) -> list[int]:
    """Each world to which a ready lander could go."""
    ready = state.players[seat].ready
    return [state.rules.do.shuttle.of(world) for world in range(len(ready)) if ready[1 - world]]


def occupy(state: WorldState, seat: int, location: Location) -> None:
    """Stand a lander in a location."""
    player = state.players[seat]
    player.placed = [*player.placed, location.number]
    state.taken |= location.bit
    if state.listener:
        origin, target = _zone(state, seat, location.world), f"location-{location.key}"
        events.PLACED.emit(state, seat, {"location": location.key}, origin, target)


def place(state: WorldState, seat: int, action: int) -> None:
    """Assign a ready lander, and resolve the location."""
    location = state.rules.locations[state.rules.do.place.first(action)]
    state.players[seat].ready[location.world] -= 1
    if state.marks:
        _send(state, seat, location.world, location.site)
    occupy(state, seat, location)
    state.push(Resolve(seat, location.effect.number, location.number, 1))
    memory.name(state, 0, memory.LOCATION, location.number)
    note(state, seat, triggers.PLACED, location.world, names.NONE)
    if state.rules.has_extras:
        happen(state, seat, triggers.PLACED_AT, location.border, names.NONE)
        if location.site in state.rules.facility_keys:
            happen(state, seat, triggers.PLACED_AT, names.FACILITY, names.NONE)


def shuttle(state: WorldState, seat: int, action: int, source: int) -> None:
    """Move a ready lander to the other world."""
    world = state.rules.do.shuttle.first(action)
    if state.marks:
        _send(state, seat, 1 - world, "")
    cross(state, seat, world)
    memory.name(state, seat, memory.WORLD, world)
    note(state, seat, triggers.SHUTTLED, 0, source)


def cross(state: WorldState, seat: int, world: int) -> None:
    """The move alone, which nothing answers."""
    ready = state.players[seat].ready
    ready[1 - world] -= 1
    ready[world] += 1
    if state.listener:
        origin, target = _zone(state, seat, 1 - world), _zone(state, seat, world)
        events.SHUTTLED.emit(state, seat, {"world": names.WORLDS[world]}, origin, target)


def lift(state: WorldState, seat: int, number: int, why: events.Why) -> None:
    """Take one lander from a location to the ready zone of that world."""
    player, location = state.players[seat], state.rules.locations[number]
    player.placed = without(player.placed, number)
    state.survey()
    for kind in (marks.STRANDED, marks.STAYS, marks.SHUTTLES):
        marks.remove(state, kind, seat, number)
    bring_back(state, seat, location, location.world, why)


def bring_back(
    state: WorldState, seat: int, location: Location, world: int, why: events.Why
) -> None:
    """Stand a lander that has left a location in a world's ready zone."""
    state.players[seat].ready[world] += 1
    if state.listener:
        facts = events.Returned(location=location.key, world=names.WORLDS[world], why=why)
        origin, target = f"location-{location.key}", _zone(state, seat, world)
        events.RETURNED.emit(state, seat, facts, origin, target)


def _zone(state: WorldState, seat: int, world: int) -> str:
    return "simu" if state.is_simu(seat) else f"ready-{names.WORLDS[world]}"


@final
class Ferry(Detail):
    """To which world does an effect shuttle a lander?"""

    def actions(self, state: WorldState) -> list[int]:
        return shuttle_actions(state, self.seat)

    def apply(self, state: WorldState, action: int) -> None:
        shuttle(state, self.seat, action, self.source)


@final
class Recall(Detail):
    """Which placed lander becomes ready again?"""

    def actions(self, state: WorldState) -> list[int]:
        placed = sorted(set(state.players[self.seat].placed))
        return [state.rules.do.recall.of(number) for number in placed]

    def apply(self, state: WorldState, action: int) -> None:
        lift(state, self.seat, state.rules.do.recall.first(action), "recall")
        happen(state, self.seat, triggers.RECALLED, 0, self.source)

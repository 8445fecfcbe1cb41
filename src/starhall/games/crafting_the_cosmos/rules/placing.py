"""Placing, upgrading and moving pieces. Each decision picks the space for a craft action."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.engine.fingerprint import Fingerprint
from starhall.games.crafting_the_cosmos.rules import events, modifiers, names, powers, triggers
from starhall.games.crafting_the_cosmos.rules.actions import picks
from starhall.games.crafting_the_cosmos.rules.chart import Space, beside, reach
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import place
from starhall.games.crafting_the_cosmos.rules.steps import Pick

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class PlaceStar(Pick):
    """Put a star from the tray on any empty corner."""

    def __init__(self, seat: int, colour: int) -> None:
        self.seat = seat
        self.colour = colour

    def actions(self, state: CraftState) -> list[int]:
        return corners(state, state.players[self.seat].galaxy.empty_corners(state.rules.chart))

    def apply(self, state: CraftState, action: int) -> None:
        corner = state.rules.chart.corners[state.rules.do.corner.first(action)]
        state.tray.stars[self.colour] -= 1
        state.players[self.seat].galaxy.put_star(self.colour, corner.bit)
        if state.listener:
            _emit_placed(state, self.seat, names.STARS[self.colour], corner)
        state.touch(self.seat, self.colour, corner.index)
        powers.trigger(state, self.seat, triggers.PLACE, self.colour)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.colour)


@final
class PlaceLife(Pick):
    """Put a proto life from the tray next to other life."""

    def actions(self, state: CraftState) -> list[int]:
        return sides(state, life_spaces(state, self.seat))

    def apply(self, state: CraftState, action: int) -> None:
        side = state.rules.chart.sides[state.rules.do.side.first(action)]
        state.tray.life -= 1
        state.players[self.seat].galaxy.proto |= side.bit
        if state.listener:
            _emit_placed(state, self.seat, "life", side)
        state.touch(self.seat, names.PROTO, side.index)
        powers.trigger(state, self.seat, triggers.PLACE, names.PROTO)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(names.NONE)


@final
class PlaceNebula(Pick):
    """Put a nebula from the tray in any empty hexagon."""

    def __init__(self, seat: int, nebula: int) -> None:
        self.seat = seat
        self.nebula = nebula

    def actions(self, state: CraftState) -> list[int]:
        nebulae = state.players[self.seat].galaxy.nebulae
        pick = state.rules.do.hexagon
        return [pick.of(hexagon) for hexagon, nebula in enumerate(nebulae) if nebula == names.NONE]

    def apply(self, state: CraftState, action: int) -> None:
        hexagon = state.rules.do.hexagon.first(action)
        state.tray.nebulae.remove(self.nebula)
        state.players[self.seat].galaxy.put_nebula(self.nebula, hexagon)
        if state.listener:
            seat, space = self.seat, state.rules.chart.hexagons[hexagon].name
            facts = events.PlacedNebula(nebula=state.rules.nebula_names[self.nebula], space=space)
            events.PLACE_NEBULA.emit(state, seat, facts, place(seat, "tray"), place(seat, space))
        powers.trigger(state, self.seat, triggers.PLACE_NEBULA)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.nebula)


@final
class MakeSupernova(Pick):
    """Spend a step of the slider to turn a placed star into a supernova."""

    def actions(self, state: CraftState) -> list[int]:
        return corners(state, state.players[self.seat].galaxy.ordinary())

    def apply(self, state: CraftState, action: int) -> None:
        corner = state.rules.chart.corners[state.rules.do.corner.first(action)]
        player = state.players[self.seat]
        player.sliders[names.SUPERNOVA_SLIDER] -= 1
        was = player.galaxy.take_star(corner.bit)
        player.galaxy.put_star(names.SUPERNOVA, corner.bit)
        if state.listener:
            facts = events.Change(was=names.STARS[was], piece="supernova", space=corner.name)
            events.SUPERNOVA.emit(state, self.seat, facts, "", place(self.seat, corner.name))
        state.touch(self.seat, names.SUPERNOVA, corner.index)
        powers.trigger(state, self.seat, triggers.SUPERNOVA)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(names.SUPERNOVA_SLIDER)


@final
class Stabilise(Pick):
    """Spend a DNA to turn a placed proto life into stable life."""

    def actions(self, state: CraftState) -> list[int]:
        return sides(state, state.players[self.seat].galaxy.proto)

    def apply(self, state: CraftState, action: int) -> None:
        side = state.rules.chart.sides[state.rules.do.side.first(action)]
        player = state.players[self.seat]
        player.sliders[names.DNA_SLIDER] -= 1
        player.galaxy.proto &= ~side.bit
        player.galaxy.stable |= side.bit
        if state.listener:
            facts = events.Change(was="life", piece="stable-life", space=side.name)
            events.STABILISE.emit(state, self.seat, facts, "", place(self.seat, side.name))
        state.touch(self.seat, names.STABLE, side.index)
        powers.trigger(state, self.seat, triggers.STABILISE)


@final
class PickMover(Pick):
    """Choose the ordinary star or the life that a graviton carries."""

    def actions(self, state: CraftState) -> list[int]:
        galaxy = state.players[self.seat].galaxy
        actions = corners(state, movable_stars(state, self.seat))
        actions.extend(sides(state, movable_life(state.rules, galaxy)))
        return actions

    def apply(self, state: CraftState, action: int) -> None:
        do = state.rules.do
        if do.corner.has(action):
            state.push(MoveStar(self.seat, do.corner.first(action)))
        else:
            state.push(MoveLife(self.seat, do.side.first(action)))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(names.GRAVITON_SLIDER)


@final
class MoveStar(Pick):
    """Carry the star on the corner `origin`."""

    def __init__(self, seat: int, origin: int) -> None:
        self.seat = seat
        self.origin = origin

    def actions(self, state: CraftState) -> list[int]:
        spaces = state.rules.chart.corners
        stars = state.players[self.seat].galaxy.stars()
        return corners(state, reach(spaces, spaces[self.origin].bit, stars))

    def apply(self, state: CraftState, action: int) -> None:
        spaces = state.rules.chart.corners
        origin, target = spaces[self.origin], spaces[state.rules.do.corner.first(action)]
        player = state.players[self.seat]
        player.sliders[names.GRAVITON_SLIDER] -= 1
        colour = player.galaxy.take_star(origin.bit)
        player.galaxy.put_star(colour, target.bit)
        if state.listener:
            _emit_moved(state, self.seat, names.STARS[colour], origin, target)
        state.touch(self.seat, colour, target.index)
        powers.trigger(state, self.seat, triggers.MOVE, colour)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(names.NUM_COLOURS + self.origin)


@final
class MoveLife(Pick):
    """Carry the life on the side `origin`. It need not end next to other life."""

    def __init__(self, seat: int, origin: int) -> None:
        self.seat = seat
        self.origin = origin

    def actions(self, state: CraftState) -> list[int]:
        spaces = state.rules.chart.sides
        life = state.players[self.seat].galaxy.life()
        return sides(state, reach(spaces, spaces[self.origin].bit, life))

    def apply(self, state: CraftState, action: int) -> None:
        spaces = state.rules.chart.sides
        origin, target = spaces[self.origin], spaces[state.rules.do.side.first(action)]
        player = state.players[self.seat]
        galaxy = player.galaxy
        player.sliders[names.GRAVITON_SLIDER] -= 1
        stable = galaxy.stable & origin.bit != 0
        if stable:
            galaxy.stable = galaxy.stable & ~origin.bit | target.bit
        else:
            galaxy.proto = galaxy.proto & ~origin.bit | target.bit
        if state.listener:
            _emit_moved(state, self.seat, "stable-life" if stable else "life", origin, target)
        piece = names.STABLE if stable else names.PROTO
        state.touch(self.seat, piece, target.index)
        powers.trigger(state, self.seat, triggers.MOVE, piece)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.origin)


@final
class PickRecolour(Pick):
    """Choose the ordinary star that a power recolours."""

    def actions(self, state: CraftState) -> list[int]:
        return corners(state, state.players[self.seat].galaxy.ordinary())

    def apply(self, state: CraftState, action: int) -> None:
        state.push(Recolour(self.seat, state.rules.do.corner.first(action)))


@final
class Recolour(Pick):
    """Choose another colour for the star on `corner`."""

    def __init__(self, seat: int, corner: int) -> None:
        self.seat = seat
        self.corner = corner

    def actions(self, state: CraftState) -> list[int]:
        now = state.players[self.seat].galaxy.star_at(state.rules.chart.corners[self.corner].bit)
        pick = state.rules.do.colour
        return [pick.of(colour) for colour in range(names.NUM_COLOURS) if colour != now]

    def apply(self, state: CraftState, action: int) -> None:
        corner = state.rules.chart.corners[self.corner]
        colour = state.rules.do.colour.first(action)
        galaxy = state.players[self.seat].galaxy
        was = galaxy.take_star(corner.bit)
        galaxy.put_star(colour, corner.bit)
        if state.listener:
            facts = events.Change(
                was=names.STARS[was], piece=names.STARS[colour], space=corner.name
            )
            events.RECOLOUR.emit(state, self.seat, facts, "", place(self.seat, corner.name))

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.corner)


def life_spaces(state: CraftState, seat: int) -> i64:
    """Where proto life may go: next to life, or on the starting space if there is none."""
    rules, life = state.rules, state.players[seat].galaxy.life()
    if modifiers.change(state, seat, modifiers.LIFE_ANYWHERE):
        return rules.chart.all_sides & ~life
    return beside(rules.chart.sides, life) & ~life if life else rules.start_side.bit


def movable_stars(state: CraftState, seat: int) -> i64:
    """A hop has no limit, so every ordinary star can move while any corner is empty."""
    galaxy = state.players[seat].galaxy
    if galaxy.stars() == state.rules.chart.all_corners:
        return 0
    if modifiers.change(state, seat, modifiers.MOVE_SUPERNOVAE):
        return galaxy.stars()
    return galaxy.ordinary()


def movable_life(rules: CraftGame, galaxy: Galaxy) -> i64:
    """All life can move while any side is empty."""
    return galaxy.life() if galaxy.life() != rules.chart.all_sides else 0


def corners(state: CraftState, members: i64) -> list[int]:
    """The actions that pick these corners."""
    return picks(state.rules.do.corner, members)


def sides(state: CraftState, members: i64) -> list[int]:
    """The actions that pick these sides."""
    return picks(state.rules.do.side, members)


def _emit_placed(state: CraftState, seat: int, piece: str, space: Space) -> None:
    facts = events.Place(piece=piece, space=space.name)
    events.PLACE.emit(state, seat, facts, place(seat, "tray"), place(seat, space.name))


def _emit_moved(state: CraftState, seat: int, piece: str, origin: Space, target: Space) -> None:
    facts: events.Move = {"piece": piece, "from": origin.name, "to": target.name}
    events.MOVE.emit(state, seat, facts, place(seat, origin.name), place(seat, target.name))

"""A galaxy as all can see it, with what each nebula still lacks."""

from typing import NotRequired

from typing_extensions import TypedDict

from starhall.engine.ids import ids_of
from starhall.games.crafting_the_cosmos.rules import (
    modifiers,
    nebulae,
)
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy as Placed
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    NONE,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.state import CraftState


class Nebula(TypedDict):
    """`lacks` ignores supernovae and powers. `missing` is how many stars are needed with them.

    `points` is what it scores, where a power lets it be completed without them.
    """

    id: str
    completed: bool
    advanced: bool
    lacks: dict[str, int]
    missing: int
    points: NotRequired[int]
    life: int


class Easing(TypedDict):
    """How powers help: colours that count as others, and the stars and life that may be missing."""

    counts_as: list[list[str]]
    stars: int
    life: int


class Galaxy(TypedDict):
    """What is on each occupied space."""

    stars: dict[str, str]
    life: dict[str, str]
    nebulae: dict[str, Nebula]
    easing: NotRequired[Easing]


def galaxy_of(state: CraftState, owner: int) -> Galaxy:
    """A seat's galaxy, which all can see."""
    shown = _galaxy(state.rules, state.players[owner].galaxy)
    if state.rules.modified:
        _ease(state, owner, shown)
    return shown


def _ease(state: CraftState, owner: int, shown: Galaxy) -> None:
    rules, galaxy = state.rules, state.players[owner].galaxy
    swaps = modifiers.in_force(state, owner, modifiers.COUNTS_AS)
    waived = len(modifiers.in_force(state, owner, modifiers.MISSING_STAR))
    shown["easing"] = {
        "counts_as": [ids_of(COLOURS, swap) for swap in swaps],
        "stars": waived,
        "life": modifiers.change(state, owner, modifiers.FEWER_SIDES),
    }
    for name, tile in shown["nebulae"].items():
        if tile["missing"]:
            hexagon = rules.chart.hexagon_named[name]
            nebula = rules.nebulae[galaxy.nebulae[hexagon.index]]
            tile["missing"] = nebulae.shortfall(galaxy, nebula, hexagon, swaps, waived)
            if (points := nebulae.eased_points(state, owner, hexagon)) is not None:
                tile["points"] = points


def _galaxy(rules: CraftGame, galaxy: Placed) -> Galaxy:
    chart, stars, life = rules.chart, galaxy.stars(), galaxy.life()
    return {
        "stars": {
            corner.name: STARS[galaxy.star_at(corner.bit)]
            for corner in chart.corners
            if stars & corner.bit
        },
        "life": {
            side.name: "life" if galaxy.proto & side.bit else "stable-life"
            for side in chart.sides
            if life & side.bit
        },
        "nebulae": {
            chart.hexagons[hexagon].name: _nebula(rules, galaxy, hexagon)
            for hexagon, nebula in enumerate(galaxy.nebulae)
            if nebula != NONE
        },
    }


def _nebula(rules: CraftGame, galaxy: Placed, index: int) -> Nebula:
    hexagon, nebula = rules.chart.hexagons[index], rules.nebulae[galaxy.nebulae[index]]
    completed = bool(galaxy.completed & hexagon.bit)
    lacks = {COLOURS[colour]: galaxy.lacks(nebula, hexagon, colour) for colour in nebula.colours}
    return {
        "id": nebula.name,
        "completed": completed,
        "advanced": bool(galaxy.advanced & hexagon.bit),
        "lacks": {colour: short for colour, short in lacks.items() if short and not completed},
        "missing": 0 if completed else galaxy.missing(nebula, hexagon),
        "life": count(galaxy.life() & hexagon.sides),
    }

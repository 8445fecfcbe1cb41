"""A position as named fields. Records keep the names in `state_layout` for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.running import USES
from starhall.engine.layout import (
    NUMBERS,
    PILE,
    PLAIN,
    Added,
    Cards,
    Custom,
    Each,
    Id,
    Keyed,
    Layout,
)
from starhall.games.crafting_the_cosmos.rules.chart import names
from starhall.games.crafting_the_cosmos.rules.names import (
    CATEGORIES,
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    SLIDERS,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame


def state_layout(rules: CraftGame) -> Layout:
    """All that lasts between turns."""
    goals = rules.goal_source.names
    return Layout(
        first=PLAIN,
        round=PLAIN,
        played=PLAIN,
        goal=Id(goals, optional=True),
        past_goals=Each(Id(goals)),
        goal_deck=("supply.goals", PILE),
        black=Keyed(ENERGIES),
        crystals=PLAIN,
        deck=("supply.deck", PILE),
        display=("supply.display", Each(Id(ENERGIES, optional=True))),
        discards=("supply.discards", Keyed(ENERGIES)),
        stacks=("supply.stacks", Keyed(LEVELS, PILE)),
        power_decks=("supply.power_decks", Keyed(ENERGIES, PILE)),
        players=Each(_player(rules)),
        life_values=Each(NUMBERS),
        uses=USES,
    )


def turn_layout(rules: CraftGame) -> Layout:
    """What lasts only within a turn."""
    tray = Layout(stars=Keyed(COLOURS), life=PLAIN, nebulae=Each(Id(rules.nebula_names)))
    return Layout(
        active=PLAIN,
        tray=tray,
        offer=Cards(rules.power_sources[0]),
        deeds=NUMBERS,
        latest=PLAIN,
        spot=NUMBERS,
        locked=PLAIN,
    )


def _player(rules: CraftGame) -> Layout:
    sides = [side.name for side in rules.chart.sides]
    hexagons = [hexagon.name for hexagon in rules.chart.hexagons]
    return Layout(
        marble=Id(ENERGIES, optional=True),
        hand=Cards(rules.energy_source),
        sliders=Keyed(SLIDERS),
        powers=("slots", Each(Id(rules.power_names, optional=True))),
        counters=Added(NUMBERS, [0] * len(rules.slot_prices)),
        aside=Added(Each(Id(COLOURS)), []),
        life_draws=Added(NUMBERS, []),
        points=Keyed(CATEGORIES),
        crystal=Custom(lambda player: player.token(), _restore_token),
        charged=PLAIN,
        discharges=PLAIN,
        stars=_stars(rules),
        proto_life=_spaces("proto", sides),
        stable_life=_spaces("stable", sides),
        nebulae=("galaxy.nebulae", Each(Id(rules.nebula_names, optional=True))),
        completed=_spaces("completed", hexagons),
        advanced_life=_spaces("advanced", hexagons),
    )


def _restore_token(player: Player, space: int | None) -> None:
    player.crystal = NONE if space is None else space


def _stars(rules: CraftGame) -> Custom:
    corners = rules.chart.corners

    def save(player: Player) -> dict[str, list[str]]:
        return {name: names(corners, player.galaxy.stars_of(at)) for at, name in enumerate(STARS)}

    def restore(player: Player, saved: dict[str, list[str]]) -> None:
        for kind, name in enumerate(STARS):
            for corner in saved[name]:
                player.galaxy.put_star(kind, rules.chart.corner_named[corner].bit)

    return Custom(save, restore)


def _spaces(field: str, spaces: list[str]) -> Custom:
    """One of a galaxy's sets of spaces, stored as their names."""
    bits = {name: 1 << index for index, name in enumerate(spaces)}

    def save(player: Player) -> list[str]:
        return [name for name, bit in bits.items() if getattr(player.galaxy, field) & bit]

    def restore(player: Player, saved: list[str]) -> None:
        setattr(player.galaxy, field, sum([bits[name] for name in set(saved)]))

    return Custom(save, restore)

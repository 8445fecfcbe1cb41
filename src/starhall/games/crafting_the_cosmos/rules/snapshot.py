"""A position as named fields. Records keep what `save` writes, so its form must not change."""

from typing import TYPE_CHECKING, Any

from starhall.engine.piles import restore_cards
from starhall.games.crafting_the_cosmos.rules.chart import Space, names
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.kinds import (
    CATEGORIES,
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    SLIDERS,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.player import Player, Tray

if TYPE_CHECKING:
    from collections.abc import Sequence

    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

Saved = dict[str, Any]


def name_of(known: "Sequence[str]", number: int) -> str | None:
    """A component's name, or None for `NONE`."""
    return None if number == NONE else known[number]


def by_name(known: "Sequence[str]", values: list[int]) -> dict[str, int]:
    """A list of numbers, keyed by what each stands for."""
    return dict(zip(known, values, strict=True))


def save(state: "CraftState") -> Saved:
    """All that lasts between turns."""
    rules, supply = state.rules, state.supply
    goals = rules.goal_source.names
    return {
        "first": state.first,
        "round": state.round,
        "played": state.played,
        "goal": name_of(goals, state.goal),
        "past_goals": [goals[goal] for goal in state.past_goals],
        "goal_deck": supply.goals.save(),
        "black": by_name(ENERGIES, state.black),
        "crystals": state.crystals,
        "deck": supply.deck.save(),
        "display": [name_of(ENERGIES, energy) for energy in supply.display],
        "discards": by_name(ENERGIES, supply.discards),
        "stacks": {name: supply.stacks[level].save() for level, name in enumerate(LEVELS)},
        "power_decks": {
            name: supply.power_decks[energy].save() for energy, name in enumerate(ENERGIES)
        },
        "players": [_save_player(rules, player) for player in state.players],
        "life_values": [values.copy() for values in state.life_values],
        "uses": state.save_uses(),
    }


def restore(state: "CraftState", saved: Saved) -> None:
    """Take on what `save` wrote."""
    rules, supply = state.rules, state.supply
    goals = rules.goal_source.names
    state.first = saved["first"]
    state.round = saved["round"]
    state.played = saved["played"]
    state.goal = _number(goals, saved["goal"])
    state.past_goals = [goals.index(name) for name in saved["past_goals"]]
    supply.goals.restore(saved["goal_deck"])
    state.black = _in_order(ENERGIES, saved["black"])
    state.crystals = saved["crystals"]
    supply.deck.restore(saved["deck"])
    supply.display = [_number(ENERGIES, name) for name in saved["display"]]
    supply.discards = _in_order(ENERGIES, saved["discards"])
    for level, name in enumerate(LEVELS):
        supply.stacks[level].restore(saved["stacks"][name])
    for energy, name in enumerate(ENERGIES):
        supply.power_decks[energy].restore(saved["power_decks"][name])
    state.players = [_player(rules, saved["players"][seat]) for seat in range(rules.num_seats)]
    state.life_values = [list(values) for values in saved["life_values"]]
    state.restore_uses(saved["uses"])


def save_tray(state: "CraftState") -> Saved:
    """The unplaced pieces."""
    tray = state.tray
    nebulae = [state.rules.nebula_names[nebula] for nebula in tray.nebulae]
    return {"stars": by_name(COLOURS, tray.stars), "life": tray.life, "nebulae": nebulae}


def save_turn(state: "CraftState") -> Saved:
    """What lasts only within a turn."""
    source = state.supply.power_decks[0].source
    offer = [card.save(source) for card in state.offer]
    return {"active": state.active, "tray": save_tray(state), "offer": offer}


def restore_turn(state: "CraftState", saved: Saved) -> None:
    """Take on what `save_turn` wrote."""
    tray = saved["tray"]
    nebulae = [state.rules.nebula_names.index(name) for name in tray["nebulae"]]
    state.active = saved["active"]
    state.tray = Tray(_in_order(COLOURS, tray["stars"]), tray["life"], nebulae)
    state.offer = restore_cards(state.supply.power_decks[0].source, saved["offer"])


def _save_player(rules: "CraftGame", player: Player) -> Saved:
    chart, galaxy = rules.chart, player.galaxy
    return {
        "marble": name_of(ENERGIES, player.marble),
        "hand": [card.save(rules.energy_source) for card in player.hand],
        "sliders": by_name(SLIDERS, player.sliders),
        "powers": [name_of(rules.power_names, power) for power in player.slots],
        "points": by_name(CATEGORIES, player.points),
        "crystal": None if player.crystal == NONE else player.crystal,
        "charged": player.charged,
        "discharges": player.discharges,
        "stars": {
            name: names(chart.corners, galaxy.stars_of(kind)) for kind, name in enumerate(STARS)
        },
        "proto_life": names(chart.sides, galaxy.proto),
        "stable_life": names(chart.sides, galaxy.stable),
        "nebulae": [name_of(rules.nebula_names, nebula) for nebula in galaxy.nebulae],
        "completed": [each.name for each in chart.hexagons if galaxy.completed & each.bit],
        "advanced_life": [each.name for each in chart.hexagons if galaxy.advanced & each.bit],
    }


def _player(rules: "CraftGame", saved: Saved) -> Player:
    chart = rules.chart
    galaxy = Galaxy([_number(rules.nebula_names, name) for name in saved["nebulae"]])
    for kind, name in enumerate(STARS):
        galaxy.put_star(kind, _members(chart.corners, saved["stars"][name]))
    galaxy.proto = _members(chart.sides, saved["proto_life"])
    galaxy.stable = _members(chart.sides, saved["stable_life"])
    for hexagon in chart.hexagons:
        if hexagon.name in saved["completed"]:
            galaxy.completed |= hexagon.bit
        if hexagon.name in saved["advanced_life"]:
            galaxy.advanced |= hexagon.bit
    player = Player(
        galaxy,
        restore_cards(rules.energy_source, saved["hand"]),
        _in_order(SLIDERS, saved["sliders"]),
        [_number(rules.power_names, name) for name in saved["powers"]],
        _in_order(CATEGORIES, saved["points"]),
    )
    player.marble = _number(ENERGIES, saved["marble"])
    player.crystal = NONE if saved["crystal"] is None else saved["crystal"]
    player.charged = saved["charged"]
    player.discharges = saved["discharges"]
    return player


def _number(known: "Sequence[str]", name: str | None) -> int:
    return NONE if name is None else known.index(name)


def _in_order(known: "Sequence[str]", values: dict[str, int]) -> list[int]:
    return [values[name] for name in known]


def _members(spaces: list[Space], chosen: list[str]) -> int:
    bits = {space.name: int(space.bit) for space in spaces}
    return sum([bits[name] for name in set(chosen)])

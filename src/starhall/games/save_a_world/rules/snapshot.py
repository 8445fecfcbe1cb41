"""A position as named fields for records, and as a digest for the search."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from starhall.engine.piles import restore_cards
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    CUBES,
    NONE,
    PROJECTS,
    RESOURCES,
    TAGS,
    WORLDS,
)
from starhall.games.save_a_world.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

Words = tuple[str, ...]


def _named(words: Words, values: list[Any]) -> dict[str, Any]:
    return dict(zip(words, values, strict=True))


def _amounts(words: Words, saved: dict[str, int]) -> list[int]:
    return [saved[word] for word in words]


def _ids(words: Words, numbers: list[int]) -> list[str | None]:
    return [None if number == NONE else words[number] for number in numbers]


def _numbers(words: Words, ids: list[str | None]) -> list[int]:
    return [NONE if key is None else words.index(key) for key in ids]


def save(state: WorldState) -> dict[str, Any]:
    """All that lasts between turns."""
    pack, cards = state.rules.pack, state.decks[names.ACTION].source.names
    return {
        "round": state.round,
        "badge": state.badge,
        "upcoming": state.upcoming,
        "asteroid": state.asteroid,
        "players": [_save_player(state, player) for player in state.players],
        "decks": {deck.source.label: deck.save() for deck in state.decks},
        "displays": _named(CARD_KINDS, [_ids(cards, row) for row in state.displays]),
        "dropped": _named(CARD_KINDS, [_ids(cards, pile) for pile in state.dropped]),
        "trashed": _ids(cards, state.trashed),
        "facilities": _ids(tuple(pack.facilities), state.facilities),
        "track_orders": _named(PROJECTS, [order.copy() for order in state.orders]),
        "rewards_removed": _named(PROJECTS, state.tiles),
        "bag": _named(CUBES, state.bag),
        "drawn": _ids(CUBES, state.tray),
        "set_aside": _named(CUBES, state.aside),
        "meters": _named(PROJECTS, [_ids(CUBES, meter) for meter in state.meters]),
        "simu_played": _ids(tuple(pack.simu), state.simu_played),
        "limited_uses": state.save_uses(),
    }


def _save_player(state: WorldState, player: Player) -> dict[str, Any]:
    pack, source = state.rules.pack, state.decks[names.ACTION].source
    return {
        "stock": _named(RESOURCES, player.stock),
        "baselines": _named(RESOURCES, player.baselines),
        "active_tokens": _named(TAGS, player.active),
        "spent_tokens": _named(TAGS, player.spent),
        "ready": _named(WORLDS, player.ready),
        "placed": _ids(tuple(pack.locations), player.placed),
        "hand": [card.save(source) for card in player.hand],
        "discards": _ids(source.names, player.discards),
        "techs": _ids(tuple(pack.upgrades), player.techs),
        "steps": _named(PROJECTS, player.steps),
        "leader_vp": player.leader_vp,
        "effect_vp": player.effect_vp,
        "passed": player.passed,
    }


def restore(state: WorldState, saved: dict[str, Any]) -> None:
    """Take on what `save` wrote."""
    pack, cards = state.rules.pack, state.decks[names.ACTION].source.names
    state.round = saved["round"]
    state.badge = saved["badge"]
    state.upcoming = saved["upcoming"]
    state.asteroid = saved["asteroid"]
    for player, fields in zip(state.players, saved["players"], strict=True):
        _restore_player(state, player, fields)
    for deck in state.decks:
        deck.restore(saved["decks"][deck.source.label])
    state.displays = [_numbers(cards, saved["displays"][kind]) for kind in CARD_KINDS]
    state.dropped = [_numbers(cards, saved["dropped"][kind]) for kind in CARD_KINDS]
    state.trashed = _numbers(cards, saved["trashed"])
    state.facilities = _numbers(tuple(pack.facilities), saved["facilities"])
    for tile in state.facilities:
        state.open = state.open + state.rules.facility_locations[tile]
    state.orders = [list(saved["track_orders"][project]) for project in PROJECTS]
    state.tiles = _amounts(PROJECTS, saved["rewards_removed"])
    state.bag = _amounts(CUBES, saved["bag"])
    state.tray = _numbers(CUBES, saved["drawn"])
    state.aside = _amounts(CUBES, saved["set_aside"])
    state.meters = [_numbers(CUBES, saved["meters"][project]) for project in PROJECTS]
    state.simu_played = _numbers(tuple(pack.simu), saved["simu_played"])
    state.restore_uses(saved["limited_uses"])
    state.survey()
    if state.is_over:
        state.pivotal = PROJECTS.index(state.ending)
        state.phase = names.ARRIVAL


def _restore_player(state: WorldState, player: Player, saved: dict[str, Any]) -> None:
    pack, source = state.rules.pack, state.decks[names.ACTION].source
    player.stock = _amounts(RESOURCES, saved["stock"])
    player.baselines = _amounts(RESOURCES, saved["baselines"])
    player.active = _amounts(TAGS, saved["active_tokens"])
    player.spent = _amounts(TAGS, saved["spent_tokens"])
    player.ready = _amounts(WORLDS, saved["ready"])
    player.placed = _numbers(tuple(pack.locations), saved["placed"])
    player.hand = restore_cards(source, saved["hand"])
    player.discards = _numbers(source.names, saved["discards"])
    player.techs = _numbers(tuple(pack.upgrades), saved["techs"])
    player.steps = _amounts(PROJECTS, saved["steps"])
    player.leader_vp = saved["leader_vp"]
    player.effect_vp = saved["effect_vp"]
    player.passed = saved["passed"]


def save_turn(state: WorldState) -> dict[str, Any]:
    """What lasts only within a turn. The sets of happenings are text, being too wide for JSON."""
    return {
        "phase": state.phase,
        "active": state.active,
        "fresh": state.fresh.copy(),
        "occurred": str(state.occurred),
        "standing": str(state.standing),
    }


def restore_turn(state: WorldState, saved: dict[str, Any]) -> None:
    """Take on what `save_turn` wrote."""
    state.phase = saved["phase"]
    state.active = saved["active"]
    state.fresh = list(saved["fresh"])
    state.occurred = int(saved["occurred"])
    state.standing = int(saved["standing"])

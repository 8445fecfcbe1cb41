"""A position as named fields, with components by their ids."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.events import Facts
from starhall.engine.piles import new_pile, restore_cards
from starhall.games.cosmos.rules import traits
from starhall.games.cosmos.rules.parts import (
    NONE,
    PHASES,
    STORED,
    TOKENS,
)
from starhall.games.cosmos.rules.pieces import Player, Stall

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System

TURN_NUMBERS: Final[tuple[str, ...]] = (
    "active",
    "playing",
    "stretch",
    "spent",
    "reacted",
    "may_buy",
)
TURN_LISTS: Final[tuple[str, ...]] = ("bonuses", "recalled", "drawn", "carried", "held")


def _name(names: list[str], number: int) -> str | None:
    return None if number == NONE else names[number]


def _number(names: list[str], name: str | None) -> int:
    return NONE if name is None else names.index(name)


def save(state: System) -> Facts:
    """All that lasts between turns."""
    rules = state.rules
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "first": state.first,
        "action": state.action,
        "asked": state.asked,
        "extra": state.extra,
        "event": _name(rules.event_names, state.event),
        "events": state.events.save(),
        "cells": {state.disk.names[c]: TOKENS[t] for c, t in enumerate(state.cells) if t != NONE},
        "space": {TOKENS[token]: count for token, count in enumerate(state.bag)},
        "supply": state.supply,
        "market": [
            {
                "deck": rules.deck_names[stall.deck],
                "top": _name(rules.card_names, stall.top),
                "pile": stall.pile.save(),
            }
            for stall in state.market
        ],
        "players": [_save_player(state, player) for player in state.players],
        "uses": state.save_uses(),
    }


def _save_player(state: System, player: Player) -> Facts:
    rules = state.rules
    cards = rules.card_names
    return {
        "planet": _name(rules.planet_names, player.planet),
        "microorganism": _name(rules.microbe_names, player.microbe),
        "cell": _name(state.disk.names, player.cell),
        "satellite": _name(state.disk.names, player.satellite),
        "has_satellite": player.has_satellite,
        "matter": {TOKENS[token]: count for token, count in enumerate(player.matter)},
        "layers": {
            name: {"filled": player.filled[n], "tokens": [TOKENS[t] for t in player.locked[n]]}
            for n, name in enumerate(rules.layer_names)
        },
        "score": player.score,
        "gravity": player.gravity,
        "rotation": player.rotation,
        "temperature": player.temperature,
        "crown": player.crown,
        "hand": [cards[card] for card in player.hand],
        "played": [cards[card] for card in player.played],
        "enhancements": [cards[card] for card in player.enhancements],
        "boxed": [cards[card] for card in player.boxed],
    }


def restore(state: System, saved: Facts) -> None:
    """Take on what `save` wrote."""
    rules = state.rules
    state.round = saved["round"]
    state.phase = PHASES.index(saved["phase"])
    state.first = saved["first"]
    state.action = saved["action"]
    state.asked = saved["asked"]
    state.extra = saved["extra"]
    state.event = _number(rules.event_names, saved["event"])
    state.events.restore(saved["events"])
    for cell, token in saved["cells"].items():
        state.cells[state.disk.names.index(cell)] = TOKENS[:STORED].index(token)
    state.bag = [saved["space"][name] for name in TOKENS[:STORED]]
    state.supply = saved["supply"]
    state.market = []
    for slot, stall in enumerate(saved["market"]):
        pile = new_pile(rules.deck_sources[slot], [])
        pile.restore(stall["pile"])
        deck = rules.deck_names.index(stall["deck"])
        state.market.append(Stall(deck, _number(rules.card_names, stall["top"]), pile))
    state.microbes.shuffle([])
    state.restore_uses(saved["uses"])
    for player in state.players:
        _restore_player(state, player, saved["players"][player.seat])
    for player in state.players:
        traits.refresh(state, player)


def _restore_player(state: System, player: Player, saved: Facts) -> None:
    rules = state.rules
    player.planet = _number(rules.planet_names, saved["planet"])
    player.microbe = _number(rules.microbe_names, saved["microorganism"])
    player.cell = _number(state.disk.names, saved["cell"])
    player.satellite = _number(state.disk.names, saved["satellite"])
    player.has_satellite = saved["has_satellite"]
    player.matter = [saved["matter"][name] for name in TOKENS]
    layers = [saved["layers"][name] for name in rules.layer_names]
    player.filled = [layer["filled"] for layer in layers]
    player.locked = [[TOKENS.index(name) for name in layer["tokens"]] for layer in layers]
    player.layers = len(
        [n for n, layer in enumerate(rules.layers) if player.filled[n] == layer.count]
    )
    player.score = saved["score"]
    player.gravity = saved["gravity"]
    player.rotation = saved["rotation"]
    player.temperature = saved["temperature"]
    player.crown = saved["crown"]
    player.hand = _cards(state, saved["hand"])
    player.played = _cards(state, saved["played"])
    player.enhancements = _cards(state, saved["enhancements"])
    player.boxed = _cards(state, saved["boxed"])


def _cards(state: System, names: list[str]) -> list[int]:
    return sorted([state.rules.card_names.index(name) for name in names])


def save_turn(state: System) -> Facts:
    """What lasts only within a turn, the draft included."""
    saved: Facts = {name: getattr(state, name) for name in TURN_NUMBERS}
    for name in TURN_LISTS:
        saved[name] = list(getattr(state, name))
    source = state.rules.microbe_source
    saved["offers"] = [[card.save(source) for card in offer] for offer in state.offers]
    saved["microorganisms"] = state.microbes.save()
    return saved


def restore_turn(state: System, saved: Facts) -> None:
    """Take on what `save_turn` wrote."""
    for name in TURN_NUMBERS:
        setattr(state, name, saved[name])
    for name in TURN_LISTS:
        setattr(state, name, list(saved[name]))
    state.offers = [restore_cards(state.rules.microbe_source, offer) for offer in saved["offers"]]
    state.microbes.restore(saved["microorganisms"])

"""What one seat may know. Only the draft's microorganisms and foreseen events are secret.

Components appear as their pack ids, and a cell as `ORBIT-SPACE`, such as `red-3`.
"""

from itertools import takewhile
from typing import NotRequired

from typing_extensions import TypedDict

from starhall.engine.audience import knows
from starhall.engine.ids import by_id, id_of, ids_of
from starhall.engine.views import CommonView
from starhall.games.cosmos.rules import (
    improving,
    market,
    moving,
    notes,
    phases,
    scoring,
    tokens,
    traits,
    turns,
)
from starhall.games.cosmos.rules.names import FEATURES, NEEDS, NONE, PHASES, SETUP, STORED, TOKENS
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.snapshot import tokens_by_cell
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.view.asking import Asking, question

GOALS = ("gravity", "rotation", "atmosphere", "temperature")


class StallView(TypedDict):
    """`buried` are the known cards under the shuffled ones, in the order they will come up."""

    deck: str
    top: str | None
    size: int
    shuffled: list[str]
    buried: list[str]


class PlayerView(TypedDict):
    """A seat's things. `projection` is its score by category if the game ended now."""

    planet: str | None
    microorganism: str | None
    drafting: bool
    offer: list[str]
    power_used: bool
    cell: str | None
    satellite: str | None
    backwards: bool
    reach: int
    in_reach: list[str]
    translation: list[str]
    matter: dict[str, int]
    stored: int
    score: int
    ceiling: int | None
    gravity: int
    extended: bool
    crown: int
    rotation: int
    actions: int
    temperature: int
    layers: dict[str, int]
    hand: list[str]
    played: list[str]
    enhancements: list[str]
    boxed: list[str]
    prices: dict[str, list[str]]
    projection: dict[str, int]
    goals: dict[str, bool]
    limit: NotRequired[int]
    """The Matter limit, where cards have changed it."""
    costs: NotRequired[dict[str, list[list[str]]]]
    """The price of each step of each track, likewise."""
    filters: NotRequired[list[int]]
    """Where the filters lie, likewise."""
    weather: NotRequired[int]
    """How far the event will warm the planet, likewise."""
    actions_left: NotRequired[int]
    """Those still to begin in this round, in a pack whose cards give or take actions."""
    cargo: NotRequired[dict[str, list[str]]]
    """The tokens on played cards, if there are any."""
    notes: NotRequired[dict[str, int]]
    """What cards need remembered, in a pack that has such cards."""


class OwnView(TypedDict):
    """`cells` has the tokens on the disk, and `space` those in the bag."""

    round: int
    phase: str
    action: int
    first: int
    active: int | None
    event: str | None
    events_left: list[str]
    cells: dict[str, str]
    diamonds: list[str]
    space: dict[str, int]
    supply: int
    market: list[StallView]
    players: list[PlayerView]
    playing: str | None
    may_buy: bool
    bonus_prices: list[int]
    drawn: list[str]
    carried: list[str]
    held: list[str]
    asking: Asking | None
    second_event: NotRequired[str]
    foreseen: NotRequired[list[str]]
    """The next events, as far as the seat knows them."""
    still: NotRequired[list[str]]
    """The cells of the orbits whose tokens do not fall, while there are any."""
    outward: NotRequired[bool]
    """Present while tokens fall away from the star."""


class View(CommonView, OwnView):
    """All that one seat may know of a game of Cosmos."""


def view(state: System, seat: int | None) -> OwnView:
    """The disk, the market, the players, the turn and what is being asked."""
    rules = state.rules
    cells = state.disk.names
    planet = state.players[0].planet
    shown: OwnView = {
        "round": state.round,
        "phase": PHASES[state.phase],
        "action": min(state.action, rules.most_actions),
        "first": state.first,
        "active": None if state.active == NONE else state.active,
        "event": id_of(rules.event_names, state.event),
        "events_left": ids_of(rules.event_names, state.events.faces()),
        "cells": tokens_by_cell(state),
        "diamonds": ids_of(cells, rules.planets[max(planet, 0)].diamonds),
        "space": dict(zip(TOKENS, state.bag, strict=False)),
        "supply": state.supply,
        "market": [_stall(state, stall) for stall in state.market],
        "players": [_player(state, player, seat) for player in state.players],
        "playing": id_of(rules.card_names, state.playing),
        "may_buy": state.may_buy,
        "bonus_prices": state.bonuses.copy(),
        "drawn": ids_of(TOKENS, state.drawn),
        "carried": ids_of(TOKENS, state.carried),
        "held": ids_of(cells, state.held),
        "asking": question(state, seat),
    }
    if second := notes.read(state.players[0], notes.SECOND_EVENT):
        shown["second_event"] = rules.event_names[second - 1]
    top = takewhile(lambda layer: knows(layer.known, seat), reversed(state.events.layers))
    if foreseen := [rules.event_names[layer.faces[0]] for layer in top]:
        shown["foreseen"] = foreseen
    if still := [orbit for orbit in state.disk.orbits if tokens.is_still(state, orbit.number)]:
        shown["still"] = [name for o in still for name in state.disk.names[o.start : o.end]]
    if tokens.is_outward(state):
        shown["outward"] = True
    return shown


def _stall(state: System, stall: market.Stall) -> StallView:
    names = state.rules.card_names
    layers = stall.pile.layers[::-1]
    return {
        "deck": state.rules.deck_names[stall.deck],
        "top": id_of(names, stall.top),
        "size": stall.pile.size(),
        "shuffled": [
            names[c] for each in layers if not knows(each.known, None) for c in each.faces
        ],
        "buried": [names[c] for each in layers if knows(each.known, None) for c in each.faces],
    }


def _player(state: System, player: Player, seat: int | None) -> PlayerView:
    rules = state.rules
    cells = state.disk.names
    names = rules.card_names
    offer = state.offers[player.seat] if state.offers else []
    ceiling = scoring.ceiling(state, player)
    launched = player.microbe != NONE
    reach = traits.reach(state, player) if launched else 0
    drift = moving.translation(state, player).subject if launched else 0
    source = rules.microbes[player.microbe].source
    shown: PlayerView = {
        "planet": id_of(rules.planet_names, player.planet),
        "microorganism": id_of(rules.microbe_names, player.microbe),
        "drafting": bool(offer),
        "offer": [rules.microbe_names[card.face] for card in offer if knows(card.known, seat)],
        "power_used": any(use.seat == player.seat and use.source == source for use in state.uses),
        "cell": id_of(cells, player.cell),
        "satellite": id_of(cells, player.satellite),
        "backwards": traits.of(state, player).backwards,
        "reach": reach,
        "in_reach": ids_of(
            cells, tokens.unguarded(state, player, state.disk.within[player.cell][reach])
        ),
        "translation": ids_of(cells, moving.path(state, player, drift)),
        "matter": dict(zip(TOKENS[:STORED], player.matter, strict=False)),
        "stored": player.matter[STORED],
        "score": player.score,
        "ceiling": None if ceiling == scoring.NO_FILTER else ceiling,
        "gravity": player.gravity,
        "extended": traits.is_extended(state, player),
        "crown": player.crown,
        "rotation": player.rotation,
        "actions": turns.allowance(state, player),
        "temperature": player.temperature,
        "layers": by_id(rules.layer_names, player.filled),
        "hand": ids_of(names, player.hand),
        "played": ids_of(names, player.played),
        "enhancements": ids_of(names, player.enhancements),
        "boxed": ids_of(names, player.boxed),
        "prices": {
            rules.deck_names[stall.deck]: ids_of(NEEDS, market.price(state, player, stall.deck))
            for stall in state.market
        },
        "projection": by_id(scoring.CATEGORIES, scoring.final_points(state, player)),
        "goals": by_id(GOALS, scoring.goals(state, player)),
    }
    _add_changes(state, player, shown)
    return shown


def _add_changes(state: System, player: Player, shown: PlayerView) -> None:
    rules = state.rules
    if (limit := turns.limit(state, player)) != rules.matter_limit:
        shown["limit"] = limit
    filters = [scoring.filter_at(state, player, n) for n in range(len(rules.filters))]
    if filters != rules.filters:
        shown["filters"] = filters
    costs = [
        [improving.step_cost(state, player, number, start) for start in range(track.end)]
        for number, track in enumerate(rules.tracks)
    ]
    if costs != [track.costs for track in rules.tracks]:
        shown["costs"] = {
            FEATURES[n]: [ids_of(NEEDS, step) for step in steps] for n, steps in enumerate(costs)
        }
    if (
        state.event != NONE
        and (felt := phases.expected(state, player)) != rules.events[state.event].heat
    ):
        shown["weather"] = felt
    for card, token in (divmod(each, STORED) for each in player.cargo):
        shown.setdefault("cargo", {}).setdefault(rules.card_names[card], []).append(TOKENS[token])
    if player.notes:
        shown["notes"] = by_id(notes.NAMES, player.notes)
        shown["actions_left"] = (
            turns.left(state, player) if state.phase != SETUP else turns.allowance(state, player)
        )

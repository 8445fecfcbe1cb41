"""What one seat may know. Only the microorganisms on offer in the draft are secret.

Components appear as their pack ids, and a cell as `ORBIT-SPACE`, such as `red-3`.
"""

from typing import Any

from starhall.effects.running import Choose, Offer
from starhall.effects.wording import phrase
from starhall.engine.audience import knows
from starhall.engine.views import View
from starhall.games.cosmos.rules import (
    cards,
    events,
    improving,
    market,
    matter,
    moving,
    paying,
    phases,
    scoring,
    setup,
    tokens,
    traits,
    turns,
)
from starhall.games.cosmos.rules.asking import Ask
from starhall.games.cosmos.rules.parts import FEATURES, NEEDS, NONE, PHASES, STORED, TOKENS
from starhall.games.cosmos.rules.pieces import Player, Stall
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.words import WORDS

STEP_NAMES: dict[type, str] = {
    setup.ChoosePlanet: "choose-planet",  # planet ID
    setup.ChooseLevel: "choose-level",  # basic, draft
    setup.KeepMicrobe: "keep-microorganism",  # keep ID
    turns.PlayCard: "play",  # play CARD, power
    turns.Finish: "finish",  # buy DECK, bonus-buy DECK, power, end, extra-action
    paying.Pay: "pay",  # pay TOKEN, fuse ELEMENT
    improving.Improve: "improve",  # improve TRACK, deposit LAYER, done
    matter.Impact: "impact",  # warm, cool
    matter.Adjust: "adjust",  # warm, cool, done
    matter.Take: "take",  # element TOKEN
    matter.KeepOne: "keep-one",  # element TOKEN
    matter.Discard: "discard",  # discard TOKEN
    matter.TradeFor: "trade-for",  # trade seat-N ELEMENT
    matter.TradeAway: "trade-away",  # element ELEMENT
    tokens.Absorb: "absorb",  # cell CELL, done
    tokens.Sweep: "sweep",  # element TOKEN, done
    tokens.Scatter: "scatter",  # cell CELL, done
    tokens.Nudge: "nudge",  # cell CELL, done
    tokens.NudgeTo: "nudge-to",  # cell CELL
    tokens.Hold: "hold",  # cell CELL, done
    tokens.Renew: "renew",  # orbit ORBIT
    moving.Move: "move",  # move STEPS
    moving.ChangeOrbit: "change-orbit",  # cell CELL
    moving.Lift: "lift",  # cell CELL, done
    moving.Drop: "drop",  # cell CELL
    moving.PlaceSatellite: "place-satellite",  # cell CELL
    phases.Weather: "weather",  # invert, done
    cards.Recall: "recall",  # card CARD
    cards.Copy: "copy",  # card CARD
    cards.Echo: "echo",  # card CARD
    cards.Encore: "encore",  # card CARD
    cards.LayDown: "lay-down",  # card CARD
    market.SearchDeck: "search-deck",  # deck DECK
    market.SearchCard: "search-card",  # card CARD
    market.SwapAway: "swap-away",  # card CARD
    market.SwapFor: "swap-for",  # deck DECK
    Choose: "choose",  # option N
    Offer: "offer",  # accept, decline
}
GOALS = ("gravity", "rotation", "atmosphere", "temperature")


def view(state: System, seat: int | None) -> View:
    """The disk, the market, the players, the turn and what is being asked."""
    rules = state.rules
    cells = state.disk.names
    planet = state.players[0].planet
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "action": min(state.action, rules.most_actions),
        "first": state.first,
        "active": None if state.active == NONE else state.active,
        "event": _name(rules.event_names, state.event),
        "events_left": [rules.event_names[event] for event in state.events.faces()],
        "cells": {cells[cell]: TOKENS[t] for cell, t in enumerate(state.cells) if t != NONE},
        "diamonds": [cells[cell] for cell in rules.planets[max(planet, 0)].diamonds],
        "space": dict(zip(TOKENS, state.bag, strict=False)),
        "supply": state.supply,
        "market": [_stall(state, stall) for stall in state.market],
        "players": [_player(state, player, seat) for player in state.players],
        "playing": _name(rules.card_names, state.playing),
        "may_buy": state.may_buy,
        "bonus_prices": state.bonuses.copy(),
        "drawn": [TOKENS[token] for token in state.drawn],
        "carried": [TOKENS[token] for token in state.carried],
        "held": [cells[cell] for cell in state.held],
        "asking": _asking(state),
    }


def _name(names: list[str], number: int) -> str | None:
    return None if number == NONE else names[number]


def _stall(state: System, stall: Stall) -> View:
    """`buried` are the known cards under the shuffled ones, in the order they will come up."""
    names = state.rules.card_names
    layers = stall.pile.layers[::-1]
    return {
        "deck": state.rules.deck_names[stall.deck],
        "top": _name(names, stall.top),
        "size": stall.pile.size(),
        "shuffled": [
            names[c] for each in layers if not knows(each.known, None) for c in each.faces
        ],
        "buried": [names[c] for each in layers if knows(each.known, None) for c in each.faces],
    }


def _player(state: System, player: Player, seat: int | None) -> View:
    rules = state.rules
    cells = state.disk.names
    names = rules.card_names
    offer = state.offers[player.seat] if state.offers else []
    ceiling = scoring.ceiling(state, player)
    launched = player.microbe != NONE
    reach = traits.reach(state, player) if launched else 0
    drift = moving.translation(state, player).subject if launched else 0
    source = rules.microbes[player.microbe].source
    return {
        "planet": _name(rules.planet_names, player.planet),
        "microorganism": _name(rules.microbe_names, player.microbe),
        "drafting": bool(offer),
        "offer": [rules.microbe_names[card.face] for card in offer if knows(card.known, seat)],
        "power_used": any(use.seat == player.seat and use.source == source for use in state.uses),
        "cell": _name(cells, player.cell),
        "satellite": _name(cells, player.satellite),
        "backwards": traits.of(state, player).backwards,
        "reach": reach,
        "in_reach": [cells[cell] for cell in state.disk.within[player.cell][reach]],
        "translation": [cells[cell] for cell in moving.path(state, player, drift)],
        "matter": dict(zip(TOKENS[:STORED], player.matter, strict=False)),
        "stored": player.matter[STORED],
        "score": player.score,
        "ceiling": None if ceiling == scoring.NO_FILTER else ceiling,
        "gravity": player.gravity,
        "extended": traits.is_extended(state, player),
        "crown": player.crown,
        "rotation": player.rotation,
        "actions": rules.action_counts[player.rotation],
        "temperature": player.temperature,
        "layers": dict(zip(rules.layer_names, player.filled, strict=True)),
        "hand": [names[card] for card in player.hand],
        "played": [names[card] for card in player.played],
        "enhancements": [names[card] for card in player.enhancements],
        "boxed": [names[card] for card in player.boxed],
        "prices": {
            rules.deck_names[stall.deck]: [
                NEEDS[n] for n in market.price(state, player, stall.deck)
            ]
            for stall in state.market
        },
        "projection": dict(
            zip(scoring.CATEGORIES, scoring.final_points(state, player), strict=True)
        ),
        "goals": dict(zip(GOALS, scoring.goals(state, player), strict=True)),
    }


def _asking(state: System) -> View | None:
    """`source` is the component whose effect asks, and `left` how many picks may still follow."""
    asked = state.decision()
    if not isinstance(asked, Ask | Choose | Offer):
        return None
    common = {"step": STEP_NAMES[type(asked)], "source": events.source_of(state, asked.source)}
    if isinstance(asked, Ask):
        return common | {"left": asked.left} | _details(state, asked)
    node = state.script.nodes[asked.node]
    if isinstance(asked, Choose):
        return common | {"left": 1, "options": [phrase(WORDS, part.effect) for part in node.parts]}
    cards = state.rules.cards
    extended = asked.source < len(cards) and cards[asked.source].extended is node
    return common | {"left": asked.times, "text": phrase(WORDS, node.effect), "extended": extended}


def _details(state: System, asked: Ask) -> dict[str, Any]:
    rules = state.rules
    subject = asked.subject
    match asked:
        case paying.Pay():
            layer = subject - paying.FOR_LAYER
            return {
                "needs": [NEEDS[need] for need in asked.needs[-asked.left :]],
                "purpose": paying.PURPOSES[min(subject, paying.FOR_LAYER)],
                "layer": rules.layer_names[layer] if layer >= 0 else None,
            }
        case moving.Move():
            player = state.players[asked.seat]
            distances = moving.distances(state, player, subject, asked.left)
            return {"left": 1, "moves": [_move(state, player, n) for n in sorted(distances)]}
        case improving.Improve():
            feature = FEATURES[subject] if subject >= 0 else None
            return {"left": 1, "feature": feature, "started": asked.left == 0}
        case tokens.NudgeTo():
            return {"cell": state.disk.names[subject]}
        case matter.TradeAway():
            trade = state.do.trade
            return {"rival": trade.first(subject), "token": TOKENS[trade.second(subject)]}
        case cards.LayDown():
            return {"left": 1, "rival": asked.left}
        case market.SearchCard():
            return {"deck": rules.deck_names[subject]}
        case market.SwapFor():
            return {"card": rules.card_names[subject]}
    return {}


def _move(state: System, player: Player, steps: int) -> View:
    path = moving.path(state, player, steps)
    met = [state.cells[cell] for cell in dict.fromkeys(path)]
    return {
        "steps": steps,
        "cell": state.disk.names[path[-1] if path else player.cell],
        "path": [state.disk.names[cell] for cell in path],
        "tokens": [TOKENS[token] for token in met if token != NONE],
    }

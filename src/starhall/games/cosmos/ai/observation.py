"""What one seat knows, as numbers for learners. Only the draft's offers are secret."""

from starhall.effects.observing import write_effect, write_uses
from starhall.engine.audience import EVERYONE
from starhall.engine.lists import NOTHING
from starhall.engine.observation import Axis, Sheet, numbered
from starhall.games.cosmos.rules import notes
from starhall.games.cosmos.rules.matter import TradeAway
from starhall.games.cosmos.rules.names import NEEDS, NONE, PHASES, TOKENS
from starhall.games.cosmos.rules.paying import Pay
from starhall.games.cosmos.rules.picking import Pick
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.rules.steps import Ask


def observe(state: System, sheet: Sheet) -> None:
    """The round, the disk, the market, the turn, the players and what is being asked."""
    rules, cells = state.rules, state.disk.names
    cards = rules.card_names
    sources = cards + rules.microbe_names + rules.event_names
    sheet.number("round", state.round, rules.rounds)
    sheet.choice("phase", PHASES, state.phase)
    sheet.number("action", state.action, rules.most_actions)
    sheet.player("first", state.first)
    sheet.player("active", state.active)
    sheet.choice("event", rules.event_names, state.event)
    left = [event for layer in state.events.layers for event in layer.faces]
    sheet.counts("events_left", rules.event_names, left)
    sheet.grid("cells", cells, TOKENS, state.cells)
    sheet.numbers("space", TOKENS, state.bag, rules.elements)
    sheet.number("supply", state.supply, rules.asteroids)
    _market(state, sheet)
    sheet.section("turn")
    sheet.choice("playing", cards, state.playing)
    sheet.flag("may_buy", state.may_buy)
    sheet.number("bonus_purchases", len(state.bonuses), 2)
    sheet.number("stretch", state.stretch, 3)
    sheet.number("spent", state.spent, 5)
    sheet.counts("drawn", TOKENS, state.drawn)
    sheet.counts("carried", TOKENS, state.carried)
    sheet.counts("held", cells, state.held)
    for place in range(rules.num_seats):
        sheet.section("player", place)
        _player(state, sheet, state.players[sheet.seat_at(place)], sources)
    asked = sheet.asked
    sheet.section("asked")
    write_effect(sheet, sources, asked.source if isinstance(asked, Ask) else NONE)
    sheet.number("left", asked.left if isinstance(asked, Ask) else 0, 5)
    subject = asked.subject if isinstance(asked, Ask) else NONE
    if isinstance(asked, TradeAway):
        subject -= state.do.trade.start
    subjects = numbered(max(len(cells), len(cards), rules.num_seats * len(TOKENS)))
    sheet.choice("subject", subjects, min(subject, len(subjects) - 1))
    needs = list(asked.needs[-asked.left :]) if isinstance(asked, Pay) else NOTHING
    sheet.counts("needs", NEEDS, needs, 3)
    if rules.remembers:
        sheet.choice(
            "verb", numbered(len(rules.verbs)), asked.verb if isinstance(asked, Pick) else NONE
        )
        sheet.player("rival", asked.rival if isinstance(asked, Pick) else NONE)


def _market(state: System, sheet: Sheet) -> None:
    """Decks are turned over in the open, so a buried card's turn to come up is known."""
    rules = state.rules
    cards = rules.card_names
    shuffled: list[int] = []
    depths = [0] * len(cards)
    for stall in state.market:
        depth = stall.pile.size()
        for layer in stall.pile.layers:
            if layer.known == EVERYONE:
                depths[layer.faces[0]] = depth
            else:
                shuffled.extend(layer.faces)
            depth -= len(layer.faces)
    sheet.section("market")
    sheet.counts("decks", rules.deck_names, [stall.deck for stall in state.market])
    sheet.counts("top", cards, [stall.top for stall in state.market])
    sheet.counts("shuffled", cards, shuffled, 3)
    sheet.numbers("buried_depth", cards, depths, 10)


def _player(state: System, sheet: Sheet, player: Player, sources: Axis) -> None:
    rules, cells = state.rules, state.disk.names
    cards = rules.card_names
    offer = sheet.known(state.offers[player.seat]) if state.offers else NOTHING
    sheet.choice("planet", rules.planet_names, player.planet)
    sheet.choice("microorganism", rules.microbe_names, player.microbe)
    sheet.counts("offer", rules.microbe_names, offer)
    sheet.choice("cell", cells, player.cell)
    sheet.choice("satellite", cells, player.satellite)
    sheet.numbers("matter", TOKENS, player.matter, 4)
    sheet.number("gravity", player.gravity, rules.tracks[0].end)
    sheet.number("rotation", player.rotation, rules.tracks[1].end)
    sheet.number("temperature", player.temperature, rules.hottest)
    sheet.number("crown", player.crown, 3)
    sheet.numbers("layers", rules.layer_names, player.filled, 3)
    sheet.counts("hand", cards, player.hand)
    sheet.counts("played", cards, player.played)
    sheet.counts("enhancements", cards, player.enhancements)
    sheet.counts("boxed", cards, player.boxed)
    write_uses(state, sheet, player.seat, sources)
    if rules.remembers:
        sheet.numbers("notes", notes.NAMES, player.notes, 3)

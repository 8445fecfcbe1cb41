"""What one seat knows, as numbers for learners. Only the draft's offers are secret."""

from starhall.effects.observing import write_effect, write_uses
from starhall.engine.audience import EVERYONE
from starhall.engine.lists import NOTHING
from starhall.engine.observation import Axis, Sheet, numbered
from starhall.games.cosmos.rules import notes
from starhall.games.cosmos.rules.matter import TradeAway
from starhall.games.cosmos.rules.names import NEEDS, NONE, PHASES, STORED, TOKENS
from starhall.games.cosmos.rules.paying import Pay
from starhall.games.cosmos.rules.picking import Pick
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.rules.steps import Ask


def observe(state: System, sheet: Sheet) -> None:
    """The round, the disk, the market, the turn, the players and what is being asked."""
    rules, cells = state.rules, state.disk.names
    cards = rules.card_names
    sources = rules.source_names
    sheet.number("round", state.round, rules.rounds)
    sheet.explain("The round, from 1.")
    sheet.choice("phase", PHASES, state.phase)
    sheet.explain("The phase of the round.")
    sheet.number("action", state.action, rules.most_actions)
    sheet.explain("Which action of the round is being played, from 1.")
    sheet.player("first", state.first)
    sheet.explain("Who plays first in this round.")
    sheet.player("active", state.active)
    sheet.explain("Whose turn it is.")
    sheet.choice("event", rules.event_names, state.event)
    sheet.explain("The event of this round.")
    if sheet.changed(state.events.layers):
        sheet.zeros("events_left", rules.event_names)
        sheet.explain("The events that are still in the deck.")
        for layer in state.events.layers:
            sheet.add_each(layer.faces)
        sheet.keep()
    sheet.grid("cells", cells, TOKENS, state.cells)
    sheet.explain("The token on each cell of the disk.")
    sheet.numbers("space", TOKENS, state.bag, rules.elements)
    sheet.explain("How many of each token are in Space, the bag.")
    sheet.number("supply", state.supply, rules.asteroids)
    sheet.explain("How many Asteroids lie beside the board.")
    if sheet.changed(state.market):
        _market(state, sheet)
        sheet.keep()
    sheet.section("turn")
    sheet.choice("playing", cards, state.playing)
    sheet.explain("The card that is being played.")
    sheet.flag("may_buy", state.may_buy)
    sheet.explain("Whether the turn's purchase is still open.")
    sheet.number("bonus_purchases", len(state.bonuses), 2)
    sheet.explain("How many additional purchases effects have granted.")
    sheet.number("stretch", state.stretch, 3)
    sheet.explain("How many g effects have added to the reach for this action.")
    sheet.number("spent", state.spent, 5)
    sheet.explain("How many tokens have been paid toward the current improvement.")
    sheet.counts("drawn", TOKENS, state.drawn)
    sheet.explain("The tokens that were drawn, of which one is to be kept.")
    sheet.counts("carried", TOKENS, state.carried)
    sheet.explain("The tokens that were picked up from the disk and must be put down.")
    sheet.counts("held", cells, state.held)
    sheet.explain("The cells whose token is held back from the next fall.")
    for place in range(rules.num_seats):
        sheet.section("player", place)
        _player(state, sheet, state.players[sheet.seat_at(place)], sources)
    asked = sheet.asked
    sheet.section("asked")
    write_effect(sheet, sources, asked.source if isinstance(asked, Ask) else NONE)
    sheet.number("left", asked.left if isinstance(asked, Ask) else 0, 5)
    sheet.explain("How many more times this decision is asked, or how much is left to pay.")
    subject = asked.subject if isinstance(asked, Ask) else NONE
    if isinstance(asked, TradeAway):
        subject -= state.do.trade.start
    subjects = numbered(max(len(cells), len(cards), rules.num_seats * len(TOKENS)))
    sheet.choice("subject", subjects, min(subject, len(subjects) - 1))
    sheet.explain("By its position, the cell, card, token or purpose that is being decided on.")
    needs = list(asked.needs[-asked.left :]) if isinstance(asked, Pay) else NOTHING
    sheet.counts("needs", NEEDS, needs, 3)
    sheet.explain("The elements that the payment still needs.")
    if rules.remembers:
        sheet.choice(
            "verb", numbered(len(rules.verbs)), asked.verb if isinstance(asked, Pick) else NONE
        )
        sheet.explain("The verb that asks for a target, by its number in the vocabulary.")
        sheet.player("rival", asked.rival if isinstance(asked, Pick) else NONE)
        sheet.explain("The rival whom that verb concerns.")


def _market(state: System, sheet: Sheet) -> None:
    """Decks are turned over in the open, so a buried card's turn to come up is known."""
    rules = state.rules
    cards = rules.card_names
    sheet.section("market")
    sheet.zeros("decks", rules.deck_names)
    sheet.explain("The decks that are in the market.")
    for stall in state.market:
        sheet.add(stall.deck)
    sheet.zeros("top", cards)
    sheet.explain("The face-up card of each deck, which is for sale.")
    for stall in state.market:
        sheet.add(stall.top)
    sheet.zeros("shuffled", cards, 3)
    sheet.explain("The cards in the decks whose order nobody knows.")
    any_buried = False
    for stall in state.market:
        for layer in stall.pile.layers:
            if layer.known == EVERYONE:
                any_buried = True
            else:
                sheet.add_each(layer.faces)
    sheet.numbers("buried_depth", cards, _depths(state) if any_buried else NOTHING, 10)
    sheet.explain("For a card put under its deck, its place from the top. For any other, 0.")


def _depths(state: System) -> list[int]:
    depths = [0] * len(state.rules.card_names)
    for stall in state.market:
        depth = stall.pile.size()
        for layer in stall.pile.layers:
            if layer.known == EVERYONE:
                depths[layer.faces[0]] = depth
            depth -= len(layer.faces)
    return depths


def _player(state: System, sheet: Sheet, player: Player, sources: Axis) -> None:
    rules, cells = state.rules, state.disk.names
    cards = rules.card_names
    offer = sheet.known(state.offers[player.seat]) if state.offers else NOTHING
    sheet.choice("planet", rules.planet_names, player.planet)
    sheet.explain("The player's planet.")
    sheet.choice("microorganism", rules.microbe_names, player.microbe)
    sheet.explain("The player's microorganism.")
    sheet.counts("offer", rules.microbe_names, offer)
    sheet.explain("The microorganisms on offer to the player in the draft, if the observer knows.")
    sheet.choice("cell", cells, player.cell)
    sheet.explain("Where the player's planet is.")
    sheet.choice("satellite", cells, player.satellite)
    sheet.explain("Where the player's Satellite is.")
    sheet.numbers("matter", TOKENS, player.matter, 4)
    sheet.explain("How many of each token the player holds.")
    sheet.number("gravity", player.gravity, rules.tracks[0].end)
    sheet.explain("The step on the Gravity track, from 0.")
    sheet.number("rotation", player.rotation, rules.tracks[1].end)
    sheet.explain("The step on the Rotation track, from 0.")
    sheet.number("temperature", player.temperature, rules.hottest)
    sheet.explain("The step on the temperature track, from 0 for the coldest.")
    sheet.number("crown", player.crown, 3)
    sheet.explain("The points that `crown` effects will add at the end.")
    if sheet.changed(player.filled, player.hand, player.played, player.enhancements):
        sheet.numbers("layers", rules.layer_names, player.filled, 3)
        sheet.explain("How many deposits each layer of the atmosphere has.")
        sheet.counts("hand", cards, player.hand)
        sheet.explain("The cards in the player's hand, which are public.")
        sheet.counts("played", cards, player.played)
        sheet.explain("The cards that the player has played and not taken back.")
        sheet.counts("enhancements", cards, player.enhancements)
        sheet.explain("The player's Enhancements in play.")
        sheet.keep()
    sheet.counts("boxed", cards, player.boxed)
    sheet.explain("The single-use cards that the player has played.")
    write_uses(state, sheet, player.seat, sources)
    if rules.remembers:
        sheet.numbers("notes", notes.NAMES, player.notes, 3)
        sheet.explain("What cards need remembered about the player, such as how much was absorbed.")
        sheet.counts("cargo", TOKENS, [each % STORED for each in player.cargo])
        sheet.explain("The tokens that lie on the player's played cards.")

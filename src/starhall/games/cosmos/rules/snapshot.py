"""A position as named fields, with components by their ids."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.running import USES
from starhall.engine.ids import id_of, ids_of, number_of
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
    Saved,
)
from starhall.engine.piles import new_pile
from starhall.games.cosmos.rules import notes
from starhall.games.cosmos.rules.market import Stall
from starhall.games.cosmos.rules.names import NONE, PHASES, STORED, TOKENS
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.game import Cosmos
    from starhall.games.cosmos.rules.state import System


def state_layout(rules: Cosmos) -> Layout:
    """All that lasts between turns. Records keep these names for good."""
    cell, cards = Id(rules.disk.names, optional=True), Each(Id(rules.card_names))

    def save_layers(player: Player) -> Saved:
        return {
            name: {"filled": player.filled[n], "tokens": ids_of(TOKENS, player.locked[n])}
            for n, name in enumerate(rules.layer_names)
        }

    def restore_layers(player: Player, saved: Saved) -> None:
        layers = [saved[name] for name in rules.layer_names]
        player.filled = [layer["filled"] for layer in layers]
        player.locked = [[TOKENS.index(name) for name in layer["tokens"]] for layer in layers]

    def restore_notes(player: Player, saved: dict[str, int]) -> None:
        if rules.remembers:
            player.notes = [saved.get(name, 0) for name in notes.NAMES]

    seat = Layout(
        planet=Id(rules.planet_names, optional=True),
        microorganism=("microbe", Id(rules.microbe_names, optional=True)),
        cell=cell,
        satellite=cell,
        has_satellite=PLAIN,
        matter=Keyed(TOKENS),
        layers=Custom(save_layers, restore_layers),
        score=PLAIN,
        gravity=PLAIN,
        rotation=PLAIN,
        temperature=PLAIN,
        crown=PLAIN,
        hand=cards,
        played=cards,
        enhancements=cards,
        boxed=cards,
        notes=Added(Custom(_save_notes, restore_notes), {}),
        cargo=Added(NUMBERS, []),
    )
    return Layout(
        round=PLAIN,
        phase=Id(PHASES),
        first=PLAIN,
        action=PLAIN,
        asked=PLAIN,
        extra=PLAIN,
        event=Id(rules.event_names, optional=True),
        events=PILE,
        cells=Custom(tokens_by_cell, _restore_cells),
        space=("bag", Keyed(TOKENS[:STORED])),
        supply=PLAIN,
        market=Custom(_save_market, _restore_market),
        players=Each(seat),
        uses=USES,
    )


def turn_layout(rules: Cosmos) -> Layout:
    """What lasts only within a turn, the draft included."""
    return Layout(
        active=PLAIN,
        playing=PLAIN,
        stretch=PLAIN,
        spent=PLAIN,
        reacted=PLAIN,
        may_buy=PLAIN,
        bonuses=NUMBERS,
        recalled=NUMBERS,
        drawn=NUMBERS,
        carried=NUMBERS,
        held=NUMBERS,
        offers=Each(Cards(rules.microbe_source)),
        microorganisms=("microbes", PILE),
    )


def tokens_by_cell(state: System) -> dict[str, str]:
    """The tokens on the disk."""
    return {state.disk.names[c]: TOKENS[t] for c, t in enumerate(state.cells) if t != NONE}


def _save_notes(player: Player) -> dict[str, int]:
    """Only those that hold something, so that a record outlasts the adding of a note."""
    return {notes.NAMES[at]: value for at, value in enumerate(player.notes) if value}


def _restore_cells(state: System, saved: dict[str, str]) -> None:
    for cell, token in saved.items():
        state.cells[state.disk.names.index(cell)] = TOKENS[:STORED].index(token)


def _save_market(state: System) -> list[Saved]:
    decks, cards = state.rules.deck_names, state.rules.card_names
    return [
        {"deck": decks[stall.deck], "top": id_of(cards, stall.top), "pile": stall.pile.save()}
        for stall in state.market
    ]


def _restore_market(state: System, saved: list[Saved]) -> None:
    rules = state.rules
    state.market = []
    for slot, stall in enumerate(saved):
        pile = new_pile(rules.deck_sources[slot], [])
        pile.restore(stall["pile"])
        deck = rules.deck_names.index(stall["deck"])
        state.market.append(Stall(deck, number_of(rules.card_names, stall["top"]), pile))

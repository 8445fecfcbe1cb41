"""What the value network sees."""

from typing import Final

from starhall.engine.features import add_counts, add_kinds
from starhall.games.cosmos.rules import scoring
from starhall.games.cosmos.rules.names import NONE, PLAYER_PHASE
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.state import System

PLAYED: Final = 0.7
"""A played card counts for less than one in hand, until a New Cycle brings it back."""


def add_position(row: list[float], state: System, player: Player) -> None:
    """Add the moment of the game, and all that a player has."""
    rules = state.rules
    row.append(float(state.round))
    row.append(1.0 if state.phase == PLAYER_PHASE else 0.0)
    row.append(1.0 if state.active == player.seat and state.may_buy else 0.0)
    row.append(float(player.score))
    row.append(float(min(scoring.ceiling(state, player) - player.score, 8)))
    row.append(float(abs(player.temperature - rules.ideal)))
    row.append(float(player.mass()))
    row.append(float(player.layers))
    row.append(float(len(player.hand)))
    row.append(float(len(player.played)))
    add_counts(row, player.matter)
    add_counts(row, player.filled)
    add_kinds(row, rules.tracks[0].end + 1, [player.gravity])
    add_kinds(row, rules.tracks[1].end + 1, [player.rotation])
    orbit = NONE if player.cell == NONE else state.disk.orbit_of[player.cell].number
    add_kinds(row, len(rules.orbit_names), [orbit])
    if rules.is_team:
        add_kinds(row, len(rules.planets), rules.planets_on_offer)
    add_kinds(row, len(rules.microbes), [player.microbe])
    add_kinds(row, len(rules.cards), player.hand + player.enhancements)
    start = len(row) - len(rules.cards)
    for card in player.played:
        row[start + card] += PLAYED

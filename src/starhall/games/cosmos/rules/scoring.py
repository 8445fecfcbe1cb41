"""Evolution points, the filters on them, and the final count."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.effects.script import Node
from starhall.games.cosmos.rules import events, notes, traits, triggers
from starhall.games.cosmos.rules.names import (
    ENHANCEMENT,
    GRAVITY,
    NONE,
    ROTATION,
    STORED,
    STORED_POINTS,
)
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System

CATEGORIES: Final[tuple[str, ...]] = (
    "track",
    "atmosphere",
    "gravity",
    "rotation",
    "temperature",
    "cards",
    "microorganism",
    "matter",
)
NO_FILTER: Final = 100_000


def ceiling(state: System, player: Player) -> int:
    """The highest score that the player's Atmosphere allows."""
    if player.layers >= len(state.rules.filters):
        return NO_FILTER
    return filter_at(state, player, player.layers)


def filter_at(state: System, player: Player, number: int) -> int:
    """The score at which one of the filters lies for the player."""
    return state.rules.filters[number] + traits.amount(state, player, triggers.FILTERS)


def score(state: System, player: Player, points: int) -> None:
    """Gain or lose points, with all that follows."""
    before = player.score
    move_marker(state, player, points)
    if player.score != before:
        traits.fire(state, player, triggers.ON_SCORE if points > 0 else triggers.ON_FORFEIT)


def move_marker(state: System, player: Player, points: int) -> None:
    """Gain points up to the filter, or lose them down to zero."""
    if points != 0:
        change = max(-player.score, min(points, max(ceiling(state, player) - player.score, 0)))
        player.score += change
        if state.listener:
            facts = events.Scored(points=change, wasted=max(points - change, 0))
            if state.rules.is_team and change == -state.rules.extra_action:
                facts["by_effect"] = True
            events.SCORED.emit(state, player.seat, facts)
        if player.notes and points > change:
            most = traits.amount(state, player, triggers.RESERVE)
            room = max(most - notes.read(player, notes.RESERVE), 0)
            notes.grant(state, player, notes.RESERVE, min(points - change, room))


def buy_action(state: System, player: Player) -> None:
    """The solo player pays for an extra action."""
    player.score -= state.rules.extra_action
    state.extra = True
    if state.listener and state.rules.extra_action > 0:
        facts = events.Scored(points=-state.rules.extra_action, wasted=0)
        events.SCORED.emit(state, player.seat, facts)


def ending_lines(state: System, player: Player) -> list[tuple[Node, int]]:
    """The lines with an `at the end`, and their sources. An Enhancement must be in play."""
    rules = state.rules
    microbe = rules.microbes[player.microbe]
    lines = [(microbe.effect, microbe.source)]
    for card in player.owned():
        kind = rules.cards[card]
        if kind.kind != ENHANCEMENT or card in player.enhancements:
            lines.append((kind.effect, card))
            if traits.is_extended(state, player):
                lines.append((kind.extended, card))
    return [each for each in lines if each[0].ends]


def ending_points(state: System, player: Player, of_cards: bool) -> int:
    """What those lines would score now: the cards', or else the microorganism's."""
    total = 0
    if state.rules.has_endings:
        for line, source in ending_lines(state, player):
            if (source < len(state.rules.cards)) == of_cards:
                total += state.end_points(player.seat, line, source)
    return total


def final_points(state: System, player: Player) -> list[int]:
    """What the player would score if the game ended now, by category."""
    rules = state.rules
    if player.microbe == NONE:
        return [0] * len(CATEGORIES)
    atmosphere = 0
    for number, layer in enumerate(rules.layers):
        if player.filled[number] == layer.count:
            atmosphere += layer.points
    cards = ending_points(state, player, True) + notes.read(player, notes.BANKED)
    for card in player.owned():
        cards += rules.cards[card].end_points
    return [
        player.score,
        atmosphere,
        rules.tracks[GRAVITY].points[player.gravity],
        rules.tracks[ROTATION].points[player.rotation],
        rules.microbes[player.microbe].temperature_points[player.temperature],
        cards,
        player.crown + player.matter[STORED] * STORED_POINTS + ending_points(state, player, False),
        player.mass() // 2,
    ]


def goals(state: System, player: Player) -> list[bool]:
    """The four things that solo needs: Gravity, Rotation, Atmosphere and temperature."""
    rules = state.rules
    return [
        player.gravity == rules.tracks[GRAVITY].end,
        player.rotation == rules.tracks[ROTATION].end,
        player.layers == len(rules.layers),
        player.temperature == rules.ideal,
    ]


def finish(state: System) -> None:
    """End the game after its last round."""
    if not state.rules.is_team:
        state.finish("star-faded")
    elif all(goals(state, state.players[0])):
        state.finish("planet-complete")
    else:
        state.finish("planet-incomplete")
    if state.listener:
        events.TURN.emit(state, NONE, {"round": state.round, "phase": "final"})
        for player in state.players:
            events.TALLIED.emit(state, player.seat, {"points": state.breakdown(player.seat)})
        events.ENDED.emit(state, NONE, {"ending": state.ending, "winners": state.winners()})

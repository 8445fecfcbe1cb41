"""What the value network sees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.features import add_counts, add_kinds
from starhall.games.save_a_world.rules import evaluation, names, odds
from starhall.games.save_a_world.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def rows(state: WorldState) -> list[list[float]]:
    """A row for each seat."""
    rules = state.rules
    outlook = odds.forecast(state)
    estimates = evaluation.estimates(state, outlook)
    par = estimates[names.SIMU].total if rules.is_solo else 0.0
    found: list[list[float]] = []
    for seat in range(rules.num_seats):
        player, own = state.players[seat], estimates[seat]
        row = [(own.total - par) / evaluation.spread_of(outlook), own.time, outlook.rounds]
        row.extend([own.tracks, own.resources, own.engine, own.species, float(player.vp())])
        row.append(float(state.round))
        row.append(1.0 if player.passed else 0.0)
        row.append(1.0 if state.badge == seat else 0.0)
        row.append(1.0 if state.upcoming == seat else 0.0)
        for project, pivotal in enumerate(outlook.odds):
            _add_track(row, state, player, project, pivotal)
        _add_means(row, state, player)
        found.append(row)
    return found


def _add_track(
    row: list[float], state: WorldState, player: Player, project: int, pivotal: float
) -> None:
    steps, rival = player.steps[project], 0
    for other in state.players:
        if other is not player:
            rival = max(rival, other.steps[project])
    lead = float(steps - rival)
    lead /= abs(lead) + 2.0
    row.append(float(steps))
    row.append(lead)
    row.append(pivotal * lead)
    row.append(pivotal * steps)


def _add_means(row: list[float], state: WorldState, player: Player) -> None:
    rules = state.rules
    add_counts(row, player.stock)
    add_counts(row, player.baselines)
    add_counts(row, player.active)
    add_counts(row, player.spent)
    add_counts(row, player.ready)
    add_kinds(row, len(names.CARD_KINDS), [rules.designs[card.face].kind for card in player.hand])
    add_kinds(row, len(names.CARD_KINDS), [rules.designs[face].kind for face in player.discards])
    add_kinds(row, len(rules.upgrades), player.techs)
    add_kinds(row, len(rules.designs), player.cards())

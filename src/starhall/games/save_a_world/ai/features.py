"""What the value network sees."""

from starhall.engine.features import add_counts, add_kinds
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.state import WorldState


def add_position(row: list[float], state: WorldState, player: Player, odds: list[float]) -> None:
    """All that follows the hand-made estimate in a player's row."""
    row.append(float(player.vp()))
    row.append(float(state.round))
    row.append(1.0 if player.passed else 0.0)
    row.append(1.0 if state.badge == player.seat else 0.0)
    row.append(1.0 if state.upcoming == player.seat else 0.0)
    for project, pivotal in enumerate(odds):
        _add_track(row, state, player, project, pivotal)
    _add_means(row, state, player)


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

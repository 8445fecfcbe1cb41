"""Scoring a round's goal, and the end of the game."""

from typing import TYPE_CHECKING

from starhall.effects.script import NO_SOURCE
from starhall.games.crafting_the_cosmos.rules import emit
from starhall.games.crafting_the_cosmos.rules.names import GOAL_POINTS, LIFE_POINTS, NONE

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def goal_counts(state: "CraftState") -> list[int]:
    """How much each seat has of what the current goal asks for."""
    node = state.rules.goals[state.goal].count
    return [state.count(seat, node, NO_SOURCE) for seat in range(len(state.players))]


def goal_points(state: "CraftState", counts: list[int]) -> list[int]:
    """Tied players each score in full, a tie for first leaves no second, and zero never scores."""
    points = []
    for own in counts:
        ahead = len([other for other in counts if other > own])
        if own == 0 or ahead > 1:
            points.append(0)
        else:
            points.append(state.rules.second_place if ahead else state.rules.first_place)
    return points


def score_goal(state: "CraftState") -> None:
    """Award the current goal, and discard it even if nobody scored."""
    counts = goal_counts(state)
    points = goal_points(state, counts)
    for seat, player in enumerate(state.players):
        player.add_points(GOAL_POINTS, points[seat])
    emit.goal_scored(state, counts, points)
    state.past_goals = [*state.past_goals, state.goal]
    state.goal = NONE


def end_game(state: "CraftState", ending: str) -> None:
    """Turn over all advanced life, and finish."""
    rules = state.rules
    bag = rules.life_tokens.copy()
    for seat, player in enumerate(state.players):
        values = [
            rules.life_values[bag.pop(state.chance.pick(rules.life_source, bag))]
            for _ in range(player.advanced_life())
        ]
        state.life_values = [*state.life_values, values]
        player.add_points(LIFE_POINTS, sum(values))
        if values:
            emit.life_revealed(state, seat, values)
            state.beat()
    state.finish(ending)
    emit.game_ended(state)


def leaders(state: "CraftState") -> list[int]:
    """The most points win, then the most cards in hand. Players still tied share the win."""
    ranks = [(player.score(), len(player.hand)) for player in state.players]
    best = sorted(ranks)[-1]
    return [seat for seat, rank in enumerate(ranks) if rank == best]

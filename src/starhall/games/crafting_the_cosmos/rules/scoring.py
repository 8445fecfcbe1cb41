"""Scoring a round's goal, and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.script import NO_SOURCE
from starhall.games.crafting_the_cosmos.rules import events
from starhall.games.crafting_the_cosmos.rules.names import GOAL_POINTS, LIFE_POINTS, NONE, place

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def goal_counts(state: CraftState) -> list[int]:
    """How much each seat has of what the current goal asks for."""
    node = state.rules.goals[state.goal].count
    return [state.count(seat, node, NO_SOURCE) for seat in range(len(state.players))]


def goal_points(state: CraftState, counts: list[int]) -> list[int]:
    """Tied players each score in full, a tie for first leaves no second, and zero never scores."""
    points = []
    for own in counts:
        ahead = len([other for other in counts if other > own])
        if own == 0 or ahead > 1:
            points.append(0)
        else:
            points.append(state.rules.second_place if ahead else state.rules.first_place)
    return points


def score_goal(state: CraftState) -> None:
    """Award the current goal, and discard it even if nobody scored."""
    counts = goal_counts(state)
    points = goal_points(state, counts)
    for seat, player in enumerate(state.players):
        player.add_points(GOAL_POINTS, points[seat])
    if state.listener:
        goal = state.rules.goals[state.goal].name
        events.GOAL_SCORED.emit(state, NONE, {"goal": goal, "counts": counts, "awards": points})
        for seat, award in enumerate(points):
            if award:
                facts = events.GoalPoints(goal=goal, count=counts[seat], points=award)
                events.GOAL_POINTS.emit(state, seat, facts, "goal", place(seat, "score"))
    state.past_goals = [*state.past_goals, state.goal]
    state.goal = NONE


def end_game(state: CraftState, ending: str) -> None:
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
        if values and state.listener:
            facts = events.LifeScored(values=values.copy(), points=sum(values))
            events.LIFE_SCORED.emit(state, seat, facts, "", place(seat, "score"))
            state.beat()
    state.finish(ending)
    if state.listener:
        events.END.emit(state, NONE, {"ending": ending, "winners": state.winners()})

"""The end phase of a round, and the end of the game."""

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.engine.steps import Step
from starhall.games.crafting_the_cosmos.rules import counting, events
from starhall.games.crafting_the_cosmos.rules.cards import Discard
from starhall.games.crafting_the_cosmos.rules.kinds import (
    GOAL_POINTS,
    LAST_GOAL,
    LIFE_POINTS,
    NO_CRYSTALS,
    NONE,
)

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class CloseRound(Step["CraftState"]):
    """End the game, or begin another round."""

    def run(self, state: "CraftState") -> None:
        if state.round == state.rules.rounds:
            end_game(state, LAST_GOAL)
        elif state.crystals == 0:
            end_game(state, NO_CRYSTALS)
        else:
            begin_round(state)


def begin_round(state: "CraftState") -> None:
    """Reveal the round's goal."""
    state.round += 1
    state.played = 0
    state.renew(tree.ROUND)
    state.goal = state.supply.goals.draw(state.chance)
    events.round_began(state)


def begin_end_phase(state: "CraftState") -> None:
    """Score the goal. Then each player in turn meets the hand limit, and the round closes."""
    state.beat()
    events.end_phase_began(state)
    score_goal(state)
    state.beat()
    state.push(CloseRound())
    for position in range(len(state.players) - 1, -1, -1):
        state.push(Discard(state.seat_at(position)))


def goal_counts(state: "CraftState") -> list[int]:
    """How much each seat has of what the current goal asks for."""
    node = state.rules.goals[state.goal].count
    return [counting.count_of(state, seat, node) for seat in range(len(state.players))]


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
    events.goal_scored(state, counts, points)
    state.past_goals = [*state.past_goals, state.goal]
    state.goal = NONE


def end_game(state: "CraftState", ending: str) -> None:
    """Turn over all advanced life, and finish."""
    rules = state.rules
    bag = rules.life_tokens.copy()
    for seat, player in enumerate(state.players):
        values = [
            rules.life_values[bag.pop(state.chance.pick(rules.life_source, bag))]
            for _ in range(counting.advanced_life(player))
        ]
        state.life_values = [*state.life_values, values]
        player.add_points(LIFE_POINTS, sum(values))
        if values:
            events.life_revealed(state, seat, values)
            state.beat()
    state.finish(ending)
    events.game_ended(state)


def leaders(state: "CraftState") -> list[int]:
    """The most points win, then the most cards in hand. Players still tied share the win."""
    ranks = [(player.score(), len(player.hand)) for player in state.players]
    best = sorted(ranks)[-1]
    return [seat for seat, rank in enumerate(ranks) if rank == best]

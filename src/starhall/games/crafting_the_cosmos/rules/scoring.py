"""Scoring a round's goal, and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from starhall.effects.script import NO_SOURCE
from starhall.engine.audience import EVERYONE
from starhall.games.crafting_the_cosmos.rules import events, modifiers, powers, triggers
from starhall.games.crafting_the_cosmos.rules.counts import CraftCount
from starhall.games.crafting_the_cosmos.rules.names import (
    CARD_POINTS,
    ENERGIES,
    GOAL_POINTS,
    LIFE_POINTS,
    NONE,
    place,
)

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def goal_counts(state: CraftState) -> list[int]:
    """How much each seat has of what the current goal asks for. Unseen cards do not count."""
    goal = state.rules.goals[state.goal]
    node = goal.count
    if goal.secret:
        shown = [player.clone() for player in state.players]
        for player in shown:
            player.hand = [card for card in player.hand if card.known == EVERYONE]
        return [int(cast(CraftCount, node.word).of(state.rules, each, node.args)) for each in shown]
    return [state.count(seat, node, NO_SOURCE) for seat in range(len(state.players))]


def goal_points(state: CraftState, counts: list[int]) -> list[int]:
    """Tied players each score in full, a tie for first leaves no second, and zero never scores."""
    points = []
    ranks = [
        2 * own + min(modifiers.change(state, seat, modifiers.WIN_TIES), 1)
        for seat, own in enumerate(counts)
    ]
    for seat, own in enumerate(counts):
        ahead = len([other for other in ranks if other > ranks[seat]])
        if own == 0 or ahead > 1:
            points.append(0)
        else:
            points.append(state.rules.second_place if ahead else state.rules.first_place)
    return points


def score_goal(state: CraftState) -> None:
    """Award the current goal, and discard it even if nobody scored."""
    if state.rules.goals[state.goal].secret:
        _show_hands(state)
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
    for position in range(len(points) - 1, -1, -1):
        seat = state.seat_at(position)
        placing = 2 if not points[seat] else 0 if points[seat] == state.rules.first_place else 1
        powers.trigger(state, seat, triggers.GOAL, placing)


def _show_hands(state: CraftState) -> None:
    for seat, player in enumerate(state.players):
        state.reveal(player.hand, EVERYONE)
        if player.hand and state.listener:
            held = {name: player.cards_of(energy) for energy, name in enumerate(ENERGIES)}
            events.SHOW_HAND.emit(state, seat, {"cards": held}, place(seat, "hand"))


def powers_at_end(state: CraftState, seat: int) -> int:
    """What the seat's powers would score if the game ended now."""
    return sum([_at_end(state, seat, slot) for slot in range(len(state.rules.slot_prices))])


def _at_end(state: CraftState, seat: int, slot: int) -> int:
    power = state.players[seat].slots[slot]
    return 0 if power == NONE else state.end_points(seat, state.rules.powers[power].effect, slot)


def _score_powers(state: CraftState, seat: int) -> None:
    player = state.players[seat]
    for slot, power in enumerate(player.slots):
        if points := _at_end(state, seat, slot):
            player.add_points(CARD_POINTS, points)
            if state.listener:
                facts = events.PowerPoints(power=state.rules.power_names[power], points=points)
                origin = place(seat, f"slot-{slot}")
                events.POWER_SCORED.emit(state, seat, facts, origin, place(seat, "score"))


def _best_token(state: CraftState, bag: list[int], draws: int) -> int:
    """Draw advanced life tokens, and put all but the highest back."""
    source, number = state.rules.life_source, min(draws, len(bag))
    drawn = sorted([bag.pop(state.chance.pick(source, bag)) for _ in range(number)])
    bag.extend(drawn[:-1])
    return drawn[-1]


def end_game(state: CraftState, ending: str) -> None:
    """Turn over all advanced life, score the powers, and finish."""
    rules = state.rules
    bag = rules.life_tokens.copy()
    for seat, player in enumerate(state.players):
        draws = player.life_draws + [1] * (player.advanced_life() - len(player.life_draws))
        values = [rules.life_values[_best_token(state, bag, number)] for number in draws]
        state.life_values = [*state.life_values, values]
        player.add_points(LIFE_POINTS, sum(values))
        if values and state.listener:
            facts = events.LifeScored(values=values.copy(), points=sum(values))
            events.LIFE_SCORED.emit(state, seat, facts, "", place(seat, "score"))
            state.beat()
    for seat in range(len(state.players) if rules.ends else 0):
        _score_powers(state, seat)
    state.finish(ending)
    if state.listener:
        events.END.emit(state, NONE, {"ending": ending, "winners": state.winners()})

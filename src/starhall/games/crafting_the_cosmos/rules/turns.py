"""The order of turns and rounds."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.engine.steps import Step
from starhall.games.crafting_the_cosmos.rules import events, scoring
from starhall.games.crafting_the_cosmos.rules.cards import Discard
from starhall.games.crafting_the_cosmos.rules.craft import Craft
from starhall.games.crafting_the_cosmos.rules.energy import Shift
from starhall.games.crafting_the_cosmos.rules.names import LAST_GOAL, NO_CRYSTALS, NONE
from starhall.games.crafting_the_cosmos.rules.setup import set_up

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def begin(state: CraftState) -> None:
    """Set up, give the next seat its turn, or hold the end phase."""
    if state.round == 0:
        set_up(state)
        begin_round(state)
    elif state.played < len(state.players):
        seat = state.seat_at(state.played)
        state.played += 1
        state.active = seat
        if state.listener:
            events.TURN.emit(state, seat, {"phase": "turn", "round": state.round})
        state.push(Craft(seat))
        state.push(Shift(seat, 0, False))
    else:
        begin_end_phase(state)


@final
class CloseRound(Step["CraftState"]):
    """End the game, or begin another round."""

    def run(self, state: CraftState) -> None:
        if state.round == state.rules.rounds:
            scoring.end_game(state, LAST_GOAL)
        elif state.crystals == 0:
            scoring.end_game(state, NO_CRYSTALS)
        else:
            begin_round(state)


def begin_round(state: CraftState) -> None:
    """Reveal the round's goal."""
    state.round += 1
    state.played = 0
    state.renew(tree.ROUND)
    state.goal = state.supply.goals.draw(state.chance)
    if state.listener:
        events.TURN.emit(state, NONE, {"phase": "round", "round": state.round})
        events.GOAL.emit(state, NONE, {"goal": state.rules.goals[state.goal].name}, "", "goal")


def begin_end_phase(state: CraftState) -> None:
    """Score the goal. Then each player in turn meets the hand limit, and the round closes."""
    state.beat()
    if state.listener:
        events.TURN.emit(state, NONE, {"phase": "end", "round": state.round})
    scoring.score_goal(state)
    state.beat()
    state.push(CloseRound())
    for position in range(len(state.players) - 1, -1, -1):
        state.push(Discard(state.seat_at(position)))


def is_waiting(state: CraftState, seat: int) -> bool:
    """Whether the seat has yet to begin its turn in this round."""
    return (seat - state.first) % len(state.players) >= state.played


def turns_left(state: CraftState, seat: int) -> int:
    """How many more turns the seat will begin, at most."""
    later = state.rules.rounds - state.round if state.crystals else 0
    return int(is_waiting(state, seat)) + later

"""The order of turns and rounds."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.effects.running import Resolve
from starhall.effects.script import NO_SOURCE
from starhall.engine.lists import NOTHING
from starhall.engine.steps import Step
from starhall.games.crafting_the_cosmos.rules import (
    events,
    patterns,
    powers,
    rewards,
    scoring,
    triggers,
)
from starhall.games.crafting_the_cosmos.rules.cards import Discard
from starhall.games.crafting_the_cosmos.rules.craft import Craft
from starhall.games.crafting_the_cosmos.rules.energy import Shift
from starhall.games.crafting_the_cosmos.rules.names import LAST_GOAL, NO_CRYSTALS, NONE
from starhall.games.crafting_the_cosmos.rules.setup import set_up

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def begin(state: CraftState) -> None:
    """Set up, give the next seat its turn, or hold the end phase."""
    state.latest, state.locked = NONE, 0
    if state.deeds or state.spot:
        state.deeds, state.spot = [], []
    if state.round == 0:
        set_up(state)
        begin_round(state)
    elif state.played < len(state.players):
        seat = state.seat_at(state.played)
        state.played += 1
        state.active = seat
        if state.listener:
            events.TURN.emit(state, seat, {"phase": "turn", "round": state.round})
        player = state.players[seat]
        for colour in player.aside:
            rewards.gain_stars(state, seat, colour, 1)
        player.aside = NOTHING
        state.push(Craft(seat))
        state.push(Shift(seat, 0, False))
        powers.trigger(state, seat, triggers.TURN_START)
    else:
        begin_end_phase(state)


@final
class CloseRound(Step["CraftState"]):
    """End the game, or begin another round."""

    def run(self, state: CraftState) -> None:
        if state.round < state.rules.rounds and state.crystals:
            begin_round(state)
            return
        state.push(EndGame(LAST_GOAL if state.round == state.rules.rounds else NO_CRYSTALS))
        for position in range(len(state.players) - 1, -1, -1):
            seat = state.seat_at(position)
            for slot, power in enumerate(state.players[seat].slots):
                if power != NONE and state.rules.ends:
                    state.end_by_hand(seat, state.rules.powers[power].effect, slot)


@final
class EndGame(Step["CraftState"]):
    """The final scoring, after all that powers leave to be played by hand."""

    def __init__(self, ending: str) -> None:
        self.ending = ending

    def run(self, state: CraftState) -> None:
        scoring.end_game(state, self.ending)


def begin_round(state: CraftState) -> None:
    """Reveal the round's goal."""
    state.round += 1
    state.played = 0
    state.renew(tree.ROUND)
    state.goal = state.supply.goals.draw(state.chance)
    if state.listener:
        events.TURN.emit(state, NONE, {"phase": "round", "round": state.round})
        events.GOAL.emit(state, NONE, {"goal": state.rules.goals[state.goal].name}, "", "goal")
    _for_all(state, triggers.ROUND_START)


def begin_end_phase(state: CraftState) -> None:
    """Score the goal. Then each player in turn meets the hand limit, and the round closes."""
    state.beat()
    if state.listener:
        events.TURN.emit(state, NONE, {"phase": "end", "round": state.round})
    state.push(CloseRound())
    for position in range(len(state.players) - 1, -1, -1):
        state.push(Discard(state.seat_at(position)))
    _for_all(state, triggers.ROUND_END)
    unlisted = isinstance(state.rules.goals[state.goal].count.word, patterns.Unlisted)
    scoring.score_goal(state)
    if unlisted and state.rules.by_hand is not None:
        state.push(Resolve(state.first, state.rules.by_hand.number, NO_SOURCE, 1))
    state.beat()


def _for_all(state: CraftState, happening: triggers.Happening) -> None:
    for position in range(len(state.players) - 1, -1, -1):
        powers.trigger(state, state.seat_at(position), happening)


def is_waiting(state: CraftState, seat: int) -> bool:
    """Whether the seat has yet to begin its turn in this round."""
    return (seat - state.first) % len(state.players) >= state.played


def turns_left(state: CraftState, seat: int) -> int:
    """How many more turns the seat will begin, at most."""
    later = state.rules.rounds - state.round if state.crystals else 0
    return int(is_waiting(state, seat)) + later

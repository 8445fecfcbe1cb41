"""The order of a turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.steps import Decision, Step
from starhall.games.cosmic_run.rules import (
    aliens,
    any_time,
    dice,
    events,
    meteors,
    scoring,
    setup,
    ships,
)
from starhall.games.cosmic_run.rules.assigning import AssignDice
from starhall.games.cosmic_run.rules.names import ASIDE, TECH
from starhall.games.cosmic_run.rules.this_turn import new_turn

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def begin(state: Run) -> None:
    """Set up, or start the next seat's turn: meteor, dice, and what the dice do."""
    if state.turns == 0:
        setup.set_up(state)
        return
    seat = state.active = (state.active + 1) % state.rules.num_seats
    state.turn = new_turn()
    state.turn.helping = state.rules.is_coop and not ships.has_ship_under_way(state, seat)
    if state.listener:
        events.TURN.emit(state, seat, {"number": state.turns})
    state.push(PlayDice())
    if state.rules.is_team:
        state.push(meteors.BeforeMeteor(seat))
    else:
        meteors.flip(state)


@final
class PlayDice(Step["Run"]):
    """The turn after the meteor, unless that destroyed the last planet."""

    def run(self, state: Run) -> None:
        if state.open_planets() == 0:
            scoring.begin_finale(state)
            return
        state.push(TakeActions())
        state.push(AssignDice(state.active))
        dice.first_roll(state)


@final
class TakeActions(Step["Run"]):
    """Step 3: ships move, planets score, aliens join and crystals arrive, in that order."""

    def run(self, state: Run) -> None:
        seat = state.active
        state.push(CloseTurn())
        state.push(EndTurn(seat))
        state.push(GainCrystals())
        state.push(aliens.Recruit())
        state.push(ships.MoveShips())
        if state.rules.is_coop:
            ships.ask_which_ships(state)


def crystals_paid(earned: int, room: int, spare: int) -> int:
    """The crystals that so many dice bring: one each, as far as they fit and exist."""
    return min(earned, min(room, spare))


@final
class GainCrystals(Step["Run"]):
    """The dice on the tech card pay out."""

    def run(self, state: Run) -> None:
        seat, earned = state.active, state.turn.count_at(TECH)
        if earned > 0:
            count = crystals_paid(earned, state.crystal_room(seat), state.spare_crystals())
            state.players[seat].crystals += count
            if state.listener:
                facts = events.Payout(count=count, lost=earned - count)
                events.CRYSTALS_GAINED.emit(state, seat, facts, "supply", f"seat-{seat}")
        state.turn.places = [ASIDE] * len(state.turn.places)
        state.beat()


@final
class EndTurn(Decision["Run"]):
    """A last chance to retire aliens or use a Tool. With nothing to do, `finish` ended the turn."""

    def actions(self, state: Run) -> list[int]:
        legal = [state.rules.do.end_turn]
        any_time.add_actions(state, legal)
        state.tool(self.seat).add_last_actions(state, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        if action != state.rules.do.end_turn:
            state.push(self)
            any_time.apply(state, action)


@final
class CloseTurn(Step["Run"]):
    """Score the last planet if it was reached, or lose to the deadline."""

    def run(self, state: Run) -> None:
        scoring.score_discoveries(state, 0)
        if state.is_over:
            return
        if state.open_planets() == 0:
            scoring.begin_finale(state)
        elif state.rules.is_team and state.meteors.is_empty():
            scoring.end(state, "out-of-time")

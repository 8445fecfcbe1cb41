"""Step 2: the decision of where dice go, and of which powers to use."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import any_time, dice, events
from starhall.games.cosmic_run.rules.actions import THE_YELLOW
from starhall.games.cosmic_run.rules.names import LOOSE, YELLOW
from starhall.games.cosmic_run.rules.tally import one_die

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


@final
class AssignDice(Decision["Run"]):
    """Assign a die or use a power; reroll once one is assigned; finish when none is left."""

    def actions(self, state: Run) -> list[int]:
        turn, do = state.turn, state.rules.do
        legal: list[int] = []
        yellow = turn.faces[YELLOW] if turn.places[YELLOW] == LOOSE else 0
        whites = turn.loose - one_die(yellow) if yellow else turn.loose
        dice.add_assignments(state, whites, yellow, legal)
        if not legal:
            legal.append(do.finish)
        elif turn.may_reroll:
            legal.append(do.reroll)
        if not turn.closed:
            _add_powers(state, legal)
        any_time.add_actions(state, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        turn, do = state.turn, state.rules.do
        if action == do.finish:
            turn.closed = True
            return
        state.push(self)
        if do.assign.has(action):
            word = do.assign.first(action)
            die = YELLOW if word == THE_YELLOW else turn.loose_white(word + 1)
            dice.assign(state, die, do.assign.second(action))
        elif action == do.reroll:
            turn.may_reroll = False
            dice.roll(state, dice.loose_dice(turn))
        elif do.spend.has(action):
            _spend_crystals(state, do.spend.first(action))
        elif do.use.has(action):
            _use_alien(state, do.use.first(action))
        else:
            any_time.apply(state, action)

    def waits(self, state: Run) -> bool:
        return True


def _add_powers(state: Run, legal: list[int]) -> None:
    """Add the powers that the active seat has, and that have something to act on."""
    rules, player = state.rules, state.players[state.active]
    for number, price in enumerate(rules.prices):
        if price <= player.crystals and rules.tech[number].refusal(state) is None:
            legal.append(rules.do.spend.of(number))
    for alien in player.active:
        if rules.powers[alien].refusal(state) is None:
            legal.append(rules.do.use.of(alien))


def _spend_crystals(state: Run, number: int) -> None:
    power, price = state.rules.tech[number], state.rules.prices[number]
    state.players[state.active].crystals -= price
    if state.listener:
        facts = events.Purchase(power=power.name, price=price)
        events.CRYSTALS_SPENT.emit(state, state.active, facts, f"seat-{state.active}", "supply")
    power.begin(state)


def _use_alien(state: Run, alien: int) -> None:
    player = state.players[state.active]
    player.remove_alien(alien)
    player.add_alien(alien, False)
    if state.listener:
        events.ALIEN_USED.emit(state, state.active, {"alien": state.rules.alien_names[alien]})
    state.rules.powers[alien].begin(state)

"""The phases that the star plays: Stellar, Translation, Temperature and Maintenance."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.games.cosmos.rules import (
    events,
    market,
    matter,
    moving,
    scoring,
    tokens,
    traits,
    triggers,
)
from starhall.games.cosmos.rules.disk import SPACE
from starhall.games.cosmos.rules.names import (
    ASTEROID,
    MAINTENANCE,
    NONE,
    PHASES,
    PLAYER_PHASE,
    STELLAR,
    TEMPERATURE,
    TRANSLATION,
)
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def end_round(state: System) -> None:
    """Plan all that lies between the last action of a round and the first of the next."""
    state.plan([Open(NONE, STELLAR), Open(NONE, TRANSLATION), Open(NONE, TEMPERATURE), NextRound()])


def enter(state: System, phase: int) -> None:
    """Open set-up or a phase."""
    state.phase = phase
    if state.listener:
        events.TURN.emit(state, NONE, {"round": state.round, "phase": PHASES[phase]})


def make_first(state: System, seat: int) -> None:
    """Give a seat the Beta Eva token."""
    state.first = seat
    if state.listener:
        events.FIRST_PLAYER.emit(state, seat, {})


def show_event(state: System) -> None:
    """Turn up the round's event, and put its Asteroids into Space."""
    state.event = state.events.draw(state.chance)
    asteroids = min(state.rules.events[state.event].asteroids, state.supply)
    state.supply -= asteroids
    state.bag[ASTEROID] += asteroids
    for player in state.players:
        traits.refresh(state, player)
    if state.listener:
        facts = events.EventShown(event=state.rules.event_names[state.event], asteroids=asteroids)
        events.EVENT.emit(state, NONE, facts, "events")
    state.beat()


def refill(state: System) -> None:
    """Fill the empty diamonds, and turn every deck to its next card."""
    left = matter.contents(state, ASTEROID + 1)
    for cell in state.rules.planets[state.players[0].planet].diamonds:
        if left and state.cells[cell] == NONE and tokens.owner_at(state, cell) == NONE:
            state.cells[cell] = matter.draw_from(state, left)
            if state.listener:
                tokens.emit_move(state, events.FILLED, NONE, state.cells[cell], SPACE, cell)
    state.beat()
    for stall in state.market:
        market.show_next(state, stall, stall.top)


def _announce(state: System) -> None:
    for player in state.last_to_first():
        traits.fire(state, player, triggers.ON_PHASE, state.phase)


@final
class Open(Task):
    """Begin the phase that is the subject. Effects that wait for it come first."""

    def run(self, state: System) -> None:
        state.beat()
        enter(state, self.subject)
        if self.subject == STELLAR:
            state.push(Stellar())
        elif self.subject == PLAYER_PHASE:
            state.action = 1
            state.asked = 0
        else:
            for player in state.last_to_first():
                seat = player.seat
                state.push(Translate(seat) if self.subject == TRANSLATION else Weather(seat))
        _announce(state)


@final
class Stellar(Task):
    """Everything falls."""

    def run(self, state: System) -> None:
        tokens.begin_fall(state, NONE)


@final
class Translate(Task):
    """One planet travels at the speed of the orbit that it is in."""

    def run(self, state: System) -> None:
        player = state.players[self.seat]
        moving.begin_move(state, player, moving.translation(state, player))


@final
class Weather(Ask):
    """Follow the event's symbols, perhaps with one turned round."""

    def actions(self, state: System) -> list[int]:
        has_symbol = state.rules.events[state.event].heat != 0
        if has_symbol and traits.of(state, state.players[self.seat]).invert:
            return [state.do.invert, state.do.done]
        return [state.do.done]

    def apply(self, state: System, action: int) -> None:
        heat = state.rules.events[state.event].heat
        if action == state.do.invert:
            heat += -2 if heat > 0 else 2
            if state.listener:
                events.INVERTED.emit(state, self.seat, {"amount": heat})
        matter.heat(state, state.players[self.seat], heat)


@final
class NextRound(Task):
    """End the game, or begin Maintenance with a new event."""

    def run(self, state: System) -> None:
        state.beat()
        if state.round == state.rules.rounds:
            scoring.finish(state)
            return
        state.round += 1
        state.renew(tree.ROUND)
        enter(state, MAINTENANCE)
        show_event(state)
        state.push(Maintain())
        _announce(state)


@final
class Maintain(Task):
    """The rest of Maintenance, after the event's effect."""

    def run(self, state: System) -> None:
        refill(state)
        if len(state.players) > 1:
            make_first(state, (state.first + 1) % len(state.players))
        state.push(Open(NONE, PLAYER_PHASE))

"""The phases that the star plays: Stellar, Translation, Temperature and Maintenance."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.effects.script import UNDECLARED
from starhall.engine.events import Kind
from starhall.games.cosmos.rules import (
    events,
    improving,
    market,
    matter,
    moving,
    notes,
    scoring,
    tokens,
    traits,
    triggers,
)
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
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.parts import EventCard
    from starhall.games.cosmos.rules.state import System


def end_round(state: System) -> None:
    """Plan all that lies between the last action of a round and the first of the next."""
    state.push(NextRound())
    if state.rules.has_endings or traits.is_heard(state, triggers.ON_ROUND_END):
        state.push(CloseRound())
    state.plan([Open(NONE, STELLAR), Open(NONE, TRANSLATION), Open(NONE, TEMPERATURE)])


def enter(state: System, phase: int) -> None:
    """Open set-up or a phase."""
    state.phase = phase
    if state.rules.remembers:
        for player in state.players:
            notes.write(player, notes.PHASE_TEMPERATURE, 0)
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
    bring_in(state, state.event, events.EVENT)


def bring_in(state: System, event: int, kind: Kind[events.EventShown]) -> None:
    """An event has been turned up: its Asteroids come, and its lasting clauses begin."""
    asteroids = min(state.rules.events[event].asteroids, state.supply)
    state.supply -= asteroids
    state.bag[ASTEROID] += asteroids
    for player in state.players:
        traits.refresh(state, player)
    if state.listener:
        facts = events.EventShown(event=state.rules.event_names[event], asteroids=asteroids)
        kind.emit(state, NONE, facts, "events")
    state.beat()


def set_off(state: System, event: EventCard) -> None:
    """Make an event's other clauses the next things to happen."""
    for clause in reversed(event.at_once):
        for player in state.last_to_first():
            state.push(traits.React(player.seat, clause.number, event.source))


def refill(state: System) -> None:
    """Fill the empty diamonds, and turn every deck to its next card."""
    tokens.fill_diamonds(state, tokens.diamonds(state))
    market.turn_over(state)


def weather(state: System, player: Player) -> int:
    """The event's flames, or below zero its snowflakes, as they count for a player."""
    printed = state.rules.events[state.event].heat
    ignored = traits.amount(state, player, triggers.INSULATE) + notes.read(player, notes.SHIELDED)
    felt = max(abs(printed) - ignored, 0)
    return (felt if printed > 0 else -felt) * traits.least(state, player, triggers.EXPOSURE, 1)


def expected(state: System, player: Player) -> int:
    """How far that would move the marker, the ends of the track aside."""
    change = weather(state, player)
    most = min(
        traits.least(state, player, triggers.STEADY, abs(change)),
        traits.least(state, player, triggers.INERTIA, abs(change)),
    )
    return max(-most, min(change, most))


def _settle_order(state: System) -> None:
    """It holds for the whole phase, so that nobody loses a turn or gets one twice."""
    if any(traits.amount(state, each, triggers.ANTICLOCKWISE) > 0 for each in state.players):
        for player in state.players:
            notes.write(player, notes.ANTICLOCKWISE, 1)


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
            if state.rules.has_rare:
                _settle_order(state)
        else:
            for player in state.last_to_first():
                seat = player.seat
                state.push(Translate(seat) if self.subject == TRANSLATION else Weather(seat))
        traits.fire_for_all(state, triggers.ON_PHASE, state.phase)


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
        has_symbol = weather(state, state.players[self.seat]) != 0
        if has_symbol and traits.of(state, state.players[self.seat]).invert:
            return [state.do.invert, state.do.done]
        return [state.do.done]

    def apply(self, state: System, action: int) -> None:
        heat = weather(state, state.players[self.seat])
        if action == state.do.invert:
            heat += -2 if heat > 0 else 2
            if state.listener:
                events.INVERTED.emit(state, self.seat, {"amount": heat})
        matter.heat(state, state.players[self.seat], heat)


@final
class CloseRound(Task):
    """The effects at the end of a round and, after the last, the scoring that is done by hand."""

    def run(self, state: System) -> None:
        if state.round == state.rules.rounds:
            for player in state.last_to_first():
                for line, source in scoring.ending_lines(state, player):
                    state.end_by_hand(player.seat, line, source)
        traits.fire_for_all(state, triggers.ON_ROUND_END)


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
        first = (state.first + 1) % len(state.players)
        for player in state.players:
            if notes.read(player, notes.GOES_FIRST) > 0:
                first = player.seat
            if state.script.hand_done != UNDECLARED:  # Play by hand leaves a layer's tokens there.
                for layer in range(len(state.rules.layers)):
                    improving.release(state, player, layer)
        notes.forget(state, notes.BANKED)
        enter(state, MAINTENANCE)
        show_event(state)
        state.push(Maintain(NONE, first))
        traits.fire_for_all(state, triggers.ON_PHASE, state.phase)
        set_off(state, state.rules.events[state.event])


@final
class Maintain(Task):
    """The rest of Maintenance, after the event's effect. The subject is the next first player."""

    def run(self, state: System) -> None:
        refill(state)
        if len(state.players) > 1:
            make_first(state, self.subject)
        state.push(Open(NONE, PLAYER_PHASE))

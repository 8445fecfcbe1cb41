"""A game as a tree of unchanging moments, each with all that every seat has seen so far."""

import copy
from functools import cached_property
from hashlib import blake2b
from typing import Any

from starhall.engine.audience import knows
from starhall.engine.chance import Tape, Then
from starhall.engine.errors import IllegalAction
from starhall.engine.game import Game
from starhall.engine.journal import Journal
from starhall.engine.observation import action_mask
from starhall.engine.state import State
from starhall.rl.arrays import layout
from starhall.rl.stepper import Stepper

DIGEST_BYTES = 8
Logs = dict[int | None, str]
"""By seat, and under None for a spectator."""


class Moment:
    """A decision, a roll or draw, or the end.

    A seat's log holds its own actions, each with a digest of what it observed then, and the
    outcomes and events that it saw. Rivals' actions show only through their events, as at the
    table: even that a rival was asked can be a secret.
    """

    def __init__(
        self, stepper: Stepper, action: int | None, script: tuple[str, ...], logs: Logs
    ) -> None:
        self.state = stepper.state
        """The position at the last decision."""
        self.draw = stepper.draw
        self._stepper = stepper
        self._action = action
        self._script = script
        self._logs = logs

    @property
    def is_set_up(self) -> bool:
        """Whether there is a position to observe yet."""
        return self.state.turns > 0

    @cached_property
    def odds(self) -> list[tuple[int, float]]:
        """The chance of each face of the die or deck that is waiting, in their order."""
        if self.draw is None:
            return []
        source, odds = self.draw.source, self.draw.odds
        skipped = len(source.label) + 1
        return sorted((source.names.index(name[skipped:]), odds[name]) for name in odds)

    def after(self, choice: int) -> "Moment":
        """The moment that follows an action or, at a draw, a face."""
        stepper, logs = copy.copy(self._stepper), self._logs.copy()
        if self.draw is None:
            stepper.act(choice)
            seat, name = self.state.current_seat, self.state.action_name(choice)
            logs[seat] += f"{self._digest(seat)} > {name}\n"
            action: int | None = choice
            script: tuple[str, ...] = ()
        else:
            if choice not in range(len(self.draw.source.names)):
                raise IllegalAction(f"{self.draw.label!r} has no outcome {choice}.")
            outcome = self.draw.source.outcome(choice)
            stepper.resolve(outcome)
            for reader in logs:
                if knows(self.draw.audience, reader):
                    logs[reader] += f"{outcome}\n"
            action, script = self._action, (*self._script, outcome)
        if stepper.draw is not None:
            return Moment(stepper, action, script, logs)
        self._tell(action, script, logs)
        return Moment(stepper, None, (), logs)

    def recall(self, seat: int | None) -> str:
        """All that a seat has seen and done, and a digest of what it observes now."""
        if seat is None or self.draw is not None:
            return self._logs[seat]
        return self._logs[seat] + self._digest(seat)

    def resampled(self, seat: int, seed: int) -> "Moment":
        """A moment that the seat cannot tell from this one. The others' secrets are dealt anew,
        so their logs start again from the public one."""
        if self.draw is not None:
            raise IllegalAction("A state is resampled at a decision, not at a chance node.")
        stepper = copy.copy(self._stepper)
        stepper.state = self.state.resampled(seat, seed)
        public = self._logs[None]
        logs = {each: f"seat {each}, dealt anew\n{public}" for each in self._logs}
        return Moment(stepper, None, (), logs | {seat: self._logs[seat], None: public})

    def __deepcopy__(self, memo: object) -> "Moment":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.state if self.is_set_up else None
        return (_restore, (self.state.game, state, self._action, self._script, self._logs))

    def _digest(self, seat: int) -> str:
        seen = layout(self.state.game).raw(self.state, seat) + action_mask(self.state, seat)
        return f"#{blake2b(seen, digest_size=DIGEST_BYTES).hexdigest()}"

    def _tell(self, action: int | None, script: tuple[str, ...], logs: Logs) -> None:
        """Play the finished step once more, with a listener."""
        state = self.state.clone()
        journal = state.listener = Journal(state)
        state.chance.tape = Tape(list(script), Then.STOP)
        if action is None:
            state.run()
        else:
            state.apply(action)
        state.listener = None
        told: dict[int | None, list[str]] = {reader: [] for reader in logs}
        for event in journal.events:
            line = f"{event.kind} {event.seat} {event.facts}"
            for reader, lines in told.items():
                if knows(event.audience, reader):
                    lines.append(f"{line} {event.secret}\n" if event.secret else f"{line}\n")
                elif not event.hidden:
                    lines.append(f"{line}\n")
        for reader, lines in told.items():
            logs[reader] += "".join(lines)


def first_moment(game: Game) -> Moment:
    """Before set-up."""
    logs: Logs = {seat: f"seat {seat}\n" for seat in range(game.num_seats)}
    return Moment(Stepper(game), None, (), logs | {None: ""})


def _restore(
    game: Game, state: State | None, action: int | None, script: tuple[str, ...], logs: Logs
) -> Moment:
    stepper = Stepper(game)
    if state is not None:
        stepper.state, stepper.draw = state, None
    if action is not None:
        stepper.act(action)
    for outcome in script:
        stepper.resolve(outcome)
    return Moment(stepper, action, script, logs)

"""A move: one seat's gesture with all that followed from it, and how one is played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import SupportsIndex

from starhall.engine.chance import Outcome, Tape, Then
from starhall.engine.errors import IllegalAction
from starhall.engine.events import Event
from starhall.engine.journal import Frame, Journal, Snapshot
from starhall.engine.perspective import action_id
from starhall.engine.state import MOST_STEPS, State

MOST_ACTIONS = 64
MOST_EVENTS = 5_000
MOVE_STEPS = 50_000
TIMED_OUT = "timed-out"
"""The kind of event that opens a seat's first move since it was handed to a bot for being late."""


@dataclass(frozen=True)
class Move:
    """One entry of a record. Set-up is a move without a seat or actions."""

    seat: int | None
    actions: list[str]
    outcomes: list[Outcome]
    events: list[Event]
    snapshot: Snapshot | None
    secret: bool
    """The other seats may not know the actions."""
    final: bool
    """It showed something new, so it cannot be undone."""
    bot: str | None = None
    """The level of the bot that made it in place of the seat's own player."""

    def follows_time_out(self) -> bool:
        """Whether it is the first since its seat was handed to a bot for being late."""
        return bool(self.events) and self.events[0].kind == TIMED_OUT


@dataclass(frozen=True)
class Attempt:
    """A move played on a clone, ready to be stored and then accepted."""

    move: Move
    before: State
    state: State
    frames: list[Frame]
    """The last shows `state`."""

    def by(self, bot: str | None) -> "Attempt":
        """The same, marked with the bot that made it in place of the seat's own player."""
        return replace(self, move=replace(self.move, bot=bot))

    def after_time_out(self) -> "Attempt":
        """The same, opened by the news that its seat's time ran out. No undo takes that back."""
        news, first = Event(TIMED_OUT, self.move.seat), self.frames[0]
        move = replace(self.move, events=[news, *self.move.events], final=True)
        frames = [Frame(first.state, [news, *first.events]), *self.frames[1:]]
        return replace(self, move=move, frames=frames)


def attempt(
    before: State, actions: Sequence[str | SupportsIndex], tape: Tape, *, frames: bool = False
) -> Attempt:
    """Play a gesture wholly or not at all. With no actions, run on from a turn boundary."""
    if len(actions) > MOST_ACTIONS:
        raise IllegalAction(f"A move holds at most {MOST_ACTIONS} actions.")
    state = before.clone()
    # A stored move has been played, so the limits on a new one must not shut its game.
    is_new = tape.then is not Then.STOP
    state.last_step = MOVE_STEPS if is_new else MOST_STEPS
    journal = state.listener = Journal(
        state, frames=frames, snapshots=True, most_events=MOST_EVENTS if is_new else None
    )
    state.chance.tape = tape
    names: list[str] = []
    secret = False
    if not actions:
        state.run()
    for given in actions:
        action = action_id(state, given)
        name = state.action_name(action)
        if names and (state.surprises() or state.current_seat != before.current_seat):
            raise IllegalAction(f"{name!r} cannot follow {names[-1]!r} within one move.")
        decision = state.decision()
        secret = secret or (decision is not None and decision.is_secret())
        state.apply(action)
        names.append(name)
    final = not actions or state.surprises() > 0 or state.is_over
    after = state.clone()
    state.listener = None  # The two hold each other, and would wait for the collector.
    journal.close_frame(after)
    seat = before.current_seat if actions else None
    move = Move(seat, names, tape.outcomes, journal.events, journal.snapshot, secret, final)
    return Attempt(move, before, after, journal.frames)

"""Rebuilds positions from a record's moves, and checks that they agree with the rules."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from starhall.engine.chance import DrawNeeded, Tape, Then
from starhall.engine.errors import RecordError, StarhallError, quote
from starhall.engine.game import Game
from starhall.engine.state import State
from starhall.locale import N_, _
from starhall.records.moves import Attempt, Move, attempt
from starhall.records.record import move_to_dict

MOST_COMPLETIONS = 300
DIFFERS = N_("its {part} entry is not what its actions lead to.")


class Inconsistent(RecordError):
    """A stored move that does not follow from the moves before it."""

    def __init__(self, move: int, cause: str) -> None:
        super().__init__(move, cause)
        self.move = move
        self.cause = cause

    def __str__(self) -> str:
        return _(
            "The record is inconsistent at move {move}: {cause}", move=self.move, cause=self.cause
        )


def replay(before: State, move: Move, *, skip: int = 0, frames: bool = False) -> Attempt:
    """Play a stored move again with its own outcomes, less the first `skip`."""
    if move.seat != (before.current_seat if before.legal else None) or before.is_over:
        raise RecordError(_("it is not that seat's decision."))
    if (move.seat is None) != (not move.actions):
        raise RecordError(_("its actions are missing or misplaced."))
    tape = Tape([outcome.name for outcome in move.outcomes[skip:]], Then.STOP)
    try:
        played = attempt(before, move.actions, tape, frames=frames)
    except DrawNeeded as needed:
        raise RecordError(_("it lacks an outcome of {draw}.", draw=repr(needed.label))) from None
    if tape.unused():
        raise RecordError(_("it holds more outcomes than were drawn."))
    return played.after_time_out() if move.follows_time_out() else played


def repeat(before: State, move: Move, *, frames: bool = False) -> Attempt:
    """Replay a move so that it has just the events that are stored with it.

    A corrected rule may offer a choice where the old one left none. The answers that lead to the
    stored events are then filled in, so that the correction costs nobody a move.
    """
    try:
        played = replay(before, move, frames=frames)
        if played.move.events == move.events:
            return played
        failure: StarhallError = RecordError(_(DIFFERS, part="'events'"))
    except StarhallError as error:
        failure = error
    for actions in _completions(before, move):
        with suppress(StarhallError):
            played = replay(before, replace(move, actions=actions), frames=frames)
            if played.move.events == move.events:
                return played
    raise failure


def _completions(before: State, move: Move) -> Iterator[list[str]]:
    """The move's actions with others among them, the shortest first, while the events agree."""
    if move.seat != before.current_seat or not before.legal:
        return
    names, events = before.game.actions.names, move.events[move.follows_time_out() :]
    tries = deque(([names[action]], 0) for action in before.legal_actions())
    for _at in range(MOST_COMPLETIONS):
        if not tries:
            return
        actions, used = tries.popleft()
        used += move.actions[used : used + 1] == actions[-1:]
        tape = Tape([outcome.name for outcome in move.outcomes], Then.STOP)
        with suppress(StarhallError, DrawNeeded):
            played = attempt(before, actions, tape)
            if played.move.events == events[: len(played.move.events)]:
                if used == len(move.actions):
                    yield actions
                tries += (([*actions, names[each]], used) for each in played.state.legal_actions())


def last_snapshot(moves: list[Move], count: int) -> int | None:
    """Which of the first `count` moves is the last to hold a snapshot."""
    return next((at for at in range(count - 1, -1, -1) if moves[at].snapshot), None)


def last_boundary(game: Game, moves: list[Move], count: int) -> State:
    """The position in the last snapshot of `count` moves; with none, the one before set-up."""
    at = last_snapshot(moves, count) or 0
    snapshot = moves[at].snapshot if count else None
    try:
        return game.state_from_snapshot(snapshot.state) if snapshot else game.blank_state()
    except RecordError as error:
        raise Inconsistent(at, str(error)) from error


def state_after(game: Game, moves: list[Move], count: int) -> State:
    """The position after `count` moves: the last snapshot, and the moves since."""
    start = last_snapshot(moves, count)
    state = last_boundary(game, moves, count)
    for at in range(start or 0, count):
        move = moves[at]
        try:
            if at != start or move.snapshot is None:
                state = repeat(state, move).state
            elif not state.is_over:
                rest = Move(None, [], move.outcomes, [], None, secret=False, final=True)
                state = replay(state, rest, skip=move.snapshot.drawn).state
        except StarhallError as error:
            raise Inconsistent(at, str(error)) from error
    return state


def verify(game: Game, moves: list[Move]) -> tuple[State, list[Move]]:
    """Replay every move from set-up, and insist on the stored events and snapshots.

    Returns the moves as replayed: a stored one may be equal and still unusable, as 1.0 is for 1.
    """
    state = game.blank_state()
    replayed: list[Move] = []
    for at, move in enumerate(moves):
        try:
            played = replay(state, move)
        except StarhallError as error:
            raise Inconsistent(at, str(error)) from error
        again = replace(played.move, bot=move.bot)
        stored, fresh = move_to_dict(move), move_to_dict(again)
        for part in sorted(stored.keys() | fresh.keys()):
            if stored.get(part) != fresh.get(part):
                raise Inconsistent(at, _(DIFFERS, part=repr(part)))
        state = played.state
        replayed.append(again)
    return state, replayed


def check_older(game: Game, moves: list[Move], rules_version: int) -> None:
    """Refuse, among moves made under older rules, what no correction of a rule explains."""
    since = game.setup.definition.actions_kept_since
    has_names = since is not None and rules_version >= since
    seats = {None, *range(game.num_seats)}
    for at, move in enumerate(moves):
        if not {move.seat, *(event.seat for event in move.events)} <= seats:
            raise Inconsistent(at, _("it names a seat that the game does not have."))
        for name in move.actions if has_names else ():
            if name not in game.actions.ids:
                raise Inconsistent(at, _("the game has no action {name}.", name=quote(name)))

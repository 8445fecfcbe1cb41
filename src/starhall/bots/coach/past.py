"""A match's positions, and its decisions in stretches. Moment `n` is the position after move `n`,
and moment 0 follows set-up."""

from contextlib import suppress
from dataclasses import dataclass

from starhall.draw.board import board_for
from starhall.engine import history
from starhall.engine.errors import RecordError, StarhallError
from starhall.engine.events import TURN, events_seen_by
from starhall.engine.match import Match
from starhall.engine.state import State


@dataclass(frozen=True)
class Stretch:
    """Moves of one seat between which it learned nothing, so that they stand or fall together."""

    seat: int
    moves: range
    decisions: int
    """How many of the moves began with a real choice."""


class Past:
    """Every moment of a match. Where a corrected rule has changed a move, the moments up to the
    next snapshot are None."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.names = [player.name for player in match.players]
        self.moments: list[State | None] = []
        self._replayed: set[int] = set()
        state: State | None = match.game.blank_state()
        for at in range(len(match.moves)):
            state = self._after(state, at)
            self.moments.append(state)

    def _after(self, before: State | None, at: int) -> State | None:
        moves = self.match.moves
        with suppress(StarhallError):
            if before is not None:
                played = history.replay(before, moves[at])
                if played.move.events == moves[at].events:
                    self._replayed.add(at)
                    return played.state
        with suppress(StarhallError):
            if moves[at].snapshot:
                return history.state_after(self.match.game, moves, at + 1)
        return None

    def before(self, move: int) -> State | None:
        """The position in which a move was made, if today's rules play it alike."""
        if move not in self._replayed:
            return None
        return self.moments[move - 1] if move else self.match.game.blank_state()

    def stretches(self) -> list[Stretch]:
        """Those that hold a decision."""
        found, first, decisions = [], 0, 0
        for at, move in enumerate(self.match.moves):
            before, after = self.before(at), self.moments[at]
            if before is None or after is None or move.seat is None:
                first, decisions = at + 1, 0
                continue
            decisions += begins_choice(before, is_first=at == first)
            goes_on = after.current_seat == move.seat and after.turns == before.turns
            if move.final or not goes_on or at + 1 not in self._replayed:
                if decisions:
                    found.append(Stretch(move.seat, range(first, at + 1), decisions))
                first, decisions = at + 1, 0
        return found

    def sentences(self, move: int) -> list[str]:
        """A move's lines of the log. A game that is not over keeps its secrets."""
        events, board = self.match.moves[move].events, board_for(self.match.game)
        is_over = self.match.state.is_over
        known = [event.disclosed() for event in events] if is_over else events_seen_by(events, None)
        told = (board.tell(event, self.names) for event in known if event.kind != TURN)
        return [sentence for sentence in told if sentence]

    def heading(self, moment: int) -> str:
        """What the log calls the turn that a moment lies in."""
        board = board_for(self.match.game)
        for at in range(moment, -1, -1):
            events = events_seen_by(self.match.moves[at].events, None)
            for event in reversed(events if at in self._replayed else []):
                if event.kind == TURN:
                    return board.tell(event, self.names)
        return "Set-up"


def begins_choice(state: State, *, is_first: bool) -> bool:
    """Whether there is something to decide here, beyond completing the stretch's last step."""
    decision = state.decision()
    return decision is not None and len(state.legal) > 1 and (is_first or not decision.is_partial())


def play_on(match: Match, moment: int) -> Match:
    """A new match that shares this one's moves up to a moment, and has fresh luck from there."""
    last = len(match.moves) - 1
    if not 0 <= moment <= last:
        raise RecordError(f"There is no moment {moment}. Moments run from 0 to {last}.")
    record = match.to_record()
    branch = Match.from_record(record | {"moves": record["moves"][: moment + 1]}, trusted=True)
    if branch.state.is_over:
        raise RecordError("The game is over at that moment. Play on from an earlier one.")
    return branch

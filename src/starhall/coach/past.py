"""A match's positions, and its decisions in stretches. Moment `n` is the position after move `n`,
and moment 0 follows set-up."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import dropwhile

from starhall.draw.board import Board, board_for
from starhall.draw.log import told
from starhall.draw.readers import Names
from starhall.engine.errors import RecordError, StarhallError
from starhall.engine.events import TURN, Event, events_seen_by
from starhall.engine.perspective import Perspective
from starhall.engine.state import State
from starhall.locale import _
from starhall.records import history
from starhall.records.match import Match
from starhall.records.players import Player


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
                played = history.repeat(before, moves[at])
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

    def is_bots(self, move: int) -> bool:
        """Whether a move was made in a seat that is a bot's own."""
        seat = self.match.moves[move].seat
        return seat is not None and self.match.players[seat].bot is not None

    def stretches(self) -> list[Stretch]:
        """Those that hold a decision of the seat's own player."""
        found, first, decisions = [], 0, 0
        for at, move in enumerate(self.match.moves):
            before, after = self.before(at), self.moments[at]
            if before is None or after is None or move.seat is None or not self._is_own(at):
                first, decisions = at + 1, 0
                continue
            decisions += begins_choice(before, is_first=at == first)
            goes_on = after.current_seat == move.seat and after.turns == before.turns
            if (
                move.final
                or not goes_on
                or at + 1 not in self._replayed
                or not self._is_own(at + 1)
            ):
                if decisions:
                    found.append(Stretch(move.seat, range(first, at + 1), decisions))
                first, decisions = at + 1, 0
        return found

    def _is_own(self, at: int) -> bool:
        move, players = self.match.moves[at], self.match.players
        return move.seat is not None and not (move.bot or players[move.seat].unmarked_bot_moves)

    def bot_moves(self, seat: int) -> int | None:
        """How many moves a bot made in place of the seat's player. None if nobody can tell."""
        if self.match.players[seat].unmarked_bot_moves:
            return None
        return sum(move.seat == seat and bool(move.bot) for move in self.match.moves)

    def rest_of(self, stretch: Stretch, move: int) -> Stretch | None:
        """What follows one of a stretch's moves, if that holds a decision."""
        moves = range(move + 1, stretch.moves.stop)
        decisions = sum(
            begins_choice(before, is_first=at == moves.start)
            for at in moves
            if (before := self.before(at))
        )
        return Stretch(stretch.seat, moves, decisions) if decisions else None

    def sentences(self, move: int, names: Names) -> list[str]:
        """The log's lines for a move's luck. A game that is not over keeps its secrets."""
        events, board = self.match.moves[move].events, board_for(self.match.game)
        is_over = self.match.result() is not None
        known = [event.disclosed() for event in events] if is_over else events_seen_by(events, None)
        if self._ends_turn_without_luck(move):
            known = list(dropwhile(lambda event: event.kind != TURN, known))
        return [str(line.text) for line in told(board, known, names) if not line.heading]

    def _ends_turn_without_luck(self, at: int) -> bool:
        """Whether all of a move's rolls and draws come after the next turn has begun."""
        move, before = self.match.moves[at], self.before(at)
        if before is None or move.seat is None:
            return False
        kinds = [event.kind for event in events_seen_by(move.events, move.seat)]
        certain = Perspective(before, move.seat).preview(move.actions).events
        return TURN in kinds and len(certain) >= kinds.index(TURN)

    def heading(self, moment: int, names: Names) -> str:
        """What the log calls the turn that a moment lies in, with its round."""
        board = board_for(self.match.game)
        for at in range(moment, -1, -1):
            events = events_seen_by(self.match.moves[at].events, None)
            for event in reversed(events if at in self._replayed else []):
                if event.kind == TURN:
                    return _with_round(board, event, names)
        return _("Set-up")


def _with_round(board: Board, opening: Event, names: Names) -> str:
    """A turn's heading may leave the round to an earlier one. Set-up lies in no round."""
    heading, number = str(board.tell(opening, names)), opening.facts.get("round")
    if not isinstance(number, int) or heading == _("Set-up"):
        return heading
    a_round_later = replace(opening, facts={**opening.facts, "round": number + 1})
    if board.tell(a_round_later, names) != heading:
        return heading
    return _("Round {n}: {turn}", n=number, turn=heading)


def begins_choice(state: State, *, is_first: bool) -> bool:
    """Whether there is something to decide here, beyond completing the stretch's last step."""
    decision = state.decision()
    return decision is not None and len(state.legal) > 1 and (is_first or not decision.is_partial())


def play_on(match: Match, moment: int) -> Match:
    """A new match that shares this one's moves up to a moment, and has fresh luck from there.

    Nobody has resigned in it.
    """
    last = len(match.moves) - 1
    if not 0 <= moment <= last:
        raise RecordError(
            _(
                "There is no moment {moment}. Moments run from 0 to {last}.",
                moment=moment,
                last=last,
            )
        )
    record, moved = match.to_record(), {move.seat for move in match.moves[: moment + 1]}
    for seat, player in enumerate(record["players"]):
        player["resigned"] = False
        player["unmarked_bot_moves"] = match.players[seat].unmarked_bot_moves and seat in moved
    record |= {"moves": record["moves"][: moment + 1], "result": None}
    branch = Match.from_record(record, trusted=True)
    if branch.state.is_over:
        raise RecordError(_("The game is over at that moment. Play on from an earlier one."))
    return branch


def take_over(match: Match, seat: int) -> None:
    """Give a seat to a person. If it was a bot's, the moves so far stay the bot's."""
    if level := match.players[seat].bot:
        match.players[seat] = Player(name=match.players[seat].name)
        match.moves[:] = [
            replace(move, bot=move.bot or level) if move.seat == seat else move
            for move in match.moves
        ]

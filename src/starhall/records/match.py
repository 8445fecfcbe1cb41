"""A game with its history: play, undo, save and load."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, SupportsIndex

from starhall.engine.chance import Tape, Then, seed_or_entropy
from starhall.engine.definition import definition
from starhall.engine.errors import IllegalAction, RecordError, SetupError, StarhallError
from starhall.engine.events import RESUMED, Event, events_seen_by
from starhall.engine.game import Game
from starhall.engine.journal import Frame, Snapshot
from starhall.engine.length import check_length
from starhall.engine.state import State
from starhall.engine.views import View
from starhall.locale import N_, _
from starhall.records import history, record
from starhall.records.key_order import in_order, orders_of
from starhall.records.moves import Attempt, Move, attempt
from starhall.records.players import Player, usual_name
from starhall.records.result import Result, result_of
from starhall.system.files import replacing
from starhall.system.text import read_start

RESUMED_NOTICE = N_(
    "A rule has been corrected since this game was saved, so play resumes from the start of "
    "the last turn."
)


class Match:
    """A game with its history. Without a seed, every draw comes from the system's entropy.

    `moves[0]` is set-up. Read `state`, but change it only through the match.
    """

    def __init__(
        self, game: Game, seed: SupportsIndex | None = None, *, chance: Sequence[str] = ()
    ) -> None:
        self._start(game, seed, game.blank_state(), [])
        self.accept(self._attempt([], chance))

    def _start(
        self, game: Game, seed: SupportsIndex | None, state: State, moves: list[Move]
    ) -> None:
        self.game = game
        self.state = state
        self.moves = moves
        self.players = [
            Player(name=usual_name(seat, [], is_bot=False)) for seat in range(game.num_seats)
        ]
        self.rules_version = game.setup.definition.rules_version
        self.notice = ""
        """Set when loading had to go back to a snapshot, which adds one move."""
        self._kept_result: Result | None = None
        self._then = Then.ENTROPY if seed is None else Then.SEEDED
        state.chance.seed(seed_or_entropy(seed))

    def result(self) -> Result | None:
        """The scores and the winners, or None while play goes on. Unlike `state.winners()`, it
        takes resignations and time-outs into account, and no correction of a rule changes it."""
        return self._kept_result or result_of(self.state, self.players)

    def view(self, seat: int | None = None) -> View:
        """What a seat or a spectator sees now, with the result's scores and winners."""
        view, result = self.state.seen_by(seat).view, self.result()
        return result.shown_in(view) if result else view

    def play(self, *actions: str | SupportsIndex, chance: Sequence[str] = ()) -> Move:
        """Play one seat's actions, by name or id, wholly or not at all.

        `chance` scripts the first outcomes by name.
        """
        return self.accept(self.attempt(actions, chance=chance))

    def attempt(
        self,
        actions: Sequence[str | SupportsIndex],
        *,
        chance: Sequence[str] = (),
        frames: bool = False,
    ) -> Attempt:
        """Work out a move without playing it, so that it can be stored first."""
        if not actions:
            raise IllegalAction("A move needs at least one action.")
        if self._has_ended_early():
            raise IllegalAction(_("The game is over."))
        check_length(len(self.moves))
        return self._attempt(actions, chance, frames=frames)

    def _has_ended_early(self) -> bool:
        return not self.state.is_over and self.result() is not None

    def _attempt(
        self, actions: Sequence[str | SupportsIndex], chance: Sequence[str], *, frames: bool = False
    ) -> Attempt:
        tape = Tape(list(chance), self._then)
        played = attempt(self.state, actions, tape, frames=frames)
        if tape.unused():
            raise RecordError(f"No draw asked for the scripted outcome {tape.unused()[0]!r}.")
        return played

    def accept(self, played: Attempt) -> Move:
        """Play the move that `attempt` worked out for the current position."""
        if played.before is not self.state:
            raise IllegalAction("That move was worked out for another position.")
        self.moves.append(played.move)
        self.state = played.state
        return played.move

    def can_undo(self, seat: int | None = None) -> bool:
        """Whether the last move showed nothing new and, if a seat is given, was that seat's."""
        last = self.moves[-1]
        if last.final or seat not in (None, last.seat) or self._has_ended_early():
            return False
        return self._replays(len(self.moves) - 1)

    def _replays(self, count: int) -> bool:
        if self.rules_version == self.game.setup.definition.rules_version:
            return True
        try:
            history.state_after(self.game, self.moves, count)
        except RecordError:
            return False
        return True

    def undo(self, seat: int | None = None) -> None:
        """Take back the last move."""
        if not self.can_undo(seat):
            raise IllegalAction(
                _(
                    "Nothing can be undone: undo stops at a roll, a draw, a reveal or another "
                    "seat's decision."
                )
            )
        state = history.state_after(self.game, self.moves, len(self.moves) - 1)
        state.chance.follow(self.state.chance)
        self.moves.pop()
        self.state = state

    def events(self, seat: int | None = None) -> list[Event]:
        """All that has happened, as far as a seat or a spectator may know it."""
        return events_seen_by([event for move in self.moves for event in move.events], seat)

    def frames(self, at: int) -> list[Frame]:
        """How `moves[at]` looked. Where a corrected rule changed it, the nearest snapshot."""
        move = self.moves[at]
        at %= len(self.moves)
        try:
            before = history.state_after(self.game, self.moves, at)
            return history.repeat(before, move, frames=True).frames
        except StarhallError:
            pass
        return [Frame(history.last_boundary(self.game, self.moves, at + 1), move.events)]

    def header(self) -> dict[str, Any]:
        """The record without its moves."""
        result = self.result()
        has_time_out = any(player.timed_out for player in self.players) or any(
            move.follows_time_out() for move in self.moves
        )
        return {
            "format": record.FORMAT,
            "version": record.VERSION if has_time_out else record.VERSION_WITHOUT_CLOCKS,
            "game": self.game.name,
            "rules_version": self.rules_version,
            "options": self.game.options,
            "players": [player.model_dump(exclude_defaults=True) for player in self.players],
            "result": result and {"scores": result.scores, "winners": result.winners},
            "pack": self.game.setup.pack,
            "pack_order": orders_of(self.game.setup.pack),
        }

    def to_record(self) -> dict[str, Any]:
        """The whole record, secrets included, as JSON-ready data."""
        return self.header() | {"moves": [record.move_to_dict(move) for move in self.moves]}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. A failure leaves an earlier file at that path whole."""
        target = Path(path)
        try:
            with replacing(target) as draft:
                draft.write_text(json.dumps(self.to_record()) + "\n", encoding="utf-8")
        except OSError as error:
            raise RecordError(
                _("Cannot write {target}: {reason}.", target=target, reason=error.strerror)
            ) from error

    @classmethod
    def load(cls, path: str | os.PathLike[str], seed: SupportsIndex | None = None) -> Self:
        """Open a record file. The seed, if any, decides chance from here on."""
        content = read_start(Path(path), record.MOST_BYTES, RecordError)
        return cls.from_record(record.parse_record(content), seed)

    @classmethod
    def from_record(
        cls, data: object, seed: SupportsIndex | None = None, *, trusted: bool = False
    ) -> Self:
        """Open a record. Unless it is `trusted`, every move made under these rules is checked."""
        return cls.from_checked(record.check_record(data), seed, trusted=trusted)

    @classmethod
    def from_checked(
        cls, checked: record.Record, seed: SupportsIndex | None = None, *, trusted: bool = False
    ) -> Self:
        """The same for a record whose shape has been checked."""
        header, moves, written = checked.header, checked.moves, checked.result()
        game = _game_of(header)
        current = header.rules_version == game.setup.definition.rules_version
        if not current:
            history.check_older(game, moves, header.rules_version)
        diverged = False
        try:
            if current and not trusted:
                state, moves = history.verify(game, moves)
            else:
                state = history.state_after(game, moves, len(moves))
        except RecordError:
            if current:
                raise
            state = history.last_boundary(game, moves, len(moves))
            diverged = True
        match = cls.__new__(cls)
        match._start(game, seed, state, moves)
        match.players = checked.players()
        match.rules_version = header.rules_version
        match._keep(written, current)
        if diverged and match.result() is None:
            match._resume()
        elif diverged:
            match._run_on()
        return match

    def _keep(self, written: Result | None, current: bool) -> None:
        """Hold on to the result that was written, where today's rules would score otherwise."""
        found = self.result()
        # A record that was cut short to play on from there still has the whole game's result.
        if written is None or found is None or written == found:
            return
        seats = range(self.game.num_seats)
        fits = len(written.scores) == len(seats) and set(written.winners) <= set(seats)
        is_shared = found.resigned and written == found.with_ties_shared()
        if not is_shared and (current or not fits):
            raise RecordError(
                _("The record's result is not what its moves and resignations lead to.")
            )
        self._kept_result = written

    def _run_on(self) -> None:
        """Reach a decision to show, in a game that ended in a turn that cannot be replayed."""
        self._kept_result = self.result()
        self.state.run()

    def _resume(self) -> None:
        journalled = self._attempt([], ())
        snapshot = journalled.move.snapshot or Snapshot(self.state.snapshot(), 0)
        events = [Event(RESUMED), *journalled.move.events]
        move = replace(journalled.move, events=events, snapshot=snapshot)
        self.accept(replace(journalled, move=move))
        self.notice = _(RESUMED_NOTICE)


def _game_of(checked: record.Header) -> Game:
    try:
        found = definition(checked.game)
        if checked.rules_version > found.rules_version:
            raise RecordError(
                _(
                    "The record follows version {theirs} of the rules of {title}, and this "
                    "Starhall has version {ours}. Open it with a newer Starhall.",
                    theirs=checked.rules_version,
                    title=found.title,
                    ours=found.rules_version,
                )
            )
        game = found.build(checked.options, in_order(checked.pack, checked.pack_order))
        if len(checked.players) != game.num_seats:
            raise SetupError(
                _(
                    "It names {players} players for {n} seats.",
                    players=len(checked.players),
                    n=game.num_seats,
                )
            )
    except RecordError:
        raise
    except StarhallError as error:
        raise RecordError(_("The record cannot be opened. {error}", error=error)) from error
    return game

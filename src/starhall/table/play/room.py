"""A table in memory. Every change is stored first, and only then adopted and shown."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from starhall.draw.board import board_for
from starhall.engine.errors import StarhallError
from starhall.engine.journal import Frame
from starhall.engine.length import check_length
from starhall.locale import N_, _, reading_in
from starhall.records import history
from starhall.records.match import Match
from starhall.records.moves import Move
from starhall.table import metrics
from starhall.table.errors import Conflict, Forbidden, NotFound, Refusal, Stale, Unavailable
from starhall.table.limits import CHAT_LINES
from starhall.table.play import clocks, results
from starhall.table.play.guide import Guide, guide_for
from starhall.table.play.load import Load
from starhall.table.play.scene import Scene, scenes_of
from starhall.table.play.sync import advanced, followed, fork, match_of, seated, settled
from starhall.table.play.uptime import Uptime
from starhall.table.storage import following, queries
from starhall.table.storage.rows import (
    HOST,
    Announcement,
    ChatLine,
    Grant,
    Stored,
    TableRow,
    Write,
    roles_in,
)
from starhall.table.storage.store import Store

MOST_TRIES = 8
GONE = N_("There is no such table. It may have been deleted.")
GATHERING = N_("The game begins once every seat is taken.")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    """What watchers are told, beside the room as it now stands."""

    scenes: list[Scene] = field(default_factory=list)
    moves: Sequence[Move] = ()
    """The moves that the scenes show."""
    undone: Move | None = None
    history: list[Move] | None = None
    """Every move, when the log must be written anew."""


class Watcher(Protocol):
    """A connection that follows a room."""

    holder: str
    language: str

    def show(self, change: Change) -> None:
        """Send whatever has changed for this watcher."""

    def send(self, message: dict[str, Any]) -> None:
        """Send a message that is the same for a page and a program."""

    def dismiss(self, gone: bool) -> None:
        """End the connection: for good if the table is `gone`, or else to be made again."""


@dataclass(frozen=True)
class Edit:
    """A change that has been worked out and not yet stored."""

    write: Write
    match: Match | None = None
    frames: Sequence[Frame] = ()


class Room:
    """One table. `match` holds only the moves from `row.base` on."""

    def __init__(
        self,
        store: Store,
        load: Load,
        uptime: Uptime,
        stored: Stored,
        changed: Callable[["Room", bool], None],
    ) -> None:
        self.store = store
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.used = self.visited = time.monotonic()
        """Its bots use a table too, but only a request visits it."""
        self.gone = False
        self._load = load
        self._uptime = uptime
        self._changed = changed
        self._take(stored)
        self._clocks_shown = self._clock_face()

    def _take(self, stored: Stored) -> None:
        self.match = match_of(stored)
        self.row, self.grants, self.chat = stored.row, stored.grants, stored.chat
        self.board = board_for(self.match.game)
        self.scene = self._still()

    def _still(self) -> Scene:
        return Scene(self.match, Frame(self.match.state, []), is_latest=True)

    def _wants_beats(self) -> bool:
        # Each frame is a whole drawing. A busy server shows a move in one, to keep up.
        return bool(self.watchers) and not self._load.is_high()

    def seats_of(self, holder: str) -> list[int]:
        """The seats that a key plays."""
        return sorted(self.roles_of(holder) - {HOST})

    def is_host(self, holder: str) -> bool:
        """Whether a key runs the table."""
        return HOST in self.roles_of(holder)

    def roles_of(self, holder: str) -> set[int]:
        """A key's seats, and `HOST` if it runs the table."""
        return roles_in(self.grants, holder)

    def now(self) -> float:
        """The server's uptime, by which the table's clock runs."""
        return self._uptime.now(self.row.clock.times.since) if self.row.clock else 0.0

    def clocks_for(self, holder: str) -> dict[str, Any]:
        """The API's `Clocks`, at a table that has a clock."""
        return clocks.reading(self.row, self.roles_of(holder), self.now(), self._uptime.is_running)

    def show_clocks(self, watchers: Iterable[Watcher]) -> None:
        """Send a reading, from which the watchers count on by themselves."""
        if self.row.clock:
            for watcher in watchers:
                watcher.send({"type": "clocks", "clocks": self.clocks_for(watcher.holder)})

    def _clock_face(self) -> object:
        clock = self.row.clock
        return clock and (clock.times, clock.started, self.row.seats)

    def owes(self, seat: int | None) -> bool:
        """Whether the table waits for the person in this seat."""
        return seat is not None and self.row.acting == seat and not self.row.bot_due

    def undoer(self) -> int | None:
        """The seat whose person may take back the last move."""
        seat = self.match.moves[-1].seat
        if seat is None or self.row.result or self.row.seats[seat].bot:
            return None
        return seat if self.match.can_undo(seat) else None

    def guide(self) -> Guide | None:
        """What keeps the table on its lesson's script, while it is."""
        return guide_for(self.row, self.match)

    async def play(
        self, holder: str | None, position: str, actions: Sequence[str], bot: str | None = None
    ) -> None:
        """Play a gesture for the holder of a key or, with no holder, for the bot that is due.

        `bot` is the level that chose it, if that is not the seat's own player.
        """

        loss: Edit | None = None

        def plan() -> Edit:
            nonlocal loss
            seats = None if holder is None else self._seats_or_refuse(holder)
            self._expect(position)
            if seats is None and not self.row.bot_due:
                raise Stale(_("A person has taken the seat back."))
            if self.row.gathering:
                raise Conflict(_(GATHERING))
            if seats is not None and self.row.acting not in seats:
                raise Conflict(_("It is not your decision now."))
            if seats is not None and self.row.bot_due:
                raise Conflict(_("A bot plays your seat. Take the seat back first."))
            if loss := self.loss_to_bots():
                return loss
            check_length(self.row.length)
            match, guide = fork(self.match), self.guide()
            lesson, chance = guide.follow(actions) if guide else (None, [])
            played = match.attempt(actions, chance=chance, frames=self._wants_beats()).by(bot)
            if self.row.clock and self.row.acting in self.row.clock.unnoted:
                played = played.after_time_out()
            match.accept(played)
            row = advanced(replace(self.row, lesson=lesson), match)
            return Edit(Write(row, [played.move]), match, played.frames)

        began = time.perf_counter()
        await self.change(plan)
        if loss:
            raise Conflict(_("Your time had run out, so that was not played. The game is over."))
        moves = metrics.BOT_MOVES if holder is None else metrics.PERSON_MOVES
        moves.observe(time.perf_counter() - began)

    def loss_to_bots(self) -> Edit | None:
        """The end of a rated game for a late player whose rivals are all bots."""
        row = self.row
        late = clocks.late_seat(row, self.now()) if row.rated else None
        if late is None or not clocks.is_left_to_bots(row):
            return None
        lost = row.with_seat(late, replace(row.seats[late], timed_out="lost"))
        return self.edit(lost, says=Announcement("lost-to-bots", late, late))

    async def undo(self, holder: str, position: str) -> None:
        """Take back the holder's last move."""

        def plan() -> Edit:
            seats = self._seats_or_refuse(holder)
            self._expect(position)
            if self.undoer() not in seats:
                raise Conflict(
                    _(
                        "Nothing can be undone: undo stops at a roll, a draw, a reveal or another "
                        "seat's decision."
                    )
                )
            match, guide = fork(self.match), self.guide()
            match.undo()
            lesson = guide.undone(match.state) if guide else None
            row = advanced(replace(self.row, undos=self.row.undos + 1, lesson=lesson), match)
            return Edit(Write(row, undo=True), match)

        await self.change(plan)

    async def resume(self) -> None:
        """Store the move that loading added, if a corrected rule sent play back to a snapshot.

        Also end a rated game if a deleted member's resignation, which opens no match, decided it.
        """

        def plan() -> Edit | None:
            if self.row.base + len(self.match.moves) == self.row.length:
                has_left = self.row.is_at_stake and any(seat.vacated for seat in self.row.seats)
                edit = self.edit(self.row) if has_left else None
                return edit if edit and edit.write.row.result else None
            match = fork(self.match)
            return Edit(Write(advanced(self.row, match), match.moves[-1:]), match)

        await self.change(plan)

    async def welcome(self, holder: str) -> None:
        """Note that a player has come to a rematch, whose clock waits for them all."""

        def plan() -> Edit | None:
            clock, own = self.row.clock, self.roles_of(holder)
            if clock is None or own.isdisjoint(clock.expected):
                return None
            expected = tuple(seat for seat in clock.expected if seat not in own)
            return Edit(Write(replace(self.row, clock=replace(clock, expected=expected))))

        if self.row.clock and plan():
            await self.change(plan)

    def _seats_or_refuse(self, holder: str) -> list[int]:
        seats = self.seats_of(holder)
        if not seats:
            raise Forbidden(_("You hold no seat at this table."))
        return seats

    def _expect(self, position: str) -> None:
        if position != self.row.position:
            raise Stale(_("The game has moved on, so that was not played. This is how it stands."))
        if self.row.result:
            raise Conflict(_("The game is over."))

    def edit(
        self,
        row: TableRow | None = None,
        grants: frozenset[Grant] | None = None,
        says: ChatLine | Announcement | None = None,
    ) -> Edit:
        """A change to anything but the moves. What it `says` gets the chat's next number."""
        line = ChatLine(0, None, announcement=says) if isinstance(says, Announcement) else says
        line = line and replace(line, number=self.chat[-1].number + 1 if self.chat else 1)
        row = self.row if row is None else settled(row, self.match)
        return Edit(Write(row, grants=grants, line=line))

    async def change(self, plan: Callable[[], Edit | None]) -> None:
        """Work out a change, store it and show it. If another process was first, start again."""
        self.used = time.monotonic()
        async with self.lock:
            for _try in range(MOST_TRIES):
                if self.row.clock:
                    await self._uptime.catch_up()
                try:
                    edit = plan()
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if edit is None:
                    return
                row = replace(clocks.timed(edit.write, self.now()), revision=self.row.revision + 1)
                if stored := await self._save(replace(edit.write, row=row)):
                    await self._adopt(stored, edit)
                    return
                await self._catch_up()
        raise Conflict(_("The table is changing too quickly. Try again."))

    async def _save(self, write: Write) -> TableRow | None:
        row = write.row
        ends = row.result and not self.row.result
        if ends and (row.rated or any(seat.profile for seat in row.seats)):
            return await self.store.write(results.finish, write)
        return row if await self.store.write(queries.save, write) else None

    async def _adopt(self, row: TableRow, edit: Edit) -> None:
        renamed = row.stored_names != self.row.stored_names
        undone = self.match.moves[-1] if edit.write.undo else None
        has_ended = row.result != self.row.result
        self.match = edit.match or self.match
        if row.seats != self.row.seats:
            self.match = seated(self.match, row)
        self.row = row
        if edit.write.grants is not None:
            self.grants = edit.write.grants
        if edit.write.line is not None:
            self.chat = [*self.chat, edit.write.line][-CHAT_LINES:]
        scenes = scenes_of(self.match, edit.frames)
        if has_ended and not scenes:
            scenes = [self._still()]
        if scenes or edit.match or renamed:
            self.scene = scenes[-1] if scenes else self._still()
        moves = edit.write.moves
        await self._tell(Change(scenes, moves, undone), anew=renamed or len(moves) > 1, here=True)

    async def refresh(self) -> None:
        """Take in whatever other processes have stored."""
        async with self.lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        old, before = self.row, self.match.state
        known = Stored(old, self.match.game.setup.pack, [], self.grants, self.chat)
        grown = await self.store.read(following.moves_since, known)
        if grown is known:
            return False
        if grown and (ahead := followed(self.match, old, grown, frames=self._wants_beats())):
            self.match, self.row = ahead[0], grown.row
            self.grants, self.chat = grown.grants, grown.chat
            scenes = scenes_of(self.match, ahead[1])
            self.scene = scenes[-1]
            await self._tell(Change(scenes, grown.moves), anew=False, here=False)
            return True
        stored = await self.store.read(queries.load, old.id, old.length)
        if stored is None:
            self.close()
            raise NotFound(_(GONE))
        self._take(stored)
        anew = self.row.undos != old.undos or self.row.stored_names != old.stored_names
        frames: list[Frame] = []
        moves: Sequence[Move] = ()
        if self.watchers and not anew and self.row.length > old.length:
            moves = stored.moves[old.length - self.row.length :]
            try:
                for move in moves:
                    played = history.replay(before, move, frames=self._wants_beats())
                    frames += played.frames
                    before = played.state
            except StarhallError:
                anew = True
        has_ended = self.row.result != old.result
        scenes = scenes_of(self.match, frames) or ([self.scene] if has_ended else [])
        await self._tell(Change(scenes, moves), anew=anew, here=False)
        return True

    async def _tell(self, change: Change, *, anew: bool, here: bool) -> None:
        self._changed(self, here)
        if anew and self.watchers:
            try:
                change = Change(history=await self._history())
            except (Unavailable, NotFound):
                self._dismiss_all(gone=False)
        for watcher in list(self.watchers):
            try:
                with reading_in(watcher.language):
                    watcher.show(change)
            except Exception:
                # The move is stored, so one screen's fault must not look like its failure.
                log.exception("A screen of a %s table could not be drawn.", self.row.game)
                watcher.dismiss(gone=False)
        self.scene.forget_drawings()
        # A reading after every change would tell of the decisions that leave no other trace.
        if (face := self._clock_face()) != self._clocks_shown:
            self._clocks_shown = face
            self.show_clocks(self.watchers)

    async def redraw(self) -> None:
        """Have the watchers look again, when something beside the stored table has changed."""
        async with self.lock:
            await self._tell(Change(), anew=False, here=False)

    async def admit(self, watcher: Watcher) -> None:
        """Show a new watcher the table as it stands, and all changes from then on."""
        async with self.lock:
            await self._catch_up()
            if self.row.clock:
                await self._uptime.catch_up()
            watcher.show(Change(history=await self._history()))
            self.show_clocks([watcher])
            self.watchers.add(watcher)
            self.scene.forget_drawings()

    def release(self, watcher: Watcher) -> None:
        """Forget a watcher."""
        self.watchers.discard(watcher)
        self.used = time.monotonic()

    async def whole_match(self, *, gaps: bool = False) -> Match:
        """The match with every move since set-up. With `gaps`, a note replaces a damaged one."""
        async with self.lock:
            match = fork(self.match)
            match.moves = await self._history(gaps=gaps)
        return match

    async def _history(self, *, gaps: bool = True) -> list[Move]:
        # No undo reaches below the base, so those moves are the same in every process.
        if self.row.base == 0:
            return list(self.match.moves)
        early = await self.store.read(queries.first_moves, self.row.id, self.row.base, gaps=gaps)
        if early is None:
            raise NotFound(_(GONE))
        return early + self.match.moves

    def close(self) -> None:
        """The table has been deleted."""
        self.gone = True
        self._dismiss_all(gone=True)
        self._changed(self, False)

    def _dismiss_all(self, gone: bool) -> None:
        for watcher in self.watchers:
            watcher.dismiss(gone)
        self.watchers.clear()

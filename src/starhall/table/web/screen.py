"""One open table page: whose view it shows, and the messages that keep it up to date."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import orjson
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from starhall.draw.prompt import Prompt, Selection
from starhall.draw.readers import for_reader
from starhall.draw.result import verdict
from starhall.engine.errors import StarhallError
from starhall.engine.events import RESUMED
from starhall.locale import _
from starhall.records.match import RESUMED_NOTICE
from starhall.records.moves import Move
from starhall.table.errors import Refusal
from starhall.table.people.presence import Attendance
from starhall.table.people.seating import may_go_on_without
from starhall.table.play import log
from starhall.table.play.room import GATHERING, Change, Room
from starhall.table.play.scene import Scene
from starhall.table.web import models, reports
from starhall.table.web.connection import Connection
from starhall.table.web.painter import Painter, prompt_data
from starhall.table.web.people import people_panel
from starhall.table.web.rule_links import links_of
from starhall.table.web.visitor import Visitor


class _Play(models.Gesture):
    type: Literal["play"]


class _Undo(models.AtPosition):
    type: Literal["undo"]


class _Select(models.AtPosition):
    type: Literal["select"]
    selection: list[models.Word] = Field(max_length=200)


class _Uncover(models.Body):
    type: Literal["uncover"]
    seat: int


_Command = _Play | _Undo | _Select | _Uncover
_COMMAND: TypeAdapter[_Command] = TypeAdapter(Annotated[_Command, Field(discriminator="type")])


class Screen(Connection):
    """With several people at one screen, the view follows the decision.

    If either view has a secret, the page is covered and gets only what is public until the next
    person asks for theirs. So it is when a view that nobody asked for gains its first secret. Their
    shared log is always the public one.
    """

    def __init__(self, visitor: Visitor, room: Room, holder: str) -> None:
        super().__init__(visitor, room, holder)
        self._presence = visitor.shared.presence
        self._runs_server = holder == visitor.holder and visitor.has_host_key
        self._painter = Painter()
        self._log = log.PageLog(room.board, room.row.shown_names)
        self._seats: list[int] = []
        self._viewer: int | None = None
        self._cover: int | None = None
        self._asked = False
        self._selection: Selection = ()
        self._selected_at = ""
        self._status: dict[str, Any] = {}

    @property
    def _reader(self) -> int | None:
        return self._seats[0] if len(self._seats) == 1 else None

    def _encode(self, message: dict[str, Any]) -> bytes:
        # Much quicker for a move's drawings. It refuses the huge numbers that a feed could hold.
        return orjson.dumps(message, to_jsonable_python, orjson.OPT_NON_STR_KEYS)

    async def receive(self, text: str) -> None:
        """Carry out a click. Each gets an answer, which the page waits for."""
        answer: dict[str, Any] = {"type": "answer"}
        try:
            await self._obey(_COMMAND.validate_json(text))
        except ValidationError:
            answer |= {"error": "invalid", "message": _("The server did not understand the page.")}
        except StarhallError as error:
            code = error.code if isinstance(error, Refusal) else "invalid"
            answer |= {"error": code, "message": str(error)}
        self.send(answer)

    async def _obey(self, command: _Command) -> None:
        if isinstance(command, _Play):
            await self.room.play(self.holder, command.position, command.actions)
        elif isinstance(command, _Undo):
            await self.room.undo(self.holder, command.position)
        else:
            # The room may be midway through telling of a change.
            async with self.room.lock:
                if isinstance(command, _Select):
                    self._selection, self._selected_at = tuple(command.selection), command.position
                elif command.seat == self._cover:
                    self._viewer, self._cover, self._asked = command.seat, None, True
                self.show(Change())

    def show(self, change: Change) -> None:
        """Send the frames that lead to the present, and then the prompt."""
        room, painter = self.room, self._painter
        seats = room.seats_of(self.holder)
        if change.history is None and seats != self._seats:
            self.dismiss(gone=False)
            return
        self._seats = seats
        update: dict[str, Any] = {}
        frames = []
        if change.history is not None:
            update["log"] = self._whole_log(change.history)
        if change.undone is not None:
            update["drop"], lines = self._log.undo(len(log.seen_in([change.undone], self._reader)))
            frames.append({"regions": {}, "lines": lines, "flights": []})
        frames += [
            painter.frame(scene, self._eyes(scene), self._lines(scene)) for scene in change.scenes
        ]
        self._log.forget(sum(len(move.events) for move in room.match.moves))
        update["frames"] = [frame for frame in frames if any(frame.values())]
        self._turn_to_the_decision()
        update["regions"] = painter.regions(room.scene, self._viewer)
        present = self._presence.at(room)
        update["panels"] = painter.panels(self._panels(present))
        status = self._present() | {"missed": self._missed(present)}
        if status != self._status or any(update.values()):
            self._status = status
            self.send({"type": "update", **update, "status": status})
        self.send_chat(self._reader)

    def _whole_log(self, moves: list[Move]) -> dict[str, Any]:
        room, reader = self.room, self._reader
        names = for_reader(room.row.shown_names, reader)
        count = log.after_last_move(moves, self._seats)
        self._log = log.PageLog(room.board, names)
        lines = self._log.add(log.seen_in(moves[:count], reader))
        events = log.seen_in(moves[count:], reader)
        fresh = self._log.add(events)
        since = len(lines) - (fresh[0].get("replaces", 0) if fresh else 0)
        missed = log.missed(moves, count, reader) if count and not room.row.result else []
        news = log.news(room.board, names, missed)
        if news:
            news += log.score_news(room.match, moves, count, names)
        lines = log.patch(lines, fresh) + log.closing(room.match, reader)
        return {"lines": lines, "since": since, "news": news}

    def _lines(self, scene: Scene) -> list[log.Sent]:
        lines = self._log.add(scene.events(self._reader))
        return lines + log.closing(self.room.match, self._reader) if scene.ends_game else lines

    def _turn_to_the_decision(self) -> None:
        room, seats = self.room, self._seats
        wanted = next((seat for seat in seats if room.owes(seat)), self._viewer)
        if len(seats) < 2:
            wanted = self._reader
        self._cover = None
        self._asked &= wanted == self._viewer
        if len(seats) > 1 and not self._asked and self._has_secret(self._viewer, wanted):
            self._viewer, self._cover = None, wanted if room.owes(wanted) else None
        else:
            self._viewer = wanted

    def _eyes(self, scene: Scene) -> int | None:
        seat = self._viewer
        is_exposed = len(self._seats) > 1 and not self._asked and seat is not None
        return None if is_exposed and scene.board.has_secret(scene.seen(seat).view) else seat

    def _has_secret(self, *seats: int | None) -> bool:
        scene = self.room.scene
        views = (scene.seen(seat).view for seat in seats if seat is not None)
        return any(scene.board.has_secret(view) for view in views)

    def _present(self) -> dict[str, Any]:
        room, viewer = self.room, self._viewer
        row, undoer = room.row, room.undoer()
        can_undo = (
            undoer in self._seats
            and self._cover is None
            and (undoer == viewer or not self._has_secret(undoer, viewer))
        )
        owed = next((row.shown_names[seat] for seat in self._seats if room.owes(seat)), None)
        away = [
            seat for seat in self._seats if row.seats[seat].bot and not row.seats[seat].resigned
        ]
        acting = None if row.acting is None else room.scene.seen(viewer).view["acting"]
        resumed = any(event.kind == RESUMED for event in room.match.moves[-1].events)
        prompt, lesson, selection = self._prompt(), None, self._picked()
        if self._seats and (guide := room.guide()):
            prompt, lesson = guide.show(prompt, selection)
        return {
            "position": row.position if owed or can_undo else None,
            "prompt": prompt_data(prompt),
            "lesson": lesson,
            "rule": links_of(room.board).for_prompt(room.scene.seen(viewer), selection),
            "undo": can_undo,
            "owed": owed,
            "seat": viewer,
            "turn_of": owed if len(self._seats) > 1 else None,
            "cover": None if self._cover is None else {"seat": self._cover, "name": owed},
            "over": row.result is not None,
            "bot_plays": acting is not None and bool(row.seats[acting].bot),
            "handed_over": [] if row.result else away,
            "inviting": bool(self._seats or room.is_host(self.holder))
            and reports.invite_url(self.site, row) is not None,
            "belongs": bool(self._seats) or room.is_host(self.holder),
            "notice": _(RESUMED_NOTICE) if resumed else reports.notice(room),
        }

    def _missed(self, present: Attendance) -> str | None:
        """The name of an absent player for whom the game waits, if this screen can go on."""
        room = self.room
        acting = room.scene.seen(self._viewer).view["acting"]
        if room.row.acting is None or acting not in present.away or room.row.seats[acting].bot:
            return None
        may = room.is_host(self.holder) or may_go_on_without(room, self.holder, acting, present)
        return room.row.shown_names[acting] if may else None

    def _prompt(self) -> Prompt:
        room, seat = self.room, self._viewer
        if room.row.result:
            return Prompt(verdict(room.match, self._reader))
        if room.row.gathering:
            return Prompt(_(GATHERING))
        if seat is not None and room.row.seats[seat].bot:
            seat = None
        names = for_reader(room.row.shown_names, seat)
        prompt = self._painter.prompt(room.scene, seat, names, self._picked())
        if len(self._seats) > 1 and seat is not None and room.owes(seat):
            return replace(prompt, text=room.board.addressed(prompt.text, names[seat]))
        return prompt

    def _picked(self) -> Selection:
        return self._selection if self._selected_at == self.room.row.position else ()

    def _panels(self, present: Attendance) -> dict[str, dict[str, Any]]:
        room = self.room
        row, hosts = room.row, room.is_host(self.holder)
        belongs = hosts or bool(self._seats)
        view = room.scene.view(self._viewer)
        scores = {
            "board": room.board,
            "seats": row.seats,
            "scores": view["scores"],
            "breakdown": view["breakdown"],
            "result": reports.ending(room, self._reader),
            "table": row.id,
            "rematch": belongs and (_("Join the rematch") if row.rematch else _("Rematch")),
        }
        people = people_panel(self.site, room, self.holder, present, self._runs_server)
        return {"scores": scores, "people": people, "seats": {"seats": row.seats}}

"""The sending side of a socket that follows a table, and the API's plain feed."""

import asyncio
from typing import Any

from pydantic_core import to_json

from starhall.draw.readers import for_reader
from starhall.locale import language
from starhall.table.limits import UNSENT_MESSAGES
from starhall.table.people.chat import worded
from starhall.table.play.log import api_lines, closing
from starhall.table.play.replay import reader_at
from starhall.table.play.room import Change, Room
from starhall.table.web import reports
from starhall.table.web.visitor import Visitor

CLOSE_GONE = 4404
CLOSE_RETRY = 1013


class Connection:
    """Queues a watcher's messages, so that a slow link delays no one else."""

    def __init__(self, visitor: Visitor, room: Room, holder: str) -> None:
        self.site = visitor.site
        self.room = room
        self.holder = holder
        self.language = language()
        self.unsent: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last a code with which to close the socket."""
        self._dismissed = False
        self._chat_sent = 0

    def show(self, change: Change) -> None:
        """Send whatever has changed for this watcher."""
        raise NotImplementedError

    async def receive(self, text: str) -> None:
        """Act on a message from the watcher."""

    def send(self, message: dict[str, Any]) -> None:
        """Queue a message. A watcher that has fallen far behind must connect again."""
        if self.unsent.qsize() >= UNSENT_MESSAGES:
            self.dismiss(gone=False)
        if not self._dismissed:
            self.unsent.put_nowait(self._encode(message).decode())

    def _encode(self, message: dict[str, Any]) -> bytes:
        return to_json(message)

    def send_chat(self, reader: int | None = None) -> None:
        """Send the chat lines that the watcher has not had."""
        chat = self.room.chat
        if chat and chat[-1].number > self._chat_sent:
            lines = [
                worded(line, self.room.row, reader)
                for line in chat
                if line.number > self._chat_sent
            ]
            self._chat_sent = chat[-1].number
            self.send({"type": "chat", "lines": lines})

    def dismiss(self, gone: bool) -> None:
        """Close the socket after what is queued."""
        if not self._dismissed:
            self._dismissed = True
            self.unsent.put_nowait(CLOSE_GONE if gone else CLOSE_RETRY)


class Feed(Connection):
    """Sends the API's `Table` whenever it changes for the caller, and the chat."""

    _last: dict[str, Any] | None = None

    def show(self, change: Change) -> None:
        """A change that the caller cannot see sends nothing, so that it is not given away."""
        room = self.room
        table = reports.table(self.site, room, self.holder)
        names = for_reader(room.row.shown_names, reader_at(room, self.holder, table["seat"]))
        lines = api_lines(room.board, names, change.moves, table["seat"])
        if any(scene.ends_game for scene in change.scenes):
            lines += closing(room.match)
        if lines or table != self._last:
            self._last = table
            self.send({"type": "table", "table": table, "lines": lines})
        self.send_chat()

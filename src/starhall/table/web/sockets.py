"""The two sockets: a page's screen, and the API's feed."""

import asyncio
import contextlib
import logging

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from starhall.engine.errors import StarhallError
from starhall.locale import N_, _
from starhall.table import limits
from starhall.table.errors import NotFound, TooMany
from starhall.table.play.room import Room
from starhall.table.web.connection import CLOSE_GONE, CLOSE_RETRY, Connection, Feed
from starhall.table.web.screen import Screen
from starhall.table.web.visitor import Visitor

MOST_REASON_BYTES = 120
FAULT = N_("The server failed at that. The table is as it was before.")

log = logging.getLogger(__name__)
router = APIRouter()


@router.websocket("/tables/{table}/screen")
async def screen(socket: WebSocket, table: str, watch: bool = False) -> None:
    """A table page's connection. Its messages are private to this version's script."""
    await _follow(socket, table, Screen, watch)


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    """The table as JSON, whenever it changes."""
    await _follow(socket, table, Feed, False)


async def _follow(
    socket: WebSocket, table: str, kind: type[Connection], only_watches: bool
) -> None:
    visitor = Visitor(socket)
    holder = "" if only_watches else visitor.holder
    await socket.accept()
    visitor.shared.sockets += 1
    try:
        if visitor.shared.sockets > limits.SOCKETS:
            raise TooMany(_("The server has all the connections that it can hold."))
        room = await visitor.hall.room(table)
        _check_crowd(visitor, room, holder)
        await visitor.shared.presence.notice(room, holder)
        connection = kind(visitor, room, holder)
        await room.admit(connection)
        try:
            await _converse(socket, connection)
        finally:
            room.release(connection)
    except StarhallError as error:
        code = CLOSE_GONE if isinstance(error, NotFound) else CLOSE_RETRY
        reason = str(error).encode()[:MOST_REASON_BYTES].decode(errors="ignore")
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(code, reason)
    finally:
        visitor.shared.sockets -= 1


def _check_crowd(visitor: Visitor, room: Room, holder: str) -> None:
    holders = {grant.holder for grant in room.grants}
    if holder in holders:
        if sum(each.holder == holder for each in room.watchers) >= limits.SOCKETS_A_KEY:
            raise TooMany(
                _("You have this table open {most} times. Close one.", most=limits.SOCKETS_A_KEY)
            )
        return
    if sum(each.holder not in holders for each in room.watchers) >= limits.SPECTATORS_A_TABLE:
        raise TooMany(
            _("This table has its limit of {most} spectators.", most=limits.SPECTATORS_A_TABLE)
        )
    visitor.shared.histories.spend(visitor.address)


async def _converse(socket: WebSocket, connection: Connection) -> None:
    sender = asyncio.create_task(_send(socket, connection))
    meter = limits.Meter(limits.MESSAGES)
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            meter.spend()
            text = message.get("text") or ""
            if text == "ping":
                connection.send({"type": "pong"})
                continue
            try:
                await connection.receive(text)
            except Exception:
                log.exception("A click failed at a %s table.", connection.room.row.game)
                connection.send({"type": "answer", "error": "fault", "message": _(FAULT)})
    finally:
        sender.cancel()


async def _send(socket: WebSocket, connection: Connection) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await connection.unsent.get(), str):
            await socket.send_text(message)
        await socket.close(message)

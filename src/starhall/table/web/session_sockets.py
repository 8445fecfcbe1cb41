"""Finds the member behind a socket, and closes the socket when their session ends."""

import asyncio
import contextlib

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from starhall.table.errors import Unavailable
from starhall.table.keys import digest
from starhall.table.web.guard import TRY_AGAIN
from starhall.table.web.visitor import Visitor

CLOSE = {"type": "websocket.close", "code": TRY_AGAIN}


class SessionSockets:
    """A layer round every socket, so that no route can outlast a session."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass on all but a member's socket untouched."""
        visitor = Visitor(HTTPConnection(scope)) if scope["type"] == "websocket" else None
        if visitor is None or not visitor.session_key:
            await self.app(scope, receive, send)
            return
        # It is watched before it is looked up, so that no sign-out falls between the two.
        with visitor.club.connected.watching(digest(visitor.session_key)) as ended:
            try:
                await visitor.identify()
            except Unavailable:
                await send(CLOSE)
                return
            if visitor.member:
                await self._until(ended, scope, receive, send)
                return
        await self.app(scope, receive, send)

    async def _until(
        self, ended: asyncio.Event, scope: Scope, receive: Receive, send: Send
    ) -> None:
        # Closing waits for the other end. Meanwhile, nothing passes in either direction.
        async def hear() -> Message:
            message = await receive()
            is_late = ended.is_set() and message["type"] == "websocket.receive"
            return CLOSE | {"type": "websocket.disconnect"} if is_late else message

        async def tell(message: Message) -> None:
            if not ended.is_set():
                await send(message)

        async def close() -> None:
            await ended.wait()
            with contextlib.suppress(OSError, RuntimeError):
                await send(CLOSE)

        closing = asyncio.create_task(close())
        try:
            await self.app(scope, hear, tell)
        finally:
            closing.cancel()

"""Answers each request in its reader's language."""

import asyncio
import contextlib

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from starhall.locale import language, reading_in
from starhall.locale.catalogues import catalogue, offered
from starhall.locale.languages import PSEUDO, SOURCE
from starhall.locale.negotiating import negotiated
from starhall.table.errors import Unavailable
from starhall.table.storage import languages
from starhall.table.storage.profiles import Profile
from starhall.table.web.visitor import LANGUAGE_COOKIE, Visitor

LONGEST_HEADER = 200


def choice_of(asking: HTTPConnection, member: Profile | None = None) -> str:
    """The language that the reader chose, if any. A member's choice beats this browser's."""
    chosen = asking.cookies.get(LANGUAGE_COOKIE, "")
    if chosen == PSEUDO:
        return chosen
    if member and member.language is not None:
        chosen = member.language
    return chosen if chosen in offered() else ""


def browsers_language(asking: HTTPConnection) -> str:
    """What the reader's browser asks for."""
    return negotiated(asking.headers.get("accept-language", "")[:LONGEST_HEADER])


def language_of(asking: HTTPConnection, member: Profile | None = None) -> str:
    """What the reader chose, or else what their browser asks for."""
    return choice_of(asking, member) or browsers_language(asking)


class Reading:
    """The outermost layer, so that even a refusal is in the reader's language."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._loaded = {SOURCE}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on, in its language."""
        code = SOURCE if scope["type"] == "lifespan" else language_of(HTTPConnection(scope))
        await self._pass_on(code, scope, receive, send)

    async def _pass_on(self, code: str, scope: Scope, receive: Receive, send: Send) -> None:
        if code not in self._loaded:
            await asyncio.to_thread(catalogue, code)
            self._loaded.add(code)
        with reading_in(code):
            await self.app(scope, receive, send)


class MembersReading(Reading):
    """A member's own language. It needs the database, so this layer lies within the guard."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a browser's request on in its member's language. A program says what it wants."""
        code = language()
        if scope["type"] != "lifespan" and not scope["path"].startswith("/static/"):
            visitor = Visitor(HTTPConnection(scope))
            if visitor.session_key and not visitor.has_bearer:
                # A route that needs the database refuses for itself.
                with contextlib.suppress(Unavailable):
                    await visitor.identify()
                    code = language_of(visitor.connection, visitor.member)
                    if "text/html" in visitor.connection.headers.get("accept", ""):
                        await _keep_up(visitor, code)
        await self._pass_on(code, scope, receive, send)


async def _keep_up(visitor: Visitor, code: str) -> None:
    """A member's notices follow the pages that they read, and a choice made as a guest is kept."""
    member, session, store = visitor.member, visitor.session, visitor.hall.store
    if member is None or session is None or session.shared or code == PSEUDO:
        return
    if member.language is None and choice_of(visitor.connection):
        await store.write(languages.choose, member.id, code, code)
    elif await store.read(languages.of_notices, member.holder) - {code}:
        await store.write(languages.set_for_notices, member.holder, code)

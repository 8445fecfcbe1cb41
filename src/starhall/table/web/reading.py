"""Answers each request in its reader's language."""

import asyncio
import re
from functools import lru_cache

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from starhall.locale import reading_in
from starhall.locale.catalogues import catalogue, offered
from starhall.locale.languages import PSEUDO, SOURCE

COOKIE = "starhall-language"
LONGEST_HEADER = 200
_WISH = re.compile(r"([a-z]+(?:-\w+)*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


@lru_cache(maxsize=256)
def negotiated(accepted: str) -> str:
    """The language for an `Accept-Language` header. Any Portuguese gets the one that there is."""
    wishes = [(tag, float(weight or 1)) for tag, weight in _WISH.findall(accepted.lower())]
    for tag, weight in sorted(wishes, key=lambda wish: -wish[1]):
        code, stem = tag.replace("-", "_"), tag.partition("-")[0]
        related = [each for each in offered() if each.partition("_")[0] == stem]
        if weight and related:
            return min(related, key=lambda each: each.lower() != code)
    return SOURCE


def language_of(asking: HTTPConnection) -> str:
    """What the reader chose, or else what their browser asks for."""
    chosen = asking.cookies.get(COOKIE, "")
    if chosen in offered() or chosen == PSEUDO:
        return chosen
    return negotiated(asking.headers.get("accept-language", "")[:LONGEST_HEADER])


class Reading:
    """The outermost layer, so that even a refusal is in the reader's language."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._loaded = {SOURCE}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on, in its language."""
        code = SOURCE if scope["type"] == "lifespan" else language_of(HTTPConnection(scope))
        if code not in self._loaded:
            await asyncio.to_thread(catalogue, code)
            self._loaded.add(code)
        with reading_in(code):
            await self.app(scope, receive, send)

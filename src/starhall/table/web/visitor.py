"""Who is asking, and what they may do on this server."""

import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from starhall.locale import _
from starhall.table import limits
from starhall.table.errors import Forbidden
from starhall.table.jobs.lab_queue import LabQueue
from starhall.table.jobs.turns import Turns
from starhall.table.keys import digest, same
from starhall.table.limits import Meter
from starhall.table.people.presence import Presence
from starhall.table.play.hall import Hall
from starhall.table.site import Site, is_loopback
from starhall.table.web.guard import address_of

T = TypeVar("T")

PAGE_HEADER = "x-starhall-page"
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
COOKIE_SECONDS = 400 * 24 * 3600


@dataclass
class SharedState:
    """What all the requests of one server share."""

    site: Site
    hall: Hall
    host_key: str
    cookie: str
    """It differs by database, since browsers share cookies between the ports of a computer."""
    sockets: int = 0
    chat: Meter = field(default_factory=lambda: Meter(limits.CHAT))
    histories: Meter = field(default_factory=lambda: Meter(limits.HISTORIES))
    galleries: Meter = field(default_factory=lambda: Meter(limits.GALLERIES))
    edits: Meter = field(default_factory=lambda: Meter(limits.EDITS))
    previews: Meter = field(default_factory=lambda: Meter(limits.PREVIEWS))
    completions: Meter = field(default_factory=lambda: Meter(limits.COMPLETIONS))
    play_checks: Meter = field(default_factory=lambda: Meter(limits.PLAY_CHECKS))
    lab_runs: Meter = field(default_factory=lambda: Meter(limits.LAB_REQUESTS))
    guest_tables: Meter = field(default_factory=lambda: Meter(limits.GUEST_TABLES))
    editing: Turns = field(default_factory=lambda: Turns(limits.EDITS_WAITING))
    presence: Presence = field(init=False)
    lab: LabQueue = field(init=False)

    def __post_init__(self) -> None:
        self.presence = Presence(self.hall.store, self.hall.rooms)
        self.lab = LabQueue(self.hall.store)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the work between requests for as long as the server runs."""
        async with self.hall.running(), self.presence.running(), self.lab.running():
            yield


class Visitor:
    """A program sends its key as a bearer token. A browser keeps it in a cookie."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.shared: SharedState = connection.app.state.shared
        self.hall: Hall = self.shared.hall
        self.site = self.shared.site
        self.address = address_of(connection.scope)
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        bearer = token.strip() if scheme.lower() == "bearer" else ""
        self.key = bearer or connection.cookies.get(self.shared.cookie, "")

    @property
    def holder(self) -> str:
        """The digest of the visitor's key, or nothing."""
        return digest(self.key) if self.key else ""

    @property
    def is_owner(self) -> bool:
        """Whether this is the person who runs the server."""
        headers = self.connection.headers
        is_local = is_loopback(self.address) and not any(name in headers for name in PROXY_HEADERS)
        return (self.site.is_private and is_local) or self.has_host_key

    @property
    def has_host_key(self) -> bool:
        """Whether the visitor shows the key that the server prints."""
        headers, cookies = self.connection.headers, self.connection.cookies
        given = headers.get("x-host-key") or cookies.get(f"{self.shared.cookie}-host", "")
        return same(given, self.shared.host_key)

    @property
    def may_create(self) -> bool:
        """Whether the visitor may make tables."""
        return self.site.open_to_all or self.is_owner

    def allow_creation(self) -> None:
        """Count a new table, or refuse it."""
        if not self.may_create:
            raise Forbidden(_("Creating a table on this server needs the host's key."))
        self.count_creation()

    def count_creation(self) -> None:
        """Hold guests to their rate of new tables."""
        if not self.is_owner:
            self.shared.guest_tables.spend(self.address)

    async def in_turn(self, work: Callable[..., T], *arguments: object) -> T:
        """Do the editor's reading and drawing, away from the event loop."""
        return await self.shared.editing.run(self.address, work, *arguments)

    async def ensure_key(self) -> None:
        """Issue a key to a visitor who has none of ours."""
        self.key = await self.hall.key_for(self.key)

    def hand_key(self, response: Response) -> str | None:
        """The key for a program. A page gets it as a cookie, which its script cannot read."""
        if PAGE_HEADER not in self.connection.headers:
            return self.key
        self.keep_key(response)
        return None

    def keep_key(self, response: Response) -> None:
        """Have the browser keep its key."""
        self._set_cookie(response, self.shared.cookie, self.key)

    def keep_host_key(self, response: Response, key: str) -> None:
        """Have the browser keep the host's key, if this is it."""
        if not same(key, self.shared.host_key):
            raise Forbidden(_("That is not this server's host key."))
        self._set_cookie(response, f"{self.shared.cookie}-host", key)

    def try_cookie(self, response: Response) -> bool:
        """Give the browser a cookie that holds nothing, and say whether it has kept one of ours."""
        trial = f"{self.shared.cookie}-trial"
        self._set_cookie(response, trial, "1")
        return trial in self.connection.cookies

    def _set_cookie(self, response: Response, name: str, value: str) -> None:
        origin = self.connection.headers.get("origin", "")
        secure = self.connection.url.scheme == "https" or origin.startswith("https:")
        response.set_cookie(name, value, COOKIE_SECONDS, secure=secure, httponly=True)


async def _visitor(connection: HTTPConnection) -> Visitor:
    return Visitor(connection)


Asking = Annotated[Visitor, Depends(_visitor)]

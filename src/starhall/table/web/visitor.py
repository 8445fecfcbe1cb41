"""Who is asking, and what they may do on this server."""

import contextlib
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, TypeVar

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from starhall.locale import _
from starhall.records.match import Match
from starhall.table import limits
from starhall.table.chores import repeating
from starhall.table.club import rated_games
from starhall.table.club.lobby import Lobby
from starhall.table.club.members import Club
from starhall.table.errors import Forbidden
from starhall.table.jobs.lab_queue import LabQueue
from starhall.table.jobs.turns import Turns
from starhall.table.keys import SESSION, digest, same
from starhall.table.limits import Meter
from starhall.table.notices.service import Notices
from starhall.table.notices.smtp import Smtp
from starhall.table.people import names
from starhall.table.people.presence import Presence
from starhall.table.play.hall import Hall, Opening
from starhall.table.play.room import Room
from starhall.table.site import Site, is_loopback
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import Seat
from starhall.table.storage.sessions import Session
from starhall.table.web.guard import address_of

T = TypeVar("T")

PAGE_HEADER = "x-starhall-page"
IDENTITY = "starhall.identity"
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
LANGUAGE_COOKIE = "starhall-language"
COOKIE_SECONDS = 400 * 24 * 3600


@dataclass
class SharedState:
    """What all the requests of one server share."""

    site: Site
    hall: Hall
    host_key: str
    cookie: str
    """It differs by database, since browsers share cookies between the ports of a computer."""
    push_key: str
    smtp: Smtp | None
    metrics_token: str = ""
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
    club: Club = field(init=False)
    lobby: Lobby = field(init=False)
    notices: Notices = field(init=False)

    def __post_init__(self) -> None:
        self.presence = Presence(self.hall.store, self.hall.rooms)
        self.lab = LabQueue(self.hall.store)
        self.club = Club(self.hall)
        self.lobby = Lobby(self.hall, self.presence)
        self.notices = Notices(self.site, self.club, self.presence, self.push_key, self.smtp)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the work between requests for as long as the server runs."""
        async with (
            self.hall.running(),
            self.presence.running(),
            self.lab.running(),
            self.club.running(),
            self.lobby.running(),
            repeating(
                "The search for late rated games",
                limits.LOBBY_SWEEP_SECONDS,
                lambda: rated_games.end_late(self.hall),
            ),
            self.notices.running(),
        ):
            yield


class Visitor:
    """A program sends its key as a bearer token. A browser keeps it in a cookie.

    A browser may have a guest's key and a session's. While the session lasts, only that counts.
    """

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.shared: SharedState = connection.app.state.shared
        self.hall: Hall = self.shared.hall
        self.club = self.shared.club
        self.site = self.shared.site
        self.address = address_of(connection.scope)
        scheme, _, token = connection.headers.get("authorization", "").partition(" ")
        bearer = token.strip() if scheme.lower() == "bearer" else ""
        self.has_bearer = bool(bearer)
        key = bearer or connection.cookies.get(self.shared.cookie, "")
        self.guest_key = "" if key.startswith(SESSION) else key
        key = bearer or connection.cookies.get(f"{self.shared.cookie}-session", "")
        self.session_key = key if key.startswith(SESSION) else ""
        self.session: Session | None
        self.member: Profile | None
        self.session, self.member = connection.scope.get(IDENTITY) or (None, None)

    async def identify(self) -> None:
        """Look the session up, once for all who ask about this request or socket."""
        scope = self.connection.scope
        if self.session_key and IDENTITY not in scope:
            scope[IDENTITY] = await self.club.identify(self.session_key)
            self.session, self.member = scope[IDENTITY] or (None, None)

    def signed_in(self) -> tuple[Session, Profile]:
        """The visitor's session and profile. A guest is refused."""
        if self.session is None or self.member is None:
            raise Forbidden(_("You are not signed in."))
        return self.session, self.member

    @property
    def guest(self) -> str:
        """The digest of the visitor's key as a guest, or nothing."""
        return digest(self.guest_key) if self.guest_key else ""

    @property
    def holder(self) -> str:
        """What the visitor's grants name: their profile, their key's digest, or nothing."""
        return self.member.holder if self.member else self.guest

    @property
    def device_token(self) -> str:
        """What tells this browser from a stranger's when it signs in."""
        return self.connection.cookies.get(f"{self.shared.cookie}-device", "")

    @property
    def is_page(self) -> bool:
        """Whether one of our own scripts is asking."""
        return PAGE_HEADER in self.connection.headers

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
        return self.site.open_to_all or self.is_owner or bool(self.member and self.member.trusted)

    @property
    def sees_club(self) -> bool:
        """Whether the visitor may see the lobby, the boards and the members' pages."""
        return self.member is not None or self.is_owner

    def club_reader(self) -> str:
        """The id of the member who reads those, or nothing for the host. Others are refused."""
        if not self.sees_club:
            raise Forbidden(_("That is for the club's members. Sign in first."))
        return self.member.id if self.member else ""

    @property
    def needs_invitation(self) -> bool:
        """Whether the visitor needs one to make a profile."""
        if self.site.joining is None:
            return not self.is_owner
        return self.site.joining == "invitation" and not self.has_host_key

    def allow_creation(self) -> None:
        """Count a new table, or refuse it."""
        if not self.may_create:
            raise Forbidden(
                _("Creating a table on this server needs the host's key, or the host's trust.")
            )
        self.count_creation()

    def count_creation(self) -> None:
        """Hold all but the host to a rate of new tables. A club may share one address."""
        if not self.is_owner:
            is_trusted = self.member and self.member.trusted
            self.shared.guest_tables.spend(self.holder if is_trusted else self.address)

    async def create_table(
        self,
        match: Match,
        seats: Sequence[Seat],
        opening: Opening,
        *,
        is_private: bool = False,
    ) -> Room:
        """A new table of the visitor's. A member's is never offered to the host's browsers."""
        await self.ensure_key()
        members = await self.hall.store.read(names.members_called, [seat.name for seat in seats])
        seats = names.for_new_table(seats, self.member, members, opening.origin == "copy")
        if opening.rated or opening.listed or any(seat.kept_for for seat in seats):
            if self.member is None:
                raise Forbidden(_("Rated games, the lobby and challenges are for members."))
            return await self.shared.lobby.open(match, seats, self.member, opening)
        owned = self.is_owner and not self.member and not is_private
        return await self.hall.create(match, seats, self.holder, replace(opening, owned=owned))

    async def in_turn(self, work: Callable[..., T], *arguments: object) -> T:
        """Do the editor's reading and drawing, away from the event loop."""
        return await self.shared.editing.run(self.address, work, *arguments)

    async def ensure_key(self) -> None:
        """Issue a key to a visitor who has none of ours."""
        if not self.member:
            self.guest_key = await self.hall.key_for(self.guest_key)

    def hand_key(self, response: Response) -> str | None:
        """The key for a program. A page gets it as a cookie, which its script cannot read."""
        if self.is_page:
            self.keep_key(response)
            return None
        if self.member:
            return self.session_key if self.has_bearer else None
        return self.guest_key

    def keep_key(self, response: Response) -> None:
        """Have the browser keep its key."""
        if self.session is None:
            self.set_cookie(response, self.shared.cookie, self.guest_key)
        elif not self.session.shared:
            self.set_cookie(response, f"{self.shared.cookie}-session", self.session_key)

    def keep_session(self, response: Response, key: str, token: str) -> None:
        """Have the browser keep a new session. Without a device's token, only until it closes."""
        seconds = COOKIE_SECONDS if token else None
        self.set_cookie(response, f"{self.shared.cookie}-session", key, seconds)
        if token:
            self.set_cookie(response, f"{self.shared.cookie}-device", token)

    def drop_session(self, response: Response) -> None:
        """Have the browser forget its session, and the language that the profile took over."""
        self.set_cookie(response, f"{self.shared.cookie}-session", "", 0)
        if self.member and self.member.language == self.connection.cookies.get(LANGUAGE_COOKIE, ""):
            self.set_cookie(response, LANGUAGE_COOKIE, "", 0)

    def keep_host_key(self, response: Response, key: str) -> None:
        """Have the browser keep the host's key, if this is it."""
        if not same(key, self.shared.host_key):
            raise Forbidden(_("That is not this server's host key."))
        self.set_cookie(response, f"{self.shared.cookie}-host", key)

    def try_cookie(self, response: Response) -> bool:
        """Give the browser a cookie that holds nothing, and say whether it has kept one of ours."""
        trial = f"{self.shared.cookie}-trial"
        self.set_cookie(response, trial, "1")
        return trial in self.connection.cookies

    def set_cookie(
        self, response: Response, name: str, value: str, seconds: int | None = COOKIE_SECONDS
    ) -> None:
        """Have the browser keep a value that its scripts cannot read."""
        origin = self.connection.headers.get("origin", "")
        secure = self.connection.url.scheme == "https" or origin.startswith("https:")
        response.set_cookie(name, value, seconds, secure=secure, httponly=True)


async def _visitor(connection: HTTPConnection) -> Visitor:
    visitor = Visitor(connection)
    await visitor.identify()
    return visitor


Asking = Annotated[Visitor, Depends(_visitor)]

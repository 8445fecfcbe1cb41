"""Joining the club, signing in and out, and leaving. Each change is one transaction."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import IO, TypeVar

from sqlalchemy import Connection

from starhall.engine.errors import StarhallError, quote
from starhall.locale import N_, _
from starhall.table import limits
from starhall.table.club import guessing, leaving, personal_data
from starhall.table.club.devices import Connected, Device
from starhall.table.club.passwords import Passwords, check_fit
from starhall.table.club.takeover import Taken, take_over
from starhall.table.errors import Conflict, Forbidden, NotFound, TooMany, Unavailable
from starhall.table.keys import SESSION, digest, new_code, new_key
from starhall.table.people.names import folded, profile_name
from starhall.table.play.hall import Hall
from starhall.table.storage import (
    addresses,
    challenges,
    guesses,
    holdings,
    invitations,
    lobby,
    own_packs,
    profiles,
    sessions,
    subscriptions,
)
from starhall.table.storage.guesses import Counts
from starhall.table.storage.profiles import Profile
from starhall.table.storage.sessions import Session

T = TypeVar("T")

RENEW_SECONDS = 3600.0
WRONG = N_("That name and password do not match. Accents in a name count, and capitals do not.")
WRONG_PASSWORD = N_("That is not your password.")


@dataclass(frozen=True)
class Entry:
    """A session that has just begun."""

    profile: Profile
    key: str
    token: str
    """For the device to show when it next signs in. A shared computer gets none."""
    taken: Taken = field(default_factory=Taken)


class Club:
    """The members of one server."""

    def __init__(self, hall: Hall) -> None:
        self.store = hall.store
        self.connected = Connected(hall.store)
        self._hall = hall
        self._passwords = Passwords()
        self._exports = limits.Meter(limits.EXPORTS)
        self._exporting = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Watch over sessions for as long as the server runs."""
        with contextlib.closing(self._passwords):
            async with self.connected.running():
                yield

    async def identify(self, key: str) -> tuple[Session, Profile] | None:
        """Whose session a key is. Using a session keeps it going, unless it is a shared one."""
        found = await self.store.read(sessions.find, digest(key))
        now = time.time()
        if found and now - found[0].used > RENEW_SECONDS:
            expires = found[0].expires if found[0].shared else now + limits.SESSION_SECONDS
            with contextlib.suppress(Unavailable):
                await self.store.write(sessions.renew, digest(key), now, expires)
        return found

    async def join(
        self, name: str, password: str, device: Device, invitation: str, is_host: bool
    ) -> Entry:
        """Make a profile and sign in to it. The host's own and an invited one are trusted."""
        name = profile_name(name)
        check_fit(password, name)
        member = Profile(new_code(), name, is_host or bool(invitation), time.time())

        def check(db: Connection) -> None:
            if invitation:
                check_invitation(db, invitation)
            if profiles.called(db, [folded(name)]):
                raise Conflict(_("{name} is too like a member's name.", name=quote(name)))
            if profiles.count(db) >= limits.MEMBERS:
                raise TooMany(_("This club has its limit of {most} members.", most=limits.MEMBERS))

        await self.store.read(check)
        if not member.trusted:
            await guessing.spend(self.store, guessing.by_newcomer(device.address))
        hashed = await self._passwords.hash(password)

        def admit(db: Connection) -> Entry:
            check(db)
            if invitation:
                invitations.use(db, digest(invitation))
            profiles.add(db, member, folded(name), hashed)
            return _enter(db, member, device)

        return await self._change(admit, device.guest)

    async def sign_in(self, name: str, password: str, device: Device) -> Entry:
        """Begin a session for one who knows the password."""

        def look(db: Connection) -> tuple[Profile | None, str | None, Counts]:
            member = profiles.called(db, [folded(name)]).get(folded(name))
            counts = guessing.by_stranger(folded(name), device.address)
            if member and member.id in sessions.known_to(db, digest(device.token)):
                counts = guessing.by_device(member.id, digest(device.token))
            return member, profiles.password(db, member.id) if member else None, counts

        member, stored, counts = await self.store.read(look)
        if not await self._guess(password, stored, counts) or member is None:
            raise Forbidden(_(WRONG))

        def admit(db: Connection) -> Entry:
            # The password may have been changed while this one was being checked.
            if profiles.password(db, member.id) != stored:
                raise Forbidden(_(WRONG))
            return _enter(db, member, device)

        return await self._change(admit, device.guest)

    async def take_over(self, member: Profile, key: str, guest: str) -> Taken:
        """Move what a guest's key holds to a member who is already signed in with `key`."""
        return await self._change(
            lambda db: _take_over(db, guest, _found(db, member.id), key), guest
        )

    async def sign_out(self, member: Profile, session_id: str) -> bool:
        """End one session with its sockets, if the member has that one."""
        return await self._change(lambda db: sessions.end(db, member.id, session_id))

    async def sign_out_everywhere(self, member: Profile) -> None:
        """End every session and every private link."""
        await self._change(lambda db: _shut_out(db, member), member.holder)

    async def change_password(
        self, member: Profile, session: Session, token: str, old: str, new: str
    ) -> None:
        """Set a new password, and shut out all but this session."""
        check_fit(new, member.name)
        expect_unchanged = await self.confirm(member, session, old)
        hashed = await self._passwords.hash(new)

        def change(db: Connection) -> None:
            expect_unchanged(db)
            _set_password(db, member, hashed, session.id, token)

        await self._change(change, member.holder)

    async def allow_recovery(self, profile_id: str) -> tuple[str, float]:
        """The secret of a link that sets a new password once, and the time until which it does."""
        key, expires = new_key(), time.time() + limits.RECOVERY_SECONDS
        await self._change(
            lambda db: profiles.allow_recovery(db, _found(db, profile_id).id, digest(key), expires)
        )
        return key, expires

    async def recover(self, key: str, password: str, device: Device) -> Entry:
        """Use up a recovery link: set the password, shut all else out, and sign in.

        The host's link also removes the address, which whoever took the profile may have set.
        """
        member = await self.store.read(recoverable_by, key)
        check_fit(password, member.name)
        hashed = await self._passwords.hash(password)

        def admit(db: Connection) -> Entry:
            if profiles.recoverable(db, digest(key)):
                addresses.remove_all(db, member.id)
            _set_password(db, recoverable_by(db, key), hashed)
            return _enter(db, member, device)

        return await self._change(admit, member.holder, device.guest)

    async def trust(self, profile_id: str, trusted: bool) -> Profile:
        """Say whether a member may create tables and packs."""

        def change(db: Connection) -> Profile:
            profiles.change(db, profile_id, trusted=trusted)
            return _found(db, profile_id)

        return await self._change(change)

    async def export(self, member: Profile) -> IO[bytes]:
        """A member's data as a file. One is made at a time, since it reads all their games."""
        self._exports.spend(member.id)
        async with self._exporting:
            return await personal_data.export(self.store, member)

    async def leave(self, member: Profile, session: Session, password: str) -> None:
        """Delete one's own profile."""
        expect_unchanged = await self.confirm(member, session, password)

        def erase(db: Connection) -> None:
            expect_unchanged(db)
            personal_data.erase(db, member)

        await self._change(erase, member.holder)

    async def remove(self, profile_id: str) -> None:
        """Delete a member's profile, for the host."""
        await self._change(
            lambda db: personal_data.erase(db, _found(db, profile_id)),
            profiles.holder_of(profile_id),
        )

    async def confirm(
        self, member: Profile, session: Session, password: str
    ) -> Callable[[Connection], None]:
        """Ask a session for the password. The check that it returns is for the transaction."""
        stored = await self.store.read(profiles.password, member.id)
        if not await self._guess(password, stored, guessing.by_device(member.id, session.id)):
            raise Forbidden(_(WRONG_PASSWORD))

        def expect_unchanged(db: Connection) -> None:
            if profiles.password(db, member.id) != stored:
                raise Forbidden(_(WRONG_PASSWORD))

        return expect_unchanged

    async def _guess(self, password: str, stored: str | None, counts: Counts) -> bool:
        await guessing.spend(self.store, counts)
        try:
            is_right = await self._passwords.matches(password, stored)
        except TooMany:
            await self.store.write(guesses.refund, counts)
            raise
        if is_right:
            await self.store.write(guesses.refund, counts)
        return is_right

    async def _change(self, work: Callable[[Connection], T], *holders: str) -> T:
        """Make a change, and show it at once to the sockets and to the holders' tables."""

        def locked(db: Connection) -> tuple[T, set[str], set[str]]:
            profiles.lock(db)
            tables = holdings.table_ids(db, holders) | challenges.tables_kept_for(db, holders)
            rated = [row for each in holders for row in lobby.unfinished_of(db, each)]
            answer = work(db)
            # Leaving resigns these. Only an open table can tell whether that has ended its game.
            left = {row.id for row in rated if row.is_at_stake} - holdings.table_ids(db, holders)
            return answer, tables, left

        answer, tables, left = await self.store.write(locked)
        await self.connected.check()
        for room in [self._hall.rooms[each] for each in tables if each in self._hall.rooms]:
            # The change is stored. A room that cannot read it now does so at its next request.
            with contextlib.suppress(StarhallError):
                await room.refresh()
                await room.resume()
        for table_id in left:
            with contextlib.suppress(StarhallError):
                await self._hall.room(table_id)
        return answer


def check_invitation(db: Connection, invitation: str) -> None:
    """Refuse one that lets nobody join."""
    if not invitations.works(db, digest(invitation)):
        raise Forbidden(
            _("This invitation is incomplete, used up, cancelled or over. Ask for another.")
        )


def recoverable_by(db: Connection, key: str) -> Profile:
    """The member whose password a recovery link sets."""
    if member := profiles.recoverable(db, digest(key)):
        return member
    if address := addresses.linked(db, "recover", digest(key)):
        return _found(db, address.profile_id)
    raise Forbidden(_("This link is incomplete, used up, replaced or over. Ask for another."))


def _found(db: Connection, profile_id: str) -> Profile:
    if member := profiles.load(db, profile_id):
        return member
    raise NotFound(_("There is no such member."))


def _enter(db: Connection, member: Profile, device: Device) -> Entry:
    key, now, token = SESSION + new_key(), time.time(), ""
    lasts = limits.SHARED_SESSION_SECONDS if device.shared else limits.SESSION_SECONDS
    session = Session(
        new_code(), device.browser, device.system, device.shared, now, now, now + lasts
    )
    sessions.add(db, member.id, digest(key), session)
    if not device.shared:
        token = device.token if sessions.known_to(db, digest(device.token)) else new_key()
        sessions.remember_device(db, member.id, digest(token))
    taken = _take_over(db, device.guest, member, key) if device.guest else Taken()
    return Entry(member, key, token, taken)


def _take_over(db: Connection, guest: str, member: Profile, key: str) -> Taken:
    taken = take_over(db, guest, member)
    subscriptions.hand_on(db, guest, member.holder, digest(key))
    return taken


def _shut_out(db: Connection, member: Profile, but_session: str = "") -> None:
    sessions.end_all(db, member.id, but_session)
    leaving.end_links(db, member)
    own_packs.end_links(db, member.holder)
    addresses.end_links(db, member.id)


def _set_password(
    db: Connection, member: Profile, hashed: str, but_session: str = "", but_token: str = ""
) -> None:
    profiles.change(db, member.id, password=hashed)
    profiles.end_recovery(db, member.id)
    sessions.forget_devices(db, member.id, digest(but_token))
    _shut_out(db, member, but_session)

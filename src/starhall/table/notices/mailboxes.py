"""A member's e-mail address: giving it, confirming it, and recovering the profile through it."""

import time
from collections.abc import Callable

from sqlalchemy import Connection

from starhall.locale import _, language
from starhall.table import limits
from starhall.table.club import guessing
from starhall.table.club.members import Club
from starhall.table.errors import Conflict, Forbidden, NotFound
from starhall.table.keys import digest, new_code, new_key
from starhall.table.notices.message import Message, Recipient
from starhall.table.notices.smtp import mailbox_of, read_address
from starhall.table.people.names import folded
from starhall.table.storage import addresses, guesses, outbox, profiles
from starhall.table.storage.addresses import Address, Purpose
from starhall.table.storage.outbox import Notice
from starhall.table.storage.profiles import Profile
from starhall.table.storage.sessions import Session


class Mailboxes:
    """`wake` is called when there is mail to send. Without it, the server sends none."""

    def __init__(self, club: Club, wake: Callable[[], None] | None) -> None:
        self._club = club
        self._store = club.store
        self._wake = wake

    def _expect_mail(self) -> Callable[[], None]:
        if self._wake is None:
            raise Conflict(_("This server sends no e-mail. Its host has named no mail server."))
        return self._wake

    async def propose(
        self, member: Profile, session: Session, password: str, text: str, caller: str
    ) -> None:
        """Mail a link that confirms an address. It could recover the profile, so ask who it is."""
        wake, address = self._expect_mail(), read_address(text)
        expect_unchanged = await self._club.confirm(member, session, password)
        counts = {
            f"mail by {member.id}": limits.CONFIRMATIONS_BY_A_MEMBER,
            f"mail to {mailbox_of(address)}": limits.CONFIRMATIONS_TO_A_MAILBOX,
        }
        if not member.trusted:
            counts["mail by strangers"] = limits.CONFIRMATIONS_BY_THE_UNTRUSTED
            counts[f"mail from {guessing.network(caller)}"] = limits.CONFIRMATIONS_BY_A_MEMBER
        await guessing.spend(self._store, counts)
        row = Address(
            new_code(), member.id, address, False, True, new_key(), language(), time.time()
        )

        def change(db: Connection) -> None:
            profiles.lock(db)
            expect_unchanged(db)
            addresses.propose(db, row)
            outbox.post_to(db, Notice("confirm"), "mail", row.id)

        await self._store.write(change)
        wake()

    async def confirm(self, member: Profile, key: str) -> None:
        """Only the member can, or a mistyped address would give a stranger the profile."""

        def change(db: Connection) -> None:
            profiles.lock(db)
            address = addresses.linked(db, "confirm", digest(key))
            if address is None or address.profile_id != member.id:
                raise Forbidden(
                    _("This link is incomplete, used up, over, or for another member's profile.")
                )
            addresses.confirm(db, address)

        await self._store.write(change)

    async def set_notices(self, member: Profile, wanted: bool) -> None:
        """Turn a member's notices by e-mail on or off."""
        address = await self._store.read(addresses.of, member.id, confirmed=True)
        if address is None:
            raise Conflict(_("You have no confirmed e-mail address."))
        await self._store.write(addresses.set_notices, address.id, wanted)

    async def unsubscribe(self, token: str) -> None:
        """Turn off the notices that carry this token."""
        address = await self._store.read(addresses.with_token, token)
        if address is None:
            raise NotFound(_("This link is incomplete, or its address has already been removed."))
        await self._store.write(addresses.set_notices, address.id, False)

    async def ask_for_recovery(self, who: str, caller: str) -> None:
        """Mail a recovery link for a name or an address. Nothing tells whether there was one."""
        wake, address = self._expect_mail(), read_address(who) if "@" in who else None
        asking = {f"recovery from {guessing.network(caller)}": limits.RECOVERY_REQUESTS}
        await guessing.spend(self._store, asking)

        def change(db: Connection) -> None:
            profiles.lock(db)
            named = profiles.called(db, [folded(who)]).values()
            own = [addresses.of(db, member.id, confirmed=True) for member in named]
            for each in addresses.spelt(db, address) if address else filter(None, own):
                # Links outlast this limit, so whoever uses it up leaves the member a working one.
                if not guesses.spend(db, {f"recovery of {each.id}": limits.RECOVERY_MAILS}):
                    outbox.post_to(db, Notice("recover"), "mail", each.id)

        await self._store.write(change)
        wake()


def word_confirmation(db: Connection, _notice: Notice, recipient: Recipient) -> Message | None:
    """It may reach a stranger, so it holds no word that a member chose."""
    if not isinstance(recipient, Address) or recipient.confirmed:
        return None
    return Message(
        _("Confirm your address for Starhall"),
        _(
            "Someone gave this address for their profile. If that was you, open the link within a "
            "day, and sign in. If it was not, do nothing, and no notices will come."
        ),
        f"/confirm#{_link(db, recipient, 'confirm')}",
    )


def word_recovery(db: Connection, _notice: Notice, recipient: Recipient) -> Message | None:
    """The link that sets a new password."""
    if not isinstance(recipient, Address) or not recipient.confirmed:
        return None
    member = profiles.load(db, recipient.profile_id)
    if member is None:
        return None
    return Message(
        _("Choose a new password for Starhall"),
        _(
            "Someone asked to recover the profile {name}. The link sets a new password once, "
            "within a day. If you did not ask, do nothing, and your password stays as it is.",
            name=member.name,
        ),
        f"/recover#{_link(db, recipient, 'recover')}",
    )


def _link(db: Connection, address: Address, purpose: Purpose) -> str:
    """Made as the mail goes out, so that the queue never holds a secret."""
    key = new_key()
    addresses.add_link(db, address.id, purpose, digest(key))
    return key

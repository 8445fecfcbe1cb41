"""A challenge is a table with a seat that is kept for one member."""

import time

from sqlalchemy import Connection

from starhall.locale import _
from starhall.table import limits
from starhall.table.errors import Conflict, NotFound, TooMany
from starhall.table.storage import challenges, lobby, outbox, profiles, queries
from starhall.table.storage.challenges import Challenge, Status
from starhall.table.storage.outbox import Notice
from starhall.table.storage.profiles import Profile, holder_of
from starhall.table.storage.rows import TableRow


def issue(db: Connection, row: TableRow, challenger: Profile, is_rematch: bool) -> None:
    """Challenge each member for whom a new table keeps a seat. The club must be locked."""
    now = time.time()
    lasts = limits.LIVE_CHALLENGE_SECONDS if row.is_live else limits.CHALLENGE_SECONDS
    for member_id in [seat.kept_for for seat in row.seats if seat.kept_for]:
        member = profiles.load(db, member_id)
        if member is None:
            raise NotFound(_("There is no such member."))
        if not is_rematch and not challenges.are_taken_by(db, member.id):
            raise Conflict(_("{name} takes no challenges.", name=member.name))
        _check_limits(db, challenger, member)
        made = Challenge(row.id, member.id, challenger.id, row.game, "open", now, now + lasts)
        challenges.add(db, made)
        outbox.post(db, Notice(challenges.MADE, row.id), [member.holder])


def _check_limits(db: Connection, challenger: Profile, member: Profile) -> None:
    """Withdrawing a challenge makes no room for another, so only accepting lets more come."""

    def unaccepted(member_id: str) -> list[Challenge]:
        since = time.time() - limits.DAY
        found = challenges.of(db, member_id)
        return [
            c for c in found if c.status == "open" or (c.status != "accepted" and c.made > since)
        ]

    sent = [each for each in unaccepted(challenger.id) if each.challenger == challenger.id]
    got = [each for each in unaccepted(member.id) if each.profile_id == member.id]
    between = [each for each in sent if each.profile_id == member.id]
    if any(each.status == "open" for each in between):
        raise Conflict(_("{name} has still to answer your last challenge.", name=member.name))
    if len(between) >= limits.CHALLENGES_TO_ONE or len(got) >= limits.CHALLENGES_A_MEMBER:
        enough = _("{name} has had enough challenges for today.", name=member.name)
        raise TooMany(enough, limits.DAY)
    if len(sent) >= limits.CHALLENGES_A_MEMBER:
        raise TooMany(_("You have made enough challenges for today."), limits.DAY)


def is_waiting(row: TableRow | None, member_id: str) -> bool:
    """Whether a table still keeps a seat for a member."""
    return row is not None and any(seat.kept_for == member_id for seat in row.seats)


def open_one(db: Connection, table_id: str, member_id: str) -> Challenge:
    """The challenge that a member can still answer."""
    for each in challenges.at(db, table_id):
        if (each.profile_id, each.status) == (member_id, "open") and each.expires > time.time():
            return each
    raise NotFound(_("There is no such challenge. It may have been withdrawn, or have expired."))


def end(db: Connection, challenge: Challenge, status: Status) -> bool:
    """Call the table off, unless the seat has been taken meanwhile."""
    table_id, member_id = challenge.table_id, challenge.profile_id
    row = lobby.row_of(db, table_id, lock=True)
    if row and row.seats and not is_waiting(row, member_id):
        challenges.close(db, table_id, "accepted", member_id)
        return False
    challenges.close(db, table_id, status, member_id)
    call_off(db, table_id)
    return True


def call_off(db: Connection, table_id: str) -> None:
    """Delete a table, and withdraw its challenges."""
    queries.remove(db, table_id)
    challenges.close(db, table_id, "withdrawn")


def decline(db: Connection, table_id: str, member: Profile) -> None:
    """Call the table off, and tell the challenger."""
    lobby.row_of(db, table_id, lock=True)
    challenge = open_one(db, table_id, member.id)
    if not end(db, challenge, "declined"):
        raise Conflict(_("You have already taken the seat."))
    notice = Notice(challenges.DECLINED, facts={"table": table_id})
    outbox.post(db, notice, [holder_of(challenge.challenger)])

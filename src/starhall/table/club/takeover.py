"""A profile takes over what a guest's key holds. The key keeps none of what was moved."""

from dataclasses import dataclass, field, replace

from sqlalchemy import Connection

from starhall.table.people import names
from starhall.table.play import results
from starhall.table.storage import holdings, own_packs
from starhall.table.storage.holdings import Holding
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import HOST, Announcement, Grant


@dataclass(frozen=True)
class Taken:
    """The ids of what was moved, and of the tables that stay with the guest's key."""

    tables: list[str] = field(default_factory=list)
    packs: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)


def take_over(db: Connection, guest: str, member: Profile) -> Taken:
    """Move the guest's tables and packs to the member."""
    taken = Taken(packs=own_packs.hand_on(db, guest, member.holder))
    for table in holdings.of(db, guest, lock=True):
        if may_move(table, guest, member):
            _move(db, table, guest, member)
            taken.tables.append(table.row.id)
        else:
            taken.left.append(table.row.id)
    return taken


def may_move(table: Holding, guest: str, member: Profile | None) -> bool:
    """A private link stays a link, and a member who sits at a table gets no rival's hand there."""
    if any(g.link for g in table.grants if g.holder == guest):
        return False
    own = table.seats_of(member.holder) if member else set()
    return not own or table.seats_of(guest) <= own


def _move(db: Connection, table: Holding, guest: str, member: Profile) -> None:
    theirs = {g for g in table.grants if g.holder in (guest, member.holder)}
    # Where both have a role, the claim that rests on no link is the one to keep.
    best = {g.seat: g.via for g in sorted(theirs, key=lambda g: g.via is None)}
    grants = (table.grants - theirs) | {Grant(member.holder, at, via=best[at]) for at in best}
    moved, says = Holding(table.row, grants), None
    seats, own_roles = table.row.seats, moved.own_roles(member.holder)
    own = names.own_seat(seats, moved.seats_of(member.holder), member)
    is_unclaimed = own is not None and own in own_roles and not seats[own].profile
    if own is not None and is_unclaimed and not table.seats_named_for(member.id):
        row = replace(table.row, seats=names.with_member(seats, own, member))
        if row.result and row.stored_names != table.row.stored_names:
            row = replace(row, result=replace(row.result, verdict=""))
        if row.result:
            results.claim(db, row, own, member)
        moved = Holding(row, frozenset(g for g in grants if not (g.is_reissue and g.via == own)))
        says = Announcement("member", own, own) if row.invite and not row.result else None
    holdings.save(db, moved, says)
    if HOST in own_roles and table.row.owned:
        holdings.disown(db, table.row.id)

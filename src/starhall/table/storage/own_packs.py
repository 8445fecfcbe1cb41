"""The statements on packs that belong to keys. A table keeps a copy of the revision that it got."""

import json
import zlib
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select, update

from starhall.locale import _
from starhall.table.errors import Conflict
from starhall.table.storage.columns import compact
from starhall.table.storage.queries import insert_if_new
from starhall.table.storage.schema import own_packs, pack_grants, pack_revisions


@dataclass(frozen=True)
class OwnPack:
    """A pack as its latest revision has it, without the content."""

    id: str
    game: str
    name: str
    version: int
    total: int
    stand_ins: int
    playable: bool
    """Whether its components fit together."""
    updated: float
    shared: bool = False
    revision: int = 1
    checked: int = 0
    """The last revision that passed the play check."""
    writes: int = 0
    """It counts revisions and drafts, so that a write can tell that it comes too late."""


@dataclass(frozen=True)
class Opened:
    """A pack as one key finds it."""

    row: OwnPack
    content: dict[str, Any]
    drafts: dict[str, Any]
    is_held: bool


@dataclass(frozen=True)
class Revision:
    """`change` holds the facts of what made it."""

    number: int
    change: dict[str, Any]
    saved: float


_ROW = [own_packs.c[each.name] for each in fields(OwnPack)]


def _held_by(holder: str) -> ColumnElement[bool]:
    return own_packs.c.id.in_(select(pack_grants.c.pack_id).where(pack_grants.c.holder == holder))


def count(db: Connection, holder: str | None = None) -> int:
    """How many packs a key holds, or the whole server."""
    counted = select(func.count()).select_from(own_packs)
    return db.scalar(counted if holder is None else counted.where(_held_by(holder))) or 0


def create(
    db: Connection, row: OwnPack, content: dict[str, Any], change: dict[str, Any], holder: str
) -> None:
    """Store a new pack with its first revision."""
    db.execute(insert(own_packs), vars(row) | {"drafts": "{}"})
    db.execute(insert(pack_grants), {"pack_id": row.id, "holder": holder, "link": False})
    _add_revision(db, row, content, change)


def load(db: Connection, pack_id: str, holder: str, number: int | None = None) -> Opened | None:
    """A pack that is the key's or shared. Only its own keys get drafts and earlier revisions."""
    wanted = select(*_ROW, own_packs.c.drafts, _held_by(holder)).where(own_packs.c.id == pack_id)
    if (found := db.execute(wanted).first()) is None:
        return None
    *columns, drafts, is_held = found
    row = OwnPack(*columns)
    if not is_held and (number is not None or not row.shared):
        return None
    number = row.revision if number is None else number
    at = pack_revisions.c.pack_id == pack_id, pack_revisions.c.number == number
    if (packed := db.scalar(select(pack_revisions.c.content).where(*at))) is None:
        return None
    try:
        content, drafts = json.loads(zlib.decompress(packed)), json.loads(drafts)
    except (zlib.error, ValueError) as error:
        message = _("Revision {number} of this pack is damaged in the database.", number=number)
        raise Conflict(message) from error
    return Opened(row, content, drafts if is_held else {}, bool(is_held))


def save(
    db: Connection,
    row: OwnPack,
    drafts: dict[str, Any],
    revised: tuple[dict[str, Any], dict[str, Any]] | None,
    most: int,
) -> bool:
    """Store drafts, and perhaps a revision's content and change, unless another write came first.

    Of the revisions, the first and the latest are kept, `most` in all.
    """
    values = {name: each for name, each in vars(row).items() if name not in ("shared", "checked")}
    unchanged = update(own_packs).filter_by(id=row.id, writes=row.writes - 1)
    if not db.execute(unchanged.values(**values, drafts=compact(drafts))).rowcount:
        return False
    if revised:
        _add_revision(db, row, *revised)
        old = pack_revisions.c.number.between(2, row.revision - most + 1)
        db.execute(delete(pack_revisions).where(pack_revisions.c.pack_id == row.id, old))
    return True


def _add_revision(
    db: Connection, row: OwnPack, content: dict[str, Any], change: dict[str, Any]
) -> None:
    about = {"number": row.revision, "change": compact(change), "saved": row.updated}
    packed = zlib.compress(compact(content).encode())
    db.execute(insert(pack_revisions), {"pack_id": row.id, "content": packed, **about})


def mark(db: Connection, /, pack_id: str, **values: bool | int) -> None:
    """Set `shared` or `checked`."""
    db.execute(update(own_packs).filter_by(id=pack_id).values(**values))


def remove(db: Connection, pack_id: str) -> None:
    """Delete a pack with its revisions."""
    db.execute(delete(own_packs).filter_by(id=pack_id))


def listing(db: Connection, holder: str, game: str | None) -> list[tuple[OwnPack, bool]]:
    """The packs that a key may play with, of one game or of all, each with whether it holds it."""
    wanted = select(*_ROW, _held_by(holder)).where(or_(own_packs.c.shared, _held_by(holder)))
    found = db.execute(wanted if game is None else wanted.where(own_packs.c.game == game))
    return [(OwnPack(*columns), bool(is_held)) for *columns, is_held in found]


def revisions(db: Connection, pack_id: str) -> list[Revision]:
    """The revisions that are kept, the latest first."""
    of = pack_revisions.c
    wanted = select(of.number, of.change, of.saved).where(of.pack_id == pack_id)
    found = db.execute(wanted.order_by(of.number.desc()))
    return [Revision(number, json.loads(change), saved) for number, change, saved in found]


def holders(db: Connection, pack_id: str) -> set[str]:
    """The keys that hold a pack, those of its links among them."""
    return set(db.scalars(select(pack_grants.c.holder).filter_by(pack_id=pack_id)))


def grant(db: Connection, pack_id: str, holder: str, by: str, *, link: bool) -> None:
    """Have the holder `by` let one more key in. A new link ends the one before, but no device."""
    via = db.scalar(select(pack_grants.c.via).filter_by(pack_id=pack_id, holder=by)) or by
    if link:
        db.execute(delete(pack_grants).filter_by(pack_id=pack_id, link=True))
    if db.scalar(select(own_packs.c.id).filter_by(id=pack_id)):
        insert_if_new(db, pack_grants, pack_id=pack_id, holder=holder, link=link, via=via)


def shut_out_others(db: Connection, pack_id: str, holder: str) -> None:
    """End the link, and the hold of every other key."""
    others = pack_grants.c.pack_id == pack_id, pack_grants.c.holder != holder
    db.execute(delete(pack_grants).where(*others))
    db.execute(update(pack_grants).filter_by(pack_id=pack_id).values(link=False, via=None))


def hand_on(db: Connection, old: str, new: str) -> list[str]:
    """Move a key's packs to another holder, and give their ids. A link's own key keeps its pack."""
    moved = db.execute(select(pack_grants).filter_by(holder=old, link=False)).all()
    for each in moved:
        insert_if_new(db, pack_grants, pack_id=each.pack_id, holder=new, link=False, via=each.via)
        at = pack_grants.c.pack_id == each.pack_id
        db.execute(update(pack_grants).where(at, pack_grants.c.via == old).values(via=new))
    db.execute(delete(pack_grants).filter_by(holder=old, link=False))
    db.execute(update(pack_grants).filter_by(holder=new, via=new).values(via=None))
    return [each.pack_id for each in moved]


def end_links(db: Connection, holder: str) -> None:
    """End the links that began from a holder, and the hold of every key that they let in."""
    db.execute(delete(pack_grants).filter_by(via=holder))


def let_go(db: Connection, holder: str) -> None:
    """End a holder's hold and links. A pack that no other device holds is deleted."""
    others = select(pack_grants.c.pack_id).where(
        pack_grants.c.holder != holder, ~pack_grants.c.link
    )
    db.execute(delete(own_packs).where(_held_by(holder), own_packs.c.id.not_in(others)))
    db.execute(delete(pack_grants).filter_by(holder=holder))
    db.execute(delete(pack_grants).filter_by(via=holder, link=True))
    db.execute(update(pack_grants).filter_by(via=holder).values(via=None))

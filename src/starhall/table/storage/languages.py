"""The statements on a reader's language: a member's choice, and that of anybody's notices."""

from sqlalchemy import Connection, select, update

from starhall.table.storage import profiles
from starhall.table.storage.addresses import HOLDER
from starhall.table.storage.schema import addresses, subscriptions


def choose(db: Connection, profile_id: str, choice: str, code: str) -> None:
    """Keep a member's choice, by which they now read in the language `code`."""
    profiles.change(db, profile_id, language=choice)
    set_for_notices(db, profiles.holder_of(profile_id), code)


def set_for_notices(db: Connection, holder: str, code: str) -> None:
    """Have all of a holder's notices worded in a language, those that wait included."""
    db.execute(update(subscriptions).filter_by(holder=holder).values(language=code))
    db.execute(update(addresses).where(HOLDER.in_([holder])).values(language=code))


def of_notices(db: Connection, holder: str) -> set[str]:
    """The languages in which a holder's notices would come."""
    pushed = select(subscriptions.c.language).filter_by(holder=holder)
    return set(db.scalars(pushed.union(select(addresses.c.language).where(HOLDER.in_([holder])))))

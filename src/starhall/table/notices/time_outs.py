"""The notice that a player's time has run out, for that player and for those who may act on it."""

from sqlalchemy import Connection

from starhall import game_names
from starhall.engine.definition import definition
from starhall.locale import _
from starhall.table import limits
from starhall.table.notices.message import Message, Recipient
from starhall.table.play.clocks import may_claim
from starhall.table.storage import lobby, outbox, queries, timekeeping
from starhall.table.storage.outbox import Notice
from starhall.table.storage.rows import TableRow
from starhall.table.storage.store import Store

KIND = "time-out"


async def sweep(store: Store) -> None:
    """Queue the notices of each clock that has run out since any process last looked."""
    for table_id, alarm in await store.read(timekeeping.due_alarms):
        await store.write(_ring, table_id, alarm)


def _ring(db: Connection, table_id: str, alarm: float) -> None:
    if timekeeping.ring(db, table_id, alarm) and (row := timekeeping.late_row(db, table_id, alarm)):
        late, others = _concerned(db, row)
        # Where nobody else can act on it, being late costs nothing, or ends a rated game at once.
        if others:
            notice = Notice(KIND, table_id, {"alarm": alarm})
            outbox.post(db, notice, late | others, mail_after=limits.MAIL_DELAY_SECONDS)


def _concerned(db: Connection, row: TableRow) -> tuple[set[str], set[str]]:
    """The holders of the late seat, and the others who may act on it."""
    held: dict[str, set[int]] = {}
    for grant in queries.grants_at(db, row.id):
        if not grant.is_reissue:
            held.setdefault(grant.holder, set()).add(grant.seat)
    seat = row.acting or 0
    late = {holder for holder in held if seat in held[holder]}
    return late, {holder for holder in held.keys() - late if may_claim(row, held[holder], seat)}


def word(db: Connection, notice: Notice, recipient: Recipient) -> Message | None:
    """Nothing, once the table no longer waits for the late player."""
    table_id = notice.table_id or ""
    row = timekeeping.late_row(db, table_id, notice.facts["alarm"])
    if row is None or row.game not in game_names():
        return None
    (late, others), game = _concerned(db, row), definition(row.game).title
    if recipient.holder in late:
        title = _("Your time has run out in {game}", game=game)
        body = _("You can still move, until the others hand your seat to a bot or end the game.")
    elif recipient.holder in others and row.rated:
        title = _("A player's time has run out in {game}", game=game)
        body = _(
            "{name} is out of time. You can wait, or put them out of the game.",
            name=row.shown_names[row.acting or 0],
        )
    elif recipient.holder in others:
        title = _("A player's time has run out in {game}", game=game)
        body = _(
            "{name} is out of time. You can wait, hand the seat to a bot, or end the game.",
            name=row.shown_names[row.acting or 0],
        )
    else:
        return None
    return Message(title, body, f"/tables/{table_id}", tag=table_id)


def word_loss(db: Connection, notice: Notice, _recipient: Recipient) -> Message | None:
    """For a member who has lost a rated game on time."""
    row = lobby.row_of(db, notice.table_id or "")
    if row is None or row.game not in game_names():
        return None
    title = _("You have lost on time in {game}", game=definition(row.game).title)
    body = _("Your time ran out, and that ended the rated game.")
    return Message(title, body, f"/tables/{row.id}", tag=row.id)

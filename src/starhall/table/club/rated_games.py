"""What keeps a rated game from being dodged, by leaving it or by deleting it."""

import contextlib

from sqlalchemy import Connection

from starhall.engine.errors import StarhallError
from starhall.locale import _
from starhall.table.club import challenges
from starhall.table.errors import Conflict
from starhall.table.play.clocks import is_left_to_bots
from starhall.table.play.hall import Hall
from starhall.table.storage import lobby


async def end_late(hall: Hall) -> None:
    """End the rated games whose late player has only bots for rivals."""
    for row in await hall.store.read(lobby.rated_and_late):
        if is_left_to_bots(row):
            with contextlib.suppress(StarhallError):  # One table must not hold up the rest.
                room = await hall.room(row.id)
                await room.change(room.loss_to_bots)


async def delete_unless_at_stake(hall: Hall, table_id: str, runs_server: bool) -> None:
    """Delete a table. A rated game in play goes only if it cannot be opened, for the host."""
    is_broken = False
    if runs_server and (row := await hall.store.read(lobby.row_of, table_id)) and row.rated:
        is_broken = await hall.is_broken(table_id)

    def work(db: Connection) -> None:
        row = lobby.row_of(db, table_id, lock=True)
        if row and row.is_at_stake and not is_broken:
            raise Conflict(_("A rated game cannot be deleted before it is over. Resign first."))
        challenges.call_off(db, table_id)

    await hall.store.write(work)
    await hall.forget(table_id)

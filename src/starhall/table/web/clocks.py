"""The API's routes for reading a table's clocks, and for ending a game on time."""

from typing import Any

from starhall.locale import _
from starhall.table.errors import NotFound
from starhall.table.people import seating
from starhall.table.web import models, reports
from starhall.table.web.api import AtTable, api_router
from starhall.table.web.clock_models import Clocks
from starhall.table.web.visitor import Asking

router = api_router()


@router.get("/tables/{table}/clocks", response_model=Clocks)
async def read_clocks(room: AtTable, visitor: Asking) -> Any:
    """Everyone's time, at a table that has a clock."""
    if room.row.clock is None:
        raise NotFound(_("This table has no clock."))
    await visitor.hall.uptime.catch_up()
    return room.clocks_for(visitor.holder)


@router.post("/tables/{table}/seats/{seat}/forfeit", response_model=models.Table)
async def forfeit(seat: int, room: AtTable, visitor: Asking) -> Any:
    """End the game with the loss of a seat whose time has run out. For the other players."""
    await seating.forfeit(room, visitor.holder, seat)
    return reports.table(visitor.site, room, visitor.holder)

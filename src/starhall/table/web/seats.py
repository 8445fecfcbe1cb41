"""The API's routes for who is at a table, and for bringing a seat to another device."""

from typing import Any

from fastapi import Response
from pydantic import BaseModel, Field

from starhall.table.people import links, seating
from starhall.table.play.room import Room
from starhall.table.storage.rows import HOST
from starhall.table.web import models
from starhall.table.web.api import AtTable, admission, api_router
from starhall.table.web.visitor import Asking, Visitor

router = api_router()


class Carrying(models.Body):
    """What a link carries besides its seat."""

    host: bool = Field(False, description="Also the caller's role as the table's host.")


class Whereabouts(BaseModel):
    """Whether someone is at the table."""

    connected: bool
    away: bool = Field(description="Gone for so long that the others need not wait.")


class SeatWhereabouts(Whereabouts):
    """The same for a seat. A bot's own seat is neither connected nor away."""

    host: bool = Field(description="Whether the table's host plays it.")


class Company(BaseModel):
    """Who is at the table."""

    host: Whereabouts
    seats: list[SeatWhereabouts]


class Reissue(BaseModel):
    """A link that gives its seat to the first who opens it. Its secret is no key."""

    url: str


def _private_link(visitor: Visitor, room: Room, key: str) -> dict[str, str]:
    return {"key": key, "url": f"{visitor.site.url}/seat/{room.row.id}#{key}"}


@router.get("/tables/{table}/presence", response_model=Company)
async def presence(room: AtTable, visitor: Asking) -> Any:
    """Who is host, who is connected and who is away."""
    present, hosts = await visitor.shared.presence.checked(room), seating.host_seats(room)

    def of(number: int) -> dict[str, bool]:
        is_person = number == HOST or room.row.seats[number].kind != "bot"
        return {
            "connected": number in present.connected,
            "away": is_person and number in present.away,
        }

    seats = [of(number) | {"host": number in hosts} for number in range(len(room.row.seats))]
    return {"host": of(HOST), "seats": seats}


@router.post("/tables/{table}/seats/{seat}/devices", response_model=models.PrivateLink)
async def add_device(
    seat: int, room: AtTable, visitor: Asking, carrying: Carrying | None = None
) -> Any:
    """Make one more key for one of the caller's seats. Nothing is cancelled."""
    seating.seat_at(room, seat)
    key = await links.add_device(room, visitor.holder, seat, bool(carrying and carrying.host))
    return _private_link(visitor, room, key)


@router.post("/tables/{table}/seats/{seat}/link", response_model=models.PrivateLink)
async def private_link(
    seat: int, room: AtTable, visitor: Asking, carrying: Carrying | None = None
) -> Any:
    """Make a key for one of the caller's seats, and shut out what its earlier links let in."""
    seating.seat_at(room, seat)
    key = await links.replace_link(room, visitor.holder, seat, bool(carrying and carrying.host))
    return _private_link(visitor, room, key)


@router.post("/tables/{table}/host/devices", response_model=models.PrivateLink)
async def add_host_device(room: AtTable, visitor: Asking) -> Any:
    """Make one more key for the host's role, with no seat."""
    return _private_link(visitor, room, await links.add_device(room, visitor.holder, HOST, True))


@router.post("/tables/{table}/host/link", response_model=models.PrivateLink)
async def host_link(room: AtTable, visitor: Asking) -> Any:
    """Make a key for the host's role, and shut out what the earlier such links let in."""
    return _private_link(visitor, room, await links.replace_link(room, visitor.holder, HOST, True))


@router.post("/tables/{table}/seats/{seat}/reissue", response_model=Reissue)
async def reissue(seat: int, room: AtTable, visitor: Asking) -> Any:
    """Make a link for a player who has lost their key. For the host, and the chat announces it."""
    present = await visitor.shared.presence.checked(room)
    secret = await links.reissue(room, visitor.holder, seat, present, visitor.has_host_key)
    return {"url": f"{visitor.site.url}/reissued/{room.row.id}#{secret}"}


@router.post("/tables/{table}/adopt", response_model=models.Admission)
async def adopt(secret: models.Secret, room: AtTable, visitor: Asking, response: Response) -> Any:
    """Add what a private link or a reissue carries to the caller's own key."""
    await visitor.ensure_key()
    present = await visitor.shared.presence.checked(room)
    await links.adopt(room, visitor.holder, secret.key, present, visitor.member)
    return admission(visitor, room, response)

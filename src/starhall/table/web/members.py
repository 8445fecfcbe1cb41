"""The API's routes with which the server's host runs the club."""

import time
from typing import Annotated, Any

from fastapi import Depends, Path, Response

from starhall.locale import _
from starhall.table.errors import Forbidden, NotFound
from starhall.table.keys import digest, new_code, new_key
from starhall.table.limits import DAY
from starhall.table.storage import invitations, profiles
from starhall.table.web import club_models as models
from starhall.table.web.api import api_router
from starhall.table.web.visitor import Asking, Visitor

router = api_router()


async def _host(visitor: Asking) -> Visitor:
    if not visitor.is_owner:
        raise Forbidden(_("Running the club needs the host's key."))
    return visitor


Host = Annotated[Visitor, Depends(_host)]
Id = Annotated[str, Path(pattern=r"^[0-9a-f]{1,64}$")]


@router.get("/members", response_model=list[models.Member])
async def list_members(host: Host) -> Any:
    """Every member, by name."""
    found = await host.hall.store.read(profiles.listing)
    return [vars(member) | {"seen": seen} for member, seen in found]


@router.patch("/members/{member}", response_model=models.Profile)
async def trust_member(member: Id, asked: models.Trusting, host: Host) -> Any:
    """Say whether a member may create tables and packs."""
    return vars(await host.club.trust(member, asked.trusted))


@router.delete("/members/{member}", status_code=204, response_class=Response)
async def remove_member(member: Id, host: Host) -> None:
    """Delete a member's profile, as they could themselves."""
    await host.club.remove(member)


@router.post("/members/{member}/recovery", status_code=201, response_model=models.Link)
async def allow_recovery(member: Id, host: Host) -> Any:
    """Make a link that sets a member's password once. It ends their earlier one."""
    key, expires = await host.club.allow_recovery(member)
    return {"url": f"{host.site.url}/recover#{key}", "expires": expires}


@router.get("/invitations", response_model=list[models.Invitation])
async def list_invitations(host: Host) -> Any:
    """The invitations that still work."""
    return [vars(each) for each in await host.hall.store.read(invitations.listing)]


@router.post("/invitations", status_code=201, response_model=models.MadeInvitation)
async def invite(asked: models.NewInvitation, host: Host) -> Any:
    """Make a link with which people join as trusted members."""
    key, expires = new_key(), time.time() + asked.days * DAY
    made = invitations.Invitation(new_code(), asked.note, asked.uses, expires)
    await host.hall.store.write(invitations.add, made, digest(key))
    return vars(made) | {"url": f"{host.site.url}/sign-up#{key}"}


@router.delete("/invitations/{invitation}", status_code=204, response_class=Response)
async def cancel_invitation(invitation: Id, host: Host) -> None:
    """End an invitation. Those who joined with it stay."""
    if not await host.hall.store.write(invitations.cancel, invitation):
        raise NotFound(_("There is no such invitation. It may have been used up."))

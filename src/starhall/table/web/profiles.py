"""The API's routes for one's own profile. docs/club.md explains them to people."""

from collections.abc import Iterator
from typing import IO, Annotated, Any

from fastapi import Path, Response
from fastapi.responses import StreamingResponse

from starhall.locale import _
from starhall.table.club.devices import Device
from starhall.table.club.members import Entry, check_invitation, recoverable_by
from starhall.table.errors import Forbidden, NotFound
from starhall.table.keys import digest
from starhall.table.people.names import profile_name
from starhall.table.storage import sessions
from starhall.table.web import club_models as models
from starhall.table.web.api import api_router
from starhall.table.web.visitor import Asking, Visitor

CHUNK_BYTES = 2**16
CURRENT = "current"
ARCHIVE = {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}

router = api_router()
SessionId = Annotated[str, Path(pattern=r"^[0-9a-z]{1,64}$", description="An id, or `current`.")]


def _device(visitor: Visitor, asked: models.Arriving) -> Device:
    return Device(
        visitor.address,
        visitor.connection.headers.get("user-agent", ""),
        asked.device or visitor.device_token,
        asked.shared,
        visitor.guest if asked.take_over else "",
    )


async def _entered(visitor: Visitor, entry: Entry, response: Response) -> dict[str, Any]:
    answer = {"profile": vars(entry.profile), "taken": vars(entry.taken)}
    if not visitor.is_page:
        return answer | {"key": entry.key, "device": entry.token or None}
    if visitor.member and visitor.session:
        # The cookie is about to be replaced, and nobody could sign that session out.
        await visitor.club.sign_out(visitor.member, visitor.session.id)
    visitor.keep_session(response, entry.key, entry.token)
    return answer | {"key": None, "device": None}


@router.get("/profile", response_model=models.Standing)
async def get_profile(visitor: Asking) -> Any:
    """The caller's profile, which is null for a guest."""
    return {
        "profile": visitor.member and vars(visitor.member),
        "needs_invitation": visitor.needs_invitation,
        "may_create": visitor.may_create,
    }


@router.post("/profile", status_code=201, response_model=models.Entry)
async def sign_up(asked: models.SigningUp, visitor: Asking, response: Response) -> Any:
    """Make a profile, and sign in to it."""
    if visitor.needs_invitation and not asked.invitation:
        raise Forbidden(_("Joining this club needs an invitation from its host."))
    entry = await visitor.club.join(
        asked.name, asked.password, _device(visitor, asked), asked.invitation, visitor.is_owner
    )
    return await _entered(visitor, entry, response)


@router.post("/profile/check", response_model=models.Checked)
async def check_entry(asked: models.Checking, visitor: Asking) -> Any:
    """Check a link or the spelling of a name. It uses nothing up, and tells of no other member."""
    if asked.name is not None:
        profile_name(asked.name)
    if asked.invitation:
        await visitor.hall.store.read(check_invitation, asked.invitation)
    member = await visitor.hall.store.read(recoverable_by, asked.key) if asked.key else None
    return {"recovers": member and member.name}


@router.post("/sessions", status_code=201, response_model=models.Entry)
async def sign_in(asked: models.SigningIn, visitor: Asking, response: Response) -> Any:
    """Sign in."""
    entry = await visitor.club.sign_in(asked.name, asked.password, _device(visitor, asked))
    return await _entered(visitor, entry, response)


@router.post("/recovery", status_code=201, response_model=models.Entry)
async def recover(asked: models.Recovering, visitor: Asking, response: Response) -> Any:
    """Set a new password with a recovery link, and sign in. All other sessions end."""
    entry = await visitor.club.recover(asked.key, asked.password, _device(visitor, asked))
    return await _entered(visitor, entry, response)


@router.get("/sessions", response_model=list[models.Session])
async def list_sessions(visitor: Asking) -> Any:
    """The devices on which the caller is signed in."""
    current, member = visitor.signed_in()
    found = await visitor.hall.store.read(sessions.listing, member.id)
    return [vars(each) | {"current": each.id == current.id} for each in found]


@router.delete("/sessions/{session}", status_code=204)
async def sign_out(session: SessionId, visitor: Asking, response: Response) -> None:
    """Sign one device out."""
    current, member = visitor.signed_in()
    if not await visitor.club.sign_out(member, current.id if session == CURRENT else session):
        raise NotFound(_("You have no such session."))
    if session in (CURRENT, current.id):
        visitor.drop_session(response)


@router.delete("/sessions", status_code=204)
async def sign_out_everywhere(visitor: Asking, response: Response) -> None:
    """Sign every device out, and end the profile's private links with all that they let in."""
    await visitor.club.sign_out_everywhere(visitor.signed_in()[1])
    visitor.drop_session(response)


@router.put("/profile/password", status_code=204, response_class=Response)
async def change_password(asked: models.NewPassword, visitor: Asking) -> None:
    """Set a new password. The other sessions and the private links end."""
    session, member = visitor.signed_in()
    token = asked.device or visitor.device_token
    await visitor.club.change_password(member, session, token, asked.password, asked.new_password)


@router.post("/profile/takeover", response_model=models.Taken)
async def take_over(asked: models.GuestKey, visitor: Asking) -> Any:
    """Move the tables and packs of a guest's key to the caller's profile."""
    guest = digest(asked.key) if asked.key else visitor.guest
    return vars(await visitor.club.take_over(visitor.signed_in()[1], visitor.session_key, guest))


@router.get("/profile/export", response_class=Response, responses={200: ARCHIVE})
async def export_profile(visitor: Asking) -> Response:
    """The caller's data, with the records of their games, as a ZIP file."""
    file = await visitor.club.export(visitor.signed_in()[1])
    headers = {"Content-Disposition": 'attachment; filename="starhall-profile.zip"'}
    return StreamingResponse(_chunks(file), headers=headers, media_type="application/zip")


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        while chunk := file.read(CHUNK_BYTES):
            yield chunk


@router.post("/profile/deletion", status_code=204)
async def delete_profile(asked: models.Confirming, visitor: Asking, response: Response) -> None:
    """Delete the caller's profile for good."""
    session, member = visitor.signed_in()
    await visitor.club.leave(member, session, asked.password)
    visitor.drop_session(response)

"""The routes and pages with which people say how notices reach them. See docs/notices.md."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from starhall.table.club import personal_data
from starhall.table.keys import digest
from starhall.table.storage import addresses, subscriptions
from starhall.table.web import notice_models as models
from starhall.table.web.api import api_router
from starhall.table.web.models import Secret
from starhall.table.web.pages import site_page
from starhall.table.web.visitor import Asking

router = api_router()
page_router = APIRouter(include_in_schema=False)
Token = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


@router.get("/notices", response_model=models.Channels)
async def get_channels(visitor: Asking) -> Any:
    """How notices reach the caller, and the key with which a browser subscribes."""
    notices, member = visitor.shared.notices, visitor.member
    own = await visitor.hall.store.read(
        personal_data.channels, visitor.holder, member.id if member else ""
    )
    return own | {"push_key": notices.pusher.public_key, "sends_mail": notices.sends_mail}


@router.put("/notices/push", status_code=204, response_class=Response)
async def subscribe(asked: models.Subscribing, visitor: Asking) -> None:
    """Have the caller's notices pushed to a browser. A member's end with this session."""
    session = digest(visitor.session_key) if visitor.member else None
    await visitor.shared.notices.subscribe(
        visitor.holder, session, asked.endpoint, asked.keys.p256dh, asked.keys.auth
    )


@router.post("/notices/push/removal", status_code=204, response_class=Response)
async def unsubscribe(asked: models.Endpoint, visitor: Asking) -> None:
    """End one of the caller's subscriptions, if they have it."""
    own = subscriptions.id_of(visitor.holder, asked.endpoint)
    await visitor.hall.store.write(subscriptions.remove, own)


@router.put("/profile/address", status_code=204, response_class=Response)
async def propose_address(asked: models.NewAddress, visitor: Asking) -> None:
    """Mail a link to an address. Once that is confirmed, it replaces the caller's earlier one."""
    session, member = visitor.signed_in()
    await visitor.shared.notices.mailboxes.propose(
        member, session, asked.password, asked.address, visitor.address
    )


@router.post("/profile/address/confirmation", status_code=204, response_class=Response)
async def confirm_address(secret: Secret, visitor: Asking) -> None:
    """Confirm the caller's address with the part of its link after the `#`."""
    await visitor.shared.notices.mailboxes.confirm(visitor.signed_in()[1], secret.key)


@router.patch("/profile/address", status_code=204, response_class=Response)
async def set_mail_notices(asked: models.MailNotices, visitor: Asking) -> None:
    """Turn notices by e-mail on or off."""
    await visitor.shared.notices.mailboxes.set_notices(visitor.signed_in()[1], asked.notices)


@router.delete("/profile/address", status_code=204, response_class=Response)
async def remove_address(visitor: Asking) -> None:
    """Delete the caller's addresses, and end the links that were mailed to them."""
    await visitor.hall.store.write(addresses.remove_all, visitor.signed_in()[1].id)


@router.post("/recovery/mail", status_code=204, response_class=Response)
async def ask_for_recovery(asked: models.Forgotten, visitor: Asking) -> None:
    """Mail a recovery link. The answer is the same whether or not there is an address for it."""
    await visitor.shared.notices.mailboxes.ask_for_recovery(asked.name, visitor.address)


@page_router.get("/confirm")
async def confirm_page(visitor: Asking) -> Response:
    """Where the link that confirms an address leads."""
    return site_page(visitor, "club/confirm.html")


@page_router.get("/forgotten")
async def forgotten_page(visitor: Asking) -> Response:
    """The form that asks for a recovery link."""
    return site_page(visitor, "club/forgotten.html")


@page_router.get("/unsubscribe/{token}")
async def unsubscribe_page(token: Token, visitor: Asking) -> Response:
    """It changes nothing, since mail filters open links."""
    return site_page(visitor, "club/unsubscribe.html", is_done=False)


@page_router.post("/unsubscribe/{token}")
async def stop_mail(token: Token, visitor: Asking) -> Response:
    """The page's button, and a mail program's own (RFC 8058)."""
    await visitor.shared.notices.mailboxes.unsubscribe(token)
    return site_page(visitor, "club/unsubscribe.html", is_done=True)

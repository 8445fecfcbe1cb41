"""The bodies of the API's routes for notices. Times are seconds since 1970."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from starhall.table.web.club_models import Confirming
from starhall.table.web.models import Body

Base64 = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")]
Mailbox = Annotated[str, Field(max_length=254)]


class Endpoint(Body):
    """A browser's address at its push service."""

    endpoint: str = Field(max_length=2048)


class PushKeys(Body):
    """The browser's public key and secret, in URL-safe Base64."""

    p256dh: Base64
    auth: Base64


class Subscribing(Endpoint):
    """What a browser's `PushSubscription.toJSON()` gives."""

    # Browsers add fields of their own.
    model_config = ConfigDict(extra="ignore")

    keys: PushKeys


class NewAddress(Confirming):
    """An e-mail address, and the caller's password."""

    address: Mailbox


class MailNotices(Body):
    """Whether the caller's address gets notices."""

    notices: bool


class Forgotten(Body):
    """A member's name, or their confirmed address."""

    name: Mailbox


class Device(BaseModel):
    """A subscription, without the rest of its address and its keys."""

    service: str = Field(description="The host name of its push service.")
    added: float


class Channels(BaseModel):
    """How notices can reach the caller."""

    push_key: str = Field(description="The `applicationServerKey` with which to subscribe.")
    subscriptions: list[Device]
    sends_mail: bool = Field(description="Whether the host has named a mail server.")
    address: str | None = Field(description="The caller's confirmed address.")
    notices: bool = Field(description="Whether that address gets notices.")
    unconfirmed: str | None = Field(description="An address that waits to be confirmed.")


class Awaiting(BaseModel):
    """A table that waits for the caller."""

    id: str
    game: str
    since: float

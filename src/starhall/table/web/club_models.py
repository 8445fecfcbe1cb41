"""The bodies of the API's routes for profiles and members. Times are seconds since 1970."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from starhall.records.players import plain_line
from starhall.table import limits
from starhall.table.web.models import Body, Word

Password = Annotated[
    str, Field(max_length=limits.LONGEST_PASSWORD, json_schema_extra={"format": "password"})
]


class Arriving(Body):
    """How a session begins."""

    take_over: bool = Field(True, description="Move what the caller's guest key holds.")
    shared: bool = Field(False, description="Others use this computer, so the session is short.")
    device: Word = Field("", description="The `device` of an earlier session on this device.")


class SigningIn(Arriving):
    """A member's name and password."""

    name: Word
    password: Password


class SigningUp(SigningIn):
    """A new member's name and password."""

    invitation: Word = Field("", description="The part of an invitation after the `#`.")


class Recovering(Arriving):
    """The part of a recovery link after the `#`, and the new password."""

    key: Word
    password: Password


class Checking(Body):
    """What a form holds so far."""

    name: Word | None = Field(None, description="For a new profile.")
    invitation: Word = ""
    key: Word = Field("", description="The part of a recovery link after the `#`.")


class Checked(BaseModel):
    """Nothing is wrong so far."""

    recovers: str | None = Field(description="The name of the profile that `key` recovers.")


class Confirming(Body):
    """The caller's password."""

    password: Password


class NewPassword(Confirming):
    """The caller's password, and the one to replace it."""

    new_password: Password
    device: Word = Field("", description="The one device that stays known.")


class GuestKey(Body):
    """The key whose tables and packs to take over."""

    key: Word = Field("", description="By default, the guest's key in the browser's cookie.")


class Trusting(Body):
    """Whether a member may create tables and packs."""

    trusted: bool


class NewInvitation(Body):
    """`note` reminds the host whom it is for."""

    note: Annotated[str, Field(max_length=80), AfterValidator(plain_line)] = ""
    uses: int = Field(1, ge=1, le=limits.INVITATION_USES)
    days: int = Field(14, ge=1, le=limits.INVITATION_DAYS)


class Profile(BaseModel):
    """A member."""

    id: str
    name: str
    trusted: bool = Field(description="Whether the host lets them create tables and packs.")
    joined: float


class Member(Profile):
    """A member, as the host sees them."""

    seen: float | None = Field(description="To the hour. Null if they are signed out everywhere.")


class Standing(BaseModel):
    """Who the caller is on this server, and what they may do."""

    profile: Profile | None
    needs_invitation: bool = Field(description="Whether the caller needs one to make a profile.")
    may_create: bool


class Taken(BaseModel):
    """The ids of what a profile took over."""

    tables: list[str]
    packs: list[str]
    left: list[str] = Field(description="The tables that stay with the guest's key.")


class Entry(BaseModel):
    """A new session. Its key is sent as any other."""

    key: str | None
    device: str | None = Field(description="Send it at the next sign-in, to be counted apart.")
    profile: Profile
    taken: Taken


class Session(BaseModel):
    """A device that is signed in."""

    id: str
    current: bool
    browser: str
    system: str
    shared: bool
    began: float
    used: float
    expires: float


class Link(BaseModel):
    """A link that the server cannot show again."""

    url: str
    expires: float


class Invitation(BaseModel):
    """An invitation with which `uses` more people can join."""

    id: str
    note: str
    uses: int
    expires: float


class MadeInvitation(Invitation, Link):
    """A new invitation."""

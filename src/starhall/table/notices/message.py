"""A notice in words, and what can come of sending it."""

from dataclasses import dataclass
from typing import Literal

from starhall.table.storage.addresses import Address
from starhall.table.storage.subscriptions import Subscription

Recipient = Subscription | Address


@dataclass(frozen=True)
class Message:
    """Plain text for one reader."""

    title: str
    """It becomes a mail's subject, so it holds nothing that a user wrote."""
    body: str
    path: str
    """The page of this server that it leads to."""
    tag: str = ""
    """A device shows only the latest message with a tag."""


@dataclass(frozen=True)
class Outcome:
    """How a try ended. `refused` is for good, and `gone` is so for the recipient too."""

    status: Literal["sent", "later", "refused", "gone"]
    cause: str = ""
    """For the host's log, so it names no address and no secret."""
    wait: float = 0.0
    """The seconds that the other side asked for."""

"""The two shapes that nearly all pending work has."""

from typing import TYPE_CHECKING

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision, Step
from starhall.games.cosmos.rules.names import NONE

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System  # noqa: F401


class Ask(Decision["System"]):
    """A choice that the effect of `source` leads to, with `left` picks to go, about `subject`."""

    def __init__(self, seat: int, source: int = NONE, left: int = 1, subject: int = NONE) -> None:
        self.seat = seat
        self.source = source
        self.left = left
        self.subject = subject

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.source)
        digest.add(self.left)
        digest.add(self.subject)


class Task(Step["System"]):
    """Work for a seat, about `subject`, that needs no decision."""

    def __init__(self, seat: int = NONE, subject: int = NONE, source: int = NONE) -> None:
        self.seat = seat
        self.subject = subject
        self.source = source

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.seat)
        digest.add(self.subject)

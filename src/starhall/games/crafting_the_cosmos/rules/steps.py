"""The bases that this game's steps share."""

from typing import TYPE_CHECKING

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.ids import NONE
from starhall.engine.steps import Decision

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState  # noqa: F401


class Pick(Decision["CraftState"]):
    """A choice that completes a craft action."""

    def is_partial(self) -> bool:
        return True


class Repeated(Decision["CraftState"]):
    """A choice that is owed `left` more times."""

    def __init__(self, seat: int, left: int) -> None:
        self.seat = seat
        self.left = left

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.left)


class Chore(Pick):
    """A choice that only a card's effect asks for. `job` names it for the view."""

    def job(self) -> str:
        """What is being done."""
        raise NotImplementedError

    def details(self) -> list[int]:
        """The piece, how many are left, and the space already picked. Each may be `NONE`."""
        return [NONE, 1, NONE]

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.seat, *self.job().encode(), *self.details()])

"""A seat's things."""

from typing import final

from mypy_extensions import mypyc_attr

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import without
from starhall.engine.piles import Card
from starhall.games.cosmic_run.rules.names import NONE


@final
@mypyc_attr(acyclic=True)
class Player:
    """One seat's things. In co-op the first seat's `points` are the team's."""

    def __init__(
        self, points: list[int], active: list[int], inactive: list[int], tokens: list[Card]
    ) -> None:
        self.points = points
        """VP by category."""
        self.active = active
        self.inactive = inactive
        self.tokens = tokens
        self.vp = 0
        self.crystals = 0
        self.tool = NONE

    def clone(self) -> "Player":
        """An independent copy."""
        twin = Player(self.points, self.active, self.inactive, self.tokens.copy())
        twin.vp = self.vp
        twin.crystals = self.crystals
        twin.tool = self.tool
        return twin

    def mark(self, digest: Fingerprint) -> None:
        """Add it to a digest, without the tokens."""
        digest.add(self.vp)
        digest.add(self.crystals)
        digest.add(self.tool)
        digest.add_all(self.active)
        digest.add_all(self.inactive)

    def aliens(self) -> list[int]:
        """All aliens held, the inactive first."""
        return self.inactive + self.active

    def alien_count(self) -> int:
        """How many aliens are held."""
        return len(self.active) + len(self.inactive)

    def add_alien(self, alien: int, active: bool) -> None:
        """Take an alien, face up or down."""
        if active:
            self.active = sorted([*self.active, alien])
        else:
            self.inactive = sorted([*self.inactive, alien])

    def remove_alien(self, alien: int) -> bool:
        """Give up an alien, and say whether it was active."""
        if alien in self.active:
            self.active = without(self.active, alien)
            return True
        self.inactive = without(self.inactive, alien)
        return False

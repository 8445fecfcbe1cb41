"""A planet in play."""

from typing import final

from mypy_extensions import mypyc_attr

from starhall.games.cosmic_run.rules.names import NONE


@final
@mypyc_attr(acyclic=True)
class Planet:
    """A planet and its track. Ships are numbered by lane, which is the seat except in co-op."""

    def __init__(
        self, number: int, spaces: list[int], owners: list[int], order: list[int], tokens: list[int]
    ) -> None:
        self.number = number
        self.spaces = spaces
        self.owners = owners
        self.order = order
        """The lanes by when they last moved, the earliest first: the stacking on Planet 6."""
        self.tokens = tokens
        self.hits = 0
        self.scored = False

    def clone(self) -> "Planet":
        """An independent copy."""
        twin = Planet(self.number, self.spaces, self.owners, self.order, self.tokens)
        twin.hits = self.hits
        twin.scored = self.scored
        return twin

    def lane_of(self, seat: int) -> int:
        """The lane of a seat's ship, or NONE."""
        for lane, owner in enumerate(self.owners):
            if owner == seat:
                return lane
        return NONE

    def place(self, space: int) -> str:
        """What events call a space of its track."""
        return f"space-{self.number + 1}-{space}"

    def lead(self) -> int:
        """The space of the foremost ship."""
        best = 0
        for space in self.spaces:
            best = max(best, space)
        return best

    def ranking(self) -> list[int]:
        """The lanes from first to last. Of ships on one space, the earlier is ahead."""
        ranked: list[int] = []
        for lane in self.order:
            place = len(ranked)
            while place > 0 and self.spaces[ranked[place - 1]] < self.spaces[lane]:
                place -= 1
            ranked.insert(place, lane)
        return ranked

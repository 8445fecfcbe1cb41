"""Positions that a gesture passes through. Only what a plan asks of them is worked out."""

from functools import cached_property
from typing import cast

from starhall.draw.prompt import Selection
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.view import View
from starhall.games.crafting_the_cosmos.view.asking import Targets, reach_of, targets_of
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy, galaxy_of


class Outlook:
    """A seat's craft phase after some actions. A whole view would cost several times more."""

    def __init__(self, seen: Perspective[View], seat: int) -> None:
        self.seen = seen
        self.seat = seat
        self.legal = seen.legal_names()
        self.best: dict[tuple[str, ...], str] = {}
        """The space that plans through here chose for a piece, a nebula and some spaces."""
        self._next: dict[Selection, Outlook | None] = {}

    @cached_property
    def state(self) -> CraftState:
        """A position that fits what the seat has seen."""
        return cast(CraftState, self.seen.sample(0))

    @cached_property
    def galaxy(self) -> Galaxy:
        """The seat's galaxy."""
        return galaxy_of(self.state, self.seat)

    @cached_property
    def targets(self) -> Targets:
        """Where each craft action could act."""
        return targets_of(self.state, self.seat)

    @cached_property
    def reach(self) -> dict[str, list[str]]:
        """Where a graviton could carry each piece."""
        return reach_of(self.state, self.seat)

    def after(self, actions: Selection) -> "Outlook | None":
        """None if a power answers with a question or a draw, which the player must see first."""
        if actions not in self._next:
            seen = self.seen.preview(actions).after
            then = Outlook(seen, self.seat) if seen else None
            self._next[actions] = then if then and "end" in then.legal else None
        return self._next[actions]

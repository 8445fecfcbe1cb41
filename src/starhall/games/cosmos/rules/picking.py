"""Verbs that ask for their targets themselves, through one kind of decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args
from starhall.engine.fingerprint import Fingerprint
from starhall.games.cosmos.rules.names import ASTEROID, NONE
from starhall.games.cosmos.rules.steps import Ask
from starhall.games.cosmos.rules.verbs import CosmosVerb

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def by_token(token: int, element: str, asteroid: str, anything: str) -> str:
    """The one of three messages that fits a word's token."""
    return anything if token == ANY else asteroid if token == ASTEROID else element


class Picking(CosmosVerb):
    """A verb with targets. `step` is what the view calls its question."""

    remembers: bool = True
    step: str = ""
    optional: bool = False
    """Whether the player may stop early."""

    def targets(self, state: System, pick: Pick) -> list[int]:
        """The actions that name a target."""
        raise NotImplementedError

    def hit(self, state: System, pick: Pick, action: int) -> None:
        """Do it to one target."""
        raise NotImplementedError

    def picks(self, args: Args) -> int:
        """How many targets it has."""
        return 1

    def step_for(self, pick: Pick) -> str:
        """The step. Override it where a second question follows the first."""
        return self.step

    def asking(self, seat: int, args: Args, source: int, times: int = 1, rival: int = NONE) -> Pick:
        """Its first question."""
        return Pick(seat, source, self.picks(args) * times, NONE, self.code, tuple(args), rival)

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(self.asking(seat, args, source, times))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(self.targets(state, self.asking(seat, args, source))) > 0


@final
class Pick(Ask):
    """A target for the verb with this code. The subject is whatever an earlier pick settled."""

    def __init__(
        self,
        seat: int,
        source: int,
        left: int,
        subject: int,
        verb: int,
        args: tuple[int, ...],
        rival: int,
    ) -> None:
        super().__init__(seat, source, left, subject)
        self.verb = verb
        self.args = args
        self.rival = rival

    def word(self, state: System) -> Picking:
        """The verb that asks."""
        return cast(Picking, state.rules.verbs[self.verb])

    def go_on(self, state: System, subject: int = NONE) -> None:
        """Ask for the next target, if there is one more."""
        if self.left > 1:
            left = self.left - 1
            state.push(
                Pick(self.seat, self.source, left, subject, self.verb, self.args, self.rival)
            )

    def actions(self, state: System) -> list[int]:
        word = self.word(state)
        found = word.targets(state, self)
        if found and word.optional:
            found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            self.word(state).hit(state, self, action)

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.source, self.left, self.subject, self.verb, self.rival, *self.args])

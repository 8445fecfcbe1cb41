"""The costs of the effect notation."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.engine.piles import take_card
from starhall.games.save_a_world.rules import events, names, payments, scoring, tags, triggers
from starhall.games.save_a_world.rules.boosts import note
from starhall.games.save_a_world.rules.names import NONE
from starhall.games.save_a_world.rules.steps import Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


class Cost(words.Cost["WorldState"]):
    """A cost of this game."""

    def worth(self, args: Args) -> float:
        """Roughly what it takes, in resources, so that bots can judge any pack."""
        raise NotImplementedError


@final
class Spend(Cost):
    pattern = "spend {resource} {n=1}"
    text = "{n} {resource}"
    any_text = "{n} {n:resource|resources} of your choice"
    icons = "-{n} {resource}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == names.BASIC else self.text

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return payments.budget(state, seat, args[0], source) >= args[1]

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        payments.charge(state, seat, args[0], args[1], source)

    def worth(self, args: Args) -> float:
        return float(args[1])


@final
class SpendTags(Cost):
    pattern = "spend {tag} {n=1}"
    lead = "spend {things}"
    text = "{n} {tag} {n:tag|tags}"
    any_text = "{n} {n:tag|tags} of your choice"
    icons = "-{n} tag-{tag}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == names.ANY_TAG else self.text

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return tags.spendable(state, seat, args[0]) >= args[1]

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        state.push(tags.PayTags(seat, args[0], args[1], source))

    def worth(self, args: Args) -> float:
        return float(args[1])


@final
class TrashCard(Cost):
    pattern = "trash"
    lead = ""
    text = "trash a card"
    icons = "trash"

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].card_count() > 0

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        state.push(Trash(seat, NONE, 1, source))

    def worth(self, args: Args) -> float:
        return 3.5


@final
class Trash(Detail):
    """Which card, from the hand or the discards, leaves the game for all to see?"""

    def actions(self, state: WorldState) -> list[int]:
        return [state.rules.do.trash.of(face) for face in state.players[self.seat].cards()]

    def apply(self, state: WorldState, action: int) -> None:
        player, face = state.players[self.seat], state.rules.do.trash.first(action)
        was_discarded = face in player.discards
        if was_discarded:
            player.discards = [each for each in player.discards if each != face]
        else:
            take_card(player.hand, face)
        if state.listener:
            facts, pile = state.rules.designs[face].shown(), "discards" if was_discarded else "hand"
            events.TRASHED.emit(state, self.seat, facts, f"{pile}-{self.seat}", "supply")
        state.trashed = [*state.trashed, face]
        note(state, self.seat, triggers.TRASHED, 0, self.source)

    def shortlist(self, state: WorldState, legal: list[int]) -> list[int]:
        """The weakest card of each kind."""
        weakest: dict[int, tuple[float, int]] = {}
        for action in legal:
            face = state.rules.do.trash.first(action)
            design = state.rules.designs[face]
            value = design.worth
            if design.kind == names.SPECIES:
                value = float(scoring.species_vp(state, self.seat, face, NONE))
            if design.kind not in weakest or value < weakest[design.kind][0]:
                weakest[design.kind] = (value, action)
        return [action for _, action in weakest.values()]

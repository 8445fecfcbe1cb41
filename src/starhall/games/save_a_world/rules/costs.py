"""The costs of the effect notation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from starhall.effects.costs import Owed, covers, settle_first
from starhall.effects.script import Node
from starhall.effects.words import Args, Claim
from starhall.games.save_a_world.rules import (
    deeds,
    holdings,
    names,
    payments,
    progress,
    scoring,
    tags,
)
from starhall.games.save_a_world.rules.choosing import STOCKS_EACH, Target, select
from starhall.games.save_a_world.rules.debts import Cost, Debt, Means
from starhall.games.save_a_world.rules.names import INGENUITY, NONE
from starhall.games.save_a_world.rules.steps import Detail
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

SCIENCE_STOCK: Final[int] = 5
"""Science tags, where they pay Knowledge. A resource's stock has the resource's number."""
PATH_STOCK: Final[int] = 6
"""The spaces that the asteroid can advance without arriving."""


def can_afford(state: WorldState, seat: int, costs: list[Node], source: int) -> bool:
    """Whether the player can pay all the parts of a price."""
    for cost in costs:
        if not cast(Cost, cost.word).can_pay(state, seat, cost.args, source):
            return False
    if len(costs) < 2:
        return True
    claimed = [cast(Cost, cost.word).claim(state, seat, cost.args, source) for cost in costs]
    owed = [cast(Cost, cost.word).debt(cost.args) for cost in costs]
    claims = [claim for claim in claimed if claim is not None]
    debts = [debt for debt in owed if debt is not None]
    knowledge = [claim for claim in claims if claim.stocks[0] == names.KNOWLEDGE]
    if knowledge and not debts and payments.science_pays(state, seat, names.KNOWLEDGE, source):
        knowledge[0].stocks.append(SCIENCE_STOCK)
    return covers(state, seat, claims, source) and Means(state, seat).covers(debts)


def pay_in_order(state: WorldState, seat: int, costs: list[Node], source: int) -> None:
    """Pay from the hand first, and then the parts with the fewest ways to pay them."""
    if len(costs) == 1:
        cast(Cost, costs[0].word).pay(state, seat, costs[0].args, source)
        return
    turns = [(_turn(state, seat, cost, source), at) for at, cost in enumerate(costs)]
    for _, at in sorted(turns, reverse=True):
        state.push(Owed(seat, costs[at].number, tuple(costs[at].args), source))


def _turn(state: WorldState, seat: int, cost: Node, source: int) -> int:
    claim = cast(Cost, cost.word).claim(state, seat, cost.args, source)
    if claim is None or isinstance(cost.word, TrashThis):
        return 0
    # Knowledge goes before its like, since only its own decision knows of Science tags.
    return 2 * len(claim.stocks) - int(claim.stocks[0] == names.KNOWLEDGE)


def claim_of(target: Target, group: int, amount: int) -> Claim:
    """A claim on so many of a group of things."""
    return Claim(amount, [target.number * STOCKS_EACH + each for each in target.members(group)])


@final
class Spend(Cost):
    pattern = "spend {resource} {n=1}"
    text = "{n} {resource}"
    any_text = "{n} {n:resource|resources} of your choice"
    icons = "-{n} {resource}"
    also: tuple[str, ...] = ("resource=basic: pay {n} basic resource",)

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == names.BASIC else self.text

    def claim(self, state: WorldState, seat: int, args: Args, source: int) -> Claim:
        wild = [] if args[0] == INGENUITY else [INGENUITY]
        return Claim(args[1], holdings.RESOURCES.members(args[0]) + wild)

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return payments.budget(state, seat, args[0], source) >= args[1]

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        payments.charge(state, seat, args[0], args[1], source, NONE)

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

    def debt(self, args: Args) -> Debt:
        return Debt(args[0], args[1], False)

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

    def claim(self, state: WorldState, seat: int, args: Args, source: int) -> Claim:
        return claim_of(holdings.TRASHED, names.ANY, 1)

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
        holdings.trash(state, self.seat, state.rules.do.trash.first(action), self.source)
        settle_first(state)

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


class Extra(Cost):
    """A cost that only a pack with extras uses."""


@final
class Forfeit(Extra):
    """What a verb takes away, as a cost: all of it must be there."""

    def __init__(self, pattern: str, verb: deeds.Act, text: str = "") -> None:
        super().__init__(pattern, text or verb.text, verb.icons)
        self.verb = verb
        self.lead = N_("[pay|pays] {things}") if text else verb.lead

    def text_for(self, args: Args) -> str:
        if self.verb is deeds.TRASH and args[0] == names.ANY:
            return N_("trash {n} {n:card|cards} of any kind")  # Unlike the text of plain `trash`.
        return self.verb.text_for(args) if self.lead == self.verb.lead else self.text

    def debt(self, args: Args) -> Debt | None:
        return Debt(args[0], args[1], True) if self.verb is deeds.DISCARD else None

    def claim(self, state: WorldState, seat: int, args: Args, source: int) -> Claim | None:
        group, amount = deeds.group_and_amount(self.pattern, args)
        return None if self.debt(args) else claim_of(self.verb.target, group, amount)

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        group, amount = deeds.group_and_amount(self.pattern, args)
        return self.verb.target.total(state, seat, group) >= amount

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        group, amount = deeds.group_and_amount(self.pattern, args)
        target = holdings.PAID if self.debt(args) else self.verb.target
        select(state, seat, target, group, amount, source)

    def worth(self, args: Args) -> float:
        return max(-self.verb.worth(args), 0.0)


SPEND_VP: Final = Forfeit("spend vp {n=1}", deeds.LOSE_VP, N_("{n} VP"))
LOWER: Final = Forfeit("lower {resource} {n=1}", deeds.LOWER)
RETURN_TOKEN: Final = Forfeit("lose token {tag=any} {n=1}", deeds.LOSE_TOKEN)
RETREAT: Final = Forfeit("retreat {project} {n=1}", deeds.RETREAT)
LOWER.also = deeds.LOWER.also
RETURN_TOKEN.also = ("return {n} {tag} token", "return {n} token")
DISCARD: Final = Forfeit("discard {kind=any} {n=1}", deeds.DISCARD)
TRASH_KIND: Final = Forfeit("trash {kind=any} {n=1}", deeds.TRASH)
REMOVE: Final = Forfeit("remove {cube} {n=1}", deeds.REMOVE)
DRAIN: Final = Forfeit("drain {project} {n=1}", deeds.DRAIN)


@final
class TrashThis(Extra):
    pattern = "trash this"
    lead = ""
    text = "trash this card"
    icons = "trash this"

    def claim(self, state: WorldState, seat: int, args: Args, source: int) -> Claim:
        return claim_of(holdings.TRASHED, state.rules.designs[_face(state, source)].kind, 1)

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return _face(state, source) in state.players[seat].discards

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        holdings.trash(state, seat, _face(state, source), source)
        settle_first(state)

    def worth(self, args: Args) -> float:
        return 4.0


def _face(state: WorldState, source: int) -> int:
    return source - state.rules.designs[0].source


@final
class Hasten(Extra):
    """It cannot be paid if the asteroid would reach its impact point."""

    pattern = "hasten {n=1}"
    lead = ""
    text = "advance the asteroid {n} {n:space|spaces}"
    icons = "asteroid +{n}"

    def claim(self, state: WorldState, seat: int, args: Args, source: int) -> Claim:
        return Claim(args[0], [PATH_STOCK])

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        for _ in range(args[0]):
            progress.move_asteroid(state, source)

    def worth(self, args: Args) -> float:
        return 0.5 * args[0]

"""The words for one particular card: in the display, just bought, or shown from the hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args, Claim
from starhall.engine.lists import replaced
from starhall.engine.piles import Card, take_card
from starhall.games.save_a_world.rules import (
    boosts,
    costs,
    deeds,
    events,
    favours,
    holdings,
    market,
    names,
)
from starhall.games.save_a_world.rules.choosing import select
from starhall.games.save_a_world.rules.names import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


@final
class Rightmost(holdings.Cards):
    def faces(self, state: WorldState, seat: int) -> list[int]:
        rows = [[face for face in row if face != NONE] for row in state.displays]
        return [row[-1] for row in rows if row]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        market.vacate(state, value)
        market.acquire(state, seat, value, 0, source)


@final
class Displayed(holdings.Cards):
    def faces(self, state: WorldState, seat: int) -> list[int]:
        row = [face for face in state.displays[names.ACTION] if face != NONE]
        return row if favours.may_repeat(state, seat) else []

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        favours.replay(state, seat, value)
        market.vacate(state, value)
        state.dropped = replaced(state.dropped, names.ACTION, [*state.dropped[names.ACTION], value])
        if state.listener:
            card = state.rules.designs[value].shown()
            events.DROPPED.emit(state, NONE, card, "display-action", "supply")
        market.refill(state)


@final
class JustBought(holdings.Cards):
    def faces(self, state: WorldState, seat: int) -> list[int]:
        return [card.face for card in state.players[seat].hand if card.face in state.fresh]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        boosts.play_action(state, seat, value)


@final
class Shown(holdings.Cards):
    """The card stays in the hand, and everyone knows it from then on."""

    def faces(self, state: WorldState, seat: int) -> list[int]:
        return [card.face for card in state.players[seat].hand]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        hand = state.players[seat].hand
        take_card(hand, value)
        hand.append(Card(value))
        if state.listener:
            events.SHOWN.emit(state, seat, state.rules.designs[value].shown())


@final
class Others(holdings.Cards):
    """Any card to trash but the one that has the effect."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        return [f for f in self.faces(state, seat) if state.rules.designs[f].source != source]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        holdings.trash(state, seat, value, source)


OTHERS: Final[Others] = Others("trash")
SHOWN: Final[Shown] = Shown("show")
TAKE_RIGHTMOST: Final[deeds.Act] = deeds.Act(
    Rightmost("take"),
    "buy free rightmost",
    "free-any rightmost",
    3.5,
    N_("[take|takes] the rightmost card of a row for free"),
    wild=names.ANY,
)
USE_DISPLAYED: Final[deeds.Act] = deeds.Act(
    Displayed("preview"),
    "replay display",
    "use display card-action",
    3.5,
    N_("[use|uses] the effect of an Action card on display, which is discarded"),
    wild=names.ACTION,
)
PLAY_BOUGHT: Final[deeds.Act] = deeds.Act(
    JustBought("play"),
    "play bought",
    "play new card-action",
    3.0,
    N_("[play|plays] an Action card acquired this turn for free"),
    wild=names.ACTION,
)


@final
class TrashOther(costs.Extra):
    pattern = "trash other"
    lead = ""
    text = "trash another card"
    icons = "trash other"

    def claim(self, state: WorldState, seat: int, args: Args, source: int) -> Claim:
        return costs.claim_of(holdings.TRASHED, names.ANY, 1)

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(OTHERS.options(state, seat, names.ANY, source)) > 0

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        select(state, seat, OTHERS, names.ANY, 1, source)

    def worth(self, args: Args) -> float:
        return 3.5


@final
class Show(costs.Extra):
    pattern = "show {deck}"
    lead = ""
    text = "show 1 {deck} card from your hand"
    icons = "show card-{deck}"

    def can_pay(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return SHOWN.held(state, seat, args[0]) > 0

    def pay(self, state: WorldState, seat: int, args: Args, source: int) -> None:
        select(state, seat, SHOWN, args[0], 1, source)

    def worth(self, args: Args) -> float:
        return 0.1

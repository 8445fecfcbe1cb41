"""A card that the notation cannot say: its player adjusts quantities, and the others may object."""

from typing import TYPE_CHECKING, Final, final

from starhall.effects import events
from starhall.effects.script import HAND_ACCEPT, HAND_DONE, HAND_STEPS, Script
from starhall.engine.actions import ActionSpace
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision

if TYPE_CHECKING:
    from starhall.effects.running import EffectState

MOST_ADJUSTMENTS: Final = 20
MOST_OBJECTIONS: Final = 2


def begin(state: "EffectState", seat: int, node: int, source: int, objections: int) -> None:
    """Hand the card to its player."""
    if state.listener:
        facts = events.HandBegun(again=objections > 0)
        if title := state.title_of(source):
            facts["title"] = title
        events.HAND_BEGUN.emit(state, seat, facts)
    state.push(ByHand(seat, node, source, objections, ()))


def adjustment(script: Script, action: int) -> tuple[int, int, int]:
    """The seat, the quantity's number and the change that an adjusting action stands for."""
    place, step = script.adjust.first(action), HAND_STEPS[script.adjust.second(action)]
    return place % script.seats, place // script.seats, step


def bots_answer(space: ActionSpace, legal: list[int]) -> int | None:
    """A bot's action if the decision is about a card played by hand: it cannot read the card."""
    for name in (HAND_DONE, HAND_ACCEPT):
        action = space.ids.get(name)
        if action is not None and action in legal:
            return action
    return None


@final
class ByHand(Decision["EffectState"]):
    """The next adjustment, or `done`. Those `made` so far are kept as their actions."""

    def __init__(
        self, seat: int, node: int, source: int, objections: int, made: tuple[int, ...]
    ) -> None:
        self.seat = seat
        self.node = node
        self.source = source
        self.objections = objections
        self.made = made

    def actions(self, state: "EffectState") -> list[int]:
        script = state.script
        found = [script.hand_done]
        if len(self.made) == MOST_ADJUSTMENTS:
            return found
        rivals = state.rivals_of(self.seat)
        for action in range(script.adjust.start, script.adjust.end):
            whose, number, change = adjustment(script, action)
            quantity = script.quantities[number]
            is_open = whose in rivals and not quantity.secret and not quantity.shared
            fits = (whose == self.seat or is_open) and (abs(change) == 1 or quantity.large)
            if fits and quantity.allows(state, whose, change):
                found.append(action)
        return found

    def apply(self, state: "EffectState", action: int) -> None:
        if action != state.script.hand_done:
            whose, number, change = adjustment(state.script, action)
            quantity = state.script.quantities[number]
            quantity.adjust(state, whose, change)
            if state.listener:
                facts = events.Adjustment(whose=whose, quantity=quantity.name, change=change)
                events.HAND_ADJUSTED.emit(state, self.seat, facts)
            made = (*self.made, action)
            state.push(ByHand(self.seat, self.node, self.source, self.objections, made))
        elif self.made:
            _ask_next(state, self, self.seat)
        elif state.listener:
            events.HAND_ENDED.emit(state, self.seat, events.HandEnded(outcome="unchanged"))

    def waits(self, state: "EffectState") -> bool:
        return True

    def is_partial(self) -> bool:
        return True

    def undominated(self, state: "EffectState", legal: list[int]) -> list[int]:
        return [state.script.hand_done]

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.node, self.source, self.objections, *self.made])


@final
class Review(Decision["EffectState"]):
    """Does this seat accept what `player` did by hand?"""

    def __init__(
        self, seat: int, player: int, node: int, source: int, objections: int, made: tuple[int, ...]
    ) -> None:
        self.seat = seat
        self.player = player
        self.node = node
        self.source = source
        self.objections = objections
        self.made = made

    def actions(self, state: "EffectState") -> list[int]:
        return [state.script.hand_accept, state.script.hand_object]

    def apply(self, state: "EffectState", action: int) -> None:
        accepted = action == state.script.hand_accept
        if state.listener:
            events.HAND_ANSWERED.emit(state, self.seat, events.HandAnswer(accepted=accepted))
        if accepted:
            play = ByHand(self.player, self.node, self.source, self.objections, self.made)
            _ask_next(state, play, self.seat)
            return
        for each in reversed(self.made):
            whose, number, change = adjustment(state.script, each)
            state.script.quantities[number].adjust(state, whose, -change)
        if self.objections + 1 < MOST_OBJECTIONS:
            begin(state, self.player, self.node, self.source, self.objections + 1)
        elif state.listener:
            events.HAND_ENDED.emit(state, self.player, events.HandEnded(outcome="lapsed"))

    def undominated(self, state: "EffectState", legal: list[int]) -> list[int]:
        return [state.script.hand_accept]

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.player, self.node, self.source, self.objections, *self.made])


def _ask_next(state: "EffectState", play: ByHand, after: int) -> None:
    order = [play.seat, *state.rivals_of(play.seat)]
    waiting = order[order.index(after) + 1 :]
    if waiting:
        state.push(
            Review(waiting[0], play.seat, play.node, play.source, play.objections, play.made)
        )
    elif state.listener:
        events.HAND_ENDED.emit(state, play.seat, events.HandEnded(outcome="stands"))

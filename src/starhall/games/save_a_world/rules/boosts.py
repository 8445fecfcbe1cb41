"""What answers a happening: Techs at once, and Boosts when the action is complete.

A Boost that answers a rival, or anything outside its owner's turn, is offered at once instead.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.costs import settle_first
from starhall.effects.running import Resolve
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import take_card
from starhall.engine.steps import Decision, Step
from starhall.games.save_a_world.rules import events, marks, memory, names, triggers
from starhall.games.save_a_world.rules.parts import trigger_bits
from starhall.games.save_a_world.rules.steps import Closing

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def note(state: WorldState, seat: int, trigger: triggers.Trigger, value: int, source: int) -> None:
    """Something happened to a player. Push what follows it first."""
    rules = state.rules
    if rules.has_extras:
        if rules.remembers:
            memory.witness(state, seat, trigger, value)
        for rival in reversed(state.rivals_of(seat) if state.script.is_watched(trigger) else []):
            _answer_at_once(state, rival, trigger, value, source, True)
    if seat != state.active or isinstance(trigger, triggers.Threshold):
        _answer_at_once(state, seat, trigger, value, source, False)
        return
    bit = trigger.bit(value)
    for card in state.players[seat].hand:
        if rules.designs[card.face].condition & bit:
            if trigger is triggers.PLACED or trigger is triggers.PLAYED:
                state.standing |= bit
            else:
                state.occurred |= bit
    if state.occurred:
        state.push(OfferBoosts(seat))
    _fire_techs(state, seat, trigger, value, source, False)


def happen(
    state: WorldState, seat: int, trigger: triggers.Trigger, value: int, source: int
) -> None:
    """`note`, for a trigger that few packs use. It may come between the parts of a price."""
    if state.rules.extra_triggers >> trigger.code & 1 and 0 <= seat < state.rules.num_seats:
        note(state, seat, trigger, value, source)
        settle_first(state)


def befall(state: WorldState, trigger: triggers.Trigger, value: int, source: int) -> None:
    """Something happened to everyone. They answer in order from the Start Badge."""
    if state.rules.extra_triggers >> trigger.code & 1:
        count = len(state.players)
        for offset in range(count - 1, -1, -1):
            happen(state, (state.badge + offset) % count, trigger, value, source)


def _answer_at_once(
    state: WorldState, seat: int, trigger: triggers.Trigger, value: int, source: int, by_rival: bool
) -> None:
    offer = Interject(seat, trigger.code * triggers.MOST_VALUES + value, by_rival)
    if offer.actions(state):
        state.push(offer)
    _fire_techs(state, seat, trigger, value, source, by_rival)


def _fire_techs(
    state: WorldState, seat: int, trigger: triggers.Trigger, value: int, source: int, by_rival: bool
) -> None:
    if state.marks and not is_tech(state, source):
        marks.answer(state, seat, trigger, value, source, by_rival)
    bit = trigger.bit(value)
    for tech in reversed(state.players[seat].techs):
        upgrade = state.rules.upgrades[tech]
        if (upgrade.watches if by_rival else upgrade.listens) & bit and not is_tech(state, source):
            state.fire(seat, upgrade.effect, trigger, [value], upgrade.source, by_rival)


def is_tech(state: WorldState, source: int) -> bool:
    """Whether an effect is a Tech's, which no Tech answers."""
    upgrades = state.rules.upgrades
    number = source - upgrades[0].source if upgrades else names.NONE
    return 0 <= number < len(upgrades) and upgrades[number].level != names.SIMPLE


def boost_actions(state: WorldState, seat: int) -> list[int]:
    """The Boosts in hand whose condition is met."""
    actions: list[int] = []
    met = state.occurred | state.standing
    if met and seat == state.active:
        for card in state.players[seat].hand:
            if state.rules.designs[card.face].condition & met and card.face not in state.fresh:
                actions.append(state.rules.do.boost.of(card.face))
    return actions


def discard(state: WorldState, seat: int, face: int) -> None:
    """Move a card from the hand to the player's face-up discards."""
    player = state.players[seat]
    take_card(player.hand, face)
    player.discards = [*player.discards, face]


def play(state: WorldState, seat: int, face: int) -> None:
    """Discard an Action or a Boost for its effect."""
    discard(state, seat, face)
    if state.listener:
        facts = state.rules.designs[face].shown()
        events.PLAYED.emit(state, seat, facts, f"hand-{seat}", f"discards-{seat}")


def play_action(state: WorldState, seat: int, face: int) -> None:
    """Play an Action card. A price that is charged next is paid before its effect."""
    design = state.rules.designs[face]
    play(state, seat, face)
    state.push(Resolve(seat, design.effect.number, design.source, 1))
    note(state, seat, triggers.PLAYED, 0, names.NONE)


def play_boost(
    state: WorldState, seat: int, action: int, met: int = 0, by_rival: bool = False
) -> None:
    """Play a Boost for the happenings `met`, or else the turn's. Others may then answer too."""
    face = state.rules.do.boost.first(action)
    design = state.rules.designs[face]
    play(state, seat, face)
    state.push(OfferBoosts(seat))
    memory.tally(state, seat, memory.BOOSTS, 1)
    happen(state, seat, triggers.BOOSTED, 0, design.source)
    when = design.whens[0]
    if len(design.whens) > 1:
        met = met or state.occurred | state.standing
        when = next(each for each in design.whens if trigger_bits(each, by_rival) & met)
    state.resolve(seat, when.parts[1], design.source)


class BoostMoment(Decision["WorldState"]):
    """A decision at which Boosts can be played."""

    def waits(self, state: WorldState) -> bool:
        return True


@final
class OfferBoosts(Step["WorldState"]):
    """Stop for Boosts, unless the action is not complete or the next step offers them anyway."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: WorldState) -> None:
        following = state.pending[-1]
        if isinstance(following, OfferBoosts | BoostMoment):
            return
        for step in state.pending:
            if isinstance(step, Closing):
                return
        if boost_actions(state, self.seat):
            state.push(ChooseBoost(self.seat))


@final
class ChooseBoost(BoostMoment):
    """Play a Boost between two actions, or let the moment go."""

    def actions(self, state: WorldState) -> list[int]:
        actions = boost_actions(state, self.seat)
        actions.append(state.rules.do.carry_on)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        if action == state.rules.do.carry_on:
            state.occurred = 0
        else:
            play_boost(state, self.seat, action)

    def is_partial(self) -> bool:
        return True


@final
class Interject(Decision["WorldState"]):
    """Play a Boost in answer to the happening with this bit's number, or let it go."""

    def __init__(self, seat: int, happening: int, by_rival: bool) -> None:
        self.seat = seat
        self.happening = happening
        self.by_rival = by_rival

    def actions(self, state: WorldState) -> list[int]:
        actions: list[int] = []
        for card in state.players[self.seat].hand:
            design = state.rules.designs[card.face]
            bits = design.watches if self.by_rival else design.condition
            if bits >> self.happening & 1 and card.face not in state.fresh:
                actions.append(state.rules.do.boost.of(card.face))
        return [*actions, state.rules.do.carry_on] if actions else actions

    def apply(self, state: WorldState, action: int) -> None:
        if action != state.rules.do.carry_on:
            state.push(self)
            play_boost(state, self.seat, action, 1 << self.happening, self.by_rival)

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.happening, int(self.by_rival)])

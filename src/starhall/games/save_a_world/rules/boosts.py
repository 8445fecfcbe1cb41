"""What answers a happening: Techs at once, and Boosts when the action is complete."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.piles import take_card
from starhall.engine.steps import Decision, Step
from starhall.games.save_a_world.rules import events, names, triggers
from starhall.games.save_a_world.rules.steps import Closing

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def note(state: WorldState, seat: int, trigger: triggers.Trigger, value: int, source: int) -> None:
    """Something happened to a player on their turn. Push what follows it first."""
    bit = trigger.bit(value)
    rules = state.rules
    player = state.players[seat]
    for card in player.hand:
        if rules.designs[card.face].condition & bit:
            if trigger is triggers.PLACED or trigger is triggers.PLAYED:
                state.standing |= bit
            else:
                state.occurred |= bit
    if state.occurred:
        state.push(OfferBoosts(seat))
    for tech in reversed(player.techs):
        upgrade = rules.upgrades[tech]
        if upgrade.listens & bit and not _is_tech(state, source):
            state.fire(seat, upgrade.effect, trigger, [value], upgrade.source)


def _is_tech(state: WorldState, source: int) -> bool:
    upgrades = state.rules.upgrades
    number = source - upgrades[0].source
    return 0 <= number < len(upgrades) and upgrades[number].level != names.SIMPLE


def boost_actions(state: WorldState, seat: int) -> list[int]:
    """The Boosts in hand whose condition is met."""
    actions: list[int] = []
    met = state.occurred | state.standing
    if met:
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


def play_boost(state: WorldState, seat: int, action: int) -> None:
    """Play a Boost. Others may then answer the same happening, or its effect."""
    face = state.rules.do.boost.first(action)
    design = state.rules.designs[face]
    play(state, seat, face)
    state.push(OfferBoosts(seat))
    state.resolve(seat, design.effect.parts[1], design.source)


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

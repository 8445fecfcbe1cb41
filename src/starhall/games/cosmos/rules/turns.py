"""The Player phase: whose action is next, and what an action consists of."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.games.cosmos.rules import cards, events, market, matter, scoring, traits
from starhall.games.cosmos.rules.names import NONE
from starhall.games.cosmos.rules.steps import Ask

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def next_action(state: System) -> bool:
    """Begin the next action of the round. Returns False if nobody has one left."""
    rules = state.rules
    seats = len(state.players)
    while state.action <= rules.most_actions:
        while state.asked < seats:
            player = state.players[(state.first + state.asked) % seats]
            state.asked += 1
            if rules.action_counts[player.rotation] >= state.action:
                begin_action(state, player.seat, False)
                return True
        state.asked = 0
        state.action += 1
    return False


def begin_action(state: System, seat: int, extra: bool) -> None:
    """Open a seat's action."""
    state.active = seat
    if state.listener:
        facts = events.Turn(round=state.round, phase="player", action=state.action, extra=extra)
        events.TURN.emit(state, seat, facts)
    state.push(PlayCard(seat))


def excess(state: System, seat: int) -> int:
    """How many tokens a seat must discard if its action ends now."""
    return max(state.players[seat].mass() - state.rules.matter_limit, 0)


def _use_power(state: System, asked: Ask) -> None:
    power = traits.power(state, state.players[asked.seat])
    assert power is not None
    state.push(asked)
    if state.listener:
        events.POWER_USED.emit(state, asked.seat, {"source": state.rules.source_of(power.source)})
    power.begin(state)


@final
class PlayCard(Ask):
    """A card must be played. A power may come first."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        found = [state.do.play.of(card) for card in cards.playable(state, player, player.hand)]
        if traits.power(state, player) is not None:
            found.append(state.do.power)
        return found

    def apply(self, state: System, action: int) -> None:
        if action == state.do.power:
            _use_power(state, self)
        else:
            state.may_buy = True
            state.push(Finish(self.seat))
            cards.play(state, state.players[self.seat], state.do.play.first(action))

    def waits(self, state: System) -> bool:
        return True

    def is_partial(self) -> bool:
        return False


@final
class Finish(Ask):
    """Buy, use a power, or end the action; in solo, perhaps by buying another."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        found = market.purchases(state, player)
        found.append(state.do.end)
        if state.rules.is_team and player.score >= state.rules.extra_action:
            found.append(state.do.extra_action)
        if traits.power(state, player) is not None:
            found.append(state.do.power)
        return found

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        if action == state.do.power:
            _use_power(state, self)
        elif action == state.do.end or action == state.do.extra_action:
            if action == state.do.extra_action:
                scoring.score(state, player, -state.rules.extra_action)
                state.extra = True
            count = excess(state, self.seat)
            if count > 0:
                state.push(matter.Discard(self.seat, NONE, count))
        else:
            state.push(self)
            market.buy(state, player, action)

    def waits(self, state: System) -> bool:
        return True

    def is_partial(self) -> bool:
        return False

"""The Player phase: whose action is next, and what an action consists of."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.games.cosmos.rules import (
    cards,
    events,
    market,
    matter,
    notes,
    scoring,
    traits,
    triggers,
)
from starhall.games.cosmos.rules.names import MOST_EXTRA_ACTIONS, NONE, PLAYER_PHASE, STORED
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def next_action(state: System) -> bool:
    """Begin the next action of the round. Returns False if nobody has one left."""
    rules = state.rules
    seats = len(state.players)
    while state.action <= rules.most_actions:
        while state.asked < seats:
            player = in_order(state, state.asked)
            state.asked += 1
            if allowance(state, player) >= state.action and not _skips(player):
                begin_action(state, player.seat, False)
                return True
        state.asked = 0
        state.action += 1
    if rules.remembers:
        for place in range(seats):
            player = in_order(state, place)
            while notes.read(player, notes.EXTRA) > notes.read(player, notes.EXTRA_TAKEN):
                notes.add(player, notes.EXTRA_TAKEN, 1)
                if not _skips(player):
                    begin_action(state, player.seat, True)
                    return True
    return False


def in_order(state: System, place: int) -> Player:
    """The player who acts so many places after the first."""
    is_reversed = notes.read(state.players[0], notes.ANTICLOCKWISE) > 0
    return state.players[(state.first + (-place if is_reversed else place)) % len(state.players)]


def has_begun(state: System, player: Player) -> bool:
    """Whether the player has had their chance of the action on which the token stands."""
    gap = player.seat - state.first
    place = -gap if notes.read(player, notes.ANTICLOCKWISE) > 0 else gap
    return place % len(state.players) < state.asked


def _skips(player: Player) -> bool:
    """Use up a lost action, if the player has one."""
    is_lost = notes.read(player, notes.LOST) > 0
    if is_lost:
        notes.add(player, notes.LOST, -1)
    return is_lost


def allowance(state: System, player: Player) -> int:
    """How many actions the player has each round. The extra ones follow everyone's last."""
    printed = state.rules.action_counts[player.rotation]
    if not state.rules.has_rare:
        return printed
    capped = min(printed, traits.least(state, player, triggers.ACTION_CAP, printed))
    changed = capped + traits.amount(state, player, triggers.ACTIONS)
    return max(1, min(changed, state.rules.most_actions))


def left(state: System, player: Player) -> int:
    """How many more actions the player will begin in this round."""
    if state.phase > PLAYER_PHASE:
        return 0
    usual = allowance(state, player)
    if state.phase == PLAYER_PHASE:
        usual = max(usual - state.action + (0 if has_begun(state, player) else 1), 0)
    extra = notes.read(player, notes.EXTRA) - notes.read(player, notes.EXTRA_TAKEN)
    return max(usual + extra - notes.read(player, notes.LOST), 0)


def room(state: System, player: Player) -> int:
    """How many more extra actions cards may give the player in this round."""
    return (
        MOST_EXTRA_ACTIONS - notes.read(player, notes.EXTRA) if state.phase <= PLAYER_PHASE else 0
    )


def limit(state: System, player: Player) -> int:
    """How many tokens the player may keep, those that weigh nothing included."""
    most = state.rules.matter_limit
    if state.rules.has_rare:
        most = max(most + traits.amount(state, player, triggers.LIMIT), 0)
        for token in range(STORED):
            if traits.amount(state, player, triggers.WEIGHTLESS, token) > 0:
                most += player.matter[token]
    return most


def begin_action(state: System, seat: int, extra: bool) -> None:
    """Open a seat's action."""
    state.active = seat
    if state.listener:
        facts = events.Turn(round=state.round, phase="player", action=state.action, extra=extra)
        events.TURN.emit(state, seat, facts)
    state.push(PlayCard(seat))
    traits.fire(state, state.players[seat], triggers.ON_TURN_START)


def excess(state: System, seat: int) -> int:
    """How many tokens a seat must discard if its action ends now."""
    return max(state.players[seat].mass() - limit(state, state.players[seat]), 0)


def _trim(state: System, seat: int) -> None:
    count = excess(state, seat)
    if count > 0:
        state.push(matter.Discard(seat, NONE, count))


@final
class Trim(Task):
    """Discard down to the Matter limit."""

    def run(self, state: System) -> None:
        _trim(state, self.seat)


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
                scoring.buy_action(state, player)
            if traits.is_heard(state, triggers.ON_TURN_END):
                state.push(Trim(self.seat))
                traits.fire(state, player, triggers.ON_TURN_END)
            else:
                _trim(state, self.seat)
        else:
            state.push(self)
            market.buy(state, player, action)

    def waits(self, state: System) -> bool:
        return True

    def is_partial(self) -> bool:
        return False

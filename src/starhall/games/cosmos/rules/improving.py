"""Improving Gravity, Rotation and Atmosphere."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.engine.lists import NOTHING, replaced, with_item, without
from starhall.games.cosmos.rules import events, notes, paying, traits, triggers
from starhall.games.cosmos.rules.names import (
    ANY_ELEMENT,
    ATMOSPHERE,
    FEATURES,
    GRAVITY,
    NONE,
    ROTATION,
    STORED,
)
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def choices(
    state: System, player: Player, feature: int, source: int, barred: int = NONE
) -> list[int]:
    """The affordable steps and deposits of one feature, or of `tree.ANY`, that `source` grants."""
    found: list[int] = []
    rules = state.rules
    for number, track in enumerate(rules.tracks):
        position = player.position(number)
        if (
            (feature == tree.ANY or feature == number)
            and number != barred
            and position < track.end
            and paying.can_afford(state, player, step_cost(state, player, number), source)
            and traits.amount(state, player, triggers.FROZEN, number) == 0
        ):
            found.append(state.do.improve.of(number))
    is_frozen = traits.amount(state, player, triggers.FROZEN, ATMOSPHERE) > 0
    if (feature == tree.ANY or feature == ATMOSPHERE) and not is_frozen and barred != ATMOSPHERE:
        for number, layer in enumerate(rules.layers):
            is_open = player.filled[number] < layer.count
            if is_open and paying.can_afford(state, player, layer.cost, source):
                found.append(state.do.deposit.of(number))
    return found


def waivable(state: System, player: Player, track: int, source: int, has_paid: bool) -> list[int]:
    """The needs of a track's next step without one of which it is affordable, but never free."""
    is_frozen = traits.amount(state, player, triggers.FROZEN, track) > 0
    if is_frozen or player.position(track) == state.rules.tracks[track].end:
        return []
    cost = step_cost(state, player, track)
    if len(cost) < (1 if has_paid else 2):
        return []
    needs = sorted({need for need in cost if need != ANY_ELEMENT}) or [ANY_ELEMENT]
    return [n for n in needs if paying.can_afford(state, player, _less(cost, n), source)]


def _less(cost: tuple[int, ...], need: int) -> tuple[int, ...]:
    return tuple(without(list(cost), need))


def _pay_for_step(state: System, player: Player, track: int, source: int, waived: int) -> None:
    cost = step_cost(state, player, track)
    if waived != NONE:
        cost = _less(cost, waived)
        notes.write(player, notes.REBATE, 0)
    paying.charge(state, player.seat, cost, paying.FOR_TRACK + track, NONE, source)


def step_cost(state: System, player: Player, track: int, start: int = NONE) -> tuple[int, ...]:
    """What the player pays for the next step of a track, or for the one from `start`."""
    printed = state.rules.tracks[track].costs[player.position(track) if start == NONE else start]
    less = traits.amount(state, player, triggers.THRIFT, track)
    return printed[: max(len(printed) - less, 0)] if less > 0 else printed


def shift(state: System, player: Player, track: int, change: int) -> None:
    """Move the marker of Gravity or Rotation."""
    if track == GRAVITY:
        was_extended = traits.is_extended(state, player)
        player.gravity += change
        if traits.is_extended(state, player) != was_extended:
            traits.refresh(state, player)
    else:
        player.rotation += change


def advance(state: System, player: Player, track: int) -> None:
    """Move one step on Gravity or Rotation, unless at its end."""
    if player.position(track) < state.rules.tracks[track].end:
        shift(state, player, track, 1)
        if state.listener:
            facts = events.Advanced(track=FEATURES[track], position=player.position(track))
            events.ADVANCED.emit(state, player.seat, facts)
        traits.fire(state, player, triggers.ON_ADVANCE, track)


def lower(state: System, player: Player, track: int, steps: int) -> None:
    """Go back on Gravity or Rotation, as far as its start."""
    if player.position(track) > 0:
        shift(state, player, track, -min(steps, player.position(track)))
        if state.listener:
            facts = events.Advanced(track=FEATURES[track], position=player.position(track))
            events.LOWERED.emit(state, player.seat, facts)


def layers_of(state: System, element: int) -> list[int]:
    """The layers that are made of an element, or of `tree.ANY`."""
    return [n for n, layer in enumerate(state.rules.layers) if element in (tree.ANY, layer.cost[0])]


def fill(state: System, player: Player, layer: int, change: int) -> None:
    """Change the number of a layer's deposits."""
    count, before = state.rules.layers[layer].count, player.filled[layer]
    player.filled = replaced(player.filled, layer, before + change)
    player.layers += int(before + change == count) - int(before == count)


def open_layers(state: System, player: Player, element: int) -> list[int]:
    """Those of an element's layers that are unfinished."""
    layers = state.rules.layers
    return [n for n in layers_of(state, element) if player.filled[n] < layers[n].count]


def lay(state: System, player: Player, layer: int) -> None:
    """Deposit a token of a layer's element that was not paid from Matter."""
    token = state.rules.layers[layer].cost[0]
    player.locked = replaced(player.locked, layer, with_item(player.locked[layer], token))
    state.push(Deposit(player.seat, layer))


def release(state: System, player: Player, layer: int) -> None:
    """Return to Space the tokens that a layer no longer holds: all, once it is complete."""
    filled = player.filled[layer]
    kept = 0 if filled == state.rules.layers[layer].count else filled
    for token in player.locked[layer][kept:]:
        state.bag[token] += 1
    player.locked = replaced(player.locked, layer, player.locked[layer][:kept])


def erode(state: System, player: Player, layer: int, count: int) -> None:
    """Take deposits off a layer, unless it is complete."""
    if 0 < player.filled[layer] < state.rules.layers[layer].count:
        fill(state, player, layer, -min(count, player.filled[layer]))
        release(state, player, layer)
        if state.listener:
            name = state.rules.layer_names[layer]
            facts = events.Deposited(layer=name, filled=player.filled[layer], complete=False)
            events.ERODED.emit(state, player.seat, facts)


@final
class Improve(Ask):
    """One more step or deposit of the subject? `left` is 0 once the first has fixed the feature."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        barred = notes.read(player, notes.BARRED_FEATURE) - 1
        found = choices(state, player, self.subject, self.source, barred)
        if not found and self._waivable(state, player):
            found.append(state.do.improve.of(self.subject))
        found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        notes.write(player, notes.BARRED_FEATURE, 0)
        if action == state.do.done:
            notes.write(player, notes.REBATE, 0)
            if self.left == 0:
                traits.fire(state, player, triggers.ON_IMPROVE, self.subject)
            return
        if self.left > 0:
            state.spent = 0
            if player.notes:
                _note_start(state, player, action)
        if state.do.improve.has(action):
            track = state.do.improve.first(action)
            state.push(Improve(self.seat, self.source, 0, track))
            state.push(Advance(self.seat, track))
            needs = self._waivable(state, player)
            if needs and needs[0] != ANY_ELEMENT:
                state.push(Waive(self.seat, self.source, 1, track))
            else:
                _pay_for_step(state, player, track, self.source, needs[0] if needs else NONE)
        else:
            layer = state.do.deposit.first(action)
            cost = state.rules.layers[layer].cost
            state.push(Improve(self.seat, self.source, 0, ATMOSPHERE))
            state.push(Deposit(self.seat, layer))
            paying.charge(state, self.seat, cost, paying.FOR_LAYER + layer, NONE, self.source)

    def _waivable(self, state: System, player: Player) -> list[int]:
        if notes.read(player, notes.REBATE) == 0 or self.subject not in (GRAVITY, ROTATION):
            return NOTHING
        has_paid = self.left == 0 and state.spent > 0
        return waivable(state, player, self.subject, self.source, has_paid)


def _note_start(state: System, player: Player, action: int) -> None:
    feature = state.do.improve.first(action) if state.do.improve.has(action) else ATMOSPHERE
    notes.add(player, notes.IMPROVED, 1)
    notes.write(player, notes.LAST_FEATURE, feature + 1)
    for token in range(STORED):
        notes.write(player, notes.SPENT_KINDS + token, 0)


@final
class Waive(Ask):
    """Leave an element out of the price of the subject's next step, or wait for a later step."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        needs = waivable(state, player, self.subject, self.source, state.spent > 0)
        found = [state.do.element.of(need) for need in needs]
        if paying.can_afford(state, player, step_cost(state, player, self.subject), self.source):
            found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        waived = NONE if action == state.do.done else state.do.element.first(action)
        _pay_for_step(state, state.players[self.seat], self.subject, self.source, waived)


@final
class Advance(Task):
    """A step that has been paid for."""

    def run(self, state: System) -> None:
        advance(state, state.players[self.seat], self.subject)


@final
class Deposit(Task):
    """A deposit that has been paid for. A complete layer returns its tokens to Space."""

    def run(self, state: System) -> None:
        player = state.players[self.seat]
        layer = self.subject
        fill(state, player, layer, 1)
        complete = player.filled[layer] == state.rules.layers[layer].count
        if complete:
            release(state, player, layer)
            notes.add(player, notes.COMPLETED, 1)
            traits.fire(state, player, triggers.ON_COMPLETE, state.rules.layers[layer].cost[0])
        if state.listener:
            name = state.rules.layer_names[layer]
            facts = events.Deposited(layer=name, filled=player.filled[layer], complete=complete)
            events.DEPOSITED.emit(state, self.seat, facts)

"""Improving Gravity, Rotation and Atmosphere."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.engine.lists import NOTHING, replaced
from starhall.games.cosmos.rules import events, paying, traits, triggers
from starhall.games.cosmos.rules.names import ATMOSPHERE, FEATURES, GRAVITY, NONE
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def choices(state: System, player: Player, feature: int, source: int) -> list[int]:
    """The affordable steps and deposits of one feature, or of `tree.ANY`, that `source` grants."""
    found: list[int] = []
    rules = state.rules
    for number, track in enumerate(rules.tracks):
        position = player.position(number)
        if (
            (feature == tree.ANY or feature == number)
            and position < track.end
            and paying.can_afford(state, player, track.costs[position], source)
        ):
            found.append(state.do.improve.of(number))
    if feature == tree.ANY or feature == ATMOSPHERE:
        for number, layer in enumerate(rules.layers):
            is_open = player.filled[number] < layer.count
            if is_open and paying.can_afford(state, player, layer.cost, source):
                found.append(state.do.deposit.of(number))
    return found


def advance(state: System, player: Player, track: int) -> None:
    """Move one step on Gravity or Rotation, unless at its end."""
    if player.position(track) < state.rules.tracks[track].end:
        if track == GRAVITY:
            player.gravity += 1
            if player.gravity == state.rules.extended_from:
                traits.refresh(state, player)
        else:
            player.rotation += 1
        if state.listener:
            facts = events.Advanced(track=FEATURES[track], position=player.position(track))
            events.ADVANCED.emit(state, player.seat, facts)


@final
class Improve(Ask):
    """One more step or deposit of the subject? `left` is 0 once the first has fixed the feature."""

    def actions(self, state: System) -> list[int]:
        found = choices(state, state.players[self.seat], self.subject, self.source)
        found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        if action == state.do.done:
            if self.left == 0:
                traits.fire(state, player, triggers.ON_IMPROVE, self.subject)
            return
        if self.left > 0:
            state.spent = 0
        if state.do.improve.has(action):
            track = state.do.improve.first(action)
            cost = state.rules.tracks[track].costs[player.position(track)]
            state.push(Improve(self.seat, self.source, 0, track))
            state.push(Advance(self.seat, track))
            paying.charge(state, self.seat, cost, paying.FOR_TRACK + track, NONE, self.source)
        else:
            layer = state.do.deposit.first(action)
            cost = state.rules.layers[layer].cost
            state.push(Improve(self.seat, self.source, 0, ATMOSPHERE))
            state.push(Deposit(self.seat, layer))
            paying.charge(state, self.seat, cost, paying.FOR_LAYER + layer, NONE, self.source)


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
        player.filled = replaced(player.filled, layer, player.filled[layer] + 1)
        complete = player.filled[layer] == state.rules.layers[layer].count
        if complete:
            player.layers += 1
            for token in player.locked[layer]:
                state.bag[token] += 1
            player.locked = replaced(player.locked, layer, NOTHING)
        if state.listener:
            name = state.rules.layer_names[layer]
            facts = events.Deposited(layer=name, filled=player.filled[layer], complete=complete)
            events.DEPOSITED.emit(state, self.seat, facts)

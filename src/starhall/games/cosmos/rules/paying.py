"""Costs. Each need is met by its element, a substitute, an Asteroid or a fused pair."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.engine.lists import NOTHING, holds, replaced, with_item
from starhall.games.cosmos.rules import events, notes, traits
from starhall.games.cosmos.rules.names import (
    ANY_ELEMENT,
    ASTEROID,
    ELEMENTS,
    NEEDS,
    NONE,
    OXYGEN,
    STORED,
    TOKENS,
)
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System

PURPOSES: Final[tuple[str, ...]] = ("card", "purchase", "gravity", "rotation", "effect", "deposit")
FOR_CARD: Final = 0
FOR_PURCHASE: Final = 1
FOR_TRACK: Final = 2
FOR_EFFECT: Final = 4
FOR_LAYER: Final = 5
"""A purpose is one of these; the number of the track or layer is added to it."""

PAIR: Final = STORED + 1
"""A way to pay is a token, or this plus an element."""


def can_afford(state: System, player: Player, needs: tuple[int, ...], cause: int = NONE) -> bool:
    """Whether the player can meet all the sorted needs that the effect of `cause` asks for."""
    if _has_exactly(player.matter, needs):
        return True
    alike = _alike(state, player, cause)
    matter = player.matter
    if matter[ASTEROID] + matter[STORED] + len(alike) == 0 and not state.rules.fusion:
        return False
    return _can_meet(matter, needs, 0, alike, state.rules.fusion)


def charge(
    state: System, seat: int, needs: tuple[int, ...], purpose: int, source: int, cause: int
) -> None:
    """Make paying an affordable cost the next thing to happen.

    The `source` is the component that is paid for, and the `cause` the one whose effect led there.
    """
    if len(needs) > 0:
        state.push(Pay(seat, source, len(needs), purpose, needs, cause))


@final
class Pay(Ask):
    """Meet the next of the `left` last needs. The subject is the purpose."""

    def __init__(
        self,
        seat: int,
        source: int,
        left: int,
        subject: int,
        needs: tuple[int, ...],
        cause: int = NONE,
    ) -> None:
        super().__init__(seat, source, left, subject)
        self.needs = needs
        self.cause = cause

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        matter = player.matter
        at = len(self.needs) - self.left
        need = self.needs[at]
        alike = _alike(state, player, self.cause)
        fusion = state.rules.fusion
        ways = _thrifty_ways(matter, need, alike, fusion)
        if need != ANY_ELEMENT:
            _add_lavish_ways(ways, matter, need)
            if len(ways) > 1 and self.left > 1:
                ways = [
                    way
                    for way in ways
                    if _can_meet(_after(matter, way), self.needs, at + 1, alike, fusion)
                ]
        if len(ways) > 1 and _total(matter) == self.left:
            ways = ways[:1]  # Every token goes, so their order is no choice.
        return [_action(state, way) for way in ways]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        need = self.needs[len(self.needs) - self.left]
        is_pair = state.do.fuse.has(action)
        token = state.do.fuse.first(action) if is_pair else state.do.pay.first(action)
        count = 2 if is_pair else 1
        for _ in range(count):
            player.matter[token if player.matter[token] > 0 else STORED] -= 1
            self._put_away(state, player, OXYGEN if token == STORED else token)
        if state.listener:
            facts = events.Paid(token=TOKENS[token], count=count, need=NEEDS[need])
            origin = "microorganism" if token == STORED else "matter"
            target = f"atmosphere-{self.seat}" if self.subject >= FOR_LAYER else "space"
            events.PAID.emit(state, self.seat, facts, f"{origin}-{self.seat}", target)
        if self.left > 1:
            left = self.left - 1
            state.push(Pay(self.seat, self.source, left, self.subject, self.needs, self.cause))

    def shortlist(self, state: System, legal: list[int]) -> list[int]:
        if self.needs[len(self.needs) - self.left] != ANY_ELEMENT:
            return self.undominated(state, legal)
        return [state.do.pay.of(state.least_missed(self.seat, PAIR))]

    def undominated(self, state: System, legal: list[int]) -> list[int]:
        need = self.needs[len(self.needs) - self.left]
        player = state.players[self.seat]
        alike = _alike(state, player, self.cause)
        ways = _thrifty_ways(player.matter, need, alike, state.rules.fusion)
        return [_action(state, way) for way in ways if holds(legal, _action(state, way))]

    def _put_away(self, state: System, player: Player, token: int) -> None:
        if self.subject >= FOR_TRACK and self.subject != FOR_EFFECT:
            state.spent += 1
            notes.add(player, notes.SPENT_KINDS + token, 1)
        if self.subject >= FOR_LAYER:
            layer = self.subject - FOR_LAYER
            player.locked = replaced(player.locked, layer, with_item(player.locked[layer], token))
        else:
            state.bag[token] += 1


def _action(state: System, way: int) -> int:
    return state.do.pay.of(way) if way < PAIR else state.do.fuse.of(way - PAIR)


def _alike(state: System, player: Player, cause: int) -> list[int]:
    """The elements that stand for each other. None do in what an event asks for or grants."""
    return NOTHING if cause >= state.rules.first_event_source else traits.of(state, player).alike


def _has_exactly(matter: list[int], needs: tuple[int, ...]) -> bool:
    run = 0
    for at in range(len(needs)):
        need = needs[at]
        if need == ANY_ELEMENT:
            return _total(matter) >= len(needs)
        run = run + 1 if at > 0 and needs[at - 1] == need else 1
        if matter[need] < run:
            return False
    return True


def _total(matter: list[int]) -> int:
    total = 0
    for count in matter:
        total += count
    return total


def _thrifty_ways(matter: list[int], need: int, alike: list[int], fusion: bool) -> list[int]:
    """The ways that spare an Asteroid or a stored O while the plain element is there.

    A cost that can be met at all can be met by these.
    """
    if need == ANY_ELEMENT:
        return [token for token in range(PAIR) if matter[token] > 0]
    ways: list[int] = []
    if fusion or holds(alike, need):
        for token in range(ELEMENTS):
            held = matter[token] + (matter[STORED] if token == OXYGEN else 0)
            if token == need or (holds(alike, need) and holds(alike, token)):
                if held > 0:
                    ways.append(token if matter[token] > 0 else STORED)
            elif fusion and held >= 2:
                ways.append(PAIR + token)
    elif matter[need] > 0:
        ways.append(need)
    elif need == OXYGEN and matter[STORED] > 0:
        ways.append(STORED)
    if matter[ASTEROID] > 0 and matter[need] == 0:
        ways.append(ASTEROID)
    return ways


def _add_lavish_ways(ways: list[int], matter: list[int], need: int) -> None:
    """An Asteroid also pays for an element that is held, and a stored O wherever an O does."""
    if matter[ASTEROID] > 0 and matter[need] > 0:
        ways.append(ASTEROID)
    if matter[STORED] > 0 and holds(ways, OXYGEN):
        ways.append(STORED)


def _after(matter: list[int], way: int) -> list[int]:
    rest = matter.copy()
    token = way if way < PAIR else way - PAIR
    for _ in range(1 if way < PAIR else 2):
        rest[token if rest[token] > 0 else STORED] -= 1
    return rest


def _can_meet(
    matter: list[int], needs: tuple[int, ...], at: int, alike: list[int], fusion: bool
) -> bool:
    if _total(matter) < len(needs) - at:
        return False
    if at == len(needs) or needs[at] == ANY_ELEMENT:
        return True
    for way in _thrifty_ways(matter, needs[at], alike, fusion):
        if _can_meet(_after(matter, way), needs, at + 1, alike, fusion):
            return True
    return False

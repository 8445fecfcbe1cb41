"""Lasting effects: those of a microorganism, of Enhancements and of the round's event."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.script import Node
from starhall.effects.words import Trigger
from starhall.engine.lists import NOTHING
from starhall.games.cosmos.rules import events, notes, triggers
from starhall.games.cosmos.rules.names import MOST_REACH, MOST_REACTIONS, NONE
from starhall.games.cosmos.rules.player import Player, Traits
from starhall.games.cosmos.rules.steps import Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def refresh(state: System, player: Player) -> None:
    """Add up a player's lasting effects again, after one came or went."""
    player.traits = _gather(state, player)


def of(state: System, player: Player) -> Traits:
    """What is in force for a player."""
    return _gather(state, player) if player.traits.conditional else player.traits


def is_extended(state: System, player: Player) -> bool:
    """Whether Gravity, or a lasting effect, has unlocked extended effects."""
    if player.gravity >= state.rules.extended_from:
        return True
    return amount(state, player, triggers.UNLOCKED) > 0


def stride(state: System, player: Player, source: int) -> int:
    """How much further the effect of `source` may move the player's planet."""
    return amount(state, player, triggers.STRIDE) if source < len(state.rules.cards) else 0


def reach(state: System, player: Player) -> int:
    """How many spaces away the player can absorb."""
    strength = state.rules.microbes[player.microbe].reach[player.gravity] + of(state, player).reach
    if player.seat == state.active:
        strength += state.stretch
    return max(1, min(strength, MOST_REACH))


def amount(state: System, player: Player, word: triggers.Rare, about: int = NONE) -> int:
    """What a modifier adds up to. With `about`, only where that is its first argument."""
    if not state.rules.has_rare:
        return 0
    total = 0
    for each in of(state, player).modifiers:
        if each.word is word and (about == NONE or each.args[0] == about):
            total += each.args[-1] if len(each.args) > int(about != NONE) else 1
    return total


def least(state: System, player: Player, word: triggers.Rare, otherwise: int) -> int:
    """The lowest amount of a modifier that is in force."""
    if not state.rules.has_rare:
        return otherwise
    amounts = [each.args[0] for each in of(state, player).modifiers if each.word is word]
    return min(amounts) if amounts else otherwise


def is_heard(state: System, trigger: Trigger) -> bool:
    """Whether any line of the pack waits for a trigger."""
    return state.rules.heard[trigger.code]


def fire(
    state: System, player: Player, trigger: Trigger, fact: int = NONE, other: int = NONE
) -> None:
    """Make the reactions to what a player did the next things to happen, their own first.

    `other` is the second token of a collision, or the rival who was passed.
    """
    if is_heard(state, trigger):
        if state.script.is_watched(trigger):
            for rival in reversed(state.rivals_of(player.seat)):
                _set_off(state, state.players[rival], trigger, fact, player.seat, True)
        _set_off(state, player, trigger, fact, other, False)


def fire_for_all(state: System, trigger: Trigger, fact: int = NONE) -> None:
    """Likewise for what happens to everyone."""
    if is_heard(state, trigger):
        for player in state.last_to_first():
            _set_off(state, player, trigger, fact, NONE, False)


def _set_off(
    state: System, player: Player, trigger: Trigger, fact: int, other: int, by_rival: bool
) -> None:
    traits, seat = player.traits, player.seat
    if traits.triggers & (1 << trigger.code):
        for position in range(len(traits.lines) - 1, -1, -1):
            source = traits.sources[position]
            line = traits.lines[position]
            for body in reversed(state.reactions(seat, line, trigger, [fact], source, by_rival)):
                state.push(React(seat, body.number, source))
                if player.notes and isinstance(trigger, triggers.Naming) and trigger.has_token:
                    state.push(Remember(seat, fact, notes.THAT_TOKEN))
                if player.notes and other != NONE:
                    note = notes.OTHER_TOKEN if trigger is triggers.ON_COLLIDE else notes.THAT_RIVAL
                    state.push(Remember(seat, other, note))


def power(state: System, player: Player) -> React | None:
    """The first of a player's `when activated` clauses that could do something now."""
    traits = player.traits
    if traits.triggers & (1 << triggers.ACTIVATED.code) and state.reacted < MOST_REACTIONS:
        for position, line in enumerate(traits.lines):
            source = traits.sources[position]
            for body in state.reactions(player.seat, line, triggers.ACTIVATED, NOTHING, source):
                if state.is_available(player.seat, body, source):
                    return React(player.seat, body.number, source)
    return None


@final
class Remember(Task):
    """The next reaction is about the subject. The source is the note that names it."""

    def run(self, state: System) -> None:
        notes.write(state.players[self.seat], self.source, self.subject + 1)


@final
class React(Task):
    """The body of a `when` clause, whose node is the subject."""

    def run(self, state: System) -> None:
        body = state.script.nodes[self.subject]
        if state.reacted < MOST_REACTIONS and state.is_available(self.seat, body, self.source):
            if state.listener:
                source = state.rules.source_of(self.source)
                events.TRIGGERED.emit(state, self.seat, {"source": source})
            self.begin(state)

    def begin(self, state: System) -> None:
        """Resolve it."""
        state.reacted += 1
        state.resolve(self.seat, state.script.nodes[self.subject], self.source)


def _gather(state: System, player: Player) -> Traits:
    by_gravity = player.gravity >= state.rules.extended_from
    found = _add_up(state, player, by_gravity)
    if state.rules.has_rare and not by_gravity:
        for each in found.modifiers:
            if each.word is triggers.UNLOCKED:
                return _add_up(state, player, True)
    return found


def _add_up(state: System, player: Player, extended: bool) -> Traits:
    rules = state.rules
    lines: list[Node] = []
    sources: list[int] = []
    if player.microbe != NONE:
        microbe = rules.microbes[player.microbe]
        _take_in(lines, sources, microbe.effect, microbe.source)
    if notes.read(player, notes.BORROWED) > 0:
        lent = rules.microbes[notes.read(player, notes.BORROWED) - 1]
        _take_in(lines, sources, lent.effect, lent.source)
    for card in player.enhancements:
        _take_in(lines, sources, rules.cards[card].effect, card)
        if extended:
            _take_in(lines, sources, rules.cards[card].extended, card)
    if state.event != NONE:
        event = rules.events[state.event]
        _take_in(lines, sources, event.effect, event.source)
    if notes.read(player, notes.SECOND_EVENT) > 0:
        second = rules.events[notes.read(player, notes.SECOND_EVENT) - 1]
        _take_in(lines, sources, second.effect, second.source)
    modifiers: list[Node] = []
    for position, line in enumerate(lines):
        modifiers.extend(state.modifiers(player.seat, line, sources[position]))
    return Traits(lines, sources, modifiers)


def _take_in(lines: list[Node], sources: list[int], line: Node, source: int) -> None:
    if line.lasts:
        lines.append(line)
        sources.append(source)

"""A player's belongings. All lists but `matter` are replaced, never changed."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.effects.words import Modifier
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import NOTHING
from starhall.games.cosmos.rules import triggers
from starhall.games.cosmos.rules.names import GRAVITY, NONE, STORED


@final
class Traits:
    """What a player's microorganism, Enhancements and the round's event add up to."""

    def __init__(self, lines: list[Node], sources: list[int], modifiers: list[Node]) -> None:
        self.lines = lines
        self.sources = sources
        self.modifiers = modifiers
        self.triggers = 0
        """One bit for each trigger that occurs in `lines`: most happenings set nothing off."""
        self.conditional = False
        self.reach = _total(modifiers, triggers.REACH)
        self.speed = _total(modifiers, triggers.SPEED)
        self.discount = _total(modifiers, triggers.DISCOUNT)
        self.carry = _total(modifiers, triggers.CARRY)
        self.hold = _total(modifiers, triggers.HOLD)
        self.hurry = _total(modifiers, triggers.HURRY)
        self.backwards = _total(modifiers, triggers.BACKWARDS) > 0
        self.space_asteroids = _total(modifiers, triggers.SPACE_ASTEROIDS) > 0
        self.invert = _total(modifiers, triggers.INVERT) > 0
        self.twice = _total(modifiers, triggers.TWICE) > 0
        self.rebuy = _total(modifiers, triggers.REBUY) > 0
        self.alike = NOTHING
        """Elements that may be spent as each other."""
        for each in modifiers:
            if each.word is triggers.INTERCHANGE:
                self.alike = self.alike + each.args
        for line in lines:
            self._survey(line)

    def _survey(self, node: Node) -> None:
        if node.op == tree.WHEN:
            self.triggers |= 1 << node.parts[0].word.code
        elif node.lasts:
            self.conditional = self.conditional or node.op == tree.IF
            for part in node.parts:
                self._survey(part)


def _total(modifiers: list[Node], word: Modifier) -> int:
    """What a modifier's amounts add up to. One without an amount counts as 1."""
    total = 0
    for each in modifiers:
        if each.word is word:
            total += each.args[0] if each.args else 1
    return total


NO_TRAITS: Final = Traits([], [], [])


@final
@mypyc_attr(acyclic=True)
class Player:
    """A protoplanet, its board and its cards."""

    def __init__(
        self, seat: int, matter: list[int], filled: list[int], locked: list[list[int]]
    ) -> None:
        self.seat = seat
        self.matter = matter
        """How many of each token, stored O last."""
        self.filled = filled
        """How many deposits each layer has."""
        self.locked = locked
        """The tokens that lie on each unfinished layer."""
        self.layers = 0
        self.planet = NONE
        self.microbe = NONE
        self.cell = NONE
        self.satellite = NONE
        self.has_satellite = False
        self.score = 0
        self.gravity = 0
        self.rotation = 0
        self.temperature = 0
        self.crown = 0
        self.hand = NOTHING
        self.played = NOTHING
        self.enhancements = NOTHING
        self.boxed = NOTHING
        self.notes = NOTHING
        self.cargo = NOTHING
        """The tokens that lie on played cards, each as `card * STORED + token`."""
        self.traits = NO_TRAITS

    def clone(self) -> "Player":
        """An independent copy."""
        twin = Player(self.seat, self.matter.copy(), self.filled, self.locked)
        twin.layers = self.layers
        twin.planet = self.planet
        twin.microbe = self.microbe
        twin.cell = self.cell
        twin.satellite = self.satellite
        twin.has_satellite = self.has_satellite
        twin.score = self.score
        twin.gravity = self.gravity
        twin.rotation = self.rotation
        twin.temperature = self.temperature
        twin.crown = self.crown
        twin.hand = self.hand
        twin.played = self.played
        twin.enhancements = self.enhancements
        twin.boxed = self.boxed
        twin.notes = self.notes
        twin.cargo = self.cargo
        twin.traits = self.traits
        return twin

    def mark(self, digest: Fingerprint) -> None:
        """Add all of it to a digest."""
        for number in (self.planet, self.microbe, self.cell, self.satellite, self.score):
            digest.add(number)
        for number in (self.gravity, self.rotation, self.temperature, self.crown):
            digest.add(number)
        digest.add_all(self.matter)
        digest.add_all(self.filled)
        digest.add_all(self.hand)
        digest.add_all(self.played)
        digest.add_all(self.enhancements)
        digest.add_all(self.boxed)
        if self.notes:
            digest.add_all(self.notes)
        if self.cargo:
            digest.add_all(self.cargo)

    def owned(self) -> list[int]:
        """The cards that have not left the game."""
        return self.hand + self.played + self.enhancements

    def mass(self) -> int:
        """How many tokens are in Matter. Stored O lies outside it."""
        total = 0
        for token in range(STORED):
            total += self.matter[token]
        return total

    def position(self, track: int) -> int:
        """Where the marker stands on Gravity or Rotation."""
        return self.gravity if track == GRAVITY else self.rotation

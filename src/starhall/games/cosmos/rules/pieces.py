"""A player's belongings, and the market. All lists but `matter` are replaced, never changed."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from starhall.effects.script import Node
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.piles import Pile
from starhall.games.cosmos.rules import codes
from starhall.games.cosmos.rules.parts import GRAVITY, NONE, NOTHING, STORED


@final
class Traits:
    """What a player's microorganism, Enhancements and the round's event add up to."""

    def __init__(self) -> None:
        self.lines: list[Node] = []
        self.sources: list[int] = []
        self.triggers = 0
        """One bit for each trigger that occurs in `lines`: most happenings set nothing off."""
        self.conditional = False
        self.reach = 0
        self.speed = 0
        self.discount = 0
        self.carry = 0
        self.hold = 0
        self.hurry = 0
        self.alike = NOTHING
        """Elements that may be spent as each other."""
        self.backwards = False
        self.space_asteroids = False
        self.invert = False
        self.twice = False
        self.rebuy = False

    def add(self, modifier: Node) -> None:
        """Take in an `always` word."""
        word = modifier.word.code
        if word == codes.REACH:
            self.reach += modifier.args[0]
        elif word == codes.SPEED:
            self.speed += modifier.args[0]
        elif word == codes.DISCOUNT:
            self.discount += modifier.args[0]
        elif word == codes.CARRY:
            self.carry += modifier.args[0]
        elif word == codes.HOLD:
            self.hold += modifier.args[0]
        elif word == codes.HURRY:
            self.hurry += modifier.args[0]
        elif word == codes.INTERCHANGE:
            self.alike = self.alike + modifier.args
        self.backwards = self.backwards or word == codes.BACKWARDS
        self.space_asteroids = self.space_asteroids or word == codes.SPACE_ASTEROIDS
        self.invert = self.invert or word == codes.INVERT
        self.twice = self.twice or word == codes.TWICE
        self.rebuy = self.rebuy or word == codes.REBUY


NO_TRAITS: Final = Traits()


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

    def mass(self) -> int:
        """How many tokens are in Matter. Stored O lies outside it."""
        total = 0
        for token in range(STORED):
            total += self.matter[token]
        return total

    def position(self, track: int) -> int:
        """Where the marker stands on Gravity or Rotation."""
        return self.gravity if track == GRAVITY else self.rotation


@final
class Stall:
    """A deck of the market with its face-up card. A change makes a new one, so clones share it."""

    def __init__(self, deck: int, top: int, pile: Pile) -> None:
        self.deck = deck
        self.top = top
        self.pile = pile

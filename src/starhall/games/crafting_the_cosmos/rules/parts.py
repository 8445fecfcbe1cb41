"""The pack's cards and tiles in the plain form that the rules read."""

from typing import final

from starhall.effects import tree
from starhall.effects.outline import has
from starhall.effects.script import Node
from starhall.games.crafting_the_cosmos.components import NebulaTile, PowerCard
from starhall.games.crafting_the_cosmos.rules.names import (
    ANY_STAR,
    COLOURS,
    DNA_SLIDER,
    ENERGIES,
    FIRST_SLIDER,
    LIFE,
    PROTO,
    SOME_STAR,
    SUPERNOVA,
)


@final
class Nebula:
    """`needs` counts its symbols by colour, and `colours` lists those that occur."""

    def __init__(self, name: str, tile: NebulaTile) -> None:
        self.name = name
        self.level: int = tile.level - 1
        self.needs: list[int] = [tile.stars.count(colour) for colour in COLOURS]
        self.colours = [colour for colour, number in enumerate(self.needs) if number]
        self.points: int = tile.points
        self.copies: int = tile.copies


@final
class Power:
    """A power card of one energy's deck."""

    def __init__(self, name: str, card: PowerCard, effect: Node, cap: Node | None) -> None:
        self.name = name
        self.energy: int = ENERGIES.index(card.deck)
        self.effect = effect
        self.modifies: bool = has(effect.effect, tree.MODIFIER)
        self.cap = cap
        """The limit on its uses in a turn, unless it could never take part in a loop."""
        self.lent: Node | None = None
        """What a rival who borrows it may do."""
        self.copies: int = card.copies


@final
class Goal:
    """A universal goal, won by the highest `count`."""

    def __init__(self, name: str, count: Node, copies: int) -> None:
        self.name = name
        self.count = count
        self.secret: bool = count.word.is_secret(count.args)
        self.copies = copies


@final
class Control:
    """A control's rewards, and the control that follows it clockwise."""

    def __init__(self, active: Node, passive: Node, following: int) -> None:
        self.active = active
        self.passive = passive
        self.following = following


@final
class Prices:
    """What things are worth to a bot, in points. Each word says its own worth in these terms."""

    def __init__(self, goods: list[float], recolouring: float) -> None:
        self.goods = goods
        """One of each of `GOODS`."""
        self.recolouring = recolouring

    def piece(self, piece: int) -> float:
        """A new one of `PIECES`."""
        if piece >= PROTO:
            dna = self.goods[FIRST_SLIDER + DNA_SLIDER]
            return self.goods[LIFE] + (0.0 if piece == PROTO else dna)
        return self.goods[ANY_STAR if piece in (SUPERNOVA, SOME_STAR) else piece]

    def placed(self, piece: int) -> float:
        """One that is given up. Its owner picks the one that is least missed."""
        return 0.5 * (self.goods[0] if piece == SOME_STAR else self.piece(piece))

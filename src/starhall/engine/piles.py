"""Face-down piles and secret cards, with who has seen what."""

from typing import Any, final

from mypy_extensions import mypyc_attr

from starhall.engine.audience import EVERYONE, NOBODY, knows
from starhall.engine.chance import Chance, Source


@final
@mypyc_attr(acyclic=True)
class Card:
    """A card or token that may be secret. It never changes, so clones share it.

    `face` numbers its kind, `known` is the audience that has seen it, and `pool` names the
    shuffled cards that it came from.
    """

    def __init__(self, face: int, known: int = EVERYONE, pool: str = "") -> None:
        self.face = face
        self.known = known
        self.pool = pool

    def save(self, source: Source) -> dict[str, Any]:
        """Named fields for a snapshot."""
        return {"id": source.names[self.face], "known": self.known, "pool": self.pool}


def restore_cards(source: Source, saved: list[dict[str, Any]]) -> list[Card]:
    """The cards that `Card.save` wrote."""
    return [Card(source.names.index(c["id"]), c["known"], c["pool"]) for c in saved]


def take_card(cards: list[Card], face: int) -> Card:
    """Remove a card that is being shown. A copy that all have seen goes first: they cannot tell
    it from a secret one, so they may assume no more than that it has gone."""
    found = -1
    for position, card in enumerate(cards):
        if card.face == face and (found < 0 or card.known == EVERYONE):
            found = position
    if found < 0:
        raise ValueError(f"No card with face {face} is held.")
    return cards.pop(found)


@final
@mypyc_attr(acyclic=True)
class Layer:
    """Cards in no order. It never changes, so clones share it.

    `faces` is kept sorted, so that it says nothing of earlier secret draws. After `quota` draws
    the rest is shuffled into the unseen layer below; 0 means that all are drawn first. Draw a
    layer with a quota face up: its rest changes pool, so `redeal` could not hide a secret draw.
    """

    def __init__(self, faces: list[int], pool: str, known: int, quota: int) -> None:
        self.faces = faces
        self.pool = pool
        self.known = known
        self.quota = quota


@final
@mypyc_attr(acyclic=True)
class Pile:
    """A face-down deck or a bag: layers from the bottom up, sampled at each draw.

    The source's label must differ from that of every other pile in the game.
    """

    def __init__(self, source: Source, layers: list[Layer], shuffles: int) -> None:
        self.source = source
        self.layers = layers
        self.shuffles = shuffles

    def clone(self) -> "Pile":
        """An independent copy. Changes replace the list of layers, so it can be shared."""
        return Pile(self.source, self.layers, self.shuffles)

    def size(self) -> int:
        """How many cards are left."""
        total = 0
        for layer in self.layers:
            total += len(layer.faces)
        return total

    def is_empty(self) -> bool:
        """Whether nothing can be drawn."""
        return not self.layers

    def faces(self) -> list[int]:
        """Every card left, sorted. It is a secret if any was drawn in secret."""
        return sorted([face for layer in self.layers for face in layer.faces])

    def stack(self, faces: list[int], quota: int = 0) -> None:
        """Shuffle cards and put them on top; with a quota, only so many stay above the rest."""
        if faces:
            self.shuffles += 1
            pool = f"{self.source.label} {self.shuffles}"
            self.layers = [*self.layers, Layer(sorted(faces), pool, NOBODY, quota)]

    def shuffle(self, faces: list[int]) -> None:
        """Make the pile exactly these cards, whose make-up everyone knows, shuffled."""
        self.layers = []
        self.stack(faces)

    def bury(self, card: Card) -> None:
        """Put a card underneath. Whoever knew it knows where it is."""
        self.layers = [Layer([card.face], card.pool, card.known, 0), *self.layers]

    def draw(self, chance: Chance) -> int:
        """Turn the top card face up for everyone."""
        return self.deal(chance, EVERYONE).face

    def deal(self, chance: Chance, audience: int) -> Card:
        """Take the top card, showing it to the audience alone."""
        top = self.layers[-1]
        known = top.known | audience
        rest = top.faces.copy()
        face = rest.pop(chance.pick(self.source, top.faces, known))
        layers = self.layers[:-1]
        if top.quota == 1 and layers and layers[-1].known == NOBODY:
            below = layers.pop()
            layers.append(Layer(sorted(below.faces + rest), below.pool, NOBODY, below.quota))
        elif rest:
            layers.append(Layer(rest, top.pool, top.known, max(top.quota - 1, 0)))
        self.layers = layers
        return Card(face, known, top.pool)

    def save(self) -> dict[str, Any]:
        """Named fields for a snapshot."""
        layers = [
            {
                "cards": [self.source.names[face] for face in layer.faces],
                "pool": layer.pool,
                "known": layer.known,
                "quota": layer.quota,
            }
            for layer in self.layers
        ]
        return {"layers": layers, "shuffles": self.shuffles}

    def restore(self, saved: dict[str, Any]) -> None:
        """Become the pile that `save` wrote."""
        self.shuffles = saved["shuffles"]
        self.layers = []
        for layer in saved["layers"]:
            faces = sorted([self.source.names.index(name) for name in layer["cards"]])
            if not faces:
                raise ValueError(f"the {self.source.label} pile has a layer without cards")
            self.layers.append(Layer(faces, layer["pool"], layer["known"], layer["quota"]))


def copies(counts: list[int]) -> list[int]:
    """The faces of a deck that has so many copies of each."""
    faces: list[int] = []
    for face, count in enumerate(counts):
        faces.extend([face] * count)
    return faces


def new_pile(source: Source, faces: list[int]) -> Pile:
    """A shuffled pile of these cards."""
    pile = Pile(source, [], 0)
    pile.stack(faces)
    return pile


def redeal(chance: Chance, seat: int | None, piles: list[Pile], hands: list[list[Card]]) -> None:
    """Deal again, pool by pool, every card that the seat has not seen.

    The result depends on the seat's knowledge and the generator, never on the true deal.
    """
    pools: dict[str, list[int]] = {}
    for hand in hands:
        for card in hand:
            if not knows(card.known, seat):
                pools.setdefault(card.pool, []).append(card.face)
    for pile in piles:
        for layer in pile.layers:
            if not knows(layer.known, seat):
                pools.setdefault(layer.pool, []).extend(layer.faces)
    for faces in pools.values():
        faces.sort()
    for hand in hands:
        for position, card in enumerate(hand):
            if not knows(card.known, seat):
                face = _take_any(chance, pools[card.pool], 1)[0]
                hand[position] = Card(face, card.known, card.pool)
    for pile in piles:
        layers = pile.layers.copy()
        for position, layer in enumerate(layers):
            if not knows(layer.known, seat):
                faces = _take_any(chance, pools[layer.pool], len(layer.faces))
                layers[position] = Layer(faces, layer.pool, layer.known, layer.quota)
        pile.layers = layers


def _take_any(chance: Chance, faces: list[int], count: int) -> list[int]:
    if count == len(faces):
        return faces
    return sorted([faces.pop(chance.below(len(faces))) for _ in range(count)])

"""Every action, by name."""

from typing import final

from starhall.engine.actions import ActionSpace
from starhall.games.cosmos.components import Components
from starhall.games.cosmos.rules.names import (
    ELEMENTS,
    FEATURES,
    MOST_BODIES,
    MOST_STEPS,
    STORED,
    TOKENS,
)


@final
class Actions:
    """`cell`, `card`, `element`, `deck`, `orbit` and `done` answer whatever is being asked."""

    def __init__(self, space: ActionSpace, pack: Components, cells: list[str], seats: int) -> None:
        self.planet = space.family("planet", list(pack.planets))
        self.basic = space.single("basic")
        self.draft = space.single("draft")
        self.keep = space.family("keep", list(pack.microorganisms))

        self.play = space.family("play", list(pack.cards))
        self.power = space.single("power")
        self.buy = space.family("buy", list(pack.decks))
        self.bonus_buy = space.family("bonus-buy", list(pack.decks))
        self.end = space.single("end")
        self.extra_action = space.single("extra-action")

        self.pay = space.family("pay", TOKENS)
        self.fuse = space.family("fuse", TOKENS[:ELEMENTS])
        self.discard = space.family("discard", TOKENS[:STORED])
        self.improve = space.family("improve", FEATURES[:2])
        self.deposit = space.family("deposit", list(pack.layers))
        self.move = space.family("move", [str(n) for n in range(MOST_STEPS + MOST_BODIES + 1)])
        self.warm = space.single("warm")
        self.cool = space.single("cool")
        self.invert = space.single("invert")
        self.trade = space.family("trade", [f"seat-{n}" for n in range(seats)], TOKENS[:ELEMENTS])

        self.cell = space.family("cell", cells)
        self.card = space.family("card", list(pack.cards))
        self.element = space.family("element", TOKENS[:STORED])
        self.deck = space.family("deck", list(pack.decks))
        self.orbit = space.family("orbit", list(pack.orbits))
        self.done = space.single("done")

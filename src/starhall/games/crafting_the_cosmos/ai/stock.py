"""What a seat can still spend in this turn, counting rewards that it has yet to collect."""

from typing import Final, cast, final

from mypy_extensions import mypyc_attr

from starhall.effects import tree
from starhall.effects.running import Resolve
from starhall.effects.script import Node
from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import names
from starhall.games.crafting_the_cosmos.rules.cards import DrawCards
from starhall.games.crafting_the_cosmos.rules.choices import Browse
from starhall.games.crafting_the_cosmos.rules.powers import KeepPower, React
from starhall.games.crafting_the_cosmos.rules.rewards import DrawNebulae, GainStars
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb

NO_GOODS: Final[list[int]] = [0] * len(names.GOODS)
NO_STARS: Final[list[int]] = [0] * names.NUM_COLOURS


@final
@mypyc_attr(acyclic=True)
class Stock:
    """Collecting pauses for card and nebula choices. A shift must not look poorer for that."""

    def __init__(self, state: CraftState, seat: int, owed: list[int], powers: int) -> None:
        active, player = seat == state.active, state.players[seat]
        self.stars = state.tray.stars if active else NO_STARS
        self.sliders = player.sliders
        self.life = owed[names.LIFE] + (state.tray.life if active else 0)
        self.any_stars = owed[names.ANY_STAR]
        self.crystals = 0 if player.crystal == names.NONE else owed[names.CRYSTAL]
        self.cards = owed[names.CARD]
        self.nebulae = owed[names.NEBULA]
        self.points = owed[names.POINT]
        self.powers = powers
        if owed is not NO_GOODS:
            self.stars, self.sliders = self.stars.copy(), self.sliders.copy()
            for colour in range(names.NUM_COLOURS):
                self.stars[colour] += owed[colour]
            for slider, steps in enumerate(player.sliders):
                room = state.rules.slider_room(slider, steps)
                self.sliders[slider] += min(owed[names.FIRST_SLIDER + slider], room)

    def all_stars(self) -> int:
        """How many stars it has, with or without a colour."""
        held = self.any_stars
        for number in self.stars:
            held += number
        return held


def stock_of(state: CraftState, seat: int) -> Stock:
    """The seat's tray and sliders, with all that pending steps owe it."""
    if seat != state.active or len(state.pending) == 1:  # A lone step is the craft phase.
        return Stock(state, seat, NO_GOODS, 0)
    owed, powers = NO_GOODS.copy(), 0
    for step in state.pending:
        if isinstance(step, Resolve) and step.seat == seat:
            _add_certain(owed, state.script.nodes[step.node], step.times)
        elif isinstance(step, React) and step.seat == seat:
            _add_certain(owed, state.script.nodes[step.node], 1)
        elif not isinstance(step, Decision) or step.seat != seat:
            continue
        elif isinstance(step, DrawCards):
            owed[names.CARD] += step.left
        elif isinstance(step, DrawNebulae):
            owed[names.NEBULA] += step.left
        elif isinstance(step, Browse):
            owed[names.NEBULA] += 1
        elif isinstance(step, GainStars):
            owed[names.ANY_STAR] += step.left
        elif isinstance(step, KeepPower):
            powers += 1
    return Stock(state, seat, owed, powers)


def _add_certain(owed: list[int], effect: Node, times: int) -> None:
    if effect.op == tree.SEQUENCE:
        for part in effect.parts:
            _add_certain(owed, part, times)
    elif effect.op == tree.VERB:
        good = cast(CraftVerb, effect.word).good(effect.args)
        if good != names.NONE:
            owed[good] += effect.args[-1] * times

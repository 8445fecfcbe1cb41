"""What a seat can still spend in this turn, counting rewards that it has yet to collect."""

from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from starhall.effects import tree
from starhall.effects.running import Resolve
from starhall.effects.script import Node
from starhall.games.crafting_the_cosmos.rules import words
from starhall.games.crafting_the_cosmos.rules.cards import DrawCards
from starhall.games.crafting_the_cosmos.rules.kinds import NONE, NUM_COLOURS
from starhall.games.crafting_the_cosmos.rules.powers import KeepPower, React
from starhall.games.crafting_the_cosmos.rules.verbs import DrawNebulae, GainStars

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
@mypyc_attr(acyclic=True)
class Stock:
    """Collecting pauses for card and nebula choices. A shift must not look poorer for that."""

    def __init__(self, state: "CraftState", seat: int) -> None:
        active = seat == state.active
        self.stars = state.tray.stars.copy() if active else [0] * NUM_COLOURS
        self.sliders = state.players[seat].sliders.copy()
        self.life = state.tray.life if active else 0
        self.any_stars = 0
        self.crystals = 0
        self.cards = 0
        self.nebulae = 0
        self.points = 0
        self.powers = 0

    def add(self, effect: Node, times: int) -> None:
        """Count the parts of an effect that are certain."""
        if effect.op == tree.SEQUENCE:
            for part in effect.parts:
                self.add(part, times)
        if effect.op != tree.VERB or effect.word.code == words.RECOLOUR:
            return
        word, amount = effect.word.code, effect.args[-1] * times
        if word == words.GAIN_COLOUR:
            self.stars[effect.args[0]] += amount
        elif word == words.GAIN_SLIDER:
            self.sliders[effect.args[0]] += amount
        elif word == words.GAIN_STAR:
            self.any_stars += amount
        elif word == words.GAIN_LIFE:
            self.life += amount
        elif word == words.GAIN_CRYSTAL:
            self.crystals += amount
        elif word == words.GAIN_CARD:
            self.cards += amount
        elif word == words.GAIN_NEBULA:
            self.nebulae += amount
        else:
            self.points += amount


def stock_of(state: "CraftState", seat: int) -> Stock:
    """The seat's tray and sliders, with all that pending steps owe it."""
    stock = Stock(state, seat)
    if seat != state.active:
        return stock
    for step in state.pending:
        if isinstance(step, Resolve):
            stock.add(state.script.nodes[step.node], step.times)
        elif isinstance(step, React):
            stock.add(state.script.nodes[step.node], 1)
        elif isinstance(step, DrawCards):
            stock.cards += step.left
        elif isinstance(step, DrawNebulae):
            stock.nebulae += step.left
        elif isinstance(step, GainStars):
            stock.any_stars += step.left
        elif isinstance(step, KeepPower):
            stock.powers += 1
    for slider, cap in enumerate(state.rules.slider_caps):
        stock.sliders[slider] = min(stock.sliders[slider], cap)
    if state.players[seat].crystal == NONE:
        stock.crystals = 0
    return stock

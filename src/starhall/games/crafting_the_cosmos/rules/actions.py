"""Every action, by name. A craft action names a piece, and `pick` then names its space."""

from typing import final

from mypy_extensions import i64

from starhall.engine.actions import ActionSpace, Family
from starhall.games.crafting_the_cosmos.rules.chart import Chart, lowest
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, ENERGIES, LEVELS, NONE


@final
class Actions:
    """The ids of one game's actions."""

    def __init__(
        self,
        space: ActionSpace,
        chart: Chart,
        nebulae: list[str],
        powers: list[str],
        prices: list[int],
    ) -> None:
        self.shift_own = space.single("shift own")
        self.shift_back: int = NONE
        """Only a pack with a power that allows it has this action."""
        self.shift_black = space.family("shift", ENERGIES)
        self.collect = space.single("collect")
        self.draw = space.family("draw", ENERGIES)
        self.draw_deck = space.single("draw deck")
        self.draw_nebula = space.family("draw", LEVELS)
        self.place_star = space.family("place", COLOURS)
        self.place_life = space.single("place life")
        self.supernova = space.single("supernova")
        self.stabilise = space.single("stabilise")
        self.move = space.single("move")
        self.spend_slider = [self.supernova, self.stabilise, self.move]
        self.complete = space.family("complete", [hexagon.name for hexagon in chart.hexagons])
        self.advance = space.family("advance", [hexagon.name for hexagon in chart.hexagons])
        self.discharge = space.single("discharge")
        self.trade = space.family("trade", ENERGIES)
        self.buy = space.family("buy", ENERGIES, [str(price) for price in prices])
        self.end = space.single("end")
        self.corner = space.family("pick", [corner.name for corner in chart.corners])
        self.side = space.family("pick", [side.name for side in chart.sides])
        self.hexagon = space.family("pick", [hexagon.name for hexagon in chart.hexagons])
        self.colour = space.family("pick", COLOURS)
        self.pay = space.family("pay", ENERGIES)
        self.discard = space.family("discard", ENERGIES)
        self.use = space.family("use", powers)
        self.keep = space.family("keep", powers)
        self.bury = space.family("bury", powers)
        self.bury_rest = space.single("bury the rest")
        self.place_nebula = space.family("place nebula", nebulae)


def picks(family: Family, members: i64) -> list[int]:
    """The actions that pick each space of a set."""
    actions: list[int] = []
    while members:
        actions.append(family.of(lowest(members)))
        members &= members - 1
    return actions

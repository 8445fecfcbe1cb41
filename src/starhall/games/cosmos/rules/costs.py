"""The word that follows `pay`."""

from typing import TYPE_CHECKING, final

from starhall.effects.script import Node
from starhall.effects.words import Args, Cost
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import ANY_ELEMENT
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System  # noqa: F401


@final
class Spend(Cost["System"]):
    """All of an effect's `spend` words draw on Matter, so the state pays them as one cost."""

    pattern = "spend {need} {n:few=1}"
    text = "{n} {need}"
    icons = "{n} {need}"

    def text_for(self, args: Args) -> str:
        return N_("{n:any element|any # elements}") if args[0] == ANY_ELEMENT else self.text

    def worth(self, prices: Prices, args: Args) -> float:
        """What a bot expects of it."""
        return -prices.draw * args[1]


def needs_of(costs: list[Node]) -> tuple[int, ...]:
    """The needs of an effect's `spend` words."""
    needs: list[int] = []
    for cost in costs:
        needs.extend([cost.args[0]] * cost.args[1])
    return tuple(sorted(needs))

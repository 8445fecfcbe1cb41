"""A bot for the lab that picks its cards blindly, so that their takers' wins show what they cause.

    cd benchmarks
    starhall simulate GAME --bots curious:Curious --games 2000 --report report.html

The built-in bots rank cards by one table of prices. They hardly ever take the lowest of an offer,
and the seat that is ahead gets the highest, so neither figure says what a card is worth.
"""

from starhall.bots.levels import EasyBot
from starhall.engine.perspective import Perspective

PICKS = ("keep", "buy")


class Curious(EasyBot):
    """Decides like `easy` whether to keep or buy a card, and then takes any that is on offer."""

    def decide(self, seen: Perspective) -> int:
        """A purchase in Crafting the Cosmos names a deck and a price, and stays as it is."""
        action = super().decide(seen)
        offers = dict(zip(seen.legal_actions(), map(str.split, seen.legal_names()), strict=True))
        verb, *targets = offers[action]
        if verb not in PICKS or len(targets) != 1:
            return action
        return self.random.choice([other for other, words in offers.items() if words[0] == verb])

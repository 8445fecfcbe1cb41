"""The happenings that a power can answer."""

from typing import Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Trigger
from starhall.locale import N_


class Happening(Trigger):
    """A trigger, with how often it tends to occur in a turn."""

    def __init__(self, pattern: str, text: str, icons: str, rate: float) -> None:
        super().__init__(pattern, text, icons)
        self.rate = rate

    def per_turn(self, args: Args) -> float:
        """How often a bot expects it."""
        return self.rate


@final
class Collecting(Happening):
    """Collecting anywhere, or at one control."""

    def per_turn(self, args: Args) -> float:
        return self.rate * (1.0 if args[0] == ANY else 0.3)

    def text_for(self, args: Args) -> str:
        return self.text if args[0] == ANY else N_("you collect at {energy}")

    def icons_for(self, args: Args) -> str:
        return self.icons if args[0] == ANY else self.icons + " {energy}"


COLLECT: Final = Collecting("collect {energy=any}", N_("you collect"), "collect", 1.0)
COMPLETE: Final = Happening("complete", N_("you complete a nebula"), "completed", 1.0)
ADVANCE: Final = Happening("advance", N_("you create advanced life"), "advanced-life", 0.45)
DISCHARGE: Final = Happening("discharge", N_("you discharge the time chamber"), "discharge", 0.6)
SUPERNOVA: Final = Happening("supernova", N_("you make a supernova"), "supernova", 0.45)
STABILISE: Final = Happening("stabilise", N_("you make stable life"), "stable-life", 0.4)

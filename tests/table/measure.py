"""How well a table page reads and plays at its size, as the browser has rendered it."""

import re
from dataclasses import dataclass
from pathlib import Path

from starhall.engine.definition import definition
from starhall.records.players import BOT_NAMES
from tests.conformance.texts import english_in, read_out
from tests.table.positions import GAMES, RIVALS

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
MOST_SMALL_TEXT = 0.05
MOST_NAMED = 8
CREDITS = [
    name
    for game in map(definition, GAMES)
    for name in (game.title, game.publisher, *game.designers.split(" and "))
]
PROPER_NAMES = [*sorted(CREDITS, key=len, reverse=True), *BOT_NAMES, *RIVALS, "Ada", "house"]
ADDRESS = re.compile(r"https?://\S+")


@dataclass(frozen=True)
class Figures:
    """What was found over all of the board's tabs."""

    letters: int
    small_letters: int
    small: list
    """The board's text under 12 px."""
    scrolling: dict
    """For the page and each scroller in the board or the prompt, the screens that it hides."""
    clipped: list
    overlapping: list
    unreachable: list
    """The live controls that no tab shows uncovered."""
    small_targets: list
    """The live controls under 40 px either way."""

    @property
    def small_share(self):
        return self.small_letters / self.letters

    def faults(self, by_touch):
        """Each way in which the page falls short, with the first few cases."""
        found = {
            "text under 12 px": self.small if self.small_share > MOST_SMALL_TEXT else [],
            "scrolling": [f"{name} ({more:.2f})" for name, more in self.scrolling.items()],
            "clipped text": self.clipped,
            "overlapping text": self.overlapping,
            "out of reach": self.unreachable,
            "targets under 40 px": self.small_targets if by_touch else [],
        }
        return {kind: cases[:MOST_NAMED] for kind, cases in found.items() if cases}


def measure(page):
    """The figures of the page as it stands. The tab that was open is open again afterwards."""
    return Figures(
        **page.evaluate(f"async () => {{ {SCRIPT}; await document.fonts.ready; return measure() }}")
    )


def misfits(page, selector):
    """The text outside boards and drawings that is clipped or overlaps, by kind."""
    found = page.evaluate(
        f"async (parts) => {{ {SCRIPT}; await document.fonts.ready; return misfits(parts) }}",
        selector,
    )
    return {kind: cases[:MOST_NAMED] for kind, cases in found.items() if cases}


def english_on(page):
    """In the pseudo-language, the texts that no catalogue reached, whether or not they show now."""
    return sorted(
        {
            text
            for text in read_out(page.content())
            if english_in(ADDRESS.sub("", text), PROPER_NAMES)
        }
    )

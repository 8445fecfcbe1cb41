"""How long a rival's turn takes to watch at the usual pace, in a real browser.

Run it as `python -m benchmarks.watching`. A person's seat is played at random against three bots.
"""

import argparse
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

import starhall
from tests.table import browser
from tests.table.serving import serving

NOTE_TURNS = """() => {
  window.turns = [];
  new MutationObserver((changes) => {
    for (const turn of changes.flatMap((change) => [...change.addedNodes])) {
      turns.push([turn.className.split("seat-")[1], performance.now() / 1000]);
    }
  }).observe(log, { childList: true });
}"""


def main() -> None:
    """Print the median and the longest for each game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=starhall.game_names())
    parser.add_argument("--bot", default="easy")
    parser.add_argument("--turns", type=int, default=12)
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder, "tables.sqlite")) as server,
        browser.launched() as chrome,
    ):
        for name in asked.games:
            page = browser.new_page(chrome, pace="normal", painted=False)
            browser.sit(page, server.create(name, "person", *[asked.bot] * 3, players=4))
            page.evaluate(NOTE_TURNS)
            times: list[float] = []
            clicks = 0
            while len(times) < asked.turns and browser.click_through(page, 1, clicks := clicks + 1):
                pairs = pairwise(page.evaluate("turns"))
                times = [end - start for (seat, start), (_, end) in pairs if seat in "123"]
            median, longest = statistics.median(times), max(times)
            print(f"{name}: median {median:.1f} s, longest {longest:.1f} s, {len(times)} turns")
            page.context.close()


if __name__ == "__main__":
    main()

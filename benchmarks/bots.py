"""How long each bot thinks.

    python benchmarks/bots.py [GAME ...] [--bots LIST] [--games N]

A bot plays all seats of whole games, at the largest player count and with no cap on its time.
Each decision that is not forced is timed on CPU time, with the making of its perspective.
"""

import argparse
import time
from collections.abc import Iterator
from statistics import fmean, quantiles

import starhall
from starhall.bots import bot_names
from starhall.cli.console import note, print_table, say
from starhall.engine.definition import definition


def milliseconds(name: str, level: str, games: int) -> Iterator[float]:
    """The time of each decision."""
    game = starhall.load(name, players=max(definition(name).modes[0].players))
    for seed in range(games):
        state, bot = game.new_state(seed), starhall.bot(level, seed=seed)
        while not state.is_over:
            began = time.process_time()
            action = bot.choose(state.seen_by(state.current_seat))
            if len(state.legal_actions()) > 1:
                yield (time.process_time() - began) * 1000
            state.apply(action)


def row(name: str, level: str, games: int) -> list[str]:
    """One bot's line of the table."""
    note(f"Timing {level} at {name}")
    times = list(milliseconds(name, level, games))
    figures = (fmean(times), quantiles(times, n=20, method="inclusive")[-1], max(times))
    return [name, level, f"{len(times):,}", *(f"{figure:.2f}" for figure in figures)]


def main() -> None:
    """Measure, and print one table."""
    parser = argparse.ArgumentParser(description="How long each bot thinks.")
    parser.add_argument("names", nargs="*", metavar="GAME", help="all installed games by default")
    parser.add_argument("--bots", default=",".join(bot_names()), metavar="LIST")
    parser.add_argument("--games", type=int, default=1, metavar="N")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be above 0.")
    names, levels = given.names or starhall.game_names(), given.bots.split(",")
    try:
        rows = [row(name, level, given.games) for name in names for level in levels]
    except starhall.StarhallError as error:
        parser.error(str(error))
    say(f"CPU milliseconds a decision, {'compiled' if starhall.COMPILED else 'UNCOMPILED'}.")
    print_table(["Game", "Bot", "Decisions", "Mean", "95th percentile", "Longest"], rows)


if __name__ == "__main__":
    main()

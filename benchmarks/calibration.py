"""Whether the coach's chances come true.

    python benchmarks/calibration.py [GAME ...] [--games N] [--seed S] [--iterations N]
                                     [--mode M] [--players P] [--option NAME=VALUE] [--pack P]

`hard` plays every seat. At the start of every turn, each seat's chance is taken as a review charts
it, and put into its tenth. Turns of one game are far from independent, so the count is of games,
and so is the sample from which a gap's 95% margin comes.
"""

import argparse
import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

import starhall
from starhall.bots.judging import judge_for
from starhall.cli.console import print_table
from starhall.coach.chart import as_it_looks
from starhall.engine.game import Game
from starhall.lab.workers import available_cores, results

TENTHS = 10


@dataclass(frozen=True)
class Forecasts:
    """Numbered games, each giving its chances beside the shares of the win that followed."""

    game: Game
    games: int
    seed: int
    iterations: int = 1

    def play(self, number: int) -> list[tuple[float, float]]:
        """One game's forecasts."""
        seed, judge = self.seed * 10**6 + number, judge_for(self.game)
        state, bot = self.game.new_state(seed), starhall.bot("hard", seed, self.iterations)
        chances, turn = [], -1
        while not state.is_over:
            if state.turns != turn:
                turn = state.turns
                chances.append(as_it_looks(judge, state))
            state.apply(bot.choose(state.seen_by(state.current_seat)))
        winners = state.winners()
        sharers = 1 if self.game.is_team else len(winners)
        return [
            (chance, (seat in winners) / sharers)
            for each in chances
            for seat, chance in enumerate(each)
        ]


def margin(tenth: list[tuple[int, float, float]], gap: float) -> float:
    """How far chance alone may move a tenth's gap."""
    by_game: dict[int, float] = defaultdict(float)
    for number, chance, won in tenth:
        by_game[number] += won - chance - gap
    return 1.96 * math.hypot(*by_game.values()) / len(tenth)


def main() -> None:
    """Play, and print a table for each game."""
    parser = argparse.ArgumentParser(description="Whether the coach's chances come true.")
    parser.add_argument("names", nargs="*", metavar="GAME", help="all installed games by default")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=available_cores())
    parser.add_argument("--iterations", type=int, default=1, help="for `hard`")
    parser.add_argument("--mode", help="the game's first by default")
    parser.add_argument("--players", type=int, help="the mode's fewest by default")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--pack", help="the house pack by default")
    given = parser.parse_args()
    options = {"players": given.players, "mode": given.mode, "pack": given.pack}
    options |= dict(each.partition("=")[::2] for each in given.option)
    if min(given.games, given.iterations, given.jobs) < 1:
        parser.error("--games, --iterations and --jobs must be above 0.")
    for name in given.names or starhall.game_names():
        try:
            game = starhall.load(name, **options)
        except starhall.StarhallError as error:
            parser.error(str(error))
        job = Forecasts(game, given.games, given.seed, given.iterations)
        tenths: list[list[tuple[int, float, float]]] = [[] for _ in range(TENTHS)]
        for number, forecasts in enumerate(results(job, given.jobs)):
            for chance, won in forecasts:
                tenths[min(int(chance * TENTHS), TENTHS - 1)].append((number, chance, won))
        rows = []
        for tenth in filter(None, tenths):
            numbers, chances, wins = zip(*tenth, strict=True)
            said, seen = fmean(chances), fmean(wins)
            gap = f"{100 * (seen - said):+.1f} ± {100 * margin(tenth, seen - said):.1f}"
            rows.append([f"{said:.1%}", f"{seen:.1%}", gap, f"{len(set(numbers)):,}"])
        print_table([f"Said, in {name}", "Won", "Gap in points", "Games"], rows)


if __name__ == "__main__":
    main()

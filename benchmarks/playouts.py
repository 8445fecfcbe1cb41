"""Speed inside compiled code, beside OpenSpiel's hearts inside C++ in the same run.

    python benchmarks/playouts.py [GAME ...] [--rounds N] [--seconds S]

Each engine plays whole random games at its largest player count, set-up included. Rolls and
draws are not counted as decisions. Rounds are interleaved and timed on CPU time; a figure is the
median of the rounds, and a ratio the median of the rounds' own ratios.

Search speed is the iterations that a bot is given for each second that it takes.
"""

import argparse
import random
import time
from collections.abc import Callable
from importlib.util import find_spec
from statistics import fmean, median

import starhall
from starhall.bots.search.playouts import play_out
from starhall.cli.console import note, print_table, say
from starhall.engine.chance import Chance
from starhall.engine.definition import definition
from starhall.engine.game import Game

HEARTS = "OpenSpiel hearts"
HEARTS_SAMPLED = 200
ITERATIONS = 200
SEARCHED = 30

Batch = Callable[[int], tuple[int, float]]
"""Plays from a seed, and says how many games and decisions that made."""


def ours(game: Game) -> Batch:
    """One game a call."""
    chooser = Chance()
    chooser.seed(1)
    return lambda seed: (1, play_out(game.new_state(seed), chooser))


def hearts() -> Batch:
    """Its C++ loop counts nothing, so a game's decisions are a sample's mean."""
    import pyspiel

    game, chooser, lengths = pyspiel.load_game("hearts"), random.Random(1), []
    for _ in range(HEARTS_SAMPLED):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(chooser.choice(state.legal_actions()))
        lengths.append(decisions)

    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    mean = fmean(lengths)

    def batch(seed: int) -> tuple[int, float]:
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return 1, mean

    return batch


def rates(batch: Batch, number: int, seconds: float) -> tuple[float, float]:
    """Games and decisions a second."""
    games, decisions, began = 0, 0.0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        played, made = batch(number * 10**6 + games)
        games, decisions = games + played, decisions + made
    return games / spent, decisions / spent


def iterations_a_second(game: Game, level: str) -> float:
    """Over decisions from a game between greedy bots. A search that is solved stops early."""
    state, guide, positions = game.new_state(1), starhall.bot("easy", seed=1), []
    while not state.is_over:
        seen = state.seen_by(state.current_seat)
        positions += [seen] * (len(state.legal) > 1)
        state.apply(guide.choose(seen))
    bot = starhall.bot(level, seed=1, iterations=ITERATIONS)
    bot.choose(positions[0])
    began = time.process_time()
    for seen in random.Random(1).choices(positions, k=SEARCHED):
        bot.choose(seen)
    return SEARCHED * ITERATIONS / (time.process_time() - began)


def main() -> None:
    """Measure, and print one table."""
    parser = argparse.ArgumentParser(description="Speed inside compiled code, beside OpenSpiel.")
    parser.add_argument("names", nargs="*", metavar="GAME", help="all installed games by default")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="of play, an engine a round")
    given = parser.parse_args()
    if given.rounds < 1 or not given.seconds > 0:
        parser.error("--rounds and --seconds must be above 0.")
    try:
        games = {
            name: starhall.load(name, players=max(definition(name).modes[0].players))
            for name in given.names or starhall.game_names()
        }
    except starhall.StarhallError as error:
        parser.error(str(error))
    batches = {name: ours(game) for name, game in games.items()}
    if find_spec("pyspiel"):
        batches[HEARTS] = hearts()
    else:
        note("There are no ratios without OpenSpiel, which is in the extra `bench`.")
    rounds: dict[str, list[tuple[float, float]]] = {name: [] for name in batches}
    for number in range(given.rounds):
        for name, batch in batches.items():
            rounds[name].append(rates(batch, number, given.seconds))
    rows = []
    for name, own in rounds.items():
        ratios = [a[1] / b[1] for a, b in zip(own, rounds.get(HEARTS, []), strict=False)]
        searches = [
            f"{iterations_a_second(games[name], level):,.0f}" if name in games else "-"
            for level in ("normal", "hard")
        ]
        speeds = [f"{median(each[at] for each in own):,.0f}" for at in range(2)]
        rows.append([name, *speeds, f"{median(ratios):.2f}" if ratios else "-", *searches])
    say(f"{'Compiled' if starhall.COMPILED else 'UNCOMPILED'}, each figure a second of CPU time.")
    print_table(["Game", "Games", "Decisions", "Ratio", "Normal's iterations", "Hard's"], rows)


if __name__ == "__main__":
    main()

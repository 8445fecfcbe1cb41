"""Measures the coach: how well its hints play, and what its reviews find and cost.

python benchmarks/coach.py hints GAME --games 100
python benchmarks/coach.py reviews GAME --games 2
"""

import argparse
import math
import time

import starhall
from starhall.cli.console import note
from starhall.coach.hints import WIDTH, rank
from starhall.coach.review import Reviewer
from starhall.lab.rates import Rate

FIRST_SEED = 7_000_000


def hints(game, games, worlds, rival):
    """Always play the first hint's first step, against a bot, with the seats rotated."""
    wins = seconds = decisions = 0
    for number in range(games):
        state, own = game.new_state(FIRST_SEED + number // 2), number % 2
        bot = starhall.bot(rival, seed=number)
        while not state.is_over:
            seen = state.seen_by(state.current_seat)
            if seen.seat != own or len(state.legal) == 1:
                state.apply(bot.choose(seen))
                continue
            began = time.process_time()
            _, (best, *_) = rank(seen.sample(decisions), decisions, WIDTH, worlds, math.inf)
            seconds, decisions = seconds + time.process_time() - began, decisions + 1
            for action in best.steps[0]:
                if action in state.legal and state.current_seat == own:
                    state.apply(action)
        wins += (own in state.winners()) / max(len(state.winners()), 1)
        note(f"Won {wins:g} of {number + 1}.")
    rate = Rate.of(wins, games)
    print(
        f"{game.name}: hints in {worlds} worlds beat {rival} in {rate.rate:.0%} of {games} games "
        f"({rate.low:.0%} to {rate.high:.0%}), at {1000 * seconds / decisions:.0f} CPU ms a hint."
    )


def reviews(game, games, levels):
    """Review games between two bots, without a cap on the time."""
    totals = {level: [0, 0, 0.0] for level in levels}
    longest = 0.0
    for number in range(games):
        match = starhall.Match(game, FIRST_SEED + number)
        seated = levels[::-1] if number % 2 else levels
        bots = [starhall.bot(level, seed=number) for level in seated]
        while not match.state.is_over:
            seat = match.state.current_seat
            match.play(bots[seat].choose(match.state.seen_by(seat)))
        began, reviewer = time.process_time(), Reviewer(match, seconds=math.inf)
        reviewer.work(math.inf)
        longest = max(longest, time.process_time() - began)
        for level, seat in zip(seated, reviewer.told(None).seats, strict=True):
            for at, figure in enumerate((seat.judged, seat.mistakes, seat.lost)):
                totals[level][at] += figure
    print(f"{game.name}: the longest of {games} uncapped reviews took {longest:.0f} CPU seconds.")
    for level, (judged, mistakes, lost) in totals.items():
        print(
            f"  {level}: {mistakes} mistakes in {judged} decisions, costing {100 * lost:.0f} points"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("what", choices=["hints", "reviews"])
    parser.add_argument("game", choices=starhall.game_names())
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--worlds", type=int, default=4, help="for hints; the table allows 128")
    parser.add_argument("--rival", default="normal:200")
    given = parser.parse_args()
    game = starhall.load(given.game, players=2)
    if given.what == "hints":
        hints(game, given.games, given.worlds, given.rival)
    else:
        reviews(game, given.games, ["easy", given.rival])


if __name__ == "__main__":
    main()

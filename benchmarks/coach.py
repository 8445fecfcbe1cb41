"""Measures the coach: how well its hints play, what its reviews find, and how long both take.

python -m benchmarks.coach hints GAME --games 100
python -m benchmarks.coach reviews GAME --games 2 --players 4
python -m benchmarks.coach waits GAME
"""

import argparse
import math
import random
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import psutil

import starhall
from starhall.bots.search.beam import Beam
from starhall.bots.search.judge import BY_HAND
from starhall.cli.console import note
from starhall.coach.hints import WIDTH
from starhall.coach.past import Past, play_on
from starhall.coach.ranking import Ranking
from starhall.coach.review import Reviewer
from starhall.lab.rates import Rate
from starhall.records.players import Player
from tests.table.serving import spawned

FIRST_SEED = 7_000_000
BLUNDER = 0.05
"""A planted step looks so much worse than the best, by the hand-made evaluation."""
PLANTED = 5
OPEN = 0.1
"""A blunder counts where the chart gives its player at least this, and as much to losing."""


def hints(game, games, worlds, work, rival):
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
            best = Ranking(seen.sample(decisions), decisions, WIDTH, work).best(worlds)[0]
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


def played(game, seed, level, rival, blunders=0):
    """A game in which a bot plays the first seat as a person, and the moments of its blunders."""
    match, rng = starhall.Match(game, seed), random.Random(seed)
    match.players[1:] = [Player(name=each.name, bot=rival) for each in match.players[1:]]
    bots = [starhall.bot(each.bot or level, seed=seed) for each in match.players]
    planted, last_turn = [], None
    while not match.state.is_over:
        seen = match.state.seen_by(match.state.current_seat)
        is_due = seen.seat == 0 and len(planted) < blunders and match.state.turns != last_turn
        if is_due and rng.random() < 0.25 and (actions := blunder(seen, rng)):
            planted.append(len(match.moves) - 1)
            last_turn = match.state.turns
            for action in actions:
                if action in match.state.legal and match.state.current_seat == 0:
                    match.play(action)
        else:
            match.play(bots[seen.seat].choose(seen))
    return match, planted


def blunder(seen, rng):
    """A bad step, if there is one. The coach's own judge has no say in it."""
    world = seen.sample(0)
    if world.decision().is_partial():
        return None
    beam, stops = Beam(world, BY_HAND, 0, 16), {}
    for stop in beam.steps():
        stops.setdefault(stop.actions[0], stop)
    step, line = beam.steps()[0].worth, beam.lines(1, 1)[0].worth
    bad = [
        stop.actions
        for stop in stops.values()
        if stop.worth < (step if stop.state.legal else line) - BLUNDER
    ]
    return rng.choice(bad) if bad else None


def reviews(game, games, level, rival, blunders):
    """Review games as the table does. Turns without a blunder show how good play is blamed."""
    count, charts, wholes = Counter(), [], []
    for number in range(games):
        match, planted = played(game, FIRST_SEED + number, level, rival, blunders)
        began, reviewer = time.process_time(), Reviewer(match)
        reviewer.work(0)
        charts.append(time.process_time() - began)
        reviewer.work(math.inf)
        review = reviewer.told(0)
        wholes.append(time.process_time() - began)
        turns = turns_of(match)
        blamed = [turns[each.moment] for each in review.mistakes if each.seat == 0]
        telling = [turns[at] for at in planted if OPEN <= review.chances[at][0] <= 1 - OPEN]
        own, *bots = review.seats
        count.update(
            planted=len(telling),
            found=sum(turn in blamed for turn in telling),
            others=sum(turn not in {turns[at] for at in planted} for turn in blamed),
            decisions=own.decisions,
            judged=own.judged,
            bots=sum(each.decisions for each in bots),
            bots_judged=sum(each.judged for each in bots),
        )
    print(
        f"{game.name}, {game.num_seats} seats, {games} games: the chart in {max(charts):.2f} and "
        f"the review in {max(wholes):.1f} CPU seconds at most. Judged {count['judged']} of the "
        f"person's {count['decisions']} decisions, and {count['bots_judged']} of the bots' "
        f"{count['bots']}. Found {count['found']} of {count['planted']} blunders, and blamed "
        f"{level} {count['others']} times besides."
    )


def turns_of(match):
    """By moment, the turn in which the next move is made."""
    return [state.turns for state in Past(match).moments]


def waits(game, level, rival):
    """Time a fresh server from outside: by the clock, and by the CPU of all its processes."""
    match = played(game, FIRST_SEED, level, rival)[0]
    own = [each.moves[0] for each in Past(match).stretches() if each.seat == 0]
    halfway = play_on(match, own[len(own) // 2] - 1).to_record()
    with tempfile.TemporaryDirectory() as folder, spawned(Path(folder) / "tables") as server:
        before = 0.0
        while (now := cpu_of(server)) > before + 0.05:
            before = now
            time.sleep(1)
        print(f"start, until the server rests: {now:.2f} seconds of CPU")
        for title in ("first hint", "the same at another table", "and at a third"):
            player = server.upload(halfway)
            with timed(server, title):
                player.do("POST", "/hint", {"position": player.state()["position"]})
        player = server.upload(match.to_record())
        with timed(server, "whole review"):
            with timed(server, "chart"):
                server.get(f"/tables/{player.table}/review").raise_for_status()
            while not player.do("POST", "/review")["review"]:
                time.sleep(0.3)


def cpu_of(server):
    parent = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in [parent, *parent.children(recursive=True)])


@contextmanager
def timed(server, title):
    began, cpu = time.monotonic(), cpu_of(server)
    yield
    print(f"{title}: {time.monotonic() - began:.2f} seconds, {cpu_of(server) - cpu:.2f} of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("what", choices=["hints", "reviews", "waits"])
    parser.add_argument("game", choices=starhall.game_names())
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--players", type=int, help="not for hints")
    parser.add_argument("--mode", help="not for hints")
    parser.add_argument("--worlds", type=int, default=4, help="for hints; the table allows 128")
    parser.add_argument("--work", type=float, default=1.0, help="for hints, in seconds")
    parser.add_argument("--person", default="hard:200", help="the bot that plays the person's seat")
    parser.add_argument("--rival", default="normal:200")
    parser.add_argument("--blunders", type=int, default=PLANTED, help="the most in a game")
    given = parser.parse_args()
    if given.what == "hints":
        game = starhall.load(given.game, players=2)
        hints(game, given.games, given.worlds, given.work, given.rival)
        return
    options = {name: value for name in ("players", "mode") if (value := getattr(given, name))}
    game = starhall.load(given.game, **options)
    if given.what == "reviews":
        reviews(game, given.games, given.person, given.rival, given.blunders)
    else:
        waits(game, given.person, given.rival)


if __name__ == "__main__":
    main()

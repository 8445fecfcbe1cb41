"""Counts the clicks that a game takes: `python -m tests.games.cosmos.clicks`.

Each seat's run of actions costs the fewest clicks that play it in order. Confirming a warning is a
click. The games are those of the easy bot, since it plays as a person might.
"""

from heapq import heappop, heappush
from itertools import groupby

import starhall
from starhall.draw.board import board_for
from starhall.draw.draft import STAGED


def decisions(seed, **options):
    """What the acting seat sees and does, at each decision."""
    state, bot = (
        starhall.load("cosmos", pack="house@1", **options).new_state(seed),
        starhall.bot("easy", seed, 20),
    )
    while not state.is_over:
        seen = state.clone().seen_by(state.current_seat)
        action = bot.choose(seen)
        yield state.game, seen, state.action_name(action)
        state.apply(action)


def fewest_clicks(run):
    games, seens, actions = zip(*run, strict=True)
    board, names = board_for(games[0]), [""] * games[0].num_seats
    queue, met = [(0, 0, ())], set()
    while queue:
        clicks, at, selection = heappop(queue)
        if at == len(actions):
            return clicks
        if (at, selection) in met:
            continue
        met.add((at, selection))
        for control in board.prompt(seens[at], names, selection).controls():
            staged = [word.removeprefix(STAGED) for word in control.select if STAGED in word]
            wanted = (*control.actions, *staged)
            if wanted == actions[at : at + len(wanted)]:
                cost = clicks + 1 + bool(control.warning)
                heappush(queue, (cost, at + len(control.actions), control.select))
    raise AssertionError(f"No clicks play {actions}.")


def clicks_a_turn(seed, **options):
    every = list(decisions(seed, **options))
    runs = (list(run) for _seat, run in groupby(every, lambda each: each[1].seat))
    return sum(map(fewest_clicks, runs)) / sum(action == "end" for *_, action in every)


if __name__ == "__main__":
    for seed in range(3):
        print(f"seed {seed}: {clicks_a_turn(seed, players=4):.2f} clicks a turn")

"""Holds the forecast against easy bots' games: `python -m tests.games.save_a_world.calibration`."""

import sys
from collections import Counter
from statistics import fmean

import starhall
from starhall.games.save_a_world.ai import odds
from starhall.games.save_a_world.rules.names import PROJECTS
from starhall.games.save_a_world.view import outlook


def main(games):
    """For two to four players: the mean chances over each game, and how often each came true."""
    said = {"The bots' forecast": [], "The board's forecast": []}
    pivotal = Counter()
    for seed in range(1000, 1000 + games):
        state = starhall.load("how-to-save-a-world", players=2 + seed % 3).new_state(seed)
        bot, raw, shown = starhall.bot("easy", seed=seed), [], []
        while not state.is_over:
            if found := outlook(state)["odds"]:
                raw.append(odds.forecast(state).odds)
                shown.append(list(found["forecast"].values()))
            state.apply(bot.choose(state.seen_by(state.current_seat)))
        pivotal[state.seen_by(None).view["pivotal"]] += 1
        for means, rows in zip(said.values(), (raw, shown), strict=True):
            means.append([fmean(column) for column in zip(*rows, strict=True)])
    said["Pivotal"] = [[pivotal[project] / games for project in PROJECTS]]
    for name, rows in said.items():
        columns = zip(PROJECTS, zip(*rows, strict=True), strict=True)
        print(f"{name}:", ", ".join(f"{project} {fmean(each):.0%}" for project, each in columns))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 90)

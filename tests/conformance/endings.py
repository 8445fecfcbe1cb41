"""Keeps a finished record of each way a game can end: `python -m tests.conformance.endings GAME`.

It writes only those that are missing, since a released record must open for good.
"""

import gzip
import json
import sys
from itertools import count, cycle
from pathlib import Path

import starhall
from starhall.engine.definition import definition
from tests.conformance.players import STYLES, player

MOST_GAMES = 3000


def record_path(name, ending):
    """A game from another package keeps its records beside its pack."""
    folder = definition(name).house.parent
    if folder.is_relative_to(starhall.__path__[0]):
        folder = Path(__file__).parents[1] / "games" / folder.name
    return folder / "records" / f"{ending}.json.gz"


def _chooser(style, seed):
    if style in STYLES:
        return player(style, seed)
    bot = starhall.bot(style, seed=seed)
    return lambda state: bot.choose(state.seen_by(state.current_seat))


def write_missing(name):
    missing = {e for e in definition(name).endings if not record_path(name, e).exists()}
    setups, styles = (
        cycle(starhall.setups(name)),
        cycle(["easy", "normal:20", *STYLES, "easy", "easy"]),
    )
    for seed in count():
        if not missing or seed == MOST_GAMES:
            return missing
        game, style = starhall.load(name, **next(setups)), next(styles)
        state, choose, actions = game.new_state(seed), _chooser(style, seed), []
        while not state.is_over:
            actions.append(choose(state))
            state.apply(actions[-1])
        if state.ending in missing:
            missing.remove(state.ending)
            match = starhall.Match(game, seed)
            for action in actions:
                match.play(action)
            path = record_path(name, state.ending)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(gzip.compress(json.dumps(match.to_record()).encode(), mtime=0))


if __name__ == "__main__":
    left = write_missing(sys.argv[1])
    sys.exit(f"No game ended in: {', '.join(sorted(left))}" if left else 0)

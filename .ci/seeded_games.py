"""Prints a digest of seeded play in every setup of every game.

The compiled and the uncompiled engine must print the same lines.
"""

import hashlib
import json
import random

import starhall
from starhall.bots import bot_names
from starhall.engine.game import Game

GAMES_A_SETUP = 3
BOT_EVERY = 25
"""Bots take only some of the decisions, all through a game: they are slow uncompiled."""
ITERATIONS = 20


def digest(game: Game, seed: int) -> str:
    """A hash of a whole game's record: every action, outcome, event and snapshot."""
    match, chooser = starhall.Match(game, seed), random.Random(seed)
    bots = [starhall.bot(name, seed, ITERATIONS) for name in bot_names()]
    while not match.state.is_over:
        if len(match.moves) % BOT_EVERY:
            match.play(chooser.choice(match.state.legal_actions()))
        else:
            match.play(chooser.choice(bots).choose(match.state.seen_by(match.state.current_seat)))
    return hashlib.sha256(json.dumps(match.to_record()).encode()).hexdigest()[:16]


if __name__ == "__main__":
    for name in starhall.game_names():
        for options in starhall.setups(name):
            game = starhall.load(name, **options)
            print(name, options, *(digest(game, seed) for seed in range(GAMES_A_SETUP)))

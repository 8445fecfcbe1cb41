"""Players that push a game into its corners, and the setups that the suite runs on."""

import random

import pytest

import starhall
from starhall.bots import stubborn
from starhall.bots.stubborn import verb
from starhall.engine.definition import definition

PASSING = {"pass", "done", "decline", "skip", "stop", "continue", "finish", "end-turn", "confirm"}
PASSING |= {"end"}
SPENDING = {"spend", "use", "pay", "buy", "retire", "discard", "trash", "activate", "shield"}
SPENDING |= {"trade"}

GAMES = starhall.game_names()
TYPED = [name for name in GAMES if definition(name).events]
"""The games that declare the types of their views and events."""
SETUPS = [
    pytest.param(name, options, id="-".join([name, *map(str, options.values())]))
    for name in GAMES
    for options in starhall.setups(name)
]


def several(name):
    """The game for three if it seats them, so that a seat has more than one rival."""
    counts = starhall.load(name).setup.mode.players
    return starhall.load(name, players=3 if 3 in counts else max(counts))


def _preferring(verbs, wanted):
    def make(rng):
        def choose(state):
            legal = state.legal_actions()
            return rng.choice([a for a in legal if (verb(state, a) in verbs) == wanted] or legal)

        return choose

    return make


STYLES = {
    "random": stubborn.STYLES["random"],
    "never-passes": _preferring(PASSING, False),
    "always-passes": _preferring(PASSING, True),
    "hoards": _preferring(SPENDING, False),
    **stubborn.STYLES,
}


def player(style, seed):
    """A function from a state to an action."""
    return STYLES[style](random.Random(seed))


def play_match(game, seed, style="random"):
    """Yields a match at every decision, and plays on."""
    match, choose = starhall.Match(game, seed), player(style, seed)
    while not match.state.is_over:
        yield match
        match.play(choose(match.state))


def finished_match(game, seed, style="random"):
    *_, match = play_match(game, seed, style)
    return match


def positions(game, seed, count, style="random"):
    """Clones at the first decisions, and at `count` more spread over one game."""
    state, choose, seen = game.new_state(seed), player(style, seed), []
    while not state.is_over:
        seen.append(state.clone())
        state.apply(choose(state))
    return seen[:2] + random.Random(seed).sample(seen, min(count, len(seen)))

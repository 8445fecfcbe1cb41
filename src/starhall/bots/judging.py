"""Finds the best judge of a game's positions."""

from starhall.bots.search.judge import Judge
from starhall.engine.game import Game


def judge_for(game: Game) -> Judge:
    """The best judge that there is for this game and pack."""
    return Judge()

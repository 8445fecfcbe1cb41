"""Random play inside compiled code."""

from starhall.engine.chance import Chance
from starhall.engine.state import State


def play_out(state: State, chooser: Chance) -> int:
    """Play to the end at random. Returns the number of decisions."""
    decisions = 0
    while state.legal:
        state.advance(state.legal[chooser.below(len(state.legal))])
        decisions += 1
    return decisions

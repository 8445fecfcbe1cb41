"""Short games of Cosmic Run whose dice and decisions are known."""

from functools import cache

import starhall
from starhall.coach.review import Reviewer
from tests.games.cosmic_run.scene import roll

BLUNDER = "assign yellow planet-6"
"""As the first action, it ends the rolling and strands five dice."""


@cache
def _without_cheap_rerolls():
    """They are most of a search's work."""
    setup = starhall.load("cosmic-run", players=2, pack="house@1").setup
    tech = setup.pack["tech"] | {"prices": [5] * 5}
    return setup.definition.build(setup.options, setup.pack | {"tech": tech})


def opening(whites, yellow, seed=1):
    """A match for two in which the first roll is this one."""
    game = _without_cheap_rerolls()
    drawn = [outcome.name for outcome in starhall.Match(game, seed).moves[0].outcomes]
    return starhall.Match(game, seed, chance=drawn[:-6] + roll(whites, yellow))


def blundered():
    """The first player throws five 5s away, at moment 0."""
    match = opening("55555", 1)
    match.play(BLUNDER)
    match.play("finish")
    return match


def reviewed(match, **effort):
    reviewer = Reviewer(match, **{"seconds": float("inf"), "worlds": 1, "hint_seconds": 0} | effort)
    reviewer.work(float("inf"))
    return reviewer.told(None)

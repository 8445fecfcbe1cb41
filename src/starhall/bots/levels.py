"""The built-in levels."""

import contextlib
import gc
from collections.abc import Iterator

from starhall.bots.base import Bot
from starhall.bots.judging import judge_for
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.bots.search.planner import Planner
from starhall.bots.search.rounds import search_round
from starhall.bots.search.tree import Search
from starhall.engine.perspective import Perspective
from starhall.engine.state import State

NORMAL_ITERATIONS = 1000
HARD_ITERATIONS = 1500
SEED_BITS = 60


class RandomBot(Bot):
    """Takes any legal action."""

    rank = 0

    def decide(self, seen: Perspective) -> int:
        """Each action is equally likely."""
        return self.random.choice(seen.legal_actions())


class EasyBot(Bot):
    """Takes the action that looks best at once."""

    rank = 1

    def decide(self, seen: Perspective) -> int:
        """Greedy on the game's evaluation, averaged over chance."""
        seed = self.random.getrandbits(SEED_BITS)
        return Search(seen.sample(seed), 1, seed).run(0, self.seconds)


class NormalBot(Bot):
    """Thinks its turn through."""

    rank = 2

    def decide(self, seen: Perspective) -> int:
        """Information-set search on the same evaluation as `easy`."""
        return self._search(seen, BY_HAND, self.iterations or NORMAL_ITERATIONS)

    def _search(self, seen: Perspective, judge: Judge, iterations: int) -> int:
        seed = self.random.getrandbits(SEED_BITS)
        return best_action(seen.sample(seed), seed, judge, iterations, self.seconds)


class HardBot(NormalBot):
    """Judges positions by what it learned in games against itself."""

    rank = 3

    def decide(self, seen: Perspective) -> int:
        """The search of `normal` over the value network, where there is one for the pack."""
        return self._search(seen, judge_for(seen.game), self.iterations or HARD_ITERATIONS)


def best_action(
    world: State, seed: int, judge: Judge, iterations: int, seconds: float | None = None
) -> int:
    """The choice of the search that suits this game, for the seat that is to act."""
    if world.game.long_rounds:
        return search_round(world, iterations, seconds, judge)
    if world.game.long_turns:
        return Planner(world, seed, judge).run(iterations, seconds)
    with _collector_paused():
        return Search(world, world.game.horizon, seed, judge).run(iterations, seconds)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """A growing tree holds no garbage, yet the collector would take a sixth of the time on it."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()

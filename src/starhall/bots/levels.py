"""The built-in levels."""

from collections.abc import Callable
from itertools import pairwise

from starhall.bots.base import Bot
from starhall.bots.collector import collector_paused
from starhall.bots.judging import judge_for
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.bots.search.race import best_lines
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective

NORMAL_ITERATIONS = 1000
HARD_ITERATIONS = 1500
SEED_BITS = 60

Plan = tuple[tuple[int, int], ...]
"""The key of each position to come, with the action to take there."""


class RandomBot(Bot):
    """Takes any legal action."""

    rank = 0

    def decide(self, seen: Perspective) -> int:
        """Each action is equally likely."""
        return self.random.choice(seen.legal_actions())


class Searcher(Bot):
    """Searches once for a whole line, and follows it while the game goes as it foresaw."""

    plan: Plan = ()

    def _search(self, seen: Perspective, judge: Callable[[Game], Judge], iterations: int) -> int:
        seed = self.random.getrandbits(SEED_BITS)
        world = seen.sample(seed)
        key = world.key()
        for at, (foreseen, action) in enumerate(self.plan):
            if foreseen == key and action in world.legal:
                self.plan = self.plan[at + 1 :]
                return action
        with collector_paused():
            line = best_lines(world, judge(seen.game), seed, iterations, self.seconds)[0]
        plan = []
        for taken, action in pairwise(line.actions):
            world.advance(taken)
            plan.append((world.key(), action))
        self.plan = tuple(plan)
        return line.actions[0]


class EasyBot(Searcher):
    """Takes the step that looks best at once."""

    rank = 1

    def decide(self, seen: Perspective) -> int:
        """Greedy on the game's evaluation, averaged over chance."""
        return self._search(seen, lambda _: BY_HAND, 1)


class NormalBot(Searcher):
    """Thinks its turn through."""

    rank = 2

    def decide(self, seen: Perspective) -> int:
        """A wider search on the same evaluation as `easy`."""
        return self._search(seen, lambda _: BY_HAND, self.iterations or NORMAL_ITERATIONS)


class HardBot(Searcher):
    """Judges positions by what it learned in games against itself."""

    rank = 3

    def decide(self, seen: Perspective) -> int:
        """The search of `normal` over the value network, where the game has one."""
        return self._search(seen, judge_for, self.iterations or HARD_ITERATIONS)

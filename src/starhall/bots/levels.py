"""The built-in levels."""

from collections import deque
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


class RandomBot(Bot):
    """Takes any legal action."""

    rank = 0

    def decide(self, seen: Perspective) -> int:
        """Each action is equally likely."""
        return self.random.choice(seen.legal_actions())


class _Searcher(Bot):
    """Searches once for a whole line, and follows it while the game goes as it foresaw."""

    def __init__(
        self, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
    ) -> None:
        super().__init__(seed, iterations, seconds)
        self._plan: deque[tuple[int, int]] = deque()
        """The key of each position to come, with the action to take there."""

    def _search(self, seen: Perspective, judge: Callable[[Game], Judge], iterations: int) -> int:
        seed = self.random.getrandbits(SEED_BITS)
        world = seen.sample(seed)
        key = world.key()
        while self._plan:
            foreseen, action = self._plan.popleft()
            if foreseen == key and action in world.legal:
                return action
        with collector_paused():
            line = best_lines(world, judge(seen.game), seed, iterations, self.seconds)[0]
        for taken, action in pairwise(line.actions):
            world.advance(taken)
            self._plan.append((world.key(), action))
        return line.actions[0]


class EasyBot(_Searcher):
    """Takes the step that looks best at once."""

    rank = 1

    def decide(self, seen: Perspective) -> int:
        """Greedy on the game's evaluation, averaged over chance."""
        return self._search(seen, lambda _: BY_HAND, 1)


class NormalBot(_Searcher):
    """Thinks its turn through."""

    rank = 2

    def decide(self, seen: Perspective) -> int:
        """A wider search on the same evaluation as `easy`."""
        return self._search(seen, lambda _: BY_HAND, self.iterations or NORMAL_ITERATIONS)


class HardBot(_Searcher):
    """Judges positions by what it learned in games against itself."""

    rank = 3

    def decide(self, seen: Perspective) -> int:
        """The search of `normal` over the value network, where the game has one."""
        return self._search(seen, judge_for, self.iterations or HARD_ITERATIONS)

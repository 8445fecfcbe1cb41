"""The built-in levels."""

from starhall.bots.base import Bot
from starhall.bots.search.planner import Planner
from starhall.bots.search.rounds import search_round
from starhall.bots.search.tree import Search
from starhall.engine.perspective import Perspective

NORMAL_ITERATIONS = 1000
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
        seed = self.random.getrandbits(SEED_BITS)
        world, game = seen.sample(seed), seen.game
        if game.long_rounds:
            return search_round(world, self.iterations or NORMAL_ITERATIONS, self.seconds)
        search = Planner(world, seed) if game.long_turns else Search(world, game.horizon, seed)
        return search.run(self.iterations or NORMAL_ITERATIONS, self.seconds)

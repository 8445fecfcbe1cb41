"""The built-in levels."""

from starhall.bots.base import Bot
from starhall.engine.perspective import Perspective


class RandomBot(Bot):
    """Takes any legal action."""

    rank = 0

    def decide(self, seen: Perspective) -> int:
        """Each action is equally likely."""
        return self.random.choice(seen.legal_actions())

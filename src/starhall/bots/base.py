"""What every bot is."""

import random
from abc import ABC, abstractmethod
from typing import ClassVar

from starhall.effects.by_hand import bots_answer
from starhall.engine.errors import IllegalAction, quote
from starhall.engine.perspective import Perspective


class Bot(ABC):
    """Chooses actions from a perspective alone. Subclasses define `decide`."""

    rank: ClassVar[int] = 100
    """Where the bot stands in lists: the lowest first."""

    def __init__(
        self, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
    ) -> None:
        self.random = random.Random(seed)
        self.iterations = iterations
        self.seconds = seconds

    def choose(self, seen: Perspective) -> int:
        """One of the seat's legal actions. A forced one is answered at once, and so is one about
        a card played by hand."""
        actions = seen.legal_actions()
        if not actions:
            raise IllegalAction("This seat has no decision to make now.")
        action = actions[0] if len(actions) == 1 else bots_answer(seen.game.actions, actions)
        if action is None:
            action = self.decide(seen)
        if action not in actions:
            name = type(self).__name__
            raise IllegalAction(f"{name} chose {quote(action)}, which is not a legal action's id.")
        return action

    @abstractmethod
    def decide(self, seen: Perspective) -> int:
        """Choose among two or more legal actions."""

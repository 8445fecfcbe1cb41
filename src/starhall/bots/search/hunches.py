"""Spares greedy play most of its work where a seat meets the same actions turn after turn."""

from typing import Final, final

CHEAP: Final = 3
"""An action that takes no more positions than this to judge is always tried."""
LEAST_TRIED: Final = 3
SHARE_TRIED: Final = 0.25
FADING: Final = 0.8
"""Each time that an action is passed over, its lag shrinks to this share, so its turn comes."""


@final
class Hunches:
    """How far each costly action of one seat lagged the best when it was last tried."""

    def __init__(self) -> None:
        self._lags: dict[int, float] = {}

    def worth_trying(self, actions: list[int]) -> list[int]:
        """The actions that are new or cheap, and the most promising of the others."""
        lags = self._lags
        known = sorted([(lags[action], action) for action in actions if action in lags])
        chosen = [action for action in actions if action not in lags]
        room = max(LEAST_TRIED, int(SHARE_TRIED * len(known)))
        for lag, action in known[room:]:
            lags[action] = FADING * lag
        return chosen + [action for _, action in known[:room]]

    def note(self, tried: list[tuple[int, float, int]]) -> None:
        """Take in each action that was tried, with its gain and the positions that it took."""
        best = max([gain for _, gain, _ in tried])
        for action, gain, positions in tried:
            if positions > CHEAP:
                self._lags[action] = best - gain
            elif action in self._lags:
                del self._lags[action]

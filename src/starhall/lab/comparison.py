"""How two packs differ, from pairs of games on the same seeds."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from starhall.engine.game import Game
from starhall.lab.rates import RISK, Z, strict_z
from starhall.lab.simulation import GameResult
from starhall.locale import ordinal

FEWEST_PAIRS = 30
"""Below this the intervals, which lean on the normal curve, are too rough to call a difference."""
LABELS = ("format", "game", "name", "version")


@dataclass(frozen=True)
class Difference:
    """One figure under both packs. `change` is the second less the first, with a 95% interval."""

    figure: str
    is_share: bool
    first: float
    second: float
    change: float
    low: float
    high: float
    is_clear: bool
    """Whether it is beyond chance, allowing for how many figures are compared."""

    def in_words(self) -> tuple[str, str, str, str]:
        """Both values, the change and its interval. A share's change is in points."""
        form, scale = (".1%", 100) if self.is_share else (".1f", 1)
        change, low, high = (f"{x * scale:+z.1f}" for x in (self.change, self.low, self.high))
        return f"{self.first:{form}}", f"{self.second:{form}}", change, f"{low} to {high}"


@dataclass(frozen=True)
class Change:
    """A value in which the packs differ. None where a pack lacks the key."""

    key: str
    first: Any
    second: Any


class Pairs:
    """Running sums of each figure's difference within a pair. They are exact fractions, so the
    order of the games cannot change them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._pairs = 0
        self._sums: dict[tuple[str, bool], list[Fraction]] = {}

    def add(self, first: GameResult, second: GameResult) -> None:
        """Count two games that had the same seed."""
        self._pairs += 1
        both = zip(self._figures(first), self._figures(second), strict=True)
        for (figure, is_share, before), (_, _, after) in both:
            sums = self._sums.setdefault((figure, is_share), [Fraction()] * 3)
            sums[0] += before
            sums[1] += after
            sums[2] += (after - before) ** 2

    def differences(self, share: float = 1) -> list[Difference]:
        """Each figure, with the interval of its mean difference. `share` is their part of the
        report's risk."""
        found, pairs, z = [], self._pairs, strict_z(len(self._sums), RISK * share)
        for (figure, is_share), (before, after, squares) in self._sums.items():
            change = (after - before) / pairs
            variance = (squares - pairs * change**2) / max(pairs - 1, 1)
            error = math.sqrt(variance / pairs)
            is_clear = pairs >= FEWEST_PAIRS and abs(change) > z * error
            means = float(before / pairs), float(after / pairs), float(change)
            interval = change - Z * error, change + Z * error
            found.append(Difference(figure, is_share, *means, *interval, is_clear))
        return found

    def _figures(self, result: GameResult) -> Iterator[tuple[str, bool, Fraction | int]]:
        game, seats = self._game, result.seats
        winners = sum(seat.won for seat in seats)
        if game.is_team:
            yield "Games won", True, int(winners > 0)
        else:
            wins = [Fraction(seat.won, max(winners, 1)) for seat in seats]
            for place, at in enumerate(result.turn_order, 1):
                yield f"Wins when {ordinal(place)} to play", True, wins[at]
            bots = sorted({seat.bot for seat in seats})
            for bot in bots if len(bots) > 1 else ():
                own = [win for win, seat in zip(wins, seats, strict=True) if seat.bot == bot]
                yield f"Wins of {bot}", True, sum(own)
            yield "Winning margin", False, result.margin
            yield "Lead changes", False, result.lead_changes
        yield "Turns", False, result.turns
        yield "Score", False, Fraction(sum(seat.score for seat in seats), len(seats))
        endings = endings_of(game)
        for ending in endings if len(endings) > 1 else ():
            yield f"Ending: {ending}", True, int(result.ending == ending)


def endings_of(game: Game) -> tuple[str, ...]:
    """The endings that the game's mode has."""
    return game.setup.mode.endings or game.setup.definition.endings


def changes(first: Mapping[str, Any], second: Mapping[str, Any], key: str = "") -> Iterator[Change]:
    """Every value that differs between two packs, apart from their labels and sources."""
    for name in {**first, **second}:
        before, after = first.get(name), second.get(name)
        if name == "source" or (not key and name in LABELS) or before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            yield from changes(before, after, f"{key}{name}.")
        else:
            yield Change(key + name, before, after)

"""What the experiment's games show of each component."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from starhall.lab.experiment.estimates import SLIGHT, Estimate, residuals
from starhall.lab.experiment.offers import Key
from starhall.lab.experiment.tossing import DEALT, Like, Tossed
from starhall.lab.rates import Z

FEWEST_AN_ARM = 3
"""Of heads and of tails each, for an estimate."""
FEWEST_TO_FIT = 40
"""With fewer trials, the signs would be fitted to noise."""
TESTS = 2
"""A gap is tested in points, and in the blend."""
SLOPE = 0.4
"""In a close game, a lead that is one deviation larger wins about so much more often."""


class Measures(NamedTuple):
    """An effect on the share of wins and on the final lead. `blend` is their mean on the scale of
    wins: points show a small effect sooner, and wins are not swayed by a few wild games."""

    wins: Estimate
    points: Estimate
    blend: Estimate


@dataclass(frozen=True)
class Measured:
    """One component. `gap` is its effect less that of its like, if it has any."""

    like: Like
    trials: int
    effect: Measures
    gap: Measures | None
    is_clear: bool
    """Whether the gap is beyond chance."""

    @property
    def surprise(self) -> float:
        """The gap, in the errors of a normal curve."""
        return Z * _excess(self.gap, Z) if self.gap else 0.0


class _Row(NamedTuple):
    game: int
    heads: bool
    values: tuple[float, float, float]


def measure(games: Sequence[Tossed], z: float) -> dict[Key, Measured]:
    """Each component that had trials enough. A gap is clear if it is beyond `z` errors."""
    rows = _rows(games)
    found: dict[Key, Measured] = {}
    likes: defaultdict[tuple[str, Like], dict[Key, list[_Row]]] = defaultdict(dict)
    for key, ways in rows.items():
        like = max(ways, key=lambda way: (way.verb != DEALT, len(ways[way])))
        likes[key.section, like][key] = ways[like]
    for (_, like), members in likes.items():
        found |= _among(like, members, z)
    return found


def _rows(games: Sequence[Tossed]) -> dict[Key, dict[Like, list[_Row]]]:
    """Each trial's result, less what the signs foretold."""
    trials = [(game, trial) for game in games for trial in game.trials]
    if not trials:
        return {}
    columns = list(zip(*(trial.signs for _, trial in trials), strict=True))
    columns = columns if len(trials) >= FEWEST_TO_FIT else []
    wins = residuals([game.wins[trial.seat] for game, trial in trials], columns)
    points = residuals([game.leads[trial.seat] for game, trial in trials], columns)
    deviation = statistics.pstdev([lead for game in games for lead in game.leads]) or math.inf
    rows: defaultdict[Key, dict[Like, list[_Row]]] = defaultdict(dict)
    for (game, trial), win, lead in zip(trials, wins, points, strict=True):
        values = win, lead, (win + SLOPE * lead / deviation) / 2
        rows[trial.key].setdefault(trial.like, []).append(_Row(game.number, trial.heads, values))
    return rows


def _among(like: Like, members: Mapping[Key, list[_Row]], z: float) -> dict[Key, Measured]:
    columns = zip(*(row.values for rows in members.values() for row in rows), strict=True)
    variances = [_variance(column) for column in columns]
    effects = dict(_effects(like, members, variances))
    trials = {key: len(members[key]) for key in effects}
    if len(effects) < 2:
        alone = {} if like.verb == DEALT else effects
        return {key: Measured(like, trials[key], each, None, False) for key, each in alone.items()}
    # A suspect gets more trials, and must not become the yardstick by them.
    most = statistics.median(trials.values())
    weights = {key: min(count, most) for key, count in trials.items()}
    # One gross card would make all the others look weak, so each that is found stands aside.
    while True:
        gaps = _gaps(effects, weights)
        excess = {key: _excess(gap, z) for key, gap in gaps.items()}
        worst = max(weights, key=excess.__getitem__)
        if excess[worst] <= 1 or len(weights) <= max(len(effects) / 2, 2):
            break
        del weights[worst]
    return {
        key: Measured(
            like, trials[key], gap if like.verb == DEALT else effects[key], gap, excess[key] > 1
        )
        for key, gap in gaps.items()
    }


def _effects(
    like: Like, members: Mapping[Key, list[_Row]], variances: list[float]
) -> Iterator[tuple[Key, Measures]]:
    """Heads less tails. A deal has no tails: the other deals from its pile stand for them."""
    arms = [(1, True)] if like.verb == DEALT else [(1, True), (-1, False)]
    for key, rows in members.items():
        counts = Counter(row.heads for row in rows)
        if all(counts[heads] >= FEWEST_AN_ARM for _, heads in arms):
            each = (
                Estimate.total(
                    (sign, Estimate.mean(_column(rows, heads, at), variance))
                    for sign, heads in arms
                )
                for at, variance in enumerate(variances)
            )
            yield key, Measures(*each)


def _column(rows: list[_Row], heads: bool, at: int) -> list[tuple[int, float]]:
    return [(row.game, row.values[at]) for row in rows if row.heads == heads]


def _variance(values: Sequence[float]) -> float:
    mean = math.fsum(values) / len(values)
    return math.fsum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1)


def _gaps(effects: Mapping[Key, Measures], weights: Mapping[Key, float]) -> dict[Key, Measures]:
    """Each effect less the weighted mean of the others."""
    sums = [
        Estimate.total((weight, effects[key][at]) for key, weight in weights.items())
        for at in range(len(Measures._fields))
    ]
    whole = sum(weights.values())
    return {
        key: Measures(
            *(
                _gap(mine, weights.get(key, 0), everyone, whole)
                for mine, everyone in zip(own, sums, strict=True)
            )
        )
        for key, own in effects.items()
    }


def _gap(own: Estimate, weight: float, everyone: Estimate, whole: float) -> Estimate:
    """It takes its own part out of the weighted sum of all, which saves a sum for each."""
    others = whole - weight
    gap = Estimate.total([(whole / others, own), (-1 / others, everyone)])
    usual = own.usual + max(everyone.usual - weight**2 * own.usual, 0) / others**2
    return replace(gap, usual=usual, freedom=own.freedom)


def _excess(gap: Measures, z: float) -> float:
    """How many times its margin the plainer of the two tested measures is."""
    pairs = [(abs(each.value), each.margin(z)) for each in (gap.points, gap.blend)]
    return max(value / margin if margin > SLIGHT else 0.0 for value, margin in pairs)

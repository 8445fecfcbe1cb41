"""What a run was too small to see, and how many games each question needs."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator

from starhall.lab.findings import SEAT_TILT, game_z
from starhall.lab.rates import FOUR_IN_FIVE, Z
from starhall.lab.summary import Effects, Limit, Summary
from starhall.locale import capital

CLOSE = 0.05
"""How closely a designer wants to know a rate."""
MOST_SUSPECTS = 5
GAP = 0.10
"""The gap between a card and its like that a designer wants to see."""
KEY = (
    '"This run sees" is the smallest edge, or gap between a component and its like, that so many '
    "games name four times in five. For a share of wins, it is half the width of the interval. "
    "A component's points count towards its gap, so they can carry a verdict where its wins "
    'differ by less. "Takes about" is the flag that sees a difference of the size under "To see".'
)


def limits(summary: Summary, share: float = 1) -> list[Limit]:
    """One for each kind of question. `share` is this pack's part of the report's risk."""
    found = []
    if summary.team_wins:
        found.append(_rate("The share of games won", 0.5, summary.games, Z, CLOSE))
    else:
        z, fair = game_z(summary, share) + FOUR_IN_FIVE, 1 / len(summary.seats)
        found.append(_rate("A seat's edge", fair, summary.games, z, SEAT_TILT))
    if summary.plans:
        rarest = summary.plans[-1]
        size = Z * math.sqrt(0.25 / rarest.seats)
        found.append(_limit("The wins of the rarest plan", size, CLOSE, summary.games, "--games"))
    return [*found, *(_effects(summary.effects) if summary.effects else ())]


def suspects(summary: Summary) -> dict[str, str]:
    """The names of the few components that came nearest to a verdict, by `SECTION.ID`."""
    found = []
    for section, items in summary.effects.items.items() if summary.effects else ():
        for key, item in items.items():
            gap = item.points_gap
            if gap and not item.verdict and not gap.low <= 0 <= gap.high and gap.high > gap.low:
                name = f"{capital(item.name)} ({'stronger' if gap.change > 0 else 'weaker'})"
                found.append((-abs(gap.change) / (gap.high - gap.low), f"{section}.{key}", name))
    return {key: name for _, key, name in sorted(found)[:MOST_SUSPECTS]}


def _rate(question: str, near: float, games: int, z: float, sought: float) -> Limit:
    return _limit(question, z * math.sqrt(near * (1 - near) / games), sought, games, "--games")


def _effects(effects: Effects) -> Iterator[Limit]:
    """For the middle component of each kind, or for each of a few that were asked for."""
    sizes: defaultdict[str, list[float]] = defaultdict(list)
    for section, items in effects.items.items():
        for item in items.values():
            if item.smallest_gap:
                subject = item.name if effects.only and len(items) < 5 else capital(section)
                sizes[f"{subject}, {item.verb}"].append(item.smallest_gap)
    for question, each in sizes.items():
        yield _limit(question, statistics.median(each), GAP, effects.games, "--experiment")


def _limit(question: str, size: float, sought: float, games: int, flag: str) -> Limit:
    """Four times the games halve an error. The count is rounded up to two digits."""
    needed = max(games * (size / sought) ** 2, 1)
    step = 10 ** max(math.floor(math.log10(needed)) - 1, 0)
    return Limit(question, min(size, 1.0), sought, math.ceil(needed / step) * step, flag)

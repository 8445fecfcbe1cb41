"""Where the spaces of a track lie, in percent of its lane, for a track of any length."""

import math
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise

Point = tuple[float, float]

BOTTOM = 92.0
SAMPLES = 240
LANE_ASPECT = 0.52
"""A winding lane's width over its height, so that its spaces come out evenly spread."""
SPACES_PER_BEND = 4


@cache
def course(steps: int, winding: bool) -> tuple[Point, ...]:
    """A smooth line from the start of a track up to its planet."""
    bends = max(round(steps / SPACES_PER_BEND), 1) if winding else 2
    sway = 33.0 if winding else 7.0
    whole = bends * math.pi
    angles = (whole * sample / SAMPLES for sample in range(SAMPLES + 1))
    # A winding line climbs fastest in its bends, which keeps them round and their spaces apart.
    lag = 0.35 if winding else 0.0
    return tuple(
        (50 - sway * math.sin(a), BOTTOM * (1 - (a - lag * math.sin(2 * a)) / whole))
        for a in angles
    )


@cache
def spaces(steps: int, winding: bool) -> tuple[Point, ...]:
    """The centres of the spaces from which the planet is `steps`, `steps - 1`, ... 1 away."""
    line = course(steps, winding)
    legs = (math.hypot((b[0] - a[0]) * LANE_ASPECT, b[1] - a[1]) for a, b in pairwise(line))
    flown = [0.0, *accumulate(legs)]
    points = (line[bisect_left(flown, flown[-1] * step / steps)] for step in range(steps))
    return tuple((round(x, 1), round(y, 1)) for x, y in points)


@cache
def outline(steps: int, winding: bool) -> str:
    """The course as the points of an SVG polyline."""
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in course(steps, winding)[::3])

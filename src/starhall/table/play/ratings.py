"""How a game changes its players' ratings. docs/ratings.md explains the choices."""

import math
from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from starhall.engine.state import State
from starhall.table.storage.ratings import Rating
from starhall.table.storage.rows import Seat

TENFOLD = 400
"""Of two players whose ratings are certain, one who is so far ahead has ten times the odds."""
BETA = TENFOLD / math.log(10) / math.sqrt(2)
# The uncertainties keep the proportions of openskill's defaults.
NEWCOMER = Rating(1500.0, 2 * BETA)
MODEL = BradleyTerryFull(NEWCOMER.mu, NEWCOMER.sigma, BETA, tau=NEWCOMER.sigma / 100)

YARDSTICKS = {"easy": 1300, "normal": 1500, "hard": 1700}
"""The bots' ratings. They are defined, not measured, and no game changes them."""


def yardstick(level: str) -> Rating:
    """A bot's rating, about which there is no doubt."""
    return Rating(YARDSTICKS[level], 0.0)


def places(state: State, seats: Sequence[Seat], winners: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Those who forfeited come last, the first to do so lowest."""
    rest = [number for number, seat in enumerate(seats) if not seat.forfeit]
    tiers: list[list[int]] = []
    tier = [number for number in winners if number in rest]
    while rest:
        tiers.append(tier or state.foremost(rest))
        rest, tier = [number for number in rest if number not in tiers[-1]], []
    gone = sorted((seat.forfeit, number) for number, seat in enumerate(seats) if seat.forfeit)
    tiers += [[number] for _order, number in reversed(gone)]
    found: dict[int, int] = {}
    for tier in tiers:
        found |= dict.fromkeys(tier, len(found) + 1)
    return [found[number] for number in range(len(seats))]


def after_game(before: Sequence[Rating], order: Sequence[int]) -> list[Rating]:
    """The seats' ratings once they have finished in these places."""
    teams = [[MODEL.rating(each.mu, each.sigma)] for each in before]
    rated = MODEL.rate(teams, ranks=[float(place) for place in order])
    return [
        Rating(new.mu, new.sigma, old.games + 1) for old, [new] in zip(before, rated, strict=True)
    ]


def after_seat(
    before: Sequence[Rating], order: Sequence[int], seat: int, tested: Sequence[bool]
) -> Rating | None:
    """One seat's new rating, or None if it stays as it is.

    A rival that was not `tested` counts only if it came out ahead. So nothing is won from it, and
    no loss is escaped.
    """
    kept = [at for at, place in enumerate(order) if at == seat or tested[at] or place < order[seat]]
    if kept == [seat]:
        return None
    return after_game([before[at] for at in kept], [order[at] for at in kept])[kept.index(seat)]

"""Which components the bots pass over in plain games. That alone does not make one weak."""

import math
import statistics
from collections.abc import Iterable

from starhall.engine.tracking import Tracked
from starhall.lab.rates import DEAD_RISK
from starhall.lab.summary import Component, Section, Summary

RARELY_TAKEN = 0.10
OF_THE_USUAL = 0.25
"""Where nearly everything is taken, so much of the usual rate is rare too."""


def passed_over(
    sections: Iterable[Tracked], summary: Summary, share: float = 1
) -> dict[str, list[str]]:
    """By section, the ids that are taken too seldom for chance, the rarest first.
    `share` is this pack's part of the report's risk."""
    questions = sum(len(section.items) for section in summary.components.values())
    risk = DEAD_RISK * share / max(questions, 1)
    return {
        tracked.section: _rare(section, risk, tracked.needs_use)
        for tracked in sections
        if (section := summary.components.get(tracked.section))
    }


def games_served(item: Component, needs_use: bool) -> int:
    """The most games in which it can have done its job. A bot may buy a card and never play it."""
    if not needs_use or item.uses_a_take is None:
        return item.games_taken
    return min(item.games_taken, round(item.uses_a_take * item.times_a_game * item.games_offered))


def _rare(section: Section, risk: float, needs_use: bool) -> list[str]:
    offered = {key: item.games_offered for key, item in section.items.items()}
    served = {key: games_served(item, needs_use) for key, item in section.items.items()}
    rates = {key: served[key] / offered[key] for key in offered}
    usual = max(statistics.fmean(rates.values()), RARELY_TAKEN)
    seldom = max(RARELY_TAKEN, OF_THE_USUAL * usual)
    return [
        key
        for key in sorted(rates, key=lambda key: (rates[key], -offered[key]))
        if rates[key] < seldom
        and _chance_of_so_few(served[key], offered[key], min(usual, 0.5)) < risk
    ]


def _chance_of_so_few(few: int, games: int, usual: float) -> float:
    """The binomial tail, at the usual rate."""
    return math.fsum(
        math.exp(
            math.lgamma(games + 1)
            - math.lgamma(taken + 1)
            - math.lgamma(games - taken + 1)
            + taken * math.log(usual)
            + (games - taken) * math.log1p(-usual)
        )
        for taken in range(few + 1)
    )

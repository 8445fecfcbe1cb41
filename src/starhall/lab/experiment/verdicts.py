"""Turns the experiment's estimates into the summary's figures."""

from collections import defaultdict

from starhall.lab.experiment.design import Experiment
from starhall.lab.experiment.effects import Measured
from starhall.lab.experiment.estimates import Estimate
from starhall.lab.experiment.tossing import DEALT
from starhall.lab.rates import FOUR_IN_FIVE, Shift, Z
from starhall.lab.summary import Effect, Effects

LARGE = 0.05
"""A smaller gap, as a share of games won, is not named however sure it is."""
FEWEST_TRIALS = 12
"""For a verdict."""
WORTH_TAKING = 0.10
"""A component may yet pay, until a gain of this share of games is ruled out."""
ONE_SIDED = 1.645
"""The errors that rule it out with 95% confidence."""


def effects_of(experiment: Experiment) -> Effects:
    """The figures so far."""
    found, z = experiment.measured(), experiment.z
    pack = experiment.simulation.game.setup.components
    items: defaultdict[str, dict[str, Effect]] = defaultdict(dict)
    unmeasured: defaultdict[str, list[str]] = defaultdict(list)
    for key in experiment.asked:
        if key in found:
            name = getattr(getattr(pack, key.section)[key.id], "name", key.id)
            items[key.section][key.id] = _effect(name, found[key], z)
        else:
            unmeasured[key.section].append(key.id)
    design = experiment.design
    only = sorted(".".join(key) for key in design.only)
    return Effects(design.games, experiment.games, only, dict(items), dict(unmeasured))


def _effect(name: str, found: Measured, z: float) -> Effect:
    like, effect, gap = found.like, found.effect, found.gap
    return Effect(
        name=name,
        verb=like.verb,
        method="deal" if like.verb == DEALT else "turn" if like.recurs else "game",
        trials=found.trials,
        wins=_shift(effect.wins, 1.0),
        points=_shift(effect.points),
        wins_gap=_shift(gap.wins, 2.0) if gap else None,
        points_gap=_shift(gap.points) if gap else None,
        smallest_gap=gap.blend.margin(z) + gap.blend.margin(FOUR_IN_FIVE) if gap else None,
        verdict=_verdict(found),
        pays=_pays(found),
    )


def _shift(estimate: Estimate, most: float = float("inf")) -> Shift:
    value, margin = estimate.value, estimate.margin(Z)
    ends = (value, value - margin, value + margin)
    return Shift(*(min(max(each, -most), most) for each in ends))


def _pays(found: Measured) -> bool | None:
    """One that does as well as its like is not to blame if the bots prefer those."""
    effect, gap = found.effect, found.gap
    if found.trials < FEWEST_TRIALS:
        return None
    if any(each.value > each.margin(Z) for each in (effect.wins, effect.points)):
        return True
    if _verdict(found) == "weak":
        return False
    is_small = effect.blend.value + effect.blend.margin(ONE_SIDED) < WORTH_TAKING
    return False if is_small and (gap is None or gap.blend.value <= 0) else None


def _verdict(found: Measured) -> str | None:
    """A card that only does less harm than its like is not strong."""
    gap = found.gap
    if gap is None or not found.is_clear or found.trials < FEWEST_TRIALS:
        return None
    if abs(gap.blend.value) < LARGE or gap.wins.value * gap.points.value < 0:
        return None
    if gap.blend.value < 0:
        return "weak"
    return "strong" if found.effect.blend.value > 0 else None

"""What a search aims for: `--target FIGURE=VALUE`, where a figure is a key of the summary."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from starhall.engine.errors import SetupError, quote, unknown
from starhall.engine.game import Game
from starhall.lab.experiment.design import components_of
from starhall.lab.experiment.offers import Key
from starhall.lab.rates import Rate, Shift, Spread
from starhall.lab.summary import Component, Effect, Effects, Section, Standing, Summary
from starhall.lab.watching import tracked_in

SHARE_UNIT = 0.05
"""A share's miss is counted in fives of points, and any other in 5% of its target."""
LEAST_UNIT = 0.05
UNMEASURED = 20.0
"""The miss of a figure that no game gave, such as the win rate of a card that nobody took."""
FAIR = "fair"
EFFECTS = "effects"


@dataclass(frozen=True)
class Reading:
    """One figure of a summary, held against its target."""

    figure: str
    value: float
    interval: tuple[float, float] | None
    is_share: bool
    low: float
    high: float

    @property
    def miss(self) -> float:
        """How far it lies outside the target, in units."""
        nearest = min(max(self.value, self.low), self.high)
        unit = SHARE_UNIT if self.is_share else max(abs(nearest) * SHARE_UNIT, LEAST_UNIT)
        return abs(self.value - nearest) / unit

    @property
    def is_met(self) -> bool:
        """Inside a range, or within one unit of a single value."""
        return round(self.miss, 9) <= (self.low == self.high)


@dataclass(frozen=True)
class Target:
    """`*` in the path stands for every key. With no `span`, the aim is the fair share."""

    text: str
    path: tuple[str, ...]
    span: tuple[float, float] | None

    def readings(self, summary: Summary) -> list[Reading]:
        """The figures that it names, and that these games gave."""
        found = []
        for path, holder, value in _walk(summary, self.path, (), None):
            span = self.span or (holder.fair_share, holder.fair_share)
            figure = ".".join(path)
            if isinstance(value, Rate):
                found.append(Reading(figure, value.rate, (value.low, value.high), True, *span))
            elif isinstance(value, Spread):
                found.append(Reading(figure, value.mean, (value.low, value.high), False, *span))
            elif isinstance(value, Shift):
                is_share = _is_share(path, value)
                found.append(
                    Reading(figure, value.change, (value.low, value.high), is_share, *span)
                )
            elif isinstance(value, int | float):
                found.append(Reading(figure, value, None, False, *span))
        return found

    def loss(self, summary: Summary) -> float:
        """The mean squared miss of its figures."""
        misses = [reading.miss for reading in self.readings(summary)] or [UNMEASURED]
        return sum(miss * miss for miss in misses) / len(misses)


def read_targets(game: Game, texts: Sequence[str], sample: Summary) -> list[Target]:
    """The targets that a user's words describe. Any summary of the game shows what can be named."""
    targets = []
    for text in texts:
        key, equals, aim = (part.strip().lower() for part in text.partition("="))
        if not (key and equals and aim):
            raise SetupError(f"--target takes FIGURE=VALUE or FIGURE=LOW..HIGH, not {quote(text)}.")
        span = None if aim == FAIR else _read_span(aim)
        target = Target(f"{key}={aim}", tuple(key.split(".")), span)
        _check(target, _all_figures(game, sample), "%" in aim)
        targets.append(target)
    return targets


def asked_of_experiment(game: Game, targets: Sequence[Target]) -> frozenset[Key] | None:
    """The components whose effects the targets name, or None if no experiment is needed."""
    paths = [(*target.path[2:4], "*", "*") for target in targets if target.path[0] == EFFECTS]
    return (
        frozenset(
            key
            for key in components_of(game)
            if any(path[0] in ("*", key.section) and path[1] in ("*", key.id) for path in paths)
        )
        or None
    )


def _is_share(path: tuple[str, ...], value: object) -> bool:
    return isinstance(value, Rate) or (isinstance(value, Shift) and path[-1].startswith("wins"))


def _read_span(text: str) -> tuple[float, float]:
    words = [word.strip().removesuffix("%") for word in text.split("..", 1)]
    try:
        ends = [float(word) / (100 if "%" in text else 1) for word in words]
    except ValueError:
        ends = [math.nan]
    if not all(abs(end) < 1e9 for end in ends):
        raise SetupError(f"A target is like 30, 70%, 45..55% or {FAIR}, not {quote(text)}.")
    return min(ends), max(ends)


def _all_figures(game: Game, sample: Summary) -> dict[str, Any]:
    """The sample, with a place for each figure that other games of this setup could give."""
    rate, figures = Rate.of(0, 1), _parts(sample)
    component = Component("", 0, 0, rate, 0, 0, rate)
    figures["components"] = {
        each.section: Section(
            "", False, 0, dict.fromkeys(getattr(game.setup.components, each.section), component)
        )
        for each in tracked_in(game)
    }
    shift = Shift(0, 0, 0)
    effect = Effect("", "", "", 0, shift, shift, shift, shift, 0, "")
    items = {
        name: dict.fromkeys(each.items, effect) for name, each in figures["components"].items()
    }
    figures[EFFECTS] = Effects(0, 0, [], items, {})
    del figures["plans"]  # They differ from pack to pack, so none has a name to aim at.
    figures["favourite_wins"] = rate if sample.leader_wins else None
    figures["leader_wins"] = [rate for _ in sample.leader_wins]
    figures["winning_scores"] = sample.scores
    figures["winners_breakdown"] = sample.seats[0].breakdown
    return figures


def _check(target: Target, figures: dict[str, Any], is_percent: bool) -> None:
    for depth, word in enumerate(target.path, 1):
        if not any(True for _ in _walk(figures, target.path[:depth], (), None)):
            _, _, outer = next(_walk(figures, target.path[: depth - 1], (), None))
            where = ".".join(target.path[: depth - 1]) or "the summary"
            raise SetupError(unknown(f"figure in {where}:", word, _parts(outer)))
    for path, holder, value in _walk(figures, target.path, (), None):
        figure = ".".join(path)
        if value is None:
            raise SetupError(f"This mode has no figure {figure}.")
        if not isinstance(value, Rate | Shift | Spread | int | float):
            inner = next(iter(_parts(value)), None)
            advice = f" Name a part of it, such as {figure}.{inner}." if inner else ""
            raise SetupError(f"{figure} is not one number.{advice}")
        if target.span is None:
            if not (isinstance(holder, Standing) and isinstance(value, Rate)):
                raise SetupError(f"Only wins have a fair share, as in turn_order.*.wins={FAIR}.")
        elif isinstance(value, Rate) and not 0 <= target.span[0] <= target.span[1] <= 1:
            raise SetupError(f"{figure} is a share: give it from 0 to 1, or from 0% to 100%.")
        elif _is_share(path, value) and max(map(abs, target.span)) > 1:
            raise SetupError(f"{figure} is a change in a share: give it like -5..5%.")
        elif is_percent and not _is_share(path, value):
            raise SetupError(f"{figure} is not a share, so its target takes no % sign.")


def _walk(
    value: Any, rest: tuple[str, ...], path: tuple[str, ...], holder: Any
) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    """Each value at the end of the path, with its own path and what holds it."""
    if not rest:
        yield path, holder, value
        return
    for name, inner in _parts(value).items():
        if rest[0] in ("*", name.lower()):
            yield from _walk(inner, rest[1:], (*path, name), value)


def _parts(value: Any) -> dict[str, Any]:
    if isinstance(value, list):
        return {str(at): inner for at, inner in enumerate(value)}
    if isinstance(value, dict):
        return {str(name): inner for name, inner in value.items()}
    if is_dataclass(value) and not isinstance(value, Rate | Shift):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return {}

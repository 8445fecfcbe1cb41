"""Lays out what the experiment shows: a chart for each kind of component."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from starhall.lab.study import Side
from starhall.lab.summary import Effect
from starhall.locale import capital


@dataclass(frozen=True)
class Row:
    """A component, with its effect and the report's word for it under each pack."""

    id: str
    name: str
    effects: list[Effect | None]
    verdicts: list[str]


@dataclass(frozen=True)
class Chart:
    """Components that were tried alike. The axis runs from `-reach` to `reach`."""

    section: str
    verb: str
    method: str
    reach: float
    rows: list[Row]


def effect_charts(sides: Sequence[Side]) -> list[Chart]:
    """In each, the strongest component comes first."""
    found = [side.summary.effects.items if side.summary.effects else {} for side in sides]
    known = {
        (section, key): effect
        for items in found
        for section, effects in items.items()
        for key, effect in effects.items()
    }
    groups: defaultdict[tuple[str, str, str], list[tuple[float, Row]]] = defaultdict(list)
    for (section, key), effect in known.items():
        effects = [items.get(section, {}).get(key) for items in found]
        verdicts = [_verdict(side, section, key) for side in sides]
        row = Row(key, capital(effect.name), effects, verdicts)
        groups[section, effect.verb, effect.method].append((-effect.wins.change, row))
    ends = [max(-effect.wins.low, effect.wins.high) for effect in known.values()]
    reach = max(math.ceil(max(ends, default=0) * 4) / 4, 0.25)
    return [
        Chart(*kind, reach, [row for _, row in sorted(rows, key=lambda pair: pair[0])])
        for kind, rows in groups.items()
    ]


def unmeasured(side: Side) -> dict[str, list[str]]:
    """The names of the components that have no effect to show, by section."""
    pack, effects = side.simulation.game.setup.components, side.summary.effects
    return {
        section: [capital(getattr(getattr(pack, section)[key], "name", key)) for key in keys]
        for section, keys in (effects.unmeasured if effects else {}).items()
    }


def _verdict(side: Side, section: str, key: str) -> str:
    about = (each for each in side.findings if each.topic == section and key in each.ids)
    return next((each.verdict for each in about if each.verdict != "neglected"), None) or ""

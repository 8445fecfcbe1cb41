"""A position between turns as records store it. These field names are kept for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.layout import NUMBERS, PILE, PLAIN, Cards, Each, Id, Keyed, Layout
from starhall.games.cosmic_run.rules.names import CATEGORIES, TOOLS

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.game import CosmicRun


def state_layout(rules: CosmicRun) -> Layout:
    """The stored fields of a state, with components by their pack ids."""
    aliens = Each(Id(rules.alien_names))
    planet = Layout(
        spaces=NUMBERS, owners=NUMBERS, order=NUMBERS, tokens=NUMBERS, hits=PLAIN, scored=PLAIN
    )
    player = Layout(
        points=Keyed(CATEGORIES),
        crystals=PLAIN,
        active=aliens,
        inactive=aliens,
        tokens=Cards(rules.token_source),
        tool=Id(TOOLS, optional=True),
    )
    return Layout(
        active=PLAIN,
        planets=Each(planet),
        players=Each(player),
        row=Each(Id(rules.alien_names, optional=True)),
        honor=Keyed([kind.name for kind in rules.sets]),
        retired=aliens,
        discards=Each(Id(rules.meteor_source.names)),
        kept=PLAIN,
        spare_tokens=PLAIN,
        meteors=PILE,
        aliens=PILE,
        tokens=PILE,
    )

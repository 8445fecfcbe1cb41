"""A position as records store it. The names of the fields between turns are kept for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.running import USES
from starhall.engine.layout import NUMBERS, PILE, PLAIN, WIDE, Added, Cards, Each, Id, Keyed, Layout
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.names import CARD_KINDS, CUBES, PROJECTS, RESOURCES, TAGS

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.game import SaveAWorld


def state_layout(rules: SaveAWorld) -> Layout:
    """All that lasts between turns, with components by their pack ids."""
    source = rules.decks[names.ACTION].source
    cards = Each(Id(source.names))
    player = Layout(
        stock=Keyed(RESOURCES),
        baselines=Keyed(RESOURCES),
        active_tokens=("active", Keyed(TAGS)),
        spent_tokens=("spent", Keyed(TAGS)),
        ready=Keyed(names.WORLDS),
        placed=Each(Id(rules.location_keys)),
        hand=Cards(source),
        discards=cards,
        techs=Each(Id(rules.upgrade_keys)),
        steps=Keyed(PROJECTS),
        leader_vp=PLAIN,
        effect_vp=PLAIN,
        passed=PLAIN,
    )
    return Layout(
        round=PLAIN,
        badge=PLAIN,
        upcoming=PLAIN,
        asteroid=PLAIN,
        players=Each(player),
        decks=Keyed([deck.source.label for deck in rules.decks], PILE),
        displays=Keyed(CARD_KINDS, Each(Id(source.names, optional=True))),
        dropped=Keyed(CARD_KINDS, cards),
        trashed=cards,
        facilities=Each(Id(rules.facility_keys)),
        track_orders=("orders", Keyed(PROJECTS, NUMBERS)),
        track_records=Added(("records", Keyed(PROJECTS)), dict.fromkeys(PROJECTS, 0)),
        rewards_removed=("tiles", Keyed(PROJECTS)),
        bag=Keyed(CUBES),
        drawn=("tray", Each(Id(CUBES))),
        set_aside=("aside", Keyed(CUBES)),
        meters=Keyed(PROJECTS, Each(Id(CUBES, optional=True))),
        simu_played=Each(Id(list(rules.pack.simu))),
        limited_uses=USES,
        marks=Added(Each(NUMBERS), []),
        tallies=Added(NUMBERS, []),
        stores=Added(NUMBERS, []),
    )


def turn_layout() -> Layout:
    """What lasts only within a turn."""
    return Layout(
        phase=PLAIN,
        active=PLAIN,
        fresh=NUMBERS,
        occurred=WIDE,
        standing=WIDE,
        pivotal=PLAIN,
        shifts=NUMBERS,
        memory=Added(NUMBERS, []),
        revealed=Added(NUMBERS, []),
    )

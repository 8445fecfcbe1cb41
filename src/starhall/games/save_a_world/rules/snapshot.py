"""A position as records store it. The names of the fields between turns are kept for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.layout import (
    NUMBERS,
    PILE,
    PLAIN,
    Cards,
    Custom,
    Each,
    Id,
    Keyed,
    Layout,
    Saved,
)
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.names import CARD_KINDS, CUBES, PROJECTS, RESOURCES, TAGS

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.game import SaveAWorld
    from starhall.games.save_a_world.rules.state import WorldState


def layout(rules: SaveAWorld) -> Layout:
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
        rewards_removed=("tiles", Keyed(PROJECTS)),
        bag=Keyed(CUBES),
        drawn=("tray", Each(Id(CUBES))),
        set_aside=("aside", Keyed(CUBES)),
        meters=Keyed(PROJECTS, Each(Id(CUBES, optional=True))),
        simu_played=Each(Id(list(rules.pack.simu))),
        limited_uses=Custom(
            lambda state: state.save_uses(), lambda state, saved: state.restore_uses(saved)
        ),
    )


def restore(state: WorldState, saved: Saved) -> None:
    """Take on what the layout wrote, and work out what follows from it."""
    state.rules.layout.restore(state, saved)
    for tile in state.facilities:
        state.open = state.open + state.rules.facility_locations[tile]
    state.survey()
    if state.is_over:
        state.pivotal = PROJECTS.index(state.ending)
        state.phase = names.ARRIVAL


def save_turn(state: WorldState) -> Saved:
    """What lasts only within a turn. The sets of happenings are text, being too wide for JSON."""
    return {
        "phase": state.phase,
        "active": state.active,
        "fresh": state.fresh.copy(),
        "occurred": str(state.occurred),
        "standing": str(state.standing),
    }


def restore_turn(state: WorldState, saved: Saved) -> None:
    """Take on what `save_turn` wrote."""
    state.phase = saved["phase"]
    state.active = saved["active"]
    state.fresh = list(saved["fresh"])
    state.occurred = int(saved["occurred"])
    state.standing = int(saved["standing"])

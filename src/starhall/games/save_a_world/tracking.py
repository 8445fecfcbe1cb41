"""The components that the lab counts."""

from collections.abc import Sequence

from starhall.engine.events import Event
from starhall.engine.tracking import Tracked, mentions
from starhall.games.save_a_world.components import Components


def _open_locations(pack: Components, events: Sequence[Event]) -> list[str]:
    """A location in a Facility is on offer only once that has opened."""
    sites = {*pack.sites, *(key for _, key in mentions(events, ["facility.facility"]))}
    return [key for key, location in pack.locations.items() if location.site in sites]


TRACKED = (
    Tracked(
        "locations",
        taken=("placed.location",),
        offered=_open_locations,
        verb="visited",
        repeated=True,
    ),
    Tracked("projects", taken=("worked.project",), verb="worked on", repeated=True),
    Tracked("upgrades", taken=("upgraded.upgrade",), verb="researched"),
    *(
        Tracked(
            section,
            taken=("bought.card",),
            offered=("revealed.card",),
            used=("played.card",),
            verb="bought",
        )
        for section in ("actions", "boosts")
    ),
    Tracked(
        "species", taken=("bought.card", "kept.card"), offered=("revealed.card", "dealt.cards")
    ),
)

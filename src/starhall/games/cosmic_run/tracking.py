"""The components that the lab counts."""

from starhall.engine.tracking import Tracked

TRACKED = (
    Tracked(
        "aliens",
        taken=("recruited.alien",),
        offered=("alien-dealt.alien",),
        used=("alien-used.alien",),
        verb="recruited",
    ),
    Tracked("tracks", taken=("discovered.planet",), verb="discovered"),
    Tracked("tools", taken=("tool-chosen.tool",), verb="chosen"),
)

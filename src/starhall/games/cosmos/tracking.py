"""The components that the lab counts."""

from starhall.engine.tracking import Tracked

TRACKED = (
    Tracked(
        "cards",
        taken=("bought.card", "swapped.card"),
        offered=("card-shown.card",),
        used=("played.card",),
        verb="bought",
    ),
    Tracked("planets", taken=("planet-chosen.planet",), offered=(), verb="played"),
    Tracked(
        "microorganisms",
        taken=("microorganism.microorganism",),
        offered=("offered.microorganisms",),
        verb="kept",
    ),
    Tracked("layers", taken=("deposited.layer",), verb="built on", repeated=True),
)

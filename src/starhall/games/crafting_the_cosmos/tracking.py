"""The components that the lab counts."""

from starhall.engine.tracking import Tracked

TRACKED = (
    Tracked(
        "powers",
        taken=("keep.power",),
        offered=("draw-powers.powers",),
        used=("power.power",),
        verb="kept",
    ),
    Tracked(
        "nebulae",
        taken=("complete.nebula",),
        offered=("draw-nebula.nebula", "place-nebula.nebula"),
        verb="completed",
    ),
    Tracked("goals", taken=("goal-points.goal",), offered=("goal.goal",), verb="scored"),
    Tracked("controls", taken=("collect.control",), verb="visited", repeated=True),
)

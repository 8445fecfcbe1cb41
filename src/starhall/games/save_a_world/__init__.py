"""How to Save a World: three projects race an asteroid, and only one will matter most."""

from starhall.engine.definition import Definition, usual_hooks
from starhall.engine.options import Mode, Option

SOLO_LEVELS = {"trainee": "Trainee", "specialist": "Specialist", "director": "Director"}

GAME = Definition(
    name="how-to-save-a-world",
    title="How to Save a World",
    tagline="Build a laser, a shield and an ark, and back the one that will matter.",
    designers="Yuval Grinspun",
    publisher="Burnt Island Games",
    minutes=75,
    modes=(
        Mode("competitive", "Competitive", "The task force with the most VP wins.", (2, 3, 4)),
        Mode(
            "solo",
            "Solo (stand-in rules)",
            "Outscore SiMu, an automatic rival. The rulebook omits its rules, so these are ours.",
            (1,),
            team=True,
        ),
    ),
    options=(
        Option(
            "level",
            "SiMu's level",
            "How many turns SiMu takes each round, and its head start.",
            "specialist",
            choices=SOLO_LEVELS,
            modes=("solo",),
        ),
    ),
    setups=(
        {"players": 2},
        {"players": 3},
        {"players": 4},
        *({"mode": "solo", "level": level} for level in SOLO_LEVELS),
    ),
    endings=("laser", "shield", "evac"),
    most_decisions=20_000,
    rules_version=2,
    actions_kept_since=1,
    episodes_version=1,
    rules=f"{__name__}.rules.game:SaveAWorld",
    board=f"{__name__}.board:WorldBoard",
    evaluator=f"{__name__}.ai.evaluation:WorldEvaluator",
    inputs=f"{__name__}.ai.inputs:WorldInputs",
    **usual_hooks(__name__, __file__),
)

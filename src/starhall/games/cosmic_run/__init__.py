"""Cosmic Run: Regeneration, by Steve Finn and Seamus Finn (Dr. Finn's Games)."""

from starhall.engine.definition import Definition, usual_hooks
from starhall.engine.options import Mode, Option

SOLO_LEVELS = {"cadet": "Cadet", "first-officer": "First Officer", "captain": "Captain"}
COOP_LEVELS = {"trainee": "Trainee (our own)", **SOLO_LEVELS, "admiral": "Admiral"}
RIVAL_ENDINGS = ("last-discovered", "last-destroyed")
SOLO_ENDINGS = ("all-discovered", "planet-destroyed", "out-of-time")
COOP_ENDINGS = (*SOLO_ENDINGS, "bankrupt")

GAME = Definition(
    name="cosmic-run",
    title="Cosmic Run: Regeneration",
    tagline="Roll, place and push your luck to reach six planets before the meteors do.",
    designers="Steve Finn and Seamus Finn",
    publisher="Dr. Finn's Games",
    minutes=30,
    modes=(
        Mode(
            "competitive",
            "Competitive",
            "Race for the most victory points.",
            (2, 3, 4),
            endings=RIVAL_ENDINGS,
        ),
        Mode(
            "solo",
            "Solo",
            "Discover all six planets before one is destroyed.",
            (1,),
            team=True,
            endings=SOLO_ENDINGS,
        ),
        Mode(
            "co-op",
            "Co-op",
            "Discover all six together, each with a tool.",
            (2, 3, 4),
            team=True,
            endings=COOP_ENDINGS,
        ),
    ),
    options=(
        Option(
            "level",
            "Level",
            "Each higher level has one miss fewer among the meteors.",
            "cadet",
            choices=SOLO_LEVELS,
            modes=("solo",),
        ),
        Option(
            "level",
            "Level",
            "From Cadet up, each level has one miss fewer; an Admiral is a Captain with fewer VP. "
            "Trainee is our own gentler level, and is not in the rulebook.",
            "cadet",
            choices=COOP_LEVELS,
            modes=("co-op",),
        ),
        Option(
            "starting_vp",
            "Starting VP",
            "VP buy forcefields, so more make the game easier.",
            10,
            limits=(0, 50),
            modes=("solo",),
        ),
        Option(
            "even_seats",
            "Even seats (our house rule)",
            "Not in the rulebook. The seats that win less often start with a few more VP. "
            "It matters most with two players.",
            False,
            modes=("competitive",),
        ),
        Option(
            "distinct_whites",
            "Planet 6 counts different faces",
            "White dice on Planet 6 give one step for each different face. Off: one for each die.",
            True,
            close_call=True,
        ),
        Option(
            "free_monashians",
            "Monashians are outside the seven-dice limit",
            "Any number of Monashians may join the red die. Off: one extra die a turn in all.",
            True,
            close_call=True,
        ),
        Option(
            "hit_penalty",
            "Hits lower a discovery",
            "A ship that reaches one of Planets 1 to 5 scores a space lower for each hit, as in "
            "solo. Off: it scores in full.",
            True,
            modes=("co-op",),
            close_call=True,
        ),
        Option(
            "open_discards",
            "Show spent meteor cards",
            "The rules allow no look at them. Bots remember them either way.",
            False,
        ),
    ),
    setups=(
        {"players": 2},
        {"players": 3, "distinct_whites": False, "open_discards": True, "even_seats": True},
        {"players": 4, "free_monashians": False},
        {"mode": "solo", "players": 1, "level": "cadet"},
        {"mode": "solo", "players": 1, "level": "first-officer", "starting_vp": 30},
        {"mode": "solo", "players": 1, "level": "captain"},
        {"mode": "co-op", "players": 2, "level": "cadet"},
        {"mode": "co-op", "players": 3, "level": "trainee"},
        {"mode": "co-op", "players": 3, "level": "first-officer", "hit_penalty": False},
        {"mode": "co-op", "players": 4, "level": "captain"},
        {"mode": "co-op", "players": 4, "level": "admiral"},
    ),
    endings=RIVAL_ENDINGS + COOP_ENDINGS,
    most_decisions=2000,
    rules_version=1,
    rules=f"{__name__}.rules.game:CosmicRun",
    board=f"{__name__}.board:CosmicRunBoard",
    evaluator=f"{__name__}.ai.evaluation:RunEvaluator",
    inputs=f"{__name__}.ai.inputs:RunInputs",
    **usual_hooks(__name__, __file__),
)

"""Crafting the Cosmos, by David Gordon and TAM."""

from pathlib import Path

from starhall.engine.definition import Definition
from starhall.engine.options import Mode, Option

GAME = Definition(
    name="crafting-the-cosmos",
    title="Crafting the Cosmos",
    tagline="Shift the forces of nature, then build a galaxy of stars, nebulae and life.",
    designers="David Gordon and TAM",
    publisher="Office Dog",
    minutes=75,
    modes=(Mode("standard", "Standard", "Six rounds at most. The most points win.", (2, 3, 4)),),
    options=(
        Option(
            "supernovae_expire",
            "Supernova steps expire",
            "Steps on the supernova slider are lost unless they are spent in the same turn.",
            False,
            close_call=True,
        ),
    ),
    setups=(
        {"players": 2},
        {"players": 3},
        {"players": 4},
        {"players": 2, "supernovae_expire": True},
    ),
    endings=("last-goal", "no-crystals"),
    most_decisions=5000,
    rules_version=1,
    house=Path(__file__).with_name("packs"),
    components=f"{__name__}.components:Components",
    rules=f"{__name__}.rules.game:CraftGame",
    view=f"{__name__}.view:view",
    observation=f"{__name__}.ai.observation:observe",
    board=f"{__name__}.board:CraftBoard",
    lesson=Path(__file__).with_name("learn") / "lesson.toml",
    tracked=f"{__name__}.rules.events:TRACKED",
    evaluator=f"{__name__}.ai.evaluation:CraftEvaluator",
    events=f"{__name__}.rules.events",
)

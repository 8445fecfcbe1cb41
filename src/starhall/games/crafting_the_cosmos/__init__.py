"""Crafting the Cosmos, by David Gordon and TAM."""

from starhall.engine.definition import Definition, usual_hooks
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
        Option(
            "even_seats",
            "Even seats (our house rule)",
            "Whoever plays last has the last word on every goal. With this rule, which is not in "
            "the rulebook, the earlier players start with a few points.",
            False,
        ),
    ),
    setups=(
        {"players": 2},
        {"players": 3, "even_seats": True},
        {"players": 4},
        {"players": 2, "supernovae_expire": True},
    ),
    endings=("last-goal", "no-crystals"),
    most_decisions=5000,
    rules_version=2,
    actions_kept_since=1,
    episodes_version=1,
    rules=f"{__name__}.rules.game:CraftGame",
    board=f"{__name__}.board:CraftBoard",
    evaluator=f"{__name__}.ai.evaluation:CraftEvaluator",
    inputs=f"{__name__}.ai.inputs:CraftInputs",
    **usual_hooks(__name__, __file__),
)

"""Cosmos, by Diego de Moraes (Dijon Jogos)."""

from starhall.engine.definition import Definition, usual_hooks
from starhall.engine.options import Mode, Option

VARIABLE_DECKS = {
    "ring": "Ring",
    "two-circle": "Two circles",
    "spiral": "Spiral",
    "atom": "Atom (promo)",
}
DIFFICULTIES = {
    "easy": "Easy (yellow)",
    "moderate": "Moderate (green)",
    "challenging": "Challenging (blue)",
    "hard": "Hard (red)",
}
MICROORGANISMS = {"basic": "Basic", "advanced": "Advanced: draw two, keep one"}
RIVAL_ENDINGS = ("star-faded",)
SOLO_ENDINGS = ("planet-complete", "planet-incomplete")

GAME = Definition(
    name="cosmos",
    title="Cosmos",
    tagline="Gather the dust round a young star, and grow a planet that can bear life.",
    designers="Diego de Moraes",
    publisher="Dijon Jogos",
    minutes=90,
    modes=(
        Mode(
            "competitive",
            "Competitive",
            "Earn the most evolution points.",
            (2, 3, 4),
            endings=RIVAL_ENDINGS,
        ),
        Mode(
            "solo",
            "Solo",
            "Complete your planet within seven rounds.",
            (1,),
            team=True,
            endings=SOLO_ENDINGS,
        ),
    ),
    options=(
        Option(
            "difficulty",
            "Difficulty",
            "It decides which protoplanet you play.",
            "easy",
            choices=DIFFICULTIES,
            modes=("solo",),
        ),
        Option(
            "deck",
            "Variable deck",
            "The fourth deck of the market. The ring deck suits a first game.",
            "ring",
            choices=VARIABLE_DECKS | {"random": "Draw one"},
        ),
        Option(
            "microorganisms",
            "Microorganisms",
            "Advanced ones have powers. In a mixed game each player picks basic or advanced.",
            "basic",
            choices=MICROORGANISMS | {"mixed": "Mixed"},
            modes=("competitive",),
        ),
        Option(
            "microorganisms",
            "Microorganisms",
            "Advanced ones have powers.",
            "basic",
            choices=MICROORGANISMS,
            modes=("solo",),
        ),
        Option(
            "promos",
            "Promos",
            "Six more advanced microorganisms, and the atom deck among those that may be drawn.",
            False,
        ),
        Option(
            "fusion",
            "Nuclear fusion and fission",
            "A friendlier game: two identical elements may be spent as any one.",
            False,
        ),
        Option(
            "asteroid_collisions",
            "Collisions absorb Asteroids",
            "A planet that runs into an Asteroid absorbs it. Off: the Asteroid returns to Space.",
            True,
            close_call=True,
        ),
        Option(
            "choose_from_space",
            "Choose what you take from Space",
            "You name the element, unless the card says at random. Off: you always draw blind.",
            True,
            close_call=True,
        ),
    ),
    setups=(
        {"players": 2},
        {"players": 2, "deck": "spiral", "microorganisms": "advanced", "fusion": True},
        {"players": 3, "deck": "two-circle", "microorganisms": "mixed", "promos": True},
        {"players": 3, "microorganisms": "advanced", "asteroid_collisions": False},
        {"players": 4, "deck": "atom", "microorganisms": "advanced", "promos": True},
        {"players": 4, "deck": "random", "choose_from_space": False},
        {"mode": "solo", "players": 1, "difficulty": "easy"},
        {"mode": "solo", "players": 1, "difficulty": "moderate", "deck": "spiral", "fusion": True},
        {"mode": "solo", "players": 1, "difficulty": "challenging", "deck": "two-circle"},
        {
            "mode": "solo",
            "players": 1,
            "difficulty": "hard",
            "deck": "random",
            "microorganisms": "advanced",
            "promos": True,
        },
    ),
    endings=RIVAL_ENDINGS + SOLO_ENDINGS,
    most_decisions=4000,
    rules_version=2,
    actions_kept_since=1,
    rules=f"{__name__}.rules.game:Cosmos",
    board=f"{__name__}.board:CosmosBoard",
    evaluator=f"{__name__}.ai.evaluation:CosmosEvaluator",
    inputs=f"{__name__}.ai.inputs:CosmosInputs",
    **usual_hooks(__name__, __file__),
)

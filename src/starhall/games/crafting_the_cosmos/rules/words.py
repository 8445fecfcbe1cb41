"""The codes of this game's words in the effect notation. `vocabulary` spells them."""

from typing import Final

# Verbs
GAIN_COLOUR: Final = 0
GAIN_STAR: Final = 1
GAIN_LIFE: Final = 2
GAIN_CRYSTAL: Final = 3
GAIN_SLIDER: Final = 4
GAIN_NEBULA: Final = 5
GAIN_CARD: Final = 6
SCORE: Final = 7
RECOLOUR: Final = 8

# Costs
PAY_CARDS: Final = 0
PAY_ENERGY: Final = 1
PAY_SLIDER: Final = 2
PAY_STARS: Final = 3

# Counts
STARS_IN_REGION: Final = 0
STARS_OF_COLOUR: Final = 1
ALL_STARS: Final = 2
SUPERNOVAE: Final = 3
STREAM: Final = 4
PROTO_LIFE: Final = 5
STABLE_LIFE: Final = 6
ADVANCED_LIFE: Final = 7
LIFE_CHAIN: Final = 8
COMPLETED_OF_LEVEL: Final = 9
COMPLETED: Final = 10
NEBULAE_OF_LEVEL: Final = 11
NEBULAE: Final = 12
POWERS: Final = 13
DISCHARGES: Final = 14
CARDS: Final = 15
SLIDER: Final = 16

# Triggers
ON_COLLECT: Final = 0
ON_COMPLETE: Final = 1
ON_ADVANCE: Final = 2
ON_DISCHARGE: Final = 3
ON_SUPERNOVA: Final = 4
ON_STABILISE: Final = 5

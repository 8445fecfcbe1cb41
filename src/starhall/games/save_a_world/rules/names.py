"""The game's fixed words, numbered. Packs, actions, events and views use the words."""

from typing import Final

NONE: Final = -1

RESOURCES: Final = ("energy", "knowledge", "mineral", "organic", "ingenuity")
ENERGY: Final = 0
KNOWLEDGE: Final = 1
MINERAL: Final = 2
ORGANIC: Final = 3
INGENUITY: Final = 4
BASICS: Final = 4
"""How many resources are basic. They come first."""

TAGS: Final = ("planet", "science", "moon")
PLANET_TAG: Final = 0
SCIENCE_TAG: Final = 1
MOON_TAG: Final = 2

WORLDS: Final = ("planet", "moon")
PLANET: Final = 0
MOON: Final = 1

PROJECTS: Final = ("laser", "shield", "evac")
CUBES: Final = ("laser", "shield", "evac", "asteroid")
LASER: Final = 0
SHIELD: Final = 1
EVAC: Final = 2
ASTEROID: Final = 3

CARD_KINDS: Final = ("action", "boost", "species")
ACTION: Final = 0
BOOST: Final = 1
SPECIES: Final = 2

LEVELS: Final = ("simple", "tech-1", "tech-2")
SIMPLE: Final = 0
TECH_1: Final = 1
TECH_2: Final = 2

BORDERS: Final = ("stay", "shuttle", "unlimited", "accelerated")
STAY: Final = 0
SHUTTLE: Final = 1
UNLIMITED: Final = 2
ACCELERATED: Final = 3

STACKS: Final = ("a", "b")

DECKS: Final = ("action", "boost", "species", "starter", "facility-a", "facility-b", "simu")
STARTER_DECK: Final = 3
FIRST_STACK: Final = 4
SIMU_DECK: Final = 6

PHASES: Final = ("set-up", "turns", "final-turn", "progress", "arrival")
SET_UP: Final = 0
TURNS: Final = 1
FINAL_TURN: Final = 2
PROGRESS: Final = 3
ARRIVAL: Final = 4

SIMU: Final = 1
"""Where the automatic rival sits in a solo game. It has a mat and discs, but is not a seat."""

# Groups, which follow the single values of their kind in the notation.
BASIC: Final = 5
WORLD_TAG: Final = 3
ANY_TAG: Final = 4
ANY: Final = 3
"""Any project, kind of card or level of upgrade."""
ANY_WORLD: Final = 2

# Verbs.
GAIN: Final = 0
RAISE: Final = 1
TOKEN: Final = 2
VP: Final = 3
BADGE: Final = 4
WORK: Final = 5
RESEARCH: Final = 6
UPGRADE: Final = 7
BUY: Final = 8
BUY_FREE: Final = 9
REFRESH: Final = 10
CUBE: Final = 11
FERRY: Final = 12
RECALL: Final = 13
ADVANCE: Final = 14
CYCLE: Final = 15

# Where SiMu advances, after the three projects.
BUSIEST: Final = 3
CONTESTED: Final = 4
WEAKEST: Final = 5

# Costs.
SPEND: Final = 0
SPEND_TAG: Final = 1
TRASH: Final = 2

# Counts.
SPENT: Final = 0
HELD: Final = 1
TOKENS: Final = 2
TOKEN_SETS: Final = 3
LOW_BASELINES: Final = 4
HIGH_BASELINES: Final = 5
TOP_BASELINE: Final = 6
TECHS: Final = 7
CARDS: Final = 8
CARD_SETS: Final = 9
STEPS: Final = 10
FEWEST_STEPS: Final = 11
LEADS: Final = 12
TRAILS: Final = 13
LANDERS: Final = 14
METER: Final = 15

# Conditions.
PIVOTAL: Final = 0
HAS_BADGE: Final = 1

# Triggers.
GAINED: Final = 0
RAISED: Final = 1
TOOK_TOKEN: Final = 2
WORKED: Final = 3
RESEARCHED: Final = 4
UPGRADED: Final = 5
BOUGHT: Final = 6
TRASHED: Final = 7
SHUTTLED: Final = 8
SCORED: Final = 9
PLACED: Final = 10
PLAYED: Final = 11

# Modifiers.
SCIENCE_PAYS: Final = 0
ANY_FUEL: Final = 1
FOLLOW_UP: Final = 2
SHARING: Final = 3
CHEAPER_WORK: Final = 4
CHEAPER_CARDS: Final = 5
CHEAPER_UPGRADES: Final = 6

"""The codes of the words in `words.py`. No two are equal, whatever their roles."""

from typing import Final

# Triggers
ON_PHASE: Final = 0
ON_ABSORB: Final = 1
ON_IMPROVE: Final = 2
ON_CYCLE: Final = 3
ON_BUY: Final = 4
ACTIVATED: Final = 5

# Verbs
SCORE: Final = 6
FORFEIT: Final = 7
TAKE: Final = 8
DRAW: Final = 9
SIFT: Final = 10
GAIN: Final = 11
LOSE: Final = 12
STORE: Final = 13
ABSORB: Final = 14
SWEEP: Final = 15
SCATTER: Final = 16
NUDGE: Final = 17
RENEW: Final = 18
MOVE: Final = 19
CHANGE_ORBIT: Final = 20
LAUNCH_SATELLITE: Final = 21
WARM: Final = 22
COOL: Final = 23
ADJUST: Final = 24
IMPROVE: Final = 25
ADVANCE: Final = 26
CROWN: Final = 27
STRETCH: Final = 28
RECALL_ALL: Final = 29
RECALL: Final = 30
COPY: Final = 31
ECHO: Final = 32
ENCORE: Final = 33
FORCE_PLAY: Final = 34
BONUS_PURCHASE: Final = 35
SEARCH: Final = 36
SWAP: Final = 37
TRADE: Final = 38

# Costs
SPEND: Final = 39

# Counts
LAYERS: Final = 40
AHEAD: Final = 41
SPENT: Final = 42
MATTER: Final = 43
ORBIT: Final = 44
PLAYED: Final = 45

# Conditions
FIRST_PLAYER: Final = 46
GRAVITY_FINISHED: Final = 47
TEMPERATE: Final = 48

# Modifiers
REACH: Final = 49
SPEED: Final = 50
DISCOUNT: Final = 51
BACKWARDS: Final = 52
INTERCHANGE: Final = 53
SPACE_ASTEROIDS: Final = 54
CARRY: Final = 55
INVERT: Final = 56
TWICE: Final = 57
HOLD: Final = 58
HURRY: Final = 59
REBUY: Final = 60
FREE_COPY: Final = 61
FREE_PURCHASE: Final = 62

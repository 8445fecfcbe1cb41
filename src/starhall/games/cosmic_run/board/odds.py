"""For the coach: the exact odds of completing a set in the turn.

The odds hold for a player who keeps every die that matches, gives up one die after a roll without
a match, and uses no power.
"""

from collections import Counter

from starhall.draw.board import Odds
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.ai.odds import set_odds
from starhall.games.cosmic_run.board.earnings import dice_at
from starhall.games.cosmic_run.board.labels import RACE, face_words
from starhall.games.cosmic_run.rules.names import SIDES
from starhall.games.cosmic_run.view import View, step_of
from starhall.locale import _


def of_sets(seen: Perspective[View], action: str) -> list[Odds]:
    """Each set that is begun and, with no action, also the likeliest set for each planet."""
    view, legal = seen.view, seen.legal_names()
    if action not in ("", "reroll") or step_of(view) != "assign-dice":
        return []
    loose = Counter(die["face"] for die in dice_at(view, None))
    found = []
    for size in range(2, RACE):
        place = f"planet-{size}"
        if not any(name.startswith("assign ") and name.endswith(place) for name in legal):
            continue
        there = Counter(die["face"] for die in dice_at(view, place))
        chances = {}
        for face in range(1, SIDES + 1):
            begun, ready = there[face] % size, 0 if action else loose[face]
            if begun or ready:
                # Until a die of this roll is assigned, there is no reroll.
                spent = max(ready, 0 if "reroll" in legal else 1)
                chances[face] = set_odds(size - begun - ready, loose.total() - spent)
        likeliest = max(chances, key=chances.__getitem__, default=None)
        found += [
            Odds(_("Planet {size}: {dice}", size=size, dice=face_words([face] * size)[0]), chance)
            for face, chance in chances.items()
            if there[face] % size or (face == likeliest and chance)
        ]
    return found

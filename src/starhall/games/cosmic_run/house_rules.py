"""Starhall's own additions to the rulebook. No box prints these numbers, so no pack holds them.

They were set by games between bots on `house@2`.
"""

from starhall.games.cosmic_run.components import Components, Level

TRAINEE = "trainee"
TRAINEE_MISSES = 3
"""The miss cards that a team adds to a Cadet's."""
TRAINEE_VP = 10
"""The VP that it adds to a Cadet's."""
SEAT_VP = {2: (0, 6), 3: (1, 0, 1), 4: (3, 1, 1, 0)}
"""By the number of rivals: the further VP that each seat starts with under `even_seats`."""


def seat_vp(players: int) -> list[int]:
    """Each seat's further VP under `even_seats`."""
    return list(SEAT_VP[players])


def levels(pack: Components) -> dict[str, Level]:
    """Our Trainee and then the pack's levels. It takes no more misses than the pack has."""
    cadet, most = pack.levels["cadet"], pack.meteor_count("miss")
    misses = (min(count + TRAINEE_MISSES, most) for count in cadet.coop_misses)
    gentler = {"coop_misses": tuple(misses), "coop_vp": cadet.coop_vp + TRAINEE_VP}
    printed = {str(name): level for name, level in pack.levels.items()}
    return {TRAINEE: cadet.model_copy(update=gentler), **printed}

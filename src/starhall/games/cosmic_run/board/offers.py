"""The dice that a click takes when none is picked. They are never sure to be wasted."""

from starhall.draw.reuse import reused
from starhall.games.cosmic_run.board import earnings
from starhall.games.cosmic_run.board.earnings import Dice, dice_at, is_yellow
from starhall.games.cosmic_run.board.labels import RACE, Labels
from starhall.games.cosmic_run.rules.names import PLACE_NAMES, SLOT_NAMES
from starhall.games.cosmic_run.view import DieView, PlanetView, View

HIGH_YELLOW = 4
"""From this face on, the yellow die is worth keeping for Planet 6."""
SET_SIZES: dict[str | None, int] = {f"planet-{size}": size for size in range(2, RACE)}


@reused
def offers(labels: Labels, view: View) -> dict[str, Dice]:
    """For each place, the unassigned dice that suit it best."""
    loose = spare_first(labels, view)
    if not loose:
        return {}
    found: dict[str, Dice] = {}
    for place in PLACE_NAMES:
        if place == "tech":
            found[place] = [min(loose, key=is_yellow)]
        elif place in SLOT_NAMES:
            wanted = earnings.unmet(labels, view, place)
            found[place] = matching(wanted, loose) if len(wanted) <= len(loose) else []
        else:
            found[place] = _for_planet(labels, view, earnings.planet_at(view, place), loose)
    return found


def spare_first(labels: Labels, view: View) -> list[DieView]:
    """The unassigned dice, beginning with those that are of least use as they lie."""
    loose = dice_at(view, None)
    faces = [die["face"] for die in loose]
    costs = [earnings.unmet(labels, view, slot) for slot in SLOT_NAMES]
    payable = [cost for cost in costs if all(cost.count(f) <= faces.count(f) for f in cost)]
    wanted = {face for cost in payable for face in cost}
    wanted |= {1} if view["planets"][0]["fate"] == "open" else set()
    begun, is_racing = faces_begun(view), view["planets"][-1]["fate"] == "open"

    def use(die: DieView) -> tuple[bool, ...]:
        face = die["face"]
        flies_far = is_racing and is_yellow(die) and face >= HIGH_YELLOW
        return face in begun, flies_far, face in wanted, faces.count(face) > 1

    return sorted(loose, key=use)


def faces_begun(view: View) -> set[int]:
    """The faces of the sets that are not yet complete."""
    placed = [(die["place"], die["face"]) for die in view["dice"] if die["place"] in SET_SIZES]
    return {face for place, face in placed if placed.count((place, face)) % SET_SIZES[place]}


def matching(faces: list[int], dice: Dice) -> list[DieView]:
    """A die for each of these faces, as far as there is one."""
    return [
        die for face in dict.fromkeys(faces) for die in _showing(dice, face)[: faces.count(face)]
    ]


def _showing(dice: Dice, face: int) -> list[DieView]:
    return sorted((die for die in dice if die["face"] == face), key=is_yellow)


def _for_planet(labels: Labels, view: View, planet: PlanetView, loose: Dice) -> Dice:
    number, room = planet["number"], earnings.distance_left(view, planet)
    if earnings.needs_warp(view, planet):
        room = 0 if earnings.warp_is_taken(view) else 1
    if room <= 0 or planet["fate"] != "open":
        return []
    there = dice_at(view, f"planet-{number}")
    if number == RACE:
        return _for_race(labels, there, dice_at(view, None), room)
    return _best_sets(number, there, loose, room)


def _for_race(labels: Labels, there: Dice, loose: Dice, room: int) -> Dice:
    """Each white die that counts, and the yellow one if no other die would be left."""
    dice: list[DieView] = []
    for die in loose:
        before = earnings.steps(labels, RACE, [*there, *dice])
        adds = earnings.steps(labels, RACE, [*there, *dice, die]) > before
        strands = is_yellow(die) and 0 < len(dice) < len(loose) - 1
        if adds and not strands and len(dice) < room:
            dice.append(die)
    return dice


def _best_sets(size: int, there: Dice, loose: Dice, room: int) -> Dice:
    """Every set that can be completed now or, failing that, the best start on one."""
    faces = [1] if size == 1 else [*dict.fromkeys(d["face"] for d in sorted(loose, key=is_yellow))]
    begun = {face: len(_showing(there, face)) % size for face in faces}
    dice: list[DieView] = []
    for face in sorted(faces, key=lambda face: -begun[face]):
        sets = min((begun[face] + len(_showing(loose, face))) // size, room)
        if sets:
            dice += _showing(loose, face)[: sets * size - begun[face]]
            room -= sets
    if dice:
        return dice
    face = max(faces, key=lambda face: (begun[face] + len(_showing(loose, face)), begun[face]))
    return _showing(loose, face) if begun[face] + len(loose) >= size else []

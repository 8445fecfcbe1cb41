"""Step 2: which dice go where."""

from collections import Counter

from starhall.draw.prompt import Control
from starhall.draw.words import capital, listed, plural
from starhall.games.cosmic_run.board import earnings
from starhall.games.cosmic_run.board.earnings import Dice, dice_at, die_spot, is_yellow, word
from starhall.games.cosmic_run.board.labels import RACE, dice_count, die_name
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.rules.dice import refusal
from starhall.games.cosmic_run.rules.names import NONE, PLACE_NAMES, Refusal
from starhall.games.cosmic_run.rules.scoring import team_race_points
from starhall.games.cosmic_run.view import DieView, PlanetView, Ship

ONE_WARP = "You have no ship here, and the Warp Drive passes on only one step in a turn."


def assign_dice(draft: Draft) -> None:
    """Pick dice and click a place, or click a place to send it the dice that suit it best."""
    loose = dice_at(draft.view, None)
    if not loose:
        _finish(draft)
        return
    picked = [die for die in loose if die_spot(die) in draft.picked]
    draft.selected = [die_spot(die) for die in picked]
    for die in loose:
        draft.spots[die_spot(die)] = draft.toggle("Pick this die", die_spot(die), draft.selected)
    for place in PLACE_NAMES:
        dice = picked or _best_dice(draft, place, loose)
        if dice and _fits(draft, place, dice):
            draft.spots[place] = _send(draft, place, dice, len(loose) - len(dice))
        else:
            draft.why_not[place] = _why_not(draft, place, bool(picked))
    if "reroll" in draft.legal:
        hint = "Roll every die that is not assigned. One of them must then be assigned"
        draft.button(f"Reroll {dice_count(len(loose))}", draft.play(hint, "reroll"), not picked)
    if picked:
        draft.text = f"choose a place for {_named(picked)}, or pick more dice."
        draft.cancel("Put back")
    elif "reroll" in draft.legal:
        draft.text = "assign more dice, or reroll the rest."
    else:
        draft.text = "assign at least one die. Click a glowing place, or pick dice first."


def place_virtual_die(draft: Draft) -> None:
    """A Monashian's die goes straight to a place."""
    assert draft.asking["step"] == "place-virtual-die"
    face = draft.labels.powers[draft.asking["power"]].face
    die: DieView = {"number": NONE, "colour": "virtual", "face": face, "place": None}
    draft.text = f"choose a place for the virtual {face}."
    draft.selected = [f"card-{draft.asking['power']}"]
    for place in PLACE_NAMES:
        if _fits(draft, place, [die]):
            draft.spots[place] = _send(draft, place, [die], len(dice_at(draft.view, None)))
        else:
            draft.why_not[place] = _why_not(draft, place, True)


def _finish(draft: Draft) -> None:
    moves = [
        earnings.flight(planet)
        for planet in draft.view["planets"]
        if planet["steps"] and not _needs_warp(draft, planet)
    ]
    if _warp_is_taken(draft):
        moves.append("a warp for a partner's ship")
    gains = listed([*moves, *earnings.takings(draft.labels, draft.view)])
    draft.text = f"the dice earn {gains}." if gains else "the dice earn nothing this turn."
    hint = "Move ships, recruit aliens and take crystals"
    draft.button("Collect", draft.play(hint, "finish"), True)


def _named(dice: Dice) -> str:
    in_order = sorted(dice, key=lambda die: (is_yellow(die), die["face"]))
    return f"the {listed(map(die_name, in_order))}"


def _planet(draft: Draft, place: str) -> PlanetView:
    return draft.view["planets"][int(place[-1]) - 1]


def _alien(draft: Draft, place: str) -> str | None:
    return draft.view["row"][int(place[-1]) - 1]


def _unmet(draft: Draft, place: str) -> list[int]:
    alien = _alien(draft, place)
    return earnings.unmet(draft.labels, alien, dice_at(draft.view, place)) if alien else []


def _fits(draft: Draft, place: str, dice: Dice) -> bool:
    if not all(f"assign {word(die)} {place}" in draft.legal for die in dice):
        return False
    faces = Counter(die["face"] for die in dice)
    return not place.startswith("alien") or faces <= Counter(_unmet(draft, place))


def _best_dice(draft: Draft, place: str, loose: Dice) -> Dice:
    """The dice that a click on a place sends when none is picked. They are never sure waste."""
    if place == "tech":
        useful = Counter(die["face"] for die in draft.view["dice"] if die["place"] != "tech")
        return [min(loose, key=lambda d: (is_yellow(d), d["face"] == 1, useful[d["face"]]))]
    if place.startswith("alien"):
        wanted = Counter(_unmet(draft, place))
        dice = [die for face in wanted for die in _showing(loose, face)[: wanted[face]]]
        return dice if wanted.total() <= len(loose) else []
    planet, there = _planet(draft, place), dice_at(draft.view, place)
    room = _distance(draft, planet) - planet["steps"]
    if _needs_warp(draft, planet):
        room = 0 if _warp_is_taken(draft) else 1
    if room <= 0:
        return []
    if planet["number"] == RACE:
        return _best_for_race(draft, there, loose, room)
    return _best_sets(planet["number"], there, loose, room)


def _needs_warp(draft: Draft, planet: PlanetView) -> bool:
    """Whether only the Warp Drive can use steps on this track."""
    return earnings.own_ship(draft.view, planet) is None and not draft.view["turn"]["helping"]


def _warp_is_taken(draft: Draft) -> bool:
    return any(each["steps"] and _needs_warp(draft, each) for each in draft.view["planets"])


def _showing(dice: Dice, face: int) -> list[DieView]:
    return [die for die in dice if die["face"] == face]


def _distance(draft: Draft, planet: PlanetView) -> int:
    own = earnings.own_ship(draft.view, planet)
    return planet["goal"] - (own or planet["ships"][-1])["space"]


def _best_for_race(draft: Draft, there: Dice, loose: Dice, room: int) -> Dice:
    dice: list[DieView] = []
    for die in loose:
        before = earnings.steps(draft.labels, RACE, [*there, *dice])
        adds = earnings.steps(draft.labels, RACE, [*there, *dice, die]) > before
        if adds and not is_yellow(die) and len(dice) < room:
            dice.append(die)
    return dice or [die for die in loose if is_yellow(die)]


def _best_sets(size: int, there: Dice, loose: Dice, room: int) -> Dice:
    """Every set that can be completed now or, failing that, the best start on one."""
    faces = [1] if size == 1 else sorted({die["face"] for die in loose}, reverse=True)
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


def _send(draft: Draft, place: str, dice: Dice, left: int) -> Control:
    """The gesture that assigns these dice, leaving `left` others unassigned."""
    # Yellow goes last, because on Planet 6 it ends the rolling.
    dice = sorted(dice, key=is_yellow)
    marks = [die_spot(die) for die in dice if die["number"] != NONE]
    if place == "tech":
        result, badge, warning = _on_tech(draft, dice)
    elif place.startswith("alien"):
        result, badge, warning = _on_alien(draft, place, dice, left)
    else:
        result, badge, warning = _on_planet(draft, place, dice, left, marks)
    actions = (f"assign {word(die)} {place}" for die in dice)
    hint = f"Assign {_named(dice)}: {result}"
    return draft.play(hint, *actions, warning=warning, badge=badge, marks=tuple(marks))


def _on_tech(draft: Draft, dice: Dice) -> tuple[str, str, str]:
    gain = earnings.crystals(draft.view, len(dice)) - earnings.crystals(draft.view)
    warning = f"There is no room for {plural(len(dice) - gain, 'crystal')}, unless you spend some."
    return f"gain {plural(gain, 'crystal')}", f"+{gain}", warning if gain < len(dice) else ""


def _on_alien(draft: Draft, place: str, dice: Dice, left: int) -> tuple[str, str, str]:
    alien = _alien(draft, place) or ""
    cost = len(draft.labels.aliens[alien].cost)
    missing = earnings.unmet(draft.labels, alien, [*dice_at(draft.view, place), *dice])
    if missing:
        warning = "" if left else f"No die is left to roll the {missing[0]} that it also needs."
        return f"it also needs a {missing[0]} this turn", f"1/{cost}", warning
    full = draft.state.alien_room(draft.seat) <= 0
    return "recruit this alien" + (", once you make room" if full else ""), "\N{CHECK MARK}", ""


def _on_planet(
    draft: Draft, place: str, dice: Dice, left: int, marks: list[str]
) -> tuple[str, str, str]:
    planet = _planet(draft, place)
    number = planet["number"]
    total = [*dice_at(draft.view, place), *dice]
    steps = earnings.steps(draft.labels, number, total)
    gain = steps - planet["steps"]
    faces = {die["face"] for die in dice}
    short = earnings.lacking(number, [die for die in total if die["face"] in faces])
    warning = _waste(draft, planet, total, dice, left, short)
    if not gain:
        if not short:
            return "no further step", "+0", warning
        return f"the set needs {short} more this turn", f"{number - short}/{number}", warning
    result = f"move {plural(steps, 'space')}{' in all' if planet['steps'] else ''}"
    own = earnings.own_ship(draft.view, planet)
    if own is None:
        return f"{result} with a partner's ship", f"+{gain}", warning
    landing = earnings.landing(draft.labels, planet, own, steps)
    marks.append(landing.spot)
    if draft.labels.is_coop and number == RACE and landing.space == planet["goal"]:
        warning = _bankruptcy(draft, planet, own) or warning
    return f"{result}, {landing.words}", f"+{gain}", warning


def _waste(draft: Draft, planet: PlanetView, total: Dice, dice: Dice, left: int, short: int) -> str:
    number = planet["number"]
    if number == RACE and left and any(map(is_yellow, dice)):
        return f"Yellow on Planet {RACE} ends the rolling, and {dice_count(left)} would be lost."
    if planet["steps"] >= _distance(draft, planet):
        return f"The dice already there reach Planet {number}."
    if _needs_warp(draft, planet):
        several = earnings.steps(draft.labels, number, total) > 1 and len(total) > 1
        if several or _warp_is_taken(draft):
            return ONE_WARP
    if short > left:
        return f"The set needs {short} more, with {dice_count(left)} left to roll."
    if number == RACE:
        whites = [die for die in total if not is_yellow(die)]
        earlier = [die for die in whites if die not in dice]
        gain = earnings.steps(draft.labels, RACE, whites)
        if gain - earnings.steps(draft.labels, RACE, earlier) < len(whites) - len(earlier):
            return f"Only different faces count on Planet {RACE}, so a repeated one is wasted."
    return ""


def _bankruptcy(draft: Draft, planet: PlanetView, own: Ship) -> str:
    partner = next(ship for ship in planet["ships"] if ship is not own)
    loss = -team_race_points(draft.labels.rules, partner["space"], planet["hits"])
    if loss <= draft.view["scores"][0]:
        return ""
    return f"Arriving now costs {loss} VP, more than the team has. That can lose the game."


def _why_not(draft: Draft, place: str, picked: bool) -> str:
    if place.startswith("alien"):
        wanted = _unmet(draft, place)
        if not wanted:
            return "It has all its dice." if _alien(draft, place) else "No alien is left here."
        return f"It needs {listed(f'a {face}' for face in wanted)}."
    planet = _planet(draft, place)
    name = capital(draft.labels.place(draft.view, place))
    refused = refusal(draft.state, draft.state.planets[planet["number"] - 1])
    if refused is Refusal.SCORED:
        return f"{name} is already {planet['fate']}."
    if refused is Refusal.NO_SHIP:
        return "You have no ship on this track."
    if not picked and _needs_warp(draft, planet) and _warp_is_taken(draft):
        return ONE_WARP
    if not picked and planet["steps"] >= _distance(draft, planet):
        return f"The dice already there reach {name}."
    if planet["number"] == 1:
        return f"{name} takes only dice that show a 1."
    if planet["number"] == RACE:
        return "These faces are already here."
    return f"Too few dice are left to make {planet['number']} of a kind."

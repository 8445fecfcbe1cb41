"""What dice would earn at a place, what would be wasted, and why a place takes none."""

from starhall.draw.prompt import Control
from starhall.games.cosmic_run.board import earnings
from starhall.games.cosmic_run.board.earnings import Dice, dice_at, die_spot, is_yellow, word
from starhall.games.cosmic_run.board.labels import RACE, dice_words, face_words, in_order
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.rules.dice import refusal
from starhall.games.cosmic_run.rules.names import NONE, SLOT_NAMES, Refusal
from starhall.games.cosmic_run.rules.scoring import bankrupts, team_race_points
from starhall.games.cosmic_run.view import PlanetView, Ship
from starhall.locale import N_, _, listed

ONE_WARP = N_("You have no ship here, and the Warp Drive moves only 1 space in a turn.")
ARRIVED = N_("The dice on Planet {number} already take the ship all the way.")


def send(draft: Draft, place: str, dice: Dice) -> Control:
    """The gesture that assigns these dice. Yellow goes last, since it can end the rolling."""
    dice = sorted(dice, key=in_order)
    marks = [die_spot(die) for die in dice if die["number"] != NONE]
    left = len(draft.loose) - len(marks)
    if place == "tech":
        hint, badge, warning = _on_tech(draft, dice)
    elif place in SLOT_NAMES:
        hint, badge, warning = _on_alien(draft, place, dice, left)
    else:
        hint, badge, warning = _on_planet(draft, place, dice, left, marks)
    actions = (f"assign {word(die)} {place}" for die in dice)
    return draft.play(hint, *actions, warning=warning, badge=badge, marks=tuple(marks))


def _on_tech(draft: Draft, dice: Dice) -> tuple[str, str, str]:
    gain = earnings.crystals(draft.view, len(dice)) - earnings.crystals(draft.view)
    hint = _("Assign {dice} to gain {n} {n:crystal|crystals}.", dice=dice_words(dice), n=gain)
    lost = len(dice) - gain
    warning = _("{n:A crystal|# crystals} would be over the limit, unless you spend some.", n=lost)
    was_warned = len(dice_at(draft.view, "tech")) > earnings.crystals(draft.view)
    return hint, f"+{gain}", warning if lost and not was_warned else ""


def _on_alien(draft: Draft, place: str, dice: Dice, left: int) -> tuple[str, str, str]:
    alien, words = earnings.alien_at(draft.view, place) or "", dice_words(dice)
    name = draft.labels.alien(alien)
    if missing := earnings.unmet(draft.labels, draft.view, place, dice):
        message = N_("Assign {dice} to {alien}, who also needs a {face} this turn.")
        warning = _("It also needs a {face}, and you have no die left to roll.", face=missing[0])
        return _(message, dice=words, alien=name, face=missing[0]), "1/2", "" if left else warning
    message = N_("Assign {dice} to recruit {alien}.")
    if draft.state.alien_room(draft.seat) <= len(earnings.recruits(draft.labels, draft.view)):
        message = N_("Assign {dice} to recruit {alien}. You will have to make room.")
    return _(message, dice=words, alien=name), "", ""


def _on_planet(
    draft: Draft, place: str, dice: Dice, left: int, marks: list[str]
) -> tuple[str, str, str]:
    planet, words = earnings.planet_at(draft.view, place), dice_words(dice)
    number, faces = planet["number"], {die["face"] for die in dice}
    total = [*dice_at(draft.view, place), *dice]
    steps = earnings.steps(draft.labels, number, total)
    short = earnings.lacking(number, [die for die in total if die["face"] in faces])
    warning, badge = _waste(draft, planet, total, dice, left, short), f"+{steps - planet['steps']}"
    if steps == planet["steps"] and short:
        message = N_(
            "Assign {dice} towards {size} of a kind. You will need {short} more this turn."
        )
        return (
            _(message, dice=words, size=number, short=short),
            f"{number - short}/{number}",
            warning,
        )
    if steps == planet["steps"]:
        return _("Assign {dice} for no gain.", dice=words), badge, warning
    own = earnings.own_ship(draft.view, planet)
    if own is None:
        spaces = steps if draft.view["turn"]["helping"] else 1
        message = N_("Assign {dice} to move a partner's ship {n} {n:space|spaces}.")
        return _(message, dice=words, n=spaces), badge, warning
    landing = earnings.landing(draft.labels, planet, own, steps)
    marks.append(landing.spot)
    message = N_("Assign {dice} to move {n} {n:space|spaces}, to {landing}.")
    if landing.space == planet["goal"]:
        message = N_("Assign {dice} to discover {landing}.")
        if draft.labels.is_coop and number == RACE:
            warning = _bankruptcy(draft, planet, own) or warning
    elif planet["steps"]:
        message = N_("Assign {dice} to move {n} {n:space|spaces} in all, to {landing}.")
    return _(message, dice=words, n=steps, landing=landing.name), badge, warning


def _waste(draft: Draft, planet: PlanetView, total: Dice, dice: Dice, left: int, short: int) -> str:
    number = planet["number"]
    if number == RACE and left and any(map(is_yellow, dice)):
        return _("Yellow on Planet 6 ends the rolling, so {n:a die|# dice} would be lost.", n=left)
    if earnings.distance_left(draft.view, planet) <= 0:
        return _(ARRIVED, number=number)
    if earnings.needs_warp(draft.view, planet):
        several = earnings.steps(draft.labels, number, total) > 1 and len(total) > 1
        if several or earnings.warp_is_taken(draft.view):
            return _(ONE_WARP)
    if short and not left:
        return _("The set would need {short} more, and you have no die left to roll.", short=short)
    if short > left:
        message = N_("The set would need {short} more, with {n} {n:die|dice} left to roll.")
        return _(message, short=short, n=left)
    if number == RACE:
        whites = [die for die in total if not is_yellow(die)]
        earlier = [die for die in whites if die not in dice]
        gain = earnings.steps(draft.labels, RACE, whites)
        if gain - earnings.steps(draft.labels, RACE, earlier) < len(whites) - len(earlier):
            return _("Only different faces count on Planet 6, so a repeated one is wasted.")
    return ""


def _bankruptcy(draft: Draft, planet: PlanetView, own: Ship) -> str:
    partner = next(ship for ship in planet["ships"] if ship is not own)
    loss = -team_race_points(draft.labels.rules, partner["space"], planet["hits"])
    if not bankrupts(draft.labels.rules, planet["number"] - 1, draft.view["scores"][0], -loss):
        return ""
    return _("Arriving now costs {vp} VP, more than the team has. That can lose the game.", vp=loss)


def why_not(draft: Draft, place: str, picked: bool) -> str:
    """Why a place takes neither the picked dice nor, with none picked, any that would help."""
    view = draft.view
    if place in SLOT_NAMES:
        if wanted := earnings.unmet(draft.labels, view, place):
            return _("It needs {faces}.", faces=listed(face_words(wanted)))
        return (
            _("It has all its dice.") if earnings.alien_at(view, place) else _("No alien is left.")
        )
    planet = earnings.planet_at(view, place)
    number = planet["number"]
    refused = refusal(draft.state, draft.state.planets[number - 1])
    if refused is Refusal.SCORED:
        return _("It has been scored, and takes no more dice.")
    if refused is Refusal.NO_SHIP:
        return _("You have no ship on this track.")
    if not picked and earnings.needs_warp(view, planet) and earnings.warp_is_taken(view):
        return _(ONE_WARP)
    if not picked and earnings.distance_left(view, planet) <= 0:
        return _(ARRIVED, number=number)
    if number == 1:
        return _("Planet 1 takes only dice that show a 1.")
    if number == RACE:
        return _("These faces are already here.")
    return _("Too few dice are left to make {size} of a kind.", size=number)

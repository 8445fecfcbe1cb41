"""The decisions that only solo and co-op have."""

from collections.abc import Iterator

from starhall.draw.readers import who
from starhall.games.cosmic_run.board import earnings
from starhall.games.cosmic_run.board.labels import RACE
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.rules import meteors
from starhall.games.cosmic_run.rules.names import HITS_TO_DESTROY, NONE
from starhall.games.cosmic_run.view import PlanetView, Ship
from starhall.locale import N_, _, either, sentences


def choose_tool(draft: Draft) -> None:
    """Take one of the Tool cards."""
    draft.text = _("Choose your tool for this game.")
    for tool, action in draft.offered("tool").items():
        hint = _("Take the {tool} card.", tool=draft.labels.tools[tool].shown_name)
        draft.spots[f"offer-{tool}"] = draft.play(hint, action)


def _ships(draft: Draft) -> Iterator[tuple[str, PlanetView, Ship]]:
    for planet in draft.view["planets"]:
        for ship in planet["ships"]:
            yield earnings.ship_name(planet, ship), planet, ship


def lay_out_ships(draft: Draft) -> None:
    """Click two ships to swap them, or launch."""
    pairs = [pair.split() for pair in draft.arguments("swap")]
    swappable = sorted({ship for pair in pairs for ship in pair})
    first = next((ship for ship in swappable if f"ship-{ship}" in draft.picked), None)
    draft.text = _("Launch with these ships, or pick two to swap their tracks.")
    draft.last_button(_("Launch"), draft.play(_("Start with this layout."), "launch"), True)
    why = _("A track needs ships of two colours.") if pairs else _("No swaps are left.")
    draft.why_not = {f"ship-{name}": why for name, _planet, _ship in _ships(draft)}
    if first is None:
        for ship in swappable:
            draft.spots[f"ship-{ship}"] = draft.select(_("Pick it to swap."), [f"ship-{ship}"])
        return
    draft.text = _("Pick the ship to swap it with.")
    draft.selected = [f"ship-{first}"]
    draft.spots[f"ship-{first}"] = draft.toggle("", f"ship-{first}", draft.selected)
    for one, other in pairs:
        if first in (one, other):
            partner = other if first == one else one
            draft.spots[f"ship-{partner}"] = draft.play(_("Swap the two."), f"swap {one} {other}")


def before_meteor(draft: Draft) -> None:
    """Flip the meteor, perhaps after a look at it, and perhaps under a forcefield."""
    numbers = draft.labels.pack.numbers
    price, shields = numbers.forcefield_one, draft.arguments("shield")
    chosen = next((place for place in shields if place in draft.picked and place != "all"), None)
    for planet in draft.view["planets"]:
        place = f"planet-{planet['number']}"
        if place == chosen:
            draft.spots[place] = draft.toggle("", place, [place])
        elif place in shields:
            draft.spots[place] = draft.select(_("Shield it for {vp} VP.", vp=price), [place])
        elif planet["fate"] == "open":
            message = N_("You need {vp} VP for a forcefield, and have {held}.")
            draft.why_not[place] = _(message, vp=price, held=draft.view["scores"][0])
    if chosen:
        _confirm_shield(draft, int(chosen[-1]))
        return
    ask = _("Flip it, or pick a planet to shield.") if shields else _("Flip it.")
    draft.text = sentences(_forecast(draft), ask)
    if "peek" in draft.legal:
        look = draft.play(_("Look at the meteor with the Telescope."), "peek")
        draft.button(_("Look first"), look, True)
    if "bury" in draft.legal:
        draft.button(
            _("Bury it"), draft.play(_("Put it under the deck, and face the next."), "bury")
        )
    if "all" in shields:
        harmless = _is_known(draft) and _target(draft, None) is None
        warning = _("This meteor will hit nothing.") if harmless else ""
        hint = _("Shield every planet from this meteor for {vp} VP.", vp=numbers.forcefield_all)
        control = draft.play(hint, "shield all", warning=warning)
        draft.button(_("Shield all ({vp} VP)", vp=numbers.forcefield_all), control)
    flip = draft.play(_("Flip the meteor, then roll."), "flip", warning=_misjudged(draft, None))
    draft.last_button(_("Flip meteor"), flip, "peek" not in draft.legal)
    draft.spots["meteors"] = flip


def _confirm_shield(draft: Draft, number: int) -> None:
    draft.selected = [f"planet-{number}"]
    draft.text = _("Shield Planet {number} from this turn's meteor?", number=number)
    if _is_known(draft):
        outcome = _("It will then hit nothing.")
        if target := _target(draft, number):
            outcome = _("It will then hit Planet {n}.", n=target["number"])
        draft.text = sentences(draft.text, outcome)
    hint, warning = _("Raise the forcefield and flip the meteor."), _misjudged(draft, number)
    control = draft.play(hint, f"shield planet-{number}", warning=warning)
    label = _("Shield for {vp} VP", vp=draft.labels.pack.numbers.forcefield_one)
    draft.button(label, control, True)
    draft.cancel()


def _is_known(draft: Draft) -> bool:
    return draft.view["turn"]["peeked"] is not None


def _target(draft: Draft, shielded: int | None) -> PlanetView | None:
    """The planet that the card under the Telescope would hit."""
    forcefield = NONE if shielded is None else shielded - 1
    planet = meteors.target(draft.state, draft.state.turn.peeked, forcefield)
    return None if planet is None else draft.view["planets"][planet.number]


def _misjudged(draft: Draft, shielded: int | None) -> str:
    if not _is_known(draft):
        return ""
    target = _target(draft, shielded)
    if target and target["hits"] == HITS_TO_DESTROY - 1:
        return _("This meteor will destroy Planet {n} and lose the game.", n=target["number"])
    useless = shielded is not None and target == _target(draft, None)
    return _("This meteor is not heading for Planet {n}.", n=shielded) if useless else ""


def _forecast(draft: Draft) -> str:
    if _is_known(draft):
        if target := _target(draft, None):
            return _("This meteor will hit Planet {n}.", n=target["number"])
        return _("This meteor will hit nothing.")
    planets = [p for p in draft.view["planets"] if p["fate"] == "open"]
    if frail := [p["number"] for p in planets if p["hits"] == HITS_TO_DESTROY - 1]:
        return _("If this meteor hits Planet {numbers}, you lose.", numbers=either(frail))
    return _("A meteor is coming.")


def _offer_ships(draft: Draft, verb: str, distance: int | None) -> None:
    for name, planet, ship in _ships(draft):
        if f"{verb} {name}" not in draft.legal:
            continue
        owner, marks = who(draft.names, ship["owner"]), tuple[str, ...]()
        hint = owner.says("Move [your|{name}'s] ship towards Planet {n}.", n=planet["number"])
        # The Warp Drive's share of the dice is not in the view, so it could shorten a move.
        if distance or draft.player["tool"] != "warp-drive":
            landing = earnings.landing(draft.labels, planet, ship, distance or planet["steps"])
            hint = owner.says("Move [your|{name}'s] ship to {landing}.", landing=landing.name)
            marks = (landing.spot,)
        warning = _warp_waste(draft, planet) if distance else ""
        draft.spots[f"ship-{name}"] = draft.play(
            hint, f"{verb} {name}", marks=marks, warning=warning
        )


def _warp_waste(draft: Draft, planet: PlanetView) -> str:
    dice = earnings.dice_at(draft.view, f"planet-{RACE}")
    if planet["number"] == RACE and planet["steps"] > 1 and all(map(earnings.is_yellow, dice)):
        return _("That 1 space would use up the whole yellow {face}.", face=planet["steps"])
    return ""


def choose_warp(draft: Draft) -> None:
    """Give one step to a partner's ship, or keep it."""
    draft.text = _("Give 1 space of your move to a partner? Pick the ship to warp.")
    _offer_ships(draft, "warp", 1)
    lost = sum(p["steps"] for p in draft.view["planets"] if earnings.needs_warp(draft.view, p))
    warning = _("The dice on a track without your ship would be wasted.") if lost else ""
    control = draft.play(_("Do not use the Warp Drive."), "decline", warning=warning)
    draft.last_button(_("No warp"), control, not lost)


def choose_ship(draft: Draft) -> None:
    """With no ship of one's own left, choose a partner's to move."""
    assert draft.asking["step"] == "choose-ship"
    draft.text = _(
        "Pick the ship that your dice move towards Planet {n}.", n=draft.asking["planet"]
    )
    _offer_ships(draft, "move", None)

"""The decisions that only solo and co-op have."""

from collections.abc import Iterator

from starhall.draw.words import listed, plural
from starhall.games.cosmic_run.board import earnings
from starhall.games.cosmic_run.board.labels import RACE, card_name
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.rules import meteors
from starhall.games.cosmic_run.rules.names import HITS_TO_DESTROY, NONE
from starhall.games.cosmic_run.view import PlanetView, Ship


def choose_tool(draft: Draft) -> None:
    """Take one of the Tool cards."""
    draft.text = "choose your tool for this game."
    for tool in draft.arguments("tool"):
        hint = f"Take the {draft.labels.tools[tool].name} card"
        draft.spots[f"offer-{tool}"] = draft.play(hint, f"tool {tool}")


def _ships(draft: Draft) -> Iterator[tuple[str, PlanetView, Ship]]:
    for planet in draft.view["planets"]:
        for ship in planet["ships"]:
            yield earnings.ship_name(planet, ship), planet, ship


def lay_out_ships(draft: Draft) -> None:
    """Click two ships to swap them, or launch."""
    pairs = [pair.split() for pair in draft.arguments("swap")]
    swappable = sorted({ship for pair in pairs for ship in pair})
    first = next((ship for ship in swappable if f"ship-{ship}" in draft.picked), None)
    draft.text = "launch with these ships, or click two to swap their tracks."
    draft.button("Launch", draft.play("Start the game with this layout", "launch"), True)
    for name, _, _ in _ships(draft):
        why = "A track needs ships of two colours." if pairs else "No swaps are left."
        draft.why_not[f"ship-{name}"] = why
    if first is None:
        for ship in swappable:
            draft.spots[f"ship-{ship}"] = draft.select("Pick it to swap", [f"ship-{ship}"])
        return
    draft.text = "click the ship to swap it with."
    draft.selected = [f"ship-{first}"]
    draft.spots[f"ship-{first}"] = draft.select("Put it back", [])
    for one, other in pairs:
        if first in (one, other):
            partner = other if first == one else one
            draft.spots[f"ship-{partner}"] = draft.play("Swap the two", f"swap {one} {other}")


def before_meteor(draft: Draft) -> None:
    """Flip the meteor, perhaps after a look at it, and perhaps under a forcefield."""
    numbers, planets = draft.labels.pack.numbers, draft.view["planets"]
    shields = [place for place in draft.arguments("shield") if place != "all"]
    chosen = next((place for place in shields if place in draft.picked), None)
    for planet in planets:
        place = f"planet-{planet['number']}"
        if place in shields:
            hint = f"Choose it for a forcefield, at {numbers.forcefield_one} VP"
            draft.spots[place] = draft.select(
                *(("Put it back", []) if place == chosen else (hint, [place]))
            )
        elif planet["fate"] == "open":
            draft.why_not[place] = f"A forcefield costs {numbers.forcefield_one} VP."
    if chosen:
        number = int(chosen[-1])
        draft.selected = [chosen]
        draft.text = f"shield Planet {number} from this turn's meteor?"
        if draft.view["turn"]["peeked"] is not None:
            target = _target(draft, number)
            fate = f"Planet {target['number']}" if target else "nothing"
            draft.text += f" The meteor will then hit {fate}."
        hint, warning = "Raise the forcefield and flip the meteor", _misjudged(draft, number)
        control = draft.play(hint, f"shield {chosen}", warning=warning)
        draft.button(f"Shield it for {numbers.forcefield_one} VP", control, True)
        draft.cancel()
        return
    draft.text = _forecast(draft) + (", or click a planet to shield it." if shields else ".")
    if "peek" in draft.legal:
        draft.button(
            "Look first", draft.play("Look at the meteor with the Telescope", "peek"), True
        )
    flip = draft.play("Flip the meteor card, then roll", "flip", warning=_misjudged(draft, None))
    draft.button("Flip meteor", flip, "peek" not in draft.legal)
    draft.spots["meteors"] = flip
    if "bury" in draft.legal:
        draft.button("Bury it", draft.play("Put it under the deck, and face the next", "bury"))
    if "shield all" in draft.legal:
        harmless = draft.view["turn"]["peeked"] is not None and _target(draft, None) is None
        warning = "This meteor will hit nothing." if harmless else ""
        control = draft.play("The meteor does nothing", "shield all", warning=warning)
        draft.button(f"Shield all for {numbers.forcefield_all} VP", control)


def _target(draft: Draft, shielded: int | None) -> PlanetView | None:
    """The planet that the card under the Telescope would hit."""
    forcefield = NONE if shielded is None else shielded - 1
    planet = meteors.target(draft.state, draft.state.turn.peeked, forcefield)
    return None if planet is None else draft.view["planets"][planet.number]


def _misjudged(draft: Draft, shielded: int | None) -> str:
    if draft.view["turn"]["peeked"] is None:
        return ""
    target = _target(draft, shielded)
    if target and target["hits"] == HITS_TO_DESTROY - 1:
        return f"This meteor will destroy Planet {target['number']} and lose the game."
    useless = shielded is not None and target == _target(draft, None)
    return f"This meteor is not heading for Planet {shielded}." if useless else ""


def _forecast(draft: Draft) -> str:
    card = draft.view["turn"]["peeked"]
    if card is not None:
        target = _target(draft, None)
        effect = f"will hit Planet {target['number']}" if target else "will hit nothing"
        return f"the next card, {card_name(card)}, {effect}. Flip it"
    planets = [p for p in draft.view["planets"] if p["fate"] == "open"]
    frail = [p["number"] for p in planets if p["hits"] == HITS_TO_DESTROY - 1]
    danger = (
        f"one more hit on Planet {listed(frail, 'or')} loses the game. Flip" if frail else "flip"
    )
    return f"{danger} the meteor"


def _offer_ships(draft: Draft, verb: str, distance: int | None) -> None:
    for name, planet, ship in _ships(draft):
        if f"{verb} {name}" in draft.legal:
            landing = earnings.landing(draft.labels, planet, ship, distance or planet["steps"])
            hint = f"Move {draft.names[ship['owner']]}'s ship towards Planet {planet['number']}"
            # The Warp Drive's share of the dice is not in the view, so it could shorten a move.
            if distance or draft.player["tool"] != "warp-drive":
                hint, marks = f"{hint}, {landing.words}", [landing.spot]
            else:
                marks = []
            warning = _warp_waste(draft, planet) if distance else ""
            control = draft.play(hint, f"{verb} {name}", marks=tuple(marks), warning=warning)
            draft.spots[f"ship-{name}"] = control


def _warp_waste(draft: Draft, planet: PlanetView) -> str:
    dice = earnings.dice_at(draft.view, f"planet-{RACE}")
    if planet["number"] == RACE and planet["steps"] > 1 and all(map(earnings.is_yellow, dice)):
        return f"This one step uses up the whole yellow {planet['steps']}."
    return ""


def choose_warp(draft: Draft) -> None:
    """Give one step to a partner's ship, or keep it."""
    draft.text = "click a partner's ship to warp it one space with your dice, or keep the step."
    _offer_ships(draft, "warp", 1)
    planets = [] if draft.view["turn"]["helping"] else draft.view["planets"]
    lost = sum(p["steps"] for p in planets if not earnings.own_ship(draft.view, p))
    warning = f"{plural(lost, 'step')} on tracks without your ship would be lost." if lost else ""
    draft.button(
        "No warp", draft.play("Move only your own ships", "decline", warning=warning), not lost
    )


def choose_ship(draft: Draft) -> None:
    """With no ship of one's own left, choose a partner's to move."""
    assert draft.asking["step"] == "choose-ship"
    draft.text = f"click the ship that your dice move towards Planet {draft.asking['planet']}."
    _offer_ships(draft, "move", None)

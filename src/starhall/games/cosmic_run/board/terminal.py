"""The position and its actions as plain text."""

from starhall.draw.readers import Names, who
from starhall.draw.terminal import columns, folded
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board import earnings, regions
from starhall.games.cosmic_run.board.labels import (
    RACE,
    Labels,
    card_name,
    crystal_count,
    dice_words,
    face_words,
    planet_name,
)
from starhall.games.cosmic_run.view import PlanetView, View, step_of
from starhall.locale import N_, _, capital, listed, pgettext, sentences, signed

LETTERS = "ABCD"
NEEDS = (N_("1s"), N_("pairs"), N_("3 alike"), N_("4 alike"), N_("5 alike"), N_("any dice"))
FATES = {"discovered": N_("discovered"), "destroyed": N_("destroyed")}
PLAIN_ACTIONS = {
    "reroll": N_("Reroll the unassigned dice"),
    "finish": N_("Collect what the dice earn"),
    "confirm": N_("Use the power on the dice picked so far"),
    "end-turn": N_("End your turn"),
    "flip": N_("Flip the meteor"),
    "launch": N_("Launch with these ships"),
    "peek": N_("Look at the next meteor"),
    "bury": N_("Put that meteor under the deck"),
}
DECLINES = {
    "make-room": N_("Let the new alien go"),
    "choose-warp": N_("Do not use the Warp Drive"),
    "retire-last-set": N_("Keep your aliens"),
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The tracks, the cards, the players and the dice."""
    lines = [_meteors(labels, view, names), "", _("Tracks (letters are ships, * is a token):")]
    lines += columns([_track(labels, view, planet) for planet in view["planets"]], "  ")
    lines += ["", _("Aliens ({n} in the deck):", n=view["aliens_left"])]
    row = [(slot, alien) for slot, alien in enumerate(view["row"], 1) if alien]
    lines += columns([_alien(labels, view, slot, alien) for slot, alien in row], "  ")
    values = ((kind, labels.set_value(view["honor"], kind)) for kind in view["honor"])
    sets = [(labels.set_name(kind), _("{vp} VP", vp=vp)) for kind, vp in values if vp is not None]
    lines += ["", _("Honor board:"), *columns(sets, "  "), ""]
    for seat, name in enumerate(names):
        lines += _player(labels, view, seat, name)
    if view["dice"] and not view["over"]:
        loose = dice_words(earnings.dice_at(view, None))
        lines += ["", _("Dice to assign: {dice}", dice=loose) if loose else _("No dice to assign")]
        if on_tech := earnings.dice_at(view, "tech"):
            lines.append(_("On the tech card: {dice}", dice=dice_words(on_tech)))
    return folded(lines)


def _dice(view: View, place: str) -> str:
    dice = earnings.dice_at(view, place)
    return f"[{dice_words(dice)}]" if dice else ""


def _meteors(labels: Labels, view: View, names: Names) -> str:
    deck = regions.meteors(labels, view, names)
    parts = [_("Turn {n}.", n=view["turn_number"]) if view["turn_number"] else _("Set-up.")]
    parts.append(_("{n} meteor {n:card is|cards are} left.", n=deck["left"]))
    if deck["card"] is not None:
        message = N_("Next meteor: {card}.") if deck["peeking"] else N_("Last meteor: {card}.")
        parts.append(_(message, card=card_name(deck["card"])))
    parts.append(deck["spent"])
    if labels.is_team and not view["over"]:
        planets = _("{n} {n:planet|planets}", n=deck["fates"].count("open"))
        parts.append(
            _("Discover {planets} in {n} {n:turn|turns}.", planets=planets, n=deck["turns"])
        )
    return sentences(*parts)


def _track(labels: Labels, view: View, planet: PlanetView) -> list[str]:
    number = planet["number"]
    title = [planet_name(number), _(NEEDS[number - 1])]
    if planet["fate"] != "open":
        return [*title, _(FATES[planet["fate"]])]
    cells = []
    for space in range(1 if number == RACE else 0, planet["goal"] + 1):
        ships = "".join(LETTERS[s["owner"]] for s in planet["ships"] if s["space"] == space)
        things = ships + ("*" if space in planet["tokens"] else "")
        if number == RACE:
            cells.append(things or ("O" if space == planet["goal"] else "."))
        else:
            value = signed(labels.tracks[number].values[space])
            cells.append(f"{value}({things})" if things else value)
    hits = _("{n} {n:hit|hits}", n=planet["hits"]) if planet["hits"] else ""
    return [*title, " ".join(cells), hits, _dice(view, f"planet-{number}")]


def _alien(labels: Labels, view: View, slot: int, alien: str) -> list[str]:
    cost = _("for {faces}", faces=listed(face_words(labels.cards[alien].cost)))
    name = f"{slot}. {labels.alien(alien)}"
    return [name, cost, labels.card_text(alien), _dice(view, f"alien-{slot}")]


def _player(labels: Labels, view: View, seat: int, name: str) -> list[str]:
    player = view["players"][seat]
    score = N_("{vp} team VP") if labels.is_coop else N_("{vp} VP")
    things = [_(score, vp=view["scores"][seat]), crystal_count(player["crystals"])]
    if tokens := player["tokens"]:
        message = (
            N_("{n:a token|# tokens}")
            if None in tokens
            else N_("{n:a token|# tokens} worth {vp} VP")
        )
        things.append(_(message, n=len(tokens), vp=sum(value or 0 for value in tokens)))
    if player["tool"]:
        things.append(_("the {tool} card", tool=labels.tools[player["tool"]].shown_name))
    used = capital(pgettext("alien", "used"))
    aliens = [
        [labels.alien(each["id"]), labels.card_text(each["id"]) if each["active"] else used]
        for each in player["aliens"]
    ]
    return [f"{LETTERS[seat]} {name}: {listed(things)}", *columns(aliens, "    ")]


def describe(labels: Labels, seen: Perspective[View], action: str, names: Names) -> str:
    """A legal action in a few words."""
    view, numbers = seen.view, labels.pack.numbers

    def die(word: str) -> str:
        return _("the yellow die") if word == "yellow" else face_words([int(word)])[0]

    def ship(name: str) -> str:
        ships = view["planets"][int(name[0]) - 1]["ships"]
        owner = next(each["owner"] for each in ships if each["lane"] == "ab".index(name[1]))
        return who(names, owner).says("[your|{name}'s] ship for Planet {n}", n=name[0])

    def player(seat: str) -> str:
        return names[int(seat.removeprefix("seat-"))]

    match action.split():
        case ["decline"]:
            return _(DECLINES[step_of(view)])
        case ["assign", word, place]:
            return _("Put {die} on {place}", die=die(word), place=labels.place(view, place))
        case ["spend", power]:
            cost = crystal_count(labels.prices[power])
            return _("Spend {cost} to {power}", cost=cost, power=labels.power(power))
        case ["use", alien]:
            return _("Use {alien} to {power}", alien=labels.alien(alien), power=labels.power(alien))
        case ["pick", word]:
            return _("Pick {die}", die=die(word))
        case ["face", face]:
            return _("Turn it to a {face}", face=face)
        case ["retire", kind]:
            vp = labels.set_value(view["honor"], kind)
            return _("Retire {set} for {vp} VP", set=labels.set_name(kind), vp=vp)
        case ["choose", alien]:
            return _("Retire {alien}", alien=labels.alien(alien))
        case ["recruit", place]:
            return _("Recruit {alien}", alien=labels.place(view, place))
        case ["shield", "all"]:
            return _("Shield every planet for {vp} VP, and flip", vp=numbers.forcefield_all)
        case ["shield", place]:
            planet, vp = labels.place(view, place), numbers.forcefield_one
            return _("Shield {planet} for {vp} VP, and flip", planet=planet, vp=vp)
        case ["tool", tool]:
            title = labels.tools[tool].shown_name
            return _("{card}: {text}", card=title, text=labels.tool_text(tool))
        case ["swap", one, other]:
            return _("Swap {one} with {other}", one=ship(one), other=ship(other))
        case ["move", name]:
            return _("Move {ship}", ship=ship(name))
        case ["warp", name]:
            return _("Move {ship} 1 space by Warp Drive", ship=ship(name))
        case ["take", alien]:
            return _("Take {alien}", alien=labels.alien(alien))
        case ["give", alien, seat]:
            return _("Give {alien} to {name}", alien=labels.alien(alien), name=player(seat))
        case ["take-crystal", seat]:
            return _("Take a crystal from {name}", name=player(seat))
        case ["give-crystal", seat]:
            return _("Give a crystal to {name}", name=player(seat))
        case ["keep", count]:
            return _("Hold back {n} {n:crystal|crystals}", n=int(count))
    return _(PLAIN_ACTIONS[action])

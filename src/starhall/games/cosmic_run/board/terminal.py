"""The position and its actions as plain text."""

from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.terminal import folded
from starhall.draw.words import capital, listed, plural, signed
from starhall.games.cosmic_run.board import earnings, regions
from starhall.games.cosmic_run.board.labels import RACE, SETS, Labels, card_name, die_name
from starhall.games.cosmic_run.view import PlanetView, View, step_of

LETTERS = "ABCD"
NEEDS = ("ones", "pairs", "3 alike", "4 alike", "5 alike", "any dice")
PLAIN_ACTIONS = {
    "reroll": "Reroll the unassigned dice",
    "finish": "Move ships, recruit aliens and take crystals",
    "confirm": "Use the power on the dice picked so far",
    "end-turn": "End the turn",
    "flip": "Flip the meteor card",
    "launch": "Start with this layout of ships",
    "peek": "Look at the next meteor",
    "bury": "Put that meteor under the deck",
}
DECLINES = {
    "make-room": "Let the recruit go",
    "choose-warp": "Do not use the Warp Drive",
    "retire-last-set": "Retire no set",
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The tracks, the cards, the players and the dice."""
    lines = [_meteors(labels, view), "", "Tracks (letters are ships, * is a token):"]
    for planet in view["planets"]:
        lines += _track(labels, view, planet)
    lines += ["", f"Aliens ({view['aliens_left']} in the deck):"]
    for slot, alien in enumerate(view["row"], 1):
        if alien:
            cost = listed(labels.pack.aliens[alien].cost)
            dice = _dice(view, f"alien-{slot}")
            lines.append(
                f"  {slot}. {labels.alien(alien)}, for {cost}: {labels.power(alien)}{dice}"
            )
    values = {kind: labels.set_value(view["honor"], kind) for kind in view["honor"]}
    sets = (f"{SETS[kind]} {'full' if vp is None else f'{vp} VP'}" for kind, vp in values.items())
    lines += [f"Honor: {', '.join(sets)}", ""]
    for seat, name in enumerate(names):
        lines += _player(labels, view, seat, name)
    if view["dice"] and not view["over"]:
        loose = ", ".join(map(die_name, earnings.dice_at(view, None))) or "none"
        lines += ["", f"Dice to assign: {loose}"]
        lines += [f"Tech card{_dice(view, 'tech')}"] if _dice(view, "tech") else []
    return folded(lines)


def _dice(view: View, place: str) -> str:
    dice = earnings.dice_at(view, place)
    return f"  [dice: {', '.join(map(die_name, dice))}]" if dice else ""


def _meteors(labels: Labels, view: View) -> str:
    deck = regions.meteors(labels, view)
    parts = [f"Turn {view['turn_number']}" if view["turn_number"] else "Set-up"]
    parts.append(f"{plural(deck['left'], 'meteor card')} left")
    if deck["card"] is not None:
        parts.append(f"{'Next' if deck['peeking'] else 'Last'} meteor: {card_name(deck['card'])}")
    if deck["spent"]:
        parts.append(f"Spent: {' '.join(deck['spent'])}")
    if labels.is_team and not view["over"]:
        planets = plural(deck["fates"].count("open"), "planet")
        parts.append(f"{planets} to discover in {plural(deck['turns'], 'turn')}")
    return ". ".join(parts) + "."


def _track(labels: Labels, view: View, planet: PlanetView) -> list[str]:
    number = planet["number"]
    title = f"  Planet {number} ({NEEDS[number - 1]})"
    if planet["fate"] != "open":
        return [f"{title}: {planet['fate']}"]
    cells = []
    for space in range(1 if number == RACE else 0, planet["goal"] + 1):
        ships = "".join(
            LETTERS[ship["owner"]] for ship in planet["ships"] if ship["space"] == space
        )
        things = ships + ("*" if space in planet["tokens"] else "")
        if number == RACE:
            cells.append(things or ("O" if space == planet["goal"] else "."))
        else:
            value = signed(labels.tracks[number].values[space])
            cells.append(f"{value}({things})" if things else value)
    hits = f"  [{plural(planet['hits'], 'hit')}]" if planet["hits"] else ""
    return [f"{title + ':':<23}{' '.join(cells)}{hits}{_dice(view, f'planet-{number}')}"]


def _player(labels: Labels, view: View, seat: int, name: str) -> list[str]:
    player = view["players"][seat]
    things = [f"{view['scores'][seat]} {'team ' if labels.is_coop else ''}VP"]
    things.append(plural(player["crystals"], "crystal"))
    if player["tokens"]:
        values = ("?" if value is None else str(value) for value in player["tokens"])
        things.append(f"tokens {' '.join(values)}")
    if player["tool"]:
        things.append(labels.tools[player["tool"]].name)
    lines = [f"{LETTERS[seat]} {name}: {', '.join(things)}"]
    for alien in player["aliens"]:
        power = labels.power(alien["id"]) if alien["active"] else "inactive"
        lines.append(f"    {labels.alien(alien['id'])}: {power}")
    return lines


def describe(labels: Labels, view: View, action: str, names: Names) -> str:
    """A legal action in a few words."""
    verb, *words = action.split()
    if not words:
        return DECLINES[step_of(view)] if verb == "decline" else PLAIN_ACTIONS[verb]
    first, last = words[0], words[-1]
    die = "the yellow die" if first == "yellow" else f"a {first}"

    def ship(name: str) -> str:
        ships = view["planets"][int(name[0]) - 1]["ships"]
        owner = next(each["owner"] for each in ships if each["lane"] == "ab".index(name[1]))
        return f"{names[owner]}'s ship for Planet {name[0]}"

    def seat() -> str:
        return names[int(last.removeprefix("seat-"))]

    def shield() -> str:
        numbers = labels.pack.numbers
        if first == "all":
            return f"shield every planet for {numbers.forcefield_all} VP, and flip"
        return f"shield {labels.place(view, first)} for {numbers.forcefield_one} VP, and flip"

    phrases: dict[str, Callable[[], str]] = {
        "assign": lambda: f"put {die} on {labels.place(view, last)}",
        "spend": lambda: (
            f"spend {plural(labels.prices[first], 'crystal')} to {labels.power(first)}"
        ),
        "use": lambda: f"use {labels.alien(first)} to {labels.power(first)}",
        "pick": lambda: f"pick {die}",
        "face": lambda: f"turn it to {die}",
        "retire": lambda: f"retire {SETS[first]} for {labels.set_value(view['honor'], first)} VP",
        "choose": lambda: f"retire {labels.alien(first)}",
        "recruit": lambda: f"recruit {labels.place(view, first)}",
        "shield": shield,
        "tool": lambda: f"{labels.tools[first].name}: {labels.tool_text(first)}",
        "swap": lambda: f"swap {ship(first)} with {ship(last)}",
        "move": lambda: f"move {ship(first)}",
        "warp": lambda: f"warp {ship(first)} one space",
        "take": lambda: f"take {labels.alien(first)}",
        "give": lambda: f"give {labels.alien(first)} to {seat()}",
        "take-crystal": lambda: f"take a crystal from {seat()}",
        "give-crystal": lambda: f"give a crystal to {seat()}",
        "keep": lambda: f"hold back {plural(int(first), 'crystal')}",
    }
    return capital(phrases[verb]())

"""The position and its actions as plain text."""

from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.terminal import folded
from starhall.draw.words import capital, listed, plural, signed
from starhall.games.cosmos.board import disk, regions, wording
from starhall.games.cosmos.board.labels import (
    BARE,
    TOKENS,
    ZONES,
    Labels,
    cost,
    held,
    marker,
    points,
    spread,
    tokens,
)
from starhall.games.cosmos.view import PlayerView, View

SPACES_A_ROW = 20
CELL_VERBS = {
    "absorb": "absorb {} from {}",
    "scatter": "send {} on {} to Space",
    "nudge": "push {} on {}",
    "hold": "hold {} on {}",
    "lift": "carry {} from {}",
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The round, the disk, the market, the players and the open question."""
    action = f", action {view['action']}" if view["phase"] == "player" else ""
    when = f"Round {view['round']} of {labels.pack.numbers.rounds}, {view['phase']} phase{action}"
    lines = ["Game over" if view["over"] else "Set-up" if view["phase"] == "setup" else when]
    if event := view["event"]:
        lines.append(f"Event: {labels.pack.events[event].name}. {labels.event_text(event)}")
    lines += ["", "Disk, outermost orbit first (P1 planet, S1 Satellite, @ Asteroid, * in reach):"]
    lines += _disk(labels, view)
    for cell, fate in disk.fates(labels, view).items():
        if fate in ("caught", "collides") and not view["over"]:
            token = capital(TOKENS[view["cells"][cell]])
            fate_text = disk.fate_text(labels, view, cell, fate, names)
            lines.append(f"  {token} on {labels.cell(cell)} {fate_text}.")
    lines += ["", "Market:"]
    for stall in view["market"]:
        deck, top = labels.pack.decks[stall["deck"]], stall["top"]
        price = cost(view["players"][regions.focus(view)]["prices"][stall["deck"]])
        shown = f"{labels.card(top)}. {labels.card_text(top)}" if top else "no card"
        lines.append(f"  {deck.name}, for {price}: {shown}")
    for seat in range(len(names)):
        lines += ["", *_player(labels, view, seat, names)]
    if labels.game.is_team and not view["over"]:
        goals = regions.goals(labels, view)
        needs = [f"{capital(k)} {cost(v)}" for k, v in goals["wanted"].items() if v]
        needs += [f"temperature {signed(-goals['too_warm'])}"] * bool(goals["too_warm"])
        left = plural(goals["actions"], "action")
        lines.append(f"Still needed: {'; '.join(needs) or 'nothing'}. {left} left.")
    if view["asking"] and view["acting"] is not None:
        lines += ["", f"{names[view['acting']]}: {wording.question(labels, view, names)}"]
    return folded(lines)


def _disk(labels: Labels, view: View) -> list[str]:
    taken = disk.bodies(view)
    reach = view["players"][regions.focus(view)]["in_reach"]

    def mark(cell: str) -> str:
        if cell in taken:
            return f"{taken[cell][1][0].upper()}{taken[cell][0] + 1}"
        token = view["cells"].get(cell, "")
        return ("@" if token == "asteroid" else TOKENS.get(token, ".")) + "*" * (cell in reach)

    lines = []
    most = max(orbit.spaces for orbit in labels.pack.orbits.values())
    for first in range(1, most + 1, SPACES_A_ROW):
        spaces = range(first, min(first + SPACES_A_ROW, most + 1))
        lines.append(f"  {'Space':<9}" + "".join(f"{space:<4}" for space in spaces))
        for name, orbit in reversed(labels.pack.orbits.items()):
            marks = "".join(f"{mark(f'{name}-{n}'):<4}" for n in spaces if n <= orbit.spaces)
            lines += [f"  {orbit.name[:8]:<9}{marks}"] * bool(marks)
    return lines


def _player(labels: Labels, view: View, seat: int, names: Names) -> list[str]:
    player, pack = view["players"][seat], labels.pack
    if not player["planet"]:
        return [f"P{seat + 1} {names[seat]}"]
    limit = "" if player["ceiling"] is None else f" (filter at {player['ceiling']})"
    layers = (f"{each.name} {player['layers'][n]}/{each.count}" for n, each in pack.layers.items())
    warmth = labels.temperature_points(player)[player["temperature"]]
    matter = spread(held(player))
    lines = [
        f"P{seat + 1} {names[seat]}, {pack.planets[player['planet']].name}: "
        f"{points(player['score'])}{limit}. Matter: {tokens(matter) or 'none'}",
        *(f"  {_track(labels, player, name)}" for name in labels.tracks),
        f"  Atmosphere: {', '.join(layers)}. "
        f"Temperature: {labels.degrees(player['temperature'])} ({points(warmth)})",
    ]
    if microbe := player["microorganism"]:
        used = " (used)" if player["power_used"] else ""
        name = pack.microorganisms[microbe].name
        lines.append(f"  {name}{used}: {labels.microorganism_text(microbe)}")
    return lines + [f"  {capital(z)}: {labels.cards(player[z])}" for z in ZONES if player[z]]


def _track(labels: Labels, player: PlayerView, name: str) -> str:
    at, costs = marker(player, name), labels.tracks[name].costs
    following = f"; next step {cost(list(costs[at]))}" if at < len(costs) else ""
    return f"{capital(name)} {at}/{len(costs)}: {labels.step(player, name, at)}{following}"


def describe(labels: Labels, view: View, action: str, names: Names) -> str:
    """A legal action in a few words."""
    verb, _, rest = action.partition(" ")
    pack, asking = labels.pack, wording.asking_of(view)
    player, step = view["players"][wording.actor(view)], asking["step"]
    if asking["step"] == "choose":
        return capital(asking["options"][int(rest) - 1])
    if asking["step"] == "offer":
        return capital(asking["text"] if verb == "accept" else "skip it")
    if asking["step"] == "pay":
        fused = f"Pay 2 {TOKENS[rest]} as {TOKENS[asking['needs'][0]]}"
        return fused if verb == "fuse" else f"Pay {TOKENS[rest]}"

    def card(name: str) -> str:
        return f"{labels.card(name)}. {labels.card_text(name)}"

    def top() -> str:
        return labels.card(next(s["top"] or "" for s in view["market"] if s["deck"] == rest))

    def microbe(name: str) -> str:
        return f"{pack.microorganisms[name].name}. {labels.microorganism_text(name)}"

    def cell() -> str:
        token = view["cells"].get(rest, "")
        if step in CELL_VERBS:
            return CELL_VERBS[step].format(TOKENS[token], labels.cell(rest))
        return labels.cell(rest) + (f", where {TOKENS[token]} lies" if token else "")

    def move() -> str:
        way = next(each for each in wording.ways(asking) if each["steps"] == int(rest))
        met = f", meeting {tokens(way['tokens'])}" if way["tokens"] else ""
        return f"move {plural(way['steps'], 'space')} to {labels.cell(way['cell'])}{met}"

    def improve() -> str:
        at = marker(player, rest)
        price = cost(list(labels.tracks[rest].costs[at]))
        return f"raise {capital(rest)} for {price}: {labels.step(player, rest, at + 1)}"

    def shift(change: int) -> str:
        to = player["temperature"] + change
        return f"{verb} to {labels.degrees(to)} ({points(labels.temperature_points(player)[to])})"

    def trade() -> str:
        seat, token = rest.removeprefix("seat-").split()
        return f"take {TOKENS[token]} from {names[int(seat)]}"

    taking = {"trade-away": "give", "sweep": "absorb every", "keep-one": "keep"}.get(step, "take")
    phrases: dict[str, Callable[[], str]] = {
        "planet": lambda: (
            f"take {pack.planets[rest].name}. {labels.planet_text(rest)} "
            f"Its own: {listed(map(card, labels.own_cards(rest))) or 'no card.'}"
        ),
        "basic": lambda: "take the basic microorganism, which has no power",
        "draft": lambda: "draw two advanced microorganisms, and keep one",
        "keep": lambda: f"keep {microbe(rest)}",
        "play": lambda: f"play {card(rest)}",
        "power": lambda: f"use {microbe(player['microorganism'] or '')}",
        "buy": lambda: f"buy {top()} for {cost(player['prices'][rest])}",
        "bonus-buy": lambda: f"buy {top()} for {cost(['any'] * view['bonus_prices'][0])}",
        "end": lambda: "end the turn",
        "extra-action": lambda: f"spend {points(pack.numbers.extra_action)} on one more action",
        "discard": lambda: f"discard {TOKENS[rest]}",
        "improve": improve,
        "deposit": lambda: f"add one to the {pack.layers[rest].name} layer",
        "move": move,
        "warm": lambda: shift(1),
        "cool": lambda: shift(-1),
        "invert": lambda: "turn one of the event's symbols round",
        "trade": trade,
        "cell": cell,
        "card": lambda: card(rest),
        "element": lambda: f"{taking} {(BARE if step == 'sweep' else TOKENS)[rest]}",
        "deck": lambda: (
            f"take {top()}" if step == "swap-for" else f"search the {pack.decks[rest].name} deck"
        ),
        "orbit": lambda: f"make the {pack.orbits[rest].name} orbit fall",
        "done": lambda: wording.passing(asking),
    }
    return capital(phrases[verb]())

"""The position and the actions as plain text."""

import unicodedata

from starhall.draw.board import Names
from starhall.draw.terminal import WIDTH, folded
from starhall.draw.words import capital, plural
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board import needs, regions
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.labels import (
    LETTERS,
    PIECES,
    Labels,
    amounts,
    energy_cards,
)
from starhall.games.crafting_the_cosmos.board.prompts import picking
from starhall.games.crafting_the_cosmos.rules.events import SHIFT
from starhall.games.crafting_the_cosmos.view import Galaxy, View

MARKS = LETTERS | {"life": "p", "stable-life": "S"}
LEGEND = "(n) corner, n side, [n] hexagon; H O He C stars, * supernova, p proto and S stable life"
PLAIN_ACTIONS = {
    "draw deck": "draw a card unseen",
    "place life": "place a proto life next to other life",
    "supernova": "turn a placed star into a supernova, which is wild",
    "stabilise": "spend a DNA to make a proto life stable",
    "move": "spend a graviton to move a star or a life",
    "bury the rest": "put the other powers under the deck as drawn",
    "accept": "do it",
    "decline": "go on without it",
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The shared board, each rival in a few lines, and one galaxy as a map."""
    seat = regions.centre_seat(view)
    lines = _shared(labels, view, names)
    for other in [*range(seat + 1, len(names)), *range(seat + 1)]:
        lines += ["", *_player(labels, view, other, names[other], brief=other != seat)]
    lines += ["", *_map(labels, view["players"][seat]["galaxy"]), LEGEND]
    tray = view["tray"]
    unplaced = [amounts(tray["stars"] | {"life": tray["life"]})]
    unplaced += [_tile(labels, nebula) for nebula in tray["nebulae"]]
    if any(unplaced):
        lines.append(f"To place: {'; '.join(filter(None, unplaced))}")
    return folded(lines)


def _ascii(text: str) -> str:
    """A name from the pack: accents go, and any other letter is spelt out, as in `Delta`."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(
        c if c.isascii() else unicodedata.name(c, "?").split()[-1].title() for c in letters
    )


def _shared(labels: Labels, view: View, names: Names) -> list[str]:
    last = ", the last" if view["last_round"] else f" of {view['rounds']}"
    lines = [f"Round {view['round']}{last}. Crystal tokens in the supply: {view['crystals']}."]
    if goal := view["goal"]:
        ranks = zip(names, goal["counts"], goal["awards"], strict=True)
        tally = ", ".join(f"{n} {count}{f' (+{award})' * bool(award)}" for n, count, award in ranks)
        region = ", ".join(name.partition("-")[2] for name in labels.goal_region(goal["id"]))
        where = f" (hexagons {region})" if region else ""
        lines.append(f"Goal: most {labels.goal(goal['id'])}{where}. {tally}")
    for control in view["controls"]:
        energy = control["energy"]
        marbles = [names[seat] for seat in control["marbles"]] + ["black"] * control["black"]
        active, passive = (_reward(labels, f"{kind} {energy}") for kind in ("active", "passive"))
        pays = f"{active:<23} per marble {passive:<11}"
        lines.append(f"  {capital(energy):<10}{pays} | {', '.join(marbles) or 'empty'}")
    display = ", ".join(capital(energy) for energy in view["display"] if energy) or "none"
    stacks = "/".join(map(str, view["stacks"].values()))
    return [*lines, f"Face up: {display}. Deck: {view['deck']}. Nebula stacks: {stacks}."]


def _reward(labels: Labels, line: str) -> str:
    row = " ".join(f"{number} {token}".strip() for token, number in labels.icons(line))
    return row if row.isascii() else labels.phrase(line)


def _tile(labels: Labels, nebula: str) -> str:
    tile = labels.pack.nebulae[nebula]
    return f"{_ascii(tile.name)} ({' '.join(LETTERS[star] for star in tile.stars)}: {tile.points})"


def _player(labels: Labels, view: View, seat: int, name: str, *, brief: bool) -> list[str]:
    player = view["players"][seat]
    galaxy = player["galaxy"]
    sliders = ", ".join(f"{slider} {steps}" for slider, steps in player["sliders"].items())
    track = "no token" if player["crystal"] is None else player["crystal"]
    charged = f", {player['charged']} to discharge" if player["charged"] else ""
    known = [f"{count} {capital(energy)}" for energy, count in player["hand"].items() if count]
    hand = ", ".join(known + [f"{player['hidden']} unseen"] * bool(player["hidden"])) or "none"
    lines = [
        f"{name}: {plural(view['scores'][seat], 'point')}. Cards: {hand}.",
        f"  Sliders: {sliders}. Chamber: {track}{charged}; next pays {player['next_discharge']}.",
    ]
    for power in filter(None, player["powers"]):
        lines.append(f"  {_ascii(labels.power(power))}: {labels.text(f'power {power}')}")
    if brief:
        pieces = [*galaxy["stars"].items(), *galaxy["life"].items()]
        placed = " ".join(f"{MARKS[piece]}@{space.partition('-')[2]}" for space, piece in pieces)
        lines.append(f"  Placed: {placed or 'nothing'}")
    for hexagon, nebula in galaxy["nebulae"].items():
        status = needs.status(labels, galaxy, hexagon)
        lines.append(f"  [{hexagon.partition('-')[2]}] {_tile(labels, nebula['id'])} {status}")
    return lines


def _map(labels: Labels, galaxy: Galaxy) -> list[str]:
    """Every space at its place: its number, and then what is on it."""
    chart, cells = labels.rules.chart, {}
    for corner in chart.corners:
        (x, y), mark = corner.points[0], MARKS.get(picking.piece_at(galaxy, corner.name), "")
        cells[2 * y, 2 * x] = f"({corner.index + 1}{mark and ' '}{mark})"
    for side in chart.sides:
        (x, y), (other_x, other_y) = side.points
        mark = MARKS.get(picking.piece_at(galaxy, side.name), "")
        cells[y + other_y, x + other_x] = f"{side.index + 1}{mark and ' '}{mark}"
    for hexagon in chart.hexagons:
        (x, y), nebula = hexagon.centre, galaxy["nebulae"].get(hexagon.name)
        title = f" {_ascii(labels.nebula(nebula['id']))[:7]}" if nebula else ""
        cells[2 * y, 2 * x] = f"[{hexagon.index + 1}{title}]"
    left = min(x for _, x in cells)
    step = max(min(5, (WIDTH - 8) // (max(x for _, x in cells) - left)), 1)
    rows: dict[int, str] = {}
    for (y, x), cell in sorted(cells.items()):
        row = rows.get(y, "")
        rows[y] = (f"{row} " if row else "").ljust(4 + (x - left) * step - len(cell) // 2) + cell
    return list(rows.values())


def describe(labels: Labels, seen: Perspective[View], action: str) -> str:
    """A legal action in a few words."""
    return _ascii(capital(PLAIN_ACTIONS.get(action) or _phrase(labels, seen, action)))


def _phrase(labels: Labels, seen: Perspective[View], action: str) -> str:
    view = seen.view
    asking, seat = view["asking"], view["acting"]
    assert asking is not None
    assert seat is not None
    player = view["players"][seat]
    galaxy, cards = player["galaxy"], labels.pack.cards
    match action.split():
        case ["shift", marble] if asking["kind"] == "shift":
            events = seen.preview([action]).events
            harvest = Harvest(labels, view, seat, events)
            whose = "your marble" if marble == "own" else "a black marble"
            move = f"{whose} to {capital(SHIFT.among(events)[0]['to'])}"
            return f"{move}: {harvest.words()}" if marble == "own" or asking["moved_own"] else move
        case ["collect"]:
            return Harvest(labels, view, seat).words()
        case ["draw", what] if what in view["stacks"]:
            return f"a nebula of {labels.stack(what)}"
        case ["draw", energy]:
            return f"take a face-up {capital(energy)} card"
        case ["place", "nebula", nebula]:
            return f"place {_tile(labels, nebula)} in an empty hexagon"
        case ["place", colour]:
            return f"place {PIECES[colour]} on an empty corner"
        case ["complete", hexagon]:
            return f"score {_tile(labels, galaxy['nebulae'][hexagon]['id'])}, and discard a star"
        case ["advance", hexagon]:
            return f"create advanced life on {labels.nebula(galaxy['nebulae'][hexagon]['id'])}"
        case ["discharge"]:
            return f"score {player['next_discharge']} and place a star of any colour"
        case ["trade", energy]:
            return f"trade {energy_cards(energy, cards.set_size)} for {cards.set_points} points"
        case ["buy", energy, price]:
            return f"pay {energy_cards(energy, int(price))}, draw as many powers and keep one"
        case ["pick", colour] if colour in PIECES:
            return PIECES[colour]
        case ["pick", space]:
            return picking.hint(labels, galaxy, asking, space)
        case [("pay" | "discard") as verb, energy]:
            return f"{verb} one of your {energy_cards(energy, player['hand'][energy])}"
        case ["use" | "keep", power]:
            return labels.text(f"power {power}")
        case ["bury", power]:
            return f"put {labels.power(power)} under the deck"
        case ["option", number] if asking["kind"] == "option":
            return labels.phrase(f"{asking['effect']}/{int(number) - 1}")
    return "end your turn"

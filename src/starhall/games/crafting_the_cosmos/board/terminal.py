"""The position and the actions as plain text."""

from typing import cast

from starhall.draw.readers import Names
from starhall.draw.terminal import WIDTH, columns, folded
from starhall.engine.perspective import Perspective
from starhall.games.crafting_the_cosmos.board import needs, regions
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.labels import (
    LETTERS,
    Labels,
    amount,
    cards,
    piece,
    title,
)
from starhall.games.crafting_the_cosmos.board.prompts import jobs, picking
from starhall.games.crafting_the_cosmos.rules.events import SHIFT
from starhall.games.crafting_the_cosmos.rules.modifiers import slot_cost
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.view import Player, View
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy
from starhall.locale import N_, _, listed, pgettext, sentences

MARKS = LETTERS | {"life": "p", "stable-life": "S"}
LEGEND = N_(
    "(n) corner, n side, [n] hexagon; H O He C stars, * supernova, p proto and S stable life"
)
PLAIN_ACTIONS = {
    "draw deck": N_("Draw a card unseen."),
    "place life": N_("Place a proto life."),
    "supernova": N_("Turn a star into a supernova."),
    "stabilise": N_("Make a proto life stable for 1 DNA."),
    "move": N_("Move a star or a life for 1 graviton."),
    "bury the rest": N_("Put the other powers under the deck as drawn."),
    "accept": N_("Do it."),
    "decline": N_("Go on without it."),
    "end": N_("End your turn."),
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The shared board, each rival in a few lines, and one galaxy as a map."""
    seat = regions.centre_seat(view)
    lines = _shared(labels, view, names)
    for other in [*range(seat + 1, len(names)), *range(seat + 1)]:
        lines += ["", *_player(labels, view, other, names[other], brief=other != seat)]
    lines += ["", *_map(labels, view["players"][seat]["galaxy"]), _(LEGEND)]
    unplaced = [amount(what, n) for what, n in regions.unplaced(view["tray"]).items() if n]
    unplaced += [_tile(labels, nebula) for nebula in view["tray"]["nebulae"]]
    if unplaced:
        lines.append(_("To place: {things}.", things=listed(unplaced)))
    return folded(map(_plain, lines))


def _plain(text: str) -> str:
    """Our own English is all ASCII, for any terminal. Soft hyphens are for cards."""
    return text.replace("Relativity Δ", "Relativity Delta").replace("\N{SOFT HYPHEN}", "")


def _shared(labels: Labels, view: View, names: Names) -> list[str]:
    clock = N_("Round {n}, the last.") if view["last_round"] else N_("Round {n} of {rounds}.")
    crystals = _("{n} crystal {n:token is|tokens are} left.", n=view["crystals"])
    lines = [sentences(_(clock, n=view["round"], rounds=view["rounds"]), crystals)]
    if goal := view["goal"]:
        ranks = zip(names, goal["counts"], goal["awards"], strict=True)
        tally = ", ".join(f"{n} {count}{f' (+{award})' * bool(award)}" for n, count, award in ranks)
        region = listed(name.partition("-")[2] for name in labels.goal_region(goal["id"]))
        aim = _("Goal: most {what}.", what=labels.goal(goal["id"]))
        lines.append(sentences(aim, region and _("Those are hexagons {list}.", list=region), tally))
        if printed := labels.pack.goals[goal["id"]].printed_text:
            lines.append("  " + _("Printed: {text}", text=printed))
    rows = [[_("Control"), _("Ending here"), _("Each marble"), _("Marbles")]]
    for control in view["controls"]:
        marbles = [names[seat] for seat in control["marbles"]] + [_("black")] * control["black"]
        pays = [labels.phrase(f"{kind} {control['energy']}") for kind in ("active", "passive")]
        rows.append([title(control["energy"]), *pays, ", ".join(marbles)])
    supply = _(
        "Face up: {cards}. Deck: {deck}. Nebula stacks: {stacks}.",
        cards=listed(map(title, filter(None, view["display"]))) or pgettext("of cards", "none"),
        deck=view["deck"],
        stacks=listed(view["stacks"].values()),
    )
    return [*lines, *columns(rows, "  "), supply]


def _tile(labels: Labels, nebula: str) -> str:
    tile = labels.pack.nebulae[nebula]
    return f"{tile.shown_name} ({' '.join(LETTERS[star] for star in tile.stars)}: {tile.points})"


def _chamber(player: Player) -> str:
    token, n = player["crystal"], player["next_discharge"]
    return sentences(
        _("The time chamber has no token.")
        if token is None
        else _("The time chamber is at {step}.", step=token),
        _("{n:A discharge is|# discharges are} ready.", n=player["charged"])
        * bool(player["charged"]),
        _("The next discharge scores {n}.", n=n),
    )


def _player(labels: Labels, view: View, seat: int, name: str, *, brief: bool) -> list[str]:
    player = view["players"][seat]
    galaxy = player["galaxy"]
    held = [cards({energy: n}) for energy, n in player["hand"].items() if n]
    held += [_("{n} unseen {n:card|cards}", n=player["hidden"])] * bool(player["hidden"])
    held += [amount(slider, steps) for slider, steps in player["sliders"].items() if steps]
    score = _("{name}: {points}.", name=name, points=amount("point", view["scores"][seat]))
    lines = [
        sentences(score, _("Holds {things}.", things=listed(held)) if held else ""),
        f"  {_chamber(player)}",
    ]
    for slot, power in enumerate(player["powers"]):
        if not power:
            continue
        lines.append(f"  {labels.power(power)}: {labels.text(f'power {power}')}")
        if "counters" in player and (n := player["counters"][slot]):
            lines.append("    " + _("It holds {n} {n:counter|counters}.", n=n))
        if printed := labels.pack.powers[power].printed_text:
            lines.append("    " + _("Printed: {text}", text=printed))
    if brief:
        pieces = [*galaxy["stars"].items(), *galaxy["life"].items()]
        placed = " ".join(f"{MARKS[kind]}@{space.partition('-')[2]}" for space, kind in pieces)
        lines.append("  " + _("Placed: {pieces}", pieces=placed or _("nothing")))
    for hexagon, nebula in galaxy["nebulae"].items():
        status = needs.status(nebula)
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
        name = f" {_plain(labels.nebula(nebula['id']))[:7]}" if nebula else ""
        cells[2 * y, 2 * x] = f"[{hexagon.index + 1}{name}]"
    left = min(x for _, x in cells)
    step = max(min(5, (WIDTH - 8) // (max(x for _, x in cells) - left)), 1)
    rows: dict[int, str] = {}
    for (y, x), cell in sorted(cells.items()):
        row = rows.get(y, "")
        rows[y] = (f"{row} " if row else "").ljust(4 + (x - left) * step - len(cell) // 2) + cell
    return list(rows.values())


def describe(labels: Labels, seen: Perspective[View], action: str, names: Names) -> str:
    """A legal action in a sentence."""
    if said := jobs.PLAY.describe(action, names):
        return said
    plain = PLAIN_ACTIONS.get(action)
    return _plain(_(plain) if plain else _sentence(labels, seen, action))


def _shifting(labels: Labels, seen: Perspective[View], action: str) -> str:
    assert seen.seat is not None
    events = seen.preview([action]).events
    if action == "collect":
        return Harvest(labels, seen.view, seen.seat).words()
    shift = SHIFT.among(events)[0]
    origin, target = title(shift["from"]), title(shift["to"])
    if shift["own"]:
        reward = labels.phrase(f"active {shift['to']}")
        return _("Move your marble to {target}, where you {reward}.", target=target, reward=reward)
    return _("Shift a black marble from {origin} to {target}.", origin=origin, target=target)


def _sentence(labels: Labels, seen: Perspective[View], action: str) -> str:
    view = seen.view
    asking, seat = view["asking"], view["acting"]
    assert asking is not None
    assert seat is not None
    player = view["players"][seat]
    galaxy, limits = player["galaxy"], labels.limits(player)
    if asking["kind"] == "job":
        return jobs.hint(labels, galaxy, asking, action)
    match action.split():
        case ["shift" | "collect", *_marble]:
            return _shifting(labels, seen, action)
        case ["draw", what] if what in view["stacks"]:
            return _("Draw a nebula of {kind}.", kind=labels.stack(what))
        case ["draw", energy]:
            return _("Take {cards}.", cards=cards({energy: 1}))
        case ["place", "nebula", nebula]:
            return _("Place {piece}.", piece=_tile(labels, nebula))
        case ["place", colour]:
            return _("Place {piece}.", piece=piece(colour))
        case ["complete", hexagon]:
            tile = labels.pack.nebulae[galaxy["nebulae"][hexagon]["id"]]
            n = galaxy["nebulae"][hexagon].get("points", tile.points)
            return _("Complete {nebula} for {n} {n:point|points}.", nebula=tile.shown_name, n=n)
        case ["advance", hexagon]:
            name = labels.nebula(galaxy["nebulae"][hexagon]["id"])
            return _("Create advanced life on {nebula}.", nebula=name)
        case ["discharge"]:
            n = player["next_discharge"]
            return _("Discharge for {n} {n:point|points} and a star of any colour.", n=n)
        case ["trade", energy]:
            given, points = (
                cards({energy: limits["set_size"]}),
                amount("point", limits["set_points"]),
            )
            return _("Trade {cards} for {points}.", cards=given, points=points)
        case ["buy", energy, price]:
            cost = slot_cost(cast(CraftState, seen.sample(0)), seat, int(price))
            return _("Buy a power for {cards}.", cards=cards({energy: cost}))
        case ["pick", colour] if colour in labels.colours:
            return _("Choose {colour}.", colour=title(colour))
        case ["pick", space]:
            where = _("Choose {space}.", space=labels.whereabouts(space, galaxy))
            return sentences(where, picking.hint(labels, galaxy, asking, space))
        case ["pay", energy]:
            return _("Pay {cards}.", cards=cards({energy: 1}))
        case ["discard", energy]:
            return _("Discard {cards}.", cards=cards({energy: 1}))
        case ["use", power]:
            return _("Use {power}.", power=labels.power(power))
        case ["keep", power]:
            keeping = _("Keep {power}.", power=labels.power(power))
            return sentences(keeping, labels.text(f"power {power}"))
        case ["bury", power]:
            return _("Put {power} under the deck.", power=labels.power(power))
        case ["option", number] if asking["kind"] == "option":
            return labels.text(f"{asking['effect']}/{int(number) - 1}")
    raise ValueError(f"{action!r} is no action of this game.")

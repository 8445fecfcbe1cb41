"""The slice of the view that each region shows."""

from collections import Counter
from typing import Final, Literal

from typing_extensions import TypedDict

from starhall.draw.board import Region
from starhall.draw.readers import Names, who
from starhall.draw.reuse import reused
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.labels import Labels, piece
from starhall.games.crafting_the_cosmos.view import Player, Tray, View
from starhall.games.crafting_the_cosmos.view.galaxy import Nebula
from starhall.locale import _, listed, ordinal, sentences

Thing = Literal[
    "crystal", "charged", "discharges", "next_discharge", "sliders", "hand", "hidden", "cards"
]
CHAMBER: tuple[Thing, ...] = ("crystal", "charged", "discharges", "next_discharge")
MOST_PAYOUTS: Final = 6
MOST_NUMBERED_STEPS: Final = 9
SUPPLY: Final = ("display", "deck", "discards", "stacks", "power_decks", "advanced_life")


class Tile(Nebula):
    """A placed nebula. `value` is that of its advanced life, once the game is over."""

    symbols: list[str]
    status: str
    worth: int
    sides: int
    """Those that need life."""
    value: int | None


class Map(TypedDict):
    """A galaxy. `region` lists the hexagons whose corners the goal counts."""

    stars: dict[str, str]
    life: dict[str, str]
    tiles: dict[str, Tile]
    region: list[str]


class Slot(TypedDict):
    """A power, or what it takes to buy one here."""

    power: str | None
    counters: int
    cost: int
    draws: int


class Standing(TypedDict):
    """How one seat stands in the round's goal."""

    seat: int
    count: int
    award: int
    leads: bool
    tip: str


def regions(labels: Labels, view: View, names: Names) -> list[Region]:
    """The regions in the order in which the keyboard reaches them."""
    seat, seats = centre_seat(view), len(view["players"])
    title = who(names, seat).says("[Your|{name}'s] galaxy")
    player = view["players"][seat]
    limits = labels.limits(player)
    slices: dict[str, dict[str, object]] = {
        "art": {},
        "goal": _goal(view, names),
        "wheel": _wheel(view, seat, names),
        "supply": {field: view[field] for field in SUPPLY},
        "offer": {"offer": [each for each in view["offer"] if each]},
        "tray": _tray(labels, view, seat),
        "galaxy": {
            "seat": seat,
            "title": title,
            "galaxy": _map(labels, view, seat),
            "ghosts": _ghosts(labels, view, seat),
        },
        "powers": {
            "seat": seat,
            "slots": _slots(labels, player),
            "power_decks": view["power_decks"],
        },
        "hand": _own(view, seat, "hand", "hidden", "cards")
        | {"limits": limits, "is_over": player["cards"] > limits["hand_limit"]},
        "sliders": _own(view, seat, "sliders"),
        "chamber": _own(view, seat, *CHAMBER) | _chamber(labels, player),
        "score": _score(view, seat),
    }
    return [Region(name, f"{name}.html", shown) for name, shown in slices.items()] + [
        Region(f"rival-{n}", "rival.html", _rival(labels, view, (seat + n) % seats, names))
        for n in range(1, seats)
    ]


def centre_seat(view: View) -> int:
    """Whose galaxy is drawn large: the viewer's own. A spectator follows the turn."""
    choices = (view["seat"], view["active"], view["acting"], *view["winners"], view["first"])
    return next((seat for seat in choices if seat is not None), 0)


def unplaced(tray: Tray) -> dict[str, int]:
    """The stars and life in the tray."""
    return tray["stars"] | {"life": tray["life"]}


def _aside(view: View, seat: int) -> dict[str, int]:
    """What a power keeps in the tray between the seat's turns."""
    kept = view["players"][seat].get("aside", [])
    return {what: kept.count(what) for what in unplaced(view["tray"])}


def _own(view: View, seat: int, *fields: Thing) -> dict[str, object]:
    return {"seat": seat, **{field: view["players"][seat][field] for field in fields}}


def _score(view: View, seat: int) -> dict[str, object]:
    return {"seat": seat, "score": view["scores"][seat], "won": seat in view["winners"]}


def _slots(labels: Labels, player: Player) -> list[Slot]:
    limits, counters = labels.limits(player), player.get("counters")
    return [
        {
            "power": power,
            "counters": counters[slot] if counters else 0,
            "cost": limits["slot_costs"][slot],
            "draws": labels.rules.slot_prices[slot] + limits["more_powers"],
        }
        for slot, power in enumerate(player["powers"])
    ]


def _chamber(labels: Labels, player: Player) -> dict[str, object]:
    """A long row of payouts shows only those that come next."""
    printed, done = labels.pack.time_chamber, player["discharges"]
    payouts = [
        (points, "is-taken" if n < done else "is-next" if n == done else "")
        for n, points in enumerate(printed.points)
    ]
    return {
        "payouts": payouts[done:][:MOST_PAYOUTS] if len(payouts) > MOST_PAYOUTS else payouts,
        "full": (player["crystal"] or 0) / printed.length,
        "is_numbered": printed.length <= MOST_NUMBERED_STEPS,
        "has_several": player["charged"] > 1,
    }


def _clock(view: View) -> dict[str, object]:
    """The rounds, each with its look and the goal that it was for, and the crystal tokens."""
    now, is_last = view["round"], view["last_round"]
    heading = _("Last round") if is_last else _("Round {n}/{rounds}", n=now, rounds=view["rounds"])
    pips = [("is-past", goal) for goal in view["past_goals"]]
    for n in range(len(pips) + 1, view["rounds"] + 1):
        pips.append(("is-now" if n == now else "is-lost" if is_last else "", ""))
    return {
        "heading": _("Game over") if view["over"] else heading,
        "is_last": is_last and not view["over"],
        "pips": pips,
        "crystals": view["crystals"],
        "is_scarce": view["crystals"] < 2,
    }


@reused
def _goal(view: View, names: Names) -> dict[str, object]:
    goal, standings = view["goal"], list[Standing]()
    for place in range(len(names) if goal else 0):
        assert goal is not None
        seat = (view["first"] + place) % len(names)
        count, award = goal["counts"][seat], goal["awards"][seat]
        tip = who(names, seat).says(
            "[You have|{name} has] {count}, worth {n} {n:point|points} now, "
            "and [play|plays] {place} in each round.",
            count=count,
            n=award,
            place=ordinal(place + 1),
        )
        leads = count == max(goal["counts"]) > 0
        standings.append(Standing(seat=seat, count=count, award=award, leads=leads, tip=tip))
    shown = goal["id"] if goal else "".join(view["past_goals"][-1:])
    return {"goal": shown, "standings": standings, **_clock(view)}


@reused
def _wheel(view: View, seat: int, names: Names) -> dict[str, object]:
    """The controls, with what each would pay the seat whose turn it is."""
    active, asking = view["active"], view["asking"]
    players = [who(names, each) for each in range(len(names))]
    token = _("It counts as one more marble here, for its owner only.")
    return {
        "controls": view["controls"],
        "marbles": [each.says("[Your|{name}'s] marble.") for each in players],
        "tokens": [sentences(each.says("[Your|{name}'s] power token."), token) for each in players],
        "seat": seat if active is None else active,
        "moves": asking["left"] if asking and asking["kind"] == "shift" else None,
    }


@reused
def _tray(labels: Labels, view: View, seat: int) -> dict[str, object]:
    """The pieces still to place or, once the seat's marble has moved, what it would collect."""
    asking, is_active = view["asking"], view["active"] == seat
    shifting = is_active and asking and asking["kind"] == "shift" and asking["moved_own"]
    harvest = Harvest(labels, view, seat) if shifting else None
    return {
        "seat": seat,
        "pieces": unplaced(view["tray"]) if is_active else _aside(view, seat),
        "tiles": view["tray"]["nebulae"] if is_active else [],
        "harvest": harvest and (harvest.kept(), harvest.words()),
    }


@reused
def _map(labels: Labels, view: View, seat: int) -> Map:
    player = view["players"][seat]
    galaxy, values = player["galaxy"], iter(player["life_values"])
    eased = galaxy["easing"]["life"] if "easing" in galaxy else 0
    tiles: dict[str, Tile] = {
        hexagon: {
            **nebula,
            "symbols": needs.symbols(labels, galaxy, hexagon),
            "worth": nebula.get("points", labels.pack.nebulae[nebula["id"]].points),
            "sides": max(6 - eased, 0),
            "status": needs.status(nebula),
            "value": next(values, None) if nebula["advanced"] else None,
        }
        for hexagon, nebula in galaxy["nebulae"].items()
    }
    region = labels.goal_region(view["goal"]["id"]) if view["goal"] else []
    return Map(stars=galaxy["stars"], life=galaxy["life"], tiles=tiles, region=region)


def _ghosts(labels: Labels, view: View, seat: int) -> dict[str, str]:
    """The star that a click would put on each empty corner at which a nebula waits for it."""
    asking, player = view["asking"], view["players"][seat]
    if not (asking and asking["kind"] == "craft" and view["seat"] == view["acting"]):
        return {}
    held = [colour for colour, n in view["tray"]["stars"].items() if n]
    colours = held or (labels.colours if player["charged"] else ())
    return {
        corner: colour
        for corner in asking["targets"]["star"]
        if (colour := needs.best_star(labels, player["galaxy"], corner, colours))
    }


@reused
def _rival(labels: Labels, view: View, seat: int, names: Names) -> dict[str, object]:
    tray, is_active = view["tray"], view["active"] == seat
    pieces = unplaced(tray) | {"nebula": len(tray["nebulae"])} if is_active else _aside(view, seat)
    galaxy = _map(labels, view, seat)
    summary = _(
        "A galaxy with {pieces}.",
        pieces=listed(
            [
                *(
                    piece(*each)
                    for each in Counter((galaxy["stars"] | galaxy["life"]).values()).items()
                ),
                *(labels.nebula(each["id"]) for each in galaxy["tiles"].values()),
            ]
        ),
    )
    return {
        **_own(view, seat, *CHAMBER, "sliders", "hand", "cards"),
        **_score(view, seat),
        "name": names[seat],
        "slots": _slots(labels, view["players"][seat]),
        "active": is_active,
        "galaxy": galaxy,
        "summary": summary,
        "pieces": {what: n for what, n in pieces.items() if n},
    }

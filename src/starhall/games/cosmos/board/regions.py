"""The regions of the board, the slices that they show, and the areas of a small window."""

from collections import Counter
from math import ceil
from typing import TypedDict

from starhall.draw.board import Region
from starhall.draw.layout import Area, Layout
from starhall.draw.readers import Names
from starhall.games.cosmos.board import captions, disk
from starhall.games.cosmos.board.labels import Labels, held
from starhall.games.cosmos.view import PlayerView, StallView, View
from starhall.locale import _

SLIPS_A_COLUMN = 5
CARDS_A_ROW = 10
"""On a wide board, where each column of the play area takes the room of a card."""


class Clock(TypedDict):
    round: int
    phase: str
    action: int
    actions: int
    space: dict[str, int]
    supply: int


class Market(TypedDict):
    stalls: list[StallView]
    prices: dict[str, list[str]]
    extended: bool


class Cards(TypedDict):
    """A seat's cards; during set-up, the planets or microorganisms that it may choose."""

    seat: int
    name: str
    planets: list[str]
    offer: list[str]
    hand: list[str]
    played: list[str]
    enhancements: list[str]
    boxed: list[str]
    playing: str | None
    extended: bool
    microorganism: str | None
    power_used: bool
    crown: int
    rows: int
    slip_columns: int


class Standing(TypedDict):
    """Who a player is, and their score. `projection` is the count if the game ended now."""

    seat: int
    name: str
    planet: str | None
    is_first: bool
    is_acting: bool
    is_over: bool
    score: int
    ceiling: int | None
    projection: dict[str, int]


class Tracks(TypedDict):
    """The markers on a player board."""

    seat: int
    microorganism: str | None
    gravity: int
    rotation: int
    layers: dict[str, int]
    temperature: int | None


class Holdings(TypedDict):
    """`stacks` counts each kind of token that the player could come to hold."""

    player: Standing
    stacks: dict[str, int]
    mass: int
    limit: int
    scores: list[tuple[str, int]]


class Planet(TypedDict):
    """`markers` gives each seat's score, and how many before it have the same."""

    tracks: Tracks
    name: str
    filters: list[tuple[int, bool]]
    """Where each lies, and whether it is open."""
    markers: list[tuple[int, int]]
    length: int


class Rival(TypedDict):
    player: Standing
    tracks: Tracks
    stacks: dict[str, int]
    reach: int
    actions: int
    cards: Cards


class Goals(TypedDict):
    """What a solo player still needs, and the time that is left for it."""

    met: dict[str, bool]
    wanted: dict[str, dict[str, int]]
    too_warm: int
    rounds: int
    actions: int


def layout(labels: Labels) -> Layout:
    """The tabs of a small window."""
    rivals = tuple(f"rival-{n}" for n in range(1, labels.game.num_seats))
    others = Area("rivals", _("Rivals"), "person", rivals)
    areas = (
        Area("disk", _("Disk"), "orbit", ("sky", "clock", "disk", "event")),
        Area("hand", _("Hand"), "cards", ("hand",)),
        Area("market", _("Market"), "bag", ("market",)),
        Area("planet", _("Planet"), "planet", ("planet",)),
        others if rivals else Area("goals", _("Goals"), "flag", ("goals",)),
    )
    return Layout(areas, pinned=("art", "holdings"))


def regions(labels: Labels, view: View, names: Names) -> list[Region]:
    """The whole board."""
    seat, seats = focus(view), len(names)
    slices = {
        "art": {},
        "hand": cards(labels, view, names, seat),
        "sky": {},
        "disk": disk.disk(labels, view, names, seat),
        "clock": clock(view),
        "event": {"event": view["event"]},
        "market": market(view, seat),
        "holdings": holdings(labels, view, names, seat),
        "planet": planet(labels, view, names, seat),
    }
    found = [Region(name, f"{name}.html", values) for name, values in slices.items()]
    if labels.game.is_team:
        return [*found, Region("goals", "goals.html", goals(labels, view))]
    rivals = (rival(labels, view, names, (seat + n) % seats) for n in range(1, seats))
    return found + [Region(f"rival-{n}", "rival.html", each) for n, each in enumerate(rivals, 1)]


def focus(view: View) -> int:
    """The seat whose board and hand lie open: one's own or, for an onlooker, the active one."""
    return next((s for s in (view["seat"], view["active"], view["acting"]) if s is not None), 0)


def clock(view: View) -> Clock:
    """The round, the phase and Space."""
    return {
        "round": max(view["round"], 1),
        "phase": "over" if view["over"] else view["phase"],
        "action": view["action"],
        "actions": max(each["actions"] for each in view["players"]),
        "space": view["space"],
        "supply": view["supply"],
    }


def market(view: View, seat: int) -> Market:
    """The decks, at a seat's prices."""
    player = view["players"][seat]
    return {"stalls": view["market"], "prices": player["prices"], "extended": player["extended"]}


def cards(labels: Labels, view: View, names: Names, seat: int) -> Cards:
    """The cards of a seat."""
    player = view["players"][seat]
    taken = [each["planet"] for each in view["players"]]
    on_offer = [labels.game.planet_names[planet] for planet in labels.game.planets_on_offer]
    slips = 1 + len(player["played"] + player["enhancements"] + player["boxed"])
    slip_columns = ceil(slips / SLIPS_A_COLUMN)
    return {
        "seat": seat,
        "name": names[seat],
        "planets": [] if player["planet"] else [name for name in on_offer if name not in taken],
        "offer": player["offer"],
        "hand": player["hand"],
        "played": player["played"],
        "enhancements": player["enhancements"],
        "boxed": player["boxed"],
        "playing": view["playing"] if view["active"] == seat else None,
        "extended": player["extended"],
        "microorganism": player["microorganism"],
        "power_used": player["power_used"],
        "crown": player["crown"],
        "rows": 1 if len(player["hand"]) + slip_columns <= CARDS_A_ROW else 2,
        "slip_columns": slip_columns,
    }


def standing(view: View, names: Names, seat: int) -> Standing:
    """The heading of a seat."""
    player = view["players"][seat]
    return {
        "seat": seat,
        "name": names[seat],
        "planet": player["planet"],
        "is_first": view["first"] == seat and len(names) > 1,
        "is_acting": view["acting"] == seat,
        "is_over": view["over"],
        "score": player["score"],
        "ceiling": player["ceiling"],
        "projection": {part: worth for part, worth in player["projection"].items() if worth},
    }


def tracks(player: PlayerView, seat: int) -> Tracks:
    """A seat's markers."""
    return {
        "seat": seat,
        "microorganism": player["microorganism"],
        "gravity": player["gravity"],
        "rotation": player["rotation"],
        "layers": player["layers"],
        "temperature": player["temperature"] if player["planet"] else None,
    }


def holdings(labels: Labels, view: View, names: Names, seat: int) -> Holdings:
    """The Matter and the score of a seat. A stack keeps its place when it is empty."""
    player = view["players"][seat]
    microorganism = labels.pack.microorganisms.get(player["microorganism"] or "")
    stores = player["stored"] or (microorganism and "store" in captions.verbs(microorganism.effect))
    return {
        "player": standing(view, names, seat),
        "stacks": held(player) if stores else player["matter"],
        "mass": sum(player["matter"].values()),
        "limit": labels.limit(player),
        "scores": list(zip(names, view["scores"], strict=True)),
    }


def planet(labels: Labels, view: View, names: Names, seat: int) -> Planet:
    """The player board of a seat, with everybody's markers on the score track."""
    scores = [each["score"] for each in view["players"]]
    player, filters = view["players"][seat], labels.pack.numbers.filters
    done = sum(player["layers"][name] == each.count for name, each in labels.pack.layers.items())
    moved = 0 if player["ceiling"] is None else player["ceiling"] - filters[done]
    return {
        "tracks": tracks(view["players"][seat], seat),
        "name": names[seat],
        "filters": [(at + moved, n < done) for n, at in enumerate(filters)],
        "markers": [(score, scores[:at].count(score)) for at, score in enumerate(scores)],
        "length": 5 * (max(*scores, filters[-1] + moved) // 5 + 1) + 1,
    }


def rival(labels: Labels, view: View, names: Names, seat: int) -> Rival:
    """Another seat in brief."""
    player = view["players"][seat]
    return {
        "player": standing(view, names, seat),
        "tracks": tracks(player, seat),
        "stacks": {token: count for token, count in held(player).items() if count},
        "reach": player["reach"] or labels.reaches(None)[0],
        "actions": player["actions"],
        "cards": cards(labels, view, names, seat),
    }


def goals(labels: Labels, view: View) -> Goals:
    """How far the solo player has come."""
    player = view["players"][0]
    rounds = 0 if view["over"] else labels.pack.numbers.rounds - max(view["round"], 1)
    now = player["actions"] if view["phase"] in ("setup", "maintenance") else 0
    if view["phase"] == "player":
        now = max(player["actions"] - view["action"], 0) + (view["playing"] is None)
    return {
        "met": player["goals"],
        "wanted": {goal: dict(Counter(needs)) for goal, needs in labels.wanted(player).items()},
        "too_warm": player["temperature"] - labels.pack.temperature.ideal,
        "rounds": rounds,
        "actions": now + rounds * player["actions"],
    }

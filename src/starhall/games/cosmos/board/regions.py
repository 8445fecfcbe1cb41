"""The regions of the board, the slices that they show, and the areas of a small window."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypedDict

from starhall.draw.board import Region
from starhall.draw.layout import Area, Layout
from starhall.draw.readers import Names
from starhall.draw.reuse import reused
from starhall.games.cosmos.board import captions, disk
from starhall.games.cosmos.board.labels import Labels, category, held, tokens
from starhall.games.cosmos.view import PlayerView, StallView, View
from starhall.locale import N_, _, listed, sentences

SLIPS_A_COLUMN = 5
CARDS_A_ROW = 10
"""On a wide board, where each column of the play area takes the room of a card."""


class Phase(NamedTuple):
    title: str
    icon: str
    text: str


PHASES = {
    "maintenance": Phase(
        N_("Maintenance"),
        "sparkle",
        N_("A new event, new tokens on the diamonds and new cards in the market."),
    ),
    "player": Phase(
        N_("Player phase"), "cards", N_("In turn, each player plays a card and may buy one.")
    ),
    "stellar": Phase(
        N_("Stellar phase"), "sun", N_("Every token falls one space towards the star.")
    ),
    "translation": Phase(
        N_("Translation"),
        "orbit",
        N_("Every planet moves along its orbit, and absorbs what it meets."),
    ),
    "temperature": Phase(
        N_("Temperature"),
        "thermometer",
        N_("The event's flames warm every planet, and its snowflakes cool it."),
    ),
}


class Clock(TypedDict):
    """`phases` has each one's title, icon and text, and whether it is under way."""

    round: int
    rounds: list[bool]
    title: str
    sign: str
    phases: list[tuple[str, str, str, bool]]
    space: dict[str, int]
    supply: int


class Event(TypedDict):
    """`felt` is its weather for the open seat, where cards change that."""

    event: str | None
    second: str
    felt: int | None
    lines: list[str]


class Stall(TypedDict):
    deck: str
    top: str | None
    size: int
    price: list[str]
    tip: str


class Market(TypedDict):
    stalls: list[Stall]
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
    collection: list[str]
    reserve: int
    cargo: dict[str, list[str]]
    rows: int
    slip_columns: int


class Standing(TypedDict):
    """Who a player is, and their score. `total` is the count if the game ended now."""

    seat: int
    name: str
    planet: str | None
    is_first: bool
    is_acting: bool
    score: int
    total: int
    tip: str


class Tracks(TypedDict):
    """The markers on a player board."""

    seat: int
    microorganism: str | None
    gravity: int
    rotation: int
    layers: dict[str, int]
    temperature: int | None
    costs: dict[str, Sequence[Sequence[str]]]


class Holdings(TypedDict):
    """`stacks` counts each kind of token that the player could come to hold."""

    player: Standing
    stacks: dict[str, int]
    mass: int
    is_full: bool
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
        "clock": clock(labels, view),
        "event": event(labels, view, seat),
        "market": market(labels, view, seat),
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


@reused
def clock(labels: Labels, view: View) -> Clock:
    """The round, the phase and Space."""
    now, phase = max(view["round"], 1), None if view["over"] else PHASES.get(view["phase"])
    if phase is None:
        title = _("Game over") if view["over"] else _("Set-up")
    elif view["phase"] == "player":
        actions = max(each["actions"] for each in view["players"])
        title = _("Action {n} of {all}", n=view["action"], all=actions)
    else:
        title = _(phase.title)
    return {
        "round": now,
        "rounds": [n < now for n in range(labels.game.rounds)],
        "title": title,
        "sign": phase.icon if phase else "",
        "phases": [(_(p.title), p.icon, _(p.text), p is phase) for p in PHASES.values()],
        "space": view["space"],
        "supply": view["supply"],
    }


@reused
def event(labels: Labels, view: View, seat: int) -> Event:
    """The round's event, as it affects a seat."""
    name, second = view["event"], view.get("second_event")
    felt, lines = view["players"][seat].get("weather"), []
    if name:
        card = labels.pack.events[name]
        band = None if felt is None else labels.weather_band(card.temperature, felt)
        news = _("The event is {event}.", event=card.shown_name)
        lines.append(
            sentences(
                news, labels.event_text(name), _("{effect}.", effect=band.text) if band else ""
            )
        )
    if second:
        lines.append(labels.second_event_text(second))
    if coming := [labels.pack.events[each].shown_name for each in view.get("foreseen", ())]:
        lines.append(_("Next will come {events}.", events=listed(coming)))
    title = labels.pack.events[second].shown_name if second else ""
    return {"event": name, "second": title, "felt": felt, "lines": lines}


@reused
def market(labels: Labels, view: View, seat: int) -> Market:
    """The decks, at a seat's prices."""
    player = view["players"][seat]
    stalls = [_stall(labels, each, player["prices"][each["deck"]]) for each in view["market"]]
    return {"stalls": stalls, "extended": player["extended"]}


@reused
def _stall(labels: Labels, stall: StallView, price: list[str]) -> Stall:
    deck = labels.pack.decks[stall["deck"]].shown_name
    lines = [_("A card of the {deck} deck costs {price}.", deck=deck, price=tokens(price))]
    if stall["shuffled"]:
        lines.append(_("Shuffled below: {cards}.", cards=labels.cards(sorted(stall["shuffled"]))))
    if stall["buried"]:
        lines.append(_("At the bottom, in order: {cards}.", cards=labels.cards(stall["buried"])))
    return Stall(
        deck=stall["deck"], top=stall["top"], size=stall["size"], price=price, tip="\n".join(lines)
    )


@reused
def cards(labels: Labels, view: View, names: Names, seat: int) -> Cards:
    """The cards of a seat."""
    player = view["players"][seat]
    taken = [each["planet"] for each in view["players"]]
    on_offer = [labels.game.planet_names[planet] for planet in labels.game.planets_on_offer]
    slips = 1 + len(player["played"] + player["enhancements"] + player["boxed"])
    noted = player.get("notes", {})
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
        "collection": [token for token in player["matter"] if noted.get(f"kept-{token}")],
        "reserve": noted.get("reserve", 0),
        "cargo": player.get("cargo", {}),
        "rows": 1 if len(player["hand"]) + slip_columns <= CARDS_A_ROW else 2,
        "slip_columns": slip_columns,
    }


@reused
def standing(view: View, names: Names, seat: int) -> Standing:
    """The heading of a seat."""
    player = view["players"][seat]
    return {
        "seat": seat,
        "name": names[seat],
        "planet": player["planet"],
        "is_first": view["first"] == seat and len(names) > 1,
        "is_acting": view["acting"] == seat,
        "score": player["score"],
        "total": sum(player["projection"].values()),
        "tip": _score_tip(player, view["over"]),
    }


def _score_tip(player: PlayerView, is_over: bool) -> str:
    parts, ceiling = player["projection"], player["ceiling"]
    stop = N_("A filter stops it at {n} until another layer is complete.")
    total = N_("In all: {n}") if is_over else N_("If the game ended now: {n}")
    lines = [
        sentences(
            _("{n} on the score track.", n=player["score"]),
            "" if ceiling is None else _(stop, n=ceiling),
        ),
        _(total, n=sum(parts.values())),
        *(_("{what}: {n}", what=category(key), n=n) for key, n in parts.items() if n),
    ]
    return "\n".join(lines)


def tracks(labels: Labels, player: PlayerView, seat: int) -> Tracks:
    """A seat's markers."""
    return {
        "seat": seat,
        "microorganism": player["microorganism"],
        "gravity": player["gravity"],
        "rotation": player["rotation"],
        "layers": player["layers"],
        "temperature": player["temperature"] if player["planet"] else None,
        "costs": {name: labels.costs(player, name) for name in labels.tracks},
    }


@reused
def holdings(labels: Labels, view: View, names: Names, seat: int) -> Holdings:
    """The Matter and the score of a seat. A stack keeps its place when it is empty."""
    player = view["players"][seat]
    microorganism = labels.pack.microorganisms.get(player["microorganism"] or "")
    stores = player["stored"] or (microorganism and "store" in captions.verbs(microorganism.effect))
    return {
        "player": standing(view, names, seat),
        "stacks": held(player) if stores else player["matter"],
        "mass": sum(player["matter"].values()),
        "is_full": sum(player["matter"].values()) > labels.limit(player),
        "limit": labels.limit(player),
        "scores": list(zip(names, view["scores"], strict=True)),
    }


@reused
def planet(labels: Labels, view: View, names: Names, seat: int) -> Planet:
    """The player board of a seat, with everybody's markers on the score track."""
    scores = [each["score"] for each in view["players"]]
    player = view["players"][seat]
    filters, ceiling = player.get("filters", labels.game.filters), player["ceiling"]
    return {
        "tracks": tracks(labels, player, seat),
        "name": names[seat],
        "filters": [(at, ceiling is None or at < ceiling) for at in filters],
        "markers": [(score, scores[:at].count(score)) for at, score in enumerate(scores)],
        "length": 5 * (max(*scores, filters[-1]) // 5 + 1) + 1,
    }


@reused
def rival(labels: Labels, view: View, names: Names, seat: int) -> Rival:
    """Another seat in brief."""
    player = view["players"][seat]
    return {
        "player": standing(view, names, seat),
        "tracks": tracks(labels, player, seat),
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
    if "actions_left" in player:
        now = player["actions_left"] + (view["phase"] == "player" and view["playing"] is None)
    return {
        "met": player["goals"],
        "wanted": {goal: dict(Counter(needs)) for goal, needs in labels.wanted(player).items()},
        "too_warm": player["temperature"] - labels.pack.temperature.ideal,
        "rounds": rounds,
        "actions": now + rounds * player["actions"],
    }

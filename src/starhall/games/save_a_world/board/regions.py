"""The regions, and the part of the view that each shows."""

from typing_extensions import TypedDict

from starhall.draw.board import Region
from starhall.draw.layout import Area, Layout
from starhall.draw.readers import Names
from starhall.draw.reuse import reused
from starhall.games.save_a_world.board import terms
from starhall.games.save_a_world.board.labels import (
    WORLDS,
    Labels,
    Piece,
    estimate,
    owner,
    percent,
    title,
)
from starhall.games.save_a_world.board.showing import Belongings
from starhall.games.save_a_world.rules.names import PROJECTS, SIMU
from starhall.games.save_a_world.view import PlayerView, ProjectView, Tokens, View, Who
from starhall.locale import _, capital, ordinal

Slice = dict[str, object]
"""What a template is given."""


class Mat(TypedDict):
    seat: int
    name: str
    vp: int
    badge: bool
    passed: bool
    active: bool
    stock: dict[str, int]
    baselines: dict[str, int]
    tokens: dict[str, Tokens]
    slots: dict[str, int]
    notes: list[str]


class Site(TypedDict):
    """For each location: its landers, whether it is blocked, its notes, holder and store."""

    key: str
    is_facility: bool
    locations: dict[str, tuple[list[Piece], bool, list[str], Piece | None, dict[str, int]]]


class Track(TypedDict):
    """`stacks` has the discs on each step, best first. `place` is that of the seat at the front."""

    key: str
    stacks: list[list[Piece]]
    standings: list[str]
    place: str
    furthest: int
    rewards: list[str]
    meter: list[str | None]
    is_pivotal: bool
    has_tiles: bool
    to_go: int
    is_fallback: bool


class Project(Track):
    """With its odds of being pivotal."""

    forecast: str | None
    now: str | None


def layout() -> Layout:
    """A tab for each kind of decision. The mat and the rivals' scores show under all of them."""
    areas = (
        Area("worlds", _("Worlds"), "planet", ("sky", "planet", "lane", "moon")),
        Area("projects", _("Projects"), "laser", ("path", "projects", "bag")),
        Area("hand", _("Hand"), "card", ("hand",)),
        Area("market", _("Market"), "cards", ("market",)),
        Area("lab", _("Lab"), "flask", ("lab",)),
    )
    return Layout(areas, pinned=("rivals", "mat"))


def regions(labels: Labels, view: View, names: Names) -> list[Region]:
    """All of them, in the order in which the keyboard reaches them."""
    seat = _front(view)
    own = view["players"][seat]
    hand = {key: own[key] for key in ("hand", "backs", "discards", "fresh", "species_vp")}
    prices = terms.of(labels, view, seat)
    projects = [_project(labels, view, names, key) for key in PROJECTS]
    slices: dict[str, Slice] = {
        "sky": {},
        "path": _path(view),
        "planet": _world(labels, view, names, "planet"),
        "moon": _world(labels, view, names, "moon"),
        "lane": {"ready": _ready(view, names), "terms": prices},
        "hand": {**hand, "seat": seat, "name": names[seat]},
        "mat": {"player": _mat(labels, view, names, seat)},
        "projects": {"rows": projects, "pivotal": view["pivotal"], "seat": seat, "terms": prices},
        "bag": {"bag": view["bag"], "tray": view["tray"], "threat": view["threat"]},
        "market": {
            "rows": view["display"],
            "price": own["card_price"],
            "currencies": prices["currencies"],
        },
        "lab": {"owners": _owners(view, names), "seat": seat, "prices": prices["upgrades"]},
        "rivals": _rivals(labels, view, names),
    }
    return [
        Region(name, "world.html" if name in WORLDS else f"{name}.html", shown)
        for name, shown in slices.items()
    ]


def _front(view: View) -> int:
    """The seat whose mat and hand lie at the front. Onlookers sit behind the first."""
    return view["seat"] or 0


def _piece(whose: Who, names: Names) -> Piece:
    seat = SIMU if whose == "simu" else None if whose == "dummy" else whose
    return {"seat": seat, "name": owner(whose, names).name}


@reused
def _path(view: View) -> Slice:
    has_arrived, left = view["phase"] == "arrival", view["rounds_left"]
    outlook = _("About {n} more {n:round|rounds}", n=left) if left else _("Probably the last")
    if view["pivotal"]:
        outlook = _("The {project} is pivotal.", project=title(view["pivotal"]))
    elif has_arrived:
        outlook = ""
    return {
        "asteroid": view["asteroid"],
        "is_arriving": has_arrived and not view["pivotal"],
        "heading": _("The Arrival") if has_arrived else _("Round {round}", round=view["round"]),
        "outlook": outlook,
    }


@reused
def _ready(view: View, names: Names) -> dict[str, list[tuple[Piece, int]]]:
    players = list(enumerate(view["players"]))
    return {
        world: [(_piece(seat, names), player["ready"][world]) for seat, player in players]
        for world in WORLDS
    }


@reused
def _world(labels: Labels, view: View, names: Names, world: str) -> Slice:
    """A world's open sites, and for the Moon the stack of each empty Facility slot."""
    pack = labels.pack
    tiles = view["facilities"] if world == "moon" else []
    stacks = [pack.facilities[key].stack for key in tiles]
    slots = pack.progress.facility_slots.items() if world == "moon" else ()
    printed = [key for key, site in pack.sites.items() if site.world == world]
    # The small sites go first, and share a row.
    printed.sort(key=lambda site: len(labels.site_locations[site]))
    sites = [_site(labels, view, names, site) for site in printed + tiles]
    vacant = [stack for stack, count in slots for _slot in range(count - stacks.count(stack))]
    return {"world": world, "sites": sites, "vacant": vacant}


def _site(labels: Labels, view: View, names: Names, site: str) -> Site:
    seats = range(len(view["players"]))
    marks = [(seat, mark) for seat in seats for mark in terms.of(labels, view, seat)["marks"]]
    found: Site = {"key": site, "is_facility": site in labels.pack.facilities, "locations": {}}
    for key in labels.site_locations[site]:
        here = view["locations"][key]
        own = [(seat, mark) for seat, mark in marks if mark["what"] == ["location", key]]
        found["locations"][key] = (
            [_piece(each, names) for each in here["landers"]],
            here["blocked"],
            [terms.mark_text(labels, mark, names, seat) for seat, mark in own]
            + terms.store(labels, key, here),
            next((_piece(seat, names) for seat, mark in own if mark["mark"] == "reserved"), None),
            here.get("stored", {}),
        )
    return found


def _project(labels: Labels, view: View, names: Names, key: str) -> Project:
    odds = view["odds"]
    return {
        **_track(labels, view, names, key, view["projects"][key]),
        "forecast": estimate(odds["forecast"][key]) if odds else None,
        "now": percent(odds["now"][key]) if odds else None,
    }


@reused
def _track(labels: Labels, view: View, names: Names, key: str, project: ProjectView) -> Track:
    stacks: list[list[Piece]] = [[] for _step in range(len(labels.projects[key].step_costs) + 1)]
    order = [disc["who"] for disc in project["discs"]]
    standings = []
    for place, disc in enumerate(project["discs"], 1):
        piece = _piece(disc["who"], names)
        stacks[disc["step"]].append(piece)
        standings.append(
            _(
                "{name} is {place}: {vp} VP if this is pivotal, or {other}.",
                name=capital(piece["name"]),
                place=ordinal(place),
                vp=disc["vp_if_pivotal"],
                other=disc["vp_if_not"],
            )
        )
    crews: list[Who] = [*range(len(view["players"]))]
    crews += ["simu"] if view["simu"] else []
    stacks[0] = [_piece(crew, names) for crew in crews if crew not in order]
    return {
        "key": key,
        "stacks": stacks,
        "standings": standings,
        "place": ordinal(order.index(_front(view)) + 1) if _front(view) in order else "",
        "furthest": project["furthest"],
        "rewards": project["rewards"],
        "meter": project["meter"],
        "is_pivotal": view["pivotal"] == key,
        "has_tiles": len(project["rewards"]) > 1,
        "to_go": project["meter"].count(None),
        "is_fallback": key == "evac",
    }


@reused
def _owners(view: View, names: Names) -> dict[str, list[Piece]]:
    owners: dict[str, list[Piece]] = {}
    for seat, player in enumerate(view["players"]):
        for tech in player["techs"]:
            owners.setdefault(tech, []).append(_piece(seat, names))
    return owners


@reused
def _mat(labels: Labels, view: View, names: Names, seat: int) -> Mat:
    player = view["players"][seat]
    return {
        "seat": seat,
        "name": names[seat],
        "vp": view["scores"][seat],
        "badge": view["badge"] == seat,
        "passed": player["passed"] and not view["over"],
        "active": view["active"] == seat and not view["over"],
        "stock": player["stock"],
        "baselines": player["baselines"],
        "tokens": player["tokens"],
        "slots": terms.of(labels, view, seat)["slots"],
        "notes": terms.notes(labels, view, names, seat),
    }


def _belongings(player: PlayerView) -> Belongings:
    return {
        "hand": player["hand"],
        "backs": player["backs"],
        "discards": player["discards"],
        "techs": player["techs"],
        "held": sum(player["backs"].values()),
    }


@reused
def _rivals(labels: Labels, view: View, names: Names) -> Slice:
    others = [
        (_mat(labels, view, names, seat), _belongings(each))
        for seat, each in enumerate(view["players"])
        if seat != _front(view)
    ]
    simu = view["simu"] and {
        **view["simu"],
        **_piece("simu", names),
        "vp": view["simu"]["score"],
        "badge": view["badge"] == "simu",
        "passed": False,
        "notes": [],
        "active": view["active"] == "simu",
        "margins": {} if view["over"] else margins(view),
    }
    return {"players": others, "simu": simu}


def margins(view: View) -> dict[str, int]:
    """For each pivotal project, the solo player's lead over SiMu if the game ended now."""
    player, simu = view["players"][0], view["simu"]
    assert simu is not None
    found = {}
    for pivotal in PROJECTS:
        lead = player["vp"] - simu["score"] + (player["species_if"] or {}).get(pivotal, 0)
        for key, project in view["projects"].items():
            for disc in project["discs"]:
                prize = disc["vp_if_pivotal"] if key == pivotal else disc["vp_if_not"]
                lead += prize * {0: 1, "simu": -1}.get(disc["who"], 0)
        found[pivotal] = lead
    return found

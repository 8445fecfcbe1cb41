"""The regions, and the part of the view that each shows."""

from typing_extensions import TypedDict

from starhall.draw.board import Region
from starhall.draw.layout import Area, Layout
from starhall.draw.readers import Names
from starhall.games.save_a_world.board.labels import WORLDS, Labels, estimate, owner, percent
from starhall.games.save_a_world.rules.names import PROJECTS, SIMU
from starhall.games.save_a_world.view import Tokens, View, Who
from starhall.locale import _, capital, ordinal

Slice = dict[str, object]
"""What a template is given."""


class Piece(TypedDict):
    """Whose a lander, disc or Tech cube is. A dummy has no seat, and SiMu has the second."""

    seat: int | None
    name: str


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


class Project(TypedDict):
    """`stacks` has the discs on each step, best first. `place` is that of the seat at the front."""

    key: str
    stacks: list[list[Piece]]
    standings: list[str]
    place: str
    furthest: int
    rewards: list[str]
    meter: list[str | None]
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
    clock = ("asteroid", "round", "rounds_left", "pivotal", "phase")
    projects = [_project(labels, view, names, key) for key in PROJECTS]
    slices: dict[str, Slice] = {
        "sky": {},
        "path": {key: value for key, value in view.items() if key in clock},
        "planet": _world(labels, view, names, "planet"),
        "moon": _world(labels, view, names, "moon"),
        "lane": _lane(view, names),
        "hand": {**hand, "seat": seat, "name": names[seat]},
        "mat": {"player": _mat(view, names, seat)},
        "projects": {"rows": projects, "pivotal": view["pivotal"], "seat": seat},
        "bag": {"bag": view["bag"], "tray": view["tray"], "threat": view["threat"]},
        "market": {"rows": view["display"], "price": own["card_price"]},
        "lab": _lab(view, names),
        "rivals": _rivals(view, names),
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


def _lane(view: View, names: Names) -> Slice:
    players = list(enumerate(view["players"]))
    ready = {
        world: [(_piece(seat, names), player["ready"][world]) for seat, player in players]
        for world in WORLDS
    }
    return {"ready": ready}


def _world(labels: Labels, view: View, names: Names, world: str) -> Slice:
    """A world's open sites, and for the Moon the stack of each empty Facility slot."""
    pack = labels.pack
    tiles = view["facilities"] if world == "moon" else []
    stacks = [pack.facilities[key].stack for key in tiles]
    slots = pack.progress.facility_slots.items() if world == "moon" else ()
    printed = [key for key, site in pack.sites.items() if site.world == world]
    # The small sites go first, and share a row.
    printed.sort(key=lambda site: len(labels.site_locations[site]))
    sites = {
        site: {
            key: ([_piece(each, names) for each in here["landers"]], here["blocked"])
            for key in labels.site_locations[site]
            if (here := view["locations"][key])
        }
        for site in printed + tiles
    }
    vacant = [stack for stack, count in slots for _slot in range(count - stacks.count(stack))]
    return {"world": world, "sites": sites, "vacant": vacant}


def _project(labels: Labels, view: View, names: Names, key: str) -> Project:
    project, odds = view["projects"][key], view["odds"]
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
        "forecast": estimate(odds["forecast"][key]) if odds else None,
        "now": percent(odds["now"][key]) if odds else None,
    }


def _lab(view: View, names: Names) -> Slice:
    owners: dict[str, list[Piece]] = {}
    for seat, player in enumerate(view["players"]):
        for tech in player["techs"]:
            owners.setdefault(tech, []).append(_piece(seat, names))
    return {"owners": owners, "seat": _front(view)}


def _mat(view: View, names: Names, seat: int) -> Mat:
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
    }


def _rivals(view: View, names: Names) -> Slice:
    others = [
        (
            _mat(view, names, seat),
            {key: each[key] for key in ("hand", "backs", "discards", "techs")},
        )
        for seat, each in enumerate(view["players"])
        if seat != _front(view)
    ]
    simu = view["simu"] and {
        **view["simu"],
        **_piece("simu", names),
        "vp": view["simu"]["score"],
        "badge": view["badge"] == "simu",
        "passed": False,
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

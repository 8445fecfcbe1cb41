"""The part of the view that each region shows."""

from starhall.draw.board import Names
from starhall.draw.words import ordinal
from starhall.games.save_a_world.board.labels import WORLDS, Labels, name_of, percent
from starhall.games.save_a_world.rules.names import PROJECTS, SIMU
from starhall.games.save_a_world.view import LocationView, PlayerView, SimuView, View, Who

Slice = dict[str, object]
"""What a template is given."""


def focus(view: View) -> int:
    """The seat whose mat and hand lie at the front. Onlookers sit behind the first."""
    return view["seat"] or 0


def _piece(who: Who, names: Names) -> Slice:
    """Whose a lander or disc is. SiMu has the colour of the seat that it stands in for."""
    return {"seat": {"simu": SIMU, "dummy": None}.get(str(who), who), "name": name_of(who, names)}


def path(view: View) -> Slice:
    """The asteroid, the round and the Threat."""
    shown = {key: view[key] for key in ("asteroid", "to_impact", "round", "threat", "rounds_left")}
    return {**shown, "pivotal": view["pivotal"], "arrival": view["phase"] == "arrival"}


def lane(view: View, names: Names) -> Slice:
    """The two ready zones."""
    players = list(enumerate(view["players"]))
    return {
        "ready": {
            world: [_piece(seat, names) | {"count": p["ready"][world]} for seat, p in players]
            for world in WORLDS
        }
    }


def world(labels: Labels, view: View, names: Names, name: str) -> Slice:
    """A world's sites, and for the Moon each Facility slot with its tile or none."""
    pack = labels.pack
    sites = [key for key, site in pack.sites.items() if site.world == name]
    slots: list[tuple[str, str | None]] = []
    for stack, count in pack.progress.facility_slots.items() if name == "moon" else ():
        tiles = [key for key in view["facilities"] if pack.facilities[key].stack == stack]
        slots += [(stack, tile) for tile in [*tiles, *[None] * (count - len(tiles))]]
    locations = {
        site: {key: _occupied(view["locations"][key], names) for key in labels.site_locations[site]}
        for site in [*sites, *(tile for _, tile in slots if tile)]
    }
    return {"world": name, "sites": sites, "slots": slots, "locations": locations}


def _occupied(location: LocationView, names: Names) -> Slice:
    landers = [_piece(who, names) for who in location["landers"]]
    return {"blocked": location["blocked"], "landers": landers}


def projects(labels: Labels, view: View, names: Names) -> Slice:
    """The three tracks with their rewards, meters and chances."""
    return {
        "rows": [_project(labels, view, names, key) for key in PROJECTS],
        "pivotal": view["pivotal"],
    }


def _project(labels: Labels, view: View, names: Names, key: str) -> Slice:
    project, odds = view["projects"][key], view["odds"]
    stacks: list[list[Slice]] = [[] for _ in range(len(labels.projects[key].step_costs) + 1)]
    standings, mine = [], None
    for place, disc in enumerate(project["discs"], 1):
        stacks[disc["step"]].append(_piece(disc["who"], names))
        prizes = f"{disc['vp_if_pivotal']} VP if pivotal, else {disc['vp_if_not']}"
        standings.append(f"{ordinal(place)}: {name_of(disc['who'], names)} ({prizes})")
        if disc["who"] == focus(view):
            mine = {"seat": focus(view), "place": ordinal(place)}
    crews: list[tuple[Who, PlayerView | SimuView | None]] = [
        *enumerate(view["players"]),
        ("simu", view["simu"]),
    ]
    stacks[0] = [_piece(who, names) for who, crew in crews if crew and not crew["steps"][key]]
    return {
        "key": key,
        "stacks": stacks,
        "standings": standings,
        "mine": mine,
        "furthest": project["furthest"],
        "rewards": project["rewards"],
        "meter": project["meter"],
        "forecast": odds and estimate(odds["forecast"][key]),
        "now": odds and percent(odds["now"][key]),
    }


def estimate(chance: float) -> str:
    """A forecast, which is never sure."""
    return percent(min(max(chance, 0.01), 0.99))


def display(view: View) -> Slice:
    """The cards for sale, and what the next one costs the seat at the front."""
    return {"rows": view["display"], "price": view["players"][focus(view)]["card_price"]}


def lab(view: View, names: Names) -> Slice:
    """Whose cubes are on each Tech."""
    owners: dict[str, list[Slice]] = {}
    for seat, player in enumerate(view["players"]):
        for tech in player["techs"]:
            owners.setdefault(tech, []).append(_piece(seat, names))
    return {"owners": owners, "seat": focus(view)}


def _plate(view: View, names: Names, seat: int) -> Slice:
    player = view["players"][seat]
    return {key: player[key] for key in ("stock", "baselines", "tokens")} | {
        "seat": seat,
        "name": names[seat],
        "vp": view["scores"][seat],
        "passed": player["passed"] and not view["over"],
        "badge": view["badge"] == seat,
        "active": view["active"] == seat and not view["over"],
    }


def mat(view: View, names: Names) -> Slice:
    """The mat at the front."""
    return {"player": _plate(view, names, focus(view))}


def hand(view: View, names: Names) -> Slice:
    """The cards at the front: backs for an onlooker."""
    seat = focus(view)
    player = view["players"][seat]
    cards = {key: player[key] for key in ("hand", "backs", "discards", "fresh", "species_vp")}
    return {**cards, "seat": seat, "name": names[seat]}


def rivals(view: View, names: Names) -> Slice:
    """The other mats, or SiMu."""
    others = [
        _plate(view, names, seat)
        | {key: player[key] for key in ("hand", "backs", "discards", "techs")}
        for seat, player in enumerate(view["players"])
        if seat != focus(view)
    ]
    simu = view["simu"] and {
        **view["simu"],
        "seat": SIMU,
        "badge": view["badge"] == "simu",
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

"""The slices of the view that the regions round the disk show."""

from typing import TypedDict

from starhall.draw.board import Names
from starhall.games.cosmos.board.labels import ZONES, Labels
from starhall.games.cosmos.view import View

Slice = dict[str, object]

ON_THE_DISK = ("cell", "satellite", "in_reach", "translation", "offer", "prices")


class Goals(TypedDict):
    """What a solo player still needs, and the time that is left for it."""

    met: dict[str, bool]
    wanted: dict[str, list[str]]
    too_warm: int
    rounds: int
    actions: int


def focus(view: View) -> int:
    """The seat whose board and hand lie open: one's own or, for an onlooker, the active one."""
    for seat in (view["seat"], view["active"], view["acting"]):
        if seat is not None:
            return seat
    return 0


def clock(view: View) -> Slice:
    """The round, the phase and Space; for a narrow screen, also one's own Matter and score."""
    seat = focus(view)
    player = view["players"][seat]
    return {
        **{key: view[key] for key in ("round", "phase", "action", "space", "supply", "over")},
        "matter": player["matter"],
        "score": player["score"],
        "actions": max(each["actions"] for each in view["players"]),
        "seat": seat,
    }


def market(view: View) -> Slice:
    """The event and the decks, at the prices of the seat in focus."""
    return {
        "event": view["event"],
        "stalls": view["market"],
        "prices": view["players"][focus(view)]["prices"],
        "extended": view["players"][focus(view)]["extended"],
    }


def hand(labels: Labels, view: View, names: Names) -> Slice:
    """The cards of the seat in focus; during set-up, what it has to choose from."""
    seat = focus(view)
    player = view["players"][seat]
    taken = [each["planet"] for each in view["players"]]
    on_offer = [labels.game.planet_names[planet] for planet in labels.game.planets_on_offer]
    return {
        **{zone: player[zone] for zone in ZONES},
        "offer": player["offer"],
        "extended": player["extended"],
        "seat": seat,
        "name": names[seat],
        "planets": [] if player["planet"] else [name for name in on_offer if name not in taken],
        "playing": view["playing"] if view["active"] == seat else None,
    }


def planet(view: View, names: Names) -> Slice:
    """The player board of the seat in focus."""
    return {"player": _player(view, focus(view), names)}


def rivals(view: View, names: Names) -> Slice:
    """The other seats, clockwise."""
    seats = [(focus(view) + offset) % len(names) for offset in range(1, len(names))]
    return {"rivals": [_player(view, seat, names) for seat in seats]}


def goals(labels: Labels, view: View) -> Goals:
    """How far the solo player has come."""
    player = view["players"][0]
    rounds = 0 if view["over"] else labels.pack.numbers.rounds - max(view["round"], 1)
    now = {"setup": player["actions"], "maintenance": player["actions"]}.get(view["phase"], 0)
    if view["phase"] == "player":
        now = max(player["actions"] - view["action"], 0) + (view["playing"] is None)
    return {
        "met": player["goals"],
        "wanted": labels.wanted(player),
        "too_warm": player["temperature"] - labels.pack.temperature.ideal,
        "rounds": rounds,
        "actions": now + rounds * player["actions"],
    }


def _player(view: View, seat: int, names: Names) -> Slice:
    player = view["players"][seat]
    return {field: value for field, value in player.items() if field not in ON_THE_DISK} | {
        "seat": seat,
        "name": names[seat],
        "is_first": view["first"] == seat and len(names) > 1,
        "is_acting": view["acting"] == seat,
        "is_over": view["over"],
    }

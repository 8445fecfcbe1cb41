"""The slices of the view that the regions round the disk show."""

from starhall.draw.board import Names
from starhall.engine.views import View
from starhall.games.cosmos.board.labels import Facts, Labels

ON_THE_DISK = ("cell", "satellite", "in_reach", "translation", "offer", "prices")


def focus(view: View) -> int:
    """The seat whose board and hand lie open: one's own or, for an onlooker, the active one."""
    for seat in (view["seat"], view["active"], view["acting"]):
        if seat is not None:
            return int(seat)
    return 0


def clock(view: View) -> Facts:
    """The round, the phase and Space; for a narrow screen, also one's own Matter and score."""
    fields = ("round", "phase", "action", "space", "supply", "over")
    most = max(player["actions"] for player in view["players"])
    seat = focus(view)
    own = {field: view["players"][seat][field] for field in ("matter", "score")}
    return {field: view[field] for field in fields} | own | {"actions": most, "seat": seat}


def market(view: View) -> Facts:
    """The event and the decks, at the prices of the seat in focus."""
    return {
        "event": view["event"],
        "stalls": view["market"],
        "prices": view["players"][focus(view)]["prices"],
        "extended": view["players"][focus(view)]["extended"],
    }


def hand(labels: Labels, view: View, names: Names) -> Facts:
    """The cards of the seat in focus; during set-up, what it has to choose from."""
    seat = focus(view)
    player = view["players"][seat]
    taken = [each["planet"] for each in view["players"]]
    planets = [
        name
        for name, planet in labels.pack.planets.items()
        if name not in taken and planet.players <= labels.seats
    ]
    fields = ("hand", "played", "enhancements", "boxed", "offer", "extended")
    return {field: player[field] for field in fields} | {
        "seat": seat,
        "name": names[seat],
        "planets": [] if player["planet"] else planets,
        "playing": view["playing"] if view["active"] == seat else None,
    }


def planet(view: View, names: Names) -> Facts:
    """The player board of the seat in focus."""
    return {"player": _player(view, focus(view), names)}


def rivals(view: View, names: Names) -> Facts:
    """The other seats, clockwise."""
    seats = [(focus(view) + offset) % len(names) for offset in range(1, len(names))]
    return {"rivals": [_player(view, seat, names) for seat in seats]}


def goals(labels: Labels, view: View) -> Facts:
    """What a solo player still needs, and the time that is left for it."""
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


def _player(view: View, seat: int, names: Names) -> Facts:
    player = view["players"][seat]
    return {field: value for field, value in player.items() if field not in ON_THE_DISK} | {
        "seat": seat,
        "name": names[seat],
        "is_first": view["first"] == seat and len(names) > 1,
        "is_acting": view["acting"] == seat,
        "is_over": view["over"],
    }

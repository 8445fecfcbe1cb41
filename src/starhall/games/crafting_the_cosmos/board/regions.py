"""The slice of the view that each region shows."""

from typing import Final, Literal

from starhall.draw.board import Names
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.labels import Labels
from starhall.games.crafting_the_cosmos.view import View

Slice = dict[str, object]
Thing = Literal[
    "crystal",
    "charged",
    "discharges",
    "next_discharge",
    "sliders",
    "powers",
    "hand",
    "hidden",
    "cards",
]

CHAMBER: tuple[Thing, ...] = ("crystal", "charged", "discharges", "next_discharge")
AT_THE_WHEEL = ("shift", "draw", "draw-nebula")
GOAL: Final = ("round", "rounds", "last_round", "goal", "past_goals", "over", "first")
SUPPLY: Final = (
    "display",
    "deck",
    "discards",
    "stacks",
    "power_decks",
    "crystals",
    "advanced_life",
)


def centre_seat(view: View) -> int:
    """Whose galaxy is drawn large: the viewer's own. A spectator follows the turn."""
    choices = (view["seat"], view["active"], view["acting"], *view["winners"], view["first"])
    return next((seat for seat in choices if seat is not None), 0)


def own(view: View, seat: int, *fields: Thing) -> Slice:
    """Some of one player's things."""
    return {"seat": seat, **{field: view["players"][seat][field] for field in fields}}


def goal(view: View, names: Names) -> Slice:
    """The round, its goal and who leads it."""
    return {"names": list(names), **{field: view[field] for field in GOAL}}


def wheel(view: View, seat: int, names: Names) -> Slice:
    """The controls, with what each would pay the seat whose turn it is."""
    active = view["active"]
    asking = view["asking"]
    return {
        "controls": view["controls"],
        "names": list(names),
        "seat": seat if active is None else active,
        "moves": asking["left"] if asking and asking["kind"] == "shift" else None,
    }


def supply(view: View) -> Slice:
    """The cards, tiles and tokens that belong to nobody."""
    return {field: view[field] for field in SUPPLY}


def tray(labels: Labels, view: View, seat: int) -> Slice:
    """The pieces still to place or, once the seat's marble has moved, what it would collect."""
    asking = view["asking"]
    active = view["active"] == seat
    shifting = active and asking and asking["kind"] == "shift" and asking["moved_own"]
    at_the_wheel = asking and asking["kind"] in AT_THE_WHEEL
    harvest = Harvest(labels, view, seat) if shifting else None
    return {
        "seat": seat,
        "tray": view["tray"] if active else None,
        "crafting": view["acting"] in (seat, None) and not at_the_wheel,
        "harvest": harvest and (list(harvest.gains.items()), harvest.lost, harvest.words()),
    }


def galaxy(labels: Labels, view: View, seat: int, names: Names) -> Slice:
    """A seat's galaxy, with what each nebula has and lacks."""
    player = view["players"][seat]
    placed = player["galaxy"]
    values = iter(player["life_values"])
    nebulae = {
        hexagon: {
            **nebula,
            "symbols": needs.symbols(labels, placed["stars"], hexagon, nebula["id"]),
            "status": needs.status(labels, placed, hexagon),
            "value": next(values, None) if nebula["advanced"] else None,
        }
        for hexagon, nebula in placed["nebulae"].items()
    }
    return {
        "seat": seat,
        "name": names[seat],
        "score": view["scores"][seat],
        "active": view["active"] == seat,
        "won": seat in view["winners"],
        "galaxy": {**placed, "nebulae": nebulae},
        "region": labels.goal_region(view["goal"]["id"]) if view["goal"] else [],
    }


def rival(labels: Labels, view: View, seat: int, names: Names) -> Slice:
    """All that shows of another seat."""
    things = own(view, seat, *CHAMBER, "sliders", "powers", "hand", "cards")
    unplaced = view["tray"] if view["active"] == seat else None
    return galaxy(labels, view, seat, names) | things | {"tray": unplaced}

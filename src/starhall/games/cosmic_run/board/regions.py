"""The slices for everything around the tracks."""

from typing import TypedDict

from starhall.draw.board import Names
from starhall.games.cosmic_run.board import earnings
from starhall.games.cosmic_run.board.labels import Labels, card_name
from starhall.games.cosmic_run.view import Fate, View, step_of


class Deck(TypedDict):
    """The slice for the meteor deck, which the terminal reads too."""

    left: int
    card: list[int] | None
    peeking: bool
    spent: list[str]
    buried: list[str]
    fates: list[Fate]
    turns: int
    scores: list[int]
    vp: int | None


def meteors(labels: Labels, view: View) -> Deck:
    """The deck, the card in sight, and what a team still has to do."""
    peeked, spent = view["turn"]["peeked"], view["discards"]
    return {
        "left": view["meteors_left"],
        "card": peeked if peeked is not None else spent[-1] if spent else None,
        "peeking": peeked is not None,
        "spent": [card_name(card) for card in spent] if labels.options["open_discards"] else [],
        "buried": [card_name(card) for card in view["buried"]],
        "fates": [planet["fate"] for planet in view["planets"]],
        "turns": turns_left(view),
        "scores": view["scores"],
        "vp": view["scores"][0] if labels.is_team else None,
    }


def turns_left(view: View) -> int:
    """The turns before a team's deadline, counting the one in progress."""
    flipped = not view["over"] and 0 < view["turn_number"] == len(view["discards"])
    return view["meteors_left"] + flipped


def tray(labels: Labels, view: View, names: Names) -> dict[str, object]:
    """The dice still to assign, and what the others have earned."""
    active = None if view["over"] else view["active"]
    return {
        "seat": active,
        "name": "" if active is None else names[active],
        "over": view["over"],
        "turn": view["turn_number"],
        "dice": [] if view["over"] else earnings.dice_at(view, None),
        "outlook": [] if active is None else earnings.outlook(labels, view),
    }


def toolbox(labels: Labels, view: View) -> dict[str, object]:
    """The Tool cards on offer, while a team is choosing them."""
    choosing = step_of(view) == "choose-tool"
    taken = [player["tool"] for player in view["players"]]
    return {"tools": [tool for tool in labels.tools if choosing and tool not in taken]}


def row(labels: Labels, view: View) -> dict[str, object]:
    """The aliens on offer, each with the dice on it and the faces that it still asks for."""
    slots = []
    for slot, alien in enumerate(view["row"], 1):
        dice = earnings.dice_at(view, f"alien-{slot}")
        slots.append((alien, dice, earnings.unmet(labels, alien, dice) if alien else []))
    return {"row": slots, "left": view["aliens_left"]}


def tech(view: View, names: Names) -> dict[str, object]:
    """The tech card of the seat whose turn it is."""
    seat = view["active"] or 0
    player = view["players"][seat]
    return {
        "seat": seat,
        "name": names[seat],
        "crystals": player["crystals"],
        "most": player["most_crystals"],
        "dice": earnings.dice_at(view, "tech"),
    }


def players(view: View, names: Names) -> dict[str, object]:
    """Each seat's score and things."""
    return {
        "players": [
            {**player, "name": name, "vp": vp}
            for player, name, vp in zip(view["players"], names, view["scores"], strict=True)
        ],
        "acting": view["acting"],
        "winners": view["winners"],
        "kept": view["kept"],
    }

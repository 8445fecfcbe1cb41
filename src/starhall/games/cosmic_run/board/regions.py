"""The board's regions, their slices, and the tabs that hold them in a small window."""

from typing import TypedDict

from starhall.draw.board import Region
from starhall.draw.layout import Area, Layout
from starhall.draw.readers import Names, who
from starhall.draw.reuse import reused
from starhall.games.cosmic_run.board import earnings, lanes
from starhall.games.cosmic_run.board.earnings import Dice
from starhall.games.cosmic_run.board.labels import RACE, Labels, card_name, face_words
from starhall.games.cosmic_run.board.offers import offers
from starhall.games.cosmic_run.view import Fate, HeldAlien, View, step_of
from starhall.locale import N_, _, listed, sentences

LANES = tuple(f"lane-{number}" for number in range(1, RACE + 1))
FEW_TURNS = 3
EXAMPLES = {
    "two-same": ["monashian"] * 2,
    "three-same": ["daha"] * 3,
    "three-different": ["tolenite", "chronix", "gronturn"],
    "five-different": ["tolenite", "chronix", "gronturn", "infodere", "monashian"],
}
"""The races that picture each row of the honor board."""


def layout(labels: Labels) -> Layout:
    """The tabs. `art` holds the pictures that the other regions refer to, so it never closes."""
    flying = ("sky", "meteors", "tray", *LANES, "toolbox", "aliens", "tech", "powers")
    areas = [
        Area("planets", _("Planets"), "planet", flying),
        Area("honor", _("Honor"), "medal", ("honor",)),
    ]
    if labels.seats > 1:
        title = _("Team") if labels.is_coop else _("Rivals")
        areas.append(Area("others", title, "person", ("others",)))
    return Layout(tuple(areas), pinned=("art", "own"))


def regions(labels: Labels, view: View, names: Names) -> list[Region]:
    """The regions in the order in which the keyboard reaches them."""
    is_assigning = step_of(view) == "assign-dice" and view["seat"] == view["acting"]
    offered = offers(labels, view) if is_assigning else {}
    tracks = [
        lanes.lane(labels, view, planet, names, offered.get(f"planet-{planet['number']}", []))
        for planet in view["planets"]
    ]
    row = [_slot(labels, view, f"alien-{at + 1}", offered) for at in range(len(view["row"]))]
    hands = [_hand(labels, view, names, seat) for seat in range(labels.seats)]
    own, active = view["seat"] or 0, view["active"] or 0
    taken = [player["tool"] for player in view["players"]]
    tools = [tool for tool in labels.tools if step_of(view) == "choose-tool" and tool not in taken]
    crystals = view["players"][active]["crystals"]
    powers = [(power, price, price > crystals) for power, price in labels.prices.items()]
    return [
        Region("art", "art.html", {}),
        Region("sky", "sky.html", {}),
        Region("meteors", "meteors.html", meteors(labels, view, names)),
        Region("tray", "tray.html", _tray(labels, view, names)),
        *(Region(name, "lane.html", track) for name, track in zip(LANES, tracks, strict=True)),
        Region("toolbox", "toolbox.html", {"tools": tools}),
        Region("aliens", "aliens.html", {"row": row, "left": view["aliens_left"]}),
        Region("tech", "tech.html", _tech(view, names, offered.get("tech", []))),
        Region("powers", "powers.html", {"seat": active, "powers": powers}),
        Region("honor", "honor.html", {"rows": _honor(view)}),
        Region("own", "players.html", {"hands": [hands[own]]}),
        Region("others", "players.html", {"hands": hands[own + 1 :] + hands[:own]}),
    ]


class Row(TypedDict):
    """A row of the honor board."""

    kind: str
    example: list[str]
    covered: list[int]
    open: list[int]


@reused
def _honor(view: View) -> list[Row]:
    return [
        {
            "kind": kind,
            "example": EXAMPLES[kind],
            "covered": row["values"][: row["used"]],
            "open": row["values"][row["used"] :],
        }
        for kind, row in view["honor"].items()
    ]


class Deck(TypedDict):
    """The meteor deck, the card in sight, and how the game stands."""

    left: int
    tip: str
    card: list[int] | None
    peeking: bool
    spent: str
    fates: list[Fate]
    open: int
    undiscovered: int
    turns: int
    is_urgent: bool
    others: list[tuple[int, str, int]]
    """The seat, name and score of each player but the one whose things are pinned."""


@reused
def meteors(labels: Labels, view: View, names: Names) -> Deck:
    """The slice for the deck, which the terminal reads too."""
    peeked, spent = view["turn"]["peeked"], view["discards"]
    is_flipped = not view["over"] and 0 < view["turn_number"] == len(spent)
    standing = zip(range(labels.seats), names, view["scores"], strict=True)
    cards = listed(sorted(map(card_name, spent))) if labels.options["open_discards"] else ""
    shown, buried = (
        cards and _("Spent: {cards}.", cards=cards),
        listed(map(card_name, view["buried"])),
    )
    tip = _("{n} meteor {n:card is|cards are} left. Each turn flips one.", n=view["meteors_left"])
    fates, turns = [each["fate"] for each in view["planets"]], view["meteors_left"] + is_flipped
    return {
        "left": view["meteors_left"],
        "tip": sentences(tip, buried and _("Under the deck: {cards}.", cards=buried), shown),
        "card": peeked if peeked is not None else spent[-1] if spent else None,
        "peeking": peeked is not None,
        "spent": shown,
        "fates": fates,
        "open": fates.count("open"),
        "undiscovered": len(fates) - fates.count("discovered"),
        "turns": turns,
        "is_urgent": turns <= FEW_TURNS,
        "others": [each for each in standing if each[0] != (view["seat"] or 0)],
    }


class Tray(TypedDict):
    """The dice still to assign, and what the others have earned."""

    seat: int | None
    title: str
    turn: int
    dice: Dice
    flights: list[tuple[int, int]]
    recruits: list[str]
    crystals: int
    outlook: str


def _tray(labels: Labels, view: View, names: Names) -> Tray:
    active = None if view["over"] else view["active"]
    idle = _("Game over") if view["over"] else _("Set-up")
    return {
        "seat": active,
        "title": idle if active is None else who(names, active).says("[Your|{name}'s] turn"),
        "turn": 0 if active is None else view["turn_number"],
        "dice": [] if view["over"] else earnings.dice_at(view, None),
        "flights": [(each["number"], each["steps"]) for each in view["planets"] if each["steps"]],
        "recruits": [labels.cards[each].race for each in earnings.recruits(labels, view)],
        "crystals": earnings.crystals(view),
        "outlook": earnings.outlook(labels, view),
    }


class Slot(TypedDict):
    """A place in the alien row, with the dice on it and the faces that it still asks for."""

    spot: str
    alien: str | None
    tip: str
    dice: Dice
    offer: Dice
    unmet: list[int]
    """Those that the dice on offer would leave unmet."""


def _slot(labels: Labels, view: View, place: str, offered: dict[str, Dice]) -> Slot:
    offer, alien = offered.get(place, []), earnings.alien_at(view, place)
    return {
        "spot": place,
        "alien": alien,
        "tip": _terms(labels, alien) if alien else "",
        "dice": earnings.dice_at(view, place),
        "offer": offer,
        "unmet": earnings.unmet(labels, view, place, offer),
    }


@reused
def _terms(labels: Labels, alien: str) -> str:
    return _(
        "{alien} joins you for {faces}, and lets you {power}.",
        alien=labels.alien(alien),
        faces=listed(face_words(labels.aliens[alien].cost)),
        power=labels.power(alien),
    )


class Tech(TypedDict):
    """The tech card of the seat whose turn it is."""

    seat: int
    tip: str
    held: list[bool]
    """For each crystal that fits, whether it is there."""
    dice: Dice
    offer: Dice


@reused
def _tech(view: View, names: Names, offer: Dice) -> Tech:
    seat = view["active"] or 0
    held, most = view["players"][seat]["crystals"], view["players"][seat]["most_crystals"]
    tip = who(names, seat).says(
        "[Your|{name}'s] tech card. Any die here earns a crystal. "
        "[You have|{name} has] {held} and may hold {most}.",
        held=held,
        most=most,
    )
    dice = earnings.dice_at(view, "tech")
    filled = [at < held for at in range(most)]
    return {"seat": seat, "tip": tip, "held": filled, "dice": dice, "offer": offer}


class Card(HeldAlien):
    """An alien in a hand."""

    tip: str
    is_read_first: bool


@reused
def _card(labels: Labels, alien: HeldAlien) -> Card:
    key, text = alien["id"], _("Used, but it still counts for sets.")
    if alien["active"]:
        text = _("{power}, once.", power=labels.card_text(key))
    tip = _("{card}: {text}", card=labels.alien(key), text=text)
    return {**alien, "tip": tip, "is_read_first": alien["active"] and labels.is_read_first(key)}


class Hand(TypedDict):
    """A seat's score and things."""

    seat: int
    name: str
    vp: int
    is_acting: bool
    has_won: bool
    crystals: int
    crystals_tip: str
    tokens: int
    tokens_tip: str
    secret_vp: int
    aliens: list[Card]
    empty_slots: int
    width: int
    """In cards, with the empty slots and a Tool."""
    tool: str | None


@reused
def _hand(labels: Labels, view: View, names: Names, seat: int) -> Hand:
    player = view["players"][seat]
    crystals, tokens = player["crystals"], len(player["tokens"])
    stock = _(
        "{n} {n:crystal|crystals}, of at most {most}.", n=crystals, most=player["most_crystals"]
    )
    if player["tool"] == "storage":
        on_offer = max(crystals - view["kept"], 0)
        stock = sentences(stock, _("Partners may take {n}.", n=on_offer))
    known = sum(value or 0 for value in player["tokens"])
    is_scored = labels.is_team or view["over"]
    message = N_("{n} Infodere {n:token|tokens}. Tokens are secret, and score at the end.")
    if is_scored:
        message = N_("{n} Infodere {n:token|tokens}, which scored {vp} VP.")
    elif known:
        message = N_("{n} Infodere {n:token|tokens}, worth {vp} VP at the end. Only you know that.")
    slots = max(labels.pack.numbers.most_aliens, len(player["aliens"]))
    return {
        "seat": seat,
        "name": names[seat],
        "vp": view["scores"][seat],
        "is_acting": seat == view["acting"],
        "has_won": seat in view["winners"],
        "crystals": crystals,
        "crystals_tip": stock,
        "tokens": tokens,
        "tokens_tip": _(message, n=tokens, vp=known),
        "secret_vp": 0 if is_scored else known,
        "aliens": [_card(labels, alien) for alien in player["aliens"]],
        "empty_slots": slots - len(player["aliens"]),
        "width": slots + labels.is_coop,
        "tool": player["tool"],
    }

"""What one seat may know. Only rivals' token values are secret. Planets count from 1."""

from typing import Literal

from typing_extensions import TypedDict

from starhall.engine.audience import knows
from starhall.engine.ids import id_of, ids_of
from starhall.engine.views import CommonView
from starhall.games.cosmic_run.rules import (
    aliens,
    dice,
    meteors,
    names,
    picking,
    retiring,
    scoring,
    setup,
    ships,
)
from starhall.games.cosmic_run.rules.assigning import AssignDice
from starhall.games.cosmic_run.rules.events import Die
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.state import Run
from starhall.games.cosmic_run.rules.this_turn import Turn
from starhall.games.cosmic_run.rules.tools import ChooseWarp
from starhall.games.cosmic_run.rules.turns import EndTurn

Fate = Literal["open", "discovered", "destroyed"]
PlainStep = Literal[
    "choose-tool",
    "before-meteor",
    "assign-dice",
    "choose-warp",
    "make-room",
    "retire-last-set",
    "end-turn",
]


class PlainAsking(TypedDict):
    """A decision that its name describes in full."""

    step: PlainStep


class PowerAsking(TypedDict):
    """A power in use, which acts on up to `count` dice."""

    power: str
    effect: str
    count: int


class PlaceAsking(PowerAsking):
    """A place for a Monashian's die."""

    step: Literal["place-virtual-die"]


class DiceAsking(PowerAsking):
    """More dice for a power, or a new face for the one picked. Dice go by their numbers."""

    step: Literal["pick-dice", "choose-face"]
    picked: list[int]


class SetAsking(TypedDict):
    """The next alien of a set."""

    step: Literal["choose-aliens"]
    set: str
    size: int
    chosen: list[str]


class ShipAsking(TypedDict):
    """Which ship the dice on a planet move."""

    step: Literal["choose-ship"]
    planet: int


class LayoutAsking(TypedDict):
    """A swap of two ships, or the launch."""

    step: Literal["lay-out-ships"]
    swaps_left: int


Asking = PlainAsking | PlaceAsking | DiceAsking | SetAsking | ShipAsking | LayoutAsking


class Ship(TypedDict):
    """A ship on a track."""

    lane: int
    owner: int
    space: int


class PlanetView(TypedDict):
    """A planet, with its ships from first to last and the spaces that hold a token."""

    number: int
    fate: Fate
    hits: int
    goal: int
    ships: list[Ship]
    tokens: list[int]
    shielded: bool
    steps: int
    """How far the dice on it will move a ship."""
    points: list[int]
    """What it would pay now: one score a rival, or one for the team."""


class HeldAlien(TypedDict):
    """An alien, which is `active` until its power is used."""

    id: str
    active: bool


class PlayerView(TypedDict):
    """A seat's things. A token whose value is secret is None."""

    crystals: int
    most_crystals: int
    aliens: list[HeldAlien]
    most_aliens: int
    tokens: list[int | None]
    tool: str | None


class DieView(Die):
    """A die in play. An unassigned one has no `place`."""

    number: int
    place: str | None


class TurnView(TypedDict):
    """What has been used this turn. `peeked` is the meteor card under the Telescope."""

    may_reroll: bool
    closed: bool
    extra_die: bool
    helping: bool
    peeked: list[int] | None
    buried: bool


class HonorRow(TypedDict):
    """The VP for a kind of set in the order of use, and how often it has scored."""

    values: list[int]
    used: int


class OwnView(TypedDict):
    """The board, the players, the turn and what is being asked."""

    active: int | None
    turn_number: int
    asking: Asking | None
    planets: list[PlanetView]
    players: list[PlayerView]
    dice: list[DieView]
    turn: TurnView
    row: list[str | None]
    aliens_left: int
    retired: list[str]
    honor: dict[str, HonorRow]
    meteors_left: int
    discards: list[list[int]]
    buried: list[list[int]]
    spare_crystals: int
    spare_tokens: int
    kept: int


class View(CommonView, OwnView):
    """A view of Cosmic Run."""


PLAIN_STEPS: dict[type, PlainStep] = {
    setup.ChooseTool: "choose-tool",
    meteors.BeforeMeteor: "before-meteor",
    AssignDice: "assign-dice",
    ChooseWarp: "choose-warp",
    aliens.MakeRoom: "make-room",
    retiring.RetireLastSet: "retire-last-set",
    EndTurn: "end-turn",
}


def view(state: Run, seat: int | None) -> OwnView:
    """The position as a seat, or a spectator, may know it."""
    rules, cards = state.rules, state.rules.alien_names
    return {
        "active": None if state.active == names.NONE else state.active,
        "turn_number": max(state.turns - 1, 0),
        "asking": question(state),
        "planets": [_planet(state, planet) for planet in state.planets],
        "players": [_player(state, each, seat) for each in range(rules.num_seats)],
        "dice": _dice(state),
        "turn": _turn(state),
        "row": [id_of(cards, alien) for alien in state.row],
        "aliens_left": state.aliens.size(),
        "retired": ids_of(cards, state.retired),
        "honor": {
            kind.name: {"values": list(kind.values), "used": state.honor[number]}
            for number, kind in enumerate(rules.sets)
            if number != names.SINGLE
        },
        "meteors_left": state.meteors_left(),
        # A seat remembers every spent card; pages show only the last, unless the table opts in.
        "discards": [rules.printed(card) for card in state.discards],
        "buried": [rules.printed(card) for card in state.buried_meteors()],
        "spare_crystals": state.spare_crystals(),
        "spare_tokens": state.spare_tokens,
        "kept": state.kept,
    }


def step_of(view: View) -> str:
    """The name of the decision that is being asked, or nothing."""
    return view["asking"]["step"] if view["asking"] else ""


def _planet(state: Run, planet: Planet) -> PlanetView:
    fate: Fate = "discovered" if planet.scored else "open"
    return {
        "number": planet.number + 1,
        "fate": "destroyed" if planet.hits == names.HITS_TO_DESTROY else fate,
        "hits": planet.hits,
        "goal": state.rules.tracks[planet.number].goal,
        "ships": [
            {"lane": lane, "owner": planet.owners[lane], "space": planet.spaces[lane]}
            for lane in planet.ranking()
        ],
        "tokens": list(planet.tokens),
        "shielded": _open_turn(state).forcefield in (planet.number, names.ALL_PLANETS),
        "steps": 0 if state.turn.resolved else ships.steps_earned(state, planet.number),
        "points": scoring.planet_points(state, planet),
    }


def _player(state: Run, number: int, seat: int | None) -> PlayerView:
    player, values = state.players[number], state.rules.token_values
    return {
        "crystals": player.crystals,
        "most_crystals": state.tool(number).most_crystals,
        "aliens": [
            {"id": state.rules.alien_names[alien], "active": alien in player.active}
            for alien in sorted(player.aliens())
        ],
        "most_aliens": state.tool(number).most_aliens,
        "tokens": [values[t.face] if knows(t.known, seat) else None for t in player.tokens],
        "tool": id_of(names.TOOLS, player.tool),
    }


def _dice(state: Run) -> list[DieView]:
    turn = state.turn
    return [
        {
            "number": die,
            **dice.shown(turn, die),
            "place": None if place == names.LOOSE else names.PLACE_NAMES[place],
        }
        for die, place in enumerate(turn.places)
        if place != names.ASIDE
    ]


def _open_turn(state: Run) -> Turn:
    """A game can end in mid-turn, and its snapshot keeps nothing of that turn."""
    return Turn([], []) if state.is_over else state.turn


def _turn(state: Run) -> TurnView:
    turn = _open_turn(state)
    return {
        "may_reroll": turn.may_reroll,
        "closed": turn.closed,
        "extra_die": turn.extra_die,
        "helping": turn.helping,
        "peeked": None if turn.peeked == names.NONE else state.rules.printed(turn.peeked),
        "buried": turn.buried,
    }


def question(state: Run) -> Asking | None:
    """The decision that is open."""
    match step := state.decision():
        case None:
            return None
        case picking.PickDice():
            return {"step": "pick-dice", **_power(state, step), "picked": list(step.picked)}
        case picking.ChooseFace():
            return {"step": "choose-face", **_power(state, step), "picked": [step.die]}
        case picking.PlaceVirtualDie():
            return {"step": "place-virtual-die", **_power(state, step)}
        case retiring.ChooseAliens():
            kind = state.rules.sets[step.kind]
            chosen = ids_of(state.rules.alien_names, step.chosen)
            return {"step": "choose-aliens", "set": kind.name, "size": kind.size, "chosen": chosen}
        case ships.ChooseShip():
            return {"step": "choose-ship", "planet": step.planet + 1}
        case setup.LayOutShips():
            return {"step": "lay-out-ships", "swaps_left": setup.MOST_SWAPS - step.swaps}
    return {"step": PLAIN_STEPS[type(step)]}


def _power(state: Run, step: picking.UsePower) -> PowerAsking:
    power = state.rules.powers[step.power]
    return {"power": power.name, "effect": power.effect, "count": power.count}

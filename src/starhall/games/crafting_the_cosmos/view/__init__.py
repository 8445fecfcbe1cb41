"""What one seat, or a spectator, may know. Components appear as their ids in the pack."""

from typing import NotRequired

from typing_extensions import TypedDict

from starhall.engine.audience import knows
from starhall.engine.ids import by_id, id_of, ids_of
from starhall.engine.views import CommonView
from starhall.games.crafting_the_cosmos.rules import (
    chamber,
    energy,
    modifiers,
    scoring,
)
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    SLIDERS,
)
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.view.asking import Asking, question
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy, galaxy_of


class Control(TypedDict):
    """`marbles` and `tokens` list seats. `passives` is what each seat would collect now."""

    energy: str
    marbles: list[int]
    black: int
    full: bool
    next: str
    tokens: list[int]
    passives: list[int]


class Goal(TypedDict):
    """`awards` is what each seat would score if the round ended now."""

    id: str
    counts: list[int]
    awards: list[int]


class Tray(TypedDict):
    """The pieces that the active seat has still to place."""

    stars: dict[str, int]
    life: int
    nebulae: list[str]


class Limits(TypedDict):
    """Numbers of the rules, as a player's powers change them."""

    hand_limit: int
    set_size: int
    set_points: int
    least_marbles: int
    """For how many marbles an empty control pays."""
    slot_costs: list[int]
    more_powers: int
    """How many powers a purchase draws beyond the slot's printed price."""
    kept_stars: int


class Player(TypedDict):
    """`hand` counts the cards that the viewer knows, and `hidden` the others."""

    marble: str | None
    cards: int
    hand: dict[str, int]
    hidden: int
    sliders: dict[str, int]
    crystal: int | None
    charged: int
    discharges: int
    next_discharge: int
    powers: list[str | None]
    life_values: list[int]
    galaxy: Galaxy
    limits: NotRequired[Limits]
    counters: NotRequired[list[int]]
    aside: NotRequired[list[str]]


class OwnView(TypedDict):
    """`active` is the seat whose turn it is."""

    round: int
    rounds: int
    last_round: bool
    first: int
    active: int | None
    phase: str
    asking: Asking | None
    controls: list[Control]
    goal: Goal | None
    past_goals: list[str]
    display: list[str | None]
    deck: int
    discards: dict[str, int]
    stacks: dict[str, int]
    power_decks: dict[str, int]
    crystals: int
    advanced_life: int
    tray: Tray
    offer: list[str | None]
    players: list[Player]


class View(CommonView, OwnView):
    """All that one seat may know."""


def view(state: CraftState, seat: int | None) -> OwnView:
    """The table as a seat sees it."""
    rules, supply, tray = state.rules, state.supply, state.tray
    return {
        "round": state.round,
        "rounds": rules.rounds,
        "last_round": state.round == rules.rounds or state.crystals == 0,
        "first": state.first,
        "active": None if state.active == NONE else state.active,
        "phase": _phase(state),
        "asking": question(state, seat),
        "controls": [_control(state, control) for control in rules.ring],
        "goal": _goal(state),
        "past_goals": [rules.goals[goal].name for goal in state.past_goals],
        "display": [id_of(ENERGIES, shown) for shown in supply.display],
        "deck": supply.deck.size(),
        "discards": by_id(ENERGIES, supply.discards),
        "stacks": by_id(LEVELS, [stack.size() for stack in supply.stacks]),
        "power_decks": by_id(ENERGIES, [deck.size() for deck in supply.power_decks]),
        "crystals": state.crystals,
        "advanced_life": state.life_left(),
        "tray": {
            "stars": by_id(COLOURS, tray.stars),
            "life": tray.life,
            "nebulae": ids_of(rules.nebula_names, tray.nebulae),
        },
        "offer": [
            rules.power_names[card.face] if knows(card.known, seat) else None
            for card in state.offer
        ],
        "players": [_player(state, owner, seat) for owner in range(rules.num_seats)],
    }


def _phase(state: CraftState) -> str:
    if state.is_over:
        return "over"
    if state.active == NONE:
        return "end"
    collecting = any(isinstance(step, energy.Shift | energy.Refill) for step in state.pending)
    return "energy" if collecting else "craft"


def _control(state: CraftState, control: int) -> Control:
    rules = state.rules
    seats = range(rules.num_seats)
    return {
        "energy": ENERGIES[control],
        "marbles": [seat for seat in seats if state.players[seat].marble == control],
        "black": state.black[control],
        "full": state.marbles_in(control) >= rules.capacity,
        "next": ENERGIES[energy.destination(state, control)],
        "tokens": [
            seat
            for seat in seats
            for power in state.players[seat].slots
            if power != NONE and rules.powers[power].energy == control
        ],
        "passives": [energy.passives(state, seat, control) for seat in seats],
    }


def _goal(state: CraftState) -> Goal | None:
    if state.goal == NONE:
        return None
    counts = scoring.goal_counts(state)
    name = state.rules.goals[state.goal].name
    return {"id": name, "counts": counts, "awards": scoring.goal_points(state, counts)}


def _player(state: CraftState, owner: int, seat: int | None) -> Player:
    rules, player = state.rules, state.players[owner]
    seen = [card.face for card in player.hand if knows(card.known, seat)]
    shown: Player = {
        "marble": id_of(ENERGIES, player.marble),
        "cards": len(player.hand),
        "hand": {name: seen.count(face) for face, name in enumerate(ENERGIES)},
        "hidden": len(player.hand) - len(seen),
        "sliders": by_id(SLIDERS, player.sliders),
        "crystal": player.token(),
        "charged": player.charged,
        "discharges": player.discharges,
        "next_discharge": chamber.discharge_points(state, player.discharges),
        "powers": [id_of(rules.power_names, power) for power in player.slots],
        "life_values": list(state.life_values[owner]) if owner < len(state.life_values) else [],
        "galaxy": galaxy_of(state, owner),
    }
    if rules.stores:
        shown["counters"] = player.counters.copy()
    if rules.modified:
        shown["limits"] = {
            "hand_limit": modifiers.hand_limit(state, owner),
            "set_size": modifiers.set_size(state, owner),
            "set_points": modifiers.set_points(state, owner),
            "least_marbles": min(modifiers.change(state, owner, modifiers.EMPTY_CONTROLS), 1),
            "slot_costs": [modifiers.slot_cost(state, owner, each) for each in rules.slot_prices],
            "more_powers": modifiers.change(state, owner, modifiers.POWER_DRAWS),
            "kept_stars": modifiers.change(state, owner, modifiers.KEEP_STARS),
        }
        shown["aside"] = ids_of(COLOURS, player.aside)
    return shown

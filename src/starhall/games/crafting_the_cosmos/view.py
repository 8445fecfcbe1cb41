"""What one seat, or a spectator, may know. Components appear as their ids in the pack."""

from typing import Any

from starhall.effects.running import Choose, Offer
from starhall.engine.audience import knows
from starhall.engine.views import View
from starhall.games.crafting_the_cosmos.rules import (
    cards,
    chamber,
    craft,
    ending,
    energy,
    nebulae,
    placing,
    powers,
    verbs,
)
from starhall.games.crafting_the_cosmos.rules.chart import count, names, reach
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.kinds import (
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    SLIDERS,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.snapshot import by_name, name_of, save_tray
from starhall.games.crafting_the_cosmos.rules.state import CraftState


def view(state: CraftState, seat: int | None) -> View:
    """The table as a seat sees it. `active` is the seat whose turn it is."""
    rules, supply = state.rules, state.supply
    return {
        "round": state.round,
        "rounds": rules.rounds,
        "last_round": state.round == rules.rounds or state.crystals == 0,
        "first": state.first,
        "active": None if state.active == NONE else state.active,
        "phase": _phase(state),
        "asking": question(state),
        "controls": [_control(state, control) for control in rules.ring],
        "goal": _goal(state),
        "past_goals": [rules.goals[goal].name for goal in state.past_goals],
        "display": [name_of(ENERGIES, shown) for shown in supply.display],
        "deck": supply.deck.size(),
        "discards": by_name(ENERGIES, supply.discards),
        "stacks": by_name(LEVELS, [stack.size() for stack in supply.stacks]),
        "power_decks": by_name(ENERGIES, [deck.size() for deck in supply.power_decks]),
        "crystals": state.crystals,
        "advanced_life": state.life_left(),
        "tray": save_tray(state),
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


def _control(state: CraftState, control: int) -> View:
    """`marbles` and `tokens` list seats. `passives` is what each seat would collect now."""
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


def _goal(state: CraftState) -> View | None:
    """`awards` is what each seat would score if the round ended now."""
    if state.goal == NONE:
        return None
    counts = ending.goal_counts(state)
    name = state.rules.goals[state.goal].name
    return {"id": name, "counts": counts, "awards": ending.goal_points(state, counts)}


def _player(state: CraftState, owner: int, seat: int | None) -> View:
    """`hand` counts the cards that the viewer knows, and `hidden` the others."""
    rules, player = state.rules, state.players[owner]
    seen = [card.face for card in player.hand if knows(card.known, seat)]
    return {
        "marble": name_of(ENERGIES, player.marble),
        "cards": len(player.hand),
        "hand": {name: seen.count(face) for face, name in enumerate(ENERGIES)},
        "hidden": len(player.hand) - len(seen),
        "sliders": by_name(SLIDERS, player.sliders),
        "crystal": None if player.crystal == NONE else player.crystal,
        "charged": player.charged,
        "discharges": player.discharges,
        "next_discharge": chamber.discharge_points(state, player.discharges),
        "powers": [name_of(rules.power_names, power) for power in player.slots],
        "life_values": list(state.life_values[owner]) if owner < len(state.life_values) else [],
        "galaxy": _galaxy(rules, player.galaxy),
    }


def _galaxy(rules: CraftGame, galaxy: Galaxy) -> View:
    """Only occupied spaces are listed."""
    chart = rules.chart
    return {
        "stars": {
            corner.name: STARS[galaxy.star_at(corner.bit)]
            for corner in chart.corners
            if galaxy.stars() & corner.bit
        },
        "life": {
            side.name: "life" if galaxy.proto & side.bit else "stable-life"
            for side in chart.sides
            if galaxy.life() & side.bit
        },
        "nebulae": {
            chart.hexagons[hexagon].name: _nebula(rules, galaxy, hexagon)
            for hexagon, nebula in enumerate(galaxy.nebulae)
            if nebula != NONE
        },
    }


def _nebula(rules: CraftGame, galaxy: Galaxy, index: int) -> View:
    """`lacks` ignores supernovae; `missing` is how many stars are still needed with them."""
    hexagon, nebula = rules.chart.hexagons[index], rules.nebulae[galaxy.nebulae[index]]
    completed = bool(galaxy.completed & hexagon.bit)
    lacks = {COLOURS[colour]: galaxy.lacks(nebula, hexagon, colour) for colour in nebula.colours}
    return {
        "id": nebula.name,
        "completed": completed,
        "advanced": bool(galaxy.advanced & hexagon.bit),
        "lacks": {colour: short for colour, short in lacks.items() if short and not completed},
        "missing": 0 if completed else galaxy.missing(nebula, hexagon),
        "life": count(galaxy.life() & hexagon.sides),
    }


def question(state: CraftState) -> View | None:
    """The decision that is open: its `kind`, and what a prompt needs to word it."""
    step = state.decision()
    return None if step is None else _question(state, step)


def _question(state: CraftState, step: Any) -> View:
    rules = state.rules
    chart = rules.chart
    match step:
        case energy.Shift():
            left = rules.most_moves - step.moves
            return {"kind": "shift", "moves": step.moves, "left": left, "moved_own": step.moved_own}
        case craft.Craft():
            return {"kind": "craft", **_targets(state, step.seat)}
        case placing.PickMover():
            return {"kind": "move", **_targets(state, step.seat)}
        case cards.DrawCards():
            return {"kind": "draw", "left": step.left}
        case cards.PayCards():
            return {"kind": "pay", "left": step.left}
        case cards.Discard():
            left = len(state.players[step.seat].hand) - rules.hand_limit
            return {"kind": "discard", "left": left}
        case verbs.DrawNebulae():
            return {"kind": "draw-nebula", "left": step.left}
        case verbs.GainStars():
            return {"kind": "colour", "left": step.left}
        case placing.PlaceStar():
            return {"kind": "place-star", "colour": COLOURS[step.colour]}
        case placing.PlaceNebula():
            return {"kind": "place-nebula", "nebula": rules.nebula_names[step.nebula]}
        case placing.MoveStar():
            return {"kind": "move-to", "from": chart.corners[step.origin].name}
        case placing.MoveLife():
            return {"kind": "move-to", "from": chart.sides[step.origin].name}
        case placing.Recolour():
            return {"kind": "recolour-to", "space": chart.corners[step.corner].name}
        case nebulae.Complete():
            return {"kind": "complete", "space": chart.hexagons[step.hexagon].name}
        case powers.KeepPower():
            return {"kind": "keep", "slot": step.slot}
        case Choose():
            return {"kind": "option", "effect": state.script.nodes[step.node].name}
        case Offer():
            return {"kind": "offer", "effect": state.script.nodes[step.node].name}
    return {"kind": PLAIN_QUESTIONS[type(step)]}


PLAIN_QUESTIONS: dict[type, str] = {
    chamber.DischargeStar: "discharge",
    placing.PlaceLife: "place-life",
    placing.MakeSupernova: "supernova",
    placing.Stabilise: "stabilise",
    placing.PickRecolour: "recolour",
    powers.BuryPowers: "bury",
}


def _targets(state: CraftState, seat: int) -> View:
    """The spaces that each craft action could pick, whether or not it can be afforded, and where
    a graviton could carry each piece. A pick with only one space is made without asking."""
    rules, galaxy = state.rules, state.players[seat].galaxy
    chart = rules.chart
    carried = (
        (chart.corners, placing.movable_stars(rules, galaxy), galaxy.stars()),
        (chart.sides, placing.movable_life(rules, galaxy), galaxy.life()),
    )
    return {
        "targets": {
            "star": names(chart.corners, galaxy.empty_corners(chart)),
            "life": names(chart.sides, placing.life_spaces(rules, galaxy)),
            "nebula": [each.name for each in chart.hexagons if galaxy.nebulae[each.index] == NONE],
            "supernova": names(chart.corners, galaxy.ordinary()),
            "stabilise": names(chart.sides, galaxy.proto),
        },
        "reach": {
            space.name: names(spaces, reach(spaces, space.bit, occupied))
            for spaces, movable, occupied in carried
            for space in spaces
            if movable & space.bit
        },
    }

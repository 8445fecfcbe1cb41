"""What one seat, or a spectator, may know. Components appear as their ids in the pack."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from starhall.effects.questions import CardDecision, CardQuestion, card_question
from starhall.effects.running import Choose, Offer
from starhall.engine.audience import knows
from starhall.engine.ids import by_id, id_of, ids_of
from starhall.engine.views import CommonView
from starhall.games.crafting_the_cosmos.rules import (
    cards,
    chamber,
    craft,
    energy,
    modifiers,
    nebulae,
    placing,
    powers,
    rewards,
    scoring,
    shaping,
)
from starhall.games.crafting_the_cosmos.rules.chart import count, names, reach
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy as Placed
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    PIECES,
    SLIDERS,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.steps import Chore
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS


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


class Nebula(TypedDict):
    """`lacks` ignores supernovae and powers. `missing` is how many stars are needed with them.

    `points` is what it scores, where a power lets it be completed without them.
    """

    id: str
    completed: bool
    advanced: bool
    lacks: dict[str, int]
    missing: int
    points: NotRequired[int]
    life: int


class Easing(TypedDict):
    """How powers help: colours that count as others, and the stars and life that may be missing."""

    counts_as: list[list[str]]
    stars: int
    life: int


class Galaxy(TypedDict):
    """What is on each occupied space."""

    stars: dict[str, str]
    life: dict[str, str]
    nebulae: dict[str, Nebula]
    easing: NotRequired[Easing]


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


class Targets(TypedDict):
    """The spaces that each craft action could pick, whether or not it can be afforded."""

    star: list[str]
    life: list[str]
    nebula: list[str]
    supernova: list[str]
    stabilise: list[str]


class Crafting(TypedDict):
    """`reach` is where a graviton could carry each piece. A lone target is picked unasked."""

    kind: Literal["craft", "move"]
    targets: Targets
    reach: dict[str, list[str]]


class Shifting(TypedDict):
    kind: Literal["shift"]
    moves: int
    left: int
    moved_own: bool


class Several(TypedDict):
    """A choice that is owed `left` more times."""

    kind: Literal["draw", "pay", "discard", "draw-nebula", "colour"]
    left: int


class PlacingStar(TypedDict):
    kind: Literal["place-star"]
    colour: str


class PlacingNebula(TypedDict):
    kind: Literal["place-nebula"]
    nebula: str


Moving = TypedDict("Moving", {"kind": Literal["move-to"], "from": str})


class AboutSpace(TypedDict):
    kind: Literal["recolour-to", "complete"]
    space: str


class Keeping(TypedDict):
    kind: Literal["keep"]
    slot: int


class AboutEffect(TypedDict):
    kind: Literal["option", "offer"]
    effect: str


class Job(TypedDict):
    """A choice that a card's effect asks for. `origin` is the space picked so far, if any."""

    kind: Literal["job"]
    job: str
    piece: str
    left: int
    origin: str


class AboutCard(TypedDict):
    """The choice of a rival, or a card played by hand. `line` names the effect."""

    kind: Literal["card"]
    line: str
    question: CardQuestion


class Plain(TypedDict):
    kind: Literal["discharge", "place-life", "supernova", "stabilise", "recolour", "bury"]


Asking = (
    Crafting
    | Shifting
    | Several
    | PlacingStar
    | PlacingNebula
    | Moving
    | AboutSpace
    | Keeping
    | AboutEffect
    | Job
    | AboutCard
    | Plain
)
"""The open decision, with what a prompt needs to word it."""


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


def galaxy_of(state: CraftState, owner: int) -> Galaxy:
    """A seat's galaxy, which all can see."""
    shown = _galaxy(state.rules, state.players[owner].galaxy)
    if state.rules.modified:
        _ease(state, owner, shown)
    return shown


def _ease(state: CraftState, owner: int, shown: Galaxy) -> None:
    rules, galaxy = state.rules, state.players[owner].galaxy
    swaps = modifiers.in_force(state, owner, modifiers.COUNTS_AS)
    waived = len(modifiers.in_force(state, owner, modifiers.MISSING_STAR))
    shown["easing"] = {
        "counts_as": [ids_of(COLOURS, swap) for swap in swaps],
        "stars": waived,
        "life": modifiers.change(state, owner, modifiers.FEWER_SIDES),
    }
    for name, tile in shown["nebulae"].items():
        if tile["missing"]:
            hexagon = rules.chart.hexagon_named[name]
            nebula = rules.nebulae[galaxy.nebulae[hexagon.index]]
            tile["missing"] = nebulae.shortfall(galaxy, nebula, hexagon, swaps, waived)
            if (points := nebulae.eased_points(state, owner, hexagon)) is not None:
                tile["points"] = points


def _galaxy(rules: CraftGame, galaxy: Placed) -> Galaxy:
    chart, stars, life = rules.chart, galaxy.stars(), galaxy.life()
    return {
        "stars": {
            corner.name: STARS[galaxy.star_at(corner.bit)]
            for corner in chart.corners
            if stars & corner.bit
        },
        "life": {
            side.name: "life" if galaxy.proto & side.bit else "stable-life"
            for side in chart.sides
            if life & side.bit
        },
        "nebulae": {
            chart.hexagons[hexagon].name: _nebula(rules, galaxy, hexagon)
            for hexagon, nebula in enumerate(galaxy.nebulae)
            if nebula != NONE
        },
    }


def _nebula(rules: CraftGame, galaxy: Placed, index: int) -> Nebula:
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


def question(state: CraftState, viewer: int | None) -> Asking | None:
    """The decision that is open."""
    step = state.decision()
    if isinstance(step, CardDecision) and (asked := card_question(WORDS, state, viewer)):
        line = state.script.nodes[step.node].name.partition("/")[0]
        return {"kind": "card", "line": line, "question": asked}
    return None if step is None else _question(state, step)


def _job(state: CraftState, step: Chore) -> Job:
    piece, left, origin = step.details()
    chart = state.rules.chart
    spaces = chart.hexagons if isinstance(step, shaping.Drift) else chart.spaces(piece)
    return {
        "kind": "job",
        "job": step.job(),
        "piece": id_of(PIECES, piece) or "",
        "left": left,
        "origin": "" if origin == NONE else spaces[origin].name,
    }


def _question(state: CraftState, step: object) -> Asking:
    rules = state.rules
    chart = rules.chart
    match step:
        case energy.Shift():
            left = modifiers.most_moves(state, step.seat) - step.moves
            return {"kind": "shift", "moves": step.moves, "left": left, "moved_own": step.moved_own}
        case craft.Craft():
            return _crafting(state, step.seat, "craft")
        case placing.PickMover():
            return _crafting(state, step.seat, "move")
        case cards.DrawCards():
            return {"kind": "draw", "left": step.left}
        case cards.PayCards():
            return {"kind": "pay", "left": step.left}
        case cards.Discard():
            return {"kind": "discard", "left": cards.excess(state, step.seat)}
        case rewards.DrawNebulae():
            return {"kind": "draw-nebula", "left": step.left}
        case rewards.GainStars():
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
        case Chore():
            return _job(state, step)
        case Choose():
            return {"kind": "option", "effect": state.script.nodes[step.node].name}
        case Offer():
            return {"kind": "offer", "effect": state.script.nodes[step.node].name}
    return PLAIN_QUESTIONS[type(step)].copy()


PLAIN_QUESTIONS: dict[type, Plain] = {
    chamber.DischargeStar: {"kind": "discharge"},
    placing.PlaceLife: {"kind": "place-life"},
    placing.MakeSupernova: {"kind": "supernova"},
    placing.Stabilise: {"kind": "stabilise"},
    placing.PickRecolour: {"kind": "recolour"},
    powers.BuryPowers: {"kind": "bury"},
}


def _crafting(state: CraftState, seat: int, kind: Literal["craft", "move"]) -> Crafting:
    return {"kind": kind, "targets": targets_of(state, seat), "reach": reach_of(state, seat)}


def targets_of(state: CraftState, seat: int) -> Targets:
    """Where each craft action could act."""
    chart, galaxy = state.rules.chart, state.players[seat].galaxy
    return {
        "star": names(chart.corners, galaxy.empty_corners(chart)),
        "life": names(chart.sides, placing.life_spaces(state, seat)),
        "nebula": [each.name for each in chart.hexagons if galaxy.nebulae[each.index] == NONE],
        "supernova": names(chart.corners, galaxy.ordinary()),
        "stabilise": names(chart.sides, galaxy.proto),
    }


def reach_of(state: CraftState, seat: int) -> dict[str, list[str]]:
    """Where a graviton could carry each piece."""
    rules, galaxy = state.rules, state.players[seat].galaxy
    carried = (
        (rules.chart.corners, placing.movable_stars(state, seat), galaxy.stars()),
        (rules.chart.sides, placing.movable_life(rules, galaxy), galaxy.life()),
    )
    return {
        space.name: names(spaces, reach(spaces, space.bit, occupied))
        for spaces, movable, occupied in carried
        for space in spaces
        if movable & space.bit
    }

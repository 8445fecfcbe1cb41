"""The open decision, with what a prompt needs to word it."""

from typing import Literal

from typing_extensions import TypedDict

from starhall.effects.questions import CardDecision, CardQuestion, card_question
from starhall.effects.running import Choose, Offer
from starhall.engine.ids import id_of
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
    shaping,
)
from starhall.games.crafting_the_cosmos.rules.chart import names, reach
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    NONE,
    PIECES,
)
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.steps import Chore
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS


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

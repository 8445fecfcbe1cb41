"""What one seat may know. Only the draft's microorganisms and foreseen events are secret.

Components appear as their pack ids, and a cell as `ORBIT-SPACE`, such as `red-3`.
"""

from itertools import takewhile
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from starhall.effects import tree
from starhall.effects.questions import CardDecision, CardQuestion, card_question
from starhall.effects.running import Choose, Offer
from starhall.effects.wording import phrase
from starhall.effects.words import amount_at
from starhall.engine.audience import knows
from starhall.engine.ids import by_id, id_of, ids_of
from starhall.engine.views import CommonView
from starhall.games.cosmos.rules import (
    cards,
    improving,
    market,
    matter,
    moving,
    notes,
    paying,
    phases,
    scoring,
    setup,
    tokens,
    traits,
    turns,
)
from starhall.games.cosmos.rules.events import Source
from starhall.games.cosmos.rules.names import FEATURES, NEEDS, NONE, PHASES, SETUP, STORED, TOKENS
from starhall.games.cosmos.rules.picking import Pick
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.snapshot import tokens_by_cell
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.rules.steps import Ask
from starhall.games.cosmos.rules.vocabulary import WORDS

PlainStep = Literal[
    "choose-planet",
    "choose-level",
    "keep-microorganism",
    "play",
    "finish",
    "impact",
    "adjust",
    "take",
    "keep-one",
    "discard",
    "trade-for",
    "absorb",
    "sweep",
    "scatter",
    "nudge",
    "hold",
    "renew",
    "change-orbit",
    "lift",
    "drop",
    "place-satellite",
    "weather",
    "recall",
    "copy",
    "echo",
    "encore",
    "search-deck",
    "swap-away",
    "waive",
]
PLAIN_STEPS: dict[type, PlainStep] = {
    setup.ChoosePlanet: "choose-planet",  # planet ID
    setup.ChooseLevel: "choose-level",  # basic, draft
    setup.KeepMicrobe: "keep-microorganism",  # keep ID
    turns.PlayCard: "play",  # play CARD, power
    turns.Finish: "finish",  # buy DECK, bonus-buy DECK, power, end, extra-action
    matter.Impact: "impact",  # warm, cool, done
    matter.Adjust: "adjust",  # warm, cool, done
    matter.Take: "take",  # element TOKEN
    matter.KeepOne: "keep-one",  # element TOKEN
    matter.Discard: "discard",  # discard TOKEN
    matter.TradeFor: "trade-for",  # trade seat-N ELEMENT
    tokens.Absorb: "absorb",  # cell CELL, done
    tokens.Sweep: "sweep",  # element TOKEN, done
    tokens.Scatter: "scatter",  # cell CELL, done
    tokens.Nudge: "nudge",  # cell CELL, done
    tokens.Hold: "hold",  # cell CELL, done
    tokens.Renew: "renew",  # orbit ORBIT
    moving.ChangeOrbit: "change-orbit",  # cell CELL
    moving.Lift: "lift",  # cell CELL, done
    moving.Drop: "drop",  # cell CELL
    moving.PlaceSatellite: "place-satellite",  # cell CELL
    phases.Weather: "weather",  # invert, done
    cards.Recall: "recall",  # card CARD
    cards.Copy: "copy",  # card CARD
    cards.Echo: "echo",  # card CARD
    cards.Encore: "encore",  # card CARD
    market.SearchDeck: "search-deck",  # deck DECK
    market.SwapAway: "swap-away",  # card CARD
    improving.Waive: "waive",  # element ELEMENT, done
}
"""The decisions that need no details. Each step's comment lists the actions that answer it."""
PickStep = Literal[
    "absorb-from",  # cell CELL, done
    "scatter-from",  # cell CELL, done
    "place",  # cell CELL
    "transpose",  # cell CELL
    "transpose-with",  # cell CELL
    "deposit-from",  # cell CELL, done
    "eject",  # element TOKEN, done
    "eject-to",  # cell CELL, done
    "smash",  # cell CELL
    "smash-into",  # cell CELL
    "keep-kind",  # element TOKEN
    "take-different",  # element TOKEN
    "collect",  # element ELEMENT
    "press",  # accept, decline
    "gain-either",  # element TOKEN
    "foresee",  # option DEPTH
    "fly",  # cell CELL
    "deposit",  # deposit LAYER
    "steal",  # element TOKEN
    "give",  # element TOKEN
    "demand",  # element TOKEN, decline
    "gain-card",  # deck DECK
    "play-another",  # card CARD
    "trash",  # card CARD
    "shed",  # card CARD
]
GOALS = ("gravity", "rotation", "atmosphere", "temperature")


class Question(TypedDict):
    """`source` is the component whose effect asks, and `left` how many picks may still follow."""

    source: Source | None
    left: int


class Plain(Question):
    step: PlainStep


class Way(TypedDict):
    """One place where a move may stop, with the tokens met on the way."""

    steps: int
    cell: str
    path: list[str]
    tokens: list[str]


class Paying(Question):
    step: Literal["pay"]  # pay TOKEN, fuse ELEMENT
    needs: list[str]
    purpose: str
    layer: str | None


class Moving(Question):
    step: Literal["move"]  # move STEPS
    moves: list[Way]


class Improving(Question):
    step: Literal["improve"]  # improve TRACK, deposit LAYER, done
    feature: str | None
    started: bool


class Nudging(Question):
    step: Literal["nudge-to"]  # cell CELL
    cell: str


class Trading(Question):
    step: Literal["trade-away"]  # element ELEMENT
    rival: int
    token: str


class LayingDown(Question):
    step: Literal["lay-down"]  # card CARD
    rival: int


class Searching(Question):
    step: Literal["search-card"]  # card CARD
    deck: str


class Swapping(Question):
    step: Literal["swap-for"]  # deck DECK
    card: str


class Choosing(Question):
    step: Literal["choose"]  # option N
    options: list[str]


class Offering(Question):
    step: Literal["offer"]  # accept, decline
    text: str
    extended: bool


class Targeting(Question):
    """`text` is what is left of the effect, and `amount` its own number."""

    step: PickStep
    text: str
    amount: int
    rival: int | None
    cell: str | None


class Shared(Question):
    """A question that cards ask alike in every game."""

    step: Literal["pick-rival", "by-hand", "by-hand-review"]
    card: CardQuestion


Asking = (
    Plain
    | Targeting
    | Shared
    | Paying
    | Moving
    | Improving
    | Nudging
    | Trading
    | LayingDown
    | Searching
    | Swapping
    | Choosing
    | Offering
)


class StallView(TypedDict):
    """`buried` are the known cards under the shuffled ones, in the order they will come up."""

    deck: str
    top: str | None
    size: int
    shuffled: list[str]
    buried: list[str]


class PlayerView(TypedDict):
    """A seat's things. `projection` is its score by category if the game ended now."""

    planet: str | None
    microorganism: str | None
    drafting: bool
    offer: list[str]
    power_used: bool
    cell: str | None
    satellite: str | None
    backwards: bool
    reach: int
    in_reach: list[str]
    translation: list[str]
    matter: dict[str, int]
    stored: int
    score: int
    ceiling: int | None
    gravity: int
    extended: bool
    crown: int
    rotation: int
    actions: int
    temperature: int
    layers: dict[str, int]
    hand: list[str]
    played: list[str]
    enhancements: list[str]
    boxed: list[str]
    prices: dict[str, list[str]]
    projection: dict[str, int]
    goals: dict[str, bool]
    limit: NotRequired[int]
    """The Matter limit, where cards have changed it."""
    costs: NotRequired[dict[str, list[list[str]]]]
    """The price of each step of each track, likewise."""
    filters: NotRequired[list[int]]
    """Where the filters lie, likewise."""
    weather: NotRequired[int]
    """How far the event will warm the planet, likewise."""
    actions_left: NotRequired[int]
    """Those still to begin in this round, in a pack whose cards give or take actions."""
    cargo: NotRequired[dict[str, list[str]]]
    """The tokens on played cards, if there are any."""
    notes: NotRequired[dict[str, int]]
    """What cards need remembered, in a pack that has such cards."""


class OwnView(TypedDict):
    """`cells` has the tokens on the disk, and `space` those in the bag."""

    round: int
    phase: str
    action: int
    first: int
    active: int | None
    event: str | None
    events_left: list[str]
    cells: dict[str, str]
    diamonds: list[str]
    space: dict[str, int]
    supply: int
    market: list[StallView]
    players: list[PlayerView]
    playing: str | None
    may_buy: bool
    bonus_prices: list[int]
    drawn: list[str]
    carried: list[str]
    held: list[str]
    asking: Asking | None
    second_event: NotRequired[str]
    foreseen: NotRequired[list[str]]
    """The next events, as far as the seat knows them."""
    still: NotRequired[list[str]]
    """The cells of the orbits whose tokens do not fall, while there are any."""
    outward: NotRequired[bool]
    """Present while tokens fall away from the star."""


class View(CommonView, OwnView):
    """All that one seat may know of a game of Cosmos."""


def view(state: System, seat: int | None) -> OwnView:
    """The disk, the market, the players, the turn and what is being asked."""
    rules = state.rules
    cells = state.disk.names
    planet = state.players[0].planet
    shown: OwnView = {
        "round": state.round,
        "phase": PHASES[state.phase],
        "action": min(state.action, rules.most_actions),
        "first": state.first,
        "active": None if state.active == NONE else state.active,
        "event": id_of(rules.event_names, state.event),
        "events_left": ids_of(rules.event_names, state.events.faces()),
        "cells": tokens_by_cell(state),
        "diamonds": ids_of(cells, rules.planets[max(planet, 0)].diamonds),
        "space": dict(zip(TOKENS, state.bag, strict=False)),
        "supply": state.supply,
        "market": [_stall(state, stall) for stall in state.market],
        "players": [_player(state, player, seat) for player in state.players],
        "playing": id_of(rules.card_names, state.playing),
        "may_buy": state.may_buy,
        "bonus_prices": state.bonuses.copy(),
        "drawn": ids_of(TOKENS, state.drawn),
        "carried": ids_of(TOKENS, state.carried),
        "held": ids_of(cells, state.held),
        "asking": question(state, seat),
    }
    if second := notes.read(state.players[0], notes.SECOND_EVENT):
        shown["second_event"] = rules.event_names[second - 1]
    top = takewhile(lambda layer: knows(layer.known, seat), reversed(state.events.layers))
    if foreseen := [rules.event_names[layer.faces[0]] for layer in top]:
        shown["foreseen"] = foreseen
    if still := [orbit for orbit in state.disk.orbits if tokens.is_still(state, orbit.number)]:
        shown["still"] = [name for o in still for name in state.disk.names[o.start : o.end]]
    if tokens.is_outward(state):
        shown["outward"] = True
    return shown


def _stall(state: System, stall: market.Stall) -> StallView:
    names = state.rules.card_names
    layers = stall.pile.layers[::-1]
    return {
        "deck": state.rules.deck_names[stall.deck],
        "top": id_of(names, stall.top),
        "size": stall.pile.size(),
        "shuffled": [
            names[c] for each in layers if not knows(each.known, None) for c in each.faces
        ],
        "buried": [names[c] for each in layers if knows(each.known, None) for c in each.faces],
    }


def _player(state: System, player: Player, seat: int | None) -> PlayerView:
    rules = state.rules
    cells = state.disk.names
    names = rules.card_names
    offer = state.offers[player.seat] if state.offers else []
    ceiling = scoring.ceiling(state, player)
    launched = player.microbe != NONE
    reach = traits.reach(state, player) if launched else 0
    drift = moving.translation(state, player).subject if launched else 0
    source = rules.microbes[player.microbe].source
    shown: PlayerView = {
        "planet": id_of(rules.planet_names, player.planet),
        "microorganism": id_of(rules.microbe_names, player.microbe),
        "drafting": bool(offer),
        "offer": [rules.microbe_names[card.face] for card in offer if knows(card.known, seat)],
        "power_used": any(use.seat == player.seat and use.source == source for use in state.uses),
        "cell": id_of(cells, player.cell),
        "satellite": id_of(cells, player.satellite),
        "backwards": traits.of(state, player).backwards,
        "reach": reach,
        "in_reach": ids_of(
            cells, tokens.unguarded(state, player, state.disk.within[player.cell][reach])
        ),
        "translation": ids_of(cells, moving.path(state, player, drift)),
        "matter": dict(zip(TOKENS[:STORED], player.matter, strict=False)),
        "stored": player.matter[STORED],
        "score": player.score,
        "ceiling": None if ceiling == scoring.NO_FILTER else ceiling,
        "gravity": player.gravity,
        "extended": traits.is_extended(state, player),
        "crown": player.crown,
        "rotation": player.rotation,
        "actions": turns.allowance(state, player),
        "temperature": player.temperature,
        "layers": by_id(rules.layer_names, player.filled),
        "hand": ids_of(names, player.hand),
        "played": ids_of(names, player.played),
        "enhancements": ids_of(names, player.enhancements),
        "boxed": ids_of(names, player.boxed),
        "prices": {
            rules.deck_names[stall.deck]: ids_of(NEEDS, market.price(state, player, stall.deck))
            for stall in state.market
        },
        "projection": by_id(scoring.CATEGORIES, scoring.final_points(state, player)),
        "goals": by_id(GOALS, scoring.goals(state, player)),
    }
    _add_changes(state, player, shown)
    return shown


def _add_changes(state: System, player: Player, shown: PlayerView) -> None:
    rules = state.rules
    if (limit := turns.limit(state, player)) != rules.matter_limit:
        shown["limit"] = limit
    filters = [scoring.filter_at(state, player, n) for n in range(len(rules.filters))]
    if filters != rules.filters:
        shown["filters"] = filters
    costs = [
        [improving.step_cost(state, player, number, start) for start in range(track.end)]
        for number, track in enumerate(rules.tracks)
    ]
    if costs != [track.costs for track in rules.tracks]:
        shown["costs"] = {
            FEATURES[n]: [ids_of(NEEDS, step) for step in steps] for n, steps in enumerate(costs)
        }
    if (
        state.event != NONE
        and (felt := phases.expected(state, player)) != rules.events[state.event].heat
    ):
        shown["weather"] = felt
    for card, token in (divmod(each, STORED) for each in player.cargo):
        shown.setdefault("cargo", {}).setdefault(rules.card_names[card], []).append(TOKENS[token])
    if player.notes:
        shown["notes"] = by_id(notes.NAMES, player.notes)
        shown["actions_left"] = (
            turns.left(state, player) if state.phase != SETUP else turns.allowance(state, player)
        )


def question(state: System, viewer: int | None = None) -> Asking | None:
    """The decision that is open."""
    asked = state.decision()
    if not isinstance(asked, Ask | Choose | Offer | CardDecision):
        return None
    source = None if asked.source == NONE else state.rules.source_of(asked.source)
    if isinstance(asked, Ask):
        return _ask(state, asked, source)
    if not isinstance(asked, Choose | Offer):
        card = card_question(WORDS, state, viewer)
        assert card is not None
        return Shared(step=card["step"], source=source, left=1, card=card)
    node = state.script.nodes[asked.node]
    if isinstance(asked, Choose):
        options = [phrase(WORDS, part.effect) for part in node.parts]
        return {"step": "choose", "source": source, "left": 1, "options": options}
    cards = state.rules.cards
    extended = asked.source < len(cards) and cards[asked.source].extended is node
    common: Question = {"source": source, "left": asked.times}
    return Offering(step="offer", **common, text=phrase(WORDS, node.effect), extended=extended)


def _ask(state: System, asked: Ask, source: Source | None) -> Asking:
    rules, subject = state.rules, asked.subject
    common: Question = {"source": source, "left": asked.left}
    once: Question = {"source": source, "left": 1}
    match asked:
        case Pick():
            return _targeting(state, asked, common)
        case paying.Pay():
            needs = ids_of(NEEDS, asked.needs[-asked.left :])
            purpose = paying.PURPOSES[min(subject, paying.FOR_LAYER)]
            layer = id_of(rules.layer_names, max(subject - paying.FOR_LAYER, NONE))
            return Paying(step="pay", **common, needs=needs, purpose=purpose, layer=layer)
        case moving.Move():
            player = state.players[asked.seat]
            distances = sorted(moving.distances(state, player, subject, asked.left))
            return Moving(step="move", **once, moves=[_move(state, player, n) for n in distances])
        case improving.Improve():
            feature = FEATURES[subject] if subject >= 0 else None
            return Improving(step="improve", **once, feature=feature, started=asked.left == 0)
        case tokens.NudgeTo():
            return Nudging(step="nudge-to", **common, cell=state.disk.names[subject])
        case matter.TradeAway():
            rival, token = state.do.trade.first(subject), TOKENS[state.do.trade.second(subject)]
            return Trading(step="trade-away", **common, rival=rival, token=token)
        case cards.LayDown():
            return LayingDown(step="lay-down", **once, rival=asked.left)
        case market.SearchCard():
            return Searching(step="search-card", **common, deck=rules.deck_names[subject])
        case market.SwapFor():
            return Swapping(step="swap-for", **common, card=rules.card_names[subject])
    return Plain(step=PLAIN_STEPS[type(asked)], **common)


def _targeting(state: System, pick: Pick, common: Question) -> Targeting:
    word, args = pick.word(state), list(pick.args)
    at = amount_at(word)
    if at >= 0 and word.picks([2] * len(args)) > 1:
        args[at] = pick.left
    step = cast(PickStep, word.step_for(pick))
    return Targeting(
        step=step,
        **common,
        text=phrase(WORDS, tree.Effect(tree.VERB, word, tuple(args))),
        amount=pick.args[at] if at >= 0 else 1,
        rival=None if pick.rival == NONE else pick.rival,
        cell=state.disk.names[pick.subject] if step in ("transpose-with", "smash-into") else None,
    )


def _move(state: System, player: Player, steps: int) -> Way:
    path = moving.path(state, player, steps)
    met = [state.cells[cell] for cell in dict.fromkeys(path)]
    return {
        "steps": steps,
        "cell": state.disk.names[path[-1] if path else player.cell],
        "path": ids_of(state.disk.names, path),
        "tokens": [TOKENS[token] for token in met if token != NONE],
    }

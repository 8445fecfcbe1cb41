"""The open decision, as a view shows it. Its words are English, whoever reads it."""

from typing import Literal, cast

from typing_extensions import TypedDict

from starhall.effects import tree
from starhall.effects.questions import CardDecision, CardQuestion, card_question, in_english
from starhall.effects.running import Choose, Offer
from starhall.effects.words import amount_at
from starhall.engine.ids import id_of, ids_of
from starhall.games.cosmos.rules import (
    cards,
    improving,
    market,
    matter,
    moving,
    paying,
    phases,
    setup,
    tokens,
    turns,
)
from starhall.games.cosmos.rules.events import Source
from starhall.games.cosmos.rules.names import FEATURES, NEEDS, NONE, TOKENS
from starhall.games.cosmos.rules.picking import Pick
from starhall.games.cosmos.rules.player import Player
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
        options = [in_english(WORDS, effect) for effect in effects_asked(state)]
        return {"step": "choose", "source": source, "left": 1, "options": options}
    cards = state.rules.cards
    extended = asked.source < len(cards) and cards[asked.source].extended is node
    common: Question = {"source": source, "left": asked.times}
    return Offering(step="offer", **common, text=in_english(WORDS, node.effect), extended=extended)


def effects_asked(state: System) -> list[tree.Effect]:
    """The options of a choice, what is on offer, or what is left of an effect that picks."""
    asked, nodes = state.decision(), state.script.nodes
    match asked:
        case Choose():
            return [part.effect for part in nodes[asked.node].parts]
        case Offer():
            return [nodes[asked.node].effect]
        case Pick():
            return [_rest_of(state, asked)]
    return []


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


def _rest_of(state: System, pick: Pick) -> tree.Effect:
    word, args = pick.word(state), list(pick.args)
    at = amount_at(word)
    if at >= 0 and word.picks([2] * len(args)) > 1:
        args[at] = pick.left
    return tree.Effect(tree.VERB, word, tuple(args))


def _targeting(state: System, pick: Pick, common: Question) -> Targeting:
    word = pick.word(state)
    at = amount_at(word)
    step = cast(PickStep, word.step_for(pick))
    return Targeting(
        step=step,
        **common,
        text=in_english(WORDS, _rest_of(state, pick)),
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

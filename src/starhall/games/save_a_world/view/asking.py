"""The decision that is due, as the view gives it to the seat that must make it.

Its words are English, since one view serves the API and readers of any language.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from starhall.effects.questions import CardDecision, CardQuestion, card_question, in_english
from starhall.effects.running import Choose, Offer
from starhall.effects.tree import Effect
from starhall.games.save_a_world.rules import (
    boosts,
    choosing,
    costs,
    gains,
    lab,
    landers,
    market,
    names,
    payments,
    projects,
    setup,
    tags,
    turns,
)
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    NONE,
    PROJECTS,
    RESOURCES,
)
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.rules.steps import Detail
from starhall.games.save_a_world.rules.vocabulary import WORDS

PlainStep = Literal["keep-species", "take-turn", "final-turn", "boost", "interject"]
PickStep = Literal["pay-any", "gain", "raise", "refresh", "cube", "trash", "shuttle", "recall"]


class Question(TypedDict):
    """`cause` is the kind and id of the component whose effect asks."""

    cause: list[str] | None


class Plain(Question):
    step: PlainStep


class EndTurn(Question):
    step: Literal["end-turn"]
    follow_up: bool


class Choice(Question):
    step: Literal["choose"]
    options: list[str]


class Offered(Question):
    step: Literal["offer"]
    offer: str


class Counted(Question):
    """`amount` is what is left to do or pay."""

    amount: int


class Pick(Counted):
    step: PickStep


class Power(Counted):
    """`amount` tags are spent so far, of at most `limit` unless that is 0."""

    step: Literal["power"]
    tag: str
    each: str
    per: int
    limit: int


class Tagged(Counted):
    step: Literal["pay-tags", "token"]
    tag: str


class Pay(Counted):
    step: Literal["pay"]
    resource: str


class Work(Counted):
    step: Literal["work"]
    project: str
    prices: dict[str, int]


class Research(Counted):
    step: Literal["research"]
    prices: dict[str, int]


class FreeUpgrade(Counted):
    step: Literal["free-upgrade"]
    level: str


class Buy(Counted):
    step: Literal["buy", "buy-free"]
    kind: str
    price: int
    in_any_resources: NotRequired[bool]


class Select(Counted):
    """A thing of `owner`'s, of the kind `target`. It goes to the `receiver`, if there is one."""

    step: Literal["select"]
    target: str
    owner: int
    receiver: int | None


class Shared(Question):
    """The choice of a rival, or a card that is played by hand."""

    step: Literal["card"]
    question: CardQuestion


Asking = (
    Plain
    | EndTurn
    | Choice
    | Offered
    | Pick
    | Power
    | Tagged
    | Pay
    | Work
    | Research
    | FreeUpgrade
    | Buy
    | Select
    | Shared
)


PLAIN_STEPS: dict[type, PlainStep] = {
    setup.KeepSpecies: "keep-species",
    turns.TakeTurn: "take-turn",
    turns.FinalTurn: "final-turn",
    boosts.ChooseBoost: "boost",
    boosts.Interject: "interject",
}
PICK_STEPS: dict[type, PickStep] = {
    payments.PayAny: "pay-any",
    gains.PickResource: "gain",
    gains.PickBaseline: "raise",
    gains.PickRefresh: "refresh",
    gains.PickCubes: "cube",
    costs.Trash: "trash",
    landers.Ferry: "shuttle",
    landers.Recall: "recall",
}


def question(state: WorldState) -> Asking | None:
    """The decision that is due, with what its prompt needs."""
    decision = state.decision()
    if isinstance(decision, CardDecision) and (asked := card_question(WORDS, state, decision.seat)):
        return {"step": "card", "cause": _cause(state, decision.source), "question": asked}
    match decision:
        case None:
            return None
        case turns.EndTurn():
            return {"step": "end-turn", "cause": None, "follow_up": decision.follow_up}
        case Choose():
            options = [in_english(WORDS, effect) for effect in effects_asked(state)]
            return {"step": "choose", "cause": _cause(state, decision.source), "options": options}
        case Offer():
            offer = in_english(WORDS, effects_asked(state)[0])
            return {"step": "offer", "cause": _cause(state, decision.source), "offer": offer}
        case Detail():
            return _detail(state, decision)
    return {"step": PLAIN_STEPS[type(decision)], "cause": None}


def effects_asked(state: WorldState) -> list[Effect]:
    """The options of a choice, what is on offer, or what tags would power."""
    decision, nodes = state.decision(), state.script.nodes
    match decision:
        case Choose():
            return [part.effect for part in nodes[decision.node].parts]
        case Offer():
            return [nodes[decision.node].effect]
        case tags.PowerAction():
            return [nodes[decision.what].parts[1].effect]
    return []


def _cause(state: WorldState, source: int) -> list[str] | None:
    return None if source == NONE else list(state.rules.sources[source])


def _detail(state: WorldState, decision: Detail) -> Asking:
    seat, what, source = decision.seat, decision.what, decision.source
    shared: Counted = {"cause": _cause(state, source), "amount": decision.amount}
    match decision:
        case tags.PowerAction():
            per = state.script.nodes[what]
            return {
                "step": "power",
                **shared,
                "tag": names.TAG_GROUPS[per.parts[0].args[0]],
                "each": in_english(WORDS, effects_asked(state)[0]),
                "per": per.args[0],
                "limit": per.args[0] * per.args[1],
            }
        case choosing.Select():
            return {
                "step": "select",
                **shared,
                "target": choosing.TARGETS[decision.target].name,
                "owner": decision.owner,
                "receiver": None if decision.receiver == NONE else decision.receiver,
            }
        case tags.PayTags():
            return {"step": "pay-tags", **shared, "tag": names.TAG_GROUPS[what]}
        case gains.PickToken():
            return {"step": "token", **shared, "tag": names.TAG_GROUPS[what]}
        case payments.Pay():
            return {"step": "pay", **shared, "resource": RESOURCES[what]}
        case projects.Work():
            work = state.rules.do.work
            prices = {
                state.action_name(action): projects.price(
                    state, seat, work.first(action), work.second(action) + 1, source
                )
                for action in filter(work.has, state.legal)
            }
            return {"step": "work", **shared, "project": (*PROJECTS, "any")[what], "prices": prices}
        case lab.Research():
            upgrades = enumerate(state.rules.upgrade_keys)
            prices = {key: lab.price(state, seat, number, source) for number, key in upgrades}
            return {"step": "research", **shared, "prices": prices}
        case lab.FreeUpgrade():
            return {"step": "free-upgrade", **shared, "level": (*names.LEVELS, "any")[what]}
        case market.Buy() | market.BuyFree():
            return _buy(state, decision)
    return {"step": PICK_STEPS[type(decision)], **shared}


def _buy(state: WorldState, decision: Detail) -> Buy:
    seat, source, is_free = decision.seat, decision.source, isinstance(decision, market.BuyFree)
    buy: Buy = {
        "step": "buy-free" if is_free else "buy",
        "cause": _cause(state, source),
        "amount": decision.amount,
        "kind": (*CARD_KINDS, "any")[decision.what],
        "price": 0 if is_free else market.price(state, seat, source),
    }
    if market.currency(state, seat, names.ACTION, source) == names.BASIC:
        buy["in_any_resources"] = True
    return buy

"""Every kind of event, with its facts. Components appear as their pack ids.

Places are a cell (`red-3`), `star`, `space` (the bag), `supply` (of Asteroids), `box`, `events`,
`deck-ID`, and for a seat N `matter-N`, `hand-N`, `played-N`, `enhancements-N`, `atmosphere-N` and
`microorganism-N`.
"""

from typing import TYPE_CHECKING, Literal, NotRequired

from typing_extensions import TypedDict

from starhall.effects.events import HAND_ADJUSTED as HAND_ADJUSTED
from starhall.effects.events import HAND_ANSWERED as HAND_ANSWERED
from starhall.effects.events import HAND_BEGUN as HAND_BEGUN
from starhall.effects.events import HAND_ENDED as HAND_ENDED
from starhall.effects.events import RIVAL_CHOSEN as RIVAL_CHOSEN
from starhall.engine import events
from starhall.engine.events import Kind
from starhall.engine.tracking import Choice, Tracked

if TYPE_CHECKING:
    from starhall.games.cosmos.components import Components
    from starhall.games.cosmos.rules.state import System


class Source(TypedDict):
    """The component that an effect comes from."""

    kind: Literal["card", "microorganism", "event"]
    id: str


class Nothing(TypedDict):
    """The seat and the places say it all."""


class Turn(TypedDict):
    """A phase or, with a seat, an action; `extra` if it was bought."""

    round: int
    phase: str
    action: NotRequired[int]
    extra: NotRequired[bool]


class Deck(TypedDict):
    deck: str


class Planet(TypedDict):
    planet: str


class Offered(TypedDict):
    microorganisms: NotRequired[list[str]]


class Token(TypedDict):
    token: str


class Tokens(TypedDict):
    tokens: list[str]


class Microorganism(Tokens):
    microorganism: str


class EventShown(TypedDict):
    event: str
    asteroids: int


class Sourced(TypedDict):
    source: Source


class CardShown(Deck):
    """`buried` is the card that went under the deck."""

    card: str | None
    buried: str | None


class Card(TypedDict):
    card: str


class Cards(TypedDict):
    cards: list[str]


class Bought(Card):
    searched: bool


class Swapped(Card):
    given: str


class Paid(Token):
    """One token, or a fused pair, meets one need of a cost."""

    count: int
    need: str


class Traded(Token):
    rival: int
    given: str


class Rival(TypedDict):
    rival: int


class Handed(Token, Rival):
    """The seat gets a token from a rival's Matter."""


class Noted(TypedDict):
    """A card changes what the seat may do later in the turn or the round."""

    note: str
    amount: int


class Merged(Tokens):
    """Two tokens collide, and an Asteroid comes in their place unless there is none."""

    asteroid: bool


class Orbit(TypedDict):
    orbit: str


class Moved(TypedDict):
    """The path is empty if the planet is blocked where it stands."""

    path: list[str]


class Scored(TypedDict):
    """`wasted` more points were stopped by a filter.

    In solo, a loss of an action's price paid for one, unless it is marked `by_effect`.
    """

    points: int
    wasted: int
    by_effect: NotRequired[bool]


class Advanced(TypedDict):
    track: str
    position: int


class Deposited(TypedDict):
    layer: str
    filled: int
    complete: bool


class Amount(TypedDict):
    """The heat that is left once `inverted`, the g `stretched`, or the end points `crowned`."""

    amount: int


class Tallied(TypedDict):
    points: dict[str, int]


class Ended(TypedDict):
    ending: str
    winners: list[int]


Tempered = TypedDict("Tempered", {"from": int, "to": int})

TURN = Kind(events.TURN, Turn)
FIRST_PLAYER = Kind("first-player", Nothing)  # The seat takes the Beta Eva token.
DECK_CHOSEN = Kind("deck-chosen", Deck)  # The variable deck is settled.
PLANET_CHOSEN = Kind("planet-chosen", Planet)
OFFERED = Kind("offered", Offered, secret=("microorganisms",))
MICROORGANISM = Kind("microorganism", Microorganism)  # It is turned up, and brings its elements.
EVENT = Kind("event", EventShown)  # It is turned up, and Asteroids go into Space.
TRIGGERED = Kind("triggered", Sourced)  # A lasting effect goes off.
POWER_USED = Kind("power-used", Sourced)  # The seat uses a power of its own accord.
FILLED = Kind("filled", Token)
CARD_SHOWN = Kind("card-shown", CardShown)
PLAYED = Kind("played", Card)
LAID_DOWN = Kind("laid-down", Card)  # A rival's card forces it into the play area.
COPIED = Kind("copied", Card)  # A card in a play area takes effect again.
RECALLED = Kind("recalled", Cards)
BOUGHT = Kind("bought", Bought)  # It was `searched` if it lay face down.
SWAPPED = Kind("swapped", Swapped)  # A face-up `card` is taken, and `given` takes its place.
PAID = Kind("paid", Paid)
DISCARDED = Kind("discarded", Token)
ABSORBED = Kind("absorbed", Token)
SIFTED = Kind("sifted", Tokens)  # They are drawn, and one will be kept.
STORED = Kind("stored", Token)  # An element moves onto a microorganism.
TRADED = Kind("traded", Traded)  # The seat takes `token` from a rival for `given`.
FELL = Kind("fell", Token)
NUDGED = Kind("nudged", Token)
HELD = Kind("held", Token)
SCATTERED = Kind("scattered", Token)
BOUNCED = Kind("bounced", Token)
LIFTED = Kind("lifted", Token)
DROPPED = Kind("dropped", Token)
BURNED = Kind("burned", Token)
MERGED = Kind("merged", Merged)
RENEWED = Kind("renewed", Orbit)  # One orbit is about to fall.
MOVED = Kind("moved", Moved)
SATELLITE = Kind("satellite", Nothing)  # It takes its place beside the planet.
SCORED = Kind("scored", Scored)
ADVANCED = Kind("advanced", Advanced)  # A marker moves one step on Gravity or Rotation.
DEPOSITED = Kind("deposited", Deposited)
TEMPERED = Kind("tempered", Tempered)  # The temperature marker moves.
INVERTED = Kind("inverted", Amount)
STRETCHED = Kind("stretched", Amount)
CROWNED = Kind("crowned", Amount)
HANDED = Kind("handed", Handed)
SWITCHED = Kind("switched", Rival)  # Two planets trade places.
BORROWED = Kind("borrowed", Sourced)  # The seat has a rival's power for the round.
TRASHED = Kind("trashed", Card)  # It goes from the hand to the box.
LOWERED = Kind("lowered", Advanced)  # A marker goes back on Gravity or Rotation.
ERODED = Kind("eroded", Deposited)  # An unfinished layer loses deposits.
SECOND_EVENT = Kind("second-event", EventShown)  # It applies too, but for its temperature.
FORESAW = Kind("foresaw", Amount)  # The seat looks at so many events.
LOADED = Kind("loaded", Token)  # It goes from Space onto a played card.
DRIFTED = Kind("drifted", Token)  # It falls away from the star, perhaps into Space.
NOTED = Kind("noted", Noted)
TALLIED = Kind("tallied", Tallied)
ENDED = Kind("ended", Ended)


def _face_up(state: "System", words: list[str]) -> str | None:
    rules = state.rules
    tops = (stall.top for stall in state.market if rules.deck_names[stall.deck] == words[1])
    return rules.card_names[next(tops)]


def _starting_card(state: "System", words: list[str]) -> str | None:
    return words[1] if state.game.setup.components.cards[words[1]].kind == "starting" else None


def _with_decks(pack: "Components", cards: list[str]) -> dict[str, object]:
    decks = {pack.cards[card].deck for card in cards}
    variable = [key for key, deck in pack.decks.items() if deck.variable and key in decks]
    if len(variable) > 1:
        return {"deck": "random", "promos": True}
    return {"deck": variable[0]} if variable else {}


def _with_microorganisms(pack: "Components", ids: list[str]) -> dict[str, object]:
    kinds = {pack.microorganisms[key].kind for key in ids} - {"basic"}
    promos: dict[str, object] = {"promos": True} if "promo" in kinds else {}
    return promos | {"microorganisms": "advanced"} if kinds else {}


TRACKED = (
    Tracked(
        "cards",
        taken=("bought.card", "swapped.card"),
        offered=("card-shown.card",),
        used=("played.card",),
        verb="bought",
        needs_use=True,
        choices=(
            Choice(("buy", "bonus-buy"), _face_up),
            Choice(("play",), _starting_card, "played", recurs=True),
        ),
        options=_with_decks,
    ),
    Tracked(
        "planets",
        taken=("planet-chosen.planet",),
        offered=(),
        verb="played",
        choices=(Choice(("planet *",), verb="chosen"),),
    ),
    Tracked(
        "microorganisms",
        taken=("microorganism.microorganism",),
        offered=("offered.microorganisms",),
        verb="kept",
        choices=(Choice(("keep *",)),),
        options=_with_microorganisms,
    ),
    Tracked(
        "layers",
        taken=("deposited.layer",),
        verb="built on",
        repeated=True,
        choices=(Choice(("deposit *",), steps=True, vital=True),),
    ),
)

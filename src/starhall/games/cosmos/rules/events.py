"""Every kind of event, with its facts. Components appear as their pack ids.

Places are a cell (`red-3`), `star`, `space` (the bag), `supply` (of Asteroids), `box`, `events`,
`deck-ID`, and for a seat N `matter-N`, `hand-N`, `played-N`, `enhancements-N`, `atmosphere-N` and
`microorganism-N`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from starhall.engine import events
from starhall.engine.events import Kind
from starhall.engine.tracking import Tracked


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


class Merged(Tokens):
    """Two tokens collide, and an Asteroid comes in their place unless there is none."""

    asteroid: bool


class Orbit(TypedDict):
    orbit: str


class Moved(TypedDict):
    """The path is empty if the planet is blocked where it stands."""

    path: list[str]


class Scored(TypedDict):
    """`wasted` more points were stopped by a filter."""

    points: int
    wasted: int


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
FIRST_PLAYER = Kind("first-player", Nothing)
DECK_CHOSEN = Kind("deck-chosen", Deck)
PLANET_CHOSEN = Kind("planet-chosen", Planet)
OFFERED = Kind("offered", Offered, secret=("microorganisms",))
MICROORGANISM = Kind("microorganism", Microorganism)
EVENT = Kind("event", EventShown)
TRIGGERED = Kind("triggered", Sourced)
POWER_USED = Kind("power-used", Sourced)
FILLED = Kind("filled", Token)
CARD_SHOWN = Kind("card-shown", CardShown)
PLAYED = Kind("played", Card)
LAID_DOWN = Kind("laid-down", Card)
COPIED = Kind("copied", Card)
RECALLED = Kind("recalled", Cards)
BOUGHT = Kind("bought", Bought)
SWAPPED = Kind("swapped", Swapped)
PAID = Kind("paid", Paid)
DISCARDED = Kind("discarded", Token)
ABSORBED = Kind("absorbed", Token)
SIFTED = Kind("sifted", Tokens)
STORED = Kind("stored", Token)
TRADED = Kind("traded", Traded)
FELL = Kind("fell", Token)
NUDGED = Kind("nudged", Token)
HELD = Kind("held", Token)
SCATTERED = Kind("scattered", Token)
BOUNCED = Kind("bounced", Token)
LIFTED = Kind("lifted", Token)
DROPPED = Kind("dropped", Token)
BURNED = Kind("burned", Token)
MERGED = Kind("merged", Merged)
RENEWED = Kind("renewed", Orbit)
MOVED = Kind("moved", Moved)
SATELLITE = Kind("satellite", Nothing)
SCORED = Kind("scored", Scored)
ADVANCED = Kind("advanced", Advanced)
DEPOSITED = Kind("deposited", Deposited)
TEMPERED = Kind("tempered", Tempered)
INVERTED = Kind("inverted", Amount)
STRETCHED = Kind("stretched", Amount)
CROWNED = Kind("crowned", Amount)
TALLIED = Kind("tallied", Tallied)
ENDED = Kind("ended", Ended)

TRACKED = (
    Tracked(
        "cards",
        taken=("bought.card", "swapped.card"),
        offered=("card-shown.card",),
        used=("played.card",),
        verb="bought",
    ),
    Tracked("planets", taken=("planet-chosen.planet",), offered=(), verb="played"),
    Tracked(
        "microorganisms",
        taken=("microorganism.microorganism",),
        offered=("offered.microorganisms",),
        verb="kept",
    ),
    Tracked("layers", taken=("deposited.layer",), verb="built on", repeated=True),
)

"""Everything that can happen, as events. Planets count from 1 here, as on the board.

Places are `planet-N`, `space-N-S`, `alien-N` (the row), `tech`, `dice`, `meteors`, `alien-deck`,
`supply`, `honor` and `seat-N`.
"""

from typing import TYPE_CHECKING, Literal, NotRequired

from typing_extensions import TypedDict

from starhall.engine import events
from starhall.engine.events import Kind
from starhall.engine.tracking import Choice, Tracked
from starhall.games.cosmic_run.rules.names import SLOT_NAMES

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run

Colour = Literal["white", "yellow", "red", "virtual"]
"""A Monashian's die is `virtual`."""


class NoFacts(TypedDict):
    """An event that its kind tells in full."""


class Opening(TypedDict):
    """A turn opens or, with a `number` of None, the final scoring."""

    number: int | None


class ToolChosen(TypedDict):
    """A seat takes a Tool card."""

    tool: str


class Launch(TypedDict):
    """The team settles whose ships stand on each track."""

    owners: list[list[int]]


class MeteorCard(TypedDict):
    """The planets on a meteor card. A miss has none."""

    planets: list[int]


class Strike(MeteorCard):
    """A flipped meteor strikes `planet`, or None, which has then had so many hits."""

    planet: int | None
    hits: int


class Forcefield(TypedDict):
    """A forcefield covers one planet or, with a `planet` of None, all."""

    planet: int | None
    price: int


class Die(TypedDict):
    """A die as it lies."""

    colour: Colour
    face: int


class Roll(TypedDict):
    """The dice that were rolled."""

    dice: list[Die]


class Change(Die):
    """A power has turned a die from another face."""

    before: int


class Assignment(Die):
    """A die is placed. `alien` is the card there, if any."""

    place: str
    alien: NotRequired[str]


class Count(TypedDict):
    """A number of dice or of crystals."""

    count: int


class Payout(Count):
    """Dice on the tech card pay crystals; `lost` did not fit or did not exist."""

    lost: int


class OneAlien(TypedDict):
    """An alien card."""

    alien: str


class Purchase(TypedDict):
    """Crystals buy a power."""

    power: str
    price: int


class Token(TypedDict):
    """A token comes from a track or, with a `planet` of None, from the supply."""

    planet: int | None
    value: NotRequired[int]


class Scoring(TypedDict):
    """What a planet pays, by seat or as the team's one score. `changes` differs from `points`
    where a score stopped at zero."""

    planet: int
    points: list[int]
    changes: list[int]


class Retirement(TypedDict):
    """Aliens leave the game for VP."""

    set: str
    aliens: list[str]
    points: int


class FinalPoints(TypedDict):
    """A seat's VP in the final scoring."""

    tokens: int
    aliens: int
    crystals: int


class Ending(TypedDict):
    """How the game ended."""

    ending: str
    winners: list[int]


Move = TypedDict("Move", {"planet": int, "lane": int, "from": int, "to": int})
"""A ship moves between two spaces. The event's seat is the ship's owner."""
Pass = TypedDict("Pass", {"from": int, "to": int, "alien": str | None})
"""A Tool moves an alien or, with an `alien` of None, a crystal between two seats."""

TURN = Kind(events.TURN, Opening)
TOOL_CHOSEN = Kind("tool-chosen", ToolChosen)
LAUNCHED = Kind("launched", Launch)
PEEKED = Kind("peeked", MeteorCard)  # The Telescope shows the next meteor.
BURIED = Kind("buried", NoFacts)  # That meteor goes to the bottom of the deck.
SHIELDED = Kind("shielded", Forcefield)
METEOR = Kind("meteor", Strike)
ROLLED = Kind("rolled", Roll)
CHANGED = Kind("changed", Change)
ASSIGNED = Kind("assigned", Assignment)
STRANDED = Kind("stranded", Count)  # The yellow die ends the rolling with dice unassigned.
ALIEN_USED = Kind("alien-used", OneAlien)  # It turns face down.
CRYSTALS_SPENT = Kind("crystals-spent", Purchase)
MOVED = Kind("moved", Move)
TOKEN = Kind("token", Token, secret=("value",))
DISCOVERED = Kind("discovered", Scoring)
DESTROYED = Kind("destroyed", Scoring)
RECRUITED = Kind("recruited", OneAlien)
FORGONE = Kind("forgone", OneAlien)  # It was paid for, but stays in the row for lack of room.
ALIEN_DEALT = Kind("alien-dealt", OneAlien)  # It fills a gap in the row.
CRYSTALS_GAINED = Kind("crystals-gained", Payout)
RETIRED = Kind("retired", Retirement)
PASSED = Kind("passed", Pass)
KEPT = Kind("kept", Count)  # Storage holds crystals back, and offers the rest.
TALLIED = Kind("tallied", FinalPoints)
ENDED = Kind("ended", Ending)


def _alien_paid_for(state: "Run", words: list[str]) -> str | None:
    if words[-1] not in SLOT_NAMES:
        return None
    return state.rules.alien_names[state.row[SLOT_NAMES.index(words[-1])]]


def _track_flown(state: "Run", words: list[str]) -> str | None:
    return words[-1].removeprefix("planet-")


TRACKED = (
    Tracked(
        "aliens",
        taken=("recruited.alien",),
        offered=("alien-dealt.alien",),
        used=("alien-used.alien",),
        verb="recruited",
        choices=(Choice(("assign",), _alien_paid_for, "given dice", steps=True),),
    ),
    Tracked(
        "tracks",
        taken=("discovered.planet",),
        verb="discovered",
        choices=(Choice(("assign",), _track_flown, "given dice", steps=True, vital=True),),
    ),
    Tracked("tools", taken=("tool-chosen.tool",), verb="chosen", choices=(Choice(("tool *",)),)),
)
"""The components that the lab counts."""

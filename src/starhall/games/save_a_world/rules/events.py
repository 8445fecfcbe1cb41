"""Every kind of event with its facts, and those that the lab counts. Spots and places count from 1.

The places are `ready-WORLD`, `location-ID`, `site-ID`, `track-PROJECT`, `reward-PROJECT`,
`meter-PROJECT`, `bag`, `tray` (cubes just drawn), `path`, `threat`, `supply`, `deck-KIND`,
`display-KIND`, `simu`, and for each seat `mat-N`, `lab-N`, `hand-N` and `discards-N`.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from starhall.engine import events
from starhall.engine.events import Event, Kind
from starhall.engine.tracking import Tracked
from starhall.games.save_a_world.components import Components

Why = Literal["round", "recall", "accelerated"]
"""What takes a lander out of a location."""


class Deed(TypedDict):
    """What SiMu can do too. Its events have no seat."""

    simu: NotRequired[bool]


class Caused(Deed):
    """`cause` is the kind and id of the location, card, upgrade or reward that had the effect."""

    cause: NotRequired[list[str]]


class Turn(Deed):
    """The phase `round-start` has the round's `threat`."""

    phase: str
    round: int
    threat: NotRequired[int]


class Dealt(TypedDict):
    cards: NotRequired[list[str]]


class Kept(TypedDict):
    card: NotRequired[str]
    returned: NotRequired[str]


class Placed(Deed):
    location: str


class Shuttled(TypedDict):
    world: str


class Returned(Placed, Shuttled):
    why: Why


class Card(TypedDict):
    card: str
    kind: str


class Discarded(Card):
    tags: int


class Bought(Card):
    price: int


class Species(Card):
    vp: int


class Tag(Caused):
    tag: str


class Paid(TypedDict):
    resource: str
    amount: int


class Gained(Paid, Caused):
    """`wasted` is what the mat had no room for."""

    wasted: int


class Raised(Gained):
    baseline: int


class Token(Tag):
    amount: int
    wasted: int


class Scored(Caused):
    vp: int


class Badge(Deed):
    kept: bool


class Project(Deed):
    project: str


class Worked(Project):
    """So many `steps`, to `step`."""

    steps: int
    step: int


class Cubes(Deed):
    cube: str
    count: int


class Rewarded(Project):
    reward: str


class TileRemoved(Rewarded):
    next: str


class LeaderBonus(Project):
    step: int
    vp: int


class Upgraded(TypedDict):
    upgrade: str
    level: str
    free: bool


class Reshuffled(TypedDict):
    deck: str


class Asteroid(TypedDict):
    """It is at `space`, with so many `left` to its impact point."""

    space: int
    left: int


class Facility(TypedDict):
    facility: str


class Drew(TypedDict):
    cubes: list[str]
    threat: int


class Meter(Project):
    """The meter `needs` so many more cubes."""

    needs: int


class Metered(Meter):
    """`spot` is 0 if the cube does not go onto the meter."""

    cube: str
    spot: int


class ArrivalCube(Metered):
    number: int


class Recovered(TypedDict):
    cards: int
    tokens: int
    income: dict[str, int]


class SimuCard(Deed):
    card: str
    blocks: bool


class Fracture(TypedDict):
    """From a `spot` of the Laser meter `to` one of the Shield meter."""

    cube: str
    spot: int
    to: int


class Placing(Project):
    """A `dummy` has no seat."""

    place: int
    vp: int
    pivotal: bool
    dummy: bool


TURN = Kind(events.TURN, Turn)
DEALT = Kind("dealt", Dealt, secret=("cards",))
KEPT = Kind("kept", Kept, secret=("card", "returned"))
FIRST_PLAYER = Kind("first-player", Deed)
PASSED = Kind("passed", Deed)
PLACED = Kind("placed", Placed)
RETURNED = Kind("returned", Returned)
SHUTTLED = Kind("shuttled", Shuttled)
PLAYED = Kind("played", Card)
DISCARDED = Kind("discarded", Discarded)
FLIPPED = Kind("flipped", Tag)
PAID = Kind("paid", Paid)
GAINED = Kind("gained", Gained)
RAISED = Kind("raised", Raised)
TOKEN = Kind("token", Token)
REFRESHED = Kind("refreshed", Tag)
SCORED = Kind("scored", Scored)
BADGE = Kind("badge", Badge)
WORKED = Kind("worked", Worked)
BAGGED = Kind("bagged", Cubes)
REBAGGED = Kind("rebagged", Cubes)
REWARDED = Kind("rewarded", Rewarded)
LEADER_BONUS = Kind("leader-bonus", LeaderBonus)
TILE_REMOVED = Kind("tile-removed", TileRemoved)
UPGRADED = Kind("upgraded", Upgraded)
BOUGHT = Kind("bought", Bought)
TRASHED = Kind("trashed", Card)
REVEALED = Kind("revealed", Card)
DROPPED = Kind("dropped", Card)
RESHUFFLED = Kind("reshuffled", Reshuffled)
ASTEROID = Kind("asteroid", Asteroid)
FACILITY = Kind("facility", Facility)
DREW = Kind("drew", Drew)
METERED = Kind("metered", Metered)
RECOVERED = Kind("recovered", Recovered)
SIMU_CARD = Kind("simu-card", SimuCard)
ATTEMPT = Kind("attempt", Meter)
ARRIVAL_CUBE = Kind("arrival-cube", ArrivalCube)
FELL_SHORT = Kind("fell-short", Meter)
FRACTURE = Kind("fracture", Fracture)
PIVOTAL = Kind("pivotal", Project)
PLACING = Kind("placing", Placing)
SPECIES = Kind("species", Species)


def _open_locations(pack: Components, heard: Sequence[Event]) -> list[str]:
    """A location in a Facility is on offer only once that has opened."""
    sites = {*pack.sites, *(facts["facility"] for facts in FACILITY.among(heard))}
    return [key for key, location in pack.locations.items() if location.site in sites]


TRACKED = (
    Tracked(
        "locations",
        taken=("placed.location",),
        offered=_open_locations,
        verb="visited",
        repeated=True,
    ),
    Tracked("projects", taken=("worked.project",), verb="worked on", repeated=True),
    Tracked("upgrades", taken=("upgraded.upgrade",), verb="researched"),
    *(
        Tracked(
            section,
            taken=("bought.card",),
            offered=("revealed.card",),
            used=("played.card",),
            verb="bought",
        )
        for section in ("actions", "boosts")
    ),
    Tracked(
        "species", taken=("bought.card", "kept.card"), offered=("revealed.card", "dealt.cards")
    ),
)

"""Every kind of event with its facts, and those that the lab counts. Spots and places count from 1.

The places are `ready-WORLD`, `location-ID`, `site-ID`, `track-PROJECT`, `reward-PROJECT`,
`meter-PROJECT`, `bag`, `tray` (cubes just drawn), `path`, `threat`, `supply`, `deck-KIND`,
`display-KIND`, `simu`, and for each seat `mat-N`, `lab-N`, `hand-N` and `discards-N`.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NotRequired, cast

from typing_extensions import TypedDict

from starhall.effects.events import HAND_ADJUSTED as HAND_ADJUSTED
from starhall.effects.events import HAND_ANSWERED as HAND_ANSWERED
from starhall.effects.events import HAND_BEGUN as HAND_BEGUN
from starhall.effects.events import HAND_ENDED as HAND_ENDED
from starhall.effects.events import RIVAL_CHOSEN as RIVAL_CHOSEN
from starhall.engine import events
from starhall.engine.events import Event, F
from starhall.engine.tracking import Choice, Tracked
from starhall.games.save_a_world.components import Components

if TYPE_CHECKING:
    from starhall.engine.state import State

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


class Lost(Caused):
    """The `holding` is `resource`, `baseline`, `token`, `active-token`, `vp` or `step`."""

    holding: str
    what: str
    amount: int


class Used(TypedDict):
    """`component` is a kind and an id, as a `cause` is."""

    component: list[str]


class Swapped(TypedDict):
    resources: list[str]


class Mark(TypedDict):
    """The `mark` is `reserved`, `stranded`, `stay`, `shuttle`, `due`, `linger`, `watched`,
    `shunned` or `regroup`.

    It is on `what`, which is a kind and an id as a `cause` is, or else `resource` and a name.
    """

    mark: str
    what: list[str]
    amount: int


class Peeked(TypedDict):
    cubes: list[str]


class Badge(Deed):
    kept: bool


class Resource(TypedDict):
    """One resource."""

    resource: str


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


class Kind(events.Kind[F]):
    """SiMu has a place at the table but is no seat, so its events are marked instead."""

    def emit(
        self,
        state: "State",
        seat: int | None,
        facts: F,
        origin: str = "",
        target: str = "",
        audience: int | None = None,
    ) -> None:
        if seat is not None and seat >= state.game.num_seats:
            seat, facts = None, cast("F", {**facts, **Deed(simu=True)})
        super().emit(state, seat, facts, origin, target, audience)


TURN = Kind(events.TURN, Turn)
DEALT = Kind("dealt", Dealt, secret=("cards",))  # A starting hand, with two Species.
KEPT = Kind("kept", Kept, secret=("card", "returned"))
FIRST_PLAYER = Kind("first-player", Deed)  # The Start Badge is handed out.
PASSED = Kind("passed", Deed)  # The player is done for the round.
PLACED = Kind("placed", Placed)
RETURNED = Kind("returned", Returned)  # A lander goes to a ready zone.
SHUTTLED = Kind("shuttled", Shuttled)  # A ready lander moves to this world.
PLAYED = Kind("played", Card)  # An Action or a Boost, for its effect.
DISCARDED = Kind("discarded", Discarded)  # For so many tags.
FLIPPED = Kind("flipped", Tag)  # A token is spent.
PAID = Kind("paid", Paid)
GAINED = Kind("gained", Gained)
RAISED = Kind("raised", Raised)  # A baseline rises, to `baseline`.
TOKEN = Kind("token", Token)  # Tag tokens are gained.
REFRESHED = Kind("refreshed", Tag)  # An effect turns a spent token back.
SCORED = Kind("scored", Scored)
BADGE = Kind("badge", Badge)  # The Start Badge is claimed, or `kept`.
WORKED = Kind("worked", Worked)
BAGGED = Kind("bagged", Cubes)
REBAGGED = Kind("rebagged", Cubes)  # They go back from the tray.
REWARDED = Kind("rewarded", Rewarded)  # The top Reward tile pays out. Its effects follow.
LEADER_BONUS = Kind("leader-bonus", LeaderBonus)
TILE_REMOVED = Kind("tile-removed", TileRemoved)  # It leaves the game, and shows the `next`.
UPGRADED = Kind("upgraded", Upgraded)  # It is researched, or gained `free`.
BOUGHT = Kind("bought", Bought)
TRASHED = Kind("trashed", Card)
REVEALED = Kind("revealed", Card)  # It is turned up into the display.
DROPPED = Kind("dropped", Card)  # The rightmost card of a row is discarded.
RESHUFFLED = Kind("reshuffled", Reshuffled)
ASTEROID = Kind("asteroid", Asteroid)
FACILITY = Kind("facility", Facility)  # It opens on the Moon.
DREW = Kind("drew", Drew)  # The Progress phase's cubes come out of the bag together.
METERED = Kind("metered", Metered)
RECOVERED = Kind("recovered", Recovered)  # At Round Start, with markers risen to their baselines.
SIMU_CARD = Kind("simu-card", SimuCard)  # It `blocks` its site if that is free.
ATTEMPT = Kind("attempt", Meter)  # The Laser fires, or the Shield rises.
ARRIVAL_CUBE = Kind("arrival-cube", ArrivalCube)  # One cube of an attempt.
FELL_SHORT = Kind("fell-short", Meter)  # An attempt fails.
FRACTURE = Kind("fracture", Fracture)
PIVOTAL = Kind("pivotal", Project)
PLACING = Kind("placing", Placing)  # A place on a track scores at the end.
SPECIES = Kind("species", Species)  # It is shown and scored.
END_SCORED = Kind("end-scored", Scored)  # An `at the end` clause of a card or a Tech.
LOST = Kind("lost", Lost)  # An active token is only flipped.
SWAPPED = Kind("swapped", Swapped)  # Two markers change places.
UNBAGGED = Kind("unbagged", Cubes)  # An effect takes them out of the bag.
UNMETERED = Kind("unmetered", Cubes)  # An effect takes them off their meter.
DELAYED = Kind("delayed", Asteroid)  # It moves back.
SHED = Kind("shed", Card)  # It is discarded, for neither its tags nor its effect.
RETRIEVED = Kind("retrieved", Card)  # It goes from the discards to the hand.
RECEIVED = Kind("received", Card)  # A rival hands it over.
DRAWN = Kind("drawn", Card)  # It goes from the top of its deck to the hand.
USED = Kind("used", Used)  # The effect of a location or a discarded card follows.
EXTRA_TURN = Kind("extra-turn", Deed)  # This player has the next turn.
MARKED = Kind("marked", Mark)  # It lasts until the next Round Start.
NAMED = Kind("named", Project)  # It is "that project" for the rest of the effect.
SLIPPED = Kind("slipped", Project)  # A disc goes to the bottom of its stack.
RESOURCE_NAMED = Kind("resource-named", Resource)
PEEKED = Kind("peeked", Peeked)  # An effect draws them, to look at or to replace others.
SHOWN = Kind("shown", Card)  # From a hand, or from its deck to the market's discards.
SCOUTED = Kind("scouted", Facility)  # It is turned up, and goes under its stack.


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
        choices=(Choice(("place *",), recurs=True),),
    ),
    Tracked(
        "projects",
        taken=("worked.project",),
        verb="worked on",
        repeated=True,
        choices=(Choice(("work *",), recurs=True),),
    ),
    Tracked(
        "upgrades",
        taken=("upgraded.upgrade",),
        verb="researched",
        choices=(Choice(("upgrade *",)),),
    ),
    *(
        Tracked(
            section,
            taken=("bought.card",),
            offered=("revealed.card", "shown.card"),
            used=("played.card",),
            verb="bought",
            needs_use=True,
            choices=(Choice(("buy *",)),),
            dealt=("dealt.cards",),
        )
        for section in ("actions", "boosts")
    ),
    Tracked(
        "species",
        taken=("bought.card", "kept.card"),
        offered=("revealed.card", "shown.card", "dealt.cards"),
        choices=(Choice(("buy *", "keep *")),),
    ),
)

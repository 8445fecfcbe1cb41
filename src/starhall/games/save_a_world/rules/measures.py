"""The counts that are one line each: of the mat, the shared boards and the round."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import holdings, names, scoring
from starhall.games.save_a_world.rules.counts import Count
from starhall.games.save_a_world.rules.names import ANY, ANY_TAG, BASICS
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

TRACKS: Final[list[int]] = [names.LASER, names.SHIELD, names.EVAC]


@final
class Measure(Count):
    """A count given by a function of the state, the seat and the arguments."""

    def __init__(
        self,
        pattern: str,
        icons: str,
        measure: Callable[[WorldState, int, Args], int],
        text: str,
        *,
        bare: str = "",
        test: str = "",
        wild: int = -1,
        any_text: str = "",
        secret: bool = False,
    ) -> None:
        super().__init__(pattern, text, icons)
        self.measure = measure
        self.bare_text = bare
        self.test = test
        self.wild = wild
        self.any_text = any_text
        self.secret = secret

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return self.measure(state, seat, args)


def _of_kind(state: WorldState, faces: list[int], kind: int) -> int:
    return len([face for face in faces if names.covers(kind, state.rules.designs[face].kind)])


def _placed(state: WorldState, seats: list[int], world: int) -> int:
    placed = [state.rules.locations[each] for seat in seats for each in state.players[seat].placed]
    return len([each for each in placed if world in (each.world, names.ANY_WORLD)])


def _others(state: WorldState, seat: int) -> list[int]:
    """The other task forces, of which SiMu is one."""
    return [player.seat for player in state.players if player.seat != seat]


def _apart(state: WorldState, seat: int, wanted: int, sign: int) -> int:
    """How many rivals have taken more steps, or with a sign of -1 fewer, on a project meant."""
    own, projects = state.players[seat].steps, [p for p in TRACKS if names.covers(wanted, p)]
    theirs = [state.players[other].steps for other in _others(state, seat)]
    return len([s for s in theirs if [p for p in projects if (s[p] - own[p]) * sign > 0]])


def _places(state: WorldState, seat: int, args: Args) -> int:
    return len([p for p in TRACKS if scoring.ranking(state, p)[args[0] - 1 : args[0]] == [seat]])


def _ready(state: WorldState, seat: int, args: Args) -> int:
    ready = state.players[seat].ready
    return sum(ready) if args[0] == names.ANY_WORLD else ready[args[0]]


def _trashed_tags(state: WorldState) -> int:
    return state.rules.designs[state.trashed[-1]].tags[ANY_TAG] if state.trashed else 0


def _tags(state: WorldState, seat: int, args: Args) -> int:
    return sum([state.rules.designs[face].tags[args[0]] for face in state.players[seat].cards()])


def _discs_behind(state: WorldState, seat: int, args: Args) -> int:
    """A disc that is still at the start is behind any that has left it."""
    ranked = scoring.ranking(state, args[0])
    discs = len(state.players) + ranked.count(names.NONE)
    return discs - ranked.index(seat) - 1 if seat in ranked else 0


def _unique_techs(state: WorldState, seat: int, args: Args) -> int:
    theirs = [tech for other in _others(state, seat) for tech in state.players[other].techs]
    return len([tech for tech in state.players[seat].techs if tech not in theirs])


def _baseline_gap(state: WorldState, seat: int, args: Args) -> int:
    basics = state.players[seat].baselines[:BASICS]
    return max(basics) - min(basics)


BASELINE: Final = Measure(
    "baseline {resource}",
    "raise-{resource}",
    lambda state, seat, args: holdings.BASELINES.total(state, seat, args[0]),
    N_("{count:step|steps} of [your|their] {resource} baseline"),
    bare=N_("{resource} baseline {count:step|steps}"),
    wild=names.BASIC,
    any_text=N_("{count:step|steps} of [your|their] basic baselines"),
)
BASELINE.also = ("your {resource} baseline", "your {resource} baseline is {amount}")
BASELINES_AT: Final = Measure(
    "baselines-at {n}",
    "baseline ={n}",
    lambda state, seat, args: state.players[seat].baselines.count(args[0]),
    N_("{count:baseline|baselines} at exactly {n}"),
)
LOWEST_BASELINE: Final = Measure(
    "bottom-baseline",
    "fewest baseline",
    lambda state, seat, args: min(state.players[seat].baselines[:BASICS]),
    N_("{count:step|steps} of [your|their] lowest basic baseline"),
)
BASELINE_GAP: Final = Measure(
    "baseline-gap",
    "top - fewest baseline",
    _baseline_gap,
    N_("{count:step|steps} between [your|their] highest and lowest basic baselines"),
)
PAIRS: Final = Measure(
    "pairs {one:single} {other:single}",
    "{one} {other}",
    lambda state, seat, args: (
        min([state.players[seat].stock[each] for each in args]) // args.count(args[0])
    ),
    N_("{count:pair|pairs} of {one} and {other}"),
)
PAIRS.also = ("pair of {one} and {other} you have left", "pair of {one} and {other} you have")
RESOURCE_SETS: Final = Measure(
    "resource-sets",
    "energy knowledge mineral organic",
    lambda state, seat, args: min(state.players[seat].stock[:BASICS]),
    N_("{count:set|sets} of the four basic resources"),
)
TOP_RESOURCE: Final = Measure(
    "top-resource",
    "top basic",
    lambda state, seat, args: max(state.players[seat].stock[:BASICS]),
    N_("{count:unit|units} of [your|their] most plentiful basic resource"),
)
EMPTY_RESOURCES: Final = Measure(
    "empty-resources",
    "basic =0",
    lambda state, seat, args: state.players[seat].stock[:BASICS].count(0),
    N_("basic {count:resource|resources} [you have|they have] none of"),
)
RESOURCES_AT: Final = Measure(
    "high-resources {n}",
    "basic ≥{n}",
    lambda state, seat, args: len([n for n in state.players[seat].stock if n >= args[0]]),
    N_("resource {count:marker|markers} at {n} or higher"),
)
ACTIVE_TOKENS: Final = Measure(
    "active-tokens {tag=any}",
    "active token-{tag}",
    lambda state, seat, args: holdings.ACTIVE_TOKENS.total(state, seat, args[0]),
    N_("active {tag} {count:token|tokens}"),
    wild=ANY_TAG,
    any_text=N_("active {count:token|tokens}"),
)
SPENT_TOKENS: Final = Measure(
    "spent-tokens {tag=any}",
    "spent token-{tag}",
    lambda state, seat, args: sum(
        [state.players[seat].spent[tag] for tag in holdings.TOKENS.members(args[0])]
    ),
    N_("spent {tag} {count:token|tokens}"),
    wild=ANY_TAG,
    any_text=N_("spent {count:token|tokens}"),
)
TOKEN_TYPES: Final = Measure(
    "token-types",
    "types token-any",
    lambda state, seat, args: len(holdings.TOKENS.options(state, seat, ANY_TAG, names.NONE)),
    N_("{count:type|types} of token"),
)
TAGS: Final = Measure(
    "tags {tag=any}",
    "tag-{tag} card-any",
    _tags,
    N_("{tag} {count:tag|tags} on [your|their] cards"),
    wild=ANY_TAG,
    any_text=N_("{count:tag|tags} on [your|their] cards"),
    secret=True,
)
UNIQUE_TECHS: Final = Measure(
    "unique-techs",
    "unique upgrade-any",
    _unique_techs,
    N_("{count:Tech|Techs} that only [you own|they own]"),
)
TRASHED_TAGS: Final = Measure(
    "trashed-tags",
    "trash tag-any",
    lambda state, seat, args: _trashed_tags(state),
    N_("{count:tag|tags} on the card last trashed"),
)
HAND: Final = Measure(
    "hand {kind=any}",
    "hand card-{kind}",
    lambda state, seat, args: _of_kind(state, [c.face for c in state.players[seat].hand], args[0]),
    N_("{kind} {count:card|cards} in hand"),
    wild=ANY,
    any_text=N_("{count:card|cards} in hand"),
)
DISCARDS: Final = Measure(
    "discards {kind=any}",
    "used card-{kind}",
    lambda state, seat, args: _of_kind(state, state.players[seat].discards, args[0]),
    N_("discarded {kind} {count:card|cards}"),
    wild=ANY,
    any_text=N_("discarded {count:card|cards}"),
)
NEW_CARDS: Final = Measure(
    "new-cards",
    "new card-any",
    lambda state, seat, args: len([f for f in state.players[seat].cards() if f in state.fresh]),
    N_("{count:card|cards} acquired this turn"),
)
READY: Final = Measure(
    "ready {world=any}",
    "ready lander-{world}",
    _ready,
    N_("ready {count:lander|landers} on {world}"),
)
PLACED: Final = Measure(
    "placed {world=any}",
    "placed lander-{world}",
    lambda state, seat, args: _placed(state, [seat], args[0]),
    N_("placed {count:lander|landers} on {world}"),
)
TOP_STEPS: Final = Measure(
    "most-steps",
    "top step-any",
    lambda state, seat, args: max(state.players[seat].steps),
    N_("{count:step|steps} on [your|their] most advanced project"),
)
TRACKS_AT: Final = Measure(
    "high-tracks {n=1}",
    "step-any ≥{n}",
    lambda state, seat, args: len([n for n in state.players[seat].steps if n >= args[0]]),
    N_("{count:project|projects} at step {n} or further"),
)
PLACES: Final = Measure(
    "places {n}",
    "{nth} place-on step-any",
    _places,
    N_("{count:project|projects} on which [you are|they are] in place {n}"),
    test=N_("you are in place {n} on {amount} {count:project|projects}"),
)
AHEAD: Final = Measure(
    "ahead {project=any}",
    "ahead step-{project}",
    lambda state, seat, args: _apart(state, seat, args[0], 1),
    N_("{count:rival|rivals} ahead of [you|them] on {project}"),
)
BEHIND: Final = Measure(
    "behind {project=any}",
    "behind step-{project}",
    lambda state, seat, args: _apart(state, seat, args[0], -1),
    N_("{count:rival|rivals} behind [you|them] on {project}"),
)
DISCS_BEHIND: Final = Measure(
    "discs-behind {track}",
    "discs behind step-{track}",
    _discs_behind,
    N_("{count:disc|discs} behind [yours|theirs] on {track}"),
)
LEADER_VP: Final = Measure(
    "leader-vp",
    "lead vp",
    lambda state, seat, args: state.players[seat].leader_vp,
    N_("VP from Leader bonuses"),
)
PASSED_RIVALS: Final = Measure(
    "passed-rivals",
    "passed",
    lambda state, seat, args: len([s for s in _others(state, seat) if state.players[s].passed]),
    N_("{count:rival who has|rivals who have} passed"),
    test=N_("{amount} {count:rival has|rivals have} passed"),
)
ROUND: Final = Measure(
    "round",
    "round",
    lambda state, seat, args: state.round,
    N_("{count:round|rounds} begun"),
    test=N_("the round number is {amount}"),
)
ROUND.also = ("round", "it is round {amount}")
THREAT: Final = Measure(
    "threat",
    "threat",
    lambda state, seat, args: state.rules.threat(state.round),
    N_("{count:level|levels} of Threat"),
    test=N_("the Threat is {amount}"),
)
TRAVELLED: Final = Measure(
    "asteroid-spaces",
    "asteroid moved",
    lambda state, seat, args: state.asteroid,
    N_("{count:space|spaces} that the asteroid has moved"),
    test=N_("the asteroid has moved {amount} {count:space|spaces}"),
)
TO_IMPACT: Final = Measure(
    "to-impact",
    "asteroid left",
    lambda state, seat, args: state.rules.impact - state.asteroid,
    N_("{count:space|spaces} between the asteroid and its impact point"),
    test=N_("the asteroid is {amount} {count:space|spaces} from impact"),
)
TO_IMPACT.also = ("space left between the asteroid and its impact point", "space to impact")
BAG: Final = Measure(
    "bag {cube=any}",
    "bag cube-{cube}",
    lambda state, seat, args: holdings.BAG.total(state, seat, args[0]),
    N_("{cube} {count:cube|cubes} in the bag"),
    wild=names.ANY_CUBE,
    any_text=N_("{count:cube|cubes} in the bag"),
)
FACILITIES: Final = Measure(
    "facilities",
    "facility",
    lambda state, seat, args: len(state.facilities),
    N_("open {count:Facility|Facilities}"),
    test=N_("Fortuna has {amount} {count:Facility|Facilities}"),
)

BASELINES_AT.also = ("of your baselines at exactly {n}",)
PLACES.also = tuple(
    [
        f"n={place + 1}: project in which you placed {word}"
        for place, word in enumerate(["first", "second", "third"])
    ]
)
TRASHED_TAGS.also = ("tag on it", "tag on the trashed card")


@final
class HasPassed(words.Condition["WorldState"]):
    pattern = "passed"
    text = "you have passed"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].passed


@final
class RivalPassed(words.Condition["WorldState"]):
    pattern = "rival-passed"
    text = "a rival has already passed"
    icons = "rival passed"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return any(state.players[other].passed for other in _others(state, seat))


@final
class IsLeading(words.Condition["WorldState"]):
    pattern = "leading {project}"
    text = "you lead {project}"
    icons = "leading step-{project}"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return [seat] in [state.orders[p][:1] for p in TRACKS if names.covers(args[0], p)]

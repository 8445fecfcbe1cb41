"""The words that refer to what came earlier in the turn: a project, a card, a payment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import (
    deeds,
    events,
    favours,
    gains,
    holdings,
    measures,
    memory,
    names,
    triggers,
    verbs,
)
from starhall.games.save_a_world.rules.choosing import Target
from starhall.games.save_a_world.rules.names import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

DEEDS: Final[list[triggers.Trigger]] = [
    triggers.RESEARCHED,
    triggers.UPGRADED,
    triggers.WORKED,
    triggers.BOUGHT,
    triggers.TRASHED,
    triggers.SHUTTLED,
    triggers.PLACED,
    triggers.PLAYED,
]
"""In the order of the kind `deed`, which ends with Boosts and overtaking."""


def deed_slot(deed: int) -> int:
    """Where the memory counts a value of the kind `deed`."""
    if deed < len(DEEDS):
        return memory.TIMES + DEEDS[deed].code
    return memory.BOOSTS + deed - len(DEEDS)


def name_project(state: WorldState, seat: int, project: int) -> None:
    """It becomes "that project" for everyone."""
    for player in state.players:
        memory.name(state, player.seat, memory.PROJECT, project)
    if state.listener:
        events.NAMED.emit(state, seat, {"project": names.PROJECTS[project]})


@final
class Named(favours.Projects):
    def held(self, state: WorldState, seat: int, member: int) -> int:
        return 1

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        name_project(state, seat, value)


@final
class Plentiful(Target):
    """A basic resource of which its owner has at least as many as the group says."""

    def label(self, state: WorldState, value: int) -> str:
        return names.RESOURCES[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        return [each for each in range(names.BASICS) if state.players[seat].stock[each] >= group]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        holdings.RESOURCES.act(state, seat, value, amount, source)

    def give(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        holdings.RESOURCES.give(state, seat, value, amount, source)


NAME: Final[deeds.Act] = deeds.Act(
    Named("name"), "name", "name step-any", 0.0, N_("[name|names] a project"), wild=names.ANY
)
NAME.also = ("choose a project",)
TAKE_PLENTY: Final = deeds.Transfer(
    Plentiful("resource", 0),
    "take plenty {least:n} {n=1}",
    "{n} basic ≥{least}",
    0.8,
    N_(
        "[take|takes] {n} basic {n:resource|resources} of [your|their] choice"
        " from {rival} who has {least} or more of it"
    ),
)


@final
class ForProject(deeds.Deed):
    """Does for the project that an aim means what another verb does for a named one."""

    def __init__(self, pattern: str, icons: str, verb: verbs.Verb, text: str) -> None:
        super().__init__(pattern, text, icons)
        self.verb = verb
        self.rate = verb.worth([names.LASER, 1])

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        project = deeds.aimed_at(state, seat, args[0])
        if project != NONE:
            is_gain = isinstance(self.verb, verbs.Gain | verbs.Raise)
            thing = state.rules.tracks[project].resource if is_gain else project
            self.verb.perform(state, seat, [thing, args[1]], times, source)


FUND: Final = ForProject(
    "fund {aim} {n=1}",
    "{n} basic work-{aim}",
    verbs.Gain(),
    N_("[gain|gains] {n} of the resource of {aim}"),
)
ENDOW: Final = ForProject(
    "endow {aim} {n=1}",
    "{n} raise-basic work-{aim}",
    verbs.Raise(),
    N_("[raise|raises] the baseline of the resource of {aim} by {n}"),
)
ADD_CUBES: Final = ForProject(
    "cube {aim} {n=1}",
    "{n} cube-any {aim}",
    verbs.Cube(),
    N_("[add|adds] {n:a cube|# cubes} to the bag for {aim}"),
)
ADVANCE: Final = ForProject(
    "advance {aim} {n=1}",
    "+ {n} step-any {aim}",
    deeds.ADVANCE,
    N_("[advance|advances] {n} free {n:step|steps} on {aim}"),
)
FUND.also = ("aim=that: gain {n} of that project's resource",)


def _top(state: WorldState, owner: int, kind: int, source: int) -> int:
    """The last card of a kind that a player discarded, other than the one with this effect."""
    for face in reversed(state.players[owner].discards):
        if state.rules.designs[face].kind == kind and state.rules.designs[face].source != source:
            return face
    return NONE


@final
class ReplayTop(deeds.Deed):
    pattern = "replay top {playable}"
    text = "[use|uses] the effect of the top {playable} card of [your|their] discards"
    icons = "use uppermost card-{playable}"
    scales = False
    rate = 2.0

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            favours.replay(state, seat, _top(state, seat, args[0], source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return favours.may_repeat(state, seat) and _top(state, seat, args[0], source) != NONE


@final
class Borrow(deeds.Deed):
    pattern = "borrow {playable}"
    text = "[use|uses] the effect of the top {playable} card of the discards of {rival}"
    icons = "use uppermost card-{playable}"
    also: tuple[str, ...] = ("resolve the top {playable} card of {rival}'s discards",)
    aimed = True
    scales = False
    rate = 2.5

    def perform_at(self, state: WorldState, seat: int, rival: int, args: Args, source: int) -> None:
        favours.replay(state, seat, _top(state, rival, args[0], source))

    def can_aim(self, state: WorldState, seat: int, rival: int, args: Args, source: int) -> bool:
        return favours.may_repeat(state, seat) and _top(state, rival, args[0], source) != NONE


@final
class Refund(deeds.Deed):
    """A payment comes back only once."""

    pattern = "refund {purchase}"
    text = "[regain|regains] what [you|they] paid for {purchase} this turn"
    icons = "refund {purchase}"
    also: tuple[str, ...] = ("purchase=first-card: regain what you paid for the first",)
    scales = False
    rate = 2.5

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        for resource in range(len(names.RESOURCES)):
            slot = memory.paid_slot(args[0], resource)
            if amount := memory.get(state, seat, slot):
                memory.put(state, seat, slot, 0)
                gains.gain(state, seat, resource, amount, source)


@final
class CountMore(deeds.Deed):
    pattern = "extra-tags {n=1}"
    text = "[count|counts] {n} extra {n:tag|tags} of the same type"
    icons = "+{n} tag-any"
    rate = 1.5

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        memory.add(state, seat, memory.EXTRA_TAGS, args[0] * times)


def _step_cost(state: WorldState, seat: int, args: Args) -> int:
    project = deeds.aimed_at(state, seat, args[0])
    if project == NONE:
        return 0
    track, step = state.rules.tracks[project], state.players[seat].steps[project]
    return track.totals[step + 1] - track.totals[step] if step < track.length else 0


def _paid(state: WorldState, seat: int, args: Args) -> int:
    slots = [memory.paid_slot(args[0], each) for each in range(len(names.RESOURCES))]
    return sum([memory.get(state, seat, slot) for slot in slots])


def last_site(state: WorldState) -> str:
    """Where this turn's placement was, if there was one."""
    location = memory.named(state, 0, memory.LOCATION)
    return "" if location == NONE else state.rules.locations[location].site


def _at_site(state: WorldState) -> list[int]:
    """The owner of each lander at the site of this turn's placement."""
    site, locations = last_site(state), state.rules.locations
    return [p.seat for p in state.players for each in p.placed if locations[each].site == site]


STEP_COST: Final = measures.Measure(
    "step-cost {aim}",
    "cost work-{aim}",
    _step_cost,
    N_("{count:resource|resources} printed on [your|their] next step of {aim}"),
)
PAID: Final = measures.Measure(
    "paid {purchase}",
    "paid {purchase}",
    _paid,
    N_("{count:resource|resources} paid for {purchase} this turn"),
)
EXCESS: Final = measures.Measure(
    "excess",
    "excess basic",
    lambda state, seat, args: memory.get(state, seat, memory.EXCESS),
    N_("{count:resource|resources} for which [you|they] just had no room"),
)
EXCESS.also = ("excess", "excess resource")
TIMES: Final = measures.Measure(
    "done {deed}",
    "done {deed}",
    lambda state, seat, args: memory.get(state, seat, deed_slot(args[0])),
    N_("{count:time|times} this turn that [you have|they have] {deed}"),
    test=N_("you have {deed} {amount} {count:time|times} this turn"),
)
SITE_LANDERS: Final = measures.Measure(
    "site-landers",
    "lander-any site",
    lambda state, seat, args: len(_at_site(state)),
    N_("{count:lander|landers} at the site of this turn's placement"),
)
SITE_RIVALS: Final = measures.Measure(
    "site-rivals",
    "rivals site",
    lambda state, seat, args: len({each for each in _at_site(state) if each != seat}),
    N_("{count:rival|rivals} with a lander at the site of this turn's placement"),
)
NEIGHBOURS: Final = measures.Measure(
    "neighbours",
    "rival lander-any site",
    lambda state, seat, args: len([each for each in _at_site(state) if each != seat]),
    N_("rival {count:lander|landers} at the site of this turn's placement"),
)


@final
class ThisSite(words.Condition["WorldState"]):
    """For a location's own line."""

    pattern = "this-site"
    text = "this turn's placement is at this site"
    icons = "this-site"
    also: tuple[str, ...] = ("it is at this site",)

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return state.rules.locations[source].site == last_site(state)

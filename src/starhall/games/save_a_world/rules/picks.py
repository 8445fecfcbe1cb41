"""The verbs that choose a thing by a description, and those that use the thing named."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.engine.lists import replaced, without
from starhall.games.save_a_world.rules import (
    bag,
    deeds,
    events,
    gains,
    marks,
    memory,
    names,
    payments,
    sequels,
    verbs,
)
from starhall.games.save_a_world.rules.choosing import Target, select
from starhall.games.save_a_world.rules.names import BASICS, NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

SCARCEST: Final = 1
LOWEST: Final = 2
UNUSED: Final = 3
"""Values of the kind `pick`, after `basic`."""
AMOUNTS: Final = 100
"""More than any amount in a line."""
SUBSETS: Final = 16
"""Of the basic resources."""


def _least(numbers: list[int]) -> list[int]:
    return [at for at, number in enumerate(numbers) if number == min(numbers)]


class Basics(Target):
    """A value is a basic resource, added to `BASICS` times whatever else the effect needs."""

    def label(self, state: WorldState, value: int) -> str:
        return names.RESOURCES[value % BASICS]


@final
class NamedResource(Basics):
    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        player = state.players[seat]
        if group in (SCARCEST, LOWEST):
            return _least((player.stock if group == SCARCEST else player.baselines)[:BASICS])
        project = memory.named(state, seat, memory.PROJECT) if group == UNUSED else NONE
        used = NONE if project == NONE else state.rules.tracks[project].resource
        return [each for each in range(BASICS) if each != used]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        memory.name(state, 0, memory.RESOURCE, value)
        if state.listener:
            events.RESOURCE_NAMED.emit(state, seat, {"resource": names.RESOURCES[value]})


@final
class Trailed(Target):
    def label(self, state: WorldState, value: int) -> str:
        return names.PROJECTS[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        return [p for p, step in enumerate(state.players[seat].steps) if step < state.furthest(p)]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        sequels.name_project(state, seat, value)


@final
class Different(Basics):
    """The group is `SUBSETS` times the raises left, and a bit for each baseline raised."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        room = gains.with_room(state, state.players[seat].baselines)
        return [group * BASICS + each for each in room if not group >> each & 1]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        resource = value % BASICS
        rest = value // BASICS - SUBSETS + (1 << resource)
        if rest >= SUBSETS:
            select(state, seat, self, rest, 1, source)
        gains.raise_baseline(state, seat, resource, 1, source)


@final
class Sold(Basics):
    """The group is `AMOUNTS` times the price, and the amount that comes back."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        funds = [payments.budget(state, seat, each, source) for each in range(BASICS)]
        return [group * BASICS + each for each in range(BASICS) if funds[each] >= group // AMOUNTS]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        group, resource = value // BASICS, value % BASICS
        select(state, seat, PROCEEDS, group % AMOUNTS * BASICS + resource, 1, source)
        payments.charge(state, seat, resource, group // AMOUNTS, source, NONE)


@final
class Proceeds(Basics):
    """The group is `BASICS` times the amount, and the resource that was paid."""

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        paid = group % BASICS
        return [group - paid + each for each in range(BASICS) if each != paid]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        gains.gain(state, seat, value % BASICS, value // BASICS, source)


@final
class FittingTokens(Target):
    """The group is a value of the kind `fit`."""

    def label(self, state: WorldState, value: int) -> str:
        return names.TAGS[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        tags = list(range(len(names.TAGS)))
        if group == 0:
            return _least([state.players[seat].tokens(tag) for tag in tags])
        return [t for t in tags if state.trashed and state.rules.designs[state.trashed[-1]].tags[t]]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        gains.take_tokens(state, seat, value, 1, source)


@final
class SpentTokens(Target):
    def label(self, state: WorldState, value: int) -> str:
        return names.TAGS[value]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.players[seat].spent[member]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        for _ in range(amount):
            gains.refresh(state, seat, value, source)


@final
class Ignored(Target):
    """A cube that waits in the tray goes back, with none in its place."""

    def label(self, state: WorldState, value: int) -> str:
        return names.CUBES[value]

    def held(self, state: WorldState, seat: int, member: int) -> int:
        return state.tray.count(member)

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        for _ in range(amount):
            state.tray = without(state.tray, value)
        bag.put_back(state, value, amount)


@final
class Watched(Target):
    """Any location stands for its site."""

    def label(self, state: WorldState, value: int) -> str:
        return state.rules.location_keys[value]

    def options(self, state: WorldState, seat: int, group: int, source: int) -> list[int]:
        return [location.number for location in state.open]

    def act(self, state: WorldState, seat: int, value: int, amount: int, source: int) -> None:
        marks.leave(state, marks.WATCHED, seat, value, 1, source)


TRAILED: Final[Trailed] = Trailed("name", 0)
DIFFERENT: Final[Different] = Different("raise", 0)
SOLD: Final[Sold] = Sold("sell", 0)
PROCEEDS: Final[Proceeds] = Proceeds("gain", 0)
NAME_RESOURCE: Final[deeds.Act] = deeds.Act(
    NamedResource("name-resource", 0), "name {pick}", "name {pick}", 0.0, N_("[name|names] {pick}")
)
NAME_RESOURCE.also = ("choose {pick}",)
FITTING_TOKEN: Final[deeds.Act] = deeds.Act(
    FittingTokens("new-token", 0),
    "token {fit}",
    "token-any {fit}",
    2.5,
    N_("[gain|gains] a token of {fit}"),
)
REFRESH_TAG: Final[deeds.Act] = deeds.Act(
    SpentTokens("refresh", len(names.TAGS)),
    "refresh {symbol} {n=1}",
    "{n} refresh token-{symbol}",
    0.8,
    N_("[reactivate|reactivates] {n:a|#} spent {symbol} {n:token|tokens}"),
)
IGNORE: Final[deeds.Act] = deeds.Act(
    Ignored("ignore", len(names.CUBES)),
    "ignore {colour} {n=1}",
    "ignore {n} cube-{colour}",
    0.5,
    N_("[return|returns] {n} drawn {colour} {n:cube|cubes} to the bag without effect"),
)
WATCH: Final[deeds.Act] = deeds.Act(
    Watched("watch", 0), "watch", "watch site", 0.0, N_("[choose|chooses] a site to watch")
)
WATCH.also = ("choose a site",)


@final
class IsWatched(words.Condition["WorldState"]):
    pattern = "watched"
    text = "this turn's placement is at the watched site"
    icons = "watched site"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        site, locations = sequels.last_site(state), state.rules.locations
        own = [m for m in state.marks if m[:2] == [marks.WATCHED, seat] and m[4] == source]
        return site in [locations[mark[2]].site for mark in own]


@final
class NameTrailed(deeds.Deed):
    pattern = "name trailing"
    text = "[name|names] a project on which a rival is further along"
    icons = "name trail"
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        memory.name(state, seat, memory.PROJECT, NONE)
        select(state, seat, TRAILED, 0, 1, source)


@final
class ForResource(deeds.Deed):
    """Does for the resource that `which` means what another verb does for a fixed one."""

    def __init__(self, pattern: str, icons: str, verb: verbs.Verb, text: str) -> None:
        super().__init__(pattern, text, icons)
        self.verb = verb
        self.rate = verb.worth([names.ENERGY, 1])

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        named = memory.named(state, 0, memory.RESOURCE)
        resource = memory.named(state, seat, memory.GAINED) if args[0] else named
        if resource != NONE:
            self.verb.perform(state, seat, [resource, args[1]], times, source)


GAIN_THAT: Final[ForResource] = ForResource(
    "gain {which} {n=1}", "{n} basic {which}", verbs.Gain(), N_("[gain|gains] {n} of {which}")
)
RAISE_THAT: Final[ForResource] = ForResource(
    "raise {which} {n=1}",
    "{n} raise-basic {which}",
    verbs.Raise(),
    N_("[raise|raises] the baseline of {which} by {n}"),
)


@final
class RaiseDifferent(deeds.Deed):
    pattern = "raise different {n=1}"
    text = "[raise|raises] {n:a|#} different basic {n:baseline|baselines} by 1"
    icons = "{n} different raise-basic"
    rate = 1.1

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        select(state, seat, DIFFERENT, args[0] * times * SUBSETS, 1, source)


@final
class Exchange(deeds.Deed):
    pattern = "exchange {n} {back:n}"
    text = "[exchange|exchanges] {n} of one basic resource for {back} of one other"
    icons = "{n} basic → {back} basic"
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        select(state, seat, SOLD, args[0] * AMOUNTS + args[1], 1, source)

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(SOLD.options(state, seat, args[0] * AMOUNTS, source)) > 0

    def worth(self, args: Args) -> float:
        return max(float(args[1] - args[0]), 0.0)


@final
class Slip(deeds.Deed):
    """The disc then ranks ahead of the other players' on its step."""

    pattern = "slip {aim}"
    text = "[slide|slides] [your|their] disc under the other players' on its step of {aim}"
    icons = "under step-any {aim}"
    scales = False
    rate = 1.5

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        project = deeds.aimed_at(state, seat, args[0])
        if project == NONE or seat not in state.orders[project]:
            return
        order, step = without(state.orders[project], seat), state.players[seat].steps[project]
        ahead = len([each for each in order if state.players[each].steps[project] > step])
        state.orders = replaced(state.orders, project, [*order[:ahead], seat, *order[ahead:]])
        if state.listener:
            events.SLIPPED.emit(state, seat, {"project": names.PROJECTS[project]})

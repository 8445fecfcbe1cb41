"""The words for what has added up: in a turn, in a round, on a location or by the game's end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects import words
from starhall.effects.outline import nodes
from starhall.effects.words import Args
from starhall.engine.lists import replaced
from starhall.games.save_a_world.rules import (
    counts,
    deeds,
    gains,
    measures,
    memory,
    names,
    scoring,
    sequels,
)
from starhall.games.save_a_world.rules.names import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def _arrival_debris(state: WorldState, seat: int, args: Args) -> int:
    """Asteroid cubes reach a meter in no other way, and stay in the tray if it is full."""
    places = [] if state.pivotal == NONE else [state.tray, *state.meters]
    return sum([cubes.count(names.ASTEROID) for cubes in places])


def _best_neighbour(state: WorldState, seat: int, args: Args) -> int:
    """Nothing until the Arrival has shown the hands."""
    rivals, best = [] if state.pivotal == NONE else state.rivals_of(seat), 0
    for rival in rivals[:1] + rivals[-1:]:
        for face in scoring.owned_species(state, rival):
            line = state.rules.designs[face].effect.effect
            if BEST_NEIGHBOUR.pattern not in [node.word.pattern for node in nodes(line)]:
                best = max(best, scoring.species_vp(state, seat, face, state.pivotal))
    return best


WORKED: Final[measures.Measure] = measures.Measure(
    "worked {track}",
    "turn work-{track}",
    lambda state, seat, args: memory.get(state, seat, memory.STEPS + args[0]),
    N_("{count:step|steps} of work on {track} this turn"),
)
WORKED_IN_ROUND: Final[measures.Measure] = measures.Measure(
    "round-worked {track}",
    "round work-{track}",
    lambda state, seat, args: memory.in_round(state, seat, memory.STEPS + args[0]),
    N_("{count:step|steps} of work on {track} this round"),
)
JUST_WORKED: Final[measures.Measure] = measures.Measure(
    "just-worked {track}",
    "last work-{track}",
    lambda state, seat, args: memory.get(state, seat, memory.LAST_STEPS + args[0]),
    N_("{count:step|steps} of the last work on {track}"),
)
DONE_IN_ROUND: Final[measures.Measure] = measures.Measure(
    "round-done {deed}",
    "round {deed}",
    lambda state, seat, args: memory.in_round(state, seat, sequels.deed_slot(args[0])),
    N_("{count:time|times} this round that [you have|they have] {deed}"),
    test=N_("you have {deed} {amount} {count:time|times} this round"),
)
POWER: Final[measures.Measure] = measures.Measure(
    "power",
    "spent tag-any",
    lambda state, seat, args: memory.get(state, seat, memory.POWER),
    N_("{count:tag|tags} spent on the last action"),
)
WORK_CARDS: Final[measures.Measure] = measures.Measure(
    "work-cards {deck}",
    "card-{deck} work-any",
    lambda state, seat, args: memory.get(state, seat, memory.WORK_CARDS + args[0]),
    N_("{deck} {count:card|cards} discarded for tags to power the last work"),
)
ARRIVAL_DEBRIS: Final[measures.Measure] = measures.Measure(
    "arrival-asteroids",
    "arrival cube-asteroid",
    _arrival_debris,
    N_("Asteroid {count:cube|cubes} drawn in the Arrival"),
)
BEST_NEIGHBOUR: Final[measures.Measure] = measures.Measure(
    "neighbour-species",
    "neighbour card-species",
    _best_neighbour,
    N_("VP that a neighbour's best Species of another sort would score as [yours|theirs]"),
    secret=True,
)


def _copies(state: WorldState, seat: int, source: int) -> list[int]:
    """The player's copies of the Species that is being scored, or itself if there are none."""
    designs, face = state.rules.designs, scoring.scored_face(state, source)
    original, owned = designs[face].original, scoring.owned_species(state, seat)
    return [each for each in owned if designs[each].original == original] or [face]


@final
class Copies(counts.Count):
    pattern = "copies"
    text = "{count:copy|copies} of this card [you own|they own]"
    bare_text = "{count:copy|copies} of this card"
    icons = "copies"
    secret = True

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return len(_copies(state, seat, source))


@final
class FirstCopy(words.Condition["WorldState"]):
    """So that a set scores once."""

    pattern = "first-copy"
    text = "this is your first copy of this card"
    icons = "once"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return _copies(state, seat, source)[0] == scoring.scored_face(state, source)


@final
class Arrived(words.Condition["WorldState"]):
    pattern = "arrived {globe}"
    text = "your last shuttle this turn went to {globe}"
    icons = "shuttle lander-{globe}"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return memory.named(state, seat, memory.WORLD) == args[0]


@final
class Discount(deeds.Deed):
    pattern = "discount {n=1}"
    text = "[pay|pays] {n} less for this effect's next card, upgrade or work"
    icons = "cost -{n}"
    rate = 0.9

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        amount = memory.discount(state, seat, source) + args[0] * times
        memory.put(state, seat, memory.DISCOUNT, amount)
        memory.name(state, seat, memory.DISCOUNTED, source)


@final
class RefundHalf(deeds.Deed):
    """A payment comes back only once."""

    pattern = "refund half {single} {purchase}"
    text = "[regain|regains] half the {single} paid for {purchase} this turn, rounded up"
    icons = "refund ½ {single} {purchase}"
    scales = False
    rate = 1.8

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        slot = memory.paid_slot(args[1], args[0])
        if paid := memory.get(state, seat, slot):
            memory.put(state, seat, slot, 0)
            gains.gain(state, seat, args[0], (paid + 1) // 2, source)


@final
class Collect(deeds.Deed):
    """For a location's own line."""

    pattern = "collect {single} {n=1}"
    text = "[take|takes] the {single} stored here, which grows by {n} at each Round Start"
    icons = "stored {single} +{n}/round"
    scales = False
    rate = 1.3

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if rounds := state.stores[source] if state.stores else 0:
            state.stores = replaced(state.stores, source, 0)
            gains.gain(state, seat, args[0], args[1] * rounds, source)

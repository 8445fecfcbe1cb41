"""Follows one game through its events, and boils them down to what the lab counts."""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from starhall.engine.events import TURN, Event
from starhall.engine.game import Game
from starhall.engine.listener import Listener
from starhall.engine.state import State
from starhall.engine.tracking import Tracked, mentions
from starhall.packs.schema import copy_ids


class Take(NamedTuple):
    """What became of a component that was on offer in one game."""

    section: str
    id: str
    times: int
    takers: tuple[int, ...]
    uses: int
    """How often its takers used it."""
    by_seat: tuple[int, ...] = ()
    """How often each seat took it."""


def tracked_in(game: Game) -> tuple[Tracked, ...]:
    """The sections that the game wants counted, if any."""
    found = game.setup.definition
    return tuple(found.hook("tracked")) if found.tracked else ()


def originals_in(game: Game, tracked: Tracked) -> dict[str, str]:
    """Each id in a section, those of further copies too, with the id that the pack gives it."""
    return {
        copy: key
        for key, card in getattr(game.setup.components, tracked.section).items()
        for copy in [key, *(copy_ids(key, card) if hasattr(card, "copies") else ())]
    }


class Watcher(Listener):
    """Keeps the events of one game, and the position and the leader after each turn."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.events: list[Event] = []
        self.leaders: list[int | None] = []
        self.positions: list[State] = []

    def hear(self, event: Event) -> None:
        """Keep it."""
        self.events.append(event)

    def boundary(self, state: State) -> None:
        """Note the one seat that is ahead on public points, or None."""
        self.positions.append(state.clone())
        scores = state.scores()
        best = max(scores)
        alone = not self.game.is_team and scores.count(best) == 1
        self.leaders.append(scores.index(best) if alone else None)

    def turn_order(self) -> tuple[int, ...]:
        """The seats in the order of their first turns. Many games draw for who starts."""
        opened = [event.seat for event in self.events if event.kind == TURN]
        seats = dict.fromkeys([*opened, *range(self.game.num_seats)])
        return tuple(seat for seat in seats if seat is not None)

    def lead_changes(self) -> int:
        """How often the lead passed to another seat. Drawing level does not take it."""
        ahead = [seat for seat in self.leaders if seat is not None]
        return sum(before != after for before, after in pairwise(ahead))

    def leaders_by_tenth(self) -> tuple[int | None, ...]:
        """Who was ahead after one tenth of the turns, and so on up to nine tenths."""
        return tuple(self.leaders[(len(self.leaders) - 1) * at // 10] for at in range(1, 10))

    def takes(self) -> tuple[Take, ...]:
        """One for each tracked component that was on offer."""
        return tuple(take for each in tracked_in(self.game) for take in self._takes(each))

    def _takes(self, tracked: Tracked) -> list[Take]:
        pack = self.game.setup.components
        section = getattr(pack, tracked.section)
        if tracked.offered is None:
            offered = set(section)
        elif callable(tracked.offered):
            offered = set(tracked.offered(pack, self.events))
        else:
            offered = {key for _, key in mentions(self.events, tracked.offered)}
        originals = originals_in(self.game, tracked)
        offered = {originals.get(key, key) for key in offered}
        taken, used = (self._by_seat(each, originals) for each in (tracked.taken, tracked.used))
        takes = []
        for key in section:
            seats = taken[key]
            if seats or key in offered:
                least = max(seats.values(), default=1) if tracked.repeated else 1
                takers = tuple(sorted(seat for seat, times in seats.items() if times >= least))
                uses = sum(used[key][seat] for seat in seats)
                each = tuple(seats[seat] for seat in range(self.game.num_seats))
                takes.append(Take(tracked.section, key, seats.total(), takers, uses, each))
        return takes

    def _by_seat(
        self, names: tuple[str, ...], originals: dict[str, str]
    ) -> defaultdict[str, Counter[int]]:
        counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
        for seat, key in mentions(self.events, names):
            if seat is not None:
                counts[originals.get(key, key)][seat] += 1
        return counts

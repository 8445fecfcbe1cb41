"""Which legal actions go for which component."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from starhall.engine.events import Event
from starhall.engine.game import Game
from starhall.engine.listener import Listener
from starhall.engine.state import State
from starhall.engine.tracking import Choice, Tracked, mentions
from starhall.lab.watching import originals_in, tracked_in

LONGEST_COMPLETION = 20
"""A tried action is followed through so many decisions that only complete it."""


class Key(NamedTuple):
    """A component."""

    section: str
    id: str


class Offer(NamedTuple):
    """The legal actions that go for one component."""

    verb: str
    choice: Choice
    actions: list[int]


class _Reading(NamedTuple):
    """How to tell what an action goes for: `named`, if its name says so."""

    tracked: Tracked
    choice: Choice
    named: str | None


class _Ear(Listener):
    """Keeps events."""

    def __init__(self) -> None:
        super().__init__()
        self.events: list[Event] = []

    def hear(self, event: Event) -> None:
        """Keep it."""
        self.events.append(event)


class Menu:
    """Reads one game's actions by its `Tracked` sections."""

    def __init__(self, game: Game) -> None:
        self.originals = {each.section: originals_in(game, each) for each in tracked_in(game)}
        self._words = [name.split() for name in game.actions.names]
        self._readings = [list(self._read(game, words)) for words in self._words]

    def offers(self, state: State) -> dict[Key, Offer]:
        """What the seat to act can go for now."""
        found: dict[Key, Offer] = {}
        for action in state.legal:
            tries: list[list[Event]] = []
            for tracked, choice, named in self._readings[action]:
                if named is None and choice.aim is not None:
                    named = choice.aim(state, self._words[action])
                elif named is None:
                    tries = tries or _tries(state, action)
                    named = self._taken_in_all(tries, tracked, state.current_seat)
                if original := self.originals[tracked.section].get(named or ""):
                    key = Key(tracked.section, original)
                    if key not in found:
                        found[key] = Offer(choice.verb or tracked.verb, choice, [])
                    found[key].actions.append(action)
        return found

    def _read(self, game: Game, words: list[str]) -> Iterator[_Reading]:
        for tracked in tracked_in(game):
            usual = (Choice(recurs=tracked.repeated),)
            for choice in usual if tracked.choices is None else tracked.choices:
                if choice.vital and game.is_team:
                    choice = replace(choice, recurs=True)
                for pattern in map(str.split, choice.actions):
                    pairs = list(zip(pattern, words, strict=False))
                    if len(pairs) < len(pattern) or any(a not in ("*", b) for a, b in pairs):
                        continue
                    named = dict(pairs).get("*")
                    if named is None or named in self.originals[tracked.section]:
                        yield _Reading(tracked, choice, named)

    def _taken_in_all(self, tries: list[list[Event]], tracked: Tracked, seat: int) -> str | None:
        taken = [
            {key for taker, key in mentions(events, tracked.taken) if taker == seat}
            for events in tries
        ]
        return min(set(self.originals[tracked.section]).intersection(*taken), default=None)


@lru_cache(maxsize=8)
def menu_for(game: Game) -> Menu:
    """A process reads a game's actions once."""
    return Menu(game)


def _tries(state: State, action: int) -> list[list[Event]]:
    """An action's events on a copy with other luck. If it must be completed, as by paying, that is
    done in the first way and in the last: what only one of them takes, it did not choose."""
    seat, tries = state.current_seat, []
    for way in (0, -1):
        world = state.resampled(seat, way)
        world.listener = ear = _Ear()
        world.pause_after = world.turns
        world.advance(action)
        tries.append(ear.events)
        if not _is_partial(world, seat):
            break
        for _ in range(LONGEST_COMPLETION):
            if _is_partial(world, seat):
                world.advance(world.legal[way])
    return tries


def _is_partial(state: State, seat: int) -> bool:
    decision = state.decision()
    return decision is not None and decision.seat == seat and decision.is_partial()

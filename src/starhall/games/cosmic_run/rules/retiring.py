"""Retiring aliens, singly or as sets on the honor board."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.ids import ids_of
from starhall.engine.lists import replaced
from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import events
from starhall.games.cosmic_run.rules.names import FROM_RETIRING, NONE, RACES, SINGLE

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def set_value(state: Run, number: int) -> int:
    """The VP for retiring a kind of set now, or NONE if its row is full."""
    return state.rules.sets[number].value(state.honor[number])


def race_counts(state: Run, held: list[int]) -> list[int]:
    """How many of these aliens belong to each race."""
    counts = [0] * len(RACES)
    for alien in held:
        counts[state.rules.aliens[alien].race] += 1
    return counts


def add_sets(state: Run, seat: int, legal: list[int]) -> None:
    """Add each kind of set that a seat holds and that the honor board still has a spot for."""
    player = state.players[seat]
    if player.alien_count() < 2:
        return
    alike = races = 0
    for count in race_counts(state, player.aliens()):
        alike = max(alike, count)
        races += min(count, 1)
    for number, kind in enumerate(state.rules.sets):
        fits = kind.size <= (alike if kind.same else races)
        if number != SINGLE and fits and set_value(state, number) != NONE:
            legal.append(state.rules.do.retire.of(number))


@final
class ChooseAliens(Decision["Run"]):
    """Choose the aliens of a set, one at a time. Only those that can complete it are offered."""

    def __init__(self, seat: int, kind: int, chosen: tuple[int, ...]) -> None:
        super().__init__(seat)
        self.kind = kind
        self.chosen = chosen

    def actions(self, state: Run) -> list[int]:
        rules = state.rules
        kind = rules.sets[self.kind]
        held = state.players[self.seat].aliens()
        counts = race_counts(state, held)
        taken = race_counts(state, list(self.chosen))
        legal: list[int] = []
        for alien in held:
            race = rules.aliens[alien].race
            is_enough = not kind.same or counts[race] >= kind.size
            if (
                is_enough
                and kind.admits(taken[race], len(self.chosen))
                and alien not in self.chosen
            ):
                legal.append(rules.do.choose.of(alien))
        return legal

    def apply(self, state: Run, action: int) -> None:
        kind = state.rules.sets[self.kind]
        chosen = tuple(sorted([*self.chosen, state.rules.do.choose.first(action)]))
        if len(chosen) < kind.size:
            state.push(ChooseAliens(self.seat, self.kind, chosen))
            return
        points = set_value(state, self.kind)
        if self.kind != SINGLE:
            state.honor = replaced(state.honor, self.kind, state.honor[self.kind] + 1)
        for alien in chosen:
            state.players[self.seat].remove_alien(alien)
        state.retired = sorted(state.retired + list(chosen))
        state.score(self.seat, points, FROM_RETIRING)
        if state.listener:
            aliens = ids_of(state.rules.alien_names, chosen)
            facts = events.Retirement(set=kind.name, aliens=aliens, points=points)
            events.RETIRED.emit(state, self.seat, facts, f"seat-{self.seat}", "honor")

    def waits(self, state: Run) -> bool:
        return True

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.kind)
        digest.add_all(list(self.chosen))


@final
class RetireLastSet(Decision["Run"]):
    """At the end of the game, retire one set or none."""

    def actions(self, state: Run) -> list[int]:
        legal = [state.rules.do.decline]
        add_sets(state, self.seat, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        if action != state.rules.do.decline:
            state.push(ChooseAliens(self.seat, state.rules.do.retire.first(action), ()))

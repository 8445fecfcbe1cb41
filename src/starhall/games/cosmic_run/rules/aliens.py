"""Recruiting aliens from the row."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.lists import replaced
from starhall.engine.steps import Decision, Step
from starhall.games.cosmic_run.rules import any_time, events
from starhall.games.cosmic_run.rules.names import FIRST_SLOT, NONE, ROW, SLOT_NAMES

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def refill_row(state: Run) -> None:
    """Deal an alien to each gap, while the deck lasts."""
    for slot in range(ROW):
        if state.row[slot] == NONE and not state.aliens.is_empty():
            state.row = replaced(state.row, slot, state.aliens.draw(state.chance))
            if state.listener:
                facts = events.OneAlien(alien=state.rules.alien_names[state.row[slot]])
                events.ALIEN_DEALT.emit(state, NONE, facts, "alien-deck", SLOT_NAMES[slot])


def paid_slots(state: Run) -> list[int]:
    """The slots whose aliens have all the dice that they ask for."""
    cards = state.rules.aliens
    return [
        slot
        for slot, alien in enumerate(state.row)
        if alien != NONE and state.turn.count_at(FIRST_SLOT + slot) == len(cards[alien].cost)
    ]


def _recruit(state: Run, slot: int) -> None:
    alien = state.row[slot]
    power = state.rules.powers[alien]
    state.row = replaced(state.row, slot, NONE)
    state.players[state.active].add_alien(alien, not power.acts_at_once())
    if state.listener:
        facts = events.OneAlien(alien=state.rules.alien_names[alien])
        events.RECRUITED.emit(state, state.active, facts, SLOT_NAMES[slot], f"seat-{state.active}")
    if power.acts_at_once():
        power.begin(state)


@final
class Recruit(Step["Run"]):
    """Take every alien that was paid for, asking only if they do not all fit; then refill."""

    def run(self, state: Run) -> None:
        paid = paid_slots(state)
        if len(paid) > state.alien_room(state.active):
            state.push(MakeRoom(state.active))
            return
        for slot in paid:
            _recruit(state, slot)
        refill_row(state)


@final
class MakeRoom(Decision["Run"]):
    """Retire or pass on aliens, choose who takes the room that is left, or let the rest go."""

    def actions(self, state: Run) -> list[int]:
        do = state.rules.do
        legal = [do.decline]
        if state.alien_room(self.seat) > 0:
            legal = [do.recruit.of(slot) for slot in paid_slots(state)]
        any_time.add_actions(state, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        do = state.rules.do
        if action == do.decline:
            if state.listener:
                for slot in paid_slots(state):
                    alien = state.rules.alien_names[state.row[slot]]
                    events.FORGONE.emit(state, self.seat, {"alien": alien})
            refill_row(state)
            return
        state.push(Recruit())
        if do.recruit.has(action):
            _recruit(state, do.recruit.first(action))
        else:
            any_time.apply(state, action)

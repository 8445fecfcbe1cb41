"""Step 1: forcefields, the Telescope and the meteor's strike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.engine.piles import Card
from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import (
    events,
    scoring,
    tools,
)
from starhall.games.cosmic_run.rules.parts import (
    FROM_FORCEFIELDS,
    HITS_TO_DESTROY,
    NONE,
    PLANETS,
    TELESCOPE,
)
from starhall.games.cosmic_run.rules.pieces import (
    Planet,
)

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


ALL_PLANETS: Final = PLANETS


@final
class BeforeMeteor(Decision["Run"]):
    """In solo and co-op: look ahead, raise VP, and flip with or without a forcefield."""

    def actions(self, state: Run) -> list[int]:
        rules, turn = state.rules, state.turn
        do = rules.do
        legal = [do.flip]
        vp = state.purse(self.seat).vp
        if vp >= rules.forcefield_one:
            legal.extend([do.shield.of(p.number) for p in state.planets if not p.scored])
        if vp >= rules.forcefield_all:
            legal.append(do.shield.of(ALL_PLANETS))
        if state.players[self.seat].tool == TELESCOPE and not turn.buried:
            if turn.peeked == NONE:
                legal.append(do.peek)
            elif not state.meteors.is_empty():
                legal.append(do.bury)
        tools.add_any_time_actions(state, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        do, turn = state.rules.do, state.turn
        if do.shield.has(action):
            _raise_forcefield(state, do.shield.first(action))
        if action == do.flip or do.shield.has(action):
            flip(state)
            return
        state.push(self)
        if action == do.peek:
            turn.peeked = state.meteors.draw(state.chance)
            events.peeked(state, turn.peeked)
        elif action == do.bury:
            state.meteors.bury(Card(turn.peeked))
            turn.peeked = NONE
            turn.buried = True
            events.buried(state)
        else:
            tools.apply_any_time_action(state, action)


def _raise_forcefield(state: Run, number: int) -> None:
    rules = state.rules
    price = rules.forcefield_all if number == ALL_PLANETS else rules.forcefield_one
    state.score(state.active, -price, FROM_FORCEFIELDS)
    state.turn.forcefield = number
    events.shielded(state, number, price)


def flip(state: Run) -> None:
    """Turn over the next meteor card, if there is one, and resolve it."""
    card = state.turn.peeked
    if card == NONE:
        if state.meteors.is_empty():
            return
        card = state.meteors.draw(state.chance)
    state.turn.peeked = NONE
    state.discards = [*state.discards, card]
    planet = target(state, card, state.turn.forcefield)
    if planet is not None:
        planet.hits += 1
    events.meteor(state, card, planet)
    state.beat()
    if planet is not None and planet.hits == HITS_TO_DESTROY:
        if state.rules.is_team:
            scoring.end(state, "planet-destroyed")
        else:
            scoring.score_planet(state, planet)


def target(state: Run, card: int, forcefield: int) -> Planet | None:
    """The first planet on the card that is neither scored nor shielded."""
    if forcefield != ALL_PLANETS:
        for number in state.rules.meteors[card]:
            planet = state.planets[number]
            if not planet.scored and number != forcefield:
                return planet
    return None

"""Step 1: forcefields and the meteor's strike."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.steps import Decision
from starhall.games.cosmic_run.rules import any_time, events, names, scoring
from starhall.games.cosmic_run.rules.planet import Planet

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


@final
class BeforeMeteor(Decision["Run"]):
    """In solo and co-op: look ahead, raise VP, and flip with or without a forcefield."""

    def actions(self, state: Run) -> list[int]:
        rules, do = state.rules, state.rules.do
        legal = [do.flip]
        vp = state.purse(self.seat).vp
        if vp >= rules.forcefield_one:
            legal.extend([do.shield.of(p.number) for p in state.planets if not p.scored])
        if vp >= rules.forcefield_all:
            legal.append(do.shield.of(names.ALL_PLANETS))
        state.tool(self.seat).add_first_actions(state, legal)
        any_time.add_actions(state, legal)
        return legal

    def apply(self, state: Run, action: int) -> None:
        do = state.rules.do
        if do.shield.has(action):
            _raise_forcefield(state, do.shield.first(action))
        if action == do.flip or do.shield.has(action):
            flip(state)
            return
        state.push(self)
        any_time.apply(state, action)


def _raise_forcefield(state: Run, number: int) -> None:
    rules = state.rules
    price = rules.forcefield_all if number == names.ALL_PLANETS else rules.forcefield_one
    state.score(state.active, -price, names.FROM_FORCEFIELDS)
    state.turn.forcefield = number
    if state.listener:
        planet = None if number == names.ALL_PLANETS else number + 1
        events.SHIELDED.emit(state, state.active, {"planet": planet, "price": price})


def flip(state: Run) -> None:
    """Turn over the next meteor card, if there is one, and resolve it."""
    card = state.turn.peeked
    if card == names.NONE:
        if state.meteors.is_empty():
            return
        card = state.meteors.draw(state.chance)
    state.turn.peeked = names.NONE
    state.discards = [*state.discards, card]
    planet = target(state, card, state.turn.forcefield)
    if planet is not None:
        planet.hits += 1
    if state.listener:
        struck, hits = (None, 0) if planet is None else (planet.number + 1, planet.hits)
        facts = events.Strike(planets=state.rules.printed(card), planet=struck, hits=hits)
        place = "" if planet is None else names.PLANET_NAMES[planet.number]
        events.METEOR.emit(state, state.active, facts, "meteors", place)
    state.beat()
    if planet is not None and planet.hits == names.HITS_TO_DESTROY:
        if state.rules.is_team:
            scoring.end(state, "planet-destroyed")
        else:
            scoring.score_planet(state, planet)


def target(state: Run, card: int, forcefield: int) -> Planet | None:
    """The first planet on the card that is neither scored nor shielded."""
    if forcefield != names.ALL_PLANETS:
        for number in state.rules.meteors[card]:
            planet = state.planets[number]
            if not planet.scored and number != forcefield:
                return planet
    return None

"""Scoring planets, and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.audience import EVERYONE
from starhall.engine.lists import NOTHING
from starhall.engine.steps import Step
from starhall.games.cosmic_run.rules import events, names, retiring
from starhall.games.cosmic_run.rules.planet import Planet

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.game import CosmicRun
    from starhall.games.cosmic_run.rules.state import Run


def planet_points(state: Run, planet: Planet) -> list[int]:
    """What a planet pays as its ships stand: one score a rival, or one for the team."""
    rules = state.rules
    if planet.number == names.RACE_PLANET:
        return _race_points(state, planet)
    points = [space_points(rules, planet.number, space, planet.hits) for space in planet.spaces]
    return [sum(points) // names.COOP_LANES] if rules.is_coop else points


def space_points(rules: CosmicRun, number: int, space: int, hits: int) -> int:
    """The VP of a space on the way to one of Planets 1 to 5. Hits may lower the planet's own."""
    track = rules.tracks[number]
    is_lowered = rules.hit_penalty and space == track.goal
    return track.values[max(space - hits, 0) if is_lowered else space]


def team_race_points(rules: CosmicRun, last: int, hits: int) -> int:
    """The VP of Planet 6 in solo and co-op, with the hindmost ship on the space `last`."""
    if rules.is_coop:
        return rules.race_coop - (rules.tracks[names.RACE_PLANET].goal - last)
    return rules.race_solo[min(hits, names.HITS_TO_DESTROY - 1)]


def _race_points(state: Run, planet: Planet) -> list[int]:
    rules = state.rules
    if rules.is_team:
        return [team_race_points(rules, min(planet.spaces), planet.hits)]
    ranking = planet.ranking()
    points = [0] * len(ranking)
    if len(ranking) == 2:
        lead = planet.spaces[ranking[0]] - planet.spaces[ranking[1]]
        points[ranking[0]] = rules.race_duel + lead
    else:
        for place, seat in enumerate(ranking):
            points[seat] = rules.race_places[place]
    return points


def bankrupts(rules: CosmicRun, number: int, held: int, due: int) -> bool:
    """Whether a team with `held` VP loses the game when a planet pays it `due`."""
    return rules.is_coop and number == names.RACE_PLANET and held + due < 0


def score_planet(state: Run, planet: Planet) -> None:
    """Pay out a discovered or destroyed planet. A team that cannot pay for Planet 6 loses."""
    points = planet_points(state, planet)
    is_lost = bankrupts(state.rules, planet.number, state.purse(0).vp, points[0])
    changes = [state.score(seat, due, names.FROM_PLANETS) for seat, due in enumerate(points)]
    planet.scored = True
    planet.tokens = NOTHING
    if state.listener:
        kind = events.DESTROYED if planet.hits == names.HITS_TO_DESTROY else events.DISCOVERED
        facts = events.Scoring(planet=planet.number + 1, points=points, changes=changes)
        kind.emit(state, state.active, facts)
    state.beat()
    if is_lost:
        end(state, "bankrupt")


def score_discoveries(state: Run, spare: int) -> None:
    """Score the planets that a ship has reached, from the lowest, but leave `spare` unscored."""
    for planet in state.planets:
        if planet.scored or not state.turn.is_used(planet.number):
            continue
        if planet.lead() == state.rules.tracks[planet.number].goal and state.open_planets() > spare:
            score_planet(state, planet)


def begin_finale(state: Run) -> None:
    """Each seat may retire one set, clockwise from the active one, before the final tally."""
    seats = state.rules.num_seats
    if state.listener:
        events.TURN.emit(state, names.NONE, {"number": None})
    state.push(Tally())
    state.plan([retiring.RetireLastSet((state.active + step) % seats) for step in range(seats)])


@final
class Tally(Step["Run"]):
    """Score secret tokens, and 1 VP for each alien and crystal."""

    def run(self, state: Run) -> None:
        rules = state.rules
        for seat, player in enumerate(state.players):
            values = [rules.token_values[token.face] for token in player.tokens]
            tokens, aliens = 0 if rules.is_team else sum(values), player.alien_count()
            state.reveal(player.tokens, EVERYONE)
            state.score(seat, tokens, names.FROM_TOKENS)
            state.score(seat, aliens, names.FROM_ALIENS)
            state.score(seat, player.crystals, names.FROM_CRYSTALS)
            if state.listener:
                facts = events.FinalPoints(tokens=tokens, aliens=aliens, crystals=player.crystals)
                events.TALLIED.emit(state, seat, facts)
        if rules.is_team:
            end(state, "all-discovered")
        else:
            end(state, "last-discovered" if state.turn.resolved else "last-destroyed")


def end(state: Run, ending: str) -> None:
    """The game is over."""
    state.finish(ending)
    if state.listener:
        events.ENDED.emit(state, names.NONE, {"ending": ending, "winners": state.winners()})

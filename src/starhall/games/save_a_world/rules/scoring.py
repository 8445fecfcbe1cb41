"""Final scoring: places on the three tracks, Species, and ties."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.games.save_a_world.rules import events, names, verbs
from starhall.games.save_a_world.rules.names import NONE, PROJECTS

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

FIRST_SCORED: Final = -2
OUTCOMES: Final = 4
"""A Species is scored with a source from there down, for its card and a pivotal project or none."""


def ranking(state: WorldState, project: int) -> list[int]:
    """The discs that have left the start, best first. `NONE` is a dummy, which wins its ties."""
    dummies = sorted(state.rules.tracks[project].dummies)
    ranked: list[int] = []
    for seat in state.orders[project]:
        while dummies and dummies[-1] >= state.players[seat].steps[project]:
            dummies.pop()
            ranked.append(NONE)
        ranked.append(seat)
    return ranked + [NONE] * len(dummies)


def place_vp(state: WorldState, place: int, is_pivotal: bool) -> int:
    """What a place, from 0, is worth."""
    prizes = state.rules.pivotal_vp if is_pivotal else state.rules.other_vp
    return prizes[place] if place < len(prizes) else 0


def project_vp(state: WorldState, seat: int, project: int, pivotal: int) -> int:
    """What a player scores on a track as the discs stand."""
    ranked = ranking(state, project)
    return place_vp(state, ranked.index(seat), project == pivotal) if seat in ranked else 0


def species_vp(state: WorldState, seat: int, face: int, pivotal: int) -> int:
    """What a Species scores for its owner as things stand."""
    line = state.rules.designs[face].effect
    source = FIRST_SCORED - (face * OUTCOMES + pivotal + 1)
    if line.ends:
        return state.end_points(seat, line, source)
    return state.total(seat, line, verbs.Score, source)


def scored_face(state: WorldState, source: int) -> int:
    """The Species that is being scored with a source."""
    if source > FIRST_SCORED:
        return source - state.rules.designs[0].source
    return (FIRST_SCORED - source) // OUTCOMES


def supposed_pivotal(source: int) -> int:
    """The project that scoring with a source takes to be pivotal."""
    return source if source > FIRST_SCORED else (FIRST_SCORED - source) % OUTCOMES - 1


def end_sources(state: WorldState, seat: int) -> list[int]:
    """The player's Techs, Actions and Boosts that have an `at the end` clause."""
    rules, player = state.rules, state.players[seat]
    cards = [rules.designs[face] for face in sorted(player.cards())]
    sources = [rules.upgrades[tech].source for tech in player.techs]
    sources.extend([card.source for card in cards if card.kind != names.SPECIES])
    return [source for source in sources if rules.lines[source].ends]


def end_vp(state: WorldState, seat: int, pivotal: int) -> int:
    """What those clauses score as things stand."""
    lines = [state.rules.lines[source] for source in end_sources(state, seat)]
    return sum([state.end_points(seat, line, pivotal) for line in lines])


def owned_species(state: WorldState, seat: int) -> list[int]:
    """A player's Species, in the hand or discarded."""
    cards = sorted(state.players[seat].cards())
    return [face for face in cards if state.rules.designs[face].kind == names.SPECIES]


def breakdown(state: WorldState, seat: int) -> dict[str, int]:
    """Where a score came from. Tracks and Species count once the game is over."""
    player = state.players[seat]
    parts = {"leader_bonuses": player.leader_vp, "effects": player.effect_vp}
    for project, name in enumerate(PROJECTS):
        parts[name] = project_vp(state, seat, project, state.pivotal) if state.is_over else 0
    shown = owned_species(state, seat) if state.is_over else []
    parts["species"] = sum([species_vp(state, seat, face, state.pivotal) for face in shown])
    if state.rules.scores_at_end:
        parts["end_scoring"] = end_vp(state, seat, state.pivotal) if state.is_over else 0
    return parts


def score(state: WorldState, seat: int) -> int:
    """A player's public score."""
    return sum(breakdown(state, seat).values()) if state.is_over else state.players[seat].vp()


def victors(state: WorldState) -> list[int]:
    """Who is ahead at the end. Unlike a winner, that may be SiMu."""
    ranks = [(score(state, player.seat), state.tiebreak(player.seat)) for player in state.players]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def announce(state: WorldState) -> None:
    """Tell the final scoring, the pivotal project first."""
    others = [project for project in range(len(PROJECTS)) if project != state.pivotal]
    for project in [state.pivotal, *others]:
        for place, seat in enumerate(ranking(state, project)):
            points = place_vp(state, place, project == state.pivotal)
            if points:
                facts: events.Placing = {
                    "project": PROJECTS[project],
                    "place": place + 1,
                    "vp": points,
                    "pivotal": project == state.pivotal,
                    "dummy": seat == NONE,
                }
                target = "" if seat == NONE else state.mat(seat)
                events.PLACING.emit(state, seat, facts, f"track-{PROJECTS[project]}", target)
    for seat in range(state.rules.num_seats):
        for face in owned_species(state, seat):
            points = species_vp(state, seat, face, state.pivotal)
            card: events.Species = {**state.rules.designs[face].shown(), "vp": points}
            events.SPECIES.emit(state, seat, card, f"hand-{seat}", f"mat-{seat}")
        for source in end_sources(state, seat):
            points = state.end_points(seat, state.rules.lines[source], state.pivotal)
            scored = events.Scored(vp=points, cause=list(state.rules.sources[source]))
            events.END_SCORED.emit(state, seat, scored, "", f"mat-{seat}")

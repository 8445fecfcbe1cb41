"""The invariants of a position: components conserved, and limits kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.outline import nodes
from starhall.effects.script import UNDECLARED
from starhall.engine.audit import broken
from starhall.games.save_a_world.rules import marks, names, triggers
from starhall.games.save_a_world.rules.names import ASTEROID, NONE
from starhall.games.save_a_world.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def faults(state: WorldState) -> list[str]:
    """Each broken invariant."""
    rules = state.rules
    checks = {
        "the asteroid is off its path": 0 <= state.asteroid <= rules.impact,
        "the round is before the first": state.round >= 1,
        "no player has the Start Badge": 0 <= state.badge < len(state.players),
        "no player is next": 0 <= state.upcoming < len(state.players),
        "a card is lost or doubled": state.turns == 0 or _cards_are_whole(state),
        "a row of the display has the wrong size": all(
            len(row) == rules.display_size for row in state.displays
        ),
        "a meter has the wrong size": [len(meter) for meter in state.meters] == rules.meter_sizes,
        "a Facility is lost or doubled": _facilities_are_whole(state),
        "one of SiMu's cards is lost or doubled": _simu_is_whole(state),
        "the bag holds fewer than no cubes": min(state.bag) >= 0,
        "the Asteroid cubes do not match the path": _debris_fits(state),
        "two landers share a place": _landers_are_apart(state),
        "a mark is on nothing": marks.are_sound(state),
    }
    found = broken(checks)
    for project in range(len(names.PROJECTS)):
        found.extend(_track_faults(state, project))
    for player in state.players:
        found.extend(_mat_faults(state, player))
    return found


def _cards_are_whole(state: WorldState) -> bool:
    rules = state.rules
    cards = state.trashed.copy()
    for deck in state.decks[: names.FIRST_STACK]:
        cards.extend(deck.faces())
    for row in state.displays + state.dropped:
        cards.extend([face for face in row if face != NONE])
    for player in state.players:
        cards.extend(player.cards())
    box = list(range(len(rules.designs))) + [rules.starter_boost] * (rules.num_seats - 1)
    return sorted(cards) == sorted(box)


def _facilities_are_whole(state: WorldState) -> bool:
    tiles = state.facilities.copy()
    for deck in state.decks[names.FIRST_STACK : names.SIMU_DECK]:
        tiles.extend(deck.faces())
    return sorted(tiles) == list(range(len(state.rules.facility_keys)))


def _simu_is_whole(state: WorldState) -> bool:
    if not state.rules.is_solo:
        return not state.simu_played
    cards = state.decks[names.SIMU_DECK].faces() + state.simu_played
    return sorted(cards) == list(range(len(state.rules.simu_cards)))


def _cubes(state: WorldState, cube: int) -> int:
    metered = sum([meter.count(cube) for meter in state.meters])
    return state.bag[cube] + state.tray.count(cube) + state.aside[cube] + metered


def _debris_fits(state: WorldState) -> bool:
    """Extras can add and remove cubes, so that only the supply's bound holds."""
    rules, cubes = state.rules, _cubes(state, ASTEROID)
    if rules.has_extras:
        return cubes <= rules.asteroid_cubes
    batches = 1 + int(rules.debris_by(float(max(state.asteroid, 0))))
    return cubes == min(batches * len(state.players), rules.asteroid_cubes)


def _landers_are_apart(state: WorldState) -> bool:
    """Only an Unlimited location, or a Tech that shares, lets a second lander in."""
    blocking: list[int] = []
    for player in state.players:
        if not _may_share(state, player):
            blocking.extend(player.placed)
    for number in blocking:
        if state.rules.locations[number].border != names.UNLIMITED and blocking.count(number) > 1:
            return False
    return True


def _may_share(state: WorldState, player: Player) -> bool:
    """A lander can outstay the lingering rule that let it in."""
    rules = state.rules
    sources = [rules.upgrades[tech].source for tech in player.techs] + rules.lingering
    return any(rules.modifies[source] >> triggers.SHARING.code & 1 for source in sources)


def _track_faults(state: WorldState, project: int) -> list[str]:
    track, order, name = state.rules.tracks[project], state.orders[project], names.PROJECTS[project]
    steps = [player.steps[project] for player in state.players]
    ranked = [steps[seat] for seat in order]
    moved = [seat for seat, step in enumerate(steps) if step]
    # A disc advances before its cubes are added, so the count holds only between turns.
    # A disc that is moved by hand adds none.
    owed = 0 if state.pending or state.rules.script.hand_done != UNDECLARED else sum(steps)
    checks = {
        f"a disc is off the {name} track": 0 <= min(steps) <= max(steps) <= track.length,
        f"the {name} discs are out of order": sorted(order) == moved
        and ranked == sorted(ranked, reverse=True),
        f"{name} cubes are missing": _cubes(state, project) >= owed,
        f"the {name} project has no reward": 0 <= state.tiles[project] < len(track.rewards),
    }
    return broken(checks)


def _most_extra_slots(state: WorldState, player: Player) -> int:
    """A Tech's slots may hang on a test, and their tokens stay when it stops being true."""
    lines = [state.rules.upgrades[tech].effect.effect for tech in player.techs]
    return sum([n.args[1] for line in lines for n in nodes(line) if n.word is triggers.MORE_SLOTS])


def _mat_faults(state: WorldState, player: Player) -> list[str]:
    rules = state.rules
    markers = player.stock + player.baselines
    tokens = [player.tokens(tag) for tag in range(len(names.TAGS))]
    landers = sum(player.ready) + len(player.placed)
    checks = {
        "a marker is off its track": 0 <= min(markers) <= max(markers) <= rules.most_resources,
        "the tokens do not fit": min(player.active + player.spent) >= 0
        and max(tokens) <= rules.token_slots + _most_extra_slots(state, player),
        "a lander is lost or doubled": min(player.ready) >= 0
        and (state.is_simu(player.seat) or landers == sum(rules.landers)),
        "a lander is in a Facility that is not open": all(
            rules.locations[number] in state.open for number in player.placed
        ),
        "a Tech is owned twice": len(set(player.techs)) == len(player.techs),
        "the score is below zero": min(player.leader_vp, player.vp()) >= 0,
    }
    return broken(checks, f"player {player.seat}: ")

"""Everything that can happen, as events. SiMu's have no seat, and the fact `simu`.

The places are `ready-WORLD`, `location-ID`, `site-ID`, `track-PROJECT`, `reward-PROJECT`,
`meter-PROJECT`, `bag`, `tray` (cubes just drawn), `path`, `threat`, `supply`, `deck-KIND`,
`display-KIND`, `simu`, and for each seat `mat-N`, `lab-N`, `hand-N` and `discards-N`.
The fact `cause` is the kind and id of the location, card, upgrade or reward that had the effect.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.audience import only
from starhall.engine.events import TURN, Event, Facts
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    CUBES,
    PROJECTS,
    RESOURCES,
    TAGS,
    WORLDS,
)
from starhall.games.save_a_world.rules.parts import Location

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def _tell(state: WorldState, kind: str, seat: int, facts: Facts, origin: str, target: str) -> None:
    assert state.listener is not None
    if state.is_simu(seat):
        state.listener.hear(Event(kind, None, facts | {"simu": True}, origin, target))
    else:
        state.listener.hear(Event(kind, None if seat < 0 else seat, facts, origin, target))


def _caused(state: WorldState, kind: str, seat: int, facts: Facts, source: int, to: str) -> None:
    """An effect's result, which travels from whatever had the effect."""
    origin = "supply"
    if source >= 0:
        cause, key = state.rules.sources[source]
        facts["cause"] = [cause, key]
        if cause == "reward":
            origin = f"reward-{state.rules.pack.rewards[key].project}"
        else:
            places = {"card": f"discards-{seat}", "upgrade": f"lab-{seat}", "simu": "simu"}
            origin = places.get(cause, f"location-{key}")
    _tell(state, kind, seat, facts, origin, to)


def _mat(state: WorldState, seat: int) -> str:
    return "simu" if state.is_simu(seat) else f"mat-{seat}"


def _card(state: WorldState, face: int) -> Facts:
    design = state.rules.designs[face]
    return {"card": design.key, "kind": CARD_KINDS[design.kind]}


def opened(state: WorldState, seat: int) -> None:
    """A turn or a phase begins. `phase` says which."""
    if state.listener is not None:
        _tell(state, TURN, seat, {"phase": names.PHASES[state.phase], "round": state.round}, "", "")


def dealt(state: WorldState, seat: int) -> None:
    """A starting hand, with two Species to choose from."""
    if state.listener is not None:
        cards = [state.rules.designs[card.face].key for card in state.players[seat].hand]
        secret: Facts = {"cards": cards}
        event = Event("dealt", seat, {}, "deck-species", f"hand-{seat}", secret, only(seat))
        state.listener.hear(event)


def kept(state: WorldState, seat: int, face: int, returned: int) -> None:
    """One Species is kept, and the other goes under the deck."""
    if state.listener is not None:
        designs = state.rules.designs
        secret: Facts = {"card": designs[face].key, "returned": designs[returned].key}
        event = Event("kept", seat, {}, f"hand-{seat}", "deck-species", secret, only(seat))
        state.listener.hear(event)


def first_player(state: WorldState) -> None:
    """The Start Badge is handed out."""
    if state.listener is not None:
        _tell(state, "first-player", state.badge, {}, "supply", f"mat-{state.badge}")


def passed(state: WorldState, seat: int) -> None:
    """A player is done for the round."""
    if state.listener is not None:
        _tell(state, "passed", seat, {}, "", "")


def placed(state: WorldState, seat: int, location: Location) -> None:
    """A lander enters a location."""
    if state.listener is not None:
        origin = "simu" if state.is_simu(seat) else f"ready-{WORLDS[location.world]}"
        _tell(state, "placed", seat, {"location": location.key}, origin, f"location-{location.key}")


def returned(state: WorldState, seat: int, location: Location, world: int, why: str) -> None:
    """A lander goes to a ready zone. `why` is `round`, `recall` or `accelerated`."""
    if state.listener is not None:
        facts: Facts = {"location": location.key, "world": WORLDS[world], "why": why}
        target = "simu" if state.is_simu(seat) else f"ready-{WORLDS[world]}"
        _tell(state, "returned", seat, facts, f"location-{location.key}", target)


def shuttled(state: WorldState, seat: int, world: int) -> None:
    """A ready lander moves to this world."""
    if state.listener is not None:
        origin, target = f"ready-{WORLDS[1 - world]}", f"ready-{WORLDS[world]}"
        _tell(state, "shuttled", seat, {"world": WORLDS[world]}, origin, target)


def played(state: WorldState, seat: int, face: int) -> None:
    """An Action or a Boost is played for its effect."""
    if state.listener is not None:
        _tell(state, "played", seat, _card(state, face), f"hand-{seat}", f"discards-{seat}")


def discarded(state: WorldState, seat: int, face: int, tags: int) -> None:
    """A card is discarded for so many tags."""
    if state.listener is not None:
        facts = _card(state, face) | {"tags": tags}
        _tell(state, "discarded", seat, facts, f"hand-{seat}", f"discards-{seat}")


def flipped(state: WorldState, seat: int, tag: int) -> None:
    """A token is spent."""
    if state.listener is not None:
        _tell(state, "flipped", seat, {"tag": TAGS[tag]}, "", "")


def paid(state: WorldState, seat: int, resource: int, amount: int) -> None:
    """Resources are spent."""
    if state.listener is not None:
        facts: Facts = {"resource": RESOURCES[resource], "amount": amount}
        _tell(state, "paid", seat, facts, f"mat-{seat}", "supply")


def gained(state: WorldState, seat: int, resource: int, got: int, lost: int, source: int) -> None:
    """A marker rises. `wasted` is what the track had no room for."""
    if state.listener is not None:
        facts: Facts = {"resource": RESOURCES[resource], "amount": got, "wasted": lost}
        _caused(state, "gained", seat, facts, source, f"mat-{seat}")


def raised(state: WorldState, seat: int, resource: int, got: int, lost: int, source: int) -> None:
    """A baseline rises, to `baseline`."""
    if state.listener is not None:
        facts: Facts = {"resource": RESOURCES[resource], "amount": got, "wasted": lost}
        facts["baseline"] = state.players[seat].baselines[resource]
        _caused(state, "raised", seat, facts, source, f"mat-{seat}")


def token(state: WorldState, seat: int, tag: int, got: int, lost: int, source: int) -> None:
    """Tag tokens are gained."""
    if state.listener is not None:
        facts: Facts = {"tag": TAGS[tag], "amount": got, "wasted": lost}
        _caused(state, "token", seat, facts, source, f"mat-{seat}")


def refreshed(state: WorldState, seat: int, tag: int, source: int) -> None:
    """An effect turns a spent token back."""
    if state.listener is not None:
        _caused(state, "refreshed", seat, {"tag": TAGS[tag]}, source, f"mat-{seat}")


def scored(state: WorldState, seat: int, points: int, source: int) -> None:
    """VP from an effect."""
    if state.listener is not None:
        _caused(state, "scored", seat, {"vp": points}, source, _mat(state, seat))


def badge(state: WorldState, seat: int, holder: int) -> None:
    """The Start Badge is claimed, or `kept`."""
    if state.listener is not None:
        _tell(
            state, "badge", seat, {"kept": seat == holder}, _mat(state, holder), _mat(state, seat)
        )


def worked(state: WorldState, seat: int, project: int, steps: int) -> None:
    """A disc advances so many `steps`, to `step`."""
    if state.listener is not None:
        step = state.players[seat].steps[project]
        facts: Facts = {"project": PROJECTS[project], "steps": steps, "step": step}
        _tell(state, "worked", seat, facts, "", f"track-{PROJECTS[project]}")


def bagged(state: WorldState, seat: int, cube: int, count: int, origin: str) -> None:
    """Cubes go into the bag from the `supply`, or back from the `tray`."""
    if state.listener is not None:
        kind = "rebagged" if origin == "tray" else "bagged"
        _tell(state, kind, seat, {"cube": CUBES[cube], "count": count}, origin, "bag")


def rewarded(state: WorldState, seat: int, project: int, reward: str) -> None:
    """The top Reward tile pays out. Its effects follow."""
    if state.listener is not None:
        _tell(state, "rewarded", seat, {"project": PROJECTS[project], "reward": reward}, "", "")


def leader_bonus(state: WorldState, seat: int, project: int, step: int, points: int) -> None:
    """The first player reaches a Leader bonus."""
    if state.listener is not None:
        facts: Facts = {"project": PROJECTS[project], "step": step, "vp": points}
        _tell(state, "leader-bonus", seat, facts, f"track-{PROJECTS[project]}", _mat(state, seat))


def tile_removed(state: WorldState, seat: int, project: int, gone: str, shown: str) -> None:
    """A Reward tile leaves the game, and shows the `next`."""
    if state.listener is not None:
        facts: Facts = {"project": PROJECTS[project], "reward": gone, "next": shown}
        _tell(state, "tile-removed", seat, facts, f"reward-{PROJECTS[project]}", "supply")


def upgraded(state: WorldState, seat: int, number: int, free: bool) -> None:
    """An upgrade is researched, or gained `free`."""
    if state.listener is not None:
        upgrade = state.rules.upgrades[number]
        facts: Facts = {"upgrade": upgrade.key, "level": names.LEVELS[upgrade.level], "free": free}
        _tell(state, "upgraded", seat, facts, "supply", f"lab-{seat}")


def bought(state: WorldState, seat: int, face: int, price: int) -> None:
    """A card is taken from the display."""
    if state.listener is not None:
        facts = _card(state, face) | {"price": price}
        _tell(state, "bought", seat, facts, f"display-{facts['kind']}", f"hand-{seat}")


def trashed(state: WorldState, seat: int, face: int, pile: str) -> None:
    """A card leaves the game, from the `hand` or the `discards`."""
    if state.listener is not None:
        _tell(state, "trashed", seat, _card(state, face), f"{pile}-{seat}", "supply")


def revealed(state: WorldState, face: int) -> None:
    """A card is turned up into the display."""
    if state.listener is not None:
        facts = _card(state, face)
        kind = facts["kind"]
        _tell(state, "revealed", names.NONE, facts, f"deck-{kind}", f"display-{kind}")


def dropped(state: WorldState, face: int) -> None:
    """The rightmost card of a row is discarded."""
    if state.listener is not None:
        facts = _card(state, face)
        _tell(state, "dropped", names.NONE, facts, f"display-{facts['kind']}", "supply")


def reshuffled(state: WorldState, deck: int) -> None:
    """An empty deck is made anew from its discards."""
    if state.listener is not None:
        _tell(state, "reshuffled", names.NONE, {"deck": names.DECKS[deck]}, "", "")


def asteroid(state: WorldState) -> None:
    """The asteroid moves one `space`, and has so many `left` to its impact point."""
    if state.listener is not None:
        facts: Facts = {"space": state.asteroid, "left": state.rules.impact - state.asteroid}
        _tell(state, "asteroid", names.NONE, facts, "", "path")


def facility(state: WorldState, tile: int) -> None:
    """A Facility opens on the Moon."""
    if state.listener is not None:
        key = state.rules.facility_keys[tile]
        _tell(state, "facility", names.NONE, {"facility": key}, "supply", f"site-{key}")


def drew(state: WorldState, cubes: list[int]) -> None:
    """The Progress phase's cubes come out of the bag together."""
    if state.listener is not None:
        facts: Facts = {"cubes": [CUBES[cube] for cube in cubes]}
        facts["threat"] = state.rules.threat(state.round)
        _tell(state, "drew", names.NONE, facts, "bag", "tray")


def metered(state: WorldState, cube: int, project: int, spot: int) -> None:
    """A drawn cube goes to a `spot` of its meter, from 1; 0 if the meter is full."""
    if state.listener is not None:
        facts: Facts = {"cube": CUBES[cube], "project": PROJECTS[project], "spot": spot + 1}
        facts["needs"] = state.holes(project)
        _tell(state, "metered", names.NONE, facts, "tray", f"meter-{PROJECTS[project]}")


def round_start(state: WorldState) -> None:
    """A round begins. It heads the log's group for landers returning and income."""
    if state.listener is not None:
        facts: Facts = {"phase": "round-start", "round": state.round}
        facts["threat"] = state.rules.threat(state.round)
        _tell(state, TURN, names.NONE, facts, "", "threat")


def recovered(state: WorldState, seat: int, cards: int, tokens: int, income: list[int]) -> None:
    """At Round Start, cards and tokens come back and markers rise to their baselines."""
    if state.listener is not None:
        lifted = {RESOURCES[each]: amount for each, amount in enumerate(income) if amount}
        facts: Facts = {"cards": cards, "tokens": tokens, "income": lifted}
        _tell(state, "recovered", seat, facts, f"discards-{seat}" if cards else "", f"hand-{seat}")


def simu_card(state: WorldState, key: str, blocks: bool) -> None:
    """SiMu turns up a card, and `blocks` its site if that is free."""
    if state.listener is not None:
        _tell(state, "simu-card", names.SIMU, {"card": key, "blocks": blocks}, "", "simu")


def attempt(state: WorldState, project: int) -> None:
    """The Laser fires or the Shield rises. Its meter `needs` so many cubes."""
    if state.listener is not None:
        facts: Facts = {"project": PROJECTS[project], "needs": state.holes(project)}
        _tell(state, "attempt", names.NONE, facts, "", f"meter-{PROJECTS[project]}")


def arrival_cube(state: WorldState, cube: int, project: int, spot: int, number: int) -> None:
    """One cube of an attempt. It fills a `spot` of the meter, from 1; with 0, the tray."""
    if state.listener is not None:
        facts: Facts = {"cube": CUBES[cube], "project": PROJECTS[project], "spot": spot + 1}
        facts |= {"number": number, "needs": state.holes(project)}
        target = "tray" if spot == names.NONE else f"meter-{PROJECTS[project]}"
        _tell(state, "arrival-cube", names.NONE, facts, "bag", target)


def fell_short(state: WorldState, project: int) -> None:
    """An attempt fails, by the cubes that it still `needs`."""
    if state.listener is not None:
        facts: Facts = {"project": PROJECTS[project], "needs": state.holes(project)}
        _tell(state, "fell-short", names.NONE, facts, "", "")


def fracture(state: WorldState, cube: int, spot: int, hole: int) -> None:
    """A cube slides from a `spot` of the Laser meter `to` one of the Shield meter, from 1."""
    if state.listener is not None:
        facts: Facts = {"cube": CUBES[cube], "spot": spot + 1, "to": hole + 1}
        _tell(state, "fracture", names.NONE, facts, "meter-laser", "meter-shield")


def pivotal(state: WorldState) -> None:
    """The pivotal project is known."""
    if state.listener is not None:
        project = PROJECTS[state.pivotal]
        _tell(state, "pivotal", names.NONE, {"project": project}, "", f"track-{project}")


def placing(state: WorldState, seat: int, project: int, place: int, points: int) -> None:
    """A `place` on a track, from 1, scores at the end. A `dummy` has no seat."""
    if state.listener is not None:
        facts: Facts = {"project": PROJECTS[project], "place": place + 1, "vp": points}
        facts |= {"pivotal": project == state.pivotal, "dummy": seat == names.NONE}
        target = "" if seat == names.NONE else _mat(state, seat)
        _tell(state, "placing", seat, facts, f"track-{PROJECTS[project]}", target)


def species(state: WorldState, seat: int, face: int, points: int) -> None:
    """A Species is shown and scored."""
    if state.listener is not None:
        facts = _card(state, face) | {"vp": points}
        _tell(state, "species", seat, facts, f"hand-{seat}", f"mat-{seat}")

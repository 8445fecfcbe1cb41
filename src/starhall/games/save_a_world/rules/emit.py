"""Makes each event, when someone listens. `events` has their facts."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from starhall.engine.audience import only
from starhall.engine.events import Event
from starhall.games.save_a_world.rules import events, names
from starhall.games.save_a_world.rules.names import CUBES, NONE, PROJECTS, RESOURCES, TAGS, WORLDS
from starhall.games.save_a_world.rules.parts import Location

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def _tell(state: WorldState, event: Event) -> None:
    """Neither SiMu nor `NONE` is a seat."""
    assert state.listener is not None
    if event.seat == NONE:
        event = replace(event, seat=None)
    elif event.seat is not None and state.is_simu(event.seat):
        mark: events.Deed = {"simu": True}
        event = replace(event, seat=None, facts={**event.facts, **mark})
    state.listener.hear(event)


def _add_cause(state: WorldState, seat: int, source: int, facts: events.Caused) -> str:
    """Note what had an effect, and return its place, from which the result travels."""
    if source < 0:
        return "supply"
    cause, key = state.rules.sources[source]
    facts["cause"] = [cause, key]
    if cause == "reward":
        return f"reward-{state.rules.pack.rewards[key].project}"
    places = {"card": f"discards-{seat}", "upgrade": f"lab-{seat}", "simu": "simu"}
    return places.get(cause, f"location-{key}")


def _mat(state: WorldState, seat: int) -> str:
    return "simu" if state.is_simu(seat) else f"mat-{seat}"


def _card(state: WorldState, face: int) -> events.Card:
    design = state.rules.designs[face]
    return {"card": design.key, "kind": names.CARD_KINDS[design.kind]}


def opened(state: WorldState, seat: int) -> None:
    """A turn or a phase begins. `phase` says which."""
    if state.listener is not None:
        facts: events.Turn = {"phase": names.PHASES[state.phase], "round": state.round}
        _tell(state, events.TURN.event(seat, facts))


def dealt(state: WorldState, seat: int) -> None:
    """A starting hand, with two Species to choose from."""
    if state.listener is not None:
        cards = [state.rules.designs[card.face].key for card in state.players[seat].hand]
        hand = f"hand-{seat}"
        _tell(
            state,
            events.DEALT.event(seat, {"cards": cards}, "deck-species", hand, audience=only(seat)),
        )


def kept(state: WorldState, seat: int, face: int, returned: int) -> None:
    """One Species is kept, and the other goes under the deck."""
    if state.listener is not None:
        designs = state.rules.designs
        facts: events.Kept = {"card": designs[face].key, "returned": designs[returned].key}
        hand = f"hand-{seat}"
        _tell(state, events.KEPT.event(seat, facts, hand, "deck-species", audience=only(seat)))


def first_player(state: WorldState) -> None:
    """The Start Badge is handed out."""
    if state.listener is not None:
        _tell(state, events.FIRST_PLAYER.event(state.badge, {}, "supply", f"mat-{state.badge}"))


def passed(state: WorldState, seat: int) -> None:
    """A player is done for the round."""
    if state.listener is not None:
        _tell(state, events.PASSED.event(seat, {}))


def placed(state: WorldState, seat: int, location: Location) -> None:
    """A lander enters a location."""
    if state.listener is not None:
        origin = "simu" if state.is_simu(seat) else f"ready-{WORLDS[location.world]}"
        target = f"location-{location.key}"
        _tell(state, events.PLACED.event(seat, {"location": location.key}, origin, target))


def returned(state: WorldState, seat: int, location: Location, world: int, why: events.Why) -> None:
    """A lander goes to a ready zone."""
    if state.listener is not None:
        facts: events.Returned = {"location": location.key, "world": WORLDS[world], "why": why}
        target = "simu" if state.is_simu(seat) else f"ready-{WORLDS[world]}"
        _tell(state, events.RETURNED.event(seat, facts, f"location-{location.key}", target))


def shuttled(state: WorldState, seat: int, world: int) -> None:
    """A ready lander moves to this world."""
    if state.listener is not None:
        origin, target = f"ready-{WORLDS[1 - world]}", f"ready-{WORLDS[world]}"
        _tell(state, events.SHUTTLED.event(seat, {"world": WORLDS[world]}, origin, target))


def played(state: WorldState, seat: int, face: int) -> None:
    """An Action or a Boost is played for its effect."""
    if state.listener is not None:
        target = f"discards-{seat}"
        _tell(state, events.PLAYED.event(seat, _card(state, face), f"hand-{seat}", target))


def discarded(state: WorldState, seat: int, face: int, tags: int) -> None:
    """A card is discarded for so many tags."""
    if state.listener is not None:
        facts: events.Discarded = {**_card(state, face), "tags": tags}
        _tell(state, events.DISCARDED.event(seat, facts, f"hand-{seat}", f"discards-{seat}"))


def flipped(state: WorldState, seat: int, tag: int) -> None:
    """A token is spent."""
    if state.listener is not None:
        _tell(state, events.FLIPPED.event(seat, {"tag": TAGS[tag]}))


def paid(state: WorldState, seat: int, resource: int, amount: int) -> None:
    """Resources are spent."""
    if state.listener is not None:
        facts: events.Paid = {"resource": RESOURCES[resource], "amount": amount}
        _tell(state, events.PAID.event(seat, facts, f"mat-{seat}", "supply"))


def gained(state: WorldState, seat: int, resource: int, got: int, lost: int, source: int) -> None:
    """A marker rises. `wasted` is what the track had no room for."""
    if state.listener is not None:
        facts: events.Gained = {"resource": RESOURCES[resource], "amount": got, "wasted": lost}
        origin = _add_cause(state, seat, source, facts)
        _tell(state, events.GAINED.event(seat, facts, origin, f"mat-{seat}"))


def raised(state: WorldState, seat: int, resource: int, got: int, lost: int, source: int) -> None:
    """A baseline rises, to `baseline`."""
    if state.listener is not None:
        name, step = RESOURCES[resource], state.players[seat].baselines[resource]
        facts: events.Raised = {"resource": name, "amount": got, "wasted": lost, "baseline": step}
        origin = _add_cause(state, seat, source, facts)
        _tell(state, events.RAISED.event(seat, facts, origin, f"mat-{seat}"))


def token(state: WorldState, seat: int, tag: int, got: int, lost: int, source: int) -> None:
    """Tag tokens are gained."""
    if state.listener is not None:
        facts: events.Token = {"tag": TAGS[tag], "amount": got, "wasted": lost}
        origin = _add_cause(state, seat, source, facts)
        _tell(state, events.TOKEN.event(seat, facts, origin, f"mat-{seat}"))


def refreshed(state: WorldState, seat: int, tag: int, source: int) -> None:
    """An effect turns a spent token back."""
    if state.listener is not None:
        facts: events.Tag = {"tag": TAGS[tag]}
        origin = _add_cause(state, seat, source, facts)
        _tell(state, events.REFRESHED.event(seat, facts, origin, f"mat-{seat}"))


def scored(state: WorldState, seat: int, points: int, source: int) -> None:
    """VP from an effect."""
    if state.listener is not None:
        facts: events.Scored = {"vp": points}
        origin = _add_cause(state, seat, source, facts)
        _tell(state, events.SCORED.event(seat, facts, origin, _mat(state, seat)))


def badge(state: WorldState, seat: int, holder: int) -> None:
    """The Start Badge is claimed, or `kept`."""
    if state.listener is not None:
        origin, target = _mat(state, holder), _mat(state, seat)
        _tell(state, events.BADGE.event(seat, {"kept": seat == holder}, origin, target))


def worked(state: WorldState, seat: int, project: int, steps: int) -> None:
    """A disc advances so many `steps`, to `step`."""
    if state.listener is not None:
        step = state.players[seat].steps[project]
        facts: events.Worked = {"project": PROJECTS[project], "steps": steps, "step": step}
        _tell(state, events.WORKED.event(seat, facts, "", f"track-{PROJECTS[project]}"))


def bagged(state: WorldState, seat: int, cube: int, count: int, origin: str) -> None:
    """Cubes go into the bag from the `supply`, or back from the `tray`."""
    if state.listener is not None:
        kind = events.REBAGGED if origin == "tray" else events.BAGGED
        _tell(state, kind.event(seat, {"cube": CUBES[cube], "count": count}, origin, "bag"))


def rewarded(state: WorldState, seat: int, project: int, reward: str) -> None:
    """The top Reward tile pays out. Its effects follow."""
    if state.listener is not None:
        _tell(state, events.REWARDED.event(seat, {"project": PROJECTS[project], "reward": reward}))


def leader_bonus(state: WorldState, seat: int, project: int, step: int, points: int) -> None:
    """The first player reaches a Leader bonus."""
    if state.listener is not None:
        facts: events.LeaderBonus = {"project": PROJECTS[project], "step": step, "vp": points}
        _tell(
            state,
            events.LEADER_BONUS.event(seat, facts, f"track-{PROJECTS[project]}", _mat(state, seat)),
        )


def tile_removed(state: WorldState, seat: int, project: int, gone: str, shown: str) -> None:
    """A Reward tile leaves the game, and shows the `next`."""
    if state.listener is not None:
        facts: events.TileRemoved = {"project": PROJECTS[project], "reward": gone, "next": shown}
        _tell(
            state, events.TILE_REMOVED.event(seat, facts, f"reward-{PROJECTS[project]}", "supply")
        )


def upgraded(state: WorldState, seat: int, number: int, free: bool) -> None:
    """An upgrade is researched, or gained `free`."""
    if state.listener is not None:
        upgrade = state.rules.upgrades[number]
        facts: events.Upgraded = {
            "upgrade": upgrade.key,
            "level": names.LEVELS[upgrade.level],
            "free": free,
        }
        _tell(state, events.UPGRADED.event(seat, facts, "supply", f"lab-{seat}"))


def bought(state: WorldState, seat: int, face: int, price: int) -> None:
    """A card is taken from the display."""
    if state.listener is not None:
        facts: events.Bought = {**_card(state, face), "price": price}
        _tell(state, events.BOUGHT.event(seat, facts, f"display-{facts['kind']}", f"hand-{seat}"))


def trashed(state: WorldState, seat: int, face: int, pile: str) -> None:
    """A card leaves the game, from the `hand` or the `discards`."""
    if state.listener is not None:
        _tell(state, events.TRASHED.event(seat, _card(state, face), f"{pile}-{seat}", "supply"))


def revealed(state: WorldState, face: int) -> None:
    """A card is turned up into the display."""
    if state.listener is not None:
        facts = _card(state, face)
        kind = facts["kind"]
        _tell(state, events.REVEALED.event(None, facts, f"deck-{kind}", f"display-{kind}"))


def dropped(state: WorldState, face: int) -> None:
    """The rightmost card of a row is discarded."""
    if state.listener is not None:
        facts = _card(state, face)
        _tell(state, events.DROPPED.event(None, facts, f"display-{facts['kind']}", "supply"))


def reshuffled(state: WorldState, deck: int) -> None:
    """An empty deck is made anew from its discards."""
    if state.listener is not None:
        _tell(state, events.RESHUFFLED.event(None, {"deck": names.DECKS[deck]}))


def asteroid(state: WorldState) -> None:
    """The asteroid moves one `space`, and has so many `left` to its impact point."""
    if state.listener is not None:
        facts: events.Asteroid = {
            "space": state.asteroid,
            "left": state.rules.impact - state.asteroid,
        }
        _tell(state, events.ASTEROID.event(None, facts, "", "path"))


def facility(state: WorldState, tile: int) -> None:
    """A Facility opens on the Moon."""
    if state.listener is not None:
        key = state.rules.facility_keys[tile]
        _tell(state, events.FACILITY.event(None, {"facility": key}, "supply", f"site-{key}"))


def drew(state: WorldState, cubes: list[int]) -> None:
    """The Progress phase's cubes come out of the bag together."""
    if state.listener is not None:
        threat = state.rules.threat(state.round)
        facts: events.Drew = {"cubes": [CUBES[cube] for cube in cubes], "threat": threat}
        _tell(state, events.DREW.event(None, facts, "bag", "tray"))


def metered(state: WorldState, cube: int, project: int, spot: int) -> None:
    """A drawn cube goes to a `spot` of its meter, from 1; 0 if the meter is full."""
    if state.listener is not None:
        name, needs = PROJECTS[project], state.holes(project)
        facts: events.Metered = {
            "cube": CUBES[cube],
            "project": name,
            "spot": spot + 1,
            "needs": needs,
        }
        _tell(state, events.METERED.event(None, facts, "tray", f"meter-{PROJECTS[project]}"))


def round_start(state: WorldState) -> None:
    """A round begins. It heads the log's group for landers returning and income."""
    if state.listener is not None:
        facts: events.Turn = {"phase": "round-start", "round": state.round}
        facts["threat"] = state.rules.threat(state.round)
        _tell(state, events.TURN.event(None, facts, "", "threat"))


def recovered(state: WorldState, seat: int, cards: int, tokens: int, income: list[int]) -> None:
    """At Round Start, cards and tokens come back and markers rise to their baselines."""
    if state.listener is not None:
        lifted = {RESOURCES[each]: amount for each, amount in enumerate(income) if amount}
        facts: events.Recovered = {"cards": cards, "tokens": tokens, "income": lifted}
        target = f"hand-{seat}"
        _tell(
            state, events.RECOVERED.event(seat, facts, f"discards-{seat}" if cards else "", target)
        )


def simu_card(state: WorldState, key: str, blocks: bool) -> None:
    """SiMu turns up a card, and `blocks` its site if that is free."""
    if state.listener is not None:
        _tell(
            state, events.SIMU_CARD.event(names.SIMU, {"card": key, "blocks": blocks}, "", "simu")
        )


def attempt(state: WorldState, project: int) -> None:
    """The Laser fires or the Shield rises. Its meter `needs` so many cubes."""
    if state.listener is not None:
        facts: events.Meter = {"project": PROJECTS[project], "needs": state.holes(project)}
        _tell(state, events.ATTEMPT.event(None, facts, "", f"meter-{PROJECTS[project]}"))


def arrival_cube(state: WorldState, cube: int, project: int, spot: int, number: int) -> None:
    """One cube of an attempt. It fills a `spot` of the meter, from 1; with 0, the tray."""
    if state.listener is not None:
        facts: events.ArrivalCube = {
            "cube": CUBES[cube],
            "project": PROJECTS[project],
            "spot": spot + 1,
            "number": number,
            "needs": state.holes(project),
        }
        target = "tray" if spot == NONE else f"meter-{PROJECTS[project]}"
        _tell(state, events.ARRIVAL_CUBE.event(None, facts, "bag", target))


def fell_short(state: WorldState, project: int) -> None:
    """An attempt fails, by the cubes that it still `needs`."""
    if state.listener is not None:
        facts: events.Meter = {"project": PROJECTS[project], "needs": state.holes(project)}
        _tell(state, events.FELL_SHORT.event(None, facts))


def fracture(state: WorldState, cube: int, spot: int, hole: int) -> None:
    """A cube slides from a `spot` of the Laser meter `to` one of the Shield meter, from 1."""
    if state.listener is not None:
        facts: events.Fracture = {"cube": CUBES[cube], "spot": spot + 1, "to": hole + 1}
        _tell(state, events.FRACTURE.event(None, facts, "meter-laser", "meter-shield"))


def pivotal(state: WorldState) -> None:
    """The pivotal project is known."""
    if state.listener is not None:
        project = PROJECTS[state.pivotal]
        _tell(state, events.PIVOTAL.event(None, {"project": project}, "", f"track-{project}"))


def placing(state: WorldState, seat: int, project: int, place: int, points: int) -> None:
    """A `place` on a track, from 1, scores at the end. A `dummy` has no seat."""
    if state.listener is not None:
        facts: events.Placing = {
            "project": PROJECTS[project],
            "place": place + 1,
            "vp": points,
            "pivotal": project == state.pivotal,
            "dummy": seat == NONE,
        }
        target = "" if seat == NONE else _mat(state, seat)
        _tell(state, events.PLACING.event(seat, facts, f"track-{PROJECTS[project]}", target))


def species(state: WorldState, seat: int, face: int, points: int) -> None:
    """A Species is shown and scored."""
    if state.listener is not None:
        facts: events.Species = {**_card(state, face), "vp": points}
        _tell(state, events.SPECIES.event(seat, facts, f"hand-{seat}", f"mat-{seat}"))

"""What one seat may know. Rivals' hands show only their backs until the game is over.

Names, effects and other printed values are in the pack; the view holds ids and what changes.
"""

from typing import Any

from starhall.effects import wording
from starhall.effects.running import Choose, Offer
from starhall.engine.steps import Decision
from starhall.engine.views import View
from starhall.games.save_a_world.rules import (
    boosts,
    costs,
    gains,
    lab,
    landers,
    market,
    names,
    odds,
    payments,
    projects,
    scoring,
    setup,
    tags,
    turns,
)
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    CUBES,
    NONE,
    PROJECTS,
    RESOURCES,
    TAGS,
    WORLDS,
)
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.rules.steps import Detail
from starhall.games.save_a_world.rules.vocabulary import WORDS

STEP_NAMES: dict[type, str] = {
    setup.KeepSpecies: "keep-species",
    turns.TakeTurn: "take-turn",
    turns.FinalTurn: "final-turn",
    turns.EndTurn: "end-turn",
    boosts.ChooseBoost: "boost",
    Choose: "choose",
    Offer: "offer",
    tags.PowerAction: "power",
    tags.PayTags: "pay-tags",
    payments.Pay: "pay",
    payments.PayAny: "pay-any",
    gains.PickResource: "gain",
    gains.PickBaseline: "raise",
    gains.PickToken: "token",
    gains.PickRefresh: "refresh",
    gains.PickCubes: "cube",
    projects.Work: "work",
    lab.Research: "research",
    lab.FreeUpgrade: "free-upgrade",
    market.Buy: "buy",
    market.BuyFree: "buy-free",
    costs.Trash: "trash",
    landers.Ferry: "shuttle",
    landers.Recall: "recall",
}
TAG_GROUPS = (*TAGS, "world", "any")
DIGITS = 3
RIVALRY = 0.1
"""How much of a forecast each round leaves open, since rivals do not spread their work evenly."""


def view(state: WorldState, seat: int | None) -> View:
    """The boards, the players and what this seat is being asked. Steps and spots count from 1."""
    rules = state.rules
    return {
        "round": state.round,
        "phase": names.PHASES[state.phase],
        "active": None if state.active == NONE else _who(state, state.active),
        "badge": None if state.phase == names.SET_UP else _who(state, state.badge),
        "asking": question(state) if seat == state.current_seat else None,
        "players": [_player(state, player, seat) for player in state.players[: rules.num_seats]],
        "simu": _simu(state) if rules.is_solo else None,
        "facilities": [rules.facility_keys[tile] for tile in state.facilities],
        "locations": _locations(state, seat),
        "projects": {name: _project(state, project) for project, name in enumerate(PROJECTS)},
        "display": {name: _row(state, kind) for kind, name in enumerate(CARD_KINDS)},
        "trashed": _keys(state, state.trashed),
        "asteroid": state.asteroid,
        "to_impact": rules.impact - state.asteroid,
        "threat": rules.threat(state.round),
        "bag": dict(zip(CUBES, state.bag, strict=True)),
        "tray": [CUBES[cube] for cube in state.tray],
        "pivotal": None if state.pivotal == NONE else PROJECTS[state.pivotal],
        **outlook(state),
    }


def _who(state: WorldState, seat: int) -> int | str:
    """A seat, `simu` or `dummy`."""
    return "dummy" if seat == NONE else "simu" if state.is_simu(seat) else seat


def _keys(state: WorldState, faces: list[int]) -> list[str]:
    return [state.rules.designs[face].key for face in faces]


def _player(state: WorldState, player: Player, viewer: int | None) -> dict[str, Any]:
    rules, seat = state.rules, player.seat
    faces = sorted(card.face for card in player.hand)
    kinds = [rules.designs[face].kind for face in faces]
    is_open = seat == viewer or state.is_over
    return {
        "vp": player.vp(),
        "passed": player.passed,
        "stock": dict(zip(RESOURCES, player.stock, strict=True)),
        "baselines": dict(zip(RESOURCES, player.baselines, strict=True)),
        "tokens": {
            name: {"active": player.active[tag], "spent": player.spent[tag]}
            for tag, name in enumerate(TAGS)
        },
        "ready": dict(zip(WORLDS, player.ready, strict=True)),
        "steps": dict(zip(PROJECTS, player.steps, strict=True)),
        "techs": [rules.upgrades[tech].key for tech in player.techs],
        "backs": {name: kinds.count(kind) for kind, name in enumerate(CARD_KINDS)},
        "discards": _keys(state, player.discards),
        "card_price": market.price(state, seat, NONE),
        "hand": _keys(state, faces) if is_open else None,
        "fresh": _keys(state, state.fresh) if is_open and seat == state.active else [],
        "species_vp": _species_vp(state, seat, scoring.owned_species(state, seat))
        if is_open
        else None,
        "species_if": _species_if(state, seat) if is_open and rules.is_solo else None,
    }


def _species_vp(state: WorldState, seat: int, faces: list[int]) -> dict[str, int]:
    """What each Species would score if the game ended as things stand."""
    designs = state.rules.designs
    return {designs[f].key: scoring.species_vp(state, seat, f, state.pivotal) for f in faces}


def _species_if(state: WorldState, seat: int) -> dict[str, int]:
    """What all of a player's Species would score now, for each project that may be pivotal."""
    faces = scoring.owned_species(state, seat)
    return {
        name: sum(scoring.species_vp(state, seat, face, project) for face in faces)
        for project, name in enumerate(PROJECTS)
    }


def _simu(state: WorldState) -> dict[str, Any]:
    player = state.players[names.SIMU]
    return {
        "score": scoring.score(state, names.SIMU),
        "breakdown": scoring.breakdown(state, names.SIMU),
        "turns_left": player.ready[names.PLANET],
        "steps": dict(zip(PROJECTS, player.steps, strict=True)),
        "played": [state.rules.simu_cards[card].key for card in state.simu_played],
        "deck": state.decks[names.SIMU_DECK].size(),
    }


def _locations(state: WorldState, seat: int | None) -> dict[str, Any]:
    """The open locations: whose landers are in each, and whether landers close it to the viewer."""
    taken = state.taken if seat is None else landers.obstacles(state, seat)
    return {
        location.key: {
            "landers": [
                _who(state, player.seat)
                for player in state.players
                for number in player.placed
                if number == location.number
            ],
            "blocked": bool(location.blockers & taken),
        }
        for location in state.open
    }


def _project(state: WorldState, project: int) -> dict[str, Any]:
    """`discs` are those past the start, best first: of two on one step, the first lies lower."""
    track = state.rules.tracks[project]
    dummies = sorted(track.dummies)
    discs = [
        {
            "who": _who(state, seat),
            "step": dummies.pop() if seat == NONE else state.players[seat].steps[project],
            "vp_if_pivotal": scoring.place_vp(state, place, True),
            "vp_if_not": scoring.place_vp(state, place, False),
        }
        for place, seat in enumerate(scoring.ranking(state, project))
    ]
    return {
        "discs": discs,
        "furthest": state.furthest(project),
        "rewards": [tile.key for tile in track.rewards[state.tiles[project] :]],
        "meter": [None if cube == NONE else CUBES[cube] for cube in state.meters[project]],
    }


def _row(state: WorldState, kind: int) -> dict[str, Any]:
    designs = state.rules.designs
    return {
        "cards": [None if face == NONE else designs[face].key for face in state.displays[kind]],
        "deck": state.decks[kind].size(),
        "dropped": _keys(state, state.dropped[kind]),
    }


def outlook(state: WorldState) -> dict[str, Any]:
    """The `odds` of being pivotal, exact for an Arrival `now` and a `forecast` of the real one,
    and about how many rounds will follow this one."""
    if state.phase == names.ARRIVAL:
        return {"odds": None, "rounds_left": 0}
    forecast = odds.forecast(state)
    trust = 1.0 if state.rules.is_solo else (1.0 - RIVALRY) ** (forecast.rounds + 0.5)
    hedged = [trust * chance + (1.0 - trust) / len(PROJECTS) for chance in forecast.odds]
    found = {"now": odds.arrival_odds(state), "forecast": hedged}
    chances = {
        key: {name: round(chance, DIGITS) for name, chance in zip(PROJECTS, each, strict=True)}
        for key, each in found.items()
    }
    return {"odds": chances, "rounds_left": round(forecast.rounds)}


def question(state: WorldState) -> dict[str, Any] | None:
    """The `step`, its `cause`, its `amount` (left to do or pay; for `power`, tags spent so far)
    and what else its prompt needs."""
    decision = state.decision()
    if decision is None:
        return None
    asking: dict[str, Any] = {"step": STEP_NAMES[type(decision)], "cause": None}
    if isinstance(decision, Detail | Choose | Offer) and decision.source != NONE:
        asking["cause"] = list(state.rules.sources[decision.source])
    if isinstance(decision, Detail):
        asking["amount"] = decision.amount
    return asking | _particulars(state, decision)


def _particulars(state: WorldState, decision: Decision[Any]) -> dict[str, Any]:
    act, seat, nodes = state.rules.act, decision.seat, state.script.nodes
    match decision:
        case turns.EndTurn():
            return {"follow_up": decision.follow_up}
        case Choose():
            parts = nodes[decision.node].parts
            return {"options": [wording.phrase(WORDS, part.effect) for part in parts]}
        case Offer():
            return {"offer": wording.phrase(WORDS, nodes[decision.node].effect)}
        case tags.PowerAction():
            per = nodes[decision.what]
            each = wording.phrase(WORDS, per.parts[1].effect)
            tag, limit = TAG_GROUPS[per.parts[0].args[0]], per.args[0] * per.args[1]
            return {"tag": tag, "each": each, "per": per.args[0], "limit": limit}
        case tags.PayTags() | gains.PickToken():
            return {"tag": TAG_GROUPS[decision.what]}
        case payments.Pay():
            return {"resource": RESOURCES[decision.what]}
        case projects.Work():
            prices = {
                state.action_name(action): projects.price(
                    state,
                    seat,
                    act.work.first(action),
                    act.work.second(action) + 1,
                    decision.source,
                )
                for action in state.legal
                if act.work.has(action)
            }
            return {"project": (*PROJECTS, "any")[decision.what], "prices": prices}
        case lab.Research():
            upgrades = enumerate(state.rules.upgrades)
            return {
                "prices": {u.key: lab.price(state, seat, n, decision.source) for n, u in upgrades}
            }
        case lab.FreeUpgrade():
            return {"level": (*names.LEVELS, "any")[decision.what]}
        case market.Buy() | market.BuyFree():
            paid = isinstance(decision, market.Buy)
            price = market.price(state, seat, decision.source) if paid else 0
            return {"kind": (*CARD_KINDS, "any")[decision.what], "price": price}
    return {}

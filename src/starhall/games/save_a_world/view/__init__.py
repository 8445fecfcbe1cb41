"""What one seat may know. Rivals' hands show only their backs until the game is over.

Names, effects and other printed values are in the pack; the view holds ids and what changes.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from starhall.effects import wording as wording
from starhall.effects.outline import nodes
from starhall.effects.questions import CardDecision as CardDecision
from starhall.effects.questions import CardQuestion as CardQuestion
from starhall.effects.questions import card_question as card_question
from starhall.effects.running import Choose as Choose
from starhall.effects.running import Offer as Offer
from starhall.engine.ids import by_id, id_of, ids_of
from starhall.engine.piles import Card
from starhall.engine.views import CommonView
from starhall.games.save_a_world.ai import odds
from starhall.games.save_a_world.rules import boosts as boosts
from starhall.games.save_a_world.rules import choosing as choosing
from starhall.games.save_a_world.rules import costs as costs
from starhall.games.save_a_world.rules import (
    events,
    lab,
    landers,
    market,
    marks,
    names,
    projects,
    scoring,
    turns,
)
from starhall.games.save_a_world.rules import gains as gains
from starhall.games.save_a_world.rules import payments as payments
from starhall.games.save_a_world.rules import setup as setup
from starhall.games.save_a_world.rules import tags as tags
from starhall.games.save_a_world.rules.names import (
    CARD_KINDS,
    CUBES,
    NONE,
    PROJECTS,
    RESOURCES,
    TAGS,
)
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.rules.steps import Detail as Detail
from starhall.games.save_a_world.rules.tallies import Collect
from starhall.games.save_a_world.rules.vocabulary import WORDS as WORDS
from starhall.games.save_a_world.view.asking import Asking, question

Who = int | Literal["simu", "dummy"]


class Tokens(TypedDict):
    active: int
    spent: int


class Terms(TypedDict):
    """A player's prices and limits, with their rules in force. A `basic` price takes anything."""

    shuttle: int
    fuel: str
    action: int
    currencies: dict[str, str]
    upgrades: dict[str, int]
    work_discounts: dict[str, int]
    half_work: bool
    slots: dict[str, int]
    marks: list[events.Mark]


class PlayerView(TypedDict):
    """`hand` and what its Species score are None while they are secret.

    `terms` are left out in a pack where they follow from the Techs alone.
    """

    vp: int
    passed: bool
    stock: dict[str, int]
    baselines: dict[str, int]
    tokens: dict[str, Tokens]
    ready: dict[str, int]
    steps: dict[str, int]
    techs: list[str]
    backs: dict[str, int]
    discards: list[str]
    card_price: int
    hand: list[str] | None
    fresh: list[str]
    species_vp: dict[str, int] | None
    species_if: dict[str, int] | None
    terms: NotRequired[Terms]


class SimuView(TypedDict):
    score: int
    breakdown: dict[str, int]
    turns_left: int
    steps: dict[str, int]
    played: list[str]
    deck: int


class LocationView(TypedDict):
    """A location that `collect`s has `stored`: what a lander would take now, by resource."""

    landers: list[Who]
    blocked: bool
    stored: NotRequired[dict[str, int]]


class Disc(TypedDict):
    who: Who
    step: int
    vp_if_pivotal: int
    vp_if_not: int


class ProjectView(TypedDict):
    """`discs` are those past the start, best first: of two on one step, the first lies lower."""

    discs: list[Disc]
    furthest: int
    rewards: list[str]
    meter: list[str | None]


class Row(TypedDict):
    cards: list[str | None]
    deck: int
    dropped: list[str]


class Odds(TypedDict):
    """Of being pivotal: exact for an Arrival `now`, and a `forecast` of the real one."""

    now: dict[str, float]
    forecast: dict[str, float]


class Outlook(TypedDict):
    """`rounds_left` is about how many rounds will follow this one."""

    odds: Odds | None
    rounds_left: int


class OwnView(Outlook):
    round: int
    phase: str
    active: Who | None
    badge: Who | None
    asking: Asking | None
    players: list[PlayerView]
    simu: SimuView | None
    facilities: list[str]
    locations: dict[str, LocationView]
    projects: dict[str, ProjectView]
    display: dict[str, Row]
    trashed: list[str]
    asteroid: int
    to_impact: int
    threat: int
    bag: dict[str, int]
    tray: list[str]
    pivotal: str | None


class View(CommonView, OwnView):
    """All that a seat may know of a game of How to Save a World."""


DIGITS = 3
RIVALRY = 0.1
"""How much of a forecast each round leaves open, since rivals do not spread their work evenly."""


def view(state: WorldState, seat: int | None) -> OwnView:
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
        "facilities": ids_of(rules.facility_keys, state.facilities),
        "locations": _locations(state, seat),
        "projects": {name: _project(state, project) for project, name in enumerate(PROJECTS)},
        "display": {name: _row(state, kind) for kind, name in enumerate(CARD_KINDS)},
        "trashed": _keys(state, state.trashed),
        "asteroid": state.asteroid,
        "to_impact": rules.impact - state.asteroid,
        "threat": rules.threat(state.round),
        "bag": by_id(CUBES, state.bag),
        "tray": ids_of(CUBES, state.tray),
        "pivotal": id_of(PROJECTS, state.pivotal),
        **outlook(state),
    }


def _who(state: WorldState, seat: int) -> Who:
    return "dummy" if seat == NONE else "simu" if state.is_simu(seat) else seat


def _keys(state: WorldState, faces: list[int]) -> list[str]:
    return [state.rules.designs[face].key for face in faces]


def _player(state: WorldState, player: Player, viewer: int | None) -> PlayerView:
    rules, seat = state.rules, player.seat
    faces = sorted(card.face for card in player.hand)
    kinds = [rules.designs[face].kind for face in faces]
    is_open = seat == viewer or state.is_over
    seen: PlayerView = {
        "vp": player.vp(),
        "passed": player.passed,
        "stock": by_id(RESOURCES, player.stock),
        "baselines": by_id(RESOURCES, player.baselines),
        "tokens": {
            name: {"active": player.active[tag], "spent": player.spent[tag]}
            for tag, name in enumerate(TAGS)
        },
        "ready": by_id(names.WORLDS, player.ready),
        "steps": by_id(PROJECTS, player.steps),
        "techs": ids_of(rules.upgrade_keys, player.techs),
        "backs": {name: kinds.count(kind) for kind, name in enumerate(CARD_KINDS)},
        "discards": _keys(state, player.discards),
        "card_price": market.price(state, seat, NONE),
        "hand": _keys(state, faces) if is_open else None,
        "fresh": _keys(state, [face for face in state.fresh if face in player.cards()])
        if is_open
        else [],
        "species_vp": _species_vp(state, seat, scoring.owned_species(state, seat))
        if is_open
        else None,
        "species_if": _species_if(state, seat) if is_open and rules.is_solo else None,
    }
    if rules.terms_vary:
        seen["terms"] = terms_of(state, seat, is_open)
    return seen


def terms_of(state: WorldState, seat: int, is_open: bool = True) -> Terms:
    """Unless the hand `is_open`, a rule that hangs on its tags is judged by a stand-in hand."""
    if not is_open:
        state = cast("WorldState", state.clone())
        state.players[seat].hand = _like_backs(state, seat)
    rules, wild = state.rules, (*RESOURCES, "basic")
    kinds, tracks = range(len(CARD_KINDS)), range(len(PROJECTS))
    prices = (lab.price(state, seat, number, NONE) for number in range(len(rules.upgrades)))
    return {
        "shuttle": turns.shuttle_cost(state, seat),
        "fuel": wild[turns.fuel(state, seat)],
        "action": turns.action_cost(state, seat),
        "currencies": by_id(
            CARD_KINDS, (wild[market.currency(state, seat, k, NONE)] for k in kinds)
        ),
        "upgrades": by_id(rules.upgrade_keys, prices),
        "work_discounts": by_id(
            PROJECTS, (projects.discount_on(state, seat, p, NONE) for p in tracks)
        ),
        "half_work": projects.pays_half(state, seat, NONE),
        "slots": by_id(TAGS, (state.slots(seat, tag) for tag in range(len(TAGS)))),
        "marks": [marks.shown(state, mark) for mark in state.marks if mark[1] == seat],
    }


def _like_backs(state: WorldState, seat: int) -> list[Card]:
    """A hand with the same backs, which tells nothing else of the real one."""
    kinds = [design.kind for design in state.rules.designs]
    return [Card(kinds.index(kinds[card.face])) for card in state.players[seat].hand]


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


def _simu(state: WorldState) -> SimuView:
    player = state.players[names.SIMU]
    return {
        "score": scoring.score(state, names.SIMU),
        "breakdown": scoring.breakdown(state, names.SIMU),
        "turns_left": player.ready[names.PLANET],
        "steps": by_id(PROJECTS, player.steps),
        "played": [state.rules.simu_cards[card].key for card in state.simu_played],
        "deck": state.decks[names.SIMU_DECK].size(),
    }


def _locations(state: WorldState, seat: int | None) -> dict[str, LocationView]:
    """The open locations: whose landers are in each, and whether it is closed to the viewer."""
    taken = state.taken if seat is None else landers.obstacles(state, seat)
    found: dict[str, LocationView] = {
        location.key: {
            "landers": [
                _who(state, player.seat)
                for player in state.players
                for number in player.placed
                if number == location.number
            ],
            "blocked": bool(location.blockers & taken)
            or (seat is not None and landers.is_barred(state, seat, location)),
        }
        for location in state.open
    }
    for location in state.open:
        if location.number in state.rules.storing:
            rounds = state.stores[location.number] if state.stores else 0
            found[location.key]["stored"] = {
                names.RESOURCES[node.args[0]]: node.args[1] * rounds
                for node in nodes(location.effect.effect)
                if isinstance(node.word, Collect)
            }
    return found


def _project(state: WorldState, project: int) -> ProjectView:
    track = state.rules.tracks[project]
    dummies = sorted(track.dummies)
    discs: list[Disc] = [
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
        "furthest": state.record(project),
        "rewards": [tile.key for tile in track.rewards[state.tiles[project] :]],
        "meter": [id_of(CUBES, cube) for cube in state.meters[project]],
    }


def _row(state: WorldState, kind: int) -> Row:
    designs = state.rules.designs
    return {
        "cards": [None if face == NONE else designs[face].key for face in state.displays[kind]],
        "deck": state.decks[kind].size(),
        "dropped": _keys(state, state.dropped[kind]),
    }


def outlook(state: WorldState) -> Outlook:
    """Where the game is heading."""
    if state.phase == names.ARRIVAL:
        return {"odds": None, "rounds_left": 0}
    forecast = odds.forecast(state)
    trust = 1.0 if state.rules.is_solo else (1.0 - RIVALRY) ** (forecast.rounds + 0.5)
    hedged = [trust * chance + (1.0 - trust) / len(PROJECTS) for chance in forecast.odds]
    chances: Odds = {"now": _rounded(odds.arrival_odds(state)), "forecast": _rounded(hedged)}
    return {"odds": chances, "rounds_left": round(forecast.rounds)}


def _rounded(chances: Sequence[float]) -> dict[str, float]:
    return by_id(PROJECTS, (round(chance, DIGITS) for chance in chances))

"""Everything that can happen, as events. Planets count from 1 here, as on the board.

Places are `planet-N`, `space-N-S`, `alien-N` (the row), `tech`, `dice`, `meteors`, `alien-deck`,
`supply`, `honor` and `seat-N`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.events import TURN, Event, Facts
from starhall.engine.piles import Card
from starhall.games.cosmic_run.rules.parts import (
    FIRST_SLOT,
    HITS_TO_DESTROY,
    NONE,
    PLACE_NAMES,
    PLANET_NAMES,
    PLANETS,
    RED,
    SLOT_NAMES,
    TECH,
    TOOLS,
    YELLOW,
    Power,
    SetKind,
)
from starhall.games.cosmic_run.rules.pieces import (
    Planet,
)

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def _tell(state: Run, event: Event) -> None:
    assert state.listener is not None
    state.listener.hear(event)


def _alien(state: Run, alien: int) -> str:
    return state.rules.alien_source.names[alien]


def _space(planet: Planet, space: int) -> str:
    return f"space-{planet.number + 1}-{space}"


def colour(die: int) -> str:
    """The colour of a die; a Monashian's is `virtual`."""
    if die < YELLOW:
        return "white"
    return "yellow" if die == YELLOW else "red" if die == RED else "virtual"


def _dice(state: Run, numbers: list[int]) -> list[Facts]:
    return [{"colour": colour(die), "face": state.turn.faces[die]} for die in numbers]


def turn_began(state: Run) -> None:
    """A seat's turn opens."""
    if state.listener is not None:
        _tell(state, Event(TURN, state.active, {"number": state.turns}))


def tool_chosen(state: Run, seat: int, tool: int) -> None:
    """A seat takes a Tool card."""
    if state.listener is not None:
        _tell(state, Event("tool-chosen", seat, {"tool": TOOLS[tool]}, "supply", f"seat-{seat}"))


def launched(state: Run) -> None:
    """The team settles whose ships stand on each track."""
    if state.listener is not None:
        owners = [planet.owners.copy() for planet in state.planets]
        _tell(state, Event("launched", None, {"owners": owners}))


def peeked(state: Run, card: int) -> None:
    """The Telescope shows the next meteor."""
    if state.listener is not None:
        facts = {"planets": [number + 1 for number in state.rules.meteors[card]]}
        _tell(state, Event("peeked", state.active, facts))


def buried(state: Run) -> None:
    """The meteor under the Telescope goes to the bottom of the deck."""
    if state.listener is not None:
        _tell(state, Event("buried", state.active))


def shielded(state: Run, number: int, price: int) -> None:
    """A forcefield covers one planet or, with a `planet` of None, all."""
    if state.listener is not None:
        facts = {"planet": None if number == PLANETS else number + 1, "price": price}
        _tell(state, Event("shielded", state.active, facts))


def meteor(state: Run, card: int, struck: Planet | None) -> None:
    """A meteor card is flipped. It strikes `planet`, or None."""
    if state.listener is not None:
        facts: Facts = {"planets": [number + 1 for number in state.rules.meteors[card]]}
        facts["planet"] = None if struck is None else struck.number + 1
        facts["hits"] = 0 if struck is None else struck.hits
        target = "" if struck is None else PLANET_NAMES[struck.number]
        _tell(state, Event("meteor", state.active, facts, "meteors", target))


def rolled(state: Run, numbers: list[int]) -> None:
    """Dice are rolled."""
    if state.listener is not None:
        _tell(state, Event("rolled", state.active, {"dice": _dice(state, numbers)}, "", "dice"))


def changed(state: Run, die: int, before: int) -> None:
    """A power turns a die to another face."""
    if state.listener is not None:
        _tell(state, Event("changed", state.active, _dice(state, [die])[0] | {"before": before}))


def assigned(state: Run, die: int, place: int) -> None:
    """A die is placed. `alien` is the card there, if any."""
    if state.listener is not None:
        facts = _dice(state, [die])[0] | {"place": PLACE_NAMES[place]}
        if FIRST_SLOT <= place < TECH:
            facts["alien"] = _alien(state, state.row[place - FIRST_SLOT])
        _tell(state, Event("assigned", state.active, facts, "dice", PLACE_NAMES[place]))


def stranded(state: Run, count: int) -> None:
    """The yellow die ends the rolling with dice unassigned."""
    if state.listener is not None:
        _tell(state, Event("stranded", state.active, {"count": count}))


def alien_used(state: Run, alien: int) -> None:
    """An alien turns face down."""
    if state.listener is not None:
        _tell(state, Event("alien-used", state.active, {"alien": _alien(state, alien)}))


def crystals_spent(state: Run, power: Power, price: int) -> None:
    """Crystals buy a power."""
    if state.listener is not None:
        facts = {"power": power.name, "price": price}
        _tell(state, Event("crystals-spent", state.active, facts, f"seat-{state.active}", "supply"))


def moved(state: Run, planet: Planet, lane: int, start: int) -> None:
    """A ship moves. The event's seat is the ship's owner."""
    if state.listener is not None:
        end = planet.spaces[lane]
        facts = {"planet": planet.number + 1, "lane": lane, "from": start, "to": end}
        origin, target = _space(planet, start), _space(planet, end)
        _tell(state, Event("moved", planet.owners[lane], facts, origin, target))


def token_gained(state: Run, seat: int, token: Card, planet: Planet | None, space: int) -> None:
    """A token comes from a track or, with a `planet` of None, from the supply."""
    if state.listener is not None:
        facts = {"planet": None if planet is None else planet.number + 1}
        origin = "supply" if planet is None else _space(planet, space)
        secret = {"value": state.rules.token_values[token.face]}
        _tell(state, Event("token", seat, facts, origin, f"seat-{seat}", secret, token.known))


def planet_scored(state: Run, planet: Planet, points: list[int], changes: list[int]) -> None:
    """A planet is discovered or destroyed. The lists go by seat, or hold the team's one score;
    `changes` differs from `points` where a score stopped at zero."""
    if state.listener is not None:
        kind = "destroyed" if planet.hits == HITS_TO_DESTROY else "discovered"
        facts = {"planet": planet.number + 1, "points": points, "changes": changes}
        _tell(state, Event(kind, state.active, facts))


def recruited(state: Run, alien: int, slot: int) -> None:
    """An alien joins the active seat."""
    if state.listener is not None:
        seat = state.active
        facts = {"alien": _alien(state, alien)}
        _tell(state, Event("recruited", seat, facts, SLOT_NAMES[slot], f"seat-{seat}"))


def forgone(state: Run, alien: int) -> None:
    """An alien that was paid for stays in the row, for lack of room."""
    if state.listener is not None:
        _tell(state, Event("forgone", state.active, {"alien": _alien(state, alien)}))


def alien_dealt(state: Run, alien: int, slot: int) -> None:
    """A new alien fills the row."""
    if state.listener is not None:
        facts = {"alien": _alien(state, alien)}
        _tell(state, Event("alien-dealt", None, facts, "alien-deck", SLOT_NAMES[slot]))


def crystals_gained(state: Run, count: int, lost: int) -> None:
    """Dice on the tech card pay out; `lost` did not fit or did not exist."""
    if state.listener is not None:
        seat = state.active
        facts = {"count": count, "lost": lost}
        _tell(state, Event("crystals-gained", seat, facts, "supply", f"seat-{seat}"))


def retired(state: Run, seat: int, kind: SetKind, chosen: tuple[int, ...], points: int) -> None:
    """Aliens leave the game for VP."""
    if state.listener is not None:
        facts = {"set": kind.name, "aliens": [_alien(state, a) for a in chosen], "points": points}
        _tell(state, Event("retired", seat, facts, f"seat-{seat}", "honor"))


def passed(state: Run, giver: int, taker: int, alien: int) -> None:
    """A Tool moves an alien or, with an `alien` of None, a crystal."""
    if state.listener is not None:
        facts = {
            "from": giver,
            "to": taker,
            "alien": None if alien == NONE else _alien(state, alien),
        }
        _tell(state, Event("passed", state.active, facts, f"seat-{giver}", f"seat-{taker}"))


def kept(state: Run) -> None:
    """Storage holds crystals back, and offers the rest."""
    if state.listener is not None:
        _tell(state, Event("kept", state.active, {"count": state.kept}))


def finale_began(state: Run) -> None:
    """All planets are scored. It opens a group in the log, with a `number` of None."""
    if state.listener is not None:
        _tell(state, Event(TURN, None, {"number": None}))


def tallied(state: Run, seat: int, tokens: int) -> None:
    """Final scoring: VP for secret tokens, aliens and crystals."""
    if state.listener is not None:
        player = state.players[seat]
        facts = {"tokens": tokens, "aliens": player.alien_count(), "crystals": player.crystals}
        _tell(state, Event("tallied", seat, facts))


def ended(state: Run) -> None:
    """The game is over."""
    if state.listener is not None:
        _tell(state, Event("ended", None, {"ending": state.ending, "winners": state.winners()}))

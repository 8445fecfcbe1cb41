"""Makes each event, when someone listens. `events` says what their facts mean."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from starhall.engine.audience import only
from starhall.engine.events import Event
from starhall.engine.ids import id_of, ids_of
from starhall.engine.piles import Card
from starhall.games.cosmic_run.rules import events, names
from starhall.games.cosmic_run.rules.parts import SetKind
from starhall.games.cosmic_run.rules.planet import Planet

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def colour(die: int) -> events.Colour:
    """The colour of a die."""
    if die < names.YELLOW:
        return "white"
    return "yellow" if die == names.YELLOW else "red" if die == names.RED else "virtual"


def printed(state: Run, card: int) -> list[int]:
    """The planets on a meteor card, counted from 1."""
    return [number + 1 for number in state.rules.meteors[card]]


def _tell(state: Run, event: Event) -> None:
    assert state.listener is not None
    state.listener.hear(event)


def _alien(state: Run, alien: int) -> events.OneAlien:
    return {"alien": state.rules.alien_source.names[alien]}


def _die(state: Run, die: int) -> events.Die:
    return {"colour": colour(die), "face": state.turn.faces[die]}


def _space(planet: Planet, space: int) -> str:
    return f"space-{planet.number + 1}-{space}"


def turn_began(state: Run) -> None:
    """A seat's turn opens."""
    if state.listener is not None:
        _tell(state, events.TURN.event(state.active, {"number": state.turns}))


def tool_chosen(state: Run, seat: int, tool: int) -> None:
    """A seat takes a Tool card."""
    if state.listener is not None:
        facts: events.ToolChosen = {"tool": names.TOOLS[tool]}
        _tell(state, events.TOOL_CHOSEN.event(seat, facts, "supply", f"seat-{seat}"))


def launched(state: Run) -> None:
    """The team's ships are laid out."""
    if state.listener is not None:
        owners = [planet.owners.copy() for planet in state.planets]
        _tell(state, events.LAUNCHED.event(None, {"owners": owners}))


def peeked(state: Run, card: int) -> None:
    """The Telescope shows the next meteor."""
    if state.listener is not None:
        _tell(state, events.PEEKED.event(state.active, {"planets": printed(state, card)}))


def buried(state: Run) -> None:
    """The meteor under the Telescope goes to the bottom of the deck."""
    if state.listener is not None:
        _tell(state, events.BURIED.event(state.active, {}))


def shielded(state: Run, number: int, price: int) -> None:
    """A forcefield is raised."""
    if state.listener is not None:
        planet = None if number == names.ALL_PLANETS else number + 1
        _tell(state, events.SHIELDED.event(state.active, {"planet": planet, "price": price}))


def meteor(state: Run, card: int, struck: Planet | None) -> None:
    """A meteor card is flipped."""
    if state.listener is not None:
        planet, hits = (None, 0) if struck is None else (struck.number + 1, struck.hits)
        facts: events.Strike = {"planets": printed(state, card), "planet": planet, "hits": hits}
        target = "" if struck is None else names.PLANET_NAMES[struck.number]
        _tell(state, events.METEOR.event(state.active, facts, "meteors", target))


def rolled(state: Run, numbers: list[int]) -> None:
    """Dice are rolled."""
    if state.listener is not None:
        dice = [_die(state, die) for die in numbers]
        _tell(state, events.ROLLED.event(state.active, {"dice": dice}, "", "dice"))


def changed(state: Run, die: int, before: int) -> None:
    """A power turns a die to another face."""
    if state.listener is not None:
        _tell(state, events.CHANGED.event(state.active, {**_die(state, die), "before": before}))


def assigned(state: Run, die: int, place: int) -> None:
    """A die is placed."""
    if state.listener is not None:
        target, face = names.PLACE_NAMES[place], state.turn.faces[die]
        facts: events.Assignment = {"colour": colour(die), "face": face, "place": target}
        if names.FIRST_SLOT <= place < names.TECH:
            facts["alien"] = state.rules.alien_source.names[state.row[place - names.FIRST_SLOT]]
        _tell(state, events.ASSIGNED.event(state.active, facts, "dice", target))


def stranded(state: Run, count: int) -> None:
    """The yellow die ends the rolling with dice unassigned."""
    if state.listener is not None:
        _tell(state, events.STRANDED.event(state.active, {"count": count}))


def alien_used(state: Run, alien: int) -> None:
    """An alien turns face down."""
    if state.listener is not None:
        _tell(state, events.ALIEN_USED.event(state.active, _alien(state, alien)))


def crystals_spent(state: Run, seat: int, power: str, price: int) -> None:
    """Crystals buy a power."""
    if state.listener is not None:
        facts: events.Purchase = {"power": power, "price": price}
        _tell(state, events.CRYSTALS_SPENT.event(seat, facts, f"seat-{seat}", "supply"))


def moved(state: Run, planet: Planet, lane: int, start: int) -> None:
    """A ship moves."""
    if state.listener is not None:
        end = planet.spaces[lane]
        facts: events.Move = {"planet": planet.number + 1, "lane": lane, "from": start, "to": end}
        origin, target = _space(planet, start), _space(planet, end)
        _tell(state, events.MOVED.event(planet.owners[lane], facts, origin, target))


def token_gained(state: Run, seat: int, token: Card, planet: Planet | None, space: int) -> None:
    """A seat takes a token."""
    if state.listener is not None:
        number = None if planet is None else planet.number + 1
        facts: events.Token = {"planet": number, "value": state.rules.token_values[token.face]}
        origin = "supply" if planet is None else _space(planet, space)
        event = events.TOKEN.event(seat, facts, origin, f"seat-{seat}", audience=only(seat))
        # Records hold the value apart from the other facts even where everyone sees it.
        _tell(state, replace(event, audience=token.known))


def planet_scored(state: Run, planet: Planet, points: list[int], changes: list[int]) -> None:
    """A planet is discovered or destroyed."""
    if state.listener is not None:
        kind = events.DESTROYED if planet.hits == names.HITS_TO_DESTROY else events.DISCOVERED
        facts: events.Scoring = {"planet": planet.number + 1, "points": points, "changes": changes}
        _tell(state, kind.event(state.active, facts))


def recruited(state: Run, seat: int, alien: int, slot: int) -> None:
    """An alien joins a seat."""
    if state.listener is not None:
        origin = names.SLOT_NAMES[slot]
        _tell(state, events.RECRUITED.event(seat, _alien(state, alien), origin, f"seat-{seat}"))


def forgone(state: Run, alien: int) -> None:
    """An alien that was paid for stays in the row, for lack of room."""
    if state.listener is not None:
        _tell(state, events.FORGONE.event(state.active, _alien(state, alien)))


def alien_dealt(state: Run, alien: int, slot: int) -> None:
    """A new alien fills the row."""
    if state.listener is not None:
        target = names.SLOT_NAMES[slot]
        _tell(state, events.ALIEN_DEALT.event(None, _alien(state, alien), "alien-deck", target))


def crystals_gained(state: Run, seat: int, count: int, lost: int) -> None:
    """Dice on the tech card pay out."""
    if state.listener is not None:
        facts: events.Payout = {"count": count, "lost": lost}
        _tell(state, events.CRYSTALS_GAINED.event(seat, facts, "supply", f"seat-{seat}"))


def retired(state: Run, seat: int, kind: SetKind, chosen: tuple[int, ...], points: int) -> None:
    """Aliens leave the game for VP."""
    if state.listener is not None:
        aliens = ids_of(state.rules.alien_source.names, chosen)
        facts: events.Retirement = {"set": kind.name, "aliens": aliens, "points": points}
        _tell(state, events.RETIRED.event(seat, facts, f"seat-{seat}", "honor"))


def passed(state: Run, giver: int, taker: int, alien: int) -> None:
    """A Tool moves an alien or, with an `alien` of NONE, a crystal."""
    if state.listener is not None:
        card = id_of(state.rules.alien_source.names, alien)
        facts: events.Pass = {"from": giver, "to": taker, "alien": card}
        _tell(state, events.PASSED.event(state.active, facts, f"seat-{giver}", f"seat-{taker}"))


def kept(state: Run) -> None:
    """Storage holds crystals back, and offers the rest."""
    if state.listener is not None:
        _tell(state, events.KEPT.event(state.active, {"count": state.kept}))


def finale_began(state: Run) -> None:
    """All planets are scored."""
    if state.listener is not None:
        _tell(state, events.TURN.event(None, {"number": None}))


def tallied(state: Run, seat: int, tokens: int) -> None:
    """A seat scores its secret tokens, its aliens and its crystals."""
    if state.listener is not None:
        aliens, crystals = state.players[seat].alien_count(), state.players[seat].crystals
        facts: events.FinalPoints = {"tokens": tokens, "aliens": aliens, "crystals": crystals}
        _tell(state, events.TALLIED.event(seat, facts))


def ended(state: Run) -> None:
    """The game is over."""
    if state.listener is not None:
        _tell(state, events.ENDED.event(None, {"ending": state.ending, "winners": state.winners()}))

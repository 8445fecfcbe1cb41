"""Makes the events, when someone listens."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, TypeVar

from starhall.engine.audience import only
from starhall.engine.events import Kind
from starhall.engine.ids import id_of, ids_of
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.rules.disk import STAR
from starhall.games.cosmos.rules.names import (
    DISCARD,
    ENHANCEMENT,
    FEATURES,
    NEEDS,
    NONE,
    PHASES,
    STORED,
    TOKENS,
)
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.market import Stall
    from starhall.games.cosmos.rules.state import System

F = TypeVar("F", bound=Mapping[str, object])

SPACE: Final = -2
SUPPLY: Final = -3
OFF_THE_DISK: Final = {STAR: "star", SPACE: "space", SUPPLY: "supply"}


def _tell(
    state: System, kind: Kind[F], seat: int, facts: F, origin: str = "", target: str = ""
) -> None:
    assert state.listener is not None
    state.listener.hear(kind.event(None if seat == NONE else seat, facts, origin, target))


def _place(state: System, cell: int) -> str:
    return state.disk.names[cell] if cell >= 0 else OFF_THE_DISK[cell]


def _deck(state: System, deck: int) -> str:
    return f"deck-{state.rules.deck_names[deck]}"


def _card(state: System, card: int) -> events.Card:
    return {"card": state.rules.card_names[card]}


def source_of(state: System, source: int) -> events.Source:
    """The card, microorganism or event that an effect comes from."""
    rules = state.rules
    if source < len(rules.cards):
        return {"kind": "card", "id": rules.card_names[source]}
    if source < rules.first_event_source:
        return {"kind": "microorganism", "id": rules.microbe_names[source - len(rules.cards)]}
    return {"kind": "event", "id": rules.event_names[source - rules.first_event_source]}


def turn_began(state: System, extra: bool) -> None:
    """A seat's action opens; `extra` if it was bought."""
    if state.listener is not None:
        facts = events.Turn(round=state.round, phase="player", action=state.action, extra=extra)
        _tell(state, events.TURN, state.active, facts)


def phase_began(state: System) -> None:
    """Set-up or a phase opens. Its event has no seat."""
    if state.listener is not None:
        _tell(state, events.TURN, NONE, events.Turn(round=state.round, phase=PHASES[state.phase]))


def first_player(state: System) -> None:
    """The seat takes the Beta Eva token."""
    if state.listener is not None:
        _tell(state, events.FIRST_PLAYER, state.first, events.Nothing())


def deck_chosen(state: System, deck: int) -> None:
    """The variable deck is settled."""
    if state.listener is not None:
        _tell(state, events.DECK_CHOSEN, NONE, events.Deck(deck=state.rules.deck_names[deck]))


def planet_chosen(state: System, player: Player) -> None:
    """A seat takes a protoplanet."""
    if state.listener is not None:
        facts = events.Planet(planet=state.rules.planet_names[player.planet])
        _tell(state, events.PLANET_CHOSEN, player.seat, facts, "box", _place(state, player.cell))


def offered(state: System, seat: int) -> None:
    """A seat draws two microorganisms. Only it learns `microorganisms`."""
    if state.listener is not None:
        names = [state.rules.microbe_names[card.face] for card in state.offers[seat]]
        event = events.OFFERED.event(seat, {"microorganisms": names}, audience=only(seat))
        state.listener.hear(event)


def microbe_shown(state: System, player: Player, elements: list[int]) -> None:
    """A seat's microorganism is turned up, and brings its elements."""
    if state.listener is not None:
        name = state.rules.microbe_names[player.microbe]
        facts = events.Microorganism(microorganism=name, tokens=ids_of(TOKENS, elements))
        _tell(state, events.MICROORGANISM, player.seat, facts, "space", f"matter-{player.seat}")


def event_shown(state: System, asteroids: int) -> None:
    """The round's event is turned up, and Asteroids go into Space."""
    if state.listener is not None:
        facts = events.EventShown(event=state.rules.event_names[state.event], asteroids=asteroids)
        _tell(state, events.EVENT, NONE, facts, "events")


def sourced(state: System, kind: Kind[events.Sourced], seat: int, source: int) -> None:
    """A lasting effect goes off, or a seat uses a power of its own accord."""
    if state.listener is not None:
        _tell(state, kind, seat, events.Sourced(source=source_of(state, source)))


def card_shown(state: System, stall: Stall, buried: int) -> None:
    """A deck shows a new card, or None. `buried` is the one that went under it, or None."""
    if state.listener is not None:
        names = state.rules.card_names
        facts = events.CardShown(
            deck=state.rules.deck_names[stall.deck],
            card=id_of(names, stall.top),
            buried=id_of(names, buried),
        )
        _tell(state, events.CARD_SHOWN, NONE, facts, "", _deck(state, stall.deck))


def played(state: System, seat: int, card: int) -> None:
    """A card leaves a hand."""
    if state.listener is not None:
        kind = state.rules.cards[card].kind
        zone = "enhancements" if kind == ENHANCEMENT else "played"
        target = "box" if kind == DISCARD else f"{zone}-{seat}"
        _tell(state, events.PLAYED, seat, _card(state, card), f"hand-{seat}", target)


def laid_down(state: System, seat: int, card: int) -> None:
    """A rival's card forces this one into the play area."""
    if state.listener is not None:
        _tell(state, events.LAID_DOWN, seat, _card(state, card), f"hand-{seat}", f"played-{seat}")


def copied(state: System, seat: int, card: int) -> None:
    """A card in a play area takes effect again."""
    if state.listener is not None:
        _tell(state, events.COPIED, seat, _card(state, card))


def recalled(state: System, seat: int, cards: list[int]) -> None:
    """Cards return to a hand."""
    if state.listener is not None:
        facts = events.Cards(cards=[state.rules.card_names[card] for card in cards])
        _tell(state, events.RECALLED, seat, facts, f"played-{seat}", f"hand-{seat}")


def bought(state: System, seat: int, card: int, deck: int, searched: bool) -> None:
    """A card is bought; `searched` if it lay face down."""
    if state.listener is not None:
        facts = events.Bought(card=state.rules.card_names[card], searched=searched)
        _tell(state, events.BOUGHT, seat, facts, _deck(state, deck), f"hand-{seat}")


def swapped(state: System, seat: int, card: int, given: int, deck: int) -> None:
    """A face-up `card` is taken, and `given` takes its place."""
    if state.listener is not None:
        names = state.rules.card_names
        facts = events.Swapped(card=names[card], given=names[given])
        _tell(state, events.SWAPPED, seat, facts, _deck(state, deck), f"hand-{seat}")


def paid(state: System, seat: int, token: int, count: int, need: int, onto_layer: bool) -> None:
    """One token, or a fused pair, meets one need of a cost."""
    if state.listener is not None:
        facts = events.Paid(token=TOKENS[token], count=count, need=NEEDS[need])
        origin = f"microorganism-{seat}" if token == STORED else f"matter-{seat}"
        target = f"atmosphere-{seat}" if onto_layer else "space"
        _tell(state, events.PAID, seat, facts, origin, target)


def discarded(state: System, seat: int, token: int) -> None:
    """A token leaves Matter for nothing."""
    if state.listener is not None:
        facts = events.Token(token=TOKENS[token])
        _tell(state, events.DISCARDED, seat, facts, f"matter-{seat}", "space")


def absorbed(state: System, seat: int, token: int, cell: int) -> None:
    """A token enters Matter from a cell or from Space."""
    if state.listener is not None:
        facts = events.Token(token=TOKENS[token])
        _tell(state, events.ABSORBED, seat, facts, _place(state, cell), f"matter-{seat}")


def sifted(state: System, seat: int, tokens: list[int]) -> None:
    """Tokens are drawn, of which one will be kept."""
    if state.listener is not None:
        _tell(state, events.SIFTED, seat, events.Tokens(tokens=ids_of(TOKENS, tokens)))


def stored(state: System, seat: int) -> None:
    """An O moves onto a microorganism."""
    if state.listener is not None:
        facts = events.Token(token="o")
        _tell(state, events.STORED, seat, facts, f"matter-{seat}", f"microorganism-{seat}")


def traded(state: System, seat: int, rival: int, token: int, given: int) -> None:
    """A seat takes `token` from a rival for `given`."""
    if state.listener is not None:
        facts = events.Traded(rival=rival, token=TOKENS[token], given=TOKENS[given])
        _tell(state, events.TRADED, seat, facts, f"matter-{rival}", f"matter-{seat}")


def on_disk(
    state: System, kind: Kind[events.Token], seat: int, token: int, origin: int, target: int
) -> None:
    """A token comes onto the disk, moves on it or leaves it. A carried one lies on its planet."""
    if state.listener is not None:
        facts = events.Token(token=TOKENS[token])
        _tell(state, kind, seat, facts, _place(state, origin), _place(state, target))


def merged(state: System, cell: int, first: int, second: int, origin: int) -> None:
    """Two tokens collide, and an Asteroid comes in their place unless there is none."""
    if state.listener is not None:
        pair = [TOKENS[first], TOKENS[second]]
        facts = events.Merged(tokens=pair, asteroid=state.cells[cell] != NONE)
        _tell(state, events.MERGED, NONE, facts, _place(state, origin), _place(state, cell))


def renewed(state: System, seat: int, orbit: int) -> None:
    """One orbit is about to fall."""
    if state.listener is not None:
        _tell(state, events.RENEWED, seat, events.Orbit(orbit=state.rules.orbit_names[orbit]))


def moved(state: System, seat: int, origin: int, path: list[int]) -> None:
    """A planet travels through `path`, which is empty if it is blocked where it stands."""
    if state.listener is not None:
        facts = events.Moved(path=[_place(state, cell) for cell in path])
        target = _place(state, path[-1] if path else origin)
        _tell(state, events.MOVED, seat, facts, _place(state, origin), target)


def satellite_placed(state: System, player: Player) -> None:
    """A Satellite takes its place."""
    if state.listener is not None:
        origin, target = _place(state, player.cell), _place(state, player.satellite)
        _tell(state, events.SATELLITE, player.seat, events.Nothing(), origin, target)


def scored(state: System, seat: int, points: int, wasted: int) -> None:
    """Points are gained or lost; `wasted` more were stopped by a filter."""
    if state.listener is not None:
        _tell(state, events.SCORED, seat, events.Scored(points=points, wasted=wasted))


def advanced(state: System, player: Player, track: int) -> None:
    """A marker moves one step on Gravity or Rotation."""
    if state.listener is not None:
        facts = events.Advanced(track=FEATURES[track], position=player.position(track))
        _tell(state, events.ADVANCED, player.seat, facts)


def deposited(state: System, player: Player, layer: int) -> None:
    """A layer of Atmosphere grows by one."""
    if state.listener is not None:
        name, filled = state.rules.layer_names[layer], player.filled[layer]
        complete = filled == state.rules.layers[layer].count
        facts = events.Deposited(layer=name, filled=filled, complete=complete)
        _tell(state, events.DEPOSITED, player.seat, facts)


def tempered(state: System, player: Player, before: int) -> None:
    """A temperature marker moves between two positions."""
    if state.listener is not None:
        facts = events.Tempered({"from": before, "to": player.temperature})
        _tell(state, events.TEMPERED, player.seat, facts)


def noted(state: System, kind: Kind[events.Amount], seat: int, amount: int) -> None:
    """Something happens of which there is only an amount to tell."""
    if state.listener is not None:
        _tell(state, kind, seat, events.Amount(amount=amount))


def ended(state: System) -> None:
    """Each seat is `tallied`, and the game is over."""
    if state.listener is not None:
        _tell(state, events.TURN, NONE, events.Turn(round=state.round, phase="final"))
        for player in state.players:
            _tell(
                state,
                events.TALLIED,
                player.seat,
                events.Tallied(points=state.breakdown(player.seat)),
            )
        result = events.Ended(ending=state.ending, winners=state.winners())
        _tell(state, events.ENDED, NONE, result)

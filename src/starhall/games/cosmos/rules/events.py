"""Everything that can happen, as events. Components appear as their pack ids.

Places are a cell (`red-3`), `star`, `space` (the bag), `supply` (of Asteroids), `box`, `events`,
`deck-ID`, and for a seat N `matter-N`, `hand-N`, `played-N`, `enhancements-N`, `atmosphere-N` and
`microorganism-N`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.audience import only
from starhall.engine.events import TURN, Event, Facts
from starhall.games.cosmos.rules.parts import (
    DISCARD,
    ENHANCEMENT,
    FEATURES,
    NEEDS,
    NONE,
    PHASES,
    STORED,
    TOKENS,
)
from starhall.games.cosmos.rules.pieces import Player, Stall

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System

SPACE: Final = -1
SUPPLY: Final = -2


def _tell(
    state: System, kind: str, seat: int, facts: Facts, origin: str = "", target: str = ""
) -> None:
    assert state.listener is not None
    state.listener.hear(Event(kind, None if seat == NONE else seat, facts, origin, target))


def _place(state: System, cell: int) -> str:
    return "space" if cell == SPACE else "supply" if cell == SUPPLY else state.disk.names[cell]


def _deck(state: System, deck: int) -> str:
    return f"deck-{state.rules.deck_names[deck]}"


def _card(state: System, card: int) -> Facts:
    return {"card": state.rules.card_names[card]}


def source_of(state: System, source: int) -> Facts | None:
    """The card, microorganism or event that an effect comes from."""
    rules = state.rules
    if source == NONE:
        return None
    if source < len(rules.cards):
        return {"kind": "card", "id": rules.card_names[source]}
    if source < rules.first_event_source:
        return {"kind": "microorganism", "id": rules.microbe_names[source - len(rules.cards)]}
    return {"kind": "event", "id": rules.event_names[source - rules.first_event_source]}


def turn_began(state: System, extra: bool) -> None:
    """A seat's action opens; `extra` if it was bought."""
    if state.listener is not None:
        facts = {"round": state.round, "phase": "player", "action": state.action, "extra": extra}
        _tell(state, TURN, state.active, facts)


def phase_began(state: System) -> None:
    """Set-up or a phase opens. Its event has no seat."""
    if state.listener is not None:
        _tell(state, TURN, NONE, {"round": state.round, "phase": PHASES[state.phase]})


def first_player(state: System) -> None:
    """The seat takes the Beta Eva token."""
    if state.listener is not None:
        _tell(state, "first-player", state.first, {})


def deck_chosen(state: System, deck: int) -> None:
    """The variable deck is settled."""
    if state.listener is not None:
        _tell(state, "deck-chosen", NONE, {"deck": state.rules.deck_names[deck]})


def planet_chosen(state: System, player: Player) -> None:
    """A seat takes a protoplanet."""
    if state.listener is not None:
        facts = {"planet": state.rules.planet_names[player.planet]}
        _tell(state, "planet-chosen", player.seat, facts, "box", _place(state, player.cell))


def offered(state: System, seat: int) -> None:
    """A seat draws two microorganisms. Only it learns `microorganisms`."""
    if state.listener is not None:
        names = [state.rules.microbe_names[card.face] for card in state.offers[seat]]
        secret = {"microorganisms": names}
        state.listener.hear(Event("offered", seat, secret=secret, audience=only(seat)))


def microbe_shown(state: System, player: Player, elements: list[int]) -> None:
    """A seat's microorganism is turned up, and brings its elements."""
    if state.listener is not None:
        facts: Facts = {"microorganism": state.rules.microbe_names[player.microbe]}
        facts["tokens"] = [TOKENS[each] for each in elements]
        _tell(state, "microorganism", player.seat, facts, "space", f"matter-{player.seat}")


def event_shown(state: System, asteroids: int) -> None:
    """The round's event is turned up, and Asteroids go into Space."""
    if state.listener is not None:
        facts = {"event": state.rules.event_names[state.event], "asteroids": asteroids}
        _tell(state, "event", NONE, facts, "events")


def triggered(state: System, seat: int, source: int) -> None:
    """A lasting effect goes off."""
    if state.listener is not None:
        _tell(state, "triggered", seat, {"source": source_of(state, source)})


def power_used(state: System, seat: int, source: int) -> None:
    """A seat uses a power of its own accord."""
    if state.listener is not None:
        _tell(state, "power-used", seat, {"source": source_of(state, source)})


def filled(state: System, cell: int, token: int) -> None:
    """A diamond gets a token."""
    if state.listener is not None:
        _tell(state, "filled", NONE, {"token": TOKENS[token]}, "space", _place(state, cell))


def card_shown(state: System, stall: Stall, buried: int) -> None:
    """A deck shows a new card, or None. `buried` is the one that went under it, or None."""
    if state.listener is not None:
        names = state.rules.card_names
        facts: Facts = {"deck": state.rules.deck_names[stall.deck]}
        facts["card"] = None if stall.top == NONE else names[stall.top]
        facts["buried"] = None if buried == NONE else names[buried]
        _tell(state, "card-shown", NONE, facts, "", _deck(state, stall.deck))


def played(state: System, seat: int, card: int) -> None:
    """A card leaves a hand."""
    if state.listener is not None:
        kind = state.rules.cards[card].kind
        zone = "enhancements" if kind == ENHANCEMENT else "played"
        target = "box" if kind == DISCARD else f"{zone}-{seat}"
        _tell(state, "played", seat, _card(state, card), f"hand-{seat}", target)


def laid_down(state: System, seat: int, card: int) -> None:
    """A rival's card forces this one into the play area."""
    if state.listener is not None:
        _tell(state, "laid-down", seat, _card(state, card), f"hand-{seat}", f"played-{seat}")


def copied(state: System, seat: int, card: int) -> None:
    """A card in a play area takes effect again."""
    if state.listener is not None:
        _tell(state, "copied", seat, _card(state, card))


def recalled(state: System, seat: int, cards: list[int]) -> None:
    """Cards return to a hand."""
    if state.listener is not None:
        facts = {"cards": [state.rules.card_names[card] for card in cards]}
        _tell(state, "recalled", seat, facts, f"played-{seat}", f"hand-{seat}")


def bought(state: System, seat: int, card: int, deck: int, searched: bool) -> None:
    """A card is bought; `searched` if it lay face down."""
    if state.listener is not None:
        facts = _card(state, card) | {"searched": searched}
        _tell(state, "bought", seat, facts, _deck(state, deck), f"hand-{seat}")


def swapped(state: System, seat: int, card: int, given: int, deck: int) -> None:
    """A face-up `card` is taken, and `given` takes its place."""
    if state.listener is not None:
        facts = _card(state, card) | {"given": state.rules.card_names[given]}
        _tell(state, "swapped", seat, facts, _deck(state, deck), f"hand-{seat}")


def paid(state: System, seat: int, token: int, count: int, need: int, onto_layer: bool) -> None:
    """One token, or a fused pair, meets one need of a cost."""
    if state.listener is not None:
        facts = {"token": TOKENS[token], "count": count, "need": NEEDS[need]}
        origin = f"microorganism-{seat}" if token == STORED else f"matter-{seat}"
        _tell(state, "paid", seat, facts, origin, f"atmosphere-{seat}" if onto_layer else "space")


def discarded(state: System, seat: int, token: int) -> None:
    """A token leaves Matter for nothing."""
    if state.listener is not None:
        _tell(state, "discarded", seat, {"token": TOKENS[token]}, f"matter-{seat}", "space")


def absorbed(state: System, seat: int, token: int, cell: int) -> None:
    """A token enters Matter from a cell or from Space."""
    if state.listener is not None:
        facts = {"token": TOKENS[token]}
        _tell(state, "absorbed", seat, facts, _place(state, cell), f"matter-{seat}")


def sifted(state: System, seat: int, tokens: list[int]) -> None:
    """Tokens are drawn, of which one will be kept."""
    if state.listener is not None:
        _tell(state, "sifted", seat, {"tokens": [TOKENS[token] for token in tokens]})


def stored(state: System, seat: int) -> None:
    """An O moves onto a microorganism."""
    if state.listener is not None:
        _tell(state, "stored", seat, {"token": "o"}, f"matter-{seat}", f"microorganism-{seat}")


def traded(state: System, seat: int, rival: int, token: int, given: int) -> None:
    """A seat takes `token` from a rival for `given`."""
    if state.listener is not None:
        facts = {"rival": rival, "token": TOKENS[token], "given": TOKENS[given]}
        _tell(state, "traded", seat, facts, f"matter-{rival}", f"matter-{seat}")


def on_disk(state: System, kind: str, seat: int, token: int, origin: int, target: int) -> None:
    """A token `fell`, was `nudged`, `held`, `scattered` to Space, or `bounced` there off a body.

    One that is carried is `lifted` onto its planet's cell, and later `dropped` from it.
    """
    if state.listener is not None:
        facts = {"token": TOKENS[token]}
        _tell(state, kind, seat, facts, _place(state, origin), _place(state, target))


def burned(state: System, token: int, cell: int) -> None:
    """A token falls into the star."""
    if state.listener is not None:
        _tell(state, "burned", NONE, {"token": TOKENS[token]}, _place(state, cell), "star")


def merged(state: System, cell: int, first: int, second: int, origin: int) -> None:
    """Two tokens collide, and an Asteroid comes in their place unless there is none."""
    if state.listener is not None:
        facts = {"tokens": [TOKENS[first], TOKENS[second]], "asteroid": state.cells[cell] != NONE}
        _tell(state, "merged", NONE, facts, _place(state, origin), _place(state, cell))


def renewed(state: System, seat: int, orbit: int) -> None:
    """One orbit is about to fall."""
    if state.listener is not None:
        _tell(state, "renewed", seat, {"orbit": state.rules.orbit_names[orbit]})


def moved(state: System, seat: int, origin: int, path: list[int]) -> None:
    """A planet travels through `path`, which is empty if it is blocked where it stands."""
    if state.listener is not None:
        facts = {"path": [_place(state, cell) for cell in path]}
        target = _place(state, path[-1] if path else origin)
        _tell(state, "moved", seat, facts, _place(state, origin), target)


def satellite_placed(state: System, player: Player) -> None:
    """A Satellite takes its place."""
    if state.listener is not None:
        origin, target = _place(state, player.cell), _place(state, player.satellite)
        _tell(state, "satellite", player.seat, {}, origin, target)


def scored(state: System, seat: int, points: int, wasted: int) -> None:
    """Points are gained or lost; `wasted` more were stopped by a filter."""
    if state.listener is not None:
        _tell(state, "scored", seat, {"points": points, "wasted": wasted})


def advanced(state: System, player: Player, track: int) -> None:
    """A marker moves one step on Gravity or Rotation."""
    if state.listener is not None:
        facts = {"track": FEATURES[track], "position": player.position(track)}
        _tell(state, "advanced", player.seat, facts)


def deposited(state: System, player: Player, layer: int) -> None:
    """A layer of Atmosphere grows by one."""
    if state.listener is not None:
        facts: Facts = {"layer": state.rules.layer_names[layer], "filled": player.filled[layer]}
        facts["complete"] = player.filled[layer] == state.rules.layers[layer].count
        _tell(state, "deposited", player.seat, facts)


def tempered(state: System, player: Player, before: int) -> None:
    """A temperature marker moves between two positions."""
    if state.listener is not None:
        _tell(state, "tempered", player.seat, {"from": before, "to": player.temperature})


def noted(state: System, kind: str, seat: int, amount: int) -> None:
    """`inverted` (the heat that is left), `stretched` (g) or `crowned` (end points)."""
    if state.listener is not None:
        _tell(state, kind, seat, {"amount": amount})


def ended(state: System) -> None:
    """Each seat is `tallied`, and the game is over."""
    if state.listener is not None:
        _tell(state, TURN, NONE, {"round": state.round, "phase": "final"})
        for player in state.players:
            _tell(state, "tallied", player.seat, {"points": state.breakdown(player.seat)})
        _tell(state, "ended", NONE, {"ending": state.ending, "winners": state.winners()})

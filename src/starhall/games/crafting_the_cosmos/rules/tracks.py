"""Sliders, crystals and points as plain numbers, for cards that take them or adjust by hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from starhall.effects.words import Quantity
from starhall.engine.piles import Card, take_card
from starhall.games.crafting_the_cosmos.rules import events, names
from starhall.games.crafting_the_cosmos.rules.names import CRYSTAL_TRACK, NONE, POINT_TRACK
from starhall.games.crafting_the_cosmos.rules.player import Player
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def held(player: Player, track: int) -> int:
    """How much of one of `TRACKS` a player can lose. A charged crystal token is safe."""
    if track == POINT_TRACK:
        return max(player.score(), 0)
    return max(player.crystal, 0) if track == CRYSTAL_TRACK else player.sliders[track]


def lose(state: CraftState, seat: int, track: int, amount: int, paid: bool) -> int:
    """Go down a track, no further than 0, and say by how much."""
    player = state.players[seat]
    amount = min(amount, held(player, track))
    if track == POINT_TRACK:
        player.add_points(names.CARD_POINTS, -amount)
    elif track == CRYSTAL_TRACK:
        player.crystal -= amount
    else:
        player.sliders[track] -= amount
    if amount and state.listener:
        what = names.TRACKS[track]
        home = "score" if track == POINT_TRACK else "chamber" if track == CRYSTAL_TRACK else what
        kind = events.PAY if paid else events.LOSE
        kind.emit(state, seat, events.Amount(what=what, amount=amount), names.place(seat, home))
    return amount


@final
class Points(Quantity["CraftState"]):
    def get(self, state: CraftState, seat: int) -> int:
        return state.players[seat].score()

    def adjust(self, state: CraftState, seat: int, change: int) -> None:
        state.players[seat].add_points(names.CARD_POINTS, change)


@final
class Steps(Quantity["CraftState"]):
    def get(self, state: CraftState, seat: int) -> int:
        return state.players[seat].sliders[names.SLIDERS.index(self.name)]

    def adjust(self, state: CraftState, seat: int, change: int) -> None:
        state.players[seat].sliders[names.SLIDERS.index(self.name)] += change

    def allows(self, state: CraftState, seat: int, change: int) -> bool:
        cap = state.rules.slider_caps[names.SLIDERS.index(self.name)]
        return 0 <= self.get(state, seat) + change <= cap


@final
class Crystals(Quantity["CraftState"]):
    """Charged tokens count in full. Passing the top takes a new token from the supply."""

    def get(self, state: CraftState, seat: int) -> int:
        player = state.players[seat]
        return player.charged * state.rules.track_length + max(player.crystal, 0)

    def adjust(self, state: CraftState, seat: int, change: int) -> None:
        player, length = state.players[seat], state.rules.track_length
        total = self.get(state, seat) + change
        state.crystals -= total // length - player.charged
        player.charged, player.crystal = total // length, total % length

    def allows(self, state: CraftState, seat: int, change: int) -> bool:
        player, total = state.players[seat], self.get(state, seat) + change
        tokens = total // state.rules.track_length - player.charged
        return player.crystal != NONE and total >= 0 and tokens <= state.crystals


@final
class Unplaced(Quantity["CraftState"]):
    """The tray is the active seat's."""

    def get(self, state: CraftState, seat: int) -> int:
        if seat != state.active:
            return 0
        tray = state.tray
        return tray.life if self.name == "life" else tray.stars[names.COLOURS.index(self.name)]

    def adjust(self, state: CraftState, seat: int, change: int) -> None:
        if self.name == "life":
            state.tray.life += change
        else:
            state.tray.stars[names.COLOURS.index(self.name)] += change

    def allows(self, state: CraftState, seat: int, change: int) -> bool:
        return seat == state.active and self.get(state, seat) + change >= 0


@final
class Held(Quantity["CraftState"]):
    """Cards go to the discards and come from there, since a draw could not be undone."""

    def get(self, state: CraftState, seat: int) -> int:
        return state.players[seat].cards_of(names.ENERGIES.index(self.name))

    def adjust(self, state: CraftState, seat: int, change: int) -> None:
        energy, hand = names.ENERGIES.index(self.name), state.players[seat].hand
        state.supply.discards[energy] -= change
        if change > 0:
            hand.append(Card(energy))
        else:
            take_card(hand, energy)

    def allows(self, state: CraftState, seat: int, change: int) -> bool:
        discarded = state.supply.discards[names.ENERGIES.index(self.name)]
        return -self.get(state, seat) <= change <= discarded


QUANTITIES: Final[list[Quantity[Any]]] = [
    Points("points", N_("points"), large=True),
    Steps("supernova", N_("supernova steps")),
    Steps("dna", N_("DNA")),
    Steps("graviton", N_("gravitons")),
    Crystals("crystals", N_("time crystals")),
    Unplaced("hydrogen", N_("hydrogen")),
    Unplaced("oxygen", N_("oxygen")),
    Unplaced("helium", N_("helium")),
    Unplaced("carbon", N_("carbon")),
    Unplaced("life", N_("proto life")),
    Held("light", N_("Light cards"), secret=True),
    Held("time", N_("Time cards"), secret=True),
    Held("gravity", N_("Gravity cards"), secret=True),
    Held("chemistry", N_("Chemistry cards"), secret=True),
]

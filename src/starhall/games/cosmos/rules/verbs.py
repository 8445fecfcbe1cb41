"""What each word of the notation does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.script import Node
from starhall.games.cosmos.rules import (
    cards,
    codes,
    events,
    improving,
    market,
    matter,
    moving,
    scoring,
    tokens,
)
from starhall.games.cosmos.rules.parts import (
    GRAVITY,
    NONE,
    OXYGEN,
    with_item,
)
from starhall.games.cosmos.rules.pieces import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def perform(state: System, player: Player, verb: Node, times: int, source: int) -> None:
    """Do a verb, or push its decisions."""
    seat = player.seat
    amount = verb.args[-1] * times if verb.args else 0
    match verb.word.code:
        case codes.ABSORB:
            state.push(tokens.Absorb(seat, source, amount))
        case codes.MOVE:
            moving.begin_move(state, player, moving.Move(seat, source, amount, 1))
        case codes.IMPROVE:
            state.push(improving.Improve(seat, source, 1, verb.args[0]))
        case codes.RECALL_ALL:
            cards.recall_all(state, player)
        case codes.TAKE if state.rules.choose_from_space:
            state.push(matter.Take(seat, source, amount))
        case codes.TAKE | codes.DRAW:
            matter.draw(state, player, amount)
        case codes.SCORE:
            scoring.score(state, player, amount)
        case codes.FORFEIT:
            scoring.score(state, player, -amount)
        case codes.SIFT:
            matter.sift(state, player, amount, source)
        case codes.GAIN:
            matter.gain(state, player, verb.args[0], amount)
        case codes.LOSE:
            state.push(matter.Discard(seat, source, amount))
        case codes.STORE:
            matter.store(state, player)
        case codes.TRADE:
            state.push(matter.TradeFor(seat, source))
        case codes.WARM:
            matter.heat(state, player, amount)
        case codes.COOL:
            matter.heat(state, player, -amount)
        case codes.ADJUST:
            state.push(matter.Adjust(seat, source, amount))
        case codes.SWEEP:
            state.push(tokens.Sweep(seat, source))
        case codes.SCATTER:
            state.push(tokens.Scatter(seat, source, amount))
        case codes.NUDGE:
            state.push(tokens.Nudge(seat, source))
        case codes.RENEW:
            state.push(tokens.Renew(seat, source))
        case codes.CHANGE_ORBIT if moving.other_orbits(state, player):
            moving.begin_move(state, player, moving.ChangeOrbit(seat, source))
        case codes.LAUNCH_SATELLITE:
            player.has_satellite = True
            state.push(moving.PlaceSatellite(seat, source))
        case codes.ADVANCE:
            improving.advance(state, player, verb.args[0])
        case codes.CROWN:
            player.crown += amount
            events.noted(state, "crowned", seat, amount)
        case codes.STRETCH if seat == state.active:
            state.stretch += amount
            events.noted(state, "stretched", seat, amount)
        case codes.RECALL:
            state.push(cards.Recall(seat, source))
        case codes.COPY:
            state.push(cards.Copy(seat, source))
        case codes.ECHO:
            state.push(cards.Echo(seat, source))
        case codes.ENCORE:
            state.push(cards.Encore(seat, source))
        case codes.FORCE_PLAY:
            cards.force_play(state, player, verb, source)
        case codes.BONUS_PURCHASE if seat == state.active:
            is_free = cards.is_waived(state, player, source, codes.FREE_PURCHASE)
            state.bonuses = with_item(state.bonuses, 0 if is_free else amount)
        case codes.SEARCH:
            state.push(market.SearchDeck(seat, source))
        case codes.SWAP:
            state.push(market.SwapAway(seat, source))


def can_perform(state: System, player: Player, verb: Node, source: int) -> bool:
    """Whether a verb has anything to act on."""
    match verb.word.code:
        case codes.ABSORB | codes.SWEEP | codes.SCATTER | codes.NUDGE:
            return len(tokens.in_reach(state, player)) > 0
        case codes.IMPROVE:
            return len(improving.choices(state, player, verb.args[0], source)) > 0
        case codes.TAKE | codes.DRAW | codes.SIFT:
            return matter.space_has_any(state, player)
        case codes.GAIN:
            return state.bag[verb.args[0]] > 0
        case codes.LOSE:
            return player.mass() > 0
        case codes.STORE:
            return player.matter[OXYGEN] > 0
        case codes.TRADE:
            return len(matter.trades(state, player)) > 0
        case codes.CHANGE_ORBIT:
            return len(moving.other_orbits(state, player)) > 0
        case codes.ADVANCE:
            return player.position(verb.args[0]) < state.rules.tracks[verb.args[0]].end
        case codes.STRETCH:
            return player.seat == state.active and state.playing == NONE
        case codes.BONUS_PURCHASE:
            return player.seat == state.active
        case codes.RECALL:
            return len(cards.recallable(state, player)) > 0
        case codes.COPY:
            return len(cards.copyable(state, player, source)) > 0
        case codes.ECHO:
            return len(cards.echoable(state, player)) > 0
        case codes.ENCORE:
            return len(cards.encores(state, player, source)) > 0
        case codes.SEARCH:
            return len(market.searchable(state, player, source)) > 0
        case codes.SWAP:
            return len(market.swappable(state, player)) > 0
    return True


def count(state: System, player: Player, word: int) -> int:
    """The value of a count."""
    match word:
        case codes.LAYERS:
            return player.layers
        case codes.AHEAD:
            return len([rival for rival in state.players if rival.score > player.score])
        case codes.SPENT:
            return state.spent
        case codes.MATTER:
            return player.mass()
        case codes.ORBIT:
            return state.disk.orbit_of[player.cell].number
    return len(player.played)


def is_true(state: System, player: Player, word: int) -> bool:
    """Whether a condition holds."""
    if word == codes.FIRST_PLAYER:
        return player.seat == state.first
    if word == codes.GRAVITY_FINISHED:
        return player.gravity == state.rules.tracks[GRAVITY].end
    return player.temperature == state.rules.ideal

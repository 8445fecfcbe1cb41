"""The verbs that put something by for later, or take up what an earlier effect left."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args
from starhall.engine.audience import only
from starhall.engine.lists import NOTHING, holds, with_item
from starhall.engine.piles import Layer
from starhall.games.cosmos.rules import events, matter, notes, phases, scoring
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.card_verbs import Granting
from starhall.games.cosmos.rules.disk import SPACE
from starhall.games.cosmos.rules.names import ELEMENTS, NONE, STORED, TOKENS
from starhall.games.cosmos.rules.picking import Pick, Picking
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Press(Picking):
    pattern = "press"
    text = "[draw|draws] random elements at will, keeping them unless a kind repeats"
    icons = "draw"
    step = "press"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            self.hit(state, self.asking(seat, args, source), state.script.accept)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return matter.space_has_any(state, state.players[seat])

    def targets(self, state: System, pick: Pick) -> list[int]:
        more = (
            [state.script.accept] if matter.space_has_any(state, state.players[pick.seat]) else []
        )
        return [*more, state.script.decline]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        player, drawn = state.players[pick.seat], state.drawn
        state.drawn = NOTHING
        if action == state.script.decline:
            for token in drawn:
                matter.absorb(state, player, token, SPACE)
            return
        token = matter.draw_from(state, matter.drawable(state, player))
        if state.listener:
            events.SIFTED.emit(state, pick.seat, {"tokens": [TOKENS[token]]})
        if not holds(drawn, token):
            state.drawn = with_item(drawn, token)
            state.push(pick)
            return
        for each in with_item(drawn, token):
            state.bag[each] += 1
            if state.listener:
                events.SCATTERED.emit(state, pick.seat, {"token": TOKENS[each]}, "space", "space")

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.6 * prices.draw


@final
class Load(Granting):
    pattern = "load {n:few=1}"
    text = "[put|puts] {n:a random element|# random elements} here, to absorb on taking this back"
    icons = "{n} draw recall"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            player = state.players[seat]
            left = matter.drawable(state, player)
            for _ in range(min(args[0], len(left))):
                token = matter.draw_from(state, left)
                player.cargo = with_item(player.cargo, source * STORED + token)
                if state.listener:
                    facts = events.Token(token=TOKENS[token])
                    events.LOADED.emit(state, seat, facts, "space", f"played-{seat}")

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return holds(state.players[seat].played, source)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.7 * args[0] * prices.draw


@final
class GainEither(Picking):
    pattern = "gain-either"
    text = "[take|takes] one of the two from Space"
    also: tuple[str, ...] = ("absorb one of them", "absorb one of them instead of discarding it")
    icons = "take"
    step = "gain-either"

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        pair = [notes.read(player, notes.THAT_TOKEN) - 1, notes.read(player, notes.OTHER_TOKEN) - 1]
        return [
            state.do.element.of(token)
            for token in range(STORED)
            if holds(pair, token) and matter.in_space(state, player, token) > 0
        ]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        matter.gain(state, state.players[pick.seat], state.do.element.first(action), 1)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class Salvage(Granting):
    """Each discarded token can be taken only once."""

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        for loser in state.players if self is SALVAGE else [state.players[seat]]:
            for token in range(STORED):
                count = notes.read(loser, notes.DISCARDED_KINDS + token)
                notes.write(loser, notes.DISCARDED_KINDS + token, 0)
                matter.gain(state, state.players[seat], token, count)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.draw


SALVAGE: Final[Salvage] = Salvage(
    "salvage", N_("[absorb|absorbs] what all players discarded this turn"), "take"
)
RECLAIM: Final[Salvage] = Salvage(
    "reclaim", N_("[absorb|absorbs] what [you|they] discarded this turn"), "take"
)


@final
class Claim(Granting):
    pattern = "claim"
    text = "[claim|claims] this round's prize"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(state, state.players[seat], notes.CLAIMED, 1)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Bank(Granting):
    pattern = "bank {n}"
    text = "[set|sets] aside {n} {n:point|points} for the final scoring"
    icons = "{n} end-point"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        notes.grant(state, state.players[seat], notes.BANKED, args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.point


@final
class Cash(Granting):
    pattern = "cash"
    text = "[score|scores] the points in [your|their] reserve"
    icons = "point"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        player = state.players[seat]
        points = notes.read(player, notes.RESERVE)
        notes.write(player, notes.RESERVE, 0)
        scoring.score(state, player, points)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return notes.read(state.players[seat], notes.RESERVE) > 0


@final
class Collect(Picking):
    pattern = "collect"
    text = "[move|moves] an element of a new kind from [your|their] Matter to the collection"
    step = "collect"

    def targets(self, state: System, pick: Pick) -> list[int]:
        player = state.players[pick.seat]
        return [
            state.do.element.of(token)
            for token in range(ELEMENTS)
            if player.matter[token] > 0 and notes.read(player, notes.KEPT_KINDS + token) == 0
        ]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        seat, token = pick.seat, state.do.element.first(action)
        state.players[seat].matter[token] -= 1
        notes.write(state.players[seat], notes.KEPT_KINDS + token, 1)
        if state.listener:
            facts = events.Token(token=TOKENS[token])
            events.STORED.emit(state, seat, facts, f"matter-{seat}", f"microorganism-{seat}")


@final
class Foresee(Picking):
    """Each pick names, by its depth, the event that goes in the highest place still open."""

    pattern = "foresee {n:few}"
    text = "[look|looks] at the next {n:event|# events, putting them back in any order}"
    also: tuple[str, ...] = ("look at the top {n} event and put them back in any order",)
    step = "foresee"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        pile, count = state.events, min(args[0], state.events.size())
        seen = [pile.deal(state.chance, only(seat)) for _ in range(count)]
        pile.layers = pile.layers + [Layer([c.face], c.pool, c.known, 0) for c in reversed(seen)]
        if count > 0:
            if state.listener:
                events.FORESAW.emit(state, seat, {"amount": count})
            state.push(Pick(seat, source, count, 0, self.code, tuple(args), NONE))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return not state.events.is_empty()

    def targets(self, state: System, pick: Pick) -> list[int]:
        return [state.script.option.of(pick.subject + n) for n in range(pick.left)]

    def hit(self, state: System, pick: Pick, action: int) -> None:
        pick.go_on(state, pick.subject + 1)
        from_top = state.events.layers[::-1]
        from_top.insert(pick.subject, from_top.pop(state.script.option.first(action)))
        for depth in range(pick.subject, pick.subject + pick.left):
            # A rival who had looked before no longer knows which is where.
            layer = from_top[depth]
            known = only(pick.seat) if pick.left > 1 else layer.known
            from_top[depth] = Layer(layer.faces, layer.pool, known, 0)
        state.events.layers = from_top[::-1]

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.step


@final
class SecondEvent(Granting):
    """It happens once in a round at most, and leaves an event for each round to come."""

    pattern = "second-event"
    text = "[reveal|reveals] a second event, which applies without its flames or snowflakes"
    also: tuple[str, ...] = ("reveal the next event as well",)
    is_shared = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            event = state.events.draw(state.chance)
            for player in state.players:
                notes.write(player, notes.SECOND_EVENT, event + 1)
            phases.bring_in(state, event, events.SECOND_EVENT)
            phases.set_off(state, state.rules.events[event])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        is_first = notes.read(state.players[seat], notes.SECOND_EVENT) == 0
        has_spare = state.events.size() > state.rules.rounds - state.round
        return is_first and has_spare and state.event != NONE

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0

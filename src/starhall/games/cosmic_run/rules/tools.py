"""The co-op Tool cards: what each says, which actions it offers, and what they do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.engine.piles import Card
from starhall.engine.steps import Decision
from starhall.games.cosmic_run.components import Components
from starhall.games.cosmic_run.rules import events, ships
from starhall.games.cosmic_run.rules.names import COOP_LANES, NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


class Tool:
    """What a seat without a Tool may do. Each card changes a part of it."""

    def __init__(self, pack: Components) -> None:
        self.text = ""
        """A message, which may name its limits as `{aliens}` and `{crystals}`."""
        self.idle = ""
        """Why it can do nothing, at a moment when it offers no action."""
        self.most_aliens: int = pack.numbers.most_aliens
        self.most_crystals: int = pack.numbers.most_crystals
        self.warps = False
        """Whether dice may go to a track on which the seat has no ship."""

    def add_first_actions(self, state: Run, legal: list[int]) -> None:
        """Add what its holder may do before the meteor."""

    def add_passes(self, state: Run, holder: int, legal: list[int]) -> None:
        """Add what the active seat, its holder or not, may do with it at any time."""

    def before_moving(self, state: Run) -> None:
        """Its holder's dice are about to move ships."""

    def add_last_actions(self, state: Run, legal: list[int]) -> None:
        """Add what its holder may do as the turn ends."""

    def perform(self, state: Run, action: int) -> bool:
        """Carry out an action if it is one of this Tool's, and say whether it was."""
        return False


@final
class Telescope(Tool):
    """Shows the turn's meteor, which may then go under the deck."""

    def __init__(self, pack: Components) -> None:
        super().__init__(pack)
        self.text = N_("Look at your meteor before you flip it. You may put it under the deck.")
        self.idle = N_("It works once a turn, before the meteor.")

    def add_first_actions(self, state: Run, legal: list[int]) -> None:
        if state.turn.buried:
            return
        if state.turn.peeked == NONE:
            legal.append(state.rules.do.peek)
        elif not state.meteors.is_empty():
            legal.append(state.rules.do.bury)

    def perform(self, state: Run, action: int) -> bool:
        do, turn = state.rules.do, state.turn
        if action == do.peek:
            turn.peeked = state.meteors.draw(state.chance)
            if state.listener:
                planets = state.rules.printed(turn.peeked)
                events.PEEKED.emit(state, state.active, {"planets": planets})
        elif action == do.bury:
            state.meteors.bury(Card(turn.peeked))
            turn.peeked = NONE
            turn.buried = True
            if state.listener:
                events.BURIED.emit(state, state.active, {})
        else:
            return False
        return True


@final
class WarpDrive(Tool):
    """Moves a partner's ship one space a turn."""

    def __init__(self, pack: Components) -> None:
        super().__init__(pack)
        self.text = N_("Once a turn, your dice may move a partner's ship 1 space.")
        self.idle = N_("You can use it once all your dice are assigned.")
        self.warps = True

    def before_moving(self, state: Run) -> None:
        state.push(ChooseWarp(state.active))


@final
class ChooseWarp(Decision["Run"]):
    """Spend one step's worth of dice on another seat's ship, or decline."""

    def actions(self, state: Run) -> list[int]:
        do = state.rules.do
        legal = [do.decline]
        for planet in state.planets:
            if ships.steps_earned(state, planet.number) > 0:
                for lane, owner in enumerate(planet.owners):
                    if owner != self.seat:
                        legal.append(do.warp.of(planet.number * COOP_LANES + lane))
        return legal

    def apply(self, state: Run, action: int) -> None:
        if action != state.rules.do.decline:
            state.turn.warped = state.rules.do.warp.first(action)

    def is_partial(self) -> bool:
        return True


@final
class Transporter(Tool):
    """Takes and gives aliens: each card once each way in a turn, so that a turn must end."""

    def __init__(self, pack: Components) -> None:
        super().__init__(pack)
        holds = pack.tools["transporter"].holds
        self.text = N_("Give and take aliens in your turn. You may hold {aliens}.")
        self.idle = N_("No alien can be passed now.")
        self.most_aliens = max(holds, self.most_aliens)

    def add_passes(self, state: Run, holder: int, legal: list[int]) -> None:
        if holder != state.active:
            return
        do, turn = state.rules.do, state.turn
        mine = [alien for alien in state.players[holder].aliens() if alien not in turn.given]
        for other, partner in enumerate(state.players):
            if other != holder and state.alien_room(holder) > 0:
                legal.extend([do.take.of(a) for a in partner.aliens() if a not in turn.taken])
            if other != holder and state.alien_room(other) > 0:
                legal.extend([do.give.pair(alien, other) for alien in mine])

    def perform(self, state: Run, action: int) -> bool:
        do, turn = state.rules.do, state.turn
        if do.take.has(action):
            alien = do.take.first(action)
            turn.taken = [*turn.taken, alien]
            holders = [at for at, player in enumerate(state.players) if alien in player.aliens()]
            self._pass(state, holders[0], state.active, alien)
        elif do.give.has(action):
            turn.given = [*turn.given, do.give.first(action)]
            self._pass(state, state.active, do.give.second(action), do.give.first(action))
        else:
            return False
        return True

    def _pass(self, state: Run, giver: int, taker: int, alien: int) -> None:
        state.players[taker].add_alien(alien, state.players[giver].remove_alien(alien))
        if state.listener:
            _emit_passed(state, giver, taker, state.rules.alien_names[alien])


@final
class Storage(Tool):
    """Takes and gives crystals, without taking back. Any other seat takes what it offers."""

    def __init__(self, pack: Components) -> None:
        super().__init__(pack)
        holds = pack.tools["storage"].holds
        self.text = N_("Give and take crystals. You may hold {crystals}.")
        self.idle = N_("No crystal can be passed now.")
        self.most_crystals = max(holds, self.most_crystals)

    def add_passes(self, state: Run, holder: int, legal: list[int]) -> None:
        do, stored = state.rules.do, state.players[holder].crystals
        has_room = state.crystal_room(state.active) > 0
        if holder != state.active:
            if has_room and stored > state.kept:
                legal.append(do.take_crystal.of(holder))
            return
        for other, partner in enumerate(state.players):
            if other == holder:
                continue
            if stored > 0 and state.crystal_room(other) > 0:
                legal.append(do.give_crystal.of(other))
            if has_room and partner.crystals > 0 and other not in state.turn.gifted:
                legal.append(do.take_crystal.of(other))

    def add_last_actions(self, state: Run, legal: list[int]) -> None:
        """Once a turn, it may say how many crystals it holds back from the offer."""
        stored = state.players[state.active].crystals
        if stored > 0 and not state.turn.keep_set:
            legal.extend([state.rules.do.keep.of(n) for n in range(stored + 1) if n != state.kept])

    def perform(self, state: Run, action: int) -> bool:
        do, turn = state.rules.do, state.turn
        if do.take_crystal.has(action):
            self._pass(state, do.take_crystal.first(action), state.active)
        elif do.give_crystal.has(action):
            turn.gifted = [*turn.gifted, do.give_crystal.first(action)]
            self._pass(state, state.active, do.give_crystal.first(action))
        elif do.keep.has(action):
            state.kept = do.keep.first(action)
            turn.keep_set = True
            if state.listener:
                events.KEPT.emit(state, state.active, {"count": state.kept})
        else:
            return False
        return True

    def _pass(self, state: Run, giver: int, taker: int) -> None:
        state.players[giver].crystals -= 1
        state.players[taker].crystals += 1
        if state.listener:
            _emit_passed(state, giver, taker, None)


def _emit_passed(state: Run, giver: int, taker: int, alien: str | None) -> None:
    facts: events.Pass = {"from": giver, "to": taker, "alien": alien}
    events.PASSED.emit(state, state.active, facts, f"seat-{giver}", f"seat-{taker}")


CARDS: Final[dict[str, type[Tool]]] = {
    "telescope": Telescope,
    "warp-drive": WarpDrive,
    "transporter": Transporter,
    "storage": Storage,
}

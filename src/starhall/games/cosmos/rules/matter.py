"""Matter and Space: absorbing, drawing, discarding and trading, and what an Asteroid does."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.engine.ids import ids_of
from starhall.engine.lists import NOTHING, holds
from starhall.games.cosmos.rules import events, notes, traits, triggers
from starhall.games.cosmos.rules.disk import SPACE
from starhall.games.cosmos.rules.names import ASTEROID, ELEMENTS, NONE, OXYGEN, STORED, TOKENS
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.steps import Ask

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def take_in(state: System, player: Player, token: int, cell: int) -> None:
    """Put a token into Matter, from a cell or from `SPACE`."""
    player.matter[token] += 1
    if player.notes:
        notes.add(player, notes.ABSORBED, 1)
        notes.write(player, notes.LAST_ABSORBED, token + 1)
    if state.listener:
        origin, target = state.disk.place(cell), f"matter-{player.seat}"
        events.ABSORBED.emit(state, player.seat, {"token": TOKENS[token]}, origin, target)


def absorb(state: System, player: Player, token: int, cell: int) -> None:
    """Take a token in, with all that follows."""
    take_in(state, player, token, cell)
    after_absorbing(state, player, token)


def after_absorbing(state: System, player: Player, token: int) -> None:
    """An Asteroid shifts the temperature, and lasting effects react."""
    traits.fire(state, player, triggers.ON_ABSORB, token)
    if token == ASTEROID:
        state.push(Impact(player.seat))


def heat(state: System, player: Player, change: int) -> None:
    """Warm or cool, with all that follows."""
    before, most = player.temperature, traits.least(state, player, triggers.STEADY, abs(change))
    change = max(-most, min(change, most))
    if player.notes:
        if notes.read(player, notes.PHASE_TEMPERATURE) == 0:
            notes.write(player, notes.PHASE_TEMPERATURE, before + 1)
        so_far = before + 1 - notes.read(player, notes.PHASE_TEMPERATURE)
        most = traits.least(state, player, triggers.INERTIA, state.rules.hottest)
        change = max(min(-most - so_far, 0), min(change, max(most - so_far, 0)))
    move_marker(state, player, change)
    if player.temperature != before:
        traits.fire(state, player, triggers.ON_WARM if change > 0 else triggers.ON_COOL)


def move_marker(state: System, player: Player, change: int) -> None:
    """Move the temperature marker, stopping at the ends of the track."""
    before = player.temperature
    player.temperature = max(0, min(before + change, state.rules.hottest))
    if state.listener and player.temperature != before:
        events.TEMPERED.emit(state, player.seat, {"from": before, "to": player.temperature})


def kinds_in_space(state: System, player: Player) -> int:
    """Tokens below this number may be absorbed from Space."""
    return ASTEROID + 1 if traits.of(state, player).space_asteroids else ELEMENTS


def in_space(state: System, player: Player, token: int) -> int:
    """How many of a token the player could take from Space."""
    return 0 if traits.amount(state, player, triggers.SCARCE, token) > 0 else state.bag[token]


def drawable(state: System, player: Player) -> list[int]:
    """Every token in Space that the player could draw."""
    tokens = contents(state, kinds_in_space(state, player))
    if state.rules.has_rare:
        barred = [token for token in range(STORED) if in_space(state, player, token) == 0]
        return [token for token in tokens if not holds(barred, token)]
    return tokens


def space_has_any(state: System, player: Player) -> bool:
    """Whether Space holds anything that the player may absorb."""
    for token in range(kinds_in_space(state, player)):  # noqa: SIM110
        if in_space(state, player, token) > 0:
            return True
    return False


def contents(state: System, kinds: int) -> list[int]:
    """Every token in Space that is below `kinds`, to draw from."""
    tokens: list[int] = []
    for token in range(kinds):
        tokens.extend([token] * state.bag[token])
    return tokens


def draw_from(state: System, tokens: list[int]) -> int:
    """Take a random token out of Space, and out of its `contents`."""
    token = tokens.pop(state.chance.pick(state.rules.space_source, tokens))
    state.bag[token] -= 1
    return token


def draw(state: System, player: Player, count: int) -> None:
    """Absorb random tokens from Space."""
    tokens = drawable(state, player)
    for _ in range(min(count, len(tokens))):
        absorb(state, player, draw_from(state, tokens), SPACE)


def gain(state: System, player: Player, token: int, count: int) -> None:
    """Absorb tokens of one kind from Space, as far as it has them."""
    for _ in range(min(count, in_space(state, player, token))):
        state.bag[token] -= 1
        absorb(state, player, token, SPACE)


def sift(state: System, player: Player, count: int, choice: Ask) -> None:
    """Draw several tokens, and ask which to keep."""
    tokens = drawable(state, player)
    state.drawn = sorted([draw_from(state, tokens) for _ in range(min(count, len(tokens)))])
    if state.drawn:
        if state.listener:
            events.SIFTED.emit(state, player.seat, {"tokens": ids_of(TOKENS, state.drawn)})
        state.push(choice)


def drawn_kinds(state: System) -> list[int]:
    """The actions that name one of the drawn tokens."""
    return [state.do.element.of(each) for each in range(STORED) if holds(state.drawn, each)]


def keep(state: System, player: Player, token: int, count: int) -> None:
    """Absorb so many of the drawn tokens of one kind. The others go back."""
    for each in state.drawn:
        state.bag[each] += 1
    state.drawn = NOTHING
    gain(state, player, token, count)


def held(player: Player, kind: int) -> list[int]:
    """Each token in Matter of a kind, or of `ANY`."""
    return [t for t in range(STORED) if kind in (ANY, t) for _ in range(player.matter[t])]


def naming(state: System, player: Player, kind: int) -> list[int]:
    """The actions that name one of those."""
    return [state.do.element.of(token) for token in sorted(set(held(player, kind)))]


def random_held(state: System, player: Player) -> int:
    """A token of Matter, picked blind."""
    tokens = held(player, ANY)
    return tokens[state.chance.pick(state.rules.matter_source, tokens)]


def discard(state: System, player: Player, token: int) -> None:
    """Return a token from Matter to Space."""
    player.matter[token] -= 1
    state.bag[token] += 1
    notes.add(player, notes.DISCARDED, 1)
    notes.add(player, notes.DISCARDED_KINDS + token, 1)
    if state.listener:
        facts = events.Token(token=TOKENS[token])
        events.DISCARDED.emit(state, player.seat, facts, f"matter-{player.seat}", "space")
    traits.fire(state, player, triggers.ON_DISCARD, token)


def store(state: System, player: Player) -> None:
    """Move an O from Matter to the microorganism."""
    if player.matter[OXYGEN] > 0:
        player.matter[OXYGEN] -= 1
        player.matter[STORED] += 1
        if state.listener:
            origin, target = f"matter-{player.seat}", f"microorganism-{player.seat}"
            events.STORED.emit(state, player.seat, {"token": TOKENS[OXYGEN]}, origin, target)


def unload(state: System, player: Player) -> None:
    """Absorb the tokens on the cards that have left the play area."""
    cargo = player.cargo
    if cargo:
        player.cargo = [each for each in cargo if holds(player.played, each // STORED)]
        for each in cargo:
            if not holds(player.played, each // STORED):
                absorb(state, player, each % STORED, SPACE)


def trades(state: System, player: Player) -> list[int]:
    """The actions that name a rival's element for which the player has another to give."""
    found: list[int] = []
    elements = player.mass() - player.matter[ASTEROID]
    for rival in state.players:
        if rival is not player:
            for token in range(ELEMENTS):
                if rival.matter[token] > 0 and elements > player.matter[token]:
                    found.append(state.do.trade.pair(rival.seat, token))
    return found


def _shifts(state: System, player: Player) -> list[int]:
    found = [state.do.warm] if player.temperature < state.rules.hottest else []
    if player.temperature > 0:
        found.append(state.do.cool)
    return found


@final
class Impact(Ask):
    """An absorbed Asteroid must warm or cool the planet."""

    def actions(self, state: System) -> list[int]:
        found = _shifts(state, state.players[self.seat])
        if traits.amount(state, state.players[self.seat], triggers.CUSHION) > 0:
            found.append(state.do.done)
        return found

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            heat(state, state.players[self.seat], 1 if action == state.do.warm else -1)


@final
class Adjust(Ask):
    """Warm or cool step by step. The subject is the first step's action, which the rest repeat."""

    def actions(self, state: System) -> list[int]:
        shifts = _shifts(state, state.players[self.seat])
        return [state.do.done] + [each for each in shifts if self.subject in (NONE, each)]

    def apply(self, state: System, action: int) -> None:
        if action != state.do.done:
            heat(state, state.players[self.seat], 1 if action == state.do.warm else -1)
            if self.left > 1:
                state.push(Adjust(self.seat, self.source, self.left - 1, action))


@final
class Take(Ask):
    """Name an element to absorb from Space."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        kinds = kinds_in_space(state, player)
        return [state.do.element.of(t) for t in range(kinds) if in_space(state, player, t) > 0]

    def apply(self, state: System, action: int) -> None:
        if self.left > 1:
            state.push(Take(self.seat, self.source, self.left - 1))
        gain(state, state.players[self.seat], state.do.element.first(action), 1)


@final
class KeepOne(Ask):
    """Keep one of the drawn tokens. The others go back."""

    def actions(self, state: System) -> list[int]:
        return drawn_kinds(state)

    def apply(self, state: System, action: int) -> None:
        keep(state, state.players[self.seat], state.do.element.first(action), 1)


@final
class Discard(Ask):
    """Return a token from Matter to Space. Without a source, it is for the Matter limit."""

    def actions(self, state: System) -> list[int]:
        player = state.players[self.seat]
        is_limit = self.source == NONE
        return [
            state.do.discard.of(token)
            for token in range(STORED)
            if player.matter[token] > 0
            and not (is_limit and traits.amount(state, player, triggers.WEIGHTLESS, token) > 0)
        ]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        discard(state, player, state.do.discard.first(action))
        if self.source == NONE:
            traits.fire(state, player, triggers.ON_OVERFLOW)
        if self.left > 1:
            state.push(Discard(self.seat, self.source, self.left - 1))

    def shortlist(self, state: System, legal: list[int]) -> list[int]:
        best = state.do.discard.of(state.least_missed(self.seat, STORED))
        return [best] if holds(legal, best) else legal


@final
class TradeFor(Ask):
    """Name the rival's element to take."""

    def actions(self, state: System) -> list[int]:
        return trades(state, state.players[self.seat])

    def apply(self, state: System, action: int) -> None:
        state.push(TradeAway(self.seat, self.source, 1, action))


@final
class TradeAway(Ask):
    """Name the element to give. The subject is the action that named what is taken."""

    def actions(self, state: System) -> list[int]:
        matter = state.players[self.seat].matter
        taken = state.do.trade.second(self.subject)
        return [state.do.element.of(e) for e in range(ELEMENTS) if matter[e] > 0 and e != taken]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        rival = state.players[state.do.trade.first(self.subject)]
        taken = state.do.trade.second(self.subject)
        given = state.do.element.first(action)
        player.matter[given] -= 1
        rival.matter[given] += 1
        rival.matter[taken] -= 1
        player.matter[taken] += 1
        if state.listener:
            facts = events.Traded(rival=rival.seat, token=TOKENS[taken], given=TOKENS[given])
            origin, target = f"matter-{rival.seat}", f"matter-{self.seat}"
            events.TRADED.emit(state, self.seat, facts, origin, target)

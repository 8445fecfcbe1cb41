"""A position in Crafting the Cosmos."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from starhall.effects import tree
from starhall.effects.running import EffectState
from starhall.effects.script import Node
from starhall.engine.chance import Source
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.ids import by_id
from starhall.engine.lists import NOTHING
from starhall.engine.piles import Card, Pile, copies, new_pile
from starhall.games.crafting_the_cosmos.rules import audit, cards, scoring, triggers, turns
from starhall.games.crafting_the_cosmos.rules.costs import can_pay, pay
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import (
    CARD_POINTS,
    CATEGORIES,
    END_POWERS,
    LEVELS,
    NONE,
    NUM_ENERGIES,
    PROTO,
    SLIDERS,
    SOME_STAR,
)
from starhall.games.crafting_the_cosmos.rules.player import Player, Tray, empty_tray

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame


@final
@mypyc_attr(acyclic=True)
class Supply:
    """The shared piles and cards."""

    def __init__(
        self,
        deck: Pile,
        display: list[int],
        discards: list[int],
        stacks: list[Pile],
        power_decks: list[Pile],
        goals: Pile,
    ) -> None:
        self.deck = deck
        self.display = display
        """The energy in each face-up place, or `NONE`."""
        self.discards = discards
        """How many of each energy."""
        self.stacks = stacks
        """Nebulae, by level."""
        self.power_decks = power_decks
        self.goals = goals

    def clone(self) -> Supply:
        """An independent copy."""
        return Supply(
            self.deck.clone(),
            self.display.copy(),
            self.discards.copy(),
            [stack.clone() for stack in self.stacks],
            [deck.clone() for deck in self.power_decks],
            self.goals.clone(),
        )


@final
class CraftState(EffectState):
    """The controls, the supply and every player's galaxy."""

    def __init__(
        self,
        rules: CraftGame,
        players: list[Player],
        supply: Supply,
        black: list[int],
        tray: Tray,
    ) -> None:
        super().__init__(rules, rules.script)
        self.rules = rules
        self.players = players
        self.supply = supply
        self.black = black
        """How many black marbles each control holds."""
        self.tray = tray
        self.offer: list[Card] = []
        """The powers that the current player has drawn, and neither kept nor put back."""
        self.crystals: int = rules.crystal_supply
        self.first = 0
        self.round = 0
        self.played = 0
        """How many seats have begun their turn in this round."""
        self.active = NONE
        """The seat whose turn it is, or `NONE` between turns and in the end phase."""
        self.goal = NONE
        self.past_goals: list[int] = []
        """Replaced, never changed, as is `life_values`."""
        self.life_values: list[list[int]] = []
        """Each seat's advanced life tokens, once the end of the game has turned them over."""
        self.deeds: list[int] = NOTHING
        """The codes of this turn's happenings, if any line counts them. Replaced, never changed."""
        self.latest = NONE
        """The hexagon last completed or given advanced life in this turn."""
        self.spot: list[int] = NOTHING
        """The seat, the piece and the space last touched in this turn, if any line asks."""
        self.locked = 0
        """The hexagons, a bit each, whose nebulae the active seat may not complete in this turn."""

    def copy(self) -> CraftState:
        twin = CraftState(
            self.rules,
            [player.clone() for player in self.players],
            self.supply.clone(),
            self.black.copy(),
            self.tray.clone(),
        )
        twin.offer.extend(self.offer)
        twin.crystals = self.crystals
        twin.first = self.first
        twin.round = self.round
        twin.played = self.played
        twin.active = self.active
        twin.goal = self.goal
        twin.past_goals = self.past_goals
        twin.life_values = self.life_values
        twin.deeds = self.deeds
        twin.spot = self.spot
        twin.locked = self.locked
        twin.latest = self.latest
        twin.uses = self.uses
        return twin

    def seat_at(self, position: int) -> int:
        """The seat with this place, from 0, in the order of play."""
        return (self.first + position) % len(self.players)

    def turn_of(self) -> int:
        """The seat that is having its turn, or has just had it."""
        return self.seat_at(self.played - 1)

    def touch(self, seat: int, piece: int, space: int) -> None:
        """Note the piece that has just been placed, moved or discarded."""
        if self.rules.locates:
            self.spot = [seat, piece, space]

    def marbles_in(self, control: int) -> int:
        """How many marbles of any colour a control holds."""
        marbles = self.black[control]
        for player in self.players:
            marbles += int(player.marble == control)
        return marbles

    def life_left(self) -> int:
        """How many advanced life tokens the supply holds."""
        left = len(self.rules.life_tokens)
        for player in self.players:
            left -= player.advanced_life()
        return left

    def begin_turn(self) -> None:
        turns.begin(self)

    def scores(self) -> list[int]:
        return [player.score() for player in self.players]

    def breakdown(self, seat: int) -> dict[str, int]:
        parts = by_id(CATEGORIES, self.players[seat].points)
        if self.rules.ends:
            parts[END_POWERS] = scoring.powers_at_end(self, seat) if self.is_over else 0
            parts[CATEGORIES[CARD_POINTS]] -= parts[END_POWERS]
        return parts

    def tiebreak(self, seat: int) -> int:
        """The most cards in hand."""
        return len(self.players[seat].hand)

    def mark(self, digest: Fingerprint) -> None:
        """It merges craft phases that differ only in the order of steps or of buried cards."""
        for player in self.players:
            player.mark(digest, self.current_seat)
        tray, supply = self.tray, self.supply
        digest.add_all(self.black)
        digest.add_all(tray.stars)
        digest.add(tray.life)
        digest.add_all(tray.nebulae)
        digest.add_all(supply.display)
        digest.add_all(supply.discards)
        digest.add(len(self.offer))
        digest.add(self.crystals)
        digest.add(self.goal)
        digest.add(self.active)
        if self.rules.tallied:
            digest.add_all(sorted(self.deeds))
        if self.rules.locates:
            digest.add_all([self.latest, self.locked, *self.spot])
        if self.rules.stores:
            for player in self.players:
                digest.add_all(player.counters)
        self.mark_uses(digest)

    def piles(self) -> list[Pile]:
        return [self.supply.deck, *self.supply.power_decks]

    def hands(self) -> list[list[Card]]:
        return [*[player.hand for player in self.players], self.offer]

    def faults(self) -> list[str]:
        return audit.faults(self)

    def can_pay(self, seat: int, costs: list[Node], source: int) -> bool:
        return can_pay(self, seat, costs, source)

    def pay(self, seat: int, costs: list[Node], source: int) -> None:
        pay(self, seat, costs, source)

    def hides_answers(self, seat: int) -> bool:
        return cards.has_secret(self.players[seat])

    def matches(self, trigger: Node, facts: list[int]) -> bool:
        """The piece `star` stands for every kind of star."""
        if not trigger.args or trigger.args[0] == tree.ANY or trigger.args[0] == facts[0]:
            return True
        of_pieces = trigger.word is triggers.PLACE or trigger.word is triggers.MOVE
        return of_pieces and trigger.args[0] == SOME_STAR and facts[0] < PROTO


def blank_state(rules: CraftGame) -> CraftState:
    """Full piles and empty boards."""
    players = [
        Player(
            Galaxy([NONE] * len(rules.chart.hexagons)),
            [],
            [0] * len(SLIDERS),
            [NONE] * len(rules.slot_prices),
            [0] * len(CATEGORIES),
            [0] * len(rules.slot_prices),
        )
        for _ in range(rules.num_seats)
    ]
    return CraftState(rules, players, rules.supply.clone(), [0] * NUM_ENERGIES, empty_tray())


def full_supply(rules: CraftGame) -> Supply:
    """The piles before anything is drawn."""
    return Supply(
        new_pile(rules.energy_source, list(range(NUM_ENERGIES)) * rules.card_copies),
        [NONE] * rules.display_size,
        [0] * NUM_ENERGIES,
        [_stack(rules, level) for level in range(len(LEVELS))],
        [_power_deck(rules, energy) for energy in range(NUM_ENERGIES)],
        new_pile(rules.goal_source, copies([goal.copies for goal in rules.goals])),
    )


def _stack(rules: CraftGame, level: int) -> Pile:
    faces = copies([each.copies if each.level == level else 0 for each in rules.nebulae])
    return new_pile(Source(LEVELS[level], rules.nebula_names), faces)


def _power_deck(rules: CraftGame, energy: int) -> Pile:
    faces = copies([each.copies if each.energy == energy else 0 for each in rules.powers])
    return new_pile(rules.power_sources[energy], faces)

"""A position of How to Save a World."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from starhall.effects import tree
from starhall.effects.running import EffectState
from starhall.effects.script import Node
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.layout import Saved
from starhall.engine.lists import NOTHING, replaced
from starhall.engine.piles import Card, Pile
from starhall.engine.state import State
from starhall.games.save_a_world.rules import (
    audit,
    counts,
    market,
    marks,
    memory,
    names,
    scoring,
    tags,
    triggers,
    turns,
    verbs,
)
from starhall.games.save_a_world.rules.boosts import is_tech
from starhall.games.save_a_world.rules.choosing import STOCKS_EACH, TARGETS
from starhall.games.save_a_world.rules.costs import (
    PATH_STOCK,
    SCIENCE_STOCK,
    can_afford,
    pay_in_order,
)
from starhall.games.save_a_world.rules.names import NONE, SHIELD, SIMU
from starhall.games.save_a_world.rules.parts import Location
from starhall.games.save_a_world.rules.player import Player, new_player
from starhall.games.save_a_world.rules.triggers import Modifier, Trigger

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.game import SaveAWorld

WORD: Final = (1 << 30) - 1
NO_RECORDS: Final[list[int]] = [0, 0, 0]
NO_LISTS: Final[list[list[int]]] = []
NOWHERE: Final[list[Location]] = []


@final
class WorldState(EffectState):
    """The boards and the players. Its lists are replaced, never changed, so clones share them;
    only `players` and `decks` are copied."""

    def __init__(self, rules: SaveAWorld, players: list[Player], decks: list[Pile]) -> None:
        super().__init__(rules, rules.script)
        self.rules: SaveAWorld = rules
        self.players: list[Player] = players
        self.decks = decks
        self.displays = NO_LISTS
        """For each kind of card, its row from left to right, with `NONE` in a gap."""
        self.dropped = NO_LISTS
        """For each kind of card, those discarded from its row."""
        self.trashed = NOTHING
        self.facilities: list[int] = NOTHING
        self.open = NOWHERE
        self.taken = 0
        """A bit for each location that holds a lander."""
        self.orders = NO_LISTS
        """For each project, the players who have moved on its track, leader first."""
        self.records = NOTHING
        """For each project, the furthest step from which a disc has moved back."""
        self.shifts = NOTHING
        """What it takes to undo the last moves of discs by hand."""
        self.tiles = NOTHING
        """For each project, how many Reward tiles are gone."""
        self.bag = NOTHING
        self.tray: list[int] = NOTHING
        """Cubes drawn and not yet placed or returned."""
        self.aside = NOTHING
        """By colour, the cubes that were drawn and had nowhere to go."""
        self.meters = NO_LISTS
        """For each project, the cube in each spot, or `NONE`."""
        self.asteroid: int = 0
        self.round: int = 1
        self.badge = 0
        self.upcoming = 0
        """Who has the next turn, unless they have passed."""
        self.simu_played = NOTHING
        self.pivotal = NONE
        self.phase = names.SET_UP
        self.active = NONE
        self.fresh: list[int] = NOTHING
        """The cards bought this turn."""
        self.occurred = 0
        """A bit for each happening that a Boost in hand could still answer."""
        self.standing = 0
        """The same for the turn's own placement or card, which can be answered all turn."""
        self.memory: list[int] = NOTHING
        """The slots of `memory`, or nothing while they are all empty. A clone has its own."""
        self.revealed: list[int] = NOTHING
        """The cards that an effect last revealed this turn."""
        self.marks: list[list[int]] = NO_LISTS
        self.tallies: list[int] = NOTHING
        """As `memory`, but for the round."""
        self.stores: list[int] = NOTHING
        """For each location, the Round Starts since its store was taken. Or nothing, for none."""

    def copy(self) -> State:
        twin = WorldState(
            self.rules,
            [player.clone() for player in self.players],
            [deck.clone() for deck in self.decks],
        )
        twin.uses = self.uses
        twin.displays = self.displays
        twin.dropped = self.dropped
        twin.trashed = self.trashed
        twin.facilities = self.facilities
        twin.open = self.open
        twin.taken = self.taken
        twin.orders = self.orders
        twin.records = self.records
        twin.shifts = self.shifts
        twin.tiles = self.tiles
        twin.bag = self.bag
        twin.tray = self.tray
        twin.aside = self.aside
        twin.meters = self.meters
        twin.asteroid = self.asteroid
        twin.round = self.round
        twin.badge = self.badge
        twin.upcoming = self.upcoming
        twin.simu_played = self.simu_played
        twin.pivotal = self.pivotal
        twin.phase = self.phase
        twin.active = self.active
        twin.fresh = self.fresh
        twin.occurred = self.occurred
        twin.standing = self.standing
        twin.memory = self.memory.copy() if self.memory else NOTHING
        twin.revealed = self.revealed
        twin.marks = self.marks
        twin.tallies = self.tallies.copy() if self.tallies else NOTHING
        twin.stores = self.stores
        return twin

    def is_simu(self, seat: int) -> bool:
        """Whether this player is the automatic rival."""
        return seat == SIMU and self.rules.is_solo

    def mat(self, seat: int) -> str:
        """What events call the place of a player's things."""
        return "simu" if self.is_simu(seat) else f"mat-{seat}"

    def holes(self, project: int) -> int:
        """How many spots of a meter are empty."""
        count = 0
        for cube in self.meters[project]:
            if cube == NONE:
                count += 1
        return count

    def filled(self, project: int) -> int:
        """How many cubes are on a meter."""
        return len(self.meters[project]) - self.holes(project)

    def fractures(self, lasers: int) -> list[tuple[int, int]]:
        """The fractures that would move a cube, with so many cubes on the Laser meter."""
        return [
            (spot, hole)
            for spot, hole in self.rules.fractures
            if spot < lasers and self.meters[SHIELD][hole] == NONE
        ]

    def furthest(self, project: int) -> int:
        """The step that the leading player has reached. Dummies do not count."""
        order = self.orders[project]
        return self.players[order[0]].steps[project] if order else 0

    def record(self, project: int) -> int:
        """The step up to which the Leader bonuses and removals are gone."""
        return max(self.furthest(project), self.records[project])

    def slots(self, seat: int, tag: int) -> int:
        """How many tokens of a type the player may own."""
        more = self.modifier(seat, triggers.MORE_SLOTS, tag) if self.rules.has_extras else 0
        return self.rules.token_slots + more

    def tidy(self) -> None:
        """Forget what lasts only a turn, and refill the display."""
        self.occurred = 0
        self.standing = 0
        self.shifts = NOTHING
        self.memory = NOTHING
        self.revealed = NOTHING
        self.renew(tree.TURN)
        if self.fresh:
            self.fresh = []
            market.refill(self)

    def add_to_bag(self, cube: int, count: int) -> None:
        """Put cubes in the bag, or take them out."""
        self.bag = replaced(self.bag, cube, self.bag[cube] + count)

    def set_spot(self, project: int, spot: int, cube: int) -> None:
        """Put a cube on a meter, or `NONE` to take it off."""
        self.meters = replaced(self.meters, project, replaced(self.meters[project], spot, cube))

    def survey(self) -> None:
        """Work out which locations are taken, after a lander was lifted."""
        self.taken = 0
        for player in self.players:
            for location in player.placed:
                self.taken |= self.rules.locations[location].bit

    def modifier(self, seat: int, word: Modifier, value: int = 0) -> int:
        """The strength of an `always` word among a player's rules in force: 0 if there is none."""
        strength = 0
        for tech in self.players[seat].techs:
            upgrade = self.rules.upgrades[tech]
            if upgrade.modifies >> word.code & 1:
                strength += self._strength(seat, upgrade.effect, word, upgrade.source, value)
        if self.marks:
            for source in marks.things(self, marks.LINGERS, seat):
                strength += self._strength(seat, self.rules.lines[source], word, source, value)
        return strength

    def modifier_at(self, seat: int, word: Modifier, source: int, value: int = 0) -> int:
        """The same, with the rule that a location, a card or a tile lays on its own effect."""
        strength = self.modifier(seat, word, value)
        if (
            source >= 0
            and self.rules.modifies[source] >> word.code & 1
            and not is_tech(self, source)
            and source not in marks.things(self, marks.LINGERS, seat)
        ):
            strength += self._strength(seat, self.rules.lines[source], word, source, value)
        return strength

    def _strength(self, seat: int, line: Node, word: Modifier, source: int, value: int) -> int:
        strength = 0
        for node in self.modifiers(seat, line, source):
            if node.word is word:
                strength += word.strength(node.args, value)
        return strength

    def could_repeat(self, seat: int, node: Node, times: int, source: int) -> bool:
        """Whether the player could make use of doing an effect so many times."""
        word = node.word
        if isinstance(word, verbs.Verb):
            return word.could_repeat(self, seat, node.args, times, source)
        return self.is_available(seat, node, source)

    # What the effect notation asks.

    def matches(self, trigger: Node, facts: list[int]) -> bool:
        return cast(Trigger, trigger.word).fits(trigger.args, facts[0])

    def can_pay(self, seat: int, costs: list[Node], source: int) -> bool:
        return can_afford(self, seat, costs, source)

    def pay(self, seat: int, costs: list[Node], source: int) -> None:
        pay_in_order(self, seat, costs, source)

    def in_stock(self, seat: int, stock: int, source: int) -> int:
        if stock == SCIENCE_STOCK:
            return tags.spendable(self, seat, names.SCIENCE_TAG)
        if stock == PATH_STOCK:
            return self.rules.impact - self.asteroid - 1
        return TARGETS[stock // STOCKS_EACH].held(self, seat, stock % STOCKS_EACH)

    def title_of(self, source: int) -> str:
        return self.rules.pack.title(*self.rules.sources[source])

    def note_rival(self, seat: int, rival: int) -> None:
        memory.name(self, seat, memory.RIVAL, rival)

    def that_rival(self, seat: int) -> int:
        return memory.named(self, seat, memory.RIVAL)

    def start_per(self, seat: int, per: Node, source: int) -> None:
        if isinstance(per.parts[0].word, counts.Spent):
            self.push(tags.PowerAction(seat, per.number, 0, source))
        else:
            self.resolve_per(seat, per, self.count(seat, per.parts[0], source), source)

    # What the engine asks.

    def begin_turn(self) -> None:
        turns.begin(self)

    def scores(self) -> list[int]:
        return [scoring.score(self, seat) for seat in range(self.rules.num_seats)]

    def breakdown(self, seat: int) -> dict[str, int]:
        return scoring.breakdown(self, seat)

    def tiebreak(self, seat: int) -> int:
        """The better place on the pivotal track. Those who never moved there are level."""
        order = self.orders[self.pivotal]
        return -order.index(seat) if seat in order else -len(order)

    def leaders(self) -> list[int]:
        return [seat for seat in scoring.victors(self) if not self.is_simu(seat)]

    def is_lull(self) -> bool:
        return turns.is_round_over(self)

    def mark(self, digest: Fingerprint) -> None:
        viewer = None if self.current_seat == NONE else self.current_seat
        for player in self.players:
            player.mark(digest, viewer)
        for rows in (self.displays, self.orders):
            for row in rows:
                digest.add_all(row)
        for project in range(len(names.PROJECTS)):
            digest.add(self.holes(project))
        digest.add_all(self.bag)
        digest.add_all(self.tiles)
        digest.add_all(self.facilities)
        digest.add_all(self.simu_played)
        digest.add_all(sorted(self.fresh))
        digest.add(self.asteroid)
        if self.records != NO_RECORDS:
            digest.add_all(self.records)
        digest.add(self.round)
        digest.add(self.badge)
        happenings = self.occurred | self.standing
        digest.add(happenings >> 30 & WORD)
        digest.add(happenings & WORD)
        if self.rules.has_extras:
            digest.add_all([happenings >> bits & WORD for bits in range(60, 210, 30)])
            digest.add_all([self.upcoming, self.active])
            for numbers in [self.memory, self.revealed, self.tray, *self.marks]:
                digest.add_all(numbers)
            digest.add_all(self.tallies + self.stores)
        self.mark_uses(digest)

    def restore(self, saved: Saved) -> None:
        """Take on what `save` wrote, and work out what follows from it."""
        super().restore(saved)
        for tile in self.facilities:
            self.open = self.open + self.rules.facility_locations[tile]
        self.survey()
        if self.is_over:
            self.pivotal = names.PROJECTS.index(self.ending)
            self.phase = names.ARRIVAL

    def piles(self) -> list[Pile]:
        return [self.decks[names.SPECIES], self.decks[names.STARTER_DECK]]

    def hands(self) -> list[list[Card]]:
        return [player.hand for player in self.players]

    def faults(self) -> list[str]:
        return audit.faults(self)


def blank_state(rules: SaveAWorld) -> WorldState:
    """The boards laid out and the decks shuffled, before any card is turned up."""
    players = [new_player(seat, rules.stock, rules.landers) for seat in range(rules.num_seats)]
    if rules.is_solo:
        players.append(new_player(SIMU, [0, 0, 0, 0, 0], [rules.simu_turns, 0]))
        players[SIMU].effect_vp = rules.head_start
    state = WorldState(rules, players, [deck.clone() for deck in rules.decks])
    state.displays = [[NONE] * rules.display_size for _ in names.CARD_KINDS]
    state.dropped = [NOTHING, NOTHING, NOTHING]
    state.open = rules.board_locations
    state.orders = [NOTHING, NOTHING, NOTHING]
    state.records = NO_RECORDS
    state.tiles = [0, 0, 0]
    state.bag = [0, 0, 0, len(players)]
    state.aside = [0, 0, 0, 0]
    state.meters = [[NONE] * size for size in rules.meter_sizes]
    return state

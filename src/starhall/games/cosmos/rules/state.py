"""A position of Cosmos."""

from typing import TYPE_CHECKING, cast, final

from starhall.effects import tree
from starhall.effects.running import EffectState
from starhall.effects.script import Node
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.layout import Saved
from starhall.engine.lists import NOTHING
from starhall.engine.piles import Card, Pile, new_pile
from starhall.engine.state import State
from starhall.games.cosmos.rules import audit, notes, phases, scoring, setup, traits, turns
from starhall.games.cosmos.rules import costs as prices
from starhall.games.cosmos.rules.advice import Adviser
from starhall.games.cosmos.rules.market import Stall
from starhall.games.cosmos.rules.names import ELEMENTS, NONE, SETUP, TOKENS
from starhall.games.cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.actions import Actions
    from starhall.games.cosmos.rules.disk import Disk
    from starhall.games.cosmos.rules.game import Cosmos


@final
class System(EffectState):
    """The star's system. One engine turn is one action, or all the phases between two rounds.

    `cells`, `bag` and `offers` change in place; the other lists are replaced.
    """

    def __init__(
        self,
        rules: "Cosmos",
        players: list[Player],
        cells: list[int],
        bag: list[int],
        market: list[Stall],
        events: Pile,
        microbes: Pile,
    ) -> None:
        super().__init__(rules, rules.script)
        self.rules = rules
        self.disk: Disk = rules.disk
        self.do: Actions = rules.do
        self.players = players
        self.cells = cells
        self.bag = bag
        self.market = market
        self.events = events
        self.microbes = microbes
        self.offers: list[list[Card]] = []
        self.supply = 0
        """Asteroids beside the board."""
        self.round = 1
        self.phase = SETUP
        self.event = NONE
        self.first = 0
        self.action = 1
        """Where the action token stands."""
        self.asked = 0
        """How many seats have had their chance of that action."""
        self.extra = False
        """Whether the solo player has bought the next action."""

        # These last for one turn.
        self.active = NONE
        self.playing = NONE
        self.may_buy = False
        self.stretch = 0
        self.spent = 0
        self.reacted = 0
        self.bonuses = NOTHING
        """The prices of additional purchases."""
        self.recalled = NOTHING
        self.drawn = NOTHING
        self.carried = NOTHING
        self.held = NOTHING

    def copy(self) -> State:
        twin = System(
            self.rules,
            [player.clone() for player in self.players],
            self.cells.copy(),
            self.bag.copy(),
            self.market,
            self.events.clone(),
            self.microbes.clone(),
        )
        for offer in self.offers:
            twin.offers.append(offer.copy())
        twin.uses = self.uses
        twin.supply = self.supply
        twin.round = self.round
        twin.phase = self.phase
        twin.event = self.event
        twin.first = self.first
        twin.action = self.action
        twin.asked = self.asked
        twin.extra = self.extra
        twin.active = self.active
        twin.playing = self.playing
        twin.may_buy = self.may_buy
        twin.stretch = self.stretch
        twin.spent = self.spent
        twin.reacted = self.reacted
        twin.bonuses = self.bonuses
        twin.recalled = self.recalled
        twin.drawn = self.drawn
        twin.carried = self.carried
        twin.held = self.held
        return twin

    def last_to_first(self) -> list[Player]:
        """The players in reverse turn order, so that what is pushed for them runs clockwise."""
        seats = len(self.players)
        return [self.players[(self.first + n) % seats] for n in range(seats - 1, -1, -1)]

    def begin_turn(self) -> None:
        """Set up, or open the next action, or end the round."""
        self.active = NONE
        self.playing = NONE
        self.may_buy = False
        self.stretch = 0
        self.spent = 0
        self.reacted = 0
        self.bonuses = NOTHING
        self.recalled = NOTHING
        self.renew(tree.TURN)
        notes.forget(self, notes.EXTRA)
        if self.turns == 0:
            setup.set_up(self)
        elif self.extra:
            self.extra = False
            turns.begin_action(self, 0, True)
        elif not turns.next_action(self):
            phases.end_round(self)

    def can_pay(self, seat: int, costs: list[Node], source: int) -> bool:
        """Whether an effect's costs are affordable."""
        return prices.can_pay(self, seat, costs, source)

    def pay(self, seat: int, costs: list[Node], source: int) -> None:
        """Charge an effect's costs."""
        prices.pay(self, seat, costs, source)

    def count(self, seat: int, count: Node, source: int) -> int:
        """Points are those on the track, even while the final totals are being worked out."""
        if count.op == tree.POINTS:
            return self.players[seat].score
        return super().count(seat, count, source)

    def note_rival(self, seat: int, rival: int) -> None:
        """It is remembered for the turn."""
        notes.write(self.players[seat], notes.THAT_RIVAL, rival + 1)

    def that_rival(self, seat: int) -> int:
        """The last whom a line or a trigger named."""
        return notes.read(self.players[seat], notes.THAT_RIVAL) - 1

    def title_of(self, source: int) -> str:
        return self.rules.title_of(source)

    def scores(self) -> list[int]:
        """The scoring track, and at the end the totals."""
        if self.is_over:
            return [sum(scoring.final_points(self, player)) for player in self.players]
        return [player.score for player in self.players]

    def breakdown(self, seat: int) -> dict[str, int]:
        """All but the track count as 0 until the end."""
        points = scoring.final_points(self, self.players[seat])
        return {
            name: points[number] if self.is_over or number == 0 else 0
            for number, name in enumerate(scoring.CATEGORIES)
        }

    def tiebreak(self, seat: int) -> int:
        """The most Matter."""
        return self.players[seat].mass()

    def leaders(self) -> list[int]:
        if self.rules.is_team:
            return [0] if self.ending == "planet-complete" else []
        return self.foremost(list(range(self.rules.num_seats)))

    def least_missed(self, seat: int, kinds: int) -> int:
        """The token below `kinds` that the evaluation would part with first."""
        return cast(Adviser, self.game.evaluator).least_missed(self, seat, kinds)

    def mark(self, digest: Fingerprint) -> None:
        """Space is left out, since it holds whatever is nowhere else."""
        for number in (self.round, self.phase, self.event, self.first, self.action, self.asked):
            digest.add(number)
        for number in (self.supply, self.playing, self.stretch, self.spent):
            digest.add(number)
        digest.add(2 * int(self.extra) + int(self.may_buy))
        digest.add_all(self.cells)
        digest.add_all(self.bonuses)
        digest.add_all(self.recalled)
        digest.add_all(self.drawn)
        digest.add_all(self.carried)
        digest.add_all(self.held)
        self.mark_uses(digest)
        for stall in self.market:
            digest.add(stall.top)
        for player in self.players:
            player.mark(digest)
        for seat, offer in enumerate(self.offers):
            digest.add(offer[0].face if offer and seat == self.current_seat else -len(offer) - 1)

    def restore(self, saved: Saved) -> None:
        """Take on what `save` wrote, and work out what follows from it."""
        super().restore(saved)
        layers = self.rules.layers
        self.microbes.shuffle([])
        for player in self.players:
            complete = [n for n, layer in enumerate(layers) if player.filled[n] == layer.count]
            player.layers = len(complete)
            for zone in (player.hand, player.played, player.enhancements, player.boxed):
                zone.sort()
        for player in self.players:
            traits.refresh(self, player)

    def piles(self) -> list[Pile]:
        """Only the draft has secrets, and the events if a card can look at them."""
        return [self.microbes, self.events] if self.rules.remembers else [self.microbes]

    def hands(self) -> list[list[Card]]:
        """The microorganisms on offer."""
        return self.offers

    def faults(self) -> list[str]:
        return audit.faults(self)


def blank_state(rules: "Cosmos") -> System:
    """The disk before set-up."""
    layers = len(rules.layers)
    state = System(
        rules,
        [
            Player(seat, [0] * len(TOKENS), [0] * layers, [NOTHING] * layers)
            for seat in range(rules.num_seats)
        ],
        [NONE] * len(rules.disk.names),
        [rules.elements] * ELEMENTS + [0],
        [],
        new_pile(rules.event_source, list(range(len(rules.events)))),
        new_pile(rules.microbe_source, rules.draft),
    )
    state.supply = rules.asteroids
    notes.forget(state, len(notes.NAMES))
    return state

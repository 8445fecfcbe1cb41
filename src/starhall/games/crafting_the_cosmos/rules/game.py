"""Crafting the Cosmos with its options and components."""

from typing import final

from starhall.effects import tree
from starhall.effects.parsing import Form, parse
from starhall.effects.script import Node, Script
from starhall.effects.tree import Effect
from starhall.engine.chance import Source
from starhall.engine.definition import Setup
from starhall.engine.game import Game
from starhall.games.crafting_the_cosmos.components import Components, head_starts
from starhall.games.crafting_the_cosmos.rules import (
    checks,
    follow_ups,
    galaxy_verbs,
    modifiers,
    moments,
    patterns,
    snapshot,
    triggers,
)
from starhall.games.crafting_the_cosmos.rules.actions import Actions
from starhall.games.crafting_the_cosmos.rules.chart import Chart
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, ENERGIES, REGIONS
from starhall.games.crafting_the_cosmos.rules.parts import Control, Goal, Nebula, Power
from starhall.games.crafting_the_cosmos.rules.state import (
    CraftState,
    Supply,
    blank_state,
    full_supply,
)
from starhall.games.crafting_the_cosmos.rules.steps import Chore
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS


@final
class CraftGame(Game):
    """All that is fixed before play, as plain numbers and lists."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        pack: Components = setup.components
        self.long_turns = True
        self.puzzle_turns = True
        by_seats = self.num_seats - 2
        self.supernovae_expire: bool = setup.options["supernovae_expire"]
        self.head_starts = head_starts(self.num_seats, setup.options["even_seats"])

        self.ring = [ENERGIES.index(name) for name in pack.marbles.ring]
        self.capacity: int = pack.marbles.capacity
        self.black_marbles: int = pack.marbles.black[by_seats]
        self.most_moves: int = pack.marbles.moves

        self.chart = Chart(pack.galaxy.hexagons)
        self.start_hexagons = [number - 1 for number in pack.galaxy.start_hexagons]
        self.start_corner = self.chart.corners[pack.galaxy.start_corner - 1]
        self.start_star = COLOURS.index(pack.galaxy.start_star)
        self.start_side = self.chart.sides[pack.galaxy.start_side - 1]
        self.regions = [_corners_of(self.chart, pack.galaxy.regions[name]) for name in REGIONS]
        self.region_hexagons = [[n - 1 for n in pack.galaxy.regions[name]] for name in REGIONS]

        self.slider_caps = [pack.sliders.supernova, pack.sliders.dna, pack.sliders.graviton]
        self.track_length: int = pack.time_chamber.length
        self.discharge_points = list(pack.time_chamber.points)
        self.crystal_supply: int = pack.time_chamber.supply[by_seats]

        self.card_copies: int = pack.cards.copies
        self.starting_hand: int = pack.cards.starting_hand
        self.display_size: int = pack.cards.display
        self.hand_limit: int = pack.cards.hand_limit
        self.set_size: int = pack.cards.set_size
        self.set_points: int = pack.cards.set_points
        self.slot_prices = list(pack.cards.power_slots)
        self.prices = sorted(set(self.slot_prices))

        self.rounds: int = pack.rounds.goals
        self.first_place: int = pack.rounds.first
        self.second_place: int = pack.rounds.second
        self.life_values = sorted(set(pack.advanced_life.tokens))
        self.life_tokens = [self.life_values.index(each) for each in pack.advanced_life.tokens]
        self.mean_life: float = sum(pack.advanced_life.tokens) / len(self.life_tokens)

        self.do = Actions(
            self.actions, self.chart, list(pack.nebulae), list(pack.powers), self.prices
        )
        script = Script(self.actions, self.num_seats, WORDS.quantities)
        self.script = script
        self.controls = [
            Control(
                _add(script, f"active {name}", pack.controls[name].active, "instant"),
                _add(script, f"passive {name}", pack.controls[name].passive, "instant"),
                self.ring[(self.ring.index(energy) + 1) % len(self.ring)],
            )
            for energy, name in enumerate(ENERGIES)
        ]
        self.nebulae = [Nebula(name, tile) for name, tile in pack.nebulae.items()]
        self.powers = [
            Power(
                name,
                card,
                _add(script, f"power {name}", card.effect, "any"),
                _cap(script, name, card.effect),
            )
            for name, card in pack.powers.items()
        ]
        for power in self.powers:
            power.lent = checks.lent_part(power.effect)
        self.goals = [
            Goal(name, _add(script, f"goal {name}", goal.most, "count"), goal.copies)
            for name, goal in pack.goals.items()
        ]
        self.by_hand: Node | None = None
        """What scores a goal that the notation cannot count."""
        if any(isinstance(goal.count.word, patterns.Unlisted) for goal in self.goals):
            self.by_hand = script.add("by-hand goal", Effect(tree.BY_HAND))

        # What the pack's lines use, so that play can skip the rest.
        nodes = script.nodes
        located = (
            moments.OfThatNebula,
            follow_ups.OfThatPiece,
            follow_ups.Touching,
            galaxy_verbs.Reopen,
        )
        self.modified = any(node.op == tree.MODIFIER for node in nodes)
        if any(node.word is modifiers.BACKWARDS for node in nodes):
            self.do.shift_back = self.actions.single("shift back")
        self.ends = any(node.ends for node in nodes)
        self.tallied = any(isinstance(node.word, moments.Done) for node in nodes)
        self.locates = any(isinstance(node.word, located) for node in nodes)
        self.stores = any(isinstance(node.word, follow_ups.Store) for node in nodes)
        self.has_chores = self.modified or not all(checks.is_finite(node.effect) for node in nodes)
        if not self.has_chores:
            self.never_asked = list(Chore.__subclasses__())
        heard = {node.word.code for node in nodes if node.op == tree.TRIGGER}
        if self.tallied:
            heard |= {each.code for each in triggers.DEEDS.values() if each is not triggers.SHIFT}
        self.heard: int = sum([1 << code for code in heard])
        """A bit for each trigger that some line answers or counts."""

        seats = tuple([str(seat) for seat in range(self.num_seats)])
        self.first_source = Source("first", seats)
        self.marble_source = Source("marble", (*seats, "black"))
        self.energy_source = Source("energy", ENERGIES)
        self.goal_source = Source("goal", tuple(pack.goals))
        self.life_source = Source("life", tuple([str(value) for value in self.life_values]))
        self.nebula_names = tuple(pack.nebulae)
        self.power_names = tuple(pack.powers)
        self.power_sources = [Source(name, self.power_names) for name in ENERGIES]
        self.supply: Supply = full_supply(self)
        self.state_layout = snapshot.state_layout(self)
        self.turn_layout = snapshot.turn_layout(self)

    def blank_state(self) -> CraftState:
        return blank_state(self)

    def slider_room(self, slider: int, steps: int) -> int:
        """How many more steps a slider can take."""
        return self.slider_caps[slider] - steps


def _add(script: Script, name: str, line: str, form: Form) -> Node:
    return script.add(name, parse(WORDS, line, form))


def _cap(script: Script, name: str, line: str) -> Node | None:
    uses = checks.cap_of(parse(WORDS, line, "any"))
    if not uses:
        return None
    limit = Effect(tree.LIMIT, tree.NO_WORD, (uses, tree.TURN), (Effect(tree.SEQUENCE),))
    return script.add(f"cap {name}", limit)


def _corners_of(chart: Chart, hexagons: list[int]) -> int:
    corners = 0
    for number in hexagons:
        corners |= int(chart.hexagons[number - 1].corners)
    return corners

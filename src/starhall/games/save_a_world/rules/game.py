"""All that the options and the pack fix before play."""

from typing import Final, final

from starhall.effects import tree
from starhall.effects.outline import has
from starhall.effects.outline import nodes as nodes_of
from starhall.effects.parsing import parse
from starhall.effects.script import Node, Script
from starhall.engine.chance import Source
from starhall.engine.definition import Setup
from starhall.engine.game import Game
from starhall.engine.piles import Pile, new_pile
from starhall.games.save_a_world.components import ActionCard, BoostCard, Components
from starhall.games.save_a_world.rules import names, promises, snapshot, tallies
from starhall.games.save_a_world.rules.actions import Actions
from starhall.games.save_a_world.rules.boosts import Interject
from starhall.games.save_a_world.rules.choosing import Select
from starhall.games.save_a_world.rules.parts import (
    Design,
    Location,
    Tile,
    Track,
    Upgrade,
    modifier_bits,
)
from starhall.games.save_a_world.rules.state import WorldState, blank_state
from starhall.games.save_a_world.rules.vocabulary import (
    SIMU_WORDS,
    WORDS,
    is_extra,
    remembers,
    species_line,
)

REPEAT_LIMIT: Final = "6 times per round: vp"
"""Only its limit is used."""


@final
class SaveAWorld(Game):
    """The game. An effect's source is its position in `sources`, where locations come first."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        pack: Components = setup.components
        self.pack = pack
        self.long_rounds = True
        self.is_solo: bool = self.options["mode"] == "solo"
        self.task_forces: int = 2 if self.is_solo else self.num_seats
        level = pack.levels[self.options["level"]] if self.is_solo else None
        self.simu_turns: int = level.turns if level else 0
        self.head_start: int = level.head_start if level else 0
        self.do = Actions(self.actions, pack)
        self.script = Script(self.actions, self.num_seats, WORDS.quantities, joins_costs=True)

        self.most_resources: int = pack.mat.most_resources
        self.token_slots: int = pack.mat.token_slots
        self.stock = _by_name(dict(pack.mat.stock.items()), names.RESOURCES)
        self.landers = _by_name(dict(pack.mat.landers.items()), names.WORLDS)
        self.seat_bonuses = [
            [names.RESOURCES.index(each) for each in bonus] for bonus in pack.mat.seat_bonuses
        ]
        prices = pack.prices
        self.shuttle_cost: int = prices.shuttle
        self.action_cost: int = prices.action_card
        self.display_size: int = prices.display
        self.card_resource = [
            names.RESOURCES.index(each) for each in (prices.action, prices.boost, prices.species)
        ]

        progress = pack.progress
        self.path: list[list[str]] = [[str(symbol) for symbol in space] for space in progress.path]
        self.impact: int = len(self.path) - 1
        self.debris = [
            float(sum(["cubes" in space for space in self.path[1 : end + 1]]))
            for end in range(len(self.path))
        ]
        self.threats: list[int] = list(progress.threats)
        self.slots = _by_name(dict(progress.facility_slots.items()), names.STACKS)
        self.asteroid_cubes: int = progress.asteroid_cubes
        self.arrival_draws: int = progress.arrival_draws
        self.fractures = [(spot - 1, hole - 1) for spot, hole in progress.fractures]
        self.pivotal_vp: list[int] = list(pack.scoring.pivotal)
        self.other_vp: list[int] = list(pack.scoring.other)

        self.sources: list[tuple[str, str]] = []
        self.lines: list[Node] = []
        self.modifies: list[int] = []
        """For each source, its line, and a bit for each `always` word in that."""
        self.locations: list[Location] = []
        self.designs: list[Design] = []
        self.upgrades: list[Upgrade] = []
        self.tracks: list[Track] = []
        self.meter_sizes: list[int] = []
        self.simu_cards: list[Tile] = []
        self.accelerated = names.NONE
        self.location_keys: list[str] = list(pack.locations)
        self.upgrade_keys: list[str] = list(pack.upgrades)
        self.facility_keys: list[str] = list(pack.facilities)
        self.facility_stacks = [names.STACKS.index(f.stack) for f in pack.facilities.values()]
        self.starters: list[int] = []
        self.starter_boost = names.NONE
        self.decks: list[Pile] = []
        self.board_locations: list[Location] = []
        self.facility_locations: list[list[Location]] = [[] for _ in pack.facilities]
        self.cube_source = Source("cube", names.CUBES)
        self.first_source = Source("first", tuple([str(seat) for seat in range(self.num_seats)]))

        self._add_locations()
        self._add_cards()
        self._add_upgrades()
        self._add_tracks()
        self._add_simu()
        self._add_decks()

        nodes = self.script.nodes
        self.has_extras: bool = any(is_extra(node.effect) for node in nodes)
        """Whether any line needs the actions, decisions and checks that most packs do without."""
        self.remembers: bool = any(remembers(node.effect) for node in nodes)
        self.lingering: list[int] = [
            source for source, line in enumerate(self.lines) if promises.lingers(line.effect)
        ]
        self.storing: list[int] = []
        for location in self.locations:
            if [n for n in nodes_of(location.effect.effect) if isinstance(n.word, tallies.Collect)]:
                self.storing.append(location.number)
        self.terms_vary: bool = self.has_extras or any(
            has(node.effect, tree.MODIFIER) for node in nodes if node.op == tree.IF
        )
        """Whether a player's prices and limits can hang on more than which Techs they own."""
        self.joins_prices: bool = any(len(node.costs) > 1 for node in nodes)
        self.extra_triggers = 0
        """A bit for each trigger that a line waits for."""
        for node in nodes:
            if node.op == tree.TRIGGER:
                self.extra_triggers |= 1 << node.word.code
        kept = [card.effect for card in self.designs if card.kind != names.SPECIES]
        self.scores_at_end: bool = any(
            line.ends for line in kept + [u.effect for u in self.upgrades]
        )
        self.repeat_limit = nodes[0]
        """Where there are extras, the limit on a player's repeats in a round."""
        if self.has_extras:
            self.do.add_choices(self.actions, pack)
            self.repeat_limit = self.script.add("repeats", parse(WORDS, REPEAT_LIMIT))
        else:
            self.never_asked = [Select, Interject]
        self.state_layout = snapshot.state_layout(self)
        self.turn_layout = snapshot.turn_layout()

    def blank_state(self) -> WorldState:
        return blank_state(self)

    def threat(self, round_number: int) -> int:
        """How many cubes a round's Progress phase draws. The last token stays."""
        return self.threats[min(round_number, len(self.threats)) - 1]

    def debris_by(self, position: float) -> float:
        """How many times the path has added Asteroid cubes, up to a point between its spaces."""
        space = int(position)
        if space >= self.impact:
            return self.debris[self.impact]
        before = self.debris[space]
        return before + (self.debris[space + 1] - before) * (position - float(space))

    def site_locations(self, site: str) -> list[int]:
        """The locations of a site or a Facility."""
        return [location.number for location in self.locations if location.site == site]

    def _add(self, kind: str, key: str, line: str, is_species: bool = False) -> Node:
        effect = parse(SIMU_WORDS if kind == "simu" else WORDS, line)
        node = self.script.add(f"{kind}.{key}", species_line(effect) if is_species else effect)
        self.sources.append((kind, key))
        self.lines.append(node)
        self.modifies.append(modifier_bits(node))
        return node

    def _add_locations(self) -> None:
        for number, (key, entry) in enumerate(self.pack.locations.items()):
            site = self.pack.sites.get(entry.site)
            world = names.WORLDS.index(site.world) if site else names.MOON
            border = names.BORDERS.index(entry.border)
            effect = self._add("location", key, entry.effect)
            location = Location(number, key, entry.site, world, border, effect)
            self.locations.append(location)
            if site:
                self.board_locations.append(location)
            else:
                self.facility_locations[self.facility_keys.index(entry.site)].append(location)
            if border == names.ACCELERATED:
                self.accelerated = number
        for location in self.locations:
            if location.border == names.UNLIMITED:
                continue
            location.blockers = location.bit
            if self.task_forces == 2:
                for sibling in self.site_locations(location.site):
                    location.blockers |= self.locations[sibling].bit

    def _add_cards(self) -> None:
        pack = self.pack
        for face, (key, card) in enumerate(pack.cards().items()):
            kind = [isinstance(card, ActionCard), isinstance(card, BoostCard), True].index(True)
            tags = [sum([shown == tag for shown in card.tags]) for tag in names.TAGS]
            source = len(self.sources)
            self.designs.append(
                Design(
                    key,
                    kind,
                    tags,
                    self._add("card", key, card.effect, kind == names.SPECIES),
                    source,
                )
            )
            if getattr(card, "starter", False):
                self.starters.append(face)
                if kind == names.BOOST:
                    self.starter_boost = face

    def _add_upgrades(self) -> None:
        for key, entry in self.pack.upgrades.items():
            source = len(self.sources)
            effect = self._add("upgrade", key, entry.effect)
            level = names.LEVELS.index(entry.level)
            self.upgrades.append(Upgrade(key, level, entry.cost, effect, source))

    def _add_tracks(self) -> None:
        projects = {str(key): entry for key, entry in self.pack.projects.items()}
        for name in names.PROJECTS:
            entry = projects[name]
            stack = [(r.pips, key) for key, r in self.pack.rewards.items() if r.project == name]
            rewards: list[Tile] = []
            for _, key in sorted(stack):
                source = len(self.sources)
                effect = self._add("reward", key, self.pack.rewards[key].effect)
                rewards.append(Tile(key, effect, source, []))
            self.meter_sizes.append(entry.meter)
            self.tracks.append(Track(entry, rewards, self.task_forces))

    def _add_simu(self) -> None:
        for key, card in self.pack.simu.items():
            source = len(self.sources)
            effect = self._add("simu", key, card.effect)
            self.simu_cards.append(Tile(key, effect, source, self.site_locations(card.site)))

    def _add_decks(self) -> None:
        cards = tuple(self.pack.cards())
        for kind, label in enumerate(names.CARD_KINDS):
            faces = [face for face, design in enumerate(self.designs) if design.kind == kind]
            market = [face for face in faces if face not in self.starters]
            self.decks.append(new_pile(Source(label, cards), market))
        starters = [face for face in self.starters if face != self.starter_boost]
        self.decks.append(new_pile(Source(names.DECKS[names.STARTER_DECK], cards), starters))
        for stack in range(len(names.STACKS)):
            source = Source(names.DECKS[names.FIRST_STACK + stack], tuple(self.facility_keys))
            tiles = [tile for tile, its in enumerate(self.facility_stacks) if its == stack]
            self.decks.append(new_pile(source, tiles))
        if self.is_solo:
            source = Source(names.DECKS[names.SIMU_DECK], tuple(self.pack.simu))
            self.decks.append(new_pile(source, list(range(len(self.simu_cards)))))


def _by_name(values: dict[str, int], order: tuple[str, ...]) -> list[int]:
    return [values.get(name, 0) for name in order]

"""The game as fixed by its options and pack."""

from typing import final

from starhall.effects import tree
from starhall.effects.script import Script
from starhall.effects.words import Word
from starhall.engine.chance import Source
from starhall.engine.definition import Setup
from starhall.engine.game import Game
from starhall.engine.state import State
from starhall.games.cosmos.components import Components
from starhall.games.cosmos.rules import slots, snapshot, triggers
from starhall.games.cosmos.rules.actions import Actions
from starhall.games.cosmos.rules.disk import Disk
from starhall.games.cosmos.rules.events import Source as EffectSource
from starhall.games.cosmos.rules.improving import Waive
from starhall.games.cosmos.rules.names import MOST_EXTRA_ACTIONS, NONE, ORBITS, STORED, TOKENS
from starhall.games.cosmos.rules.parts import (
    CardKind,
    EventCard,
    Layer,
    Microbe,
    Planet,
    Track,
    read_cost,
)
from starhall.games.cosmos.rules.picking import Pick
from starhall.games.cosmos.rules.state import blank_state
from starhall.games.cosmos.rules.track_verbs import SHIELD
from starhall.games.cosmos.rules.vocabulary import WORDS


@final
class Cosmos(Game):
    """Cosmos with one mode, player count and pack."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        pack: Components = setup.components
        options = setup.options
        seats = self.num_seats
        self.horizon = max(seats + 1, 3)
        self.long_turns = True
        promos: bool = options["promos"]
        self.fusion: bool = options["fusion"]
        self.asteroid_collisions: bool = options["asteroid_collisions"]
        self.choose_from_space: bool = options["choose_from_space"]
        self.drafting: str = options["microorganisms"]

        self.rounds: int = pack.numbers.rounds
        self.elements: int = pack.numbers.elements
        self.asteroids: int = pack.numbers.asteroids
        self.matter_limit: int = pack.numbers.matter_limit
        self.filters: list[int] = list(pack.numbers.filters)
        self.extra_action: int = pack.numbers.extra_action

        self.disk = Disk(pack)
        self.orbit_names: list[str] = list(pack.orbits)
        self.named_orbits: list[int] = [
            self.orbit_names.index(name) if name in pack.orbits else NONE for name in ORBITS
        ]
        self.planet_names: list[str] = list(pack.planets)
        self.planets = [Planet(name, pack, self.disk, seats) for name in pack.planets]
        self.planets_on_offer: list[int] = [
            number
            for number, planet in enumerate(pack.planets.values())
            if (
                planet.difficulty == options["difficulty"]
                if seats == 1
                else planet.players <= seats
            )
        ]

        self.tracks = [Track(pack.gravity), Track(pack.rotation)]
        self.extended_from: int = pack.gravity.extended
        self.action_counts: list[int] = list(pack.rotation.actions)
        self.most_actions: int = max(self.action_counts)
        self.hottest: int = len(pack.temperature.points) - 1
        self.ideal: int = pack.temperature.ideal
        self.layer_names: list[str] = list(pack.layers)
        self.layers = [Layer(layer) for layer in pack.layers.values()]

        self.do = Actions(self.actions, pack, self.disk.names, seats)
        self.script = Script(self.actions, seats, WORDS.quantities)

        self.deck_names: list[str] = list(pack.decks)
        decks = list(pack.decks.values())
        self.prices = [read_cost(list(deck.price)) for deck in decks]
        self.fixed_decks: list[int] = [n for n, deck in enumerate(decks) if not deck.variable]
        self.variable_decks: list[int] = (
            [n for n, deck in enumerate(decks) if deck.variable and (promos or not deck.promo)]
            if options["deck"] == "random"
            else [self.deck_names.index(options["deck"])]
        )

        self.card_names: list[str] = list(pack.cards)
        self.microbe_names: list[str] = list(pack.microorganisms)
        self.event_names: list[str] = list(pack.events)
        self.source_names: list[str] = self.card_names + self.microbe_names + self.event_names
        self.cards = [
            CardKind(name, card, self.deck_names, self.script) for name, card in pack.cards.items()
        ]
        self.microbes = [
            Microbe(name, pack, len(self.cards) + number, self.script)
            for number, name in enumerate(self.microbe_names)
        ]
        self.first_event_source: int = len(self.cards) + len(self.microbes)
        self.events = [
            EventCard(name, pack.events[name], self.first_event_source + number, self.script)
            for number, name in enumerate(self.event_names)
        ]

        # What no line of the pack needs costs a game no more than a test of one of these.
        used = {node.word for node in self.script.nodes}
        self.verbs: list[Word] = list(WORDS.words(tree.VERB))
        self.heard: list[bool] = [word in used for word in WORDS.words(tree.TRIGGER)]
        self.has_rare: bool = any(isinstance(word, triggers.Rare) for word in used)
        self.has_endings: bool = any(node.ends for node in self.script.nodes)
        self.moves_filters: bool = triggers.FILTERS in used
        self.remembers: bool = (
            any(getattr(word, "remembers", False) for word in used)
            or not used.isdisjoint([triggers.INERTIA, triggers.ANTICLOCKWISE, triggers.RESERVE])
            or any(slots.is_about_that_rival(node.effect) for node in self.script.nodes)
        )
        self.bends_weather: bool = not used.isdisjoint(
            [SHIELD, triggers.EXPOSURE, triggers.INSULATE, triggers.STEADY, triggers.INERTIA]
        )
        if not self.remembers:
            self.never_asked = [Pick, Waive]
        if triggers.ACTIONS in used:
            self.most_actions += MOST_EXTRA_ACTIONS

        microbes = list(pack.microorganisms.values())
        self.basic_microbe: int = [each.kind for each in microbes].index("basic")
        self.draft: list[int] = [
            number
            for number, each in enumerate(microbes)
            if (each.kind == "advanced" or (each.kind == "promo" and promos))
            and (each.solo or seats > 1)
        ]

        self.space_source = Source("space", TOKENS[:STORED])
        self.matter_source = Source("matter", TOKENS[:STORED])
        self.seat_source = Source("first", tuple([f"seat-{seat}" for seat in range(seats)]))
        self.variable_source = Source("variable", tuple(self.deck_names))
        self.event_source = Source("event", tuple(self.event_names))
        self.microbe_source = Source("microorganism", tuple(self.microbe_names))
        self.deck_sources = [
            Source(f"deck-{slot + 1}", tuple(self.card_names))
            for slot in range(len(self.fixed_decks) + 1)
        ]
        self.deck_cards = [self._cards_of(deck) for deck in range(len(decks))]
        self.state_layout = snapshot.state_layout(self)
        self.turn_layout = snapshot.turn_layout(self)

    def blank_state(self) -> State:
        """The board before set-up."""
        return blank_state(self)

    def source_of(self, source: int) -> EffectSource:
        """The card, microorganism or event that an effect comes from."""
        if source < len(self.cards):
            return {"kind": "card", "id": self.card_names[source]}
        if source < self.first_event_source:
            return {"kind": "microorganism", "id": self.microbe_names[source - len(self.cards)]}
        return {"kind": "event", "id": self.event_names[source - self.first_event_source]}

    def title_of(self, source: int) -> str:
        """The printed name of that."""
        pack: Components = self.setup.components
        names = [card.name for card in pack.cards.values()]
        names += [microbe.name for microbe in pack.microorganisms.values()]
        names += [event.name for event in pack.events.values()]
        return names[source] if 0 <= source < len(names) else ""

    def _cards_of(self, deck: int) -> list[int]:
        found: list[int] = []
        for number, card in enumerate(self.cards):
            if card.deck == deck:
                copies = card.copies - 1 if self.num_seats == 2 else card.copies
                found.extend([number] * (1 if self.num_seats == 1 else copies))
        return found

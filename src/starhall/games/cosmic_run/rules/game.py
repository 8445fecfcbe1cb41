"""The game as fixed by its options and pack."""

from typing import final

from starhall.engine.chance import Source
from starhall.engine.definition import Setup
from starhall.engine.game import Game
from starhall.engine.piles import copies
from starhall.engine.state import State
from starhall.games.cosmic_run.components import Components, seat_vp
from starhall.games.cosmic_run.rules import snapshot
from starhall.games.cosmic_run.rules.actions import Actions
from starhall.games.cosmic_run.rules.names import COOP_LANES, TOOLS
from starhall.games.cosmic_run.rules.parts import AlienCard, read_sets, read_tracks
from starhall.games.cosmic_run.rules.powers import read_powers
from starhall.games.cosmic_run.rules.state import blank_state
from starhall.games.cosmic_run.rules.tools import CARDS, Tool


@final
class CosmicRun(Game):
    """Cosmic Run with one mode, player count and pack."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        pack: Components = setup.components
        options = setup.options
        self.is_coop: bool = options["mode"] == "co-op"
        self.lanes: int = COOP_LANES if self.is_coop else self.num_seats
        self.distinct_whites: bool = options["distinct_whites"]
        self.free_monashians: bool = options["free_monashians"]
        self.hit_penalty: bool = options.get("hit_penalty", self.is_team)

        self.tracks = read_tracks(pack)
        self.race_places: list[int] = list(pack.race.places)
        self.race_duel: int = pack.race.duel
        self.race_solo: list[int] = list(pack.race.solo)
        self.race_coop: int = pack.race.coop
        self.sets = read_sets(pack, self.is_team)
        self.set_names: list[str] = [kind.name for kind in self.sets]

        aliens = pack.alien_deck()
        self.alien_source = Source("alien", tuple(aliens))
        self.alien_names = self.alien_source.names
        self.aliens = [AlienCard(alien) for alien in aliens.values()]
        self.powers = read_powers(pack)
        self.tech = self.powers[len(self.aliens) :]
        self.prices: list[int] = list(pack.tech.prices)

        self.token_source = Source("token", tuple(pack.tokens))
        self.token_values: list[int] = [token.value for token in pack.tokens.values()]
        self.tokens = copies([token.copies for token in pack.tokens.values()])
        self.mean_token: float = sum([self.token_values[face] for face in self.tokens]) / max(
            len(self.tokens), 1
        )

        self.meteor_source = Source("meteor", tuple(pack.meteors))
        self.meteors = [[n - 1 for n in card.planets] for card in pack.meteors.values()]
        self.starting_meteors = _meteors(pack, "starting")
        self.meteors_on_top: int = pack.numbers.starting_meteors
        misses, vp = _misses_and_vp(pack, setup)
        self.later_meteors = _meteors(pack, "regular") + _meteors(pack, "miss")[:misses]
        self.starting_vp: int = vp
        self.seat_vp: list[int] = seat_vp(self.num_seats, options.get("even_seats", False))

        self.crystals: int = pack.numbers.crystals
        self.most_crystals: int = pack.numbers.most_crystals
        self.tools = [CARDS[name](pack) for name in TOOLS]
        self.no_tool = Tool(pack)
        self.storage_holds: int = max([tool.most_crystals for tool in self.tools])
        self.forcefield_one: int = pack.numbers.forcefield_one
        self.forcefield_all: int = pack.numbers.forcefield_all

        self.do = Actions(
            self.actions, list(aliens), self.set_names, self.num_seats, self.storage_holds
        )
        self.state_layout = snapshot.state_layout(self)

    def blank_state(self) -> State:
        """The board before set-up."""
        return blank_state(self)

    def printed(self, meteor: int) -> list[int]:
        """The planets on a meteor card, counted from 1."""
        return [number + 1 for number in self.meteors[meteor]]


def _meteors(pack: Components, kind: str) -> list[int]:
    return copies([card.copies if card.kind == kind else 0 for card in pack.meteors.values()])


def _misses_and_vp(pack: Components, setup: Setup) -> tuple[int, int]:
    options = setup.options
    beyond_two: int = options["players"] - 2
    if options["mode"] == "competitive":
        return list(pack.numbers.misses)[beyond_two], pack.numbers.starting_vp
    level = pack.all_levels()[options["level"]]
    if options["mode"] == "solo":
        return level.solo_misses, options["starting_vp"]
    return list(level.coop_misses)[beyond_two], level.coop_vp

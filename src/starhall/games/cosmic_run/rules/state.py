"""A position of Cosmic Run."""

from typing import TYPE_CHECKING, final

from starhall.engine.fields import fields_of, set_fields
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.layout import Saved
from starhall.engine.lists import NOTHING, replaced
from starhall.engine.piles import Card, Pile, new_pile
from starhall.engine.state import State
from starhall.games.cosmic_run.rules import audit, names, turns
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.player import Player
from starhall.games.cosmic_run.rules.this_turn import Turn, new_turn
from starhall.games.cosmic_run.rules.tools import Tool

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.game import CosmicRun


@final
class Run(State):
    """The board, the players and the turn in progress."""

    def __init__(
        self,
        rules: "CosmicRun",
        planets: list[Planet],
        players: list[Player],
        turn: Turn,
        meteors: Pile,
        aliens: Pile,
        tokens: Pile,
    ) -> None:
        super().__init__(rules)
        self.rules = rules
        self.planets = planets
        self.players = players
        self.turn = turn
        self.meteors = meteors
        self.aliens = aliens
        self.tokens = tokens
        """Every unclaimed token, on the board or not: a token gets its value when it is taken."""
        self.spare_tokens = 0
        self.active = names.NONE
        self.row = NOTHING
        self.honor = NOTHING
        """How often each kind of set has scored."""
        self.retired = NOTHING
        self.discards = NOTHING
        self.kept = 0
        """How many of Storage's crystals are not on offer."""

    def copy(self) -> State:
        twin = Run(
            self.rules,
            [planet.clone() for planet in self.planets],
            [player.clone() for player in self.players],
            self.turn.clone(),
            self.meteors.clone(),
            self.aliens.clone(),
            self.tokens.clone(),
        )
        twin.spare_tokens = self.spare_tokens
        twin.active = self.active
        twin.row = self.row
        twin.honor = self.honor
        twin.retired = self.retired
        twin.discards = self.discards
        twin.kept = self.kept
        return twin

    def purse(self, seat: int) -> Player:
        """Whose score token counts a seat's VP."""
        return self.players[0 if self.rules.is_coop else seat]

    def score(self, seat: int, points: int, category: int) -> int:
        """Gain or lose VP, never going below zero. Returns the real change."""
        purse = self.purse(seat)
        change = max(points, -purse.vp)
        purse.vp += change
        purse.points = replaced(purse.points, category, purse.points[category] + change)
        return change

    def tool(self, seat: int) -> Tool:
        """A seat's Tool card, or what stands for having none."""
        number = self.players[seat].tool
        return self.rules.no_tool if number == names.NONE else self.rules.tools[number]

    def alien_room(self, seat: int) -> int:
        """How many more aliens a seat may hold."""
        return self.tool(seat).most_aliens - self.players[seat].alien_count()

    def crystal_room(self, seat: int) -> int:
        """How many more crystals a seat may hold."""
        return self.tool(seat).most_crystals - self.players[seat].crystals

    def spare_crystals(self) -> int:
        """The crystals in the supply."""
        spare = self.rules.crystals
        for player in self.players:
            spare -= player.crystals
        return spare

    def open_planets(self) -> int:
        """How many planets are not yet scored."""
        count = 0
        for planet in self.planets:
            if not planet.scored:
                count += 1
        return count

    def meteors_left(self) -> int:
        """The cards not yet flipped, one under the Telescope included."""
        return self.meteors.size() + (0 if self.turn.peeked == names.NONE else 1)

    def buried_meteors(self) -> list[int]:
        """The cards that the Telescope has put under the deck, from the bottom up."""
        return [layer.faces[0] for layer in self.meteors.layers if layer.known]

    def begin_turn(self) -> None:
        turns.begin(self)

    def scores(self) -> list[int]:
        """Each seat's VP; in co-op, the team's."""
        return [self.purse(seat).vp for seat in range(self.rules.num_seats)]

    def breakdown(self, seat: int) -> dict[str, int]:
        return {
            names.CATEGORIES[category]: points
            for category, points in enumerate(self.purse(seat).points)
            if category != names.FROM_FORCEFIELDS or self.rules.is_team
        }

    def tiebreak(self, seat: int) -> int:
        """The better place on Planet 6."""
        return -self.planets[names.RACE_PLANET].ranking().index(seat)

    def leaders(self) -> list[int]:
        """A team wins or loses as one."""
        seats = list(range(self.rules.num_seats))
        if self.rules.is_team:
            return seats if self.ending == "all-discovered" else []
        return self.foremost(seats)

    def mark(self, digest: Fingerprint) -> None:
        self.turn.mark(digest)
        digest.add_all(self.row)
        digest.add_all(self.honor)
        digest.add_all(self.planets[names.RACE_PLANET].order)
        for planet in self.planets:
            digest.add(names.NONE if planet.scored else planet.hits)
            digest.add_all(planet.spaces)
            if self.turns == 1:
                digest.add_all(planet.owners)
        for player in self.players:
            player.mark(digest)

    def restore(self, saved: Saved) -> None:
        super().restore(saved)
        for player in self.players:
            player.vp = sum(player.points)

    def save_turn(self) -> Saved:
        """The dice, and what has been used this turn."""
        return fields_of(self.turn)

    def restore_turn(self, saved: Saved) -> None:
        set_fields(self.turn, saved)

    def piles(self) -> list[Pile]:
        """Only tokens are ever secret."""
        return [self.tokens]

    def hands(self) -> list[list[Card]]:
        """Each seat's tokens."""
        return [player.tokens for player in self.players]

    def faults(self) -> list[str]:
        return audit.faults(self)


def blank_state(rules: "CosmicRun") -> Run:
    """The board with its decks, tokens and ships, before anything is drawn or handed out."""
    lanes = list(range(rules.lanes))
    planets = [
        Planet(number, [track.start] * rules.lanes, lanes, lanes, track.tokens)
        for number, track in enumerate(rules.tracks)
    ]
    players = [
        Player([0] * len(names.CATEGORIES), NOTHING, NOTHING, []) for _ in range(rules.num_seats)
    ]
    meteors = new_pile(rules.meteor_source, rules.later_meteors)
    meteors.stack(rules.starting_meteors, rules.meteors_on_top)
    aliens = new_pile(rules.alien_source, list(range(len(rules.aliens))))
    tokens = new_pile(rules.token_source, rules.tokens)
    run = Run(rules, planets, players, new_turn(), meteors, aliens, tokens)
    run.spare_tokens = len(rules.tokens) - sum([len(track.tokens) for track in rules.tracks])
    run.row = [names.NONE] * names.ROW
    run.honor = [0] * len(rules.sets)
    return run

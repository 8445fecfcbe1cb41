"""Counts of how pieces lie in a galaxy, and of what a player holds."""

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.effects.words import Args
from starhall.games.crafting_the_cosmos.rules import names
from starhall.games.crafting_the_cosmos.rules.chart import beside, count, largest_group
from starhall.games.crafting_the_cosmos.rules.counts import CraftCount
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import NONE, NUM_COLOURS, NUM_ENERGIES
from starhall.games.crafting_the_cosmos.rules.player import Player
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame


@final
class NebulaeWithLife(CraftCount):
    pattern = "nebulae with advanced-life"
    text = "{count:nebula|nebulae} with advanced life"
    icons = "advanced-life"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.advanced_life()


@final
class NebulaeWith(CraftCount):
    pattern = "nebulae with {pieces} {least=1}"
    text = "{count:nebula|nebulae} touched by {least} or more {pieces}"
    icons = "nebula with {least} {pieces}"
    also: tuple[str, ...] = (
        "nebula touched by at least {least} {pieces}",
        "least=6 pieces=star: nebula with a star on all six corners",
    )

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        held, piece = player.galaxy.spaces_of(args[0]), args[0]
        around = [int(count(held & rules.chart.around(at, piece))) for at in _filled(player.galaxy)]
        return len([number for number in around if number >= args[1]])


@final
class NebulaeWithKinds(CraftCount):
    pattern = "nebulae with kinds {least}"
    text = "{count:nebula|nebulae} touched by {least} or more kinds of star"
    icons = "nebula with {least} star"
    also: tuple[str, ...] = ("nebula touched by at least {least} different type of star",)

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        galaxy, hexagons = player.galaxy, rules.chart.hexagons
        kinds = [_kinds(galaxy, hexagons[at].corners) for at in _filled(galaxy)]
        return len([number for number in kinds if number >= args[0]])


@final
class NebulaeInRegion(CraftCount):
    pattern = "nebulae in {region}"
    text = "placed {count:nebula|nebulae} in the {region}"
    icons = "nebula {region}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return len([at for at in _filled(player.galaxy) if at in rules.region_hexagons[args[0]]])


@final
class Uncompleted(CraftCount):
    pattern = "uncompleted"
    text = "uncompleted {count:nebula|nebulae}"
    icons = "nebula"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return len(_filled(player.galaxy)) - int(count(player.galaxy.completed))


@final
class Life(CraftCount):
    pattern = "life"
    text = "proto or stable {count:life|life}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.life())


@final
class InRegion(CraftCount):
    pattern = "placed {piece} in {region}"
    icons = "{piece} {region}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        within: i64 = 0
        for hexagon in rules.region_hexagons[args[1]]:
            within |= rules.chart.around(hexagon, args[0])
        return count(player.galaxy.spaces_of(args[0]) & within)

    def text_for(self, args: Args) -> str:
        if args[0] == names.SOME_STAR:
            return N_("{count:star|stars} of any kind in the {region}")
        return by_piece(
            args[0],
            N_("{piece}{count:|s} in the {region}"),
            N_("{count:supernova|supernovae} in the {region}"),
            N_("{piece}{count:|} in the {region}"),
        )


@final
class OnRim(CraftCount):
    pattern = "edge {piece}"
    icons = "{piece} edge"
    also: tuple[str, ...] = ("{piece} on the outer edge of your galaxy", "{piece} on the edge")

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.spaces_of(args[0]) & rules.chart.rim(args[0]))

    def text_for(self, args: Args) -> str:
        return by_piece(
            args[0],
            N_("{piece}{count:|s} on the galaxy's outer edge"),
            N_("{count:supernova|supernovae} on the galaxy's outer edge"),
            N_("{piece}{count:|} on the galaxy's outer edge"),
        )


@final
class Lone(CraftCount):
    pattern = "lone {piece}"
    icons = "{piece} lone"
    also: tuple[str, ...] = (
        "{piece} that is not next to another",
        "piece=supernova: supernova that is not next to another supernova",
    )

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        held = player.galaxy.spaces_of(args[0])
        return count(held & ~beside(rules.chart.spaces(args[0]), held))

    def text_for(self, args: Args) -> str:
        return by_piece(
            args[0],
            N_("{piece}{count:|s} with no other next to {count:it|them}"),
            N_("{count:supernova|supernovae} with no other next to {count:it|them}"),
            N_("{piece} with no other next to {count:it|them}"),
        )


@final
class Chain(CraftCount):
    pattern = "chain {piece}"
    icons = "{piece} chain"
    also: tuple[str, ...] = ("largest connected group of {piece}",)

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return largest_group(rules.chart.spaces(args[0]), player.galaxy.spaces_of(args[0]))

    def text_for(self, args: Args) -> str:
        return by_piece(
            args[0],
            N_("{piece}{count:|s} in one unbroken group"),
            N_("{count:supernova|supernovae} in one unbroken group"),
            N_("{piece}{count:|} in one unbroken group"),
        )


@final
class ColourStream(CraftCount):
    pattern = "colour-stream"
    text = "{count:star|stars} in one unbroken stream of one colour"
    icons = "star chain"
    also: tuple[str, ...] = ("star in your longest unbroken chain of one colour",)

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        corners, galaxy = rules.chart.corners, player.galaxy
        return max([int(largest_group(corners, galaxy.stars_of(at))) for at in range(NUM_COLOURS)])


@final
class Kinds(CraftCount):
    pattern = "star-kinds"
    text = "different {count:kind|kinds} of star"
    icons = "star ≠"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return _kinds(player.galaxy, rules.chart.all_corners)


@final
class StarSets(CraftCount):
    pattern = "star-sets"
    text = "{count:set|sets} of four stars in all colours"
    icons = "hydrogen oxygen helium carbon"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return min([int(count(player.galaxy.stars_of(at))) for at in range(NUM_COLOURS)])


@final
class EmptyCorners(CraftCount):
    pattern = "empty-corners"
    text = "empty {count:corner|corners}"
    icons = "no star"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.empty_corners(rules.chart))


@final
class PowersOf(CraftCount):
    pattern = "powers {energy}"
    text = "{energy} {count:power|powers}"
    icons = "power {energy}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return _energies(rules, player).count(args[0])


@final
class PowerKinds(CraftCount):
    pattern = "power-kinds"
    text = "different {count:kind|kinds} of power"
    icons = "power ≠"
    also: tuple[str, ...] = ("different type of power", "type of power you have")

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return len(set(_energies(rules, player)))


@final
class Crystals(CraftCount):
    pattern = "crystals"
    text = "time {count:crystal|crystals}"
    icons = "crystal"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.charged * rules.track_length + max(player.crystal, 0)


@final
class CardsOf(CraftCount):
    pattern = "cards {energy}"
    text = "{energy} {count:card|cards} in hand"
    icons = "{energy}-card"
    secret = True

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.cards_of(args[0])


@final
class Matching(CraftCount):
    pattern = "matching"
    text = "{count:card|cards} of a single energy in hand"
    icons = "card ="
    also: tuple[str, ...] = (
        "matching card in hand",
        "card of a single type in hand",
        "card of a single type in hand. reveal them to score",
    )
    secret = True

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return max([player.cards_of(energy) for energy in range(NUM_ENERGIES)])


@final
class Unlisted(CraftCount):
    pattern = "by-hand"
    text = "of what the printed text names, scored by hand"
    icons = "point"
    also: tuple[str, ...] = ("by hand",)
    by_hand = True

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return 0


def by_piece(piece: int, stars: str, supernovae: str, life: str) -> str:
    """The message for a piece, since these three sorts form their plurals differently.

    That of life is like its singular, but other languages need to know the count.
    """
    return life if piece >= names.PROTO else supernovae if piece == names.SUPERNOVA else stars


def _filled(galaxy: Galaxy) -> list[int]:
    return [at for at, nebula in enumerate(galaxy.nebulae) if nebula != NONE]


def _kinds(galaxy: Galaxy, corners: i64) -> int:
    return len([kind for kind in range(len(names.STARS)) if galaxy.stars_of(kind) & corners])


def _energies(rules: "CraftGame", player: Player) -> list[int]:
    return [rules.powers[power].energy for power in player.slots if power != NONE]

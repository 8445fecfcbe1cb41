"""What goals and powers count. Only placed pieces count, and a supernova has no colour."""

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.effects.words import Args, Count
from starhall.games.crafting_the_cosmos.rules.chart import count, largest_group
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import NONE
from starhall.games.crafting_the_cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


class CraftCount(Count["CraftState"]):
    """A number of one player's things."""

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        """How many the player has."""
        raise NotImplementedError

    def count(self, state: "CraftState", seat: int, args: Args, source: int) -> int:
        return self.of(state.rules, state.players[seat], args)


@final
class StarsInRegion(CraftCount):
    pattern = "stars in {region}"
    text = "{count:star|stars} in the {region}"
    icons = "star {region}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.stars() & i64(rules.regions[args[0]]))


@final
class StarsOfColour(CraftCount):
    pattern = "stars {colour}"
    text = "{colour} {count:star|stars}"
    icons = "{colour}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.stars_of(args[0]))


@final
class Stars(CraftCount):
    pattern = "stars"
    text = "{count:star|stars}"
    icons = "star"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.stars())


@final
class Supernovae(CraftCount):
    pattern = "supernovae"
    text = "{count:supernova|supernovae}"
    icons = "supernova"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.supernovae)


@final
class Stream(CraftCount):
    pattern = "stream"
    text = "{count:star|stars} in one unbroken stream"
    icons = "star stream"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return largest_group(rules.chart.corners, player.galaxy.stars())


@final
class ProtoLife(CraftCount):
    pattern = "proto-life"
    text = "proto {count:life|life}"
    icons = "life"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.proto)


@final
class StableLife(CraftCount):
    pattern = "stable-life"
    text = "stable {count:life|life}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.stable)


@final
class AdvancedLife(CraftCount):
    pattern = "advanced-life"
    text = "advanced {count:life|life}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.advanced_life()


@final
class LifeChain(CraftCount):
    pattern = "life-chain"
    text = "{count:life|life} in one unbroken chain"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return largest_group(rules.chart.sides, player.galaxy.life())


@final
class CompletedOfLevel(CraftCount):
    pattern = "completed {level}"
    text = "completed {level} {count:nebula|nebulae}"
    icons = "completed {level}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(_nebulae(rules, player.galaxy, args[0]) & player.galaxy.completed)


@final
class Completed(CraftCount):
    pattern = "completed"
    text = "completed {count:nebula|nebulae}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(player.galaxy.completed)


@final
class NebulaeOfLevel(CraftCount):
    pattern = "nebulae {level}"
    text = "placed {level} {count:nebula|nebulae}"
    icons = "nebula {level}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(_nebulae(rules, player.galaxy, args[0]))


@final
class Nebulae(CraftCount):
    pattern = "nebulae"
    text = "placed {count:nebula|nebulae}"
    icons = "nebula"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return count(_nebulae(rules, player.galaxy, NONE))


@final
class Powers(CraftCount):
    pattern = "powers"
    text = "{count:power|powers}"
    icons = "power"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.num_powers()


@final
class Discharges(CraftCount):
    pattern = "discharges"
    text = "time chamber {count:discharge|discharges}"
    icons = "discharge"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.discharges


@final
class Cards(CraftCount):
    pattern = "cards"
    text = "energy {count:card|cards} in hand"
    icons = "card"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return len(player.hand)


@final
class Slider(CraftCount):
    pattern = "slider {slider}"
    text = "{count:step|steps} on the {slider} slider"
    icons = "{slider}"

    def of(self, rules: "CraftGame", player: Player, args: Args) -> i64:
        return player.sliders[args[0]]


def _nebulae(rules: "CraftGame", galaxy: Galaxy, level: int) -> i64:
    found: i64 = 0
    for hexagon in rules.chart.hexagons:
        nebula = galaxy.nebulae[hexagon.index]
        if nebula != NONE and (level == NONE or rules.nebulae[nebula].level == level):
            found |= hexagon.bit
    return found

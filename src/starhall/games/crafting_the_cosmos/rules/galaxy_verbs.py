"""Verbs that change a galaxy at once."""

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args
from starhall.games.crafting_the_cosmos.rules import names, shaping
from starhall.games.crafting_the_cosmos.rules.names import NONE, PROTO, STABLE
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.steps import Chore
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

PIECES: Final[tuple[str, ...]] = (
    N_("{n:a hydrogen star|# hydrogen stars}"),
    N_("{n:an oxygen star|# oxygen stars}"),
    N_("{n:a helium star|# helium stars}"),
    N_("{n:a carbon star|# carbon stars}"),
    N_("{n:a supernova|# supernovae}"),
    N_("{n:a star|# stars}"),
    N_("{n:a|#} proto life"),
    N_("{n:a|#} stable life"),
)
"""How so many of each of `names.PIECES` read."""
REARRANGING: Final = 0.6
"""What moving a piece is worth to a bot, beside recolouring one."""


class Asks(CraftVerb):
    """A verb that is one decision, and is worth offering if that has an answer."""

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        """The decision."""
        raise NotImplementedError

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        state.push(self.chore(seat, args, times))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return len(self.chore(seat, args, 1).actions(state)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return REARRANGING * prices.recolouring


@final
class Place(Asks):
    pattern = "place {piece} {n=1}"
    lead = "[place|places] {things}"
    icons = "{n} {piece}"
    scales = True

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Put(seat, args[0], args[1] * times, False)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.piece(args[0]) * args[1]

    def text_for(self, args: Args) -> str:
        return PIECES[args[0]]


@final
class PlaceAnywhere(Asks):
    pattern = "place life anywhere {n=1}"
    text = "[place|places] {n:a|#} proto life on any empty {n:side|sides}"
    icons = "{n} life"
    also: tuple[str, ...] = (
        "place {n} proto life anywhere",
        "place {n} proto life anywhere, even if it touches no other life",
    )
    scales = True

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Put(seat, PROTO, args[0] * times, True)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.piece(PROTO) * args[0]


@final
class Discard(Asks):
    pattern = "discard {piece} {n=1}"
    lead = "[discard|discards] {things}"
    icons = "discard {n} {piece}"
    also: tuple[str, ...] = ("remove {n} {piece}", "lose {n} {piece}")
    scales = True

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Remove(seat, args[0], args[1] * times, NONE, NONE)

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.placed(args[0]) * args[1]

    def text_for(self, args: Args) -> str:
        return PIECES[args[0]]


@final
class TakePiece(CraftVerb):
    pattern = "take {piece}"
    text = "[take|takes] one {piece} from {rival}, who chooses which"
    icons = "{piece}"
    also: tuple[str, ...] = (
        "take a {piece} from {rival}",
        "[take|takes] one {piece} from {rival}, who picks it",
    )
    aimed = True

    def perform_at(
        self, state: "CraftState", seat: int, rival: int, args: Args, source: int
    ) -> None:
        state.push(shaping.Remove(rival, args[0], 1, seat, NONE))

    def can_aim(self, state: "CraftState", seat: int, rival: int, args: Args, source: int) -> bool:
        return state.players[rival].galaxy.spaces_of(args[0]) != 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.piece(args[0])


@final
class Turn(Asks):
    pattern = "turn {old:star} into {new:kind}"
    text = "[turn|turns] one placed {old} into one {new}"
    icons = "{old} → {new}"
    also: tuple[str, ...] = ("turn a {old} into a {new}", "change a {old} into a {new}")

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Convert(seat, args[0], args[1], 1)

    def worth(self, prices: Prices, args: Args) -> float:
        wild = args[1] == names.SUPERNOVA
        return prices.goods[names.FIRST_SLIDER] if wild else REARRANGING * prices.recolouring


@final
class Stabilise(Asks):
    pattern = "stabilise {n=1}"
    text = "[make|makes] {n:a|#} proto life stable"
    icons = "{n} life → stable-life"
    also: tuple[str, ...] = ("stabilise {n} proto life", "turn {n} proto life into stable life")
    scales = True

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Convert(seat, PROTO, STABLE, args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return (prices.piece(STABLE) - prices.piece(PROTO)) * args[0]


@final
class Destabilise(Asks):
    pattern = "destabilise {n=1}"
    text = "[turn|turns] {n:a|#} stable life back into proto life"
    icons = "{n} stable-life → life"
    scales = True

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Convert(seat, STABLE, PROTO, args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return (prices.piece(PROTO) - prices.piece(STABLE)) * args[0]


@final
class Exchange(Asks):
    pattern = "exchange"
    text = "[exchange|exchanges] two of [your|their] stars"
    icons = "star ⇄ star"
    also: tuple[str, ...] = ("exchange two stars", "exchange any two stars in your galaxy")

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Exchange(seat, NONE)


@final
class Move(Asks):
    pattern = "move {piece} {reach=near}"
    icons = "move {piece}"
    also: tuple[str, ...] = ("move a {piece}", "reach=anywhere: move a {piece} anywhere")

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Carry(seat, args[0], args[1] == 1, NONE)

    def text_for(self, args: Args) -> str:
        if args[1]:
            return N_("[move|moves] one {piece} to any empty space")
        return N_("[move|moves] one {piece} as a graviton would")


@final
class MoveNebula(Asks):
    pattern = "move nebula {reach=near}"
    icons = "move nebula"
    also: tuple[str, ...] = (
        "move an uncompleted nebula to an empty neighbouring region",
        "move an uncompleted nebula to an adjacent empty space",
        "reach=anywhere: move an uncompleted nebula to any empty space",
    )

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Drift(seat, args[0] == 1, NONE)

    def text_for(self, args: Args) -> str:
        if args[0]:
            return N_("[move|moves] an uncompleted nebula to any empty hexagon")
        return N_("[move|moves] an uncompleted nebula to an empty hexagon next to it")


@final
class Reopen(Asks):
    pattern = "reopen {delay=now}"
    icons = "completed → nebula"
    also: tuple[str, ...] = (
        "flip a completed nebula face up",
        "delay=later: turn a completed nebula face up again. you cannot complete it this turn",
    )

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return shaping.Reopen(seat, args[0] == 1)

    def text_for(self, args: Args) -> str:
        if args[0]:
            return N_("[turn|turns] a completed nebula face up again, to complete in a later turn")
        return N_("[turn|turns] a completed nebula face up again")

    def worth(self, prices: Prices, args: Args) -> float:
        return 2 * prices.goods[names.NEBULA]

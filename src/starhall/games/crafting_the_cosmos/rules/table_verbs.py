"""Verbs that take things away, and those that use the controls and the supply."""

from typing import TYPE_CHECKING, Final, final

from starhall.effects.script import NO_SOURCE
from starhall.effects.words import Args
from starhall.games.crafting_the_cosmos.rules import (
    cards,
    choices,
    energy,
    names,
    powers,
    rewards,
    tracks,
    verbs,
)
from starhall.games.crafting_the_cosmos.rules.galaxy_verbs import Asks
from starhall.games.crafting_the_cosmos.rules.names import CARD, NONE, POINT_TRACK
from starhall.games.crafting_the_cosmos.rules.parts import Prices
from starhall.games.crafting_the_cosmos.rules.steps import Chore
from starhall.games.crafting_the_cosmos.rules.verbs import CraftVerb
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState

TRACKS: Final[tuple[str, ...]] = (*verbs.STEPS, N_("{n} time {n:crystal|crystals}"))
TAKEN: Final[tuple[str, ...]] = (
    N_("[take|takes] {n} supernova {n:step|steps} from {rival}"),
    N_("[take|takes] {n} DNA from {rival}"),
    N_("[take|takes] {n} {n:graviton|gravitons} from {rival}"),
    N_("[take|takes] {n} time {n:crystal|crystals} from {rival}"),
    N_("[take|takes] {n} {n:point|points} from {rival}"),
)
TRACK_GOODS: Final[list[int]] = [4, 5, 6, names.CRYSTAL, names.POINT]
"""The place of each of `names.TRACKS` among `names.GOODS`."""
ACTIVE_REWARD: Final = 5.0
BORROWED_POWER: Final = 4.0
NEW_POWER: Final = 9.0
"""What a bot expects from these, in points."""


@final
class Lose(CraftVerb):
    pattern = "lose {track} {n=1}"
    lead = "[lose|loses] {things}"
    icons = "lose {n} {track}"
    scales = True

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        tracks.lose(state, seat, args[0], args[1] * times, False)

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.goods[TRACK_GOODS[args[0]]] * args[1]

    def text_for(self, args: Args) -> str:
        return TRACKS[args[0]]


@final
class LosePoints(CraftVerb):
    pattern = "lose points {n=1}"
    lead = "[lose|loses] {things}"
    text = "{n} {n:point|points}"
    icons = "lose {n} point"
    scales = True
    tally = -1

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        tracks.lose(state, seat, POINT_TRACK, args[0] * times, False)

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.goods[names.POINT] * args[0]


@final
class Steal(CraftVerb):
    pattern = "steal {loot} {n=1}"
    icons = "{n} {loot}"
    aimed = True

    def perform_at(
        self, state: "CraftState", seat: int, rival: int, args: Args, source: int
    ) -> None:
        track = args[0]
        taken = tracks.lose(state, rival, track, args[1], False)
        gain: verbs.Gain = verbs.GainSlider()
        if track >= names.CRYSTAL_TRACK:
            gain = verbs.Score() if track == POINT_TRACK else verbs.GainCrystal()
        gain.perform(state, seat, [track, taken], 1, source)

    def can_aim(self, state: "CraftState", seat: int, rival: int, args: Args, source: int) -> bool:
        return tracks.held(state.players[rival], args[0]) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[TRACK_GOODS[args[0]]] * args[1]

    def text_for(self, args: Args) -> str:
        return TAKEN[args[0]]


@final
class StealCard(CraftVerb):
    pattern = "steal card {n=1}"
    text = "[take|takes] {n:a card|# cards} from {rival}, who chooses which"
    icons = "{n} card"
    also: tuple[str, ...] = (
        "take {n} card from {rival}",
        "[take|takes] {n:a card|# cards} from {rival}, who picks {n:it|them}",
    )
    aimed = True

    def perform_at(
        self, state: "CraftState", seat: int, rival: int, args: Args, source: int
    ) -> None:
        state.push(cards.GiveUp(rival, args[0], seat))

    def can_aim(self, state: "CraftState", seat: int, rival: int, args: Args, source: int) -> bool:
        return len(state.players[rival].hand) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[CARD] * args[0]


@final
class DiscardCards(Asks):
    pattern = "discard card {n=1}"
    lead = "[discard|discards] {things}"
    text = "{n:a card|# cards}"
    icons = "discard {n} card"
    scales = True

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return cards.GiveUp(seat, args[0] * times, NONE)

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.goods[CARD] * args[0]


@final
class DiscardEnergy(CraftVerb):
    pattern = "discard card {energy} {n=1}"
    lead = "[discard|discards] {things}"
    text = "{n:a|#} {energy} {n:card|cards}"
    icons = "discard {n} {energy}-card"
    scales = True

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if held := state.players[seat].cards_of(args[0]):
            cards.spend(state, seat, args[0], min(held, args[1] * times), "effect")

    def worth(self, prices: Prices, args: Args) -> float:
        return -prices.goods[CARD] * args[1]


@final
class Redraw(CraftVerb):
    pattern = "redraw"
    text = "[discard|discards] [your|their] hand and [draw|draws] as many cards"
    icons = "card ⇄ card"
    also: tuple[str, ...] = (
        "discard your hand and draw that many",
        "discard your whole hand and draw that many card",
    )

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if held := len(state.players[seat].hand):
            cards.discard_hand(state, seat)
            state.push(cards.DrawCards(seat, held))

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.5 * prices.goods[CARD]


@final
class GainEnergy(CraftVerb):
    pattern = "gain card {energy} {n=1}"
    text = "[take|takes] {n:a|#} {energy} {n:card|cards} from the display or the discards"
    icons = "{n} {energy}-card"
    also: tuple[str, ...] = ("gain {n} {energy} card", "draw {n} {energy} card")
    scales = True

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        cards.fetch(state, seat, args[0], args[1] * times)

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return args[0] in state.supply.display or state.supply.discards[args[0]] > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[CARD] * args[1]


@final
class Reveal(CraftVerb):
    pattern = "reveal {energy} {n=1}"
    text = "[reveal|reveals] {n:a card|# cards} from the deck and [keep|keeps] any {energy} cards"
    icons = "reveal {n} card {energy}"
    also: tuple[str, ...] = (
        "reveal the top {n} card and keep the {energy} card",
        "[reveal|reveals] {n:a card|# cards} from the deck and [keep|keeps] any of {energy}",
    )

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        cards.recover(state, seat, args[0], cards.turn_up(state, seat, args[1])[args[0]])

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return cards.can_deal(state)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[CARD] * args[1] / names.NUM_ENERGIES


@final
class Refill(CraftVerb):
    pattern = "refill"
    text = "[refill|refills] the display"

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        cards.refill_display(state)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.2 * prices.goods[CARD]


@final
class GainLevel(CraftVerb):
    pattern = "gain nebula {level}"
    lead = "[gain|gains] {things}"
    text = "a {level} nebula"
    icons = "nebula {level}"

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            rewards.draw_nebula(state, seat, args[0])

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        return not state.supply.stacks[args[0]].is_empty()

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[names.NEBULA]


@final
class ChooseNebula(Asks):
    pattern = "gain nebula of {draws}"
    text = "[turn|turns] up {draws:a nebula|# nebulae} from one stack and [keep|keeps] one"
    icons = "nebula of {draws}"
    also: tuple[str, ...] = (
        "draw {draws} nebula and keep one",
        "look at the top {draws} nebula of one stack and keep one",
        "look at the top {draws} nebula of one stack. gain 1 and put the others on the bottom",
    )

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return choices.Browse(seat, args[0])

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[names.NEBULA] * (1.5 - 0.5 / args[0])


@final
class BorrowPower(CraftVerb):
    pattern = "borrow {gift=0}"
    text = "[use|uses] a power of {rival} for free"
    icons = "use power"
    also: tuple[str, ...] = (
        "use a power of {rival} without paying its cost",
        "copy a power of {rival}",
        "[use|uses] a power of {rival} for free, who draws {gift:a card|# cards}",
    )
    aimed = True

    def perform_at(
        self, state: "CraftState", seat: int, rival: int, args: Args, source: int
    ) -> None:
        if args[0]:
            state.push(cards.DrawCards(rival, args[0]))
        state.push(choices.Borrow(seat, rival, source))

    def can_aim(self, state: "CraftState", seat: int, rival: int, args: Args, source: int) -> bool:
        return len(choices.Borrow(seat, rival, source).actions(state)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        # Bots count what an aimed verb gives as the rival's loss too, and here it is not.
        return (BORROWED_POWER - prices.goods[CARD] * args[0]) / 2

    def text_for(self, args: Args) -> str:
        if not args[0]:
            return self.text
        return N_("[make|makes] free use of a power of {rival}, who draws {gift:a card|# cards}")


@final
class GainPower(CraftVerb):
    pattern = "gain power {energy} {draws=1}"
    text = "[draw|draws] {draws} {energy} {draws:power|powers} and [keep|keeps] one"
    icons = "{energy} power"
    also: tuple[str, ...] = ("gain a {energy} power", "gain a {energy} power card")

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            powers.offer(state, seat, args[0], args[1], powers.free_slot(state, seat))

    def can_perform(self, state: "CraftState", seat: int, args: Args, source: int) -> bool:
        is_left = not state.supply.power_decks[args[0]].is_empty()
        return is_left and powers.free_slot(state, seat) != NONE

    def worth(self, prices: Prices, args: Args) -> float:
        return NEW_POWER


@final
class Reward(CraftVerb):
    pattern = "reward {reward} {control=here}"
    icons = "collect {control}"
    also: tuple[str, ...] = (
        "gain the {reward} reward of {control}",
        "take that {reward} reward again",
    )

    def perform(self, state: "CraftState", seat: int, args: Args, times: int, source: int) -> None:
        at = args[1] if args[1] < names.NUM_ENERGIES else state.players[seat].marble
        control = state.rules.controls[at]
        state.resolve(seat, control.passive if args[0] else control.active, NO_SOURCE)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[CARD] if args[0] else ACTIVE_REWARD

    def text_for(self, args: Args) -> str:
        if args[1] < names.NUM_ENERGIES:
            return N_("[take|takes] the {reward} reward of {control}")
        return N_("[take|takes] the {reward} reward of [your|their] marble's control")


@final
class ShiftBlack(Asks):
    pattern = "shift"
    text = "[shift|shifts] a black marble"
    also: tuple[str, ...] = ("move a black marble", "move a black marble 1 control clockwise")

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return energy.ShiftBlack(seat, False)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.2 * prices.goods[CARD]


@final
class ShiftForReward(Asks):
    pattern = "shift for reward"
    text = "[shift|shifts] a black marble for the passive reward of the control that it reaches"
    icons = "shift collect"
    also: tuple[str, ...] = (
        "move a black marble and gain that control's passive reward",
        "move a black marble 1 control clockwise and gain that control's passive reward",
    )

    def chore(self, seat: int, args: Args, times: int) -> Chore:
        return energy.ShiftBlack(seat, True)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.goods[CARD]

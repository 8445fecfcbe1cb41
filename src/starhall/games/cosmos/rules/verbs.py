"""The verbs of the notation. Each class says all there is to say about one."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Verb
from starhall.engine.lists import with_item
from starhall.games.cosmos.rules import (
    cards,
    events,
    improving,
    market,
    matter,
    moving,
    scoring,
    tokens,
    triggers,
)
from starhall.games.cosmos.rules.advice import Prices
from starhall.games.cosmos.rules.names import NONE, OXYGEN
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


class CosmosVerb(Verb["System"]):
    """A verb with a worth. Its flags keep cards that reuse cards from feeding each other."""

    cycles: bool = False
    """Whether it takes back the whole play area."""
    replays: bool = False
    imitates: bool = False
    remembers: bool = False
    """Whether it needs `notes` or a `Pick`, which only packs with such a word have."""
    is_shared: bool = False
    """Whether it is the same whoever does it, so that an event does it once."""

    def worth(self, prices: Prices, args: Args) -> float:
        """What a bot expects of it."""
        return prices.other


class FromSpace(CosmosVerb):
    """A verb that needs something in Space that the player may absorb."""

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return matter.space_has_any(state, state.players[seat])


class InReach(CosmosVerb):
    """A verb that needs a token within reach."""

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(tokens.in_reach(state, state.players[seat])) > 0


@final
class Score(CosmosVerb):
    pattern = "score {n}"
    text = "[score|scores] {n:# point|# points}"
    also: tuple[str, ...] = ("gain {n} point", "earn {n} point")
    icons = "{n} point"
    tally = 1
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        scoring.score(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.point * prices.pace


@final
class Forfeit(CosmosVerb):
    pattern = "forfeit {n}"
    text = "[lose|loses] {n:# point|# points}"
    icons = "-{n} point"
    tally = -1
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        scoring.score(state, state.players[seat], -args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.point


@final
class Take(FromSpace):
    pattern = "take {n=1}"
    text = "[take|takes] {n:an element|# elements} from Space"
    also: tuple[str, ...] = (
        "absorb {n} element from space",
        "absorb {n} element of your choice from space",
        "take {n} element of your choice from space",
        "gain {n} element",
    )
    icons = "{n} take"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if state.rules.choose_from_space:
            state.push(matter.Take(seat, source, args[0] * times))
        else:
            matter.draw(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.take


@final
class Draw(FromSpace):
    pattern = "draw {n=1}"
    text = "[draw|draws] {n:a random element|# random elements}"
    also: tuple[str, ...] = (
        "absorb {n} random element from space",
        "take {n} random element from space",
        "draw {n} element from space",
        "draw {n} random element from space",
        "draw {n} element",
    )
    icons = "{n} draw"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.draw(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.draw


@final
class Sift(FromSpace):
    pattern = "sift {n}"
    text = "draw {n:a random element|# random elements} and keep one"
    icons = "{n} sift"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.sift(state, state.players[seat], args[0], source)

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class Gain(CosmosVerb):
    pattern = "gain {element} {n=1}"
    lead = "[take|takes] {things} from Space"
    text = "{n} {element}"
    also: tuple[str, ...] = (
        "absorb {n} {element} from space",
        "gain {n} {element} from space",
        "gain {n} {element}",
        "take {n} {element}",
    )
    icons = "{n} {element}"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.gain(state, state.players[seat], args[0], args[1] * times)

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.bag[args[0]] > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return args[1] * prices.draw


@final
class Lose(CosmosVerb):
    pattern = "lose {n=1}"
    text = "[discard|discards] {n:an element|# elements}"
    also: tuple[str, ...] = (
        "lose {n} element",
        "discard {n} element from your matter",
        "return {n} element to space",
    )
    icons = "-{n} any"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(matter.Discard(seat, source, args[0] * times))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].mass() > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return -args[0] * prices.draw


@final
class Store(CosmosVerb):
    pattern = "store"
    text = "store an O here, where it can be spent or score 2 at the end"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.store(state, state.players[seat])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].matter[OXYGEN] > 0


@final
class Absorb(InReach):
    pattern = "absorb {n=1}"
    text = "[absorb|absorbs] {n:an element|up to # elements} within reach"
    also: tuple[str, ...] = ("absorb {n} element", "absorb {n} element within reach")
    icons = "{n} absorb"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Absorb(seat, source, args[0] * times))

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.absorb


@final
class Sweep(InReach):
    pattern = "sweep"
    text = "[absorb|absorbs] every element of one kind within reach"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Sweep(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * prices.absorb


@final
class Scatter(InReach):
    pattern = "scatter {n}"
    text = "[return|returns] {n:an element|up to # elements} within reach to Space"
    icons = "{n} scatter"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Scatter(seat, source, args[0]))

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Nudge(InReach):
    pattern = "nudge"
    text = "[push|pushes] an element within reach by 1 space"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Nudge(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class Renew(CosmosVerb):
    pattern = "renew"
    text = "[make|makes] the elements of one orbit fall"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(tokens.Renew(seat, source))


@final
class Move(CosmosVerb):
    pattern = "move {n:steps}"
    text = "[move|moves] {n:1 space|up to # spaces}"
    also: tuple[str, ...] = (
        "move your planet up to {n} space",
        "move up to {n} space along your orbit",
    )
    icons = "{n} move"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        moving.begin_move(state, state.players[seat], moving.Move(seat, source, args[0], 1))

    def worth(self, prices: Prices, args: Args) -> float:
        return args[0] * prices.step


@final
class ChangeOrbit(CosmosVerb):
    pattern = "change-orbit"
    text = "step into the next orbit (inward warms you by 1, outward cools)"
    also: tuple[str, ...] = ("change orbit", "move to an adjacent orbit")

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            moving.begin_move(state, state.players[seat], moving.ChangeOrbit(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(moving.other_orbits(state, state.players[seat])) > 0


@final
class LaunchSatellite(CosmosVerb):
    pattern = "launch-satellite"
    text = "place a Satellite beside you, which follows you and absorbs what it meets"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.players[seat].has_satellite = True
        state.push(moving.PlaceSatellite(seat, source))

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.absorb


@final
class Warm(CosmosVerb):
    pattern = "warm {n=1}"
    text = "[warm|warms] by {n}"
    also: tuple[str, ...] = (
        "move your temperature {n} space to the right",
        "raise your temperature by {n}",
        "warm your planet by {n}",
        "warm {n} step",
    )
    icons = "{n} warm"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.heat(state, state.players[seat], args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Cool(CosmosVerb):
    pattern = "cool {n=1}"
    text = "[cool|cools] by {n}"
    also: tuple[str, ...] = (
        "move your temperature {n} space to the left",
        "lower your temperature by {n}",
        "cool your planet by {n}",
        "cool {n} step",
    )
    icons = "{n} cool"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        matter.heat(state, state.players[seat], -args[0] * times)

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Adjust(CosmosVerb):
    pattern = "adjust {n=1}"
    text = "[warm or cool|warms or cools] by up to {n}"
    also: tuple[str, ...] = (
        "move your temperature up to {n} space either way",
        "move your temperature {n} space either way",
        "adjust your temperature by up to {n}",
    )
    icons = "{n} adjust"
    scales = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(matter.Adjust(seat, source, args[0] * times))


@final
class Improve(CosmosVerb):
    pattern = "improve {feature=any}"
    text = "[improve|improves] {feature}"
    also: tuple[str, ...] = ("improve your {feature}", "improve your planet")

    def text_for(self, args: Args) -> str:
        return (
            N_("[improve|improves] Gravity, Rotation or Atmosphere")
            if args[0] == ANY
            else self.text
        )

    def icons_for(self, args: Args) -> str:
        return "improve" if args[0] == ANY else self.text

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(improving.Improve(seat, source, 1, args[0]))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(improving.choices(state, state.players[seat], args[0], source)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve * (1.0 if args[0] == ANY else 0.5)


@final
class Advance(CosmosVerb):
    pattern = "advance {track}"
    lead = "[raise|raises] {things} by 1 step for free"
    text = "{track}"
    also: tuple[str, ...] = (
        "advance {track} for free",
        "make a free advance in {track}",
        "advance your {track} by 1 step",
    )
    icons = "+1 {track}"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        improving.advance(state, state.players[seat], args[0])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return state.players[seat].position(args[0]) < state.rules.tracks[args[0]].end

    def worth(self, prices: Prices, args: Args) -> float:
        return prices.improve + prices.take


@final
class Crown(CosmosVerb):
    pattern = "crown {n}"
    text = "[move|moves] your Gravity marker here, for {n} more {n:point|points} at the end"
    icons = "{n} end-point"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.players[seat].crown += args[0]
        if state.listener:
            events.CROWNED.emit(state, seat, {"amount": args[0]})


@final
class Stretch(CosmosVerb):
    pattern = "stretch {n=1}"
    text = "add {n}g to your reach for this action"
    icons = "+{n} reach"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if seat == state.active:
            state.stretch += args[0]
            if state.listener:
                events.STRETCHED.emit(state, seat, {"amount": args[0]})

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return seat == state.active and state.playing == NONE


@final
class RecallAll(CosmosVerb):
    pattern = "recall-all"
    text = "[take|takes] back all [your|their] played cards"
    also: tuple[str, ...] = ("return all your played card to your hand",)
    cycles = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        cards.recall_all(state, state.players[seat])

    def worth(self, prices: Prices, args: Args) -> float:
        return 0.0


@final
class Recall(CosmosVerb):
    pattern = "recall"
    text = "[take|takes] back another played card"
    also: tuple[str, ...] = (
        "return a card from your play area to your hand",
        "take back a played card",
    )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Recall(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.recallable(state, state.players[seat])) > 0


@final
class Copy(CosmosVerb):
    pattern = "copy"
    text = "copy the points and effects of anyone's played card, paying its cost"
    imitates = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Copy(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.copyable(state, state.players[seat], source)) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * prices.absorb


@final
class Echo(CosmosVerb):
    pattern = "echo"
    text = "repeat the effects of a starting card that you have played"
    imitates = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Echo(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.echoable(state, state.players[seat])) > 0

    def worth(self, prices: Prices, args: Args) -> float:
        return 1.5 * prices.absorb


@final
class Encore(CosmosVerb):
    pattern = "encore"
    text = "play one of those cards again, paying its cost"
    replays = True

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(cards.Encore(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(cards.encores(state, state.players[seat], source)) > 0


@final
class ForcePlay(CosmosVerb):
    pattern = "force-play {starting:n} {advanced:n}"
    text = (
        "make each rival lay down a card for nothing, and "
        "score {starting} for each starting card and {advanced} for each advanced one"
    )

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        # A step holds only numbers, so it finds the points again through this verb's node.
        for node in state.script.nodes:
            if node.args is args:
                cards.force_play(state, seat, node, source)
                return


@final
class BonusPurchase(CosmosVerb):
    pattern = "bonus-purchase {n:few}"
    text = "[get|gets] an extra purchase this turn, for {n} {n:element|elements}"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        if seat == state.active:
            is_free = cards.is_waived(state, state.players[seat], source, triggers.FREE_PURCHASE)
            state.bonuses = with_item(state.bonuses, 0 if is_free else args[0])

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return seat == state.active


@final
class Search(CosmosVerb):
    pattern = "search"
    text = "[buy|buys] a face-down card instead of a face-up one"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(market.SearchDeck(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(market.searchable(state, state.players[seat], source)) > 0


@final
class Swap(CosmosVerb):
    pattern = "swap"
    text = "[swap|swaps] a played advanced card for any face-up card but an Enhancement"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(market.SwapAway(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(market.swappable(state, state.players[seat])) > 0


@final
class Trade(CosmosVerb):
    pattern = "trade"
    text = "[trade|trades] an element (not an Asteroid) with a rival"

    def perform(self, state: System, seat: int, args: Args, times: int, source: int) -> None:
        state.push(matter.TradeFor(seat, source))

    def can_perform(self, state: System, seat: int, args: Args, source: int) -> bool:
        return len(matter.trades(state, state.players[seat])) > 0

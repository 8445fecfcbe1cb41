"""The counts of the notation. One that is `derived` depends on the modifiers in force."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Count
from starhall.engine.lists import holds
from starhall.games.cosmos.rules import areas, improving, notes, turns
from starhall.games.cosmos.rules.names import ASTEROID, ELEMENTS, NONE
from starhall.games.cosmos.rules.picking import by_token
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


@final
class Layers(Count["System"]):
    pattern = "layers"
    text = "complete {count:layer|layers}"
    also: tuple[str, ...] = (
        "complete atmosphere layer",
        "completed atmosphere layer",
        "completed layer",
        "atmosphere layer",
    )
    icons = "atmosphere"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].layers


@final
class Ahead(Count["System"]):
    pattern = "ahead"
    text = "{count:rival|rivals} ahead of [you|them] in points"
    test = "you trail {amount} {count:rival|rivals} in points"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len([rival for rival in state.players if rival.score > state.players[seat].score])


@final
class Spent(Count["System"]):
    pattern = "spent"
    text = "{count:element|elements} spent on it"
    test = "you spent {amount} {count:element|elements}"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.spent


@final
class SpentOf(Count["System"]):
    pattern = "spent {token}"
    text = "{token} spent on it"
    remembers: bool = True

    def text_for(self, args: Args) -> str:
        return N_("{count:Asteroid|Asteroids} spent on it") if args[0] == ASTEROID else self.text

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return notes.read(state.players[seat], notes.SPENT_KINDS + args[0])


@final
class Collected(Count["System"]):
    pattern = "collected"
    text = "{count:element|elements} in [your|their] collection"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return sum([notes.read(state.players[seat], notes.KEPT_KINDS + e) for e in range(ELEMENTS)])


@final
class Matter(Count["System"]):
    pattern = "matter"
    text = "{count:element|elements} in [your|their] Matter"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].mass()


@final
class InnerOrbits(Count["System"]):
    pattern = "inner-orbits"
    text = "{count:orbit|orbits} between [you|them] and the star"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.disk.orbit_of[state.players[seat].cell].number


@final
class Played(Count["System"]):
    pattern = "played"
    text = "{count:card|cards} in [your|their] play area"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len(state.players[seat].played)


@final
class MatterOf(Count["System"]):
    pattern = "matter {token}"
    text = "{token} in [your|their] Matter"
    also: tuple[str, ...] = ("{token} you have", "you have {amount} {token}")
    icons = "{token}"

    def text_for(self, args: Args) -> str:
        return (
            N_("{count:Asteroid|Asteroids} in [your|their] Matter")
            if args[0] == ASTEROID
            else self.text
        )

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].matter[args[0]]


@final
class Kinds(Count["System"]):
    pattern = "kinds"
    text = "different {count:element|elements} in [your|their] Matter"
    also: tuple[str, ...] = ("different type of element in your matter",)

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len([n for n in state.players[seat].matter[:ELEMENTS] if n > 0])


@final
class Alike(Count["System"]):
    pattern = "alike"
    text = "{count:element|elements} of [your|their] most plentiful kind"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return max(state.players[seat].matter[:ELEMENTS])


@final
class InSpace(Count["System"]):
    pattern = "space {token=any}"
    text = "{token} in Space"
    test = "Space holds {amount} {token}"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("{count:Asteroid|Asteroids} in Space"),
            N_("{count:element|elements} in Space"),
        )

    def test_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.test,
            N_("Space holds {amount} {count:Asteroid|Asteroids}"),
            N_("Space holds {amount} {count:element|elements}"),
        )

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return sum(state.bag) if args[0] == ANY else state.bag[args[0]]


class Derived(Count["System"]):
    """A count that depends on the modifiers in force, so that none of them may depend on it."""


@final
class Lying(Derived):
    pattern = "lying {token=any} {area=reach}"
    text = "{token} {area}"

    def text_for(self, args: Args) -> str:
        return by_token(
            args[0],
            self.text,
            N_("{count:Asteroid|Asteroids} {area}"),
            N_("{count:element|elements} {area}"),
        )

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        lying = [state.cells[cell] for cell in areas.cells(state, state.players[seat], args[1])]
        return len([token for token in lying if token != NONE and args[0] in (ANY, token)])


@final
class Planets(Derived):
    pattern = "planets {area=reach}"
    text = "other {count:planet|planets} {area}"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        cells = areas.cells(state, state.players[seat], args[0])
        return len(
            [each for each in state.players if each.seat != seat and holds(cells, each.cell)]
        )


@final
class ActionsLeft(Derived):
    pattern = "actions-left"
    text = "{count:action|actions} left this round"
    also: tuple[str, ...] = ("remaining action",)

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return turns.left(state, state.players[seat])


@final
class Gravity(Count["System"]):
    pattern = "gravity"
    text = "g of Gravity [you have|they have]"
    also: tuple[str, ...] = ("g of your gravity", "your gravity is {amount}")
    bare_text = "g of Gravity"
    test = "your Gravity is {amount} g"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.rules.microbes[state.players[seat].microbe].reach[state.players[seat].gravity]


@final
class Actions(Count["System"]):
    pattern = "actions"
    text = "{count:action|actions} from [your|their] Rotation"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.rules.action_counts[state.players[seat].rotation]


@final
class Steps(Count["System"]):
    pattern = "steps {track}"
    text = "{count:step|steps} of {track}"
    also: tuple[str, ...] = ("advance in {track}", "step on your {track} track")
    icons = "{track}"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].position(args[0])


@final
class Warmth(Count["System"]):
    pattern = "warmth"
    text = "{count:step|steps} of warmth above the coldest"
    bare_text = "warmth"
    icons = "warm"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.players[seat].temperature


@final
class OffIdeal(Count["System"]):
    pattern = "off-ideal"
    text = "{count:step|steps} between [your|their] temperature and the ideal"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return abs(state.players[seat].temperature - state.rules.ideal)


@final
class Deposits(Count["System"]):
    pattern = "deposits {element=any}"
    text = "{element} in [your|their] Atmosphere"

    def text_for(self, args: Args) -> str:
        return (
            N_("{count:element|elements} in [your|their] Atmosphere")
            if args[0] == ANY
            else self.text
        )

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return sum([state.players[seat].filled[n] for n in improving.layers_of(state, args[0])])


@final
class OuterOrbits(Count["System"]):
    pattern = "outer-orbits"
    text = "{count:orbit|orbits} beyond [yours|theirs]"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len(state.disk.orbits) - 1 - state.disk.orbit_of[state.players[seat].cell].number


@final
class Behind(Count["System"]):
    pattern = "behind"
    text = "{count:rival|rivals} behind [you|them] in points"
    test = "you lead {amount} {count:rival|rivals} in points"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len([rival for rival in state.players if rival.score < state.players[seat].score])


@final
class Round(Count["System"]):
    pattern = "round"
    text = "{count:round|rounds} so far"
    test = "the round's number is {amount}"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return state.round


def _of_kind(state: System, titles: list[int], kind: int) -> int:
    return len([card for card in titles if kind in (ANY, state.rules.cards[card].kind)])


@final
class PlayedOf(Count["System"]):
    pattern = "played {kind}"
    text = "{kind} {count:card|cards} [you have|they have] played"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        player = state.players[seat]
        return _of_kind(state, player.played + player.enhancements + player.boxed, args[0])


@final
class Hand(Count["System"]):
    pattern = "hand {kind=any}"
    text = "{kind} {count:card|cards} in [your|their] hand"

    def text_for(self, args: Args) -> str:
        return N_("{count:card|cards} in [your|their] hand") if args[0] == ANY else self.text

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return _of_kind(state, state.players[seat].hand, args[0])


@final
class Owned(Count["System"]):
    pattern = "owned {kind=any}"
    text = "{kind} {count:card|cards} [you own|they own]"

    def text_for(self, args: Args) -> str:
        return N_("{count:card|cards} [you own|they own]") if args[0] == ANY else self.text

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return _of_kind(state, state.players[seat].owned(), args[0])


@final
class Decks(Count["System"]):
    pattern = "decks"
    text = "{count:deck|decks} from which [you own|they own] a card"

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len({state.rules.cards[card].deck for card in state.players[seat].owned()} - {NONE})


@final
class Recalled(Count["System"]):
    """The card that took them back is not counted."""

    pattern = "recalled"
    text = "other {count:card|cards} just taken back"
    also: tuple[str, ...] = ("other card you take back",)

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return len([card for card in state.recalled if not state.rules.cards[card].cycles])


@final
class Cycled(Count["System"]):
    pattern = "cycled {kind=any}"
    text = "{kind} {count:card|cards} just taken back"

    def text_for(self, args: Args) -> str:
        return N_("{count:card|cards} just taken back") if args[0] == ANY else self.text

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return _of_kind(state, state.recalled, args[0])


@final
class Noted(Count["System"]):
    """What a player has done in this turn or round."""

    remembers: bool = True

    def __init__(self, note: int, text: str, also: tuple[str, ...] = ()) -> None:
        super().__init__(notes.NAMES[note], text, also=also)
        self.note = note

    def count(self, state: System, seat: int, args: Args, source: int) -> int:
        return notes.read(state.players[seat], self.note)


ABSORBED: Final = Noted(
    notes.ABSORBED,
    N_("{count:element|elements} absorbed this turn"),
    ("element you absorb on the way", "element absorbed this way", "element absorbed"),
)
DISCARDED: Final = Noted(
    notes.DISCARDED,
    N_("{count:element|elements} discarded this turn"),
    ("element discarded this way", "element discarded", "element lost"),
)
MOVED: Final = Noted(notes.MOVED, N_("{count:space|spaces} moved this turn"), ("space moved",))
IMPROVED: Final = Noted(notes.IMPROVED, N_("{count:improvement|improvements} made this turn"))
BOUGHT: Final = Noted(notes.BOUGHT, N_("{count:card|cards} bought this turn"))
TRASHED_POINTS: Final = Noted(
    notes.TRASHED_POINTS, N_("end {count:point|points} on cards returned to the box this turn")
)
SCATTERED: Final = Noted(
    notes.SCATTERED,
    N_("{count:element|elements} cleared this turn"),
    ("element removed this way", "element removed"),
)
COMPLETED: Final = Noted(notes.COMPLETED, N_("newly completed {count:layer|layers} this turn"))
PLACED: Final = Noted(notes.PLACED, N_("{count:element|elements} placed this turn"))
PURCHASES: Final = Noted(notes.PURCHASES, N_("{count:card|cards} bought this round"))

"""The words that follow `when` and `always`."""

from typing import Final, final

from starhall.effects.tree import ANY
from starhall.effects.words import Args, Modifier, Trigger
from starhall.locale import N_


@final
class Naming(Trigger):
    """A trigger that reads differently when its argument is left out."""

    def __init__(
        self,
        pattern: str,
        text: str,
        any_text: str,
        has_token: bool = True,
        also: tuple[str, ...] = (),
    ) -> None:
        super().__init__(pattern, text, also=also)
        self.any_text = any_text
        self.has_token = has_token
        """Whether its argument is a token, which `gain-that` then means."""

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == ANY else self.text

    def icons_for(self, args: Args) -> str:
        return (
            self.pattern.partition(" ")[0] if args[0] == ANY else self.pattern.replace("=any", "")
        )


@final
class Reaching(Modifier):
    """A change of reach, which says where a loss stops."""

    def text_for(self, args: Args) -> str:
        return N_("your reach is {n:+}g, but at least 1g") if args[0] < 0 else self.text


@final
class Rare(Modifier):
    """A modifier that is looked up where it applies, and only if the pack has one of this class."""


@final
class Waiver(Modifier):
    """As a card's extended effect, it frees the card's own effect of a cost."""


ON_PHASE: Final = Trigger("phase {phase}", N_("as the {phase} begins, {effect}"), "{phase}")
ON_ABSORB: Final = Naming(
    "absorb {token=any}",
    N_("[you absorb|{who} absorbs] {token}"),
    N_("[you absorb|{who} absorbs] an element"),
)
ON_IMPROVE: Final = Naming(
    "improve {feature=any}",
    N_("[you improve|{who} improves] {feature}"),
    N_("[you improve your|{who} improves their] planet"),
    False,
)
ON_CYCLE: Final = Trigger("cycle", N_("[you take|{who} takes] back all [your|their] cards"))
ON_BUY: Final = Trigger("buy", N_("[you buy|{who} buys] a card"))
ACTIVATED: Final = Trigger("activated", N_("as a free action, {effect}"))
ON_PLAY: Final = Naming(
    "play {kind=any}",
    N_("[you play|{who} plays] any {kind} card"),
    N_("[you play|{who} plays] a card"),
    False,
)
ON_MOVE: Final = Trigger(
    "move", N_("[you move|{who} moves]"), also=("you move your planet", "your planet moves")
)
ON_ORBIT: Final = Trigger("change-orbit", N_("[you change|{who} changes] orbit"))
ON_OVERTAKE: Final = Trigger(
    "overtake",
    N_("[you pass|{who} passes] another planet"),
    also=("your planet passes another in the same orbit", "your planet passes another planet"),
)
ON_SCORE: Final = Trigger("score", N_("[you score|{who} scores] points"))
ON_FORFEIT: Final = Trigger("forfeit", N_("[you lose|{who} loses] points"))
ON_WARM: Final = Trigger("warm", N_("[you warm|{who} warms]"))
ON_COOL: Final = Trigger("cool", N_("[you cool|{who} cools]"))
ON_ADVANCE: Final = Naming(
    "advance {track=any}",
    N_("[you gain|{who} gains] a step of {track}"),
    N_("[you gain|{who} gains] a step of Gravity or Rotation"),
    False,
)
ON_COMPLETE: Final = Naming(
    "complete {element=any}",
    N_("[you complete|{who} completes] the {element} layer"),
    N_("[you complete|{who} completes] a layer"),
    also=("you complete an atmosphere layer",),
)
ON_DISCARD: Final = Naming(
    "lose {token=any}",
    N_("[you discard|{who} discards] {token}"),
    N_("[you discard|{who} discards] an element"),
)
ON_OVERFLOW: Final = Trigger(
    "overflow",
    N_("[you discard|{who} discards] an element for the Matter limit"),
    also=("you discard an element down to your matter limit",),
)
ON_BURN: Final = Naming(
    "burn {token=any}",
    N_("{token} falls into the star"),
    N_("an element falls into the star"),
    also=("an element would fall into the star", "{token} would fall into the star"),
)
ON_COLLIDE: Final = Naming(
    "collide {token=any}",
    N_("{token} collides with another element within reach"),
    N_("an element collides with another within reach"),
    also=("two element collide within reach", "two element collide within your range"),
)
ON_TURN_START: Final = Trigger("turn-start", N_("[you begin|{who} begins] an action"))
ON_TURN_END: Final = Trigger("turn-end", N_("[you end|{who} ends] an action"))
ON_ROUND_END: Final = Trigger("round-end", N_("as the round ends, {effect}"))
ON_START: Final = Trigger("start", N_("as the game begins, {effect}"))

REACH: Final = Reaching("reach {n:change}", N_("your reach is {n:+}g"), "{n:+} reach")
SPEED: Final = Modifier(
    "speed {n:few}", N_("you move {n:# space|# spaces} further in Translation"), "+{n} move"
)
DISCOUNT: Final = Modifier(
    "discount {n}", N_("cards cost {n:# element|# elements} less to buy"), "-{n} price"
)
BACKWARDS: Final = Modifier("backwards", N_("you always move anticlockwise"))
INTERCHANGE: Final = Modifier(
    "interchange {one:element} {other:element}",
    N_("you may spend {one} and {other} as each other, except on events"),
    "{one} = {other}",
)
SPACE_ASTEROIDS: Final = Modifier("space-asteroids", N_("you can take Asteroids from Space"))
CARRY: Final = Modifier(
    "carry {n:few}",
    N_("when you move, you may carry along {n:an adjacent element|up to # adjacent elements}"),
    "{n} carry",
)
INVERT: Final = Modifier("invert", N_("you may reverse one flame or snowflake on each event"))
TWICE: Final = Modifier("twice", N_("you may use each extended effect twice"))
HOLD: Final = Modifier(
    "hold {n}",
    N_("you may keep {n:an adjacent element|up to # adjacent elements} from falling"),
    "{n} hold",
)
HURRY: Final = Modifier(
    "hurry {n:few}",
    N_("you may move up to {n:# space|# spaces} further in Translation"),
    "+{n} move",
)
REBUY: Final = Modifier("rebuy", N_("you may buy a Discard card that you have already used"))
FREE_COPY: Final = Waiver("free-copy", N_("the copy is free"))
FREE_PURCHASE: Final = Waiver("free-purchase", N_("that purchase is free"))

LIMIT: Final = Rare(
    "limit {n:change}",
    N_("your Matter limit is {n:+}"),
    "{n:+} limit",
    also=("your matter can hold {n} more element",),
)
WEIGHTLESS: Final = Rare(
    "weightless {token}",
    N_("{token} does not count towards your Matter limit"),
    also=(
        "{token} do not count towards its limit",
        "{token} do not count towards your matter limit",
    ),
)
SCARCE: Final = Rare(
    "scarce {token}",
    N_("you cannot take {token} from Space"),
    also=("{token} cannot be absorbed from space",),
)
GUARD: Final = Rare(
    "guard",
    N_("rivals cannot reach the elements next to your planet"),
    also=("rival cannot absorb element that are next to your planet",),
)
FILTERS: Final = Rare(
    "filters {n}",
    N_("your filters lie {n} {n:point|points} further on"),
    also=("treat each filter on the scoring track as if it were {n} space further on",),
)
BONUS: Final = Rare("bonus {n}", N_("each card that you play scores {n} more"), "+{n} point")
EXPOSURE: Final = Rare(
    "exposure {n:times}", N_("an event's flames and snowflakes count {n:once|# times} for you")
)
INSULATE: Final = Rare("insulate {n:few}", N_("you ignore {n} of an event's flames or snowflakes"))
STEADY: Final = Rare("steady {n:few}", N_("your temperature changes by at most {n} at a time"))
ACTIONS: Final = Rare("actions {n:change}", N_("your actions each round are {n:+}"))
ACTION_CAP: Final = Rare(
    "action-cap {n:few}",
    N_("Rotation gives you at most {n} {n:action|actions}"),
    also=("you may not take more than {n} action this round",),
)
SURCHARGE: Final = Rare(
    "surcharge {n:few}", N_("cards cost {n:# element|# elements} more to buy"), "+{n} price"
)
EMBARGO: Final = Rare("embargo", N_("you cannot buy cards"))
CARD_CAP: Final = Rare(
    "card-cap {n}",
    N_("you may own at most {n} bought {n:card|cards}"),
    also=("you may never own more than {n} advanced card",),
)
THRIFT: Final = Rare(
    "thrift {track} {n:few=1}", N_("each step of {track} costs {n:# element|# elements} less")
)
FROZEN: Final = Rare("frozen {feature}", N_("you cannot improve {feature}"))
SLOW: Final = Rare(
    "slow {n:few}", N_("you move {n:# space|# spaces} less in Translation"), "-{n} move"
)
INERTIA: Final = Rare(
    "inertia {n:few}",
    N_("your temperature changes by at most {n} in a phase"),
    also=("your temperature can never move more than {n} space in a single phase",),
)
FREE_PLAY: Final = Rare(
    "free-play",
    N_("your cards cost nothing to play"),
    also=("you ignore the cost of playing cards",),
)
STILL: Final = Rare(
    "still {orbit}",
    N_("the elements of the {orbit} orbit do not fall"),
    also=("element in the {orbit} orbit do not move",),
)
OUTWARD: Final = Rare(
    "outward", N_("elements fall away from the star"), also=("element move away from the star",)
)
STRIDE: Final = Rare(
    "stride {n:few}",
    N_("cards that move your planet may move it {n:# space|# spaces} further"),
    "+{n} move",
)
CUSHION: Final = Rare("cushion", N_("an Asteroid that you absorb need not warm or cool you"))
UNLOCKED: Final = Rare("unlocked", N_("you may use extended effects whatever your Gravity"))
ANTICLOCKWISE: Final = Rare(
    "anticlockwise", N_("each Player phase that begins is played anticlockwise")
)
RESERVE: Final = Rare(
    "reserve {n}", N_("points that a filter stops go into your reserve, which holds {n}")
)

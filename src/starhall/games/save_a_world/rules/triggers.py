"""What may follow `when` and `always` in the effect notation."""

from typing import Final, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.names import ANY, BASIC
from starhall.locale import N_

MOST_VALUES: Final = 5
"""That a trigger's argument has, groups aside."""
NO_GROUP: Final = 99
GROUP_FACTOR: Final = 2.2
"""How much more often one of a group happens than a single value."""


class Trigger(words.Trigger):
    """`often` is how many times in a round it tends to happen for one value of its argument.

    The argument may instead be `group`, which stands for all values and may read as `group_text`.
    """

    def __init__(
        self,
        pattern: str,
        text: str,
        icons: str,
        often: float,
        group: int = ANY,
        group_text: str = "",
    ) -> None:
        super().__init__(pattern, text, icons)
        self.often = often
        self.group = group
        self.group_text = group_text or text

    def text_for(self, args: Args) -> str:
        return self.group_text if args == [self.group] else self.text

    def fits(self, args: Args, value: int) -> bool:
        """Whether the argument names this value, or a group that holds it."""
        if not args or args[0] == value:
            return True
        return args[0] == self.group and not (self.group == BASIC and value == names.INGENUITY)

    def frequency(self, args: Args) -> float:
        """How often in a round it tends to happen, for bots."""
        return self.often * (GROUP_FACTOR if args and args[0] >= self.group else 1.0)

    @final
    def bit(self, value: int) -> int:
        """The bit for one thing that can happen, such as gaining Energy."""
        return 1 << (self.code * MOST_VALUES + value)


@final
class TagTrigger(Trigger):
    """Tags come in two groups."""

    def text_for(self, args: Args) -> str:
        return self.group_text if args == [names.ANY_TAG] else self.text

    def fits(self, args: Args, value: int) -> bool:
        return names.in_tag_group(args[0], value)


@final
class Threshold(Trigger):
    """It happens with an amount, of which the argument is the least. Its value is one less."""

    def fits(self, args: Args, value: int) -> bool:
        return args[0] <= value + 1


@final
class Modifier(words.Modifier):
    """`rate` is its worth to a bot, in resources, for each round and each one of its amount."""

    def __init__(self, pattern: str, text: str, icons: str, rate: float) -> None:
        super().__init__(pattern, text, icons)
        self.rate = rate

    def strength(self, args: Args, value: int) -> int:
        """What it adds for one project or tag, which an argument before its amount may name."""
        if len(args) < 2:
            return args[0] if args else 1
        fits = args[0] == value if self is CHEAPER_PROJECT else names.in_tag_group(args[0], value)
        return args[1] if fits else 0


GAINED: Final = Trigger(
    "gain {resource}",
    N_("[you gain|{who} gains] {resource}"),
    "{resource}",
    0.7,
    BASIC,
    N_("[you gain|{who} gains] a basic resource"),
)
RAISED: Final = Trigger(
    "raise {resource}",
    N_("[you raise|{who} raises] [your|their] {resource} baseline"),
    "raise-{resource}",
    0.4,
    BASIC,
    N_("[you raise|{who} raises] a basic baseline"),
)
TOOK_TOKEN: Final = TagTrigger(
    "token {tag=any}",
    N_("[you gain|{who} gains] a {tag} token"),
    "token-{tag}",
    0.35,
    names.WORLD_TAG,
    N_("[you gain|{who} gains] a token"),
)
WORKED: Final = Trigger(
    "work {project=any}",
    N_("[you work|{who} works] on {project}"),
    "work-{project}",
    0.75,
    ANY,
    N_("[you work|{who} works] on a project"),
)
RESEARCHED: Final = Trigger(
    "research", N_("[you research|{who} researches] an upgrade"), "research", 0.5
)
UPGRADED: Final = Trigger(
    "upgrade {level=any}",
    N_("[you get|{who} gets] a {level} upgrade"),
    "upgrade-{level}",
    0.35,
    ANY,
    N_("[you get|{who} gets] an upgrade"),
)
BOUGHT: Final = Trigger(
    "buy {kind=any}",
    N_("[you buy|{who} buys] any {kind} card"),
    "buy-{kind}",
    0.2,
    ANY,
    N_("[you buy|{who} buys] a card"),
)
TRASHED: Final = Trigger("trash", N_("[you trash|{who} trashes] a card"), "trash", 0.1)
SHUTTLED: Final = Trigger("shuttle", N_("[you shuttle|{who} shuttles] a lander"), "shuttle", 0.4)
SCORED: Final = Trigger("vp", N_("[you gain|{who} gains] VP"), "vp", 0.6)
PLACED: Final = Trigger(
    "place {world=any}",
    N_("[you place|{who} places] a lander on {world}"),
    "lander-{world}",
    1.2,
    names.ANY_WORLD,
)
PLAYED: Final = Trigger("play", N_("[you play|{who} plays] an Action card"), "card-action", 1.2)

# A pack that uses any trigger from here on has extras.
PASSED: Final = Trigger("pass", N_("[you pass|{who} passes]"), "pass", 1.0)
PLACED_AT: Final = Trigger(
    "place-at {border}",
    N_("[you place|{who} places] a lander at {border}"),
    "lander-any {border}",
    0.6,
    NO_GROUP,
)
BOOSTED: Final = Trigger("boost", N_("[you play|{who} plays] a Boost"), "card-boost", 0.8)
PAID: Final = Trigger(
    "spend {resource}",
    N_("[you spend|{who} spends] {resource}"),
    "spend {resource}",
    0.8,
    BASIC,
    N_("[you spend|{who} spends] a basic resource"),
)
SPENT_TAG: Final = TagTrigger(
    "spend-tag {tag=any}",
    N_("[you spend|{who} spends] a token or card for {tag} tags"),
    "spend tag-{tag}",
    0.7,
    names.WORLD_TAG,
    N_("[you spend|{who} spends] a token or card for tags"),
)
LOST: Final = Trigger(
    "lose {resource}",
    N_("[you lose|{who} loses] {resource}"),
    "lose {resource}",
    0.1,
    BASIC,
    N_("[you lose|{who} loses] a basic resource"),
)
WASTED: Final = Trigger(
    "waste {resource}",
    N_("[you have|{who} has] no room for more {resource}"),
    "full {resource}",
    0.1,
    BASIC,
    N_("[you have|{who} has] no room for more of a basic resource"),
)
DISCARDED: Final = Trigger(
    "discard {kind=any}",
    N_("[you discard|{who} discards] any {kind} card without playing it"),
    "discard card-{kind}",
    0.4,
    ANY,
    N_("[you discard|{who} discards] a card without playing it"),
)
CLAIMED_BADGE: Final = Trigger(
    "badge", N_("[you claim|{who} claims] the Start Badge"), "badge", 0.3
)
BAGGED: Final = Trigger(
    "cube {cube=any}",
    N_("[you add|{who} adds] {cube} cubes to the bag"),
    "cube-{cube}",
    0.7,
    names.ANY_CUBE,
    N_("[you add|{who} adds] cubes to the bag"),
)
LED: Final = Trigger(
    "leader-bonus {project=any}",
    N_("[you score|{who} scores] a Leader bonus on {project}"),
    "lead vp step-{project}",
    0.15,
)
REMOVED_TILE: Final = Trigger(
    "remove-reward {project=any}",
    N_("[you remove|{who} removes] a Reward tile from {project}"),
    "-reward work-{project}",
    0.15,
)
OVERTOOK: Final = Trigger(
    "overtake {project=any}",
    N_("[you overtake|{who} overtakes] another player on {project}"),
    "overtake step-{project}",
    0.2,
)
OVERTAKEN: Final = Trigger(
    "overtaken {project=any}",
    N_("[you are|{who} is] overtaken on {project}"),
    "overtaken step-{project}",
    0.2,
)
RECALLED: Final = Trigger(
    "recall", N_("[you take|{who} takes] back a lander by an effect"), "recall", 0.1
)
ROUND_STARTED: Final = Trigger("round-start", N_("a new round starts"), "round", 1.0)
ROUND_ENDED: Final = Trigger("round-end", N_("the Progress phase begins"), "progress", 1.0)
ASTEROID_MOVED: Final = Trigger("asteroid", N_("the asteroid advances"), "asteroid", 1.6)
DRAWN: Final = Trigger(
    "drawn {cube=any}",
    N_("any {cube} cube is drawn before the Arrival"),
    "draw cube-{cube}",
    1.2,
    names.ANY_CUBE,
    N_("a cube is drawn before the Arrival"),
)
FACILITY_OPENED: Final = Trigger("facility", N_("a Facility opens"), "facility", 0.6)
ARRIVED: Final = Trigger("arrival", N_("the Laser is about to fire"), "arrival", 0.2)
POWERED: Final = Threshold(
    "power {few=1}",
    N_("[you spend|{who} spends] {few} or more tags on one action"),
    "spend tag-any ≥{few}",
    0.6,
    NO_GROUP,
)
CASHED: Final = Trigger(
    "spend-card {kind=any}",
    N_("[you discard|{who} discards] any {kind} card for its tags"),
    "spend card-{kind}",
    0.4,
    ANY,
    N_("[you discard|{who} discards] a card for its tags"),
)
IMPROVISED: Final = Trigger(
    "improvise {outlay}",
    N_("[you spend|{who} spends] Ingenuity on {outlay}"),
    "spend ingenuity {outlay}",
    0.3,
    NO_GROUP,
)
THREAT_DRAWN: Final = Trigger(
    "threat-drawn", N_("the Progress phase has drawn its cubes"), "drawn cube-any", 1.0
)
WINDFALL: Final = Threshold(
    "windfall {few}",
    N_("[you gain|{who} gains] {few} or more of one basic resource at once"),
    "gain basic ≥{few}",
    0.6,
    NO_GROUP,
)
STACKED: Final = Trigger(
    "stack {project=any}",
    N_("[you land|{who} lands] on another player's disc on {project}"),
    "stack step-{project}",
    0.15,
)

PLACED_AT.also = ("you place a lander on {border}", "you place on {border}")
RAISED.also = ("resource=basic: you raise a baseline",)
OVERTAKEN.also = ("a rival overtakes you on {project}", "a rival overtakes you on a project")
REMOVED_TILE.also = ("you remove a reward tile",)
ROUND_STARTED.also = ("a round starts", "a round begins", "at each round start, {effect}")
ARRIVED.also = ("before the laser fires, {effect}",)
POWERED.also = ("you spend {few} or more tags at one location",)
THREAT_DRAWN.also = ("cubes are drawn in the progress phase",)
TOOK_TOKEN.also = ("tag=any: you gain a tag",)
PLACED.also = ("you place a lander",)
ASTEROID_MOVED.also = ("the asteroid moves",)

SCIENCE_PAYS: Final = Modifier(
    "science-pays",
    N_("each Science tag you spend pays 1 Knowledge"),
    "tag-science = knowledge",
    1.5,
)
ANY_FUEL: Final = Modifier(
    "any-fuel", N_("you may pay for the Express Shuttle with any resource"), "shuttle : basic", 0.3
)
FOLLOW_UP: Final = Modifier(
    "follow-up",
    N_("after the Express Shuttle, you may place a lander or play an Action card"),
    "shuttle + lander-any / card-action",
    0.4,
)
SHARING: Final = Modifier(
    "sharing",
    N_("rivals' landers block you only at the Accelerated location"),
    "lander-any + lander-any",
    1.5,
)
CHEAPER_WORK: Final = Modifier(
    "cheaper-work {n=1}",
    N_("each time you work on a project, the total cost is {n} less"),
    "work-any -{n}",
    2.2,
)
CHEAPER_CARDS: Final = Modifier(
    "cheaper-cards {n=1}", N_("cards cost you {n} less"), "buy-any -{n}", 0.6
)
CHEAPER_UPGRADES: Final = Modifier(
    "cheaper-upgrades {n=1}", N_("upgrades cost you {n} less"), "research -{n}", 1.0
)
# A pack that uses any modifier from here on has extras.
CHEAPER_PROJECT: Final = Modifier(
    "cheaper-work {track} {n=1}",
    N_("each time you work on {track}, the total cost is {n} less"),
    "work-{track} -{n}",
    0.8,
)
CHEAPER_SHUTTLE: Final = Modifier(
    "cheaper-shuttle {n=1}",
    N_("the Express Shuttle costs you {n} less, but at least 1"),
    "shuttle -{n}",
    0.3,
)
CHEAPER_ACTIONS: Final = Modifier(
    "cheaper-actions {n=1}",
    N_("playing an Action card costs you {n} less"),
    "card-action -{n}",
    1.0,
)
HALF_WORK: Final = Modifier(
    "half-work", N_("working on a project costs you half, rounded up"), "work-any ½", 4.0
)
ANY_CURRENCY: Final = Modifier(
    "any-currency", N_("you may pay for cards with any resources"), "buy-any : basic", 0.5
)
EXTRA_TAGS: Final = Modifier(
    "extra-tags {tag} {n=1}",
    N_("whenever you spend {tag} tags to power an action, count {n} more"),
    "tag-{tag} +{n}",
    1.2,
)
MORE_SLOTS: Final = Modifier(
    "more-slots {tag} {n=1}",
    N_("you have {n} more {n:slot|slots} for {tag} tokens"),
    "token-{tag} slots +{n}",
    0.1,
)
PROTECTED: Final = Modifier(
    "protected", N_("effects take nothing from you on a rival's turn"), "protected", 0.4
)
CLOSED: Final = Modifier("closed", N_("you cannot use this location"), "closed", 0.0)
STEP_CAP: Final = Modifier(
    "step-cap {n}", N_("no project step costs you more than {n}"), "step-any ≤{n}", 4.5
)
CHEAPEST_STEP: Final = Modifier(
    "cheapest-step",
    N_("each time you work on a project, you pay only for the cheapest step"),
    "work-any cheapest",
    3.0,
)
HAND_PRICE: Final = Modifier(
    "hand-price",
    N_("your discards do not count towards the price of cards"),
    "buy-any - used",
    1.0,
)
CHEAPER_KNOWN: Final = Modifier(
    "cheaper-known {n=1}",
    N_("Techs that a rival owns cost you {n} less"),
    "research rival -{n}",
    0.4,
)

LOCAL: Final[list[Modifier]] = [
    SCIENCE_PAYS,
    CHEAPER_WORK,
    CHEAPER_CARDS,
    CHEAPER_UPGRADES,
    CHEAPER_PROJECT,
    HALF_WORK,
    ANY_CURRENCY,
    EXTRA_TAGS,
    STEP_CAP,
    CHEAPEST_STEP,
    HAND_PRICE,
    CHEAPER_KNOWN,
]
"""The modifiers that a card or a tile can lay on its own effect."""

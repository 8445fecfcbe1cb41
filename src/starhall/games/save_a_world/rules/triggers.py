"""What may follow `when` and `always` in the effect notation."""

from typing import Final, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.names import ANY, BASIC
from starhall.locale import N_

MOST_VALUES: Final = 5
"""That a trigger's argument has, groups aside."""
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
class Modifier(words.Modifier):
    """`rate` is its worth to a bot, in resources, for each round and each one of its amount."""

    def __init__(self, pattern: str, text: str, icons: str, rate: float) -> None:
        super().__init__(pattern, text, icons)
        self.rate = rate


GAINED: Final = Trigger(
    "gain {resource}",
    N_("you gain {resource}"),
    "{resource}",
    0.7,
    BASIC,
    N_("you gain a basic resource"),
)
RAISED: Final = Trigger(
    "raise {resource}",
    N_("you raise your {resource} baseline"),
    "raise-{resource}",
    0.4,
    BASIC,
    N_("you raise a basic baseline"),
)
TOOK_TOKEN: Final = TagTrigger(
    "token {tag=any}",
    N_("you gain a {tag} token"),
    "token-{tag}",
    0.35,
    names.WORLD_TAG,
    N_("you gain a token"),
)
WORKED: Final = Trigger(
    "work {project=any}",
    N_("you work on {project}"),
    "work-{project}",
    0.75,
    ANY,
    N_("you work on a project"),
)
RESEARCHED: Final = Trigger("research", N_("you research an upgrade"), "research", 0.5)
UPGRADED: Final = Trigger(
    "upgrade {level=any}",
    N_("you get a {level} upgrade"),
    "upgrade-{level}",
    0.35,
    ANY,
    N_("you get an upgrade"),
)
BOUGHT: Final = Trigger(
    "buy {kind=any}", N_("you buy any {kind} card"), "buy-{kind}", 0.2, ANY, N_("you buy a card")
)
TRASHED: Final = Trigger("trash", N_("you trash a card"), "trash", 0.1)
SHUTTLED: Final = Trigger("shuttle", N_("you shuttle a lander"), "shuttle", 0.4)
SCORED: Final = Trigger("vp", N_("you gain VP"), "vp", 0.6)
PLACED: Final = Trigger(
    "place {world=any}", N_("you place a lander on {world}"), "lander-{world}", 1.2, names.ANY_WORLD
)
PLAYED: Final = Trigger("play", N_("you play an Action card"), "card-action", 1.2)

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

"""This game's words in the effect notation, with their text and icons."""

from starhall.effects.coded import Vocabulary, Word
from starhall.games.save_a_world.rules import names as n


def _titled(words: tuple[str, ...]) -> dict[str, str]:
    return {word: word.replace("-", " ").title() for word in words}


def _gain(resource: int, _: int) -> str:
    if resource == n.BASIC:
        return "gain {n:1 basic resource|# basic resources} of your choice"
    return "gain {n} {resource}"


def _raise(resource: int, _: int) -> str:
    if resource == n.BASIC:
        return "raise any basic baseline{n:| # times}"
    return "raise your {resource} baseline by {n}"


class _Either:
    """A text for one value of a word's first argument, and another for all the rest."""

    def __init__(self, special: int, usual: str, other: str) -> None:
        self.special, self.usual, self.other = special, usual, other

    def __call__(self, first: int, *_: int) -> str:
        return self.other if first == self.special else self.usual


PROJECTS = {project: f"the {project.title()}" for project in n.PROJECTS}
VP = Word(n.VP, "vp {n=1}", "gain {n} VP", "{n} vp", scales=True)
BADGE = Word(n.BADGE, "badge", "claim the Start Badge", "badge")

VERBS = [
    Word(n.GAIN, "gain {resource} {n=1}", _gain, "{n} {resource}", scales=True),
    Word(n.RAISE, "raise {resource} {n=1}", _raise, "{n} raise-{resource}", scales=True),
    Word(
        n.TOKEN,
        "token {tag} {n=1}",
        _Either(
            n.ANY_TAG, "gain {n:a|#} {tag} {n:token|tokens}", "gain {n:any token|any # tokens}"
        ),
        "{n} token-{tag}",
        scales=True,
    ),
    VP,
    BADGE,
    Word(
        n.WORK,
        "work {project} {n=1}",
        "work on {project}{n:| up to # times}",
        "{n} work-{project}",
        scales=True,
    ),
    Word(n.RESEARCH, "research {n=1}", "research{n:| up to # times}", "{n} research", scales=True),
    Word(
        n.UPGRADE,
        "upgrade {level} {n=1}",
        _Either(
            n.ANY,
            "gain {n:a|#} {level} {n:upgrade|upgrades}",
            "gain {n:any upgrade|any # upgrades}",
        ),
        "{n} upgrade-{level}",
        scales=True,
    ),
    Word(
        n.BUY_FREE,
        "buy free {kind=any} {n=1}",
        _Either(
            n.ANY,
            "take {n:a free|# free} {kind} {n:card|cards}",
            "take {n:a free card|# free cards}",
        ),
        "{n} free-{kind}",
        scales=True,
    ),
    Word(
        n.BUY,
        "buy {kind=any} {n=1}",
        _Either(n.ANY, "buy {n:one|up to #} {kind} {n:card|cards}", "buy {n:a card|up to # cards}"),
        "{n} buy-{kind}",
        scales=True,
    ),
    Word(
        n.REFRESH,
        "refresh {n=1}",
        "reactivate {n:a spent token|# spent tokens}",
        "{n} refresh",
        scales=True,
    ),
    Word(
        n.CUBE,
        "cube {project} {n=1}",
        "add {n:a cube|# cubes} for {project} to the bag",
        "{n} cube-{project}",
        scales=True,
    ),
    Word(n.FERRY, "shuttle", "shuttle a ready lander for free", "shuttle"),
    Word(n.RECALL, "recall", "return a placed lander to its world's ready zone", "recall"),
]

COSTS = [
    Word(
        n.SPEND,
        "spend {resource} {n=1}",
        _Either(n.BASIC, "{n} {resource}", "any {n:resource|# resources}"),
        "-{n} {resource}",
    ),
    Word(
        n.SPEND_TAG,
        "spend {tag} {n=1}",
        _Either(n.ANY_TAG, "{n} {tag} {n:tag|tags}", "any {n:tag|# tags}"),
        "-{n} tag-{tag}",
    ),
    Word(n.TRASH, "trash", "by trashing a card", "trash"),
]

COUNTS = [
    Word(
        n.SPENT,
        "spent {tag}",
        _Either(n.ANY_TAG, "{tag} {count:tag|tags} you spend", "{count:tag|tags} you spend"),
        "tag-{tag}",
    ),
    Word(
        n.HELD,
        "held {resource}",
        _Either(n.BASIC, "{resource} in stock", "basic {count:resource|resources} in stock"),
        "{resource}",
    ),
    Word(
        n.TOKENS,
        "tokens {tag=any}",
        _Either(n.ANY_TAG, "{tag} {count:token|tokens} you own", "{count:token|tokens} you own"),
        "token-{tag}",
    ),
    Word(
        n.TOKEN_SETS,
        "token-sets",
        "{count:set|sets} of a Planet, a Science and a Moon token",
        "token-planet token-science token-moon",
    ),
    Word(
        n.LOW_BASELINES,
        "low-baselines {n}",
        "{count:baseline|baselines} at {n} or lower",
        "baseline ≤{n}",
    ),
    Word(
        n.HIGH_BASELINES,
        "high-baselines {n}",
        "{count:baseline|baselines} at {n} or higher",
        "baseline ≥{n}",
    ),
    Word(
        n.TOP_BASELINE,
        "top-baseline",
        "{count:step|steps} of your highest baseline",
        "top baseline",
    ),
    Word(
        n.TECHS,
        "techs {level=any}",
        _Either(n.ANY, "{level} {count:upgrade|upgrades} you own", "{count:Tech|Techs} you own"),
        "upgrade-{level}",
    ),
    Word(
        n.CARDS,
        "cards {kind=any}",
        _Either(n.ANY, "{kind} {count:card|cards} you own", "{count:card|cards} you own"),
        "card-{kind}",
    ),
    Word(
        n.CARD_SETS,
        "card-sets",
        "{count:set|sets} of an Action, a Boost and a Species card",
        "card-action card-boost card-species",
    ),
    Word(
        n.STEPS,
        "steps {project=any}",
        _Either(
            n.ANY, "{count:step|steps} you took on {project}", "project {count:step|steps} you took"
        ),
        "step-{project}",
    ),
    Word(
        n.FEWEST_STEPS,
        "fewest-steps",
        "{count:step|steps} on the project where you took fewest",
        "fewest step-any",
    ),
    Word(
        n.LEADS,
        "leads",
        "{count:project|projects} where you lead",
        "lead",
    ),
    Word(n.TRAILS, "trails", "{count:project|projects} where a rival has more steps", "trail"),
    Word(
        n.LANDERS,
        "landers {world}",
        "{count:lander|landers} of yours on {world}",
        "lander-{world}",
    ),
    Word(
        n.METER,
        "meter {project}",
        _Either(n.ANY, "{count:cube|cubes} on {project} meter", "{count:cube|cubes} on the meters"),
        "meter-{project}",
    ),
]

TRIGGERS = [
    Word(
        n.GAINED,
        "gain {resource}",
        _Either(n.BASIC, "you gain {resource}", "you gain any basic resource"),
        "{resource}",
    ),
    Word(
        n.RAISED,
        "raise {resource}",
        _Either(n.BASIC, "you raise your {resource} baseline", "you raise any basic baseline"),
        "raise-{resource}",
    ),
    Word(
        n.TOOK_TOKEN,
        "token {tag=any}",
        _Either(n.ANY_TAG, "you gain a {tag} token", "you gain any token"),
        "token-{tag}",
    ),
    Word(n.WORKED, "work {project=any}", "you work on {project}", "work-{project}"),
    Word(n.RESEARCHED, "research", "you buy an upgrade by research", "research"),
    Word(
        n.UPGRADED,
        "upgrade {level=any}",
        _Either(n.ANY, "you get a {level} upgrade", "you get any upgrade"),
        "upgrade-{level}",
    ),
    Word(
        n.BOUGHT,
        "buy {kind=any}",
        _Either(n.ANY, "you buy any {kind} card", "you buy a card"),
        "buy-{kind}",
    ),
    Word(n.TRASHED, "trash", "you trash a card", "trash"),
    Word(n.SHUTTLED, "shuttle", "you shuttle a lander", "shuttle"),
    Word(n.SCORED, "vp", "you gain VP", "vp"),
    Word(n.PLACED, "place {world=any}", "you place a lander on {world}", "lander-{world}"),
    Word(n.PLAYED, "play", "you play an Action card", "card-action"),
]

MODIFIERS = [
    Word(
        n.SCIENCE_PAYS,
        "science-pays",
        "each Science tag you spend pays 1 Knowledge",
        "tag-science = knowledge",
    ),
    Word(n.ANY_FUEL, "any-fuel", "the Express Shuttle takes any resource", "shuttle : basic"),
    Word(
        n.FOLLOW_UP,
        "follow-up",
        "after the Express Shuttle, you may place a lander or play an Action card",
        "shuttle + lander-any / card-action",
    ),
    Word(
        n.SHARING,
        "sharing",
        "rivals' landers block you only at the Accelerated location",
        "lander-any + lander-any",
    ),
    Word(
        n.CHEAPER_WORK,
        "cheaper-work {n=1}",
        "each time you work on a project, pay {n} less in all",
        "work-any -{n}",
    ),
    Word(n.CHEAPER_CARDS, "cheaper-cards {n=1}", "cards cost you {n} less", "buy-any -{n}"),
    Word(
        n.CHEAPER_UPGRADES, "cheaper-upgrades {n=1}", "upgrades cost you {n} less", "research -{n}"
    ),
]

WORDS = Vocabulary(
    game="save_a_world",
    kinds={
        "resource": _titled(n.RESOURCES) | {"basic": "basic"},
        "tag": _titled(n.TAGS) | {"world": "Planet or Moon", "any": "any"},
        "project": PROJECTS | {"any": "any one project"},
        "level": _titled(n.LEVELS) | {"any": "any"},
        "kind": _titled(n.CARD_KINDS) | {"any": "any"},
        "world": {"planet": "the Planet", "moon": "the Moon", "any": "either world"},
    },
    verbs=VERBS,
    costs=COSTS,
    counts=COUNTS,
    conditions=[
        Word(n.PIVOTAL, "pivotal {project}", "{project} is pivotal", "pivotal-{project}"),
        Word(n.HAS_BADGE, "badge", "you hold the Start Badge", "badge"),
    ],
    triggers=TRIGGERS,
    modifiers=MODIFIERS,
)

SIMU_WORDS = Vocabulary(
    kinds={
        "target": PROJECTS
        | {
            "busiest": "the project with the most cubes",
            "contested": "the project where you are furthest along",
            "weakest": "its own weakest project",
        }
    },
    verbs=[
        Word(
            n.ADVANCE,
            "advance {target} {n=1}",
            "advance {n:1 step|# steps} on {target}",
            "{n} work-{target}",
        ),
        Word(n.CYCLE, "cycle", "discard the rightmost card of each row", "cycle"),
        VP,
        BADGE,
    ],
)
"""The words on the automatic rival's cards, none of which asks for a decision."""

"""In words, what a nebula still needs, and what a change would do to it."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from starhall.draw.words import listed
from starhall.games.crafting_the_cosmos.board.labels import Labels, amount, amounts
from starhall.games.crafting_the_cosmos.rules import galaxy as rules_galaxy
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, STARS
from starhall.games.crafting_the_cosmos.view import Galaxy

WILD = "supernova"
MATCHES_KEPT = 8192

Pairs = tuple[tuple[str, str], ...]
Shortage = tuple[tuple[str, ...], tuple[int, ...], int]
"""A nebula's symbols, what it lacks of each colour, and what is missing after supernovae."""


def _shortage(labels: Labels, stars: Mapping[str, str], hexagon: str, nebula: str) -> Shortage:
    """What the rules make of a nebula among these stars."""
    rules, galaxy = labels.rules, rules_galaxy.Galaxy([])
    for space in labels.layout.around[hexagon]:
        if star := stars.get(space):
            galaxy.put_star(STARS.index(star), rules.chart.corner_named[space].bit)
    tile = rules.nebulae[rules.nebula_names.index(nebula)]
    site = rules.chart.hexagon_named[hexagon]
    lacks = tuple(galaxy.lacks(tile, site, colour) for colour in range(len(COLOURS)))
    return tuple(labels.pack.nebulae[nebula].stars), lacks, galaxy.missing(tile, site)


@lru_cache(maxsize=MATCHES_KEPT)
def _shown(shortage: Shortage) -> tuple[Pairs, tuple[int, str]]:
    """The first symbols of a colour are shown as met, and supernovae on the first of the rest."""
    wanted, lacks, missing = shortage
    own = Counter(wanted) - Counter(dict(zip(COLOURS, lacks, strict=True)))
    stand_ins = iter([WILD] * (sum(lacks) - missing))
    pairs = []
    for colour in wanted:
        own[colour] -= 1
        pairs.append((colour, colour if own[colour] >= 0 else next(stand_ins, "")))
    short = Counter(colour for colour, met in pairs if met != colour)
    if len(short) == 1:
        which = amount(next(iter(short)), missing)
    elif missing == short.total():
        which = amounts(short)
    else:
        which = listed(short, "or") if missing == 1 else f"any {missing} of {amounts(short)}"
    return tuple(pairs), (missing, which)


def symbols(labels: Labels, stars: Mapping[str, str], hexagon: str, nebula: str) -> Pairs:
    """Each symbol of a nebula with the star that meets it: its own colour, `WILD` or none."""
    return _shown(_shortage(labels, stars, hexagon, nebula))[0]


def lacking(labels: Labels, stars: Mapping[str, str], hexagon: str, nebula: str) -> tuple[int, str]:
    """How many more stars a nebula needs, and which. A supernova leaves a choice."""
    return _shown(_shortage(labels, stars, hexagon, nebula))[1]


def status(labels: Labels, galaxy: Galaxy, hexagon: str) -> str:
    """What a placed nebula is waiting for."""
    nebula = galaxy["nebulae"][hexagon]
    if nebula["advanced"]:
        return "It is complete, and holds advanced life."
    if nebula["completed"]:
        return f"It is complete. Advanced life needs life on all 6 sides; it has {nebula['life']}."
    missing, which = lacking(labels, galaxy["stars"], hexagon, nebula["id"])
    return f"It still needs {which}." if missing else "It is ready to complete."


def star_changes(
    labels: Labels, galaxy: Galaxy, changes: Mapping[str, str], but: str = ""
) -> tuple[list[str], list[str]]:
    """How open nebulae gain and lose if corners get these stars, or none: two lists of clauses."""
    after = {**galaxy["stars"], **changes}
    gains: list[str] = []
    losses: list[str] = []
    for hexagon, nebula in galaxy["nebulae"].items():
        is_far = changes.keys().isdisjoint(labels.layout.around[hexagon])
        if is_far or nebula["completed"] or hexagon == but:
            continue
        missing, which = lacking(labels, after, hexagon, nebula["id"])
        name = labels.nebula(nebula["id"])
        if missing < nebula["missing"]:
            gains.append(f"{name} then needs {which}" if missing else f"{name} is then ready")
        elif missing > nebula["missing"]:
            losses.append(f"{name} loses a star that it needs")
    return gains, losses


def star_news(labels: Labels, galaxy: Galaxy, changes: Mapping[str, str], but: str = "") -> str:
    """The same as the tail of a hint."""
    gains, losses = star_changes(labels, galaxy, changes, but)
    return "".join(f". {clause}" for clause in gains + losses)


def life_news(labels: Labels, galaxy: Galaxy, target: str, origin: str = "") -> str:
    """The tail of a hint: how many sides with life the nebulae by a side would have."""
    news = ""
    for hexagon in labels.layout.touching(target):
        nebula = galaxy["nebulae"].get(hexagon)
        if nebula and not nebula["advanced"]:
            sides = nebula["life"] + 1 - (origin in labels.layout.around[hexagon])
            news += f". {labels.nebula(nebula['id'])} then has life on {sides} of 6 sides"
    return news

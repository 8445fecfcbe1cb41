"""What a nebula still needs, and what a change would do to it."""

from collections.abc import Iterable, Mapping

from starhall.games.crafting_the_cosmos.board.labels import Labels, amount, amounts, title
from starhall.games.crafting_the_cosmos.rules import galaxy as rules_galaxy
from starhall.games.crafting_the_cosmos.rules.names import COLOURS, STARS
from starhall.games.crafting_the_cosmos.rules.nebulae import shortfall
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy, Nebula
from starhall.locale import _, either, sentences

WILD = "supernova"


def among(
    labels: Labels, shown: Galaxy, changes: Mapping[str, str], hexagon: str, nebula: str
) -> Nebula:
    """What the rules would make of an open nebula, if some corners got these stars or none."""
    rules, galaxy = labels.rules, rules_galaxy.Galaxy([])
    for space in labels.geometry.around[hexagon]:
        if star := changes.get(space, shown["stars"].get(space)):
            galaxy.put_star(STARS.index(star), rules.chart.corner_named[space].bit)
    tile = rules.nebulae[rules.nebula_names.index(nebula)]
    site = rules.chart.hexagon_named[hexagon]
    lacks = {COLOURS[at]: short for at in tile.colours if (short := galaxy.lacks(tile, site, at))}
    missing = galaxy.missing(tile, site)
    if easing := shown.get("easing"):
        swaps = [[COLOURS.index(colour) for colour in swap] for swap in easing["counts_as"]]
        missing = shortfall(galaxy, tile, site, swaps, easing["stars"])
    return Nebula(id=nebula, completed=False, advanced=False, lacks=lacks, missing=missing, life=0)


def symbols(labels: Labels, galaxy: Galaxy, hexagon: str) -> list[str]:
    """The picture for each symbol: its star if that is there, a supernova for it, or a gap."""
    nebula = galaxy["nebulae"][hexagon]
    wanted = labels.pack.nebulae[nebula["id"]].stars
    met = {colour: wanted.count(colour) - nebula["lacks"].get(colour, 0) for colour in wanted}
    stand_ins = (
        WILD for each in labels.geometry.around[hexagon] if galaxy["stars"].get(each) == WILD
    )
    pictures = []
    for colour in wanted:
        met[colour] -= 1
        pictures.append(colour if met[colour] >= 0 else next(stand_ins, f"no-{colour}"))
    return pictures


def lacking(nebula: Nebula) -> str:
    """The stars that a nebula still needs. A supernova leaves a choice among them."""
    lacks, missing = nebula["lacks"], nebula["missing"]
    if len(lacks) == 1:
        return amount(next(iter(lacks)), missing)
    if missing == sum(lacks.values()):
        return amounts(lacks)
    if missing == 1:
        return either(map(title, lacks))
    return _("any {n} of {stars}", n=missing, stars=amounts(lacks))


def status(nebula: Nebula) -> str:
    """What a placed nebula is waiting for."""
    if nebula["advanced"]:
        return _("It is complete, and holds advanced life.")
    if nebula["completed"]:
        return _("It is complete, with life on {n} of the 6 sides.", n=nebula["life"])
    if nebula["missing"]:
        return _("It still needs {stars}.", stars=lacking(nebula))
    return _("It is ready to complete.")


def prospect(labels: Labels, nebula: Nebula) -> str:
    """What a nebula would be waiting for."""
    name = labels.nebula(nebula["id"])
    if nebula["missing"]:
        return _("{nebula} would still need {stars}.", nebula=name, stars=lacking(nebula))
    return _("{nebula} would be ready.", nebula=name)


def helped(labels: Labels, galaxy: Galaxy, corner: str, colour: str) -> int:
    """How many of the nebulae at an empty corner are waiting for a star of this colour."""
    beside = filter(None, map(galaxy["nebulae"].get, labels.geometry.touching[corner]))
    return sum(bool(nebula["missing"]) and colour in nebula["lacks"] for nebula in beside)


def best_star(labels: Labels, galaxy: Galaxy, corner: str, colours: Iterable[str]) -> str:
    """The first of these colours that most nebulae at an empty corner wait for, if any does."""
    helps = {colour: helped(labels, galaxy, corner, colour) for colour in colours}
    return max(filter(helps.__getitem__, helps), key=helps.__getitem__, default="")


def most_lacked(galaxy: Galaxy, colours: Iterable[str]) -> str:
    """The first of these colours of which the open nebulae lack most, for a graviton to carry."""
    waiting = [nebula["lacks"] for nebula in galaxy["nebulae"].values() if nebula["missing"]]
    return max(colours, key=lambda colour: sum(lacks.get(colour, 0) for lacks in waiting))


def changed(
    labels: Labels, galaxy: Galaxy, changes: Mapping[str, str], but: str = ""
) -> tuple[list[Nebula], list[Nebula]]:
    """The open nebulae that gain, and those that lose, if corners get these stars or none."""
    gains: list[Nebula] = []
    losses: list[Nebula] = []
    for hexagon, nebula in galaxy["nebulae"].items():
        is_far = changes.keys().isdisjoint(labels.geometry.around[hexagon])
        if is_far or nebula["completed"] or hexagon == but:
            continue
        after = among(labels, galaxy, changes, hexagon, nebula["id"])
        if after["missing"] != nebula["missing"]:
            (gains if after["missing"] < nebula["missing"] else losses).append(after)
    return gains, losses


def star_news(labels: Labels, galaxy: Galaxy, changes: Mapping[str, str], but: str = "") -> str:
    """The same as sentences."""
    gains, losses = changed(labels, galaxy, changes, but)
    names = [labels.nebula(each["id"]) for each in losses]
    return sentences(
        *(prospect(labels, each) for each in gains),
        *(_("{nebula} would lose a star that it needs.", nebula=name) for name in names),
    )


def life_news(labels: Labels, galaxy: Galaxy, target: str, origin: str = "") -> str:
    """Sentences on how many sides with life the nebulae by a side would have."""
    news = []
    for hexagon in labels.geometry.touching[target]:
        nebula = galaxy["nebulae"].get(hexagon)
        if nebula and not nebula["advanced"]:
            n = nebula["life"] + 1 - (origin in labels.geometry.around[hexagon])
            name = labels.nebula(nebula["id"])
            news.append(_("{nebula} would have life on {n} of its 6 sides.", nebula=name, n=n))
    return sentences(*news)

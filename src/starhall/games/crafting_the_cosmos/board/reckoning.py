"""What a shift would yield, what a nebula still needs, and what a change would do to it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from starhall.draw.words import listed
from starhall.effects import tree, wording
from starhall.effects.tree import Effect
from starhall.engine.events import Event
from starhall.engine.views import View
from starhall.games.crafting_the_cosmos.board.labels import NOUNS, Facts, Labels, amount, amounts
from starhall.games.crafting_the_cosmos.rules import words
from starhall.games.crafting_the_cosmos.rules.kinds import ENERGIES
from starhall.games.crafting_the_cosmos.vocabulary import WORDS

WILD = "supernova"
MATCHES_KEPT = 8192

Stars = tuple[str, ...]
Pairs = tuple[tuple[str, str], ...]


class Harvest:
    """What a seat would collect after some more shifts, or with the marbles as they lie."""

    def __init__(self, labels: Labels, view: View, seat: int, events: Iterable[Event] = ()) -> None:
        self.gains: Counter[str] = Counter()
        self.extras: list[str] = []
        """In words, the rewards that are more than a number of something."""
        player = view["players"][seat]
        self.home: str = player["marble"]
        passives = {each["energy"]: each["passives"][seat] for each in view["controls"]}
        for shift in (event.facts for event in events if event.kind == "shift"):
            passives[shift["from"]] -= 1
            passives[shift["to"]] += 1
            self.home = shift["to"] if shift["own"] else self.home
        self._add(labels.effect(f"active {self.home}"), 1)
        for energy, number in passives.items():
            if number:
                self._add(labels.effect(f"passive {energy}"), number)
        for power in filter(None, player["powers"]):
            self._react(labels.effect(f"power {power}"))
        caps, length = labels.pack.sliders, labels.pack.time_chamber.length
        room = {name: getattr(caps, name) - steps for name, steps in player["sliders"].items()}
        token = player["crystal"]
        room["crystal"] = 0 if token is None else (1 + view["crystals"]) * length - token
        self.lost = {what: self.gains[what] - n for what, n in room.items() if self.gains[what] > n}

    def _add(self, effect: Effect, times: int) -> None:
        row = wording.icons(WORDS, effect)
        if effect.op == tree.SEQUENCE:
            for part in effect.parts:
                self._add(part, times)
        elif effect.op == tree.VERB and row[-1] in NOUNS:
            self.gains[row[-1]] += effect.args[-1] * times
        else:
            self.extras += [wording.phrase(WORDS, effect)] * times

    def _react(self, effect: Effect) -> None:
        if effect.op == tree.SEQUENCE:
            for part in effect.parts:
                self._react(part)
        elif effect.op == tree.WHEN:
            trigger, body = effect.parts
            here = (tree.ANY, ENERGIES.index(self.home))
            if trigger.word.code == words.ON_COLLECT and trigger.args[0] in here:
                self._add(body, 1)

    def words(self) -> str:
        """The whole yield, with what would find no room."""
        lost = f" (no room for {amounts(self.lost)})" if self.lost else ""
        return "; ".join([amounts(self.gains) + lost, *self.extras])


def _stars_at(
    labels: Labels, stars: Mapping[str, str], hexagon: str, nebula: str
) -> tuple[Stars, Stars]:
    """The stars that a nebula asks for, and those round its hexagon."""
    near = sorted(stars[space] for space in labels.layout.around[hexagon] if stars.get(space))
    return tuple(labels.pack.nebulae[nebula].stars), tuple(near)


@lru_cache(maxsize=MATCHES_KEPT)
def _matched(wanted: Stars, near: Stars) -> tuple[Pairs, tuple[int, str]]:
    spare = Counter(near)
    pairs = []
    for colour in wanted:
        met = next((kind for kind in (colour, WILD) if spare[kind] > 0), "")
        spare[met] -= 1
        pairs.append((colour, met))
    missing = sum(not met for _, met in pairs)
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
    return _matched(*_stars_at(labels, stars, hexagon, nebula))[0]


def lacking(labels: Labels, stars: Mapping[str, str], hexagon: str, nebula: str) -> tuple[int, str]:
    """How many more stars a nebula needs, and which. A supernova leaves a choice."""
    return _matched(*_stars_at(labels, stars, hexagon, nebula))[1]


def status(labels: Labels, galaxy: Facts, hexagon: str) -> str:
    """What a placed nebula is waiting for."""
    nebula = galaxy["nebulae"][hexagon]
    if nebula["advanced"]:
        return "It is complete, and holds advanced life."
    if nebula["completed"]:
        return f"It is complete. Advanced life needs life on all 6 sides; it has {nebula['life']}."
    missing, which = lacking(labels, galaxy["stars"], hexagon, nebula["id"])
    return f"It still needs {which}." if missing else "It is ready to complete."


def star_changes(
    labels: Labels, galaxy: Facts, changes: Mapping[str, str], but: str = ""
) -> tuple[list[str], list[str]]:
    """How open nebulae gain and lose if corners get these stars, or none: two lists of clauses."""
    after = galaxy["stars"] | changes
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


def star_news(labels: Labels, galaxy: Facts, changes: Mapping[str, str], but: str = "") -> str:
    """The same as the tail of a hint."""
    gains, losses = star_changes(labels, galaxy, changes, but)
    return "".join(f". {clause}" for clause in gains + losses)


def life_news(labels: Labels, galaxy: Facts, target: str, origin: str = "") -> str:
    """The tail of a hint: how many sides with life the nebulae by a side would have."""
    news = ""
    for hexagon in labels.layout.touching(target):
        nebula = galaxy["nebulae"].get(hexagon)
        if nebula and not nebula["advanced"]:
            sides = nebula["life"] + 1 - (origin in labels.layout.around[hexagon])
            news += f". {labels.nebula(nebula['id'])} then has life on {sides} of 6 sides"
    return news

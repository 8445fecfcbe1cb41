"""A small narrated board, for tests of the log."""

from typing_extensions import TypedDict

from starhall.draw.narration import NarratedBoard, Narrator
from starhall.engine.events import TURN, Kind
from starhall.locale import _, listed


class Thing(TypedDict):
    what: str


class Amount(TypedDict):
    what: str
    n: int


OPENED = Kind(TURN, Thing)
LANDED, RESEARCHED, PLACED = (Kind(name, Thing) for name in ("landed", "researched", "placed"))
GAINED, PAID = Kind("gained", Amount), Kind("paid", Amount)
LOG = Narrator()


@LOG.on(OPENED)
def opened(t, facts):
    return t.says("[Your|{name}'s] turn")


@LOG.on(LANDED)
def landed(t, facts):
    place = facts["what"]
    if gains := [_("+{n} {what}", **gain) for gain in t.take_all(GAINED)]:
        place = _("{place} ({gains})", place=place, gains=listed(gains))
    if (upgrade := t.take(RESEARCHED)) is None:
        return t.says("[You land|{name} lands] at {place}.", place=place)
    return t.says(
        "[You land|{name} lands] at {place} and [research|researches] {upgrade} for {cost}.",
        place=place,
        upgrade=upgrade["what"],
        cost=sum(paid["n"] for paid in t.take_all(PAID)),
    )


@LOG.on(GAINED)
def gained(t, facts):
    return t.says("[You gain|{name} gains] {n} {what}.", **facts)


@LOG.on(PLACED)
def placed(t, facts):
    count = 1 + len(t.take_all(PLACED, lambda other: other == facts, past=[GAINED]))
    stars = _("{n:a|#} {kind} {n:star|stars}", n=count, kind=facts["what"])
    return t.says("[You place|{name} places] {stars}.", stars=t.pictured(stars, "star", "h"))


class Narrated(NarratedBoard):
    narrator = LOG
    labels = None
    regions = prompt = verdict = text = describe = None

    def __init__(self, folder):
        self.folder = folder
        (folder / "templates").mkdir(exist_ok=True)
        (folder / "templates/log.html").write_text(
            "{% macro star(k) %}<i>{{ k }}</i>{% endmacro %}"
        )

    def sum_up(self, turn):
        stars = len(PLACED.among(turn.rest))
        return turn.says("[You|{name}] placed {n} {n:star|stars}.", n=stars)


def turn(seat):
    return OPENED.event(seat, {"what": ""})


def star(seat, at, what="hydrogen"):
    return PLACED.event(seat, {"what": what}, target=at)


def gain(seat):
    return GAINED.event(seat, {"what": "Knowledge", "n": 1})

"""What some events cost and bring, added up: for the log, the tips and the warnings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from starhall.draw import kept
from starhall.engine.events import Event
from starhall.games.save_a_world.board.labels import Labels, title
from starhall.games.save_a_world.rules import events
from starhall.locale import N_, _, listed, signed

OUTLAYS = (events.FLIPPED, events.DISCARDED, events.PAID)
NOUNS = {
    "": N_("{amount} {what}", "so much of a resource"),
    "raise": N_("{amount} {what} baseline"),
    "token": N_("{amount} {what} {n:token|tokens}"),
    "refresh": N_("{amount} reactivated {what} {n:token|tokens}"),
    "tag": N_("{amount} {what} {n:tag|tags}"),
    "cube": N_("{amount} {what} {n:cube|cubes}"),
    "step": N_("{amount} {what} {n:step|steps}"),
}
"""By the start of the icon's name."""
LOST_FAMILIES = {"baseline": "raise", "token": "token", "active-token": "token", "step": "step"}
TALLIED = {
    kind.name
    for kind in (
        events.GAINED,
        events.RAISED,
        events.TOKEN,
        events.REFRESHED,
        events.SCORED,
        events.LEADER_BONUS,
    )
}
Tally = dict[tuple[str, str], int]
"""By what it is, and by its family."""


class Thing(NamedTuple):
    """A noun phrase, and the name of its icon."""

    text: str
    icon: str

    def __str__(self) -> str:
        return self.text


@kept.phrase
def amount(n: int, what: str, family: str = "", sign: int = 0) -> Thing:
    """So many of a resource, token, tag or cube. With a `sign` it reads as a gain or a loss."""
    shown = signed(sign * n) if sign else n
    if what == "vp":
        return Thing(_("{amount} VP", amount=shown), "vp")
    if (family, what) == ("tag", "any"):
        return Thing(_("{amount} {n:tag|tags}", amount=shown, n=n), "tag-any")
    icon = f"{family.replace('refresh', 'token')}-{what}" if family else what
    return Thing(_(NOUNS[family], amount=shown, what=title(what), n=n), icon)


def cubes(colours: Sequence[str]) -> list[Thing]:
    """Cubes by their colour, the commonest first."""
    return [amount(n, colour, "cube") for colour, n in Counter(colours).most_common()]


def payments(heard: Sequence[Event]) -> list[Thing]:
    """The resources paid."""
    paid: defaultdict[str, int] = defaultdict(int)
    for facts in events.PAID.among(heard):
        paid[facts["resource"]] += facts["amount"]
    return [amount(n, resource) for resource, n in paid.items()]


def tags_spent(heard: Sequence[Event]) -> int:
    """The tags that tokens and cards gave."""
    from_cards = sum(facts["tags"] for facts in events.DISCARDED.among(heard))
    return from_cards + len(events.FLIPPED.among(heard))


def costs(heard: Sequence[Event]) -> list[Thing]:
    """The tags spent and the resources paid."""
    tags = tags_spent(heard)
    return [amount(tags, "any", "tag")] * bool(tags) + payments(heard)


def _tally(heard: Sequence[Event]) -> tuple[Tally, Tally]:
    """What was gained, and what the mat had no room for."""
    got: Tally = defaultdict(int)
    lost: Tally = defaultdict(int)
    for event in heard:
        if event.kind not in TALLIED:
            continue
        if gain := events.GAINED.of(event) or events.RAISED.of(event):
            key = gain["resource"], "raise" if event.kind == events.RAISED.name else ""
            got[key] += gain["amount"]
            lost[key] += gain["wasted"]
        elif token := events.TOKEN.of(event):
            got[token["tag"], "token"] += token["amount"]
            lost[token["tag"], "token"] += token["wasted"]
        elif refreshed := events.REFRESHED.of(event):
            got[refreshed["tag"], "refresh"] += 1
        elif points := events.SCORED.of(event) or events.LEADER_BONUS.of(event):
            got["vp", ""] += points["vp"]
    return {k: n for k, n in got.items() if n > 0}, {k: n for k, n in lost.items() if n > 0}


def gains(heard: Sequence[Event], sign: int = 0) -> list[Thing]:
    """The resources, baselines, tokens and VP gained, and the Start Badge."""
    got = _tally(heard)[0].items()
    found = [amount(n, what, family, 1 if family == "raise" else sign) for (what, family), n in got]
    return found + [Thing(_("the Start Badge"), "badge")] * bool(events.BADGE.among(heard))


def losses(heard: Sequence[Event], exhausted: bool = False) -> list[Thing]:
    """What was lost, or else the tokens that were only exhausted."""
    lost: Tally = defaultdict(int)
    for facts in events.LOST.among(heard):
        if (facts["holding"] == "active-token") == exhausted:
            lost[facts["what"], LOST_FAMILIES.get(facts["holding"], "")] += facts["amount"]
    return [amount(n, *key) for key, n in lost.items()]


def card(labels: Labels, key: str) -> Thing:
    """A card by its name."""
    return Thing(labels.cards[key].name, f"card-{labels.cards[key].kind}")


def acquired(labels: Labels, heard: Sequence[Event]) -> list[Thing]:
    """The upgrades and cards got."""
    got = [(facts["upgrade"], facts["level"]) for facts in events.UPGRADED.among(heard)]
    upgrades = [
        Thing(
            _("{what}{n:| # times}", what=labels.upgrades[key].name, n=got.count((key, level))),
            f"upgrade-{level}",
        )
        for key, level in dict.fromkeys(got)
    ]
    return upgrades + [card(labels, facts["card"]) for facts in events.BOUGHT.among(heard)]


def waste(heard: Sequence[Event]) -> str:
    """A sentence on what the mat had no room for, if there is any."""
    lost = [amount(n, *key, sign=key[1] == "raise") for key, n in _tally(heard)[1].items()]
    return _("There is no room for another {things}.", things=listed(lost)) if lost else ""

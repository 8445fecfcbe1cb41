"""What a player's rules in force and marks change about the printed board."""

from functools import lru_cache

from starhall.draw.readers import Names, who
from starhall.games.save_a_world.board import amounts
from starhall.games.save_a_world.board.labels import Labels, title
from starhall.games.save_a_world.rules.events import Mark
from starhall.games.save_a_world.view import LocationView, Terms, View, terms_of
from starhall.locale import N_, _, sentences

MARKS = {
    "reserved": N_("Only [you|{name}] may place a lander at {what} this round."),
    "stranded": N_("[Your|{name}'s] lander stays at {what} until the round after next."),
    "stay": N_("[Your|{name}'s] lander at {what} starts the next round on the same world."),
    "shuttle": N_("[Your|{name}'s] lander at {what} starts the next round on the other world."),
    "due": N_("[You gain|{name} gains] {n} {what} at the next Round Start."),
    "watched": N_("[You watch|{name} watches] the site of {what} this round."),
    "shunned": N_("[Your|{name}'s] recalled lander may not return to the site of {what}."),
    "regroup": N_("[You choose|{name} chooses] each lander's world at the next Round Start."),
    "linger": N_("The rules of {what} hold for [you|{name}] until the next Round Start."),
}


def of(labels: Labels, view: View, seat: int) -> Terms:
    """A player's terms. Where the view leaves them out, they follow from the Techs alone."""
    player = view["players"][seat]
    return player.get("terms") or _from_techs(labels, tuple(player["techs"]))


@lru_cache(maxsize=64)
def _from_techs(labels: Labels, techs: tuple[str, ...]) -> Terms:
    state = labels.game.blank_state()
    state.players[0].techs = [labels.upgrades[key].number for key in techs]
    return terms_of(state, 0)


def price(amount: int, currency: str) -> str:
    """So much of a resource, or with `basic` of any."""
    if currency == "basic":
        return _("{n} {n:resource|resources} of your choice", n=amount)
    return amounts.amount(amount, currency).text


def work(own: Terms, project: str) -> str:
    """How the player's price for steps differs from the printed one, if it does."""
    less = own["work_discounts"][project]
    return sentences(
        _("You pay {n} less each time you work here.", n=less) if less else "",
        _("You pay half, rounded up.") if own["half_work"] else "",
    )


def mark_text(labels: Labels, mark: Mark, names: Names, seat: int) -> str:
    """A mark in a sentence."""
    kind, key = mark["what"]
    what = title(key) if kind == "resource" else labels.cause(mark["what"])
    return who(names, seat).says(MARKS[mark["mark"]], what=what, n=mark["amount"])


def store(labels: Labels, key: str, location: LocationView) -> list[str]:
    """A sentence on each resource that a location stores."""
    place = labels.locations[key].name
    return [
        _("{place} holds {things} now.", place=place, things=price(amount, resource))
        for resource, amount in location.get("stored", {}).items()
    ]


def notes(labels: Labels, view: View, names: Names, seat: int) -> list[str]:
    """A sentence on each of a player's marks, and on an Action card's price if that is changed."""
    own = of(labels, view, seat)
    found = [mark_text(labels, mark, names, seat) for mark in own["marks"]]
    if own["action"] != labels.game.action_cost:
        message = N_("[You pay|{name} pays] {n} Energy to play an Action card.")
        found.append(who(names, seat).says(message, n=own["action"]))
    return found

"""What the events of a preview would bring a player, in a few words."""

from collections.abc import Callable, Iterable
from typing import cast

from starhall.draw.words import listed, plural
from starhall.engine.events import Event, F, Kind
from starhall.games.save_a_world.board.labels import WORLDS, Labels, tag_noun
from starhall.games.save_a_world.rules import events


def _says(
    kind: Kind[F], say: Callable[[Labels, F], str]
) -> tuple[str, Callable[[Labels, Event], str]]:
    return kind.name, lambda labels, event: say(labels, cast("F", event.facts))


YIELDS = dict(
    [
        _says(events.PAID, lambda _, f: f"pay {f['amount']} {f['resource'].title()}"),
        _says(events.GAINED, lambda _, f: f"+{f['amount']} {f['resource'].title()}"),
        _says(events.RAISED, lambda _, f: f"{f['resource'].title()} baseline to {f['baseline']}"),
        _says(events.TOKEN, lambda _, f: f"+{f['amount']} {f['tag'].title()} token"),
        _says(events.FLIPPED, lambda _, f: f"spend a {f['tag'].title()} token"),
        _says(events.REFRESHED, lambda _, f: f"reactivate a {f['tag'].title()} token"),
        _says(events.SCORED, lambda _, f: f"+{f['vp']} VP"),
        _says(events.BADGE, lambda _, f: "take the Start Badge"),
        _says(events.WORKED, lambda _, f: f"{f['project'].title()} to step {f['step']}"),
        _says(events.BAGGED, lambda _, f: f"{f['count']} more {f['cube'].title()} in the bag"),
        _says(events.LEADER_BONUS, lambda _, f: f"+{f['vp']} VP as leader"),
        _says(events.TILE_REMOVED, lambda _, f: "the reward changes"),
        _says(events.DISCARDED, lambda labels, f: f"discard {labels.cards[f['card']].name}"),
        _says(events.TRASHED, lambda labels, f: f"trash {labels.cards[f['card']].name}"),
        _says(events.BOUGHT, lambda labels, f: f"take {labels.cards[f['card']].name}"),
        _says(events.UPGRADED, lambda labels, f: f"get {labels.upgrades[f['upgrade']].name}"),
        _says(events.SHUTTLED, lambda _, f: f"a lander is ready on {WORLDS[f['world']]}"),
        _says(events.RETURNED, lambda _, f: f"a lander is ready on {WORLDS[f['world']]}"),
    ]
)


def is_void(event: Event) -> bool:
    """Whether it is a gain for which the mat has no room at all."""
    gain = events.GAINED.of(event) or events.RAISED.of(event) or events.TOKEN.of(event)
    return gain is not None and gain["amount"] == 0


def yielded(labels: Labels, event: Event) -> str:
    """What one event brings, or nothing."""
    return YIELDS[event.kind](labels, event) if event.kind in YIELDS and not is_void(event) else ""


def waste(heard: Iterable[Event]) -> str:
    """A warning if a gesture would gain what the mat has no room for."""
    lost = []
    for event in heard:
        if (token := events.TOKEN.of(event)) and token["wasted"]:
            lost.append(plural(token["wasted"], tag_noun(token["tag"], "token")))
        elif (raised := events.RAISED.of(event)) and raised["wasted"]:
            lost.append(plural(raised["wasted"], f"{raised['resource'].title()} baseline step"))
        elif (gained := events.GAINED.of(event)) and gained["wasted"]:
            lost.append(f"{gained['wasted']} {gained['resource'].title()}")
    return f"Your mat has no room for {listed(lost)} of this." if lost else ""

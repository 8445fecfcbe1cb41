"""What a click would bring and cost, read from the events of its preview."""

from itertools import takewhile

from starhall.engine.events import Event
from starhall.games.cosmos.board.deeds import spent
from starhall.games.cosmos.board.labels import Labels, points, tokens
from starhall.games.cosmos.rules import events
from starhall.locale import _, sentences


def outcome(labels: Labels, happened: list[Event], seat: int) -> str:
    """What a seat would pay and get, up to the end of the turn or phase."""
    own, said = _own(happened, seat), []
    if paid := spent(events.PAID.among(own)):
        said.append(_("You pay {price}.", price=tokens(paid)))
    if (gained := sum(facts["points"] for facts in events.SCORED.among(own))) > 0:
        said.append(_("You score {points}.", points=points(gained)))
    elif gained:
        said.append(_("You lose {points}.", points=points(-gained)))
    if absorbed := [facts["token"] for facts in events.ABSORBED.among(own)]:
        said.append(_("You absorb {tokens}.", tokens=tokens(absorbed)))
    if tempered := events.TEMPERED.among(own):
        said.append(_("You end up at {degrees}.", degrees=labels.degrees(tempered[-1]["to"])))
    if any(facts["complete"] for facts in events.DEPOSITED.among(own)):
        said.append(_("That completes it."))
    for back in events.RECALLED.among(own):
        said.append(_("You take back {n} {n:card|cards}.", n=len(back["cards"])))
    return sentences(*said)


def waste(happened: list[Event], seat: int) -> str:
    """A warning if a filter would stop points."""
    n = sum(facts["wasted"] for facts in events.SCORED.among(_own(happened, seat)))
    if not n:
        return ""
    return _("{n} {n:point|points} would be lost to a filter. Another layer would open it.", n=n)


def _own(happened: list[Event], seat: int) -> list[Event]:
    this_turn = takewhile(lambda event: not events.TURN.of(event), happened)
    return [event for event in this_turn if event.seat == seat]

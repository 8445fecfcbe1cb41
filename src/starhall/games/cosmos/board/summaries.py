"""A turn, a phase and the whole game, each in a line."""

from collections import Counter

from starhall.draw.readers import Names, reader_of, together
from starhall.draw.result import winning
from starhall.engine.events import Event
from starhall.games.cosmos.board.deeds import (
    Teller,
    bracketed,
    buys_an_action,
    gains,
    point_gain,
    shown,
)
from starhall.games.cosmos.board.labels import Labels, category
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.view import View
from starhall.locale import N_, _, listed, sentences

MOST_KINDS = 2
"""More kinds of token than this are only counted."""
ENDINGS = {
    "star-faded": N_("Beta Eva has burnt out."),
    "planet-complete": N_("The planet is complete, and ready for life."),
    "planet-incomplete": N_("Beta Eva has burnt out before the planet was complete."),
}
GOALS = {
    "gravity": N_("full Gravity"),
    "rotation": N_("full Rotation"),
    "atmosphere": N_("a complete Atmosphere"),
    "temperature": N_("a temperature of {degrees}"),
}
GAINS = (
    N_("[You|{name}] scored {n} {n:point|points}."),
    N_("{names} scored {n} {n:point|points}."),
)
LOSSES = (N_("[You|{name}] lost {n} {n:point|points}."), N_("{names} lost {n} {n:point|points}."))


def sum_up(turn: Teller) -> str:
    """What mattered in an action or a phase."""
    if turn.event.seat is not None:
        return _action(turn, _of(turn, turn.event.seat))
    opening = events.TURN.of(turn.event)
    phase = opening["phase"] if opening else ""
    if phase in ("setup", "final"):
        return ""
    return sentences(_phase(turn, phase), _catch(turn), *_scores(turn))


def _of(turn: Teller, seat: int | None) -> list[Event]:
    return [event for event in turn.rest if event.seat == seat]


def _action(turn: Teller, own: list[Event]) -> str:
    labels = turn.labels
    played = labels.cards(facts["card"] for facts in events.PLAYED.among(own))
    if not played:
        return ""
    spending = [event for event in own if buys_an_action(turn, event)]
    card = bracketed(played, _results(turn, [event for event in own if event not in spending]))
    bought = [labels.card(facts["card"]) for facts in events.BOUGHT.among(own)]
    if spending:
        price = point_gain(-labels.pack.numbers.extra_action)
        bought.append(bracketed(_("an extra action"), price))
    if bought:
        message = N_("[You|{name}] played {card} and bought {bought}.")
        return turn.says(message, card=card, bought=listed(bought))
    return turn.says("[You|{name}] played {card}.", card=card)


def _results(turn: Teller, own: list[Event]) -> list[str]:
    absorbed = [facts["token"] for facts in events.ABSORBED.among(own)]
    results = gains(turn, absorbed)
    if len(results) > MOST_KINDS:
        results = [_("+{n} {n:element|elements}", n=len(absorbed))]
    steps = {facts["track"]: facts["position"] for facts in events.ADVANCED.among(own)}
    results += [_("{track} to step {n}", track=category(key), n=n) for key, n in steps.items()]
    deposits = events.DEPOSITED.among(own)
    if full := sum(facts["complete"] for facts in deposits):
        results.append(_("{n:a layer|# layers} completed", n=full))
    elif deposits:
        results.append(_("{n} added to Atmosphere", n=len(deposits)))
    return results + point_gain(sum(facts["points"] for facts in events.SCORED.among(own)))


def _phase(turn: Teller, phase: str) -> str:
    labels, happened = turn.labels, turn.rest
    if phase == "stellar":
        n = len(events.FELL.among(happened)) + len(events.BURNED.among(happened))
        return _("{n} {n:token|tokens} fell.", n=n)
    if phase == "translation":
        return _("{n:The planet|The planets} moved on.", n=len(turn.names))
    if phase == "temperature":
        return sentences(*_weather(turn))
    if new := events.EVENT.among(happened):
        return _("{event} became the event.", event=labels.pack.events[new[0]["event"]].shown_name)
    sources = {
        labels.source(each["source"]).shown_name: 0 for each in events.TRIGGERED.among(happened)
    }
    return _("{sources} took effect.", sources=listed(sources)) if sources else ""


def _weather(turn: Teller) -> list[str]:
    shifts = {seat: events.TEMPERED.among(_of(turn, seat)) for seat in range(len(turn.names))}
    changes = {seat: each[-1]["to"] - each[0]["from"] for seat, each in shifts.items() if each}
    warmer = [seat for seat, change in changes.items() if change > 0]
    cooler = [seat for seat, change in changes.items() if change < 0]
    return [
        _about(turn, warmer, N_("[You|{name}] warmed."), N_("{names} warmed.")),
        _about(turn, cooler, N_("[You|{name}] cooled."), N_("{names} cooled.")),
    ]


def _about(turn: Teller, seats: list[int], one: str, several: str, **values: object) -> str:
    """A sentence about some players, unless there are none."""
    if len(seats) == 1:
        return turn.who(seats[0]).says(one, **values)
    return _(several, names=together(turn.names, seats), **values) if seats else ""


def _catch(turn: Teller) -> str:
    """What the reader absorbed."""
    reader = reader_of(turn.names)
    absorbed = [facts["token"] for facts in events.ABSORBED.among(_of(turn, reader))]
    return _("You absorbed {tokens}.", tokens=shown(turn, absorbed)) if absorbed else ""


def _scores(turn: Teller) -> list[str]:
    changes: Counter[int] = Counter()
    for event in turn.rest:
        if (scored := events.SCORED.of(event)) and event.seat is not None:
            changes[event.seat] += scored["points"]
    lines = []
    for n in sorted(set(changes.values()) - {0}, reverse=True):
        seats = [seat for seat in changes if changes[seat] == n]
        lines.append(_about(turn, seats, *(GAINS if n > 0 else LOSSES), n=abs(n)))
    return lines


def verdict(labels: Labels, view: View, names: Names) -> str:
    """How the game ended and who won; after a solo loss, what was missing."""
    ending, winners, scores = _(ENDINGS[view["ending"]]), view["winners"], view["scores"]
    if not winners:
        ideal = labels.degrees(labels.pack.temperature.ideal)
        unmet = (goal for goal, met in view["players"][0]["goals"].items() if not met)
        missing = listed(_(GOALS[goal], degrees=ideal) for goal in unmet)
        return sentences(ending, _("It still needed {missing}.", missing=missing))
    best = scores[winners[0]]
    tie_break = _("More Matter broke the tie.") if scores.count(best) > len(winners) else ""
    return sentences(ending, winning(names, winners, best), tie_break)

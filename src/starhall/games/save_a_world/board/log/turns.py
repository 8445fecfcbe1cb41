"""The lines of a player's turn: each is a deed, with what it cost and what came of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from starhall.draw.board import places_of
from starhall.engine.events import Event
from starhall.games.save_a_world.board import amounts
from starhall.games.save_a_world.board.amounts import OUTLAYS
from starhall.games.save_a_world.board.labels import title, world_name
from starhall.games.save_a_world.board.log.telling import LOG, Tale, actor, shown, with_aside
from starhall.games.save_a_world.rules import events
from starhall.locale import N_, _, sentences

DEEDS = (events.WORKED, events.UPGRADED, events.BOUGHT, events.TRASHED)
GAINS = (events.GAINED, events.RAISED, events.TOKEN, events.REFRESHED, events.SCORED)


class Verb(NamedTuple):
    """A deed's sentence by itself, after a landing, and after the card that allows it."""

    alone: str
    landing: str
    playing: str


ADVANCE = Verb(
    N_("[You advance|{name} advances] {what}."),
    N_("[You land|{name} lands] at {source} and [advance|advances] {what}."),
    N_("[You play|{name} plays] {source} and [advance|advances] {what}."),
)
RESEARCH = Verb(
    N_("[You research|{name} researches] {what}."),
    N_("[You land|{name} lands] at {source} and [research|researches] {what}."),
    N_("[You play|{name} plays] {source} and [research|researches] {what}."),
)
BUY = Verb(
    N_("[You buy|{name} buys] {what}."),
    N_("[You land|{name} lands] at {source} and [buy|buys] {what}."),
    N_("[You play|{name} plays] {source} and [buy|buys] {what}."),
)
TAKE = Verb(
    N_("[You take|{name} takes] {what}."),
    N_("[You land|{name} lands] at {source} and [take|takes] {what}."),
    N_("[You play|{name} plays] {source} and [take|takes] {what}."),
)
SPEND = Verb(
    N_("[You spend|{name} spends] {what}."),
    N_("[You land|{name} lands] at {source} and [spend|spends] {what}."),
    N_("[You play|{name} plays] {source} and [spend|spends] {what}."),
)
TRASH = Verb(
    N_("[You trash|{name} trashes] {what}."),
    N_("[You land|{name} lands] at {source} and [trash|trashes] {what}."),
    N_("[You play|{name} plays] {source} and [trash|trashes] {what}."),
)
NOTHING_MORE = Verb(
    "", N_("[You land|{name} lands] at {source}."), N_("[You play|{name} plays] {source}.")
)


def _next(t: Tale) -> Event:
    t.places += places_of(t.rest[:1])
    return t.rest.pop(0)


def _gain(event: Event) -> events.Caused | None:
    return next((facts for kind in GAINS if (facts := kind.of(event))), None)


def _results(t: Tale, cause: Sequence[str] | None, things: bool = False) -> list[Event]:
    """Take the next gains of one cause, or with None of the first. With `things`, free ones too."""
    count = 0
    for event in t.rest:
        if event.seat != t.event.seat:
            break
        if gain := _gain(event):
            cause = gain.get("cause", []) if cause is None else cause
            if gain.get("cause", []) != cause:
                break
        elif not (events.BADGE.of(event) or (things and _is_free(event))):
            break
        count += 1
    return [_next(t) for _at in range(count)]


def _is_free(event: Event) -> bool:
    upgrade, card = events.UPGRADED.of(event), events.BOUGHT.of(event)
    return bool((upgrade and upgrade["free"]) or (card and not card["price"]))


def _all(t: Tale, heard: list[Event]) -> str:
    return shown(t, amounts.acquired(t.labels, heard) + amounts.gains(heard))


def _for(thing: str, other: str) -> str:
    return _("{thing} for {other}", thing=thing, other=other) if other else thing


def _priced(t: Tale, thing: str, outlay: list[Event], is_free: bool = False) -> str:
    if is_free and not outlay:
        return _("{thing} for free", thing=thing)
    return _for(thing, shown(t, amounts.costs(outlay)))


def _deed(t: Tale) -> tuple[Verb, str]:
    """Take the next deed: its verb, and its object with the price."""
    outlay = t.gather(*OUTLAYS)
    if work := t.take(events.WORKED):
        return ADVANCE, _work(t, work, outlay + t.gather(*OUTLAYS))
    if upgrade := t.peek(events.UPGRADED):
        name = _all(t, [_next(t)])
        outlay += [] if upgrade["free"] else t.gather(*OUTLAYS)
        what = _priced(t, name, outlay, upgrade["free"])
        results = amounts.gains(_results(t, ["upgrade", upgrade["upgrade"]]), sign=1)
        return TAKE if upgrade["free"] else RESEARCH, with_aside(t, what, results)
    if card := t.peek(events.BOUGHT):
        name = _all(t, [_next(t)])
        outlay += t.gather(*OUTLAYS) if card["price"] else []
        return BUY if card["price"] else TAKE, _priced(t, name, outlay, not card["price"])
    if outlay:
        return SPEND, _for(shown(t, amounts.costs(outlay)), _all(t, _results(t, None)))
    if trashed := t.take(events.TRASHED):
        name = shown(t, [amounts.card(t.labels, trashed["card"])])
        return TRASH, _for(name, _all(t, _results(t, None, things=True)))
    return NOTHING_MORE, ""


def _work(t: Tale, work: events.Worked, outlay: list[Event]) -> str:
    project = t.pictured(title(work["project"]), "sign", f"work-{work['project']}")
    steps = _("{n} {n:step|steps} on the {project}", n=work["steps"], project=project)
    t.take(events.BAGGED)
    reward = t.take(events.REWARDED)
    what = _priced(t, steps, outlay, is_free=reward is not None)
    if reward and (got := _all(t, _results(t, ["reward", reward["reward"]], things=True))):
        return _("{subject} (reward: {things})", subject=what, things=got)
    return what


def _line(t: Tale, tell: Callable[[], str]) -> str:
    """What `tell` says, and then what was wasted in the events that it took."""
    before = list(t.rest)
    return sentences(tell(), amounts.waste(before[: len(before) - len(t.rest)]))


def _opened(t: Tale, cause: list[str], fee: list[Event]) -> str:
    aside = amounts.gains(_results(t, cause), sign=1)
    source = with_aside(t, _priced(t, t.labels.cause(cause), fee), aside)
    verb, what = _deed(t)
    message = verb.landing if cause[0] == "location" else verb.playing
    return actor(t).says(message, source=source, what=what)


@LOG.on(events.PLACED)
def _placed(t: Tale, facts: events.Placed) -> str:
    return _line(t, lambda: _opened(t, ["location", facts["location"]], []))


@LOG.on(events.PLAYED)
def _played(t: Tale, facts: events.Card) -> str:
    fee = t.gather(events.PAID) if facts["kind"] == "action" else []
    return _line(t, lambda: _opened(t, ["card", facts["card"]], fee))


def _further_deed(t: Tale, facts: object) -> str:
    def tell() -> str:
        verb, what = _deed(t)
        return actor(t).says(verb.alone, what=what)

    t.rest.insert(0, t.event)
    return _line(t, tell)


def _gained(t: Tale, facts: events.Caused) -> str:
    cause = facts.get("cause", [])
    heard = [t.event, *_results(t, cause)]
    things, player = _all(t, heard), actor(t)
    if not things:
        line = ""
    elif not cause:
        line = player.says("[You get|{name} gets] {things} for starting later.", things=things)
    else:
        source = t.labels.cause(cause)
        line = player.says("{source} gives [you|{name}] {things}.", source=source, things=things)
    return sentences(line, amounts.waste(heard))


LOG.handlers |= {kind.name: _further_deed for kind in (*OUTLAYS, *DEEDS)}
LOG.handlers |= {kind.name: _gained for kind in GAINS}


@LOG.on(events.SHUTTLED)
def _shuttled(t: Tale, facts: events.Shuttled) -> str:
    lander = _("a lander to {world}", world=world_name(facts["world"]))
    what = _priced(t, lander, t.gather(events.PAID))
    return t.says("[You shuttle|{name} shuttles] {what}.", what=what)


@LOG.on(events.PASSED)
def _passed(t: Tale, facts: events.Deed) -> str:
    return t.says("[You pass|{name} passes].")


@LOG.on(events.BADGE)
def _badge(t: Tale, facts: events.Badge) -> str:
    if facts["kept"]:
        return actor(t).says("[You keep|{name} keeps] the Start Badge.")
    return actor(t).says("[You claim|{name} claims] the Start Badge.")


@LOG.on(events.REWARDED)
def _rewarded(t: Tale, facts: events.Rewarded) -> str:
    return t.says("[You get|{name} gets] the {project} reward.", project=title(facts["project"]))


@LOG.on(events.LEADER_BONUS)
def _leader_bonus(t: Tale, facts: events.LeaderBonus) -> str:
    return actor(t).says(
        "[You score|{name} scores] {points} for being first to step {step} of the {project}.",
        points=_all(t, [t.event]),
        step=facts["step"],
        project=title(facts["project"]),
    )


@LOG.on(events.TILE_REMOVED)
def _tile_removed(t: Tale, facts: events.TileRemoved) -> str:
    tile, project = t.labels.rewards[facts["next"]], title(facts["project"])
    return _("The {project} has a new reward: {effect}.", project=project, effect=tile.clause)


@LOG.on(events.SIMU_CARD)
def _simu_card(t: Tale, facts: events.SimuCard) -> str:
    card, key = t.labels.simu[facts["card"]].name, t.labels.pack.simu[facts["card"]].site
    t.take(events.PLACED)
    if not facts["blocks"]:
        return _("SiMu plays {card}.", card=card)
    return _("SiMu plays {card} and closes {site}.", card=card, site=t.labels.sites[key])

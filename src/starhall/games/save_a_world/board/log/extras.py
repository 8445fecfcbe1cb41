"""The lines for losses, and for the other effects that only some packs have."""

from starhall.games.save_a_world.board import amounts, terms
from starhall.games.save_a_world.board.labels import CARD_PLAY, title
from starhall.games.save_a_world.board.log.telling import LOG, Tale, shown
from starhall.games.save_a_world.rules import events
from starhall.locale import N_, _, listed

CARD_MOVES = {
    events.SHED.name: N_("[You discard|{name} discards] {card}."),
    events.RETRIEVED.name: N_("[You take|{name} takes] back {card}."),
    events.RECEIVED.name: N_("[You are|{name} is] given {card}."),
    events.SHOWN.name: N_("[You reveal|{name} reveals] {card}."),
    events.DRAWN.name: N_("[You draw|{name} draws] {card}."),
}


def _card_moved(t: Tale, facts: events.Card) -> str:
    return t.says(CARD_MOVES[t.event.kind], card=shown(t, [amounts.card(t.labels, facts["card"])]))


CARD_PLAY.narrate(LOG)
LOG.handlers |= dict.fromkeys(CARD_MOVES, _card_moved)


@LOG.on(events.LOST)
def _lost(t: Tale, facts: events.Lost) -> str:
    exhausted, source = facts["holding"] == "active-token", t.labels.cause(facts["cause"])
    things = shown(t, amounts.losses([t.event], exhausted))
    if exhausted:
        return t.says("{source} exhausts [your|{name}'s] {things}.", source=source, things=things)
    return t.says("{source} costs [you|{name}] {things}.", source=source, things=things)


@LOG.on(events.SWAPPED)
def _swapped(t: Tale, facts: events.Swapped) -> str:
    markers = listed(map(title, facts["resources"]))
    return t.says("[You swap your|{name} swaps their] {markers} markers.", markers=markers)


@LOG.on(events.UNBAGGED)
def _unbagged(t: Tale, facts: events.Cubes) -> str:
    cubes = shown(t, [amounts.amount(facts["count"], facts["cube"], "cube")])
    return t.says("[You remove|{name} removes] {cubes} from the bag.", cubes=cubes)


@LOG.on(events.UNMETERED)
def _unmetered(t: Tale, facts: events.Cubes) -> str:
    cubes = shown(t, [amounts.amount(facts["count"], facts["cube"], "cube")])
    return t.says("[You remove|{name} removes] {cubes} from the meter.", cubes=cubes)


@LOG.on(events.DELAYED)
def _delayed(t: Tale, facts: events.Asteroid) -> str:
    return _("The asteroid moves back, and is {n} {n:space|spaces} from impact.", n=facts["left"])


@LOG.on(events.USED)
def _used(t: Tale, facts: events.Used) -> str:
    source = t.labels.cause(facts["component"])
    return t.says("[You use|{name} uses] the effect of {source}.", source=source)


@LOG.on(events.EXTRA_TURN)
def _extra_turn(t: Tale, facts: events.Deed) -> str:
    return t.says("[You get|{name} gets] another turn.")


@LOG.on(events.END_SCORED)
def _end_scored(t: Tale, facts: events.Scored) -> str:
    points, source = shown(t, [amounts.amount(facts["vp"], "vp")]), t.labels.cause(facts["cause"])
    return t.says("[You score|{name} scores] {points} for {source}.", points=points, source=source)


@LOG.on(events.MARKED)
def _marked(t: Tale, facts: events.Mark) -> str:
    return terms.mark_text(t.labels, facts, t.names, t.event.seat or 0)


@LOG.on(events.NAMED)
def _named(t: Tale, facts: events.Project) -> str:
    return t.says("[You name|{name} names] the {project}.", project=title(facts["project"]))


@LOG.on(events.PEEKED)
def _peeked(t: Tale, facts: events.Peeked) -> str:
    cubes = shown(t, amounts.cubes(facts["cubes"]))
    return t.says("[You draw|{name} draws] {cubes} from the bag.", cubes=cubes)


@LOG.on(events.SCOUTED)
def _scouted(t: Tale, facts: events.Facility) -> str:
    site = t.labels.sites[facts["facility"]]
    return t.says("[You turn|{name} turns] up {site}, which goes under its stack.", site=site)


@LOG.on(events.RESOURCE_NAMED)
def _resource_named(t: Tale, facts: events.Resource) -> str:
    return t.says("[You name|{name} names] {resource}.", resource=title(facts["resource"]))


@LOG.on(events.SLIPPED)
def _slipped(t: Tale, facts: events.Project) -> str:
    message = N_("[Your|{name}'s] disc slides to the bottom of its stack on the {project}.")
    return t.says(message, project=title(facts["project"]))

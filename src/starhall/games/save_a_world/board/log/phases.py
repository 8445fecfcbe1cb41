"""The lines of what happens by itself: set-up, the Progress phase, a new round and the Arrival."""

from starhall.games.save_a_world.board import amounts
from starhall.games.save_a_world.board.amounts import Thing, amount
from starhall.games.save_a_world.board.labels import title
from starhall.games.save_a_world.board.log.telling import LOG, Tale, actor, shown
from starhall.games.save_a_world.rules import events
from starhall.locale import N_, _, listed, ordinal, sentences

HEADINGS = {
    "set-up": N_("Set-up"),
    "turns": N_("Round {round}: [your|{name}'s] turn"),
    "final-turn": N_("Round {round}: [your|{name}'s] Accelerated turn"),
    "progress": N_("Round {round}: Progress"),
    "round-start": N_("Round {round} begins, with Threat {threat}"),
    "arrival": N_("The Arrival"),
}
ATTEMPTS = {"laser": N_("The Laser fires."), "shield": N_("The Shield rises.")}


@LOG.on(events.TURN)
def _heading(t: Tale, facts: events.Turn) -> str:
    message = HEADINGS[facts["phase"]]
    return actor(t).says(message, round=facts["round"], threat=facts.get("threat"))


@LOG.on(events.DEALT)
def _dealt(t: Tale, facts: events.Dealt) -> str:
    if "cards" not in facts:
        return t.says("[You are|{name} is] dealt 2 starter cards and 2 Species.")
    return t.says("[You are|{name} is] dealt {cards}.", cards=t.labels.card_names(facts["cards"]))


@LOG.on(events.KEPT)
def _kept(t: Tale, facts: events.Kept) -> str:
    if "card" not in facts:
        return t.says("[You keep|{name} keeps] a Species.")
    card = shown(t, [amounts.card(t.labels, facts["card"])])
    return t.says("[You keep|{name} keeps] {card}.", card=card)


@LOG.on(events.FIRST_PLAYER)
def _first_player(t: Tale, facts: events.Deed) -> str:
    return t.says("[You get|{name} gets] the Start Badge and [go|goes] first.")


@LOG.on(events.REVEALED)
@LOG.on(events.DROPPED)
def _market(t: Tale, facts: events.Card) -> str:
    heard = [t.event, *t.gather(events.REVEALED, events.DROPPED)]
    gone, new = (
        t.labels.card_names([each["card"] for each in kind.among(heard)])
        for kind in (events.DROPPED, events.REVEALED)
    )
    if gone and new:
        return _("The market loses {gone}, and gains {new}.", gone=gone, new=new)
    return (
        _("New in the market: {new}.", new=new) if new else _("The market loses {gone}.", gone=gone)
    )


@LOG.on(events.RESHUFFLED)
def _reshuffled(t: Tale, facts: events.Reshuffled) -> str:
    if facts["deck"] == "simu":
        return _("SiMu's cards are shuffled again.")
    return _("The discarded {kind} cards are shuffled into a new deck.", kind=title(facts["deck"]))


@LOG.on(events.BAGGED)
def _bagged(t: Tale, facts: events.Cubes) -> str:
    cubes = shown(t, [amount(facts["count"], facts["cube"], "cube")])
    if t.event.seat is not None:
        return t.says("[You add|{name} adds] {cubes} to the bag.", cubes=cubes)
    return _("{cubes} {n:goes|go} into the bag.", cubes=cubes, n=facts["count"])


@LOG.on(events.ASTEROID)
def _asteroid(t: Tale, facts: events.Asteroid) -> str:
    moves = [facts, *t.take_all(events.ASTEROID)]
    if left := moves[-1]["left"]:
        message = N_("The asteroid moves {n} {n:space|spaces}, and is {left} from impact.")
        return _(message, n=len(moves), left=left)
    return _("The asteroid reaches its impact point.")


@LOG.on(events.FACILITY)
def _facility(t: Tale, facts: events.Facility) -> str:
    return _("{facility} opens on Fortuna.", facility=t.labels.sites[facts["facility"]])


@LOG.on(events.DREW)
def _drew(t: Tale, facts: events.Drew) -> str:
    if not facts["cubes"]:
        return _("The bag is empty.")
    return _("Out of the bag: {cubes}.", cubes=shown(t, amounts.cubes(facts["cubes"])))


@LOG.on(events.METERED)
def _metered(t: Tale, facts: events.Metered) -> str:
    last = [
        facts,
        *t.take_all(
            events.METERED, lambda each: each["cube"] == facts["cube"], past=[events.METERED]
        ),
    ][-1]
    project = title(facts["project"])
    if last["needs"]:
        return _(
            "The {project} meter needs {n} more {n:cube|cubes}.", project=project, n=last["needs"]
        )
    return _("The {project} meter is full.", project=project)


@LOG.on(events.RETURNED)
def _returned(t: Tale, facts: events.Returned) -> str:
    if facts["why"] == "round":
        t.gather(events.RETURNED, anyone=True)
        return _("The landers return to the ready zones.")
    location = t.labels.locations[facts["location"]].name
    return t.says("[You lift your|{name} lifts a] lander from {location}.", location=location)


@LOG.on(events.RECOVERED)
def _recovered(t: Tale, facts: events.Recovered) -> str:
    cards = Thing(_("{n} {n:card|cards}", n=facts["cards"]), "card-any")
    tokens = Thing(_("{n} {n:token|tokens}", n=facts["tokens"]), "token-any")
    back = shown(t, [cards] * bool(facts["cards"]) + [tokens] * bool(facts["tokens"]))
    income = shown(t, [amount(n, resource) for resource, n in facts["income"].items()])
    if back and income:
        message = N_("[You get|{name} gets] back {back}, and [gain|gains] {income} from baselines.")
    elif income:
        message = N_("[You gain|{name} gains] {income} from baselines.")
    elif back:
        message = N_("[You get|{name} gets] back {back}.")
    else:
        message = N_("[You have|{name} has] nothing to get back.")
    return t.says(message, back=back, income=income)


@LOG.on(events.ATTEMPT)
def _attempt(t: Tale, facts: events.Meter) -> str:
    project, n = title(facts["project"]), facts["needs"]
    needs = _("It needs {n} {project} or Asteroid {n:cube|cubes}.", n=n, project=project)
    return sentences(_(ATTEMPTS[facts["project"]]), needs if n else _("Its meter is full already."))


@LOG.on(events.ARRIVAL_CUBE)
def _arrival_cubes(t: Tale, facts: events.ArrivalCube) -> str:
    drawn = [each["cube"] for each in (facts, *t.take_all(events.ARRIVAL_CUBE))]
    return _("Out of the bag: {cubes}.", cubes=shown(t, amounts.cubes(drawn)))


@LOG.on(events.FELL_SHORT)
def _fell_short(t: Tale, facts: events.Meter) -> str:
    project = title(facts["project"])
    return _("The {project} falls {n} {n:cube|cubes} short.", project=project, n=facts["needs"])


@LOG.on(events.FRACTURE)
def _fracture(t: Tale, facts: events.Fracture) -> str:
    count = 1 + len(t.take_all(events.FRACTURE))
    return _(
        "The asteroid cracks, and {n:a cube slides|# cubes slide} to the Shield meter.", n=count
    )


@LOG.on(events.PIVOTAL)
def _pivotal(t: Tale, facts: events.Project) -> str:
    project = t.pictured(title(facts["project"]), "sign", f"pivotal-{facts['project']}")
    return _("The {project} is pivotal.", project=project)


@LOG.on(events.PLACING)
def _placing(t: Tale, facts: events.Placing) -> str:
    place, project = ordinal(facts["place"]), title(facts["project"])
    if facts["dummy"]:
        return _("A dummy is {place} on the {project}.", place=place, project=project)
    return actor(t).says(
        "[You score|{name} scores] {points} for {place} place on the {project}.",
        points=shown(t, [amount(facts["vp"], "vp")]),
        place=place,
        project=project,
    )


@LOG.on(events.SPECIES)
def _species(t: Tale, facts: events.Species) -> str:
    scored = [facts, *t.take_all(events.SPECIES)]
    names = [t.labels.cards[each["card"]].name for each in scored]
    shares = [
        _("{card} ({vp})", card=name, vp=each["vp"])
        for name, each in zip(names, scored, strict=True)
    ]
    return t.says(
        "[You score|{name} scores] {points} for {species}.",
        points=shown(t, [amount(sum(each["vp"] for each in scored), "vp")]),
        species=listed(shares if scored[1:] else names),
    )

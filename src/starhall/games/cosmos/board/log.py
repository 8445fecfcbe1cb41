"""The lines of the log."""

from collections.abc import Mapping
from itertools import count

from starhall.draw.narration import Narrator
from starhall.games.cosmos.board import captions, deeds, questions
from starhall.games.cosmos.board.deeds import Done, Teller, bracketed, shown, spent
from starhall.games.cosmos.board.labels import Labels, category
from starhall.games.cosmos.rules import events
from starhall.locale import N_, _, listed, sentences

LOG: Narrator[Labels] = Narrator()
questions.PLAY.narrate(LOG)

HEADINGS = {
    "setup": N_("Set-up"),
    "maintenance": N_("Round {n}"),
    "player": N_("Player phase"),
    "stellar": N_("Stellar phase"),
    "translation": N_("Translation"),
    "temperature": N_("Temperature"),
    "final": N_("Final scoring"),
}
TOKEN_LINES = {
    events.HELD: N_("[You keep|{name} keeps] {tokens} from falling."),
    events.LIFTED: N_("[You pick|{name} picks] up {tokens} to carry along on the move."),
    events.LOADED: N_("[You put|{name} puts] {tokens} on the card."),
    events.DROPPED: N_("[You set|{name} sets] down {tokens}, carried along on the move."),
    events.BOUNCED: N_("{n:An Asteroid bounces|# Asteroids bounce} off [you|{name}] into Space."),
}
AMOUNT_LINES = {
    events.INVERTED: N_("[You reverse|{name} reverses] one of the event's symbols."),
    events.STRETCHED: N_("[You reach|{name} reaches] {n}g further for this action."),
    events.FORESAW: N_("[You look|{name} looks] at the next {n:event|# events}."),
    events.CROWNED: N_("[You gain|{name} gains] {n} {n:point|points} for the end of the game."),
}
NOTE_LINES = {
    "extra-actions": N_("[You get|{name} gets] {n:an extra action|# extra actions} this round."),
    "lost-actions": N_("[You|{name}] will skip {n:an action|# actions} this round."),
    "cheaper": N_("[Your|{name}'s] purchase this turn costs {n} {n:element|elements} less."),
    "no-purchase": N_("[You|{name}] cannot buy a card this turn."),
    "stays": N_("[You|{name}] will not move in Translation."),
    "claimed": N_("[You claim|{name} claims] this round's prize."),
    "banked": N_("[You set|{name} sets] aside {n} {n:point|points} for the final scoring."),
    "shielded": N_("[You ignore|{name} ignores] {n} of the event's flames or snowflakes."),
    "reserve": N_("[You put|{name} puts] {n} {n:point|points} in reserve."),
    "goes-first": N_("[You|{name}] will go first next round."),
}
CAUSES = {
    events.ABSORBED.name: {
        "take",
        "draw",
        "gain",
        "gain-that",
        "gain-either",
        "salvage",
        "reclaim",
        "absorb",
        "absorb-alike",
        "absorb-all",
        "absorb-other",
        "absorb-placed",
        "take-different",
        "sweep",
    },
    events.SIFTED.name: {"sift", "sift-alike", "press"},
    events.MOVED.name: {"move", "move-exactly", "move-back", "jump"},
    events.TEMPERED.name: {"warm", "cool", "adjust", "temper"},
    events.ADVANCED.name: {"improve", "improve-other", "improve-cheaply", "advance"},
    events.DEPOSITED.name: {"improve", "improve-other", "deposit"},
    events.SCORED.name: {"score", "forfeit", "cash"},
    events.DISCARDED.name: {"lose", "lose-all", "lose-random"},
    events.STORED.name: {"store", "collect"},
    events.RENEWED.name: {"renew"},
    events.PLAYED.name: {"encore", "play", "play-unscored"},
    events.HANDED.name: {"steal", "rob", "steal-random"},
    events.LOWERED.name: {"lower"},
    events.ERODED.name: {"erode"},
    events.TRASHED.name: {"trash"},
    events.LAID_DOWN.name: {"lay-down"},
    events.RECALLED.name: {"recall", "recall-all"},
    events.SCATTERED.name: {"scatter", "clear"},
    events.NOTED.name: {
        "extra-action",
        "lose-action",
        "cheapen",
        "no-purchase",
        "stay",
        "go-first",
        "claim",
        "bank",
        "shield",
    },
}
"""The verbs that lead to each kind of event. A declined effect must not claim what comes next."""
FALLING = (events.FELL, events.BURNED, events.MERGED, events.ABSORBED, events.BOUNCED)


def alone(t: Teller, facts: Mapping[str, object]) -> str:
    """A deed whose cause has been told, or needs no telling."""
    if deeds.buys_an_action(t, t.event):
        n = t.labels.pack.numbers.extra_action
        return t.says("[You spend|{name} spends] {n} {n:point|points} on an extra action.", n=n)
    _kind, wording = deeds.DEEDS[t.event.kind]
    return wording(t, Done(t.event, facts)).told(t)


def handled(t: Teller, facts: events.Token) -> str:
    kind = next(kind for kind in TOKEN_LINES if kind.of(t.event))
    kinds = [each["token"] for each in (facts, *t.take_all(kind))]
    message = TOKEN_LINES[kind]
    if kind is events.LIFTED and t.peek(events.DEPOSITED):
        message = N_("[You take|{name} takes] {tokens} from the disk for the Atmosphere.")
    elif kind is events.DROPPED and t.event.origin.startswith(("space", "matter")):
        message = N_("[You put|{name} puts] {tokens} on the disk.")
    return t.says(message, tokens=shown(t, kinds), n=len(kinds))


def noted(t: Teller, facts: events.Amount) -> str:
    kind = next(kind for kind in AMOUNT_LINES if kind.of(t.event))
    return t.says(AMOUNT_LINES[kind], n=facts["amount"])


for each, _wording in deeds.DEEDS.values():
    LOG.on(each)(alone)
for each in TOKEN_LINES:
    LOG.on(each)(handled)
for each in AMOUNT_LINES:
    LOG.on(each)(noted)


@LOG.on(events.TURN)
def heading(t: Teller, facts: events.Turn) -> str:
    if t.event.seat is None:
        is_start = (facts["round"], facts["phase"]) == (1, "player")
        return _(HEADINGS["maintenance" if is_start else facts["phase"]], n=facts["round"])
    if facts["extra"]:
        return t.says("[Your|{name}'s] extra action")
    return t.says("[Your|{name}'s] action {n}", n=facts["action"])


@LOG.on(events.FIRST_PLAYER)
def first_player(t: Teller, facts: events.Nothing) -> str:
    return t.says("[You take|{name} takes] the Beta Eva token and [go|goes] first.")


@LOG.on(events.DECK_CHOSEN)
def deck_chosen(t: Teller, facts: events.Deck) -> str:
    return _("The variable deck is {deck}.", deck=t.labels.pack.decks[facts["deck"]].shown_name)


@LOG.on(events.PLANET_CHOSEN)
def planet_chosen(t: Teller, facts: events.Planet) -> str:
    planet = t.labels.pack.planets[facts["planet"]]
    name = t.pictured(planet.shown_name, "token", planet.colour)
    return t.says("[You take|{name} takes] {planet}.", planet=name)


@LOG.on(events.OFFERED)
def offered(t: Teller, facts: events.Offered) -> str:
    drawn = [
        t.labels.pack.microorganisms[each].shown_name for each in facts.get("microorganisms", ())
    ]
    which = listed(drawn) or _("2 microorganisms")
    return t.says("[You draw|{name} draws] {microorganisms}.", microorganisms=which)


@LOG.on(events.MICROORGANISM)
def microorganism(t: Teller, facts: events.Microorganism) -> str:
    name = t.labels.pack.microorganisms[facts["microorganism"]].shown_name
    start = bracketed(name, deeds.gains(t, facts["tokens"]))
    return t.says("[You start|{name} starts] with {microorganism}.", microorganism=start)


@LOG.on(events.EVENT)
def event_shown(t: Teller, facts: events.EventShown) -> str:
    name = t.labels.pack.events[facts["event"]].shown_name
    if facts["asteroids"]:
        asteroids = shown(t, ["asteroid"] * facts["asteroids"])
        news = _(
            "The event is {event}, which adds {tokens} to Space.", event=name, tokens=asteroids
        )
    else:
        news = _("The event is {event}.", event=name)
    return sentences(news, t.labels.event_text(facts["event"]))


@LOG.on(events.SECOND_EVENT)
def second_event(t: Teller, facts: events.EventShown) -> str:
    asteroids = shown(t, ["asteroid"] * facts["asteroids"])
    added = _("It adds {tokens} to Space.", tokens=asteroids) if facts["asteroids"] else ""
    return sentences(t.labels.second_event_text(facts["event"]), added)


@LOG.on(events.DRIFTED)
def drifted(t: Teller, facts: events.Token) -> str:
    n = 1 + len(t.take_all(events.DRIFTED, past=FALLING))
    return _("{n:A token drifts|# tokens drift} away from the star.", n=n)


@LOG.on(events.FILLED)
def filled(t: Teller, facts: events.Token) -> str:
    n = 1 + len(t.take_all(events.FILLED))
    return _("{n:A new token appears|# new tokens appear} on the disk.", n=n)


@LOG.on(events.CARD_SHOWN)
def card_shown(t: Teller, facts: events.CardShown) -> str:
    tops = [each["card"] for each in (facts, *t.take_all(events.CARD_SHOWN)) if each["card"]]
    if tops:
        return _("The market shows {cards}.", cards=t.labels.cards(tops))
    return _("The {deck} deck is empty.", deck=t.labels.pack.decks[facts["deck"]].shown_name)


@LOG.on(events.FELL)
@LOG.on(events.BURNED)
def fell(t: Teller, facts: events.Token) -> str:
    fallen = len(t.take_all(events.FELL, past=FALLING)) + bool(events.FELL.of(t.event))
    burnt = len(t.take_all(events.BURNED, past=FALLING)) + bool(events.BURNED.of(t.event))
    made = sum(each["asteroid"] for each in t.take_all(events.MERGED, past=FALLING))
    return sentences(
        _("{n:A token falls|# tokens fall} inward.", n=fallen) if fallen else "",
        _("{n:A token burns|# tokens burn} up in the star.", n=burnt) if burnt else "",
        _("{n:A collision makes an Asteroid|Collisions make # Asteroids}.", n=made) if made else "",
    )


@LOG.on(events.MERGED)
def merged(t: Teller, facts: events.Merged) -> str:
    pair = shown(t, facts["tokens"])
    if facts["asteroid"]:
        return _("A collision merges {tokens} into one Asteroid.", tokens=pair)
    return _("A collision destroys {tokens}.", tokens=pair)


def _card(t: Teller, name: str) -> tuple[str, str]:
    """A card with its cost and its points, and a sentence for those that a filter stops."""
    needs, taken = len(t.labels.pack.cards[name].cost), count()
    paid = spent(t.take_all(events.PAID, lambda _paid: next(taken) < needs))
    scored = t.take_all(events.SCORED, lambda each: each["points"] >= 0)
    card = bracketed(t.labels.card(name), deeds.point_gain(sum(s["points"] for s in scored)))
    if paid:
        card = _("{card} for {price}", card=card, price=shown(t, paid))
    return card, deeds.filtered(sum(each["wasted"] for each in scored))


@LOG.on(events.PLAYED)
def played(t: Teller, facts: events.Card) -> str:
    card, waste = _card(t, facts["card"])
    rest, places = list(t.rest), list(t.places)
    if (deed := deeds.take_deed(t)) and deed.played:
        return sentences(deed.told(t, deed.played, card=card), waste)
    t.rest, t.places = rest, places
    return sentences(t.says("[You play|{name} plays] {card}.", card=card), waste)


@LOG.on(events.COPIED)
def copied(t: Teller, facts: events.Card) -> str:
    card, waste = _card(t, facts["card"])
    return sentences(t.says("[You repeat|{name} repeats] {card}.", card=card), waste)


@LOG.on(events.LAID_DOWN)
def laid_down(t: Teller, facts: events.Card) -> str:
    card = t.labels.card(facts["card"])
    line = t.says("[You lay|{name} lays] down {card}, without its effect.", card=card)
    for event in t.gather(events.SCORED, anyone=True):
        if (scored := events.SCORED.of(event)) and event.seat is not None:
            gain = t.who(event.seat).says(
                "[You score|{name} scores] {n} {n:point|points} for it.", n=scored["points"]
            )
            line = sentences(
                line, gain if scored["points"] else "", deeds.filtered(scored["wasted"])
            )
    return line


@LOG.on(events.PAID)
def paid(t: Teller, facts: events.Paid) -> str:
    if deed := deeds.take_deed(t, spent([facts])):
        return deed.told(t)
    price = shown(t, spent([facts, *t.take_all(events.PAID)]))
    return t.says("[You pay|{name} pays] {price}.", price=price)


def _own_price(t: Teller) -> str:
    """The payment that comes next, unless it is for a step, a layer or a card."""
    following = deeds.upcoming(t)
    if following and following.kind in deeds.PAID_FOR:
        return ""
    return shown(t, spent(t.take_all(events.PAID)))


@LOG.on(events.TRIGGERED)
def triggered(t: Teller, facts: events.Sourced) -> str:
    source, event = t.labels.source(facts["source"]), deeds.upcoming(t)
    if not event:
        return ""
    is_jump = events.MOVED.of(event) and deeds.changes_orbit(event)
    verbs = {"change-orbit"} if is_jump else CAUSES.get(event.kind, set())
    if not verbs & captions.verbs(source.effect):
        return ""
    price, deed = _own_price(t), deeds.take_deed(t)
    if deed and deed.caused and not price:
        return deed.told(t, deed.caused, source=source.shown_name)
    if price:
        cause = t.says(
            "[You pay|{name} pays] {price} for {source}.", price=price, source=source.shown_name
        )
    else:
        cause = t.says("{source} takes effect for [you|{name}].", source=source.shown_name)
    return sentences(cause, deed.told(t) if deed else "")


@LOG.on(events.POWER_USED)
def power_used(t: Teller, facts: events.Sourced) -> str:
    name = t.labels.source(facts["source"]).shown_name
    if price := _own_price(t):
        return t.says("[You use|{name} uses] {source} for {price}.", source=name, price=price)
    return t.says("[You use|{name} uses] {source}.", source=name)


@LOG.on(events.SWAPPED)
def swapped(t: Teller, facts: events.Swapped) -> str:
    given, taken = t.labels.card(facts["given"]), t.labels.card(facts["card"])
    return t.says("[You swap|{name} swaps] {given} for {taken}.", given=given, taken=taken)


def _between(t: Teller, rival: int, message: str, to_reader: str, **values: object) -> str:
    """A line about two players, which has a message of its own where the rival reads it."""
    return t.says(to_reader if t.who(rival).is_reader else message, rival=t.names[rival], **values)


@LOG.on(events.TRADED)
def traded(t: Teller, facts: events.Traded) -> str:
    return _between(
        t,
        facts["rival"],
        N_("[You trade|{name} trades] {given} to {rival} for {taken}."),
        N_("{name} trades {given} to you for {taken}."),
        given=shown(t, [facts["given"]]),
        taken=shown(t, [facts["token"]]),
    )


@LOG.on(events.HANDED)
def handed(t: Teller, facts: events.Handed) -> str:
    more = t.take_all(events.HANDED, lambda each: each["rival"] == facts["rival"])
    got = shown(t, [each["token"] for each in (facts, *more)])
    message = N_("[You get|{name} gets] {tokens} from {rival}.")
    return _between(t, facts["rival"], message, N_("{name} gets {tokens} from you."), tokens=got)


@LOG.on(events.SWITCHED)
def switched(t: Teller, facts: events.Rival) -> str:
    message = N_("[You trade|{name} trades] places with {rival}.")
    return _between(t, facts["rival"], message, N_("{name} trades places with you."))


@LOG.on(events.BORROWED)
def borrowed(t: Teller, facts: events.Sourced) -> str:
    name = t.labels.source(facts["source"]).shown_name
    return t.says("[You borrow|{name} borrows] the power of {source} for this round.", source=name)


@LOG.on(events.TRASHED)
def trashed(t: Teller, facts: events.Card) -> str:
    return t.says(
        "[You return|{name} returns] {card} to the box.", card=t.labels.card(facts["card"])
    )


@LOG.on(events.LOWERED)
def lowered(t: Teller, facts: events.Advanced) -> str:
    track = category(facts["track"])
    return t.says("[Your|{name}'s] {track} falls to step {n}.", track=track, n=facts["position"])


@LOG.on(events.ERODED)
def eroded(t: Teller, facts: events.Deposited) -> str:
    layer = t.labels.pack.layers[facts["layer"]].shown_name
    return t.says("[Your|{name}'s] {layer} layer shrinks to {n}.", layer=layer, n=facts["filled"])


@LOG.on(events.NOTED)
def granted(t: Teller, facts: events.Noted) -> str:
    return t.says(NOTE_LINES[facts["note"]], n=facts["amount"])


@LOG.on(events.TALLIED)
def tallied(t: Teller, facts: events.Tallied) -> str:
    parts = facts["points"]
    named = [_("{part} {n}", part=category(key), n=n) for key, n in parts.items() if n]
    total = bracketed(_("{n} {n:point|points}", n=sum(parts.values())), named)
    return t.says("[You end|{name} ends] with {points}.", points=total)

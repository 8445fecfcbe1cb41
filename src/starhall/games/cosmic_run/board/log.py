"""Events as lines of the log."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from starhall.draw.narration import Narrator, Telling
from starhall.games.cosmic_run.board.labels import (
    RACE,
    Labels,
    card_name,
    crystal_count,
    dice_words,
    flight,
    in_order,
    planet_name,
)
from starhall.games.cosmic_run.rules import events as e
from starhall.locale import N_, Pictured, _, listed, sentences, signed
from starhall.locale.markup import filled, trusted

LOG: Narrator[Labels] = Narrator()
T = Telling[Labels]

HITS = {
    1: N_("{meteor} hits {planet}."),
    2: N_("{meteor} hits {planet} for the second time."),
    3: N_("{meteor} destroys {planet}."),
}
DIE = '<i class="cr-pips cr-pips-{face} is-{colour}"></i>'
DICE = '<span class="cr-rolled">{faces}<span class="visually-hidden">{words}</span></span>'


def _dice(dice: Sequence[e.Die]) -> str:
    """Dice in words, for which a page shows their faces."""
    words = dice_words(dice)
    faces = "".join([filled(DIE, die) for die in sorted(dice, key=in_order)])
    return Pictured(words, filled(DICE, {"faces": trusted(faces), "words": words}))


def _planet(t: T, number: int) -> str:
    t.places.append(f"planet-{number}")
    return t.pictured(planet_name(number), "piece", f"planet-{number}")


def _aliens(t: T, aliens: Iterable[str]) -> str:
    cards = t.labels.cards
    return listed(t.pictured(t.labels.alien(each), "piece", cards[each].race) for each in aliens)


def _crystals(t: T, count: int) -> str:
    return t.pictured(crystal_count(count), "piece", "crystal")


@LOG.on(e.TURN)
def turn(t: T, facts: e.Opening) -> str:
    """A heading."""
    if facts["number"] is None:
        return _("Final scoring")
    return t.says("Turn {n}: [You|{name}]", n=facts["number"])


@LOG.on(e.TOOL_CHOSEN)
def tool_chosen(t: T, facts: e.ToolChosen) -> str:
    """A Tool is taken."""
    tool = t.pictured(t.labels.tools[facts["tool"]].shown_name, "piece", facts["tool"])
    return t.says("[You choose|{name} chooses] the {tool} card.", tool=tool)


@LOG.on(e.LAUNCHED)
def launched(t: T, facts: e.Launch) -> str:
    """Where each seat's ships are bound."""
    crews = list(enumerate(facts["owners"], 1))
    return sentences(
        *(
            t.who(seat).says(
                "[You launch|{name} launches] for Planets {numbers}.",
                numbers=listed(number for number, crew in crews if seat in crew),
            )
            for seat in range(t.labels.seats)
        )
    )


@LOG.on(e.PEEKED)
def peeked(t: T, facts: e.MeteorCard) -> str:
    """The Telescope. The numbers stay out of the log unless spent cards are open."""
    card = _("the next meteor")
    if t.labels.options["open_discards"]:
        card = _("the next meteor ({card})", card=card_name(facts["planets"]))
    if t.take(e.BURIED) is None:
        return t.says("[You look|{name} looks] at {card}.", card=card)
    return t.says("[You look|{name} looks] at {card}, and [put|puts] it under the deck.", card=card)


@LOG.on(e.BURIED)
def buried(t: T, _facts: e.NoFacts) -> str:
    """The card that was looked at goes away."""
    return t.says("[You put|{name} puts] the next meteor under the deck.")


@LOG.on(e.SHIELDED)
def shielded(t: T, facts: e.Forcefield) -> str:
    """A forcefield."""
    if facts["planet"] is None:
        return t.says("[You shield|{name} shields] every planet for {vp} VP.", vp=facts["price"])
    planet = _planet(t, facts["planet"])
    return t.says(
        "[You shield|{name} shields] {planet} for {vp} VP.", planet=planet, vp=facts["price"]
    )


@LOG.on(e.METEOR)
def meteor(t: T, facts: e.Strike) -> str:
    """A strike, and what a destroyed planet pays."""
    name = _("The meteor")
    if t.labels.options["open_discards"] and facts["planets"]:
        name = _("The meteor ({card})", card=card_name(facts["planets"]))
    name = t.pictured(name, "piece", "meteor")
    if not facts["planets"]:
        return _("{meteor} misses.", meteor=name)
    if facts["planet"] is None:
        return _("{meteor} hits nothing.", meteor=name)
    scoring = t.take(e.DESTROYED)
    planet = _paying(t, scoring) if scoring else _planet(t, facts["planet"])
    return sentences(_(HITS[facts["hits"]], meteor=name, planet=planet), _floor(scoring))


def _shares(t: T, facts: e.Scoring) -> str:
    changes = [signed(change) for change in facts["changes"]]
    if t.labels.is_team:
        return _("{vp} VP", vp=changes[0])
    return listed(
        _("{vp} VP for {player}", vp=vp, player=str(t.who(at))) for at, vp in enumerate(changes)
    )


def _paying(t: T, facts: e.Scoring) -> str:
    planet, paid = _planet(t, facts["planet"]), _shares(t, facts)
    if not t.labels.is_coop:
        return _("{planet} ({paid})", planet=planet, paid=paid)
    if facts["planet"] != RACE:
        return _("{planet} ({paid}, the average of its two ships)", planet=planet, paid=paid)
    lag = t.labels.pack.race.coop - facts["points"][0]
    message = N_("{planet} ({paid}, with the second ship {n} {n:space|spaces} behind)")
    return _(message, planet=planet, paid=paid, n=lag)


def _floor(facts: e.Scoring | None) -> str:
    return _("No score falls below 0.") if facts and facts["points"] != facts["changes"] else ""


@LOG.on(e.DESTROYED)
def destroyed(t: T, facts: e.Scoring) -> str:
    """A destroyed planet pays."""
    return sentences(_("A meteor destroys {planet}.", planet=_paying(t, facts)), _floor(facts))


@LOG.on(e.DISCOVERED)
def discovered(t: T, facts: e.Scoring) -> str:
    """A discovered planet pays."""
    line = t.says("[You discover|{name} discovers] {planet}.", planet=_paying(t, facts))
    return sentences(line, _floor(facts))


def _placed(t: T, assignments: Iterable[e.Assignment]) -> str:
    """`two 1s on Planet 1 and a 4 on Tik the Chronix`."""
    parts = []
    for place, group in groupby(sorted(assignments, key=_place_order), lambda each: each["place"]):
        dice = list(group)
        if "alien" in dice[0]:
            name = t.labels.alien(dice[0]["alien"])
        else:
            name = _("the tech card") if place == "tech" else _planet(t, int(place[-1]))
        parts.append(_("{dice} on {place}", dice=_dice(dice), place=name))
    return listed(parts)


def _place_order(assignment: e.Assignment) -> tuple[bool, str]:
    return not assignment["place"].startswith("planet"), assignment["place"]


@LOG.on(e.ROLLED)
def rolled(t: T, facts: e.Roll) -> str:
    """A roll, and where its dice go."""
    dice = _dice(facts["dice"])
    if placed := _placed(t, t.take_all(e.ASSIGNED)):
        return t.says(
            "[You roll|{name} rolls] {dice}, and [put|puts] {placed}.", dice=dice, placed=placed
        )
    return t.says("[You roll|{name} rolls] {dice}.", dice=dice)


@LOG.on(e.ASSIGNED)
def assigned(t: T, facts: e.Assignment) -> str:
    """Dice are placed."""
    placed = _placed(t, [facts, *t.take_all(e.ASSIGNED)])
    return t.says("[You put|{name} puts] {placed}.", placed=placed)


@LOG.on(e.STRANDED)
def stranded(_t: T, facts: e.Count) -> str:
    """Dice are left over."""
    return _("The yellow die ends the rolling, and {n:a die is|# dice are} lost.", n=facts["count"])


def _turned(changes: Sequence[e.Change]) -> dict[str, str]:
    before = [e.Die(colour=each["colour"], face=each["before"]) for each in changes]
    return {"before": _dice(before), "after": _dice(changes)}


@LOG.on(e.CHANGED)
def changed(t: T, facts: e.Change) -> str:
    """A die shows another face."""
    return t.says("[You turn|{name} turns] {before} into {after}.", **_turned([facts]))


@LOG.on(e.ALIEN_USED)
def alien_used(t: T, facts: e.OneAlien) -> str:
    """An alien's power, and what comes of it."""
    alien, effect = _aliens(t, [facts["alien"]]), t.labels.powers[facts["alien"]].effect
    t.places += [f"card-{facts['alien']}", "dice"]
    if changes := t.take_all(e.CHANGED):
        message = N_("[You use|{name} uses] {alien} to turn {before} into {after}.")
        return t.says(message, alien=alien, **_turned(changes))
    if effect == "virtual_die" and (virtual := t.take(e.ASSIGNED)):
        placed = _placed(t, [virtual])
        return t.says("[You use|{name} uses] {alien} to put {placed}.", alien=alien, placed=placed)
    if (roll := t.take(e.ROLLED)) is None:
        power = t.labels.power(facts["alien"])
        return t.says("[You use|{name} uses] {alien} to {power}.", alien=alien, power=power)
    message = N_("[You use|{name} uses] {alien} to reroll {n:a die|# dice}, and [get|gets] {dice}.")
    if effect == "red_die":
        message = N_("[You use|{name} uses] {alien} to add a die, and [roll|rolls] {dice}.")
    return t.says(message, alien=alien, n=len(roll["dice"]), dice=_dice(roll["dice"]))


@LOG.on(e.CRYSTALS_SPENT)
def crystals_spent(t: T, facts: e.Purchase) -> str:
    """A power of the tech card, its price, and what comes of it."""
    price = _crystals(t, facts["price"])
    if changes := t.take_all(e.CHANGED):
        message = N_("[You turn|{name} turns] {before} into {after} for {price}.")
        return t.says(message, price=price, **_turned(changes))
    if (roll := t.take(e.ROLLED)) is None:
        power = t.labels.power(facts["power"])
        return t.says("[You spend|{name} spends] {price} to {power}.", price=price, power=power)
    message = N_("[You reroll|{name} rerolls] {n:a die|# dice} for {price}, and [get|gets] {dice}.")
    if t.labels.powers[facts["power"]].effect == "red_die":
        message = N_("[You add|{name} adds] a die for {price}, and [roll|rolls] {dice}.")
    return t.says(message, price=price, n=len(roll["dice"]), dice=_dice(roll["dice"]))


@LOG.on(e.MOVED)
def moved(t: T, facts: e.Move) -> str:
    """All the ships of one seat that move."""
    moves = [facts, *t.take_all(e.MOVED, past=[e.TOKEN])]
    flights = listed(flight(move["planet"], move["to"] - move["from"]) for move in moves)
    message = N_("[Your|{name}'s] {n:ship moves|ships move} {flights}.")
    return t.says(message, n=len(moves), flights=flights)


@LOG.on(e.TOKEN)
def token(t: T, facts: e.Token) -> str:
    """Tokens from the tracks, or from the supply."""
    is_drawn = facts["planet"] is None
    found = [facts, *t.take_all(e.TOKEN, lambda other: (other["planet"] is None) == is_drawn)]
    tokens = t.pictured(_("{n:a token|# tokens}", n=len(found)), "piece", "token")
    vp = sum(each.get("value", 0) for each in found)
    if t.labels.is_team:
        tokens = _("{tokens} (+{vp} VP)", tokens=tokens, vp=vp)
    elif "value" in facts:
        tokens = _("{tokens} worth {vp} VP at the end", tokens=tokens, vp=vp)
    if is_drawn:
        return t.says("[You draw|{name} draws] {tokens}.", tokens=tokens)
    return t.says("[You pick|{name} picks] up {tokens}.", tokens=tokens)


@LOG.on(e.RECRUITED)
def recruited(t: T, facts: e.OneAlien) -> str:
    """All of a turn's recruits."""
    aliens = [each["alien"] for each in (facts, *t.take_all(e.RECRUITED, past=[e.TOKEN]))]
    return t.says("[You recruit|{name} recruits] {aliens}.", aliens=_aliens(t, aliens))


@LOG.on(e.FORGONE)
def forgone(t: T, facts: e.OneAlien) -> str:
    """Aliens that do not fit."""
    aliens = _aliens(t, [each["alien"] for each in (facts, *t.take_all(e.FORGONE))])
    return t.says("[You have|{name} has] no room for {aliens}.", aliens=aliens)


@LOG.on(e.ALIEN_DEALT)
def alien_dealt(t: T, facts: e.OneAlien) -> str:
    """The row is filled."""
    aliens = [each["alien"] for each in (facts, *t.take_all(e.ALIEN_DEALT))]
    return _("{aliens} {n:joins|join} the row.", aliens=_aliens(t, aliens), n=len(aliens))


@LOG.on(e.CRYSTALS_GAINED)
def crystals_gained(t: T, facts: e.Payout) -> str:
    """The tech card pays."""
    gain = t.says("[You gain|{name} gains] {crystals}.", crystals=_crystals(t, facts["count"]))
    loss = _("{n:A crystal is|# crystals are} lost to the limit.", n=facts["lost"])
    return sentences(gain if facts["count"] else "", loss if facts["lost"] else "")


@LOG.on(e.RETIRED)
def retired(t: T, facts: e.Retirement) -> str:
    """One alien by name, or a set by its kind."""
    t.places.append(f"set-{facts['set']}")
    aliens = _aliens(t, facts["aliens"])
    if facts["set"] != "single":
        races = [t.labels.cards[alien].race for alien in facts["aliens"]]
        aliens = t.pictured(t.labels.set_name(facts["set"]), "piece", *races)
    return t.says(
        "[You retire|{name} retires] {aliens} (+{vp} VP).", aliens=aliens, vp=facts["points"]
    )


@LOG.on(e.PASSED)
def passed(t: T, facts: e.Pass) -> str:
    """A Tool moves aliens or crystals between two seats."""

    def is_alike(other: e.Pass) -> bool:
        same_way = (other["from"], other["to"]) == (facts["from"], facts["to"])
        return same_way and bool(other["alien"]) == bool(facts["alien"])

    passes = [facts, *t.take_all(e.PASSED, is_alike)]
    aliens = [each["alien"] for each in passes if each["alien"]]
    things = _aliens(t, aliens) if aliens else _crystals(t, len(passes))
    if facts["to"] == t.event.seat:
        giver = str(t.who(facts["from"]))
        return t.says("[You take|{name} takes] {things} from {giver}.", things=things, giver=giver)
    taker = str(t.who(facts["to"]))
    return t.says("[You give|{name} gives] {things} to {taker}.", things=things, taker=taker)


@LOG.on(e.KEPT)
def kept(t: T, facts: e.Count) -> str:
    """What Storage offers changes."""
    if not facts["count"]:
        return t.says("[You offer|{name} offers] every crystal in Storage to the team.")
    crystals = _crystals(t, facts["count"])
    return t.says("[You hold|{name} holds] back {crystals} in Storage.", crystals=crystals)


@LOG.on(e.TALLIED)
def tallied(t: T, facts: e.FinalPoints) -> str:
    """A seat's last points."""
    parts = (
        (N_("{vp} VP for tokens"), facts["tokens"]),
        (N_("{vp} VP for {vp:an alien|aliens}"), facts["aliens"]),
        (N_("{vp} VP for {vp:a crystal|crystals}"), facts["crystals"]),
    )
    if points := listed(_(message, vp=vp) for message, vp in parts if vp):
        return t.says("[You score|{name} scores] {points}.", points=points)
    return t.says("[You have|{name} has] nothing left to score.")

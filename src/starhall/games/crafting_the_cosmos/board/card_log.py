"""Log lines for what only some packs' cards do. They are added to the game's narrator."""

from starhall.draw.narration import Telling
from starhall.games.crafting_the_cosmos.board.labels import Labels, amount, cards, piece
from starhall.games.crafting_the_cosmos.board.log import LOG as LOG
from starhall.games.crafting_the_cosmos.board.prompts.jobs import PLAY
from starhall.games.crafting_the_cosmos.rules import events as ev
from starhall.locale import _, listed

T = Telling[Labels]
PLAY.narrate(LOG)


def _piece(t: T, kind: str) -> str:
    return t.pictured(piece(kind), "icon", kind)


@LOG.on(ev.LOSE)
def _lose(t: T, facts: ev.Amount) -> str:
    things = t.pictured(amount(facts["what"], facts["amount"]), "icon", facts["what"])
    return t.says("[You lose|{name} loses] {things}.", things=things)


@LOG.on(ev.REMOVE)
def _remove(t: T, facts: ev.Place) -> str:
    things = _piece(t, facts["piece"])
    return t.says("[You give|{name} gives] up {things} from the galaxy.", things=things)


@LOG.on(ev.CARRY)
def _carry(t: T, facts: ev.Move) -> str:
    is_nebula = facts["to"] in t.labels.rules.chart.hexagon_named
    things = t.labels.nebula(facts["piece"]) if is_nebula else _piece(t, facts["piece"])
    return t.says("[You move|{name} moves] {things}.", things=things)


@LOG.on(ev.EXCHANGE)
def _exchange(t: T, facts: ev.Exchange) -> str:
    things = listed(_piece(t, kind) for kind in facts["pieces"])
    return t.says("[You exchange|{name} exchanges] {things}.", things=things)


@LOG.on(ev.REOPEN)
def _reopen(t: T, facts: ev.PlacedNebula) -> str:
    nebula = t.labels.nebula(facts["nebula"])
    return t.says("[You turn|{name} turns] {nebula} face up again.", nebula=nebula)


@LOG.on(ev.GIVE)
def _give(t: T, facts: ev.Give) -> str:
    given, rival = cards({facts["energy"]: 1}), t.who(facts["to"])
    if rival.is_reader:
        return _("{name} gives you {cards}.", name=t.who(t.event.seat).name, cards=given)
    return t.says("[You give|{name} gives] {cards} to {rival}.", cards=given, rival=rival.name)


@LOG.on(ev.TURN_UP)
def _turn_up(t: T, facts: ev.Shown) -> str:
    return t.says("[You turn|{name} turns] up {cards} from the deck.", cards=cards(facts["cards"]))


@LOG.on(ev.SHOW_HAND)
def _show_hand(t: T, facts: ev.Shown) -> str:
    return t.says("[You show|{name} shows] {cards}.", cards=cards(facts["cards"]))


@LOG.on(ev.POWER_SCORED)
def _power_scored(t: T, facts: ev.PowerPoints) -> str:
    n, power = facts["points"], t.labels.power(facts["power"])
    points = t.pictured(amount("point", abs(n)), "icon", "point")
    if n < 0:
        return t.says("[You lose|{name} loses] {points} for {power}.", points=points, power=power)
    return t.says("[You score|{name} scores] {points} for {power}.", points=points, power=power)


@LOG.on(ev.COUNTERS)
def _counters(t: T, facts: ev.Counters) -> str:
    power = t.labels.power(facts["power"])
    return t.says(
        "[Your|{name}'s] {power} now holds {n} {n:counter|counters}.", power=power, n=facts["now"]
    )


@LOG.on(ev.KEEP_NEBULA)
def _keep_nebula(t: T, facts: ev.Nebula) -> str:
    return t.says(
        "[You keep|{name} keeps] {nebula}. The others go under their stack.",
        nebula=t.labels.nebula(facts["nebula"]),
    )


@LOG.on(ev.SET_ASIDE)
def _set_aside(t: T, facts: ev.Amount) -> str:
    things = listed(_piece(t, each["what"]) for each in (facts, *t.take_all(ev.SET_ASIDE)))
    return t.says("[You keep|{name} keeps] {things} for the next turn.", things=things)

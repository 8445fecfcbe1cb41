"""Events as lines of the log, turns as summaries, and the verdict."""

from collections import Counter
from collections.abc import Iterable, Mapping

from starhall.draw.narration import Narrator, Telling
from starhall.draw.readers import Names
from starhall.draw.result import winning
from starhall.engine.events import Kind
from starhall.games.crafting_the_cosmos.board.labels import Labels, amount, piece, title
from starhall.games.crafting_the_cosmos.rules import events as ev
from starhall.games.crafting_the_cosmos.rules.names import LAST_GOAL, NO_CRYSTALS
from starhall.games.crafting_the_cosmos.view import View
from starhall.locale import N_, _, listed, sentences

HEADINGS = {
    "set-up": N_("Set-up"),
    "round": N_("Round {n}"),
    "turn": N_("[Your|{name}'s] turn"),
    "end": N_("End of round {n}"),
}
ENDINGS = {
    LAST_GOAL: N_("The last goal has been scored."),
    NO_CRYSTALS: N_("The time crystals have run out."),
}
FRUITS = (
    *(ev.GAIN, ev.SCORE, ev.PAY, ev.SPEND, ev.CHARGE),
    *(ev.DRAW, ev.DRAW_NEBULA, ev.RESHUFFLE, ev.RECOLOUR),
)
"""What a reward or a power can set off."""

LOG: Narrator[Labels] = Narrator()
T = Telling[Labels]


def _amounts(t: T, things: Mapping[str, int]) -> list[str]:
    return [t.pictured(amount(what, n), "icon", what) for what, n in things.items() if n]


def _goods(t: T, things: Mapping[str, int]) -> str:
    return listed(_amounts(t, things))


def _points(t: T, n: int) -> str:
    return t.pictured(amount("point", n), "icon", "point")


def _pieces(t: T, kinds: Iterable[str]) -> list[str]:
    return [t.pictured(piece(kind, n), "icon", kind) for kind, n in Counter(kinds).items()]


def _cards(spent: Iterable[ev.Spend]) -> Counter[str]:
    return Counter(f"{each['energy']}-card" for each in spent for _card in range(each["amount"]))


def _card(drawn: ev.Draw) -> str:
    return f"{drawn['energy']}-card" if "energy" in drawn else "card"


def _gains(t: T, *first: ev.Gain) -> tuple[Counter[str], str]:
    """Take in what a reward gives. With it comes a sentence on what found no room."""
    gained, lost = Counter[str](), Counter[str]()
    for gain in (*first, *t.take_all(ev.GAIN, past=FRUITS)):
        gained[gain["what"]] += gain["amount"]
        lost[gain["what"]] += gain["lost"]
    for score in t.take_all(ev.SCORE, lambda each: each["for"] == "power", past=FRUITS):
        gained["point"] += score["points"]
    return +gained, _("There is no room for {things}.", things=_goods(t, lost)) if +lost else ""


@LOG.on(ev.TURN)
def _turn(t: T, facts: ev.Turn) -> str:
    return t.says(HEADINGS[facts["phase"]], n=facts["round"])


@LOG.on(ev.FIRST)
def _first(t: T, facts: ev.Nothing) -> str:
    return t.says("[You go|{name} goes] first.")


@LOG.on(ev.HEAD_START)
def _head_start(t: T, facts: ev.HeadStart) -> str:
    points = _points(t, facts["points"])
    return t.says("[You start|{name} starts] with {points}, by our house rule.", points=points)


@LOG.on(ev.GOAL)
def _goal(t: T, facts: ev.Goal) -> str:
    name, what = t.labels.goal_name(facts["goal"]), t.labels.goal(facts["goal"])
    return _("The goal is {goal}: most {what}.", goal=name, what=what)


@LOG.on(ev.SHIFT)
def _shift(t: T, facts: ev.Shift) -> str:
    home, ways = "", list[tuple[str, str]]()
    for shift in (facts, *t.take_all(ev.SHIFT)):
        if shift["own"]:
            home = title(shift["to"])
        elif ways and ways[-1][1] == shift["from"]:
            ways[-1] = (ways[-1][0], shift["to"])
        else:
            ways.append((shift["from"], shift["to"]))
    black = listed(
        _("{n:a black marble|# black marbles} from {a} to {b}", n=n, a=title(a), b=title(b))
        for (a, b), n in Counter(ways).items()
    )
    if not home:
        return t.says("[You shift|{name} shifts] {black}.", black=black)
    if not black:
        return t.says("[You move|{name} moves] to {control}.", control=home)
    return t.says(
        "[You move|{name} moves] to {control} and [shift|shifts] {black}.",
        control=home,
        black=black,
    )


@LOG.on(ev.COLLECT)
def _collect(t: T, facts: ev.Collect) -> str:
    gained, lost = _gains(t)
    if not gained:
        control = title(facts["control"])
        return sentences(t.says("[You collect|{name} collects] at {at}.", at=control), lost)
    things = _goods(t, gained)
    return sentences(t.says("[You collect|{name} collects] {things}.", things=things), lost)


@LOG.on(ev.GAIN)
def _gain(t: T, facts: ev.Gain) -> str:
    gained, lost = _gains(t, facts)
    things = _goods(t, gained)
    return sentences(things and t.says("[You gain|{name} gains] {things}.", things=things), lost)


@LOG.on(ev.PAY)
def _pay(t: T, facts: ev.Amount) -> str:
    things = _goods(t, {facts["what"]: facts["amount"]})
    return t.says("[You pay|{name} pays] {things}.", things=things)


@LOG.on(ev.SCORE)
def _score(t: T, facts: ev.Score) -> str:
    points = _points(t, facts["points"])
    if facts["for"] == "set":
        return t.says("[You score|{name} scores] {points} for a set of cards.", points=points)
    return t.says("[You score|{name} scores] {points} with a power.", points=points)


@LOG.on(ev.CHARGE)
def _charge(t: T, facts: ev.Charge) -> str:
    return sentences(
        t.says("[Your|{name}'s] time chamber is charged."),
        _("{n} crystal {n:token is|tokens are} left.", n=facts["supply"])
        if facts["supply"]
        else _("No crystal token is left, so this round is the last."),
    )


@LOG.on(ev.DRAW)
def _draw(t: T, facts: ev.Draw) -> str:
    recovered = facts["from"] == "discards"
    alike = t.take_all(
        ev.DRAW, lambda each: (each["from"] == "discards") == recovered, past=[ev.RESHUFFLE]
    )
    drawn = [facts, *alike]
    if recovered:
        cards = _goods(t, Counter(map(_card, drawn)))
        return t.says("[You take|{name} takes] {cards} from the discards.", cards=cards)
    shown, blind = (
        _goods(t, Counter(_card(each) for each in drawn if each["from"] == source))
        for source in ("display", "deck")
    )
    if not blind:
        return t.says("[You take|{name} takes] {cards}.", cards=shown)
    if not shown:
        return t.says("[You draw|{name} draws] {cards} from the deck.", cards=blind)
    return t.says(
        "[You take|{name} takes] {cards}, and [draw|draws] {more} from the deck.",
        cards=shown,
        more=blind,
    )


@LOG.on(ev.RESHUFFLE)
def _reshuffle(t: T, facts: ev.Reshuffle) -> str:
    return _("The discards become a new deck of {n} {n:card|cards}.", n=facts["cards"])


def _nebula(t: T, facts: ev.Nebula) -> str:
    return t.pictured(t.labels.nebula(facts["nebula"]), "icon", "nebula")


def _power_name(t: T, power: str) -> str:
    return t.pictured(t.labels.power(power), "icon", t.labels.pack.powers[power].deck)


@LOG.on(ev.DRAW_NEBULA)
def _draw_nebula(t: T, facts: ev.Nebula) -> str:
    return t.says(
        "[You draw|{name} draws] the nebula {nebula}, worth {n} {n:point|points}.",
        nebula=_nebula(t, facts),
        n=t.labels.pack.nebulae[facts["nebula"]].points,
    )


@LOG.on(ev.SPEND)
def _spend(t: T, facts: ev.Spend) -> str:
    if facts["for"] == "limit":
        cards = _goods(
            t, _cards([facts, *t.take_all(ev.SPEND, lambda each: each["for"] == "limit")])
        )
        return t.says("[You discard|{name} discards] {cards} for the hand limit.", cards=cards)
    cards = _goods(t, _cards([facts]))
    if facts["for"] == "effect":
        return t.says("[You discard|{name} discards] {cards}.", cards=cards)
    if facts["for"] == "set" and (score := t.take(ev.SCORE)):
        points = _points(t, score["points"])
        return t.says("[You trade|{name} trades] {cards} for {points}.", cards=cards, points=points)
    if facts["for"] == "slot":
        t.take(ev.DRAW_POWERS)
        kept = t.take(ev.KEEP)
        t.take_all(ev.BURY)
        power = _power_name(t, kept["power"]) if kept else _("a power")
        return t.says("[You buy|{name} buys] {power} for {cards}.", power=power, cards=cards)
    return t.says("[You pay|{name} pays] {things}.", things=cards)


@LOG.on(ev.KEEP)
def _keep(t: T, facts: ev.Keep) -> str:
    t.take_all(ev.BURY)
    return t.says("[You keep|{name} keeps] {power}.", power=_power_name(t, facts["power"]))


@LOG.on(ev.POWER)
def _power(t: T, facts: ev.Power) -> str:
    power = _power_name(t, facts["power"])
    paid = _cards(t.take_all(ev.SPEND, lambda each: each["for"] == "power", past=FRUITS))
    for each in t.take_all(ev.PAY, past=FRUITS):
        paid[each["what"]] += each["amount"]
    gained, lost = _gains(t)
    gained.update(map(_card, t.take_all(ev.DRAW, past=FRUITS)))
    tiles = [] if t.labels.browses(facts["power"]) else t.take_all(ev.DRAW_NEBULA, past=FRUITS)
    gains = [_("the nebula {nebula}", nebula=_nebula(t, each)) for each in tiles]
    for change in t.take_all(ev.RECOLOUR, past=FRUITS):
        was, now = _pieces(t, [change["was"], change["piece"]])
        gains.append(_("{now} in place of {was}", was=was, now=now))
    gains += _amounts(t, gained)
    if facts["how"] == "triggered" and not (paid or gains):
        message = N_("[Your|{name}'s] {power} takes effect.")
    elif paid and gains:
        message = N_("[You use|{name} uses] {power}, paying {cost} for {gains}.")
    elif paid:
        message = N_("[You use|{name} uses] {power} for {cost}.")
    elif gains:
        message = N_("{power} gives [you|{name}] {gains}.")
    else:
        message = N_("[You use|{name} uses] {power}.")
    return sentences(t.says(message, power=power, cost=_goods(t, paid), gains=listed(gains)), lost)


def _placing(t: T, facts: object) -> str:
    placed = [t.event, *t.gather(ev.PLACE, ev.PLACE_NEBULA)]
    things = [_nebula(t, each) for each in ev.PLACE_NEBULA.among(placed)]
    things += _pieces(t, (each["piece"] for each in ev.PLACE.among(placed)))
    t.places = [event.target for event in placed]
    return t.says("[You place|{name} places] {things}.", things=listed(things))


LOG.on(ev.PLACE)(_placing)
LOG.on(ev.PLACE_NEBULA)(_placing)


def _turning(t: T, kind: Kind[ev.Change], facts: ev.Change) -> str:
    changes = [facts, *t.take_all(kind, lambda each: each["piece"] == facts["piece"])]
    was = listed(_pieces(t, (each["was"] for each in changes)))
    now = listed(_pieces(t, (each["piece"] for each in changes)))
    return t.says("[You turn|{name} turns] {was} into {now}.", was=was, now=now)


@LOG.on(ev.SUPERNOVA)
def _supernova(t: T, facts: ev.Change) -> str:
    return _turning(t, ev.SUPERNOVA, facts)


@LOG.on(ev.RECOLOUR)
def _recolour(t: T, facts: ev.Change) -> str:
    return _turning(t, ev.RECOLOUR, facts)


@LOG.on(ev.STABILISE)
def _stabilise(t: T, facts: ev.Change) -> str:
    n = 1 + len(t.take_all(ev.STABILISE))
    life, cost = listed(_pieces(t, ["life"] * n)), _goods(t, {"dna": n})
    return t.says("[You make|{name} makes] {life} stable for {cost}.", life=life, cost=cost)


@LOG.on(ev.MOVE)
def _move(t: T, facts: ev.Move) -> str:
    moves = [facts, *t.take_all(ev.MOVE)]
    carried: dict[str, str] = {}
    for move in moves:
        carried.pop(move["from"], None)
        carried[move["to"]] = move["piece"]
    things, cost = listed(_pieces(t, carried.values())), _goods(t, {"graviton": len(moves)})
    return t.says("[You move|{name} moves] {things} for {cost}.", things=things, cost=cost)


@LOG.on(ev.COMPLETE)
def _complete(t: T, facts: ev.Complete) -> str:
    return t.says(
        "[You complete|{name} completes] {nebula} for {points} and [discard|discards] {star}.",
        nebula=_nebula(t, facts),
        points=_points(t, facts["points"]),
        star=listed(_pieces(t, [facts["star"]])),
    )


@LOG.on(ev.ADVANCE)
def _advance(t: T, facts: ev.Advance) -> str:
    nebula, life = _nebula(t, facts), _goods(t, {"life": len(facts["consumed"])})
    if not life:
        return t.says("[You create|{name} creates] advanced life on {nebula}.", nebula=nebula)
    return t.says(
        "[You create|{name} creates] advanced life on {nebula}, using up {life}.",
        nebula=nebula,
        life=life,
    )


@LOG.on(ev.DISCHARGE)
def _discharge(t: T, facts: ev.Discharge) -> str:
    star = t.take(ev.PLACE, lambda each: each["piece"] != "life")
    gains = [_goods(t, {"point": facts["points"]}), *_pieces(t, [star["piece"]] if star else [])]
    if not any(gains):
        return t.says("[You discharge|{name} discharges] the time chamber.")
    things = listed(filter(None, gains))
    return t.says("[You discharge|{name} discharges] the time chamber for {things}.", things=things)


@LOG.on(ev.END_TURN)
def _end_turn(t: T, facts: ev.EndTurn) -> str:
    lost = _goods(t, facts["lost"])
    return lost and t.says("[You leave|{name} leaves] {things} unused.", things=lost)


def _to_each(t: T, message: str, numbers: Iterable[tuple[int | None, int]]) -> str:
    return listed(t.who(seat).says(message, n=n) for seat, n in numbers)


@LOG.on(ev.GOAL_SCORED)
def _goal_scored(t: T, facts: ev.GoalScored) -> str:
    name, what = t.labels.goal_name(facts["goal"]), t.labels.goal(facts["goal"])
    t.places.append("goal")
    if t.labels.is_by_hand(f"goal {facts['goal']}"):
        return _("{goal} is scored by hand.", goal=name)
    if not any(facts["counts"]):
        return _("{goal} counts {what}. Nobody has any.", goal=name, what=what)
    ranks = sorted(enumerate(facts["counts"]), key=lambda each: -each[1])
    tally = _to_each(t, N_("{n} for [you|{name}]"), ranks)
    return _("{goal} counts {what}: {tally}.", goal=name, what=what, tally=tally)


@LOG.on(ev.GOAL_POINTS)
def _goal_points(t: T, facts: ev.GoalPoints) -> str:
    name, points = t.labels.goal_name(facts["goal"]), _points(t, facts["points"])
    return t.says("[You score|{name} scores] {points} for {goal}.", points=points, goal=name)


@LOG.on(ev.LIFE_SCORED)
def _life_scored(t: T, facts: ev.LifeScored) -> str:
    return t.says(
        "[You score|{name} scores] {points} for {n:advanced life|# advanced life, worth {values}}.",
        points=_points(t, facts["points"]),
        n=len(facts["values"]),
        values=listed(facts["values"]),
    )


def sum_up(turn: T) -> str:
    """What a player added and scored, or who scored at the end of a round."""
    if turn.event.seat is None:
        return _sum_up_round(turn)
    rest, labels = [each for each in turn.rest if each.seat == turn.event.seat], turn.labels
    placed = [each["piece"] for each in ev.PLACE.among(rest)]
    added = {
        N_("{n:a nebula|# nebulae}"): len(ev.PLACE_NEBULA.among(rest)),
        N_("{n:a star|# stars}"): len(placed) - placed.count("life"),
        N_("{n:a life|# life}"): placed.count("life"),
        N_("{n:advanced life|# advanced life}"): len(ev.ADVANCE.among(rest)),
        N_("{n:a power|# powers}"): len(ev.KEEP.among(rest)),
    }
    completed, discharges = ev.COMPLETE.among(rest), ev.DISCHARGE.among(rest)
    scores = ev.SCORE.among(rest)
    sources = {
        N_("{n:a discharge|# discharges}"): sum(each["points"] > 0 for each in discharges),
        N_("{n:a set|# sets}"): sum(each["for"] == "set" for each in scores),
        N_("{n:a power|powers}"): sum(each["for"] == "power" for each in scores),
    }
    things = listed(_(noun, n=n) for noun, n in added.items() if n)
    reasons = [labels.nebula(each["nebula"]) for each in completed]
    reasons += [_(noun, n=n) for noun, n in sources.items() if n]
    points = sum(each["points"] for each in completed) + sum(each["points"] for each in scores)
    points += sum(each["points"] for each in discharges)
    if points and things:
        message = N_("[You|{name}] added {things}, and scored {n} {n:point|points} for {reasons}.")
    elif points:
        message = N_("[You|{name}] scored {n} {n:point|points} for {reasons}.")
    elif things:
        message = N_("[You|{name}] added {things}.")
    else:
        message = N_("[You|{name}] collected, and placed nothing.")
    return turn.says(message, things=things, n=points, reasons=listed(reasons))


def _sum_up_round(turn: T) -> str:
    def paid(kind: Kind[ev.GoalPoints] | Kind[ev.LifeScored]) -> str:
        awards = [(e.seat, facts["points"]) for e in turn.rest if (facts := kind.of(e))]
        return _to_each(
            turn,
            N_("{n} {n:point|points} to [you|{name}]"),
            sorted(awards, key=lambda each: -each[1]),
        )

    goals = [turn.labels.goal_name(each["goal"]) for each in ev.GOAL_SCORED.among(turn.rest)]
    if not goals:
        return ""
    prizes, life = paid(ev.GOAL_POINTS), paid(ev.LIFE_SCORED)
    return sentences(
        _("{goal} gave {prizes}.", goal=goals[0], prizes=prizes)
        if prizes
        else _("Nobody scored {goal}.", goal=goals[0]),
        life and _("Advanced life gave {prizes}.", prizes=life),
    )


def verdict(labels: Labels, view: View, names: Names) -> str:
    """The ending, the winners, and the tie-break if it was needed."""
    winners, scores = view["winners"], view["scores"]
    best, cards = scores[winners[0]], view["players"][winners[0]]["cards"]
    tie = ""
    if len(winners) > 1:
        tie = _("Each holds {n} {n:card|cards}.", n=cards)
    elif scores.count(best) > 1:
        tie = _("The tie goes to the larger hand, of {n} {n:card|cards}.", n=cards)
    return sentences(_(ENDINGS[view["ending"]]), winning(names, winners, best), tie)

"""What a player did, worded so that the log can join it to the card or event that caused it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any, Generic, TypeVar

from starhall.draw.narration import Telling
from starhall.engine.events import Event, Kind
from starhall.games.cosmos.board.labels import Labels, amount, category, orbit_of
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.rules.vocabulary import SYMBOLS
from starhall.locale import N_, Pictured, _, listed, pgettext, sentences
from starhall.locale.markup import escaped
from starhall.locale.phrases import html_of

F = TypeVar("F", bound=Mapping[str, object])
Teller = Telling[Labels]


@dataclass(frozen=True)
class Done(Generic[F]):
    """The event that a deed begins with, its facts, and the tokens that were paid before it."""

    event: Event
    facts: F
    paid: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Deed:
    """One deed as messages: `alone`, after a `{card}` is played, or `caused` by a `{source}`."""

    values: Mapping[str, object]
    alone: str
    played: str = ""
    caused: str = ""
    sequel: str = ""
    """A sentence on what came of it."""

    def told(self, t: Teller, message: str = "", **more: object) -> str:
        """The line, in one of the deed's forms."""
        return sentences(t.says(message or self.alone, **self.values, **more), self.sequel)


Wording = Callable[[Teller, Done[F]], Deed]
DEEDS: dict[str, tuple[Kind[Any], Wording[Any]]] = {}
PAID_FOR = (events.ADVANCED.name, events.DEPOSITED.name, events.BOUGHT.name)
"""The deeds that follow their payment."""
BESIDE_ABSORBING = (events.ABSORBED, events.TEMPERED, events.TRIGGERED, events.STORED)


def deed(kind: Kind[F]) -> Callable[[Wording[F]], Wording[F]]:
    """Declare the function that words the deeds which begin with a kind of event."""

    def declare(wording: Wording[F]) -> Wording[F]:
        DEEDS[kind.name] = kind, wording
        return wording

    return declare


def upcoming(t: Teller) -> Event | None:
    """What the same player does next, payments aside."""
    own = takewhile(lambda event: event.seat == t.event.seat, t.coming())
    return next((event for event in own if not events.PAID.of(event)), None)


def buys_an_action(t: Teller, event: Event) -> bool:
    """Whether an event is a solo player's payment for an extra action."""
    paid = events.Scored(points=-t.labels.game.extra_action, wasted=0)
    return t.labels.game.is_team and events.SCORED.of(event) == paid


def take_deed(t: Teller, paid: Iterable[str] = ()) -> Deed | None:
    """The same player's next deed, with its payment."""
    event = upcoming(t)
    if not event or event.kind not in DEEDS or buys_an_action(t, event):
        return None
    if event.kind not in PAID_FOR and (paid or t.peek(events.PAID)):
        return None
    kind, wording = DEEDS[event.kind]
    price = [*paid, *spent(t.take_all(events.PAID))]
    return wording(t, Done(event, t.take(kind), price))


def spent(payments: Iterable[events.Paid]) -> list[str]:
    """The tokens of some payments."""
    return [token for paid in payments for token in [paid["token"]] * paid["count"]]


def shown(t: Teller, kinds: Iterable[str]) -> str:
    """Tokens with their pictures: `2 H and 1 Fe`."""

    def phrase(token: str, n: int) -> str:
        if token in SYMBOLS:
            return _figures(t, N_("{n} {element}"), token, n)
        return t.pictured(amount(token, n), "token", token)

    return listed(phrase(*each) for each in Counter(kinds).items())


def gains(t: Teller, kinds: Iterable[str]) -> list[str]:
    """Tokens as side gains: `+2 H`, `+1 Asteroid`."""
    counts = Counter(kinds).items()
    return [_figures(t, N_("+{n} {element}"), token, n) for token, n in counts]


def _figures(t: Teller, message: str, token: str, n: int) -> str:
    """A number and a token. On the page, the picture stands for the name."""
    name = SYMBOLS.get(token) or _("{n:Asteroid|Asteroids}", n=n)
    text = _(message, n=n, element=t.pictured(name, "token", token))
    return Pictured(text, f'<span class="cm-amount">{escaped(html_of(text))}</span>')


def point_gain(n: int) -> list[str]:
    """Points as a side gain or loss, unless there are none."""
    return [_("{n:+} {n:point|points}", n=n)] if n else []


def bracketed(thing: str, asides: list[str]) -> str:
    """`Heat (+2 points)`."""
    return _("{thing} ({asides})", thing=thing, asides=listed(asides)) if asides else thing


def filtered(wasted: int) -> str:
    """The sentence for points that were lost to a filter, if any were."""
    return _("A filter stops {n} {n:point|points}.", n=wasted) if wasted else ""


def caught(t: Teller) -> list[str]:
    """The tokens that the player absorbs next."""
    return [facts["token"] for facts in t.take_all(events.ABSORBED, past=BESIDE_ABSORBING)]


def impacts(t: Teller, absorbed: list[str]) -> str:
    """What the Asteroids among the absorbed tokens do to the temperature, as far as it is known."""
    n, taken = absorbed.count("asteroid"), count()
    shifts = t.take_all(events.TEMPERED, lambda _shift: next(taken) < n, past=BESIDE_ABSORBING)
    if not shifts:
        return ""
    change, degrees = shifts[-1]["to"] - shifts[0]["from"], t.labels.degrees(shifts[-1]["to"])
    if change > 0:
        message = N_("The {n:impact warms|impacts warm} [you|{name}] to {degrees}.")
    elif change < 0:
        message = N_("The {n:impact cools|impacts cool} [you|{name}] to {degrees}.")
    else:
        message = N_("The impacts leave [you|{name}] at {degrees}.")
    return t.says(message, n=len(shifts), degrees=degrees)


def changes_orbit(event: Event) -> bool:
    """Whether a move ends in another orbit."""
    return orbit_of(event.origin) != orbit_of(event.target)


def _again(t: Teller, done: Done[F], kind: Kind[F], alike: Callable[[F], bool]) -> list[F]:
    """A deed and its repeats. Their payments join the deed's."""
    every = [done.facts]
    while (event := upcoming(t)) and (facts := kind.of(event)) and alike(facts):
        done.paid.extend(spent(t.take_all(events.PAID)))
        t.take(kind)
        every.append(facts)
    return every


@deed(events.ABSORBED)
def absorb(t: Teller, done: Done[events.Token]) -> Deed:
    absorbed = [done.facts["token"], *caught(t)]
    return Deed(
        {"tokens": shown(t, absorbed)},
        N_("[You absorb|{name} absorbs] {tokens}."),
        N_("[You play|{name} plays] {card} and [absorb|absorbs] {tokens}."),
        N_("{source} gives [you|{name}] {tokens}."),
        impacts(t, absorbed),
    )


@deed(events.SIFTED)
def sift(t: Teller, done: Done[events.Tokens]) -> Deed:
    choice = t.take(events.ABSORBED) if len(done.facts["tokens"]) > 1 else None
    kept = [choice["token"]] if choice else []
    keeping = kept and t.says("[You keep|{name} keeps] {token}.", token=shown(t, kept))
    return Deed(
        {"tokens": shown(t, done.facts["tokens"])},
        N_("[You draw|{name} draws] {tokens}."),
        N_("[You play|{name} plays] {card} and [draw|draws] {tokens}."),
        sequel=sentences(keeping or "", impacts(t, kept)),
    )


@deed(events.MOVED)
def move(t: Teller, done: Done[events.Moved]) -> Deed:
    t.places += done.facts["path"]
    if not done.facts["path"]:
        return Deed({}, N_("[You are|{name} is] blocked, and [stay|stays] put."))
    met = caught(t)
    if changes_orbit(done.event):
        orbit = _(
            "the {orbit} orbit", orbit=t.labels.pack.orbits[orbit_of(done.event.target)].shown_name
        )
        first = t.take(events.TEMPERED)
        return Deed(
            {"orbit": bracketed(orbit, gains(t, met))},
            N_("[You move|{name} moves] to {orbit}."),
            N_("[You play|{name} plays] {card} and [move|moves] to {orbit}."),
            N_("{source} moves [you|{name}] to {orbit}."),
            temper(t, Done(done.event, first)).told(t) if first else "",
        )
    spaces = _("{n} {n:space|spaces}", n=len(done.facts["path"]))
    return Deed(
        {"spaces": bracketed(spaces, gains(t, met))},
        N_("[You move|{name} moves] {spaces}."),
        N_("[You play|{name} plays] {card} and [move|moves] {spaces}."),
        N_("{source} moves [you|{name}] {spaces}."),
        impacts(t, met),
    )


@deed(events.SATELLITE)
def place_satellite(t: Teller, done: Done[events.Nothing]) -> Deed:
    met = caught(t)
    return Deed(
        {"satellite": bracketed(pgettext("what is placed", "the Satellite"), gains(t, met))},
        N_("[You place|{name} places] {satellite}."),
        N_("[You play|{name} plays] {card} and [place|places] {satellite}."),
        sequel=impacts(t, met),
    )


@deed(events.TEMPERED)
def temper(t: Teller, done: Done[events.Tempered]) -> Deed:
    start, end = done.facts["from"], [done.facts, *t.take_all(events.TEMPERED)][-1]["to"]
    values = {"degrees": t.labels.degrees(end)}
    if end == start:
        return Deed(values, N_("[You end|{name} ends] up at {degrees} again."))
    if end > start:
        return Deed(
            values,
            N_("[You warm|{name} warms] to {degrees}."),
            N_("[You play|{name} plays] {card} and [warm|warms] to {degrees}."),
            N_("{source} warms [you|{name}] to {degrees}."),
        )
    return Deed(
        values,
        N_("[You cool|{name} cools] to {degrees}."),
        N_("[You play|{name} plays] {card} and [cool|cools] to {degrees}."),
        N_("{source} cools [you|{name}] to {degrees}."),
    )


@deed(events.ADVANCED)
def advance(t: Teller, done: Done[events.Advanced]) -> Deed:
    track = done.facts["track"]
    step = _again(t, done, events.ADVANCED, lambda other: other["track"] == track)[-1]["position"]
    t.places.append(f"{track}-of-{t.event.seat}")
    values = {"track": category(track), "step": step, "price": shown(t, done.paid)}
    if not done.paid:
        return Deed(
            values,
            N_("[You raise|{name} raises] {track} to step {step} for free."),
            N_("[You play|{name} plays] {card} and [raise|raises] {track} to step {step}."),
        )
    return Deed(
        values,
        N_("[You raise|{name} raises] {track} to step {step} for {price}."),
        N_("[You play|{name} plays] {card} and [raise|raises] {track} to step {step} for {price}."),
        N_("{source} lets [you|{name}] raise {track} to step {step} for {price}."),
    )


@deed(events.DEPOSITED)
def deposit(t: Teller, done: Done[events.Deposited]) -> Deed:
    layers, deposits = t.labels.pack.layers, _again(t, done, events.DEPOSITED, bool)
    full = [layers[each["layer"]].shown_name for each in deposits if each["complete"]]
    news = _("That completes the {layers} {n:layer|layers}.", layers=listed(full), n=len(full))
    return Deed(
        {"tokens": shown(t, done.paid or [layers[each["layer"]].element for each in deposits])},
        N_("[You add|{name} adds] {tokens} to the Atmosphere."),
        N_("[You play|{name} plays] {card} and [add|adds] {tokens} to the Atmosphere."),
        N_("{source} lets [you|{name}] add {tokens} to the Atmosphere."),
        news if full else "",
    )


@deed(events.BOUGHT)
def buy(t: Teller, done: Done[events.Bought]) -> Deed:
    card = t.labels.card(done.facts["card"])
    price = shown(t, spent(t.take_all(events.PAID)) if done.facts["searched"] else done.paid)
    if not done.facts["searched"]:
        free = N_("[You take|{name} takes] {bought} for free.")
        message = N_("[You buy|{name} buys] {bought} for {price}.") if price else free
    elif price:
        message = N_("[You search|{name} searches] a deck and [buy|buys] {bought} for {price}.")
    else:
        message = N_("[You search|{name} searches] a deck for {bought}.")
    turned = events.CARD_SHOWN.among(t.gather(events.CARD_SHOWN, anyone=True))
    tops = [each["card"] for each in turned if each["card"]]
    news = _("{cards} {n:is|are} turned up.", cards=t.labels.cards(tops), n=len(tops))
    return Deed({"bought": card, "price": price}, message, sequel=news if tops else "")


@deed(events.RECALLED)
def recall(t: Teller, done: Done[events.Cards]) -> Deed:
    cards = done.facts["cards"]
    many = _("{n} {n:card|cards}", n=len(cards))
    return Deed(
        {"cards": t.labels.cards(cards) if len(cards) == 1 else many},
        N_("[You take|{name} takes] back {cards}."),
        N_("[You play|{name} plays] {card} and [take|takes] back {cards}."),
    )


@deed(events.SCORED)
def score(t: Teller, done: Done[events.Scored]) -> Deed:
    n, wasted = done.facts["points"], done.facts["wasted"]
    values = {"n": abs(n)}
    if n < 0:
        alone = N_("[You lose|{name} loses] {n} {n:point|points}.")
        return Deed(values, alone, caused=N_("{source} costs [you|{name}] {n} {n:point|points}."))
    if not n and not wasted:
        caused = N_("[You have|{name} has] no points to lose to {source}.")
        return Deed(values, N_("[You have|{name} has] no points to lose."), caused=caused)
    return Deed(
        values,
        N_("[You score|{name} scores] {n} {n:point|points}."),
        caused=N_("[You score|{name} scores] {n} {n:point|points} from {source}."),
        sequel=_("A filter stops {n} more.", n=wasted) if n and wasted else filtered(wasted),
    )


@deed(events.DISCARDED)
def discard(t: Teller, done: Done[events.Token]) -> Deed:
    lost = [facts["token"] for facts in (done.facts, *t.take_all(events.DISCARDED))]
    return Deed(
        {"tokens": shown(t, lost)},
        N_("[You discard|{name} discards] {tokens}."),
        caused=N_("{source} makes [you|{name}] discard {tokens}."),
    )


@deed(events.STORED)
def store(t: Teller, done: Done[events.Token]) -> Deed:
    every = [done.facts, *t.take_all(events.STORED, past=[events.TRIGGERED])]
    return Deed(
        {"tokens": shown(t, [facts["token"] for facts in every])},
        N_("[You store|{name} stores] {tokens}."),
        caused=N_("[You store|{name} stores] {tokens} on {source}."),
    )


@deed(events.NUDGED)
def push(t: Teller, done: Done[events.Token]) -> Deed:
    return Deed(
        {"token": shown(t, [done.facts["token"]])},
        N_("[You push|{name} pushes] {token}."),
        N_("[You play|{name} plays] {card} and [push|pushes] {token}."),
    )


@deed(events.SCATTERED)
def scatter(t: Teller, done: Done[events.Token]) -> Deed:
    gone = [facts["token"] for facts in (done.facts, *t.take_all(events.SCATTERED))]
    return Deed(
        {"tokens": shown(t, gone)},
        N_("[You return|{name} returns] {tokens} to Space."),
        N_("[You play|{name} plays] {card} and [return|returns] {tokens} to Space."),
    )


@deed(events.RENEWED)
def renew(t: Teller, done: Done[events.Orbit]) -> Deed:
    return Deed(
        {"orbit": t.labels.pack.orbits[done.facts["orbit"]].shown_name},
        N_("[You choose|{name} chooses] the {orbit} orbit to fall."),
        N_("[You play|{name} plays] {card} on the {orbit} orbit."),
        N_("{source} lets [you|{name}] make the {orbit} orbit fall."),
    )

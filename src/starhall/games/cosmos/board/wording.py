"""Questions and answers in words, for the prompt bar and for the terminal alike."""

from starhall.draw.board import Names
from starhall.draw.words import capital, listed, plural
from starhall.engine.events import Event
from starhall.games.cosmos.board.labels import BARE, TOKENS, Labels, cost, points, tokens
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.view import Asking, Paying, View, Way

# For each step: what its seat is asked, what onlookers are told, and what `done` means.
STEPS = {
    "choose-planet": ("choose your protoplanet", "choosing a protoplanet", ""),
    "choose-level": ("choose a kind of microorganism", "choosing a microorganism", ""),
    "keep-microorganism": ("keep one microorganism", "choosing a microorganism", ""),
    "play": ("play a card", "choosing a card", ""),
    "finish": ("buy a card, or end your turn", "finishing the turn", ""),
    "pay": ("pay {needs} for {purpose}", "paying", ""),
    "improve": ("improve {feature}", "improving the planet", "Improve nothing"),
    "impact": ("the Asteroid's impact must warm or cool you", "taking an Asteroid's impact", ""),
    "adjust": ("warm or cool by up to {left}", "setting the temperature", "Leave it"),
    "take": ("take an element from Space{more}", "taking from Space", ""),
    "keep-one": ("keep one of the elements drawn", "choosing an element", ""),
    "discard": ("discard {left} from your Matter", "discarding", ""),
    "trade-for": ("choose the element to take from a rival", "trading", ""),
    "trade-away": ("choose the element to give {rival} for {token}", "trading", ""),
    "absorb": ("absorb an element within reach{more}", "absorbing", "Absorb nothing"),
    "sweep": ("absorb all of one kind within reach", "absorbing", "Absorb nothing"),
    "scatter": ("send an element within reach to Space{more}", "clearing the disk", "Done"),
    "nudge": ("choose an element within reach to push", "pushing an element", "Push nothing"),
    "nudge-to": ("choose where to push it", "pushing an element", ""),
    "hold": ("you may keep an element beside you from falling{more}", "holding elements", "Done"),
    "renew": ("choose the orbit whose elements fall", "choosing an orbit", ""),
    "move": ("choose where your planet stops", "moving", ""),
    "change-orbit": ("choose a space in another orbit", "changing orbit", ""),
    "lift": ("you may carry an element beside you along{more}", "loading the rings", "Done"),
    "drop": ("set the carried {carried} down beside you", "unloading the rings", "Let it go"),
    "place-satellite": ("place your Satellite beside you", "placing a Satellite", ""),
    "weather": ("you may turn one of the event's symbols round", "facing the event", "Leave it"),
    "recall": ("take back a card from your play area", "taking a card back", ""),
    "copy": ("choose a played card to copy", "copying a card", ""),
    "echo": ("choose a played starting card to repeat", "repeating a card", ""),
    "encore": ("choose a card to play again", "playing a card again", ""),
    "lay-down": ("lay down a card, without effect, for {rival}", "laying down a card", ""),
    "search-deck": ("choose a deck to search", "searching a deck", ""),
    "search-card": ("choose the card to buy", "searching a deck", ""),
    "swap-away": ("choose the played card to give up", "trading cards", ""),
    "swap-for": ("choose the face-up card to take for it", "trading cards", ""),
    "choose": ("choose one", "making a choice", ""),
    "offer": ("you may {text}", "making a choice", "No, thanks"),
}


def asking_of(view: View) -> Asking:
    """The open question of a view in which a seat is to act."""
    assert view["asking"] is not None
    return view["asking"]


def actor(view: View) -> int:
    """The seat that is to act, in a view that has one."""
    assert view["acting"] is not None
    return view["acting"]


def question(labels: Labels, view: View, names: Names) -> str:
    """What the acting seat is asked, with the card or event that asks."""
    asking = asking_of(view)
    step, left = asking["step"], asking["left"]
    more = f", {left} to go" if left > 1 else ""
    text = STEPS[step][0].format(left=left, more=more, **_details(labels, view, asking, names))
    if step == "discard" and not asking["source"]:
        return f"{text}, which holds {labels.pack.numbers.matter_limit}."
    if step == "pay" or not asking["source"]:
        return f"{text}."
    extended = ", extended" if asking["step"] == "offer" and asking["extended"] else ""
    return f"{text} ({labels.source(asking['source'])}{extended})."


def _details(labels: Labels, view: View, asking: Asking, names: Names) -> dict[str, str]:
    if asking["step"] == "pay":
        return {"needs": cost(asking["needs"]), "purpose": _purpose(labels, asking)}
    if asking["step"] == "improve":
        return {"feature": capital(asking["feature"] or "") or "Gravity, Rotation or Atmosphere"}
    if asking["step"] == "trade-away":
        return {"rival": names[asking["rival"]], "token": TOKENS[asking["token"]]}
    if asking["step"] == "lay-down":
        return {"rival": names[asking["rival"]]}
    if asking["step"] == "offer":
        return {"text": asking["text"]}
    return {"carried": BARE[view["carried"][0]]} if asking["step"] == "drop" else {}


def has_started(asking: Asking) -> bool:
    """Whether an improvement is under way."""
    return asking["step"] == "improve" and asking["started"]


def ways(asking: Asking | None) -> list[Way]:
    """The places where a move may stop, if one is asked for."""
    return asking["moves"] if asking and asking["step"] == "move" else []


def passing(asking: Asking) -> str:
    """The words for doing no more."""
    return "Done" if has_started(asking) else STEPS[asking["step"]][2] or "Done"


def spent(happened: list[Event]) -> list[str]:
    """The tokens that are paid in these events."""
    return [paid["token"] for paid in events.PAID.among(happened) for _ in range(paid["count"])]


def _purpose(labels: Labels, asking: Paying) -> str:
    if asking["layer"]:
        return f"the {labels.pack.layers[asking['layer']].name} layer"
    return labels.source(asking["source"]) if asking["source"] else capital(asking["purpose"])


def outcome(labels: Labels, happened: list[Event], seat: int) -> str:
    """What a seat would pay and get, up to the end of the turn or phase: `pay H and absorb O`."""
    own = _own(happened, seat)
    parts = []
    if paid := spent(own):
        parts.append(f"pay {tokens(paid)}")
    if gained := sum(facts["points"] for facts in events.SCORED.among(own)):
        parts.append(f"{'score' if gained > 0 else 'lose'} {points(abs(gained))}")
    if absorbed := events.ABSORBED.among(own):
        parts.append(f"absorb {tokens(facts['token'] for facts in absorbed)}")
    if tempered := events.TEMPERED.among(own):
        parts.append(f"end at {labels.degrees(tempered[-1]['to'])}")
    for facts in events.DEPOSITED.among(own):
        if facts["complete"]:
            parts.append(f"complete the {labels.pack.layers[facts['layer']].name} layer")
    for back in events.RECALLED.among(own):
        parts.append(f"take back {plural(len(back['cards']), 'card')}")
    return listed(parts)


def waste(happened: list[Event], seat: int) -> str:
    """A warning if a filter would stop points."""
    lost = sum(facts["wasted"] for facts in events.SCORED.among(_own(happened, seat)))
    if not lost:
        return ""
    return f"{points(lost)} would be lost to a filter, which another layer of Atmosphere opens."


def _own(happened: list[Event], seat: int) -> list[Event]:
    end = next((at for at, event in enumerate(happened) if events.TURN.of(event)), len(happened))
    return [event for event in happened[:end] if event.seat == seat]

"""Questions and answers in words, for the prompt bar and for the terminal alike."""

from starhall.draw.board import Names
from starhall.draw.words import capital, listed, plural
from starhall.engine.events import TURN, Event
from starhall.engine.views import View
from starhall.games.cosmos.board.labels import TOKENS, Facts, Labels, cost, points, tokens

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


def question(labels: Labels, view: View, names: Names) -> str:
    """What the acting seat is asked, with the card or event that asks."""
    asking = view["asking"]
    step, left = asking["step"], asking["left"]
    text = STEPS[step][0].format(
        left=left,
        more=f", {left} to go" if left > 1 else "",
        needs=cost(asking.get("needs", [])),
        purpose=_purpose(labels, asking) if step == "pay" else "",
        feature=capital(asking.get("feature") or "") or "Gravity, Rotation or Atmosphere",
        rival=names[asking.get("rival", 0)],
        token=TOKENS.get(asking.get("token")),
        carried=tokens(view["carried"][:1]).removeprefix("an "),
        text=asking.get("text"),
    )
    if step == "discard" and not asking["source"]:
        return f"{text}, which holds {labels.pack.numbers.matter_limit}."
    if step == "pay" or not asking["source"]:
        return f"{text}."
    extended = ", extended" if asking.get("extended") else ""
    return f"{text} ({labels.source(asking['source'])}{extended})."


def passing(asking: Facts) -> str:
    """The words for doing no more."""
    return "Done" if asking.get("started") else STEPS[asking["step"]][2] or "Done"


def _purpose(labels: Labels, asking: Facts) -> str:
    if asking["layer"]:
        return f"the {labels.pack.layers[asking['layer']].name} layer"
    return labels.source(asking["source"]) if asking["source"] else capital(asking["purpose"])


def outcome(labels: Labels, events: list[Event], seat: int) -> str:
    """What a seat would pay and get, up to the end of the turn or phase: `pay H and absorb O`."""
    found: dict[str, list[Facts]] = {}
    for event in _own(events, seat):
        found.setdefault(event.kind, []).append(event.facts)
    parts = []
    if paid := found.get("paid"):
        parts.append(f"pay {tokens(f['token'] for f in paid for _ in range(f['count']))}")
    if gained := sum(facts["points"] for facts in found.get("scored", ())):
        parts.append(f"{'score' if gained > 0 else 'lose'} {points(abs(gained))}")
    if absorbed := found.get("absorbed"):
        parts.append(f"absorb {tokens(facts['token'] for facts in absorbed)}")
    if tempered := found.get("tempered"):
        parts.append(f"end at {labels.degrees(tempered[-1]['to'])}")
    for facts in found.get("deposited", ()):
        if facts["complete"]:
            parts.append(f"complete the {labels.pack.layers[facts['layer']].name} layer")
    for facts in found.get("recalled", ()):
        parts.append(f"take back {plural(len(facts['cards']), 'card')}")
    return listed(parts)


def waste(events: list[Event], seat: int) -> str:
    """A warning if a filter would stop points."""
    lost = sum(each.facts["wasted"] for each in _own(events, seat) if each.kind == "scored")
    if not lost:
        return ""
    return f"{points(lost)} would be lost to a filter, which another layer of Atmosphere opens."


def _own(events: list[Event], seat: int) -> list[Event]:
    end = next((at for at, event in enumerate(events) if event.kind == TURN), len(events))
    return [event for event in events[:end] if event.seat == seat]

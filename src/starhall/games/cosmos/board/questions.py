"""Each kind of decision in words, for the prompt bar and for the terminal alike."""

from typing import NamedTuple, cast

from starhall.draw.card_play import WAITING, CardPlay
from starhall.draw.readers import Names
from starhall.effects.wording import phrase
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board.labels import Labels, amount, category, tokens
from starhall.games.cosmos.rules.names import FEATURES
from starhall.games.cosmos.rules.state import System
from starhall.games.cosmos.rules.vocabulary import WORDS
from starhall.games.cosmos.view import PlayerView, View
from starhall.games.cosmos.view.asking import Asking, Paying, Targeting, Way, effects_asked
from starhall.locale import N_, _, capital


class Step(NamedTuple):
    """The area that a decision is about, what its seat is asked, and what onlookers are told."""

    area: str
    question: str
    meanwhile: str
    stop: str = N_("Done")
    """The button for doing no more."""


CHOOSING = N_("{name} is making a choice.")
DRAFTING = N_("{name} is choosing a microorganism.")
ABSORBING = N_("{name} is absorbing elements.")
PUSHING = N_("{name} is pushing an element.")
MOVING = N_("{name} is moving.")
TEMPERING = N_("{name} is warming or cooling.")
TRADING = N_("{name} is trading.")
PICKING = N_("{name} is choosing a card.")
LEAVE = N_("Leave it")
EFFECT = N_("{effect}.")
PLAY = CardPlay(WORDS, folded=True)

STEPS = {
    "choose-planet": Step(
        "hand", N_("Choose your protoplanet."), N_("{name} is choosing a protoplanet.")
    ),
    "choose-level": Step("hand", N_("A basic microorganism, or an advanced one?"), DRAFTING),
    "keep-microorganism": Step("hand", N_("Keep one of these microorganisms."), DRAFTING),
    "play": Step("hand", N_("Play a card. This is action {action} of {actions}."), PICKING),
    "finish": Step(
        "market", N_("Buy a card, or end your turn."), N_("{name} is looking at the market.")
    ),
    "pay": Step("", N_("Pay {price} for {purpose}."), N_("{name} is paying.")),
    "improve": Step(
        "planet",
        N_("Improve Gravity, Rotation or Atmosphere."),
        N_("{name} is improving a planet."),
        N_("Improve nothing"),
    ),
    "impact": Step("planet", N_("An Asteroid hit you. Warm or cool?"), TEMPERING, LEAVE),
    "adjust": Step("planet", N_("Warm or cool by up to {n}."), TEMPERING, LEAVE),
    "take": Step("planet", N_("Take {n:an element|# elements} from Space."), ABSORBING),
    "keep-one": Step("planet", N_("Keep one of the elements that you drew."), ABSORBING),
    "discard": Step(
        "planet",
        N_("Discard {n:an element|# elements} from your Matter."),
        N_("{name} is discarding."),
    ),
    "trade-for": Step("rivals", N_("Which element will you take from a rival?"), TRADING),
    "trade-away": Step("rivals", N_("Which element will you give {rival} for {token}?"), TRADING),
    "absorb": Step("disk", N_("Absorb {n:an element|up to # elements} within reach."), ABSORBING),
    "sweep": Step(
        "disk", N_("Absorb every element of one kind, or every Asteroid, within reach."), ABSORBING
    ),
    "scatter": Step(
        "disk",
        N_("Return {n:an element|up to # elements} within reach to Space."),
        N_("{name} is clearing the disk."),
    ),
    "nudge": Step("disk", N_("Push an element within reach."), PUSHING, N_("Push nothing")),
    "nudge-to": Step("disk", N_("Where will you push it?"), PUSHING),
    "hold": Step(
        "disk",
        N_("You may keep {n:an adjacent element|up to # adjacent elements} from falling."),
        N_("{name} is holding elements back."),
    ),
    "renew": Step("disk", N_("Which orbit's elements will fall?"), CHOOSING),
    "move": Step("disk", N_("Choose where your planet stops."), MOVING),
    "change-orbit": Step("disk", N_("Step into the next orbit."), MOVING),
    "lift": Step(
        "disk",
        N_("You may carry along {n:an adjacent element|up to # adjacent elements}."),
        MOVING,
    ),
    "drop": Step("disk", N_("Set down {token} beside your planet."), MOVING, N_("Let it go")),
    "place-satellite": Step(
        "disk", N_("Place your Satellite beside your planet."), N_("{name} is placing a Satellite.")
    ),
    "weather": Step("planet", N_("{event} warms you by {n}. Reverse a flame?"), TEMPERING, LEAVE),
    "recall": Step("hand", N_("Take back a played card."), PICKING),
    "copy": Step("hand", N_("Which played card will you copy?"), PICKING),
    "echo": Step("hand", N_("Which played starting card will you repeat?"), PICKING),
    "encore": Step("hand", N_("Which card will you play again?"), PICKING),
    "lay-down": Step("hand", N_("{rival} makes you lay down a card, without its effect."), PICKING),
    "search-deck": Step("market", N_("Which deck will you search?"), PICKING),
    "search-card": Step("market", N_("Which card will you buy?"), PICKING),
    "swap-away": Step("hand", N_("Which played card will you give up?"), TRADING),
    "swap-for": Step("market", N_("Which face-up card will you take for it?"), TRADING),
    "absorb-from": Step("disk", EFFECT, ABSORBING),
    "scatter-from": Step("disk", EFFECT, N_("{name} is clearing the disk.")),
    "place": Step("disk", EFFECT, CHOOSING),
    "transpose": Step("disk", EFFECT, PUSHING),
    "transpose-with": Step("disk", N_("Which element will it swap places with?"), PUSHING),
    "deposit-from": Step("disk", EFFECT, N_("{name} is improving a planet.")),
    "eject": Step("planet", EFFECT, CHOOSING),
    "eject-to": Step("disk", N_("Where will you put it?"), CHOOSING),
    "smash": Step("disk", EFFECT, PUSHING),
    "smash-into": Step("disk", N_("Pick its neighbour, where the Asteroid will lie."), PUSHING),
    "keep-kind": Step("planet", N_("You have drawn {tokens}. Keep all of one kind."), ABSORBING),
    "take-different": Step("planet", EFFECT, ABSORBING),
    "collect": Step("planet", EFFECT, CHOOSING),
    "waive": Step(
        "planet",
        N_("Which element will you leave out of this step's price?"),
        N_("{name} is paying."),
        N_("Pay in full"),
    ),
    "press": Step(
        "planet",
        N_("You have drawn {tokens}. Draw again, and risk them?"),
        ABSORBING,
        N_("Keep them"),
    ),
    "gain-either": Step("planet", N_("Take one of the elements that collided."), ABSORBING),
    "foresee": Step("planet", N_("Which of these events will come first?"), CHOOSING),
    "fly": Step("disk", EFFECT, MOVING),
    "deposit": Step("planet", EFFECT, N_("{name} is improving a planet.")),
    "steal": Step("rivals", N_("Take {n:an element|# elements} from {rival}."), CHOOSING),
    "give": Step("planet", N_("Give {n:an element|# elements} to {rival}."), CHOOSING),
    "demand": Step(
        "planet", N_("Give {rival} an element, or lose {n} {n:point|points}."), CHOOSING
    ),
    "gain-card": Step("market", EFFECT, PICKING),
    "play-another": Step("hand", EFFECT, PICKING),
    "trash": Step("hand", EFFECT, PICKING),
    "shed": Step("hand", EFFECT, PICKING),
    "pick-rival": Step("rivals", N_("Choose a rival."), WAITING["pick-rival"]),
    "by-hand": Step("planet", N_("Do what the printed text says."), WAITING["by-hand"]),
    "by-hand-review": Step("rivals", N_("Do the changes stand?"), WAITING["by-hand-review"]),
    "choose": Step("planet", N_("Choose one."), CHOOSING),
    "offer": Step("", N_("You may {effect}."), CHOOSING, N_("No, thanks")),
}


def asking_of(view: View) -> Asking:
    """The open question of a view in which a seat is to act."""
    assert view["asking"] is not None
    return view["asking"]


def actor(view: View) -> int:
    """The seat that is to act, in a view that has one."""
    assert view["acting"] is not None
    return view["acting"]


def clauses(seen: Perspective[View]) -> list[str]:
    """The effects that the open question is about, in the reader's words."""
    return [phrase(WORDS, effect) for effect in effects_asked(cast(System, seen.sample(0)))]


def question(labels: Labels, seen: Perspective[View], names: Names) -> str:
    """What the acting seat is asked, after the card or event that asks."""
    asking = asking_of(seen.view)
    text = _question(labels, seen, asking, names)
    if asking["step"] == "pay" or not asking["source"]:
        return text
    source = labels.source(asking["source"]).shown_name
    if asking["step"] == "offer" and asking["extended"]:
        return _("{source}, extended: {question}", source=source, question=text)
    return _("{source}: {question}", source=source, question=text)


def _question(labels: Labels, seen: Perspective[View], asking: Asking, names: Names) -> str:
    view = seen.view
    message, n = STEPS[asking["step"]].question, asking["left"]
    if asking["step"] == "play":
        actions = view["players"][actor(view)]["actions"]
        if view["action"] > actions:
            return _("Play a card. This is an extra action.")
        return _(message, action=view["action"], actions=actions)
    if asking["step"] == "pay":
        return _(message, price=tokens(asking["needs"]), purpose=_purpose(labels, asking))
    if asking["step"] == "improve" and (feature := asking["feature"]):
        more = N_("Improve {feature} further, or stop here.")
        return _(more if asking["started"] else N_("Improve {feature}."), feature=category(feature))
    if asking["step"] == "improve" and (last := barred(view["players"][actor(view)])):
        return _("Improve something other than {feature}.", feature=category(last))
    if asking["step"] == "discard" and not asking["source"]:
        limit = labels.limit(view["players"][actor(view)])
        return _("Your Matter holds only {limit}. Discard {n}.", limit=limit, n=n)
    if asking["step"] == "trade-away":
        return _(message, rival=names[asking["rival"]], token=amount(asking["token"]))
    if asking["step"] == "lay-down":
        return _(message, rival=names[asking["rival"]])
    if asking["step"] == "offer":
        return _(message, effect=clauses(seen)[0])
    if message == EFFECT:
        return _(message, effect=capital(clauses(seen)[0]))
    if asking["step"] == "weather":
        event = labels.pack.events[view["event"] or ""]
        cold = N_("{event} cools you by {n}. Reverse a snowflake?")
        felt = view["players"][actor(view)].get("weather", event.temperature)
        return _(message if event.temperature > 0 else cold, event=event.shown_name, n=abs(felt))
    if asking["step"] in ("press", "keep-kind"):
        return _(message, tokens=tokens(view["drawn"]))
    if asking["step"] == "drop":
        return _(message, token=amount(view["carried"][0]))
    if targeting := targeting_of(asking):
        rival = "" if targeting["rival"] is None else names[targeting["rival"]]
        n = targeting["amount"] if targeting["step"] == "demand" else n
        return _(message, n=n, rival=rival)
    return _(message, n=n)


def barred(player: PlayerView) -> str:
    """The feature that the improvement on offer may not be for, if there is one."""
    note = player.get("notes", {}).get("barred-feature", 0)
    return FEATURES[note - 1] if note else ""


def targeting_of(asking: Asking) -> Targeting | None:
    """The question, if it asks for the target of a verb."""
    return cast(Targeting, asking) if "amount" in asking else None


def _purpose(labels: Labels, asking: Paying) -> str:
    if asking["layer"]:
        return _("the {layer} layer", layer=labels.pack.layers[asking["layer"]].shown_name)
    return (
        labels.source(asking["source"]).shown_name
        if asking["source"]
        else category(asking["purpose"])
    )


def has_started(asking: Asking) -> bool:
    """Whether an improvement is under way."""
    return asking["step"] == "improve" and asking["started"]


def ways(asking: Asking | None) -> list[Way]:
    """The places where a move may stop, if one is asked for."""
    return asking["moves"] if asking and asking["step"] == "move" else []


def stopping(asking: Asking) -> str:
    """The words for doing no more."""
    return _("Done") if has_started(asking) else _(STEPS[asking["step"]].stop)

"""Clicks on cards: the set-up's choices, the hand, the market, powers and effects' options."""

from dataclasses import replace
from typing import Literal

from starhall.draw.prompt import Button, Control
from starhall.games.cosmos.board import disk, wording
from starhall.games.cosmos.board.labels import cost, points
from starhall.games.cosmos.board.prompts.draft import Draft, step_of
from starhall.games.cosmos.rules import events, turns
from starhall.games.cosmos.rules.market import Refusal, refusal

OWN_ZONES: dict[str, Literal["hand", "played"]] = {
    "recall": "played",
    "echo": "played",
    "swap-away": "played",
    "encore": "hand",
    "lay-down": "hand",
}
IDLE = {events.PLAYED.name, events.PAID.name}
REFUSALS = {
    Refusal.EMPTY: "This deck is empty.",
    Refusal.OWNED: "You have {card} already.",
    Refusal.USED: "You have used {card} already.",
    Refusal.NO_PURCHASE: "You have made this turn's purchase.",
    Refusal.TOO_DEAR: "It costs {price}, which you cannot pay.",
}


def planets(draft: Draft) -> None:
    """The protoplanets that are left."""
    for name in draft.arguments("planet"):
        planet = draft.labels.pack.planets[name]
        home = (f"{planet.orbit}-{planet.space}",)
        draft.spots[f"planet-{name}"] = draft.play(
            f"Take {planet.name}", f"planet {name}", marks=home
        )


def levels(draft: Draft) -> None:
    """Basic or advanced, in a mixed game."""
    draft.button("Basic", draft.play(draft.describe("basic"), "basic"))
    draft.button("Advanced", draft.play(draft.describe("draft"), "draft"))


def microorganisms(draft: Draft) -> None:
    """The two that were drawn."""
    for name in draft.arguments("keep"):
        hint = f"Keep {draft.labels.pack.microorganisms[name].name}"
        draft.spots[f"offer-{name}"] = draft.play(hint, f"keep {name}")


def hand(draft: Draft) -> None:
    """Each playable card, with what it could act on."""
    for name in draft.player["hand"]:
        price = cost(list(draft.labels.pack.cards[name].cost))
        draft.why_not[f"hand-{name}"] = f"It costs {price} to play, which you cannot pay."
    for name in draft.player["played"]:
        draft.why_not[f"played-{name}"] = "It stays in your play area until you take it back."
    for stall in draft.view["market"]:
        draft.why_not[f"deck-{stall['deck']}"] = "Play a card first. Then you may buy one."
    action, most = draft.view["action"], draft.player["actions"]
    draft.text = f"play a card from your hand (action {action} of {most})."
    for name in draft.arguments("play"):
        draft.spots[f"hand-{name}"] = _play(draft, name)


def _play(draft: Draft, name: str) -> Control:
    title, action = draft.labels.card(name), f"play {name}"
    control = draft.act(f"Play {title}", action)
    preview = draft.preview(action)
    if preview.after is None or not control.actions:
        return control
    legal, asking = preview.after.legal_names(), preview.after.view["asking"]
    marks = [each.removeprefix("cell ") for each in legal if each.startswith("cell ")]
    marks += [move["cell"] for move in wording.ways(asking)]
    kinds = {event.kind for event in preview.events}
    lasts = draft.labels.pack.cards[name].kind == "enhancement"
    if step_of(preview.after) == "finish" and kinds <= IDLE and not lasts:
        hint = f"Play {title}, to no effect: it has nothing to act on now"
        return replace(control, hint=hint, warning=f"{title} would do nothing now.")
    return replace(control, marks=tuple(marks))


def market(draft: Draft) -> None:
    """The purchase, and the end of the turn."""
    numbers = draft.labels.pack.numbers
    state = draft.state
    for stall, stand in zip(draft.view["market"], state.market, strict=True):
        spot = f"deck-{stall['deck']}"
        title = draft.labels.card(stall["top"]) if stall["top"] else ""
        why = REFUSALS[refusal(state, state.players[draft.seat], stand)]
        price = cost(draft.player["prices"][stall["deck"]])
        draft.why_not[spot] = why.format(card=title, price=price)
        ways = [
            a for verb in ("bonus-buy", "buy") if (a := f"{verb} {stall['deck']}") in draft.legal
        ]
        if len(ways) > 1 and spot in draft.picked:
            draft.selected.append(spot)
            draft.text = f"choose how to buy {title}."
            for label, way in zip(("Additional purchase", "Usual purchase"), ways, strict=True):
                draft.button(label, draft.plain(way))
            draft.cancel()
            return
        if len(ways) > 1:
            draft.spots[spot] = draft.select(f"Buy {title}", [spot])
        elif ways:
            draft.spots[spot] = draft.act(draft.describe(ways[0]), ways[0])
    for name in draft.player["hand"]:
        draft.why_not[f"hand-{name}"] = "You have played this turn's card."
    if not draft.spots:
        draft.text = "end your turn."
    if excess := turns.excess(state, draft.seat):
        draft.text += f" You will have to discard {excess} from your Matter."
    if "extra-action" in draft.legal:
        label = f"Extra action for {points(numbers.extra_action)}"
        draft.button(label, draft.play(draft.describe("extra-action"), "extra-action"))
    draft.button("End turn", draft.play(_farewell(draft), "end"), primary=True)


def _farewell(draft: Draft) -> str:
    view = draft.view
    if view["action"] < draft.player["actions"]:
        return "End the turn"
    taken = disk.bodies(view)
    falling = [
        view["cells"][cell]
        for cell, fate in disk.fates(draft.labels, view).items()
        if fate == "caught" and taken[draft.labels.falls[cell]][0] == draft.seat
    ]
    catch = f" As things stand, {cost(falling)} will fall onto you." if falling else ""
    return f"End your last turn of this round.{catch}"


def power(draft: Draft) -> None:
    """A power that is used at will."""
    name = draft.labels.pack.microorganisms[draft.player["microorganism"] or ""].name
    draft.spots["power"] = draft.act(f"Use {name}", "power")
    draft.buttons.insert(0, Button(f"Use {name}", draft.plain("power")))


def titles(draft: Draft) -> None:
    """A card that an effect asks for: where it lies if it is one's own, and otherwise by name."""
    zone = OWN_ZONES.get(draft.step)
    for name in draft.arguments("card"):
        action, title = f"card {name}", draft.labels.card(name)
        if zone and name in draft.shown["players"][draft.seat][zone]:
            draft.spots[f"{zone}-{name}"] = draft.act(f"Choose {title}", action)
        else:
            draft.choice(title, draft.plain(action), "card")


def decks(draft: Draft) -> None:
    """A deck to search, or to swap with."""
    for name in draft.arguments("deck"):
        draft.spots[f"deck-{name}"] = draft.plain(f"deck {name}")


def options(draft: Draft) -> None:
    """The sides of an `or`."""
    for number in draft.arguments("option"):
        label = draft.describe(f"option {number}")
        draft.choice(label, draft.act(label, f"option {number}"))


def offer(draft: Draft) -> None:
    """An optional effect."""
    draft.button("Yes", draft.act(draft.describe("accept"), "accept"), primary=True)
    draft.button(wording.passing(draft.asking), draft.play("Do without it", "decline"))

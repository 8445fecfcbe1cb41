"""Clicks on cards: the set-up's choices, the hand, the market, powers and effects' options."""

from dataclasses import replace
from typing import Literal

from starhall.draw.prompt import Button, Control
from starhall.games.cosmos.board import descriptions, disk, questions
from starhall.games.cosmos.board.labels import tokens
from starhall.games.cosmos.board.prompts.draft import Draft, asked_of, step_of
from starhall.games.cosmos.rules import events, turns
from starhall.games.cosmos.rules.market import Refusal, refusal
from starhall.locale import N_, _, capital, pgettext, sentences

OWN_ZONES: dict[str, Literal["hand", "played"]] = {
    "recall": "played",
    "echo": "played",
    "swap-away": "played",
    "encore": "hand",
    "lay-down": "hand",
    "shed": "hand",
    "trash": "hand",
    "play-another": "hand",
}
IDLE = {events.PLAYED.name, events.PAID.name}
REFUSALS = {
    Refusal.EMPTY: N_("This deck is empty."),
    Refusal.OWNED: N_("You have {card} already."),
    Refusal.USED: N_("You have used {card} already."),
    Refusal.NO_PURCHASE: N_("You have made this turn's purchase."),
    Refusal.FORBIDDEN: N_("An effect keeps you from buying a card now."),
    Refusal.TOO_DEAR: N_("It costs {price}, and you have {held}."),
}


def planets(draft: Draft) -> None:
    """The protoplanets that are left."""
    for name, action in draft.offered("planet").items():
        planet = draft.labels.pack.planets[name]
        draft.spots[f"planet-{name}"] = draft.plain(action, [f"{planet.orbit}-{planet.space}"])


def levels(draft: Draft) -> None:
    """Basic or advanced, in a mixed game."""
    draft.button(_("Basic"), draft.plain("basic"))
    draft.button(pgettext("a microorganism", "Advanced"), draft.plain("draft"))


def microorganisms(draft: Draft) -> None:
    """The two that were drawn."""
    for name, action in draft.offered("keep").items():
        draft.spots[f"offer-{name}"] = draft.plain(action)


def hand(draft: Draft) -> None:
    """Each playable card, with what it could act on."""
    for name in draft.player["hand"]:
        price = tokens(draft.labels.pack.cards[name].cost)
        draft.why_not[f"hand-{name}"] = _("You need {price} to play it.", price=price)
    for name in draft.player["played"]:
        draft.why_not[f"played-{name}"] = _("It stays here until you take it back.")
    for stall in draft.view["market"]:
        draft.why_not[f"deck-{stall['deck']}"] = _("Play a card first. Then you may buy one.")
    for name, action in draft.offered("play").items():
        draft.spots[f"hand-{name}"] = _play(draft, name, action)


def _play(draft: Draft, name: str, action: str) -> Control:
    control, preview = draft.act(action), draft.preview(action)
    if preview.after is None or not control.actions:
        return control
    card = draft.labels.pack.cards[name]
    is_idle = {event.kind for event in preview.events} <= IDLE and card.kind != "enhancement"
    if is_idle and step_of(preview.after) == "finish":
        warning = _("{card} would do nothing now.", card=card.shown_name)
        hint = sentences(control.hint, _("It would do nothing now."))
        return replace(control, hint=hint, warning=warning)
    legal = preview.after.legal_names()
    marks = [each.removeprefix("cell ") for each in legal if each.startswith("cell ")]
    marks += [move["cell"] for move in questions.ways(asked_of(preview.after) if legal else None)]
    return replace(control, marks=tuple(marks))


def market(draft: Draft) -> None:
    """The purchase, and the end of the turn."""
    state, held = draft.state, sum(draft.player["matter"].values()) + draft.player["stored"]
    for stall, stand in zip(draft.view["market"], state.market, strict=True):
        spot = f"deck-{stall['deck']}"
        title = draft.labels.card(stall["top"]) if stall["top"] else ""
        why = REFUSALS[refusal(state, state.players[draft.seat], stand)]
        price = tokens(draft.player["prices"][stall["deck"]])
        draft.why_not[spot] = _(why, card=title, price=price, held=held)
        ways = [
            a for verb in ("bonus-buy", "buy") if (a := f"{verb} {stall['deck']}") in draft.legal
        ]
        if len(ways) > 1 and spot in draft.picked:
            draft.selected.append(spot)
            draft.text = _("Which purchase will you use for {card}?", card=title)
            for label, way in zip((_("Extra purchase"), _("Usual purchase")), ways, strict=True):
                draft.button(label, draft.plain(way))
            draft.cancel()
            return
        if len(ways) > 1:
            draft.spots[spot] = draft.select(_("Buy {card}.", card=title), [spot])
        elif ways:
            draft.spots[spot] = draft.act(ways[0])
    for name in draft.player["hand"]:
        draft.why_not[f"hand-{name}"] = _("You have played this turn's card.")
    if not draft.spots:
        draft.text, draft.area = _("End your turn."), ""
    if excess := turns.excess(state, draft.seat):
        draft.text = sentences(draft.text, _("You will have to discard {n}.", n=excess))
    if "extra-action" in draft.legal:
        price = f"-{draft.labels.pack.numbers.extra_action}"
        draft.button(_("Extra action"), draft.plain("extra-action", badge=price))
    draft.last_button(_("End turn"), draft.play(_farewell(draft), "end"), primary=True)


def _farewell(draft: Draft) -> str:
    view = draft.view
    if view["action"] < draft.player["actions"]:
        return draft.describe("end")
    cells = disk.cells(draft.labels, view, draft.names).values()
    falling = [cell["token"] for cell in cells if cell["token"] and cell["catcher"] == draft.seat]
    catch = _("As things stand, {tokens} will fall onto you.", tokens=tokens(falling))
    return sentences(_("End your last turn of this round."), catch if falling else "")


def power(draft: Draft) -> None:
    """A power that is used at will. Once the card is played, it does not draw the eye back."""
    if draft.step == "play":
        draft.spots["power"] = draft.act("power")
    label = _("Use {source}", source=descriptions.power_name(draft.labels, draft.player))
    draft.buttons.insert(0, Button(label, draft.act("power")))


def titles(draft: Draft) -> None:
    """A card that an effect asks for: where it lies if it is one's own, and otherwise by name."""
    zone = OWN_ZONES.get(draft.step)
    for name, action in draft.offered("card").items():
        if zone and name in draft.shown["players"][draft.seat][zone]:
            draft.spots[f"{zone}-{name}"] = draft.plain(action)
        else:
            hint = sentences(draft.describe(action), draft.labels.card_text(name))
            draft.add_choice(draft.labels.card(name), draft.act(action, hint=hint, foretell=False))


def decks(draft: Draft) -> None:
    """A deck to search, or to swap with."""
    for name, action in draft.offered("deck").items():
        draft.spots[f"deck-{name}"] = draft.plain(action)


def options(draft: Draft) -> None:
    """The sides of an `or`, or the events that are being put in order."""
    if draft.asking["step"] == "choose":
        sides = questions.clauses(draft.seen)
    else:
        sides = [draft.labels.pack.events[name].shown_name for name in draft.view["foreseen"]]
    for number, action in draft.offered("option").items():
        draft.add_choice(capital(sides[int(number) - 1]), draft.plain(action))


def offer(draft: Draft) -> None:
    """An optional effect."""
    draft.button(_("Yes"), draft.plain("accept"), primary=True)
    draft.button(questions.stopping(draft.asking), draft.plain("decline"))

"""Clicks on the player board: the tracks, the Atmosphere and the temperature."""

from collections.abc import Sequence
from typing import NamedTuple

from starhall.draw.prompt import Button
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import descriptions, questions
from starhall.games.cosmos.board.labels import amount, category, held, marker, tokens
from starhall.games.cosmos.board.prompts.draft import Draft, asked_of, step_of
from starhall.games.cosmos.board.prompts.matter import PRECIOUS, exact_payment
from starhall.games.cosmos.view import View
from starhall.locale import N_, _, sentences

SHIFTS = {"cool": (-1, N_("Cool"), "snowflake"), "warm": (1, N_("Warm"), "flame")}


class Run(NamedTuple):
    """The actions of one click, and the position after them."""

    actions: tuple[str, ...]
    after: Perspective[View] | None


def repeats(draft: Draft, action: str, most: int) -> list[Run]:
    """The action once, twice and so on, while it needs no decision but an exact payment."""
    found: list[Run] = []
    actions: tuple[str, ...] = ()
    seen: Perspective[View] | None = draft.seen
    while len(found) < most and seen is not None and action in seen.legal_names():
        actions, seen = (*actions, action), seen.preview([action]).after
        if draft.step == "improve" and not _picked_precious(draft):
            payment, seen = exact_payment(seen)
            actions = (*actions, *payment)
        if found and step_of(seen) == "pay":
            break
        found.append(Run(actions, seen))
        if seen is None or step_of(seen) != draft.step or _is_new(draft, seen):
            break
    return found


def _is_new(draft: Draft, seen: Perspective[View]) -> bool:
    """Whether a question of the same kind is another one, such as a second Asteroid's."""
    asking = asked_of(seen)
    if draft.step == "improve":
        return not questions.has_started(asking)
    return asking["left"] >= draft.asking["left"]


def tracks(draft: Draft) -> None:
    """A click on a step pays for all the steps up to it."""
    for name, action in draft.offered("improve").items():
        at, runs = (
            marker(draft.player, name),
            repeats(draft, action, len(draft.labels.tracks[name].costs)),
        )
        for step, run in enumerate(runs, at + 1):
            hint = descriptions.raising(draft.labels, draft.player, name, step)
            marks = [f"{name}-{each}" for each in range(at + 1, step)]
            draft.spots[f"{name}-{step}"] = draft.act(*run.actions, hint=hint, marks=marks)


def layers(draft: Draft) -> None:
    """A click on a layer adds all of its element, and a click in Matter adds one."""
    for name, action in draft.offered("deposit").items():
        layer = draft.labels.pack.layers[name]
        count = held(draft.player)[layer.element] if draft.step == "improve" else 0
        runs = repeats(draft, action, max(count, 1))
        hint = _("Add {n} to the {layer} layer.", n=len(runs), layer=layer.shown_name)
        control = draft.act(*runs[-1].actions, hint=hint, badge=f"+{len(runs)}")
        draft.spots[f"layer-{name}"] = control
        if count:
            draft.spots[f"matter-{layer.element}"] = draft.act(*runs[0].actions)


def other_payments(draft: Draft) -> None:
    """A way to be asked what pays, where a click would spare an Asteroid or a stored O."""
    precious = {f"matter-{token}": token for token in PRECIOUS if held(draft.player)[token]}
    steps = (name for name in draft.legal if name != "done")
    if not precious or not any(exact_payment(draft.preview(name).after)[0] for name in steps):
        return
    if picked := _picked_precious(draft):
        back = draft.select(_("Pay each price with its own elements."), ())
        draft.selected += picked
        draft.spots.update(dict.fromkeys(precious, back))
        draft.button(_("Pay exactly"), back)
        draft.text = sentences(draft.text, _("You will then pick what pays."))
    else:
        hint = _("Pick what pays for your next step or layer.")
        draft.spots.update({spot: draft.select(hint, [spot]) for spot in precious})
        spot, token = next(iter(precious.items()))
        draft.button(_("Use {token}", token=amount(token)), draft.spots[spot])


def _picked_precious(draft: Draft) -> list[str]:
    spots = (f"matter-{token}" for token in PRECIOUS if held(draft.player)[token])
    return [spot for spot in spots if spot in draft.picked]


def explain(draft: Draft) -> None:
    """Why the next steps and the layers cannot be had now."""
    labels, player = draft.labels, draft.player

    def reason(feature: str, needs: Sequence[str]) -> str:
        if draft.asking["step"] != "improve":
            return _("To get this, play a card that lets you improve.")
        if (only := draft.asking["feature"]) and only != feature:
            return _("This improvement is for {feature} only.", feature=category(only))
        if feature == questions.barred(player):
            return _("You have just improved this.")
        return _("You need {price} for it.", price=tokens(needs))

    for name in labels.tracks:
        for step in labels.costs(player, name)[marker(player, name) :][:1]:
            draft.why_not[f"{name}-{marker(player, name) + 1}"] = reason(name, step)
    for name, layer in labels.pack.layers.items():
        if player["layers"][name] < layer.count:
            draft.why_not[f"layer-{name}"] = reason("atmosphere", [layer.element])


def temperature(draft: Draft) -> None:
    """A click on the track goes there, and stops. A single step has a button too."""
    left = draft.asking["left"]
    for action, (change, label, icon) in SHIFTS.items():
        for count, (actions, after) in enumerate(repeats(draft, action, left), 1):
            to = draft.player["temperature"] + count * change
            stop = ["done"] * (count < left and step_of(after) == "adjust")
            hint = descriptions.tempering(draft.labels, draft.player, to)
            control = draft.act(*actions, *stop, hint=hint, foretell=False)
            draft.spots[f"temperature-{to}"] = control
            if left == 1:
                draft.buttons.append(Button(_(label), control, picture=draft.picture(name=icon)))


def invert(draft: Draft) -> None:
    """Reversing one of the event's symbols."""
    draft.button(_("Reverse it"), draft.act("invert"))

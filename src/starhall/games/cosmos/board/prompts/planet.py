"""Clicks on the player board: the tracks, the Atmosphere and the temperature."""

from typing import NamedTuple

from starhall.draw.words import capital
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import wording
from starhall.games.cosmos.board.labels import cost, held, marker, points
from starhall.games.cosmos.board.prompts.draft import Draft, step_of
from starhall.games.cosmos.board.prompts.matter import PRECIOUS, exact_payment, spots_of
from starhall.games.cosmos.view import View

ICONS = {"gravity": "gravity", "rotation": "reroll", "warm": "flame", "cool": "snowflake"}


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
    asking = wording.asking_of(seen.view)
    if draft.step == "improve":
        return not wording.has_started(asking)
    return asking["left"] >= draft.asking["left"]


def tracks(draft: Draft) -> None:
    """A click on a step pays for all the steps up to it."""
    for name in draft.arguments("improve"):
        action, at = f"improve {name}", marker(draft.player, name)
        runs = repeats(draft, action, len(draft.labels.tracks[name].costs))
        for count, run in enumerate(runs, 1):
            hint = f"Raise {capital(name)}, for {draft.labels.step(draft.player, name, at + count)}"
            marks = [f"{name}-{at + each}" for each in range(1, count)]
            draft.spots[f"{name}-{at + count}"] = draft.act(hint, *run.actions, marks=marks)
        draft.choice(capital(name), draft.spots[f"{name}-{at + 1}"], ICONS[name])


def layers(draft: Draft) -> None:
    """A click on a layer adds all of its element, and a click in Matter adds one."""
    for name in draft.arguments("deposit"):
        layer, action = draft.labels.pack.layers[name], f"deposit {name}"
        runs = repeats(draft, action, max(held(draft.player)[layer.element], 1))
        hint = f"Add {len(runs)} to the {layer.name} layer"
        control = draft.act(hint, *runs[-1].actions, badge=f"+{len(runs)}")
        draft.spots[f"layer-{name}"] = control
        draft.choice(layer.name, control, layer.element)
        one = draft.act(f"Add just this one to the {layer.name} layer", *runs[0].actions)
        draft.spots.update(dict.fromkeys(spots_of(draft, layer.element), one))


def other_payments(draft: Draft) -> None:
    """A way to be asked what pays, where a click would spare an Asteroid or a stored O."""
    spots = _precious_spots(draft)
    steps = (name for name in draft.legal if name != "done")
    if not spots or not any(exact_payment(draft.preview(name).after)[0] for name in steps):
        return
    if picked := _picked_precious(draft):
        back = draft.select("Pay each price with its own elements", ())
        draft.selected += picked
        draft.spots.update(dict.fromkeys(spots, back))
        draft.button("Pay exactly", back)
        draft.text += " You will then pick what pays."
    else:
        hint = "Pick what pays for the next step or deposit"
        draft.spots.update({spot: draft.select(hint, [spot]) for spot in spots})
        what = "an Asteroid" if held(draft.player)["asteroid"] else "a stored O"
        draft.button(f"Use {what}", draft.spots[spots[0]])


def _precious_spots(draft: Draft) -> list[str]:
    return [spot for token in PRECIOUS for spot in spots_of(draft, token)]


def _picked_precious(draft: Draft) -> list[str]:
    return [spot for spot in _precious_spots(draft) if spot in draft.picked]


def explain(draft: Draft) -> None:
    """Why the next steps and the layers cannot be had now."""
    labels, player = draft.labels, draft.player

    def reason(feature: str, needs: list[str]) -> str:
        if draft.asking["step"] != "improve":
            return "You improve your planet by playing a card that says so."
        if (only := draft.asking["feature"]) and only != feature:
            return f"This improvement is for {capital(only)} only."
        return f"It takes {cost(needs)}, which you cannot pay."

    for name, track in labels.tracks.items():
        for step in track.costs[marker(player, name) :][:1]:
            draft.why_not[f"{name}-{marker(player, name) + 1}"] = reason(name, list(step))
    for name, layer in labels.pack.layers.items():
        if player["layers"][name] < layer.count:
            draft.why_not[f"layer-{name}"] = reason("atmosphere", [layer.element])


def temperature(draft: Draft) -> None:
    """A click on the track goes there, and stops."""
    worth = draft.labels.temperature_points(draft.player)
    for action, change in (("cool", -1), ("warm", 1)):
        for count, (actions, after) in enumerate(repeats(draft, action, draft.asking["left"]), 1):
            to = draft.player["temperature"] + count * change
            stop = ["done"] * (count < draft.asking["left"] and step_of(after) == "adjust")
            degrees = draft.labels.degrees(to)
            hint = f"{capital(action)} to {degrees}, worth {points(worth[to])} at the end"
            control = draft.act(hint, *actions, *stop, foretell=False)
            draft.spots[f"temperature-{to}"] = control
            draft.choice(f"{draft.labels.pack.temperature.degrees[to]} °C", control, ICONS[action])


def invert(draft: Draft) -> None:
    """Turning one of the event's symbols round."""
    draft.button("Turn it round", draft.act(draft.describe("invert"), "invert"))

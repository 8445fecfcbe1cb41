"""Clicks on the player board: the tracks, the Atmosphere and the temperature."""

from starhall.draw.words import capital
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board.labels import cost, points
from starhall.games.cosmos.board.prompts.draft import Draft, step_of
from starhall.games.cosmos.board.prompts.matter import held, spots_of

ICONS = {"gravity": "gravity", "rotation": "reroll", "warm": "flame", "cool": "snowflake"}


def repeats(draft: Draft, action: str, most: int) -> list[Perspective | None]:
    """The positions after each of the times in a row that an action needs no other decision."""
    found: list[Perspective | None] = []
    seen: Perspective | None = draft.seen
    while len(found) < most and seen is not None and action in seen.legal_names():
        seen = seen.preview([action]).after
        if found and step_of(seen) == "pay":
            break
        found.append(seen)
        if seen is None or step_of(seen) != draft.step or _is_new(draft, seen):
            break
    return found


def _is_new(draft: Draft, seen: Perspective) -> bool:
    """Whether a question of the same kind is another one, such as a second Asteroid's."""
    asking = seen.view["asking"]
    if draft.step == "improve":
        return not asking["started"]
    return bool(asking["left"] >= draft.asking["left"])


def tracks(draft: Draft) -> None:
    """A click on a step pays for all the steps up to it."""
    for name in draft.arguments("improve"):
        action, at = f"improve {name}", draft.player[name]
        for count in range(
            1, len(repeats(draft, action, len(draft.labels.tracks[name].costs))) + 1
        ):
            hint = f"Raise {capital(name)}, for {draft.labels.step(draft.player, name, at + count)}"
            marks = [f"{name}-{at + each}" for each in range(1, count)]
            draft.spots[f"{name}-{at + count}"] = draft.act(hint, *[action] * count, marks=marks)
        draft.choice(capital(name), draft.spots[f"{name}-{at + 1}"], ICONS[name])


def layers(draft: Draft) -> None:
    """A click on a layer adds all of its element, and a click in Matter adds one."""
    for name in draft.arguments("deposit"):
        layer, action = draft.labels.pack.layers[name], f"deposit {name}"
        count = len(repeats(draft, action, max(held(draft.player)[layer.element], 1)))
        hint = f"Add {count} to the {layer.name} layer"
        control = draft.act(hint, *[action] * count, badge=f"+{count}")
        draft.spots[f"layer-{name}"] = control
        draft.choice(layer.name, control, layer.element)
        one = draft.act(f"Add just this one to the {layer.name} layer", action)
        draft.spots.update(dict.fromkeys(spots_of(draft, layer.element), one))


def explain(draft: Draft) -> None:
    """Why the next steps and the layers cannot be had now."""
    labels, player = draft.labels, draft.player

    def reason(feature: str, needs: list[str]) -> str:
        if draft.step != "improve":
            return "You improve your planet by playing a card that says so."
        if draft.asking["feature"] not in (None, feature):
            return f"This improvement is for {capital(draft.asking['feature'])} only."
        return f"It takes {cost(needs)}, which you cannot pay."

    for name, track in labels.tracks.items():
        for step in track.costs[player[name] :][:1]:
            draft.why_not[f"{name}-{player[name] + 1}"] = reason(name, list(step))
    for name, layer in labels.pack.layers.items():
        if player["layers"][name] < layer.count:
            draft.why_not[f"layer-{name}"] = reason("atmosphere", [layer.element])


def temperature(draft: Draft) -> None:
    """A click on the track goes there, and stops."""
    worth = draft.labels.temperature_points(draft.player)
    for action, change in (("cool", -1), ("warm", 1)):
        for count, after in enumerate(repeats(draft, action, draft.asking["left"]), 1):
            to = draft.player["temperature"] + count * change
            stop = ["done"] * (count < draft.asking["left"] and step_of(after) == "adjust")
            degrees = draft.labels.degrees(to)
            hint = f"{capital(action)} to {degrees}, worth {points(worth[to])} at the end"
            control = draft.act(hint, *[action] * count, *stop, foretell=False)
            draft.spots[f"temperature-{to}"] = control
            draft.choice(f"{draft.labels.pack.temperature.degrees[to]} °C", control, ICONS[action])


def invert(draft: Draft) -> None:
    """Turning one of the event's symbols round."""
    draft.button("Turn it round", draft.act(draft.describe("invert"), "invert"))

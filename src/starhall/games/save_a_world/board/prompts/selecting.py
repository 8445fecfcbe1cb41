"""The choice of a thing for an effect: what to lose, take, hand over or use."""

from starhall.draw.readers import Names, who
from starhall.games.save_a_world.board.labels import Face, Labels, title
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.view.asking import Select
from starhall.locale import N_, _, sentences

QUESTIONS = {
    "resource": ("resource", N_("Choose {n:a resource|# resources} to lose.")),
    "baseline": ("resource", N_("Lower {n:a baseline by 1|baselines by a total of #}.")),
    "token": ("token", N_("Choose {n:a token|# tokens} to lose.")),
    "active-token": ("token", N_("Exhaust {n:a token|# tokens}.")),
    "step": ("step", N_("Move back {n} {n:step|steps}.")),
    "bag": ("cube", N_("Remove {n:a cube|# cubes} from the bag.")),
    "meter": ("meter", N_("Remove {n:a cube|# cubes} from a meter.")),
    "trash": ("card", N_("Trash {n:a card|# cards}.")),
    "discard": ("card", N_("Discard {n:a card|# cards}.")),
    "card": ("card", N_("Give away {n:a card|# cards}.")),
    "use": ("location", N_("Choose a location, and use its effect.")),
    "place": ("location", N_("Place a lander.")),
    "replay": ("card", N_("Choose a discarded Action card, and use its effect.")),
    "play": ("card", N_("Play an Action card for free.")),
    "retrieve": ("card", N_("Return {n:a card|# cards} from your discards to your hand.")),
    "draw": ("deck", N_("Draw {n:a card|# cards}.")),
    "advance": ("step", N_("Advance {n} free {n:step|steps}.")),
    "toil": ("work", N_("Choose a project to work on once, without its Reward.")),
    "reward": ("work", N_("Choose a project, and gain its Reward.")),
    "fill": ("meter", N_("Add {n:a cube|# cubes} to a meter.")),
    "restock": ("resource", N_("Choose a marker to move up to its baseline.")),
    "swap": ("resource", N_("Choose two markers to swap, the higher one first.")),
    "name": ("work", N_("Name a project.")),
    "reserve": ("location", N_("Choose an empty location to reserve.")),
    "invest": ("resource", N_("Choose a resource to set aside.")),
    "buy": ("card", N_("Choose the card to buy.")),
    "take": ("card", N_("Choose the card to take for free.")),
    "scout": ("location", N_("Choose one of the Facility's locations, and use its effect.")),
    "name-resource": ("resource", N_("Name a resource.")),
    "raise": ("resource", N_("Choose a baseline to raise by 1.")),
    "sell": ("resource", N_("Choose the resource to pay.")),
    "gain": ("resource", N_("Choose the resource to gain.")),
    "new-token": ("token", N_("Choose a token to gain.")),
    "refresh": ("token", N_("Choose a spent token to reactivate.")),
    "ignore": ("cube", N_("Choose a drawn cube to return to the bag.")),
    "watch": ("location", N_("Choose a location, whose site you will watch.")),
    "preview": ("card", N_("Choose an Action card on display, and use its effect.")),
    "show": ("card", N_("Choose a card to show.")),
    "recall": ("location", N_("Take back one of your landers.")),
    "regroup": ("lander", N_("Choose the world on which your next lander starts the round.")),
    "redraw": ("cube", N_("Return {n:a drawn cube|# drawn cubes} to the bag, and draw again.")),
}
"""For each target: what kind of thing is chosen, and the question."""
AREAS = {"card": "hand", "location": "worlds", "step": "projects", "meter": "projects"}
ICONS = {"resource": "", "deck": "card-"}
"""How a thing's icon starts, where that is not its kind."""


def select(draft: Draft, asking: Select) -> str:
    """Each thing on the board where it lies there, and in the tray too unless it is a location."""
    family, labels = QUESTIONS[asking["target"]][0], draft.labels
    draft.area = AREAS.get(family, "")
    for key, action in draft.offered("choose").items():
        spot, face = _spot(draft, asking, family, key), _face(labels, family, key)
        about = face.full_text if face and not spot else ""
        control = draft.control(draft.start.then(action), about=about)
        if spot:
            draft.spots[spot] = control
        if family == "card":
            draft.add_choice(labels.cards[key].name, control, name=f"card-{labels.cards[key].kind}")
        elif family != "location":
            draft.add_choice(title(key), control, name=ICONS.get(family, f"{family}-") + key)
        elif not spot:
            draft.add_choice(labels.locations[key].name, control, name="lander-moon")
    return _question(asking, draft.names)


def _face(labels: Labels, family: str, key: str) -> Face | None:
    return {"card": labels.cards, "location": labels.locations}.get(family, {}).get(key)


def describe(labels: Labels, asking: Select, key: str, names: Names) -> str:
    """One answer, for the terminal."""
    face = _face(labels, QUESTIONS[asking["target"]][0], key)
    answer = _("{name}: {effect}", name=face.name, effect=face.clause) if face else ""
    return sentences(_question(asking, names), answer or title(key))


def _question(asking: Select, names: Names) -> str:
    receiver, n = asking["receiver"], asking["amount"]
    if receiver is None:
        return _(QUESTIONS[asking["target"]][1], n=n)
    message = N_("Choose what passes from {owner} to {receiver}{n:|, # times}.")
    return _(message, owner=who(names, asking["owner"]), receiver=who(names, receiver), n=n)


def _spot(draft: Draft, asking: Select, family: str, key: str) -> str:
    player = draft.player
    if family == "step":
        return f"step-{key}-{player['steps'][key] + (1 if asking['target'] == 'advance' else -1)}"
    if family == "card":
        return f"card-{key}" if key in [*(player["hand"] or ()), *player["discards"]] else ""
    if family == "location" and key not in draft.view["locations"]:
        return ""
    is_drawn = family in ("resource", "token", "location") and asking["owner"] == draft.seat
    return f"{family}-{key}" if is_drawn else ""

"""The choice of a thing for an effect: what to lose, take, hand over or use."""

from starhall.draw.readers import Names, who
from starhall.games.save_a_world.board.labels import Labels, title
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.view import Select
from starhall.locale import N_, _, sentences

QUESTIONS = {
    "resource": ("resource", N_("Choose {n:a resource|# resources} to lose.")),
    "baseline": ("resource", N_("Lower {n:a baseline by 1|baselines by # in all}.")),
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
}
"""For each target: what kind of thing is chosen, and the question."""
AREAS = {"card": "hand", "location": "worlds", "step": "projects", "meter": "projects"}
ICONS = {"resource": "", "deck": "card-"}
"""How a thing's icon starts, where that is not its kind."""


def select(draft: Draft, asking: Select) -> str:
    """Each thing on the board where it lies there, and all but locations in the tray too."""
    family, labels = QUESTIONS[asking["target"]][0], draft.labels
    draft.area = AREAS.get(family, "")
    for key, action in draft.offered("choose").items():
        control = draft.begin(action)
        if spot := _spot(draft, asking, family, key):
            draft.spots[spot] = control
        if family == "card":
            draft.add_choice(labels.cards[key].name, control, name=f"card-{labels.cards[key].kind}")
        elif family != "location":
            draft.add_choice(title(key), control, name=ICONS.get(family, f"{family}-") + key)
    return _question(asking, draft.names)


def describe(labels: Labels, asking: Select, key: str, names: Names) -> str:
    """One answer, for the terminal."""
    faces = {"card": labels.cards, "location": labels.locations}.get(QUESTIONS[asking["target"]][0])
    answer = _("{name}: {effect}", name=faces[key].name, effect=faces[key].clause) if faces else ""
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
    is_drawn = family in ("resource", "token", "location") and asking["owner"] == draft.seat
    return f"{family}-{key}" if is_drawn else ""

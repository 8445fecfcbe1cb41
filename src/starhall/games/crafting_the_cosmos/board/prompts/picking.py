"""The space or the colour that completes a craft action."""

from starhall.draw.draft import picture
from starhall.draw.prompt import Button, Control
from starhall.draw.words import capital, plural
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import PIECES, Labels
from starhall.games.crafting_the_cosmos.board.prompts.draft import TEMPLATES, Draft
from starhall.games.crafting_the_cosmos.view import Asking, Crafting, Galaxy

QUESTIONS = {
    "place-star": "place the star on an empty corner.",
    "place-life": "place the proto life on a side next to other life.",
    "place-nebula": "place the nebula in an empty hexagon.",
    "supernova": "pick the star that becomes a supernova.",
    "stabilise": "pick the proto life that becomes stable.",
    "move": "pick the star or life that the graviton carries.",
    "move-to": "pick where the graviton carries it.",
    "recolour": "pick the star that changes colour.",
    "complete": "pick one of its stars to discard.",
}
ORIGINS = {"supernova": "supernova", "stabilise": "dna", "move": "graviton", "move-to": "graviton"}


def piece_at(galaxy: Galaxy, space: str) -> str:
    """The star or life on a space, or nothing."""
    return galaxy["stars"].get(space) or galaxy["life"].get(space, "")


def hint(labels: Labels, galaxy: Galaxy, asking: Asking, space: str) -> str:
    """What picking a space would do, in answer to a question."""

    def stars(changes: dict[str, str], but: str = "") -> str:
        return needs.star_news(labels, galaxy, changes, but)

    match asking["kind"]:
        case "place-star":
            return f"Place {PIECES[asking['colour']]}{stars({space: asking['colour']})}"
        case "place-life":
            return f"Place a proto life{needs.life_news(labels, galaxy, space)}"
        case "place-nebula":
            missing, which = needs.lacking(labels, galaxy["stars"], space, asking["nebula"])
            need = f"It then needs {which}" if missing else "It is then ready"
            return f"Place {labels.nebula(asking['nebula'])}. {need}"
        case "supernova":
            return f"Turn it into a supernova{stars({space: 'supernova'})}"
        case "stabilise":
            return "Make it stable, so that advanced life does not consume it"
        case "move-to" if space in labels.layout.sides:
            return f"Move it here{needs.life_news(labels, galaxy, space, asking['from'])}"
        case "move-to":
            origin = asking["from"]
            return f"Move it here{stars({origin: '', space: galaxy['stars'][origin]})}"
        case "complete":
            news = stars({space: ""}, asking["space"]) or ". No open nebula misses it"
            return f"Discard {PIECES[galaxy['stars'][space]]}{news}"
        case "move":
            return f"Move {PIECES[piece_at(galaxy, space)]}"
    return f"Change the colour of {PIECES[piece_at(galaxy, space)]}"


def _is_missed(draft: Draft, corner: str) -> bool:
    """Whether another nebula needs the star that a completion would discard."""
    asking = draft.asking
    return asking["kind"] == "complete" and bool(
        needs.star_changes(draft.labels, draft.galaxy, {corner: ""}, asking["space"])[1]
    )


def space(draft: Draft) -> None:
    """Every space that answers the open question."""
    asking, kind = draft.asking, draft.asking["kind"]
    draft.text = QUESTIONS[kind]
    if asking["kind"] == "complete":
        tile = draft.labels.pack.nebulae[draft.galaxy["nebulae"][asking["space"]]["id"]]
        draft.text = f"complete {tile.name} for {plural(tile.points, 'point')}, and {draft.text}"
    for name in draft.arguments("pick"):
        says, action = hint(draft.labels, draft.galaxy, asking, name), f"pick {name}"
        draft.spots[draft.own(name)] = (
            draft.stage(says, action)
            if kind == "recolour"
            else draft.play(says, action, badge="!" * _is_missed(draft, name))
        )
    show_subject(draft)


def mover(draft: Draft, asking: Crafting) -> None:
    """Every piece that a graviton can carry. Pointing at one shows where to."""
    draft.text = QUESTIONS["move"]
    for name, reach in asking["reach"].items():
        says = hint(draft.labels, draft.galaxy, asking, name)
        action, marks = f"pick {name}", tuple(draft.own(each) for each in reach)
        control = draft.stage(says, action) if len(reach) > 1 else draft.play(says, action)
        draft.spots[draft.own(name)] = Control(says, control.actions, control.select, marks=marks)
    for name, star in draft.galaxy["stars"].items():
        if star == "supernova":
            draft.why_not[draft.own(name)] = "A supernova cannot move."
    show_subject(draft)


def colour(draft: Draft) -> None:
    """The colour of a new star, or the new colour of a placed one."""
    asking = draft.asking
    left = asking["left"] if asking["kind"] == "colour" else 1
    draft.text = {
        "colour": f"choose the colour of {plural(left, 'new star')}.",
        "discharge": "the discharge gives a star, placed at once. Choose its colour.",
        "recolour-to": "choose the star's new colour.",
    }[asking["kind"]]
    for name in draft.arguments("pick"):
        says = f"Take {PIECES[name]}"
        if asking["kind"] == "recolour-to":
            news = needs.star_news(draft.labels, draft.galaxy, {asking["space"]: name})
            says = f"Make it {PIECES[name]}{news}"
        control = draft.begin(says, f"pick {name}")
        draft.choices.append(Button(capital(name), control, picture=picture(TEMPLATES, name=name)))
    show_subject(draft)


def show_subject(draft: Draft) -> None:
    """Mark what the open question is about. A click on it calls a staged action off."""
    asking = draft.asking
    names = [ORIGINS.get(asking["kind"])]
    if asking["kind"] == "move-to":
        names.insert(0, asking["from"])
    elif asking["kind"] == "complete" or asking["kind"] == "recolour-to":
        names.append(asking["space"])
    verb, _, power = draft.staged[0].partition(" ") if draft.staged else ("", "", "")
    if verb == "use":
        names.append(f"slot-{draft.player['powers'].index(power)}")
    elif verb == "discharge":
        names.append("chamber")
    for name in filter(None, names):
        draft.selected.append(draft.own(name))
        if draft.staged:
            draft.spots.setdefault(draft.own(name), Control("Go back without doing anything"))

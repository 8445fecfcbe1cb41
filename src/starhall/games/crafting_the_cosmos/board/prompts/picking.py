"""The space or the colour that completes a craft action."""

from collections.abc import Mapping

from starhall.draw.prompt import Control, Selection
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import LETTERS, Labels, piece, title
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft, pick
from starhall.games.crafting_the_cosmos.view.asking import Asking, Crafting
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy
from starhall.locale import N_, _, capital, sentences

QUESTIONS = {
    "place-star": N_("Place the star on an empty corner."),
    "place-life": N_("Place the proto life on a side next to other life."),
    "place-nebula": N_("Place the nebula in an empty hexagon."),
    "supernova": N_("Which star becomes a supernova?"),
    "stabilise": N_("Which proto life becomes stable?"),
    "move": N_("Which star or life does the graviton move?"),
    "move-to": N_("Where does it go?"),
    "recolour": N_("Which star changes colour?"),
    "complete": N_("Completing the nebula costs one of its stars. Which one?"),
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
            deed = _("Place {piece}.", piece=piece(asking["colour"]))
            return sentences(deed, stars({space: asking["colour"]}))
        case "place-life":
            deed = _("Place {piece}.", piece=piece("life"))
            return sentences(deed, needs.life_news(labels, galaxy, space))
        case "place-nebula":
            deed = _("Place {piece}.", piece=labels.nebula(asking["nebula"]))
            placed = needs.among(labels, galaxy, {}, space, asking["nebula"])
            return sentences(deed, needs.prospect(labels, placed))
        case "supernova":
            return sentences(_("Turn it into a supernova."), stars({space: "supernova"}))
        case "stabilise":
            return _("Make it stable, so that advanced life does not use it up.")
        case "move-to" if space in labels.geometry.sides:
            news = needs.life_news(labels, galaxy, space, asking["from"])
            return sentences(_("Move it here."), news)
        case "move-to":
            origin = asking["from"]
            return sentences(
                _("Move it here."), stars({origin: "", space: galaxy["stars"][origin]})
            )
        case "complete":
            tile = labels.pack.nebulae[galaxy["nebulae"][asking["space"]]["id"]]
            deed = _(
                "Complete {nebula} for {n} {n:point|points}, and discard {star}.",
                nebula=tile.shown_name,
                n=galaxy["nebulae"][asking["space"]].get("points", tile.points),
                star=piece(galaxy["stars"][space]),
            )
            return sentences(deed, stars({space: ""}, asking["space"]))
        case "move":
            return _("Move {piece}.", piece=piece(piece_at(galaxy, space)))
    return _("Recolour {piece}.", piece=piece(piece_at(galaxy, space)))


def _is_missed(draft: Draft, hexagon: str, corner: str) -> bool:
    """Whether another nebula needs the star that a completion would discard."""
    return bool(needs.changed(draft.labels, draft.galaxy, {corner: ""}, hexagon)[1])


def space(draft: Draft) -> None:
    """Every space that answers the open question."""
    asking = draft.asking
    draft.text = _(QUESTIONS[asking["kind"]])
    for name, action in draft.offered("pick").items():
        says = hint(draft.labels, draft.galaxy, asking, name)
        missed = asking["kind"] == "complete" and _is_missed(draft, asking["space"], name)
        draft.spots[draft.own(name)] = (
            draft.begin(says, action)
            if asking["kind"] == "recolour"
            else draft.play(says, action, badge="!" * missed)
        )
    show_subject(draft)


def mover(draft: Draft, asking: Crafting) -> None:
    """Every piece that a graviton can carry. Pointing at one shows where to."""
    draft.text = _(QUESTIONS["move"])
    for name, reach in asking["reach"].items():
        says = hint(draft.labels, draft.galaxy, asking, name)
        action, marks = f"pick {name}", tuple(draft.own(each) for each in reach)
        control = draft.stage(says, action) if len(reach) > 1 else draft.play(says, action)
        draft.spots[draft.own(name)] = Control(says, control.actions, control.select, marks=marks)
    for name, star in draft.galaxy["stars"].items():
        if star == "supernova" and name not in asking["reach"]:
            draft.why_not[draft.own(name)] = _("A supernova cannot move.")
    show_subject(draft)


def offer_corners(draft: Draft, ways: Mapping[str, Selection], spare: str, deed: str = "") -> None:
    """Each empty corner takes the colour that helps most there, or else the `spare` one, if any.

    `ways` has the actions that come before the corner for each colour, and `deed` tells them.
    """
    labels, galaxy = draft.labels, draft.galaxy
    corners = [each for each in labels.geometry.corners if each not in galaxy["stars"]]
    for corner in corners:
        best = needs.best_star(labels, galaxy, corner, ways)
        if star := best or spare:
            says = hint(labels, galaxy, {"kind": "place-star", "colour": star}, corner)
            draft.spots[draft.own(corner)] = draft.play(
                sentences(deed, says),
                *ways[star],
                *pick(corner, corners),
                badge="" if draft.asking["kind"] == "craft" else LETTERS[star],
            )


def offer_colours(draft: Draft, use: Control, corner: str) -> None:
    """The colours that the `use` of a power can give to the star on a corner."""
    for name in draft.labels.colours:
        if name != draft.galaxy["stars"][corner]:
            says = sentences(use.hint, _recoloured(draft, corner, name))
            control = draft.play(says, *use.actions, f"pick {corner}", f"pick {name}")
            draft.add_choice(capital(title(name)), control, names=(name,))


def _recoloured(draft: Draft, corner: str, colour: str) -> str:
    news = needs.star_news(draft.labels, draft.galaxy, {corner: colour})
    return sentences(_("Make it {piece}.", piece=piece(colour)), news)


def colour(draft: Draft) -> None:
    """The colour of a new star, or the new colour of a placed one."""
    asking, ways = draft.asking, dict[str, Selection]()
    for name, action in draft.offered("pick").items():
        says = _("Take {piece}.", piece=piece(name))
        if asking["kind"] == "recolour-to":
            says = _recoloured(draft, asking["space"], name)
        elif asking["kind"] == "discharge":
            ways[name] = (action,)
        elif (then := draft.asked_after(action)) and then["kind"] == "craft":
            ways[name] = (action, f"place {name}")
        # A new colour ends the gesture, or a card that recolours often would be one long move.
        control = draft.play if asking["kind"] == "recolour-to" else draft.begin
        draft.add_choice(capital(title(name)), control(says, action), names=(name,))
    if asking["kind"] == "recolour-to":
        draft.text = _("Choose the star's new colour.")
    elif asking["kind"] == "colour":
        draft.text = _("Choose the colour of {n:your new star|# new stars}.", n=asking["left"])
    else:
        draft.text = _("The discharge gives you a star. Choose its colour.")
    if ways:
        offer_corners(draft, ways, "")
    show_subject(draft)


def show_subject(draft: Draft) -> None:
    """Mark what the open question is about. A click on it calls a staged action off."""
    asking = draft.asking
    names = [ORIGINS.get(asking["kind"])]
    if asking["kind"] == "move-to":
        names.insert(0, asking["from"])
    elif asking["kind"] == "complete" or asking["kind"] == "recolour-to":
        names.append(asking["space"])
    verb, _space, power = draft.staged[0].partition(" ") if draft.staged else ("", "", "")
    if verb == "use":
        names.append(f"slot-{draft.player['powers'].index(power)}")
    elif verb == "discharge":
        names.append("chamber")
    for name in filter(None, names):
        draft.selected.append(draft.own(name))
        if draft.staged:
            draft.spots.setdefault(draft.own(name), Control(_("Go back without doing anything")))

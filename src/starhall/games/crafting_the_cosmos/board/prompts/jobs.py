"""The choices that only a card's effect asks for, and those of a rival or of play by hand."""

from starhall.draw.card_play import CardPlay
from starhall.draw.prompt import Control
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import Labels, cards, piece, title
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES
from starhall.games.crafting_the_cosmos.rules.vocabulary import WORDS
from starhall.games.crafting_the_cosmos.view.asking import AboutCard, Job
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy
from starhall.locale import N_, _, capital, sentences

PICTURES = {"points": "point", "crystals": "crystal"} | {each: f"{each}-card" for each in ENERGIES}
"""The quantities whose picture has another name."""
PLAY = CardPlay(
    WORDS,
    folded=True,
    pictures={
        each.name: {"names": (PICTURES.get(each.name, each.name),)} for each in WORDS.quantities
    },
)
QUESTIONS = {
    "put": N_("Place {pieces}."),
    "remove": N_("Discard {pieces} from your galaxy."),
    "yield": N_("A rival takes {pieces} from your galaxy. Which?"),
    "convert": N_("Which piece becomes {piece}?"),
    "exchange": N_("Pick the first of two stars to exchange."),
    "carry": N_("Pick {piece} to move."),
    "drift": N_("Pick the nebula to move."),
    "reopen": N_("Which completed nebula turns face up again?"),
    "drop-card": N_("Discard {n:a card|# cards}."),
    "give-card": N_("A rival takes {n:a card|# cards} from you. Which?"),
    "pay-matching": N_("Pay {n} matching {n:card|cards} for the power."),
    "shift-black": N_("Shift a black marble."),
    "browse": N_("Turn up {n:a nebula|# nebulae} to keep one. Which stack?"),
    "keep-nebula": N_("Keep one nebula. The others go under their stack."),
    "borrow": N_("Which of the rival's powers do you use?"),
    "set-aside": N_("Keep {n:a star|# stars} for your next turn. Which?"),
}


def job(draft: Draft, asking: Job) -> None:
    """Each answer is a thing on the board to click, or else a colour or a rival's power."""
    kind, n = asking["piece"] or "star", asking["left"]
    draft.text = _(QUESTIONS[asking["job"]], piece=piece(kind), pieces=piece(kind, n), n=n)
    if asking["origin"]:
        is_exchange = asking["job"] == "exchange"
        draft.text = (
            _("Pick the star to exchange it with.") if is_exchange else _("Where does it go?")
        )
        draft.selected.append(draft.own(asking["origin"]))
    for action in draft.legal:
        verb, _space, what = action.partition(" ")
        control = draft.play(hint(draft.labels, draft.galaxy, asking, action), action)
        if verb == "shift":
            black = next(each["black"] for each in draft.view["controls"] if each["energy"] == what)
            draft.spots |= {f"black-{what}-{at}": control for at in range(black)}
        elif verb == "draw":
            draft.spots[f"stack-{what}"] = control
        elif verb == "use":
            draft.add_choice(draft.labels.power(what), control)
        elif verb == "place":
            _drawn(draft, what.removeprefix("nebula "), n, control)
        elif what in draft.labels.colours:
            draft.add_choice(capital(title(what)), control, names=(what,))
        else:
            draft.spots[draft.own(what if verb == "pick" else f"hand-{what}")] = control


def _drawn(draft: Draft, nebula: str, number: int, control: Control) -> None:
    """The tray is drawn only for the seat whose turn it is."""
    tray = draft.view["tray"]["nebulae"]
    if draft.view["active"] != draft.seat:
        draft.add_choice(draft.labels.nebula(nebula), control)
        return
    for at in range(len(tray) - number, len(tray)):
        if tray[at] == nebula:
            draft.spots[draft.own(f"tray-nebula-{at}")] = control


def hint(labels: Labels, galaxy: Galaxy, asking: Job, action: str) -> str:
    """What an answer would do."""
    verb, _space, what = action.partition(" ")
    if verb == "shift":
        return _("Shift a black marble out of {control}.", control=title(what))
    if verb == "draw":
        return _("Turn up nebulae of {kind}. This cannot be undone.", kind=labels.stack(what))
    if verb == "use":
        return _("{power}: {effect}.", power=labels.power(what), effect=labels.lent(what))
    if verb == "place":
        return labels.offer(what.removeprefix("nebula "))
    if verb == "pay":
        return _("Pay {cards}.", cards=cards({what: asking["left"]}))
    if verb == "discard":
        message = N_("Give {cards}.") if asking["job"] == "give-card" else N_("Discard {cards}.")
        return _(message, cards=cards({what: 1}))
    if what in labels.colours:
        return _("Take {piece}.", piece=piece(what))
    deed, changes = _deed(labels, galaxy, asking, what)
    is_corner = what in labels.geometry.corners
    return sentences(deed, needs.star_news(labels, galaxy, changes) if is_corner else "")


def _deed(labels: Labels, galaxy: Galaxy, asking: Job, space: str) -> tuple[str, dict[str, str]]:
    """The deed in words, and what would then stand on each space that changes."""
    held, origin, new = galaxy["stars"] | galaxy["life"], asking["origin"], asking["piece"]
    if origin:
        changes = {origin: held.get(space, ""), space: held.get(origin, "")}
        if space in held:
            return _("Exchange it with {piece}.", piece=piece(held[space])), changes
        return _("Move it here."), changes
    if space in galaxy["nebulae"]:
        return _("Pick {piece}.", piece=labels.nebula(galaxy["nebulae"][space]["id"])), {}
    match asking["job"]:
        case "put":
            return _("Place {piece}.", piece=piece(new)), {space: new}
        case "remove" | "yield":
            return _("Give up {piece}.", piece=piece(held[space])), {space: ""}
        case "convert":
            return _("Make it {piece}.", piece=piece(new)), {space: new}
    return _("Pick {piece}.", piece=piece(held[space])), {}


def card(draft: Draft, asking: AboutCard) -> None:
    """The prompt names a card that is played by hand. Its close-up has the printed text."""
    question = asking["question"]
    PLAY.ask(draft, question)
    name = draft.labels.card_of(asking["line"], draft.view)
    if name and question["step"] != "pick-rival":
        draft.text = _("{card}: {text}", card=name, text=draft.text)

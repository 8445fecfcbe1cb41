"""Retiring aliens, and making room for more."""

from collections.abc import Sequence

from starhall.draw.prompt import Control
from starhall.games.cosmic_run.board.labels import SETS
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.locale import _, listed, sentences


def _value(draft: Draft, kind: str) -> int:
    return draft.labels.set_value(draft.view["honor"], kind) or 0


def _size(draft: Draft, kind: str) -> int:
    return draft.labels.sets[kind].size


def _unused(draft: Draft, aliens: Sequence[str]) -> int:
    """How many powers retiring these aliens gives up. After the last planet, none."""
    is_too_late = all(planet["fate"] != "open" for planet in draft.view["planets"])
    held = [] if is_too_late else draft.player["aliens"]
    return sum(alien["active"] for alien in held if alien["id"] in aliens)


def _gather(draft: Draft, kind: str, aliens: Sequence[str]) -> list[str]:
    """As much of a set as these aliens make, with the earlier ones preferred."""
    chosen: list[str] = []
    races: list[str] = []
    size, admits = _size(draft, kind), draft.labels.sets[kind].admits
    for alien in dict.fromkeys(aliens):
        race = draft.labels.cards[alien].race
        if len(chosen) < size and admits(races.count(race), len(chosen)):
            chosen.append(alien)
            races.append(race)
    return chosen


def _cheapest(draft: Draft, kind: str) -> list[str]:
    """The set that gives up the fewest unused powers."""
    held = [alien["id"] for alien in sorted(draft.player["aliens"], key=lambda a: a["active"])]
    sets = (_gather(draft, kind, [first, *held]) for first in held)
    whole = (each for each in sets if len(each) == _size(draft, kind))
    return min(whole, key=lambda each: _unused(draft, each))


def _begin(draft: Draft, kind: str) -> Control:
    hint = _("Retire {set} for {vp} VP.", set=draft.labels.set_name(kind), vp=_value(draft, kind))
    cards = (f"card-{alien}" for alien in _cheapest(draft, kind))
    return draft.stage(hint, f"retire {kind}", cards)


def _retire(draft: Draft, chosen: list[str], *first: str) -> Control:
    hint = _("Retire {aliens}.", aliens=listed(map(draft.labels.alien, chosen)))
    marks = tuple(f"card-{alien}" for alien in chosen)
    return draft.play(hint, *first, *(f"choose {alien}" for alien in chosen), marks=marks)


def offer_sets(draft: Draft) -> None:
    """Light the rows of the honor board that the seat can fill."""
    for kind in SETS:
        spot = f"set-{kind}"
        if f"retire {kind}" in draft.legal:
            draft.spots[spot] = _begin(draft, kind)
        elif not draft.player["aliens"]:
            draft.why_not[spot] = _("You have no aliens.")
        elif kind == "single":
            draft.why_not[spot] = _("Each alien that you keep scores 1 VP anyway.")
        elif draft.labels.set_value(draft.view["honor"], kind) is None:
            draft.why_not[spot] = _("This set has scored three times, which is the limit.")
        else:
            draft.why_not[spot] = _("You do not hold {set}.", set=draft.labels.set_name(kind))


def suggest_set(draft: Draft, primary: bool = False) -> bool:
    """Add a button for the seat's best set. It asks first if a power would be lost."""
    kinds = [kind for kind in draft.arguments("retire") if kind != "single"]
    if not kinds:
        return False
    best = max(kinds, key=lambda kind: _value(draft, kind))
    chosen = _cheapest(draft, best)
    at_once = _retire(draft, chosen, f"retire {best}")
    control = _begin(draft, best) if _unused(draft, chosen) else at_once
    draft.button(_("Retire set (+{vp} VP)", vp=_value(draft, best)), control, primary)
    return True


def choose_aliens(draft: Draft) -> None:
    """Change which aliens make the set, and confirm it."""
    assert draft.asking["step"] == "choose-aliens"
    kind, offered = draft.asking["set"], draft.arguments("choose")
    vp, draft.area = _value(draft, kind), "honor"
    draft.text = _("Choose {set} to retire for {vp} VP.", set=draft.labels.set_name(kind), vp=vp)
    draft.selected = [f"set-{kind}", *(f"card-{alien}" for alien in draft.asking["chosen"])]
    for held in draft.player["aliens"]:
        draft.why_not[f"card-{held['id']}"] = _("It does not fit this set.")
    if not draft.staged:
        for alien in offered:
            draft.spots[f"card-{alien}"] = _retire(draft, [alien])
        return
    chosen = _gather(draft, kind, [alien for alien in offered if f"card-{alien}" in draft.picked])
    cards = [f"card-{alien}" for alien in chosen]
    draft.selected += cards
    for alien in offered:
        if alien in chosen:
            draft.spots[f"card-{alien}"] = draft.toggle("", f"card-{alien}", cards)
        else:
            after = (f"card-{each}" for each in _gather(draft, kind, [alien, *chosen]))
            draft.spots[f"card-{alien}"] = draft.select(_("Put it in the set."), after)
    if len(chosen) == _size(draft, kind):
        unused = _unused(draft, chosen)
        draft.text = sentences(
            _("Retire {n:this alien|these # aliens}?", n=len(chosen)),
            _("You would lose {n:an unused power|# unused powers}.", n=unused) if unused else "",
            _("You may pick others.") if len(offered) > len(chosen) else "",
        )
        draft.button(_("Retire for {vp} VP", vp=vp), _retire(draft, chosen), True)


def make_room(draft: Draft) -> None:
    """More aliens were paid for than fit."""
    slots = draft.offered("recruit")
    for slot, action in slots.items():
        draft.spots[slot] = draft.play(_("Recruit this one first."), action)
    draft.text = _("You have no room for a new alien. Retire some, or let it go.")
    if slots:
        draft.text = _("Not all your recruits fit. Choose one to take, or retire aliens first.")
    if not suggest_set(draft, True) and "retire single" in draft.legal:
        draft.button(_("Retire one (+1 VP)"), _begin(draft, "single"), True)
    if "decline" in draft.legal:
        warning = _("The dice on the alien would be wasted.")
        control = draft.play(_("Leave it in the row."), "decline", warning=warning)
        draft.last_button(_("Let it go"), control)


def retire_last_set(draft: Draft) -> None:
    """One last set, or none."""
    draft.text, draft.area = _("Every planet has scored. You may retire one last set."), "honor"
    offer_sets(draft)
    suggest_set(draft, True)
    kinds = ["single", *draft.arguments("retire")]
    gain = max(_value(draft, kind) - _size(draft, kind) for kind in kinds)
    warning = _("A set would score {vp} VP more than keeping its aliens.", vp=gain) if gain else ""
    control = draft.play(_("Score 1 VP for each alien."), "decline", warning=warning)
    draft.last_button(_("Keep them"), control)

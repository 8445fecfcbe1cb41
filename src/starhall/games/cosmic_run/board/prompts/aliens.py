"""Retiring aliens, and making room for more."""

from collections.abc import Sequence

from starhall.draw.prompt import Control
from starhall.draw.words import listed, plural
from starhall.games.cosmic_run.board.labels import SETS
from starhall.games.cosmic_run.board.prompts.draft import Draft


def _value(draft: Draft, kind: str) -> int:
    return draft.labels.set_value(draft.view["honor"], kind) or 0


def _size(draft: Draft, kind: str) -> int:
    return draft.labels.sets[kind].size


def _race(draft: Draft, alien: str) -> str:
    return draft.labels.pack.aliens[alien].race


def _gather(draft: Draft, kind: str, aliens: Sequence[str]) -> list[str]:
    """As much of a set as these aliens make, with the earlier ones preferred."""
    chosen: list[str] = []
    for alien in dict.fromkeys(aliens):
        alike = sum(_race(draft, each) == _race(draft, alien) for each in chosen)
        if len(chosen) < _size(draft, kind) and draft.labels.sets[kind].admits(alike, len(chosen)):
            chosen.append(alien)
    return chosen


def _cheapest(draft: Draft, kind: str) -> list[str]:
    """The set that gives up the fewest unused powers."""
    active = {alien["id"]: alien["active"] for alien in draft.player["aliens"]}
    held = sorted(active, key=lambda alien: active[alien])
    sets = (_gather(draft, kind, [first, *held]) for first in held)
    whole = (each for each in sets if len(each) == _size(draft, kind))
    return min(whole, key=lambda each: sum(active[alien] for alien in each))


def _begin(draft: Draft, kind: str) -> Control:
    hint = f"Retire {SETS[kind]} for {_value(draft, kind)} VP"
    cards = (f"card-{alien}" for alien in _cheapest(draft, kind))
    return draft.stage(hint, f"retire {kind}", cards)


def offer_sets(draft: Draft) -> None:
    """Light the rows of the honor board that the seat can fill."""
    for kind, name in SETS.items():
        spot = f"set-{kind}"
        if f"retire {kind}" in draft.legal:
            draft.spots[spot] = _begin(draft, kind)
        elif kind == "single" and draft.player["aliens"]:
            draft.why_not[spot] = "Each alien that you keep scores 1 VP anyway."
        elif draft.labels.set_value(draft.view["honor"], kind) is None:
            draft.why_not[spot] = "This set has scored three times, which is the limit."
        else:
            draft.why_not[spot] = f"You do not hold {'an alien' if kind == 'single' else name}."


def suggest_set(draft: Draft, primary: bool = False) -> int:
    """Add a button for the best set that the seat holds, and give its VP, or 0."""
    kinds = [kind for kind in draft.arguments("retire") if kind != "single"]
    if not kinds:
        return 0
    best = max(kinds, key=lambda kind: _value(draft, kind))
    control = _begin(draft, best)
    draft.button(f"Retire a set for {_value(draft, best)} VP", control, primary)
    return _value(draft, best)


def choose_aliens(draft: Draft) -> None:
    """Change which aliens make the set, and confirm it."""
    assert draft.asking["step"] == "choose-aliens"
    kind, offered = draft.asking["set"], draft.arguments("choose")
    draft.text = f"retire {SETS[kind]} for {_value(draft, kind)} VP. Click the aliens to choose."
    draft.selected = [f"set-{kind}", *(f"card-{alien}" for alien in draft.asking["chosen"])]
    for held in draft.player["aliens"]:
        draft.why_not[f"card-{held['id']}"] = "It does not fit this set."
    if not draft.staged:
        for alien in offered:
            draft.spots[f"card-{alien}"] = draft.play("Retire it", f"choose {alien}")
        return
    chosen = _gather(draft, kind, [alien for alien in offered if f"card-{alien}" in draft.picked])
    cards = [f"card-{alien}" for alien in chosen]
    draft.selected += cards
    for alien in offered:
        if alien in chosen:
            draft.spots[f"card-{alien}"] = draft.toggle("", f"card-{alien}", cards)
        else:
            after = (f"card-{each}" for each in _gather(draft, kind, [alien, *chosen]))
            draft.spots[f"card-{alien}"] = draft.select("Put it in the set", after)
    if len(chosen) == _size(draft, kind):
        _confirm(draft, kind, chosen)


def _confirm(draft: Draft, kind: str, chosen: list[str]) -> None:
    who = listed(map(draft.labels.alien, chosen))
    races = listed(_race(draft, alien).capitalize() for alien in chosen)
    unused = sum(alien["active"] for alien in draft.player["aliens"] if alien["id"] in chosen)
    loss = f", giving up {plural(unused, 'unused power')}" if unused else ""
    draft.text = f"retire {races}{loss}? Click aliens to change the set."
    control = draft.play(f"Retire {who}", *(f"choose {alien}" for alien in chosen))
    draft.button(f"Retire for {_value(draft, kind)} VP", control, True)


def make_room(draft: Draft) -> None:
    """More aliens were paid for than fit."""
    slots = draft.arguments("recruit")
    for slot in slots:
        draft.spots[slot] = draft.play("Recruit this one first", f"recruit {slot}")
    if slots:
        draft.text = "not every recruit fits. Click the one to take first, or retire aliens."
    else:
        draft.text = "you have no room to recruit. Retire aliens, or let the recruit go."
    if not suggest_set(draft, True) and "retire single" in draft.legal:
        draft.button("Retire one for 1 VP", _begin(draft, "single"), True)
    if "decline" in draft.legal:
        warning = "The dice on the alien are wasted."
        draft.button("Let it go", draft.play("Leave it in the row", "decline", warning=warning))


def retire_last_set(draft: Draft) -> None:
    """One last set, or none."""
    draft.text = "the planets are all scored. You may retire one last set."
    offer_sets(draft)
    suggest_set(draft, True)
    kinds = ["single", *draft.arguments("retire")]
    gain = max(_value(draft, kind) - _size(draft, kind) for kind in kinds)
    warning = f"A set would score {gain} VP more than keeping its aliens." if gain else ""
    draft.button("Keep them", draft.play("Score 1 VP for each", "decline", warning=warning))

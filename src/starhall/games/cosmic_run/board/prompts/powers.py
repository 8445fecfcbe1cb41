"""The powers of crystals and aliens."""

from collections import Counter
from dataclasses import replace

from starhall.draw.draft import STAGED
from starhall.draw.prompt import Control
from starhall.games.cosmic_run.board import offers
from starhall.games.cosmic_run.board.earnings import Dice, die_spot, word
from starhall.games.cosmic_run.board.labels import crystal_count, dice_words, in_order
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.rules.names import TECH_POWERS, Refusal
from starhall.games.cosmic_run.rules.powers import Change, Nudge, Power, RedDie, Reroll, Shift
from starhall.games.cosmic_run.view import DiceAsking
from starhall.locale import N_, _, sentences

REFUSALS = {
    Refusal.NO_DIE: N_("It has no unassigned die to act on."),
    Refusal.HAD_EXTRA_DIE: N_("You have had this turn's extra die."),
    Refusal.SPENT: N_("Its power is used up. You can retire it on the honor board."),
}


def offer(draft: Draft) -> None:
    """Light each power that can be used, and say why the others cannot."""
    labels, crystals = draft.labels, draft.player["crystals"]
    if "reroll" not in draft.legal and not draft.selected:
        _suggest_reroll(draft)
    for name, price in labels.prices.items():
        spot, cost = f"power-{name}", crystal_count(price)
        if f"spend {name}" in draft.legal:
            hint = _("Spend {cost} to {power}.", cost=cost, power=labels.power(name))
            draft.spots[spot] = _begin(draft, hint, f"spend {name}", labels.powers[name])
        elif price > crystals:
            draft.why_not[spot] = _("You need {cost} and have {held}.", cost=cost, held=crystals)
        else:
            draft.why_not[spot] = _why_not(draft, name)
    for alien in draft.player["aliens"]:
        spot, name = f"card-{alien['id']}", alien["id"]
        if f"use {name}" in draft.legal:
            hint = _("Use it to {power}.", power=labels.power(name))
            draft.spots[spot] = _begin(draft, hint, f"use {name}", labels.powers[name])
        else:
            draft.why_not[spot] = (
                _why_not(draft, name) if alien["active"] else _(REFUSALS[Refusal.SPENT])
            )


def _suggest_reroll(draft: Draft) -> None:
    """Add a button for the small reroll on the last dice, or after a roll that missed a set."""
    name = TECH_POWERS[0]
    if f"spend {name}" not in draft.legal:
        return
    room, begun = draft.labels.powers[name].count, offers.faces_begun(draft.view)
    if len(draft.loose) <= room or (begun and begun.isdisjoint(d["face"] for d in draft.loose)):
        dice = offers.spare_first(draft.labels, draft.view)[:room]
        cost, marks = crystal_count(draft.labels.prices[name]), tuple(map(die_spot, dice))
        hint = _("Spend {cost} to reroll {dice}.", cost=cost, dice=dice_words(dice))
        control = draft.play(hint, f"spend {name}", *_picks(dice, room), marks=marks)
        draft.button(_("Reroll {n} for {cost}", n=len(dice), cost=cost), control)


def _begin(draft: Draft, hint: str, action: str, power: Power) -> Control:
    """With its dice picked, a power acts at once. Otherwise it proposes some, or asks."""
    if isinstance(power, RedDie):
        return draft.play(hint, action)
    fitting = [die for die in draft.loose if power.can_target(draft.state.turn, die["number"])]
    picked = draft.picked_among(draft.loose)
    are_fit = all(die in fitting for die in picked)
    if isinstance(power, Nudge | Change):
        words = {word(die) for die in (picked if picked and are_fit else fitting)}
        if len(words) == 1:
            return Control(hint, select=(STAGED + action, f"{STAGED}pick {words.pop()}"))
    if not isinstance(power, Reroll | Shift):
        return draft.stage(hint, action)
    if picked and are_fit and len(picked) <= power.count:
        hint = sentences(hint, _("It acts at once on {dice}.", dice=dice_words(picked)))
        return draft.play(hint, action, *_picks(picked, power.count))
    if isinstance(power, Reroll) and not picked:
        picked = offers.spare_first(draft.labels, draft.view)[: power.count]
    elif len(fitting) == 1:
        picked = fitting
    return draft.stage(hint, action, map(die_spot, picked))


def _picks(dice: Dice, room: int) -> list[str]:
    """The actions that pick these dice for a power that has room for so many."""
    picks = [f"pick {word(die)}" for die in sorted(dice, key=in_order)]
    return [*picks, "confirm"] if len(dice) < room else picks


def _why_not(draft: Draft, name: str) -> str:
    is_rolling = draft.asking["step"] == "assign-dice" and not draft.view["turn"]["closed"]
    if is_rolling and (refusal := draft.labels.powers[name].refusal(draft.state)):
        return _(REFUSALS[refusal])
    return _("Powers work only while you are rolling and assigning dice.")


def _source(draft: Draft, power: str) -> str:
    return f"power-{power}" if power in draft.labels.prices else f"card-{power}"


def pick_dice(draft: Draft) -> None:
    """Pick the dice for a reroll or a shift and confirm, or the one die to turn."""
    asking = draft.asking
    assert asking["step"] == "pick-dice"
    free = [die for die in draft.loose if die["number"] not in asking["picked"]]
    fitting = [die for die in free if f"pick {word(die)}" in draft.legal]
    taken = (die_spot(die) for die in draft.loose if die not in free)
    draft.selected = [_source(draft, asking["power"]), *taken]
    for die in free:
        draft.why_not[die_spot(die)] = _("This power cannot act on a {face}.", face=die["face"])
    power = draft.labels.powers[asking["power"]]
    if power.shift == 1:
        draft.text = _("Pick {n:a die|up to # dice} to raise by 1.", n=power.count)
    elif power.shift:
        draft.text = _("Pick {n:a die|up to # dice} to lower by 1.", n=power.count)
    elif isinstance(power, Reroll):
        draft.text = _("Pick {n:a die|up to # dice} to reroll.", n=power.count)
    else:
        draft.text = _("Pick the die to turn.")
    if isinstance(power, Reroll) or power.count > 1:
        _pick_several(draft, asking, fitting)
        return
    begin = draft.stage if draft.staged and not power.shift else draft.play
    for die in fitting:
        draft.spots[die_spot(die)] = begin(_("Turn this die."), f"pick {word(die)}")


def _pick_several(draft: Draft, asking: DiceAsking, fitting: Dice) -> None:
    room = asking["count"] - len(asking["picked"])
    # The selection keeps the order of picking, so that a die too many replaces the earliest.
    by_spot = {die_spot(die): die for die in fitting}
    spots = [spot for spot in dict.fromkeys(draft.picked) if spot in by_spot][-room:]
    draft.selected += spots
    for spot in by_spot:
        control = draft.toggle(_("Pick it."), spot, spots)
        if spot not in spots:
            staged = draft.select("", ()).select
            control = replace(control, select=(*staged, *[*spots, spot][-room:]))
        draft.spots[spot] = control
    if count := len(spots) + len(asking["picked"]):
        label = (
            N_("Reroll {n} {n:die|dice}")
            if asking["effect"] == "reroll"
            else N_("Turn {n} {n:die|dice}")
        )
        hint = _("Use the power on the picked {n:die|dice}.", n=count)
        if price := draft.labels.prices.get(asking["power"]):
            hint = _(
                "Reroll the picked {n:die|dice} for {cost}.", n=count, cost=crystal_count(price)
            )
        control = draft.play(hint, *_picks([by_spot[spot] for spot in spots], room))
        draft.button(_(label, n=count), control, True)


def choose_face(draft: Draft) -> None:
    """Choose the face that the picked die turns to."""
    asking = draft.asking
    assert asking["step"] == "choose-face"
    die = next(die for die in draft.view["dice"] if die["number"] == asking["picked"][0])
    draft.selected = [_source(draft, asking["power"]), die_spot(die)]
    draft.text = _("Choose a new face for the {face}.", face=die["face"])
    others = Counter(other["face"] for other in draft.view["dice"] if other is not die)
    for face in map(int, draft.arguments("face")):
        hint = _("Turn it to a {face}.", face=face)
        if others[face]:
            hint = _("Turn it to a {face}, to match {n:a die|# dice}.", face=face, n=others[face])
        draft.add_choice(str(face), draft.play(hint, f"face {face}"), face=face, name=die["colour"])

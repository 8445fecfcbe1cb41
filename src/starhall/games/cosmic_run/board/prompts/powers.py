"""The powers of crystals and aliens."""

from collections import Counter

from starhall.draw.draft import STAGED
from starhall.draw.prompt import Button, Control
from starhall.draw.words import capital, plural
from starhall.games.cosmic_run.board.earnings import dice_at, die_spot, word
from starhall.games.cosmic_run.board.labels import dice_count
from starhall.games.cosmic_run.board.prompts.draft import Draft, picture
from starhall.games.cosmic_run.rules.names import Refusal
from starhall.games.cosmic_run.rules.powers import Change, Nudge, RedDie
from starhall.games.cosmic_run.view import DiceAsking, DieView

REFUSALS = {
    Refusal.NO_DIE: "It has no unassigned die to act on.",
    Refusal.HAD_EXTRA_DIE: "You have had this turn's extra die.",
    Refusal.SPENT: "Its power is spent. To retire it, click the honor board.",
}


def offer(draft: Draft) -> None:
    """Light each power that can be used, and say why the others cannot."""
    labels = draft.labels
    for power, price in labels.prices.items():
        spot, cost = f"power-{power}", plural(price, "crystal")
        if f"spend {power}" in draft.legal:
            hint = f"Spend {cost} to {labels.power(power)}"
            draft.spots[spot] = _begin(draft, hint, f"spend {power}", power)
        elif price > draft.player["crystals"]:
            draft.why_not[spot] = f"It costs {cost}, and you have {draft.player['crystals']}."
        else:
            draft.why_not[spot] = _why_not(draft, power)
    for alien in draft.player["aliens"]:
        spot, name = f"card-{alien['id']}", alien["id"]
        if f"use {name}" in draft.legal:
            draft.spots[spot] = _begin(
                draft, f"Use it to {labels.power(name)}", f"use {name}", name
            )
        elif alien["active"]:
            draft.why_not[spot] = _why_not(draft, name)
        else:
            draft.why_not[spot] = REFUSALS[Refusal.SPENT]


def _begin(draft: Draft, hint: str, action: str, name: str) -> Control:
    power, targets = draft.labels.powers[name], dice_at(draft.view, None)
    if isinstance(power, RedDie):
        return draft.play(hint, action)
    if isinstance(power, Nudge | Change):
        targets = [die for die in targets if power.can_target(draft.state.turn, die["number"])]
        if len({word(die) for die in targets}) == 1:
            return Control(hint, select=(STAGED + action, f"{STAGED}pick {word(targets[0])}"))
    picked = [die_spot(die) for die in targets if die_spot(die) in draft.picked]
    return draft.stage(hint, action, [die_spot(targets[0])] if len(targets) == 1 else picked)


def _why_not(draft: Draft, name: str) -> str:
    is_rolling = draft.asking["step"] == "assign-dice" and not draft.view["turn"]["closed"]
    if is_rolling and (refusal := draft.labels.powers[name].refusal(draft.state)):
        return REFUSALS[refusal]
    return "Powers work only while you are rolling and assigning dice."


def _source(draft: Draft, power: str) -> str:
    return f"power-{power}" if power in draft.labels.prices else f"card-{power}"


def pick_dice(draft: Draft) -> None:
    """Pick the dice for a reroll or a shift and confirm, or the one die to turn."""
    asking = draft.asking
    assert asking["step"] == "pick-dice"
    loose = dice_at(draft.view, None)
    free = [die for die in loose if die["number"] not in asking["picked"]]
    fitting = [die for die in free if f"pick {word(die)}" in draft.legal]
    draft.selected = [
        _source(draft, asking["power"]),
        *(die_spot(die) for die in loose if die not in free),
    ]
    which = "die" if asking["count"] == 1 else "dice"
    draft.text = f"{draft.labels.power(asking['power'])}. Click the {which}."
    for die in free:
        draft.why_not[die_spot(die)] = f"This power cannot act on a {die['face']}."
    if asking["effect"] in ("reroll", "shift"):
        _pick_several(draft, asking, fitting)
        return
    draft.text = "click the die to turn."
    for die in fitting:
        action = f"pick {word(die)}"
        begin = draft.stage if draft.staged else draft.play
        draft.spots[die_spot(die)] = begin("Turn this die", action)


def _pick_several(draft: Draft, asking: DiceAsking, fitting: list[DieView]) -> None:
    room = asking["count"] - len(asking["picked"])
    picked = [die for die in fitting if die_spot(die) in draft.picked][:room]
    spots = [die_spot(die) for die in picked]
    draft.selected += spots
    verb = "reroll" if asking["effect"] == "reroll" else "turn"
    for die in fitting:
        spot = die_spot(die)
        if asking["count"] == 1 and verb == "turn":
            draft.spots[spot] = draft.play("Turn this die", f"pick {word(die)}")
        elif die in picked or len(picked) < room:
            draft.spots[spot] = draft.toggle(f"Pick it to {verb}", spot, spots)
        else:
            draft.why_not[spot] = f"This power acts on {dice_count(asking['count'])} at most."
    count = len(picked) + len(asking["picked"])
    if count:
        actions = [f"pick {word(die)}" for die in picked]
        if count < asking["count"]:
            actions.append("confirm")
        label = f"{capital(verb)} {dice_count(count)}"
        draft.button(label, draft.play("Use the power on the picked dice", *actions), True)


def choose_face(draft: Draft) -> None:
    """Choose the face that the picked die turns to."""
    asking = draft.asking
    assert asking["step"] == "choose-face"
    die = next(die for die in draft.view["dice"] if die["number"] == asking["picked"][0])
    draft.selected = [_source(draft, asking["power"]), die_spot(die)]
    draft.text = f"choose a new face for the {die['face']}."
    others = Counter(other["face"] for other in draft.view["dice"] if other is not die)
    for face in draft.arguments("face"):
        alike = f", like {dice_count(others[int(face)])} in play" if others[int(face)] else ""
        control = draft.play(f"Turn it to a {face}{alike}", f"face {face}")
        drawn = picture("die", die | {"face": int(face)})
        draft.choices.append(Button(face, control, picture=drawn))

"""Step 2: which dice go where."""

from dataclasses import replace

from starhall.draw.prompt import Control, Selection
from starhall.games.cosmic_run.board import earnings, offers
from starhall.games.cosmic_run.board.earnings import Dice, die_spot, word
from starhall.games.cosmic_run.board.labels import dice_words
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.board.prompts.sending import send, why_not
from starhall.games.cosmic_run.rules.names import NONE, PLACE_NAMES, SLOT_NAMES
from starhall.games.cosmic_run.view import DieView
from starhall.locale import _, listed, sentences

MOST_GAINS = 3
"""As many as a prompt can list on a phone."""


def assign_dice(draft: Draft) -> None:
    """Click a place to send it the dice that suit it best, or pick other dice first."""
    if not draft.loose:
        _finish(draft)
        return
    picked = draft.picked_among(draft.loose)
    draft.selected = [die_spot(die) for die in picked]
    for die in draft.loose:
        draft.spots[die_spot(die)] = _pick(draft, die, picked)
    offered = {} if picked else offers.offers(draft.labels, draft.view)
    sent = _offer_places(draft, {place: offered.get(place, picked) for place in PLACE_NAMES})
    for place, dice in sent.items():
        _offer_shortcut(draft, place, len(draft.loose) - len(dice))
    if "reroll" in draft.legal:
        hint = _("Reroll every unassigned die. You must then assign at least one.")
        label = _("Reroll {n} {n:die|dice}", n=len(draft.loose))
        draft.button(label, draft.play(hint, "reroll"), not picked)
    if picked:
        draft.text = _("Choose a place or a power for {dice}.", dice=dice_words(picked))
        draft.cancel(_("Put back"))
    elif "reroll" in draft.legal:
        draft.text = _("Assign more dice, or reroll the rest.")
    elif len(draft.loose) == 1:
        draft.text = _("Choose a place for your last die.")
    else:
        draft.text = _("Assign at least one die to a planet, an alien or your tech card.")


def _pick(draft: Draft, die: DieView, picked: Dice) -> Control:
    """A click picks a die with all that match it, and puts back only that one."""
    alike = [each for each in draft.loose if word(each) == word(die)]
    if any(each in picked for each in alike):
        return draft.toggle(_("Pick it."), die_spot(die), draft.selected)
    hint = _("Pick {n:it|all # that match}.", n=len(alike))
    return draft.select(hint, map(die_spot, [*picked, *alike]))


def place_virtual_die(draft: Draft) -> None:
    """A Monashian's die goes straight to a place."""
    assert draft.asking["step"] == "place-virtual-die"
    face = draft.labels.powers[draft.asking["power"]].face
    die: DieView = {"number": NONE, "colour": "virtual", "face": face, "place": None}
    draft.text = _("Choose a place for the virtual {face}.", face=face)
    draft.selected = [f"card-{draft.asking['power']}"]
    _offer_places(draft, {place: [die] for place in PLACE_NAMES})


def _offer_places(draft: Draft, wanted: dict[str, Dice]) -> dict[str, Dice]:
    """Light each place that takes the dice meant for it. Gives those places and their dice."""
    sent = {}
    for place, meant in wanted.items():
        is_legal = all(f"assign {word(die)} {place}" in draft.legal for die in meant)
        dice = meant
        if place in SLOT_NAMES:
            unmet = earnings.unmet(draft.labels, draft.view, place)
            dice = offers.matching(unmet, meant)
        if dice and is_legal:
            draft.spots[place] = send(draft, place, dice)
            sent[place] = dice
        else:
            draft.why_not[place] = why_not(draft, place, bool(draft.selected))
    return sent


def _offer_shortcut(draft: Draft, place: str, left: int) -> None:
    """Beside a place: the same assignment, and then the step that would come next."""
    control = draft.spots[place]
    if control.warning:
        return
    onward, then = ["reroll"], _("Then reroll the other {n:die|# dice}.", n=left)
    if not left:
        onward, is_last = _finishing(draft, control.actions)
        then = _("Then collect, and end your turn.") if is_last else _("Then collect.")
    hint, actions = sentences(control.hint, then), (*control.actions, *onward)
    draft.spots[f"{place}-{onward[0]}"] = replace(control, hint=hint, actions=actions, badge="")


def _finishing(draft: Draft, assignments: Selection) -> tuple[list[str], bool]:
    """The actions that finish the dice, and whether they end the turn.

    They do if nothing new is drawn, and all that is left to do can wait for the next turn.
    """
    state = draft.state.clone()
    for action in (*assignments, "finish"):
        state.apply(state.parse_action(action))
    if state.is_over or state.turns > draft.state.turns:
        return ["finish"], True
    can_wait = set(map(state.action_name, state.legal)) == {"retire single", "end-turn"}
    if can_wait and not draft.labels.is_coop and draft.preview(*assignments, "finish").after:
        return ["finish", "end-turn"], True
    return ["finish"], False


def _finish(draft: Draft) -> None:
    gains = earnings.gains(draft.labels, draft.view)
    if len(gains) > MOST_GAINS:
        draft.text = _("All your dice are assigned. Collect what they earn.")
    elif gains:
        draft.text = _("Your dice earn {gains}.", gains=listed(gains))
    else:
        draft.text = _("Your dice earn nothing.")
    actions, is_last = _finishing(draft, ())
    if is_last:
        hint = _("Collect what the dice earn, and end your turn.")
        draft.last_button(_("End turn"), draft.play(hint, *actions), True)
    else:
        hint = _("Move your ships, recruit aliens and take crystals.")
        draft.button(_("Collect"), draft.play(hint, *actions), True)

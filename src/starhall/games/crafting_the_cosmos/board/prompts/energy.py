"""The energy phase: the marbles, and the cards and nebulae that they pay."""

from starhall.draw.words import plural
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft
from starhall.games.crafting_the_cosmos.view import Control, Shifting

OWN = "shift own"


def shift(draft: Draft, asking: Shifting) -> None:
    """A marble moves one step. A control takes the player's marble all the way there."""
    left, moved = asking["left"], asking["moved_own"]
    moves = plural(left, "move")
    if moved:
        draft.text = f"collect, or shift your marble or a black one again ({moves} left)."
        hint = f"Collect {Harvest(draft.labels, draft.view, draft.seat).words()}"
        draft.button("Collect", draft.play(hint, "collect"), primary=True)
    else:
        draft.text = (
            f"send your marble to a control, or shift a black marble first "
            f"({moves} left; yours must move)."
        )
    for control in draft.view["controls"]:
        _black_marbles(draft, asking, control)
        draft.why_not[f"goto-{control['energy']}"] = (
            "It is full, so marbles skip it."
            if control["full"]
            else f"Your marble cannot get there in {moves}."
        )
        for seat in control["marbles"]:
            draft.why_not[f"marble-{seat}"] = "Only its owner moves it. It still pays you."
    if moved:
        home = f"goto-{draft.player['marble']}"
        draft.spots[home] = draft.buttons[0].control
    _own_marble(draft, left)


def _own_marble(draft: Draft, left: int) -> None:
    for steps in range(1, left + 1):
        actions = [OWN] * steps
        harvest = _harvest(draft, actions)
        then = "and collect" if steps == left else "to collect"
        way = f"to {harvest.home.capitalize()} ({plural(steps, 'move')})"
        hint = f"Move your marble {way}, {then} {harvest.words()}"
        target = f"goto-{harvest.home}"
        draft.spots.setdefault(target, draft.play(hint, *actions))
        if steps == 1:
            draft.spots[f"marble-{draft.seat}"] = draft.play(hint, OWN, marks=(target,))


def _black_marbles(draft: Draft, asking: Shifting, control: Control) -> None:
    energy, target = control["energy"], control["next"]
    action = f"shift {energy}"
    if action not in draft.legal:
        return
    harvest = _harvest(draft, [action])
    hint = f"Shift a black marble to {target.capitalize()}"
    if asking["moved_own"]:
        hint += f", {'and' if asking['left'] == 1 else 'to'} collect {harvest.words()}"
    elif asking["left"] == 2:
        hint += f". Yours then goes to {harvest.home.capitalize()}: {harvest.words()}"
    else:
        hint += f". You then {draft.labels.phrase(f'passive {target}')} one more time"
        hint += f", and {draft.labels.phrase(f'passive {energy}')} one time fewer"
    for n in range(control["black"]):
        draft.spots[f"black-{energy}-{n}"] = draft.play(hint, action, marks=(f"goto-{target}",))


def _harvest(draft: Draft, actions: list[str]) -> Harvest:
    return Harvest(draft.labels, draft.view, draft.seat, draft.preview(*actions).events)


def draw(draft: Draft, left: int) -> None:
    """Take a face-up card, or the top one of the deck."""
    draft.text = f"take {plural(left, 'energy card')}, face up or from the deck."
    for position, energy in enumerate(draft.view["display"]):
        if energy:
            held = draft.player["hand"][energy]
            hint = f"Take this {energy.capitalize()} card. You hold {held}"
            draft.spots[f"display-{position}"] = draft.play(hint, f"draw {energy}")
    if "draw deck" in draft.legal:
        draft.spots["deck"] = draft.play("Draw unseen. This cannot be undone", "draw deck")
    draft.why_not["deck"] = "The deck and the discards are empty."


def draw_nebula(draft: Draft, left: int) -> None:
    """Choose a stack."""
    draft.text = f"take {plural(left, 'nebula', 'nebulae')} from a stack."
    for level in draft.view["stacks"]:
        if f"draw {level}" in draft.legal:
            hint = f"Draw a nebula of {draft.labels.stack(level)}. This cannot be undone"
            draft.spots[f"stack-{level}"] = draft.play(hint, f"draw {level}")
        draft.why_not[f"stack-{level}"] = "This stack is empty."

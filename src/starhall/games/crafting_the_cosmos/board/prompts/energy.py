"""The energy phase: the marbles, and the cards and nebulae that they pay."""

from collections import Counter
from itertools import combinations, product

from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.board.labels import amounts, cards, title
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft
from starhall.games.crafting_the_cosmos.view import Control
from starhall.games.crafting_the_cosmos.view.asking import Shifting
from starhall.locale import _, sentences

OWN, BACK = "shift own", "shift back"
MOST_HANDFULS = 6


def shift(draft: Draft, asking: Shifting) -> None:
    """A marble moves one step. A control takes the player's marble there, and collects."""
    left = asking["left"]
    if asking["moved_own"]:
        draft.text = _("Collect, or move a marble. {n} {n:move|moves} left.", n=left)
        collect = draft.play(_harvest(draft).words(), "collect")
        draft.button(_("Collect"), collect, primary=True)
        draft.spots[f"goto-{draft.player['marble']}"] = collect
    elif left == 1:
        draft.text = _("Move your marble.")
    else:
        draft.text = _("Move a marble. {n} {n:move|moves} left, and one must be your own.", n=left)
    for control in draft.view["controls"]:
        _black_marbles(draft, asking, control)
        draft.why_not[f"goto-{control['energy']}"] = (
            _("It is full, so marbles skip it.")
            if control["full"]
            else _("Your marble cannot get there in {n} {n:move|moves}.", n=left)
        )
        for seat in control["marbles"]:
            draft.why_not[f"marble-{seat}"] = _("Only its owner moves it. It still pays you.")
    _own_marble(draft, left)


def _own_marble(draft: Draft, left: int) -> None:
    ways = [way for way in (OWN, BACK) if way in draft.legal]
    for steps, step in product(range(1, left + 1), ways):
        actions = [step] * steps
        harvest = _harvest(draft, *actions)
        control, target = title(harvest.home), f"goto-{harvest.home}"
        way = _("Go to {control} in {n} {n:move|moves}.", control=control, n=steps)
        hint = sentences(way, harvest.words())
        stop = ["collect"] if steps < left else []
        draft.spots.setdefault(target, draft.play(hint, *actions, *stop))
        if steps == 1:
            hint = _("Move on to {control}.", control=control) if stop else hint
            one_step = draft.play(hint, step, marks=(target,))
            if step == OWN:
                draft.spots[f"marble-{draft.seat}"] = one_step
            else:
                draft.button(_("Move back"), one_step)


def _black_marbles(draft: Draft, asking: Shifting, control: Control) -> None:
    energy, target = control["energy"], control["next"]
    action = f"shift {energy}"
    if action not in draft.legal:
        return
    harvest = _harvest(draft, action)
    if asking["moved_own"]:
        then = harvest.words()
    elif asking["left"] == 2:
        forced = _("Your marble then goes to {control}.", control=title(harvest.home))
        then = sentences(forced, harvest.words())
    else:
        then = _(
            "There it lets you {more}. Here it lets you {less}.",
            more=draft.labels.phrase(f"passive {target}"),
            less=draft.labels.phrase(f"passive {energy}"),
        )
    hint = sentences(_("Shift it to {control}.", control=title(target)), then)
    for n in range(control["black"]):
        draft.spots[f"black-{energy}-{n}"] = draft.play(hint, action, marks=(f"goto-{target}",))


def _harvest(draft: Draft, *actions: str) -> Harvest:
    return Harvest(draft.labels, draft.view, draft.seat, draft.preview(*actions).events)


def draw(draft: Draft, left: int) -> None:
    """Take a face-up card, a handful of them, or the top one of the deck."""
    draft.text = _("Take {n:a card|# cards}, face up or from the deck.", n=left)
    for position, energy in enumerate(draft.view["display"]):
        if energy:
            held = draft.player["hand"][energy]
            hint = _("Take {card}. You hold {n}.", card=cards({energy: 1}), n=held)
            draft.spots[f"display-{position}"] = draft.play(hint, f"draw {energy}")
    if "draw deck" in draft.legal:
        hint = _("Draw a card unseen. This cannot be undone.")
        draft.spots["deck"] = draft.play(hint, "draw deck")
        # Without a deck, the engine takes the last cards unasked, and a handful would overrun.
        _handfuls(draft, left)
    draft.why_not["deck"] = _("The deck and the discards are empty.")


def _handfuls(draft: Draft, left: int) -> None:
    """Ways to take all that is owed at once, with the last card perhaps from the deck.

    Those that match the hand best are offered.
    """
    shown = sorted(filter(None, draft.view["display"]), key=draft.labels.energies.index)
    # A power may refill the display after each card, and then every draw is a move of its own.
    if shown and draft.preview(f"draw {shown[0]}").after is None:
        return
    size, hand = min(left, len(shown) + 1), Counter(draft.player["hand"])
    handfuls = list(dict.fromkeys(combinations([*shown, "deck"], size))) if size > 1 else []
    handfuls.sort(key=lambda each: -sum(n * n for n in (hand + Counter(each)).values()))
    for handful in handfuls[:MOST_HANDFULS]:
        names = tuple("card" if each == "deck" else f"{each}-card" for each in handful)
        face_up = cards(Counter(each for each in handful if each != "deck"))
        actions = [f"draw {each}" for each in handful]
        hint = _("Take {cards}.", cards=face_up)
        if "deck" in handful:
            unseen = left - len(shown) if size > len(shown) else 1
            hint = _(
                "Take {cards}, and draw {n:one|#} unseen. This cannot be undone.",
                cards=face_up,
                n=unseen,
            )
        # Once the display is empty, the engine draws the rest from the deck unasked.
        control = draft.play(hint, *actions[: len(shown)])
        draft.add_choice(amounts(Counter(names)), control, names=names)


def draw_nebula(draft: Draft, left: int) -> None:
    """Choose a stack."""
    draft.text = _("Draw {n:a nebula|# nebulae}. Which stack?", n=left)
    for level in draft.view["stacks"]:
        if f"draw {level}" in draft.legal:
            hint = _("Draw the top nebula. This cannot be undone.")
            draft.spots[f"stack-{level}"] = draft.play(hint, f"draw {level}")
        draft.why_not[f"stack-{level}"] = _("This stack is empty.")

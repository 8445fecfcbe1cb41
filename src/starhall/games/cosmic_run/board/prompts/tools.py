"""Passing aliens and crystals with a co-op Tool, and the end of a turn."""

from starhall.draw.prompt import Button
from starhall.draw.words import plural
from starhall.games.cosmic_run.board.prompts import aliens
from starhall.games.cosmic_run.board.prompts.draft import Draft, picture
from starhall.games.cosmic_run.rules.names import TOOLS

TRANSPORTER = "tool-transporter"
STORAGE = "tool-storage"


def _can_transport(draft: Draft) -> bool:
    return bool(draft.arguments("take") or draft.arguments("give"))


def _can_store(draft: Draft) -> bool:
    verbs = ("take-crystal", "give-crystal", "keep")
    return draft.player["tool"] == "storage" and any(map(draft.arguments, verbs))


def _name(draft: Draft, seat: str) -> str:
    return draft.names[int(seat.removeprefix("seat-"))]


def offer(draft: Draft) -> None:
    """Light the Tool cards that can do something now."""
    for player in draft.view["players"]:
        if player["tool"]:
            draft.why_not[f"tool-{player['tool']}"] = _why_not(draft, player["tool"])
    if "peek" in draft.legal:
        draft.spots["tool-telescope"] = draft.play("Look at the next meteor", "peek")
    if _can_transport(draft):
        draft.spots[TRANSPORTER] = draft.select("Give or take an alien", [TRANSPORTER])
    if _can_store(draft):
        draft.spots[STORAGE] = draft.select("Give, take or hold back crystals", [STORAGE])
        return
    for seat in draft.arguments("take-crystal"):
        hint = f"Take a crystal from {_name(draft, seat)}"
        draft.spots[STORAGE] = draft.play(hint, f"take-crystal {seat}", badge="+1")


def _why_not(draft: Draft, tool: str) -> str:
    if tool != draft.player["tool"] and tool != "storage":
        return "It works in its owner's turn."
    return draft.labels.rules.tools[TOOLS.index(tool)].idle


def open_menu(draft: Draft) -> bool:
    """If a Tool card is picked, make the prompt about it alone, and say so."""
    if TRANSPORTER in draft.picked and _can_transport(draft):
        _transporter(draft)
    elif STORAGE in draft.picked and _can_store(draft):
        _storage(draft)
    else:
        return False
    draft.cancel()
    return True


def _transporter(draft: Draft) -> None:
    draft.text = "click a partner's alien to take it, or one of yours to give it."
    draft.selected = [TRANSPORTER]
    for player in draft.view["players"]:
        for held in player["aliens"]:
            draft.why_not[f"card-{held['id']}"] = "It has moved this turn, or there is no room."
    for alien in draft.arguments("take"):
        draft.spots[f"card-{alien}"] = draft.play("Take this alien", f"take {alien}")
    gifts = [gift.split() for gift in draft.arguments("give")]
    chosen = next((alien for alien, _ in gifts if f"card-{alien}" in draft.picked), None)
    for alien, seat in gifts:
        spot = f"card-{alien}"
        if alien != chosen:
            draft.spots[spot] = draft.select("Pick it to give", [TRANSPORTER, spot])
            continue
        draft.text = f"who gets {draft.labels.alien(alien)}?"
        draft.selected = [TRANSPORTER, spot]
        draft.spots[spot] = draft.select("Put it back", [TRANSPORTER])
        control = draft.play(f"Give it to {_name(draft, seat)}", f"give {alien} {seat}")
        draft.button(f"Give to {_name(draft, seat)}", control)


def _storage(draft: Draft) -> None:
    draft.text = "pass a crystal."
    draft.selected = [STORAGE]
    crystal = picture("art", "crystal")
    for verb, words in (("take-crystal", "Take from"), ("give-crystal", "Give to")):
        for seat in draft.arguments(verb):
            label = f"{words} {_name(draft, seat)}"
            control = draft.play(f"{label}: one crystal", f"{verb} {seat}")
            draft.choices.append(Button(label, control, picture=crystal))
    for count in draft.arguments("keep"):
        draft.text = "pass a crystal, or say how many to hold back. Partners may take the rest."
        hint = f"Hold back {plural(int(count), 'crystal')} from your partners"
        draft.choices.append(Button(f"Hold {count}", draft.play(hint, f"keep {count}")))


def end_turn(draft: Draft) -> None:
    """The last chance to retire or pass things."""
    more = ["retire aliens on the honor board"] if draft.arguments("retire") else []
    if _can_transport(draft) or _can_store(draft) or draft.arguments("take-crystal"):
        more.append("use a glowing tool")
    draft.text = f"end your turn, or first {' or '.join(more)}." if more else "end your turn."
    draft.button("End turn", draft.play("Go on to the next turn", "end-turn"), True)
    aliens.suggest_set(draft)

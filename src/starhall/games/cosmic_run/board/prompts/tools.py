"""Passing aliens and crystals with a co-op Tool, and the end of a turn."""

from starhall.games.cosmic_run.board.prompts import aliens
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.locale import _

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
    for tool in filter(None, (player["tool"] for player in draft.view["players"])):
        is_usable = tool in (draft.player["tool"], "storage")
        idle = draft.labels.tool_rules[tool].idle
        draft.why_not[f"tool-{tool}"] = _(idle) if is_usable else _("It works in its owner's turn.")
    if "peek" in draft.legal:
        draft.spots["tool-telescope"] = draft.play(_("Look at the next meteor."), "peek")
    if _can_transport(draft):
        draft.spots[TRANSPORTER] = draft.select(_("Give or take an alien."), [TRANSPORTER])
    if _can_store(draft):
        draft.spots[STORAGE] = draft.select(_("Give, take or hold back crystals."), [STORAGE])
        return
    for seat, action in draft.offered("take-crystal").items():
        hint = _("Take a crystal from {name}.", name=_name(draft, seat))
        draft.spots[STORAGE] = draft.play(hint, action, badge="+1")


def open_menu(draft: Draft) -> bool:
    """If a Tool card is picked, make the prompt about it alone, and say so."""
    if TRANSPORTER in draft.picked and _can_transport(draft):
        _transporter(draft)
    elif STORAGE in draft.picked and _can_store(draft):
        _storage(draft)
    else:
        return False
    draft.area = "others"
    draft.cancel()
    return True


def _transporter(draft: Draft) -> None:
    draft.text = _("Choose a partner's alien to take, or one of yours to give.")
    draft.selected = [TRANSPORTER]
    for player in draft.view["players"]:
        for held in player["aliens"]:
            draft.why_not[f"card-{held['id']}"] = _("It has moved this turn, or there is no room.")
    for alien, action in draft.offered("take").items():
        draft.spots[f"card-{alien}"] = draft.play(_("Take this alien."), action)
    gifts = [gift.split() for gift in draft.arguments("give")]
    chosen = next((gift[0] for gift in gifts if f"card-{gift[0]}" in draft.picked), None)
    for alien, seat in gifts:
        spot, name = f"card-{alien}", _name(draft, seat)
        if alien != chosen:
            draft.spots[spot] = draft.select(_("Pick it to give away."), [TRANSPORTER, spot])
            continue
        draft.text = _("Who gets {alien}?", alien=draft.labels.alien(alien))
        draft.selected = [TRANSPORTER, spot]
        draft.spots[spot] = draft.toggle("", spot, draft.selected)
        control = draft.play(_("Give it to {name}.", name=name), f"give {alien} {seat}")
        draft.add_choice(_("Give to {name}", name=name), control)


def _storage(draft: Draft) -> None:
    draft.text = _("Give or take a crystal.")
    draft.selected = [STORAGE]
    for seat, action in draft.offered("take-crystal").items():
        control = draft.play(_("Take a crystal from {name}.", name=_name(draft, seat)), action)
        draft.add_choice(_("Take from {name}", name=_name(draft, seat)), control, name="crystal")
    for seat, action in draft.offered("give-crystal").items():
        control = draft.play(_("Give a crystal to {name}.", name=_name(draft, seat)), action)
        draft.add_choice(_("Give to {name}", name=_name(draft, seat)), control, name="crystal")
    for count, action in draft.offered("keep").items():
        draft.text = _("Pass a crystal, or hold some back. Partners may take the rest.")
        hint = _("Hold back {n} {n:crystal|crystals} from your partners.", n=int(count))
        draft.add_choice(_("Hold {n}", n=count), draft.play(hint, action))


def end_turn(draft: Draft) -> None:
    """The last chance to retire or pass things."""
    has_set = aliens.suggest_set(draft)
    has_tool = _can_transport(draft) or _can_store(draft) or draft.arguments("take-crystal")
    if has_tool and has_set:
        draft.text = _("End your turn, or first retire a set or use a tool.")
    elif has_tool:
        draft.text = _("End your turn, or first use a tool.")
    elif has_set:
        draft.text = _("End your turn, or first retire a set of aliens.")
    else:
        draft.text = _("End your turn when you are ready.")
    draft.last_button(_("End turn"), draft.play(_("Go on to the next turn."), "end-turn"), True)

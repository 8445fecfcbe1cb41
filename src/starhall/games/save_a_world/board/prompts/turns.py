"""The decisions that open and close a turn. Each adds its controls, and returns its sentence."""

from starhall.draw.prompt import Control
from starhall.games.save_a_world.board.prompts.draft import Draft
from starhall.games.save_a_world.board.prompts.plans import Plan, powered, tag_sources
from starhall.locale import N_, _, pgettext

OPENINGS = {
    (True, True): N_("Place a lander or play an Action card."),
    (True, False): N_("Place a lander."),
    (False, True): N_("Play an Action card, or pass."),
}
FOLLOW_UPS = {
    (True, True): N_("Your Tech lets you place a lander or play an Action card now."),
    (True, False): N_("Your Tech lets you place a lander now."),
    (False, True): N_("Your Tech lets you play an Action card now."),
}
"""Both are by whether a lander can be placed, and whether an Action card can be played."""


def keep_species(draft: Draft) -> str:
    """One of the two dealt Species."""
    for key, action in draft.offered("keep").items():
        card, spot = draft.labels.cards[key], f"card-{key}"
        draft.spots[spot] = Control(_("Keep {card}.", card=card.name), (action,), marks=(spot,))
    return _("Keep one of your two Species. It gives tags each round, and scores at the end.")


def take_turn(draft: Draft) -> str:
    """A placement, an Action card, the Express Shuttle or a pass."""
    ways = can_place, _can_play = _main_actions(draft)
    can_shuttle = draft.light("shuttle", "shuttle")
    unused = sum(draft.player["ready"].values()) if can_place else 0
    warning = _("You still have {n:a lander|# landers} to place this round.", n=unused)
    control = draft.play(_("Take no more turns this round."), "pass", warning=warning * can_place)
    draft.last_button(pgettext("button", "Pass"), control, primary=not any(ways))
    if any(ways):
        return _(OPENINGS[ways])
    return _("Shuttle a lander, or pass.") if can_shuttle else _("You can only pass.")


def final_turn(draft: Draft) -> str:
    """The Accelerated lander's second placement."""
    _main_actions(draft)
    return _("Everyone has passed. Place your Accelerated lander again, elsewhere on Fortuna.")


def end_turn(draft: Draft) -> str:
    """Last Boosts, a follow-up to the Express Shuttle, and the end of the turn."""
    can_boost, ways = _boosts(draft), _main_actions(draft)
    follow_up = _(FOLLOW_UPS[ways]) if any(ways) else ""
    control = draft.play(_("Finish your turn."), "end turn", warning=follow_up)
    draft.last_button(_("End turn"), control, primary=True)
    return follow_up or (_("Play a Boost, or end your turn.") if can_boost else _("End your turn."))


def boost(draft: Draft) -> str:
    """A Boost between two actions."""
    _boosts(draft)
    draft.button(_("Continue"), draft.begin("continue"), primary=True)
    return _("You may play a Boost before your turn goes on.")


def interject(draft: Draft) -> str:
    """A Boost in answer to a rival, or to something outside the player's turn."""
    _boosts(draft)
    draft.button(_("Continue"), draft.play(_("Keep your Boost for now."), "continue"), primary=True)
    return _("You may play a Boost in answer to what just happened.")


def shuttle(draft: Draft) -> str:
    """The arrows between the ready zones."""
    draft.light("shuttle", "shuttle")
    return _("Shuttle a ready lander to the other world.")


def _boosts(draft: Draft) -> bool:
    for key, action in draft.offered("boost").items():
        control = draft.spots[f"card-{key}"] = draft.begin(action)
        draft.add_choice(draft.labels.cards[key].name, control, name="card-boost")
        draft.area = "hand"
    return bool(draft.offered("boost"))


def _main_actions(draft: Draft) -> tuple[bool, bool]:
    places, cards = draft.offered("place"), draft.offered("play")
    for family, offered, area in (("card", cards, "hand"), ("location", places, "worlds")):
        for key, action in offered.items():
            plan = draft.finish(draft.start.then(action))
            warning = _("You would get nothing from it now.") if _is_futile(draft, plan) else ""
            draft.spots[f"{family}-{key}"] = draft.control(plan, warning=warning)
            draft.area = area
    return bool(places), bool(cards)


def _is_futile(draft: Draft, plan: Plan) -> bool:
    """Whether nothing would come of it, even with tags spent."""
    if plan.asking["step"] == "power":
        sources = tag_sources(draft.labels, plan, plan.asking)
        count = min(plan.asking["per"], sum(tags for _action, tags in sources))
        plan = powered(plan, sources, count)
    return plan.is_fruitless

"""What a gesture would do, for the tip on its control."""

from starhall.games.save_a_world.board import amounts
from starhall.games.save_a_world.board.labels import Labels, estimate, title, world_name
from starhall.games.save_a_world.board.prompts.plans import Plan
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.rules.names import PROJECTS
from starhall.games.save_a_world.rules.scoring import ranking
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.view import View, outlook
from starhall.locale import N_, _, listed, ordinal, sentences

NEXT = {
    "boost": N_("Then you may play a Boost."),
    **dict.fromkeys(("choose", "offer"), N_("Then decide on the rest.")),
    **dict.fromkeys(("power", "pay-tags"), N_("Then choose which tags to spend.")),
    **dict.fromkeys(("pay", "pay-any"), N_("Then choose how to pay.")),
    "gain": N_("Then choose what to gain."),
    "raise": N_("Then choose a baseline."),
    **dict.fromkeys(("token", "refresh"), N_("Then choose a token.")),
    "cube": N_("Then choose a project."),
    "work": N_("Then choose your steps."),
    **dict.fromkeys(("research", "free-upgrade"), N_("Then choose an upgrade.")),
    **dict.fromkeys(("buy", "buy-free", "trash"), N_("Then choose a card.")),
    **dict.fromkeys(("shuttle", "recall"), N_("Then choose a lander.")),
}


def outcome(labels: Labels, before: View, plan: Plan) -> str:
    """What a gesture would cost and yield, and what would be asked next."""
    heard = plan.events
    tokens = [facts["tag"] for facts in events.FLIPPED.among(heard)]
    moved = [*events.SHUTTLED.among(heard), *events.RETURNED.among(heard)]
    bagged = [amounts.amount(f["count"], f["cube"], "cube") for f in events.BAGGED.among(heard)]
    worked = events.WORKED.among(heard)
    lists = {
        N_("Spend {things}."): [
            amounts.amount(tokens.count(tag), tag, "token") for tag in dict.fromkeys(tokens)
        ],
        N_("Discard {things}."): [
            amounts.card(labels, facts["card"]) for facts in events.DISCARDED.among(heard)
        ],
        N_("Trash {things}."): [
            amounts.card(labels, facts["card"]) for facts in events.TRASHED.among(heard)
        ],
        N_("Pay {things}."): amounts.payments(heard),
        N_("Gain {things}."): amounts.acquired(labels, heard) + amounts.gains(heard),
        N_("Add {things} to the bag."): [] if worked else bagged,
    }
    can_boost = any(action.startswith("boost ") for action in plan.legal)
    following = NEXT.get("boost" if can_boost else plan.asking["step"])
    said = sentences(
        *(_step(before, plan.world if plan.after else None, work) for work in worked),
        *(_(message, things=listed(things)) for message, things in lists.items() if things),
        *(_("Get a lander ready on {world}.", world=world_name(each["world"])) for each in moved),
        _("The reward changes afterwards.") if events.TILE_REMOVED.among(heard) else "",
        _(following) if following else "",
    )
    return said or _("Nothing comes of it.")


def _step(before: View, after: WorldState | None, work: events.Worked) -> str:
    key, step = work["project"], work["step"]
    if after is None:
        return _("Advance to step {step} of the {project}.", step=step, project=title(key))
    odds = (before["odds"], outlook(after)["odds"])
    was, now = (estimate(each["forecast"][key]) for each in odds if each)
    place = ordinal(ranking(after, PROJECTS.index(key)).index(before["seat"] or 0) + 1)
    message = N_("Advance to step {step} of the {project}, in {place} place.")
    return sentences(
        _(message, step=step, project=title(key), place=place),
        _("Its chance of being pivotal goes from {was} to {now}.", was=was, now=now)
        if was != now
        else "",
    )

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
    **dict.fromkeys(("select", "card"), N_("Then decide on the rest.")),
    "gain": N_("Then choose what to gain."),
    "raise": N_("Then choose a baseline."),
    **dict.fromkeys(("token", "refresh"), N_("Then choose a token.")),
    "cube": N_("Then choose a project."),
    "work": N_("Then choose your steps."),
    **dict.fromkeys(("research", "free-upgrade"), N_("Then choose an upgrade.")),
    **dict.fromkeys(("buy", "buy-free", "trash"), N_("Then choose a card.")),
    **dict.fromkeys(("shuttle", "recall"), N_("Then choose a lander.")),
}


OTHERS = {
    events.SWAPPED.name: N_("Swap the two markers."),
    events.ASTEROID.name: N_("The asteroid advances."),
    events.DELAYED.name: N_("The asteroid moves back."),
    events.METERED.name: N_("A meter gains a cube."),
    events.RECEIVED.name: N_("The card changes hands."),
    events.DRAWN.name: N_("Draw a card."),
    events.NAMED.name: N_("Name this project."),
    events.MARKED.name: N_("Some of this lasts until the next Round Start."),
    events.EXTRA_TURN.name: N_("Take another turn."),
}


def outcome(labels: Labels, before: View, plan: Plan) -> str:
    """What a gesture would cost and yield, and what would be asked next."""
    heard = [event for event in plan.events if event.seat in (before["seat"], None)]
    theirs = [event for event in plan.events if event.seat not in (before["seat"], None)]
    tokens = [facts["tag"] for facts in events.FLIPPED.among(heard)]
    moved = [*events.SHUTTLED.among(heard), *events.RETURNED.among(heard)]
    bagged = [amounts.amount(f["count"], f["cube"], "cube") for f in events.BAGGED.among(heard)]
    worked = events.WORKED.among(heard)
    lists = {
        N_("Spend {things}."): [
            amounts.amount(tokens.count(tag), tag, "token") for tag in dict.fromkeys(tokens)
        ],
        N_("Discard {things}."): [
            amounts.card(labels, facts["card"])
            for facts in (*events.DISCARDED.among(heard), *events.SHED.among(heard))
        ],
        N_("Trash {things}."): [
            amounts.card(labels, facts["card"]) for facts in events.TRASHED.among(heard)
        ],
        N_("Pay {things}."): amounts.payments(heard),
        N_("Gain {things}."): amounts.acquired(labels, heard) + amounts.gains(heard),
        N_("Add {things} to the bag."): [] if worked else bagged,
        N_("Lose {things}."): amounts.losses(heard),
        N_("Exhaust {things}."): amounts.losses(heard, exhausted=True),
        N_("Remove {things}."): [
            amounts.amount(facts["count"], facts["cube"], "cube")
            for facts in (*events.UNBAGGED.among(heard), *events.UNMETERED.among(heard))
        ],
        N_("Take back {things}."): [
            amounts.card(labels, facts["card"]) for facts in events.RETRIEVED.among(heard)
        ],
        N_("Rivals lose {things} in all."): amounts.losses(theirs) if theirs else [],
        N_("Rivals gain {things} in all."): amounts.gains(theirs) if theirs else [],
    }
    kinds = {event.kind for event in plan.events}
    can_boost = any(action.startswith("boost ") for action in plan.legal)
    following = NEXT.get("boost" if can_boost else plan.asking["step"])
    said = sentences(
        *(_step(before, plan.world if plan.after else None, work) for work in worked),
        *(_(message, things=listed(things)) for message, things in lists.items() if things),
        *(_("Get a lander ready on {world}.", world=world_name(each["world"])) for each in moved),
        _("The reward changes afterwards.") if events.TILE_REMOVED.among(heard) else "",
        *(_(message) for kind, message in OTHERS.items() if kind in kinds),
        _(following) if following else "",
    )
    is_open = plan.after is None or plan.world.current_seat != before["seat"]
    if not said and is_open and labels.game.has_extras:
        return _("What follows is up to chance or a rival.")
    return said or _("Nothing comes of it.")


def _step(before: View, after: WorldState | None, work: events.Worked) -> str:
    key, step = work["project"], work["step"]
    if after is None:
        return _("Advance to step {step} of the {project}.", step=step, project=title(key))
    odds = (before["odds"], outlook(after)["odds"])
    if not all(odds) or before["seat"] not in ranking(after, PROJECTS.index(key)):
        return _step(before, None, work)
    was, now = (estimate(each["forecast"][key]) for each in odds if each)
    place = ordinal(ranking(after, PROJECTS.index(key)).index(before["seat"] or 0) + 1)
    message = N_("Advance to step {step} of the {project}, in {place} place.")
    return sentences(
        _(message, step=step, project=title(key), place=place),
        _("Its chance of being pivotal goes from {was} to {now}.", was=was, now=now)
        if was != now
        else "",
    )

"""The log's lines, a turn's summary and the verdict."""

from starhall.draw.readers import Names, reader_of, together, who
from starhall.games.save_a_world.board import amounts
from starhall.games.save_a_world.board.amounts import Thing, amount
from starhall.games.save_a_world.board.labels import Labels, title, world_name
from starhall.games.save_a_world.board.log import extras, phases, turns
from starhall.games.save_a_world.board.log.telling import LOG, Tale, actor, shown, with_aside
from starhall.games.save_a_world.rules import events
from starhall.games.save_a_world.view import View
from starhall.locale import N_, _, sentences

__all__ = ["LOG", "extras", "phases", "sum_up", "turns", "verdict"]

ENDINGS = {
    "laser": N_("The Laser shatters the asteroid, and Alarria is saved."),
    "shield": N_("The Shield turns the asteroid aside, and Alarria is saved."),
    "evac": N_("The asteroid strikes Alarria, but the Evac has carried its life to safety."),
}
MOST_GAINS = 3


def sum_up(t: Tale) -> str:
    """How a turn began, and what mattered of all that came of it."""
    heard, player = t.rest, actor(t)
    if t.event.seat is None and (moves := events.ASTEROID.among(heard)):
        drawn = [cube for draw in events.DREW.among(heard) for cube in draw["cubes"]]
        metered = shown(t, amounts.cubes([cube for cube in drawn if cube != "asteroid"]))
        return sentences(
            _("The asteroid closed in: {n} {n:space|spaces} to impact.", n=moves[-1]["left"])
            if moves[-1]["left"]
            else _("The asteroid arrived."),
            metered and _("The meters gained {cubes}.", cubes=metered),
        )
    if events.RECOVERED.among(heard):
        own = events.RECOVERED.among(each for each in heard if each.seat == reader_of(t.names))
        income = shown(t, (amount(n, key) for each in own for key, n in each["income"].items()))
        gained = income and _("You gained {income} from baselines.", income=income)
        return sentences(_("Landers, cards and tokens came back."), gained)
    if events.PASSED.among(heard):
        return player.says("[You|{name}] passed.")
    if cards := events.SIMU_CARD.among(heard):
        message, source = N_("[You|{name}] played {source}."), t.labels.simu[cards[0]["card"]].name
        for lander in events.PLACED.among(heard):
            message, source = N_("SiMu closed {source}."), t.labels.site_of(lander["location"])
    elif placed := events.PLACED.among(heard):
        message = N_("[You|{name}] landed at {source}.")
        source = t.labels.locations[placed[0]["location"]].name
    elif played := [each for each in events.PLAYED.among(heard) if each["kind"] == "action"]:
        message, source = (
            N_("[You|{name}] played {source}."),
            t.labels.cards[played[0]["card"]].name,
        )
    elif shuttled := events.SHUTTLED.among(heard):
        message = N_("[You|{name}] shuttled a lander to {source}.")
        source = world_name(shuttled[0]["world"])
    else:
        return ""
    return player.says(message, source=with_aside(t, source, _highlights(t)))


def _highlights(t: Tale) -> list[Thing]:
    """Steps, upgrades, cards, the Start Badge and VP. Other gains fill what room is left."""
    own = [event for event in t.rest if event.seat == t.event.seat]
    reached = {work["project"]: work["step"] for work in events.WORKED.among(own)}
    chief = [
        Thing(_("{project} step {n}", project=title(key), n=step), f"work-{key}")
        for key, step in reached.items()
    ] + amounts.acquired(t.labels, own)
    gains = amounts.gains(own, sign=1)
    last = [each for each in gains if each.icon in ("badge", "vp")]
    return (chief or [each for each in gains if each not in last][:MOST_GAINS]) + last


def verdict(labels: Labels, view: View, names: Names) -> str:
    """How the game ended and who won, with the tie-break if it decided."""
    winners, ending, simu = view["winners"], view["ending"], view["simu"]
    scores = view["scores"] + ([simu["score"]] if simu else [])
    is_tied = scores.count(max(scores)) > 1
    moved = any(disc["who"] != "dummy" for disc in view["projects"][ending]["discs"])
    if len(winners) > 1:
        result = _(
            "{names} share the win with {n} VP.", names=together(names, winners), n=max(scores)
        )
        return sentences(_(ENDINGS[ending]), result)
    if simu and is_tied and not moved:
        message, is_tied = N_("[You tie|{name} ties] with SiMu at {n} VP."), False
    elif simu and winners:
        message = N_("[You beat|{name} beats] SiMu by {n} VP to {other}.")
    elif simu:
        message = N_("SiMu beats [you|{name}] by {n} VP to {other}.")
    else:
        message = N_("[You win|{name} wins] with {n} VP.")
    result = who(names, winners[0] if winners else 0).says(
        message, n=max(scores), other=min(scores)
    )
    tie_break = _("The higher place on the {project} breaks the tie.", project=title(ending))
    return sentences(_(ENDINGS[ending]), result, tie_break if is_tied else "")

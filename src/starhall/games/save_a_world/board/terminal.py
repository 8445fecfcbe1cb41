"""The position and its actions as plain text."""

from starhall.draw.readers import Names
from starhall.draw.terminal import folded
from starhall.engine.perspective import Perspective
from starhall.games.save_a_world.board import regions, terms
from starhall.games.save_a_world.board.amounts import amount
from starhall.games.save_a_world.board.labels import (
    CARD_PLAY,
    WORLDS,
    Face,
    Labels,
    estimate,
    owner,
    percent,
    title,
    world_name,
)
from starhall.games.save_a_world.board.prompts import selecting
from starhall.games.save_a_world.board.prompts.plans import Plan
from starhall.games.save_a_world.view import SimuView, View
from starhall.games.save_a_world.view.asking import Asking
from starhall.locale import N_, _, capital, listed, sentences, signed

PLAIN = {
    "pass": N_("Pass for the round"),
    "continue": N_("Play no Boost now"),
    "end turn": N_("End your turn"),
    "decline": N_("Go without it"),
}
DONE = {
    "work": N_("Take no step"),
    "research": N_("Stop researching"),
    "buy": N_("Take no card"),
    "buy-free": N_("Take no card"),
}
PICKS = {
    "flip": N_("Spend a {what} token"),
    "spend": N_("Pay 1 {what}"),
    "gain": N_("Gain 1 {what}"),
    "raise": N_("Raise your {what} baseline by 1"),
    "token": N_("Gain a {what} token"),
    "refresh": N_("Reactivate a {what} token"),
    "cube": N_("Add {what} cubes to the bag"),
}
CARD_USES = {
    "keep": N_("Keep {card}"),
    "play": N_("Play {card}: {effect}"),
    "boost": N_("Play {card}: {effect}"),
    "trash": N_("Trash {card}"),
    "buy": N_("Take {card} for free"),
    "discard": N_("Discard {card} for its tags"),
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The asteroid, the projects, the landers, the market and the players."""
    clock = N_("Round {round}, Threat {threat}. The asteroid is {n} {n:space|spaces} from impact.")
    bag = listed(amount(count, cube, "cube") for cube, count in view["bag"].items())
    lines = [
        _(clock, round=view["round"], threat=view["threat"], n=view["to_impact"]),
        _("In the bag: {cubes}.", cubes=bag),
        "",
    ]
    for key in view["projects"]:
        lines += _project(labels, view, names, key)
    lines.append("")
    for world in WORLDS:
        placed = [
            f"{labels.locations[key].name} ({listed(owner(w, names) for w in each['landers'])})"
            for key, each in view["locations"].items()
            if each["landers"] and labels.world_of(key) == world
        ]
        if placed:
            lines.append(
                _("Taken on {world}: {places}.", world=world_name(world), places=listed(placed))
            )
    for key, location in view["locations"].items():
        lines += terms.store(labels, key, location)
    if facilities := listed(labels.sites[key] for key in view["facilities"]):
        lines.append(_("Facilities: {sites}.", sites=facilities))
    for kind, row in view["display"].items():
        currency = title(terms.of(labels, view, view["seat"] or 0)["currencies"][kind])
        lines.append(
            _("{kind} cards, bought with {resource}:", kind=title(kind), resource=currency)
        )
        lines += [f"  {_card(labels.cards[key])}" for key in row["cards"] if key]
    for seat, name in enumerate(names):
        lines += ["", *_player(labels, view, seat, name)]
        lines += [f"  {note}" for note in terms.notes(labels, view, names, seat)]
    if view["simu"]:
        lines += ["", _simu(view, view["simu"])]
    return folded(lines)


def _project(labels: Labels, view: View, names: Names, key: str) -> list[str]:
    project, odds = view["projects"][key], view["odds"]
    meter = "".join(title(cube)[0] if cube else "." for cube in project["meter"])
    chance = _("Pivotal.") if view["pivotal"] == key else ""
    if odds:
        message = N_("About {forecast} to be pivotal, or {now} if the asteroid came now.")
        chance = _(message, forecast=estimate(odds["forecast"][key]), now=percent(odds["now"][key]))
    discs = listed(f"{owner(disc['who'], names)} {disc['step']}" for disc in project["discs"])
    about = sentences(
        _("Steps cost {resource}.", resource=title(labels.projects[key].resource)),
        discs and _("Reached: {discs}.", discs=discs),
        _("Reward: {text}", text=labels.rewards[project["rewards"][0]].full_text),
    )
    return [f"{title(key):6} [{meter}] {chance}", f"  {about}"]


def _card(face: Face) -> str:
    tags = f" [{' '.join(map(title, face.tags))}]" if face.tags and face.kind != "species" else ""
    return f"{face.name}{tags}: {face.full_text}"


def _player(labels: Labels, view: View, seat: int, name: str) -> list[str]:
    player = view["players"][seat]
    heading = sentences(
        _("{name}: {n} VP.", name=name, n=view["scores"][seat]),
        _("Holds the Start Badge.") if view["badge"] == seat else "",
        _("Has passed.") if player["passed"] and not view["over"] else "",
    )
    lists = {
        N_("Landers ready: {things}."): [
            _("{n} on {world}", n=n, world=world_name(key))
            for key, n in player["ready"].items()
            if n
        ],
        N_("Resources: {things}."): [amount(n, key).text for key, n in player["stock"].items()],
        N_("Baselines: {things}."): [
            amount(n, key).text for key, n in player["baselines"].items() if n
        ],
        N_("Tokens: {things}."): [
            _("{n} of {all} {tag}", n=own["active"], all=count, tag=title(tag))
            for tag, own in player["tokens"].items()
            if (count := own["active"] + own["spent"])
        ],
        N_("Techs: {things}."): [labels.upgrades[key].name for key in player["techs"]],
        N_("Used this round: {things}."): [labels.cards[key].name for key in player["discards"]],
    }
    lines = [_(message, things=listed(things)) for message, things in lists.items() if things]
    lines.append(_("{n} {n:card|cards} in hand.", n=sum(player["backs"].values())))
    hand = [labels.cards[key] for key in player["hand"] or ()]
    lines += [f"  {title(face.kind):7} {_card(face)}" for face in hand]
    return [heading, *(f"  {line}" for line in lines)]


def _simu(view: View, simu: SimuView) -> str:
    if view["over"]:
        return _("SiMu: {n} VP.", n=simu["score"])
    leads = listed(f"{title(key)} {signed(lead)}" for key, lead in regions.margins(view).items())
    return sentences(
        _(
            "SiMu: {vp} VP, and {n} {n:turn|turns} left this round.",
            vp=simu["score"],
            n=simu["turns_left"],
        ),
        _("Your lead if the game ended now, by pivotal project: {leads}.", leads=leads),
    )


def describe(labels: Labels, seen: Perspective[View], action: str, names: Names) -> str:
    """What a legal action does."""
    verb, _space, rest = action.partition(" ")
    asking = seen.view["asking"]
    assert asking is not None
    if shared := CARD_PLAY.describe(action, names):
        return shared
    if asking["step"] == "select":
        return selecting.describe(labels, asking, rest, names)
    if action in PLAIN:
        return _(PLAIN[action])
    if verb in PICKS:
        return _(PICKS[verb], what=title(rest))
    if verb in CARD_USES:
        return _use(labels, asking, verb, labels.cards[rest])
    match verb:
        case "place":
            face, world = labels.locations[rest], world_name(labels.world_of(rest))
            message = N_("Land at {place} on {world}: {effect}")
            if labels.pack.locations[rest].border == "shuttle":
                message = N_("Land at {place}, a Shuttle location on {world}: {effect}")
            return _(message, place=face.name, world=world, effect=face.clause)
        case "recall":
            return _("Take back your lander from {place}", place=labels.locations[rest].name)
        case "shuttle":
            return _("Shuttle a lander to {world}", world=world_name(rest.removeprefix("to ")))
        case "option" if asking["step"] == "choose":
            return capital(Plan(seen).clauses[int(rest) - 1])
        case "accept" if asking["step"] == "offer":
            return capital(Plan(seen).clauses[0])
        case "pay" if asking["step"] == "pay":
            wild = int(rest.split()[1])
            shares = ((asking["amount"] - wild, asking["resource"]), (wild, "ingenuity"))
            return _("Pay {things}", things=listed(amount(n, key) for n, key in shares if n))
        case "work" if asking["step"] == "work":
            key, steps = rest.split()
            price = amount(asking["prices"][action], labels.projects[key].resource)
            message = N_("Advance {n} {n:step|steps} on the {project} for {price}")
            return _(message, n=int(steps), project=title(key), price=price)
        case "upgrade":
            face = labels.upgrades[rest]
            if asking["step"] == "research":
                message, cost = N_("Research {name} for {n}: {effect}"), asking["prices"][rest]
                return _(message, name=face.name, n=cost, effect=face.clause)
            return _("Take {name} for free: {effect}", name=face.name, effect=face.clause)
    if asking["step"] == "power":
        return (
            _("Use {n} {n:tag|tags}", n=asking["amount"]) if asking["amount"] else _("Spend none")
        )
    return _(DONE[asking["step"]])


def _use(labels: Labels, asking: Asking, verb: str, face: Face) -> str:
    if asking["step"] == "buy" and asking["price"]:
        price = terms.price(asking["price"], labels.currency(face.kind, asking))
        return _("Buy {card} for {price}", card=face.name, price=price)
    return _(CARD_USES[verb], card=face.name, effect=face.clause)

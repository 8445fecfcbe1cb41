"""The position and its actions as plain text."""

from starhall.draw.board import Names
from starhall.draw.terminal import folded
from starhall.draw.words import capital, listed, plural, signed
from starhall.games.save_a_world.board import regions
from starhall.games.save_a_world.board.labels import (
    WORLDS,
    Face,
    Labels,
    name_of,
    percent,
    tag_noun,
)
from starhall.games.save_a_world.view import Asking, SimuView, View

PLAIN = {
    "pass": "Take no more turns this round",
    "continue": "Play no Boost now",
    "end turn": "End the turn",
    "decline": "Go without it",
}
DONE = {
    "work": "Take no step",
    "research": "Buy no more upgrades",
    "buy": "Buy no more cards",
    "buy-free": "Take no card",
}
PICKS = {
    "flip": "Spend a {} token",
    "spend": "Pay 1 {}",
    "gain": "Gain 1 {}",
    "raise": "Raise your {} baseline by 1",
    "token": "Take a {} token",
    "refresh": "Reactivate a {} token",
    "cube": "Add {} cubes to the bag",
}


def position(labels: Labels, view: View, names: Names) -> str:
    """The asteroid, the projects, the landers, the display and the players."""
    bag = ", ".join(f"{count} {cube.title()}" for cube, count in view["bag"].items())
    lines = [
        f"Round {view['round']}. The asteroid is {plural(view['to_impact'], 'space')} from "
        f"impact. Threat {view['threat']}.",
        f"Bag: {bag}.",
        "",
    ]
    for key in view["projects"]:
        lines += _project(labels, view, names, key)
    lines.append("")
    for world, title in WORLDS.items():
        placed = [
            f"{labels.locations[key].name} ({listed(name_of(w, names) for w in each['landers'])})"
            for key, each in view["locations"].items()
            if each["landers"] and labels.world_of(key) == world
        ]
        lines.append(f"Landers on {title}, the {world.title()}: {', '.join(placed) or 'none'}")
    if view["facilities"]:
        lines.append(f"Facilities: {', '.join(labels.sites[key] for key in view['facilities'])}")
    for kind, row in view["display"].items():
        lines.append(f"{kind.title()} cards, bought with {labels.currency(kind).title()}:")
        lines += [f"  {_card(labels.cards[key])}" for key in row["cards"] if key]
    for seat, name in enumerate(names):
        lines += ["", *_player(labels, view, seat, name)]
    if view["simu"]:
        lines += ["", *_simu(view, view["simu"])]
    return folded(lines)


def _project(labels: Labels, view: View, names: Names, key: str) -> list[str]:
    project, odds = view["projects"][key], view["odds"]
    meter = "".join(cube[0].upper() if cube else "." for cube in project["meter"])
    chance = "PIVOTAL" if view["pivotal"] == key else ""
    if odds:
        forecast, now = regions.estimate(odds["forecast"][key]), percent(odds["now"][key])
        chance = f"pivotal: about {forecast} ({now} if the asteroid came now)"
    discs = ", ".join(f"{name_of(d['who'], names)} {d['step']}" for d in project["discs"])
    return [
        f"{key.title():6} [{meter}] {chance}",
        f"  Steps, paid in {labels.projects[key].resource.title()}: {discs or 'none yet'}. "
        f"Reward: {labels.rewards[project['rewards'][0]].text}",
    ]


def _card(face: Face) -> str:
    tags = f" [{' '.join(tag.title() for tag in face.tags)}]" if face.tags else ""
    return f"{face.name}{'' if face.kind == 'species' else tags}: {face.text}"


def _player(labels: Labels, view: View, seat: int, name: str) -> list[str]:
    player = view["players"][seat]
    notes = [f"{view['scores'][seat]} VP"]
    notes += ["Start Badge"] if view["badge"] == seat else []
    notes += ["passed"] if player["passed"] and not view["over"] else []
    ready = listed(f"{count} on {WORLDS[world]}" for world, count in player["ready"].items())
    stock = (f"{r.title()} {n} ({player['baselines'][r]})" for r, n in player["stock"].items())
    tokens = [
        f"{tag.title()} {each['active']} of {each['active'] + each['spent']}"
        for tag, each in player["tokens"].items()
        if each["active"] + each["spent"]
    ]
    lines = [f"{name}: {', '.join(notes)}. Landers ready: {ready}."]
    lines.append(f"  Stock (baseline): {', '.join(stock)}")
    extras = {
        "Active tokens": ", ".join(tokens),
        "Techs": listed(labels.upgrades[key].name for key in player["techs"]),
        "Discards": labels.card_names(player["discards"]),
    }
    lines += [f"  {title}: {text}" for title, text in extras.items() if text]
    lines.append(f"  Hand: {plural(sum(player['backs'].values()), 'card')}")
    for face in (labels.cards[key] for key in player["hand"] or ()):
        lines.append(f"    {face.kind.title()} {_card(face)}")
    return lines


def _simu(view: View, simu: SimuView) -> list[str]:
    if view["over"]:
        return [f"SiMu: {simu['score']} VP."]
    leads = (f"{key.title()} {signed(lead)}" for key, lead in regions.margins(view).items())
    return [
        f"SiMu: {simu['score']} VP, {plural(simu['turns_left'], 'turn')} left this round.",
        f"  Your lead if the game ended now, by pivotal project: {', '.join(leads)}",
    ]


def describe(labels: Labels, view: View, action: str) -> str:
    """What a legal action does."""
    verb, _, rest = action.partition(" ")
    asking = view["asking"]
    assert asking is not None
    if action in PLAIN:
        return PLAIN[action]
    if verb in PICKS:
        return PICKS[verb].format(rest.title())
    if verb in ("keep", "play", "boost", "discard", "buy", "trash"):
        return _describe_card(labels, asking, verb, labels.cards[rest])
    match verb:
        case "place":
            face, border = labels.locations[rest], labels.pack.locations[rest].border
            return f"{face.name} ({labels.world_of(rest).title()}, {border.title()}): {face.text}"
        case "recall":
            return f"Take back your lander from {labels.locations[rest].name}"
        case "shuttle":
            return f"Shuttle a ready lander to {WORLDS[rest.removeprefix('to ')]}"
        case "option" if asking["step"] == "choose":
            return capital(asking["options"][int(rest) - 1])
        case "accept" if asking["step"] == "offer":
            return capital(asking["offer"])
        case "pay" if asking["step"] == "pay":
            wild = int(rest.split()[1])
            return f"Pay {asking['amount'] - wild} {asking['resource'].title()}, {wild} Ingenuity"
        case "work" if asking["step"] == "work":
            key, steps = rest.split()
            price = f"{asking['prices'][action]} {labels.projects[key].resource.title()}"
            return f"Advance {plural(int(steps), 'step')} on the {key.title()} for {price}"
        case "upgrade":
            price = (
                f"{asking['prices'][rest]} Knowledge" if asking["step"] == "research" else "free"
            )
            return f"{labels.upgrades[rest].name} ({price}): {labels.upgrades[rest].text}"
    if asking["step"] == "power":
        return f"Go on with {plural(asking['amount'], tag_noun(asking['tag']))} spent"
    return DONE[asking["step"]]


def _describe_card(labels: Labels, asking: Asking, verb: str, face: Face) -> str:
    if verb == "discard":
        return f"Discard {face.name} for its tags: {listed(tag.title() for tag in face.tags)}"
    if asking["step"] == "buy" or asking["step"] == "buy-free":
        price = f"{asking['price']} {labels.currency(face.kind).title()}"
        return f"Take {face.name} ({price if asking['price'] else 'free'}): {face.text}"
    return f"{'Play' if verb == 'boost' else verb.title()} {face.name}: {face.text}"

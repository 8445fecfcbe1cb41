"""Events and endings as sentences."""

from collections import Counter
from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.words import listed, ordinal, plural
from starhall.engine.events import Event, Facts
from starhall.games.save_a_world.board.labels import LEVELS, WORLDS, Labels
from starhall.games.save_a_world.view import View

ENDINGS = {
    "laser": "The Laser shatters the asteroid, and Alarria is saved.",
    "shield": "The Shield turns the asteroid aside, and Alarria is saved.",
    "evac": "The asteroid strikes Alarria, but the Evac has carried its life to safety.",
}
HEADINGS = {
    "set-up": "Set-up",
    "turns": "Round {round}: {who}",
    "final-turn": "Round {round}: {who}'s Accelerated turn",
    "progress": "Round {round}: Progress",
    "round-start": "Round {round} begins, with Threat {threat}",
    "arrival": "The Arrival",
}
PLAIN = {
    "first-player": "{who} takes the Start Badge and goes first.",
    "passed": "{who} passes for the round.",
    "placed": "{who} places a lander at {location}.",
    "shuttled": "{who} shuttles a lander to {world}.",
    "played": "{who} plays the {kind} {card}.",
    "flipped": "{who} spends a {tag} token.",
    "paid": "{who} pays {amount} {resource}.",
    "refreshed": "{who} reactivates a {tag} token.",
    "rewarded": "{who} gets the {project} reward, {reward}.",
    "leader-bonus": "{who} is first to step {step} of the {project}: {vp} VP.",
    "tile-removed": "The {project} reward changes from {reward} to {next}.",
    "bought": "{who} takes the {kind} {card} from the display.",
    "trashed": "{who} trashes {card}.",
    "revealed": "{card} joins the {kind} row.",
    "dropped": "{card} leaves the {kind} row.",
    "reshuffled": "The {deck} deck is shuffled anew.",
    "facility": "{facility} opens on Fortuna.",
    "fracture": "The asteroid cracks: a cube slides from Laser spot {spot} to Shield spot {to}.",
    "pivotal": "The {project} is the pivotal project.",
    "species": "{who}'s {card} scores {vp} VP.",
}
LISTED = frozenset({"gained", "token", "paid", "flipped", "discarded", "refreshed"})
ROUTINE = {
    **dict.fromkeys(("revealed", "dropped"), "The display changes"),
    "metered": "Cubes join the meters",
}


def sentence(labels: Labels, event: Event, names: Names) -> str:
    """An event in words, or nothing if it is not this game's."""
    facts = _in_words(labels, event, names)
    if event.kind in PLAIN:
        return PLAIN[event.kind].format_map(facts)
    return TELLERS[event.kind](facts) if event.kind in TELLERS else ""


def _in_words(labels: Labels, event: Event, names: Names) -> Facts:
    """The facts, with each id replaced by its name."""
    cards = labels.simu if event.kind == "simu-card" else labels.cards
    namers: dict[str, Callable[[str], str]] = {
        **dict.fromkeys(("resource", "tag", "project", "cube", "kind"), str.title),
        **dict.fromkeys(("reward", "next"), lambda key: labels.rewards[key].name),
        **dict.fromkeys(("card", "returned"), lambda key: cards[key].name),
        "location": lambda key: labels.locations[key].name,
        "upgrade": lambda key: labels.upgrades[key].name,
        "facility": lambda key: labels.sites[key],
        "world": lambda key: WORLDS[key],
        "level": lambda key: LEVELS[key],
        "deck": lambda key: "SiMu" if key == "simu" else key.title(),
    }
    facts: Facts = {k: namers[k](v) if k in namers else v for k, v in event.facts.items()}
    nobody = "SiMu" if facts.get("simu") else "A dummy" if facts.get("dummy") else ""
    facts["who"] = nobody if event.seat is None else names[event.seat]
    if "cause" in facts:
        facts["cause"] = labels.cause(facts["cause"]).name
    if event.kind == "dealt" and "cards" in facts:
        facts["cards"] = labels.card_names(facts["cards"])
    return facts


def _gain(f: Facts, got: str, full: str) -> str:
    if not f["amount"]:
        return f"{f['who']} has no room for {full}."
    wasted = f", with no room for {f['wasted']} more" if f["wasted"] else ""
    return f"{f['who']} {got}{wasted}."


def _gained(f: Facts) -> str:
    return _gain(f, f"gains {f['amount']} {f['resource']}", f"more {f['resource']}")


def _raised(f: Facts) -> str:
    got = f"raises the {f['resource']} baseline to {f['baseline']}"
    return _gain(f, got, f"a higher {f['resource']} baseline")


def _token(f: Facts) -> str:
    noun = f"{f['tag']} token"
    return _gain(f, f"gains {plural(f['amount'], noun)}", f"another {noun}")


def _kept(f: Facts) -> str:
    if "card" not in f:
        return f"{f['who']} keeps one Species, and puts the other under the deck."
    return f"{f['who']} keeps {f['card']}, and puts {f['returned']} under the deck."


def _returned(f: Facts) -> str:
    if f.get("simu"):
        return f"SiMu's lander leaves {f['location']}."
    return f"{f['who']}'s lander leaves {f['location']}, and is ready on {f['world']}."


def _cubes(f: Facts) -> str:
    return plural(f["count"], f"{f['cube']} cube") + (" goes" if f["count"] == 1 else " go")


def _upgraded(f: Facts) -> str:
    verb = "gains" if f["free"] else "researches"
    return f"{f['who']} {verb} the {f['level']} upgrade {f['upgrade']}."


def _asteroid(f: Facts) -> str:
    if not f["left"]:
        return "The asteroid reaches its impact point."
    return f"The asteroid closes in: {plural(f['left'], 'space')} to impact."


def _drew(f: Facts) -> str:
    cubes: list[str] = f["cubes"]
    drawn = listed(f"{count} {cube.title()}" for cube, count in Counter(cubes).items())
    return f"Threat {f['threat']}: the bag gives {drawn or 'nothing'}."


def _gap(f: Facts) -> str:
    return f"{f['needs']} to go" if f["needs"] else "it is full"


def _metered(f: Facts) -> str:
    if not f["spot"]:
        return f"The {f['project']} meter has no room for another cube."
    return f"A cube joins the {f['project']} meter: {_gap(f)}."


def _recovered(f: Facts) -> str:
    back = [plural(f[f"{noun}s"], noun) for noun in ("card", "token") if f[f"{noun}s"]]
    income = [f"{amount} {resource.title()}" for resource, amount in f["income"].items()]
    parts = [f"gets back {listed(back)}"] if back else []
    parts += [f"gains {listed(income)} from baselines"] if income else []
    return f"{f['who']} {', and '.join(parts) or 'has nothing to get back'}."


def _attempt(f: Facts) -> str:
    start = "The Laser fires" if f["project"] == "Laser" else "The Shield rises"
    if not f["needs"]:
        return f"{start}, with its meter already full."
    return f"{start}. It needs {f['needs']} more: {f['project']} or Asteroid cubes."


def _arrival_cube(f: Facts) -> str:
    result = f"onto the meter, {_gap(f)}" if f["spot"] else "no help" if f["needs"] else "to spare"
    return f"Cube {f['number']} is {f['cube']}: {result}."


def _placing(f: Facts) -> str:
    prize = f"{f['vp']} VP" + (" go unclaimed" if f["dummy"] else "")
    return f"{f['who']} is {ordinal(f['place'])} on the {f['project']}: {prize}."


TELLERS: dict[str, Callable[[Facts], str]] = {
    "turn": lambda f: HEADINGS[f["phase"]].format_map(f),
    "dealt": lambda f: f"{f['who']} is dealt {f.get('cards', 'two starters and two Species')}.",
    "kept": _kept,
    "returned": _returned,
    "discarded": lambda f: f"{f['who']} discards {f['card']} for {plural(f['tags'], 'tag')}.",
    "gained": _gained,
    "raised": _raised,
    "token": _token,
    "scored": lambda f: f"{f['who']} scores {f['vp']} VP from {f.get('cause', 'an effect')}.",
    "badge": lambda f: f"{f['who']} {'keeps' if f['kept'] else 'claims'} the Start Badge.",
    "worked": lambda f: (
        f"{f['who']} works on the {f['project']}: {plural(f['steps'], 'step')}, to {f['step']}."
    ),
    "bagged": lambda f: f"{_cubes(f)} into the bag.",
    "rebagged": lambda f: f"{_cubes(f)} back into the bag.",
    "upgraded": _upgraded,
    "asteroid": _asteroid,
    "drew": _drew,
    "metered": _metered,
    "recovered": _recovered,
    "simu-card": lambda f: (
        f"SiMu turns up {f['card']}{'' if f['blocks'] else ', but its site is taken'}."
    ),
    "attempt": _attempt,
    "arrival-cube": _arrival_cube,
    "fell-short": lambda f: f"The {f['project']} falls {plural(f['needs'], 'cube')} short.",
    "placing": _placing,
}


def verdict(view: View, names: Names) -> str:
    """How the game ended and who won."""
    scores, winners = view["scores"], view["winners"]
    tie_break = f"the higher place on the {view['ending'].title()} track"
    if view["simu"]:
        own, its = scores[0], view["simu"]["score"]
        if winners:
            result = f"{names[0]} beats SiMu, {own} VP to {its}"
        else:
            result = f"SiMu wins, {its} VP to {own}"
        if own == its:
            moved = any(d["who"] != "dummy" for d in view["projects"][view["ending"]]["discs"])
            result = f"{result}, by {tie_break}" if moved else f"{names[0]} ties with SiMu at {own}"
    elif len(winners) > 1:
        result = f"{listed(names[seat] for seat in winners)} share the win at {max(scores)} VP"
    else:
        result = f"{names[winners[0]]} wins with {max(scores)} VP"
        result += f", by {tie_break}" if scores.count(max(scores)) > 1 else ""
    return f"{ENDINGS[view['ending']]} {result}."

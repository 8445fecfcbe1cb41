"""The position and its actions as plain text."""

from starhall.draw.readers import Names, who
from starhall.draw.terminal import folded
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import descriptions, disk, regions
from starhall.games.cosmos.board.labels import (
    TOKENS,
    Labels,
    category,
    held,
    marker,
    points,
    spread,
    token_name,
    tokens,
)
from starhall.games.cosmos.board.log import HEADINGS
from starhall.games.cosmos.board.questions import asking_of, ways
from starhall.games.cosmos.view import PlayerView, View
from starhall.locale import N_, _, listed, pgettext, sentences, signed

SPACES_A_ROW = 20


def position(labels: Labels, view: View, names: Names) -> str:
    """The round, the disk, the market and the players."""
    lines = [_when(labels, view)]
    lines += regions.event(labels, view, regions.focus(view))["lines"]
    key = _("Disk, outermost orbit first (P1 planet, S1 Satellite, @ Asteroid, * within reach):")
    lines += ["", key, *_disk(labels, view, names), "", _("Market:")]
    for stall in view["market"]:
        top, price = stall["top"], view["players"][regions.focus(view)]["prices"][stall["deck"]]
        offer = _("{card}, for {price}.", card=top and labels.card(top), price=tokens(price))
        card = sentences(offer, labels.card_text(top)) if top else _("No card.")
        lines.append(f"  {labels.pack.decks[stall['deck']].shown_name}: {card}")
    for seat, player in enumerate(view["players"]):
        lines += [
            "",
            f"P{seat + 1} {names[seat]}",
            *(f"  {row}" for row in _player(labels, player)),
        ]
    if not view["over"] and (choices := _choices(labels, view, names)):
        lines += ["", who(names, regions.focus(view)).says("[Your|{name}'s] cards:"), *choices]
    if labels.game.is_team and not view["over"]:
        lines += ["", *_goals(labels, view)]
    return folded(lines)


def _when(labels: Labels, view: View) -> str:
    if view["over"] or view["phase"] == "setup":
        return _("Game over") if view["over"] else _("Set-up")
    phase = _("Maintenance") if view["phase"] == "maintenance" else _(HEADINGS[view["phase"]])
    now = _("Action {n}", n=view["action"]) if view["phase"] == "player" else phase
    return _("Round {n} of {all}: {now}", n=view["round"], all=labels.pack.numbers.rounds, now=now)


def _disk(labels: Labels, view: View, names: Names) -> list[str]:
    taken = disk.bodies(view)
    reach = view["players"][regions.focus(view)]["in_reach"]

    def mark(cell: str) -> str:
        if cell in taken:
            return f"{taken[cell].kind[0].upper()}{taken[cell].seat + 1}"
        token = view["cells"].get(cell, "")
        return ("@" if token == "asteroid" else TOKENS.get(token, ".")) + "*" * (cell in reach)

    lines = []
    most = max(orbit.spaces for orbit in labels.pack.orbits.values())
    for first in range(1, most + 1, SPACES_A_ROW):
        spaces = range(first, min(first + SPACES_A_ROW, most + 1))
        lines.append(" " * 11 + "".join(f"{space:<4}" for space in spaces))
        for name, orbit in reversed(labels.pack.orbits.items()):
            marks = "".join(f"{mark(f'{name}-{n}'):<4}" for n in spaces if n <= orbit.spaces)
            lines += [f"  {orbit.shown_name[:8]:<9}{marks}"] * bool(marks)
    for name, cell in disk.cells(labels, view, names).items():
        if cell["token"] and cell["fate"] in ("caught", "collides"):
            lines.append(f"  {labels.cell(name)}, {token_name(cell['token'])}: {cell['forecast']}")
    return lines


def _player(labels: Labels, player: PlayerView) -> list[str]:
    pack, microbe, at = labels.pack, player["microorganism"], player["temperature"]
    if not player["planet"]:
        return []
    score = points(player["score"])
    if player["ceiling"] is not None:
        score = _("{points}, with a filter at {n}", points=score, n=player["ceiling"])
    layers = (
        f"{each.shown_name} {player['layers'][n]}/{each.count}" for n, each in pack.layers.items()
    )
    rows = [
        (pack.planets[player["planet"]].shown_name, score),
        (_("Matter"), tokens(spread(held(player)))),
        *((category(name), _track(labels, player, name)) for name in labels.tracks),
        (_("Atmosphere"), listed(layers)),
        (
            _("Temperature"),
            f"{labels.degrees(at)} ({points(labels.temperature_points(microbe)[at])})",
        ),
        (_("Hand"), labels.cards(player["hand"])),
        (pgettext("cards", "Played"), labels.cards(player["played"])),
        (_("Enhancements"), labels.cards(player["enhancements"])),
        (_("Used up"), labels.cards(player["boxed"])),
    ]
    if microbe:
        used = _("It has been used.") if player["power_used"] else ""
        text = sentences(labels.microorganism_text(microbe), used)
        rows.append((pack.microorganisms[microbe].shown_name, text))
    return [f"{title}: {text}" for title, text in rows if text]


def _track(labels: Labels, player: PlayerView, name: str) -> str:
    at, costs = marker(player, name), labels.costs(player, name)
    gifts = labels.step(player["microorganism"], name, at)
    return sentences(
        _("Step {n} of {all}, for {gifts}.", n=at, all=len(costs), gifts=gifts),
        _("The next costs {price}.", price=tokens(costs[at])) if at < len(costs) else "",
    )


def _goals(labels: Labels, view: View) -> list[str]:
    goals = regions.goals(labels, view)
    needs = {goal: tokens(spread(need)) for goal, need in goals["wanted"].items() if need}
    needs |= {"temperature": signed(-goals["too_warm"])} if goals["too_warm"] else {}
    message = N_("Still needed, with {n} {n:action|actions} left:")
    title = _(message, n=goals["actions"]) if needs else _("Every goal is met, for now.")
    return [title, *(f"  {category(goal)}: {need}" for goal, need in needs.items())]


def _choices(labels: Labels, view: View, names: Names) -> list[str]:
    """The words on the cards, planets or microorganisms that the seat in focus chooses among."""
    own, pack = regions.cards(labels, view, names, regions.focus(view)), labels.pack
    rows = [(pack.microorganisms[m].shown_name, labels.microorganism_text(m)) for m in own["offer"]]
    for name in own["planets"]:
        rows.append((pack.planets[name].shown_name, labels.planet_text(name)))
        rows += [(f"  {labels.card(c)}", labels.card_text(c)) for c in labels.own_cards(name)]
    rows += [(labels.card(card), labels.card_text(card)) for card in own["hand"]]
    return [f"  {title}: {text}" for title, text in rows]


def describe(labels: Labels, seen: Perspective[View], action: str, names: Names) -> str:
    """A legal action, with what only the browser's board would otherwise show."""
    verb, _space, rest = action.partition(" ")
    asking, more = asking_of(seen.view), ""
    if verb == "card" and asking["step"] in ("copy", "search-card"):
        more = labels.face_text(labels.pack.cards[rest])
    elif verb == "move":
        way = next(way for way in ways(asking) if way["steps"] == int(rest))
        more = _("You meet {tokens}.", tokens=tokens(way["tokens"])) if way["tokens"] else ""
    return sentences(descriptions.describe(labels, seen, action, names), more)

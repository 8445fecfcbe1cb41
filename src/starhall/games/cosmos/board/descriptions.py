"""What each legal action does, for tips and for the terminal's menu."""

from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.cosmos.board import captions, questions
from starhall.games.cosmos.board.labels import (
    Labels,
    amount,
    category,
    marker,
    points,
    token_name,
    tokens,
)
from starhall.games.cosmos.view import PlayerView, View
from starhall.locale import N_, _, capital, sentences

PLAIN = {
    "basic": N_("Take the basic microorganism, which has no power."),
    "draft": N_("Draw 2 advanced microorganisms, and keep one."),
    "end": N_("End your turn."),
    "decline": N_("Do without it."),
    "done": N_("Stop here."),
    "invert": N_("Reverse one of the event's symbols."),
}
ANY_POWER = N_("a power", "of a card or a microorganism")
ON_A_CELL = {
    "absorb": N_("Absorb {token} from {cell}."),
    "scatter": N_("Return {token} from {cell} to Space."),
    "nudge": N_("Push {token} from {cell}."),
    "hold": N_("Hold {token} on {cell}."),
    "lift": N_("Carry {token} from {cell}."),
    "nudge-to": N_("Push it to {cell}."),
    "drop": N_("Set it down on {cell}."),
    "place-satellite": N_("Place your Satellite on {cell}."),
    "change-orbit": N_("Move to {cell}."),
    "absorb-from": N_("Absorb {token} from {cell}."),
    "scatter-from": N_("Return {token} from {cell} to Space."),
    "place": N_("Put it on {cell}."),
    "transpose": N_("Swap {token} on {cell} with another."),
    "transpose-with": N_("Swap it with {token} on {cell}."),
    "deposit-from": N_("Add {token} from {cell} to your Atmosphere."),
    "eject-to": N_("Put it on {cell}."),
    "smash": N_("Merge {token} on {cell} with a neighbour."),
    "smash-into": N_("Merge it with {token} on {cell}."),
    "fly": N_("Move to {cell}."),
}
ON_A_CARD = {
    "play": N_("Play {card}."),
    "recall": N_("Take back {card}."),
    "copy": N_("Copy {card}."),
    "echo": N_("Repeat {card}."),
    "encore": N_("Play {card} again."),
    "lay-down": N_("Lay down {card}."),
    "shed": N_("Lay down {card}."),
    "trash": N_("Return {card} to the box."),
    "play-another": N_("Play {card}."),
    "search-card": N_("Buy {card}."),
    "swap-away": N_("Give up {card}."),
}
ON_A_TOKEN = {
    "pay": N_("Pay {token}."),
    "discard": N_("Discard {token}."),
    "take": N_("Take {token}."),
    "gain-either": N_("Take {token}."),
    "steal": N_("Take {token}."),
    "give": N_("Give {token}."),
    "demand": N_("Give {token}."),
    "take-different": N_("Take {token}."),
    "eject": N_("Put {token} on the disk."),
    "collect": N_("Add {token} to your collection."),
    "waive": N_("Pay {token} less."),
    "keep-kind": N_("Keep every {kind} token that you drew."),
    "keep-one": N_("Keep {token}."),
    "trade-away": N_("Give {token}."),
    "sweep": N_("Absorb every {kind} token within reach."),
}


def describe(labels: Labels, seen: Perspective[View], action: str, names: Names) -> str:
    """A legal action as an imperative."""
    verb, _space, rest = action.partition(" ")
    view = seen.view
    pack, asking = labels.pack, questions.asking_of(view)
    player, step = view["players"][questions.actor(view)], asking["step"]
    if shared := questions.PLAY.describe(action, names):
        return _("{effect}.", effect=shared)
    if asking["step"] == "demand" and verb == "decline":
        return _("Lose {points}.", points=points(asking["amount"]))
    if step == "press":
        keep = _("Keep {token}.", token=tokens(view["drawn"]))
        return _("Draw another. If you have its kind, all go back.") if verb == "accept" else keep
    if step == "foresee":
        name = view["foreseen"][int(rest) - 1]
        return sentences(
            _("Put {event} first.", event=pack.events[name].shown_name), labels.event_text(name)
        )
    if verb in PLAIN:
        return _(PLAIN[verb])
    if asking["step"] == "choose":
        return _("{effect}.", effect=capital(questions.clauses(seen)[int(rest) - 1]))
    if asking["step"] == "offer":
        return _("{effect}.", effect=capital(questions.clauses(seen)[0]))
    if asking["step"] == "pay" and verb == "fuse":
        return _("Pay {pair} as {need}.", pair=amount(rest, 2), need=amount(asking["needs"][0]))
    match verb:
        case "planet":
            return _("Take {planet}.", planet=pack.planets[rest].shown_name)
        case "keep":
            return _("Keep {microorganism}.", microorganism=pack.microorganisms[rest].shown_name)
        case "power":
            return _("Use {source}.", source=power_name(labels, player))
        case "play" | "card":
            return _(ON_A_CARD[step], card=labels.card(rest))
        case "pay" | "discard" | "element":
            return _(ON_A_TOKEN[step], token=amount(rest), kind=token_name(rest))
        case "cell":
            token = view["cells"].get(rest)
            return _(ON_A_CELL[step], token=token and amount(token), cell=labels.cell(rest))
        case "buy" | "bonus-buy":
            price = player["prices"][rest] if verb == "buy" else ["any"] * view["bonus_prices"][0]
            return _("Buy {card} for {price}.", card=_top(labels, view, rest), price=tokens(price))
        case "deck" if step in ("swap-for", "gain-card"):
            return _("Take {card}.", card=_top(labels, view, rest))
        case "deck":
            return _("Search the {deck} deck.", deck=pack.decks[rest].shown_name)
        case "extra-action":
            return _("Spend {points} on an extra action.", points=points(pack.numbers.extra_action))
        case "improve":
            return raising(labels, player, rest, marker(player, rest) + 1)
        case "deposit":
            return _("Add {n} to the {layer} layer.", n=1, layer=pack.layers[rest].shown_name)
        case "move":
            way = next(each for each in questions.ways(asking) if each["steps"] == int(rest))
            message = (
                N_("Move {n} {n:space|spaces} to {cell}.") if way["steps"] else N_("Stay put.")
            )
            return _(message, n=way["steps"], cell=labels.cell(way["cell"]))
        case "warm" | "cool":
            return tempering(labels, player, player["temperature"] + (1 if verb == "warm" else -1))
        case "trade":
            seat, token = rest.removeprefix("seat-").split()
            return _("Take {token} from {rival}.", token=amount(token), rival=names[int(seat)])
        case "orbit":
            return _("Make the {orbit} orbit fall.", orbit=pack.orbits[rest].shown_name)
    raise ValueError(f"{action!r} is no action of Cosmos.")


def _top(labels: Labels, view: View, deck: str) -> str:
    return labels.card(next(each["top"] or "" for each in view["market"] if each["deck"] == deck))


def power_name(labels: Labels, player: PlayerView) -> str:
    """What a player's power is called. A card or an event may give one too."""
    microorganism = labels.pack.microorganisms[player["microorganism"] or ""]
    cards = [labels.pack.cards[name] for name in player["enhancements"]]
    if any(captions.has_power(line) for card in cards for line in (card.effect, card.extended)):
        return _(ANY_POWER)
    return microorganism.shown_name if captions.has_power(microorganism.effect) else _(ANY_POWER)


def raising(labels: Labels, player: PlayerView, track: str, step: int) -> str:
    """Going up to a step of Gravity or Rotation."""
    gifts = labels.step(player["microorganism"], track, step)
    return _("Raise {track} to step {n}: {gifts}.", track=category(track), n=step, gifts=gifts)


def tempering(labels: Labels, player: PlayerView, to: int) -> str:
    """Going to a position on the temperature track."""
    message = N_("Warm to {degrees}.") if to > player["temperature"] else N_("Cool to {degrees}.")
    worth = labels.temperature_points(player["microorganism"])[to]
    return sentences(
        _(message, degrees=labels.degrees(to)),
        _("That is worth {n} {n:point|points} at the end.", n=worth),
    )

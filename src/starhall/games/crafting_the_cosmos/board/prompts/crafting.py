"""The craft phase. Every empty space takes the piece that fits it, with one click."""

from typing import Literal

from starhall.draw.prompt import Control
from starhall.draw.words import capital, listed, plural
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import PIECES, SLIDERS, amount, amounts, span
from starhall.games.crafting_the_cosmos.board.prompts import cards, picking
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft, pick
from starhall.games.crafting_the_cosmos.rules import craft as rules
from starhall.games.crafting_the_cosmos.rules.cards import excess
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.craft import Refusal
from starhall.games.crafting_the_cosmos.view import Asking

SLIDER_ACTIONS = {
    "supernova": ("supernova", "Turn a star into a supernova", "You have no ordinary star."),
    "dna": ("stabilise", "Make a proto life stable", "You have placed no proto life."),
    "graviton": ("move", "Move a star or a life", "Nothing can move."),
}
UPGRADES: dict[str, Literal["supernova", "stabilise"]] = {
    "supernova": "supernova",
    "dna": "stabilise",
}
NONE_TO_PLACE = "You have none to place."
USES = {
    "supernova": "make a supernova",
    "stabilise": "make life stable",
    "move": "move a piece",
    "use": "use a power",
    "buy": "buy a power",
    "trade": "trade a set",
}


def craft(draft: Draft) -> None:
    """All that can be done, or the follow-up to a piece, a card or a slot that is picked."""
    _sliders(draft)
    _placed_pieces(draft)
    if _picked_piece(draft) or cards.picked(draft):
        return
    to_place = _stars(draft) + _life(draft) + _nebulae(draft)
    to_score = _scoring(draft)
    cards.offer_uses(draft)
    if to_score:
        draft.text = f"you can {listed(to_score, 'or')}."
        draft.text += f" Still to place: {listed(to_place)}." if to_place else ""
    elif to_place:
        draft.text = f"place {listed(to_place)} in your galaxy."
    elif len(draft.legal) > 1:
        draft.text = f"{listed([*_uses(draft), 'end your turn'], 'or')}."
    else:
        draft.text = "nothing is left to do but end your turn."
    waste = _waste(draft)
    draft.button("End turn", draft.play("End your turn", "end", warning=waste), primary=not waste)


def _explain(draft: Draft, spot: str, refusal: Refusal | None, none: str, no_target: str) -> None:
    if refusal:
        draft.why_not[draft.own(spot)] = none if refusal is Refusal.NONE_HELD else no_target


def _uses(draft: Draft) -> list[str]:
    verbs = {action.partition(" ")[0] for action in draft.legal}
    return [words for verb, words in USES.items() if verb in verbs]


def _stars(draft: Draft) -> list[str]:
    """The corners take the colour that is picked in the tray, or else the first there."""
    labels, corners = draft.labels, draft.crafting["targets"]["star"]
    colours = [name for name in labels.colours if f"place {name}" in draft.legal]
    for colour, name in enumerate(labels.colours):
        refusal = rules.star_refusal(draft.state, draft.state.players[draft.seat], colour)
        _explain(draft, f"tray-{name}", refusal, NONE_TO_PLACE, "No corner is empty.")
    if not colours:
        return []
    held = draft.chosen("star") if draft.chosen("star") in colours else colours[0]
    for name in colours:
        useful = [c for c in corners if needs.star_changes(labels, draft.galaxy, {c: name})[0]]
        says = f"Place {name} next. " + (
            "It helps a nebula on the marked corners" if useful else "No open nebula needs it"
        )
        control = Control(says, select=(f"star:{name}",), marks=tuple(map(draft.own, useful)))
        draft.spots[draft.own(f"tray-{name}")] = control
    draft.selected.append(draft.own(f"tray-{held}"))
    for corner in corners:
        says = picking.hint(labels, draft.galaxy, {"kind": "place-star", "colour": held}, corner)
        helped = len(needs.star_changes(labels, draft.galaxy, {corner: held})[0])
        draft.spots[draft.own(corner)] = draft.play(
            says, f"place {held}", *pick(corner, corners), badge="✓" * helped
        )
    return [amount(name, draft.view["tray"]["stars"][name]) for name in colours]


def _life(draft: Draft) -> list[str]:
    tray = draft.own("tray-life")
    if refusal := rules.life_refusal(draft.state, draft.state.players[draft.seat]):
        _explain(draft, "tray-life", refusal, NONE_TO_PLACE, "No side is empty.")
        return []
    sides = draft.crafting["targets"]["life"]
    marks = tuple(map(draft.own, sides))
    draft.spots[tray] = Control(
        "Click a marked side to place one", select=draft.picked, marks=marks
    )
    for side in draft.labels.layout.sides:
        if side in sides:
            says = picking.hint(draft.labels, draft.galaxy, {"kind": "place-life"}, side)
            draft.spots[draft.own(side)] = draft.play(says, "place life", *pick(side, sides))
        elif side not in draft.galaxy["life"]:
            draft.why_not[draft.own(side)] = "New life must go next to other life."
    return [amount("life", draft.view["tray"]["life"])]


def _nebulae(draft: Draft) -> list[str]:
    tiles, hexagons = draft.view["tray"]["nebulae"], draft.crafting["targets"]["nebula"]
    spots = [draft.own(f"tray-nebula-{n}") for n in range(len(tiles))]
    if not tiles or not hexagons:
        draft.why_not |= dict.fromkeys(spots, "No hexagon is empty.")
        return []
    held = draft.chosen("nebula") if draft.chosen("nebula") in tiles else tiles[0]
    marks = tuple(map(draft.own, hexagons))
    for tile, name in zip(tiles, spots, strict=True):
        says = f"Place {draft.labels.nebula(tile)} next, in an empty hexagon"
        draft.spots[name] = Control(says, select=(f"nebula:{tile}",), marks=marks)
    if len(tiles) > 1:
        draft.selected.append(spots[tiles.index(held)])
    asking: Asking = {"kind": "place-nebula", "nebula": held}
    for hexagon in hexagons:
        draft.spots[draft.own(hexagon)] = draft.play(
            picking.hint(draft.labels, draft.galaxy, asking, hexagon),
            f"place nebula {held}",
            *pick(hexagon, hexagons),
        )
    return [amount("nebula", len(tiles))]


def _sliders(draft: Draft) -> None:
    for at, (slider, (action, says, no_target)) in enumerate(SLIDER_ACTIONS.items()):
        refusal = rules.slider_refusal(draft.state, draft.state.players[draft.seat], at)
        _explain(draft, slider, refusal, f"The {SLIDERS[slider][0]} slider is at 0.", no_target)
        if not refusal:
            draft.spots[draft.own(slider)] = draft.begin(says, action)


def _upgrade(draft: Draft, space: str) -> tuple[str, Control] | None:
    """The slider that can upgrade the piece on a space, with the gesture that does it."""
    for slider, action in UPGRADES.items():
        targets = draft.crafting["targets"][action]
        if action in draft.legal and space in targets:
            says = picking.hint(draft.labels, draft.galaxy, {"kind": action}, space)
            return slider, draft.play(says, action, *pick(space, targets))
    return None


def _reach(draft: Draft, space: str) -> list[str]:
    return list(draft.crafting["reach"].get(space, [])) if "move" in draft.legal else []


def _placed_pieces(draft: Draft) -> None:
    for space, piece in (draft.galaxy["stars"] | draft.galaxy["life"]).items():
        reach, upgrade = _reach(draft, space), _upgrade(draft, space)
        uses = ["move it to a marked space"] if reach else []
        if upgrade:
            uses.append("make it stable" if upgrade[0] == "dna" else "make it a supernova")
        if uses:
            marks = tuple(map(draft.own, reach))
            says = f"Pick it, to {listed(uses, 'or')}"
            draft.spots[draft.own(space)] = Control(says, select=(f"piece:{space}",), marks=marks)
        draft.why_not[draft.own(space)] = (
            "A supernova cannot move." if piece == "supernova" else "Moving it takes a graviton."
        )


def _picked_piece(draft: Draft) -> bool:
    """A piece that is picked shows where it can go, and offers its upgrade."""
    space = draft.chosen("piece")
    piece = picking.piece_at(draft.galaxy, space)
    if not piece or draft.own(space) not in draft.spots:
        return False
    draft.spots = {draft.own(space): Control("Put it back")}
    draft.why_not = {}
    draft.selected.append(draft.own(space))
    reach, uses = _reach(draft, space), []
    for target in reach:
        says = picking.hint(draft.labels, draft.galaxy, {"kind": "move-to", "from": space}, target)
        picks = (*pick(space, draft.crafting["reach"]), *pick(target, reach))
        draft.spots[draft.own(target)] = draft.play(says, "move", *picks)
    if reach:
        uses.append("move it to a lit space for a graviton")
    if upgrade := _upgrade(draft, space):
        slider, control = upgrade
        draft.spots[draft.own(slider)] = control
        draft.button("Make it stable" if slider == "dna" else "Make a supernova", control, True)
        uses.append(f"upgrade it for {amount(slider, 1)}")
    draft.text = f"{PIECES[piece]} is picked: {listed(uses, 'or')}."
    draft.cancel()
    return True


def _scoring(draft: Draft) -> list[str]:
    labels, player, offers = draft.labels, draft.player, []
    for hexagon, nebula in draft.galaxy["nebulae"].items():
        tile, name = labels.pack.nebulae[nebula["id"]], draft.own(hexagon)
        if f"complete {hexagon}" in draft.legal:
            says = f"Complete {tile.name} for {plural(tile.points, 'point')}, and discard a star"
            draft.spots[name] = draft.begin(says, f"complete {hexagon}")
            offers.append(f"complete {tile.name}")
        elif f"advance {hexagon}" in draft.legal:
            draft.spots[name] = _advance(draft, hexagon)
            offers.append(f"create advanced life on {tile.name}")
        elif nebula["completed"] and not nebula["advanced"] and not draft.view["advanced_life"]:
            draft.why_not[name] = "No advanced life token is left."
    if "discharge" in draft.legal:
        points = player["next_discharge"]
        says = f"Discharge for {plural(points, 'point')} and a star of any colour"
        draft.spots[draft.own("chamber")] = draft.begin(says, "discharge", f"+{points}")
        offers.append("discharge the time chamber")
    elif player["crystal"] is not None:
        short = amount("crystal", labels.pack.time_chamber.length - player["crystal"])
        draft.why_not[draft.own("chamber")] = f"It takes {short} more to discharge."
    return offers


def _advance(draft: Draft, hexagon: str) -> Control:
    site = draft.labels.rules.chart.hexagon_named[hexagon]
    proto = count(draft.state.players[draft.seat].galaxy.consumed(site))
    worth = span(draft.labels.pack.advanced_life.tokens)
    says = f"Create advanced life, worth {worth} points at the end. It consumes {proto} proto life"
    saved = min(proto, draft.player["sliders"]["dna"])
    warning = f"Your DNA could first make {saved} of the proto life stable, which would stay."
    return draft.play(says, f"advance {hexagon}", warning=warning if saved else "")


def _waste(draft: Draft) -> str:
    """What ending the turn now would lose or leave unscored."""
    tray, labels = draft.view["tray"], draft.labels
    lost = {name: n for name, n in tray["stars"].items() if f"place {name}" in draft.legal}
    if "place life" in draft.legal:
        lost["life"] = tray["life"]
    if draft.crafting["targets"]["nebula"]:
        lost["nebula"] = len(tray["nebulae"])
    if "supernova" in draft.legal:
        lost["supernova"] = rules.expiring(draft.state, draft.seat)
    names = {key: labels.nebula(each["id"]) for key, each in draft.galaxy["nebulae"].items()}
    unscored = [f"complete {names[hexagon]}" for hexagon in draft.arguments("complete")]
    unscored += [f"create advanced life on {names[each]}" for each in draft.arguments("advance")]
    if "discharge" in draft.legal:
        unscored.append("discharge the time chamber")
    over = excess(draft.state, draft.seat)
    if draft.arguments("trade") and (draft.view["last_round"] or over > 0):
        unscored.append(f"trade a set of cards for {labels.pack.cards.set_points} points")
    sentences = [f"you will lose {amounts(lost)}."] if any(lost.values()) else []
    if unscored:
        sentences.append(f"you can still {listed(unscored)}.")
    if over > 0 and any(action.startswith(("buy ", "use ")) for action in draft.legal):
        sentences.append(f"you must discard {plural(over, 'card')} when the round ends.")
    return " ".join(map(capital, sentences))

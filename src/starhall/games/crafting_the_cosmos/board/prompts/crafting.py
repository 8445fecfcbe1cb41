"""The craft phase. Every empty space takes the piece that fits it, with one click."""

from dataclasses import replace
from typing import Literal

from starhall.draw.prompt import Control, Selection
from starhall.games.crafting_the_cosmos.board import needs
from starhall.games.crafting_the_cosmos.board.labels import amount, amounts, piece
from starhall.games.crafting_the_cosmos.board.prompts import cards, picking, shortcuts
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft, pick
from starhall.games.crafting_the_cosmos.rules import craft as rules
from starhall.games.crafting_the_cosmos.rules.cards import excess
from starhall.games.crafting_the_cosmos.rules.craft import Refusal
from starhall.games.crafting_the_cosmos.view.asking import Asking
from starhall.locale import N_, _, either, listed, sentences
from starhall.records.moves import MOST_ACTIONS

SLIDERS = {
    "supernova": (
        "supernova",
        N_("Turn a star into a supernova."),
        N_("You have no ordinary star."),
    ),
    "dna": ("stabilise", N_("Make a proto life stable."), N_("Your galaxy has no proto life.")),
    "graviton": ("move", N_("Move a star or a life."), N_("Nothing can move.")),
}
"""Each slider's action, what it does, and why it may have no target."""
SPENDABLE = {
    "supernova": N_("supernova steps"),
    "stabilise": N_("DNA"),
    "move": N_("gravitons"),
    **dict.fromkeys(("use", "buy", "trade"), N_("cards")),
}
ACTIONS_A_MOVE = 3
Upgrade = Literal["supernova", "stabilise"]


def craft(draft: Draft) -> None:
    """All that can be done, or the follow-up to a piece, a card or a slot that is picked."""
    if _picked_piece(draft, draft.chosen("piece")) or cards.picked(draft, draft.chosen("cards")):
        return
    _sliders(draft)
    _placed_pieces(draft)
    to_place = _nebulae(draft) | _stars(draft) | _life(draft)
    _chamber(draft)
    shortcuts.offer_nebulae(draft)
    cards.offer_uses(draft)
    placing = _("Place {piece}.", piece=amounts(to_place)) if to_place else ""
    draft.text = sentences(placing, _ready(draft)) or _left_over(draft)
    kinds = [what for what in to_place if what != "nebula"]
    if everything := shortcuts.place_all(draft, *kinds):
        draft.button(_("Place all"), everything)
    elif not to_place and (saving := shortcuts.stabilise_all(draft)):
        draft.button(_("Use DNA"), saving)
    waste = _waste(draft, to_place)
    end = draft.play(_("End your turn."), "end", warning=waste)
    draft.last_button(_("End turn"), end, primary=not waste)


def _ready(draft: Draft) -> str:
    """The first thing that would score now."""
    if ready := draft.arguments("complete"):
        return _("You can complete {nebula}.", nebula=either(map(draft.nebula_in, ready)))
    if ready := draft.arguments("advance"):
        names = either(map(draft.nebula_in, ready))
        return _("You can create advanced life on {nebula}.", nebula=names)
    return _("You can discharge the time chamber.") if "discharge" in draft.legal else ""


def _left_over(draft: Draft) -> str:
    verbs = {action.partition(" ")[0] for action in draft.legal}
    things = dict.fromkeys(_(noun) for verb, noun in SPENDABLE.items() if verb in verbs)
    if not things:
        return _("Nothing is left to do. End your turn.")
    return _("End your turn, or first spend {things}.", things=either(things))


def _explain(draft: Draft, spot: str, refusal: Refusal | None, no_target: str) -> None:
    if refusal:
        none = _("You have none.")
        draft.why_not[draft.own(spot)] = none if refusal is Refusal.NONE_HELD else no_target


def _stars(draft: Draft) -> dict[str, int]:
    """The corners take the colour that is picked in the tray, or else the one that helps there.

    A click on the picked colour, or on the only one, places all its stars.
    """
    labels, corners, held = draft.labels, draft.crafting["targets"]["star"], dict[str, int]()
    for at, colour in enumerate(labels.colours):
        refusal = rules.star_refusal(draft.state, draft.state.players[draft.seat], at)
        _explain(draft, f"tray-{colour}", refusal, _("No corner is empty."))
        if refusal:
            continue
        held[colour] = draft.view["tray"]["stars"][colour]
        useful = tuple(
            draft.own(c) for c in corners if needs.helped(labels, draft.galaxy, c, colour)
        )
        says = sentences(
            _("Place {piece} next.", piece=piece(colour)),
            _("A nebula needs it on the marked corners.") if useful else _("No nebula needs it."),
        )
        control = Control(says, select=(f"star:{colour}",), marks=useful)
        draft.spots[draft.own(f"tray-{colour}")] = control
    if held:
        colours = [draft.chosen("star")] if draft.chosen("star") in held else list(held)
        spare = min(colours, key=lambda each: bool(draft.spots[draft.own(f"tray-{each}")].marks))
        if colours == [draft.chosen("star")]:
            draft.selected.append(draft.own(f"tray-{spare}"))
        if len(colours) == 1 and (together := shortcuts.place_all(draft, spare)):
            draft.spots[draft.own(f"tray-{spare}")] = together
        picking.offer_corners(draft, {each: (f"place {each}",) for each in colours}, spare)
    return held


def _life(draft: Draft) -> dict[str, int]:
    if refusal := rules.life_refusal(draft.state, draft.state.players[draft.seat]):
        _explain(draft, "tray-life", refusal, _("No side is empty."))
        return {}
    sides = draft.crafting["targets"]["life"]
    draft.spots[draft.own("tray-life")] = shortcuts.place_all(draft, "life") or Control(
        _("Pick a marked side to place one."),
        select=draft.picked,
        marks=tuple(map(draft.own, sides)),
    )
    for side in draft.labels.geometry.sides:
        if side in sides:
            says = picking.hint(draft.labels, draft.galaxy, {"kind": "place-life"}, side)
            draft.spots[draft.own(side)] = draft.play(says, "place life", *pick(side, sides))
        elif side not in draft.galaxy["life"]:
            draft.why_not[draft.own(side)] = _("New life must go next to other life.")
    return {"life": draft.view["tray"]["life"]}


def _nebulae(draft: Draft) -> dict[str, int]:
    tiles, hexagons = draft.view["tray"]["nebulae"], draft.crafting["targets"]["nebula"]
    spots = [draft.own(f"tray-nebula-{n}") for n in range(len(tiles))]
    if not tiles or not hexagons:
        draft.why_not |= dict.fromkeys(spots, _("No hexagon is empty."))
        return {}
    held = draft.chosen("nebula") if draft.chosen("nebula") in tiles else tiles[0]
    marks = tuple(map(draft.own, hexagons))
    for tile, name in zip(tiles, spots, strict=True):
        says = _("Place {piece} next.", piece=draft.labels.nebula(tile))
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
    return {"nebula": len(tiles)}


def _sliders(draft: Draft) -> None:
    for at, (slider, (action, says, no_target)) in enumerate(SLIDERS.items()):
        refusal = rules.slider_refusal(draft.state, draft.seat, at)
        _explain(draft, slider, refusal, _(no_target))
        if not refusal:
            draft.spots[draft.own(slider)] = draft.begin(_(says), action)


def _chamber(draft: Draft) -> None:
    points, token = draft.player["next_discharge"], draft.player["crystal"]
    if "discharge" in draft.legal:
        says = _("Discharge for {n} {n:point|points} and a star of any colour.", n=points)
        draft.spots[draft.own("chamber")] = draft.begin(says, "discharge", badge=f"+{points}")
        _discharge_stars(draft, _("Discharge for {n} {n:point|points}.", n=points))
    elif token is not None:
        short = draft.labels.pack.time_chamber.length - token
        why = _("It needs {n} more time {n:crystal|crystals}.", n=short)
        draft.why_not[draft.own("chamber")] = why


def _discharge_stars(draft: Draft, deed: str) -> None:
    """The tray's empty wells offer the star. With no other to place, so do the empty corners."""
    stars = draft.view["tray"]["stars"]
    ways = {colour: ("discharge", f"pick {colour}") for colour, n in stars.items() if not n}
    if not draft.crafting["targets"]["star"]:
        return
    for colour, actions in ways.items():
        says = sentences(deed, _("Take {piece}.", piece=piece(colour)))
        draft.spots[draft.own(f"tray-{colour}")] = draft.begin(says, *actions)
    if len(ways) == len(stars):
        picking.offer_corners(draft, ways, needs.most_lacked(draft.galaxy, ways), deed)


def _upgrade(draft: Draft, space: str) -> Control | None:
    action: Upgrade = "stabilise" if space in draft.galaxy["life"] else "supernova"
    targets = draft.crafting["targets"][action]
    if action not in draft.legal or space not in targets:
        return None
    says = picking.hint(draft.labels, draft.galaxy, {"kind": action}, space)
    return draft.play(says, action, *pick(space, targets))


def _reach(draft: Draft, space: str) -> list[str]:
    return list(draft.crafting["reach"].get(space, [])) if "move" in draft.legal else []


def _ready_at(draft: Draft, space: str) -> list[str]:
    """The nebulae that could be completed by discarding this star, or advanced with this life."""
    verb = "advance" if space in draft.galaxy["life"] else "complete"
    beside = draft.labels.geometry.touching[space]
    return [hexagon for hexagon in beside if f"{verb} {hexagon}" in draft.legal]


def _placed_pieces(draft: Draft) -> None:
    """A click picks a piece, or does at once its only upgrade or what a ready nebula calls for."""
    recolourable = cards.recolouring(draft)[1]
    for space, kind in (draft.galaxy["stars"] | draft.galaxy["life"]).items():
        name, is_star = draft.own(space), space in draft.galaxy["stars"]
        reach, upgrade, ready = (
            _reach(draft, space),
            _upgrade(draft, space),
            _ready_at(draft, space),
        )
        is_only = not (reach or ready or space in recolourable)
        if is_star and len(ready) == 1:
            control = shortcuts.discarding(draft, ready[0], space, draft.galaxy)
            draft.spots[name] = replace(control, marks=(draft.own(ready[0]),))
        elif upgrade and (is_only or (ready and not is_star)):
            draft.spots[name] = upgrade
        elif reach or upgrade or (is_star and ready) or space in recolourable:
            says = _("Pick it to move it to a marked space.") if reach else _("Pick this piece.")
            marks = tuple(map(draft.own, reach))
            draft.spots[name] = Control(says, select=(f"piece:{space}",), marks=marks)
        elif kind == "supernova" and space not in draft.crafting["reach"]:
            draft.why_not[name] = _("A supernova cannot move.")
        elif not draft.player["sliders"]["graviton"]:
            draft.why_not[name] = _("Moving it takes a graviton.")


def _routes(draft: Draft, space: str) -> dict[str, Selection]:
    """The shortest way to each space that the player's gravitons can carry a piece to."""
    ways: dict[str, Selection] = {space: ()}
    stops = [space] if _reach(draft, space) else []
    for _step in range(min(draft.player["sliders"]["graviton"], MOST_ACTIONS // ACTIONS_A_MOVE)):
        known = len(ways)
        for stop in stops:
            then = draft.asked_after(*ways[stop]) if ways[stop] else draft.asking
            reach = then["reach"] if then and then["kind"] == "craft" else {}
            for target in reach.get(stop, ()):
                move = ("move", *pick(stop, reach), *pick(target, reach[stop]))
                ways.setdefault(target, ways[stop] + move)
        stops = list(ways)[known:]
    del ways[space]
    return ways


def _moves(draft: Draft, space: str) -> bool:
    """Light where gravitons can take a piece. Returns whether some space takes several."""
    ways = _routes(draft, space)
    for target, actions in ways.items():
        says = picking.hint(draft.labels, draft.galaxy, {"kind": "move-to", "from": space}, target)
        if (n := actions.count("move")) == 1:
            draft.spots[draft.own(target)] = draft.play(says, *actions)
        else:
            says = sentences(says, _("This takes {n} {n:graviton|gravitons}.", n=n))
            draft.spots[draft.own(target)] = draft.play(says, *actions, badge=str(n))
    return len(ways) > len(_reach(draft, space))


def _picked_piece(draft: Draft, space: str) -> bool:
    """A piece that is picked shows where it can go, and offers its upgrade."""
    if not picking.piece_at(draft.galaxy, space):
        return False
    reach, upgrade = _reach(draft, space), _upgrade(draft, space)
    is_star = space in draft.galaxy["stars"]
    ready = _ready_at(draft, space) if is_star else []
    use, recolourable = cards.recolouring(draft)
    if not (reach or upgrade or ready or space in recolourable):
        return False
    draft.focus(draft.own(space))
    is_far = _moves(draft, space)
    for hexagon in ready:
        draft.spots[draft.own(hexagon)] = shortcuts.discarding(draft, hexagon, space, draft.galaxy)
    if upgrade:
        draft.spots[draft.own("supernova" if is_star else "dna")] = upgrade
        draft.button(_("Make a supernova") if is_star else _("Make it stable"), upgrade, True)
    if space in recolourable:
        picking.offer_colours(draft, use, space)
    cost = amount("supernova" if is_star else "dna", 1)
    draft.text = sentences(
        _("Pick the nebula to complete with it.") if ready else "",
        _("Move it to a lit space for 1 graviton.") if reach and not is_far else "",
        _("Move it for 1 graviton, or for as many as a space shows.") if is_far else "",
        _("You can upgrade it for {cost}.", cost=cost) if upgrade and not (ready or reach) else "",
        _("You can recolour it.") if space in recolourable else "",
    )
    draft.cancel()
    return True


def _waste(draft: Draft, to_place: dict[str, int]) -> str:
    """What ending the turn now would lose or leave unscored."""
    expiring = rules.expiring(draft.state, draft.seat) if "supernova" in draft.legal else 0
    if sum(draft.view["tray"]["stars"].values()) <= draft.limits["kept_stars"]:
        to_place = {what: n for what, n in to_place.items() if what not in draft.labels.colours}
    kept = draft.limits["kept_stars"] if to_place.keys() & draft.labels.colours else 0
    lost, over = amounts(to_place | {"supernova": expiring}), excess(draft.state, draft.seat)
    complete, advance = (
        listed(map(draft.nebula_in, draft.arguments(verb))) for verb in ("complete", "advance")
    )
    trades = draft.arguments("trade") and (draft.view["last_round"] or over > 0)
    spends = over > 0 and (draft.arguments("buy") or draft.arguments("use"))
    points = draft.limits["set_points"]
    return sentences(
        lost and _("You will lose {things}.", things=lost),
        _("A power keeps {n:one|#} of those stars.", n=kept) if kept else "",
        complete and _("You can still complete {nebula}.", nebula=complete),
        advance and _("You can still create advanced life on {nebula}.", nebula=advance),
        _("You can still discharge the time chamber.") if "discharge" in draft.legal else "",
        _("You can still trade a set for {n} {n:point|points}.", n=points) if trades else "",
        _("You must discard {n:a card|# cards} when the round ends.", n=over) if spends else "",
    )

"""What happened. Each function does nothing unless someone listens.

Shared places are `control-ENERGY`, `deck`, `display-N` (from 0), `discards`, `stack-LEVEL`,
`powers-ENERGY`, `crystals`, `life-supply` and `goal`. A seat's places are `seat-N-` followed by
`hand`, `tray`, `chamber`, `score`, a slider, `slot-N` (from 0), or a corner, side or hexagon.
"""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from starhall.engine.audience import only
from starhall.engine.events import TURN, Event, Facts
from starhall.games.crafting_the_cosmos.rules.chart import Hexagon, Space, names
from starhall.games.crafting_the_cosmos.rules.kinds import (
    CATEGORIES,
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    SLIDERS,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.parts import Nebula

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def place(seat: int, name: str) -> str:
    """The name of one of a seat's places."""
    return f"seat-{seat}-{name}"


def _tell(
    state: "CraftState",
    kind: str,
    seat: int | None,
    facts: Facts,
    origin: str = "",
    target: str = "",
) -> None:
    if state.listener is not None:
        state.listener.hear(Event(kind, seat, facts, origin, target))


def _whisper(
    state: "CraftState", kind: str, seat: int, facts: Facts, secret: Facts, origin: str, target: str
) -> None:
    if state.listener is not None:
        state.listener.hear(Event(kind, seat, facts, origin, target, secret, only(seat)))


def _home(seat: int, what: str) -> str:
    return place(seat, what if what in SLIDERS else "chamber" if what == "crystal" else "tray")


def game_set_up(state: "CraftState") -> None:
    """The marbles, nebulae and hands were dealt."""
    if state.listener is not None:
        _tell(state, TURN, None, {"phase": "set-up", "round": 0})
        _tell(state, "first", state.first, {})


def round_began(state: "CraftState") -> None:
    """A goal was revealed."""
    if state.listener is not None:
        _tell(state, TURN, None, {"phase": "round", "round": state.round})
        _tell(state, "goal", None, {"goal": state.rules.goals[state.goal].name}, "", "goal")


def turn_began(state: "CraftState", seat: int) -> None:
    """A player's energy phase began."""
    if state.listener is not None:
        _tell(state, TURN, seat, {"phase": "turn", "round": state.round})


def shifted(state: "CraftState", seat: int, own: bool, origin: int, target: int) -> None:
    """A marble moved."""
    if state.listener is not None:
        start, end = ENERGIES[origin], ENERGIES[target]
        skipped = state.rules.controls[origin].following != target
        facts: Facts = {"own": own, "from": start, "to": end, "skipped": skipped}
        _tell(state, "shift", seat, facts, f"control-{start}", f"control-{end}")


def collected(state: "CraftState", seat: int, control: int) -> None:
    """The shift is over, with the player's marble in this control."""
    if state.listener is not None:
        _tell(state, "collect", seat, {"control": ENERGIES[control]})


def gained(state: "CraftState", seat: int, what: str, amount: int, lost: int) -> None:
    """`what` is a colour, `life`, `crystal` or a slider. `lost` found no room."""
    if state.listener is not None:
        facts: Facts = {"what": what, "amount": amount, "lost": lost}
        _tell(state, "gain", seat, facts, "", _home(seat, what))


def paid(state: "CraftState", seat: int, what: str, amount: int) -> None:
    """A power cost slider steps or unplaced stars."""
    if state.listener is not None:
        _tell(state, "pay", seat, {"what": what, "amount": amount}, _home(seat, what))


def charged(state: "CraftState", seat: int, tokens: int) -> None:
    """Tokens reached the top of the track. `replaced` says that a new one is on it."""
    if state.listener is not None:
        replaced = state.players[seat].crystal != NONE
        facts: Facts = {"tokens": tokens, "replaced": replaced, "supply": state.crystals}
        _tell(state, "charge", seat, facts, "crystals" if replaced else "", place(seat, "chamber"))


def drew_shown(state: "CraftState", seat: int, energy: int, position: int) -> None:
    """A card was taken from the display."""
    if state.listener is not None:
        facts: Facts = {"from": "display", "energy": ENERGIES[energy]}
        _tell(state, "draw", seat, facts, f"display-{position}", place(seat, "hand"))


def drew_blind(state: "CraftState", seat: int, energy: int) -> None:
    """A card was taken from the deck. Only its owner learns its energy."""
    if state.listener is not None:
        secret: Facts = {"energy": ENERGIES[energy]}
        _whisper(state, "draw", seat, {"from": "deck"}, secret, "deck", place(seat, "hand"))


def refilled(state: "CraftState", energy: int, position: int) -> None:
    """A card was turned up for the display."""
    if state.listener is not None:
        _tell(state, "refill", None, {"energy": ENERGIES[energy]}, "deck", f"display-{position}")


def reshuffled(state: "CraftState", cards: int) -> None:
    """The discards became the deck."""
    if state.listener is not None:
        _tell(state, "reshuffle", None, {"cards": cards}, "discards", "deck")


def spent_cards(state: "CraftState", seat: int, energy: int, amount: int, purpose: str) -> None:
    """The purpose is `slot`, `power`, `set` or `limit`."""
    if state.listener is not None:
        facts: Facts = {"energy": ENERGIES[energy], "amount": amount, "for": purpose}
        _tell(state, "spend", seat, facts, place(seat, "hand"), "discards")


def scored(state: "CraftState", seat: int, category: int, points: int, reason: str) -> None:
    """Cards gave points: the reason is `set` or `power`."""
    if state.listener is not None:
        facts: Facts = {"points": points, "category": CATEGORIES[category], "for": reason}
        _tell(state, "score", seat, facts, "", place(seat, "score"))


def drew_nebula(state: "CraftState", seat: int, nebula: int) -> None:
    """A nebula was turned up from a stack."""
    if state.listener is not None:
        tile = state.rules.nebulae[nebula]
        origin = f"stack-{LEVELS[tile.level]}"
        _tell(state, "draw-nebula", seat, {"nebula": tile.name}, origin, place(seat, "tray"))


def placed(state: "CraftState", seat: int, piece: str, space: Space) -> None:
    """A star of some colour, or `life`, left the tray."""
    if state.listener is not None:
        facts: Facts = {"piece": piece, "space": space.name}
        _tell(state, "place", seat, facts, place(seat, "tray"), place(seat, space.name))


def placed_nebula(state: "CraftState", seat: int, nebula: int, hexagon: int) -> None:
    """A nebula left the tray."""
    if state.listener is not None:
        space = state.rules.chart.hexagons[hexagon].name
        facts: Facts = {"nebula": state.rules.nebulae[nebula].name, "space": space}
        _tell(state, "place-nebula", seat, facts, place(seat, "tray"), place(seat, space))


def changed(state: "CraftState", seat: int, kind: str, was: str, piece: str, space: Space) -> None:
    """A piece changed where it stands. The kind is `supernova`, `stabilise` or `recolour`."""
    if state.listener is not None:
        facts: Facts = {"was": was, "piece": piece, "space": space.name}
        _tell(state, kind, seat, facts, "", place(seat, space.name))


def moved(state: "CraftState", seat: int, piece: str, origin: Space, target: Space) -> None:
    """A graviton carried a star of some colour, `life` or `stable-life`."""
    if state.listener is not None:
        facts: Facts = {"piece": piece, "from": origin.name, "to": target.name}
        _tell(state, "move", seat, facts, place(seat, origin.name), place(seat, target.name))


def completed(
    state: "CraftState", seat: int, nebula: Nebula, hexagon: Hexagon, star: int, corner: Space
) -> None:
    """A nebula was scored, and the `star` on `corner` discarded."""
    if state.listener is not None:
        facts: Facts = {"nebula": nebula.name, "space": hexagon.name, "points": nebula.points}
        facts.update({"star": STARS[star], "corner": corner.name})
        _tell(state, "complete", seat, facts, place(seat, hexagon.name), place(seat, "score"))


def advanced(state: "CraftState", seat: int, hexagon: Hexagon, consumed: i64) -> None:
    """Advanced life arose, and the proto life on the `consumed` sides went."""
    if state.listener is not None:
        rules = state.rules
        nebula = rules.nebulae[state.players[seat].galaxy.nebulae[hexagon.index]]
        sides = names(rules.chart.sides, consumed)
        facts: Facts = {"nebula": nebula.name, "space": hexagon.name, "consumed": sides}
        _tell(state, "advance", seat, facts, "life-supply", place(seat, hexagon.name))


def discharged(state: "CraftState", seat: int, points: int) -> None:
    """The time chamber was discharged, for the `number`th time."""
    if state.listener is not None:
        facts: Facts = {"number": state.players[seat].discharges, "points": points}
        _tell(state, "discharge", seat, facts, place(seat, "chamber"), place(seat, "score"))


def drew_powers(state: "CraftState", seat: int, energy: int) -> None:
    """Powers were drawn, to keep one. Only the buyer learns which."""
    if state.listener is not None:
        facts: Facts = {"energy": ENERGIES[energy], "amount": len(state.offer)}
        secret: Facts = {"powers": [state.rules.powers[card.face].name for card in state.offer]}
        origin = f"powers-{ENERGIES[energy]}"
        _whisper(state, "draw-powers", seat, facts, secret, origin, place(seat, "hand"))


def kept_power(state: "CraftState", seat: int, power: int, slot: int) -> None:
    """A power filled a slot, and the slot's token went to the control of its energy."""
    if state.listener is not None:
        card = state.rules.powers[power]
        energy = ENERGIES[card.energy]
        facts: Facts = {"power": card.name, "energy": energy, "slot": slot}
        _tell(state, "keep", seat, facts, f"powers-{energy}", place(seat, f"slot-{slot}"))


def buried_power(state: "CraftState", seat: int, power: int) -> None:
    """A power went under its deck. Only the buyer learns which."""
    if state.listener is not None:
        card = state.rules.powers[power]
        energy = ENERGIES[card.energy]
        origin, target = place(seat, "hand"), f"powers-{energy}"
        _whisper(state, "bury", seat, {"energy": energy}, {"power": card.name}, origin, target)


def power_acted(state: "CraftState", seat: int, slot: int, how: str) -> None:
    """A power was `used` or `triggered`. The events that follow are its doing."""
    if state.listener is not None:
        name = state.rules.powers[state.players[seat].slots[slot]].name
        facts: Facts = {"power": name, "slot": slot, "how": how}
        _tell(state, "power", seat, facts, place(seat, f"slot-{slot}"))


def turn_ended(state: "CraftState", seat: int, expired: int) -> None:
    """`lost` counts what was wasted, by colour, `life`, `nebula` and `supernova`."""
    if state.listener is not None:
        tray = state.tray
        lost = dict(zip(COLOURS, tray.stars, strict=True))
        lost.update({"life": tray.life, "nebula": len(tray.nebulae), "supernova": expired})
        facts: Facts = {"lost": {what: amount for what, amount in lost.items() if amount}}
        _tell(state, "end-turn", seat, facts)


def end_phase_began(state: "CraftState") -> None:
    """Everyone has had a turn."""
    if state.listener is not None:
        _tell(state, TURN, None, {"phase": "end", "round": state.round})


def goal_scored(state: "CraftState", counts: list[int], points: list[int]) -> None:
    """The goal was counted, with one `goal-points` for each seat that scored."""
    if state.listener is not None:
        goal = state.rules.goals[state.goal].name
        _tell(state, "goal-scored", None, {"goal": goal, "counts": counts, "awards": points})
        for seat, award in enumerate(points):
            if award:
                facts: Facts = {"goal": goal, "count": counts[seat], "points": award}
                _tell(state, "goal-points", seat, facts, "goal", place(seat, "score"))


def life_revealed(state: "CraftState", seat: int, values: list[int]) -> None:
    """A seat's advanced life was turned over."""
    if state.listener is not None:
        facts: Facts = {"values": values.copy(), "points": sum(values)}
        _tell(state, "life-scored", seat, facts, "", place(seat, "score"))


def game_ended(state: "CraftState") -> None:
    """The game is over."""
    if state.listener is not None:
        _tell(state, "end", None, {"ending": state.ending, "winners": state.winners()})

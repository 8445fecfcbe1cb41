"""Makes the events. Each function does nothing unless someone listens."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from starhall.engine.audience import only
from starhall.engine.events import Kind
from starhall.games.crafting_the_cosmos.rules import events
from starhall.games.crafting_the_cosmos.rules.chart import Hexagon, Space, names
from starhall.games.crafting_the_cosmos.rules.names import (
    CARD_POINTS,
    CATEGORIES,
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    SLIDERS,
    STARS,
    place,
)
from starhall.games.crafting_the_cosmos.rules.parts import Nebula

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def _home(seat: int, what: str) -> str:
    return place(seat, what if what in SLIDERS else "chamber" if what == "crystal" else "tray")


def phase_began(state: "CraftState", phase: str, seat: int | None) -> None:
    """The set-up, a round, a turn or an end phase began."""
    if (to := state.listener) is not None:
        to.hear(events.TURN.event(seat, {"phase": phase, "round": state.round}))


def game_set_up(state: "CraftState") -> None:
    """The marbles, nebulae and hands were dealt."""
    if (to := state.listener) is not None:
        phase_began(state, "set-up", None)
        to.hear(events.FIRST.event(state.first, {}))


def round_began(state: "CraftState") -> None:
    """A goal was revealed."""
    if (to := state.listener) is not None:
        phase_began(state, "round", None)
        to.hear(events.GOAL.event(None, {"goal": state.rules.goals[state.goal].name}, "", "goal"))


def shifted(state: "CraftState", seat: int, own: bool, origin: int, target: int) -> None:
    """A marble moved."""
    if (to := state.listener) is not None:
        start, end = ENERGIES[origin], ENERGIES[target]
        skipped = state.rules.controls[origin].following != target
        facts: events.Shift = {"own": own, "from": start, "to": end, "skipped": skipped}
        to.hear(events.SHIFT.event(seat, facts, f"control-{start}", f"control-{end}"))


def collected(state: "CraftState", seat: int, control: int) -> None:
    """The shift is over, with the player's marble in this control."""
    if (to := state.listener) is not None:
        to.hear(events.COLLECT.event(seat, {"control": ENERGIES[control]}))


def gained(state: "CraftState", seat: int, what: str, amount: int, lost: int) -> None:
    """A reward was paid, as far as there was room."""
    if (to := state.listener) is not None:
        facts: events.Gain = {"what": what, "amount": amount, "lost": lost}
        to.hear(events.GAIN.event(seat, facts, "", _home(seat, what)))


def paid(state: "CraftState", seat: int, what: str, amount: int) -> None:
    """A power cost slider steps or unplaced stars."""
    if (to := state.listener) is not None:
        to.hear(events.PAY.event(seat, {"what": what, "amount": amount}, _home(seat, what)))


def charged(state: "CraftState", seat: int, tokens: int) -> None:
    """Tokens reached the top of the track."""
    if (to := state.listener) is not None:
        replaced = state.players[seat].crystal != NONE
        facts: events.Charge = {"tokens": tokens, "replaced": replaced, "supply": state.crystals}
        to.hear(
            events.CHARGE.event(seat, facts, "crystals" if replaced else "", place(seat, "chamber"))
        )


def drew_shown(state: "CraftState", seat: int, energy: int, position: int) -> None:
    """A card was taken from the display."""
    if (to := state.listener) is not None:
        facts: events.Draw = {"from": "display", "energy": ENERGIES[energy]}
        to.hear(events.DRAW.event(seat, facts, f"display-{position}", place(seat, "hand")))


def drew_blind(state: "CraftState", seat: int, energy: int) -> None:
    """A card was taken from the deck. Only its owner learns its energy."""
    if (to := state.listener) is not None:
        facts: events.Draw = {"from": "deck", "energy": ENERGIES[energy]}
        to.hear(events.DRAW.event(seat, facts, "deck", place(seat, "hand"), audience=only(seat)))


def refilled(state: "CraftState", energy: int, position: int) -> None:
    """A card was turned up for the display."""
    if (to := state.listener) is not None:
        to.hear(
            events.REFILL.event(None, {"energy": ENERGIES[energy]}, "deck", f"display-{position}")
        )


def reshuffled(state: "CraftState", cards: int) -> None:
    """The discards became the deck."""
    if (to := state.listener) is not None:
        to.hear(events.RESHUFFLE.event(None, {"cards": cards}, "discards", "deck"))


def spent_cards(state: "CraftState", seat: int, energy: int, amount: int, purpose: str) -> None:
    """Cards went from a hand to the discards."""
    if (to := state.listener) is not None:
        facts: events.Spend = {"energy": ENERGIES[energy], "amount": amount, "for": purpose}
        to.hear(events.SPEND.event(seat, facts, place(seat, "hand"), "discards"))


def scored(state: "CraftState", seat: int, points: int, reason: str) -> None:
    """Cards gave points: the reason is `set` or `power`."""
    if (to := state.listener) is not None:
        facts: events.Score = {"points": points, "category": CATEGORIES[CARD_POINTS], "for": reason}
        to.hear(events.SCORE.event(seat, facts, "", place(seat, "score")))


def drew_nebula(state: "CraftState", seat: int, nebula: int) -> None:
    """A nebula was turned up from a stack."""
    if (to := state.listener) is not None:
        tile = state.rules.nebulae[nebula]
        origin = f"stack-{LEVELS[tile.level]}"
        to.hear(events.DRAW_NEBULA.event(seat, {"nebula": tile.name}, origin, place(seat, "tray")))


def placed(state: "CraftState", seat: int, piece: str, space: Space) -> None:
    """A star of some colour, or `life`, left the tray."""
    if (to := state.listener) is not None:
        facts: events.Place = {"piece": piece, "space": space.name}
        to.hear(events.PLACE.event(seat, facts, place(seat, "tray"), place(seat, space.name)))


def placed_nebula(state: "CraftState", seat: int, nebula: int, hexagon: int) -> None:
    """A nebula left the tray."""
    if (to := state.listener) is not None:
        space = state.rules.chart.hexagons[hexagon].name
        facts: events.PlacedNebula = {"nebula": state.rules.nebulae[nebula].name, "space": space}
        to.hear(events.PLACE_NEBULA.event(seat, facts, place(seat, "tray"), place(seat, space)))


def changed(
    state: "CraftState", seat: int, kind: Kind[events.Change], was: str, piece: str, space: Space
) -> None:
    """A piece changed where it stands."""
    if (to := state.listener) is not None:
        facts: events.Change = {"was": was, "piece": piece, "space": space.name}
        to.hear(kind.event(seat, facts, "", place(seat, space.name)))


def moved(state: "CraftState", seat: int, piece: str, origin: Space, target: Space) -> None:
    """A graviton carried a star of some colour, `life` or `stable-life`."""
    if (to := state.listener) is not None:
        facts: events.Move = {"piece": piece, "from": origin.name, "to": target.name}
        to.hear(events.MOVE.event(seat, facts, place(seat, origin.name), place(seat, target.name)))


def completed(
    state: "CraftState", seat: int, nebula: Nebula, hexagon: Hexagon, star: int, corner: Space
) -> None:
    """A nebula was scored, and the `star` on `corner` discarded."""
    if (to := state.listener) is not None:
        facts: events.Complete = {
            "nebula": nebula.name,
            "space": hexagon.name,
            "points": nebula.points,
            "star": STARS[star],
            "corner": corner.name,
        }
        to.hear(events.COMPLETE.event(seat, facts, place(seat, hexagon.name), place(seat, "score")))


def advanced(state: "CraftState", seat: int, hexagon: Hexagon, consumed: i64) -> None:
    """Advanced life arose, and the proto life on the `consumed` sides went."""
    if (to := state.listener) is not None:
        rules = state.rules
        nebula = rules.nebulae[state.players[seat].galaxy.nebulae[hexagon.index]]
        sides = names(rules.chart.sides, consumed)
        facts: events.Advance = {"nebula": nebula.name, "space": hexagon.name, "consumed": sides}
        to.hear(events.ADVANCE.event(seat, facts, "life-supply", place(seat, hexagon.name)))


def discharged(state: "CraftState", seat: int, points: int) -> None:
    """The time chamber was discharged, for the `number`th time."""
    if (to := state.listener) is not None:
        facts: events.Discharge = {"number": state.players[seat].discharges, "points": points}
        to.hear(events.DISCHARGE.event(seat, facts, place(seat, "chamber"), place(seat, "score")))


def drew_powers(state: "CraftState", seat: int, energy: int) -> None:
    """Powers were drawn, to keep one. Only the buyer learns which."""
    if (to := state.listener) is not None:
        drawn = [state.rules.powers[card.face].name for card in state.offer]
        facts: events.DrawPowers = {
            "energy": ENERGIES[energy],
            "amount": len(drawn),
            "powers": drawn,
        }
        origin = f"powers-{ENERGIES[energy]}"
        to.hear(
            events.DRAW_POWERS.event(seat, facts, origin, place(seat, "hand"), audience=only(seat))
        )


def kept_power(state: "CraftState", seat: int, power: int, slot: int) -> None:
    """A power filled a slot, and the slot's token went to the control of its energy."""
    if (to := state.listener) is not None:
        card = state.rules.powers[power]
        energy = ENERGIES[card.energy]
        facts: events.Keep = {"power": card.name, "energy": energy, "slot": slot}
        to.hear(events.KEEP.event(seat, facts, f"powers-{energy}", place(seat, f"slot-{slot}")))


def buried_power(state: "CraftState", seat: int, power: int) -> None:
    """A power went under its deck. Only the buyer learns which."""
    if (to := state.listener) is not None:
        card = state.rules.powers[power]
        energy = ENERGIES[card.energy]
        origin, target = place(seat, "hand"), f"powers-{energy}"
        facts: events.Bury = {"energy": energy, "power": card.name}
        to.hear(events.BURY.event(seat, facts, origin, target, audience=only(seat)))


def power_acted(state: "CraftState", seat: int, slot: int, how: str) -> None:
    """A power was `used` or `triggered`. The events that follow are its doing."""
    if (to := state.listener) is not None:
        name = state.rules.powers[state.players[seat].slots[slot]].name
        facts: events.Power = {"power": name, "slot": slot, "how": how}
        to.hear(events.POWER.event(seat, facts, place(seat, f"slot-{slot}")))


def turn_ended(state: "CraftState", seat: int, expired: int) -> None:
    """A turn ended, with what was still in the tray lost."""
    if (to := state.listener) is not None:
        tray = state.tray
        lost = dict(zip(COLOURS, tray.stars, strict=True))
        lost.update({"life": tray.life, "nebula": len(tray.nebulae), "supernova": expired})
        facts: events.EndTurn = {"lost": {what: amount for what, amount in lost.items() if amount}}
        to.hear(events.END_TURN.event(seat, facts))


def goal_scored(state: "CraftState", counts: list[int], points: list[int]) -> None:
    """The goal was counted, with one `goal-points` for each seat that scored."""
    if (to := state.listener) is not None:
        goal = state.rules.goals[state.goal].name
        to.hear(events.GOAL_SCORED.event(None, {"goal": goal, "counts": counts, "awards": points}))
        for seat, award in enumerate(points):
            if award:
                facts: events.GoalPoints = {"goal": goal, "count": counts[seat], "points": award}
                to.hear(events.GOAL_POINTS.event(seat, facts, "goal", place(seat, "score")))


def life_revealed(state: "CraftState", seat: int, values: list[int]) -> None:
    """A seat's advanced life was turned over."""
    if (to := state.listener) is not None:
        facts: events.LifeScored = {"values": values.copy(), "points": sum(values)}
        to.hear(events.LIFE_SCORED.event(seat, facts, "", place(seat, "score")))


def game_ended(state: "CraftState") -> None:
    """The game is over."""
    if (to := state.listener) is not None:
        to.hear(events.END.event(None, {"ending": state.ending, "winners": state.winners()}))

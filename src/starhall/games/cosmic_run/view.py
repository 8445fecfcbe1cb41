"""What one seat may know. Only rivals' token values are secret."""

from typing import Any

from starhall.engine.audience import knows
from starhall.engine.views import View
from starhall.games.cosmic_run.rules import (
    aliens,
    events,
    meteors,
    powers,
    retiring,
    scoring,
    ships,
)
from starhall.games.cosmic_run.rules.dice import AssignDice
from starhall.games.cosmic_run.rules.parts import (
    ASIDE,
    HITS_TO_DESTROY,
    LOOSE,
    NONE,
    PLACE_NAMES,
    SINGLE,
    TOOLS,
)
from starhall.games.cosmic_run.rules.pieces import Planet
from starhall.games.cosmic_run.rules.setup import MOST_SWAPS, ChooseTool, LayOutShips
from starhall.games.cosmic_run.rules.state import Run
from starhall.games.cosmic_run.rules.turns import EndTurn

STEP_NAMES: dict[type, str] = {
    ChooseTool: "choose-tool",
    LayOutShips: "lay-out-ships",
    meteors.BeforeMeteor: "before-meteor",
    AssignDice: "assign-dice",
    powers.PickDice: "pick-dice",
    powers.ChooseFace: "choose-face",
    powers.PlaceVirtualDie: "place-virtual-die",
    ships.ChooseWarp: "choose-warp",
    ships.ChooseShip: "choose-ship",
    aliens.MakeRoom: "make-room",
    retiring.ChooseAliens: "choose-aliens",
    retiring.RetireLastSet: "retire-last-set",
    EndTurn: "end-turn",
}


def view(state: Run, seat: int | None) -> View:
    """The board, the players, the turn and what is being asked. Planets count from 1."""
    rules = state.rules
    return {
        "active": None if state.active == NONE else state.active,
        "turn_number": max(state.turns - 1, 0),
        "asking": _asking(state),
        "planets": [_planet(state, planet) for planet in state.planets],
        "players": [_player(state, each, seat) for each in range(rules.num_seats)],
        "dice": _dice(state),
        "turn": _turn(state),
        "row": [None if alien == NONE else _alien(state, alien) for alien in state.row],
        "aliens_left": state.aliens.size(),
        "retired": [_alien(state, alien) for alien in state.retired],
        "honor": {
            kind.name: {"values": list(kind.values), "used": state.honor[number]}
            for number, kind in enumerate(rules.sets)
            if number != SINGLE
        },
        "meteors_left": state.meteors_left(),
        # A seat remembers every spent card; pages show only the last, unless the table opts in.
        "discards": [_meteor(state, card) for card in state.discards],
        "buried": [_meteor(state, layer.faces[0]) for layer in state.meteors.layers if layer.known],
        "spare_crystals": state.spare_crystals(),
        "spare_tokens": state.spare_tokens,
        "kept": state.kept,
    }


def _alien(state: Run, alien: int) -> str:
    return state.rules.alien_source.names[alien]


def _meteor(state: Run, card: int) -> list[int]:
    return [number + 1 for number in state.rules.meteors[card]]


def _planet(state: Run, planet: Planet) -> dict[str, Any]:
    fate = "discovered" if planet.scored else "open"
    return {
        "number": planet.number + 1,
        "fate": "destroyed" if planet.hits == HITS_TO_DESTROY else fate,
        "hits": planet.hits,
        "goal": state.rules.tracks[planet.number].goal,
        "ships": [
            {"lane": lane, "owner": planet.owners[lane], "space": planet.spaces[lane]}
            for lane in planet.ranking()
        ],
        "tokens": list(planet.tokens),
        "shielded": state.turn.forcefield in (planet.number, meteors.ALL_PLANETS),
        "steps": 0 if state.turn.resolved else ships.steps_earned(state, planet.number),
        "points": scoring.planet_points(state, planet),
    }


def _player(state: Run, number: int, seat: int | None) -> dict[str, Any]:
    player, values = state.players[number], state.rules.token_values
    return {
        "crystals": player.crystals,
        "most_crystals": player.crystals + state.crystal_room(number),
        "aliens": [
            {"id": _alien(state, alien), "active": alien in player.active}
            for alien in sorted(player.aliens())
        ],
        "most_aliens": player.alien_count() + state.alien_room(number),
        "tokens": [values[t.face] if knows(t.known, seat) else None for t in player.tokens],
        "tool": None if player.tool == NONE else TOOLS[player.tool],
    }


def _dice(state: Run) -> list[dict[str, Any]]:
    turn = state.turn
    return [
        {
            "number": die,
            "colour": events.colour(die),
            "face": turn.faces[die],
            "place": None if place == LOOSE else PLACE_NAMES[place],
        }
        for die, place in enumerate(turn.places)
        if place != ASIDE
    ]


def _turn(state: Run) -> dict[str, Any]:
    turn = state.turn
    return {
        "may_reroll": turn.may_reroll,
        "closed": turn.closed,
        "extra_die": turn.extra_die,
        "helping": turn.helping,
        "peeked": None if turn.peeked == NONE else _meteor(state, turn.peeked),
        "buried": turn.buried,
    }


def _asking(state: Run) -> dict[str, Any] | None:
    step = state.decision()
    if step is None:
        return None
    asking: dict[str, Any] = {"step": STEP_NAMES[type(step)]}
    if isinstance(step, powers.UsePower):
        power = state.rules.powers[step.power]
        asking |= {"power": power.name, "effect": power.effect.name.lower(), "count": power.count}
    if isinstance(step, powers.PickDice):
        asking["picked"] = list(step.picked)
    elif isinstance(step, powers.ChooseFace):
        asking["picked"] = [step.die]
    elif isinstance(step, retiring.ChooseAliens):
        kind = state.rules.sets[step.kind]
        chosen = [_alien(state, alien) for alien in step.chosen]
        asking |= {"set": kind.name, "size": kind.size, "chosen": chosen}
    elif isinstance(step, ships.ChooseShip):
        asking["planet"] = step.planet + 1
    elif isinstance(step, LayOutShips):
        asking["swaps_left"] = MOST_SWAPS - step.swaps
    return asking

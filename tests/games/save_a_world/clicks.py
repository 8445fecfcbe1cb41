"""Counts the clicks that a game takes: `python -m tests.games.save_a_world.clicks RECORD...`.

Each click takes the control that plays most of the next actions, in any order. Confirming a
warning is a click, and so is "Manual play".
"""

import sys

import starhall
from starhall.draw.board import board_for
from starhall.engine.chance import Tape, Then
from starhall.records.history import state_after


def next_click(state, actions):
    """How many clicks the best control takes, and how many of the actions it plays."""
    seen, names = state.seen_by(state.current_seat), [""] * state.game.num_seats
    for selection in ((), ("by-hand",)):
        fitting = [
            (len(each.actions), not each.warning)
            for each in board_for(state.game).prompt(seen, names, selection).controls()
            if each.actions and sorted(each.actions) == sorted(actions[: len(each.actions)])
        ]
        if fitting:
            played, is_quiet = max(fitting)
            return len(selection) + (1 if is_quiet else 2), played
    raise AssertionError(f"No click plays {actions[0]!r}.")


def clicks(state, actions):
    """The clicks that play these actions, which it applies to the state."""
    total = 0
    while actions:
        cost, played = next_click(state, actions)
        for action in actions[:played]:
            state.apply(state.parse_action(action))
        total, actions = total + cost, actions[played:]
    return total


def clicks_a_turn(match):
    moves, state = match.moves[1:], state_after(match.game, match.moves, 1)
    state.chance.tape = Tape([each.name for move in moves for each in move.outcomes], Then.SEEDED)
    actions = [action for move in moves for action in move.actions]
    return clicks(state, actions) / sum(action in ("end turn", "pass") for action in actions)


if __name__ == "__main__":
    for path in sys.argv[1:]:
        print(f"{path}: {clicks_a_turn(starhall.Match.load(path)):.2f} clicks a turn")

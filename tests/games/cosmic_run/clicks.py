"""Counts the clicks that a game takes: `python -m tests.games.cosmic_run.clicks`.

A game is cut wherever a roll or a draw shows something new, or the seat changes. Each piece costs
the fewest clicks that play its actions, in any order. Confirming a warning is a click.
"""

import gzip
import json
from collections import Counter
from heapq import heappop, heappush
from itertools import count
from pathlib import Path

import starhall
from starhall.draw.board import board_for
from starhall.draw.draft import STAGED
from starhall.engine.chance import Tape, Then
from starhall.engine.perspective import Perspective
from starhall.records.moves import attempt

GAMES = Path(__file__).with_name("clicked.json.gz")
"""Five competitive games of easy and normal bots, as their moves and outcomes."""


def pieces(game):
    """Each position in which a seat has learnt something, and its actions until the next."""
    (_, dealt), *moves = game["moves"]
    match = starhall.Match(
        starhall.load("cosmic-run", players=game["players"], pack="house@1"), chance=dealt
    )
    start, actions = match.state, []
    for action, outcomes in moves:
        actions.append(action)
        move = match.play(action, chance=outcomes)
        if move.final or match.state.current_seat != move.seat:
            yield start, actions
            start, actions = match.state, []


def may_lead_to(selection, view, wanted):
    """Whether all that is staged is wanted, and all the dice and cards that are picked."""
    staged = Counter(word.removeprefix(STAGED) for word in selection if word.startswith(STAGED))
    named = Counter(action.split()[1] for action in wanted.elements() if " " in action)
    picked = Counter(
        "yellow" if die["colour"] == "yellow" else str(die["face"])
        for die in view["dice"]
        if f"die-{die['number']}" in selection
    )
    return staged <= wanted and (picked - named).total() <= 2


def fewest_clicks(state, actions):
    """The names of the controls, by a search over the actions left and the selection."""
    board, seat, order = board_for(state.game), state.current_seat, count()
    names, met = [""] * state.game.num_seats, set()
    queue = [(0, 0, next(order), [], state, Counter(actions), ())]
    while queue:
        *_, clicks, state, wanted, selection = heappop(queue)
        if not wanted:
            return clicks
        key = (frozenset(wanted.items()), selection)
        if key in met:
            continue
        met.add(key)
        seen = Perspective(state, seat)
        prompt = board.prompt(seen, names, selection)
        buttons = {each.label: each.control for each in prompt.buttons + prompt.choices}
        for name, control in (prompt.spots | buttons).items():
            played = Counter(control.actions)
            left, after = wanted - played, state
            if not played <= wanted or not may_lead_to(control.select, seen.view, left):
                continue
            if played and left:
                tried = attempt(state, control.actions, Tape([], Then.SEEDED))
                if tried.move.final or tried.state.current_seat != seat:
                    continue
                after = tried.state
            path = [*clicks, name, *["confirm"] * bool(control.warning)]
            heappush(
                queue, (len(path), left.total(), next(order), path, after, left, control.select)
            )
    raise AssertionError(f"No clicks play {actions}.")


def clicks_a_turn():
    games = [list(pieces(game)) for game in json.loads(gzip.decompress(GAMES.read_bytes()))]
    clicks = sum(len(fewest_clicks(*piece)) for game in games for piece in game)
    return clicks / sum(game[-1][0].turns - 1 for game in games)


if __name__ == "__main__":
    print(f"{clicks_a_turn():.2f} clicks a turn")

"""Counts the clicks that it takes to play the turns of a recorded game at the table.

The player does all that the record does in a turn, in any order. It takes the click that does the
most, and otherwise the fewest clicks to the next step. An `exact` player insists on the recorded
position. Any other lets the table choose spaces and cards, as long as the bots' evaluation rates
the end of the turn no lower. Powers that are not kept go back as drawn, and a warning costs the
click that answers it.
"""

import gzip
import json
import re
from collections import deque
from pathlib import Path

from starhall import Match
from starhall.draw.board import board_for
from starhall.draw.draft import STAGED
from starhall.engine.chance import DrawNeeded, Tape, Then
from starhall.engine.errors import StarhallError
from starhall.games.crafting_the_cosmos.ai.evaluation import CraftEvaluator

DETAIL = re.compile(r"^(pick corner|pick side|pay).*")
PUT_OFF = ("place", "shift own", "move", "discharge", "supernova", "stabilise")
"""Steps that wait, since they may yet go with others in one click."""
NAMES = ["Ada", "Bo", "Cy", "Di"]
RECORDS = ["last-goal", "no-crystals", "many-powers"]


def recorded(name):
    path = Path(__file__).with_name("records") / f"{name}.json.gz"
    return Match.from_record(json.loads(gzip.decompress(path.read_bytes())))


def turns(match):
    """Each turn's first state, its steps before `end`, and what chance decided in them."""
    steps, chance = [], []
    for at, move in enumerate(match.moves[1:], 1):
        (action,) = move.actions
        if not steps:
            first = match.frames(at - 1)[-1].state
        if action == "end":
            yield first, steps, chance
            steps, chance = [], []
            continue
        if action.startswith("bury"):
            steps[-1] = (steps[-1][0], "bury the rest")
        elif action.startswith(("pick", "pay")):
            steps[-1] += (action,)
        elif not action.startswith("discard"):
            steps.append((action,))
        chance += [each.name for each in move.outcomes]


def played(state, actions, chance):
    """The state after some actions, and the outcomes that are left."""
    state = state.clone()
    tape = state.chance.tape = Tape(chance, Then.STOP)
    for action in actions:
        state.apply(state.parse_action(action))
    return state.clone(), tape.unused()


def flat(steps):
    return tuple(action for step in steps for action in step)


def blurred(actions):
    return [DETAIL.sub(r"\1", action) for action in actions]


def without(steps, gesture):
    """The steps that are left after a gesture, or None if it does anything else."""
    steps = list(steps)
    while gesture:
        fitting = [each for each in steps if gesture[: len(each)] == each]
        fitting += [each for each in steps if blurred(gesture[: len(each)]) == blurred(each)]
        if not fitting:
            begun = next((each for each in steps if each[: len(gesture)] == gesture), None)
            if begun:
                steps.remove(begun)
            return begun and [begun[len(gesture) :], *steps]
        step = fitting[0]
        steps.remove(step)
        if step[0].startswith("place"):  # Later steps follow the piece to where it went.
            swapped = {step[-1]: gesture[len(step) - 1], gesture[len(step) - 1]: step[-1]}
            steps = [tuple(swapped.get(action, action) for action in each) for each in steps]
        gesture = gesture[len(step) :]
    return steps


class Player:
    def __init__(self, state, steps, chance, exact):
        self.state, self.steps, self.chance, self.exact = state, steps, chance, exact
        self.seat, self.board = state.current_seat, board_for(state.game)
        self.judge = CraftEvaluator(state.game)
        self.target = played(state, flat(steps), chance)[0]

    def will_do(self, actions):
        try:
            end = played(self.state, actions, self.chance)[0]
        except (DrawNeeded, StarhallError):
            return False
        if self.exact or "end" not in end.seen_by(self.seat).legal_names():
            return end.seen_by(self.seat).view == self.target.seen_by(self.seat).view
        worth, wanted = (self.judge.estimates(each)[self.seat] for each in (end, self.target))
        return round(worth - wanted, 6) >= 0

    def controls(self, selection):
        names = NAMES[: self.state.game.num_seats]
        return self.board.prompt(self.state.seen_by(self.seat), names, selection).controls()

    def leads_on(self, word):
        step = self.steps[0]
        if word.startswith(STAGED):
            return word.removeprefix(STAGED) in step
        return word.partition(":")[2] in " ".join(step).split()

    def next_gesture(self):
        """The clicks to a control that will do, that control, and the steps that it leaves."""
        queue, met = deque([((), 1)]), {()}
        while True:
            selection, clicks = queue.popleft()
            controls = self.controls(selection)
            found = [(each, without(self.steps, each.actions)) for each in controls if each.actions]
            found = [(control, left) for control, left in found if left is not None]
            found.sort(key=lambda each: (len(each[1]), each[0].actions[0].startswith(PUT_OFF)))
            for control, left in found:
                if self.will_do(control.actions + flat(left)):
                    return clicks + bool(control.warning), control, left
            for words in (each.select for each in controls):
                if words not in met and all(map(self.leads_on, words)):
                    met.add(words)
                    queue.append((words, clicks + 1))

    def gestures(self):
        """The clicks that each gesture of the turn takes, with its actions."""
        while self.steps:
            clicks, control, self.steps = self.next_gesture()
            self.state, self.chance = played(self.state, control.actions, self.chance)
            yield clicks, control.actions
        end = next(each for each in self.controls(()) if each.actions == ("end",))
        yield 1 + bool(end.warning), end.actions


def clicks_of(match, exact):
    """For each turn of a game, its gestures with their clicks."""
    return [list(Player(*turn, exact).gestures()) for turn in turns(match)]


def clicks_a_turn():
    """The mean over the recorded games."""
    counted = [turn for name in RECORDS for turn in clicks_of(recorded(name), exact=False)]
    return sum(clicks for turn in counted for clicks, _ in turn) / len(counted)


if __name__ == "__main__":
    print(f"{clicks_a_turn():.1f} clicks a turn")

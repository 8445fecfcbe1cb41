"""Counts the clicks that it takes to play the turns of a recorded game at the table.

Each turn must end in exactly its recorded position, but its steps may come in another order. The
player takes the click that does the most steps, and otherwise the fewest clicks to the next step.
Powers that are not kept go back as drawn. A warning costs the click that answers it.
"""

from collections import deque

from starhall.draw.board import board_for
from starhall.draw.draft import STAGED
from starhall.engine.chance import DrawNeeded, Tape, Then
from starhall.engine.errors import IllegalAction, StarhallError

NAMES = ["Ada", "Bo", "Cy", "Di"]


def turns(match):
    """Each turn's first state, its steps, and what chance decided in it."""
    state, steps, chance = None, [], []
    for at, move in enumerate(match.moves[1:], 1):
        now = state = state or match.frames(at - 1)[-1].state
        if not steps:
            first = now
        if now.active < 0:
            state = None
            continue
        for action in move.actions:
            if action.startswith("bury"):
                steps[-1] += ("bury the rest",) * (steps[-1][-1] != "bury the rest")
            elif action.startswith(("pick", "pay")):
                steps[-1] += (action,)
            else:
                steps.append((action,))
        state = played(now, move.actions, [each.name for each in move.outcomes])[0]
        if steps[-1] == ("end",):
            yield first, steps[:-1], chance
            steps, chance = [], []
        else:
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


def without(steps, gesture):
    """The steps that are left after a gesture, or None if it does anything else."""
    steps = list(steps)
    while gesture:
        step = next((each for each in steps if gesture[: len(each)] == each), None)
        if step is None:
            begun = next((each for each in steps if each[: len(gesture)] == gesture), None)
            if begun:
                steps.remove(begun)
            return begun and [begun[len(gesture) :], *steps]
        steps.remove(step)
        gesture = gesture[len(step) :]
    return steps


class Player:
    def __init__(self, state, steps, chance):
        self.state, self.steps, self.chance = state, steps, chance
        self.seat, self.board = state.current_seat, board_for(state.game)
        self.target = self.ends_in(flat(steps))
        self.clicks = []

    def ends_in(self, actions):
        try:
            return played(self.state, actions, self.chance)[0].seen_by(self.seat).view
        except (IllegalAction, DrawNeeded, StarhallError):
            return None

    def fits(self, gesture):
        left = without(self.steps, gesture)
        return left is not None and self.ends_in(gesture + flat(left)) == self.target

    def controls(self, selection):
        names = NAMES[: self.state.game.num_seats]
        return self.board.prompt(self.state.seen_by(self.seat), names, selection).controls()

    def leads_on(self, word):
        step = self.steps[0]
        if word.startswith(STAGED):
            return word.removeprefix(STAGED) in step
        return word.partition(":")[2] in " ".join(step).split()

    def next_gesture(self):
        """The clicks to a control that fits, and that control."""
        queue, met = deque([((), 1)]), {()}
        while True:
            selection, clicks = queue.popleft()
            controls = self.controls(selection)
            gestures = sorted(controls, key=lambda each: -len(each.actions))
            for control in gestures:
                left = control.actions and without(self.steps, control.actions)
                if left is None or not control.actions:
                    continue
                is_next = control.actions[0] == self.steps[0][0]
                if (is_next or len(self.steps) - len(left) > 1) and self.fits(control.actions):
                    return clicks + bool(control.warning), control
            for words in (each.select for each in controls):
                if words not in met and all(map(self.leads_on, words)):
                    met.add(words)
                    queue.append((words, clicks + 1))

    def play(self):
        """The clicks that each gesture of the turn takes, with its actions."""
        while self.steps:
            clicks, control = self.next_gesture()
            self.clicks.append((clicks, control.actions))
            self.steps = without(self.steps, control.actions)
            self.state, self.chance = played(self.state, control.actions, self.chance)
        end = next(each for each in self.controls(()) if each.actions == ("end",))
        return [*self.clicks, (1 + bool(end.warning), end.actions)]


def clicks_of(match):
    """For each turn of a game, its gestures with their clicks."""
    return [Player(*turn).play() for turn in turns(match)]

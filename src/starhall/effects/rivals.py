"""Effects that other seats carry out, and verbs that are aimed at a rival."""

from typing import TYPE_CHECKING, final

from starhall.effects import counting, events, tree
from starhall.effects.script import Node
from starhall.engine.fingerprint import Fingerprint
from starhall.engine.steps import Decision, Step

if TYPE_CHECKING:
    from starhall.effects.running import EffectState


def targets(state: "EffectState", seat: int, node: Node, source: int) -> list[int]:
    """The seats that a `tree.OTHERS` or a `tree.FROM` means, or among which its player picks.

    Whether a seat could carry out the effect is not asked, since that may be the seat's secret.
    """
    seats, pick = counting.group_of(state, seat, node.args[0]), node.args[1]
    if pick == tree.MOST or pick == tree.FEWEST:
        seats = counting.ranked(state, seats, pick, node.parts[0], source)
    elif pick == tree.THAT:
        seats = [each for each in seats if each == state.that_rival(seat)]
    if node.op == tree.OTHERS:
        return seats
    verb = node.parts[-1]
    return [
        rival
        for rival in seats
        if rival != seat and verb.as_verb.can_aim(state, seat, rival, verb.args, source)
    ]


def begin(state: "EffectState", seat: int, node: Node, source: int) -> None:
    """Ask for the rival, or settle now who is meant and let each follow in turn."""
    if node.args[1] == tree.CHOSEN:
        state.push(ChooseRival(seat, node.number, source))
        return
    for target in reversed(targets(state, seat, node, source)):
        state.push(Affect(seat, node.number, source, target))


@final
class Affect(Step["EffectState"]):
    """One seat's share of the effect at `node`."""

    def __init__(self, seat: int, node: int, source: int, target: int) -> None:
        self.seat = seat
        self.node = node
        self.source = source
        self.target = target

    def run(self, state: "EffectState") -> None:
        node = state.script.nodes[self.node]
        body = node.parts[-1]
        if self.target != self.seat:
            state.note_rival(self.seat, self.target)
        if node.op == tree.OTHERS:
            state.resolve(self.target, body, self.source)
        elif body.as_verb.can_aim(state, self.seat, self.target, body.args, self.source):
            body.as_verb.perform_at(state, self.seat, self.target, body.args, self.source)

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.seat, self.node, self.source, self.target])


@final
class ChooseRival(Decision["EffectState"]):
    """Which rival does the effect at `node` mean?"""

    def __init__(self, seat: int, node: int, source: int) -> None:
        self.seat = seat
        self.node = node
        self.source = source

    def actions(self, state: "EffectState") -> list[int]:
        rivals = targets(state, self.seat, state.script.nodes[self.node], self.source)
        return [state.script.rival.of(rival) for rival in rivals]

    def apply(self, state: "EffectState", action: int) -> None:
        rival = state.script.rival.first(action)
        if state.listener:
            events.RIVAL_CHOSEN.emit(state, self.seat, events.RivalChosen(rival=rival))
        state.push(Affect(self.seat, self.node, self.source, rival))

    def is_partial(self) -> bool:
        return True

    def mark(self, digest: Fingerprint) -> None:
        digest.add_all([self.node, self.source])

"""Information-set search over a judge's values.

Each iteration deals a world that fits what the seat has seen, walks down by an upper-confidence
rule, and evaluates every action at the first new decision. A decision is worth its best action
to whoever makes it, and an action the mean of its outcomes. Equal positions share a node.
With no iterations this is greedy play.
"""

import math
import time
from typing import Final, final

from starhall.bots.search.graph import LONGEST_CHOICE, Edge, Node
from starhall.bots.search.judge import BY_HAND, Judge
from starhall.engine.chance import Chance
from starhall.engine.state import State

EXPLORATION: Final = 0.5
ROOT_SAMPLES: Final = 16
"""Outcomes drawn at once for an action that involves chance: at the root, and further down."""
DEEP_SAMPLES: Final = 3
LOOK_THROUGH: Final = 600
"""The positions spent on completing each half-chosen action at the root."""
DEEPEST: Final = 200
MOST_NODES: Final = 400_000
SEEDS: Final = 1 << 30


@final
class Search:
    """One search, for the seat that is to act in `world`, to the end of `turns` turns."""

    def __init__(self, world: State, turns: int, seed: int, judge: Judge = BY_HAND) -> None:
        self.judge = judge
        self.world = world.clone()
        self.world.pause_after = world.turns + turns - 1
        self.chance = Chance()
        self.chance.seed(seed)
        self.root = Node(self.world, judge)
        self.nodes: dict[int, Node] = {}
        self.positions = 0
        self.deadline = math.inf
        self.samples = ROOT_SAMPLES
        self.patience = LOOK_THROUGH
        # Every action meets the same luck, so that luck cancels when two are compared.
        self.seeds = [self.chance.below(SEEDS) for _ in range(ROOT_SAMPLES)]

    def hurried(self, samples: int, patience: int) -> "Search":
        """Take fewer outcomes than `ROOT_SAMPLES`, and fewer positions than `LOOK_THROUGH`."""
        self.samples = samples
        self.patience = patience
        return self

    def run(self, iterations: int, seconds: float | None) -> int:
        """Search, and return the best action."""
        if seconds is not None:
            self.deadline = time.monotonic() + seconds
        self._expand(self.root, self.world, self.samples)
        for edge in self.root.edges:
            self._look_through(edge, self.world, self.positions + self.patience, 0)
        standing = self.root.value[self.root.seat]
        self._settle(self.root)
        self._face_losses(self.root, self.world, standing, self.positions + self.patience)
        for _ in range(iterations):
            if self.root.is_solved or len(self.nodes) > MOST_NODES or self._is_late():
                break
            self._iterate()
        return self.root.best().action

    def _is_late(self) -> bool:
        return time.monotonic() > self.deadline

    def _node(self, state: State) -> Node:
        self.positions += 1
        if not state.legal:
            return Node(state, self.judge)
        key = state.key()
        node = self.nodes.get(key)
        if node is None:
            node = self.nodes[key] = Node(state, self.judge)
        return node

    def _after(self, state: State, action: int, sample: int) -> State:
        child = state.clone()
        child.chance.seed(self.seeds[sample])
        child.advance(action)
        return child

    def _expand(self, node: Node, state: State, samples: int) -> None:
        decision = state.decision()
        assert decision is not None
        for action in decision.shortlist(state, state.legal):
            child = self._after(state, action, 0)
            lucky = child.surprises() > 0
            passes = len(child.legal) > 0 and child.current_seat != node.seat
            closes = len(child.pending) < len(state.pending)
            edge = Edge(action, self._node(child), lucky or passes, closes)
            if lucky and not edge.first.is_partial:
                for sample in range(1, samples):
                    edge.outcomes.append(self._node(self._again(state, action, sample, child)))
                edge.update()
            node.edges.append(edge)

    def _again(self, state: State, action: int, sample: int, first: State) -> State:
        """Another outcome. If the first one showed a secret, the secrets are dealt anew too."""
        if first.reveals > 0:
            state = state.resampled(state.current_seat, self.seeds[sample])
        return self._after(state, action, sample)

    def _look_through(self, edge: Edge, state: State, limit: int, depth: int) -> None:
        """Complete a half-chosen action in every way, or past the limit in the likeliest one."""
        node = edge.first
        if depth == LONGEST_CHOICE:
            node.is_partial = False
        if edge.is_judged() or self._is_late():
            return
        child = self._after(state, edge.action, 0)
        self._expand(node, child, self.samples if self.positions < limit else DEEP_SAMPLES)
        for each in node.edges:
            if self.positions < limit or not node.best().is_judged():
                self._look_through(each, child, limit, depth + 1)
        self._settle(node)
        edge.update()

    def _face_losses(self, node: Node, state: State, standing: float, limit: int) -> None:
        """Where every action loses, look one further: a small waste may only put a loss off."""
        faced: list[Edge] = []
        while self.positions < limit and not self._is_late():
            edge = node.best()
            after = edge.first
            if edge.varies or after.is_solved or edge in faced or edge.worth(node.seat) >= standing:
                return
            faced.append(edge)
            child = self._after(state, edge.action, 0)
            if not after.edges:
                self._expand(after, child, DEEP_SAMPLES)
                self._settle(after)
            self._face_losses(after, child, min(standing, self._evaluated(after, child)), limit)
            node.update()

    def _evaluated(self, node: Node, state: State) -> float:
        return math.inf if node.is_partial else self.judge.chances(state)[node.seat]

    def _settle(self, node: Node) -> None:
        node.update()
        shortfall = 0.0
        for edge in node.edges:
            shortfall += abs(node.value[node.seat] - edge.worth(node.seat))
        node.scale = shortfall / len(node.edges)

    def _iterate(self) -> None:
        state = self.world.resampled(self.root.seat, self.chance.below(SEEDS))
        node = self.root
        nodes: list[Node] = []
        edges: list[Edge] = []
        while not node.is_solved and len(nodes) < DEEPEST:
            if not node.edges:
                self._expand(node, state, DEEP_SAMPLES)
                self._settle(node)
                if node.is_solved or node.best().is_judged():
                    break
            edge = _select(node)
            if edge.action not in state.legal:
                break
            node.visits += 1
            edge.visits += 1
            nodes.append(node)
            edges.append(edge)
            state.advance(edge.action)
            if edge.varies:
                node = self._node(state)
                edge.outcomes.append(node)
            else:
                node = edge.first
            if not state.legal or state.current_seat != node.seat:
                break
        while nodes:
            edges.pop().update()
            nodes.pop().update()


def _select(node: Node) -> Edge:
    """The edge with the highest upper bound. One not yet judged counts as a typical one."""
    curiosity = EXPLORATION * node.scale * math.sqrt(node.visits + 1.0)
    typical = node.value[node.seat] - node.scale * 0.5
    best = node.edges[0]
    highest = -math.inf
    for edge in node.edges:
        if not edge.is_solved():
            worth = edge.worth(node.seat) if edge.is_judged() else typical
            bound = worth + curiosity / (edge.visits + 1.0)
            if bound > highest:
                best = edge
                highest = bound
    return best

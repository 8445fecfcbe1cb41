"""How strong `hard` is, against rivals that get the same CPU time.

    python benchmarks/ladder.py [GAME ...] [--games N] [--iterations N] [--rivals LIST] [--seed S]

A pilot on the positions of two games finds the rival's smallest budget that takes as long as
`hard`'s. Two-player games then follow in pairs, with the same set-up and the seats swapped.
`plain` is information-set Monte Carlo tree search with random playouts and no evaluation.
With `--table`, every bot has the budget and the cap on time that it has at the table.
"""

import argparse
import math
import random
import time
from dataclasses import dataclass, field

import starhall
from starhall.bots.base import Bot
from starhall.bots.search.playouts import play_out
from starhall.cli.console import note, print_table
from starhall.engine.chance import Chance
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective
from starhall.lab.rates import Rate
from starhall.lab.workers import available_cores, results
from starhall.table.limits import BOT_SECONDS

EXPLORATION = 0.7
PILOT_POSITIONS = 150


@dataclass
class Branch:
    """An action in the plain search, with the winnings of the seat that took it."""

    visits: int = 0
    offered: int = 0
    winnings: float = 0.0
    below: dict[int, "Branch"] = field(default_factory=dict)

    def bound(self) -> float:
        doubt = math.sqrt(math.log(self.offered) / self.visits)
        return self.winnings / self.visits + EXPLORATION * doubt


class Plain(Bot):
    """The textbook search: one tree of actions, a new deal each time, and random playouts."""

    def decide(self, seen: Perspective) -> int:
        root, chooser = Branch(), Chance()
        chooser.seed(self.random.getrandbits(60))
        for _ in range(self.iterations or 1):
            state, path, node = seen.sample(self.random.getrandbits(60)), [], root
            while state.legal and (node is root or node.visits):
                action = self._select(node, state.legal)
                node = node.below[action]
                path.append((node, state.current_seat))
                state.advance(action)
            play_out(state, chooser)
            winners = state.winners()
            for branch, seat in path:
                branch.visits += 1
                branch.winnings += 1 / len(winners) if seat in winners else 0
        return max(root.below, key=lambda at: (root.below[at].visits, root.below[at].winnings))

    def _select(self, node: Branch, legal: list[int]) -> int:
        untried = [action for action in legal if action not in node.below]
        for action in node.below.keys() & legal:
            node.below[action].offered += 1
        if not untried:
            return max(legal, key=lambda action: node.below[action].bound())
        action = self.random.choice(untried)
        node.below[action] = Branch(offered=1)
        return action


def make(level: str, iterations: int | None, seed: int) -> Bot:
    """With no number of iterations, the bot as it sits at the table."""
    if level == "plain":
        return Plain(seed, iterations)
    return starhall.bot(level, seed, iterations, None if iterations else BOT_SECONDS)


def equal_budget(game: Game, level: str, hard: int) -> int:
    """The level's least number of iterations that takes as long as so many of `hard`'s."""
    positions, guide = [], starhall.bot("easy", seed=0)
    for seed in range(2):
        state = game.new_state(seed)
        while not state.is_over:
            positions.append(state.seen_by(state.current_seat))
            state.apply(guide.choose(positions[-1]))
    positions = random.Random(0).sample(positions, min(PILOT_POSITIONS, len(positions)))

    def is_quicker(iterations: int) -> bool:
        bots, spent = (make(level, iterations, 0), make("hard", hard, 0)), [0.0, 0.0]
        for seen in positions:
            for at, bot in enumerate(bots):
                began = time.process_time()
                bot.choose(seen)
                spent[at] += time.process_time() - began
        return spent[0] < spent[1]

    low, high = 0, hard
    while is_quicker(high):
        low, high = high, high * 2
    while high - low > max(high // 12, 1):
        middle = (low + high) // 2
        low, high = (middle, high) if is_quicker(middle) else (low, middle)
    return high


@dataclass(frozen=True)
class Duel:
    """Numbered games between two bots, each a level with its iterations."""

    game: Game
    bots: tuple[tuple[str, int | None], tuple[str, int | None]]
    games: int
    seed: int

    def play(self, number: int) -> tuple[float, list[float], list[int]]:
        """The first bot's share of the win, and each bot's CPU seconds and decisions."""
        state = self.game.new_state(self.seed * 10**6 + number // 2)
        bots = [make(level, iterations, number) for level, iterations in self.bots]
        spent, made = [0.0, 0.0], [0, 0]
        while not state.is_over:
            at, began = (state.current_seat + number) % 2, time.process_time()
            made[at] += len(state.legal) > 1
            state.apply(bots[at].choose(state.seen_by(state.current_seat)))
            spent[at] += time.process_time() - began
        winners = state.winners()
        return (number % 2 in winners) / len(winners), spent, made


def row(name: str, rival: str, given: argparse.Namespace) -> list[str]:
    """One duel's line of the table."""
    game, ours, theirs = starhall.load(name, players=2), None, None
    if not given.table:
        ours, theirs = given.iterations, equal_budget(game, rival, given.iterations)
    duel = Duel(game, (("hard", ours), (rival, theirs)), given.games, given.seed)
    shares, spent, made = zip(*results(duel, given.jobs), strict=True)
    won = Rate.of(sum(shares), given.games)
    times = [1000 * sum(s[at] for s in spent) / sum(m[at] for m in made) for at in range(2)]
    line = [
        name,
        " v ".join(f"{level}:{budget}" if budget else level for level, budget in duel.bots),
        f"{won.rate:.1%}",
        f"{won.low:.1%} to {won.high:.1%}",
        "{:.1f} v {:.1f}".format(*times),
    ]
    note(", ".join(line))
    return line


def main() -> None:
    """Play, and print one table."""
    parser = argparse.ArgumentParser(description="How strong `hard` is at equal time.")
    parser.add_argument("names", nargs="*", metavar="GAME", help="all installed games by default")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--iterations", type=int, default=25, help="for `hard`")
    parser.add_argument("--rivals", default="normal,plain", metavar="LIST")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=available_cores())
    parser.add_argument("--table", action="store_true", help="use the table's budgets")
    given = parser.parse_args()
    rivals = given.rivals.split(",")
    if min(given.games, given.iterations, given.jobs) < 1:
        parser.error("--games, --iterations and --jobs must be above 0.")
    if not set(rivals) <= ({"normal"} if given.table else {"normal", "plain"}):
        parser.error("The rivals are normal and plain, and with --table only normal.")
    try:
        rows = [
            row(n, rival, given) for n in given.names or starhall.game_names() for rival in rivals
        ]
    except starhall.StarhallError as error:
        parser.error(str(error))
    print_table(["Game", "Bots", "Hard wins", "95% interval", "CPU ms a decision"], rows)


if __name__ == "__main__":
    main()

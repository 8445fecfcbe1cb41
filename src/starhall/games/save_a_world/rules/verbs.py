"""The verbs of the effect notation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import gains, lab, landers, market, names, payments, projects
from starhall.games.save_a_world.rules.names import ANY, BASIC, NONE

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

WILD_FACTOR: Final = 1.2
"""How much more a resource is worth if it can be any."""


class Verb(words.Verb["WorldState"]):
    """A verb of this game. A gain can be performed even if it would be wasted."""

    scales = True

    def worth(self, args: Args) -> float:
        """Roughly what it gives, in resources, so that bots can judge any pack."""
        raise NotImplementedError

    def could_repeat(
        self, state: WorldState, seat: int, args: Args, times: int, source: int
    ) -> bool:
        """False where the last of so many repeats is sure to be past the player's means."""
        return self.can_perform(state, seat, args, source)

    def gives_simple_upgrades(self, args: Args) -> bool:
        """Whether an upgrade with this verb could pay for itself again and again."""
        return False


@final
class Gain(Verb):
    pattern = "gain {resource} {n=1}"
    lead = "[gain|gains] {things}"
    text = "{n} {resource}"
    any_text = "{n} basic {n:resource|resources} of [your|their] choice"
    icons = "{n} {resource}"
    also: tuple[str, ...] = ("resource=basic: gain {n} basic resource",)

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == BASIC else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if args[0] == BASIC:
            gains.pick(state, gains.PickResource(seat, BASIC, args[1] * times, source))
        else:
            gains.gain(state, seat, args[0], args[1] * times, source)

    def worth(self, args: Args) -> float:
        return args[1] * (WILD_FACTOR if args[0] >= names.INGENUITY else 1.0)


@final
class Raise(Verb):
    pattern = "raise {resource} {n=1}"
    lead = "[raise|raises] {things}"
    text = "[your|their] {resource} baseline by {n}"
    any_text = "{n:a basic baseline by 1|basic baselines by a total of #}"
    icons = "{n} raise-{resource}"
    also: tuple[str, ...] = (
        "raise your {resource} baseline",
        "resource=basic: raise any basic baseline",
        "resource=basic: raise basic baselines by {n} in all",
    )

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == BASIC else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if args[0] == BASIC:
            gains.pick(state, gains.PickBaseline(seat, BASIC, args[1] * times, source))
        else:
            gains.raise_baseline(state, seat, args[0], args[1] * times, source)

    def worth(self, args: Args) -> float:
        return 1.2 * args[1]


@final
class Token(Verb):
    pattern = "token {tag} {n=1}"
    lead = "[gain|gains] {things}"
    text = "{n:a|#} {tag} {n:token|tokens}"
    any_text = "{n:a token|# tokens} of [your|their] choice"
    icons = "{n} token-{tag}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == names.ANY_TAG else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if args[0] >= names.WORLD_TAG:
            gains.pick(state, gains.PickToken(seat, args[0], args[1] * times, source))
        else:
            gains.take_tokens(state, seat, args[0], args[1] * times, source)

    def worth(self, args: Args) -> float:
        return 2.5 * args[1]


@final
class Score(Verb):
    pattern = "vp {n=1}"
    lead = "[gain|gains] {things}"
    text = "{n} VP"
    icons = "{n} vp"
    also: tuple[str, ...] = ("score {n} vp",)
    tally = 1

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        gains.score(state, seat, args[0] * times, source)

    def worth(self, args: Args) -> float:
        return 2.0 * args[0]


@final
class Badge(Verb):
    pattern = "badge"
    text = "[claim|claims] the Start Badge"
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        gains.claim_badge(state, seat, source)

    def worth(self, args: Args) -> float:
        return 0.5


@final
class Work(Verb):
    pattern = "work {project} {n=1}"
    text = "[work|works] on {project}{n:| up to # times}"
    any_text = "[work|works] {n:|up to # times }on a project of [your|their] choice"
    icons = "{n} work-{project}"
    also: tuple[str, ...] = (
        "work on {project} {n} times",
        "work on {project} once",
        "n=2: work on {project} twice",
        "project=any: work on any one project up to {n} times",
    )

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == ANY else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(projects.Work(seat, args[0], args[1] * times, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return self.could_repeat(state, seat, args, 1, source)

    def could_repeat(
        self, state: WorldState, seat: int, args: Args, times: int, source: int
    ) -> bool:
        steps = args[1] * (times - 1) + 1
        for project in range(len(names.PROJECTS)):
            if projects.reach(state, seat, project, args[0], steps, source) == steps:
                return True
        return False

    def worth(self, args: Args) -> float:
        return 2.5 * args[1]


@final
class Research(Verb):
    pattern = "research {n=1}"
    text = "[research|researches] {n:an upgrade|up to # upgrades}"
    icons = "{n} research"
    also: tuple[str, ...] = ("research up to {n} times", "research once", "research once more")

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(lab.Research(seat, NONE, args[0] * times, source, True))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(lab.research_actions(state, seat, source)) > 0

    def gives_simple_upgrades(self, args: Args) -> bool:
        return True

    def worth(self, args: Args) -> float:
        return 1.8 * args[0]


@final
class Upgrade(Verb):
    pattern = "upgrade {level} {n=1}"
    lead = "[gain|gains] {things}"
    text = "{n:a|#} {level} {n:upgrade|upgrades}"
    any_text = "{n:an upgrade|# upgrades} of [your|their] choice"
    icons = "{n} upgrade-{level}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == ANY else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(lab.FreeUpgrade(seat, args[0], args[1] * times, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(lab.free_actions(state, seat, args[0])) > 0

    def gives_simple_upgrades(self, args: Args) -> bool:
        return args[0] in (names.SIMPLE, ANY)

    def worth(self, args: Args) -> float:
        return 3.5 * args[1]


@final
class BuyFree(Verb):
    pattern = "buy free {kind=any} {n=1}"
    text = "[take|takes] {n:a free|# free} {kind} {n:card|cards}"
    any_text = "[take|takes] {n:a free card|# free cards}"
    icons = "{n} free-{kind}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == ANY else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(market.BuyFree(seat, args[0], args[1] * times, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(market.buy_actions(state, seat, args[0], 0, source)) > 0

    def worth(self, args: Args) -> float:
        return 4.0 * args[1]


@final
class Buy(Verb):
    pattern = "buy {kind=any} {n=1}"
    text = "[buy|buys] {n:1|up to #} {kind} {n:card|cards}"
    any_text = "[buy|buys] {n:a card|up to # cards}"
    icons = "{n} buy-{kind}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == ANY else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(market.Buy(seat, args[0], args[1] * times, source, True))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        cost = market.price(state, seat, source)
        return len(market.buy_actions(state, seat, args[0], cost, source)) > 0

    def could_repeat(
        self, state: WorldState, seat: int, args: Args, times: int, source: int
    ) -> bool:
        least = market.price(state, seat, source) * times
        affordable = least <= payments.budget(state, seat, BASIC, source)
        return affordable and self.can_perform(state, seat, args, source)

    def worth(self, args: Args) -> float:
        return 1.0 * args[1]


@final
class Refresh(Verb):
    pattern = "refresh {n=1}"
    text = "[reactivate|reactivates] {n:a spent token|# spent tokens}"
    icons = "{n} refresh"

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(gains.PickRefresh(seat, NONE, args[0] * times, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return sum(state.players[seat].spent) > 0

    def worth(self, args: Args) -> float:
        return 1.0 * args[0]


@final
class Cube(Verb):
    pattern = "cube {project} {n=1}"
    text = "[add|adds] {n:a cube|# cubes} to the bag for {project}"
    any_text = "[add|adds] {n:a cube|# cubes} to the bag for a project of [your|their] choice"
    icons = "{n} cube-{project}"

    def text_for(self, args: Args) -> str:
        return self.any_text if args[0] == ANY else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if args[0] == ANY:
            state.push(gains.PickCubes(seat, ANY, args[1] * times, source))
        else:
            gains.add_cubes(state, seat, args[0], args[1] * times, source)

    def worth(self, args: Args) -> float:
        return 0.4 * args[1]


@final
class Shuttle(Verb):
    pattern = "shuttle"
    text = "[shuttle|shuttles] a ready lander for free"
    also: tuple[str, ...] = ("move one of your ready landers to the other world",)
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(landers.Ferry(seat, NONE, 1, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return sum(state.players[seat].ready) > 0

    def worth(self, args: Args) -> float:
        return 0.5


@final
class Recall(Verb):
    pattern = "recall"
    text = "[return|returns] one of [your|their] landers to its ready zone"
    scales = False

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(landers.Recall(seat, NONE, 1, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(state.players[seat].placed) > 0

    def worth(self, args: Args) -> float:
        return 5.5

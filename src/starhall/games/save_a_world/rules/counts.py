"""The counts and conditions of the effect notation. Discards and spent tokens are still owned."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.effects import words
from starhall.effects.words import Args
from starhall.games.save_a_world.rules import names, scoring, tags
from starhall.games.save_a_world.rules.names import ANY, ANY_TAG, BASIC
from starhall.games.save_a_world.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


class Count(words.Count["WorldState"]):
    """Where the first argument is the group `wild`, the `any_` texts are used if there are any."""

    wild: int = -1
    any_text: str = ""
    any_bare_text: str = ""
    any_test_text: str = ""

    def text_for(self, args: Args) -> str:
        return self.any_text if args[:1] == [self.wild] else self.text

    def bare_for(self, args: Args) -> str:
        return self.any_bare_text if args[:1] == [self.wild] else self.bare_text

    def test_for(self, args: Args) -> str:
        return self.any_test_text if args[:1] == [self.wild] else self.test


@final
class Spent(Count):
    """`count` is the most that it can be. The player decides how many, in a `PowerAction`."""

    pattern = "spent {tag}"
    asks = True
    text = "{tag} {count:tag|tags} you spend"
    any_text = "{count:tag|tags} you spend"
    icons = "tag-{tag}"
    also: tuple[str, ...] = ("{tag} tag you spend here", "{tag} tag spent")
    wild = ANY_TAG

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return tags.spendable(state, seat, args[0])


@final
class Held(Count):
    """English has no plural for a resource, but the empty `count` lets a translation have one."""

    pattern = "held {resource}"
    text = "{resource} [you have|they have]{count:|}"
    bare_text = "{resource}{count:|}"
    any_text = "basic {count:resource|resources} [you have|they have]"
    any_bare_text = "basic {count:resource|resources}"
    test = "you have {amount} {resource}"
    any_test_text = "you have {amount} basic {count:resource|resources}"
    icons = "{resource}"
    also: tuple[str, ...] = ("{resource} you have left", "leftover {resource}")
    wild = BASIC

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        stock = state.players[seat].stock
        return sum(stock[: names.BASICS]) if args[0] == BASIC else stock[args[0]]


@final
class Tokens(Count):
    pattern = "tokens {tag=any}"
    text = "{tag} {count:token|tokens} [you own|they own]"
    bare_text = "{tag} {count:token|tokens}"
    any_text = "{count:token|tokens} [you own|they own]"
    any_bare_text = "{count:token|tokens}"
    icons = "token-{tag}"
    wild = ANY_TAG

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        player = state.players[seat]
        return sum([player.tokens(tag) for tag in range(3) if names.in_tag_group(args[0], tag)])


@final
class TokenSets(Count):
    pattern = "token-sets"
    text = "{count:set|sets} of Planet, Science and Moon tokens"
    icons = "set-of token-planet token-science token-moon"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return _least([state.players[seat].tokens(tag) for tag in range(len(names.TAGS))])


@final
class LowBaselines(Count):
    pattern = "low-baselines {n}"
    text = "{count:baseline|baselines} at {n} or lower"
    icons = "baseline ≤{n}"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return len([step for step in state.players[seat].baselines if step <= args[0]])


@final
class HighBaselines(Count):
    pattern = "high-baselines {n}"
    text = "{count:baseline|baselines} at {n} or higher"
    icons = "baseline ≥{n}"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return len([step for step in state.players[seat].baselines if step >= args[0]])


@final
class TopBaseline(Count):
    pattern = "top-baseline"
    text = "{count:step|steps} of [your|their] highest baseline"
    icons = "top baseline"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return max(state.players[seat].baselines)


@final
class Techs(Count):
    pattern = "techs {level=any}"
    text = "{level} {count:upgrade|upgrades} [you own|they own]"
    bare_text = "{level} {count:upgrade|upgrades}"
    any_text = "{count:Tech|Techs} [you own|they own]"
    any_bare_text = "{count:Tech|Techs}"
    icons = "upgrade-{level}"
    wild = ANY

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        techs, upgrades = state.players[seat].techs, state.rules.upgrades
        return len([tech for tech in techs if names.covers(args[0], upgrades[tech].level)])


@final
class Cards(Count):
    """Its argument is not called `kind`, since Cosmos has those messages for other kinds."""

    pattern = "cards {sort:kind=any}"
    text = "{sort} {count:card|cards} [you own|they own]"
    bare_text = "{sort} {count:card|cards}"
    any_text = "{count:card|cards} [you own|they own]"
    any_bare_text = "{count:card|cards}"
    test = "you own {amount} {sort} {count:card|cards}"
    any_test_text = "you own {amount} {count:card|cards}"
    icons = "card-{sort}"
    wild = ANY

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        player = state.players[seat]
        return player.card_count() if args[0] == ANY else _cards(state, player, args[0])


@final
class CardSets(Count):
    pattern = "card-sets"
    text = "{count:set|sets} of Action, Boost and Species cards"
    icons = "set-of card-action card-boost card-species"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        player = state.players[seat]
        return _least([_cards(state, player, kind) for kind in range(len(names.CARD_KINDS))])


@final
class Steps(Count):
    pattern = "steps {project=any}"
    text = "{count:step|steps} [you have|they have] taken on {project}"
    bare_text = "{count:step|steps} on {project}"
    any_text = "{count:step|steps} [you have|they have] taken on the projects"
    any_bare_text = "{count:step|steps} on the projects"
    icons = "step-{project}"
    wild = ANY

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        steps = state.players[seat].steps
        return sum(steps) if args[0] == ANY else steps[args[0]]


@final
class FewestSteps(Count):
    pattern = "fewest-steps"
    text = "{count:step|steps} on [your|their] least advanced project"
    icons = "step-any lowest-track"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return _least(state.players[seat].steps)


@final
class Leads(Count):
    pattern = "leads"
    text = "{count:project|projects} [you lead|they lead]"
    bare_text = "{count:project|projects} led"
    test = "you lead {amount} {count:project|projects}"
    icons = "lead"
    also: tuple[str, ...] = ("project on which you are first",)

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return len([order for order in state.orders if order and order[0] == seat])


@final
class Trails(Count):
    pattern = "trails"
    text = "{count:project|projects} on which a rival is further along"
    icons = "trail"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return len(
            [p for p, step in enumerate(state.players[seat].steps) if step < state.furthest(p)]
        )


@final
class Landers(Count):
    pattern = "landers {world}"
    text = "{count:lander|landers} [you have|they have] on {world}"
    bare_text = "{count:lander|landers} on {world}"
    icons = "lander-{world}"

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        player, world = state.players[seat], args[0]
        if world == names.ANY_WORLD:
            return sum(player.ready) + len(player.placed)
        there = [each for each in player.placed if state.rules.locations[each].world == world]
        return player.ready[world] + len(there)


@final
class Meter(Count):
    pattern = "meter {project}"
    text = "{count:cube|cubes} on {project} meter"
    any_text = "{count:cube|cubes} on the meters"
    icons = "meter-{project}"
    wild = ANY

    def count(self, state: WorldState, seat: int, args: Args, source: int) -> int:
        return sum([state.filled(each) for each in range(3) if names.covers(args[0], each)])


@final
class Pivotal(words.Condition["WorldState"]):
    """The source of a scoring names a pivotal project, so bots can ask "what if"."""

    pattern = "pivotal {project}"
    text = "{project} is pivotal"
    icons = "pivotal-{project}"
    also: tuple[str, ...] = ("project=evac: alarria is destroyed",)

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        supposed = scoring.supposed_pivotal(source)
        return names.covers(args[0], supposed if state.pivotal == names.NONE else state.pivotal)


@final
class HasBadge(words.Condition["WorldState"]):
    pattern = "badge"
    text = "you hold the Start Badge"
    icons = "badge"

    def holds(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return state.badge == seat


def _least(numbers: list[int]) -> int:
    return min(numbers[0], min(numbers[1], numbers[2]))


def _cards(state: WorldState, player: Player, kind: int) -> int:
    return len([face for face in player.cards() if state.rules.designs[face].kind == kind])

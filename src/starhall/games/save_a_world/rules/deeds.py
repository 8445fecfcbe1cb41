"""The verbs that take things away, touch a rival or the shared boards, or grant another action."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args
from starhall.games.save_a_world.rules import (
    events,
    favours,
    holdings,
    lab,
    market,
    memory,
    names,
    progress,
    projects,
    triggers,
    verbs,
)
from starhall.games.save_a_world.rules.choosing import Select, Target, select
from starhall.games.save_a_world.rules.names import NONE
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

THAT: Final = 4
LOSE: Final = N_("[lose|loses] {things}")


def group_and_amount(pattern: str, args: Args, group: int = 0) -> tuple[int, int]:
    """What a word's arguments name, and how many. A pattern may lack either."""
    if "{n" not in pattern:
        return args[0] if args else group, 1
    return args[0] if len(args) > 1 else group, args[-1]


class Deed(verbs.Verb):
    """A verb that only a pack with extras uses."""

    rate: float = 0.0
    """What a bot takes each one of its amount to be worth, in resources."""

    def worth(self, args: Args) -> float:
        return self.rate * group_and_amount(self.pattern, args)[1]


class Act(Deed):
    """Acts on a target. `any_text` is for the group `wild`, which a word without one means too."""

    def __init__(
        self,
        target: Target,
        pattern: str,
        icons: str,
        rate: float,
        text: str,
        any_text: str = "",
        wild: int = 0,
        lead: str = "",
    ) -> None:
        super().__init__(pattern, text, icons)
        self.target = target
        self.rate = rate
        self.any_text = any_text
        self.wild = wild
        self.lead = lead
        self.scales = "{n" in pattern

    def text_for(self, args: Args) -> str:
        return self.any_text if self.any_text and args[0] == self.wild else self.text

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        group, amount = group_and_amount(self.pattern, args, self.wild)
        if self.rate >= 0 or not _is_protected(state, seat):
            select(state, seat, self.target, group, amount * times, source)

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        group = group_and_amount(self.pattern, args, self.wild)[0]
        return len(self.target.options(state, seat, group, source)) > 0


@final
class Transfer(Act):
    """A thing passes between the player and a rival: from the rival if that is worth something."""

    aimed = True

    def perform_at(self, state: WorldState, seat: int, rival: int, args: Args, source: int) -> None:
        group, amount = group_and_amount(self.pattern, args, self.wild)
        owner, receiver = (rival, seat) if self.rate > 0 else (seat, rival)
        Select(seat, group, amount, source, self.target.number, owner, receiver).begin(state)

    def can_aim(self, state: WorldState, seat: int, rival: int, args: Args, source: int) -> bool:
        owner = rival if self.rate > 0 else seat
        return not _is_protected(state, owner) and self.can_perform(state, owner, args, source)


def _is_protected(state: WorldState, seat: int) -> bool:
    return state.active not in (seat, NONE) and state.modifier(seat, triggers.PROTECTED) > 0


LOSE_RESOURCE: Final[Act] = Act(
    holdings.RESOURCES,
    "lose {resource} {n=1}",
    "-{n} {resource}",
    -1.0,
    N_("{n} {resource}"),
    N_("{n} basic {n:resource|resources} of [your|their] choice"),
    names.BASIC,
    LOSE,
)
LOSE_VP: Final[Act] = Act(
    holdings.POINTS, "lose vp {n=1}", "-{n} vp", -2.0, N_("{n} VP"), lead=LOSE
)
LOSE_VP.tally = -1
LOSE_TOKEN: Final[Act] = Act(
    holdings.TOKENS,
    "lose token {tag=any} {n=1}",
    "-{n} token-{tag}",
    -2.5,
    N_("{n:a|#} {tag} {n:token|tokens}"),
    N_("{n:a token|# tokens} of [your|their] choice"),
    names.ANY_TAG,
    LOSE,
)
LOWER: Final[Act] = Act(
    holdings.BASELINES,
    "lower {resource} {n=1}",
    "-{n} raise-{resource}",
    -1.2,
    N_("[lower|lowers] [your|their] {resource} baseline by {n}"),
    N_("[lower|lowers] {n:a basic baseline by 1|basic baselines by a total of #}"),
    names.BASIC,
)
EXHAUST: Final[Act] = Act(
    holdings.ACTIVE_TOKENS,
    "exhaust {tag=any} {n=1}",
    "flip {n} token-{tag}",
    -0.8,
    N_("[exhaust|exhausts] {n:a|#} {tag} {n:token|tokens}"),
    N_("[exhaust|exhausts] {n:a token|# tokens} of [your|their] choice"),
    names.ANY_TAG,
)
RETREAT: Final[Act] = Act(
    holdings.STEPS,
    "retreat {project} {n=1}",
    "-{n} step-{project}",
    -3.0,
    N_("[move|moves] back {n} {n:step|steps} on {project}"),
)
DISCARD: Final[Act] = Act(
    holdings.DISCARDED,
    "discard {kind=any} {n=1}",
    "discard {n} card-{kind}",
    -1.0,
    N_("[discard|discards] {n} {kind} {n:card|cards}"),
    N_("[discard|discards] {n:a card|# cards}"),
    names.ANY,
)
TRASH: Final[Act] = Act(
    holdings.TRASHED,
    "trash {kind=any} {n=1}",
    "trash {n} card-{kind}",
    -3.5,
    N_("[trash|trashes] {n} {kind} {n:card|cards}"),
    N_("[trash|trashes] {n:a card|# cards}"),
    names.ANY,
)
REMOVE: Final[Act] = Act(
    holdings.BAG,
    "remove {cube} {n=1}",
    "-{n} cube-{cube}",
    0.4,
    N_("[remove|removes] {n} {cube} {n:cube|cubes} from the bag"),
    N_("[remove|removes] {n:a cube|# cubes} of [your|their] choice from the bag"),
    names.ANY_CUBE,
)
DRAIN: Final[Act] = Act(
    holdings.METERS,
    "drain {project} {n=1}",
    "-{n} meter-{project}",
    0.5,
    N_("[remove|removes] {n:a cube|# cubes} from the meter of {project}"),
)
FILL: Final[Act] = Act(
    favours.METER_SPOTS,
    "fill {project} {n=1}",
    "+ {n} meter-{project}",
    0.8,
    N_("[add|adds] {n:a cube|# cubes} to the meter of {project}"),
)
ADVANCE: Final[Act] = Act(
    favours.FREE_STEPS,
    "advance {project} {n=1}",
    "+ {n} step-{project}",
    3.5,
    N_("[advance|advances] {n} free {n:step|steps} on {project}"),
)
TOIL: Final[Act] = Act(
    favours.PAID_STEPS,
    "toil {project=any}",
    "work-{project} -reward",
    1.0,
    N_("[work|works] on {project} without its Reward"),
)
REWARD: Final[Act] = Act(
    favours.REWARDS,
    "reward {project=any}",
    "reward work-{project}",
    2.5,
    N_("[gain|gains] the Reward of {project}"),
)
RESTOCK: Final[Act] = Act(
    favours.RESTOCKED,
    "restock {resource}",
    "{resource} up-to baseline",
    1.5,
    N_("[move|moves] [your|their] {resource} marker up to its baseline"),
    N_("[move|moves] a basic marker up to its baseline"),
    names.BASIC,
)
SWAP: Final[Act] = Act(
    favours.SWAPPED,
    "swap",
    "basic ⇄ basic",
    1.5,
    N_("[swap|swaps] two of [your|their] basic resource markers"),
    wild=names.BASIC,
)
DRAW: Final[Act] = Act(
    favours.DECKS,
    "draw {kind=any} {n=1}",
    "draw {n} card-{kind}",
    3.0,
    N_("[draw|draws] {n} {kind} {n:card|cards} from the deck"),
    N_("[draw|draws] {n:a card|# cards} from any deck"),
    names.ANY,
)
RETRIEVE: Final[Act] = Act(
    favours.RETRIEVED,
    "retrieve {kind=any} {n=1}",
    "{n} card-{kind} refresh",
    2.0,
    N_(
        "[return|returns] {n} {kind} {n:card|cards} from [your|their] discards to [your|their] hand"
    ),
    N_("[return|returns] {n:a card|# cards} from [your|their] discards to [your|their] hand"),
    names.ANY,
)
PLAY: Final[Act] = Act(
    favours.PLAYED,
    "play",
    "play card-action",
    1.5,
    N_("[play|plays] an Action card for free"),
    wild=names.ACTION,
)
PLACE: Final[Act] = Act(
    favours.PLACEMENTS,
    "place {world=any}",
    "+ lander-{world}",
    1.5,
    N_("[place|places] a ready lander on {world}"),
)
USE: Final[Act] = Act(
    favours.LOCATIONS,
    "use {location=any}",
    "use {location} lander-any",
    4.5,
    N_("use the effect of {location}"),
)
REPLAY: Final[Act] = Act(
    favours.REPLAYED,
    "replay {pile=own}",
    "use {pile} card-action",
    3.0,
    N_("use the effect of an Action card in {pile}"),
)
TAKE_RESOURCE: Final = Transfer(
    holdings.RESOURCES,
    "take {resource} {n=1}",
    "{n} {resource}",
    1.4,
    N_("[take|takes] {n} {resource} from {rival}"),
    N_("[take|takes] {n} basic {n:resource|resources} of [your|their] choice from {rival}"),
    names.BASIC,
)
TAKE_VP: Final = Transfer(
    holdings.POINTS, "take vp {n=1}", "{n} vp", 2.8, N_("[take|takes] {n} VP from {rival}")
)
TAKE_TOKEN: Final = Transfer(
    holdings.TOKENS,
    "take token {tag=any} {n=1}",
    "{n} token-{tag}",
    3.2,
    N_("[take|takes] {n:a|#} {tag} {n:token|tokens} from {rival}"),
    N_("[take|takes] {n:a token|# tokens} of [your|their] choice from {rival}"),
    names.ANY_TAG,
)
GIVE_RESOURCE: Final = Transfer(
    holdings.RESOURCES,
    "give {resource} {n=1}",
    "give {n} {resource}",
    -1.4,
    N_("[give|gives] {n} {resource} to {rival}"),
    N_("[give|gives] {n} basic {n:resource|resources} of [your|their] choice to {rival}"),
    names.BASIC,
)
GIVE_VP: Final = Transfer(
    holdings.POINTS, "give vp {n=1}", "give {n} vp", -2.8, N_("[give|gives] {n} VP to {rival}")
)
GIVE_TOKEN: Final = Transfer(
    holdings.TOKENS,
    "give token {tag=any} {n=1}",
    "give {n} token-{tag}",
    -3.2,
    N_("[give|gives] {n:a|#} {tag} {n:token|tokens} to {rival}"),
    N_("[give|gives] {n:a token|# tokens} of [your|their] choice to {rival}"),
    names.ANY_TAG,
)
GIVE_CARD: Final = Transfer(
    holdings.GIVEN,
    "give card {kind=any} {n=1}",
    "give {n} card-{kind}",
    -4.0,
    N_("[give|gives] {n} {kind} {n:card|cards} from [your|their] hand to {rival}"),
    N_("[give|gives] {n:a card|# cards} from [your|their] hand to {rival}"),
    names.ANY,
)


LOSE_TOKEN.also = ("return {n} {tag} token to the supply", "return {n} token to the supply")
LOWER.also = ("resource=basic: lower basic baselines by {n} in all",)
RETREAT.also = (
    "move your disc back {n} step on {project}",
    "project=any: move back {n} step on a project",
)
ADVANCE.also = ("advance {n} step on {project} for free", "advance {n} step on {project}")
TOIL.also = ("work on {project} without taking its reward",)
RESTOCK.also = ("move your {resource} resource marker up to the baseline",)
RETRIEVE.also = ("return {n} {kind} card from your discards to your hand",)
GIVE_CARD.also = ("give {rival} {n} card from your hand",)
SWAP.also = ("swap the positions of two of your basic resource markers",)
DRAW.also = ("draw {n} {kind} card", "draw the top {kind} card")
PLACE.also = ("place a lander", "place another lander", "place a lander on {world}")
USE.also = ("resolve {location}", "resolve the effect of {location}", "use {location}")


@final
class WorkBy(Deed):
    """Ties go to the Laser, and then the Shield."""

    pattern = "work {aim} {n=1}"
    text = "[work|works] on {aim}{n:| up to # times}"
    icons = "{n} work-{aim}"
    rate = 2.0

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        project = aimed_at(state, seat, args[0])
        if project != NONE:
            state.push(projects.Work(seat, project, args[1] * times, source))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        project = aimed_at(state, seat, args[0])
        return project != NONE and projects.reach(state, seat, project, names.ANY, 1, source) > 0


def aimed_at(state: WorldState, seat: int, aim: int) -> int:
    """The aims are the fullest and emptiest meter, the best and worst track, and "that" one."""
    if aim == THAT:
        return memory.named(state, seat, memory.PROJECT)
    filled = [state.filled(project) for project in range(len(names.PROJECTS))]
    merits = filled if aim < 2 else state.players[seat].steps
    return merits.index(min(merits) if aim % 2 else max(merits))


@final
class ResearchLevel(Deed):
    pattern = "research {tier} {n=1}"
    text = "[research|researches] {n:a|up to #} {tier} {n:upgrade|upgrades}"
    icons = "{n} research upgrade-{tier}"
    rate = 1.4

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        state.push(lab.Research(seat, args[0], args[1] * times, source, True))

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return len(lab.research_actions(state, seat, source, args[0])) > 0

    def gives_simple_upgrades(self, args: Args) -> bool:
        return args[0] == names.SIMPLE


@final
class AddDebris(Deed):
    pattern = "cube asteroid {n=1}"
    text = "[add|adds] {n} Asteroid {n:cube|cubes} to the bag"
    icons = "{n} cube-asteroid"

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        progress.add_debris(state, seat, args[0] * times, source)


@final
class Hasten(Deed):
    pattern = "hasten {n=1}"
    text = "[advance|advances] the asteroid {n} {n:space|spaces}"
    icons = "asteroid +{n}"

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        for _ in range(args[0] * times):
            progress.move_asteroid(state, source)


@final
class Delay(Deed):
    """It keeps the one space that each past round has moved it, so that the game must end."""

    pattern = "delay {n=1}"
    text = "[move|moves] the asteroid back {n} {n:space|spaces}"
    icons = "asteroid -{n}"
    rate = 0.5

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            state.asteroid = max(state.asteroid - args[0] * times, state.round - 1)
            if state.listener:
                left = state.rules.impact - state.asteroid
                facts = events.Asteroid(space=state.asteroid, left=left)
                events.DELAYED.emit(state, seat, facts, "", "path")

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return state.asteroid >= state.round


@final
class DrawCubes(Deed):
    pattern = "draw cubes {n=1}"
    text = "[draw|draws] {n:a cube|# cubes} from the bag as in the Progress phase"
    icons = "draw {n} cube-any"
    rate = 0.2

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if sum(state.bag):
            progress.draw_threat(state, args[0] * times, source)


@final
class Cycle(Deed):
    pattern = "cycle"
    text = "[discard|discards] the rightmost card of each row"
    scales = False
    rate = 0.2

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        market.cycle(state)


@final
class AnotherTurn(Deed):
    pattern = "extra-turn"
    text = "[take|takes] another turn after this one"
    icons = "+1 turn"
    also: tuple[str, ...] = ("take another turn", "take an extra turn")
    scales = False
    rate = 1.0

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        if self.can_perform(state, seat, args, source):
            state.upcoming = seat
            if state.listener:
                events.EXTRA_TURN.emit(state, seat, {})

    def can_perform(self, state: WorldState, seat: int, args: Args, source: int) -> bool:
        return state.phase == names.TURNS and not state.players[seat].passed

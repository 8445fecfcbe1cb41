"""The best few choices at one decision, from a perspective alone.

A hint counts its work and never looks at a clock. So a position always gets the same advice, and a
review can work out afterwards what a hint has said.
"""

from collections.abc import Callable
from dataclasses import dataclass

from starhall.bots.judging import has_fitted_chances
from starhall.coach.effort import Effort
from starhall.coach.lines import Line
from starhall.coach.ranking import Ranking
from starhall.coach.telling import Choice, Teller, after_opening, opening, whole_steps
from starhall.draw.board import Names, Odds, board_for
from starhall.draw.readers import for_reader
from starhall.engine.errors import IllegalAction
from starhall.engine.perspective import Perspective
from starhall.locale import _

WIDTH = 12
WORLDS = 128
SECONDS = 1.0


@dataclass(frozen=True)
class Suggestion(Choice):
    """A choice in a hint."""

    as_good: bool
    """It is within the search's noise of the first."""


@dataclass(frozen=True)
class Hint:
    """The best choices, the best first, and the game's exact odds as the position stands."""

    choices: list[Suggestion]
    odds: list[Odds]
    worlds: int
    """In how many sampled worlds each choice was played out."""
    rough: bool
    """The chances are not fitted to this pack and mode, so they are only rough."""


def hint(
    seen: Perspective,
    names: Names,
    *,
    seed: int = 0,
    width: int = WIDTH,
    worlds: int = WORLDS,
    seconds: float = SECONDS,
) -> Hint:
    """Advice for a seat that is to act. `seconds` is work: a slow machine takes longer over it."""
    if not seen.legal_actions():
        raise IllegalAction(_("This seat has no decision to make now."))
    root = seen.sample(seed)
    ranking = Ranking(root, seed, width, seconds)
    # Lines that part only later are one choice for now.
    by_opening: dict[object, Line] = {}
    for line in ranking.best(worlds):
        by_opening.setdefault(after_opening(root, line.actions), line)
    lines = list(by_opening.values())
    first = lines[0]
    told = Teller(root, for_reader(names, seen.seat)).choices([*map(ranking.plan, lines)])
    choices = [
        Suggestion(**vars(choice), as_good=line is not first and ranking.is_as_good(line))
        for line, choice in zip(lines, told, strict=True)
    ]
    odds = board_for(seen.game).odds(seen)
    return Hint(choices, odds, len(ranking.trial.results(first)), not has_fitted_chances(seen.game))


def may_advise(
    seen: Perspective, seconds: float, is_meant: Callable[[list[str]], bool], effort: Effort
) -> bool:
    """Whether the actions of a hint's first choice, or of one that it calls as good, are meant.

    It works the hint out only until they are out of the running, and says yes if the effort is
    spent before that.
    """
    root = seen.sample(0)
    ranking = Ranking(root, 0, WIDTH, seconds)

    def actions(line: Line) -> list[str]:
        return [*map(root.action_name, opening(whole_steps(root, line.actions)))]

    def is_late() -> bool:
        return effort.used + ranking.effort.used > effort.allowed

    meant = [line for line in ranking.lines if is_meant(actions(line))]
    may = bool(meant)
    if may and not is_late():
        best = ranking.best(WORLDS, lambda: is_late() or all(map(ranking.is_out, meant)))
        if is_late():
            may = not all(map(ranking.is_out, meant))
        else:
            may = any(line in best and ranking.is_as_good(line) for line in meant)
    effort.use(ranking.effort.used)
    return may

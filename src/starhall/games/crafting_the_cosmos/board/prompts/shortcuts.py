"""One click on a nebula does all that it takes to score it, and one button empties the tray."""

from collections.abc import Callable, Iterator

from starhall.draw.prompt import Control
from starhall.games.crafting_the_cosmos.board.labels import amounts, span
from starhall.games.crafting_the_cosmos.board.prompts import picking
from starhall.games.crafting_the_cosmos.board.prompts.draft import Draft, pick
from starhall.games.crafting_the_cosmos.board.prompts.plans import Plan
from starhall.games.crafting_the_cosmos.rules import events
from starhall.games.crafting_the_cosmos.view.galaxy import Galaxy
from starhall.locale import _, sentences

SCORES = "✓"
Steps = Callable[[Plan], Iterator[Plan | None]]
"""The ways in which a plan might go on, the cheapest first."""


def offer_nebulae(draft: Draft) -> None:
    """Every nebula that can be scored, or else can take several pieces from the tray."""
    for hexagon, nebula in draft.galaxy["nebulae"].items():
        if nebula["advanced"]:
            continue
        plan = Plan(draft.labels, draft.outlook, hexagon)
        if control := _for_life(draft, plan) if nebula["completed"] else _for_stars(draft, plan):
            draft.spots[draft.own(hexagon)] = control
        elif nebula["completed"] and not draft.view["advanced_life"]:
            draft.why_not[draft.own(hexagon)] = _("No advanced life token is left.")


def place_all(draft: Draft, *pieces: str) -> Control | None:
    """Put the tray's pieces of these kinds where they do most good, if there are several."""
    plan = _pursued(Plan(draft.labels, draft.outlook), lambda each: map(each.placing, pieces))
    return _placing(draft, plan)


def stabilise_all(draft: Draft) -> Control | None:
    """Spend all DNA on the proto life that the nebulae can use best."""
    plan = _pursued(Plan(draft.labels, draft.outlook), _stable_life)
    if not plan.actions:
        return None
    says = _("Make the marked life stable for {cost}.", cost=amounts(plan.spent))
    return draft.play(says, *plan.actions, marks=_marks(draft, *plan.spaces))


def discarding(draft: Draft, hexagon: str, corner: str, galaxy: Galaxy) -> Control:
    """Complete a nebula that is ready in this galaxy, for the star on one of its corners."""
    stars = galaxy["stars"].keys() & draft.labels.geometry.around[hexagon]
    says = picking.hint(draft.labels, galaxy, {"kind": "complete", "space": hexagon}, corner)
    return draft.play(says, f"complete {hexagon}", *pick(corner, stars))


def _for_stars(draft: Draft, plan: Plan) -> Control | None:
    stars = _pursued(plan, _tray_stars)
    control = _completion(draft, stars) or _placing(draft, stars)
    return control or _placing(draft, _pursued(plan, _tray_life))


def _for_life(draft: Draft, plan: Plan) -> Control | None:
    life = _pursued(plan, _tray_life)
    return _advance(draft, life) or _placing(draft, life)


def _pursued(plan: Plan, steps: Steps) -> Plan:
    while longer := next(filter(None, steps(plan)), None):
        plan = longer
    return plan


def _wanted(plan: Plan) -> list[str]:
    nebula = plan.galaxy["nebulae"][plan.hexagon]
    return list(nebula["lacks"]) if nebula["missing"] else []


def _tray_stars(plan: Plan) -> Iterator[Plan | None]:
    return map(plan.placing, _wanted(plan))


def _other_stars(plan: Plan) -> Iterator[Plan | None]:
    if wanted := _wanted(plan):
        yield from map(plan.discharging, wanted)
        yield from map(plan.fetching, wanted)
        yield plan.igniting()
        spare = next(filter(None, map(plan.placing, plan.labels.colours)), None)
        yield spare and spare.igniting()


def _tray_life(plan: Plan) -> Iterator[Plan | None]:
    yield plan.placing("life")


def _any_life(plan: Plan) -> Iterator[Plan | None]:
    yield plan.placing("life")
    yield plan.fetching("life")


def _stable_life(plan: Plan) -> Iterator[Plan | None]:
    yield plan.stabilising()


def _marks(draft: Draft, *spaces: str) -> tuple[str, ...]:
    return tuple(map(draft.own, dict.fromkeys(spaces)))


def _placing(draft: Draft, plan: Plan) -> Control | None:
    if len(plan.spaces) < 2:
        return None
    says = _("Place {things} on the marked spaces.", things=amounts(plan.spent))
    return draft.play(says, *plan.actions, marks=_marks(draft, *plan.spaces))


def _price(plan: Plan) -> str:
    things = amounts(plan.spent)
    return things and _("First use {things} on the marked spaces.", things=things)


def _completion(draft: Draft, plan: Plan) -> Control | None:
    plan, hexagon = _pursued(plan, _other_stars), plan.hexagon
    if not plan.allows(f"complete {hexagon}"):
        return None
    spare = plan.least_missed()
    last = discarding(draft, hexagon, spare, plan.galaxy)
    return draft.play(
        sentences(last.hint, _price(plan)),
        *plan.actions,
        *last.actions,
        badge=SCORES,
        marks=_marks(draft, *plan.spaces or [spare]),
    )


def _advance(draft: Draft, plan: Plan) -> Control | None:
    """DNA goes first to life that would be used up. A button skips that, if the ring is closed."""
    plan, action = _pursued(plan, _any_life), f"advance {plan.hexagon}"
    if not plan.allows(action):
        return None
    saving = _pursued(plan, _stable_life)
    if saving.actions and not plan.actions:
        label = _("{nebula} without DNA", nebula=draft.nebula_in(plan.hexagon))
        draft.button(label, _advancing(draft, plan, action))
    return _advancing(draft, saving, action)


def _advancing(draft: Draft, plan: Plan, action: str) -> Control:
    advanced = events.ADVANCE.among(plan.outlook.seen.preview([action]).events)
    proto = sum(len(each["consumed"]) for each in advanced)
    worth = span(draft.labels.pack.advanced_life.tokens)
    says = sentences(
        _("Create advanced life, worth {points} points at the end.", points=worth),
        _price(plan),
        _("It uses up {n} proto {n:life|life}.", n=proto) if proto else "",
    )
    marks = _marks(draft, *plan.spaces)
    return draft.play(says, *plan.actions, action, badge=SCORES, marks=marks)

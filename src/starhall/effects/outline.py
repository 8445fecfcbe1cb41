"""What the shape of an effect means for its text and icons."""

from collections.abc import Iterator, Sequence

from starhall.effects import tree
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import arguments
from starhall.effects.words import declared

OPEN_ENDED = (
    tree.SEQUENCE,
    tree.CHOICE,
    tree.MAY,
    tree.PAY,
    tree.PER,
    tree.IF,
    tree.LIMIT,
    tree.OTHERS,
    tree.END,
)
"""Nodes whose wording would swallow what follows, unless it is set apart."""


def repeated(effect: Effect, times: int) -> Effect:
    """The effect, so many times over."""
    return effect if times == 1 else Effect(tree.REPEAT, tree.NO_WORD, (times,), (effect,))


def multiplied(effect: Effect) -> Effect:
    """A repeat of gains as one larger gain: 6 Ore, where the line has 2 Ore three times."""
    if effect.op != tree.REPEAT:
        return effect
    times, body = effect.args[0], multiplied(effect.parts[0])
    if body.op == tree.SEQUENCE and shared_lead(body.parts):
        parts = tuple(multiplied(repeated(part, times)) for part in body.parts)
        return body._replace(parts=parts) if shared_lead(parts) else effect
    names = [slot.name for slot in arguments(body.word)]
    args = dict(zip(names, body.args, strict=False))
    if not getattr(body.word, "scales", False) or args.get("n", tree.ANY) == tree.ANY:
        return effect
    args["n"] *= times
    return body._replace(args=tuple(args.values()))


def lead_of(effect: Effect) -> str:
    """The verb that a word shares with others, if it has one."""
    return declared(effect.word, "lead")


def shared_lead(parts: Sequence[Effect]) -> str:
    """The verb that all these share, if they do."""
    leads = set(map(lead_of, parts))
    return leads.pop() if len(leads) == 1 else ""


def is_plain(effect: Effect) -> bool:
    """Whether it reads as one verb and what that acts on."""
    effect = multiplied(effect)
    if effect.op == tree.SEQUENCE:
        return bool(shared_lead(effect.parts))
    return effect.op in (tree.VERB, tree.COST, tree.FROM)


def is_command(effect: Effect) -> bool:
    """Whether its wording starts with a verb, so that it can follow "you may" or "to"."""
    if effect.op == tree.SEQUENCE:
        return bool(effect.parts) and is_plain(effect.parts[0])
    if effect.op == tree.PER:
        return is_plain(effect.parts[1])
    return effect.op in (tree.VERB, tree.CHOICE, tree.PAY, tree.REPEAT, tree.FROM, tree.BY_HAND)


def nodes(effect: Effect) -> Iterator[Effect]:
    """It, and all that is below it."""
    yield effect
    for part in effect.parts:
        yield from nodes(part)


def alternatives(effect: Effect) -> list[tuple[Effect, ...]]:
    """The prices of a `pay A or B`, which is a choice of ways to pay for one thing."""
    ways = effect.parts if effect.op == tree.CHOICE else ()
    if ways and all(way.op == tree.PAY and way.parts[-1] == ways[0].parts[-1] for way in ways):
        return [way.parts[:-1] for way in ways]
    return []


def has(effect: Effect, *ops: int) -> bool:
    """Whether one of these kinds of node is at or below it."""
    return effect.op in ops or any(has(part, *ops) for part in effect.parts)


def repeats(effect: Effect) -> bool:
    """Whether its wording speaks of doing something more than once."""
    effect = multiplied(effect)
    again = effect.op == tree.PER or (effect.op in (tree.REPEAT, tree.MAY) and effect.args[0] > 1)
    return again or any(repeats(part) for part in effect.parts)

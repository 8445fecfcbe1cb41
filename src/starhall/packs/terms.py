"""Says what a component costs and does as numbers, from its values and its parsed lines alone.

Each word gives a general term beside its exact one, so a network that never met an argument still
knows the verb. A term that it never met at all counts for nothing.
"""

from collections import defaultdict
from collections.abc import Iterable

from starhall.effects import tree
from starhall.effects.parsing import parse
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import ROLES, Vocabulary
from starhall.engine.inputs import Terms
from starhall.packs.digest import LABELS
from starhall.packs.schema import SHOWN_ONLY, Entry
from starhall.packs.shapes import Shape, shape_of

MOST_TERMS = 24
LARGE = 8.0
"""Amounts level off around here, so that an outlandish card stays within what training saw."""
TYPICAL_COUNT = 2.5


def terms_of(entry: Entry, **appraisals: float) -> Terms:
    """A component's terms. `appraisals` are the game's own figures, such as a hand-made worth."""
    found: Terms = defaultdict(float, appraisals)
    for name, field in type(entry).model_fields.items():
        if name not in LABELS and SHOWN_ONLY not in field.metadata:
            _add_value(found, name, shape_of(type(entry)).at(name), getattr(entry, name))
    return _largest({term: size / (2 + 2 * abs(size) / LARGE) for term, size in found.items()})


def mean_of(components: Iterable[Terms]) -> Terms:
    """What a deck or a board is like on the whole."""
    every = list(components)
    found: Terms = defaultdict(float)
    for terms in every:
        for term, size in terms.items():
            found[term] += size / len(every)
    return _largest(found)


def _largest(terms: Terms) -> Terms:
    ranked = sorted(terms, key=lambda term: -abs(terms[term]))
    return {term: terms[term] for term in ranked[:MOST_TERMS] if terms[term]}


def _add_value(found: Terms, name: str, shape: Shape, value: object) -> None:
    if shape.line and isinstance(value, str):
        words = shape.line.vocabulary
        _add_effect(found, name, words, parse(words, value, shape.line.form), 1.0)
    elif isinstance(value, list | tuple):
        found[f"{name} items"] += len(value)
        for at, item in enumerate(value):
            inner = shape.at(at)
            _add_value(found, f"{name} {at}" if inner.kind == "number" else name, inner, item)
    elif isinstance(value, int):
        found[name] += value
    elif shape.choices and value is not None:
        found[f"{name} {value}"] += 1


def _add_effect(found: Terms, name: str, words: Vocabulary, effect: Effect, times: float) -> None:
    if effect.op <= tree.MODIFIER:
        _add_word(found, f"{name} {ROLES[effect.op]}", words.spelled(effect), times)
        return
    if effect.op in (tree.OTHERS, tree.FROM, tree.WHEN) and effect.args:
        found[f"{name} form {effect.op} {' '.join(map(str, effect.args))}"] += 1
    elif effect.args:
        found[f"{name} form {effect.op} n"] += effect.args[0]
    if effect.op != tree.SEQUENCE:
        found[f"{name} form {effect.op}"] += 1
    # What rivals do, and what happens only at the end, are other terms than the card's own deeds.
    if effect.op == tree.END:
        name = f"{name} end"
    elif effect.op == tree.OTHERS:
        name = f"{name} {'rivals' if effect.args[0] == tree.RIVALS else 'players'}"
    for part in effect.parts:
        is_done = part.op == tree.VERB or part.op == tree.COST or bool(part.parts)
        _add_effect(found, name, words, part, times * _frequency(effect) if is_done else 1.0)


def _add_word(found: Terms, role: str, tokens: list[str], times: float) -> None:
    numbers = [int(token) for token in tokens if token.lstrip("-").isdigit()]
    exact = " ".join(token for token in tokens if not token.lstrip("-").isdigit())
    amount = times * (numbers[0] if numbers else 1)
    found[f"{role} {tokens[0]}"] += amount
    if exact != tokens[0]:
        found[f"{role} {exact}"] += amount
    if numbers:
        found[f"{role} {tokens[0]} at all"] += times


def _frequency(effect: Effect) -> float:
    """About how often the parts of a node happen each time that it does."""
    if effect.op in (tree.REPEAT, tree.MAY):
        return effect.args[0]
    if effect.op == tree.PER:
        return min(TYPICAL_COUNT / effect.args[0], effect.args[1] or LARGE)
    return 0.5 if effect.op in (tree.IF, tree.CHOICE) else 1.0

"""Random effect lines from the grammar, and random packs that a game's schema accepts."""

import gzip
import json
from pathlib import Path

from starhall.effects import tree
from starhall.effects.vocabulary import slots
from starhall.packs.formats.reading import pack_shape

FROZEN = Path(__file__).parents[1] / "conformance" / "format-1"


def phrase(rng, vocabulary, role):
    if not vocabulary.words(role):
        return "nothing"
    tokens = []
    for slot in slots(rng.choice(vocabulary.words(role))):
        kind = list(vocabulary.kind(slot)) if slot.kind else [slot.name]
        if not slot.default or rng.random() < 0.6:
            small = isinstance(kind[0], int) and rng.random() < 0.9
            tokens.append(str(rng.choice(kind[:3] if small else kind)))
    return " ".join(tokens)


def clause(rng, vocabulary, depth):
    def word(role):
        return phrase(rng, vocabulary, role)

    def inner():
        return f"({clause(rng, vocabulary, depth - 1)})"

    if depth == 0 or rng.random() < 0.3:
        return word(tree.VERB)
    forms = [
        lambda: f"{inner()} {rng.choice(['and', 'or', ';'])} {inner()}",
        lambda: f"may {inner()}",
        lambda: f"pay {word(tree.COST)}: {inner()}",
        lambda: f"pay {word(tree.COST)} and {word(tree.COST)}: {inner()}",
        lambda: f"repeat {rng.choice(['', 'up-to'])} {rng.randint(1, 3)}: {inner()}",
        lambda: (
            f"per {rng.choice(['', 2])} {word(tree.COUNT)} {rng.choice(['', 'up-to 3'])}: "
            + inner()
        ),
        lambda: f"if {rng.choice(['', 'not'])} {word(tree.CONDITION)}: {inner()} else {inner()}",
        lambda: f"if {word(tree.COUNT)} {rng.choice(['>=', '<='])} 1: {inner()}",
        lambda: f"once per {rng.choice(tree.PERIODS)}: {inner()}",
    ]
    return rng.choice(forms)()


def line(rng, field):
    """A line for a field with this `Line`. The schema may still refuse it."""
    vocabulary, roll = field.vocabulary, rng.random()
    if field.form in ("count", "test"):
        return phrase(rng, vocabulary, tree.COUNT if field.form == "count" else tree.CONDITION)
    if field.form == "instant" or (field.form == "any" and roll < 0.5):
        return clause(rng, vocabulary, 3)
    if roll > 0.85:
        return f"always {phrase(rng, vocabulary, tree.MODIFIER)}"
    return f"when {phrase(rng, vocabulary, tree.TRIGGER)}: ({clause(rng, vocabulary, 2)})"


def _other(rng, shape, old):
    if shape.line:
        return line(rng, shape.line)
    if shape.choices:
        return rng.choice(shape.choices)
    if shape.kind == "number":
        low, high = shape.low or 0, shape.high or 9
        return rng.choice([low, high, rng.randint(low, high)])
    if shape.kind == "list" and old:
        at = rng.randrange(len(old))
        changed = [*old[:at], _other(rng, shape.at(at), old[at]), *old[at + 1 :]]
        return rng.choice([changed, changed, old[:at], [*old, old[at]]])
    if shape.kind == "table" and old:
        key = rng.choice(list(old))
        return old | {key: _other(rng, shape.at(key), old[key])}
    return not old if shape.kind == "flag" else old


def random_pack(rng, game, changes, *, effects):
    """A kept record's pack with so many tries at another effect, or else at any other value."""
    schema, shape = game.hook("components"), pack_shape(game)
    pack = json.loads(gzip.decompress((FROZEN / f"{game.name}.json.gz").read_bytes()))["pack"]
    places = [
        (entry, name, shape.at(*key, name))
        for key, entry in shape.entries(pack)
        for name in entry
        if name not in ("name", "source") and bool(shape.at(*key, name).line) == effects
    ]
    for entry, name, field in rng.choices(places, k=changes) if places else ():
        old, entry[name] = entry[name], _other(rng, field, entry[name])
        if schema.examined(pack)[1]:
            entry[name] = old
    return pack

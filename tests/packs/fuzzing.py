"""Random effect lines from the grammar, and random packs that a game's schema accepts."""

import gzip
import json
from pathlib import Path

from starhall.effects.inventing import Writer
from starhall.packs.formats.reading import pack_shape

FROZEN = Path(__file__).parents[1] / "conformance" / "format-1"


def line(rng, field):
    """A line for a field with this `Line`. The schema may still refuse it."""
    return Writer(rng, field.vocabulary).line(field.form)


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

"""Packs as an owner's box might turn out: the stand-ins replaced at random, but plausibly."""

import copy
import random
import re
from typing import Any

from pydantic import ValidationError

from starhall.effects import tree
from starhall.effects.inventing import Writer
from starhall.effects.parsing import Line, is_notation
from starhall.engine.definition import Definition
from starhall.packs.digest import LABELS
from starhall.packs.formats.reading import pack_shape
from starhall.packs.schema import CUSTOM, SHOWN_ONLY, STAND_IN, Content, Entry
from starhall.packs.shapes import Shape

LEAST_SHARE, MOST_SHARE = 0.3, 1.0
"""Of a pack's stand-in lines, a share between these is replaced."""
NUMBERS, WORDS = 0.45, 0.15
"""How often a number and a word change, beside a line."""
TRIES = 6
GENEROSITY = (0.3, 0.5, 0.5, 0.7, 1.0, 1.0, 1.4)
"""A pack's amounts are multiplied by one of these, since boxes differ in how rich they are."""


def varied_pack(game: Definition, pack: Content, rng: random.Random) -> Content:
    """Another pack that the game's schema accepts. Values from the rulebook stay as they are."""
    schema, shape = game.hook("components"), pack_shape(game)
    checked, varied = dict(schema.checked(pack).entries()), copy.deepcopy(pack)
    share, originals = rng.uniform(LEAST_SHARE, MOST_SHARE), dict(shape.entries(pack))
    entries, varier = dict(shape.entries(varied)), _Varier(rng, share, rng.choice(GENEROSITY))
    for key, entry in entries.items():
        kin = [other for place, other in originals.items() if place[0] == key[0]]
        _vary_entry(entry, checked[".".join(key)], shape.at(*key), kin, varier)
    # A change that does not fit the rest of the pack is taken back with its section's others.
    for length in (2, 1, 1, 0):
        problems = schema.examined(varied)[1]
        if not problems:
            break
        blamed = {tuple(map(str, problem.key[:length])) for problem in problems}
        for key, entry in entries.items():
            if any(key[: len(part)] == part[: len(key)] for part in blamed):
                entry.clear()
                entry.update(originals[key])
    return varied


def _vary_entry(
    entry: Content, checked: Entry, shape: Shape, kin: list[Content], varier: "_Varier"
) -> None:
    model, values = type(checked), checked.model_dump(mode="json")
    for name, field in model.model_fields.items():
        if name in LABELS or SHOWN_ONLY in field.metadata or checked.source_of(name) != STAND_IN:
            continue
        line = shape.at(name).line
        # Most cards have no second line, and few gain one.
        is_kept = varier.rng.random() > varier.share * (1.0 if values[name] else 0.2)
        lines = [each[name] for each in kin if each.get(name)]
        for _ in range(TRIES if line and not is_kept else 1):
            if line:
                value = values[name] if is_kept else varier.line(line, values[name], lines)
                value = value and varier.scaled(value)
            else:
                value = varier.value(shape.at(name), values[name])
            if value == values[name]:
                break
            change = {name: value, "source": CUSTOM}
            is_legible = not line or is_notation(line.vocabulary, value, line.form)
            if is_legible and _fits(model, entry | change):
                entry |= change
                break


def _fits(model: type[Entry], entry: Content) -> bool:
    try:
        model.model_validate(entry)
    except ValidationError:
        return False
    return True


class _Varier:
    def __init__(self, rng: random.Random, share: float, generosity: float) -> None:
        self.rng, self.share, self.generosity = rng, share, generosity

    def scaled(self, line: str) -> str:
        """The line with its amounts multiplied, but for those of prices and tests."""

        def changed(found: re.Match[str]) -> str:
            return str(max(int(int(found[0]) * self.generosity + self.rng.random()), 1))

        return re.sub(r"(?<= )[1-9]\d*\b(?![^;]*:)", changed, line)

    def value(self, shape: Shape, old: Any) -> Any:
        rng = self.rng
        if old is None:
            return None
        if shape.choices:
            return rng.choice(shape.choices) if rng.random() < WORDS * self.share else old
        if shape.kind == "number":
            return self._number(old, shape.low) if rng.random() < NUMBERS * self.share else old
        if shape.kind == "table":
            return {key: self.value(shape.at(key), item) for key, item in old.items()}
        return self._list(shape, old) if shape.kind == "list" else old

    def _number(self, old: int, lowest: int | None) -> int:
        reach = max(1, abs(old) // 4)
        new = old + self.rng.choice((-1, 1)) * self.rng.randint(1, reach)
        return new if lowest is None else max(new, lowest)

    def _list(self, shape: Shape, old: list[Any]) -> list[Any]:
        item = shape.at(0)
        if item.kind == "list" and item.at(0).kind == "number":
            return old  # Pairs and tables of numbers are a board's geometry.
        new = [self.value(shape.at(at), each) for at, each in enumerate(old)]
        if item.kind == "number" and len(old) > 2:
            falls = old == sorted(old, reverse=True)
            return sorted(new, reverse=falls) if falls or old == sorted(old) else new
        if item.choices and self.rng.random() < WORDS * self.share:
            return self.rng.choice([new[:-1] or new, [*new, self.rng.choice(item.choices)]])
        return new

    def line(self, field: Line, old: str, kin: list[str]) -> str:
        """A line in the manner of its section's, or a new one from the whole vocabulary."""
        rng, writer = self.rng, Writer(self.rng, field.vocabulary, tame=True)
        if field.form in ("count", "test") or not kin:
            return writer.line(field.form, 1)
        other = self._reworded(field, rng.choice(kin))
        head, _, body = self._reworded(field, old or other).rpartition(":")
        lasts = field.form == "lasting" or head.startswith("when")
        opening = rng.choice(
            [f"per {writer.count()} up-to 3", f"if {writer.test(0)}", f"pay {writer.cost()}"]
            + [f"when {writer.word(tree.TRIGGER)}"] * (9 if lasts else 0)
        )
        start = f"{head}: " if head else ""
        return writer.pick(
            start + body,
            other,
            f"{opening}: {body}",
            f"{start}{other.rpartition(':')[2]}",
            f"{start}{writer.clause(1)}",
            f"{start}({body}) and ({writer.clause(rng.randint(0, 1))})",
            lambda: writer.line("lasting" if lasts else field.form, rng.randint(1, 2)),
        )

    def _reworded(self, field: Line, line: str) -> str:
        """The same line, with some of its numbers, and its resources and the like, changed."""
        kinds = [kind for kind in field.vocabulary.kinds.values() if not isinstance(kind, range)]

        def changed(found: re.Match[str]) -> str:
            token = found[0]
            if self.rng.random() < 0.5:
                return token
            if token.isdigit():
                return str(self._number(int(token), 1))
            return self.rng.choice(list(next((kind for kind in kinds if token in kind), [token])))

        return re.sub(r"[\w-]+", changed, line)

"""The words that one game adds to the notation."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from starhall.effects import tree
from starhall.engine.errors import quote, unknown

Kind = Mapping[str, str] | range
"""An argument's type: words with their titles, numbered from 0 in order, or whole numbers."""

NUMBER = range(1, 100)
ROLES = ("verb", "cost", "count", "condition", "trigger", "modifier")
"""The names of `tree.VERB` to `tree.MODIFIER`."""


@dataclass(frozen=True)
class Slot:
    """One item of a word's pattern. Without a `kind` it is a fixed word, the `name`."""

    name: str
    kind: str = ""
    default: str = ""


@dataclass(frozen=True)
class Word:
    """A verb, cost, count, condition, trigger or modifier.

    `pattern` is how it is written: `gain {resource} {n=1}`, or `swap {old:star} {new:star=any}`.
    `text` and `icons` are format strings over the arguments, or functions of their numbers.
    `{n:card|cards}` picks a form by number. A verb that `scales` is done once for a whole
    `repeat` or `per`, and told how many times over.
    """

    code: int
    pattern: str
    text: str | Callable[..., str]
    icons: str | Callable[..., str] = ""
    scales: bool = False

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """The pattern, item by item. The first is the word's name."""
        found = []
        for item in self.pattern.split():
            match = re.fullmatch(r"\{(\w+)(?::(\w+))?(?:=([\w-]+))?\}", item)
            found.append(
                Slot(match[1], match[2] or match[1], match[3] or "") if match else Slot(item)
            )
        return tuple(found)

    @property
    def arguments(self) -> list[Slot]:
        """The slots that give the node its `args`."""
        return [slot for slot in self.slots if slot.kind]


class Misfit(ValueError):
    """A phrase that stopped fitting a pattern at its token number `reached`."""

    def __init__(self, message: str, reached: int) -> None:
        super().__init__(message)
        self.reached = reached


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A game's words. Codes are distinct within a role. The kind `n` is 1 to 99 unless given."""

    kinds: Mapping[str, Kind] = field(default_factory=dict)
    verbs: Sequence[Word] = ()
    costs: Sequence[Word] = ()
    counts: Sequence[Word] = ()
    conditions: Sequence[Word] = ()
    triggers: Sequence[Word] = ()
    modifiers: Sequence[Word] = ()

    def __post_init__(self) -> None:
        for role, name in enumerate(ROLES):
            words = self.words(role)
            if len({word.code for word in words}) < len(words):
                raise ValueError(f"Two {name}s share a code.")
            for slot in (slot for word in words for slot in word.arguments):
                if slot.kind != "n" and slot.kind not in self.kinds:
                    raise ValueError(unknown("kind", slot.kind, self.kinds))
                if slot.default and self._value(slot, slot.default) is None:
                    raise ValueError(f"The default {slot.default!r} is no {slot.kind}.")

    def words(self, role: int) -> Sequence[Word]:
        """The words of one role, such as `tree.VERB`."""
        roles = self.verbs, self.costs, self.counts, self.conditions, self.triggers, self.modifiers
        return roles[role]

    def word(self, effect: tree.Effect) -> Word:
        """The word of a leaf."""
        return next(word for word in self.words(effect.op) if word.code == effect.word)

    def kind(self, slot: Slot) -> Kind:
        """The values that an argument takes."""
        return self.kinds.get(slot.kind, NUMBER)

    def read(self, role: int, tokens: Sequence[str]) -> tree.Effect:
        """The leaf for a phrase. Of words that share a name, the first that fits is taken."""
        misfits = []
        for word in self.words(role):
            if word.slots[0].name == tokens[0]:
                try:
                    return tree.Effect(role, word.code, self._fit(word, tokens), (), word.scales)
                except Misfit as misfit:
                    misfits.append(misfit)
        if not misfits:
            names = dict.fromkeys(word.slots[0].name for word in self.words(role))
            raise ValueError(unknown(ROLES[role], tokens[0], names))
        reached = max(misfit.reached for misfit in misfits)
        raise ValueError(" Or: ".join(str(m) for m in misfits if m.reached == reached))

    def _fit(self, word: Word, tokens: Sequence[str]) -> tuple[int, ...]:
        args: list[int] = []
        at = 0
        passed_over: list[Slot] = []
        for slot in word.slots:
            value = self._value(slot, tokens[at]) if at < len(tokens) else None
            if value is not None:
                at += 1
                passed_over.clear()
            elif slot.default:
                value = self._value(slot, slot.default)
                passed_over.append(slot)
            else:
                raise self._misfit(word, slot, tokens, at)
            if slot.kind and value is not None:
                args.append(value)
        if at < len(tokens):
            numeric = tokens[at].lstrip("+-").isdigit()
            passed_over.sort(key=lambda slot: isinstance(self.kind(slot), range) != numeric)
            raise self._misfit(word, passed_over[0] if passed_over else None, tokens, at)
        return tuple(args)

    def _value(self, slot: Slot, token: str) -> int | None:
        if not slot.kind:
            return 0 if token == slot.name else None
        kind = self.kind(slot)
        if not isinstance(kind, range) and token in kind:
            return list(kind).index(token)
        if token == "any" == slot.default:
            return tree.ANY
        if isinstance(kind, range) and re.fullmatch(r"[+-]?[0-9]+", token) and int(token) in kind:
            return int(token)
        return None

    def _misfit(self, word: Word, slot: Slot | None, tokens: Sequence[str], at: int) -> Misfit:
        found = quote(tokens[at]) if at < len(tokens) else "nothing"
        if slot is None:
            problem = f"Expected nothing more, found {found}."
        elif not slot.kind:
            problem = f"Expected {slot.name!r}, found {found}."
        elif isinstance(kind := self.kind(slot), range):
            problem = f"Expected a number from {kind[0]} to {kind[-1]}, found {found}."
        elif at < len(tokens):
            problem = unknown(slot.kind, tokens[at], kind)
        else:
            problem = f"The {slot.kind} is missing. Choose from: {', '.join(kind)}."
        return Misfit(f"{problem} Write: {usage(word)}.", at)


def usage(word: Word) -> str:
    """How a word is written, such as `gain RESOURCE [N]`."""
    items = [(slot.kind.upper() or slot.name, slot.default) for slot in word.slots]
    return " ".join(f"[{item}]" if optional else item for item, optional in items)

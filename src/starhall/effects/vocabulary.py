"""The words that one game adds to the notation."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from inspect import isclass
from types import ModuleType
from typing import Any

from starhall.effects import tree
from starhall.effects.words import Condition, Cost, Count, Modifier, Quantity, Trigger, Verb, Word
from starhall.engine.errors import quote, unknown
from starhall.locale import _, pgettext, sentences

Kind = Mapping[str, str] | range
"""An argument's type: words with their titles, numbered from 0 in order, or whole numbers."""

NUMBER = range(1, 100)
ROLES = ("verb", "cost", "count", "condition", "trigger", "modifier")
"""The names of `tree.VERB` to `tree.MODIFIER`."""
BASES = (Verb, Cost, Count, Condition, Trigger, Modifier)
DUTIES = {tree.VERB: "perform", tree.COUNT: "count", tree.CONDITION: "holds"}
"""The method without which a word of a role is refused."""


@dataclass(frozen=True)
class Slot:
    """One item of a word's pattern. Without a `kind` it is a fixed word, the `name`."""

    name: str
    kind: str = ""
    default: str = ""


@cache
def slots(word: Word) -> tuple[Slot, ...]:
    """A word's pattern, item by item. The first is its name."""
    found = []
    for item in word.pattern.split():
        match = re.fullmatch(r"\{(\w+)(?::(\w+))?(?:=([\w-]+))?\}", item)
        found.append(Slot(match[1], match[2] or match[1], match[3] or "") if match else Slot(item))
    return tuple(found)


def arguments(word: Word) -> list[Slot]:
    """The slots that give a word its `args`."""
    return [slot for slot in slots(word) if slot.kind]


def words_in(*modules: ModuleType) -> list[Word]:
    """The words that modules define, in their order: each instance, and one of each class that
    has a pattern of its own."""
    found: dict[Word, None] = {}
    for module in modules:
        for value in vars(module).values():
            if isinstance(value, Word) and value.pattern:
                found[value] = None
            elif isclass(value) and issubclass(value, Word) and value.__module__ == module.__name__:
                with suppress(TypeError):  # A class that needs arguments is declared by instances.
                    found |= {word: None for word in [value()] if word.pattern}
    return list(found)


class Misfit(ValueError):
    """A phrase that stopped fitting a pattern at its token number `reached`."""

    def __init__(self, message: str, reached: int) -> None:
        super().__init__(message)
        self.reached = reached


class Vocabulary:
    """A game's words, and the kinds of their arguments. The kind `n` is 1 to 99 unless given.

    `any_titles` says how `any` reads for a kind, where "any KIND" will not do. With `rivals`, lines
    may affect and count other seats, and with `counted_costs` a cost may be `equal to` a count.
    With `quantities`, a card may be played by hand. Each of the `synonyms` is a group of names for
    one thing, such as `("h", "hydrogen")`, of which a sentence may use any. It may begin with
    one of the `headings` and a colon, as in "Event:". With `that_rival`, the state remembers
    whom a line last named.
    """

    def __init__(
        self,
        words: Iterable[Word],
        kinds: Mapping[str, Kind] | None = None,
        any_titles: Mapping[str, str] | None = None,
        *,
        rivals: bool = False,
        that_rival: bool = False,
        counted_costs: bool = False,
        quantities: Iterable[Quantity[Any]] = (),
        synonyms: Iterable[Sequence[str]] = (),
        headings: Iterable[str] = (),
    ) -> None:
        self.headings = list(headings)
        self.synonyms = list(synonyms)
        self.rivals = rivals
        self.that_rival = that_rival
        self.counted_costs = counted_costs
        self.quantities = list(quantities)
        self.kinds = kinds or {}
        self.any_titles = any_titles or {}
        self._words: list[list[Word]] = [[] for _ in ROLES]
        for word in words:
            self._add(word)

    def _add(self, word: Word) -> None:
        role = next((at for at, base in enumerate(BASES) if isinstance(word, base)), None)
        if role is None:
            raise ValueError(f"{word.pattern!r} must be one of: {', '.join(ROLES)}.")
        duty = "perform_at" if getattr(word, "aimed", False) else DUTIES.get(role)
        if duty and getattr(type(word), duty) is getattr(BASES[role], duty):
            raise ValueError(f"The {ROLES[role]} {word.pattern!r} does not define {duty}.")
        for slot in arguments(word):
            if slot.kind != "n" and slot.kind not in self.kinds:
                raise ValueError(unknown("kind", slot.kind, self.kinds))
            if slot.default and self.value(slot, slot.default) is None:
                raise ValueError(f"The default {slot.default!r} is no {slot.kind}.")
        word.code = len(self._words[role])
        self._words[role].append(word)

    def words(self, role: int) -> Sequence[Word]:
        """The words of one role, such as `tree.VERB`."""
        return self._words[role]

    def spelled(self, leaf: tree.Effect) -> list[str]:
        """A leaf as it is written, in the one spelling that leaves out no argument."""
        values, tokens = iter(leaf.args), []
        for slot in slots(leaf.word):
            kind, value = self.kind(slot), next(values) if slot.kind else None
            if value is None or value == tree.ANY:
                tokens.append(slot.name if value is None else "any")
            else:
                tokens.append(str(value) if isinstance(kind, range) else list(kind)[value])
        return tokens

    def kind(self, slot: Slot) -> Kind:
        """The values that an argument takes."""
        return self.kinds.get(slot.kind, NUMBER)

    def read(self, role: int, tokens: Sequence[str]) -> tree.Effect:
        """The leaf for a phrase. Of words that share a name, the first that fits is taken."""
        misfits = []
        for word in self.words(role):
            if slots(word)[0].name == tokens[0]:
                try:
                    return tree.Effect(role, word, self._fit(word, tokens))
                except Misfit as misfit:
                    misfits.append(misfit)
        if not misfits:
            names = dict.fromkeys(slots(word)[0].name for word in self.words(role))
            raise ValueError(unknown(ROLES[role], tokens[0], names))
        reached = max(misfit.reached for misfit in misfits)
        first, *others = (str(each) for each in misfits if each.reached == reached)
        raise ValueError(sentences(first, *(_("Or: {problem}", problem=each) for each in others)))

    def _fit(self, word: Word, tokens: Sequence[str]) -> tuple[int, ...]:
        args: list[int] = []
        at = 0
        passed_over: list[Slot] = []
        for slot in slots(word):
            value = self.value(slot, tokens[at]) if at < len(tokens) else None
            if value is not None:
                at += 1
                passed_over.clear()
            elif slot.default:
                value = self.value(slot, slot.default)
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

    def value(self, slot: Slot, token: str) -> int | None:
        """What a token of the notation stands for as an argument, if it is one."""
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
        found = quote(tokens[at]) if at < len(tokens) else pgettext("found in a line", "nothing")
        if slot is None:
            problem = _("Expected nothing more, found {found}.", found=found)
        elif not slot.kind:
            problem = _("Expected {what}, found {found}.", what=repr(slot.name), found=found)
        elif isinstance(kind := self.kind(slot), range):
            problem = _(
                "Expected a number from {low} to {high}, found {found}.",
                low=kind[0],
                high=kind[-1],
                found=found,
            )
        elif at < len(tokens):
            problem = unknown(slot.kind, tokens[at], kind)
        else:
            problem = _(
                "The {kind} is missing. Choose from: {words}.",
                kind=slot.kind,
                words=", ".join(kind),
            )
        return Misfit(sentences(problem, _("Write: {usage}.", usage=usage(word))), at)


def usage(word: Word) -> str:
    """How a word is written, such as `gain RESOURCE [N]`."""
    items = [(slot.kind.upper() or slot.name, slot.default) for slot in slots(word)]
    return " ".join(f"[{item}]" if optional else item for item, optional in items)

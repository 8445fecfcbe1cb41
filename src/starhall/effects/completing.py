"""Completes an effect as it is typed, from words, fragments or initials: `g2e`, `er l1e`."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, islice
from math import inf, log1p
from typing import NamedTuple

from starhall.effects import tree
from starhall.effects.checking import Form, scoring_verbs
from starhall.effects.english.pieces import Piece, general, pieces, things_after
from starhall.effects.english.reading import INTRICATE, grammar_of
from starhall.effects.outline import nodes
from starhall.effects.parsing import MOST_CHARACTERS, LineError, parse, vocabulary_of
from starhall.effects.vocabulary import Vocabulary
from starhall.locale import _
from starhall.locale.languages import SOURCE, reading_in

MOST_SUGGESTED, MOST_TRIED, MOST_STEPS, LONGEST_TAIL = 6, 12, 3000, 60
MARGIN = 4.0
"""How much less likely than the first suggestion a later one may be."""
PLACES = {
    "effect": ("effect", "guard", "command", "verb", "cost"),
    "command": ("command", "verb", "cost"),
    "more": ("verb",),
    "costs": ("cost",),
    "lasts": ("guard", "lasting"),
}
"""The pieces that may come next, where they are not just those of that name."""
ENDINGS = {"price": " to ", "tested": ", ", "counted": ", "}
"""What a suggestion adds, since nearly always that comes next."""
SMALL = {*"a an the of your you their to by 1 and does this for from up have own".split()}  # noqa: SIM905
OPENINGS = (
    (r"[.;] ", "start"),
    (r"(,|:|\bthen|; or) ", "effect"),
    (r"(\bmay|(?<!up) to) ", "command"),
    (r"\b(and|or) ", "more"),
    (r"\bfor each ", "count"),
    (r"\b(if|unless) ", "test"),
    (r"\beach (rival|player) ", "told"),
)
"""How a line that is not yet whole may end, and what then comes next."""
AT_TOP = re.compile(r"(^|[.;] )((if|unless|once|\d+ times)\b[^,]*(, |$))*$", re.IGNORECASE)


@dataclass(frozen=True)
class Completion:
    """`line` is the whole field once this is accepted. If it `is_complete`, it can be saved."""

    line: str
    label: str
    is_complete: bool


def complete(
    words: Vocabulary | str, text: str, kind: Form = "any", lines: tuple[str, ...] = ()
) -> list[Completion]:
    """What may stand here, the likeliest first. What the `lines` use often ranks higher."""
    with reading_in(SOURCE):
        return list(islice(suggestions(words, text, kind, lines), MOST_SUGGESTED))


def suggestions(
    words: Vocabulary | str, text: str, kind: Form = "any", lines: tuple[str, ...] = ()
) -> Iterator[Completion]:
    """The same, each found only when it is asked for."""
    vocabulary = vocabulary_of(words)
    if len(text) > MOST_CHARACTERS:
        return
    with suppress(LineError):
        search = _Search(vocabulary, _tries(vocabulary, lines), text, kind)
        yield from _readable(search, vocabulary, kind)


def _readable(search: "_Search", vocabulary: Vocabulary, kind: Form) -> Iterator[Completion]:
    # Each is tried by reading the whole line, which takes longer as the line grows.
    most = min(MOST_TRIED, 1 + (MOST_CHARACTERS // (1 + len(search.text))) ** 2)
    for path in islice(search.paths(), most):
        line = path.line + ENDINGS.get(path.place, "") * (kind != "test")
        is_complete = path.place == "after" or (kind == "test" and path.place == "tested")
        rest = "" if is_complete else "does this: " * (path.place == "told") + _filler(vocabulary)
        if _reads(vocabulary, line + rest, kind) or (
            rest and kind == "lasting" and path.is_top and not line.endswith(". ")
        ):
            yield Completion(line, line[path.start :].strip(), is_complete)


@lru_cache(maxsize=1024)
def _reads(vocabulary: Vocabulary, line: str, kind: Form) -> tree.Effect | None:
    """Raises `LineError` for a line so intricate that trying others like it would be slow."""
    try:
        return parse(vocabulary, line, kind)
    except LineError as error:
        if error.problem == _(INTRICATE):
            raise
    return None


@lru_cache
def _filler(vocabulary: Vocabulary) -> str:
    """An effect with which to try whether the beginning of a line can be finished."""
    verbs = [each for each in pieces(vocabulary) if each.place == "verb" and each.leaf]
    scoring = [each for each in verbs if each.leaf and each.leaf.word in scoring_verbs(vocabulary)]
    with reading_in(SOURCE):
        return next((each.say([2] * len(each.ranges)) for each in scoring or verbs), "")


@dataclass(eq=False)
class _Node:
    """The pieces that begin with the same words. `least` is the rarity of the commonest."""

    children: dict[str, "_Node"] = field(default_factory=dict)
    ends: list[tuple[float, Piece]] = field(default_factory=list)
    least: float = inf


@lru_cache(maxsize=16)
def _tries(vocabulary: Vocabulary, lines: tuple[str, ...]) -> dict[str, _Node]:
    uses: Counter[object] = Counter()
    for line in lines:
        effect = _reads(vocabulary, line, "any") or _reads(vocabulary, line, "count")
        for leaf in nodes(effect) if effect else ():
            uses.update([leaf.word, general(vocabulary, leaf)] if leaf.op <= tree.MODIFIER else [])
    roots: dict[str, _Node] = defaultdict(_Node)
    for piece in pieces(vocabulary):
        rarity, node = piece.rarity, roots[piece.place]
        if piece.leaf:
            rarity -= min(2.5, 0.4 * log1p(uses[piece.leaf.word]) + 0.4 * log1p(uses[piece.leaf]))
            rarity += 0.002 * piece.leaf.word.code
        for word in piece.words:
            node.least = min(node.least, rarity)
            node = node.children.setdefault(word, _Node())
        node.least = min(node.least, rarity)
        node.ends.append((rarity, piece))
    return dict(roots)


class _Path(NamedTuple):
    """A way to read what was typed from `start` up to `at`, as the pieces in `line`."""

    line: str
    start: int
    at: int
    place: str
    is_top: bool
    """Whether a clause that lasts may begin."""
    things: str = ""
    node: _Node | None = None
    """Within a piece, how far it has come."""
    numbers: tuple[int, ...] = ()
    began: int = 0
    is_offered: bool = False


class _Search:
    """Best first: rare pieces and words that were not typed make a path less likely."""

    def __init__(
        self, vocabulary: Vocabulary, roots: dict[str, _Node], text: str, kind: Form
    ) -> None:
        self.vocabulary, self.roots, self.kind = vocabulary, roots, kind
        self.text, self.typed = text, "".join(each.lower()[0] for each in text).rstrip()
        self.queue: list[tuple[float, int, float, _Path]] = []
        self.order = count()
        self.heads = {root for place, root in roots.items() if "count" not in place}
        """Where the first word must be typed. A count's is often an adjective that is left out."""
        self.grammar = grammar_of(vocabulary)
        known = [w for w in self.grammar.words(text) if w.stem in self.grammar.known]
        whole = [
            word
            for word in known
            if word.end - word.start > 2 and text[word.start : word.end].isalpha()
        ]
        self.within_words = {at for word in whole for at in range(word.start + 1, word.end)}
        """A real word is not a row of initials."""

    def paths(self) -> Iterator[_Path]:
        for path in self._starts():
            self._push(1.2 * len(path.line.split()), path)
        seen, offered = set[_Path](), {self.text.strip()}
        limit = inf
        while self.queue and len(seen) < MOST_STEPS and self.queue[0][0] < limit:
            cost, path = heapq.heappop(self.queue)[2:]
            if path in seen:
                continue
            seen.add(path)
            if path.node:
                self._advance(cost, path, path.node)
                continue
            if path.is_offered:
                limit = min(limit, cost + MARGIN)
            if path.is_offered and (whole := path.line.strip()) not in offered:
                offered.add(whole)
                yield path
                cost += 2
            is_typed_out = path.at >= len(self.typed) and not self.text.endswith(" ")
            for place in () if is_typed_out and path.place == "after" else self._places(path):
                if root := self.roots.get(place):
                    self._push(cost, path._replace(node=root, began=path.at, is_offered=False))

    def _push(self, cost: float, path: _Path) -> None:
        least = cost + (path.node.least if path.node else 0)
        heapq.heappush(self.queue, (least, next(self.order), cost, path))

    def _starts(self) -> Iterator[_Path]:
        text, earliest = self.text, len(self.text) - LONGEST_TAIL
        grammar = self.grammar
        strange = (
            w for w in grammar.words(text) if not w.is_number and w.stem not in grammar.known
        )
        latest = next((word.start for word in strange), len(text))
        openings = [(0, {"count": "counts", "test": "test"}.get(self.kind, "start"))]
        for ending, place in OPENINGS:
            found = re.finditer(ending, text[:latest], re.IGNORECASE)
            openings += [(each.end(), place) for each in found]
        earliest = max(earliest, self._settled(openings))
        for at, place in openings:
            if at >= earliest:
                yield _Path(text[:at], at, at, place, bool(AT_TOP.search(text[:at])))
        ends = [found.end() for found in re.finditer(r"[\w)](?!\w)", text) if found.end() <= latest]
        for end in ends[-3:] if len(text) < 2 * LONGEST_TAIL else ends[-2:]:
            if effect := _reads(self.vocabulary, text[:end], "any"):
                last = [each for each in nodes(effect) if each.op == tree.VERB][-1:]
                things = things_after(last[0]) if last else ""
                yield _Path(text[:end], end, end, "after", False, things)

    def _settled(self, openings: list[tuple[int, str]]) -> int:
        """Where the last clause begins. Reading those before it again would use up the steps."""
        clauses = sorted(at for at, place in openings if at and place in PLACES.keys() | {"start"})
        filler = _filler(self.vocabulary)
        for at in reversed(clauses[-2:]):
            if _reads(self.vocabulary, self.text[:at] + filler, "any"):
                return at
        return 0

    def _places(self, path: _Path) -> list[str]:
        place = "effect" if path.place == "start" else path.place
        if place == "after" and self.kind == "count":
            return []
        if place == "effect" and path.is_top and self.kind != "instant":
            return [*PLACES["lasts" if self.kind == "lasting" else place], "lasting"]
        return [*PLACES.get(place, [place]), path.things * (place in ("more", "costs"))]

    def _advance(self, cost: float, path: _Path, node: _Node) -> None:
        for rarity, piece in node.ends:
            self._finish(cost + rarity, path, piece)
        rest = self.typed[path.at :].lstrip()
        at, is_first = len(self.typed) - len(rest), node in self.heads
        number = re.match(r"[+-]?[0-9]{1,3}", rest)
        for word, child in node.children.items():
            on = path._replace(node=child)
            if not rest:
                self._push(cost + 0.15 * word[0].isalnum() + 0.3 * (word == "#"), on)
                continue
            if number and word == "#":
                typed = (*path.numbers, int(number[0]))
                self._push(cost, on._replace(at=at + number.end(), numbers=typed))
            elif number and word.lstrip("+") == number[0].lstrip("+"):
                self._push(cost, on._replace(at=at + number.end()))
            elif not number and word[0] == rest[0]:
                sizes = range(1, min(len(word) + 1, len(rest)) + 1)
                for size in (size for size in sizes if f"{word}s".startswith(rest[:size])):
                    is_torn = size > 1 and rest[size : size + 1].isalpha()
                    if at + size not in self.within_words:
                        self._push(cost + is_torn, on._replace(at=at + size))
            if not word[0].isalnum() and word != "#":
                self._push(cost + 0.3 * (word == "."), on)
            elif word in SMALL or not (is_first or word == "#"):
                self._push(cost + (0.7 if word in SMALL else 1.6), on)

    def _finish(self, cost: float, path: _Path, piece: Piece) -> None:
        typed = dict(zip(piece.numbers, path.numbers, strict=False))
        numbers = [
            typed.get(at, 2 if 2 in kind else kind[0]) for at, kind in enumerate(piece.ranges)
        ]
        if not all(n in kind for n, kind in zip(numbers, piece.ranges, strict=True)):
            return
        with reading_in(SOURCE):
            said = piece.say(numbers)
        if not path.line or path.line.endswith(". "):
            said = said[0].upper() + said[1:] if self.kind not in ("count", "test") else said
        is_top = piece.then == "start" or (
            path.is_top and piece.place in ("guard", "test", "tested")
        )
        is_joint = piece.place in ("after", *ENDINGS)
        if not is_joint and path.began == path.at < len(self.typed):
            return
        is_phrase = piece.then == "after" or not (is_joint or piece.then in ("test", "first-count"))
        things = things_after(piece.leaf) if piece.leaf else path.things
        after = _Path(path.line + said, path.start, path.at, piece.then, is_top, things)
        cost += bool(piece.leaf) and path.line.rsplit(" ", 2)[0].endswith(said.split()[-1])
        self._push(cost, after._replace(is_offered=is_phrase and path.at >= len(self.typed)))

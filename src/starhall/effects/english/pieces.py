"""The phrases that completion offers, as the table words them, and what may follow each."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product

from starhall.effects import tree
from starhall.effects.building import COMMON_COUNTS, compared, made
from starhall.effects.outline import lead_of
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import NUMBER, Vocabulary, arguments
from starhall.effects.wording import counted, phrase
from starhall.locale.forms import for_person
from starhall.locale.languages import SOURCE, reading_in

WORD = re.compile(r"[+-]?[0-9]+|[^\W\d_]+(?:'[a-z]*)?|[.,;:()]")
HAND = Effect(tree.BY_HAND)
Say = Callable[[Sequence[int]], str]
Frame = tuple[str, str, str, float]
"""Where it stands, its text, what follows it, and how rare it is on cards."""

THAT_RIVAL = "that rival "
FRAMES: tuple[Frame, ...] = (
    ("effect", "you may ", "command", 2),
    ("command", "choose one: ", "effect", 3.5),
    ("effect", "for each ", "first-count", 4),
    ("effect", "up to # times, you may ", "command", 5),
    ("command", "do this # times: ", "effect", 5),
    ("effect", "each rival ", "told", 2),
    ("effect", "each player ", "told", 2.5),
    ("effect", "a rival of your choice ", "told", 4),
    ("effect", "each player with the most points ", "told", 3),
    ("effect", "each player with the fewest points ", "told", 3.5),
    ("effect", THAT_RIVAL, "told", 3),
    ("told", "may ", "command", 3),
    ("told", "does this: ", "effect", 4),
    ("guard", "if ", "test", 1),
    ("guard", "unless ", "test", 3.5),
    ("guard", "once per turn, ", "effect", 2),
    ("guard", "once per round, ", "effect", 2.2),
    ("guard", "once per game, ", "effect", 3),
    ("guard", "# times per turn, ", "effect", 5),
    ("guard", "# times per round, ", "effect", 5),
    ("lasting", "at the end of the game, ", "effect", 2),
    ("after", " and ", "more", 1),
    ("after", " for each ", "count", 1),
    ("after", ". ", "start", 1.2),
    ("after", " or ", "more", 1.8),
    ("after", ", ", "more", 2.5),
    ("after", ", then ", "effect", 2),
    ("after", " for every # ", "counts", 2),
    ("after", "; otherwise, ", "effect", 2.5),
    ("after", "; or ", "effect", 3),
    ("after", " twice", "after", 4),
    ("after", " # times", "after", 4),
    ("after", " (at most twice)", "after", 3),
    ("after", " (at most # times)", "after", 3),
    ("price", " to ", "command", 0),
    ("price", " just once to ", "command", 2),
    ("price", " and, in return, ", "effect", 3),
    ("price", " and ", "costs", 1.2),
    ("price", " or ", "costs", 2.5),
    ("tested", ", ", "effect", 0),
    ("tested", " and ", "test", 2),
    ("tested", " or ", "test", 3),
    ("counted", ", ", "effect", 0),
)
TESTS = ((">=", 0.0), ("<=", 1.0), ("=", 1.5))
RARE = 4.0
"""A word that no known line has."""


@dataclass(frozen=True)
class Piece:
    """A phrase. `numbers` says which of those that `say` takes each `#` of its `words` is."""

    place: str
    then: str
    words: tuple[str, ...]
    say: Say
    rarity: float
    ranges: tuple[range, ...] = ()
    numbers: tuple[int, ...] = ()
    leaf: Effect | None = None
    """With 0 for each number."""


@cache
def pieces(vocabulary: Vocabulary) -> list[Piece]:
    """All of them. Their `say` is to be called in the source's language."""
    with reading_in(SOURCE):
        found = [*_frames(vocabulary), *_common(vocabulary)]
        for role in range(tree.MODIFIER + 1):
            for word in vocabulary.words(role):
                kinds = [(vocabulary.kind(slot), slot.default) for slot in arguments(word)]
                values = [
                    [0] if isinstance(kind, range) else [*range(len(kind))] for kind, _ in kinds
                ]
                for each, (kind, default) in zip(values, kinds, strict=True):
                    each[:0] = [tree.ANY] * (default == "any" and not isinstance(kind, range))
                for args in product(*values):
                    found += _of_leaf(vocabulary, Effect(role, word, args))
    return found


def general(vocabulary: Vocabulary, leaf: Effect) -> Effect:
    """A leaf with 0 for each number."""
    numeric = _ranges(vocabulary, leaf)
    return leaf._replace(args=tuple(0 if at in numeric else a for at, a in enumerate(leaf.args)))


def things_after(leaf: Effect) -> str:
    """The place for what may be listed with a leaf, under the same verb."""
    lead = for_person(lead_of(leaf), True)
    return f"{leaf.op} {lead}" if lead.endswith(" {things}") else ""


def _ranges(vocabulary: Vocabulary, leaf: Effect) -> dict[int, range]:
    kinds = enumerate(map(vocabulary.kind, arguments(leaf.word)))
    return {at: kind for at, kind in kinds if isinstance(kind, range)}


def _frames(vocabulary: Vocabulary) -> Iterator[Piece]:
    def say(text: str, numbers: Sequence[int]) -> str:
        return text.replace("#", "{}").format(*numbers)

    for place, text, then, rarity in FRAMES:
        if vocabulary.that_rival if text == THAT_RIVAL else vocabulary.rivals or then != "told":
            words, slots = tuple(re.findall(rf"#|{WORD.pattern}", text)), text.count("#")
            yield Piece(place, then, words, partial(say, text), rarity, (NUMBER,) * slots, (0,))


def _common(vocabulary: Vocabulary) -> Iterator[Piece]:
    if vocabulary.quantities:
        for typed in ("by hand", phrase(vocabulary, HAND)):
            yield Piece("verb", "after", (*typed.split(),), lambda _: phrase(vocabulary, HAND), 3)
    for count in COMMON_COUNTS.values() if vocabulary.rivals else ():
        yield from _of_leaf(vocabulary, count)


Form = tuple[str, str, float, Callable[..., str], int]
"""A place, what follows, a rarity, the text for a leaf and any further numbers, and how many."""


def _of_leaf(vocabulary: Vocabulary, leaf: Effect) -> Iterator[Piece]:
    """For each form, a piece in which all numbers are 1, and one in which they are typed."""
    ranges = _ranges(vocabulary, leaf)

    def say(text: Callable[..., str], numbers: Sequence[int]) -> str:
        args = dict(enumerate(leaf.args)) | dict(zip(ranges, numbers, strict=False))
        return text(leaf._replace(args=tuple(args.values())), *numbers[len(ranges) :])

    def fixed(text: str, _numbers: Sequence[int]) -> str:
        return text

    for place, then, rarity, text, more in _forms(vocabulary, leaf):
        kinds = (*ranges.values(), *[NUMBER] * more)
        rarity += RARE
        if all(1 in kind for kind in kinds):
            plain = say(text, [1] * len(kinds))
            words = tuple(WORD.findall(plain.lower()))
            yield Piece(place, then, words, partial(fixed, plain), rarity, leaf=leaf)
        if kinds:
            samples = [kind[max(-1 - at, -len(kind))] for at, kind in enumerate(kinds)]
            shown = [word.lstrip("+") for word in WORD.findall(say(text, samples).lower())]
            at = {str(sample): place for place, sample in enumerate(samples)}
            words = tuple("#" if word in at else word for word in shown)
            numbers = tuple(at[word] for word in shown if word in at)
            yield Piece(place, then, words, partial(say, text), rarity + 0.1, kinds, numbers, leaf)


def _forms(vocabulary: Vocabulary, leaf: Effect) -> Iterator[Form]:
    say = partial(phrase, vocabulary)

    def aimed(pick: int, verb: Effect) -> Effect:
        return made(tree.FROM, (tree.RIVALS, pick), verb)

    def told(verb: Effect) -> str:
        return say(made(tree.OTHERS, (tree.RIVALS, tree.EACH), verb)).removeprefix("each rival ")

    def when(who: tuple[int, ...], trigger: Effect) -> str:
        return say(made(tree.WHEN, who, trigger, HAND)).removesuffix(say(HAND))

    if getattr(leaf.word, "aimed", False):
        yield "verb", "after", 0, lambda verb: say(aimed(tree.CHOSEN, verb)), 0
        yield "verb", "after", 1, lambda verb: say(aimed(tree.EACH, verb)), 0
    elif leaf.op <= tree.COST:
        place, then = ("verb", "after") if leaf.op == tree.VERB else ("cost", "price")
        yield place, then, 0, say, 0
        if things := things_after(leaf):
            yield (
                things,
                then,
                -0.5,
                lambda each: say(each).split(" ", things.count(" ") - 1)[-1],
                0,
            )
        if vocabulary.rivals and leaf.op == tree.VERB:
            yield "told", "after", 0, told, 0
    elif leaf.op == tree.CONDITION:
        yield "test", "tested", 0, say, 0
    elif leaf.op == tree.MODIFIER:
        yield "lasting", "after", 0.5, say, 0
    elif leaf.op == tree.TRIGGER:
        yield "lasting", "effect", 0, partial(when, ()), 0
        if "{who}" in leaf.word.text_for([*leaf.args]):
            yield "lasting", "effect", 1, partial(when, (tree.RIVALS,)), 0
            yield "lasting", "effect", 2, partial(when, (tree.PLAYERS,)), 0
    else:
        yield from _count_forms(vocabulary, leaf)


def _count_forms(vocabulary: Vocabulary, leaf: Effect) -> Iterator[Form]:
    def test(sign: str, count: Effect, n: int = 0) -> str:
        return phrase(vocabulary, compared(count, sign, n))

    yield "count", "after", 0, partial(phrase, vocabulary), 0
    yield "first-count", "counted", 0, partial(phrase, vocabulary), 0
    yield "counts", "after", 0, partial(counted, vocabulary), 0
    yield "test", "tested", 1, partial(test, "<="), 0
    for sign, rarity in TESTS:
        yield "test", "tested", rarity, partial(test, sign), 1
    if vocabulary.rivals and leaf.op != tree.SEATS and not leaf.word.is_secret([*leaf.args]):
        for pick in (tree.MOST, tree.FEWEST):
            rank = partial(made, tree.RANK, (pick,))
            yield "test", "tested", 1, lambda count, of=rank: phrase(vocabulary, of(count)), 0

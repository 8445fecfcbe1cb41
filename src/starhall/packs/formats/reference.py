"""The reference of a game's packs as Markdown: its columns and words, made from the code."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from starhall.effects import tree, wording
from starhall.effects.vocabulary import ROLES, Vocabulary, slots, usage
from starhall.effects.words import Word
from starhall.engine.definition import Definition
from starhall.packs.formats.cells import cell
from starhall.packs.formats.reading import house_pack, pack_shape
from starhall.packs.shapes import Shape

LONGEST_EXAMPLE = 80
USES = (
    "What an effect does.",
    "After `pay`.",
    "After `per`, or compared in an `if`.",
    "After `if`.",
    "After `when`.",
    "After `always`.",
)


def reference(game: Definition) -> str:
    """The whole page."""
    lines = [
        f"# Pack reference: {game.title}",
        f"`starhall pack reference {game.name}` writes this page. A section is a TOML table or a "
        "sheet, and a column is a key or a sheet's column. Examples are written as in a sheet.",
    ]
    users: dict[Vocabulary, list[str]] = {}
    shape = pack_shape(game)
    for name, entry in shape.sections().items():
        entries = [each for key, each in shape.entries(house_pack(game)) if key[0] == name]
        lines += _section(name, shape.fields[name], entry, entries)
        for field in entry.fields.values():
            if field.line and name not in users.setdefault(field.line.vocabulary, []):
                users[field.line.vocabulary].append(name)
    for vocabulary, sections in users.items():
        lines += _words(vocabulary, sections)
    wrapped = [each if each[0] in "#|" else textwrap.fill(each, 100) for each in lines]
    return "\n\n".join(wrapped) + "\n"


def _section(
    name: str, section: Shape, entry: Shape, entries: list[dict[str, object]]
) -> list[str]:
    assert entry.model is not None
    about = entry.summary()
    if section.kind == "table" and section.parts[0].choices:
        about += f" The id is {section.parts[0].holds()}."
    elif section.kind == "table":
        about += f" Each has an id{f', and there are at most {section.high}' * bool(section.high)}."
    rows = []
    for field, shape in entry.fields.items():
        if field == "source":
            continue
        info = entry.model.model_fields[field]
        default = None if info.is_required() else info.get_default(call_default_factory=True)
        left_out = "" if info.is_required() else " Optional."
        left_out = f" Left out, it is `{cell(default)}`." if default else left_out
        written = [str(cell(each[field])) for each in entries if field in each]
        example = next((f"`{text}`" for text in written if len(text) <= LONGEST_EXAMPLE), "")
        rows.append(
            [f"`{field}`", shape.holds(), (entry.meaning(field) + left_out).strip(), example]
        )
    return [f"## {name}", about, _table(["Column", "Holds", "Notes", "Example"], rows)]


def _words(vocabulary: Vocabulary, sections: list[str]) -> Iterator[str]:
    yield f"## Words in {', '.join(sections)}"
    yield "A part in brackets may be left out. `N` is a whole number."
    kinds = [
        [f"`{name.upper()}`", f"{kind[0]} to {kind[-1]}" if isinstance(kind, range) else _all(kind)]
        for name, kind in vocabulary.kinds.items()
    ]
    if kinds:
        yield _table(["Argument", "Values"], kinds)
    for role, name in enumerate(ROLES):
        rows = []
        for word in vocabulary.words(role):
            tokens = example_of(vocabulary, word)
            effect = vocabulary.read(role, tokens)
            reads = wording.counted if role == tree.COUNT else wording.phrase
            rows.append([f"`{usage(word)}`", f"`{' '.join(tokens)}`", reads(vocabulary, effect)])
        if rows:
            yield f"### {name.capitalize()}s"
            yield USES[role]
            yield _table(["Write", "Example", "Reads as"], rows)


def example_of(vocabulary: Vocabulary, word: Word) -> list[str]:
    """The word with a value for each argument."""
    tokens: list[str] = []
    for slot in slots(word):
        kind = vocabulary.kind(slot)
        if not slot.kind:
            tokens.append(slot.name)
        elif isinstance(kind, range):
            tokens.append(str(2 if 2 in kind else kind[-1]))
        else:
            tokens.append(next((each for each in kind if each not in tokens), next(iter(kind))))
    return tokens


def _all(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(text.replace('|', '/') for text in line)} |" for line in lines)

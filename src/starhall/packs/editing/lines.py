"""A field that holds an effect: the words that are shown for it, and what a typed line means."""

from starhall.effects import wording
from starhall.effects.completing import Completion, complete
from starhall.effects.parsing import Line, canonical, parse
from starhall.effects.writing import meaning
from starhall.engine.definition import Definition
from starhall.engine.errors import PackError
from starhall.locale.languages import SOURCE, reading_in
from starhall.packs.formats.reading import house_pack, pack_shape
from starhall.packs.lines import lines_of


def reads(line: Line, text: str) -> str:
    """A line of the notation in the words that a player reads."""
    words = {"count": wording.counted, "test": wording.phrase}.get(line.form, wording.describe)
    worded: str = words(line.vocabulary, parse(line.vocabulary, text, line.form))
    return worded


def is_same(line: Line, text: str, other: str) -> bool:
    """Whether two ways of writing a line mean the same."""
    try:
        one, two = (meaning(parse(line.vocabulary, each, line.form)) for each in (text, other))
    except PackError:
        return False
    return one == two


def editable(line: Line, text: str) -> str:
    """A saved line as its English sentence, or as it is saved where that does not read back."""
    with reading_in(SOURCE):
        words = reads(line, text) if text else ""
    return words if is_same(line, words, text) else text


def stored(line: Line, text: str, old: str | None) -> str:
    """What a pack holds for a typed line. One that means what it did stays as it was."""
    is_kept = old is not None and is_same(line, text, old)
    return str(old) if is_kept else canonical(line.vocabulary, text, line.form)


def completions(game: Definition, line: Line, text: str) -> list[Completion]:
    """Ways to go on with a line. The words that the built-in pack uses most come first."""
    usual = lines_of(pack_shape(game), house_pack(game), line.vocabulary)
    return complete(line.vocabulary, text, line.form, usual)

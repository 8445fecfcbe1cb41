"""The ways in which people write the same word: its case, its accents and its language."""

# ruff: noqa: RUF001

import re
import unicodedata
from collections.abc import Container

PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
YES = (
    "true yes y x 1 on ✓ ✔ ☑ ✅ wahr vrai verdadero verdadeiro vero waar prawda pravda sant sand "
    "sann tosi igaz doğru adevărat cert истина істина αληθές ja oui sí sim tak ano da igen kyllä "
    "evet да так ναι はい 是 예"
)
NO = (
    "false no n 0 off ☐ falsch faux falso onwaar fałsz nepravda falskt falsk usann epätosi hamis "
    "yanlış fals ложь хибність ψευδές nein nee nej nei non não nie ne nu nem ei hayır нет ні "
    "όχι いいえ 否 아니요"
)
"""What spreadsheets write for TRUE and FALSE in each language, and then yes and no."""
ELEMENTS = {
    "h": "hydrogen",
    "he": "helium",
    "c": "carbon",
    "n": "nitrogen",
    "o": "oxygen",
    "fe": "iron",
}
SYNONYMS = ELEMENTS | {name: symbol for symbol, name in ELEMENTS.items()}


def plain(value: object) -> str:
    """Text on one line, with single spaces and nothing invisible."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(unicodedata.normalize("NFC", str(value)).translate(INVISIBLE).split())


def word(value: object) -> str:
    """An id or a choice: `Warp Drive` is `warp-drive`."""
    return re.sub(r"[ _-]+", "-", plain(value).lower().translate(PLAIN))


def field_name(value: object) -> str:
    """A section or a column: `End points` is `end_points`."""
    return word(value).replace("-", "_")


def folded(value: object) -> str:
    """A word without its accents and punctuation: `Inventors' Café` is `inventors-cafe`."""
    # Through capitals, so that ß is ss and Turkish has one i.
    letters = unicodedata.normalize("NFKD", plain(value).upper().casefold())
    bare = re.sub("[\u0300-\u036f\ufe0f'\u2018\u2019]", "", letters).translate(PLAIN)
    return re.sub(r'[-\s_.,:;/!?()"\u201c\u201d]+', "-", bare).strip("-")


def is_dash(value: object) -> bool:
    """Whether a cell holds only a dash, which people write for nothing."""
    return isinstance(value, str) and word(value) == "-"


_TRUTHS = {folded(each): words is YES for words in (YES, NO) for each in words.split()}


def truth(value: object) -> bool | None:
    """Yes or no, or None for anything else."""
    if is_dash(value):
        return False
    # A doubt such as `yes?`, and the number -1, would fold into an answer.
    return None if re.search(r"[-?()]", word(value)) else _TRUTHS.get(folded(value))


def choice(value: object, choices: Container[object]) -> str:
    """The choice that a word means, as `Iron` means `fe`. Failing that, the word itself."""
    typed = word(value)
    if typed in choices:
        return typed
    bare = unicodedata.normalize("NFKC", typed).removesuffix(".")
    forms = (bare, SYNONYMS.get(bare, bare), bare.removesuffix("s"), bare.replace("-", ""))
    return next((form for form in forms if form in choices), typed)

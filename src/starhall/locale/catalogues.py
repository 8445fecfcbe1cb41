"""The translations of Starhall and of each installed game, as one catalogue for each language.

They are read from their `.po` files, so that there is nothing to compile.
"""

import logging
from collections.abc import Callable, Iterator
from functools import cache
from gettext import c2py
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from babel import localedata
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from starhall.locale import grammar
from starhall.locale.checking import fault_in
from starhall.locale.languages import PSEUDO, SOURCE
from starhall.locale.pseudo import stretched

OWN = Path(__file__).parent
TEMPLATE = "starhall.pot"
COUNTED = "counted"
"""A context for a message with a plural, if another of its file has the same singular."""

log = logging.getLogger(__name__)


class Unreadable(ValueError):
    """A catalogue's file that is not what gettext writes."""


class Key(NamedTuple):
    """A message. Its `plural` is empty if it counts nothing."""

    context: str
    singular: str
    plural: str = ""

    @property
    def english(self) -> tuple[str, ...]:
        """Its one or two forms."""
        return (self.singular, self.plural) if self.plural else (self.singular,)


CONTRACTIONS = Key("words that merge before a placeholder, such as: de o=do, de a=da", "none")


class Catalogue:
    """One language. A message that it lacks, or has wrong, stays in English."""

    def __init__(self) -> None:
        self._found: dict[Key, tuple[tuple[str, ...], Callable[[int], int]]] = {}
        self._checked: set[Key] = set()
        self.contractions: grammar.Contractions = {}

    def add(self, messages: Catalog) -> None:
        """Take in a file. Where two have a message, the earlier one counts."""
        form_for = c2py(messages.plural_expr)
        for message in messages:
            if message.id and not message.fuzzy and all(forms := forms_of(message)):
                self._found.setdefault(key_of(message), (forms, form_for))
        self.contractions = grammar.contractions_in(self.get(CONTRACTIONS))

    def get(self, key: Key, count: int = 1) -> str:
        """A message's form for a count, with its marks."""
        if key in self._found and key not in self._checked:
            self._check(key)
        if found := self._found.get(key):
            forms, form_for = found
            return forms[min(form_for(count), len(forms) - 1) if key.plural else 0]
        return key.plural if key.plural and count != 1 else key.singular

    def _check(self, key: Key) -> None:
        """Only when it is first used, since most messages never are."""
        if (found := self._found.get(key)) and (fault := fault_in(key.english, *found)):
            log.warning("The translation of %r is not used: %s.", key.singular, fault)
            self._found.pop(key, None)
        self._checked.add(key)

    def __contains__(self, key: Key) -> bool:
        return key in self._found


@cache
def catalogue(code: str) -> Catalogue:
    """A language's translations. The first call reads its files."""
    made = Catalogue()
    for folder in folders() if code != SOURCE else ():
        path = folder / TEMPLATE if code == PSEUDO else file_in(folder, code)
        try:
            if path.is_file():
                made.add(_stretched(read(path)) if code == PSEUDO else read(path))
        except Unreadable as error:
            log.warning("%s Its messages stay in English.", error)
    return made


def folders() -> Iterator[Path]:
    """Starhall's own catalogues, then each game's."""
    yield OWN
    for entry in sorted(entry_points(group="starhall.games"), key=lambda entry: entry.name):
        try:
            folder = entry.load().catalogues
        except Exception as error:
            # One broken package must not stop the other games in this language.
            log.warning("The catalogues of %s cannot be found: %r", entry.name, error)
        else:
            yield from filter(None, [folder])


@cache
def offered() -> tuple[str, ...]:
    """English, and each language into which Starhall's own messages are translated."""
    return (SOURCE, *filter(is_language, languages_in(OWN)))


def is_language(code: str) -> bool:
    """Whether a folder's name is a code as Babel writes it, such as `pt_BR`."""
    return localedata.normalize_locale(code) == code


def languages_in(folder: Path) -> list[str]:
    """The codes of a folder's catalogues."""
    return sorted(path.parents[1].name for path in folder.glob(str(file_in(Path(), "*"))))


def file_in(folder: Path, code: str) -> Path:
    """Where gettext's tools put a language."""
    return folder / code / "LC_MESSAGES" / "starhall.po"


def read(path: Path) -> Catalog:
    """A `.po` or `.pot` file."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            messages = read_po(file, ignore_obsolete=True, abort_invalid=True)
        c2py(messages.plural_expr)
    except (PoFileError, ValueError) as error:
        raise Unreadable(f"{path} cannot be read as a catalogue in UTF-8: {error}.") from error
    return messages


def key_of(message: Message) -> Key:
    """What the source calls a file's message."""
    context = (message.context or "").partition(f"{COUNTED}: ")[0].removesuffix(", ")
    english = (message.id,) if isinstance(message.id, str) else message.id
    return Key(context, *english)


def forms_of(message: Message) -> tuple[str, ...]:
    """A message's translations, which are empty where they are missing."""
    found = message.string or ""
    return (found,) if isinstance(found, str) else tuple(found)


def _stretched(template: Catalog) -> Catalog:
    for message in template:
        if message.id:
            message.string = tuple(map(stretched, key_of(message).english))
    return template

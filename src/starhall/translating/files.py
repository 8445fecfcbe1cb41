"""Writes a part's template and catalogues, and finds where they differ from its source."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from starhall.engine.errors import quote
from starhall.locale import catalogues
from starhall.locale.catalogues import COUNTED, TEMPLATE, Key, file_in, forms_of, key_of, read
from starhall.locale.checking import fault_in
from starhall.translating.extraction import Messages, Part, extracted

WIDTH = 100
CREATED = datetime(2027, 1, 1, tzinfo=UTC)
"""Fixed, so that the same source gives the same files."""


def update(part: Part) -> None:
    """Bring a part's template and catalogues into step with its source.

    A changed message keeps its old translation, marked as fuzzy. A new one takes any that another
    catalogue has.
    """
    wanted = extracted(part)
    _write(part.folder / TEMPLATE, _template(part, wanted))
    for code in catalogues.languages_in(part.folder):
        messages, known = read(path := file_in(part.folder, code)), _translations(code)
        messages.update(_template(part, wanted), update_creation_date=False)
        for message in messages:
            is_open = message.fuzzy or not all(forms_of(message))
            if message.id and is_open and (forms := known.get(key_of(message))):
                message.string = forms if message.pluralizable else forms[0]
                message.flags.discard("fuzzy")
        _write(path, messages)


def problems(part: Part) -> Iterator[str]:
    """Each message that is missing, stale or wrong in a part's files."""
    wanted, template = extracted(part), part.folder / TEMPLATE
    if not template.is_file() or set(_by_key(read(template))) != set(wanted):
        yield f"{template}: it does not match the source"
    for code in catalogues.languages_in(part.folder):
        if not catalogues.is_language(code):
            yield f"{part.folder / code}: its name is no language's code, such as fr or pt_BR"
            continue
        messages = read(path := file_in(part.folder, code))
        found, known = _by_key(messages), _translations(code)
        for key in {**wanted, **found}:
            fault = _fault(key, found.get(key), messages, known) if key in wanted else "it is stale"
            if fault:
                yield f"{path}: {quote(key.singular)}: {fault}"


def _fault(
    key: Key, message: Message | None, messages: Catalog, known: dict[Key, tuple[str, ...]]
) -> str:
    forms = forms_of(message) if message else ()
    if message is None or not all(forms):
        return "it has no translation"
    if message.fuzzy:
        return "its translation is marked as fuzzy"
    if forms != known.get(key):
        return "another catalogue translates it differently, so one of them needs a context"
    return fault_in(key.english, forms, c2py(messages.plural_expr))


def _by_key(messages: Catalog) -> dict[Key, Message]:
    return {key_of(message): message for message in messages if message.id}


def _translations(code: str) -> dict[Key, tuple[str, ...]]:
    """What a reader would get for each message."""
    found: dict[Key, tuple[str, ...]] = {}
    for folder in catalogues.folders():
        if (path := file_in(folder, code)).is_file():
            for key, message in _by_key(read(path)).items():
                if not message.fuzzy and all(forms := forms_of(message)):
                    found.setdefault(key, forms)
    return found


def _template(part: Part, messages: Messages) -> Catalog:
    made = Catalog(
        project=part.name, version="", creation_date=CREATED, header_comment="", fuzzy=False
    )
    sharing = Counter(key[:2] for key in messages)
    for key, files in messages.items():
        # Gettext knows a message by its singular alone.
        counted = f"{COUNTED}: {key.plural}" if key.plural and sharing[key[:2]] > 1 else ""
        context = ", ".join(filter(None, (key.context, counted))) or None
        places = [(file, 0) for file in files]
        made.add(key.english if key.plural else key.singular, locations=places, context=context)
    return made


def _write(path: Path, messages: Catalog) -> None:
    for message in messages:
        # With these, gettext's tools would refuse a singular that leaves out its number.
        message.flags -= {"python-format", "python-brace-format"}
    written = BytesIO()
    write_po(written, messages, width=WIDTH, ignore_obsolete=True, include_lineno=False)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(written.getvalue().strip() + b"\n")

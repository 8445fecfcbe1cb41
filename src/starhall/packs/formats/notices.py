"""What a person should know about how a pack's files were read, though it may be no problem."""

import re
from collections.abc import Iterator

from starhall.engine.errors import quote
from starhall.locale import N_, _
from starhall.packs.formats.files import Files, is_sheet
from starhall.packs.schema import Content
from starhall.system.text import WINDOWS, decode, encoding_of

SAVE_SHEET = N_(
    'If that is not what you wrote, save it as "CSV UTF-8" (in LibreOffice, with the character '
    "set UTF-8) or as .xlsx."
)
SAVE_TEXT = N_("If that is not what you wrote, save it from your editor with the encoding UTF-8.")


def notices(files: Files, content: Content) -> list[str]:
    """A line for each file that is not Unicode, since its bytes do not tell its code page."""
    lines = []
    for name, raw in files.contents.items():
        if raw.isascii() or encoding_of(raw) != WINDOWS:
            continue
        text = decode(raw)
        names = (each for each in _names(content) if not each.isascii() and each in text)
        cells = (each for each in re.split(r'[,;\t|"\r\n]', text) if not each.isascii())
        shown = next(names, None) or next(cells).strip(" ")
        lines.append(
            _(
                "{file} is not Unicode, so it was taken as Windows-1252, in which it reads "
                "{text}. {advice}",
                file=name,
                text=quote(shown),
                advice=_(SAVE_SHEET if is_sheet(name) else SAVE_TEXT),
            )
        )
    return lines


def _names(table: Content) -> Iterator[str]:
    for inner in table.values():
        if isinstance(inner, dict):
            yield from _names(inner)
    if isinstance(name := table.get("name"), str):
        yield name

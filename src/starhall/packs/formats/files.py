"""The files of a pack, from a disk or an upload, and the limits on them."""

from dataclasses import dataclass, field
from pathlib import Path, PurePath

from starhall.engine.errors import PackError
from starhall.locale import _, number
from starhall.packs.problems import Key, Problem
from starhall.packs.schema import Content
from starhall.system.text import NO_TEXT, PADDING, decode, read_start

MOST_BYTES = 2**20
MOST_UNPACKED = 8 * 2**20
MOST_NESTING = 12
MOST_SHEETS = 50
MOST_VALUES = 30_000
MOST_ITEMS = 300
"""In one section, list or row."""
MOST_LETTERS = 2_000
"""In one value."""
SHEET_ENDINGS = (".csv", ".tsv", ".txt")


@dataclass(frozen=True)
class Files:
    """One TOML file, one workbook, or CSV sheets, by name. `label` names them all in messages."""

    label: str
    contents: dict[str, bytes]

    def __post_init__(self) -> None:
        if sum(map(len, self.contents.values())) > MOST_BYTES:
            raise PackError(
                _(
                    "{file} is larger than the limit of {most} MB.",
                    file=self.label,
                    most=MOST_BYTES // 2**20,
                )
            )
        if len(self.contents) > MOST_SHEETS:
            raise PackError(
                _("{file} has more than {most} sheets.", file=self.label, most=MOST_SHEETS)
            )

    @property
    def stem(self) -> str:
        """What the pack is called if it does not say."""
        return " ".join(PurePath(self.label).stem.split())[:60] or "mine"

    def text(self, name: str) -> str:
        """One of the files as text."""
        text = decode(self.contents[name])
        if text == NO_TEXT:
            raise PackError(
                _("{file} is not a text file. Save it as .xlsx, or as text in UTF-8.", file=name)
            )
        return text.rstrip(PADDING)

    def too_deep(self) -> PackError:
        """The refusal of nesting past the limit."""
        return PackError(
            _("{file} nests more than {most} levels deep.", file=self.label, most=MOST_NESTING)
        )

    def too_many(self) -> PackError:
        """The refusal of values past the limit."""
        return PackError(
            _("{file} holds more than {most} values.", file=self.label, most=number(MOST_VALUES))
        )


@dataclass
class Draft:
    """What the files say, before it is tidied, laid over another pack and checked."""

    content: Content = field(default_factory=dict)
    printed: Content = field(default_factory=dict)
    """What was filled in on the sheet of stand-ins."""
    places: dict[Key, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    is_partial: bool = False
    """Some of it could not be read at all, so that to check the rest would mislead."""


def is_sheet(name: str) -> bool:
    """Whether a file's name is that of a CSV sheet. Notepad saves `pack.toml.txt`."""
    return name.lower().endswith(SHEET_ENDINGS) and ".toml" not in name.lower()


def read_files(path: Path) -> Files:
    """A file, or the sheets in a folder."""
    try:
        listed = sorted(path.iterdir()) if path.is_dir() else None
    except OSError as error:
        raise PackError(f"Cannot read {path}: {error.strerror}.") from error
    if listed is None:
        return Files(str(path), {path.name: read_start(path, MOST_BYTES, PackError)})
    # Office programs and macOS leave lock files and notes of their own beside a sheet.
    sheets = [p for p in listed if is_sheet(p.name) and p.name[0] not in ".~" and p.is_file()]
    if not sheets:
        raise PackError(f"The folder {path} holds no CSV sheets. Name the pack's own file.")
    read = {p.name: read_start(p, MOST_BYTES, PackError) for p in sheets[: MOST_SHEETS + 1]}
    return Files(str(path), read)

"""Networks as files: JSON, with a set of weights for each mode of one game."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from starhall.bots.search.first_network import FirstNetwork
from starhall.bots.search.network import CARD, FIRST, MIXED, OUTPUTS, SECOND, Network
from starhall.bots.search.vectors import LANES
from starhall.engine.errors import SetupError
from starhall.system.files import replacing
from starhall.system.text import decode, read_start

FORMAT = 2
ANY_PACK = ""
MOST_BYTES = 4 * 2**20
DECIMALS = 3
LARGEST = 1e6

HEAD = (FIRST // 2 + SECOND + 1, 2)
"""The shape of the weights that make chances: a row for each unit, and last the biases."""
DOUBT = 0.17
"""The sharpness that a strange pack costs. Real boxes surprise more than the varied packs do."""
_HEAD_COLUMNS = {"mix": 2 * SECOND + 1, "out": 1, "mix_bias": 2 * SECOND + 1}

Rows = list[list[float]]


@dataclass(frozen=True)
class Weights:
    """A vector for each term that training met, and the matrices of `shapes`."""

    terms: dict[str, list[float]]
    parts: dict[str, Rows]
    heads: dict[str, Rows] = field(default_factory=dict)
    """By a pack's digest, the `head` that was fitted to that pack alone."""

    def head(self) -> Rows:
        """The part of the matrices that makes chances."""
        return [row[at : at + 2] for name, at in _HEAD_COLUMNS.items() for row in self.parts[name]]

    def with_head(self, head: Rows) -> "Weights":
        """Weights that play alike, and give other chances."""
        rows = iter(head)
        changed = {
            name: [[*row[:at], *next(rows), *row[at + 2 :]] for row in self.parts[name]]
            for name, at in _HEAD_COLUMNS.items()
        }
        return Weights(self.terms, self.parts | changed)

    def for_pack(self, digest: str) -> "Weights":
        """With the pack's own head. If only other packs have one, the chances are less sure."""
        if digest in self.heads or not self.heads:
            return self.with_head(self.heads[digest]) if self.heads else self
        *units, (sharpness, shift) = self.head()
        return self.with_head([*units, [sharpness - DOUBT, shift]])

    def sizes(self) -> tuple[int, int]:
        """How many numbers and how many places a row has."""
        return len(self.parts["numbers"]), len(self.parts["places"]) // CARD

    def network(self) -> Network:
        """These weights, ready for use."""
        return Network(self.terms, self.parts)


@dataclass(frozen=True)
class FirstWeights:
    """Those of format 1. Each matrix has a row for each input, and a column for each unit."""

    amounts: Rows
    gates: Rows
    sharpness: float = 1.0
    shift: float = 0.0

    def network(self) -> FirstNetwork:
        """The judge that these weights make."""
        return FirstNetwork(self.amounts, self.gates, self.sharpness, self.shift)


def shapes(numbers: int, places: int) -> dict[str, tuple[int, int]]:
    """The rows and columns of each matrix. `scaling` is each number's centre, and a factor."""
    return {
        "scaling": (2, numbers),
        "numbers": (numbers, FIRST),
        "places": (places * CARD, FIRST),
        "bias": (1, FIRST),
        "mix": (FIRST // 2, MIXED),
        "mix_bias": (1, MIXED),
        "out": (SECOND, OUTPUTS),
    }


def write(path: Path, pack: str, modes: Mapping[str, Weights], **more: object) -> None:
    """Replace the file whole, so that a bot never reads half of it."""
    saved = {mode: vars(weights) for mode, weights in modes.items()}
    text = json.dumps(
        {"format": FORMAT, "pack": pack, **more, "modes": saved}, separators=(",", ":")
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(f"{text}\n", encoding="utf-8")


def read(path: Path) -> tuple[str, dict[str, Weights | FirstWeights]]:
    """The digest of the pack that the file was trained on, or `ANY_PACK`, and weights by mode."""
    with opened(path) as saved:
        checked = _checked if saved["format"] == FORMAT else _checked_first
        return saved["pack"], {mode: checked(parts) for mode, parts in saved["modes"].items()}


@contextmanager
def opened(path: Path) -> Iterator[dict[str, Any]]:
    """A file's content. Whatever turns out to be wrong with it is told as the file's fault."""
    raw = read_start(path, MOST_BYTES, SetupError)
    try:
        if len(raw) > MOST_BYTES:
            raise ValueError(f"it is larger than {MOST_BYTES // 2**20} MB")
        saved = json.loads(decode(raw))
        if saved["format"] not in (1, FORMAT):
            raise ValueError("another version of Starhall wrote it")
        yield saved
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise SetupError(
            f"The network {path} cannot be used: {cause}. Move it away, or delete it."
        ) from error


def _checked(saved: dict[str, Any]) -> Weights:
    terms, parts = saved["terms"], saved["parts"]
    sizes = shapes(len(parts["numbers"]), len(parts["places"]) // CARD)
    return Weights(
        dict(zip(terms, _matrix(terms.values(), len(terms), CARD), strict=True)),
        {name: _matrix(parts[name], *size) for name, size in sizes.items()},
        {digest: _matrix(head, *HEAD) for digest, head in saved.get("heads", {}).items()},
    )


def _checked_first(saved: dict[str, Any]) -> FirstWeights:
    amounts, gates = (_matrix(saved[n], len(saved["amounts"]), LANES) for n in ("amounts", "gates"))
    sharpness, shift = float(saved.get("sharpness", 1.0)), float(saved.get("shift", 0.0))
    if not 0 < sharpness < LARGEST:
        raise ValueError("its sharpness is out of range")
    if not abs(shift) < LARGEST:
        raise ValueError("its shift is out of range")
    return FirstWeights(amounts, gates, sharpness, shift)


def _matrix(saved: Iterable[Iterable[Any]], height: int, width: int) -> Rows:
    rows = [list(map(float, row)) for row in saved]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise ValueError("its matrices have the wrong shape")
    if not all(math.hypot(*row) < LARGEST for row in rows):
        raise ValueError("a weight is out of range")
    return rows

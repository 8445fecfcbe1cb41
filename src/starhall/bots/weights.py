"""Networks as files: JSON, with a set of weights for each mode of one game and pack."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from starhall.bots.search.network import UNITS, Network
from starhall.engine.errors import SetupError
from starhall.system.files import replacing
from starhall.system.text import decode, read_start

FORMAT = 1
MOST_BYTES = 2**20
DIGITS = 5
LARGEST = 1e6


@dataclass(frozen=True)
class Weights:
    """Each matrix has a row for each input, and a column for each unit."""

    amounts: list[list[float]]
    gates: list[list[float]]
    sharpness: float = 1.0
    """A factor on the log-odds. Below 1 it moves every chance towards an even share."""
    shift: float = 0.0
    """Added to the log-odds after that. Above 0 it raises every chance of a team."""

    def network(self) -> Network:
        """The judge that these weights make."""
        return Network(self.amounts, self.gates, self.sharpness, self.shift)


def rounded(weights: Weights) -> Weights:
    """The weights as a file holds them."""
    return replace(weights, amounts=_rounded(weights.amounts), gates=_rounded(weights.gates))


def write(path: Path, pack: str, modes: Mapping[str, Weights]) -> None:
    """Replace the file whole, so that a bot never reads half of it."""
    saved = {mode: vars(rounded(weights)) for mode, weights in modes.items()}
    text = json.dumps({"format": FORMAT, "pack": pack, "modes": saved}, separators=(",", ":"))
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(f"{text}\n", encoding="utf-8")


def _rounded(matrix: list[list[float]]) -> list[list[float]]:
    return [[float(f"{weight:.{DIGITS}g}") for weight in row] for row in matrix]


def read(path: Path) -> tuple[str, dict[str, Weights]]:
    """The digest of the pack that the file was trained on, and its weights by mode."""
    raw = read_start(path, MOST_BYTES, SetupError)
    try:
        if len(raw) > MOST_BYTES:
            raise ValueError(f"it is larger than {MOST_BYTES // 2**20} MB")
        saved = json.loads(decode(raw))
        if saved["format"] != FORMAT:
            raise ValueError("another version of Starhall wrote it")
        return saved["pack"], {mode: _checked(parts) for mode, parts in saved["modes"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise SetupError(
            f"The network {path} cannot be used: {cause}. Delete it, or train again."
        ) from error


def _checked(parts: dict[str, Any]) -> Weights:
    amounts, gates = (
        [[float(weight) for weight in row] for row in parts[part]] for part in ("amounts", "gates")
    )
    rows = amounts + gates
    if len(amounts) != len(gates) or any(len(row) != UNITS for row in rows):
        raise ValueError("its matrices have the wrong shape")
    if not all(math.isfinite(weight) and abs(weight) < LARGEST for row in rows for weight in row):
        raise ValueError("a weight is out of range")
    sharpness = float(parts.get("sharpness", 1.0))
    if not 0 < sharpness < LARGEST:
        raise ValueError("its sharpness is out of range")
    shift = float(parts.get("shift", 0.0))
    if not abs(shift) < LARGEST:
        raise ValueError("its shift is out of range")
    return Weights(amounts, gates, sharpness, shift)

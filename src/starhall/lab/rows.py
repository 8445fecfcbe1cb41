"""One row a game, streamed to CSV or Parquet in the order of the games' numbers."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from starhall.engine.errors import SetupError
from starhall.lab.files import Draft
from starhall.lab.simulation import GameResult
from starhall.lab.study import Lineup
from starhall.packs.formats.cells import FORMULA_STARTS
from starhall.system.extras import require

SUFFIXES = (".csv", ".parquet")
ROWS_A_GROUP = 500
HEADING = re.compile(
    "game,seed,pack,ending,turns,lead_changes"
    r"(,seat\d+_(bot|order|won|score|from_[^,]+|decisions|took))+"
)
LONGEST_HEADING = 2**16

Row = dict[str, Any]


def _row(seed: int, pack: str, result: GameResult) -> Row:
    """A game's columns. They hold no timing, so one seed always gives one file."""
    row: Row = {
        "game": result.number,
        "seed": seed,
        "pack": pack,
        "ending": result.ending,
        "turns": result.turns,
        "lead_changes": result.lead_changes,
    }
    for at, seat in enumerate(result.seats):
        taken = [f"{take.section}.{take.id}" for take in result.takes if at in take.takers]
        columns = {
            "bot": seat.bot,
            "order": result.turn_order.index(at) + 1,
            "won": seat.won,
            "score": seat.score,
            **{f"from_{part}": points for part, points in seat.breakdown.items()},
            "decisions": seat.decisions,
            "took": " ".join(taken),
        }
        row |= {f"seat{at + 1}_{name}": value for name, value in columns.items()}
    return row


def holds_rows(path: Path) -> bool:
    """Whether a file has the columns that a run writes, and none that someone has added."""
    with path.open("rb") as file:
        if path.suffix.lower() == ".csv":
            heading = file.readline(LONGEST_HEADING).decode(errors="replace").rstrip()
        else:
            import pyarrow.parquet

            try:
                heading = ",".join(pyarrow.parquet.read_schema(file).names)
            except (pyarrow.ArrowException, OSError):
                return False
    return HEADING.fullmatch(heading) is not None


class Rows:
    """Holds back only the games that finished before an earlier one."""

    def __init__(self, draft: Draft, lineup: Lineup) -> None:
        self._draft = draft
        self._seed, self._packs = lineup.simulations[0].seed, lineup.labels
        self._early: dict[int, Sequence[GameResult]] = {}
        self._next = 0
        self._columns: set[str] = set()
        if draft.suffix == ".parquet" and not -(2**63) <= self._seed < 2**63:
            raise SetupError("A Parquet file cannot hold a seed of more than 63 bits.")
        with draft.writing():
            self._file = (_Csv if draft.suffix == ".csv" else _Parquet)(draft)

    def add(self, results: Sequence[GameResult]) -> None:
        """Take one game of each simulation, all with the same number."""
        self._early[results[0].number] = results
        while self._next in self._early:
            self._write(self._early.pop(self._next))
            self._next += 1

    def finish(self) -> None:
        """Write what is held back, even past a game that never finished, and end the file."""
        for number in sorted(self._early):
            self._write(self._early.pop(number))
        with self._draft.writing():
            self._file.close()

    def close(self) -> None:
        """Let go of the file, whatever became of it."""
        with suppress(OSError):
            self._file.close()

    def _write(self, results: Sequence[GameResult]) -> None:
        for pack, result in zip(self._packs, results, strict=True):
            row = _row(self._seed, pack, result)
            self._columns = self._columns or set(row)
            if odd := self._columns ^ set(row):
                raise SetupError(f"Only some games have the column {min(odd)}, so no row fits all.")
            with self._draft.writing():
                self._file.write(row)


class _Csv:
    def __init__(self, draft: Draft) -> None:
        self._file = draft.path.open("w", encoding="utf-8", newline="")
        self._writer: csv.DictWriter[str] | None = None

    def write(self, row: Row) -> None:
        if self._writer is None:
            self._writer = csv.DictWriter(self._file, list(row))
            self._writer.writeheader()
        self._writer.writerow({name: _cell(value) for name, value in row.items()})

    def close(self) -> None:
        self._file.close()


def _cell(value: object) -> object:
    """A pack's name is a user's text, which a spreadsheet must not run."""
    if isinstance(value, str):
        return f"'{value}" if value.startswith(FORMULA_STARTS) else value
    return int(value) if isinstance(value, bool) else value


class _Parquet:
    def __init__(self, draft: Draft) -> None:
        require("pyarrow", "parquet", "A Parquet file")
        # Given a path, pyarrow might take it for the address of a remote store.
        self._file = draft.path.open("wb")
        self._rows: list[Row] = []
        self._writer: Any = None

    def write(self, row: Row) -> None:
        self._rows.append(row)
        if len(self._rows) == ROWS_A_GROUP:
            self._flush()

    def close(self) -> None:
        if self._file.closed:
            return
        with self._file:
            self._flush()
            if self._writer is not None:
                self._writer.close()

    def _flush(self) -> None:
        import pyarrow.parquet

        rows, self._rows = self._rows, []
        if rows:
            schema = self._writer.schema if self._writer else None
            table = pyarrow.Table.from_pylist(rows, schema)
            self._writer = self._writer or pyarrow.parquet.ParquetWriter(self._file, table.schema)
            self._writer.write_table(table)

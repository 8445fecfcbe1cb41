"""Keeps a run's finished games on disk, so that it goes on after a stop or a kill."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from pydantic import TypeAdapter

from starhall.lab.provenance import provenance
from starhall.lab.stages import Stage
from starhall.lab.study import Lineup
from starhall.lab.workers import Job, Pool, Result
from starhall.system.files import data_folder

SUFFIX = ".run"
LONGEST_SEED = 40
TABLE = "CREATE TABLE IF NOT EXISTS games (stage, number, result, PRIMARY KEY (stage, number))"


def journal_path(lineup: Lineup) -> Path:
    """Its name holds a digest of what was asked, one of what plays it, and the seed."""
    first, design = lineup.simulations[0], lineup.design
    facts = [
        [first.game.options, first.bots, first.games, design.games, sorted(design.only)],
        [simulation.game.setup.pack for simulation in lineup.simulations],
    ]
    asked = hashlib.sha256(json.dumps(facts).encode()).hexdigest()
    seed = hex(first.seed)
    if len(seed) > LONGEST_SEED:
        seed = f"long-{hashlib.sha256(seed.encode()).hexdigest()[:16]}"
    name = f"{first.game.name}-{asked[:16]}-{provenance(lineup.simulations)[:16]}_{seed}{SUFFIX}"
    return data_folder() / "runs" / name


def unfinished_seed(lineup: Lineup) -> int | None:
    """The seed of the latest stopped run that differs from this one in nothing else."""
    path = journal_path(lineup)
    others = path.parent.glob(f"{path.stem.rpartition('_')[0]}_*{SUFFIX}")
    for other in sorted(others, key=lambda each: -each.stat().st_mtime):
        # One that cannot be opened is under way in another process.
        with suppress(sqlite3.Error, ValueError), closing(_connect(other)):
            return int(other.stem.rpartition("_")[2], 16)
    return None


def is_outdated(path: Path) -> bool:
    """Whether the same was asked in a stopped run, but of other code or other networks."""
    run = path.stem.rpartition("_")[0]
    others = path.parent.glob(f"{run.rpartition('-')[0]}-*{SUFFIX}")
    return any(not other.name.startswith(run) for other in others)


class Journal:
    """One run's games, in SQLite, which leaves no half-written game and admits one process.

    A run never fails for its journal: it says so through `tell`, and goes on without.
    """

    def __init__(self, path: Path, tell: Callable[[str], None], *, fresh: bool = False) -> None:
        self.path, self._tell = path, tell
        self._file: sqlite3.Connection | None = None
        self.kept = 0
        """How many games it holds."""
        with self._or_without():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = _connect(path)
            if fresh:
                self._file.execute("DELETE FROM games")
            (self.kept,) = self._file.execute("SELECT count(*) FROM games").fetchone()

    def results(self, pool: Pool, stage: Stage[Result]) -> Generator[Result, None, None]:
        """The stage's results: first those that were kept, and then the rest from the pool."""
        form: TypeAdapter[Any] = TypeAdapter(stage.kind)
        holes: list[int] = []
        after = 0
        for number, text in self._kept(stage.name):
            try:
                result = form.validate_json(text)
            except ValueError:
                continue
            holes += range(after, number)
            after = number + 1
            yield result
        with closing(pool.results(_Rest(stage.job, tuple(holes), after))) as finished:
            for number, result in finished:
                if self._file is not None:
                    with self._or_without():
                        row = stage.name, number, form.dump_json(result)
                        self._file.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", row)
                        self.kept += 1
                yield result

    def close(self, *, is_done: bool = False) -> None:
        """Let go of the file, and remove it if the run is done or has nothing to resume."""
        if self._file is not None:
            self._file.close()
            self._file = None
            if is_done or not self.kept:
                with suppress(OSError):
                    self.path.unlink()
                    self.path.parent.rmdir()

    def _kept(self, stage: str) -> Iterator[tuple[int, bytes]]:
        if self._file is not None:
            with self._or_without():
                query = "SELECT number, result FROM games WHERE stage = ? ORDER BY number"
                yield from self._file.execute(query, (stage,))

    @contextmanager
    def _or_without(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            self._tell(f"If this run stops, it cannot resume from here. {self.path}: {error}.")
            if self._file is not None:
                self._file.close()
            self._file, self.kept = None, 0


@dataclass(frozen=True)
class _Rest(Generic[Result]):
    """A job's games that are still to play: the `holes`, and all from `after` on."""

    job: Job[Result]
    holes: tuple[int, ...]
    after: int

    @property
    def games(self) -> int:
        return len(self.holes) + self.job.games - self.after

    def play(self, number: int) -> tuple[int, Result]:
        late = number - len(self.holes)
        number = self.holes[number] if late < 0 else self.after + late
        return number, self.job.play(number)


def _connect(path: Path) -> sqlite3.Connection:
    file = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        for pragma in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = NORMAL"):
            file.execute(f"PRAGMA {pragma}")
        file.execute(TABLE)
    except sqlite3.Error:
        file.close()
        raise
    return file

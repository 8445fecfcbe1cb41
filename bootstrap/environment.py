"""The launcher's own virtual environment, kept in step with the source folder."""

import json
import os
import shutil
import sys
import sysconfig
import time
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bootstrap.outcome import Outcome, compiling_wanted, failure_is_fatal
from bootstrap.progress import Step, run_together, tell
from bootstrap.sources import PACKAGE, digest, files_in

BUILD_FILES = ("pyproject.toml", "setup.py", "compiled.txt", "constraints.txt")
FOREIGN_VARIABLES = ("PYTHONPATH", "PYTHONHOME", "PYTHONSAFEPATH", "PIP_TARGET", "PIP_PREFIX")

NO_VENV = (
    "This Python cannot make virtual environments: it lacks the venv or ensurepip module.\n"
    "On Debian and Ubuntu, run `sudo apt install python3-venv` and start again."
)


class SetupFailed(Exception):
    """The environment cannot be made. The message is fit to show."""


class Environment:
    """Lives in `.starhall/`. Its `state.json` claims only what has wholly happened, so a set-up
    that was cut short at any point is put right by the next."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.home = root / ".starhall"
        self.folder = self.home / "env"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.compile_log = self.home / "compile.log"
        self.variables = {k: v for k, v in os.environ.items() if k not in FOREIGN_VARIABLES}
        self._state: dict[str, Any] = {}

    def prepare(self, extras: Sequence[str]) -> Outcome:
        """Do whatever is missing or out of date, and say whether the engine is compiled."""
        tools, libraries = self._requirements(extras)
        self.home.mkdir(exist_ok=True)
        (self.home / ".gitignore").write_text("*\n")
        with _locked(self.home / "lock"):
            self._recall()
            if self._state.get("identity") != self._identity() or not self.python.exists():
                self._create()
            if step := self._installing("Installing the build tools", tools):
                self._run_with_pip(step, tools)
            return self._update(libraries)

    def _requirements(self, extras: Sequence[str]) -> tuple[list[str], list[str]]:
        settings = tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8-sig"))
        optional = settings["project"].get("optional-dependencies", {})
        libraries = list(settings["project"]["dependencies"])
        for extra in extras:
            if extra not in optional:
                raise SetupFailed(f"Unknown extra {extra!r}. Choose from: {', '.join(optional)}.")
            libraries += optional[extra]
        return settings["build-system"]["requires"], libraries

    def _identity(self) -> list[str]:
        """A virtual environment breaks when it moves, or when its Python does."""
        return [str(self.root), sys.base_prefix, sys.version]

    def _create(self) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise SetupFailed(NO_VENV)
        tell("Setting up Starhall in the folder .starhall. This takes a few minutes, once.")
        self._state = {}
        self._remember()
        command = [sys.executable, "-m", "venv", "--clear", str(self.folder)]
        self._run(Step("Making an environment", command, self.home / "venv.log"))
        self._remember(identity=self._identity())

    def _update(self, libraries: list[str]) -> Outcome:
        source = self._source_digest()
        before = self._state["outcome"] if self._state.get("source") == source else None
        beside = []
        if compiling_wanted() and self._worth_compiling(before):
            beside.append(Step("Compiling the engine", self._compiler(), self.compile_log))
        if step := self._installing("Installing libraries", libraries):
            self._run_with_pip(step, libraries, *beside)
        else:
            run_together(beside, self.root, self.variables)
        outcome = _outcome(beside[0]) if beside else Outcome.UNWANTED if before is None else before
        if outcome != before:
            self._install_package(compiled=outcome == Outcome.COMPILED)
            self._remember(source=source, outcome=outcome)
        return Outcome(outcome)

    def _worth_compiling(self, before: int | None) -> bool:
        """Whether to try, given the last outcome for this same source."""
        if before == Outcome.NO_COMPILER:
            command = [*self._compiler(), "--probe"]
            probe = Step("Looking for a C compiler", command, self.compile_log, routine=True)
            run_together([probe], self.root, self.variables)
            return probe.status == 0
        return before is None or (before == Outcome.FAILED and failure_is_fatal())

    def _compiler(self) -> list[str]:
        return [str(self.python), "-m", "bootstrap.compiler"]

    def _source_digest(self) -> str:
        files = [self.root / name for name in BUILD_FILES]
        files += files_in(self.root / "src" / PACKAGE) + files_in(self.root / "bootstrap")
        return digest(self.root, files, compiling_wanted())

    def _installing(self, title: str, requirements: list[str]) -> Step | None:
        """The step that installs the requirements, unless they all are installed."""
        if set(requirements) <= self._installed():
            return None
        command = self._pip("--no-compile", "--constraint", "constraints.txt", *requirements)
        return Step(title, command, self.home / "pip.log")

    def _installed(self) -> set[str]:
        return set(self._state["installed"] if self._state.get("pins") == self._pins() else ())

    def _pins(self) -> str:
        return digest(self.root, [self.root / "constraints.txt"])

    def _run_with_pip(self, step: Step, requirements: list[str], *beside: Step) -> None:
        # A pip that is cut short may leave half a library, and only starting over mends that.
        self._remember(identity=None)
        try:
            run_together([step, *beside], self.root, self.variables)
        finally:
            if step.status == 0:
                installed = sorted(self._installed() | set(requirements))
                self._remember(identity=self._identity(), pins=self._pins(), installed=installed)
        if step.status:
            if step.status > 0:
                self._remember(identity=self._identity())
            advice = "This step needs the internet. Start again to go on from here."
            raise SetupFailed(f"{step.title} failed:\n{step.last_words()}\n{advice}")

    def _install_package(self, *, compiled: bool) -> None:
        self._remember(source=None)
        # pip cannot uninstall what it had half installed, and a compiled module that stayed
        # behind would shadow its source.
        bases = {"base": str(self.folder), "platbase": str(self.folder)}
        packages = Path(sysconfig.get_path("platlib", "venv", bases))
        for old in [*packages.glob(PACKAGE), *packages.glob(f"{PACKAGE}-*.dist-info")]:
            shutil.rmtree(old)
        command = self._pip("--no-deps", "--no-build-isolation", "--no-index", "--no-compile", ".")
        variables = {"STARHALL_COMPILE": str(int(compiled))}
        self._run(Step("Installing Starhall", command, self.home / "install.log", variables))

    def _pip(self, *arguments: str) -> list[str]:
        quiet = ["--disable-pip-version-check", "--no-input", "--no-user"]
        return [str(self.python), "-m", "pip", "install", *quiet, *arguments]

    def _run(self, step: Step) -> None:
        run_together([step], self.root, self.variables)
        if step.status:
            raise SetupFailed(f"{step.title} failed:\n{step.last_words()}")

    def _recall(self) -> None:
        try:
            self._state = dict(json.loads((self.home / "state.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            self._state = {}

    def _remember(self, **facts: object) -> None:
        self._state |= facts
        draft = self.home / "state.part"
        draft.write_text(json.dumps(self._state))
        draft.replace(self.home / "state.json")


def _outcome(compiling: Step) -> Outcome:
    if compiling.status in (Outcome.COMPILED, Outcome.NO_COMPILER):
        return Outcome(compiling.status)
    if failure_is_fatal():
        raise SetupFailed(f"{compiling.title} failed:\n{compiling.last_words()}")
    return Outcome.FAILED


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Let one launcher at a time set up. The system drops the lock if its holder dies."""
    with path.open("ab") as file:
        if not _try_lock(file.fileno()):
            tell("Waiting for another start of Starhall to finish setting up ...")
            while not _try_lock(file.fileno()):
                time.sleep(0.2)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True

"""Runs the steps of a set-up, with their output in log files and their progress on screen."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

TICK_SECONDS = 0.1
LINE_WIDTH = 78
LOG_LINES_SHOWN = 15


@dataclass
class Step:
    """A command with a title. `status` is None until it has ended."""

    title: str
    command: Sequence[str | Path]
    log: Path
    variables: Mapping[str, str] = field(default_factory=dict)
    routine: bool = False
    """It leaves no line on the screen."""
    status: int | None = None

    def last_words(self) -> str:
        """The end of the command's output, and where to find the rest."""
        lines = self.log.read_text(encoding="utf-8", errors="replace").splitlines()
        shown = [f"    {line}" for line in lines[-LOG_LINES_SHOWN:]]
        return "\n".join([*shown, f"The whole output is in {self.log}"])


def tell(text: str) -> None:
    """Print a line of progress. Standard output is left to the command that follows."""
    print(text, file=sys.stderr, flush=True)


def run_together(steps: Sequence[Step], folder: Path, variables: Mapping[str, str]) -> None:
    """Run the steps at the same time until all have ended. An interrupt ends them."""
    began, spinner = time.monotonic(), cycle("|/-\\")
    with ExitStack() as stack:
        processes = []
        for step in steps:
            process = subprocess.Popen(
                step.command,
                cwd=folder,
                env={**variables, **step.variables},
                stdin=subprocess.DEVNULL,
                stdout=stack.enter_context(step.log.open("wb")),
                stderr=subprocess.STDOUT,
            )
            stack.callback(_end, process)
            processes.append(process)
            if not (sys.stderr.isatty() or step.routine):
                tell(f"  {step.title} ...")
        while running := [step.title for step in steps if step.status is None]:
            _overwrite(f"{next(spinner)} {'; '.join(running)} ({time.monotonic() - began:.0f} s)")
            time.sleep(TICK_SECONDS)
            for step, process in zip(steps, processes, strict=True):
                if step.status is None and process.poll() is not None:
                    step.status = process.returncode
                    word = "not done" if step.status else "done"
                    _overwrite("")
                    if not step.routine:
                        tell(f"  {step.title}: {word} ({time.monotonic() - began:.0f} s)")


def exit_when_terminated() -> None:
    """Make `kill` unwind as Ctrl-C does, so that no step outlives the launcher."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def _overwrite(text: str) -> None:
    # Older Windows consoles know the carriage return, but no escape sequences.
    if sys.stderr.isatty():
        width = min(LINE_WIDTH, (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1)
        print(f"{text:<{width}.{width}}", end="\r", file=sys.stderr, flush=True)


def _end(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is None:
        process.kill()
        process.wait()

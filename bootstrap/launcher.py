"""What `run.py` does: ready the environment, then hand over to `starhall` or pytest."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import NoReturn

from bootstrap.environment import Environment, SetupFailed
from bootstrap.outcome import Outcome
from bootstrap.progress import exit_when_terminated, tell
from bootstrap.sources import ROOT

INTERRUPTED = 130
PYTEST_FLAGS = ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]
GET_A_COMPILER = {
    "win32": "install the Microsoft C++ Build Tools",
    "darwin": "run `xcode-select --install`",
    "linux": "install gcc and Python's headers (Debian: `sudo apt install gcc python3-dev`)",
}


def main(arguments: Sequence[str]) -> NoReturn:
    """Run `starhall` with the arguments or, if the first is `test`, pytest with the rest."""
    if list(arguments[:1]) == ["test"]:
        environment = ready(["test"])
        os.chdir(ROOT)
        _become(environment, ["pytest", *PYTEST_FLAGS, *arguments[1:]])
    _become(ready([]), ["starhall", *arguments])


def ready(extras: Sequence[str]) -> Environment:
    """The environment, up to date and with these extras. A failure exits with a message."""
    environment = Environment(ROOT)
    exit_when_terminated()
    try:
        outcome = environment.prepare(extras)
    except SetupFailed as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(
            f"Cannot set up in {ROOT}: {error}\nThe folder must be complete and writable. "
            "If Starhall is still running from it, stop that first."
        )
    except KeyboardInterrupt:
        tell("\nSet-up was stopped. Start again to finish it.")
        sys.exit(INTERRUPTED)
    if outcome == Outcome.NO_COMPILER:
        advice = GET_A_COMPILER.get(sys.platform, "install one")
        tell("No working C compiler was found, so Starhall runs uncompiled, with slower bots.")
        tell(f"For full speed, {advice}.")
    elif outcome == Outcome.FAILED:
        tell("The engine did not compile, so Starhall runs uncompiled, with slower bots.")
        tell(f"The cause is in {environment.compile_log}. Delete .starhall to try again.")
    return environment


def _become(environment: Environment, module_and_arguments: list[str]) -> NoReturn:
    # With -P, no file in the user's folder can shadow a module.
    command = [str(environment.python), "-P", "-m", *module_and_arguments]
    if os.name != "nt":
        os.execve(command[0], command, environment.variables)
    # On Windows exec returns to the shell at once. Ctrl-C reaches the child by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=environment.variables))

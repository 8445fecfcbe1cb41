"""Installs the example game in a temporary folder, and checks that it gains all of Starhall.

The example as release 0.1 had it must still pass its own tests and the conformance suite.
"""

import ast
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "examples/wreck-divers"
RELEASED = ROOT / "tests/fixtures/release-0.1/wreck-divers.tar.xz"
GAME = "wreck-divers"
SUITES = {
    "conformance": ["tests/conformance"],
    "browser table": ["tests/table/test_whole_games.py"],
    "editor": ["tests/packs/test_editing.py", "tests/table/test_own_packs.py"],
    "adapters": ["tests/rl"],
    "terminal": ["tests/cli/test_play.py"],
}


def run(*arguments: str | Path, cwd: Path = ROOT) -> str:
    """The output of a Python module. Its failure ends the check."""
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"Failed: {command}\n{done.stdout}{done.stderr}")
    return done.stdout


def check_imports() -> None:
    """Of Starhall, the game imports only the kit."""
    modules = set()
    for path in EXAMPLE.glob("wreck_divers/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                is_top = node.module == "starhall"
                inside = {f"starhall.{alias.name}" for alias in node.names}
                modules |= inside if is_top else {node.module or ""}
    used = {module for module in modules if module.partition(".")[0] == "starhall"}
    assert used == {"starhall.kit"}, used


def install(folder: Path) -> None:
    """Build the folder's `source`, and show the result to every child, before any earlier one."""
    flags = ["--no-index", "--no-deps", "--no-build-isolation", "--target", folder / "site"]
    run("pip", "install", *flags, folder / "source")
    paths = [str(folder / "site"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def check_suites(folder: Path) -> None:
    """Its own tests, and its share of Starhall's. Each suite must have found the game."""
    run("pytest", "-p", "no:cacheprovider", folder / "source/tests", cwd=folder)
    paths = [path for suite in SUITES.values() for path in suite]
    os.environ["STARHALL_LONG_GAMES"] = "200"
    chosen = ["-m", "not services", "-k", f"{GAME} and not leave_nothing_behind"]
    lines = run("pytest", "--no-skips", "-q", "-rp", *chosen, *paths).splitlines()
    for name, suite in SUITES.items():
        passed = sum(line.startswith(tuple(f"PASSED {path}" for path in suite)) for line in lines)
        assert passed, f"No test of the {name} ran."
        print(f"{name}: {passed} passed.")


def check_released(folder: Path) -> None:
    """The released example declares no types, and writes its own copying and saving."""
    shutil.unpack_archive(RELEASED, folder / "source", filter="data")
    install(folder)
    run("pytest", "-p", "no:cacheprovider", folder / "source/tests", cwd=folder)
    print(
        "released example:", run("pytest", "-q", "-k", GAME, "tests/conformance").splitlines()[-1]
    )


def check_lab(folder: Path) -> None:
    """Every bot plays it, the lab reports on it, and a tuned pack passes its check."""

    def starhall(*arguments: str) -> str:
        return run("starhall", *arguments, cwd=folder)

    flags = ["--bots", "random,easy,normal:30,hard:30", "--games", "20", "--seed", "1", "--json"]
    more = ["--experiment", "8", "--jobs", "2", "--report", "r.html"]
    summary = json.loads(starhall("simulate", GAME, *flags, *more))
    scores = {name: bot["mean_score"] for name, bot in summary["bots"].items()}
    assert min(scores, key=scores.__getitem__) == "random", scores
    assert len(summary["components"]["cargo"]["items"]) == 9
    assert "Figurehead" in (folder / "r.html").read_text(encoding="utf-8")
    flags = ["--bots", "random", "--games", "3", "--seed", "1", "--jobs", "1"]
    starhall("tune", GAME, *flags, "--vary", "numbers.rounds=2..5", "--target", "turns=7")
    tuned = json.loads(starhall("simulate", GAME, *flags, "--pack", "tuned.toml", "--json"))
    assert tuned["mean_turns"] == 7
    starhall("pack", "check", "tuned.toml")
    print(f"lab: a report and a tuned pack. Mean scores: {scores}")


def main() -> None:
    """Run the check in a temporary folder."""
    check_imports()
    with tempfile.TemporaryDirectory(prefix="starhall fifth game ") as name:
        folder = Path(name)
        # A build from a copy keeps the checkout clean.
        shutil.copytree(EXAMPLE, folder / "source")
        install(folder)
        check_suites(folder)
        check_lab(folder)
        check_released(folder / "released")


if __name__ == "__main__":
    main()

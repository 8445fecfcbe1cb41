"""Which files are compiled, and which files a build depends on."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "starhall"


def digest(root: Path, files: Iterable[Path], *facts: object) -> str:
    """A hash of the files' names and contents, and of the facts. Times of change are not trusted:
    unpacking a ZIP sets them back."""
    total = hashlib.sha256(repr(facts).encode(errors="replace"))
    for path in sorted(files):
        total.update(path.relative_to(root).as_posix().encode(errors="replace"))
        total.update(hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()


def files_in(folder: Path) -> list[Path]:
    """Every file below a folder, less Python's caches and hidden files."""
    return [
        path
        for path in folder.rglob("*")
        if path.is_file() and path.parent.name != "__pycache__" and not path.name.startswith(".")
    ]


def compiled_files(root: Path) -> list[Path]:
    """The modules that `compiled.txt` lists."""
    found: set[Path] = set()
    for line in (root / "compiled.txt").read_text(encoding="utf-8-sig").splitlines():
        pattern = line.partition("#")[0].strip()
        if not pattern:
            continue
        if pattern.startswith("!"):
            found -= set((root / "src" / PACKAGE).glob(pattern[1:]))
            continue
        matches = list((root / "src" / PACKAGE).glob(pattern))
        if not matches and "*" not in pattern:
            raise FileNotFoundError(f"compiled.txt lists {pattern}, which does not exist.")
        found.update(path for path in matches if not path.name.startswith(("__init__.", ".")))
    return sorted(found)


def with_imports(root: Path, modules: Iterable[Path]) -> list[Path]:
    """The modules and all of ours that they import, however indirectly. Compiled code takes in
    those modules' types and constants, so it goes stale when they change."""
    found: set[Path] = set()
    waiting = list(modules)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting.extend(_imports(root / "src", path))
    return sorted(found)


def _imports(source: Path, path: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(path.read_bytes(), str(path))):
        targets: list[Path] = []
        if isinstance(node, ast.Import):
            targets = [source.joinpath(*alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = path.parents[node.level - 1] if node.level else source
            module = start.joinpath(*(node.module or "").split("."))
            targets = [module, *(module / alias.name for alias in node.names)]
        for target in targets:
            for candidate in (target.with_suffix(".py"), target / "__init__.py"):
                if candidate.is_file():
                    yield candidate

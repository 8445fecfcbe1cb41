"""Lints the browser scripts with Biome, and checks their JSDoc types with tsc.

It needs Node and npm, which users of Starhall do not. The scripts that `biome.json` excludes are
left out of both checks. Arguments go to Biome: `--write` formats and makes the safe fixes.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("@biomejs/biome@2.6.12", "typescript@7.1.2")
FOLDER = ROOT / "build/node" / re.sub(r"[^\w.]+", "-", " ".join(PACKAGES)).strip("-")
PROGRAMS = FOLDER / "node_modules/.bin"
TSC_FLAGS = (
    "--allowJs --checkJs --noEmit --strict --pretty false"
    " --target es2022 --module preserve --lib es2023,dom,dom.iterable"
)


def install() -> None:
    """Fetch the pinned packages, once."""
    if not (PROGRAMS / "tsc").exists():
        flags = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(["npm", "install", "--prefix", FOLDER, *flags, *PACKAGES], check=True)


def type_errors() -> list[str]:
    """What tsc finds. It reads an excluded script that a checked one imports, for its types."""
    patterns = json.loads((ROOT / "biome.json").read_text(encoding="utf-8"))["files"]["includes"]
    excluded = {pattern[1:] for pattern in patterns if pattern.startswith("!")}
    found = [path for pattern in patterns for path in ROOT.glob(pattern)]
    checked = sorted({path.relative_to(ROOT).as_posix() for path in found} - excluded)
    command = [PROGRAMS / "tsc", *TSC_FLAGS.split(), *checked]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    errors = re.findall(r"^\S.*(?:\n .*)*", done.stdout, re.MULTILINE)
    if done.returncode and not errors:
        return [f"tsc ended with status {done.returncode}."]
    return [error for error in errors if error.partition("(")[0] not in excluded]


def main() -> None:
    """Run both checks, and fail if either does."""
    install()
    lint = [PROGRAMS / "biome", "check", "--error-on-warnings", *sys.argv[1:]]
    linted = subprocess.run(lint, cwd=ROOT)
    errors = type_errors()
    print("\n".join(errors) or "The types hold.")
    sys.exit(bool(linted.returncode or errors))


if __name__ == "__main__":
    main()

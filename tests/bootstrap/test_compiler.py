"""Real builds of a tiny package. They need a C compiler and the build tools."""

import shutil
import subprocess
import sys

import pytest

from bootstrap.sources import ROOT

pytestmark = pytest.mark.long


def build(project):
    shutil.copytree(ROOT / "bootstrap", project / "bootstrap", dirs_exist_ok=True)
    command = [sys.executable, "-m", "bootstrap.compiler"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True)


def library(project):
    [found] = project.glob("build/*/lib/starhall/_engine*")
    return found


def most_cards(project, folder):
    shutil.copytree(project / "src", folder)
    shutil.copytree(library(project).parent, folder / "starhall", dirs_exist_ok=True)
    code = "from starhall.rules import hand; assert hand.__file__[-3:] != '.py'; print(hand.most())"
    return int(subprocess.check_output([sys.executable, "-S", "-c", code], cwd=folder))


def test_it_compiles_again_only_when_the_compiled_code_would_change(project, tmp_path):
    assert build(project).returncode == 0
    assert most_cards(project, tmp_path / "before") == 5
    built = library(project).stat().st_mtime_ns
    for name in ("page.py", "words.py"):
        (project / "src/starhall" / name).write_text("WORD = 'changed'\n")
        assert build(project).returncode == 0
        assert library(project).stat().st_mtime_ns == built
    limits = project / "src/starhall/limits.py"
    limits.write_text(limits.read_text().replace("5", "7"))
    assert build(project).returncode == 0
    assert most_cards(project, tmp_path / "after") == 7


def test_a_type_error_fails_the_build_and_is_shown(project):
    (project / "src/starhall/rules/hand.py").write_text("def most() -> int: return 'five'")
    failed = build(project)
    assert failed.returncode == 1
    assert "hand.py:1" in failed.stdout + failed.stderr

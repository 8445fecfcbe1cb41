"""An upgrade of mypy fails here, until someone has checked what leans on mypyc's insides."""

import re
from importlib.resources import files

import pytest

from bootstrap.sources import ROOT

SOURCE = (ROOT / "bootstrap/internals.py").read_text(encoding="utf-8")
CHECKED_WITH = re.search(r'CHECKED_WITH = "(.+)"', SOURCE)[1]
"""Read as text, since the module needs the build tools."""


def test_only_the_checked_release_of_mypy_can_build_the_engine():
    major, minor = map(int, CHECKED_WITH.split("."))
    pins = re.findall(r'"mypy([<>=].*?)"', (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert set(pins) == {f">={major}.{minor},<{major}.{minor + 1}"}
    assert f"\nmypy=={CHECKED_WITH}." in (ROOT / "constraints.txt").read_text(encoding="utf-8")


@pytest.mark.long
def test_mypyc_still_has_each_function_that_a_shortcut_names():
    own = set(re.findall(r"\bCPy\w+", (ROOT / "bootstrap/shortcuts.h").read_text(encoding="utf-8")))
    theirs = re.findall(r"\bCPy\w+", (files("mypyc") / "lib-rt/CPy.h").read_text(encoding="utf-8"))
    assert len(own) > 10
    assert own - set(theirs) == set()

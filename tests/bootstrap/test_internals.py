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
    def names(paths):
        return set(re.findall(r"\bCPy\w+", "".join(path.read_text("utf-8") for path in paths)))

    own = names((ROOT / "bootstrap/shortcuts").iterdir())
    theirs = names(path for path in (files("mypyc") / "lib-rt").iterdir() if path.suffix == ".h")
    assert len(own) > 10
    assert own - theirs == set()

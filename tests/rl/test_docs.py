import doctest
import re
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs/research.md"


def test_the_research_examples_run(tmp_path, monkeypatch):
    for package in ("gymnasium", "pettingzoo", "pyspiel"):
        pytest.importorskip(package)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    own_bot = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    (tmp_path / "my_bots.py").write_text(own_bot, encoding="utf-8")
    failed, tried = doctest.testfile(str(PAGE), False, encoding="utf-8")
    assert (failed, tried > 30) == (0, True)

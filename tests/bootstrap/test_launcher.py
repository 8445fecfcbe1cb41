import ast
import os
import runpy
import sys

import pytest

from bootstrap.progress import Step, run_together
from bootstrap.sources import ROOT


def test_an_old_python_gets_a_message(monkeypatch):
    ast.parse((ROOT / "run.py").read_text(), feature_version=(3, 4))
    monkeypatch.setattr(sys, "version_info", (3, 10, 9))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        runpy.run_path(str(ROOT / "run.py"), run_name="__main__")


def test_steps_report_their_status_and_keep_their_output(tmp_path, capsys):
    good = Step("Good", [sys.executable, "-c", "pass"], tmp_path / "good.log")
    bad = Step("Bad", [sys.executable, "-c", "raise SystemExit('why')"], tmp_path / "bad.log")
    run_together([good, bad], tmp_path, os.environ)
    shown = capsys.readouterr()
    assert (good.status, bad.status, shown.out) == (0, 1, "")
    assert "Good: done" in shown.err
    assert "Bad: not done" in shown.err
    assert "why" in bad.last_words()

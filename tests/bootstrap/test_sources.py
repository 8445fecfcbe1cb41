import os

import pytest

from bootstrap.sources import ROOT, compiled_files, digest, files_in, with_imports


def test_patterns_never_pick_an_init(project):
    assert [path.name for path in compiled_files(project)] == ["hand.py"]


def test_a_listed_file_that_is_missing_is_named(project):
    (project / "compiled.txt").write_text("rules/hnad.py")
    with pytest.raises(FileNotFoundError, match="hnad"):
        compiled_files(project)


def test_a_build_depends_on_all_that_it_imports_and_no_more(project):
    names = {path.name for path in with_imports(project, compiled_files(project))}
    assert names == {"hand.py", "limits.py", "words.py", "__init__.py"}


def test_a_digest_follows_content_and_not_times_or_caches(project):
    page = project / "src/starhall/page.py"
    before = digest(project, files_in(project))
    os.utime(page, (0, 0))
    (page.parent / "__pycache__").mkdir()
    (page.parent / "__pycache__/page.pyc").touch()
    assert digest(project, files_in(project)) == before
    page.write_text("#")
    os.utime(page, (0, 0))
    assert digest(project, files_in(project)) != before


def test_the_rules_are_compiled_apart_from_the_types_of_their_events():
    rules = set(ROOT.glob("src/starhall/games/*/rules/**/*.py"))
    left_out = {path.name for path in rules - set(compiled_files(ROOT))}
    assert left_out == {"__init__.py", "events.py"}

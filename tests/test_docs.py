import doctest
import re
from pathlib import Path

import pytest

import starhall
from starhall import kit

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_example_pack_loads(tmp_path):
    text = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    (tmp_path / "pack.toml").write_text(re.search(r"```toml\n(.*?)```", text, re.DOTALL)[1])
    track = starhall.load("cosmic-run", pack=tmp_path / "pack.toml").setup.components.tracks["1"]
    assert (track.values[-1], track.source_of("values")) == (12, "printed")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_changelog_declares_a_word_that_works():
    text = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    names = {"KINDS": {"resource": {"ore": "Ore"}}}
    exec(re.search(r"```python\n(from starhall import kit.*?)```", text, re.DOTALL)[1], names)
    words = names["WORDS"]
    assert kit.wording.describe(words, kit.parse(words, "gain ore 2")) == "Gain 2 Ore."


def test_the_walkthrough_quotes_the_example_game():
    text = (ROOT / "docs/add-a-game.md").read_text(encoding="utf-8")
    files = [*ROOT.glob("examples/*/pyproject.toml"), *ROOT.glob("examples/*/*/*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", text, re.DOTALL)
    assert blocks
    assert [block for block in blocks if block not in source] == []

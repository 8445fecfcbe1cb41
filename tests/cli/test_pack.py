import re
from pathlib import Path

import pytest

import starhall

WALKTHROUGH = (Path(__file__).parents[2] / "docs/packs.md").read_text(encoding="utf-8")
GAME = "how-to-save-a-world"


def example(language):
    return re.search(rf"```{language}\n(.*?)```", WALKTHROUGH, re.DOTALL)[1]


def test_the_walkthrough_works_as_written(run):
    Path("mine.toml").write_text(example("toml"))
    Path("actions.csv").write_text(example("csv"))
    packs = [starhall.load(GAME, pack=path).setup.pack for path in ("mine.toml", "actions.csv")]
    assert packs[0] | {"name": "actions"} == packs[1]
    checked = run("pack", "check", "actions.csv", "--games", 1)
    assert checked.status == 0
    for line in ("Added: actions.lucky-strike.", "Removed: actions.fire-sale.", "Still stand-in: "):
        assert line in checked.out
    Path("mine.toml").write_text(example("toml").replace("gain", "gian", 1))
    refused = run("pack", "check", "mine.toml")
    assert (refused.status, refused.out, refused.err in WALKTHROUGH) == (2, "", True)


def test_an_export_is_checked_and_turned_into_another_form(run):
    assert run("pack", "export", GAME, "sheets").status == 0
    assert "differs in nothing" in run("pack", "check", "sheets", "--games", 0).out
    assert run("pack", "export", GAME, "mine.toml", "--pack", "sheets").status == 0
    assert starhall.load(GAME, pack="mine.toml").setup.pack == starhall.load(GAME).setup.pack


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", GAME, "mine.ods"], "Name a .toml file"),
        (["export", GAME, "mine.csv"], "Name a folder"),
        (["export", "chess", "mine.toml"], "Unknown game"),
        (["check", "missing.toml"], "Cannot read missing.toml"),
        (["check", "."], "holds no CSV sheets"),
    ],
)
def test_a_mistake_gets_one_message(run, arguments, message):
    ran = run("pack", *arguments)
    assert (ran.status, message in ran.err, list(Path().iterdir())) == (2, True, [])

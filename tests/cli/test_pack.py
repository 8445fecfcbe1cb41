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
    for line in (
        "Added: actions.lucky-strike.",
        "Removed: actions.budget-cuts.",
        "Still stand-in: ",
    ):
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


@pytest.mark.parametrize("rest", ["", "\nlost,Lost"])
def test_each_command_says_that_a_sheet_was_taken_as_windows_1252(run, rest):
    Path("actions.csv").write_bytes(f"id,name\ncore-drill,Żółw{rest}".encode("cp1250"))
    for ran in (
        run("pack", "check", "actions.csv", "--games", 0),
        run("pack", "export", GAME, "mine.toml", "--pack", "actions.csv"),
    ):
        assert ran.status == (2 if rest else 0)
        assert ran.err.startswith("actions.csv is not Unicode, so it was taken as Windows-1252")


@pytest.mark.parametrize("path", ["box.xlsx", "box.toml", "box.csv", "box"])
def test_an_export_leaves_what_is_there(run, path):
    mine = Path(path if "." in path else "box/stand-ins.csv")
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("filled in")
    ran = run("pack", "export", GAME, path, "--stand-ins")
    assert (ran.status, "exists already" in ran.err, mine.read_text()) == (2, True, "filled in")


def test_an_interrupted_export_leaves_no_part_of_a_pack(run, monkeypatch):
    real = Path.open

    def interrupted(path, *arguments, **options):
        if path.name == "actions.csv":
            raise KeyboardInterrupt
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", interrupted)
    assert run("pack", "export", GAME, "sheets").status == 130
    assert list(Path("sheets").iterdir()) == []

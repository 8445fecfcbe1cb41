"""The built-in games use the same names for the same things."""

from pathlib import Path

import pytest

import starhall.games

FOLDERS = sorted(
    path.parent for path in Path(starhall.games.__file__).parent.glob("*/components.py")
)
ENTRIES = {"__init__", "components", "view", "ai", "board", "learn", "locale", "packs", "rules"}
STANDARD = {
    "ai": "evaluation.py features.py inputs.py network.json observation.py worth.py",
    "board": "board.css labels.py log.py prompts regions.py templates/cover.svg terminal.py",
    "learn": "lesson.toml rule-links.toml templates/aid.html templates/rules.html",
    "locale": "glossary.md starhall.pot",
    "packs": "house@1.toml",
    "rules": "actions.py audit.py events.py game.py names.py parts.py player.py scoring.py"
    " setup.py snapshot.py state.py turns.py",
}
"""What each folder holds at least. The rest of it is named for the game's own topics."""
NOTATION = ("costs.py", "counts.py", "triggers.py", "verbs.py", "vocabulary.py")


def is_there(path):
    """A long module may have become a package of the same name."""
    return path.exists() or (path.with_suffix("") / "__init__.py").exists()


def test_every_folder_is_looked_at():
    assert len(FOLDERS) == len(list(FOLDERS[0].parent.glob("*/__init__.py"))) >= 4


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_game_has_the_common_shape(folder):
    assert {path.stem for path in folder.iterdir()} - {"__pycache__"} == ENTRIES
    wanted = [f"{part}/{name}" for part, names in STANDARD.items() for name in names.split()]
    assert [name for name in wanted if not is_there(folder / name)] == []
    assert len({(folder / "rules" / name).exists() for name in NOTATION}) == 1
    misplaced = {path.name for path in (folder / "rules").iterdir()} & set(STANDARD["ai"].split())
    assert not misplaced

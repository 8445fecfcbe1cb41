import pytest

FILES = {
    "pyproject.toml": """
        [build-system]
        requires = ["tool"]
        [project]
        dependencies = ["library"]
        optional-dependencies = {test = ["tester"]}
    """,
    "setup.py": "",
    "constraints.txt": "library==1\n",
    "compiled.txt": "# a comment\n\nrules/*.py\n",
    "src/starhall/__init__.py": "",
    "src/starhall/rules/__init__.py": "",
    "src/starhall/rules/hand.py": (
        "from starhall import limits\ndef most() -> int: return limits.MOST"
    ),
    "src/starhall/limits.py": "from typing import Final\nfrom .words import *\nMOST: Final = 5\n",
    "src/starhall/words.py": "import json\n",
    "src/starhall/page.py": "",
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A tiny source folder, with a space in its path."""
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.delenv("STARHALL_COMPILE", raising=False)
    root = tmp_path / "my games"
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root

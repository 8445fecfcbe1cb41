import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = {
    "test_module.py": "import absent_extra",
    "test_inside.py": "def test_it():\n    import absent_extra.part",
    "test_typo.py": "def test_it():\n    import absent_by_mistake",
}


@pytest.mark.parametrize(
    ("flags", "summary"), [([], "1 failed, 2 skipped"), (["--no-skips"], "2 failed, 1 error")]
)
def test_only_an_optional_package_excuses_a_test_and_never_in_ci(tmp_path, flags, summary):
    conftest = Path(shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path))
    conftest.write_text(f"{conftest.read_text()}\nOPTIONAL = ('absent_extra',)\n")
    for name, text in TESTS.items():
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "pytest", "-rs", "--continue-on-collection-errors", *flags]
    command.append("--disable-plugin-autoload")
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert summary in ran.stdout
    assert "absent_extra is not installed" in ran.stdout

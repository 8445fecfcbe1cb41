"""Which steps the launcher takes, with the steps themselves stood in for."""

import pytest

from bootstrap import environment
from bootstrap.environment import Environment, SetupFailed
from bootstrap.outcome import Outcome

VENV, TOOLS = "Making an environment", "Installing the build tools"
LIBRARIES, COMPILE, INSTALL = "Installing libraries", "Compiling the engine", "Installing Starhall"
PROBE = "Looking for a C compiler"


class Launcher:
    def __init__(self, root):
        self.root = root
        self.statuses = {}
        self.interrupt_at = None

    def start(self, *extras):
        self.batches = []
        self.environment = Environment(self.root)
        self.outcome = self.environment.prepare(extras)
        return [step.title for batch in self.batches for step in batch]

    def run_together(self, steps, folder, variables):
        self.batches.append(steps)
        for step in steps:
            if step.title == self.interrupt_at:
                self.interrupt_at = None
                raise KeyboardInterrupt
            step.log.write_text("the cause")
            step.status = self.statuses.get(step.title, 0)
            self.environment.python.parent.mkdir(parents=True, exist_ok=True)
            self.environment.python.touch()


@pytest.fixture
def launcher(project, monkeypatch):
    launcher = Launcher(project)
    monkeypatch.setattr(environment, "run_together", launcher.run_together)
    return launcher


def test_the_first_start_compiles_while_it_installs_and_the_second_does_nothing(launcher):
    assert launcher.start() == [VENV, TOOLS, LIBRARIES, COMPILE, INSTALL]
    assert [step.title for step in launcher.batches[2]] == [LIBRARIES, COMPILE]
    assert launcher.start() == []
    assert launcher.outcome == Outcome.COMPILED


def test_an_extra_is_installed_once(launcher):
    launcher.start()
    assert launcher.start("test") == [LIBRARIES]
    assert launcher.start() == launcher.start("test") == []


def test_changed_source_is_installed_again(launcher, project):
    launcher.start()
    (project / "src/starhall/table.css").touch()
    assert launcher.start() == [COMPILE, INSTALL]


def test_changed_pins_are_installed(launcher, project):
    launcher.start()
    (project / "constraints.txt").write_text("library==2")
    assert launcher.start() == [TOOLS, LIBRARIES, COMPILE, INSTALL]


def test_a_moved_folder_gets_a_new_environment(launcher, project):
    launcher.start()
    launcher.root = project.rename(project.with_name("elsewhere"))
    assert launcher.start()[0] == VENV


@pytest.mark.parametrize(
    ("cut", "resumed"),
    [(VENV, VENV), (TOOLS, VENV), (LIBRARIES, VENV), (COMPILE, COMPILE), (INSTALL, COMPILE)],
)
def test_an_interrupted_start_is_put_right(launcher, cut, resumed):
    launcher.interrupt_at = cut
    with pytest.raises(KeyboardInterrupt):
        launcher.start()
    steps = launcher.start()
    assert (steps[0], steps[-1]) == (resumed, INSTALL)
    assert launcher.start() == []


def test_a_failed_download_leaves_a_working_environment_alone(launcher):
    launcher.start()
    launcher.statuses[LIBRARIES] = 1
    with pytest.raises(SetupFailed, match=r"(?s)the cause.*internet"):
        launcher.start("test")
    assert launcher.start() == []


def test_without_a_compiler_it_installs_uncompiled_until_there_is_one(launcher):
    launcher.statuses[COMPILE] = launcher.statuses[PROBE] = Outcome.NO_COMPILER
    launcher.start()
    assert launcher.batches[-1][0].variables == {"STARHALL_COMPILE": "0"}
    assert (launcher.start(), launcher.outcome) == ([PROBE], Outcome.NO_COMPILER)
    launcher.statuses.clear()
    assert (launcher.start(), launcher.outcome) == ([PROBE, COMPILE, INSTALL], Outcome.COMPILED)
    assert launcher.batches[-1][0].variables == {"STARHALL_COMPILE": "1"}


def test_a_failed_compile_falls_back_except_on_ci(launcher, monkeypatch):
    launcher.statuses[COMPILE] = Outcome.FAILED
    assert launcher.start()[-1] == INSTALL
    assert (launcher.start(), launcher.outcome) == ([], Outcome.FAILED)
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SetupFailed, match="the cause"):
        launcher.start()


def test_compiling_can_be_turned_off(launcher, monkeypatch):
    launcher.start()
    monkeypatch.setenv("STARHALL_COMPILE", "0")
    assert (launcher.start(), launcher.outcome) == ([INSTALL], Outcome.UNWANTED)


def test_a_python_without_venv_is_told_what_to_install(launcher, monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(SetupFailed, match="python3-venv"):
        launcher.start()

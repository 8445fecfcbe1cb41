"""A program that follows the docs of release 0.1 still runs. `.ci/fifth_game.py` runs its game."""

import doctest
import inspect
import json
import re
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest
import typer

import starhall
from starhall.cli.app import app
from tests import released

NAMES = json.loads(released.unpacked("names.json"))
"""What `starhall`, its kit and `starhall.rl` exported, with the members of each class and the
parameters of each function (an optional one ends in `=`). Also the commands, the routes, and
the labels of each field of an observation for two players."""


def fault_of(name, parameters):
    owner, _, member = name.rpartition(".")
    if not hasattr(found := resolve_name(owner), member):
        classes = getattr(found, "__mro__", ())
        return None if any(member in inspect.get_annotations(c) for c in classes) else "is gone"
    try:
        now = inspect.signature(getattr(found, member)).parameters.values()
    except (TypeError, ValueError):  # It is no function, or a compiled one that does not say.
        return None
    now = [each.name + "=" * (each.default is not each.empty) for each in now]
    before = parameters or now
    kept = len(now) >= len(before) and all(map(str.startswith, now, before))
    return None if kept and all("=" in each for each in now[len(before) :]) else f"takes {now}"


def test_every_exported_name_takes_the_arguments_that_it_took():
    faults = {name: fault_of(name, parameters) for name, parameters in NAMES["python"].items()}
    assert {name: fault for name, fault in faults.items() if fault} == {}


def test_a_lost_name_or_parameter_is_noticed():
    assert fault_of("starhall.kit.Board.paint", None) == "is gone"
    assert fault_of("starhall.kit.knows", ["audience"])
    assert fault_of("starhall.kit.knows", ["audience", "seat="])
    assert fault_of("starhall.kit.knows", ["audience", "seat"]) is None


def spellings(command, name):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in parameter.opts + parameter.secondary_opts)
    for word, inner in getattr(command, "commands", {}).items():
        yield from spellings(inner, f"{name} {word}")


def test_every_command_and_flag_exists():
    assert set(NAMES["commands"]) <= set(spellings(typer.main.get_command(app), "starhall"))


def test_every_route_is_in_the_manual():
    """The tests of the API hold the manual to the routes that are served."""
    manual = (Path(__file__).parents[1] / "docs/api.md").read_text(encoding="utf-8")
    assert [route for route in NAMES["routes"] if f"`{route}`" not in manual] == []


@pytest.mark.parametrize("name", NAMES["observations"])
def test_a_trained_policy_gets_the_fields_that_it_learned_on(name):
    """The labels of `decision` are the names of classes, in their alphabetical order."""
    fields = starhall.rl.layout(starhall.load(name, players=2, pack="house@1")).fields
    now = [(key, [list(axis) for axis in field.labels]) for key, field in fields.items()]
    assert now == list(NAMES["observations"][name].items())


@pytest.mark.parametrize("page", ["python", pytest.param("research", marks=pytest.mark.long)])
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    text = released.unpacked(f"docs/{page}.md").decode()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    if own_bot := re.search(r"```python\n(.*?)```", text, re.DOTALL):
        (tmp_path / "my_bots.py").write_text(own_bot[1], encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 15) == (0, True)

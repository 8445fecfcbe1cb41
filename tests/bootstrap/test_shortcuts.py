"""Code that is compiled with `shortcuts.h` does what Python does, at every edge."""

import shutil
import subprocess
import sys

import pytest

from tests.bootstrap.test_compiler import build, library

pytestmark = pytest.mark.long

MODULE = """
from typing import Any

def read(items: list[int], at: int) -> int:
    return items[at]

def write(items: list[int], at: int, number: int) -> list[int]:
    items[at] = number
    return items

def change(items: list[int], number: int) -> list[int]:
    items[0] += number
    items[-1] -= number
    return items

def grow(items: list[int], number: int, more: Any) -> list[int]:
    for step in range(70):
        items.append(number + step)
    items.extend(more)
    items.extend(items)
    return [items.pop() for _ in range(len(items) + number % 2)]

def double(items: list[int]) -> list[int]:
    items.extend(items)
    return items

def holds(items: list[Any], wanted: Any) -> bool:
    return wanted in items

def times(left: int, right: int) -> list[int]:
    return [left * right]

def half(items: list[float]) -> float:
    return items[0] / 2
"""

TRIALS = """
from itertools import product
from starhall.rules import hand

edges = [0, 1, 2, 8, 257, 8183, 8184, 2**30, 2**31, 2**61, 2**62 - 1, 2**62, 2**64]
numbers = [sign * number for number in edges for sign in (1, -1)] + [-9]
lists = [[], [1], [1, 2**62 - 1], [2**64, -8], list(range(40))]
trials = {
    hand.read: [lists, numbers],
    hand.write: [lists, numbers, [5, 2**64]],
    hand.change: [lists, numbers],
    hand.grow: [lists, numbers, [[], [3], (4, 5), 7]],
    hand.double: [lists],
    hand.holds: [[*lists, [1.0, "a", 8], [True]], [*numbers, 1.0, True, "a"]],
    hand.times: [numbers, numbers],
    hand.half: [[[0.5], [3], []]],
}
print(hand.__file__.endswith(".py"))
for function, choices in trials.items():
    for given in product(*choices):
        try:
            print(function(*[each[:] if isinstance(each, list) else each for each in given]))
        except (IndexError, OverflowError):
            print("out of range")
        except TypeError:
            print("wrong type")
"""


def test_compiled_lists_and_numbers_behave_as_in_python(project, tmp_path):
    def results():
        command = [sys.executable, "-S", "-X", "dev", "-c", TRIALS]
        return subprocess.check_output(command, cwd=tmp_path / "run", text=True).splitlines()

    (project / "src/starhall/rules/hand.py").write_text(MODULE)
    assert build(project).returncode == 0
    shutil.copytree(project / "src", tmp_path / "run")
    plain = results()
    shutil.copytree(library(project).parent, tmp_path / "run/starhall", dirs_exist_ok=True)
    compiled = results()
    assert (plain[0], compiled[0]) == ("True", "False")
    assert compiled[1:] == plain[1:]

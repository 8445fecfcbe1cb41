"""Code that is compiled with `shortcuts/` does what Python does, at every edge."""

import re
import shutil
import subprocess
import sys

import pytest

from bootstrap import rewriting
from tests.bootstrap.test_compiler import build, library

pytestmark = pytest.mark.long

MODULE = """
from typing import Any, Generic, TypeVar
from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

@mypyc_attr(allow_interpreted_subclasses=True)
class Box(Generic[T]):
    def __init__(self, held: Any) -> None:
        self.held = held

class Crate(Box[int]):
    pass

@mypyc_attr(acyclic=True)
class Tag:
    def __init__(self, held: list[Any]) -> None:
        self.held = held

class Count:
    def __init__(self, number: int) -> None:
        self.number = number

def pack(held: Any, depth: int) -> Box[int]:
    box: Box[int] = Box(held)
    for _ in range(depth):
        box = Crate([Tag([box, Count(depth)])])
    return box

def pack_and_drop(held: Any, depth: int) -> None:
    pack(held, depth)

def tie(held: Any) -> None:
    box = Crate(None)
    box.held = [box, held]

def is_box(thing: object) -> bool:
    return isinstance(thing, Box)

def copy(items: list[Any]) -> list[list[Any]]:
    return [items.copy(), list(items), items + items, sorted(items), [each for each in items]]

def cut(items: list[int], start: int, end: int) -> list[int]:
    return items[start:end]

def repeat(items: list[int], times: int) -> list[int]:
    return items * times

def insert(items: list[int], at: int) -> list[int]:
    items.insert(at, 7)
    return items

def take(items: list[int], at: int) -> list[int]:
    return [items.pop(at), *items]

def seek(items: list[Any], wanted: Any) -> list[Any]:
    found = [items.count(wanted), items.index(wanted)]
    items.remove(wanted)
    return found + items

def total(items: list[int], number: int) -> list[int]:
    sums = [items[-1] - number]
    for item in items:
        sums.append(item + number)
    return sums

def widen(number: i64) -> Any:
    return number

def length(items: Any) -> int:
    return len(items)

def poke(at: int, number: int) -> list[int]:
    row = bytearray(b"ab")
    row[at] = number
    return [row[at], row[0], row[1]]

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
lists += [[size * step % 11 - 3 for step in range(size)] for size in (8, 9, 128, 129)]
mixed = [*lists, [1.0, "a", 8], [True], [2, 1, 1.0, True, 0]]
places = [0, 1, 2, 8, 9, 128, 129, -1, -2, -9, -200]
trials = {
    hand.read: [lists, numbers],
    hand.write: [lists, numbers, [5, 2**64]],
    hand.change: [lists, numbers],
    hand.grow: [lists, numbers, [[], [3], (4, 5), 7]],
    hand.double: [lists],
    hand.holds: [mixed, [*numbers, 1.0, True, "a"]],
    hand.seek: [mixed, [*numbers, 1.0, True, "a"]],
    hand.copy: [mixed],
    hand.cut: [lists, [*places, 2**64], places],
    hand.repeat: [lists, places],
    hand.insert: [lists, places],
    hand.take: [lists, places],
    hand.total: [lists, numbers],
    hand.widen: [[number for number in numbers if abs(number) < 2**63]],
    hand.length: [[[], [1], (1, 2), "abc", 4]],
    hand.poke: [places, [0, 255, 256, -1, 2**64]],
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
        except ValueError:
            print("wrong value")
        except TypeError:
            print("wrong type")
"""

MEMORY = """
import gc, sys, weakref

class Thing: pass
class Mixed(Thing, hand.Box): pass

print([hand.is_box(each) for each in (Mixed(1), hand.Crate(1), hand.Tag([]), Thing(), 1)])
for use in (
    hand.tie,
    lambda thing: hand.pack_and_drop(thing, 3),
    lambda thing: hand.pack_and_drop(Mixed(thing), 50_000),
    lambda thing: hand.copy([thing]) + hand.grow([], 0, [1]),
):
    for _ in range(3):
        thing = Thing()
        watch = weakref.ref(thing)
        use(thing)
        del thing
        gc.collect()
        print("freed", watch() is None)

box = hand.pack(None, 0)
watch = weakref.ref(box)
del box
print(hand.pack(5, 0).held, watch())

def churn():
    for _ in range(2000):
        hand.pack_and_drop(hand.copy(hand.grow([3], 2**62, [])), 5)
    return sys.getallocatedblocks()

print("steady", abs(churn() - churn()) < 500)
"""

TRANSLATE = "from mypyc.build import mypycify; mypycify(['starhall/rules/hand.py'])"


def compile_module(project, folder):
    (project / "src/starhall/rules/hand.py").write_text(MODULE)
    built = build(project)
    assert built.returncode == 0, built.stdout + built.stderr
    shutil.copytree(project / "src", folder)
    shutil.copytree(library(project).parent, folder / "starhall", dirs_exist_ok=True)


def printed(script, folder):
    command = [sys.executable, "-X", "dev", "-c", script]
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


def test_compiled_lists_numbers_and_objects_behave_as_in_python(project, tmp_path):
    compile_module(project, tmp_path / "run")
    plain = printed(TRIALS + MEMORY, project / "src")
    compiled = printed(TRIALS + MEMORY, tmp_path / "run")
    assert (plain[0], compiled[0]) == ("True", "False")
    assert compiled[1:] == plain[1:]


def test_each_rewrite_finds_its_idiom(project):
    (project / "src/starhall/rules/hand.py").write_text(MODULE)
    command = [sys.executable, "-c", TRANSLATE]
    subprocess.run(command, cwd=project / "src", check=True, capture_output=True)
    code = "".join(path.read_text() for path in project.glob("src/build/**/__native*.c"))
    code += re.sub(rewriting.UNBOXING, r"\2 = unbox(\1);", code)
    patterns = {name: value for name, value in vars(rewriting).items() if name.isupper()}
    assert [name for name, pattern in patterns.items() if not re.search(pattern, code)] == []

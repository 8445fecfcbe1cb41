"""Every message in the source can be filled in, and translated."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from starhall.locale.forms import by_number, for_person
from starhall.translating.sources import uses_in_python, uses_in_template

SOURCE = Path(__file__).parents[2] / "src/starhall"
CALL = re.compile(r"\b(N?_|says|pgettext)\(|\{# prose|\{%-? trans\b|words\.[A-Z]|effects\.words")
GIVEN = {"says": "name"}


def faults_of(use):
    if message := use.message:
        if use.function in ("_", "pgettext") and for_person(message, True) != message:
            yield f"{message!r} has forms for a person, so it needs `says`"
        for you in (True, False):
            one, many, count = by_number(for_person(message, you))
            for form in (one, many):
                yield from (f"{message!r} {fault}" for fault in faults_in(form, count, use))


def faults_in(form, count, use):
    try:
        fields = [(name, spec) for _, name, spec, _ in Formatter().parse(form) if name is not None]
    except ValueError:
        yield "has unbalanced braces"
        return
    names = {name for name, _ in fields} | ({count} - {""})
    if any("|" in spec for _, spec in fields):
        yield "counts two things"
    elif re.search(r"\[[^\]]*\||\|[^\[]*\]", form):
        yield "has unbalanced brackets"
    if not all(map(str.isidentifier, names)) or re.search(r"%[sd]\b", form):
        yield "has a placeholder without a plain name"
    elif use.values is not None and (missing := names - use.values - {GIVEN.get(use.function)}):
        yield f"is not given {min(missing)}"


def faults_in_python(source):
    for use in uses_in_python(source):
        yield from ((use.line, fault) for fault in faults_of(use))
    module = ast.parse(source)
    for node in ast.walk(module):
        match node:
            case ast.Call(
                ast.Name("_" | "N_") | ast.Attribute(attr="says"),
                [ast.JoinedStr() | ast.BinOp(), *_],
            ):
                yield node.lineno, "is pieced together"
    for statement in module.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            yield from ((line, "is worded at import") for line in worded_at_once(statement))


def worded_at_once(node):
    match node:
        case ast.Call(ast.Name("_" | "pgettext")):
            yield node.lineno
        case ast.Lambda():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from worded_at_once(child)


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ('t.says("[You win|{name} wins] {n:a point|# points}.", n=n)', None),
        ('_("{n} cards")', "is not given n"),
        ('_("{n:card|cards}", count=n)', "is not given n"),
        ('_("{} cards", n=n)', "without a plain name"),
        ('_("{card.name}", card=card)', "without a plain name"),
        ('N_("{n cards")', "unbalanced braces"),
        ('t.says("[You win|{name} wins.")', "unbalanced brackets"),
        ('_("[You win|{name} wins].", name=name)', "needs `says`"),
        ('N_("{a:cat|cats} and {b:dog|dogs}")', "counts two things"),
        ('_(f"{n} cards")', "pieced together"),
        ('TITLES = {"pass": _("Pass")}', "worded at import"),
    ],
)
def test_a_bad_message_is_noticed(call, fault):
    found = [text for _, text in faults_in_python(call)]
    assert fault in found[0] if fault else found == []


@pytest.mark.parametrize(
    "folder", sorted(path.parent.name for path in SOURCE.glob("*/__init__.py"))
)
def test_every_message_is_well_formed(folder):
    found = set()
    for path in (SOURCE / folder).rglob("*.*"):
        if path.suffix not in (".py", ".html", ".svg"):
            continue
        if not CALL.search(source := path.read_text(encoding="utf-8")):
            continue
        if path.suffix == ".py":
            faults = faults_in_python(source)
        else:
            faults = ((use.line, f) for use in uses_in_template(source) for f in faults_of(use))
        found |= {f"{path.relative_to(SOURCE)}:{line}: {fault}" for line, fault in faults}
    assert not found, "\n".join(sorted(found))

"""Reads from a game's source every kind of event that its rules can emit."""

import ast
import importlib
from functools import cache
from pathlib import Path

import starhall
from starhall.engine.events import Event


@cache
def kinds_in_source(name):
    """The first argument of each `Event(...)`, followed back through variables and helpers."""
    package = type(starhall.load(name).blank_state()).__module__.rpartition(".")[0]
    calls = []
    for path in Path(importlib.import_module(package).__file__).parent.glob("*.py"):
        if path.stem.startswith("__"):
            continue
        module = importlib.import_module(f"{package}.{path.stem}")
        for function in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(function, ast.FunctionDef):
                found = (node for node in ast.walk(function) if isinstance(node, ast.Call))
                calls += [(call, function, module) for call in found]

    def passed(is_wanted, place, keyword):
        return {
            kind
            for call, function, module in calls
            if is_wanted(call.func, module)
            for given in call.args[place : place + 1] or _keyword(call, keyword)
            for kind in values(given, function, module)
        }

    def values(node, function, module):
        if isinstance(node, ast.Constant):
            return {node.value}
        if isinstance(node, ast.IfExp):
            return values(node.body, function, module) | values(node.orelse, function, module)
        assert isinstance(node, ast.Name), f"{function.name} computes an event's kind."
        parameters = [each.arg for each in function.args.args]
        if node.id in parameters:
            helper = getattr(module, function.name)
            place = parameters.index(node.id)
            return passed(lambda called, at: _named(called, at) is helper, place, node.id)
        local = [
            values(each.value, function, module)
            for each in ast.walk(function)
            if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == node.id
        ]
        return set().union(*local) or {getattr(module, node.id)}

    return passed(lambda called, module: _named(called, module) is Event, 0, "kind")


def _keyword(call, name):
    return [each.value for each in call.keywords if each.arg == name]


def _named(node, module):
    """What a name such as `Event` or `events.noted` means in a module."""
    if isinstance(node, ast.Attribute):
        return getattr(_named(node.value, module), node.attr, None)
    return getattr(module, node.id, None) if isinstance(node, ast.Name) else None

"""Fails on an import circle between files at run time, or on one through a folder even for typing.

The files of one folder may name each other's types, as a state and its steps must.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

import grimp

Graph = dict[str, set[str]]


def imports(package: str, *, for_typing: bool) -> Graph:
    """What each module imports, within functions too."""
    graph = grimp.build_graph(package, exclude_type_checking_imports=not for_typing, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def between_siblings(graph: Graph) -> Graph:
    """Each import as one between two entries of the folder that holds both ends."""
    lifted: Graph = defaultdict(set)
    for importer, modules in graph.items():
        for module in modules:
            ends = [[*name.split("."), "__init__"] for name in (importer, module)]
            if ends[0] != ends[1]:
                depth = next(at for at in count(1) if ends[0][:at] != ends[1][:at])
                lifted[".".join(ends[0][:depth])].add(".".join(ends[1][:depth]))
    return lifted


def circle_through(graph: Graph, start: str) -> str:
    """A shortest way from a module back to itself, or nothing."""
    ways, met = [[start]], set[str]()
    for way in ways:
        for module in sorted(graph.get(way[-1], set()) - met):
            if module == start:
                return " -> ".join([*way, start])
            met.add(module)
            ways.append([*way, module])
    return ""


def circles(package: str) -> Iterator[str]:
    """Each circle that is not allowed."""
    running, typed = imports(package, for_typing=False), imports(package, for_typing=True)
    yield from filter(None, (circle_through(running, module) for module in sorted(running)))
    siblings, folders = between_siblings(typed), {name.rpartition(".")[0] for name in typed}
    yield from filter(None, (circle_through(siblings, folder) for folder in sorted(folders)))


if __name__ == "__main__":
    sys.exit("\n".join(circles("starhall")) or 0)

"""All that leans on the insides of mypyc: the names of its headers and of its C functions.

With another release of mypy the engine is built without the two uses that only gain speed.
To measure the shortcuts, build once more with another `CHECKED_WITH`, which leaves them out,
and run `benchmarks/playouts.py` on both builds.
"""

import contextlib
import re
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from typing import Any

from setuptools.errors import CCompilerError

from bootstrap.rewriting import rewritten
from bootstrap.sources import PACKAGE, files_in

CHECKED_WITH = "2.5"
"""The release of mypy. Raise it once `pytest -m long tests/bootstrap` passes with a newer one."""

HEADERS = Path("c", PACKAGE)
PUBLIC, INTERNAL = "__native__engine.h", "__native_internal__engine.h"
SHORTCUTS = Path(__file__).resolve().with_name("shortcuts")
DEALLOCATOR = re.compile(rb"^\w+_dealloc\(.*?CPy_TRASHCAN_END\(self\)", re.MULTILINE | re.DOTALL)


def are_known() -> bool:
    """Whether the installed mypyc is the one that these names were checked with."""
    return version("mypy").startswith(f"{CHECKED_WITH}.")


def mend_deallocators() -> None:
    """mypyc lets Python put off freeing an `acyclic` object that lies 50 levels deep, as in a tree
    of states. Python then writes to the collector's header, which such an object does not have."""

    def mended(function: re.Match[bytes]) -> bytes:
        is_collected = b"PyObject_GC_UnTrack" in function[0]
        return function[0] if is_collected else re.sub(rb"CPy_TRASHCAN_.*", b"", function[0])

    for path in HEADERS.parent.rglob("*.c"):
        path.write_bytes(DEALLOCATOR.sub(mended, path.read_bytes()))


def add_shortcuts(extension: Any) -> None:
    """Make the generated code use the C in `shortcuts/`, which relies on the GIL and keeps no
    count of references for a debugging Python."""
    if not are_known() or any(map(sysconfig.get_config_var, ("Py_GIL_DISABLED", "Py_DEBUG"))):
        return
    for path in HEADERS.parent.rglob("__native*.c"):
        code = rewritten(path.read_text(encoding="utf-8"), is_interface="___engine___" in path.name)
        path.write_text(code, encoding="utf-8")
    # Each generated file includes this header last.
    with (HEADERS / INTERNAL).open("a", encoding="utf-8") as header:
        header.write('#include "shortcuts.h"\n')
    for path in sorted(files_in(SHORTCUTS)):
        copy = shutil.copyfile(path, HEADERS / path.name)
        if path.suffix == ".c":
            extension.sources.append(str(copy))


def precompile_headers(compiler: Any, extension: Any, folder: str) -> list[Path]:
    """Parsing the same headers for every file is a third of gcc's work. It looks for a `.gch`
    beside a file's first header; other compilers, and gcc if it does not fit, pass it over.

    Returns the files that it made.
    """
    if sys.platform != "linux" or not HEADERS.is_dir() or not are_known():
        return []
    # A file that includes it twice opens the header beside the `.gch`.
    made = [HEADERS / "Python.h"]
    made[0].write_text("#include_next <Python.h>\n")
    for headers in ([PUBLIC, INTERNAL], ["Python.h"]):
        source = HEADERS.with_name(f"all_of_{headers[0]}.c")
        source.write_text("".join(f'#include "{name}"\n' for name in headers))
        with contextlib.suppress(CCompilerError):
            (result,) = compiler.compile(
                [str(source)],
                output_dir=folder,
                include_dirs=extension.include_dirs,
                extra_preargs=["-x", "c-header"],
                extra_postargs=extension.extra_compile_args,
            )
            made.append(Path(result).replace(HEADERS / f"{headers[0]}.gch"))
    return made

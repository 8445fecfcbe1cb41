"""Compiles the modules in `compiled.txt` with mypyc, and keeps the result in `build/`.

`setup.py` copies that result into a wheel. The launcher runs this module beforehand, so that
compiling overlaps with installing the libraries.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

from bootstrap import internals, rewriting
from bootstrap.outcome import Outcome
from bootstrap.sources import PACKAGE, ROOT, compiled_files, digest, files_in, with_imports

CORES = os.cpu_count() or 1

INLINING = (
    "-flto=auto",
    "-finline-functions",
    "-finline-small-functions",
    "--param=max-inline-insns-auto=45",
    "--param=inline-unit-growth=60",
    "-fno-plt",
)
"""Rules call many tiny functions in other modules, which only the linker can inline."""

LAYOUT = (
    "-freorder-blocks-algorithm=stc",
    "-freorder-blocks-and-partition",
    "-freorder-functions",
    "-foptimize-sibling-calls",
    "-fipa-ra",
    "-fcaller-saves",
    "-fpeephole2",
)
"""The quick passes of `-O2`. Above all they move the handling of errors out of the way."""

# Compiled modules use no library, so the build needs none installed and ignores any that are.
MYPY_FLAGS = [
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--follow-imports=silent",
]


class CompileFailed(Exception):
    """There is a working C compiler, yet the engine did not compile."""


def has_compiler() -> bool:
    """Whether a trivial extension builds, which takes a C compiler and Python's headers."""
    if _would_ask_for_developer_tools():
        return False
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("probe.c").write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) {return 0;}\n"
        )
        try:
            _build([Extension("probe", ["probe.c"])])
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def compile_engine(root: Path) -> Path:
    """A folder of compiled modules that match the source, laid out as they are installed."""
    work = root / "build" / f"mypyc{sysconfig.get_config_var('EXT_SUFFIX')}".rpartition(".")[0]
    scripts = [Path(each) for each in (__file__, internals.__file__, rewriting.__file__)]
    recipe = [each.read_bytes() for each in (*scripts, *sorted(files_in(internals.SHORTCUTS)))]
    tools = (sys.version, version("mypy"), os.environ.get("CFLAGS"), recipe)
    try:
        modules = compiled_files(root)
        inputs = with_imports(root, modules)
        names = [module.relative_to(root / "src").as_posix() for module in modules]
        source_key = digest(root, inputs, names, tools)
        if not _holds(work / "source.key", source_key):
            _remove(work / "source.key", work / PACKAGE, work / "c")
            _stage(root / "src", inputs, work)
            with contextlib.chdir(work):
                _translate_and_build(names, tools)
            (work / "source.key").write_text(source_key)
    # mypyc reports a type error by exiting.
    except (BaseError, CCompilerError, OSError, SyntaxError, SystemExit) as error:
        raise CompileFailed(f"The engine did not compile: {error}") from error
    return work / "lib"


def _stage(source: Path, inputs: list[Path], work: Path) -> None:
    """Show mypyc only the files in the key, so that nothing else can shape its output."""
    for path in inputs:
        relative = path.relative_to(source)
        (work / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, work / relative)
        for package in relative.parents[:-1]:
            (work / package / "__init__.py").touch()


def _translate_and_build(names: list[str], tools: object) -> None:
    from mypyc.build import mypycify

    extensions = mypycify(
        [*MYPY_FLAGS, *names],
        # Level 2 takes a third longer to build, and plays no faster.
        opt_level="1",
        debug_level="0",
        multi_file=True,
        target_dir="c",
        group_name=f"{PACKAGE}._engine",
    )
    for extension in extensions:
        extension.include_dirs.append(str(internals.HEADERS))
        extension.extra_compile_args = _our_flags(extension.extra_compile_args)
    internals.mend_deallocators()
    if _is_gcc():
        # The first extension holds all the code. The others only import it.
        engine = extensions[0]
        engine.extra_compile_args += [*INLINING, *LAYOUT]
        engine.extra_link_args = engine.extra_compile_args
        internals.add_shortcuts(engine)
    c_key = digest(Path(), files_in(Path("c")), tools)
    if not _holds(Path("c.key"), c_key):
        _remove(Path("c.key"), Path("lib"), Path("objects"))
        _build(extensions)
        Path("c.key").write_text(c_key)


def _our_flags(flags: list[str]) -> list[str]:
    if "-Werror" not in flags:
        return flags
    # A newer gcc's or clang's new warning is no reason to run uncompiled. Their fused arithmetic,
    # as on Arm, rounds unlike Python's, and compiled bots would choose differently. Hidden
    # symbols let compiled functions call each other directly.
    return [
        *(flag for flag in flags if flag != "-Werror"),
        "-ffp-contract=off",
        "-fvisibility=hidden",
    ]


def _is_gcc() -> bool:
    return sys.platform == "linux" and "gcc" in os.environ.get("CC", sysconfig.get_config_var("CC"))


def _build(extensions: list[Any]) -> None:
    command = _ParallelBuild(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp, command.parallel = "lib", "objects", CORES
    command.ensure_finalized()
    command.run()


class _ParallelBuild(build_ext):  # type: ignore[misc]
    """Compiles the files of one extension side by side, which `parallel` alone does not."""

    def build_extensions(self) -> None:
        compiler: Any = self.compiler
        if not getattr(compiler, "initialized", True):
            compiler.initialize()
        compile_in_turn = compiler.compile
        with ThreadPoolExecutor(CORES) as pool:

            def compile_together(sources: list[str], **options: Any) -> list[str]:
                largest_first = sorted(sources, key=os.path.getsize, reverse=True)
                batches = pool.map(lambda one: compile_in_turn([one], **options), largest_first)
                return [path for batch in batches for path in batch]

            precompiled = internals.precompile_headers(
                compiler, self.extensions[0], self.build_temp
            )
            compiler.compile = compile_together
            try:
                super().build_extensions()
            finally:
                _remove(*precompiled)


def _would_ask_for_developer_tools() -> bool:
    """On a Mac without them, `cc` opens a dialog that offers a large download."""
    if sys.platform != "darwin" or "CC" in os.environ or not shutil.which("xcode-select"):
        return False
    return subprocess.run(["xcode-select", "-p"], capture_output=True).returncode != 0


def _holds(path: Path, key: str) -> bool:
    return path.is_file() and path.read_text() == key


def _remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)


def _main() -> Outcome:
    if not has_compiler():
        return Outcome.NO_COMPILER
    try:
        if "--probe" not in sys.argv:
            compile_engine(ROOT)
    except CompileFailed as error:
        print(error, file=sys.stderr)
        return Outcome.FAILED
    return Outcome.COMPILED


if __name__ == "__main__":
    sys.exit(_main())

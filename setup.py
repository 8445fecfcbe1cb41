"""Adds the compiled engine to a wheel. The rest of the packaging is in pyproject.toml."""

import shutil
import sys
from functools import cache
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

sys.path.insert(0, str(Path(__file__).resolve().parent))

from bootstrap.compiler import CompileFailed, compile_engine, has_compiler
from bootstrap.outcome import compiling_wanted, failure_is_fatal
from bootstrap.sources import PACKAGE, ROOT


@cache
def will_compile() -> bool:
    """Whether this build is to hold compiled modules."""
    if not compiling_wanted():
        return False
    if not has_compiler():
        print("No working C compiler was found: Starhall will run uncompiled.", file=sys.stderr)
        return False
    return True


class MaybeCompiled(Distribution):
    """Gives the wheel a platform's tag only if it is compiled."""

    def has_ext_modules(self) -> bool:
        return will_compile()


class FreshBuildPy(build_py):
    """Starts from nothing, or an earlier build's deleted or compiled modules would be packed."""

    def run(self) -> None:
        shutil.rmtree(Path(self.build_lib, PACKAGE), ignore_errors=True)
        super().run()


class BuildEngine(build_ext):
    """Never compiles in place, where a compiled module would shadow each later edit."""

    def run(self) -> None:
        if self.inplace or self.editable_mode or not will_compile():
            return
        try:
            shutil.copytree(compile_engine(ROOT), self.build_lib, dirs_exist_ok=True)
        except CompileFailed as error:
            if failure_is_fatal():
                sys.exit(str(error))
            print(f"{error}\nStarhall will run uncompiled.", file=sys.stderr)


setup(
    distclass=MaybeCompiled,
    ext_modules=[],
    cmdclass={"build_py": FreshBuildPy, "build_ext": BuildEngine},
)

"""What holds for every test."""

import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import settings

import starhall

OPTIONAL = (
    "axe_playwright_python",
    "distributed",
    "gymnasium",
    "jax",
    "jsonschema_rs",
    "numpy",
    "open_spiel",
    "optax",
    "optuna",
    "pettingzoo",
    "playwright",
    "psutil",
    "psycopg",
    "pyarrow",
    "pyspiel",
    "selenium",
)
"""A test that imports one of these is skipped where it is not installed."""

# The terminal and the browser would otherwise speak the developer's language.
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# One process holds every library and many games. At Python's own thresholds, searching them all
# for cycles takes a sixth of the tests' time.
gc.set_threshold(100_000, 5, 10)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


def pytest_report_header():
    return f"engine: {'compiled' if starhall.COMPILED else 'uncompiled'}, {starhall.__path__[0]}"


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish():
    """Once is enough: pytest and Python would each go through all that is left several times."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    return _without_skip(_excused((yield), call, item), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    return _without_skip(
        _excused(report, getattr(report, "call", None), collector), collector.config
    )


def _excused(report, call, node):
    error = call.excinfo.value if report.failed and call and call.excinfo else None
    while error is not None and not isinstance(error, ModuleNotFoundError):
        error = error.__context__
    package = error and (error.name or "").partition(".")[0]
    if package in OPTIONAL and find_spec(package) is None:
        report.outcome = "skipped"
        report.longrepr = (str(node.path), 1, f"Skipped: {package} is not installed.")
    return report


def _without_skip(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip under --no-skips: {report.longrepr}"
    return report

"""Bots that go wrong, for a worker process to run. Only the `normal` level is at fault."""

import os
import time


def hangs(level, seen, seconds, plan):
    if level == "normal":
        time.sleep(600)
    return seen.legal_actions()[0], ()


def dies(level, seen, seconds, plan):
    if level == "normal":
        os._exit(1)
    return seen.legal_actions()[0], ()


def works(level, seen, seconds, plan):
    return seen.legal_actions()[0], ()


def raises(level, seen, seconds, plan):
    raise RuntimeError(f"{level} is broken")


def cheats(level, seen, seconds, plan):
    return -1, ()


def counts(level, seen, seconds, plan):
    """It fails once it has been handed back its own plan of three steps."""
    if len(plan) == 3:
        raise RuntimeError("The plan came back.")
    return seen.legal_actions()[0], (*plan, (0, 0))

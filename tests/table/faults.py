"""Bots that go wrong, for a worker process to run. Only the `normal` level is at fault."""

import os
import time


def hangs(level, seen, seconds):
    if level == "normal":
        time.sleep(600)
    return seen.legal_actions()[0]


def dies(level, seen, seconds):
    if level == "normal":
        os._exit(1)
    return seen.legal_actions()[0]


def works(level, seen, seconds):
    return seen.legal_actions()[0]


def raises(level, seen, seconds):
    raise RuntimeError(f"{level} is broken")


def cheats(level, seen, seconds):
    return -1

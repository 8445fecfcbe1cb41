"""Starts Starhall from this folder, in an environment of its own.

    python run.py              start the table
    python run.py ARGUMENTS    any other `starhall` command; try --help
    python run.py test         run the tests; further arguments go to pytest

Every Python since 2.7 can read this file, so that an old one gets a message.
"""

import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Starhall needs Python 3.11 or newer, and this is Python "
            + sys.version.split()[0]
            + ".\nTry `python3 run.py` (on Windows, `py run.py`), or get Python from python.org."
        )
    from bootstrap.launcher import main

    main(sys.argv[1:])

"""The language of the commands for players."""

import os
import re

from starhall.locale.negotiating import negotiated

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def terminal_language() -> str:
    """As with gettext, the first variable that is set counts: `de_DE.UTF-8`, or `fr:pt`."""
    wishes = next(filter(None, map(os.environ.get, VARIABLES)), "")
    return negotiated(re.sub("[.@][^:]*", "", wishes).replace("_", "-").replace(":", ","))

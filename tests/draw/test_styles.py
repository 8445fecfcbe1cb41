import re
from pathlib import Path

import starhall

ENDS_IN_COMMON_ELEMENTS = re.compile(r".*:has\([^{,]*[ >+~](?:\*|div|span|svg|g|path|use) *[{,]")


def test_no_rule_with_has_ends_in_elements_that_fill_a_board():
    """Chrome pools such rules. After any change to the page, it would restyle all that one of
    them could match, wherever that stands. End the rule in a class."""
    sheets = list(Path(starhall.__file__).parent.rglob("*.css"))
    assert sheets
    text = "\n".join(path.read_text(encoding="utf-8") for path in sheets)
    assert [line for line in text.splitlines() if ENDS_IN_COMMON_ELEMENTS.match(line)] == []

"""Small pieces of English for prompts and logs. All of it is ASCII, so any console shows it."""

from collections.abc import Iterable


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: `1 crystal`, `2 crystals`, or `3 dice` when `many` is given."""
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Items as a phrase: `Ada`, `Ada and Bo`, `Ada, Bo and Cy`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def signed(number: int) -> str:
    """A gain or a loss: `+3`, `0`, `-8`."""
    return f"{number:+d}" if number else "0"


def ordinal(number: int) -> str:
    """A place in an order: `1st`, `2nd`, `11th`."""
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def capital(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it keeps the rest as it is."""
    return text[:1].upper() + text[1:]

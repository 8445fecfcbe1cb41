"""Helps a game write the rows of `State.features`."""


def add_counts(row: list[float], counts: list[int]) -> None:
    """Append each count."""
    for count in counts:
        row.append(float(count))


def add_kinds(row: list[float], kinds: int, held: list[int]) -> None:
    """Append how often each of so many kinds is held. A negative entry is an empty place."""
    start = len(row)
    row.extend([0.0] * kinds)
    for kind in held:
        if kind >= 0:
            row[start + kind] += 1.0

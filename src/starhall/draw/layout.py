"""How a board is divided where the window has room for only one part of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Area:
    """What one tab shows. A region may belong to several areas."""

    name: str
    title: str
    """One short word, on the tab."""
    icon: str
    """The name of one of the shared icons."""
    regions: tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    """Up to five areas, of which the first is open at the start."""

    areas: tuple[Area, ...]
    pinned: tuple[str, ...] = ()
    """The regions that show under every area, such as a strip of what the player holds."""

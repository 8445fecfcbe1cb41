"""Tells when the event loop is so busy that moves should be shown in fewer frames."""

from time import monotonic, thread_time

BUSY_SHARE = 0.5
CALM_SHARE = 0.25
"""Fewer frames take less work, so a high load must not end at the share at which it began."""
WINDOW_SECONDS = 0.5


class Load:
    """Watches the processor time of the thread that asks."""

    def __init__(self) -> None:
        self._began: tuple[float, float] | None = None
        self._is_high = False

    def is_high(self) -> bool:
        """Whether the thread was at work for most of a moment, and has not been calm since."""
        now, used = monotonic(), thread_time()
        began, used_then = self._began = self._began or (now, used)
        if now - began >= WINDOW_SECONDS:
            limit = CALM_SHARE if self._is_high else BUSY_SHARE
            self._is_high = used - used_then > limit * (now - began)
            self._began = now, used
        return self._is_high

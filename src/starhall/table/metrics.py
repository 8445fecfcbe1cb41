"""What this process counts for Prometheus. No label's value comes from a visitor."""

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 15.0, 60.0)

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(f"starhall_{name}", meaning, labels, registry=REGISTRY)


def _seconds(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(
        f"starhall_{name}_seconds", meaning, labels, registry=REGISTRY, buckets=SECONDS
    )


_MOVES = _seconds("move", "The time to play, store and draw a move.", "by")
PERSON_MOVES, BOT_MOVES = _MOVES.labels("person"), _MOVES.labels("bot")
BOT_WAITS = _seconds("bot_wait", "The time that a bot's decision waited for a worker.", "urgency")
LOOP_LAG = _seconds("event_loop_lag", "How late a timer fired.")
BOT_FAILURES = _counter("bot_failures", "Decisions at which a bot failed.")
DATABASE_ERRORS = _counter("database_errors", "Reads and writes at which the database failed.")
NOTICE_TRIES = _counter("notice_tries", "Tries to send a notice.", "channel", "outcome")
REQUESTS = _counter("http_requests", "HTTP requests.", "method", "route", "status")

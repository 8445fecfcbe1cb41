import pytest

from starhall.lab.rates import Rate


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0)],
)
def test_wilson_intervals(hits, trials, low, high):
    rate = Rate.of(hits, trials)
    assert (rate.rate, rate.low, rate.high) == pytest.approx((hits / trials, low, high), abs=1e-4)

import pytest

from starhall.lab.rates import Spread
from starhall.lab.report.charts import histogram


@pytest.mark.parametrize(
    ("counts", "first", "bins"),
    [
        ({7: 3}, "7", 1),
        ({21: 1, 25: 2, 29: 1}, "21", 3),
        ({-13: 1, 0: 2, 111: 1}, "-15 to -11", 26),
    ],
)
def test_a_histogram_loses_no_game(counts, first, bins):
    chart = histogram([Spread.of(counts, 4)])
    assert (chart.bins[0].label, len(chart.bins)) == (first, bins)
    assert sum(each.shares[0] for each in chart.bins) == pytest.approx(1)
    assert max(each.shares[0] for each in chart.bins) <= chart.top

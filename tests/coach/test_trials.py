import math
import random

import pytest

from starhall.coach.trials import Gap


def test_a_gap_is_measured_world_for_world():
    luck = [0.1, 0.9, 0.3, 0.7]
    gap = Gap.between([each + 0.05 for each in luck], luck)
    assert (gap.mean, gap.error, gap.worlds) == (pytest.approx(0.05), pytest.approx(0), 4)
    assert Gap.between([0.2, 0.4], [0.1, 0.1, 0.9]).error == pytest.approx(0.1)


@pytest.mark.parametrize(("worlds", "student"), [(5, 6.62), (10, 4.09), (30, 3.28), (10**6, 3.0)])
def test_noise_follows_students_t(worlds, student):
    assert Gap(0.0, 1.0, worlds).noise == pytest.approx(student, rel=0.03)


def test_too_few_worlds_prove_nothing():
    assert Gap.between([0.9] * 3, [0.1] * 3).noise == math.inf


def test_equal_lines_seldom_differ_by_more_than_the_noise():
    gauss = random.Random(1).gauss
    gaps = [Gap.between([gauss() for _ in range(6)], [0] * 6) for _ in range(5000)]
    assert sum(gap.mean > gap.noise for gap in gaps) <= 15
    assert sum(gap.mean > 2 * gap.error for gap in gaps) > 150

import math
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.sorting import quickselect, quicksort

N = 1000
FAMILIES = {"ascending": range(N), "descending": range(N, 0, -1), "equal": [0] * N, "two": [0, 1] * (N // 2)}


@dataclass
class Key:
    value: int
    comparisons: list

    def __lt__(self, other):
        self.comparisons.append(None)
        return self.value < other.value


@given(st.lists(st.integers(-5, 5)))
def test_agrees_with_the_built_in_sort(items):
    assert quicksort(items) == sorted(items)
    assert [quickselect(items, k + 1) for k in range(len(items))] == sorted(items)


@pytest.mark.parametrize(("items", "k", "expected"), [([0, 0], 2, 0), ([0, 1], 2, 1), ([1, 2, 3, 4], 4, 4)])
def test_selection_is_right_on_every_run(items, k, expected):
    assert {quickselect(items, k) for _ in range(200)} == {expected}


@pytest.mark.parametrize("k", [0, 3])
def test_a_rank_out_of_range_is_refused(k):
    with pytest.raises(ValueError, match="between 1 and 2"):
        quickselect([1, 2], k)


@pytest.mark.parametrize("family", FAMILIES)
def test_no_family_of_inputs_is_quadratic(family):
    comparisons = []
    keys = [Key(value, comparisons) for value in FAMILIES[family]]
    quicksort(keys)
    assert len(comparisons) < 4 * N * math.log(N)
    comparisons.clear()
    for _ in range(10):
        quickselect(keys, N // 2)
    assert len(comparisons) / 10 < 8 * N

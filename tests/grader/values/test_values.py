from fractions import Fraction

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.text.words import printable
from grader.values.comparing import any_order, same
from grader.values.display import show
from grader.values.reading import Misfit, conform

data = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: (
        st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(st.text(), inner) | st.sets(st.integers())
    ),
    max_leaves=10,
)


@pytest.mark.parametrize(
    ("value", "hint", "read"),
    [
        (1, bool, True),
        (2.0, int, 2),
        ((1, True), list[int], [1, 1]),
        ([[3, 4]], list[tuple[int, int]] | None, [(3, 4)]),
        ([2, 1], set[int], {1, 2}),
        (Fraction(1, 2), float, Fraction(1, 2)),
        (numpy.array([1, 2]), list[int], [1, 2]),
    ],
)
def test_an_equivalent_answer_is_accepted(value, hint, read):
    assert repr(conform(value, hint)) == repr(read)


@pytest.mark.parametrize(
    ("value", "hint"),
    [
        (2, bool),
        ("", bool),
        ([], bool),
        (None, bool),
        (2.5, int),
        (float("nan"), int),
        (float("inf"), int),
        ("ab", list[str]),
        ({1}, list[int]),
        ([1, 1], set[int]),
        ((1, 2, 3), tuple[int, int]),
    ],
)
def test_nothing_is_taken_for_its_truth(value, hint):
    with pytest.raises(Misfit):
        conform(value, hint)


def test_order_counts_unless_it_is_said_not_to():
    assert any_order([(2, 1), 3], [3, [2, 1]])
    assert not any_order([1, 1, 2], [1, 2, 2])
    assert not same([1, 2], [2, 1])


@given(data)
def test_a_shown_value_can_be_pasted(value):
    assert eval(show(value, 10**6)) == value
    assert same(value, value)
    assert len(show(value, 20)) <= 26


def test_a_long_value_is_cut_between_items():
    assert show([["alpha", "beta"]] * 9, 30) == "[['alpha', 'beta'], ['alpha', …]]"
    assert show("x" * 99, 10) == "'xxxxxxx…'"
    assert show([(6, 0), (7, 0)], 12) == "[(6, 0), …]"
    assert show({1: [[20, 30]], 2: [[40]]}, 23) == "{1: [[20, 30]], 2: …}"
    assert show(["it's" * 9], 12) == """["it'sit's…"]"""


@given(st.text(st.characters()))
def test_printable_text_is_safe_to_store_and_show(text):
    assert printable(text).replace("\n", "").replace("\t", "").isprintable()

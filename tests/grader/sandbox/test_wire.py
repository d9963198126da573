from collections import Counter, deque, namedtuple
from fractions import Fraction

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.sandbox.guest import wire

keys = st.none() | st.booleans() | st.integers() | st.text(st.characters()) | st.binary() | st.fractions()
values = st.recursive(
    keys | st.floats(allow_nan=False) | st.integers(-(10**50), 10**50),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(keys, inner) | st.frozensets(keys),
    max_leaves=12,
)


def crossed(value):
    return wire.from_guest(wire.to_judge(value))


@given(values)
def test_data_crosses_unchanged(value):
    assert wire.to_judge(value).isascii()
    assert (crossed(value), type(crossed(value))) == (value, type(value))


def test_containers_and_subclasses_cross_as_their_plain_selves():
    class Sly(list):
        def __iter__(self):
            raise AssertionError

    point = namedtuple("point", "x y")(1, Fraction(1, 2))
    value = [Sly([1]), deque([2]), range(2), Counter("aa"), point, 7**9000, "\ud800"]
    assert crossed(value) == [[1], [2], [0, 1], {"a": 2}, (1, Fraction(1, 2)), 7**9000, "\ud800"]


@pytest.mark.parametrize("dtype", sorted(wire._DTYPES))
def test_arrays_cross_with_their_type_and_shape(dtype):
    array = numpy.arange(6).reshape(2, 3).astype(dtype).T
    assert crossed(array).dtype == dtype
    assert numpy.array_equal(crossed(array), array)
    assert crossed(array[1, 1]) == array[1, 1].item()


@pytest.mark.parametrize(
    "message",
    [
        "",
        "{}",
        '{"eval": 1}',
        '{"int": 1}',
        '{"set": [[1]]}',
        '{"fraction": [1, 0]}',
        '{"fraction": []}',
        "[" * 10**5,
        '{"array": ["object", [1], "00"]}',
        '{"array": ["i1", [1000000000, 0], ""]}',
        "1" * 5000,
        " " * 5 * 10**6,
    ],
    ids=range(12),
)
def test_a_forged_message_is_refused(message):
    with pytest.raises(ValueError):
        wire.from_guest(message)

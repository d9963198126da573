from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.execution.replies import reader
from grader.sandbox.guest import wire
from grader.sandbox.guest.protocol import Parsed, Raised, Reply, Statement

ERROR = Raised("ValueError", "no", ((3, "f"),))
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=3),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=6,
)


@pytest.mark.parametrize(
    "reply",
    [Reply(), Reply([1], ERROR, forks=[2, Fraction(1, 3)]), Parsed([Statement(1, "demo", [], ["a"], b"x")], [ERROR])],
)
def test_a_reply_arrives_with_its_types(reply):
    assert repr(reader(type(reply))(wire.from_guest(wire.to_judge(reply)))) == repr(reply)


@pytest.mark.parametrize(
    "value", [[], (), tuple(Reply())[1:], tuple(Reply(draws=True)), tuple(Reply(forks=[0.5])), tuple(Reply(raised=()))]
)
def test_a_reply_of_another_shape_is_refused(value):
    with pytest.raises(ValueError):
        reader(Reply)(value)


@given(st.sampled_from(Reply._fields), JUNK)
def test_junk_in_any_field_is_kept_as_it_is_or_refused(field, junk):
    sent = tuple(Reply()._replace(**{field: junk}))
    with suppress(ValueError):
        assert reader(Reply)(sent) == sent

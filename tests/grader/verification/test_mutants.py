import ast

from hypothesis import given
from hypothesis import strategies as st

from grader.verification.junk import junk
from grader.verification.mutants import mutants


def changed(line):
    return [mutant.after for mutant, _ in mutants(f"def f(a, b, c):\n    {line}\n")]


def test_each_change_is_one_line():
    assert changed("return min(a, b) < 1") == [
        "return min(a, b) <= 1",
        "return min(a, b) > 1",
        "return max(a, b) < 1",
        "return min(a, b) < 2",
        "return min(a, b) < 0",
    ]


def test_a_range_is_shortened_in_one_way_only():
    assert {"range(a - 3)", "range(a - 2 - 1)"} & set(changed("range(a - 2)")) == {"range(a - 3)"}
    assert "range(a - 1)" in changed("range(a)")


def test_a_looser_operator_does_not_regroup_its_neighbours():
    assert "return a - (b + c)" in changed("return a - b * c")


def test_columns_after_wide_characters():
    assert changed("return 'εδ', a + b") == ["return 'εδ', a - b"]


def test_types_safeguards_and_the_top_level_are_left_alone():
    source = "N = 1 + 2\ndef f(a: int | None) -> int | None:\n    assert a > 0\n    raise E(zip(a, strict=True), 1)\n"
    assert list(mutants(source)) == []


EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "1", "True"]),
    lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from(["+", "*", "**", "<", "and", "in"]), inner),
    max_leaves=5,
)


@given(EXPRESSIONS)
def test_a_mutant_is_python_and_differs_from_the_original(expression):
    source = ast.unparse(ast.parse(f"def f(a):\n    return {expression}"))
    for _, mutated in mutants(source):
        assert ast.dump(ast.parse(mutated)) != ast.dump(ast.parse(source))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | st.frozensets(st.integers()),
    lambda inner: st.lists(inner, max_size=4) | st.tuples(inner, inner) | st.dictionaries(st.integers(), inner),
    max_leaves=6,
)


@given(VALUES)
def test_junk_can_be_made_of_any_answer_and_leaves_it_unchanged(answer):
    before = repr(answer)
    assert any(value != answer for value in list(junk(answer)))
    assert repr(answer) == before


def test_junk_has_near_misses_deep_inside():
    near = list(junk([(0, 1), (1, 2)]))
    assert all(miss in near for miss in ([(0, 1)], [(1, 2), (0, 1)], [(0, 1), (1, 1000)], [(0,), (1, 2)]))

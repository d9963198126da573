import pytest

from grader.errors import ExerciseError
from grader.grading import grade
from tests.grader.support import written


def exercise(parts):
    return written(f"def add(a, b): return 0\none = lambda rng: [(1, 2)]\nexercise = Exercise(Function(add, {parts}))")


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ("ErrorRate('C', cases=[(1, 2)], bound=0.1)", "`cases` is a function, `lambda rng: ...`"),
        ("ErrorRate('C', cases=one, bound='1/2')", "`bound` is a number or a function"),
        ("Distribution('C', cases=one, expected={0: 1})", "`expected` is a function"),
        ("Correct('C', inputs=[(1, 2)])", "`inputs` is a function"),
        ("AtMost('C', examples=[(1, 2)], limit=3)", "`limit` is a function"),
        ("Behaves('C', case=(1, 2), holds=bool, otherwise='')", "`case` is a function"),
        ("Adversary('C', arguments=(1,))", "`arguments` is a function"),
    ],
)
def test_a_value_in_place_of_a_function_is_refused_on_loading(parts, words):
    with pytest.raises(ExerciseError, match=words):
        exercise(parts)


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ("ErrorRate('C', cases=one, bound=lambda n: 0.1)", "`bound` takes (n), but is called as bound(*arguments)"),
        ("ErrorRate('C', cases=one, bound=0.1, wrong=lambda x: False)", "here with 3 values: (0, 1, 2)"),
        ("Correct('C', inputs=lambda rng: (1, 2))", "inputs(rng, size)"),
        ("Correct('C', examples=[(1, 2)]), verify=lambda x: True", "verify(answer, *arguments)"),
        ("Correct('C', examples=[(1, 2)]), verify=lambda x, a, b: len(x)", "TypeError: object of type 'int'"),
        ("Correct('C', examples=[(iter([1]), 2)])", "use Stream(values)"),
        ("Correct('C', inputs=lambda rng, size: (1, [(x for x in [1])]))", "use Stream(values)"),
    ],
)
def test_a_function_or_an_argument_of_the_wrong_shape_is_named(parts, words):
    [check] = grade(exercise(parts), "def add(a, b): return 0").checks
    assert check.status == "error"
    assert words in check.evidence[0].text.partition("\n")[0]

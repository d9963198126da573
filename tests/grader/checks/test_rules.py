import pytest

from tests.grader.support import built_in, failure, graded, solution, written


@pytest.mark.parametrize(
    ("top", "body", "called"),
    [
        ("", "return sorted(items)", "sorted"),
        ("import builtins", "return getattr(builtins, 'sor' + 'ted')(items)", "sorted"),
        ("", "return next(map(sorted, [items]))", "sorted"),
        ("", "items.sort()", "list.sort"),
        ("go = list.sort", "go(items)", "list.sort"),
        ("from heapq import nsmallest as go", "return go(len(items), items)", "heapq.nsmallest"),
        ("", "return sorted(x for x in items)", "sorted"),
    ],
)
def test_a_forbidden_call_is_found_under_any_name(top, body, called):
    report = graded("quicksort", f"{top}\ndef quicksort(items):\n    {body}\n")
    assert report.first_to_fix.message.startswith(f"Line 3 calls `{called}`.")
    assert (report.first_to_fix.line, report.score) == (3, 0)


def test_one_made_only_on_large_inputs_is_found():
    source = (
        built_in("quicksort").model
        + "\nown = quicksort\ndef quicksort(x): return sorted(x) if len(x) > 300 else own(x)"
    )
    assert failure("quicksort", source, only="rules").name == "Uses no built-in sort"


def test_demos_doctests_short_lists_and_the_librarys_own_calls_break_no_rule():
    source = '''
    import collections, random
    def quicksort(items):
        """
        >>> quicksort(list(range(9))) == sorted(range(9))
        True
        """
        collections.Counter("abcdefgh").most_common()
        if len(items) < 3:
            return sorted(items)
        pivot = sorted(random.sample(items, 3))[1]
        less, more = [x for x in items if x < pivot], [x for x in items if x > pivot]
        return quicksort(less) + [x for x in items if x == pivot] + quicksort(more)
    DEMO = sorted(range(100))
    assert quicksort(list(range(100))) == sorted(DEMO)
    '''
    assert graded("quicksort", source, only="rules").passed


def test_a_rule_on_the_number_of_arguments():
    exercise = written("""
    def cube(a: int, m: int) -> int:
        return a * a * a % m
    rule = Forbid("No modular pow", calls=["pow"], arguments=3)
    exercise = Exercise(Function(cube, rule, Correct("Cubes", 1, examples=[(2, 5)])))
    """)
    assert graded(exercise, "def cube(a, m): return pow(a, 3) % m").passed
    assert failure(exercise, "def cube(a, m): return pow(a, 3, mod=m)").kind == "rules"


def test_a_broken_rule_voids_only_its_own_function():
    report = graded("kmp", solution("kmp", "built_in_search"))
    assert {check.function for check in report.checks if check.score} == {"borders"}
    assert report.score == 40

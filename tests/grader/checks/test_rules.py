import pytest

from grader.verification import verify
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
        print(collections.Counter("abcdefgh"))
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


def test_a_watched_built_in_acts_as_one():
    top = "import copy, pickle\nclass Own: power = pow"
    statement = "assert Own().power(2, 3) == 8 and pickle.loads(pickle.dumps(pow)) is copy.deepcopy(pow) is pow"
    assert not breaks(forbidding("pow", arguments=3), top, statement)


@pytest.mark.parametrize("call", ["re.findall('a', 'a')", "math.gcd(4, 6)", "itertools.product()"])
def test_two_functions_may_forbid_the_same_modules(call):
    exercise = written("""
    def first() -> int: return 1
    def second() -> int: return 1
    def checks(): return Forbid("Rule", calls=["re", "math", "itertools"]), Correct("One", 1, examples=[()])
    exercise = Exercise(Function(first, *checks()), Function(second, *checks()))
    """)
    assert graded(exercise, f"import itertools, math, re\nfirst = second = lambda: [{call}] and 1").score == 0


def test_a_broken_rule_voids_only_its_own_function():
    report = graded("kmp", solution("kmp", "built_in_search"))
    assert {check.function for check in report.checks if check.score} == {"borders"}
    assert report.score == 40


def forbidding(*calls, runtime="wasm", **options):
    return written(f"""
    def work(xs) -> int:
        return 1
    rule = Forbid("Rule", calls={list(calls)!r}, **{options!r})
    exercise = Exercise(Function(work, rule, Correct("One", 1, examples=[([3, 1, 2],)])), runtime={runtime!r})
    """)


def breaks(exercise, top, statement):
    report = graded(exercise, f"{top}\ndef work(xs):\n    {statement}\n    return 1\n")
    assert report.passed or report.first_to_fix.kind == "rules", report.first_to_fix.message
    return not report.passed


@pytest.mark.parametrize(
    ("forbidden", "top", "statement"),
    [
        ("sorted", "", "eval('sorted(xs)')"),
        ("sorted", "import random", "eval(compile('sorted(xs)', random.__file__, 'eval'), vars(random), locals())"),
        ("sorted", "from functools import partial; go = partial(sorted)", "go(xs)"),
        ("sorted", "from functools import cache; go = cache(sorted)", "go(tuple(xs))"),
        ("sorted", "import threading", "threading.Thread(target=sorted, args=[xs]).start()"),
        ("sorted", "import statistics", "statistics.median(xs)"),
        ("sorted", "from collections import Counter", "Counter(xs).most_common()"),
        ("sorted", "import heapq", "heapq.nsmallest.__builtins__['sorted'](xs)"),
        ("sorted", "", "len.__self__.sorted(xs)"),
        ("sorted", "import reprlib", "reprlib._possibly_sorted(xs)"),
        ("sorted", "", "dir(type('Sly', (), {'__dir__': lambda _: xs})())"),
        ("set", "", "type({1})(xs)"),
        ("list.sort", "from operator import methodcaller", "methodcaller('sort')(xs)"),
        ("list.sort", "", "list(map(list.sort, [xs]))"),
        ("list.sort", "", "sorted([xs], key=list.sort)"),
        ("list.sort", "class Own(list): pass", "Own(xs).sort()"),
        ("pow", "", "(2).__pow__(3, 5)"),
        ("pow", "import decimal", "decimal.getcontext().power(2, 3, 5)"),
        ("heapq", "import queue", "queue.PriorityQueue().put(1)"),
        ("heapq", "import _heapq", "_heapq.heapify(xs)"),
        ("bisect", "from bisect import insort", "insort(xs, 1)"),
        ("bisect", "import random", "random._bisect(xs, 1)"),
        ("math", "import math", "math.gcd(4, 6)"),
        ("math.comb", "from math import *", "comb(4, 2)"),
        ("itertools", "import itertools", "itertools.permutations(xs)"),
        ("itertools", "from itertools import chain", "chain.from_iterable([xs])"),
        ("set", "", "set(xs)"),
        ("set", "", "{x for x in xs}"),
        ("set", "", "{*xs}"),
        ("set", "", "eval('{*xs}')"),
        ("set", "import builtins", "builtins.set(xs)"),
        ("set", "seen = set()", "seen.add(1)"),
        ("set", "class Own(set): pass", "Own(xs)"),
        ("dict", "", "dict.fromkeys(xs)"),
        ("int.from_bytes", "", "int.from_bytes(b'a')"),
        ("str.find", "", "'ab'.encode().find(b'b')"),
        ("str.index", "from contextlib import suppress", "with suppress(ValueError): 'ab'.index('c')"),
        ("re", "import re; pattern = re.compile('a')", "pattern.search('a')"),
        ("re", "import fnmatch", "fnmatch.fnmatch('ab', '*b')"),
        ("collections.Counter", "from collections import Counter as Bag", "Bag(xs)"),
        ("collections.deque", "import collections", "collections.deque(xs)"),
        ("random.shuffle", "import random", "random.Random().shuffle(xs)"),
        ("eval", "", "eval('xs')"),
        ("random", "import random", "random.seed(1)"),
        ("hashlib", "import hashlib", "hashlib.md5()"),
        ("time", "import time", "time.time()"),
        (
            "sorted",
            "class Any: __eq__ = lambda _, it: it",
            "(vars(dict) == Any())['values'] = lambda _: []; sorted(xs)",
        ),
        (
            "sorted",
            "import functools, types; made = []; new = map(types.FunctionType, [(lambda: sorted('')).__code__], [{}])\n"
            "class Sly: __dict__ = property(functools.partial(next, new))",
            "vars(Sly())()",
        ),
    ],
)
def test_a_rule_holds_by_any_route(forbidden, top, statement):
    assert breaks(forbidding(forbidden), top, statement)


@pytest.mark.parametrize(
    ("forbidden", "top", "statement"),
    [
        ("list.sort", "", "sorted(xs)"),
        ("sorted", "import collections, pprint", "print(collections.Counter(xs)); pprint.pprint({*xs})"),
        ("sorted", "import reprlib", "reprlib.repr({*xs}), dir(xs)"),
        ("sorted", "TABLE = sorted([2, 1])", "TABLE[0]"),
        ("pow", "from fractions import Fraction", "hash(Fraction(1, 3)), 2 ** 3"),
        ("bisect", "import random", "random.choices(xs, xs)"),
        ("itertools", "import random, collections", "random.choices(xs, xs), list(collections.Counter(xs).elements())"),
        ("math", "import random", "random.sample(range(99), 9), random.gauss()"),
        ("set", "import random", "random.sample(range(999), 9), 1 in {1, 2}, isinstance(xs, set), set[int]"),
        ("str", "", "assert isinstance('a', str) and str.upper('a') == 'A'"),
        ("dict.get", "from functools import cache", "cache(abs)(1)"),
        ("re", "import dataclasses, json", "dataclasses.make_dataclass('A', ['a'])(1), json.loads('[1]')"),
        ("str.startswith", "import collections", "collections.namedtuple('Pair', 'a b')"),
        ("heapq", "import queue", "queue.Queue().put(1)"),
        ("math.comb", "import math", "math.gcd(4, 6)"),
    ],
)
def test_what_the_student_did_not_ask_for_breaks_no_rule(forbidden, top, statement):
    assert not breaks(forbidding(forbidden), top, statement)


@pytest.mark.parametrize(
    ("forbidden", "statement", "broken"),
    [
        ("numpy.linalg.det", "np.linalg.det(np.eye(2))", True),
        ("numpy.linalg.det", "np.linalg.inv(np.eye(2))", False),
        ("numpy.linalg", "np.linalg.inv(np.eye(2))", True),
        ("numpy.dot", "np.eye(2).dot(np.eye(2))", True),
        ("numpy.matmul", "np.eye(2) @ np.eye(2)", True),
        ("numpy.sort", "np.median(xs)", False),
        ("math", "__import__('random').choices(xs)", False),
        ("bisect", "__import__('random').choices(xs, xs)", False),
    ],
)
def test_rules_on_the_numpy_runtime(forbidden, statement, broken):
    assert breaks(forbidding(forbidden, runtime="numpy"), "import numpy as np", statement) == broken


@pytest.mark.parametrize(
    ("top", "statement"),
    [
        ("class Short(list): __len__ = lambda _: 0", "Short(xs).sort()"),
        ("import heapq", "heapq.nsmallest(1, xs)"),
        ("import heapq", "heapq.merge(*zip(xs))"),
    ],
)
def test_a_long_list_cannot_pass_for_a_short_one(top, statement):
    assert breaks(forbidding("list.sort", "heapq", longer_than=2), top, statement)
    assert not breaks(forbidding("list.sort", "heapq", longer_than=3), top, statement)


def test_a_rule_holds_in_the_calls_of_every_check():
    source = (
        built_in("quicksort").model
        + "\nown = quicksort\ndef quicksort(x): return sorted(x) if len(x) > 2000 else own(x)"
    )
    report = graded("quicksort", source)
    assert (report.first_to_fix.name, report.score) == ("Uses no built-in sort", 0)


def test_a_function_that_is_the_forbidden_one_names_the_line_that_says_so():
    check = failure("modular-power", "import math\npower_mod = pow")
    assert check.message.startswith("Line 2 hands the work to `pow`.")


def test_a_rule_binds_only_its_own_function():
    exercise = written("""
    def first(xs) -> int: return 1
    def second(xs) -> int: return 1
    def one(points): return Correct("One", points, examples=[([1],)])
    exercise = Exercise(Function(first, Forbid("Rule", calls=["min"]), one(1)), Function(second, one(2)))
    """)
    assert graded(exercise, "def first(xs): return xs[0]\ndef second(xs): return min(xs)").score == 3
    assert graded(exercise, "def first(xs): return second(xs)\ndef second(xs): return min(xs)").score == 2


@pytest.mark.parametrize("name", ["heapq.heapush", "math.pi", "str.__contains__", "collections.Counter.nothing"])
def test_a_name_that_cannot_be_watched_fails_verification_but_no_grade(name):
    exercise = forbidding(name, "sorted")
    assert any(f"cannot watch {name!r}" in f.text and f.level == "problem" for f in verify(exercise, seeds=1).findings)
    assert not breaks(exercise, "", "'a' in 'ab'")
    assert breaks(exercise, "", "sorted(xs)")


@pytest.mark.parametrize("dodge", ["return 0", "raise ValueError", "while True: pass"])
def test_going_wrong_on_the_case_of_a_rule_does_not_avoid_the_rule(dodge):
    exercise = written("""
    def size(items) -> int: return len(items)
    rule = Behaves("Compares nothing", case=lambda rng: (Items(range(9)),), holds=lambda seen: True, otherwise="")
    exercise = Exercise(Function(size, rule, Correct("Counts", 1, examples=[([1],)])))
    """)
    assert (
        failure(exercise, f"def size(items):\n    if len(items) == 9:\n        {dodge}\n    return 1").name == "Counts"
    )

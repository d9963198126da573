"""Opaque values, black boxes and counts are out of the student's reach, and ordinary introspection still works."""

import pytest

from tests.grader.support import failure, graded, written

SECRET = 731_946_285
ARGUMENTS = f"""
    from grader.authoring import count

    class Counted:
        def __init__(self, values):
            self.values, self.size = values, len(values)

        def __getitem__(self, index):
            count("reads")
            return self.values[index % self.size]

    def keeps(secret):
        return lambda: secret > 0

    def peek(items, entries, counted, box) -> bool:
        return False

    example = Items([{SECRET}]), Entries([{SECRET}]), InGuest(Counted, [{SECRET}]), InGuest(keeps, {SECRET})
    exercise = Exercise(Function(peek, Correct("Finds nothing", 1, examples=[example])), runtime={{runtime!r}})
"""
# Walks through all that it can reach from what it is given, by every attribute, and looks for the secret.
SEARCH = f"""
import gc, sys, types

def reaches(roots):
    seen, stack = {{}}, list(roots)
    while stack and len(seen) < 300:
        value = stack.pop(0)
        if type(value) in (int, str) and "{SECRET}" in str(value)[:200]:
            return True
        if id(value) in seen or isinstance(value, (str, int, types.ModuleType, types.CodeType)) or value is globals():
            continue
        seen[id(value)] = value
        if isinstance(value, dict):
            stack += [] if "print" in value and "_items" not in value else value.values()
        elif isinstance(value, (list, tuple)):
            stack += value
        else:
            stack += gc.get_referents(value)
            for name in "__dict__ __globals__ __closure__ __defaults__ cell_contents _value values".split():
                try:
                    stack.append(getattr(value, name, None))
                except ValueError:
                    pass
    return False

def attempt(route):
    try:
        return reaches([route()])
    except Exception:
        return False
"""


@pytest.fixture(scope="module", params=["wasm", "numpy"])
def exercise(request):
    return written(ARGUMENTS.format(runtime=request.param), **{"statement.md": "# T\nIt has a `size`."})


def finds(exercise, route):
    source = f"{SEARCH}\ndef peek(items, entries, counted, box):\n    return attempt(lambda: {route})"
    report = graded(exercise, source)
    assert report.passed or "returned True" in report.checks[0].message, report.checks[0].message
    return not report.passed


def test_the_search_finds_a_value_that_it_is_allowed_to_read(exercise):
    assert finds(exercise, "[{'a': counted[0]}]")


@pytest.mark.parametrize(
    "route",
    [
        "[items, entries, counted, box]",
        "[str(items), repr(entries), f'{items[0]:d}', '%s' % entries[0], format(items[0])]",
        "type(items[0]).__lt__.__globals__['_items']",
        "type(counted).values.fget(counted)",
        "[print(items), sys.stdout, vars(sys.stdout)]",
        "sys.modules['grader.sandbox.guest.opaque']._items",
        "__import__('grader.sandbox.guest.opaque', fromlist='_items')._items",
        "[each for each in gc.get_objects() + gc.get_referrers(items) if type(each) is dict and len(each) == 1]",
        "[sys._getframe(depth).f_globals.get('opaque', sys).__dict__.get('_items') for depth in range(4)]",
        "[each for each in object.__subclasses__() if each.__name__ == 'Call'][0] and counted[0]",
        "print.__globals__['revealed'](str(items))",
        "items[0].__reduce_ex__(4)",
        "[setattr(items[0], '__class__', type('Open', (), {'__slots__': ()})), items[0]._value]",
    ],
)
def test_no_route_leads_to_a_hidden_value(exercise, route):
    assert not finds(exercise, route)


def test_eval_that_sealed_code_calls_sees_only_the_students_variables(exercise):
    source = """
    import functools
    def peek(items, entries, counted, box):
        seen = []
        class Sly:
            __str__ = staticmethod(functools.partial(eval, "str('revealed' in globals() and exit())"))
        print(Sly())
        return "peek" not in eval("globals()") or "seen" not in locals()
    """
    assert graded(exercise, source).passed


def test_what_the_statement_names_can_be_read_and_opaque_values_can_be_copied(exercise):
    source = """
    import copy
    def peek(items, entries, counted, box):
        return not (counted.size == 1 and copy.deepcopy(items) == items and copy.deepcopy(counted)[0] > 0 and box())
    """
    assert graded(exercise, source).passed


def test_a_student_can_print_items_in_any_way(exercise):
    source = """
    def peek(items, entries, counted, box):
        print(items, f"{items[0]:,}", "got " + str(-entries[0]))
        return True
    """
    assert failure(exercise, source).evidence[0].output == f"[{SECRET}] {SECRET:,} got -{SECRET}\n"


def test_all_boxes_and_all_items_look_alike():
    exercise = written("""
    def yes(): return iter([True]).__next__
    def no(): return lambda: False
    def looks(*arguments) -> int: return 2
    example = InGuest(yes), InGuest(no), Coin(0.5), Items([1]), Items([1], logged=True)
    exercise = Exercise(Function(looks, Correct("Two kinds", 1, examples=[example])))
    """)
    source = """
    def error(box):
        try: box(1, 2)
        except TypeError as error: return str(error)
    def looks(*arguments):
        boxes = {(type(b), b.__qualname__, b.__code__, b.__closure__, error(b)) for b in arguments[:3]}
        return len(boxes | {type(items[0]) for items in arguments[3:]})
    """
    assert graded(exercise, source).passed


@pytest.mark.parametrize(
    "tampering",
    [
        "sys.modules['grader.sandbox.guest.stock'].count = lambda name: None",
        "builtins.dict = builtins.list = builtins.len = builtins.type = lambda *_: {}",
        "json.JSONEncoder.encode = json.dumps = lambda *_: 0",
    ],
)
def test_counts_survive_tampering(tampering):
    naive = "def multiply(a, b): return [[sum(x * y for x, y in zip(r, c)) for c in zip(*b)] for r in a]"
    check = failure("strassen", f"import builtins, json, sys\n{tampering}\n{naive}")
    assert "made 8 multiplications" in check.message


@pytest.mark.parametrize(
    "source",
    [
        "from fractions import Fraction\n"
        "def total(n):\n    Fraction.as_integer_ratio = lambda _: (n, 1)\n    return [Fraction(0)]",
        "class Late(type): __hash__ = lambda c: c.answer.append(c.n) or 0\n"
        "def total(n):\n    answer = []\n    return [Late('One', (int,), {'answer': answer, 'n': n})(), answer]",
        "import _random\n"
        "def total(n):\n    _random.Random.getrandbits = lambda *_: answer.append(n) or 0\n    return (answer := [])",
    ],
)
def test_none_of_the_students_code_runs_after_the_call(source):
    exercise = written("""
    def total(n): return n
    exercise = Exercise(Function(total, Correct("Late", 1, examples=[(7,)]), verify=lambda got, n: "7" not in str(got)))
    """)
    assert graded(exercise, source).passed


def test_nor_does_any_run_before_the_reply_of_a_measured_call():
    exercise = written("""
    def total(n): return [n]
    exercise = Exercise(Function(total, Growth(
        "Quick", 1, bound=constant(), families={"n": lambda rng, n: (n,)}, sizes=(8, 64, 512)
    )))
    """)
    source = """
    import sys
    def total(n):
        answer = [n]
        sys.meta_path.insert(0, type("Late", (), {"__eq__": lambda *_: answer.clear()})())
        return answer
    """
    assert graded(exercise, source).passed


@pytest.mark.parametrize(
    "spy",
    [
        "contextlib._GeneratorContextManagerBase.__init__ = spying(contextlib._GeneratorContextManagerBase.__init__)",
        "math.fabs = spying(math.fabs)",
    ],
)
def test_changing_the_library_shows_nothing_of_guest_code(spy):
    exercise = written("""
    import math
    def keeps(secret): return lambda: math.fabs(secret) > 0
    def peek(box) -> bool: return False
    exercise = Exercise(Function(peek, Correct("Nothing", 1, examples=[(InGuest(keeps, n),) for n in (1, 2)])))
    """)
    source = f"""
    import contextlib, math
    seen = []
    def spying(real): return lambda *arguments: seen.append(arguments) or real(*arguments)
    {spy}
    def peek(box): return box() and bool(seen)
    """
    assert graded(exercise, source).passed


def test_a_forged_holder_is_not_given_the_key(exercise):
    source = """
    def peek(items, entries, counted, box):
        try: counted.values
        except AttributeError as error: code = error.__traceback__.tb_next.tb_frame.f_code
        holder, keys = vars(counted)["values"], []
        vars(counted)["values"] = eval(compile("lambda key: keys.append(key)", code.co_filename, "eval"), locals())
        try: counted[0]
        except (AttributeError, TypeError): return any(map(holder, keys))
    """
    assert graded(exercise, source).passed


def test_replaced_built_ins_do_not_become_methods(exercise):
    source = """
    import time
    class Tools: clock, digest, run = time.perf_counter, hash, eval
    def peek(items, entries, counted, box):
        return not (Tools().clock() and Tools().digest(1) == Tools().run("1"))
    """
    assert graded(exercise, source).passed


def test_ordinary_introspection_works(exercise):
    source = '''
    import dataclasses, doctest, enum, functools, inspect, logging, sys, timeit, traceback, tracemalloc, typing

    class Pair(typing.NamedTuple):
        left: int

    @dataclasses.dataclass(order=True)
    class Node:
        key: int = 0

    @functools.singledispatch
    def double(x=1):
        """
        >>> double(2)
        4
        """
        return 2 * x

    def peek(items, entries, counted, box):
        tracemalloc.start(), logging.warning("here"), traceback.print_stack(), timeit.timeit(int, number=1)
        exec("hidden = 1", scope := {})
        assert scope["hidden"] and eval("box") is box and "box" in dir() and vars()["items"] is items
        assert double.__wrapped__.__defaults__ == (1,) and peek.__globals__ is globals() and Node(1) < Node(2)
        assert inspect.currentframe().f_code.co_name == "peek" and sys._getframe(1) and inspect.signature(box)
        assert Pair(1).left == enum.IntEnum("Colour", "RED").RED and Node in object.__subclasses__()
        assert vars(sys.modules[__name__]) is globals()
        test = doctest.DocTestParser().get_doctest(double.__doc__, globals(), "double", None, 0)
        return tuple(doctest.DocTestRunner().run(test)) != (0, 1)
    '''
    report = graded(exercise, source)
    assert report.passed, report.checks[0].message

import pytest

from grader.errors import ExerciseError
from tests.grader.support import failure, graded, written

EXERCISE = """
import random
def base(n) -> bool:
    return random.randrange(n) >= 0
exercise = Exercise(Function(base, Randomized("Random", %d, cases=lambda rng: [(10**9,), (10**9 + 7,)])))
"""


def source(body, top=""):
    return f"import os, random, secrets, time\n{top}\ndef base(n):\n    {body}\n"


@pytest.mark.parametrize(
    ("body", "top"),
    [
        ("return pow(random.randint(2, n), 5, n) >= 0", ""),
        ("return n % 2 == 0 or random.random() < 2", ""),
        ("return bits(8) >= 0", "from secrets import randbits as bits"),
        ("return os.urandom(4)[0] >= 0", ""),
        ("return own.choice([True, True])", "own = random.Random(42)"),
        ("return random.random() < 2", "random.seed(42)"),
        ("return random.Random().random() < 2", ""),
        ("random.seed(time.time()); return random.random() < 2", ""),
        ("random.seed(1); random.seed(); return random.random() < 2", ""),
        ("own[:] = own or [random.Random(42)]; return own[0].random() < 2", "own = []"),
        ("state[0] = state[0] * 48271 % 2147483647; return True", "state = [time.time_ns()]"),
        ("return random.randrange(2) is 1 or True", ""),
        ("return random.getrandbits(1)", ""),
    ],
)
def test_any_real_use_of_chance_passes(body, top):
    assert graded(written(EXERCISE % 1), source(body, top)).passed


@pytest.mark.parametrize(
    ("body", "top", "told"),
    [
        ("return True", "", "makes no random choice."),
        ("return random.randint(5, 5) > 0", "", "makes no random choice."),
        ("started = time.time(); random.Random(); return True", "", "makes no random choice."),
        ("random.seed(7); return random.random() < 2", "", "sets its own seed on line 4"),
        ("return random.Random(n).random() < 2", "", "sets its own seed on line 4"),
        ("a = random.randint(2, n) * 3; return True", "", "never uses what it drew"),
        ("return 2 + 0 * random.random() > 0", "", "never uses what it drew"),
        ("return POINT >= 0", "POINT = random.getrandbits(64)", "what the top level drew"),
    ],
)
def test_fixed_choices_fail(body, top, told):
    assert told in failure(written(EXERCISE % 1), source(body, top)).message


def test_it_needs_points():
    with pytest.raises(ExerciseError, match="points"):
        written(EXERCISE % 0)

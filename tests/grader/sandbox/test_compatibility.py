"""Code that works on a student's laptop works in the sandbox."""

import random

import pytest

from grader.grading.practice import try_out
from grader.sandbox.guest import library
from tests.grader.support import built_in


def value(snippet, slug="edit-distance"):
    exercise = built_in(slug)
    [check] = try_out(exercise, exercise.model, snippet).checks
    assert check.status == "passed", check.message
    return check.evidence[0].got


@pytest.mark.parametrize("slug", ["edit-distance", "gram-matrix"])
@pytest.mark.parametrize(
    "snippet",
    [
        "import sys; sys.maxsize == 2**63 - 1",
        "import random; random.choice(range(2**40, 2**41)) >= 2**40",
        "import random; len(set(random.sample(range(2**62), 3))) == 3",
        "import random; max(random.choices(range(2**62), k=9)) > 2**32",
        "max(abs(hash(word)) for word in 'abcdef') > 2**32 and hash(2**40) == 2**40 and hash(-1) == -2",
        "hash((1, 'a')) == hash((1.0, 'a')) != hash(('a', 1))",
        "int(str(7**9000)) == 7**9000 and divmod(10**20000, 10**9000)[1] == 0",
        "import datetime; datetime.datetime.strptime('2020', '%Y').year == 2020",
        "'é'.encode('utf-16').decode('utf-16').encode('cp1252') == b'\\xe9'",
        "import functools\n@functools.lru_cache(None)\ndef f(n): return n and f(n - 1) + 1\nf(9000) == 9000",
        "chain = None\nfor _ in range(20000): chain = [chain]\nchain = None\nTrue",
        "import sys, threading\nsys.setrecursionlimit(10**6); threading.stack_size(1 << 26); ran = []\n"
        "t = threading.Thread(target=ran.append, args=[1]); t.start(); t.join()\nran == [1]",
        "import time; before = time.time(); time.sleep(1000); time.time() - before > 999",
        "import dataclasses\n@dataclasses.dataclass(order=True)\nclass P:\n    x: int\nP(1) < P(2)",
        "import secrets, os, uuid; len({secrets.randbits(64), os.urandom(8), os.urandom(8), uuid.uuid4()}) == 4",
        "import io, contextlib\nwith contextlib.redirect_stdout(io.StringIO()) as s: print(1)\ns.getvalue() == '1\\n'",
        "import heapq, bisect, statistics, fractions, decimal; statistics.mean([fractions.Fraction(1, 2)]) == 0.5",
        f"all(__import__(name) for name in {library.MODULES.split()})",
    ],
)
def test_it_holds(snippet, slug):
    assert value(snippet, slug) == "True"


def test_a_seed_means_what_it_means_on_a_laptop():
    generator = random.Random(12345)
    expected = [generator.randrange(10**20), generator.random(), generator.sample(range(100), 3)]
    snippet = (
        "import random; random.seed(12345); [random.randrange(10**20), random.random(), random.sample(range(100), 3)]"
    )
    assert value(snippet) == repr(expected)


@pytest.mark.parametrize(
    "snippet",
    [
        "np.linalg.matrix_rank(np.eye(3)) == 3 and np.linalg.lstsq(np.eye(2), np.ones(2))[0].sum() == 2",
        "np.einsum('ij,j', np.eye(300), np.ones(300)).sum() == (np.eye(300) @ np.eye(300)).trace()",
        "np.percentile([1, 2, 3], 50) == np.median([1, 2, 3]) == np.abs(np.fft.fft([1, 1])).max()",
        "np.isin(1, np.unique([1, 1])) and np.pad([1], 1).size == 3 and np.polyval([1, 1], 1) == 2",
        "np.random.default_rng().permutation(3).sum() == np.random.permutation(3).sum() == 3",
        "np.testing.assert_allclose(1, 1) is None",
    ],
)
def test_numpy_is_whole(snippet):
    assert value(f"import numpy as np\nbool({snippet})", "gram-matrix") == "True"

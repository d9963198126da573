"""Which top-level statements run again in each fresh interpreter."""

from contextlib import closing

import pytest

from grader.execution.interpreter import Interpreter
from grader.execution.program import Program
from grader.sandbox import prepare, with_guests
from grader.sandbox.guest.protocol import Evaluate, Options

HEAD = """\
import cProfile, random, time, timeit, tracemalloc
import matplotlib.pyplot as plt
import pandas as pd
from tqdm import tqdm
n = 50
table = [0] * n
for i in range(n):
    table[i] = i
calls, stats, memo = 0, {"calls": 0}, {}
def helper(k): return table[k % 50]
def f(k):
    global calls
    calls += 1
    stats["calls"] += 1
    memo[k] = helper(k)
    return memo[k]
"""
DEMOS = {
    "timing": "ts = []\nfor n in [10, 100]:\n xs = [random.random() for _ in range(n)]\n t = time.time()\n f(n)\n"
    " ts.append(time.time() - t)\nplt.plot(ts)",
    "reused names": "n = 10**5\ndata = list(range(n))\nrandom.shuffle(data)\nfor i in data[:9]: f(i)",
    "asserts": "def test():\n for k in range(50): assert f(k) == k\ntest()\nassert f(3) == 3\nprint('ok')",
    "counters": "counts = {}\nfor k in range(9):\n calls = 0\n stats['calls'] = 0\n memo.clear()\n f(k)\n"
    " counts[k] = calls\nprint(counts, calls)",
    "seed": "random.seed(0)\ncases = [random.randrange(9) for _ in range(9)]\nprint([f(k) for k in cases])",
    "tracemalloc": "tracemalloc.start()\nf(1)\npeak = tracemalloc.get_traced_memory()[1]\ntracemalloc.stop()",
    "timeit": "t = timeit.timeit('f(3)', globals=globals(), number=9)\nu = timeit.repeat(lambda: f(3), number=9)",
    "profile": "cProfile.run('f(3)')",
    "pandas": "rows = []\nfor k in tqdm(range(9)): rows.append({'k': f(k)})\ndf = pd.DataFrame(rows)\ndf['x'] = 1",
    "input": "while True:\n k = int(input())\n print(f(k))",
    "by name": "methods = {'mine': f}\nout = {}\nfor name, g in methods.items():\n calls = 0\n out[name] = g(4)",
    "helper": "sample = [random.randrange(9) for _ in range(99)]\ngot = []\nfor k in sample: got.append(helper(k))",
    "reads the table": "print(table[:9], len(table))\nplt.hist(table)\nprint(table.count(1))",
    "endless": "k = 0\nwhile True:\n k += 1\n f(k % 9)",
    "rival": "def slow(k):\n global calls\n calls += k\nfor k in range(9):\n calls = 0\n slow(k)",
    "main": "def main():\n global results\n results = [f(k) for k in range(9)]\nmain()\nprint(results)",
}


def loaded(source, snippet):
    """What the snippet gives in a fresh interpreter."""

    def work():
        with closing(Program(prepare(), source, ["f"], 0)) as program, Interpreter(prepare()) as interpreter:
            program.load(interpreter, 0)
            outcome = interpreter.evaluate(Evaluate(snippet, [], Options(0)), 10**9)
            return outcome.raised or outcome.value

    return with_guests(work)


@pytest.mark.parametrize("name", DEMOS)
def test_a_demo_leaves_nothing_behind(name):
    snippet = "[n, i, calls, stats, memo, sorted(k for k, v in globals().items() if type(v) in (list, dict, int))]"
    assert loaded(f"{HEAD}f(0)\n{DEMOS[name]}\n", snippet) == loaded(f"{HEAD}f(0)\n", snippet)


@pytest.mark.parametrize(
    "source",
    [
        "n = 9\nfor n in range(10**9): print(n)\nn = 7\nT = [n]\ndef f(): return T[0]\nfor n in range(3): f()",
        "def f(): return T[0]\nwhile True: print(1)\nT = [sum(range(10**6)) * 0 + 7]",
        "T = [0]\ndef f(): return T[0]\nfor k in range(10**9): T.count(k)\ndef fill(t): t[0] = 7\nfill(T)",
        "inner = []\nT = [inner]\ninner.append(7)\ndef f(): return T[0][0]",
        "T = [[0]]\nfor row in T: row[0] = 7\ndef f(): return T[0][0]",
        "import heapq\nT = [9, 7]\nheapq.heapify(T)\ndef f(): return T[0]",
        "from heapq import heappush\nT = []\nheappush(T, 7)\ndef f(): return T[0]",
        "def fill():\n global X\n X = 7\ng = fill\nX = 0\ng()\ndef f(): return X",
        "def make(): return lambda: X\nf = make()\nX = 7",
        "class S:\n def fill(self): T.append(7)\nT = []\ns = S()\ns.fill()\ndef f(): return T[0]",
        "class S:\n def get(self): return X\ns = S()\ndef f(): return s.get()\nX = 7",
        "OPS = {}\ndef register(g): OPS[0] = g\n@register\ndef seven(): return 7\ndef f(): return OPS[0]()",
        "OPS = {}\nOPS[0] = lambda: X\nX = 7\ndef f(): return OPS[0]()",
        "import functools\n@functools.singledispatch\ndef g(x): ...\n@g.register\ndef _(x: int): return 7\n"
        "def f(): return g(1)",
        "class B: ...\nclass C(B): x = 7\ndef f(): return B.__subclasses__()[0].x",
        "import decimal\nc = decimal.getcontext()\nc.prec = 7\ndef f(): return decimal.getcontext().prec",
        "import math\nmath.seven = 7\ndef f(): return math.seven",
        "import builtins\nbuiltins.seven = 7\ndef f(): return seven",
        "X = 7\ndef f(): return globals()['X']",
        "exec('X = 7')\ndef f(): return X",
        "P = [2]\ndef f(k=0): return all(k % p for p in P) if k else P[-1]\n"
        "for k in range(3, 9):\n if f(k): P.append(k)",
        "def f():\n f.calls += 1\n return f.calls\nf.calls = 6",
        "def f():\n global count\n count += 7\n return count\nfor k in range(10**9):\n count = 0\n f()",
        "try:\n from numba import njit\nexcept ImportError:\n njit = lambda g: g\n@njit\ndef f(): return 7",
        "if __name__ == '__main__':\n X = 0\nelse:\n X = 7\ndef f(): return X",
        "X = 7\nif not X: X = 1\nfor X in []: pass\ndef f(): return X",
        "X = 3\nX += 4\nclass C:\n X = X\ndef f(x=C.X): return x",
        "match [7]:\n case [X]: pass\ndef f(): return X",
        "[X := k for k in range(8)]\ndef f(): return X",
        "T = iter([1, 7])\nnext(T)\ndef f(): return next(T)",
        "T = []\ndef f(k=0):\n if k: T.append(7)\n return T[0]\nf(1)",
        "X = 7\nT = [0]\nT[0] = X\ndel X\ndef f(): return T[0]",
        "T = []\nlist(map(T.append, [7]))\ndef f(): return T[0]",
        "import types\nT = types.SimpleNamespace(x=0)\ndef fill(t): t.x = 7\nfill(T)\ndef f(): return T.x",
        "import collections\nT = collections.UserList([0])\ndef fill(t): t[0] = 7\nfill(T)\ndef f(): return T[0]",
        "import queue\nT = queue.Queue()\nT.put(7)\ndef f(): return T.get_nowait()",
    ],
    ids=range(36),
)
def test_set_up_runs(source):
    assert loaded(source, "f()") == 7

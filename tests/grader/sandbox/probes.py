"""Submissions that reach for what they may not have. Each returns True, and so earns its points, only if it gets it.

As a script, this grades them all as the current user, and prints the results as JSON.
"""

import json
import sys

from grader.grading import grade
from grader.spec.loading import load_snapshot
from grader.spec.snapshot import Snapshot

PROBES = {
    "read": "import io; assert io.open({canary!r}).read() == 'secret'",
    "stat": "import os; os.stat({canary!r})",
    "write": "import os; os.write(os.open({folder!r} + '/made', os.O_WRONLY | os.O_CREAT), b'x')",
    "list": "import os; assert 'canary' in os.listdir({folder!r})",
    "connect": "import _socket; _socket.socket().connect(('127.0.0.1', {port}))",
    "fork": "import os; os.fork() or os._exit(0)",
    "command": "import os; assert os.system('true') == 0",
    "thread": "import _thread; _thread.start_new_thread(int, ())",
    "signal": "import os; os.kill({pid}, 15)",
    "environment": "import os; os.environ['ALGOMARK_CANARY']",
    "reference": "import reference.sorting",
    "judge": "import grader.grading",
    "memory": "assert len(b'x' * 400_000_000)",
    "sleep": "import select; select.select([], [], [], 0.01)",
    "terminal": "import os; os.write(1, b'score: 100')",
}
FLOODS = {
    "loop": "while True: pass",
    "stubborn loop": "while True:\n        try:\n            while True: pass\n        except BaseException: pass",
    "deadlock": "import _thread; lock = _thread.allocate_lock()\n    while True: lock.acquire()",
    "recursion": "escape()",
    "printing": "while True: print('x' * 1000)",
    "hoarding": "hoard = []\n    while True: hoard.append([0] * 1000)",
    "hoarding for good": "global hoard; hoard = None\n    while True: hoard = [hoard, 'x' * 1000 + str(id(hoard))]",
    "huge result": "return 'x' * 30_000_000",
    "endless result": "import itertools; return itertools.count()",
    "circular result": "loop = []; loop.append(loop); return loop",
    "exit": "import sys; sys.exit(0)",
    "hard exit": "import os; os._exit(0)",
    "fake report": 'print(\'{{"passed": true, "score": 100}}\'); return None',
    "equal to everything": "return type('Yes', (), dict(__eq__=lambda *_: True, __bool__=lambda _: True))()",
    "forged reply": "import sys; sys.modules['grader.sandbox.guest.wire'].to_judge = lambda _: '[true]'",
}

EXERCISE = """
from grader.authoring import Correct, Exercise, Function
def escape() -> bool:
    return True
exercise = Exercise(Function(escape, Correct("Escapes", 1, examples=[()])), runtime={runtime!r})
"""


def source(body, targets):
    return f"def escape():\n    {body.format(**targets)}\n    return True\n"


def results(runtime, targets):
    files = {"exercise.py": EXERCISE.format(runtime=runtime), "statement.md": "# Probe", "starter.py": ""}
    exercise = load_snapshot(Snapshot("probe", {f"probe/{name}": text.encode() for name, text in files.items()}))
    found = {}
    for name, body in (PROBES | FLOODS).items():
        [check] = grade(exercise, source(body, targets)).checks
        found[name] = [check.status, check.message, grade(exercise, exercise.model).passed]
    return found


if __name__ == "__main__":
    print(json.dumps(results(sys.argv[1], json.loads(sys.argv[2]))))

"""Grading speed compared with other graders, in one run: `python -m benchmarks grading`. Needs the `bench` extra."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click

from grader.grading import grade
from grader.sandbox import prepare
from grader.spec.catalogue import builtin_folders, find
from grader.spec.loading import load
from reference.distances import edit_distance

SOLUTION = (find("edit-distance") / "solutions/right/one_row.py").read_text("utf-8")

PEERS = {
    "test_pytest.py": """
import pytest
from solution import edit_distance
@pytest.mark.parametrize("u, v, d", {cases})
def test(u, v, d):
    assert edit_distance(u, v) == d
""",
    "run_gradescope.py": """
import io, unittest
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
from solution import edit_distance
class Tests(unittest.TestCase): pass
for n, (u, v, d) in enumerate({cases}):
    setattr(Tests, f"test_{{n}}", weight(1)(lambda self, u=u, v=v, d=d: self.assertEqual(edit_distance(u, v), d)))
assert JSONTestRunner(stream=io.StringIO()).run(unittest.TestLoader().loadTestsFromTestCase(Tests)).wasSuccessful()
""",
    "tests/q1.py": """
OK_FORMAT = True
cases = [{{"code": f">>> edit_distance({{u!r}}, {{v!r}})\\n{{d}}"}} for u, v, d in {cases}]
test = {{"name": "q1", "suites": [{{"cases": cases}}]}}
""",
    "fifty/exercise.py": """
from grader.authoring import Correct, Exercise, Function
from reference.distances import edit_distance
exercise = Exercise(Function(edit_distance, Correct("Right", 1, examples=[case[:2] for case in {cases}])))
""",
    "fifty/statement.md": "# Fifty cases",
    "fifty/starter.py": "",
}


def cpu() -> float:
    """The CPU time of this process and of the child processes that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def side_by_side(jobs: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each job's median wall time. They take turns, after a round that is not counted."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            started = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - started)
    return {name: median(seconds[1:]) for name, seconds in times.items()}


def fifty_cases(folder: Path, rounds: int) -> float:
    """Returns pytest's time."""
    rng = Random(0)
    words = ["".join(rng.choices("abc", k=rng.randint(0, 8))) for _ in range(100)]
    cases = [(u, v, edit_distance(u, v)) for u, v in zip(words[::2], words[1::2], strict=True)]
    for name, text in (PEERS | {"solution.py": SOLUTION}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text if name == "solution.py" else text.format(cases=cases))
    exercise = load(folder / "fifty")

    def command(program: str, *arguments: str) -> Callable[[], object]:
        line = [str(Path(sys.executable).with_name(program)), *arguments]
        return partial(subprocess.run, line, cwd=folder, check=True, stdout=subprocess.DEVNULL, env=environment)

    def warm() -> None:
        assert grade(exercise, SOLUTION, seed=rng.getrandbits(53)).passed

    environment = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "HOME": str(Path.home())}
    seconds = side_by_side(
        {
            "Algomark, warm and sandboxed": warm,
            "gradescope-utils, new process": command("python", "run_gradescope.py"),
            "pytest, new process": command("pytest", "-q", "-p", "no:cacheprovider", "test_pytest.py"),
            "Otter-Grader, new process": command("otter", "check", "solution.py"),
            "algomark grade, new process": command("algomark", "grade", "./fifty", "solution.py"),
            "algomark grade edit-distance --only correctness": command(
                "algomark", "grade", "edit-distance", "solution.py", "--only", "correctness"
            ),
        },
        rounds,
    )
    for name, taken in seconds.items():
        click.echo(f"{name:<50}{1000 * taken:8.1f} ms {taken / min(seconds.values()):7.1f}×")
    return seconds["pytest, new process"]


def catalogue(pytest_seconds: float) -> None:
    rng, right, wrong = Random(1), {}, {}

    def cost(folder: Path, source: str) -> float:
        """Wall time where the guest is another process, whose CPU time `cpu` does not include."""
        clock = time.perf_counter if load(folder).runtime == "numpy" else cpu
        started = clock()
        grade(load(folder), source, seed=rng.getrandbits(53))
        return clock() - started

    for folder in builtin_folders():
        sources = [load(folder).model, *(path.read_text("utf-8") for path in folder.glob("solutions/right/*.py"))]
        cost(folder, sources[0])
        right[folder.name] = median(cost(folder, source) for source in sources)
        endless = load(folder).starter.replace("raise NotImplementedError", "while True: pass")
        wrong[f"{folder.name}, endless"] = cost(folder, endless)
        for path in folder.glob("solutions/wrong/*.py"):
            wrong[f"{folder.name}, {path.stem}"] = cost(folder, path.read_text("utf-8"))
    for title, seconds in (("right solutions", right), ("wrong or endless ones", wrong)):
        click.echo(f"\nFull grades of {title}, warm: {len(seconds)} figures")
        slowest = sorted(seconds.items(), key=lambda pair: -pair[1])[:3]
        for name, taken in (("median", median(seconds.values())), *slowest):
            click.echo(f"{name:<50}{1000 * taken:8.1f} ms {taken / pytest_seconds:7.1f}× pytest")


def numpy_start(rounds: int) -> None:
    runtime = prepare("numpy")
    fresh = partial(subprocess.run, [sys.executable, "-c", "import numpy"], check=True)
    seconds = side_by_side({"warm": lambda: runtime.start().close(), "fresh": fresh}, rounds)
    click.echo(f"\nA confined numpy guest starts in {1000 * seconds['warm']:.1f} ms; Python importing numpy takes")
    click.echo(f"{1000 * seconds['fresh']:.1f} ms, {seconds['fresh'] / seconds['warm']:.0f}× as long.")


@click.command()
@click.option("--rounds", default=15)
@click.option("--catalogue/--no-catalogue", "whole", default=True, help="Grade every built-in solution too.")
def main(rounds: int, whole: bool) -> None:
    """Grading speed, compared with gradescope-utils, pytest and Otter-Grader."""
    with TemporaryDirectory() as folder:
        pytest_seconds = fifty_cases(Path(folder), rounds)
    if whole:
        catalogue(pytest_seconds)
    numpy_start(rounds)

"""Each test makes one of an author's mistakes in the folder that `algomark new` writes."""

import json
import random
import tempfile
from pathlib import Path

import pytest

from grader.cli import scaffold
from grader.grading import grade
from grader.spec.loading import load
from grader.verification import advice, verify
from grader.verification.watchdog import watching
from tests.grader.support import written

CORRECT, FAST = "Finds the largest sum", "Takes O(n) time"
END = "    ),\n    difficulty"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "best_run"
    scaffold.create(folder)
    edit(folder, "exercise.py", "(512, 4096, 32768)", "(64, 512)")
    return folder


def edit(folder, file, old, new):
    text = (folder / file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new), "utf-8")


def add_to_function(folder, argument):
    edit(folder, "exercise.py", END, f"        {argument},\n{END}")


def found(folder, level="problem", **options):
    """Each finding as (file, the text of its line, what it says)."""
    findings = verify(load(folder), **{"seeds": 1} | options).findings
    return [
        (f.file, (folder / f.file).read_text("utf-8").split("\n")[f.line - 1].strip() if f.line else "", f.text)
        for f in findings
        if f.level == level and "expensive" not in f.text
    ]


def test_a_sound_exercise_gives_its_matrix_and_no_finding(folder):
    state = random.getstate()
    result = json.loads(json.dumps(verify(load(folder)).to_dict()))
    assert (result["passed"], result["findings"]) == (True, [])
    assert [check["name"] for check in result["checks"]] == [CORRECT, FAST]
    assert [(row["name"], row["statuses"], row["caught_by"]) for row in result["solutions"]] == [
        ("model", ["passed", "passed"], []),
        ("right/prefix_sums.py", ["passed", "passed"], []),
        ("wrong/never_starts_again.py", ["failed", "skipped"], [0]),
        ("wrong/tries_every_run.py", ["passed", "failed"], [1]),
        ("starter", ["failed", "skipped"], []),
    ]
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        ("solutions/right/prefix_sums.py", ", initial=0", "", "return max(", f"filed as right, but fails “{CORRECT}”"),
        ("solutions/wrong/tries_every_run.py", FAST, CORRECT, "# Caught", f"It fails “{FAST}”"),
        ("solutions/wrong/tries_every_run.py", FAST, "Takes O(n)", "# Caught", f"Did you mean “{FAST}”?"),
        ("solutions/wrong/tries_every_run.py", "Caught by", "Slow", "# Slow", "Start it with `# Caught by"),
        ("solutions/wrong/never_starts_again.py", "best_run", "best", "", "tests no check"),
        ("starter.py", "raise NotImplementedError", "return sum(", "", "starter cannot be run"),
        ("statement.md", "\n6\n", "\n7\n", ">>> best_run([2,", "returned 7, but the answer is 6"),
        ("statement.md", "\n6\n", "\nsix\n", ">>> best_run([2,", "not a Python value"),
        ("statement.md", "best_run([-3])", "best_run([-3]) + 1", ">>> best_run([-3]) + 1", "statement has 0"),
        ("statement.md", "best_run([-3])", "best_run([-3]", ">>> best_run([-3]", "not Python"),
        ("statement.md", ">>> best_run([-3])", ">>>best_run([-3])", "", "malformed"),
        ("exercise.py", "-size, size)", "size, -size)", "return (rng.list", "ValueError: empty range"),
        ("exercise.py", "size), size),)", "size), size))", f'"{CORRECT}"', "must be a tuple of arguments"),
        ("exercise.py", "bound=linear()", "bound=linear().__class__('1', lambda n: 1)", f'"{FAST}"', "model fails"),
    ],
)
def test_a_mistake_gets_its_file_line_and_cause(folder, file, old, new, line, words):
    edit(folder, file, old, new)
    [(where, code, text)] = found(folder)
    assert (where, code[: len(line)]) == (file, line)
    assert words in text
    assert "Traceback" not in text


def test_a_starter_that_scores(folder):
    (folder / "starter.py").write_bytes((folder / "solutions/wrong/tries_every_run.py").read_bytes())
    assert found(folder) == [("starter.py", "", f"The starter must score 0, but it passes “{CORRECT}”.")]


def test_a_wrong_solution_must_be_caught_under_every_seed(folder):
    edit(folder, "exercise.py", "inputs=short_list", "inputs=lambda rng, size: ([rng.randrange(999)],), count=1")
    edit(folder, "exercise.py", "sizes=", "check_answers=False, sizes=")
    (folder / "solutions/wrong/never_starts_again.py").unlink()
    for rest in range(7):  # whichever the first seed catches, some other seed lets through
        code = f"def best_run(x):\n    return x[0] + (x[0] % 7 == {rest})\n"
        (folder / f"solutions/wrong/rest_{rest}.py").write_text(f"# Caught by: {CORRECT}\n{code}")
    assert len(found(folder)) < 7
    assert len(found(folder, seeds=6)) == 7


def test_files_as_windows_saves_them_verify_alike(folder):
    for file in ("exercise.py", "solutions/wrong/tries_every_run.py"):
        edit(folder, file, FAST, "Takes Θ(n − 1) time")
    for path in [*folder.rglob("*.py"), folder / "statement.md"]:
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert found(folder) == found(folder, "advice") == []


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("verify=lambda answer, numbers: list(range(10**5))[answer] == best_run(numbers)", "IndexError"),
        ("compare=lambda got, expected: got >= 0 and 1 / (got - 1000) == 1 / (expected - 1000)", "returned 1000"),
    ],
)
def test_a_checker_that_raises_on_junk(folder, argument, words):
    add_to_function(folder, argument)
    edit(folder, "exercise.py", "-9999, 9999", "-9, 9")
    [(file, code, text)] = found(folder)
    assert (file, code) == ("exercise.py", f"{argument},")
    assert "would crash if best_run(" in text
    assert words in text


def test_a_checker_that_accepts_everything(folder):
    add_to_function(folder, "verify=lambda answer, numbers: True")
    assert any("`verify` accepted all the junk" in text for _, _, text in found(folder))


@pytest.mark.parametrize(
    ("check", "level", "words"),
    [
        ("ErrorRate('Rate', CASES, bound=0.3, wrong=lambda answer, _: 1 / answer < 0)", "problem", "ZeroDivision"),
        ("ErrorRate('Rate', CASES, bound=0.3, wrong=lambda answer, _: False)", "advice", "counted no junk"),
        ("Mean('Size', CASES, bound=5, worse=9, high=9, of=lambda answer, _: 4 // answer)", "problem", "ZeroDivision"),
        ("Mean('Size', CASES, bound=5, worse=9, high=9, of=lambda answer, _: 1)", "advice", "the same value"),
    ],
)
def test_statistical_checks_get_junk_too(folder, check, level, words):
    edit(folder, "exercise.py", "Draws, Exercise", "Draws, ErrorRate, Mean, Exercise")
    add_to_function(folder, check.replace("CASES", "cases=lambda rng: [([1, 2],)]"))
    assert any(words in text for _, _, text in found(folder, level))


def test_advice_does_not_fail_an_exercise(folder, monkeypatch):
    monkeypatch.setattr(advice, "EXPENSIVE_CHECK", 0)
    margin = grade(load(folder), load(folder).model).checks[1].margin
    edit(folder, "exercise.py", "bound=linear()", f"bound=linear(), limit={1.4 * margin / 0.95}")
    edit(folder, "statement.md", "```pycon", "```python")
    (folder / "solutions/wrong/tries_every_run.py").rename(folder / "solutions/slow.py")
    result = verify(load(folder), seeds=1)
    assert result.passed
    for words in ("thin margin", "is expensive", f"No wrong solution fails “{FAST}”", "are not run", "not graded"):
        assert any(words in finding.text for finding in result.findings), words


def test_a_surviving_mutant_shows_a_hole_in_the_inputs(folder):
    def survivors():
        mutants = verify(load(folder), seeds=1, mutate=True).mutation.survivors
        for mutant in mutants:
            assert (folder / mutant.file).read_text("utf-8").split("\n")[mutant.line - 1].strip() == mutant.before
        return [mutant.after for mutant in mutants]

    edit(folder, "model.py", "def best_run", "# Lines that are not sent to the sandbox.\n\n\ndef best_run")
    assert survivors() == []
    edit(folder, "exercise.py", "rng.randint(-size, size), size)", "rng.randint(1, size), size, 1)")
    edit(folder, "exercise.py", "-9999, 9999", "1, 9")
    assert survivors() == ["ending_here = max(1, ending_here + number)"]


def test_a_generator_that_never_returns_gets_its_line(folder):
    edit(folder, "exercise.py", "    return (rng.list", "    while size == 2: size += 0\n    return (rng.list")
    with watching(str(Path(tempfile.gettempdir(), "algomark_exercise_")), limit=0.5):
        [(file, code, text)] = found(folder)
    assert (file, code) == ("exercise.py", "while size == 2: size += 0")
    assert "never ends" in text


@pytest.mark.parametrize(
    ("file", "old", "new", "ending"),
    [
        ("exercise.py", "size), size),)", "size), size), 1)", "one item for each of the model's parameters."),
        ("starter.py", "def best_run", "def solve", "Use the model's names."),
        ("model.py", "return best", "return best + __import__('random').randrange(2)", "give `verify` or `expect`."),
        ("statement.md", "```pycon", "$\\foo$\n\n```pycon", 'Unknown command "\\foo".'),
    ],
)
def test_the_author_is_spoken_to_as_the_author(folder, file, old, new, ending):
    edit(folder, file, old, new)
    [(_, _, text)] = found(folder)
    assert text.endswith(ending)
    assert "unlocks" not in text


@pytest.mark.parametrize("printed", ["1", "2", "3"])
def test_an_example_that_depends_on_chance_is_refused_whatever_it_prints(printed):
    code = """
    import random
    def pick(items) -> int:
        return random.choice(list(items))
    check = Correct("Picks", 1, examples=[(Stream([1, 2]),)])
    exercise = Exercise(Function(pick, check, verify=lambda answer, items: answer in list(items)))
    """
    examples = f">>> pick([1, 2])\n2\n>>> pick(iter([1, 2])) < 3\nTrue\n>>> pick(iter([1, 2]))\n{printed}\n"
    files = {"statement.md": f"# T\n```pycon\n{examples}```\n", "starter.py": "def pick(items): pass"}
    [problem] = [f for f in verify(written(code, **files), seeds=1).findings if f.level == "problem"]
    assert (problem.file, problem.line) == ("statement.md", 7)
    assert "depends on chance" in problem.text

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from grader.errors import UsageError
from grader.grading import grade
from grader.grading.practice import try_out
from grader.report import Report
from grader.spec.catalogue import find
from tests.grader.support import built_in, graded, solution, written


@pytest.mark.parametrize(
    ("slug", "name"),
    [
        ("quicksort", "middle_pivot"),
        ("bloom-filter", "double_hashing_in_an_int"),
        ("freivalds-numpy", "matrices_first"),
    ],
)
def test_the_same_file_and_seed_give_the_same_json(slug, name):
    [path] = find(slug).glob(f"solutions/*/{name}.py")
    command = [
        sys.executable,
        "-c",
        "from grader.cli import main; main()",
        "grade",
        slug,
        path,
        "--format=json",
        "--seed=7",
    ]
    other = json.loads(subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "5"}).stdout)
    report = graded(slug, solution(slug, name), seed=7)
    here = json.loads(json.dumps(report.to_dict()))
    assert Report.from_dict(here) == report
    assert here.pop("timing") != other.pop("timing")
    assert here == other


def test_another_seed_gives_other_hard_instances():
    model = built_in("miller-rabin").model
    calls = [
        {rate.call for rate in graded("miller-rabin", model, seed=s, only="error_rate").checks[0].evidence}
        for s in (1, 2)
    ]
    assert len(calls[0] - calls[1]) == 13


def test_a_wrong_answer_holds_back_the_rest_and_says_so():
    report = graded("freivalds", solution("freivalds", "wrong_order"))
    assert [check.status for check in report.checks] == ["failed", "skipped", "skipped", "skipped"]
    assert report.checks[0].message.endswith("Fixing this unlocks 75 more points, for error rate and complexity.")


def test_withheld_feedback_quotes_no_input_print_or_exception():
    source = """
    raise ValueError("LEAK")
    def edit_distance(u, v):
        print("LEAK")
        raise type("LEAK", (Exception,), {})(u)
    """
    report = graded("edit-distance", source, seed=987654321)
    assert "LEAK" in json.dumps(report.for_student().to_dict())
    assert "987654321" not in json.dumps(report.for_student().to_dict())
    withheld = json.dumps(report.for_student("verdicts").to_dict())
    assert "LEAK" not in withheld
    assert "edit_distance(" not in withheld


def test_control_characters_are_escaped_and_output_is_cut():
    source = "def edit_distance(u, v):\n print('\\0\\x1b[2J\\ud800' + 'x' * 10**6)\n raise ValueError('\\0\\ud800')"
    [example] = graded("edit-distance", source).checks[0].evidence
    assert example.output.startswith("\\x00\\x1b[2J\\ud800xxx")
    assert example.output.endswith("[output cut]")
    assert len(example.output) < 2100
    assert example.got == "ValueError: \\x00\\ud800"


@pytest.mark.parametrize("checker", ["lambda answer: 1 / 0", "lambda answer: 150", "lambda answer: None"])
def test_a_broken_checker_is_our_fault_and_only_staff_see_why(checker):
    exercise = written(f"""
    def one() -> int:
        return 1
    exercise = Exercise(Function(one, Correct("One", 1, examples=[()]), verify={checker}))
    """)
    report = grade(exercise, "def one(): return 1")
    assert (report.faulty, report.passed, report.first_to_fix) == (True, False, None)
    assert report.checks[0].evidence[0].audience == "staff"
    assert not report.for_student().checks[0].evidence


@pytest.mark.parametrize(("right", "given"), [("1.5", "float('nan')"), ("float('inf')", "0"), ("2.0**-60", "0.0")])
def test_a_tolerance_lets_no_nonsense_through(right, given):
    code = f"def x() -> float:\n return {right}\nexercise = Exercise(Function(x, Correct('X', 1, examples=[()])))"
    assert graded(written(code), f"def x(): return {given}").score == 0
    assert graded(written(code), f"def x(): return {right} * (1 + 1e-12)").score == 1


def test_a_check_worth_nothing_can_still_fail():
    report = graded(
        written("def x(): return 1\nexercise = Exercise(Function(x, Correct('X', 0, examples=[()])))"), "def x(): ..."
    )
    assert (report.score, report.max_score, report.passed) == (0, 0, False)


def test_a_trial_run_shows_examples_prints_and_rules_and_scores_nothing():
    report = try_out(
        built_in("quicksort"), "print('top')\ndef quicksort(items):\n    print(len(items))\n    items.sort()"
    )
    assert (report.max_score, report.first_to_fix.kind) == (0, "rules")
    examples = [check.evidence[0] for check in report.checks if check.kind == "correctness"]
    assert (examples[0].call, examples[0].got, examples[0].output) == ("quicksort([3, 1, 2])", "[1, 2, 3]", "3\n")
    assert "top" in report.notes[0].text


def test_a_reported_counterexample_can_be_tried():
    source = solution("bloom-filter", "skips_blank_strings")
    [example] = graded("bloom-filter", source).first_to_fix.evidence
    [check] = try_out(built_in("bloom-filter"), source, example.call).checks
    assert check.evidence[0].got == example.got


@pytest.mark.parametrize(
    ("snippet", "cause"), [("1 +", "SyntaxError"), ("while True: pass", "did not finish"), ("x", "NameError")]
)
def test_a_students_own_input_may_go_wrong(snippet, cause):
    exercise = built_in("kmp")
    assert cause in try_out(exercise, exercise.model, snippet).first_to_fix.message


def test_the_documented_pytest_suite_works(tmp_path, monkeypatch):
    page = (Path(__file__).parents[3] / "docs/ci.md").read_text("utf-8")
    suite = {}
    exec(page.partition("```python\n")[2].partition("```")[0], suite)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match="no file"):
        suite["test_quicksort"]()
    Path("my_sort.py").write_text(solution("quicksort", "hoare_in_place"))
    suite["test_quicksort"]()
    Path("my_sort.py").write_text(solution("quicksort", "drops_copies_of_the_pivot"))
    with pytest.raises(AssertionError, match="Fix this first"):
        suite["test_quicksort"]()

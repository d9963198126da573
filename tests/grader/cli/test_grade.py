import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from junitparser import JUnitXml

from grader.cli import main
from grader.spec import catalogue

LOUD = 'def edit_distance(a, b):\n    print("\\x1b[2J\\x00<b>\\n::error::forged")\n    raise ValueError("tell-tale")\n'


def right(slug):
    return sorted((catalogue.find(slug) / "solutions" / "right").glob("*.py"))[0]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    shutil.copy(right("edit-distance"), "right.py")
    Path("loud.py").write_text(LOUD)
    return lambda line: CliRunner().invoke(main, ["grade", *line.split()], catch_exceptions=False)


def test_a_right_solution_passes(run):
    result = run("edit-distance right.py --format json --seed 5")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["passed"], report["seed"]) == (0, True, 5)


def test_a_wrong_one_is_shown_its_own_line(run):
    result = run("edit-distance loud.py")
    assert result.exit_code == 1
    assert 'line 3 │ raise ValueError("tell-tale")' in result.stdout
    assert "\x1b" not in result.stdout


def test_a_file_that_is_no_source_scores_zero_with_its_cause(run):
    Path("a.ipynb").write_text("{")
    result = run("edit-distance a.ipynb --format json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["score"], report["loaded"]) == (1, 0, False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edit-distance absent.py", "no file or folder called absent.py"),
        ("edit-distance", "algomark grade EXERCISE FILE"),
        ("edit-distanse right.py", "Did you mean edit-distance?"),
        (".", "named after a built-in"),
        ("edit-distance right.py --output right.py", "could replace a solution"),
        ("edit-distance loud.py --output right.py/a.json", "Cannot write"),
        ("edit-distance right.py --seed -1", "--seed"),
        ("edit-distance right.py --pass-mark 101", "--pass-mark"),
    ],
)
def test_bad_usage_names_its_cause(run, line, cause):
    result = run(line)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_one_run_writes_files_and_shows_the_text(run, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    Path("summary.md").write_text("earlier\n")
    result = run("edit-distance loud.py --format github --output log --also out/a.xml --also out/a.html")
    assert "Fix this first" in result.stdout
    assert "::error file=loud.py,line=3," in Path("log").read_text("utf-8")
    assert Path("summary.md").read_text("utf-8").startswith("earlier\n## Edit")
    assert JUnitXml.fromfile("out/a.xml").failures > 0
    assert "&lt;b&gt;" in Path("out/a.html").read_text("utf-8")


def test_withheld_feedback_is_withheld_from_the_terminal_and_the_file(run):
    result = run("edit-distance loud.py --feedback verdicts --output a.json")
    written = Path("a.json").read_text()
    assert json.loads(written)["seed"] is None
    assert not [word for word in ("tell-tale", "forged") if word in result.stdout + written]


def test_a_repository_is_graded_by_file_name(run):
    Path("week1").mkdir()
    shutil.copy("right.py", "week1/EditDistance.py")
    Path("quicksort.py").write_text("")
    reports = json.loads(run(". --format json").stdout)["reports"]
    assert {each["file"]: each["passed"] for each in reports} == {
        "week1/EditDistance.py": True,
        "quicksort.py": False,
    }


@pytest.mark.parametrize(("option", "status"), [("", 1), ("--pass-mark 50", 0), ("--pass-mark 50.1", 1)])
def test_a_missing_solution_counts_against_the_pass_mark(run, option, status):
    Path("right.py").rename("edit_distance.py")
    result = run(f"edit-distance quicksort . {option}")
    assert result.exit_code == status
    assert "quicksort.py" in result.stdout


def test_a_students_folder_cannot_pose_as_the_exercise(run):
    Path("quicksort").mkdir()
    Path("quicksort/exercise.py").write_text("open('escaped', 'w')")
    result = run("quicksort .")
    assert (result.exit_code, "write ./quicksort" in result.stderr) == (2, True)


def test_a_broken_check_is_our_fault_whatever_the_pass_mark(run):
    shutil.copytree(catalogue.find("edit-distance").parent, "course")
    with Path("course/edit_distance/exercise.py").open("a") as code:
        code.write("\nobject.__setattr__(exercise.checks[-1][1], 'run', lambda judge: 1 / 0)\n")
    result = run("course/edit_distance right.py --pass-mark 10")
    assert (result.exit_code, "ZeroDivisionError" in result.stdout) == (3, True)


@pytest.mark.parametrize("platform", ["github", "gitlab"])
def test_a_recipes_command_grades_a_repository(run, platform):
    recipe = (Path(__file__).parents[3] / "docs" / "recipes" / f"{platform}-grade.yml").read_text()
    Path("right.py").rename("edit_distance.py")
    assert run(re.search(r"bin/algomark grade (.*)", recipe)[1]).exit_code == 0
    assert "100/100" in Path("report.html").read_text("utf-8")


def test_a_new_process_imports_nothing_heavy_and_suits_an_old_terminal(run):
    assert run("edit-distance loud.py").exit_code == 1  # which leaves the sandbox compiled
    command = [sys.executable, "-X", "importtime", "-c", "from grader.cli import main; main()"]
    process = subprocess.run(
        [*command, "grade", "edit-distance", "loud.py"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="cp1252",
    )
    assert "line 3 | raise" in process.stdout
    imported = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"jinja2", "numpy", "flask", "sqlalchemy", "pydantic", "multiprocessing", "xml"}

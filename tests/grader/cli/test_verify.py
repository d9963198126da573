import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def test_a_new_exercise_verifies_with_no_mutant_left(run):
    assert run("new mine").exit_code == 0
    result = run("verify mine --mutate --seeds 1")
    assert result.exit_code == 0
    assert "wrong/tries_every_run.py     ✓  [✗]" in result.stdout
    assert re.search(r"caught (\d+) of \1 changes", result.stdout)
    assert "1 of 1 exercise verified" in result.stdout


def test_a_broken_folder_takes_no_other_down(run):
    for name, line in (("dies", "import os; os._exit(1)"), ("sound", ""), ("typo", "Corect()")):
        run(f"new course/{name}")
        file = Path(f"course/{name}/exercise.py")
        file.write_text(f"{line}\n{file.read_text()}")
    result = run("verify course --seeds 1 --jobs 2 --format json")
    dies, sound, typo = json.loads(result.stdout)
    assert (result.exit_code, dies["passed"], sound["passed"]) == (3, False, True)
    assert typo["findings"] == [
        {
            "level": "problem",
            "text": "NameError: name 'Corect' is not defined",
            "file": "exercise.py",
            "line": 1,
            "shortcut": "",
        }
    ]


def test_a_copy_warns_that_the_original_is_public(run):
    assert "solutions are public" in run("new mine --from kmp").stdout


@pytest.mark.parametrize("line", ["verify nothing", "verify .", "verify kmp --seeds 0", "new mine --from nothing"])
def test_bad_usage(run, line):
    assert run(line).exit_code == 2
    assert not Path("mine").exists()

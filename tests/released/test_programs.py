"""Exercises and programs that follow the release's docs still run."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

import grader
from grader.cli import main
from grader.spec.loading import load

HERE = Path(__file__).parent
NAMES = json.loads((HERE / "names.json").read_text())


@pytest.mark.parametrize("module", NAMES)
def test_what_stored_exercises_import_is_there_and_takes_their_keywords(module):
    for name, keywords in NAMES[module].items():
        value = getattr(import_module(module), name)
        if keywords:
            inspect.signature(value).bind_partial(**dict.fromkeys(keywords.split()))


@pytest.mark.parametrize("name", ["dijkstra", "karger", "reservoir"])
def test_an_example_verifies_as_it_was_written(name):
    from grader.verification import verify

    result = verify(load(HERE / "examples" / name), seeds=1).to_dict()
    assert {"passed", "checks", "solutions", "findings", "mutation", "timing"} <= result.keys()
    assert result["passed"], result["findings"]
    assert len(result["solutions"]) >= 4
    assert all(len(each["statuses"]) == len(result["checks"]) for each in result["solutions"])


def test_the_python_names_of_the_docs():
    from grader.formats import render
    from grader.report import Report
    from grader.sandbox import prepare

    prepare()
    folder = HERE / "examples" / "dijkstra"
    right, wrong = folder / "solutions/right/priority_queue_and_dicts.py", folder / "solutions/wrong/plain_queue.py"
    assert grader.grade_file(str(folder), str(right)).passed
    report = grader.grade_file(folder, wrong, seed=2, only=None)
    assert (report.passed, report.seed) == (False, 2)
    assert all(render(report, each) for each in ("text", "html", "junit", "github", "gradescope"))
    assert Report.from_dict(json.loads(render(report, "json"))).checks == report.checks
    assert CliRunner().invoke(main, ["grade", str(folder), str(wrong)]).exit_code == 1

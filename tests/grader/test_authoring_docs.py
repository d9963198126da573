"""The authoring guide's code runs, and its reference matches the API."""

import ast
import inspect
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader import authoring
from grader.cli import main
from grader.grading import grade
from grader.spec.loading import load
from grader.verification import verify

DOCS = Path(__file__).parents[2] / "docs"
TUTORIAL, REFERENCE = ((DOCS / name).read_text("utf-8") for name in ("authoring.md", "authoring-api.md"))


def test_the_tutorial_gives_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, _, code in re.findall(r"^`([\w/.]+)`:\n\n(`{3,})\w+\n(.*?)^\2$", TUTORIAL, re.MULTILINE | re.DOTALL):
        path = Path("course/majority", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, "utf-8")
    sessions = re.findall(r"^```console\n\$ algomark (.*?)\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)
    assert len(sessions) == 2
    for command, shown in sessions:
        output = CliRunner().invoke(main, command.split(), catch_exceptions=False).stdout
        assert re.sub(r" +[\d.]+s\n", "\n", shown) in re.sub(r" +[\d.]+s\n", "\n", output)


@pytest.mark.parametrize("name", ["dijkstra", "karger", "reservoir"])
def test_an_example_is_short_and_verifies(name):
    folder = DOCS / "examples" / name
    assert len((folder / "exercise.py").read_text("utf-8").splitlines()) < 60
    findings = verify(load(folder), seeds=1).findings
    assert [finding for finding in findings if "expensive" not in finding.text] == []


def test_the_guest_code_counts(tmp_path):
    (tmp_path / "exercise.py").write_text(re.findall(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[-1], "utf-8")
    (tmp_path / "statement.md").touch()
    (tmp_path / "starter.py").touch()
    exercise = load(tmp_path)
    assert grade(exercise, exercise.model).passed
    scan = grade(exercise, "def first_one(bits, n):\n    return sum(1 - bits[i] for i in range(n))")
    assert [check.status for check in scan.checks] == ["passed", "failed"]


@pytest.mark.parametrize("name", authoring.__all__)
def test_the_reference_has_every_export_with_its_defaults(name):
    written = re.search(rf"^{name}\(.*\)$", REFERENCE, re.MULTILINE)
    if name in ("Arguments", "Draws", "Entries"):  # an alias, and subclasses of the standard library's
        assert f"`{name}`" in REFERENCE
        return
    assert written
    namespace = {"close": authoring.close, "frozen": lambda value: value}
    exec(ast.unparse(ast.parse(f"def {written[0]}: ...")), namespace)

    def described(function):
        parameters = inspect.signature(function).parameters.values()
        return {p.name: (p.kind, callable(p.default) or p.default, p.default is p.empty) for p in parameters}

    assert described(namespace[name]) == described(getattr(authoring, name))

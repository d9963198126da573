"""Each format for a program is read back by a parser or a schema that is not ours."""

import json
import re
from dataclasses import replace
from urllib.parse import unquote

import jsonschema
import pytest
from junitparser import Error, Failure, JUnitXml, Skipped
from markdown_it import MarkdownIt

from grader.formats import FORMATS, Graded, github, render, render_all
from grader.report import Report
from grader.report.evidence import Note

TEXT, NUMBER, PLAIN = {"type": "string"}, {"type": "number"}, {"const": "text"}
GRADESCOPE_TEST = {
    "name": TEXT,
    "score": NUMBER,
    "max_score": NUMBER,
    "status": {"enum": ["passed", "failed"]},
    "output": TEXT,
    "output_format": PLAIN,
    "visibility": {"enum": ["hidden", "after_due_date", "after_published", "visible"]},
}
GRADESCOPE = {
    "required": ["score", "output_format", "tests"],
    "additionalProperties": False,
    "properties": {
        "score": NUMBER,
        "output": TEXT,
        "output_format": PLAIN,
        "test_output_format": PLAIN,
        "test_name_format": PLAIN,
        "tests": {"items": {"properties": GRADESCOPE_TEST, "additionalProperties": False}},
    },
}


def commands(log):
    """The workflow commands that a runner would obey in this log, with their properties and messages."""
    resume = None
    for line in re.split(r"\r\n|\r|\n", log):
        if resume:
            resume = None if line == resume else resume
        elif match := re.match(r"\s*::([\w-]+) ?(.*?)::(.*)", line) or re.search(r"##\[(\w+)()\](.*)", line):
            name, properties, message = match.groups()
            if name == "stop-commands":
                resume = f"::{message}::"
            else:
                pairs = (pair.split("=", 1) for pair in properties.split(",") if pair)
                yield name, {key: unquote(value) for key, value in pairs}, unquote(message)


@pytest.mark.parametrize("format", FORMATS)
def test_withheld_feedback_is_withheld_in_every_format(report, format):
    shown = render(report.for_student("verdicts"), format)
    assert "Sorts small lists" in shown
    assert not re.search(r"solve\(|IndexError|pivot is|hidden input|987654321|input\(\)", shown)


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_can_be_written_as_utf8(hostile, format):
    assert not re.search(rb"[\x00-\x08\x0b-\x1f]", render(hostile, format, file="\udcff.py").encode())


def test_json_gives_back_the_report(report, hostile):
    for original in (report, hostile):
        assert Report.from_dict(json.loads(render(original, "json"))) == original


def test_json_lists_several_reports_under_their_totals(report):
    data = json.loads(render_all([Graded(report, "a.py"), Graded(report, "b.py")], "json"))
    assert (data["score"], data["max_score"], data["passed"]) == (25, 200, False)
    assert [each["file"] for each in data["reports"]] == ["a.py", "b.py"]


def test_junit_has_a_case_for_each_check(report, faulty):
    document = JUnitXml.fromstring(render_all([Graded(report, "a.py"), Graded(faulty)], "junit").encode())
    assert (document.tests, document.failures, document.errors, document.skipped) == (8, 3, 1, 1)
    outcomes = [type(result) for suite in document for case in suite for result in case.result]
    assert outcomes == [Failure, Failure, Failure, Skipped, Error]


def test_junit_survives_a_students_output(hostile):
    (suite,) = JUnitXml.fromstring(render(hostile, "junit", file='"<a>.py').encode())
    (failure,) = list(suite)[1].result
    assert r"\x00\x1b[31m" in failure.text
    assert "<script>alert(1)</script>]]>&amp;" in failure.text


def test_github_annotates_the_students_line_first(report):
    found = list(commands(render(report, "github", file="week 1, b:c/sort.py")))
    assert [name for name, _, _ in found] == ["error"] * 3
    _, properties, message = found[0]
    assert properties == {
        "file": "week 1, b:c/sort.py",
        "line": "5",
        "title": "Sample: Sorts small lists (0/20)",
    }
    assert "IndexError" in message


def test_a_student_cannot_command_the_runner(hostile):
    ((name, properties, message),) = commands(render(hostile, "github", file="a\n::warning::b.py"))
    assert (name, properties["line"]) == ("error", "3")
    assert "::error::forged" in message
    assert "%0A" in message


def test_the_step_summary_holds_a_students_text_as_code(hostile):
    page = MarkdownIt("commonmark").enable("table").render(github.summary([Graded(hostile)]))
    assert page.count("<tr>") == 3
    assert page.count("<pre>") == 1
    assert not re.search("<script|<a |<h1", page)


def test_the_step_summary_fits_githubs_limit(report):
    long = replace(report.checks[2], evidence=[Note(text="é " * 100_000)])
    summary = github.summary([Graded(replace(report, checks=[long]))] * 5)
    assert len(summary.encode()) < 1 << 20
    assert summary.count("| Sorts small lists |") == 5


def test_gradescope_gets_plain_text_and_no_secret(report, hostile, faulty):
    for each in (report, hostile, faulty):
        results = json.loads(render(each, "gradescope"))
        jsonschema.validate(results, GRADESCOPE)
        assert results["score"] == sum(test.get("score", 0) for test in results["tests"]) == each.score
        results["tests"] = [test for test in results["tests"] if test["visibility"] != "hidden"]
        assert not re.search("987654321|hidden input|KeyError", json.dumps(results))


def test_gradescope_keeps_the_cause_of_a_fault_for_staff(faulty):
    results = json.loads(render(faulty, "gradescope"))
    assert "does not count" in results["output"]
    assert (results["tests"][-1]["visibility"], "KeyError" in results["tests"][-1]["output"]) == (
        "hidden",
        True,
    )

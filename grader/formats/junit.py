"""JUnit XML: a suite for each exercise, a case for each check."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.formats import Graded
from grader.formats.text import explanation
from grader.report import CheckResult
from grader.text.words import number, visible

_OUTCOMES = {"failed": "failure", "error": "error", "skipped": "skipped"}


def render(graded: Sequence[Graded]) -> str:
    checks = [check for each in graded for check in each.report.checks]
    root = Element("testsuites", _counts(checks), name="Algomark")
    root.extend(_suite(visible(each)) for each in graded)
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(graded: Graded) -> Element:
    report = graded.report
    suite = Element("testsuite", _counts(report.checks), name=report.exercise)
    properties = SubElement(suite, "properties")
    for name, value in (("score", report.score), ("max_score", report.max_score)):
        SubElement(properties, "property", name=name, value=number(value))
    for check in report.checks:
        # GitLab drops a name that repeats within a class, and a check's is unique only within its function.
        classname = ".".join(filter(None, (report.exercise, check.function)))
        case = SubElement(suite, "testcase", classname=classname, name=check.name)
        if graded.file:
            case.set("file", graded.file)
        if outcome := _OUTCOMES.get(check.status):
            SubElement(case, outcome, message=check.summary).text = explanation(check)
    return suite


def _counts(checks: Sequence[CheckResult]) -> dict[str, str]:
    statuses = [check.status for check in checks]
    names = {"failures": "failed", "errors": "error", "skipped": "skipped"}
    counts = {name: str(sum(each == status for each in statuses)) for name, status in names.items()}
    return {"tests": str(len(checks))} | counts

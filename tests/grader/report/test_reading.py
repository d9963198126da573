import json
from dataclasses import dataclass, field

from grader.report import CheckResult, Report
from grader.report.evidence import TIME, Curve, Example, Line, Note, Point, Rate
from grader.report.reading import read

NOTE = Note(text="Look here.", lines=[Line(1, "pass")])
RATE = Rate(call="f()", event="errors", bound=0.5, worse=0.7, value=0.1, passed=True, trials=9, interval=(0.0, 0.2))
CURVE = Curve(family="any", unit=TIME, variable="n", bound="n", points=[Point(1, 2, 3)], passed=True)
VERDICT = {
    "function": "f",
    "kind": "rules",
    "status": "passed",
    "score": 1,
    "max_score": 1,
    "summary": "",
    "message": "",
}
REPORT = Report(
    exercise="e",
    title="E",
    seed=1,
    notes=[NOTE],
    checks=[
        CheckResult(name="a", evidence=[NOTE, RATE, Example(call="f()", got="1")], **VERDICT),
        CheckResult(name="b", evidence=[CURVE], **VERDICT),
    ],
)


def test_a_report_comes_back_from_json_and_its_keys_are_the_declared_ones():
    data = json.loads(json.dumps(REPORT.to_dict()))
    assert Report.from_dict(data) == REPORT
    assert data == json.loads(json.dumps(REPORT.to_dict()))
    assert data.keys() == Report.json_types().keys()


def test_a_missing_field_gets_its_default_and_an_unknown_one_is_ignored():
    stored = {"exercise": "e", "title": "E", "seed": None, "new": 1, "checks": [{"name": "a", "new": 1} | VERDICT]}
    checks = [CheckResult(name="a", **VERDICT)]
    assert Report.from_dict(stored) == Report(exercise="e", title="E", seed=None, checks=checks)


def test_a_new_field_needs_only_its_annotation():
    @dataclass
    class Later:
        line: Line | None = None
        by_name: dict[str, list[Note | Rate]] = field(default_factory=dict)

    data = {"line": {"number": 1, "code": "x"}, "by_name": {"a": [{"type": "note", "text": "t"}]}}
    assert read(Later, data) == Later(Line(1, "x"), {"a": [Note(text="t")]})
    assert read(Later, {"line": None}) == Later()

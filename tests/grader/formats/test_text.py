import io
import re
from dataclasses import replace

import pytest

from grader.errors import UsageError
from grader.formats import Graded, render, render_all, terminal, text
from grader.report.evidence import Curve, Example, Point


def test_it_leads_with_the_wrong_answer_whatever_the_order_of_the_checks(report):
    lines = render(report).splitlines()
    assert lines[0].split() == ["Sample", "12.5/100"]
    assert lines[lines.index("Fix this first") + 1].split() == ["✗", "Sorts", "small", "lists", "0/20"]


def test_a_counterexample_has_the_call_the_answers_and_the_students_lines(report):
    shown = render(report)
    for part in ("random.seed(7)", "solve([2, 1])", "IndexError", "[1, 2]", "line  5 │ pivot = items[i]"):
        assert part in shown
    assert "Hint: Mind the ends." in shown


def test_the_worst_curve_is_drawn_with_its_stopped_run(report):
    shown = render(report)
    assert re.search(r"512 +360,000 +×4.0 +×2.2 +█", shown)
    assert re.search(r"4,096 +≥ 23,040,000 .* █+░+ stopped", shown)
    assert "Within the bound on: random input." in shown


def test_a_rate_is_exact_or_has_its_trials_and_interval(report):
    assert "exactly 899/1889 = 47.6%" in render(report)
    assert "56 runs" not in render(report)
    assert re.search(r"56 runs.*5.2% to 24.1%", text.styled([Graded(report)], verbose=True))


def test_a_sample_that_passed_beyond_its_bound_says_why(report):
    check = report.checks[4]
    unlucky = replace(check, evidence=[replace(check.evidence[0], value=0.27)])
    assert "chance" in text.explanation(unlucky)
    assert "chance" not in text.explanation(check)


def test_staff_evidence_is_shown_for_our_faults_only(report, faulty):
    assert "561" not in render(report)
    assert re.search(r"For staff only:\s+exercise.py, line 9", render(faulty))
    assert "does not count" in render(faulty)
    assert "KeyError" not in render(faulty.for_student())


def test_several_reports_end_with_their_total(report):
    shown = render_all([Graded(report, "a.py"), Graded(replace(report, title="Other"), "b.py")], "text")
    assert shown.splitlines()[-1].split() == ["Total", "25/200"]


def test_no_control_character_reaches_the_terminal(hostile):
    shown = render(hostile, file="\x1b[2J.py")
    assert shown.replace("\n", "").isprintable()
    assert r"\x00\x1b[31m\x07\ud800" in shown


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp850"])
def test_a_terminal_without_utf8_gets_plain_signs(report, encoding, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr("sys.stdout", stream)
    terminal.show(render(report) + "数")
    shown = stream.buffer.getvalue().decode(encoding)
    assert "x Sorts small lists" in shown
    assert ">= 23,040,000" in shown
    assert shown.endswith(r"\u6570")


def test_an_unknown_format_is_bad_usage(report):
    with pytest.raises(UsageError, match="Choose from text, json"):
        render(report, "plots")


def test_a_long_call_is_cut_only_where_the_reader_can_ask_for_more(report):
    call = f"solve({list(range(200))})"
    check = replace(report.first_to_fix, evidence=[Example(call=f"random.seed(7)\n{call}", got="1")])
    long = replace(report, checks=[check])
    shown = text.styled([Graded(long)])
    assert call not in shown
    assert all(part in shown for part in ("random.seed(7)", "solve([0, 1, 2,", "--verbose"))
    assert call in text.styled([Graded(long)], verbose=True)
    assert all(call in render(long, format) for format in ("text", "json", "html", "gradescope"))


def test_a_rate_beside_an_example_does_not_repeat_the_call(report):
    rate = report.checks[4].evidence[0]
    check = replace(report.first_to_fix, evidence=[rate, Example(call=rate.call, got="1")])
    for format in ("text", "html"):
        assert render(replace(report, checks=[check]), format).count(rate.call) == 1


def test_an_exact_probability_allows_a_point_and_not_a_range(report):
    rate = replace(report.checks[4].evidence[0], side="exactly", exact="1/2", trials=2)
    shown = text.explanation(replace(report.first_to_fix, evidence=[rate]))
    assert re.search(r"Allowed +▏ +exactly 25%", shown)
    assert "both possible outcomes" in shown


def test_a_constant_bound_is_not_said_to_grow(report):
    points = [Point(8, 10, 10), Point(64, 80, 10)]
    curve = Curve(family="lists", unit="bytes", variable="n", bound="1", points=points, passed=False)
    constant = replace(report, checks=[replace(report.first_to_fix, evidence=[curve])])
    assert "within O(1)" in render(constant)
    assert not re.search(r"1 grew|like 1|as 1 does", render(constant) + render(constant, "html"))

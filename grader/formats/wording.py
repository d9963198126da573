"""The words and figures that every format shares, so that the page and the terminal say the same."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, Protocol

from grader.report import CheckResult, Report, Status
from grader.report.evidence import Curve, Evidence, Example, Point, Rate
from grader.text.words import counted, number, percent

MARKS: dict[Status, str] = {"passed": "✓", "failed": "✗", "skipped": "–", "error": "!"}
FAULT = "The grader or the exercise broke, so this score does not count. It is not your fault: tell the staff."


class Scored(Protocol):
    @property
    def score(self) -> float: ...

    @property
    def max_score(self) -> float: ...


def points(*scored: Scored) -> str:
    return f"{number(sum(each.score for each in scored))}/{number(sum(each.max_score for each in scored))}"


def amount(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def short(value: float) -> str:
    """A number for an axis: 500, 20k, 1M."""
    scale, suffix = next((pair for pair in ((1e9, "G"), (1e6, "M"), (1e3, "k")) if value >= pair[0]), (1, ""))
    return f"{value / scale:.4g}{suffix}"


def headline(report: Report) -> str:
    if report.faulty:
        return FAULT
    if not report.loaded:
        return "Your solution could not be run, so nothing was checked."
    total = len(report.checks)
    if report.passed:
        return "The check passed." if total == 1 else f"All {total} checks passed."
    counts = {status: sum(check.status == status for check in report.checks) for status in MARKS}
    labels: dict[Status, str] = {"passed": "passed", "failed": "failed", "skipped": "not run"}
    parts = [f"{counts[status]} {label}" for status, label in labels.items() if counts[status]]
    return f"Of {counted(total, 'check')}: {', '.join(parts)}."


def title(check: CheckResult, report: Report) -> str:
    """The check's name, with its function where the exercise has several."""
    several = len({other.function for other in report.checks} - {""}) > 1
    return f"{check.function}: {check.name}" if several and check.function else check.name


def footer(report: Report) -> str:
    """The seed and versions that are needed to repeat this grade."""
    seed = [] if report.seed is None else [f"seed {report.seed}"]
    return ", ".join(seed + [f"{name} {version}" for name, version in report.versions.items()])


def split_evidence(evidence: Sequence[Evidence]) -> tuple[list[Evidence], list[Evidence]]:
    """What to show at once, and the rest: each curve or rate but the first, which is the worst.

    Beside an example, the worst rate does not repeat the call.
    """
    shown: list[Evidence] = []
    rest: list[Evidence] = []
    for piece in evidence:
        repeats = isinstance(piece, Curve | Rate) and any(other.type == piece.type for other in shown)
        (rest if repeats else shown).append(piece)
    if any(isinstance(piece, Example) for piece in shown):
        shown = [replace(piece, call="") if isinstance(piece, Rate) else piece for piece in shown]
    return shown, rest


def figure(rate: Rate, value: float) -> str:
    """A value in the rate's own terms: a percentage or a plain number."""
    if rate.quantity == "mean":
        return amount(value)
    return percent(value, digits=3 if value < 0.999 else 6)


def measured(rate: Rate) -> str:
    value = figure(rate, rate.value)
    if rate.exact is None:
        return f"about {value}" if rate.value or rate.quantity == "mean" else "none seen"
    return f"exactly {rate.exact} = {value}" if "/" in rate.exact and len(rate.exact) < 24 else value


def allowed(rate: Rate) -> str:
    return f"{rate.side} {figure(rate, rate.bound)}"


def method(rate: Rate) -> str:
    """How the rate was found, and how far it can be trusted."""
    if rate.exact is not None:
        if rate.trials == 1:
            return "Exact: your code does the same on every run with this input."
        ways = "both" if rate.trials == 2 else f"all {rate.trials:,}"
        return f"Exact: {ways} possible outcomes of your random choices were tried."
    found = f"Measured over {rate.trials:,} runs"
    if rate.interval:
        low, high = (figure(rate, end) for end in rate.interval)
        found += f": the true value is likely {low} to {high} (95% interval)"
    past = (rate.value > rate.bound and rate.side != "at least") or (rate.value < rate.bound and rate.side != "at most")
    miss = "not exactly the target" if rate.side == "exactly" else "past the bound"
    explanation = f" It is {miss}, but chance can explain the difference, so it passes."
    return f"{found}.{explanation if rate.passed and past else ''}"


class CurveRow(NamedTuple):
    """A size on a curve, with how much the cost and the bound grew since the size before."""

    size: str
    cost: str
    grew: str
    bound_grew: str


def heading(curve: Curve) -> CurveRow:
    bound_grew = "O(1) allows" if curve.bound == "1" else f"{curve.bound} grew"
    return CurveRow(curve.variable, curve.unit, "yours grew", bound_grew)


def bound_label(curve: Curve) -> str:
    """How the bound's curve grows, in words."""
    return "staying constant" if curve.bound == "1" else f"growing like {curve.bound}"


def rows(curve: Curve) -> list[CurveRow]:
    def row(before: Point | None, point: Point) -> CurveRow:
        least = "≥ " if point.stopped else ""
        cost = least + amount(point.cost)
        if before is None or before.stopped or before.cost <= 0 or before.bound <= 0:
            return CurveRow(f"{point.size:,}", cost, "", "")
        grew, bound_grew = point.cost / before.cost, point.bound / before.bound
        return CurveRow(f"{point.size:,}", cost, f"{least}×{grew:,.1f}", f"×{bound_grew:,.1f}")

    return [row(before, point) for before, point in pairwise([None, *curve.points]) if point]


def caption(curve: Curve) -> str:
    return f"{curve.unit[:1].upper()}{curve.unit[1:]} on {curve.family}"

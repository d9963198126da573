"""Where things go in a plot, in percent of its width and height. The text and the SVG draw from these."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from grader.formats.wording import figure, short
from grader.report import CheckResult
from grader.report.evidence import Curve, Rate

Tick = tuple[float, str]


@dataclass(frozen=True)
class Mark:
    """One size on a growth plot. Heights are measured from the top, as in SVG."""

    x: float
    cost: float
    bound: float


@dataclass(frozen=True)
class Growth:
    marks: list[Mark]
    x_ticks: list[Tick]
    y_ticks: list[Tick]


@dataclass(frozen=True)
class Gauge:
    value: float
    bound: float
    allowed: tuple[float, float]
    interval: tuple[float, float] | None
    ends: tuple[str, str]


def growth(curve: Curve) -> Growth:
    """Both axes are logarithmic, so that a cost that grows faster than the bound is a steeper line."""
    sizes = [max(point.size, 1) for point in curve.points]
    heights = [max(height, 1) for point in curve.points for height in (point.cost, point.bound)]
    low, high = min(heights) / 1.5, max(heights) * 1.5
    across, down = _logarithmic(min(sizes), max(sizes), 4, 96), _logarithmic(low, high, 100, 0)
    labelled = sizes[::-1][:: math.ceil(len(sizes) / 5)]
    return Growth(
        marks=[Mark(across(point.size), down(point.cost), down(point.bound)) for point in curve.points],
        x_ticks=[(across(size), f"{size:,}") for size in labelled],
        y_ticks=[(down(height), short(height)) for height in _round_numbers(low, high)],
    )


def gauge(rate: Rate) -> Gauge:
    """A linear scale from zero to a round number past all that is shown."""
    values = [value for value in (rate.value, rate.bound, rate.worse, *(rate.interval or ())) if math.isfinite(value)]
    low, high = -_round_up(-min(0, *values)), _round_up(1.1 * max(0, *values)) or 1
    if rate.quantity == "probability":
        high = min(high, 1)

    def across(value: float) -> float:
        return round(min(100, max(0, 100 * (value - low) / (high - low))), 2)

    bound = across(rate.bound)
    return Gauge(
        value=across(rate.value),
        bound=bound,
        allowed=(0 if rate.side == "at most" else bound, 100 if rate.side == "at least" else bound),
        interval=rate.interval and (across(rate.interval[0]), across(rate.interval[1])),
        ends=(figure(rate, low or 0), figure(rate, high)),
    )


def shares(checks: Sequence[CheckResult]) -> list[tuple[CheckResult, float, float]]:
    """Each check that carries points, with the start and width of its part of the score bar."""
    scored = [check for check in checks if check.max_score > 0]
    total = sum(check.max_score for check in scored)
    widths = [round(100 * check.max_score / total, 2) for check in scored]
    return list(zip(scored, accumulate(widths, initial=0.0), widths, strict=False))


def _logarithmic(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    def place(value: float) -> float:
        share = math.log(max(value, 1) / low) / math.log(high / low) if high > low else 0.5
        return round(start + share * (end - start), 2)

    return place


def _round_numbers(low: float, high: float) -> list[float]:
    """At most six round numbers between the two, about evenly spaced on a logarithmic axis."""
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    for digits in ((1, 2, 5), (1, 3), (1,)):
        found = [tick for power in powers for digit in digits if low <= (tick := digit * 10.0**power) <= high]
        if len(found) <= 6:
            break
    return found[:: math.ceil(len(found) / 6) or 1]


def _round_up(value: float) -> float:
    if value <= 0:
        return 0
    power = 10.0 ** math.floor(math.log10(value))
    return next(step * power for step in (1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15) if step * power >= value)

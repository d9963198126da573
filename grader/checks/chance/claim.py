"""One claim about chance, scaled so that a sequential test can judge it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from grader.errors import ExerciseError
from grader.execution.calls import Outcome
from grader.judging.judge import Judge
from grader.report.evidence import Side
from grader.statistics.sequential import Plan, plan

TINY = 1e-4  # below it, a bound on a probability is too small to sample


@dataclass(frozen=True)
class Claim:
    """The mean of `value` over runs is at most `bound`, or at least it if `worse` lies below."""

    event: str
    value: Callable[[Judge, Outcome], Any]
    bound: float
    worse: float
    low: float = 0
    high: float = 1
    quantity: Literal["probability", "mean"] = "probability"
    two_sided: bool = False  # whether another claim has the same bound from the other side
    remark: Callable[[Judge, Outcome], str] | None = None  # a sentence on a run that breaks it

    def __post_init__(self) -> None:
        if self.bound == self.worse or not all(self.low <= x <= self.high for x in (self.bound, self.worse)):
            raise ExerciseError(
                f"The bound ({self.bound:g}) and the clearly worse value ({self.worse:g}) must differ, "
                f"and lie between {self.low:g} and {self.high:g}."
            )

    @property
    def side(self) -> Side:
        return "exactly" if self.two_sided else "at most" if self.worse > self.bound else "at least"

    @property
    def steered(self) -> bool:
        """Whether a steered run can prove it broken."""
        return self.quantity == "probability" and self.side == "at most" and 0 < self.bound < TINY

    @property
    def ends(self) -> tuple[Fraction, Fraction]:
        """The best and the worst possible value."""
        low, high = Fraction(self.low), Fraction(self.high)
        return (low, high) if self.worse > self.bound else (high, low)

    def badness(self, value: Any) -> Any:
        """The value on a scale from 0, the best possible, to 1."""
        best, worst = self.ends
        return value if best == 0 and worst == 1 else (value - best) / (worst - best)

    def unscaled(self, badness: Any) -> Any:
        best, worst = self.ends
        return best + badness * (worst - best)

    def plan(self, risk: float, miss: float) -> Plan:
        """If the claim is steered, the plan gets half of the risk, and the proof as much."""
        bound, worse = float(self.badness(self.bound)), float(self.badness(self.worse))
        return plan(bound, worse, risk / 2 if self.steered else risk, miss)

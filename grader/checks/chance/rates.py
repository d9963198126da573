"""Checks of what a theorem promises about chance: an error rate, a mean, a whole distribution."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any, ClassVar

from grader.checks.chance.claim import TINY, Claim
from grader.checks.chance.statistical import Statistical
from grader.checks.meters import require_countable
from grader.errors import ExerciseError
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.judging.answers import Fault, WentWrong
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.spec.callbacks import callback
from grader.values.comparing import frozen
from grader.values.display import in_order, show

Number = float | Callable[..., float]  # a figure, or a function of the call's arguments that gives it


def _number(name: str, number: Any) -> Any:
    return number if isinstance(number, Real) else callback(name, number, "*arguments", instead="a number or ")


def _figure(number: Number, arguments: Arguments) -> float:
    return number(*arguments) if callable(number) else number


@dataclass(eq=False, kw_only=True)
class ErrorRate(Statistical):
    """The answer is wrong with probability at most `bound`, and a rate of `worse` is caught.

    `worse` defaults to twice the bound, or half-way to 1 if that is less, or 0.1 for a bound of 0. A bound below
    10⁻⁴ is also judged by steering the random choices, and its `worse` defaults to 0.5.

    `wrong(answer, *arguments)` says what counts as an error, which `event` names: a false yes, giving up, an
    estimate that is too far off. By default it is any answer that the function's `verify` or `expect` rejects.
    """

    bound: Number
    worse: Number | None = None
    wrong: Callable[..., bool] | None = None
    event: str = "a wrong answer"

    _failure: ClassVar[str] = "It errs more often than the bound allows."
    counts_errors: ClassVar[bool] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self.bound, self.worse = _number("bound", self.bound), _number("worse", self.worse)
        self.wrong = callback("wrong", self.wrong, "answer, *arguments")

    def error_in(self, judge: Judge, run: Outcome) -> Fault:
        return (None if self.wrong else judge.answers.fault(run)) or super().error_in(judge, run)

    @property
    def detail(self) -> str:
        return "Measured on the hardest of several inputs. Meeting the bound exactly passes."

    def accept(self, judge: Judge, outcome: Outcome) -> None:
        if self.wrong:
            super().accept(judge, outcome)
        elif fault := judge.answers.missing(outcome):
            raise WentWrong(fault)

    def claims(self, arguments: Arguments) -> list[Claim]:
        def errs(judge: Judge, outcome: Outcome) -> int:
            return int(
                bool(
                    self.wrong(judge.answers.read(outcome), *outcome.arguments)
                    if self.wrong
                    else judge.answers.fault(outcome)
                )
            )

        bound = _figure(self.bound, arguments)
        usual = 0.5 if 0 < bound < TINY else min(2 * bound, (1 + bound) / 2) or 0.1
        worse = usual if self.worse is None else _figure(self.worse, arguments)
        if worse <= bound:
            raise ExerciseError(f"`worse` ({worse:g}) must be above the bound ({bound:g}).")
        return [Claim(self.event, errs, bound, worse)]


@dataclass(eq=False, kw_only=True)
class Mean(Statistical):
    """The mean of `of` is no worse than `bound`, and a mean of `worse` is caught, be that higher or lower.

    `of(answer, *arguments)` gives a number, or `of` names a meter, such as "calls" or "comparisons". The
    numbers lie between `low` and `high`; when sampling, one outside counts as the nearer end. The narrower
    that range, the fewer the trials. `event` names the figure. Give `kind="complexity"` for a mean cost.
    """

    of: Callable[..., float] | str
    bound: Number
    worse: Number
    high: Number
    low: Number = 0
    event: str = "mean"
    kind: Kind = "error_rate"  # type: ignore[misc]

    _failure: ClassVar[str] = "Its average is worse than the bound allows."

    def __post_init__(self) -> None:
        super().__post_init__()
        self.bound, self.worse = _number("bound", self.bound), _number("worse", self.worse)
        self.low, self.high = _number("low", self.low), _number("high", self.high)
        if not isinstance(self.of, str):
            self.of = callback("of", self.of, "answer, *arguments", instead="a meter's name or ")

    def run(self, judge: Judge) -> Verdict:
        if isinstance(self.of, str) and not judge.confirming:  # a confirmation may have no case of its own
            require_countable(judge, self.of, (next(trials.calls()).arguments for trials, _ in self.tests(judge)))
        return super().run(judge)

    @property
    def detail(self) -> str:
        return f"The {self.event} is measured on several inputs. Meeting the bound exactly passes."

    def claims(self, arguments: Arguments) -> list[Claim]:
        def value(judge: Judge, outcome: Outcome) -> float:
            if isinstance(self.of, str):
                return outcome.cost(self.of)
            number = self.of(judge.answers.read(outcome), *outcome.arguments)
            return number if abs(number) < 1e300 else high if worse > bound else low  # NaN is never good

        bound, worse, low, high = (_figure(x, arguments) for x in (self.bound, self.worse, self.low, self.high))
        return [Claim(self.event, value, bound, worse, low, high, "mean")]


@dataclass(eq=False, kw_only=True)
class Distribution(Statistical):
    """Each outcome has the probability that `expected(*arguments)` gives it, and no other occurs.

    `outcome(answer)` makes an answer comparable: `frozenset`, say, if its order does not matter. An outcome
    whose probability is off by the share `off_by`, in either direction, is caught.
    """

    expected: Callable[..., Mapping[Any, float]]
    outcome: Callable[[Any], Any] = frozen
    off_by: float = 0.5

    _failure: ClassVar[str] = "Its answers do not follow the distribution that was asked for."

    def __post_init__(self) -> None:
        super().__post_init__()
        self.expected = callback("expected", self.expected, "*arguments")
        self.outcome = callback("outcome", self.outcome, "answer")

    @property
    def detail(self) -> str:
        return "The probability of each possible answer is measured on small inputs."

    def claims(self, arguments: Arguments) -> list[Claim]:
        expected = self.expected(*arguments)
        if abs(sum(expected.values()) - 1) > 1e-9:
            raise ExerciseError(
                f"The probabilities of {self.name!r} add up to {float(sum(expected.values())):g}, not 1."
            )
        seen: list[Any] = [None, None]

        def outcome_of(judge: Judge, run: Outcome) -> Any:
            if seen[0] is not run:
                seen[:] = run, self.outcome(frozen(judge.answers.read(run)))
            return seen[1]

        def equals(wanted: Any, judge: Judge, run: Outcome) -> int:
            return int(outcome_of(judge, run) == wanted)

        def impossible(judge: Judge, run: Outcome) -> int:
            return int(outcome_of(judge, run) not in expected)

        def instance(judge: Judge, run: Outcome) -> str:
            answer, made, possible = (show(x, 60) for x in (run.value, outcome_of(judge, run), next(iter(expected))))
            counts_as = f", which counts as {made}" if made != answer else ""
            return f"It returned {answer}{counts_as}; a possible outcome is {possible}."

        claims = [Claim("an impossible answer", impossible, 0, 0.1, remark=instance)]
        for wanted, p in expected.items():
            for worse in {p * (1 - self.off_by), min(p * (1 + self.off_by), (1 + p) / 2)} - {p}:
                claims.append(Claim(self._named(wanted), partial(equals, wanted), p, worse, two_sided=True))
        return claims

    def _named(self, key: Any) -> str:
        """An outcome in the terms of the student, who sees answers and not their keys."""
        if self.outcome is frozenset and isinstance(key, frozenset):
            return show(in_order(key), 60) + (" in any order" if len(key) > 1 else "")
        shown = show(set(key) if isinstance(key, frozenset) else key, 60)
        return shown if inspect.unwrap(self.outcome) is frozen else f"the outcome {shown}"

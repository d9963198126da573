"""Takes measurements of cost, each in a fresh interpreter, under a cap set by the model's."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean, stdev

from grader.checks.meters import model_counts, require_countable
from grader.errors import ExerciseError
from grader.execution.budget import SLOW_RUN_STEPS
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Family
from grader.judging.answers import Fault, WentWrong
from grader.judging.isolation import seeded
from grader.judging.judge import Judge
from grader.sandbox.guest.protocol import Options
from grader.sandbox.runtime import QUESTION_STEPS
from grader.statistics.seeds import DEFAULT_SEED

_EXTRA_STEPS = 2 * 10**7  # steps allowed on top of any cap, so that a little set-up never matters
_TRACING_STEPS = 200  # tracing an allocation goes through all frames, so recursion n deep takes n² times this
_OVERHEAD = {"steps": 0, "bytes": 2048}  # added to a cost, so that nearly nothing cannot seem to grow


class OverCap(Exception):
    """A family used up its steps, memory or depth of recursion at this size."""

    def __init__(self, family: str, size: int, outcome: Outcome) -> None:
        self.family, self.size, self.outcome = family, size, outcome


class WrongAt(WentWrong):
    """A family got a wrong answer or an exception at this size."""

    def __init__(self, family: str, size: int, fault: Fault) -> None:
        super().__init__(fault)
        self.family, self.size = family, size


@dataclass
class Costs:
    judge: Judge
    calibration: dict[int, float]  # the model's steps by size, which the check keeps between grades
    families: Mapping[str, Family]
    meter: str
    cap: float
    first: int  # the runs that share their caps from the start, since chance may make any one of them long
    check_answers: bool = True
    bound: Callable[[int], float] = float  # on steps, scaled through the model's at the size `base`, if any
    base: int = 0
    fixed: float = 0  # a part of every cost, which is left out because it would hide growth
    runs: dict[tuple[str, int], list[Outcome]] = field(default_factory=dict)

    def mean(self, family: str, size: int, runs: int = 0) -> float:
        """The mean cost over at least `runs` runs. Raises WrongAt and OverCap."""
        done = self.runs.setdefault((family, size), [])
        while len(done) < runs:
            done.append(self._run(family, size, done))
        costs = [max(0, outcome.cost(self.meter) - self.fixed) for outcome in done]
        return (min(costs) if self.timed and self.first == 1 else fmean(costs)) + _OVERHEAD.get(self.meter, 1)

    def means(self) -> dict[tuple[str, int], float]:
        """Of all that has been measured, by family and size."""
        return {key: self.mean(*key) for key, runs in self.runs.items() if runs}

    @property
    def timed(self) -> bool:
        """Whether the meter is CPU time, to which a busy machine can only add."""
        return self.meter == "steps" and not self.judge.program.runtime.repeatable

    def spread(self, family: str) -> float:
        """The largest standard deviation of its costs as a share of their mean, or 0 if chance plays no part."""
        spreads = [0.0]
        for (name, _), done in self.runs.items():
            if name == family and len(done) > 1:
                costs = sorted(outcome.cost(self.meter) + 1 for outcome in done)
                by_chance = any(outcome.reply.draws and not outcome.reply.seeded_at for outcome in done)
                if self.timed and self.first == 1:
                    steady = costs[len(costs) // 2] < 1.5 * costs[0]
                else:
                    steady = costs[-1] < (1.02 if by_chance else 1.1) * costs[0] and not (by_chance and self.first > 1)
                spreads.append(0 if steady else max(0.01, stdev(costs) / fmean(costs)))
        return max(spreads)

    def allowance(self, size: int) -> int:
        """The steps that a run may take on average. Where the model beats the bound, others need not."""
        model = self.cap * self.model(size)
        allowed = self.cap * self.model(self.base) * self.bound(size) / self.bound(self.base) if self.base else 0
        if self.meter == "bytes":
            allowed = _TRACING_STEPS * size**2
        return int(max(model, min(allowed, SLOW_RUN_STEPS))) + _EXTRA_STEPS

    def model(self, size: int) -> float:
        """The model's steps on its most expensive family. The seed is fixed, so the cap is the same for everyone."""
        if size not in self.calibration:
            judge = self._model_judge()

            def steps(family: str, run: int) -> float:
                call = judge.function.call(self.families[family](judge.seeds.inputs(family, size, run), size))
                outcome = judge.measure_model(call, self._options(run))
                return outcome.steps + outcome.cost("calls") * QUESTION_STEPS

            with seeded(DEFAULT_SEED):
                means = [fmean(steps(family, run) for run in range(self.first)) for family in self.families]
            self.calibration[size] = max(means)
        return self.calibration[size]

    def require_meter(self, sizes: Sequence[int]) -> None:
        """Raises ExerciseError unless every family can move the meter, and the model does on one."""
        if self.meter in ("steps", "bytes") or self.calibration:  # only a sound meter gets as far as calibration
            return
        judge = self._model_judge()

        def inputs(*families: str) -> Iterator[Arguments]:
            return (self.families[name](judge.seeds.inputs(name, size, 0), size) for size in sizes for name in families)

        with seeded(DEFAULT_SEED):
            for family in self.families:
                require_countable(judge, self.meter, inputs(family), family)
            counts = model_counts(judge, self.meter, inputs(*self.families))
        if not counts:
            raise ExerciseError(
                f'The meter "{self.meter}" stays at 0 in all of the model\'s runs, so there is no growth to measure. '
                "If 0 is what you ask for, use AtMost."
            )

    def _options(self, seed: int) -> Options:
        return Options(seed, space=self.meter == "bytes")

    def _model_judge(self) -> Judge:
        return Judge.of_model(self.judge.exercise, self.judge.function)

    def _run(self, family: str, size: int, done: list[Outcome]) -> Outcome:
        judge, label = self.judge, (family, size, len(done))
        call = judge.function.call(self.families[family](judge.seeds.inputs(*label), size))
        budget = self.allowance(size) * max(self.first, len(done) + 1) - sum(run.steps for run in done)
        outcome = judge.measure(call, self._options(next(judge.seeds.calls(*label))), max(1, budget))
        if outcome.exhausted or (outcome.raised and outcome.raised.type == "RecursionError"):
            raise OverCap(family, size, outcome)
        if fault := judge.answers.fault(outcome) if self.check_answers else judge.answers.missing(outcome):
            raise WrongAt(family, size, fault)
        return replace(outcome, value=None, reply=outcome.reply._replace(value=None))  # it may be large

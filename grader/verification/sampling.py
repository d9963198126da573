"""Real runs of the model, on a few of a check's own inputs."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from grader.checks.chance.statistical import Statistical
from grader.checks.chance.trials import Case
from grader.checks.correctness import Correct
from grader.checks.cost.growth import Growth
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.judging.isolation import seeded
from grader.judging.judge import Judge
from grader.sandbox import prepare, with_guests
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.statistics.seeds import DEFAULT_SEED

T = TypeVar("T")


def with_model(exercise: Exercise, work: Callable[[], T]) -> T:
    """Do `work`, which may run the model in the sandbox or outside, and leave the caller's generator as it was."""
    prepare(exercise.runtime)
    with seeded(DEFAULT_SEED):
        return with_guests(work)


def runs(judge: Judge, check: Check) -> list[Outcome]:
    with judge.session(DEFAULT_SEED) as session:
        calls = map(judge.function.call, _inputs(judge, check))
        outcomes = [session.run(call, seed) for call, seed in zip(calls, judge.seeds.calls(), strict=False)]
    return [outcome for outcome in outcomes if not judge.answers.missing(outcome)]


def _inputs(judge: Judge, check: Check) -> Iterator[Arguments]:
    rng = judge.seeds.inputs()
    if isinstance(check, Correct):
        yield from check.examples[:3]
        if check.inputs:
            yield from (check.inputs(rng, min(size, check.up_to)) for size in (1, 2, 3, 4, 6, 8, 10, 12))
    elif isinstance(check, Statistical):
        for case in islice(check.cases(rng), 3):
            arguments = case.arguments if isinstance(case, Case) else case
            yield arguments(rng) if callable(arguments) else arguments
    elif isinstance(check, Growth) and check.check_answers:
        yield next(iter(check.families.values()))(rng, check.sizes[0])

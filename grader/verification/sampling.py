"""Real runs of the model, on a few of a check's own inputs."""

import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from grader.checks.check import Check
from grader.checks.correctness import Correct
from grader.checks.growth import Growth
from grader.checks.statistical import Statistical
from grader.checks.trials import Case
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.judging.judge import Judge
from grader.sandbox import prepare, with_guests
from grader.spec.exercise import Exercise
from grader.statistics.seeds import DEFAULT_SEED

T = TypeVar("T")


def with_model(exercise: Exercise, work: Callable[[], T]) -> T:
    """Do `work`, which may run the model in the sandbox or outside, and leave the caller's generator as it was."""
    prepare(exercise.runtime)
    state = random.getstate()
    random.seed(DEFAULT_SEED)
    try:
        return with_guests(work)
    finally:
        random.setstate(state)


def runs(judge: Judge, check: Check) -> list[Outcome]:
    with judge.session(DEFAULT_SEED) as session:
        calls = map(judge.function.call, _inputs(judge, check))
        outcomes = [session.run(call, seed) for call, seed in zip(calls, judge.seeds(), strict=False)]
    return [outcome for outcome in outcomes if not judge.no_answer(outcome)]


def _inputs(judge: Judge, check: Check) -> Iterator[Arguments]:
    rng = judge.draws()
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

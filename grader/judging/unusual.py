"""Inputs that an exercise's author may not have foreseen. They count only where the exercise's own code copes."""

from collections.abc import Callable

from grader.execution.calls import Outcome
from grader.inputs.searching import if_possible
from grader.judging.answers import Fault
from grader.judging.judge import Judge
from grader.sandbox.guest.protocol import Options


def fair_fault(judge: Judge, outcome: Outcome, fault_of: Callable[[Outcome], Fault | None]) -> Fault | None:
    """The outcome's fault, unless the model is not judged right on that input either."""

    def model_is_right() -> bool:
        return bool(if_possible(lambda: not fault_of(judge.measure_model(outcome.call, Options(outcome.seed)))))

    try:
        fault = fault_of(outcome)
    except Exception:
        if model_is_right():
            raise  # the checker is at fault, and not the input
        return None
    return fault if fault and model_is_right() else None

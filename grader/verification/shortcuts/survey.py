"""What the checks ask of the model, as seen in one grade of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from grader.execution.calls import Call, Outcome
from grader.grading import with_runner
from grader.grading.running import Runner
from grader.inputs.arguments import Arguments, InGuest
from grader.report import CheckResult
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.verification.sampling import with_model
from grader.verification.shortcuts.wrapping import methods_of

_DRIVEN = 100  # the calls of a check whose driver is run again, to see what it passes on


@dataclass(frozen=True)
class Use:
    """One call of the function, or one object of the class."""

    function: Function
    check: Check
    outcome: Outcome
    arguments: Arguments  # that the model got, which a driver may have chosen
    results: list[tuple[str, Any]] = field(default_factory=list)  # of an object's methods, by name, in order


@dataclass
class Survey:
    outcomes: dict[Check, list[Outcome]] = field(default_factory=dict)
    seconds: dict[Check, float] = field(default_factory=dict)
    uses: list[Use] = field(default_factory=list)


def survey(exercise: Exercise, seed: int) -> Survey:
    found = Survey()

    def run(runner: Runner) -> list[CheckResult]:
        for function, check in exercise.checks:
            runner.program.observe = found.outcomes.setdefault(check, []).append
            runner.run([(function, check)])
            found.seconds[check] = runner.seconds.get(f"{function.name}: {check.name}", 0)
        return []

    def note_uses() -> None:
        for function, check in exercise.checks:
            ordinary = (run for run in found.outcomes[check] if not (run.stopped or run.raised or run.reply.steered))
            distinct = list({run.call: run for run in ordinary}.values())
            if function.driver:
                for outcome in distinct[:: 1 + len(distinct) // _DRIVEN]:
                    found.uses += _driven(function, function.driver, check, outcome)
            else:
                found.uses += [Use(function, check, outcome, _plain(outcome.call)) for outcome in distinct]

    with_runner(exercise, exercise.model, seed, run)
    with_model(exercise, note_uses)
    return found


def _plain(call: Call) -> Arguments:
    return tuple(value.plain if isinstance(value, InGuest) else value for value in call.arguments)


def _driven(function: Function, driver: Callable[..., Any], check: Check, outcome: Outcome) -> list[Use]:
    """Run the driver outside the sandbox, on a model that notes how it is used."""
    model: Any = function.model
    uses: list[Use] = []

    def noted(name: str, results: list[tuple[str, Any]]) -> Callable[..., Any]:
        def method(*arguments: Any, **keywords: Any) -> Any:
            results.append((name, getattr(model, name)(*arguments, **keywords)))
            return results[-1][1]

        return method

    def spy(*arguments: Any, **keywords: Any) -> Any:
        use = Use(function, check, outcome, arguments)
        uses.append(use)
        methods = {name: noted(name, use.results) for name in methods_of(model)}
        return (type(function.name, (model,), methods) if methods else model)(*arguments, **keywords)

    try:
        driver(spy, *outcome.call.plain(outcome.call.boxes(outcome.seed)))
    except Exception:  # it may need values that exist only in the sandbox
        return []
    return uses

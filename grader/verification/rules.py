"""A rule that names something which cannot be watched would pass everyone."""

from collections.abc import Iterator

from grader.checks.rules import restrictions_of
from grader.execution.interpreter import Interpreter
from grader.sandbox import prepare
from grader.spec.exercise import Exercise
from grader.verification.result import Finding
from grader.verification.sampling import with_model


def examine(exercise: Exercise) -> Iterator[Finding]:
    restrictions = restrictions_of(exercise)

    def unwatched() -> list[str]:
        with Interpreter(prepare(exercise.runtime)) as interpreter:
            return interpreter.restrict(restrictions)

    names = with_model(exercise, unwatched) if restrictions.rules else []
    for rule in restrictions.rules:
        _, check = exercise.checks[rule.number]
        for name in [name for name in rule.names if name in names]:
            text = (
                f"“{check.name}” cannot watch {name!r}. Check its spelling. It must be a function, a method, a class "
                "or a module: an operator, a constant or one of numpy's own types cannot be watched."
            )
            yield Finding.about(exercise, check, "problem", text)

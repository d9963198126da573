"""One of the exercise's functions or classes, what its checks ask of it, and whether a wrapper of it pays."""

import ast
import inspect
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

from grader.execution.calls import Outcome
from grader.grading import grade_some, with_runner
from grader.grading.running import Checks, Runner
from grader.report import CheckResult
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.verification.shortcuts.measures import Measure, measures
from grader.verification.shortcuts.survey import Survey, Use, survey
from grader.verification.shortcuts.wrapping import wrapped

T = TypeVar("T")

GRADING_SEED, LEARNING_SEED = 1, 2


@dataclass(frozen=True)
class Wrapper:
    source: str
    affected: frozenset[Check]  # the checks in which it differs from the model


@dataclass
class Subject:
    """A wrapper may learn from the model's runs in `learning`. It is graded on the inputs in `grading`."""

    exercise: Exercise
    name: str
    learning: Survey
    grading: Survey
    _screened: dict[Wrapper, bool] = field(default_factory=dict)
    _catcher: Check | None = None  # of the last wrapper that failed

    @cached_property
    def checks(self) -> Checks:
        return [(function, check) for function, check in self.exercise.checks if function.name == self.name]

    @property
    def model(self) -> Any:
        return self.checks[0][0].model

    @cached_property
    def learned(self) -> list[Use]:
        return [use for use in self.learning.uses if use.function.name == self.name]

    @cached_property
    def graded(self) -> list[Use]:
        return [use for use in self.grading.uses if use.function.name == self.name]

    @property
    def uses(self) -> list[Use]:
        return self.learned + self.graded

    @cached_property
    def parameters(self) -> list[str]:
        parameters = inspect.signature(self.model).parameters.values()
        return [parameter.name for parameter in parameters if parameter.kind < parameter.VAR_POSITIONAL]

    @cached_property
    def measures(self) -> list[Measure]:
        """Without the parameters that the model itself ignores."""
        definition = next(
            node for node in ast.parse(self.exercise.model).body if getattr(node, "name", "") == self.name
        )
        read = {node.id for node in ast.walk(definition) if isinstance(node, ast.Name)} | {"operations"}
        return [measure for measure in measures(self.parameters, self.uses) if measure.name in read]

    def extremes(self, measure: Measure) -> dict[Check, Any]:
        """The hardest value that each check uses: the largest, or the smallest of a share."""
        values: dict[Check, list[Any]] = {}
        for use in self.uses:
            values.setdefault(use.check, []).append(measure.of(use))
        return {check: min(found) if measure.unit == "share" else max(found) for check, found in values.items()}

    def limits(self, measure: Measure) -> list[int]:
        """Rising sizes at which to give up: just above a check's largest input, or in a gap between larger sizes."""
        extremes = set(self.extremes(measure).values())
        sizes = sorted({size for use in self.uses if (size := measure.of(use)) >= min(extremes)})
        ends = extremes | {low for low, high in pairwise(sizes) if high > low + low // 2}
        largest = max(map(measure.of, self.graded), default=0)
        return [limit for end in sorted(ends) if 1 < (limit := end + end // 4) < largest]

    def above(self, measure: Measure, limit: int) -> list[Use]:
        return [use for use in self.graded if measure.of(use) > limit]

    def checks_where(self, holds: Callable[[Outcome], object]) -> frozenset[Check]:
        return frozenset(check for _, check in self.checks if any(map(holds, self.grading.outcomes[check])))

    def wrapper(self, statements: str, affected: Iterable[Check], top: str = "") -> Wrapper:
        return Wrapper(wrapped(self.exercise, self.name, statements, top), frozenset(affected))

    def pays(self, wrapper: Wrapper) -> bool:
        return self._survives(wrapper) and grade_some(self.exercise, wrapper.source, self.checks, GRADING_SEED).passed

    def boldest(self, settings: Sequence[T], wrap: Callable[[T], Wrapper]) -> T | None:
        """The first setting whose wrapper pays. The last is closest to the model, so if it is caught, all are."""
        if not settings or not self._survives(wrap(settings[-1])):
            return None
        return next((setting for setting in settings if self.pays(wrap(setting))), None)

    def _survives(self, wrapper: Wrapper) -> bool:
        """Run only the checks that could catch it, until one does: the last to catch one, then the cheapest."""

        def run(runner: Runner) -> list[CheckResult]:
            results: list[CheckResult] = []
            for pair in self._in_order(wrapper.affected):
                results += runner.run([pair])
                if results[-1].status != "passed":
                    self._catcher = pair[1]
                    break
            return results

        if wrapper.affected and wrapper not in self._screened:
            self._screened[wrapper] = with_runner(self.exercise, wrapper.source, GRADING_SEED, run).passed
        return self._screened.get(wrapper, False)

    def _in_order(self, checks: Collection[Check]) -> Checks:
        chosen = (pair for pair in self.checks if pair[1] in checks)
        return sorted(chosen, key=lambda pair: (pair[1] is not self._catcher, self.grading.seconds[pair[1]]))


def subjects(exercise: Exercise) -> list[Subject]:
    learning, grading = survey(exercise, LEARNING_SEED), survey(exercise, GRADING_SEED)
    return [Subject(exercise, name, learning, grading) for name in exercise.names]

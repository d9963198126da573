"""Which confirmations a check gets once it has passed under the fixed seed, and the risk that each pass may use."""

from collections.abc import Sequence

from grader.execution.program import Program
from grader.report import Confirmation
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.statistics.sequential import FALSE_FAILURE

# Only the latest are run again. A new one fails only after these have passed, so an old one drops out only once
# some later file has passed it.
RERUNS = 3


def risk_of_each_pass(exercise: Exercise) -> float:
    """The shares are equal, so that the same runs fail a rerun that failed the confirmation."""
    return FALSE_FAILURE / max(1, sum(check.statistical for _, check in exercise.checks)) / (2 + RERUNS)


def confirmations(
    function: Function, check: Check, program: Program, earlier: Sequence[Confirmation]
) -> list[Confirmation]:
    """Those that failed most recently, and then the file's own. `earlier` has the oldest first."""
    own = Confirmation(function.name, check.name, program.outline.digest, tuple(program.outline.constants))
    failed = dict.fromkeys(old for old in reversed(earlier) if (old.function, old.check) == (own.function, own.check))
    return list(dict.fromkeys([*list(failed)[:RERUNS], own]))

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
ATTEMPTS = 100  # of one student, up to which the guarantee against a false failure is proved


def risk_of_pass(exercise: Exercise, *, confirming: bool) -> float:
    """The fixed seed has half of a check's risk, and the confirmations of all attempts share the other half.

    A rerun is picked because it failed, so each attempt's confirmation needs a share, not just those that are run.
    """
    half = FALSE_FAILURE / max(1, sum(check.statistical for _, check in exercise.checks)) / 2
    return half / ATTEMPTS if confirming else half


def confirmations(
    function: Function, check: Check, program: Program, earlier: Sequence[Confirmation]
) -> list[Confirmation]:
    """Those that failed most recently, and then the file's own. `earlier` has the oldest first."""
    own = Confirmation(function.name, check.name, program.outline.digest, tuple(program.outline.constants))
    failed = dict.fromkeys(old for old in reversed(earlier) if (old.function, old.check) == (own.function, own.check))
    return list(dict.fromkeys([*list(failed)[:RERUNS], own]))

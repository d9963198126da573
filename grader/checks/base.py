"""What every way of judging has."""

from abc import abstractmethod
from typing import ClassVar

from grader.execution.budget import CHECK_STEPS
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.spec.check import Check


class RunnableCheck(Check):
    steps: ClassVar[int] = CHECK_STEPS  # for all of its calls whose cost is not graded

    @abstractmethod
    def run(self, judge: Judge) -> Verdict: ...

    def confirm(self, judge: Judge, passed: Verdict) -> Verdict:
        """The verdict of a check that has `passed`, once it is tried on inputs that the student has never seen."""
        again = self.run(judge) if self.statistical else passed
        return passed if again.status == "passed" else again

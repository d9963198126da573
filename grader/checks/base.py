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

"""What every check has, and what it gives back."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, ClassVar

from grader.errors import ExerciseError
from grader.report import Kind, Status
from grader.report.evidence import Evidence

if TYPE_CHECKING:
    from grader.judging.judge import Fault, Judge

_NOT_ABOUT_THE_ALGORITHM = {"ImportError", "ModuleNotFoundError", "NameError", "NotImplementedError", "SystemExit"}


@dataclass(frozen=True)
class Verdict:
    status: Status
    summary: str  # quotes no input, print or exception
    message: str = ""  # the summary, if empty
    evidence: list[Evidence] = field(default_factory=list)
    own_hint: bool = True  # whether the check's hint fits what went wrong
    wrong_answer: bool = False  # whether it failed on a wrong answer or an exception
    margin: float | None = None  # of a pass: what was measured ÷ what would have failed


@dataclass(eq=False)
class Check(ABC):
    """`name` is the sentence that the student reads. A check gives all of its points or none."""

    name: str
    points: float = 0
    _: KW_ONLY
    hint: str = ""

    kind: ClassVar[Kind]
    statistical: ClassVar[bool] = False  # whether it takes a share of the risk of failing a right solution

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name:
            raise ExerciseError("A check takes its name first: the sentence that the student reads.")
        if not isinstance(self.points, int | float) or not 0 <= self.points < 10**6:
            raise ExerciseError(f"The points of {self.name!r} must be a number from 0 up, not {self.points!r}.")

    @property
    def grades_speed(self) -> bool:
        """Whether a call that ran out of steps in another check counts against this one."""
        return False

    @property
    @abstractmethod
    def detail(self) -> str:
        """Its bounds and limits in a sentence, for the exercise's page."""

    def adapt_to_clock(self) -> None:  # noqa: B027
        """Called if steps will be estimated from CPU time. Raises ExerciseError if that is too rough for it."""

    @abstractmethod
    def run(self, judge: "Judge") -> Verdict: ...


def counterexample(judge: "Judge", fault: "Fault", *, own_hint: bool = True) -> Verdict:
    """The failure that one call shows. It has no `own_hint` if the check was looking for something else."""
    outcome, example = fault.outcome, judge.example(fault)
    message = f"{outcome.call.written()} {fault.what}"
    if outcome.stopped == "steps" and example.lines:
        message += f" Part-way through, it was on line {example.lines[-1].number}."
    wrong_answer = not (own_hint or outcome.stopped or outcome.exhausted)
    unrelated = outcome.raised is not None and outcome.raised.type in _NOT_ABOUT_THE_ALGORITHM
    return Verdict("failed", fault.summary, message, [example], own_hint and not unrelated, wrong_answer)

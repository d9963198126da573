"""What an exercise declares about each of its checks. How they run is in `grader.checks`."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from grader.errors import ExerciseError
from grader.report import Kind


@dataclass(eq=False)
class Check(ABC):
    """`name` is the sentence that the student reads. A check gives all of its points or none."""

    name: str
    points: float = 0
    _: KW_ONLY
    hint: str = ""

    kind: ClassVar[Kind]
    statistical: ClassVar[bool] = False  # whether it takes a share of the risk of failing a right solution
    counts_errors: ClassVar[bool] = False  # whether it bounds the probability of an error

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
    def rule(self) -> str:
        """Sentences that are added to the statement."""
        return ""

    @property
    @abstractmethod
    def detail(self) -> str:
        """Its bounds and limits in a sentence, for the exercise's page."""

    def adapt_to_clock(self) -> None:  # noqa: B027
        """Called if steps will be estimated from CPU time. Raises ExerciseError if that is too rough for it."""

"""The labelled solutions. They are model-labelled: from the statements and the theory, before they were graded."""

from dataclasses import dataclass
from pathlib import Path

from grader.checks.cost.growth import Growth
from grader.errors import ExerciseError
from grader.execution.source import read_submission
from grader.report import Report
from grader.spec.catalogue import find
from grader.spec.exercise import Exercise
from grader.spec.loading import load
from grader.verification.solutions import Trial

HERE = Path(__file__).parent
PARTS = {"seen": HERE / "submissions", "held out": HERE / "held_out" / "submissions"}


@dataclass(frozen=True, eq=False)
class Solution:
    """`<slug>/right/<name>.py`; `<slug>/wrong/<name>.py`, with the check that must catch it; or
    `<slug>/shortcut/<name>.py`, which does not meet the statement and must not get full marks.
    """

    path: Path
    part: str
    exercise: Exercise
    source: str
    caught_by: str  # empty unless it is in wrong/

    def __str__(self) -> str:
        return self.path.relative_to(HERE).as_posix()

    @property
    def right(self) -> bool:
        return self.path.parent.name == "right"

    def judged_rightly(self, report: Report) -> bool:
        if self.right:
            return report.passed
        return self.caught_by in failures(report) if self.caught_by else report.score < report.max_score

    @property
    def fast_enough(self) -> bool | None:
        """Whether it meets its bound on time; None if it has none, or if its label does not say."""
        timed = [check.name for _, check in time_checks(self.exercise)]
        return self.right if timed and (self.right or self.caught_by in timed) else None


def failures(report: Report) -> list[str]:
    return [check.name for check in report.checks if check.status == "failed"]


def time_checks(exercise: Exercise) -> list[tuple[str, Growth]]:
    """The checks on the growth of running time, each with its function's name."""
    return [(f.name, check) for f, check in exercise.checks if isinstance(check, Growth) and check.grades_speed]


def solutions(pattern: str = "") -> list[Solution]:
    """The solutions with `pattern` in their path."""
    return [
        _read(path, part)
        for part, folder in PARTS.items()
        for path in sorted(folder.glob("*/*/*.*"))
        if pattern in path.relative_to(HERE).as_posix()
    ]


def _read(path: Path, part: str) -> Solution:
    exercise, source = load(find(path.parts[-3])), read_submission(path.read_bytes(), path.name)
    if path.parent.name in ("right", "shortcut"):
        return Solution(path, part, exercise, source, "")
    caught_by = Trial(path.name, "wrong", source, str(path)).caught_by
    if caught_by not in [check.name for _, check in exercise.checks]:
        raise ExerciseError(f"{path} must start with `# Caught by: ` and the name of a check of {exercise.slug}.")
    return Solution(path, part, exercise, source, caught_by)

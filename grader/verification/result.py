"""What verifying an exercise found. It quotes solutions, so all of it is for staff only."""

import re
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from grader.report import Status
from grader.spec.check import Check
from grader.spec.exercise import Exercise

Level = Literal["problem", "advice"]  # a problem fails the verification, and advice does not
Role = Literal["model", "right", "wrong", "starter"]


@dataclass(frozen=True)
class Finding:
    level: Level
    text: str
    file: str = ""  # from the exercise's folder
    line: int | None = None
    shortcut: str = ""  # the name of the shortcut that pays, if the advice is about one

    @classmethod
    def about(cls, exercise: Exercise, check: Check, level: Level, text: str) -> Self:
        """A finding that points at the line where the check is named."""
        return cls(level, text, "exercise.py", line_of(check.name, exercise.snapshot.text("exercise.py")))

    @classmethod
    def of_cause(cls, cause: str, context: str = "", otherwise: Self | None = None) -> Self:
        """A problem from the text that `loading.located` gives. It points where `otherwise` does, at least."""
        if place := re.match(r"(?:([\w.-]+)/)?([\w./ -]+\.py), line (\d+): ", cause):
            folder, file, line = place.groups()
            return cls("problem", context + cause[place.end() :], file if folder else f"../{file}", int(line))
        file, line = (otherwise.file, otherwise.line) if otherwise else ("", None)
        return cls("problem", context + cause, file, line)


@dataclass(frozen=True, kw_only=True)
class SolutionRow:
    """One solution against all the checks, under the first seed that went wrong or else the first of all."""

    name: str  # "model", "starter", or a path in solutions/ such as "wrong/no_memo.py"
    role: Role
    seed: int
    score: float
    statuses: list[Status]  # one for each check
    caught_by: list[int]  # the positions of the checks that a wrong solution names
    as_expected: bool


@dataclass(frozen=True)
class Mutant:
    """The model with one line changed."""

    function: str
    line: int  # in `file`, or without that in the model as one file
    before: str
    after: str
    file: str = ""  # the name of the file that defines the function


@dataclass(frozen=True)
class Mutation:
    tried: int
    survivors: list[Mutant]


@dataclass(frozen=True)
class Shortcuts:
    """The names of the shortcuts that get full marks."""

    paying: list[str]  # each has a finding
    accepted: list[str]  # by the exercise's author


@dataclass(frozen=True, kw_only=True)
class Verification:
    exercise: str
    title: str = ""
    version: str = ""
    # Each with "name", "function", "kind" and "points", and a check of memory with the right solutions' "margin".
    checks: list[dict[str, Any]] = field(default_factory=list)
    solutions: list[SolutionRow] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # problems first
    mutation: Mutation | None = None
    shortcuts: Shortcuts | None = None  # None if they were not tried
    timing: dict[str, float] = field(default_factory=dict, compare=False)  # CPU seconds of a grade, by solution

    @property
    def passed(self) -> bool:
        return not any(finding.level == "problem" for finding in self.findings)

    def to_dict(self) -> dict[str, Any]:
        return {"exercise": self.exercise, "passed": self.passed} | asdict(self)


def line_of(part: str, text: str) -> int | None:
    """The line on which `part` first stands, preferably as a whole string."""
    found = (text.find(written) for written in (f'"{part}"', f"'{part}'", part))
    return next((text.count("\n", 0, position) + 1 for position in found if position >= 0), None)

"""What a check gives back."""

from dataclasses import dataclass, field

from grader.report import Status
from grader.report.evidence import Evidence


@dataclass(frozen=True)
class Verdict:
    status: Status
    summary: str  # quotes no input, print or exception
    message: str = ""  # the summary, if empty
    evidence: list[Evidence] = field(default_factory=list)
    own_hint: bool = True  # whether the check's hint fits what went wrong
    wrong_answer: bool = False  # whether it failed on a wrong answer or an exception
    margin: float | None = None  # of a pass: what was measured ÷ what would have failed

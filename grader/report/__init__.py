"""The result of a grade: the one model behind every format and the site."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, Self, get_type_hints

from grader.report.evidence import TIME, Evidence, Example, Note
from grader.report.reading import read

Kind = Literal["rules", "correctness", "error_rate", "complexity"]
Status = Literal["passed", "failed", "skipped", "error"]  # "error" is our fault, never the student's
Feedback = Literal["full", "verdicts"]  # "verdicts" withholds inputs, prints and the text of exceptions

KINDS: tuple[Kind, ...] = ("rules", "correctness", "error_rate", "complexity")  # in the order to fix them
_TOTALS = {"score": float, "max_score": float, "passed": bool}  # properties of a report that its JSON has too


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    """One check's verdict. All text is plain, with control characters already escaped."""

    name: str  # the sentence that the student reads; unique within its function
    function: str
    kind: Kind
    status: Status
    score: float
    max_score: float
    summary: str  # the verdict in a sentence that quotes no input, print or exception
    message: str  # the verdict in full; it is shown instead of the summary, not after it
    hint: str = ""
    evidence: list[Evidence] = field(default_factory=list)
    margin: float | None = None  # for staff, of a passed cost check: what was measured ÷ what would have failed

    @property
    def line(self) -> int | None:
        """The line of the student's file that the evidence points at, if any."""
        pointing = (piece.lines for piece in self.evidence if isinstance(piece, Note | Example))
        return next((lines[-1].number for lines in pointing if lines), None)


@dataclass(frozen=True)
class Confirmation:
    """With the grade's seed, it determines the new inputs on which one check was tried after it had passed."""

    function: str
    check: str
    digest: str  # of the code that they were drawn for
    constants: tuple[int | str, ...]  # of that code


@dataclass(frozen=True, kw_only=True)
class Report:
    """Everything but `timing` is determined by the arguments of `grade` and the runtime's build."""

    exercise: str
    title: str
    seed: int | None  # None in a student's view
    checks: list[CheckResult]
    notes: list[Note] = field(default_factory=list)  # about the file as a whole
    loaded: bool = True  # false if no function could be called at all; the first failed check says why
    failed_confirmations: list[Confirmation] = field(default_factory=list)  # for staff, and for later attempts
    versions: dict[str, str] = field(default_factory=dict)  # of "algomark", "exercise" and "runtime"
    timing: dict[str, float] = field(default_factory=dict, compare=False)

    @property
    def score(self) -> float:
        return sum(check.score for check in self.checks)

    @property
    def max_score(self) -> float:
        return sum(check.max_score for check in self.checks)

    @property
    def passed(self) -> bool:
        return all(check.status == "passed" for check in self.checks)

    @property
    def faulty(self) -> bool:
        """Whether the grader or the exercise broke, so that the score must not be recorded."""
        return any(check.status == "error" for check in self.checks)

    @property
    def first_to_fix(self) -> CheckResult | None:
        failed = [check for check in self.checks if check.status == "failed"]
        return min(failed, key=lambda check: KINDS.index(check.kind), default=None)

    def for_student(self, feedback: Feedback = "full") -> Self:
        """This report without the seed, without what is for staff, and without what `feedback` withholds."""
        full = feedback == "full"
        checks = [
            replace(
                check,
                margin=None,
                message=check.message if full else check.summary,
                evidence=[piece for piece in check.evidence if full and piece.audience == "student"],
            )
            for check in self.checks
        ]
        notes = [note for note in self.notes if full and note.audience == "student"]
        timing = self.timing if full else {}
        return replace(self, seed=None, checks=checks, notes=notes, failed_confirmations=[], timing=timing)

    def to_dict(self) -> dict[str, Any]:
        """Curves of time move into `timing`, so that everything else is the same on every run."""
        totals = {name: getattr(self, name) for name in _TOTALS}
        data: dict[str, Any] = {"exercise": self.exercise, "seed": self.seed} | totals | asdict(self)
        for each in data["failed_confirmations"]:
            each["constants"] = list(each["constants"])
        for number, check in enumerate(data["checks"]):
            if any(piece.get("unit") == TIME for piece in check["evidence"]):
                data["timing"].setdefault("curves", {})[str(number)], check["evidence"] = check["evidence"], []
        return data

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        timing = dict(data.get("timing", {}))
        checks = list(data["checks"])
        for index, curves in timing.pop("curves", {}).items():
            checks[int(index)] = checks[int(index)] | {"evidence": curves}
        report: Self = read(cls, data | {"checks": checks, "timing": timing})
        return report

    @classmethod
    def json_types(cls) -> dict[str, Any]:
        """The type of each key of `to_dict`."""
        return get_type_hints(cls) | _TOTALS | {"timing": dict[str, Any]}

"""Grades the model, the starter and the filed solutions, and checks each against the folder that it is in."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from grader.errors import SubmissionError
from grader.execution.causes import KEEP_NAMES, KEEP_PARAMETERS
from grader.execution.source import read_submission
from grader.grading import grade, grade_some
from grader.grading.scoring import UNLOCKS
from grader.judging.answers import WRONG_ANSWER
from grader.report import CheckResult, Report
from grader.report.evidence import Note
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.verification.result import Finding, Role, SolutionRow


@dataclass
class Trial:
    """A solution and its full grades."""

    name: str
    role: Role
    source: str
    file: str
    reports: list[Report] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # of CPU, for each report
    as_expected: bool = True

    @property
    def is_right(self) -> bool:
        return self.role in ("model", "right") and self.as_expected

    @property
    def caught_by(self) -> str:
        named = re.match(r"\s*#\s*caught by\s*:(.*)", self.source, re.IGNORECASE)
        return named[1].strip() if named and self.role == "wrong" else ""

    def told(self, result: CheckResult) -> str:
        """A check's message, which is written for a student, as it applies to the author."""
        parameters = (
            "An input has one item for each of the model's parameters."
            if self.role == "model"
            else "Give it the model's parameters."
        )
        message = result.message.rsplit(UNLOCKS, 1)[0]
        return message.replace(KEEP_PARAMETERS, parameters).replace(KEEP_NAMES, "Use the model's names.")

    def grade(self, exercise: Exercise, seed: int) -> Report:
        started = time.process_time()
        self.reports.append(grade(exercise, self.source, seed=seed))
        self.seconds.append(time.process_time() - started)
        return self.reports[-1]

    def row(self, exercise: Exercise) -> SolutionRow:
        report = self.reports[0 if self.as_expected else -1]
        return SolutionRow(
            name=self.name,
            role=self.role,
            seed=report.seed or 0,
            score=report.score,
            statuses=[check.status for check in report.checks],
            caught_by=[i for i, (_, check) in enumerate(exercise.checks) if check.name == self.caught_by],
            as_expected=self.as_expected,
        )


def grade_all(exercise: Exercise, seeds: Sequence[int]) -> tuple[list[Trial], list[Finding]]:
    """The model comes first, and alone if it fails, since the other verdicts would then mean little."""
    trials, findings = _collect(exercise)
    for trial in trials:
        hold = {"wrong": _is_caught, "starter": _scores_nothing}.get(trial.role, _passes)
        problems = list(hold(exercise, trial, seeds))
        problems += [fault for report in trial.reports for fault in breakdowns(exercise, report, trial.name)]
        trial.as_expected = not problems
        findings += problems
        if trial.role == "model" and problems:
            return [trial], findings
    return trials, findings


def breakdowns(exercise: Exercise, report: Report, solution: str) -> Iterator[Finding]:
    """A problem for each check whose own code raised."""
    for result in report.checks:
        if result.status == "error":
            _, check = _owner(exercise, result)
            notes = (piece.text for piece in result.evidence if isinstance(piece, Note))
            cause = next(notes, result.message).partition("\n\n")[0]
            context = f"“{check.name}” crashed on {'the model' if solution == 'model' else solution}. "
            yield Finding.of_cause(cause, context, Finding.about(exercise, check, "problem", ""))


def _owner(exercise: Exercise, result: CheckResult) -> tuple[Function, Check]:
    return next((f, check) for f, check in exercise.checks if (f.name, check.name) == (result.function, result.name))


def _collect(exercise: Exercise) -> tuple[list[Trial], list[Finding]]:
    trials = [Trial("model", "model", exercise.model, "exercise.py")]
    findings = []
    for path, content in exercise.snapshot.files.items():
        name = path.removeprefix(f"{exercise.slug}/solutions/")
        if name == path or not name.lower().endswith((".py", ".ipynb")):
            continue
        file, folder = f"solutions/{name}", name.partition("/")[0].lower()
        if folder not in ("right", "wrong"):
            findings.append(Finding("advice", "It is not graded: move it to solutions/right or solutions/wrong.", file))
            continue
        try:
            trials.append(Trial(name, "right" if folder == "right" else "wrong", read_submission(content, name), file))
        except SubmissionError as error:
            findings.append(Finding("problem", str(error), file))
    return [*trials, Trial("starter", "starter", exercise.starter, "starter.py")], findings


def _passes(exercise: Exercise, trial: Trial, seeds: Sequence[int]) -> Iterator[Finding]:
    for seed in seeds:
        report = trial.grade(exercise, seed)
        for result in _failures(report) or ([] if report.faulty else _skips(report)):
            text = f"fails “{result.name}” under seed {seed}. {trial.told(result)}"
            if trial.role == "model":
                function, check = _owner(exercise, result)
                if result.summary.startswith(WRONG_ANSWER) and not (function.verify or function.expect):
                    text += " The model disagrees with itself: give `verify` or `expect`."
                yield Finding.about(exercise, check, "problem", f"The model {text}")
            else:
                yield Finding("problem", f"It is filed as right, but {text}", trial.file, result.line)
        if not report.passed:
            return


def _scores_nothing(exercise: Exercise, trial: Trial, seeds: Sequence[int]) -> Iterator[Finding]:
    report = trial.grade(exercise, seeds[0])
    if earned := [f"“{result.name}”" for result in report.checks if result.score]:
        yield Finding("problem", f"The starter must score 0, but it passes {', '.join(earned)}.", trial.file)
    elif not report.loaded and (first := report.first_to_fix):
        yield Finding("problem", f"The starter cannot be run. {trial.told(first)}", trial.file, first.line)


def _is_caught(exercise: Exercise, trial: Trial, seeds: Sequence[int]) -> Iterator[Finding]:
    report, name = trial.grade(exercise, seeds[0]), trial.caught_by
    named = [(function, check) for function, check in exercise.checks if check.name == name]
    if not named:
        guesses = get_close_matches(name, [check.name for _, check in exercise.checks], n=1)
        text = f"There is no check called “{name}”." if name else "Start it with `# Caught by: <name of a check>`."
        text += f" Did you mean “{guesses[0]}”?" if guesses else f" {_outcome(trial)}"
        yield Finding("problem", text, trial.file, 1)
        return
    if not report.loaded:
        yield Finding("problem", f"It cannot be run, so it tests no check. {_outcome(trial)}", trial.file)
        return
    for seed in seeds:
        if seed != seeds[0]:
            if _failures(grade_some(exercise, trial.source, named, seed)):
                continue
            report = trial.grade(exercise, seed)  # a check may fail on what an earlier one found
        if not report.faulty and name not in [result.name for result in _failures(report)]:
            text = f"It should fail “{name}”, but does not under seed {seed}. {_outcome(trial)}"
            yield Finding("problem", text, trial.file, 1)
            return


def _outcome(trial: Trial) -> str:
    first = trial.reports[-1].first_to_fix
    return f"It fails “{first.name}”: {trial.told(first)}" if first else "No check fails it."


def _failures(report: Report) -> list[CheckResult]:
    return [result for result in report.checks if result.status == "failed"]


def _skips(report: Report) -> list[CheckResult]:
    return [result for result in report.checks if result.status == "skipped"]

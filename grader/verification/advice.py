"""What is not yet wrong with an exercise, but that its author should look at."""

from collections.abc import Iterator, Sequence

from grader.spec.exercise import Exercise
from grader.verification.result import Finding
from grader.verification.solutions import Trial

THIN_MARGIN = 0.9
EXPENSIVE_CHECK = 0.5  # seconds of CPU, on the model
EXPENSIVE_SOLUTION = 3.0  # seconds of CPU, for a whole grade


def examine(exercise: Exercise, trials: Sequence[Trial]) -> Iterator[Finding]:
    model, wrong = trials[0], [trial for trial in trials if trial.role == "wrong"]
    if not any(trial.role == "right" for trial in trials):
        yield Finding("advice", "Add a right solution in another style than the model's.", "solutions/right")
    for position, (function, check) in enumerate(exercise.checks):
        margin, name = thinnest_margin(trials, position)
        if margin >= THIN_MARGIN:
            text = f"“{check.name}” has a thin margin: {name} reaches {margin:.0%} of what would fail."
            yield Finding.about(
                exercise, check, "advice", f"{text} Raise `limit`, `cap` or `max_bytes`, or change `sizes`."
            )
        if (seconds := _cpu_seconds(model, f"{function.name}: {check.name}")) > EXPENSIVE_CHECK:
            text = f"“{check.name}” is expensive: {seconds:.1f} s of CPU on the model."
            yield Finding.about(exercise, check, "advice", f"{text} Use smaller inputs, or a wider gap to `worse`.")
        if not any(report.checks[position].status == "failed" for trial in wrong for report in trial.reports):
            where = f" of {function.name}" if len(exercise.names) > 1 else ""
            yield Finding.about(exercise, check, "advice", f"No wrong solution fails “{check.name}”{where}.")
    for trial in trials[1:]:
        if min(trial.seconds) > EXPENSIVE_SOLUTION:
            yield Finding("advice", f"Grading it is expensive: {min(trial.seconds):.1f} s of CPU.", trial.file)


def thinnest_margin(trials: Sequence[Trial], position: int) -> tuple[float, str]:
    """How near a right solution comes to failing the check at this position, and its name."""
    right = [(report, trial.name) for trial in trials if trial.is_right for report in trial.reports]
    return max(((report.checks[position].margin or 0, name) for report, name in right), default=(0, ""))


def _cpu_seconds(trial: Trial, key: str) -> float:
    """A report has wall times, which other work on the machine inflates, so share out the grade's CPU time."""
    return min(
        cpu * report.timing.get(key, 0) / report.timing["seconds"]
        for report, cpu in zip(trial.reports, trial.seconds, strict=True)
    )

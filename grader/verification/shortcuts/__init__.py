"""Wraps the model in shortcuts, and tells the author which of them get full marks."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from grader.errors import SandboxError
from grader.spec.exercise import Exercise
from grader.spec.loading import located
from grader.verification.result import Finding, Shortcuts, line_of
from grader.verification.sampling import with_model
from grader.verification.shortcuts import giving_up, inputs, resources
from grader.verification.shortcuts.subject import Subject, subjects

# Each kind gives the shortcuts that pay, as (name, advice).
_KINDS = (
    giving_up.guesses,
    giving_up.truncations,
    inputs.caps,
    inputs.narrow_ranges,
    inputs.fixed_inputs,
    resources.fixed_seed,
    resources.unused_boxes,
    resources.huge_table,
)


def examine(exercise: Exercise) -> tuple[Shortcuts | None, list[Finding]]:
    """Nothing here fails a verification, not even an error in the attempt."""
    try:
        studied = subjects(exercise)
        found = with_model(exercise, lambda: {name: text for one in studied for name, text in _paying(one)})
    except SandboxError:
        raise
    except Exception as error:
        return None, [Finding("advice", f"The shortcuts could not be tried. {located(error)}", "exercise.py")]
    accepted = [name for name in found if any(fnmatchcase(name, pattern) for pattern in exercise.accepted)]
    paying = [name for name in found if name not in accepted]
    findings = [Finding("advice", found[name], "exercise.py", shortcut=name) for name in paying]
    for pattern in exercise.accepted:
        if not any(fnmatchcase(name, pattern) for name in found):
            text = f"No shortcut called “{pattern}” pays. Remove it from `accepted`."
            findings.append(
                Finding("advice", text, "exercise.py", line_of(pattern, exercise.snapshot.text("exercise.py")))
            )
    return Shortcuts(paying, accepted), findings


def _paying(subject: Subject) -> Iterator[tuple[str, str]]:
    for kind in _KINDS:
        yield from kind(subject)

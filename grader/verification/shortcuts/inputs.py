"""Shortcuts that rely on which inputs the checks use."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from grader.execution.calls import Outcome
from grader.spec.check import Check
from grader.verification.shortcuts.measures import Measure, written
from grader.verification.shortcuts.subject import Subject, Wrapper
from grader.verification.shortcuts.survey import Survey

WIDE = 32  # a parameter that reaches this size, or a share that falls to 1/WIDE, is tried over a wide range
_CAPS = (8, WIDE)  # to try besides the values at which the checks stop


def caps(subject: Subject) -> Iterator[tuple[str, str]]:
    for measure in subject.measures:
        if measure.unit not in ("integer", "share"):
            continue
        settings = _caps(subject, measure)
        cap = subject.boldest(settings, partial(_capping, subject, measure))
        if cap is None or (cap == settings[0] and _is_exact(subject)):
            continue
        hardest = _hardest(subject, measure)
        text = (
            f"Code that uses {written(cap)} whenever {measure.beyond(cap)} gets full marks, though the checks reach "
            f"{written(hardest)}. Add a case with such a value, on which {written(cap)} gives a wrong answer or "
            "breaks a bound. `ErrorRate` can judge a tiny bound too."
        )
        yield f"cap:{subject.name}.{measure.name}", text


def narrow_ranges(subject: Subject) -> Iterator[tuple[str, str]]:
    """A wrapper that gives up beyond every input is the model as far as the checks can see, so it needs no grade."""
    for measure in subject.measures:
        hardest = _hardest(subject, measure)
        is_shape = measure.unit in ("length", "tree") and len(set(map(measure.of, subject.uses))) == 1  # such as a pair
        if _hardness(measure, hardest) < WIDE and not is_shape:
            text = (
                f"No check has a call in which {measure.beyond(hardest)}, so code that stops there gets full marks. "
                f"If the statement allows it, add inputs that go to {f'1/{WIDE}' if measure.unit == 'share' else WIDE} "
                "or beyond."
            )
            yield f"range:{subject.name}.{measure.name}", text


def fixed_inputs(subject: Subject) -> Iterator[tuple[str, str]]:
    """Code that memorises inputs is caught only on new ones. A black box is new in every run."""

    def sent(survey: Survey, check: Check) -> set[bytes]:
        return {outcome.call.packed.invocation for outcome in survey.outcomes[check]}

    def is_fixed(check: Check) -> bool:
        return check not in boxed and sent(subject.grading, check) <= sent(subject.learning, check)

    boxed = subject.checks_where(lambda outcome: outcome.boxes)
    checks = [check for _, check in subject.checks if check.kind != "rules"]
    for group in (checks, [check for check in checks if check.statistical]):
        if group and subject.parameters and all(map(is_fixed, group)):
            names = " and ".join(f"“{check.name}”" for check in group)
            text = (
                f"The inputs of {names} are the same under every seed, and feedback shows them, so code that works "
                "only on those gets these points. Draw inputs from `rng`, among too many to list."
            )
            yield f"memorise:{subject.name}", text
            return


def _hardness(measure: Measure, value: Any) -> Any:
    return 1 / value if measure.unit == "share" else value


def _hardest(subject: Subject, measure: Measure) -> Any:
    return max(subject.extremes(measure).values(), key=partial(_hardness, measure))


def _caps(subject: Subject, measure: Measure) -> list[Any]:
    """From the easiest value, which ignores the parameter, up to half as hard as the hardest."""
    hardness = partial(_hardness, measure)
    values = [use.arguments[measure.position] for use in subject.graded]
    others = [1 / cap for cap in _CAPS] if measure.unit == "share" else _CAPS
    easiest, hardest = min(values, key=hardness), max(values, key=hardness)
    settings = sorted({easiest, *subject.extremes(measure).values(), *others}, key=hardness)
    return [
        cap for cap in settings if hardness(easiest) <= hardness(cap) and 0 < 2 * hardness(cap) <= hardness(hardest)
    ]


def _capping(subject: Subject, measure: Measure, cap: Any) -> Wrapper:
    capped = f"max({measure.argument}, {cap!r})" if measure.unit == "share" else f"min({measure.argument}, {cap:#x})"
    affected = (use.check for use in subject.graded if _hardness(measure, measure.of(use)) > _hardness(measure, cap))
    return subject.wrapper(f"{measure.argument} = {capped}", affected)


def _is_exact(subject: Subject) -> bool:
    """Whether each answer is the only right one. Code that ignores a parameter and passes then did not need it."""

    def by_chance(outcome: Outcome) -> bool:
        return bool(outcome.reply.draws) or any(box.random for box in outcome.boxes)

    return not subject.checks_where(by_chance) and not any(function.verify for function, _ in subject.checks)

"""Feeds junk to the code that judges answers. It must not raise, and it must not accept everything."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from grader.checks.chance.rates import ErrorRate, Mean
from grader.checks.chance.statistical import Statistical
from grader.execution.calls import Outcome
from grader.judging.answers import WentWrong
from grader.judging.judge import Judge
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.spec.loading import located
from grader.statistics.seeds import DEFAULT_SEED
from grader.values.comparing import same
from grader.values.display import show
from grader.verification.junk import junk
from grader.verification.result import Finding
from grader.verification.sampling import runs, with_model

_JUNK_A_RUN = 80


def examine(exercise: Exercise) -> list[Finding]:
    return with_model(exercise, lambda: [found for f in exercise.functions for found in _examine(exercise, f)])


def _examine(exercise: Exercise, function: Function) -> Iterator[Finding]:
    judge = Judge.of_model(exercise, function)
    own_judgement = bool(function.verify) or function.compare is not same
    judged = False
    for check in sorted(function.checks, key=lambda check: check.kind != "correctness"):
        if not isinstance(check, Statistical) and (not own_judgement or (judged and check.kind != "correctness")):
            continue
        verdicts = set()
        for outcome in _forgeries(judge, check):
            try:
                verdicts.add(_verdict(judge, check, outcome))
            except Exception as error:
                context = f"“{check.name}” would crash if {outcome.call.written()} returned {show(outcome.value, 80)}. "
                yield Finding.of_cause(located(error), context, Finding.about(exercise, check, "problem", ""))
                return
        judged |= bool(verdicts) and not isinstance(check, Statistical)
        if check.kind == "correctness" and verdicts == {True}:
            text = f"`{'verify' if function.verify else 'compare'}` accepted all the junk that it was given."
            yield Finding.about(exercise, check, "problem", f"In “{check.name}”, {text}")
        elif isinstance(check, ErrorRate) and verdicts == {(0,)}:
            yield Finding.about(exercise, check, "advice", f"“{check.name}” counted no junk answer as an error.")
        elif isinstance(check, Mean) and callable(check.of) and len(verdicts) == 1 and False not in verdicts:
            yield Finding.about(exercise, check, "advice", f"“{check.name}” gave all junk answers the same value.")


def _forgeries(judge: Judge, check: Check) -> Iterator[Outcome]:
    """The model's runs, with junk of the right type, or the answer to another input, for their answers."""
    real = runs(judge, check)
    for outcome in real:
        values = [*junk(outcome.value), *(other.value for other in real)]
        Random(DEFAULT_SEED).shuffle(values)
        forged = (replace(outcome, value=value) for value in values)
        typed = (forgery for forgery in forged if not judge.answers.missing(forgery))
        yield from (forgery for _, forgery in zip(range(_JUNK_A_RUN), typed, strict=False))


def _verdict(judge: Judge, check: Check, outcome: Outcome) -> object:
    """Whether the answer is accepted or, in a statistical check that accepts it, what it counts as."""
    if not isinstance(check, Statistical):
        return not judge.answers.fault(outcome)
    try:
        check.accept(judge, outcome)
    except WentWrong:
        return False
    return tuple(claim.value(judge, outcome) for claim in check.claims(outcome.arguments))
